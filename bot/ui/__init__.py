"""What a message looks like, as plain data."""
