"""Routing beside a factory's own workflows. The shipped sets' floors are in `evals/floors.yaml`."""

import yaml

from vinmake.aggregator.manifests import Manifest, manifests_of
from vinmake.aggregator.routing import route_message
from vinmake.bootstrap import load_registry
from vinmake.evaluation.routing import checks
from vinmake.evaluation.running import Score
from vinmake.evaluation.sets import SHIPPED, sets_in

SETS = {each.name: each.cases for each in sets_in(SHIPPED) if each.kind == "routing"}
INVENTED = yaml.safe_load((SHIPPED / "routing-own-workflows.yaml").read_bytes())


def invented():
    plain = dict.fromkeys(("aliases", "more_examples", "required", "typed"), ())
    plain |= dict.fromkeys(("read_only", "reads_mail", "takes_files"), False)
    return [
        Manifest(name=name, description=each["description"], examples=tuple(each["examples"]), **plain)
        for name, each in INVENTED.items()
    ]


def scored(cases, added=()):
    result, manifests = Score("", {}), [*manifests_of(load_registry()), *added]
    for case in cases:
        result.add(case, checks(case, route_message(manifests, case["text"])))
    return result


def test_no_scored_message_is_among_the_examples():
    root = SHIPPED.parent
    files = [*root.glob("workflows/examples/*.txt"), *root.glob("backend/src/vinmake/*/intent/examples/*")]
    examples = {line.casefold() for file in files for line in file.read_text("utf-8").splitlines()}
    assert examples
    assert not examples & {case["text"].casefold() for cases in SETS.values() for case in cases}


def test_workflows_with_five_examples_are_reached_by_other_words():
    cases = [
        {"expect": name} | ({"text": message} if isinstance(message, str) else message)
        for name, each in INVENTED.items()
        for message in each["messages"]
    ]
    result = scored(cases, invented())
    assert result.share("right") >= 0.80, result.misses
    assert result.share("right, or among the choices") >= 0.88, result.misses


def test_they_leave_the_other_workflows_their_messages():
    theirs = [case for case in SETS["chat/routing"] if case["expect"] != "refuse"]
    before, after = scored(theirs).checks, scored(theirs, invented()).checks
    lost = {measure: sum(before[measure]) - sum(after[measure]) for measure in before}
    assert max(lost["no wrong run"], lost["right, or among the choices"]) <= 0
    # Two are about labels, and become a choice beside the invented `care-label`.
    assert lost["right"] <= 2
