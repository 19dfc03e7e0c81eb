"""Runs schemathesis on every operation of Brain's API, as a person with every role. Any 500 fails it.

Half the calls name real records. Every address that Brain would connect to is replaced by a closed port here.

Usage: python evals/fuzz_api.py [EXAMPLES]
"""

import socket
import sys
import warnings
from collections import Counter
from contextlib import suppress
from itertools import count

import schemathesis
from bench import served_factory
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis.errors import HypothesisWarning, Unsatisfiable
from schemathesis import GenerationMode

from tests.factory import PASSWORD
from tests.markers import RECORDS, plant_markers

# These would end the session or never end, and so come last or not at all.
LAST, ENDLESS = ("/api/brain/auth/", "/api/brain/users/"), "/api/brain/events"


def kept_here(case, port):
    body = case.body
    if not isinstance(body, dict):
        return
    if case.path.endswith(("/settings/model", "/settings/search")):
        body["base_url"] = f"http://127.0.0.1:{port}"
    for name in ("imap", "smtp"):
        if isinstance(body.get(name), dict):
            body[name] |= {"host": "127.0.0.1", "port": port}


def main(examples=8):
    warnings.simplefilter("ignore", HypothesisWarning)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        port = closed.getsockname()[1]
        google = dict.fromkeys(
            ("gmail_api_url", "google_consent_url", "google_token_url"), f"http://127.0.0.1:{port}"
        )
        with served_factory(**google) as factory:
            failures = fuzz(factory, examples, port)
    sys.exit("\n".join(f"{label}: {example}" for label, example in failures.items()) or None)


def fuzz(factory, examples, port):
    plant_markers(factory)
    owner = factory.hire("Owner", "merchandiser", "manager", "admin")
    real = {
        name: [str(row[0]) for row in factory.sql(f"SELECT id FROM {table}")]
        for name, table in RECORDS.items()
    }
    real |= {"sha256": [row[0] for row in factory.sql("SELECT sha256 FROM files")]}
    real |= {"name": [workflow.name for workflow in factory.services.registry.workflows]}
    statuses, failures, turns = Counter(), {}, count()

    def call(case):
        turn = next(turns)
        for name in case.path_parameters or {}:
            if turn % 2 and real.get(name):
                case.path_parameters[name] = real[name][turn // 2 % len(real[name])]
        kept_here(case, port)
        headers = {"X-CSRF-Token": owner.http.headers["X-CSRF-Token"]}
        answer = case.call(
            base_url=factory.url, headers=headers, cookies=dict(owner.http.cookies), timeout=120
        )
        statuses[answer.status_code] += 1
        if answer.status_code == 500:
            failures[case.operation.label] = ascii((case.path_parameters, case.query, case.body))[:500]
        if answer.status_code == 401:
            owner.http.post("/auth/sign-in", json={"email": "owner@factory.example", "password": PASSWORD})

    schema = schemathesis.openapi.from_dict(owner.get("/openapi.json"))
    operations = [each.ok() for each in schema.get_all_operations() if each.ok().path != ENDLESS]
    chosen = settings(
        max_examples=examples,
        deadline=None,
        database=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    for operation in sorted(operations, key=lambda each: each.path.startswith(LAST)):
        for mode in GenerationMode:
            # An operation that takes nothing cannot be given anything wrong.
            with suppress(Unsatisfiable, schemathesis.core.control.SkipTest):
                seed(1)(chosen(given(operation.as_strategy(generation_mode=mode))(lambda case: call(case))))()
    by_status = dict(sorted(statuses.items()))
    print(f"{len(operations)} operations, {statuses.total():,} calls, by status: {by_status}")
    return failures


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
