"""What leaves the page and comes back: links, friends' results and pictures."""
