from playwright.sync_api import expect

from tests.api.test_inbox import note
from tests.clicks import listed, press, type_in
from tests.desk import eventually
from tests.factory import PASSWORD
from vinmake.db.base import today


def choose(page, name):
    page.get_by_role("menu").get_by_text(name, exact=True).click()
    expect(page.get_by_role("menu")).to_have_count(0)


def test_other_mail_is_filed_together_and_brought_back(factory, sign_in):
    factory.card_at("intake")
    for subject in ("Canteen", "Parking"):
        factory.mai.drop_mail(note(subject))
    factory.at_rest()
    mai = sign_in("mai")

    press(mai, "Show one kind of card")
    choose(mai, "Other mail")
    expect(listed(mai, "RFQ for spring")).to_have_count(0)
    press(mai, "Choose several mails")
    mai.get_by_label("Choose all that are listed").check()
    mai.keyboard.press("e")
    expect(mai.get_by_text("2 mails are filed.")).to_be_visible()
    assert [card["title"] for card in factory.mai.waiting()] == ["RFQ for spring"]

    mai.keyboard.press("z")
    expect(listed(mai, "Mail from a colleague")).to_have_count(2)


def test_a_card_is_commented_on_snoozed_and_assigned(factory, sign_in):
    card = factory.card_at("style")
    factory.hire("Binh", "merchandiser")
    mai, binh = sign_in("mai"), sign_in("binh")
    listed(mai, "Style ·").click()
    expect(mai.get_by_role("article")).to_be_visible()

    mai.keyboard.press("m")
    mai.get_by_label("Your comment").fill("<b>Ask</b> about the collar")
    mai.reload()
    mai.get_by_label("Your comment").press("Control+Enter")
    expect(mai.get_by_label("Your comment")).to_have_value("")
    mai.keyboard.press("Control+Enter")
    mai.get_by_role("searchbox").press("Control+Enter")
    listed(binh, "One comment").click()
    expect(binh.get_by_role("list", name="Comments")).to_contain_text("<b>Ask</b> about the collar")
    assert factory.mai.fresh(card)["status"] == "open"

    press(mai, "Snooze")
    choose(mai, "Until Monday")
    expect(mai.get_by_role("tab", name="Snoozed 1")).to_be_visible()
    press(binh, "Assign")
    choose(binh, "Mai")
    expect(listed(mai, "Style ·")).to_be_visible()
    expect(listed(binh, "Style ·")).to_have_count(0)


def test_a_comment_that_is_still_in_its_box_goes_with_the_approval(factory, sign_in):
    card = factory.card_at("intake")
    mai = sign_in("mai")
    listed(mai, "Intake ·").click()
    press(mai, "Comment")
    mai.keyboard.type("Nominated")
    for key in ("Escape", "e", "m"):
        mai.keyboard.press(key)
    mai.keyboard.type(" cloth")
    press(mai, "Confirm RFQ")

    expect(mai.get_by_role("button", name="Approve and draft BOM")).to_be_visible()
    assert [each["text"] for each in factory.mai.get(f"/cards/{card['id']}/comments")] == ["Nominated cloth"]


def test_two_people_on_one_card_see_each_others_changes_and_lose_nothing(factory, sign_in):
    card = factory.card_at("style")
    factory.hire("Binh", "merchandiser")
    mai, binh = sign_in("mai"), sign_in("binh")
    for page in (mai, binh):
        listed(page, "Style ·").click()
    season = mai.get_by_label("Season", exact=True)

    season.fill("FW31")
    type_in(binh, {"Style ref": "NF-2042", "Season": "SS31"})
    expect(binh.get_by_text("Given by Binh")).to_have_count(2)
    version = factory.mai.fresh(card)["version"]
    with mai.expect_response(
        lambda answer: answer.url.endswith(card["id"]) and answer.json()["version"] > version
    ):
        type_in(binh, {"Description": "Camp shirt"})
    expect(mai.get_by_label("Description", exact=True)).to_have_value("Camp shirt")
    expect(season).to_have_value("FW31")

    season.press("Enter")
    expect(mai.get_by_role("alert").filter(has_text="Binh changed this to “SS31”")).to_be_visible()
    assert factory.mai.fresh(card)["draft"]["spec"]["season"] == "SS31"
    season.press("Enter")
    expect(binh.get_by_label("Season", exact=True)).to_have_value("FW31")
    expect(binh.get_by_role("button", name="Changed by Mai")).to_be_visible()


def test_text_that_is_being_typed_when_the_card_is_replaced_is_handed_back(factory, sign_in):
    card = factory.card_at("cost")
    zean = sign_in("zean")
    listed(zean, "Cost ·").click()
    zean.get_by_label("Price of Shell", exact=True).fill("4.17")

    factory.mai.start("generate-bom", item_id=card["subject_id"])
    bom = factory.mai.card("bom")
    factory.mai.edit(bom, "drop", ids=[bom["draft"]["bom"]["lines"][-1]["id"]])
    factory.approve("bom")

    expect(zean.get_by_label("Unsaved text")).to_have_value("4.17")
    assert factory.zean.fresh(card)["status"] == "withdrawn"


def test_text_that_is_handed_back_is_shown_to_nobody_else(factory, sign_in):
    factory.card_at("cost")
    page = sign_in("zean")
    listed(page, "Cost ·").click()
    page.get_by_label("Price of Shell", exact=True).fill("4.17")

    factory.sql("DELETE FROM sign_ins")
    factory.sql("SELECT pg_notify('brain_events', '')")
    for name, shown in (("mai", 0), ("zean", 1)):
        page.get_by_label("Email address").fill(f"{name}@factory.example")
        type_in(page, {"Password": PASSWORD})
        press(page, "Account of")
        expect(page.locator("[aria-label='Unsaved text']")).to_have_count(shown)
        choose(page, "Sign out")


def test_the_next_card_does_not_pull_back_someone_who_is_leaving_the_inbox(factory, sign_in):
    factory.card_at("intake")
    mai, pages, looks = sign_in("mai"), [], []
    mai.route("**/ui/tasks**", lambda route: pages.append(route))
    mai.route("**/ui/tasks/**", lambda route: pages.append(route))
    mai.route("**/inbox?trace_id=*", lambda route: looks.append(route))
    mai.reload()
    listed(mai, "Intake ·").click()
    press(mai, "Confirm RFQ")
    eventually(lambda: looks, pause=lambda: mai.wait_for_timeout(50))

    mai.get_by_role("link", name="Tasks").click()
    with mai.expect_request_finished(lambda request: "trace_id" in request.url):
        looks[0].continue_()
    mai.wait_for_timeout(300)
    mai.unroute_all()

    expect(mai.get_by_role("heading", name="Tasks")).to_be_visible()


def test_dates_are_typed_in_the_persons_own_way_and_an_ambiguous_one_is_asked_about(factory, sign_in):
    card = factory.card_at("intake")
    mai = sign_in("mai", locale="en-US")
    mai.goto(f"{factory.url}/api/brain/ui?card={card['id']}")
    field = mai.locator("input:has(+ [type=date])").first

    soon = today().year + 1

    def means(text, day):
        with mai.expect_response("**/edits") as edit:
            field.fill(text)
            field.press("Enter")
        assert edit.value.json()["draft"]["terms"]["quote_by"] == day

    def speaks(language):
        factory.mai.put("/me/preferences", language=language)
        mai.reload()

    for text, day in (
        (f"25.4.{soon % 100}", f"{soon}-04-25"),
        ("4/26/2031", "2031-04-26"),
        ("Sept 2nd, 2031", "2031-09-02"),
    ):
        means(text, day)
    for text in ("31/2/2031", "3 April", "3 Blah 2031", "31-03-05"):
        field.fill(text)
        field.press("Enter")
        expect(mai.get_by_text("Give the day, month and year")).to_be_visible()
    field.fill("3/4/2031")
    field.press("Enter")
    press(mai, "4 Mar 2031")
    expect(field).to_have_value("4 Mar 2031")

    speaks("vi")
    means("3/4/2031", "2031-04-03")
    means("5 thg 4, 2031", "2031-04-05")
    means("tháng 4 ngày 8 năm 2031", "2031-04-08")
    speaks("th")
    means("๖/๔/๒๕๗๔", "2031-04-06")
    means(f"7 มี.ค. {(soon + 543) % 100}", f"{soon}-03-07")


def test_search_leads_to_a_style_which_starts_a_new_quote(factory, sign_in):
    factory.card_at("reply")
    mai = sign_in("mai")

    mai.keyboard.press("Control+k")
    mai.get_by_role("combobox").fill("northfield")
    mai.keyboard.press("Enter")
    mai.get_by_role("region", name="Styles").get_by_role("link", name="NF-2041").click()
    mai.get_by_role("row", name="Shell").get_by_role("button", name="Page 1").click()
    expect(mai.locator("[data-outline]")).to_be_visible()
    press(mai, "Close")
    press(mai, "New quote from this style")
    mai.get_by_role("dialog").get_by_label("Quantity").fill("3.000")
    press(mai, "Start the RFQ")

    expect(mai.get_by_role("button", name="Approve and draft BOM")).to_be_enabled()
    assert factory.mai.card("style")["draft"]["spec"]["order"]["tiers"] == [3000]


def test_offline_a_link_waits_and_no_shelf_passes_for_another(factory, sign_in):
    factory.card_at("style")
    mai = sign_in("mai")
    with mai.expect_request_finished(lambda request: "/ui/__next." in request.url and "PAGE" in request.url):
        mai.goto(f"{factory.url}/api/brain/ui/rfqs")
    row = mai.get_by_role("link", name="RFQ for spring")
    expect(row).to_be_visible()
    mai.context.set_offline(True)
    expect(mai.get_by_text("The connection to Brain is lost")).to_be_visible()

    row.click()
    expect(mai.get_by_text("This opens once")).to_be_visible()
    mai.get_by_role("link", name="Inbox").click()
    mai.get_by_role("tab", name="Done").click()
    expect(mai.get_by_text("This will appear as soon")).to_be_visible()
    mai.context.set_offline(False)
    expect(listed(mai, "Intake ·")).to_be_visible()


def test_a_forgotten_password_is_reset_through_the_admins_link(sign_in, new_page):
    lan, mai = sign_in("lan"), new_page()
    lan.get_by_role("link", name="Settings").click()
    press(lan, "Password of Mai")
    choose(lan, "Make a reset link")

    mai.goto(lan.get_by_role("dialog").locator("input").input_value())
    type_in(mai, {"New password": PASSWORD.upper()})
    press(mai, "Account of Mai")
    choose(mai, "Your account")
    mai.get_by_label("Present password").fill(PASSWORD.upper())
    type_in(mai, {"New password": PASSWORD})
    expect(mai.get_by_text("Your password is changed")).to_be_visible()
