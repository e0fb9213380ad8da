"""What the server costs under load. It needs Linux, and `docs/performance.md` has the commands and the figures."""
