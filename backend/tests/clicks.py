"""One person's side of the web app."""

from playwright.sync_api import expect


def press(page, name):
    page.get_by_role("button", name=name).first.click()


def type_in(page, values):
    for label, value in values.items():
        field = page.get_by_label(label, exact=True)
        field.fill(value)
        field.press("Enter")


def listed(page, text):
    return page.get_by_role("list", name="Cards").get_by_role("link", name=text)


def drop_mail(page, eml):
    press(page, "New request")
    file = {"name": "enquiry.eml", "mimeType": "message/rfc822", "buffer": eml}
    page.get_by_role("dialog").locator("input[type=file]").set_input_files(file)


def expect_ready(page, approval):
    expect(page.get_by_role("button", name=approval)).to_be_enabled()
