"""The messages between a server and its clients. `docs/protocol.md` is the manual.

`commands` go up the socket, `state` comes down it, `http` holds the bodies of the routes, and `errors` every refusal.
"""
