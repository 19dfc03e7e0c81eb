import typer

from vinmake.cli.serve import Host, Port, until_stopped
from vinmake.toolchain.folders import home_folder

app = typer.Typer(help="Run one of Brain's services alone.", no_args_is_help=True)


@app.command()
def bom(port: Port = 8421, host: Host = "127.0.0.1") -> None:
    """Read tech packs for other processes, at /v0."""
    from vinmake import bootstrap
    from vinmake.hosts import standalone
    from vinmake.hosts.bom_service import create_service
    from vinmake.runtime.config import load_config

    home = home_folder()
    # It may share its callers' configuration, and must not call itself.
    config = load_config(home).model_copy(update={"bom_url": None})
    token = bootstrap.service_token(config)
    with (
        until_stopped(),
        standalone.listen(host, port) as listener,
        bootstrap.open_brain(home, config) as services,
    ):
        print(f"The BOM service is at {standalone.address_of(listener)}. Ctrl-C stops it.", flush=True)
        standalone.server_for(create_service(services.bom, token)).run([listener])
