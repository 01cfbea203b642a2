"""Who is who in a place: players, their levels, and suggestions of their names."""
