class ToolchainError(Exception):
    """A fault in setting up this machine, told in one plain line."""
