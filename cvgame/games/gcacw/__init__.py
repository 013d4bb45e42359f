"""Stonewall Jackson's Way II and All Green Alike, of the Great Campaigns series."""

TITLE = "Stonewall Jackson’s Way II"
