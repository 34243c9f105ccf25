"""Building the site and the deal catalogue, and measuring them."""
