"""Checks against real data and other programs, which the quick tests leave out."""
