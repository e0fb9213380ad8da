"""The tables, in a module for each feature. A change here needs a migration. Times are seconds since 1970."""

from importlib import import_module
from pkgutil import iter_modules

from durak.server.db.schema.base import metadata

__all__ = ["metadata"]

# Copying a database and deleting a profile go by `metadata`, so it must hold every table, whichever was asked for.
for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")
