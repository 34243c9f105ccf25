"""The board editor, and the question of which card turned up."""
