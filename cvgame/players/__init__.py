"""Players that need no window."""
