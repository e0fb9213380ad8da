class StartupError(Exception):
    """A command can't do its job. The message is one line, for the person who ran it."""
