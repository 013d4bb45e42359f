"""What the window and the sheets show of a position."""
