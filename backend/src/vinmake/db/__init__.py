"""Connections, migrations and the file store."""
