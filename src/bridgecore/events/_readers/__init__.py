"""The readers of each format, and what they share. `events._reading` has the map."""
