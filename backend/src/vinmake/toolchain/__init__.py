"""Native programs and embedded Postgres.

The wheel's build hook loads this folder by path before anything is installed, so it uses only the standard
library and relative imports.
"""
