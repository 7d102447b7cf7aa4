"""PBN: tokens, their meaning, and writing."""
