"""Reading auctions as they are printed. It is loaded only when text is not plain."""
