"""One interaction, from its arrival to its answer."""
