"""Supabase runs whatever carries its public key as `anon` or `authenticated`."""

from contextlib import closing

import psycopg
import pytest

from vinmake.db.database import Database
from vinmake.db.migrate import migrate

THINGS = ("TABLES", "SEQUENCES", "FUNCTIONS")
SUPABASES_OWN = [
    "GRANT USAGE ON SCHEMA public TO anon, authenticated",
    *(
        f"ALTER DEFAULT PRIVILEGES IN SCHEMA public GRANT ALL ON {each} TO anon, authenticated"
        for each in THINGS
    ),
]
IN_EVERY_SCHEMA = [
    f"ALTER DEFAULT PRIVILEGES GRANT ALL ON {each} TO anon, authenticated" for each in (*THINGS, "SCHEMAS")
]
REACHABLE = """SELECT relname FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace
    WHERE nspname IN ('brain', 'public') AND relkind IN ('r', 'v', 'S')
    AND has_table_privilege(%s, pg_class.oid, 'SELECT, INSERT, UPDATE, DELETE, TRUNCATE, TRIGGER')"""


@pytest.fixture
def connection(database_url):
    with psycopg.connect(database_url, autocommit=True) as connection:
        connection.execute("CREATE ROLE anon; CREATE ROLE authenticated")
        yield connection
        connection.execute("RESET ROLE; DROP OWNED BY anon, authenticated; DROP ROLE anon, authenticated")


@pytest.mark.parametrize("grants", [SUPABASES_OWN, SUPABASES_OWN + IN_EVERY_SCHEMA], ids=["default", "wider"])
def test_the_public_key_reaches_no_table(database_url, connection, grants):
    for statement in ("DROP SCHEMA brain CASCADE", *grants, "CREATE TABLE public.theirs ()"):
        connection.execute(statement)
    with closing(Database(database_url)) as database:
        migrate(database)

    for role in ("anon", "authenticated"):
        assert connection.execute(REACHABLE, [role]).fetchall() == [("theirs",)]
    connection.execute("SET ROLE anon")
    with pytest.raises(psycopg.errors.InsufficientPrivilege):
        connection.execute("SELECT * FROM brain.mails")
