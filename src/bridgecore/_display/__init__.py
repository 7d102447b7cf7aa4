"""Diagrams, as text and as HTML."""
