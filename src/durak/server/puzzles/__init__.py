"""The daily puzzle, more at a player's level, and their streak."""
