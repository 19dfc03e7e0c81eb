from typing import Annotated

import typer

from brain_contracts.messages import NotFoundError, say
from vinmake.cli.serve import DEFAULT_PORT
from vinmake.toolchain.folders import home_folder

Url = Annotated[str, typer.Option(help="Where people open Brain.")]


def reset_password(email: str, url: Url = f"http://127.0.0.1:{DEFAULT_PORT}") -> None:
    """Print a link that sets a new password, for when no admin can sign in."""
    from vinmake import bootstrap
    from vinmake.accounts.passwords import find_user
    from vinmake.accounts.resets import offer_reset
    from vinmake.runtime.config import load_config

    home = home_folder()
    with bootstrap.open_brain(home, load_config(home)) as services, services.database.transaction() as db:
        user = find_user(db, email)
        if user is None:
            raise NotFoundError(say("accounts.no_such_user"))
        token = offer_reset(db, user)
    print(f"{url.rstrip('/')}/api/brain/ui/reset?token={token}")
