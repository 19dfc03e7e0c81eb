"""Takes a chat message to the workflow that it asks for. It knows workflows only by their manifests."""
