from unicodedata import normalize

from tests.desk import blockers, refusal, warnings
from tests.factory import STAGES
from tests.mails import SHIRT, everyday_mail, rfq_mail, tech_pack, three_style_mail
from tests.spreadsheets import opened

THAI = "ขอตัวอย่างผ้าซับในสีกรมท่าภายในวันศุกร์"


def lanes(factory, **sought):
    board = factory.mai.get("/pipeline/board", **sought)
    return {lane["lane"]: [rfq["number"] for rfq in lane["rfqs"]] for lane in board if lane["total"]}


def test_an_rfq_moves_across_the_board_as_its_own_page_says(factory):
    factory.card_at("intake")
    for stage, lane in zip(STAGES, [*STAGES[1:], "reply"], strict=True):
        factory.approve(stage)
        assert lanes(factory) == {lane: [1]}
        assert factory.mai.get("/pipeline")["rfqs"][0]["stage"] == factory.rfq()["stage"]
    assert factory.mai.get("/pipeline", stage="to_send")["total"] == 1

    factory.mai.post(f"/revisions/{factory.rfq()['revisions'][0]['id']}/sent")
    assert lanes(factory) == {"quoted": [1]}


def test_the_pipeline_is_searched_paged_and_exported(factory):
    factory.card_at("reply")
    for mail in (three_style_mail(), rfq_mail(files={}, subject="=1+1 Áo khoác mùa đông")):
        factory.mai.drop_mail(mail)
        factory.approve("intake")
    quotation = factory.mai.get(f"/rfqs/{factory.mai.get('/rfqs')[-1]['id']}")["revisions"][0]["quotation"]

    assert lanes(factory, q="nf3002 northfield") == {"style": [2]}
    assert lanes(factory, q="ao khoac dong") == {"style": [3]}
    assert lanes(factory, q=quotation["number"]) == {"reply": [1]}
    page = factory.mai.get("/pipeline", limit=1, offset=1)
    assert (page["total"], [len(rfq["styles"]) for rfq in page["rfqs"]]) == (3, [3])

    sheet = opened(factory.mai.http.get("/pipeline.xlsx").content).active
    heads, *rows = sheet.values
    rows = [dict(zip(heads, row, strict=True)) for row in rows]
    assert [(row["RFQ"], row["Style"], row["Garments"]) for row in rows] == [
        (3, "NF-2041", 1000),
        *((2, f"NF-300{number}", 600) for number in (1, 2, 3)),
        (1, "NF-2041", 1000),
    ]
    assert (rows[-1]["Price"], rows[-1]["Stage"]) == (
        float(quotation["items"][0]["tiers"][0]["unit_price"]),
        "Writing the reply",
    )
    assert (sheet["D2"].value, sheet["D2"].data_type) == ("=1+1 Áo khoác mùa đông", "s")


def test_one_search_finds_each_kind_of_record(factory):
    factory.card_at("bom")
    factory.add_client("Thời trang Đông Á")
    factory.mai.drop_mail(everyday_mail("Vui lòng gửi mẫu vải lót và thẻ bài, kèm certificate.", "Mẫu vải"))
    factory.mai.drop_mail(everyday_mail(THAI, "ตัวอย่าง"))
    factory.zean.idle()
    factory.index()

    def found(words):
        return {kind: len(hits) for kind, hits in factory.mai.get("/search", q=words).items() if hits}

    assert found("nf2041") == {"cards": 1, "rfqs": 1, "styles": 1, "mails": 1}
    factory.add_client(normalize("NFD", "Xưởng Hoà Thọ"))
    assert found("xuong hoa") == found("Xưởng Thọ") == found(normalize("NFD", "Thời")) == {"clients": 1}
    assert found("dong a") == found("Đông Á") == {"clients": 1}
    assert found("vai lot") == found("vải lót") == found("ซับใน") == {"mails": 1}
    assert found("thẻ") == found("certifica") == {"mails": 1}
    assert found("vai corduroy") == {}
    assert found("' & !") == {}


def test_a_past_style_starts_a_new_rfq_from_its_pack_and_bom(factory):
    factory.card_at("reply")
    [past] = factory.rfq()["items"]
    wanted = {"quantity": 2500, "season": "FW31", "note": "Change the buttons to horn."}

    started = factory.mai.post(f"/items/{past['id']}/repeats", **wanted)
    twice = factory.mai.post(f"/items/{past['id']}/repeats", **wanted)

    assert (twice["outcome"], twice["rfq_id"]) == ("duplicate", started["rfq_id"])
    style = factory.mai.card("style")
    spec = style["draft"]["spec"]
    assert (style["id"], blockers(style), spec["files"]) == (started["card_id"], [], past["spec"]["files"])
    assert spec["order"] == {"tiers": [2500], "colourways": [{"name": "White", "quantity": 2500}]}
    factory.approve("style")
    assert blockers(factory.mai.card("bom")) == ["bom_card.repeat_changed"]
    factory.approve("bom", "cost", "quotation")

    askings = factory.mai.get(f"/styles/{past['style_id']}")["askings"]
    assert [(each["rfq_number"], each["quotes"][0]["tiers"][0]["quantity"]) for each in askings] == [
        (2, 2500),
        (1, 1000),
    ]
    client = factory.mai.get(f"/clients/{factory.rfq()['client_id']}")
    assert [each["season"] for each in client["styles"]] == ["FW31", ""]
    assert (
        factory.mai.card("reply", "new quotation")["draft"]["to"][0]["address"] == "anna@northfield.example"
    )


def test_it_is_the_chosen_style_that_is_repeated_and_not_the_newest_with_its_ref(factory):
    factory.card_at("cost")
    [poplin] = factory.rfq()["items"]
    twill = (("Shell", "TW-9", "100% cotton twill 260 gsm", "1.9", "m"), *SHIRT[1:])
    factory.mai.drop_mail(rfq_mail(subject="In twill", files={"new.pdf": tech_pack(rows=twill)}))
    factory.approve("intake", "style", "bom")

    factory.mai.post(f"/items/{poplin['id']}/repeats", quantity=500)

    assert factory.mai.card("style")["draft"]["spec"]["files"] == poplin["spec"]["files"]
    factory.approve("style")
    assert factory.mai.card("bom")["draft"]["bom"]["lines"][0]["code"] == "CP-1204"
    assert [rfq["number"] for rfq in factory.mai.get("/search", q="RFQ 1")["rfqs"]] == [1, 3, 2]


def test_a_file_that_names_the_style_but_is_not_taken_for_its_pack_is_pointed_out(factory):
    card = factory.card_at("style", rfq_mail(files={"NF-2041 v2.pdf": tech_pack(rows=SHIRT[:1])}))
    assert "style.file_unused" in warnings(card)


def test_a_style_that_is_not_approved_cannot_be_repeated(factory):
    item_id = factory.card_at("style")["subject_id"]
    answer = factory.mai.http.post(f"/items/{item_id}/repeats", json={"quantity": 10})
    assert refusal(answer) == (409, "repeat.no_style_yet")


def test_every_version_stays_readable(factory):
    item_id = factory.card_at("quotation") and factory.rfq()["items"][0]["id"]
    factory.mai.start("generate-bom", item_id=item_id)
    bom = factory.mai.card("bom")
    factory.mai.edit(bom, "drop", ids=[bom["draft"]["bom"]["lines"][1]["id"]])
    factory.approve("bom", "cost")

    first, second = (len(each["lines"]) for each in factory.mai.get(f"/items/{item_id}/versions")["boms"])
    before, after = (
        float(each["tiers"][0]["unit_cost"]) for each in factory.zean.get(f"/items/{item_id}/cost-versions")
    )
    assert (first - second, before > after) == (1, True)
