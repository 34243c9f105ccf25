"""The solver: verdicts on positions, fair hints, post-mortems and the winnable deals."""
