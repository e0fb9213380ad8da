"""Tournaments: entrants, rounds of tables that the server opens, and standings."""
