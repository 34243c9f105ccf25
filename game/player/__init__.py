"""What one player's evening needs, without a DOM."""
