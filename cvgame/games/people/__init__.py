"""For the People."""
