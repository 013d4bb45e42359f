"""Campaigns in the Valley. Section numbers are those of the published rules."""
