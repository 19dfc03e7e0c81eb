"""Backing up, restoring, and finding faults."""
