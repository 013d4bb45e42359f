"""The novice and the computer. Every worth here is counted in points of Strategic Will."""
