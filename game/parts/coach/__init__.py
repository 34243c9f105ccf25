"""This package puts the coach's findings into words."""
