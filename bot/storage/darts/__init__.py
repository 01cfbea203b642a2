"""The SQL of darts."""
