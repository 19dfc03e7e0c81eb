"""Brings a factory's spreadsheets into Brain: price lists, clients and past quotations."""
