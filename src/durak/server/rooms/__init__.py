"""Tables and their sockets. `model` is the pure state machine, and `live` runs it in memory."""
