"""Turning what people write into seats, cards and calls. It judges nothing by the Laws."""
