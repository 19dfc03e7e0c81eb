from uuid import UUID

from fastapi import APIRouter

from brain_contracts.messages import BrainError, say
from vinmake.api.dependencies import Db, Me
from vinmake.cutmake.rfqs import get_revision
from vinmake.negotiation.comparing import ComparedRevisions, compare

router = APIRouter()


@router.get("/revisions/{revision_id}/comparison")
def compare_revisions(revision_id: UUID, db: Db, me: Me, against: UUID | None = None) -> ComparedRevisions:
    """Without `against`, with the revision before it."""
    after = get_revision(db, revision_id)
    before = get_revision(db, against) if against else after.rfq.revisions[max(after.number - 2, 0)]
    if before.rfq_id != after.rfq_id:
        raise BrainError(say("negotiation.other_quotation"))
    return compare(before, after, with_causes=me.sees_costs)
