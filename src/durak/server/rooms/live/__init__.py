"""A room in memory: the writer of its log, presence, timers, bots and sockets."""
