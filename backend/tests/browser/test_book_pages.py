from playwright.sync_api import expect


def test_a_manager_keeps_the_book_from_a_phone(factory, sign_in):
    factory.keep_price({"name": "Vải lót", "kind": "lining"}, "An Khuê", amount="3.2", per="m")
    page = sign_in("zean", viewport={"width": 375, "height": 720})
    page.get_by_role("button", name="More pages").click()
    page.get_by_role("menuitem", name="Price book").click()
    page.get_by_label("Search by name").fill("vai lot")
    page.get_by_role("button", name="Vải lót").click()
    page.get_by_role("button", name="Give a new price").click()
    page.get_by_label("Price", exact=True).fill("3,4")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("table", name="Prices").locator("tbody tr")).to_contain_text(["3.40", "3.20"])
    page.get_by_role("button", name="Close").click()

    page.get_by_role("link", name="Margins").click()
    page.get_by_role("button", name="Add a rule").click()
    page.get_by_label("Margin", exact=True).fill("18")
    page.get_by_role("button", name="Add", exact=True).click()
    expect(page.get_by_role("table", name="Margin rules")).to_contain_text("Zean")
    assert [rule["values"]["margin"] for rule in factory.zean.get("/book/margins")] == ["0.18"]
