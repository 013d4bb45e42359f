"""Campaigns in the Valley. Section numbers are those of the published rules."""

TITLE = "Campaigns in the Valley"
