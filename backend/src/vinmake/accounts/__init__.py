"""Users, their roles, and signing in with a password."""
