from collections.abc import Iterator
from contextlib import contextmanager
from uuid import uuid4

from brain_contracts.access import Person
from vinmake.aggregator.manifests import manifests_of
from vinmake.aggregator.model_routing import route_with_model
from vinmake.aggregator.routing import Route, route_message
from vinmake.bootstrap import load_registry
from vinmake.evaluation.scoring import Bench, Check, Scorer
from vinmake.evaluation.sets import Case

_MANAGER = Person(id=uuid4(), name="", email="", roles=["manager"], language="en", sees_costs=True)


@contextmanager
def scorer(bench: Bench) -> Iterator[Scorer]:
    manifests = manifests_of(load_registry(bench.own_workflows))

    def run(case: Case) -> Route:
        if bench.models:
            return route_with_model(bench.models, _MANAGER, manifests, case["text"])[0]
        return route_message(manifests, case["text"])

    yield Scorer(run, checks)


def checks(case: Case, route: Route | None) -> Iterator[Check]:
    """A wrong run starts another workflow, has a wrong ref, or starts where it should ask or refuse."""
    expect, detail = case["expect"], f"expected {case['expect']}, got {route}"
    runs = route is None or route.action == "invoke"
    ref = route.parameters.get("style_ref", "") if route else None
    if route is None:
        is_right = False
    elif expect == "refuse":
        is_right = route.action == "refuse"
    elif expect == "clarify":
        is_right = bool({*route.options} & {*case["options"]})
    else:
        is_right = route.workflow == expect
    has_the_ref = case.get("any_ref") or ref == case.get("style_ref", "").upper()
    is_wrong_run = runs and not (is_right and has_the_ref)
    is_right = is_right and not is_wrong_run
    yield Check("right", is_right, detail)
    yield Check("right, or among the choices", is_right or bool(route and expect in route.options), detail)
    yield Check("no wrong run", not is_wrong_run, detail)
    if expect == "refuse":
        yield Check("out of scope, and refused", is_right, detail)
        yield Check("out of scope, and not run", not runs, detail)
    elif expect != "clarify" and "style_ref" in case:
        yield Check("names its style, and runs at once", runs and is_right, detail)
