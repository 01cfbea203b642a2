"""Every rule and algorithm. Synchronous, and ignorant of Discord and SQL."""
