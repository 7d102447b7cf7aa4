"""Lines, headers and columns, as people type them and spreadsheets export them."""
