"""/darts import: results that come from a spreadsheet."""
