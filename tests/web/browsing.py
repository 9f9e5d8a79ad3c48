"""Chromium, and tables that are set up and played through the API."""

import json
import shutil
from pathlib import Path

import httpx
from playwright.sync_api import expect

WEB = Path(__file__).parents[2] / "api" / "web"
PHONE = {"width": 360, "height": 720}
DESKTOP = {"width": 1280, "height": 800}
PATIENCE = 30_000  # milliseconds
HOME_NAME = "lexicon.test"  # the loopback server under a name that is no secure context, as on a home network

_http = httpx.Client(timeout=30, limits=httpx.Limits(max_keepalive_connections=0))
expect.set_options(timeout=PATIENCE)


def find_chromium():
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)


def launch(playwright):
    rules = f"--host-resolver-rules=MAP {HOME_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    return playwright.chromium.launch(executable_path=find_chromium(), args=[rules, "--no-proxy-server"])


def texts(language="en"):
    return json.loads((WEB / "texts" / f"{language}.json").read_text(encoding="utf-8"))


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def store(page, name, /, **record):
    page.evaluate(
        "([key, text]) => localStorage.setItem(key, text)", [f"lexicon.{name}", json.dumps({"version": 1} | record)]
    )


def stored(page, name):
    return json.loads(page.evaluate("key => localStorage.getItem(key)", f"lexicon.{name}"))


def expect_phase(page, phase):
    expect(page.locator(".scene")).to_have_attribute("data-phase", phase)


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

    def join(self, name):
        self.tokens.append(self.request("POST", "/seats", body={"name": name})["token"])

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
        expect(page.locator(".scene")).to_have_attribute("data-version", str(self.view()["version"]))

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
