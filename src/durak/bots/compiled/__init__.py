"""The parts of the bots that Numba compiles. Importing any of them loads Numba."""
