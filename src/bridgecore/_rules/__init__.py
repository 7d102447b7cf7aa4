"""What may be called and played."""
