"""Who is who in a place: the roster, merges and links, and profiles."""
