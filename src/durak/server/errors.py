class StartupError(Exception):
    """The server can't start. The message is one line, for the person who started it."""
