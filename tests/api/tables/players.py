"""Clients for the table tests."""

import json
import time
from contextlib import contextmanager
from itertools import count

import httpx

from lexicon import Referee, games

REFEREE = Referee()
AWAY = 2


class Site:
    """Sends each request to the next of its servers, and keeps every answer."""

    def __init__(self, *servers):
        self.servers = list(servers)
        self.http = httpx.Client(timeout=60)
        self._turns = count()

    def url(self, path):
        return f"{self.servers[next(self._turns) % len(self.servers)].url}/v1/tables{path}"

    def table(self, game="password", people=2, bots=(), language="en", start=True, house=None, **options):
        """The players of a new table."""
        body = {"game": game, "language": language, "name": "Ana", "house": house, "options": {"bot_pace": 0} | options}
        made = ok(self.http.post(self.url(""), json=body), 201)
        asks = {"votes": True} if options.get("appeals") else {}
        host = Player(self, made["table"], made["token"])
        players = [host, *(host.spectator().join(f"Guest {number}", **asks) for number in range(1, people))]
        for level in bots:
            ok(host.send("POST", "/seats", {"bot": level}), 201)
        if start:
            ok(host.send("POST", "/start"))
        return players

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.http.close()


class Player:
    def __init__(self, site, table, token):
        self.site, self.table, self.token = site, table, token
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}

    def spectator(self):
        return Player(self.site, self.table, None)

    def send(self, method, path="", body=None, key=None):
        headers = self.headers | ({"Idempotency-Key": key} if key else {})
        return self.site.http.request(method, self.site.url(f"/{self.table}{path}"), json=body, headers=headers)

    def join(self, name, **more):
        return Player(self.site, self.table, ok(self.send("POST", "/seats", {"name": name, **more}), 201)["token"])

    def view(self):
        return ok(self.send("GET"))

    def move(self, move, key=None, **fields):
        return self.send("POST", "/moves", {"move": move, **fields}, key)

    def swap(self, key=None):
        view = self.view()
        return self.move("swap", key, card=view["hand"][0], source=max(view["piles"], key=view["piles"].get))

    def compose(self):
        view = self.view()
        while not (words := REFEREE.words_from(self.view()["hand"], view["languages"][view["seat"]])):
            ok(self.swap())
        return ok(self.move("compose", word=words[0]))

    @contextmanager
    def stream(self):
        with self.site.http.stream("GET", self.site.url(f"/{self.table}/events"), headers=self.headers) as response:
            assert response.status_code == 200
            assert response.headers["content-type"].startswith("text/event-stream")
            yield (json.loads(line[5:]) for line in response.iter_lines() if line.startswith("data:"))


def ok(response, status=200):
    assert response.status_code == status, response.text
    return response.json() if response.content else None


def refusal(response):
    assert response.headers["content-type"] == "application/problem+json"
    return response.status_code, response.json()["code"]


def next_move(players, rng, level="medium"):
    """Some player, with the move that a bot would make in their place. None once the game is over."""
    deadline = time.monotonic() + 120
    while True:
        assert time.monotonic() < deadline, "nobody has a move, and the game is not over"
        for player in rng.sample(players, len(players)):
            view = player.view()
            if view["phase"] == "over":
                return None
            if move := games.bot_move(level, view, referee=REFEREE, rng=rng):
                return player, move | {"version": view["version"]}


def play_out(players, rng):
    while found := next_move(players, rng):
        answer = found[0].send("POST", "/moves", found[1])
        assert answer.is_success or refusal(answer) == (409, "stale_version")
    return players[0].view()
