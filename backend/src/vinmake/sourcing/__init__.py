"""Asks suppliers for prices, and turns the prices in their mail into proposals."""
