"""After the first quotation: counter-offers, revisions, outcomes and reminders."""
