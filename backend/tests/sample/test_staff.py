import pytest

from brain_contracts.messages import BrainError, ForbiddenError
from vinmake import bootstrap
from vinmake.db.base import now
from vinmake.runtime.config import Config
from vinmake.sample.founding import found_factory
from vinmake.sample.staff import Staff
from vinmake.sample.story import mails
from vinmake.wording import render


def test_the_sample_neither_approves_nor_seeds_in_a_factorys_own_database(factory):
    with pytest.raises(ForbiddenError, match="not_the_sample"):
        Staff(factory.services)
    with pytest.raises(ForbiddenError, match="not_the_sample"), factory.services.database.transaction() as db:
        found_factory(db)
    assert factory.count("clients") == 0


def test_a_blocker_that_nobody_expects_stops_the_sample_and_is_named(tmp_path, database_url):
    letter = mails().waiting["no-pack"].model_copy(update={"waits_at": None})
    with bootstrap.open_brain(tmp_path, Config(database_url=database_url)) as services:
        with services.database.transaction() as db:
            found_factory(db)
        staff = Staff(services)
        with bootstrap.worker(services), pytest.raises(BrainError) as stop:
            list(staff.work([staff.receive(letter, "no-pack", now())]))
    assert letter.sender.name in render(stop.value.message)
    assert "tech pack" in render(stop.value.message)
