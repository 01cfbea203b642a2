"""Results that are typed as a score, for a night, a competition or a friendly."""
