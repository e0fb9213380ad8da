"""Everything that is kept, in SQLAlchemy Core. Functions that take a `Connection` run in the database's threads."""
