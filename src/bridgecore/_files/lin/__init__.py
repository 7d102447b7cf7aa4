"""LIN: pairs, their meaning, and writing."""
