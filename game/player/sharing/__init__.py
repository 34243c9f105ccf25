"""This package reads and holds what comes in by link: games, carried saves and friends' results."""
