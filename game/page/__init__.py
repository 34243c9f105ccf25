"""The page as one state: its commands, the scene that shows it, and the loop between them."""
