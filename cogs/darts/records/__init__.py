"""Who has played in a place, and how they have done."""
