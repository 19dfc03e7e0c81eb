"""Mail as bytes, in both directions, and the outbox."""
