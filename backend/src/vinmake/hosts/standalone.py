"""Brain's own small server."""

import socket

import uvicorn
from fastapi import FastAPI
from fastapi.responses import RedirectResponse

from brain_contracts.messages import BrainError, say
from vinmake.api.hosting import PREFIX, Host, mount
from vinmake.api.routers import ROUTERS
from vinmake.engine.services import Services
from vinmake.hosts import passwords

# Longer than clients and proxies keep theirs, or a request could be sent on one that is just being closed.
_IDLE_CONNECTION_SECONDS = 130


def create_app(services: Services | None, sign_in_links: bool = False) -> FastAPI:
    app = FastAPI(title="Brain", openapi_url=f"{PREFIX}/openapi.json", docs_url=None, redoc_url=None)
    routers = [*ROUTERS, passwords.router, *([passwords.link_router] if sign_in_links else [])]
    app.state.host = Host(passwords.identify, services)
    app.include_router(mount(app.state.host, routers))
    app.add_api_route("/", lambda: RedirectResponse(f"{PREFIX}/ui"), include_in_schema=False)
    return app


def listen(host: str, port: int) -> socket.socket:
    """Done before anything is started, so that a port in use is found at once."""
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, OverflowError) as error:
        raise BrainError(say("config.cannot_listen", host=host, port=port, cause=error)) from None


def address_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def server_for(app: FastAPI) -> uvicorn.Server:
    # No access log: addresses hold invitation tokens and the names of buyers' files.
    return uvicorn.Server(
        uvicorn.Config(
            app,
            lifespan="off",
            log_level="warning",
            access_log=False,
            timeout_graceful_shutdown=3,
            timeout_keep_alive=_IDLE_CONNECTION_SECONDS,
        )
    )
