"""Learning a game at the table: the rules summary, and the coach of a first turn."""
