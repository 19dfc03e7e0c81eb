import re
from uuid import uuid4

import httpx
import pytest

from tests.desk import Desk, refusal
from tests.factory import COMPANY, PASSWORD, serving
from vinmake.api.hosting import Host, mount
from vinmake.api.routers import ROUTERS
from vinmake.hosts import passwords
from vinmake.hosts.standalone import create_app

ROUTES = [
    (method, route.path)
    for router in (*ROUTERS, passwords.router)
    for route in router.routes
    for method in route.methods - {"HEAD"}
]
OPEN_TO_ALL = {
    "/ui",
    "/ui.txt",
    "/ui/{path:path}",
    "/wording/{language}",
    *(
        f"/auth/{name}"
        for name in ("status", "set-up", "sign-in", "sign-out", "invitation", "accept", "reset")
    ),
}
ADMIN_ONLY = {
    ("GET", "/users"),
    ("PUT", "/users/{user_id}/access"),
    ("PUT", "/settings/company"),
    ("GET", "/settings/model"),
    ("PUT", "/settings/model"),
    ("POST", "/settings/model/test"),
    ("POST", "/auth/invitations"),
    ("POST", "/users/{user_id}/sign-out"),
    ("POST", "/users/{user_id}/password-reset"),
    *(
        route
        for route in ROUTES
        if re.match("/settings/(mailboxes|failed-messages|google|gmail|search|stationery|limits)", route[1])
    ),
}
COSTS_ONLY = {
    ("GET", "/materials"),
    ("GET", "/dashboard/margins"),
    ("POST", "/material-candidates"),
    ("GET", "/rfqs/{rfq_id}/costs"),
    ("GET", "/items/{item_id}/cost.xlsx"),
    ("GET", "/items/{item_id}/cost-versions"),
}
BOOK = {route for route in ROUTES if route[1].startswith("/book/")}
COSTS_ONLY |= BOOK
MANAGERS = {("GET", "/eval-cases"), ("PUT", "/eval-cases/{source_id}")}
QUOTING_STAFF = {
    ("POST", "/items/{item_id}/repeats"),
    ("POST", "/items/{item_id}/decline"),
    ("GET", "/supplier-names"),
}


def statuses(http, routes):
    def status(method, path):
        with http.stream(method, re.sub(r"\{.*?\}", str(uuid4()), path), json={}) as response:
            return response.status_code

    return {route: status(*route) for route in routes}


def refused(desk):
    return {route for route, status in statuses(desk.http, GUARDED).items() if status in (401, 403)}


GUARDED = [route for route in ROUTES if route[1] not in OPEN_TO_ALL]


def test_every_route_refuses_a_stranger(factory):
    assert set(statuses(Desk(factory.url).http, GUARDED).values()) == {401}


def test_every_route_refuses_a_session_that_has_expired(factory):
    factory.sql("UPDATE sign_ins SET expires_at = now()")
    assert set(statuses(factory.zean.http, GUARDED).values()) == {401}


def test_every_route_refuses_a_disabled_user_at_once(factory):
    factory.admin.put(f"/users/{factory.mai.get('/me')['id']}/access", roles=["merchandiser"], disabled=True)

    assert set(statuses(factory.mai.http, GUARDED).values()) == {403}
    signing_in = Desk(factory.url).http.post(
        "/auth/sign-in", json={"email": "mai@factory.example", "password": PASSWORD}
    )
    assert refusal(signing_in) == (403, "access.disabled")


def test_each_role_is_refused_just_what_is_not_its_own(factory):
    sending = {("POST", "/revisions/{revision_id}/sent")}
    assert refused(factory.mai) == ADMIN_ONLY | COSTS_ONLY | MANAGERS
    assert refused(factory.zean) == ADMIN_ONLY | sending
    assert refused(factory.admin) == COSTS_ONLY | MANAGERS | sending | QUOTING_STAFF


@pytest.mark.parametrize("header", [{}, {"X-CSRF-Token": "guessed"}])
def test_every_write_from_another_site_is_refused_though_it_carries_the_cookies(factory, header):
    writes = [route for route in ROUTES if route[0] != "GET"]
    with httpx.Client(
        base_url=factory.admin.http.base_url, cookies=factory.admin.http.cookies, headers=header
    ) as forged:
        assert set(statuses(forged, writes).values()) == {403}


def test_only_the_role_on_a_card_may_edit_or_decide_it(factory):
    style = factory.card_at("style")
    for outsider in (factory.zean, factory.admin):
        assert outsider.fresh(style)["mine"] is False
        assert refusal(outsider.try_edit(style, "no_pack")) == (403, "access.needs_role")
        assert refusal(outsider.try_decide(style)) == (403, "access.needs_role")


def test_brain_is_set_up_only_once(factory):
    body = {"name": "Eve", "email": "eve@x.example", "password": PASSWORD, "company": COMPANY}
    assert refusal(Desk(factory.url).http.post("/auth/set-up", json=body)) == (409, "accounts.already_set_up")


def test_an_invitation_works_once_and_only_until_it_expires(factory):
    def accept(token):
        return Desk(factory.url).http.post(
            "/auth/accept", json={"token": token, "name": "Binh", "password": PASSWORD}
        )

    token = factory.admin.post("/auth/invitations", email="Binh@Factory.example", roles=["manager"])["token"]
    assert accept(token).json()["roles"] == ["manager"]
    assert refusal(accept(token)) == (404, "accounts.invitation_gone")

    late = factory.admin.post("/auth/invitations", email="chi@factory.example", roles=["manager"])["token"]
    factory.sql("UPDATE invitations SET expires_at = now()")
    assert refusal(accept(late)) == (404, "accounts.invitation_gone")


def test_signing_in_and_out(factory):
    desk = Desk(factory.url)
    for email, password in (("mai@factory.example", "wrong"), ("nobody@factory.example", "")):
        assert desk.http.post("/auth/sign-in", json={"email": email, "password": password}).status_code == 401

    answer = desk.http.post("/auth/sign-in", json={"email": " MAI@factory.example", "password": PASSWORD})
    assert re.search("httponly.*samesite=lax", answer.headers["set-cookie"].lower())
    token = desk.http.cookies["brain_session"]
    stored = str(factory.sql("SELECT * FROM users, sign_ins"))
    assert PASSWORD not in stored
    assert token not in stored

    desk.post("/auth/sign-out")
    assert desk.http.get("/me", headers={"Cookie": f"brain_session={token}"}).status_code == 401


def test_the_last_admin_cannot_be_removed(factory):
    answer = factory.admin.http.put(
        f"/users/{factory.admin.get('/me')['id']}/access", json={"roles": ["manager"], "disabled": False}
    )
    assert refusal(answer) == (409, "accounts.last_admin")


def test_sign_in_links_exist_only_in_the_sample(factory):
    token = factory.mai.http.cookies["brain_session"]
    assert Desk(factory.url).http.get("/auth/link", params={"token": token}).status_code == 404


def test_the_router_is_flat_under_one_prefix_and_answers_503_until_brain_has_started():
    router = mount(Host(passwords.identify), ROUTERS)
    assert all(route.path.startswith("/api/brain/") and route.methods for route in router.routes)
    assert not any("/auth/" in route.path for route in router.routes)
    with serving(create_app(None)) as url:
        assert refusal(httpx.get(f"{url}/api/brain/cards")) == (503, "api.starting")
