"""Guests, accounts, XP, ratings and rankings."""
