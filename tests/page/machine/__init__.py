"""A state machine that uses the whole page at random, and checks what must always hold."""
