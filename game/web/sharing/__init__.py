"""The dialogs behind Share."""
