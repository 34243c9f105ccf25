"""The game in a frame of somebody's post."""
