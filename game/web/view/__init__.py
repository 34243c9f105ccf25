"""Drawing. A view is given what it shows."""
