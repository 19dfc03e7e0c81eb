"""The job that renders the file of a card's newest version."""

import time
from datetime import timedelta
from uuid import UUID

from vinmake.db.base import now
from vinmake.db.database import lock
from vinmake.documents.kinds import describe_file
from vinmake.engine.cards import load_draft
from vinmake.engine.faults import explain
from vinmake.engine.services import Services
from vinmake.engine.tables import Card
from vinmake.runtime.events import publish
from vinmake.runtime.files import release_files, store_file

_PAUSE_IN_EDITS = timedelta(milliseconds=250)


def render_preview(services: Services, card_id: UUID) -> None:
    with services.database.transaction() as db:
        card = db.get_one(Card, card_id)
        # Edits come in bursts, and a file that is begun for the first would hold up the last one's.
        while card.version > 1 and (wait := (card.updated_at + _PAUSE_IN_EDITS - now()).total_seconds()) > 0:
            time.sleep(min(wait, _PAUSE_IN_EDITS.total_seconds()))
            db.refresh(card)
        card_type, version = services.registry.gate(card).card, card.version
        if card.preview or card_type.preview is None or card.status not in ("open", "working"):
            return
        draft = load_draft(card_type, card)

    rendered = problem = None
    try:
        rendered = card_type.preview(draft)
    except Exception as error:
        problem = explain(error)

    with services.database.transaction() as db:
        card = db.get_one(Card, card_id)
        lock(db, card.run.trace_id)
        if card.version != version or card.preview or card.status not in ("open", "working"):
            return
        card.problem = problem
        if rendered:
            name, content = rendered
            card.preview = describe_file(name, content)
            store_file(db, services.blobs, card.preview, content)
            if card.audience == "staff":
                release_files(db, [card.preview])
        publish(db, "card", card.id, card.version, card.audience)
