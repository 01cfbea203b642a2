"""/checkout: the best route for this player, replanned dart by dart."""
