"""What happened: each run in detail, and the factory's totals."""
