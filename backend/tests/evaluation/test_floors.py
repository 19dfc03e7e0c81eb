"""What a change to any reader, or to any workflow's examples, must keep."""

import pytest

from vinmake.evaluation.running import floors_in, score
from vinmake.evaluation.sets import SHIPPED, sets_in

FLOORS = floors_in(SHIPPED)
SETS = {each.name: each for each in sets_in(SHIPPED)}


@pytest.mark.parametrize("name", [name for name, floors in FLOORS.items() if floors.quick])
def test_each_quick_set_holds_its_floors(name):
    result = score(SETS[name], FLOORS[name], quick=True)
    assert result.floors
    assert result.below_floor == [], "\n".join(result.misses)


def test_every_floor_is_of_a_set():
    assert {*FLOORS} <= {*SETS}
