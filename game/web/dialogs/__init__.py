"""One module for each dialog; their markup is in dialogs/ at the top level."""
