"""Hands, deals, tricks, contracts and results."""
