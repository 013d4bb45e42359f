"""For the People."""

TITLE = "For the People"
