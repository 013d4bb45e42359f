"""Looking back over a game: its timeline, what a player missed, and its dice."""
