"""Mailboxes: Gmail, and any other through IMAP and SMTP, behind one interface."""
