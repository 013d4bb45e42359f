"""The novice and the computer. Worth is counted in victory points throughout."""
