"""A whole game of each kind in Firefox, and in WebKit, the engine of every iPhone. Ana plays by real clicks and keys,
and Ben through the API."""

import json

import pytest

from .drivers import firefox, until, webkit
from .tables import FEW_LETTERS, Table

WAYS = ("Down", "Up")
ENTER = "\ue007"
SPOT = """const [selector, text] = arguments;
const control = [...document.querySelectorAll(selector)].find((each) => each.textContent.includes(text));
if (!control || control.matches("[aria-disabled], [data-settling], .busy *")) return null;
control.scrollIntoView({ block: "center" });
const { x, y, width, height } = control.getBoundingClientRect();
const spot = [Math.round(x + width / 2), Math.round(y + height / 2)];
return control.contains(document.elementFromPoint(...spot)) && !control.closest("dialog:not([open])") ? spot : null;"""


class Player:
    def __init__(self, send):
        self._send = send

    def run(self, script, *arguments):
        return self._send("run", script=script, args=arguments)

    def sees(self, selector, text=""):
        script = "return [...document.querySelectorAll(arguments[0])].some((e) => e.textContent.includes(arguments[1]))"
        until(lambda: self.run(script, selector, text))

    def click(self, selector, text=""):
        x, y = until(lambda: self.run(SPOT, selector, text))
        steps = [{"type": "pointerMove", "x": x, "y": y}, *({"type": f"pointer{way}", "button": 0} for way in WAYS)]
        self._send("act", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])

    def type(self, selector, text):
        self.click(selector)
        steps = [{"type": f"key{way}", "value": key} for key in text + ENTER for way in WAYS]
        self._send("act", actions=[{"type": "key", "id": "keyboard", "actions": steps}])


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_an_evening(engine, server_url, tmp_path):
    table = Table(server_url, "password", ["Ben"], house=FEW_LETTERS, clock=None, appeals=True)
    with engine(tmp_path) as send:
        ana = Player(send)
        send("go", url=f"{server_url}/#/table/{table.id}")
        ana.type("#name", "Ana")
        ana.sees(".you")
        table.tokens.append(json.loads(ana.run("return localStorage['lexicon.seats']"))["held"][0]["token"])

        table.start()
        table.draw(1, "CAT")
        ana.sees(f".scene[data-version='{table.view()['version']}']")
        for card in "CAT":
            ana.click(".hand-cards button", card)
        ana.sees(".accepted", "cat")
        ana.click("button", "Lay it")
        ana.sees(".words")
        table.lay(0, "cot")
        for letter in "CO":
            ana.click(".key", letter)
            ana.sees(".history", f"Ana calls {letter}")
        ana.sees(".finale", "You win!")
        ana.sees(".meaning li")

        table.request("PATCH", "", 0, {"game": "getoutofix"})
        table.start()
        table.move(0, "choose", word="zorblequib", insist=True)
        ana.click(".may-turn")
        ana.sees(".history", "Ana turns a card")
        table.skip_to_buying()
        ana.click(".buy")
        ana.sees(".history", "Ana buys letter 10")
        ana.type("#guess", "zorblequib")
        ana.click("button", "It counts")
        ana.click("button", "On to round 2")
        ana.type("#word", "strawberry")
        ana.sees(".spread")
        table.skip_to_buying()
        table.move(0, "guess", word="strawberry")
        ana.sees(".finale", "Ben wins!")
        ana.sees(".tally", "1 win")
        assert ana.run("return document.documentElement.scrollWidth <= innerWidth")
