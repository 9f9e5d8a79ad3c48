"""No response, stream, error or log shows what a seat may not know."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from random import Random

import sqlalchemy as sa
from lexicon.api._tables.database import database_url

from ...servers import Server
from .players import Site, next_move, ok

OUR_OWN_WORDS = {"password", "composing", "compose", "composed", "guessing", "guessed", "penalty"}


def stored(url):
    engine = sa.create_engine(database_url(url))
    with engine.connect() as connection:
        rows = connection.execute(sa.text("SELECT * FROM lexicon_tables")).mappings().all()
    engine.dispose()
    return rows


def everything_shown_to(player):
    """Its view, its stream's first event, and the errors that wrong moves get."""
    with player.stream() as views:
        shown = [player.view(), next(views)]
    wrong = [{"move": "cover", "index": 0}, {"move": "guess", "word": "x"}, {"move": "compose", "word": "x"}, {}]
    return shown + [player.send("POST", "/moves", move).json() for move in wrong]


def test_password_shows_no_other_hand_word_or_pile(new_database, tmp_path):
    url, rng, secrets = new_database(), Random(1), set()
    with Server(tmp_path, "--database", url) as server, Site(server) as site:
        players = site.table(people=3, least_length=5, clock=None)
        while found := next_move(players, rng, "hard"):
            state = json.loads(stored(url)[0]["state"])["game"]["state"]
            piles = {part for pile in state["piles"] for part in (pile[:6], pile[-6:], pile[:-7:-1]) if len(part) == 6}
            for seat, watcher in [*enumerate(players), (None, players[0].spectator())]:
                others = [p for at, p in enumerate(state["players"]) if at != seat and not p.get("out")]
                own = {text for p in state["players"] if p not in others for text in (p.get("word"), p.get("cards"))}
                hidden = {p.get(part) for p in others for part in ("hand", "word", "cards")} - own - {None, ""}
                shown = everything_shown_to(watcher)
                # Whole values, since a word such as "phase" may well be part of a field's name or a message.
                values = re.findall(r': "([^"]*)"', json.dumps(shown))
                assert not hidden.intersection(values) - OUR_OWN_WORDS
                assert not any(pile in value for pile in piles for value in values if value != shown[0]["uncalled"])
                for other, seen in zip(state["players"], shown[0]["seats"], strict=True):
                    assert all(seen["shown"][at] is None for at in other.get("face_down", ()))
                secrets |= {text for text in hidden if text.isupper()}
            ok(found[0].send("POST", "/moves", found[1]))
    assert len(secrets) >= 6
    tokens = {player.token for player in players}
    assert not any(secret in server.log for secret in secrets | tokens | {players[0].table})
    assert not any(token in str(dict(stored(url)[0])) for token in tokens)


def test_a_covered_letter_and_its_guesses_vanish_from_every_view_and_stream(site):
    scribe, guesser = site.table("getoutofix", clock=None)
    watchers = [guesser, guesser.spectator()]
    with ExitStack() as streams, ThreadPoolExecutor() as threads:
        ok(scribe.move("choose", word="wavelength"))
        view = guesser.view()
        while "W" not in view["spread"] or not view["firecrackers"]:
            may_turn = "turn" in view["moves"]
            view = ok(
                guesser.move("turn", index=view["spread"].index("down"))
                if may_turn
                else guesser.move("guess", word=last_letter(view) * 10)
            )
        assert '"W"' in json.dumps(view)
        ok(scribe.move("cover", index=view["spread"].index("W")))
        opened = [streams.enter_context(watcher.stream()) for watcher in watchers]
        streamed = [threads.submit(until_nine_steps, views) for views in opened]
        shown = []
        while (view := guesser.view())["steps"] < 9:
            shown += [view, watchers[1].view()]
            name = next((name for name in ("buy", "pass", "turn") if name in view["moves"]), None)
            fields = {"index": view["spread"].index("down")} if name == "turn" else {}
            ok(guesser.move(name, **fields) if name else scribe.move("pass"))
        shown += [view for views in streamed for view in views.result()]
    text = json.dumps(shown + everything_shown_to(guesser))
    assert not any(secret in text for secret in ('"W"', "WWW", "avelength", "WAVELENGTH"))
    assert not any("W" in view["loose"] for view in shown)
    assert "avelength" not in "".join(server.log for server in site.servers).lower()


def last_letter(view):
    return next(event["card"] for event in reversed(view["history"]) if event["type"] == "turn")


def until_nine_steps(views):
    seen = [next(views)]
    while seen[-1]["steps"] < 9:
        seen.append(next(views))
    return seen
