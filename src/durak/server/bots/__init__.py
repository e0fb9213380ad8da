"""The threads in which bots think."""
