"""Ways to finish a leg, and which of them is best for a given player."""
