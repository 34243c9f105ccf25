"""The rules. Everything here is pure, and nothing moves a card by itself."""
