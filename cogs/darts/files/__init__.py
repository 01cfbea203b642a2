"""/darts import and /darts export: results that come from a spreadsheet, or go to one."""
