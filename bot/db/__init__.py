"""The SQLite file, and the tables that belong to no game."""
