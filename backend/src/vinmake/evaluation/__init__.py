"""`brain eval`: scores each of Brain's readers on cases with known answers."""
