"""The knowledge service: mail, its threads, and what each mail is about."""
