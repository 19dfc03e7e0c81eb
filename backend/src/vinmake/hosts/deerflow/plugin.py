"""Brain's life inside the host: its database and worker run for as long as the Gateway does."""

import asyncio
import logging
import threading

from brain_contracts.messages import BrainError, UnavailableError, say
from vinmake import bootstrap
from vinmake.aggregator.conversation import warm_up
from vinmake.api.hosting import Host
from vinmake.documents.pool import give_way
from vinmake.engine.services import Services
from vinmake.hosts.deerflow import gateway
from vinmake.hosts.deerflow.middleware import BrainMiddleware
from vinmake.hosts.deerflow.options import Options
from vinmake.hosts.deerflow.people import identify
from vinmake.hosts.deerflow.skills import copy_skills
from vinmake.runtime.config import load_config
from vinmake.runtime.faults import described
from vinmake.toolchain.folders import home_folder
from vinmake.wording import render

log = logging.getLogger(__name__)

_WAIT_FOR_START_SECONDS = 30
_TRY_AGAIN_SECONDS = 30


class Plugin:
    def __init__(self, options: Options) -> None:
        self.options = options
        self.host = Host(identify)
        self._tried, self._stopping = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._live, name="brain", daemon=True)

    async def start(self, deps: object) -> None:
        """Returns at once: a first start downloads Postgres, and the host should not wait for that."""
        BrainMiddleware.plugin = self
        give_way()
        self._thread.start()

    async def stop(self) -> None:
        BrainMiddleware.plugin = None
        self._stopping.set()
        await asyncio.to_thread(self._thread.join)

    def services(self) -> Services:
        has_tried = self._tried.wait(_WAIT_FOR_START_SECONDS)
        if services := self.host.services:
            return services
        raise UnavailableError(say("deerflow.not_running") if has_tried else say("api.starting"))

    def _live(self) -> None:
        while not self._stopping.is_set():
            try:
                self._serve()
            except BrainError as error:
                log.error("Brain could not start: %s", render(error.message))
            except Exception as error:
                log.error("Brain could not start:\n%s", described(error))
            self._tried.set()
            self._stopping.wait(_TRY_AGAIN_SECONDS)

    def _serve(self) -> None:
        home = self.options.home.expanduser().resolve() if self.options.home else home_folder()
        with (
            bootstrap.open_brain(home, load_config(home)) as services,
            bootstrap.worker(services, indexes=True),
        ):
            try:
                copy_skills(services.registry, gateway.skills_folder())
            except OSError as error:
                log.error("Brain's slash commands may be out of date: %s", error)
            warm_up(services)
            self.host.services = services
            self._tried.set()
            log.info("Brain is running, with its data in %s", home)
            self._stopping.wait()
            self.host.services = None
