from concurrent.futures import ThreadPoolExecutor

from tests.commands import brain
from tests.desk import Desk, refusal
from tests.factory import PASSWORD
from vinmake.accounts.attempts import MOST_ATTEMPTS

NEW = "another long password"


def sign_in(factory, password, email="mai@factory.example"):
    return Desk(factory.url).http.post("/auth/sign-in", json={"email": email, "password": password})


def second_device(factory):
    desk = Desk(factory.url)
    desk.post("/auth/sign-in", email="mai@factory.example", password=PASSWORD)
    return desk


def reset(factory, token, password=NEW):
    return Desk(factory.url).http.post("/auth/reset", json={"token": token, "password": password})


def reset_link(factory):
    return factory.admin.post(f"/users/{factory.mai.get('/me')['id']}/password-reset")["token"]


def test_changing_a_password_needs_the_old_one_and_signs_other_devices_out(factory):
    phone = second_device(factory)

    def change(current, password):
        return factory.mai.http.post("/auth/password", json={"current": current, "password": password})

    assert refusal(change("a guess", NEW)) == (422, "accounts.wrong_current_password")
    assert refusal(change(PASSWORD, "short")) == (422, "accounts.short_password")
    assert change(PASSWORD, NEW).is_success

    assert [desk.http.get("/me").status_code for desk in (factory.mai, phone)] == [200, 401]
    assert [sign_in(factory, each).status_code for each in (PASSWORD, NEW)] == [401, 200]


def test_a_reset_link_works_once_and_only_while_it_is_the_newest_and_fresh(factory):
    older, expired = reset_link(factory), reset_link(factory)
    assert refusal(reset(factory, older)) == (404, "accounts.reset_gone")
    factory.sql("UPDATE password_resets SET expires_at = now()")
    assert refusal(reset(factory, expired)) == (404, "accounts.reset_gone")

    token = reset_link(factory)
    assert refusal(reset(factory, token, "short")) == (422, "accounts.short_password")
    assert reset(factory, token).json()["name"] == "Mai"
    assert refusal(reset(factory, token)) == (404, "accounts.reset_gone")
    assert (factory.mai.http.get("/me").status_code, sign_in(factory, NEW).status_code) == (401, 200)


def test_the_only_admin_gets_a_link_from_the_command(factory, database_url, tmp_path):
    printed = brain(tmp_path, database_url, "reset-password", "Lan@factory.example").stdout
    assert reset(factory, printed.strip().partition("reset?token=")[2]).json()["roles"] == ["admin"]


def test_guesses_are_cut_off_even_when_made_at_once_until_a_quarter_of_an_hour_has_passed(factory):
    with ThreadPoolExecutor(6) as pool:
        answers = list(
            pool.map(lambda guess: sign_in(factory, str(guess)).status_code, range(MOST_ATTEMPTS + 4))
        )

    assert sorted(answers) == [401] * MOST_ATTEMPTS + [429] * 4
    assert refusal(sign_in(factory, PASSWORD, " MAI@factory.example")) == (429, "accounts.too_many_attempts")
    assert sign_in(factory, PASSWORD, "zean@factory.example").is_success
    factory.sql("UPDATE sign_in_attempts SET created_at = created_at - interval '15 minutes'")
    assert sign_in(factory, PASSWORD).is_success


def test_sessions_can_be_ended_by_their_owner_or_an_admin_and_expire_as_set(factory):
    phone = second_device(factory)
    factory.mai.post("/auth/sign-out-elsewhere")
    assert [desk.http.get("/me").status_code for desk in (factory.mai, phone)] == [200, 401]
    factory.admin.post(f"/users/{factory.mai.get('/me')['id']}/sign-out")
    assert factory.mai.http.get("/me").status_code == 401

    factory.admin.put("/settings/limits", sign_in_days=1)
    phone = second_device(factory)
    factory.sql("UPDATE sign_ins SET expires_at = expires_at - interval '1 day'")
    assert [desk.http.get("/me").status_code for desk in (factory.zean, phone)] == [200, 401]
