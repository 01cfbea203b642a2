"""The SQL of the sliding puzzle."""
