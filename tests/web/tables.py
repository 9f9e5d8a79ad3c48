"""Tables that are set up and played through the API, and then handed to a page."""

import re
from collections import Counter

import httpx
from playwright.sync_api import expect

from .browsing import store

NAMES = ["Ana", "Ben", "Cy"]
TEN_LETTERS = "strawberry"
FEW_LETTERS = {"decks": {"password": "A20 C20 O20 T20"}}  # soon gives cat, cot, act, or the non-words tco and toa

_http = httpx.Client(timeout=120, limits=httpx.Limits(max_keepalive_connections=0))


class Table:
    """A table whose seats are all people, played from here or handed to a page."""

    def __init__(self, url, game, names, language="en", house=None, **options):
        self.url, self.game, self.language = url, game, language
        body = {"game": game, "language": language, "name": names[0], "house": house, "options": options}
        made = _http.post(f"{url}/v1/tables", json=body).raise_for_status().json()
        self.id, self.tokens = made["table"], [made["token"]]
        for name in names[1:]:
            self.join(name)

    def request(self, method, path="", seat=None, body=None):
        headers = {} if seat is None else {"Authorization": f"Bearer {self.tokens[seat]}"}
        address = f"{self.url}/v1/tables/{self.id}{path}"
        answer = _http.request(method, address, headers=headers, json=body)
        assert answer.is_success, answer.text
        return answer.json() if answer.content else None

    def join(self, name, **fields):
        self.tokens.append(self.request("POST", "/seats", body={"name": name, "votes": True, **fields})["token"])

    def add_bot(self):
        self.tokens.append(self.request("POST", "/seats", 0, {"bot": "easy"})["token"])

    def start(self):
        return self.request("POST", "/start", 0)

    def view(self, seat=None):
        return self.request("GET", seat=seat)

    def move(self, seat, move, **fields):
        return self.request("POST", "/moves", seat, {"move": move, **fields})

    def show(self, page, seat=None):
        if seat is not None:
            held = {"table": self.id, "token": self.tokens[seat], "game": self.game, "language": self.language}
            store(page, "seats", held=[held | {"seen": page.evaluate("Date.now()")}])
        page.evaluate("hash => { location.hash = hash }", f"#/table/{self.id}")
        self.await_on(page)

    def await_on(self, page):
        """Until the page shows the table as it is now, or a few changes on."""
        now = self.view()["version"]
        versions = "|".join(map(str, range(now, now + 50)))
        expect(page.locator(".scene")).to_have_attribute("data-version", re.compile(f"^({versions})$"))

    def turn_until(self, done):
        """Getoutofix: guessers turn cards and pass until `done(view)`, or no card is left."""
        view = self.view()
        while view["phase"] == "turning" and not done(view):
            waiting = [seat for seat, sitter in enumerate(view["seats"]) if sitter["guesses_left"]]
            if waiting:
                view = self.move(waiting[0], "pass")
            else:
                view = self.move(view["waiting_on"][0], "turn", index=view["spread"].index("down"))
        return view

    def skip_to_buying(self):
        view = self.turn_until(lambda _: False)
        return self.move(view["scribe"], "pass")

    def draw(self, seat, cards):
        """Password: swap until the hand holds these cards. The table needs a deck that is rich in them."""
        view = self.view(seat)
        while Counter(cards) - Counter(view["hand"]):
            spare = Counter(view["hand"]) - Counter(cards)
            source = max(view["piles"], key=view["piles"].get)
            view = self.move(seat, "swap", card=spare.most_common(1)[0][0], source=source)

    def lay(self, seat, word, **fields):
        self.draw(seat, word.upper())
        return self.move(seat, "compose", word=word, **fields)

    def call(self, letters):
        """Password: whoever's turn it is calls each of these."""
        view = self.view()
        for letter in letters:
            view = self.move(view["turn"], "call", letter=letter)
        return view


def hidden_word(url, names=NAMES, word=TEN_LETTERS, **settings):
    """Getoutofix, once Ana has hidden her word."""
    table = Table(url, "getoutofix", names, **{"clock": None} | settings)
    table.start()
    table.move(0, "choose", word=word)
    return table


def calling(url, names=NAMES, **settings):
    """Password, once all have laid *cat*. Ana calls first."""
    table = Table(url, "password", names, **{"house": FEW_LETTERS, "clock": None} | settings)
    table.start()
    for seat in range(len(names)):
        table.lay(seat, "cat")
    return table


def finished(url):
    """Password, once Ana has beaten Ben."""
    table = calling(url, NAMES[:2])
    table.call("CA")
    return table
