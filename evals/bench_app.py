"""Times the web app in headless Chromium, against `brain serve` with 5,000 RFQs, of which 500 wait.

The Inbox: from the start of a page load, with the browser's cache warm, to the frame that lists its cards.
An edit: from Enter to the frame that shows the server's answer.

Usage: python evals/bench_app.py [RFQS]
"""

import shutil
import sys

from bench import report, served_factory
from bulk import Bulk
from playwright.sync_api import sync_playwright

from tests.mails import ASK, SHIRT, rfq_mail, tech_pack

LINES, TIMES = 60, 20

NOTE_THE_LIST = """window.listed = new Promise((resolve) => {
    const look = () => document.querySelector("[data-card-row]")
        ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look);
    look();
})"""
NOTE_THE_CHANGE = """(watched) => void (window.changed = new Promise((resolve) => {
    addEventListener("keydown", ({ timeStamp }) => {
        const before = watched.textContent;
        const stop = () => resolve(performance.now() - timeStamp);
        const drawn = () => requestAnimationFrame(() => setTimeout(stop));
        new MutationObserver((_, observer) => {
            if (watched.textContent === before) return;
            observer.disconnect();
            drawn();
        }).observe(watched, { subtree: true, childList: true, characterData: true });
    }, { once: true, capture: true });
}))"""


def long_bom(factory):
    trims = tuple((f"Button {n}", f"BT-{n:04}", "Polyester 4-hole 18L", "2", "pc") for n in range(1, LINES))
    pack = tech_pack("NF-6000", rows=(*SHIRT, *trims))
    factory.mai.drop_mail(rfq_mail(ASK.replace("2041", "6000"), subject="NF-6000", files={"pack.pdf": pack}))
    factory.approve("intake", "style", title="NF-6000")
    card = factory.mai.card("bom", "NF-6000")
    card = factory.mai.edit(card, "drop", ids=[line["id"] for line in card["draft"]["bom"]["lines"][LINES:]])
    assert len(card["draft"]["bom"]["lines"]) == LINES
    return card


def page_of(browser, factory, desk):
    context = browser.new_context(viewport={"width": 1440, "height": 900})
    context.add_cookies(
        [{"name": name, "value": value, "url": factory.url} for name, value in desk.http.cookies.items()]
    )
    return context.new_page()


def inbox_times(page, url):
    page.add_init_script(NOTE_THE_LIST)
    times = []
    for _ in range(TIMES + 1):
        page.goto(url)
        times.append(page.evaluate("window.listed"))
        page.wait_for_timeout(500)
    return times[1:]


def edit_times(page, label, watched):
    times = []
    for number in range(1, TIMES + 2):
        field = page.get_by_label(label.format(f"Button {number}"), exact=True)
        field.fill("7")
        watched(field).evaluate(NOTE_THE_CHANGE)
        page.keyboard.press("Enter")
        times.append(page.evaluate("window.changed"))
        page.wait_for_timeout(700)
    return times[1:]


def main(rfqs):
    with served_factory() as factory, sync_playwright() as playwright:
        bulk = Bulk(factory)
        bom = long_bom(factory)
        factory.approve("bom", title="NF-6000")
        cost = factory.settled(factory.zean.card("cost", "NF-6000"))
        bom = factory.mai.start("generate-bom", item_id=bom["subject_id"])
        factory.mai.idle()
        bulk.grow_to(rfqs, mails=rfqs)
        browser, home = (
            playwright.chromium.launch(executable_path=shutil.which("chromium-headless-shell")),
            f"{factory.url}/api/brain/ui",
        )

        page = page_of(browser, factory, factory.mai)
        report(f"The Inbox, with {rfqs:,} RFQs", inbox_times(page, home), 1000)
        page.goto(f"{home}?card={bom['card_id']}")
        times = edit_times(page, "Consumption of {}", lambda field: field.locator("xpath=ancestor::tr"))
        report(f"An edit on a {LINES}-line BOM", times, 200)
        page.close()

        page = page_of(browser, factory, factory.zean)
        page.goto(f"{home}?card={cost['id']}")
        times = edit_times(page, "Price of {}", lambda _: page.get_by_role("group", name="Actions"))
        report(f"An edit on a {LINES}-line cost", times, 200)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 5000)
