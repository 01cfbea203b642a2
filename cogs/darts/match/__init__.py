"""Starting a match, and its scoreboard."""
