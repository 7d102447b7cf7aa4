"""Time and memory on large inputs, each against its budget.

Each subject's file lists its `GROUPS`, which yield rows of name, figure, unit and budget.
"""
