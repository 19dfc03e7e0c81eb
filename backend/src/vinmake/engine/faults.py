import logging

from brain_contracts.messages import BrainError, Message, say
from vinmake.db.database import is_disk_full
from vinmake.runtime.faults import described

log = logging.getLogger(__name__)


def explain(error: Exception) -> Message:
    """What to tell people. The details of an unexpected fault go to the log."""
    if isinstance(error, BrainError):
        return error.message
    if is_disk_full(error):
        return say("api.disk_full")
    log.error("A job failed:\n%s", described(error))
    return say("engine.unexpected", cause=type(error).__name__)
