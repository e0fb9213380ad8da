"""Trains the bots' network by self-play. Run it as `python -m training`."""
