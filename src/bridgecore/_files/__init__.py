"""Typed sheets, and the records that bridge programs exchange."""
