"""This package holds what several features share and the core never loads."""
