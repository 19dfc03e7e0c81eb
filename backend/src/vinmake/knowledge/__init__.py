"""The knowledge service: mail and documents, what links them, and search over their text."""
