"""Running a match: what people may ask of it, and the parts that the adviser plays in it."""
