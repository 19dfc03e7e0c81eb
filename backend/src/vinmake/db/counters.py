from sqlalchemy import BigInteger
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.orm import Mapped, Session, mapped_column

from vinmake.db.base import Base


class Counter(Base):
    __tablename__ = "counters"

    name: Mapped[str] = mapped_column(primary_key=True)
    value: Mapped[int] = mapped_column(BigInteger)


def count_up(db: Session, name: str, by: int = 1) -> int:
    """It stays locked until commit. So, unlike a sequence, it has no gaps and follows commit order."""
    statement = (
        insert(Counter)
        .values(name=name, value=by)
        .on_conflict_do_update(index_elements=[Counter.name], set_={"value": Counter.value + by})
        .returning(Counter.value)
    )
    return db.execute(statement).scalar_one()
