"""What the chat says of the business records: where work stands, and what may be a duplicate."""
