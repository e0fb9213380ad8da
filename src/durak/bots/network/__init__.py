"""The small network that scores moves and positions, and the numbers that it is shown.

Like the rules, all of it runs both as plain Python (with NumPy) and compiled.
"""
