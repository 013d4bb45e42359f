"""The novice and the computer. Worths are whole numbers, in hundredths of a loss."""
