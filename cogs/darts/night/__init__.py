"""/darts night: the evening's card, and what it adds to each scoreboard."""
