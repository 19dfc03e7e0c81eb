import stat

from tests.desk import refusal
from tests.model_server import KEY, Status, model_server

PATH = "/settings/model"


def try_out(factory):
    answer = factory.admin.post(f"{PATH}/test")
    return answer["works"], answer["message"]["code"]


def test_a_model_is_saved_tried_and_turned_off_and_its_key_is_never_seen_again(factory, stand_in, tmp_path):
    assert (factory.admin.get(PATH)["provider"], try_out(factory)) == (None, (False, "models.none"))
    stand_in.otherwise({"ready": True}, Status(401))

    saved = factory.admin.put(PATH, **stand_in.settings(api_key=f" {KEY}\n"))

    assert [try_out(factory), try_out(factory)] == [(True, "models.works"), (False, "models.failed")]
    shown = factory.admin.get(PATH)
    assert (shown["has_key"], shown["spent_today"]) == (True, "0.0012")
    assert KEY not in str([saved, shown, factory.sql("SELECT * FROM settings, model_calls")])
    assert stat.S_IMODE((tmp_path / "secret.key").stat().st_mode) == 0o600

    assert factory.admin.put(PATH, provider=None)["has_key"] is False
    assert try_out(factory) == (False, "models.none")


def test_the_stored_key_goes_nowhere_new(factory, model):
    with model_server() as other:
        for moved in (model.settings(base_url=other.url), model.settings("openai", base_url=model.url)):
            answer = factory.admin.http.put(PATH, json=moved | {"api_key": None})
            assert refusal(answer) == (422, "models.key_again")

        factory.admin.put(PATH, **model.settings(api_key="", day_budget=5))
        try_out(factory)
        assert KEY in str(model.requests[0].headers)

        assert factory.admin.put(PATH, **other.settings("compatible", api_key=None))["has_key"] is False
        try_out(factory)
        assert KEY not in str(other.requests[0].headers)


def test_a_choice_that_could_not_work_or_be_budgeted_is_refused(factory, stand_in):
    for provider, change, code in [
        ("anthropic", {"model": "no-such-model"}, "models.unpriced"),
        ("openai", {"model": "no-such-model", "input_price": 0, "output_price": 0}, "models.unpriced"),
        ("anthropic", {"api_key": None}, "models.needs_key"),
        ("compatible", {"output_price": None}, "models.needs_prices"),
        ("compatible", {"base_url": " "}, "models.needs_server"),
        ("compatible", {"base_url": stand_in.url.removeprefix("http://")}, "models.bad_address"),
        ("compatible", {"base_url": stand_in.url.replace("//", "//me:secret@")}, "models.bad_address"),
        ("anthropic", {"api_key": f"{KEY} khóa"}, "api.invalid"),
        ("anthropic", {"day_budget": -1}, "api.invalid"),
    ]:
        answer = factory.admin.http.put(PATH, json=stand_in.settings(provider, **change))
        assert refusal(answer) == (422, code), change
        assert KEY not in answer.text
    assert factory.admin.get(PATH)["provider"] is None


def test_a_lost_key_file_is_named_and_mended_by_typing_the_key_again(door, stand_in, tmp_path):
    door.use()
    (tmp_path / "secret.key").unlink()
    assert door.ask().problem.code == "models.key_lost"

    door.use()
    assert door.ask().value.pieces == 7


def test_a_vendors_variable_is_enough_until_an_admin_says_otherwise(factory, stand_in, monkeypatch):
    stand_in.otherwise({"ready": True})
    for vendor, url, model in [
        ("OPENAI", f"{stand_in.url}/v1", "gpt-4.1"),
        ("ANTHROPIC", stand_in.url, "claude-sonnet-4-6"),
    ]:
        monkeypatch.setenv(f"{vendor}_BASE_URL", url)
        monkeypatch.setenv(f"{vendor}_API_KEY", f"from-{vendor}")
        assert try_out(factory) == (True, "models.works")
        assert factory.admin.get(PATH)["key_variable"] == f"{vendor}_API_KEY"
        assert stand_in.requests[-1].body["model"] == model
        assert f"from-{vendor}" in str(stand_in.requests[-1].headers)

    typed_address = stand_in.settings(api_key=None)
    assert refusal(factory.admin.http.put(PATH, json=typed_address)) == (422, "models.needs_key")
    factory.admin.put(PATH, **stand_in.settings("compatible", api_key=None))
    try_out(factory)
    assert "from-" not in str(stand_in.requests[-1].headers)

    factory.admin.put(PATH, provider=None)
    assert try_out(factory) == (False, "models.none")
