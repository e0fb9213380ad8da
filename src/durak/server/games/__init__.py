"""Finished games: lists, records, replays and reviews."""
