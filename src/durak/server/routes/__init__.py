"""The HTTP routes. Each module has a `routes` table, which `app` adds."""
