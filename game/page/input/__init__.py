"""What taps, drags and keys mean."""
