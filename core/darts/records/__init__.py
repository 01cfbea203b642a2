"""What follows from many matches: levels, statistics and tables."""
