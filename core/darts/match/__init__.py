"""One match: its log, its replay, and the decisions about it."""
