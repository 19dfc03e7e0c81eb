"""The factory's system of record: clients, RFQs and their approved versions, and the price book."""
