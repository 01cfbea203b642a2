"""An evening of matches: who is here, who plays next, and who won."""
