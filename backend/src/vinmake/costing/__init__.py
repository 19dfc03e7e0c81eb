"""What a garment costs and what to charge for it. Pure Decimal arithmetic: no I/O, clock or model."""
