"""An evening's score sheet, as typed or as a spreadsheet exports it."""

__all__: list[str] = []
