"""`master`'s opinion of each decision in a game. `docs/review.md` says how it is formed.

Importing this package, or `verdicts`, loads neither NumPy nor Numba. `reviewer` does.
"""
