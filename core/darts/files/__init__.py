"""Results files: reading a spreadsheet, and what it would add to a place."""
