"""The server. Its public face is the `durak serve` command and the protocol; nothing here is for importing."""
