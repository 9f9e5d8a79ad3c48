"""A walk through every screen, in any interface language, at full tables. It yields each screen's name."""

from playwright.sync_api import expect

from .browsing import button, store
from .tables import Table, calling

NAMES = ["Ana", "Maximiliane-Charlotte von Berg", "Ben", "Zoë", "Opa Heinz", "Lucía", "Tom", "Inês"]
WORD = "Frühstücke"
UNKNOWN = "Glubschiös"


def tour(page, url, text, referee):
    yield from _tools(page, text)
    yield from _password(page, url, text, referee, NAMES[:6])
    yield from _sidelined(page, url)
    yield from _getoutofix(page, url, text, NAMES)


def _open(page, tab):
    page.evaluate("hash => { location.hash = hash }", f"#/{tab}")
    page.locator(f"main.{tab}").wait_for()


def _tools(page, text):
    yield "judge"
    page.locator("#language").select_option("fr")
    for word, name, sign in (
        ("crepes", "valid", ".sayings"),
        ("chocolta", "unknown", ".chip"),
        ("jojoba", "deck", ".lacking"),
    ):
        page.locator("#word").fill(word)
        page.keyboard.press("Enter")
        page.locator(sign).first.wait_for()
        expect(page.locator("[aria-busy=true]")).to_have_count(0)
        yield f"judge-{name}"
    page.get_by_role("switch").first.check()
    page.get_by_role("switch").last.check()
    page.locator("#cards").fill("crepe?")
    page.locator("#word").fill("crepes")
    page.keyboard.press("Enter")
    page.locator(".valid").wait_for()
    yield "judge-masked"
    _open(page, "scribe")
    page.locator(".idea button").nth(1).click()
    yield "scribe"
    _open(page, "hand")
    page.locator("#cards").fill("crepesxy?a")
    page.keyboard.press("Enter")
    page.locator(".chip").first.wait_for()
    yield "hand"
    page.locator(".chip:has(u)").first.click()
    page.locator(".sayings").wait_for()
    yield "meaning"
    page.keyboard.press("Escape")
    page.locator(".options summary").click()
    yield "finder"
    _open(page, "house")
    for name, entry in (("allow", "Pikachu, wifi, zut"), ("deny", "zut"), ("pairs", "b=v")):
        page.locator(f"#{name}").fill(entry)
        page.keyboard.press("Enter")
        expect(page.locator(f"#{name}")).to_have_value("")
    yield "house"
    button(page, text["share.link"]).click()
    page.goto(page.locator(".link-box input").input_value())
    page.locator(".contents").wait_for()
    yield "shared"
    store(page, "house")
    _open(page, "play")
    yield "play"
    page.locator("#getoutofix summary").click()
    yield "options"
    button(page, text["help.open"]).last.click()
    yield "help"


def _password(page, url, text, referee, names):
    table = Table(url, "password", names[:1], "de", {"offensive": False}, clock=300, appeals=True)
    for name, language in zip(names[1:], ("es", "de", "pt", "de", "de"), strict=True):
        table.join(name, language=language)
    table.show(page)
    yield "full-table"
    _open(page, "play")
    table.show(page, 0)
    yield "lobby"
    page.locator(".options summary").click()
    yield "table-rules"
    table.start()
    words = [_find_word(table, seat, referee) for seat in range(len(names))]
    table.move(1, "compose", word=words[1])
    table.await_on(page)
    page.locator("#word").fill(words[0])
    page.locator(".accepted").wait_for()
    yield "composing"
    page.locator("#word").fill(table.view(0)["hand"])
    page.keyboard.press("Enter")
    page.locator(".insist").wait_for()
    yield "refused"
    page.locator("#word").fill(words[0])
    page.keyboard.press("Enter")
    page.locator(".words").wait_for()
    yield "composed"
    for seat in range(2, len(names)):
        table.move(seat, "compose", word=words[seat])
    view, seen = table.view(), False
    while view["phase"] != "over":
        if view["turn"] == 0 and not seen:
            seen = True
            table.await_on(page)
            yield "calling"
            button(page, text["menu.title"]).click()
            yield "menu"
            page.keyboard.press("Escape")
        letter = next(letter for letter in "NRQSTLHDEGCMBIAUOKFPWZVJXY" if letter in view["uncalled"])
        view = table.move(view["turn"], "call", letter=letter)
    table.await_on(page)
    yield "password-over"
    button(page, text["end.change"]).click()
    yield "next-game"


def _sidelined(page, url):
    table = calling(url, NAMES[:3], bot_pace=10)
    table.show(page, 1)
    yield "three-seats"
    table.call("CA")
    for seat in (2, 0):
        table.request("DELETE", f"/seats/{seat}", seat)
    table.await_on(page)
    yield "out"
    _open(page, "play")
    yield "recent-tables"


def _find_word(table, seat, referee):
    hand, language = table.view(seat)["hand"], table.view()["languages"][seat]
    while len((words := referee.words_from(hand, language, limit=1)) and words[0]) < 5:
        view = table.view(seat)
        source = max(view["piles"], key=view["piles"].get)
        hand = table.move(seat, "swap", card=hand[view["version"] % len(hand)], source=source)["hand"]
    return words[0]


def _getoutofix(page, url, text, names):
    table = Table(url, "getoutofix", names[:-1], "de", clock=120, appeals=True)
    table.show(page)
    yield "join"
    _open(page, "play")
    table.join(names[-1], language="en")
    table.start()
    table.show(page, 0)
    page.locator(".idea button").first.click()
    yield "choosing"
    table.move(0, "choose", word=WORD)
    table.turn_until(lambda view: view["firecrackers"] and len(view["loose"]) > 3)
    table.await_on(page)
    yield "covering"
    table.skip_to_buying()
    table.move(1, "buy")
    table.move(2, "guess", word=WORD)
    table.await_on(page)
    yield "recap"
    page.locator(".recap .primary").click()
    yield "waiting"
    table.move(1, "choose", word=UNKNOWN, insist=True)
    view = table.turn_until(lambda view: view["firecrackers"] and len(view["loose"]) > 5)
    table.move(1, "cover", index=view["spread"].index(view["loose"][0]))
    table.await_on(page)
    yield "turning"
    table.skip_to_buying()
    for _ in range(3):
        table.move(0, "buy")
    table.await_on(page)
    yield "buying"
    table.move(0, "guess", word=UNKNOWN)
    table.move(2, "vote", accept=True)
    table.await_on(page)
    yield "voting"
    for seat in table.view()["waiting_on"]:
        table.move(seat, "vote", accept=True)
    table.await_on(page)
    yield "appeal"
    for scribe in range(2, len(names)):
        word = WORD if table.view()["languages"][scribe] == "de" else "strawberry"
        table.move(scribe, "choose", word=word)
        table.turn_until(lambda view: view["loose"])
        table.move(0, "guess", word=word)
    table.await_on(page)
    yield "getoutofix-over"
