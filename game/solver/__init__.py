"""The solver gives verdicts, fair hints and second chances, and lists the winnable deals."""
