"""The HTTP API. Routers are flat and hold no business rules, so that any FastAPI host can take them."""
