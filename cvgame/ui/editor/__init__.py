"""The editors of scenarios and of components. They present what a game describes."""
