"""Has a model look at the pages that text could not settle. Only an agent that has models imports this."""
