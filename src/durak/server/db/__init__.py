"""The database, in SQLAlchemy Core. Functions that take a `Connection` run in its threads."""
