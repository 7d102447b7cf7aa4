"""Seats, suits, cards and calls, each with the words for it."""
