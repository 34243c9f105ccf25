"""Reading and writing records, boards and links."""
