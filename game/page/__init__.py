"""The page is one state, the commands that change it, the scene that shows it, and a loop."""
