"""Results as tables and charts, for a terminal, a page, paper or a spreadsheet."""
