"""Reading hands and deals as they are printed. It is loaded only when text is not plain."""
