"""This package has the language in use, and the words for cards, moves, rules and dates."""
