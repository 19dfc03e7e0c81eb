"""Takes the turn from the host's model.

It is named in the host's configuration, since a middleware that a plugin registers may only watch. The host
loads it for every run, even where Brain is disabled or broken, so it imports nothing of Brain's until Brain
has started.
"""

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Any, ClassVar

from langchain.agents.middleware import AgentMiddleware, ModelRequest, ModelResponse

if TYPE_CHECKING:
    from vinmake.hosts.deerflow.plugin import Plugin

Handler = Callable[[ModelRequest[Any]], Awaitable[ModelResponse[Any]]]


class BrainMiddleware(AgentMiddleware[Any, Any]):
    plugin: ClassVar["Plugin | None"] = None
    """The host builds this class with no arguments, so the running plugin leaves itself here."""

    def wrap_model_call(
        self, request: ModelRequest[Any], handler: Callable[[ModelRequest[Any]], ModelResponse[Any]]
    ) -> ModelResponse[Any]:
        """The host's terminal and embedded clients come this way, and start no plugin."""
        return handler(request)

    async def awrap_model_call(self, request: ModelRequest[Any], handler: Handler) -> ModelResponse[Any]:
        if self.plugin is None:
            return await handler(request)
        from vinmake.hosts.deerflow.takeover import answer

        return await answer(self.plugin, request, handler) or await handler(request)

    def after_model(self, state: Any, runtime: Any) -> dict[str, Any] | None:
        """The host would otherwise ask its model for a title, or use its own note on the attachments."""
        if self.plugin is None:
            return None
        from vinmake.hosts.deerflow.takeover import title

        return {"title": words} if (words := title(state, runtime.context or {})) else None
