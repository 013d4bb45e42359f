"""An open table: its cloth, its scenery, and the figures that stand on it. Units are inches."""
