"""How people share out the waiting cards. None of it changes a draft, or who may decide on it."""
