"""What stage 6 knows: composing a reply and checking it."""
