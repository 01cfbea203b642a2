"""The SQL that several parts of darts share."""
