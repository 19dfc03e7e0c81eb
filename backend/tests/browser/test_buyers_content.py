import socket
from email import message_from_bytes, policy

import pytest
from playwright.sync_api import expect

from tests.clicks import drop_mail, press
from tests.mails import ASK, SHIRT, rfq_mail, tech_pack


@pytest.fixture
def listener():
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        yield server


def test_markup_from_a_buyer_is_shown_as_text_and_fetches_nothing(listener, sign_in):
    url = f"http://127.0.0.1:{listener.getsockname()[1]}"
    image = f"<img src={url}/pixel>"
    drawing = f'<svg xmlns="http://www.w3.org/2000/svg" onload="fetch(\'{url}\')"><image href="{url}"/></svg>'
    files = {
        "NF-2041.pdf": tech_pack(rows=(*SHIRT, (image, "X-1", "", "1", "pc"))),
        "logo.svg": drawing.encode(),
    }
    mail = message_from_bytes(rfq_mail(subject=f"RFQ {image}", files=files), policy=policy.default)
    page = f"<link rel=stylesheet href={url}><p>{ASK}</p>{image}<script>fetch('{url}')</script>"
    mail.get_body().set_content(page, subtype="html")
    mai = sign_in("mai")

    drop_mail(mai, mail.as_bytes())
    expect(mai.get_by_role("heading", level=1)).to_have_text(f"RFQ {image}")
    with mai.expect_download() as download:
        mai.get_by_role("link", name="Download logo.svg").first.click()
    assert download.value.path().read_text() == drawing
    press(mai, "Confirm RFQ")
    press(mai, "Approve and draft BOM")
    expect(mai.get_by_label(f"Name of {image}")).to_have_value(image)

    with pytest.raises(BlockingIOError):
        listener.accept()
    # The same markup does reach the listener from a page that treats it as markup.
    mai.goto("about:blank")
    mai.set_content(image, wait_until="commit")
    listener.settimeout(30)
    listener.accept()[0].close()


def test_no_script_runs_but_those_that_the_app_was_built_with(sign_in):
    page = sign_in("mai")
    add = "document.head.append(Object.assign(document.createElement('script'), { text: 'window.ran = 1' }))"
    assert page.evaluate(f"() => {{ {add}; return window.ran }}") is None
