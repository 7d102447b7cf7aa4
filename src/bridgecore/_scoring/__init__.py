"""What deals are worth, in every form of the game."""
