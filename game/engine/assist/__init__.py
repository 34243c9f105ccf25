"""Help that stays inside the rules."""
