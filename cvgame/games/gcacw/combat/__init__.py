"""7.0: attacks, their modifiers and their results."""
