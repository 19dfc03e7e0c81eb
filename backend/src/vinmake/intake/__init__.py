"""What stages 1 and 2 know: reading a mail, and matching its client and styles."""
