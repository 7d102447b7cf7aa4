"""The values of the game, and their notation."""
