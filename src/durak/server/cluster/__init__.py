"""The other servers of a site."""
