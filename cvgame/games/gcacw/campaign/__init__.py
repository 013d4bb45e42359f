"""The scenarios and the two advanced games, laid over the base rules."""
