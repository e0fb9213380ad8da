"""The rules, written once.

These functions work on integers and on the fields of a state. `Game` runs them as plain Python on a `State`, and the
bots compile the very same functions with Numba and run them on a NumPy record with the same field names. So they keep
to what Numba can compile, and import nothing from outside this package.
"""
