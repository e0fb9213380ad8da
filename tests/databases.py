"""A private PostgreSQL, and a way to look inside either kind of database."""

import os
import shutil
import socket
import sqlite3
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path

from tests.programs import require

# It differs after any change to a table or an index, and after a change of the revision.
CATALOGUE = """
    SELECT oid, xmin::text, CASE relname WHEN 'alembic_version' THEN table_to_xml(oid, false, false, '')::text END
    FROM pg_class WHERE relnamespace = 'public'::regnamespace ORDER BY oid
"""
DELETE_ROWS = """
    SET session_replication_role = replica;  -- so that foreign keys allow any order
    DO $$ DECLARE name text; BEGIN
        FOR name IN SELECT tablename FROM pg_tables WHERE schemaname = 'public' AND tablename <> 'alembic_version' LOOP
            EXECUTE format('DELETE FROM %I', name);
        END LOOP;
        PERFORM setval(quote_ident(sequencename), 1, false) FROM pg_sequences WHERE schemaname = 'public';
    END $$
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def connect(database):
    if not str(database).startswith("postgresql:"):
        return closing(sqlite3.connect(database, isolation_level=None))
    import psycopg

    return psycopg.connect(database, autocommit=True)


def query(database, sql):
    with connect(database) as connection:
        cursor = connection.execute(sql)
        return cursor.fetchall() if cursor.description else None


class Cluster:
    """On a free loopback port, in a temporary folder. Tests turn off fsync, which matters only if the power fails."""

    def __init__(self, fsync=False):
        self._programs, self._fsync = require("postgresql").parent, fsync
        self._user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root
        self.port = free_port()
        self.url = f"postgresql://durak@127.0.0.1:{self.port}/postgres"
        self.running = False
        self._migrated = None

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="durak-postgres-"))
        if self._user:
            shutil.chown(self.folder, self._user)
        self._run("initdb", "--username=durak", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self.folder)

    def start(self):
        if not self.running:
            settings = f"-h 127.0.0.1 -p {self.port} -c unix_socket_directories= -c fsync={self._fsync}"
            self._run("pg_ctl", "start", "--wait", "--log=log", "-o", settings)
            self.running = True

    def crash(self):
        if self.running:
            self._run("pg_ctl", "stop", "--wait", "--mode=immediate")
            self.running = False

    def emptied(self):
        self.start()
        query(self.url, "DROP SCHEMA public CASCADE; CREATE SCHEMA public")
        return self.url

    def with_empty_tables(self):
        """Deleting the last test's rows is much quicker than migrating again, unless that test changed a table."""
        from durak.server.db.opening import open_backend

        self.start()
        if query(self.url, CATALOGUE) == self._migrated:
            query(self.url, DELETE_ROWS)
        else:
            open_backend(self.emptied()).close()
            self._migrated = query(self.url, CATALOGUE)
        return self.url

    def _run(self, program, *arguments):
        command = [self._programs / program, "-D", "data", *arguments]
        ended = subprocess.run(command, cwd=self.folder, user=self._user, capture_output=True, text=True, check=False)
        assert ended.returncode == 0, ended.stdout + ended.stderr
