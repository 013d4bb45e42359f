"""The picture of a point-to-point board."""
