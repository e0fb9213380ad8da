"""Matches between bots, behind `durak arena`. The command is public; these modules are not."""
