"""Steps, decisions, dice, events, odds, a match and its history. Knows no game."""
