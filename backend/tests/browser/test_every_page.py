"""Each page and kind of card is checked by axe, fits its window, and asks no other host for anything."""

from pathlib import Path

from playwright.sync_api import expect

from tests.mails import everyday_mail
from tests.markers import plant_markers

FRONTEND = Path(__file__).parents[3] / "frontend"
WINDOWS = {"light": {"width": 1280, "height": 800}, "dark": {"width": 390, "height": 800}}
FAULTS = """async () => {
    await new Promise(requestAnimationFrame);
    for (const each of document.getAnimations()) each.cancel();
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    const wide = [document.documentElement, ...document.querySelectorAll("main > *, [data-card-body]")]
        .filter((box) => box.scrollWidth > box.clientWidth).map((box) => `too wide: ${box.className}`);
    return violations.filter(({ impact }) => impact === "serious" || impact === "critical")
        .flatMap(({ id, nodes }) => nodes.slice(0, 2).map(({ html }) => `${id}: ${html.slice(0, 200)}`))
        .concat(wide);
}"""


def every_address(factory):
    """Fills the factory with work, and gives a page for each that the app has and each kind of card."""
    plant_markers(factory)
    arrival = factory.mai.drop_mail(everyday_mail())
    factory.at_rest()
    factory.mai.start("answer-email", mail_id=arrival["mail_id"])
    rfq = factory.rfq()
    factory.mai.start("record-outcome", rfq_id=rfq["id"])
    factory.at_rest()
    cards = factory.zean.get("/cards", show="decided") + factory.zean.get("/cards")
    ids = {
        "rfq": rfq["id"],
        "style": rfq["items"][0]["style_id"],
        "client": rfq["client_id"],
        "mail": rfq["mail_id"],
    }
    ids["dashboard/run"] = cards[0]["run_id"]
    pages = [
        page.relative_to(FRONTEND / "out").with_suffix("") for page in (FRONTEND / "out").rglob("*.html")
    ]
    names = sorted({page.as_posix() for page in pages} - {"index", "_not-found"})
    return [
        *(f"/{name}?id={ids[name]}" if name in ids else f"/{name}" for name in names),
        *(f"/start?step={each['step']}" for each in factory.mai.get("/first-hour")[1:4]),
        *{card["kind"]: f"?card={card['id']}" for card in cards}.values(),
    ]


def visit(page, url):
    page.goto(url)
    expect(page.locator("h1, main p").first).to_be_attached()
    expect(page.locator("p[role=status] > .animate-spin")).to_have_count(0)


def test_on_a_desktop_in_light_and_on_a_phone_in_dark(factory, sign_in):
    addresses, faults, hosts = every_address(factory), {}, set()
    factory.hire("Owner", "merchandiser", "manager", "admin")
    page = sign_in("owner")
    page.add_init_script(path=FRONTEND / "node_modules/axe-core/axe.min.js")
    page.on("request", lambda request: hosts.add(request.url.removeprefix("blob:").split("/")[2]))
    for address in addresses:
        visit(page, f"{factory.url}/api/brain/ui{address}")
        for scheme, window in WINDOWS.items():
            page.set_viewport_size(window)
            page.emulate_media(color_scheme=scheme)
            faults |= dict.fromkeys(page.evaluate(FAULTS), f"{address} in {scheme}")

    assert len(addresses) > 40
    assert not faults, "\n".join(f"{place}: {fault}" for fault, place in faults.items())
    assert hosts == {factory.url.split("/")[2]}
