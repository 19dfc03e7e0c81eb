"""The typed hand-offs between Brain's parts. Nothing here does I/O."""
