"""A whole front end in brief: one game of Password against a bot. Usage: python client.py http://127.0.0.1:8000"""

import json
import sys
import uuid
from typing import Any

import httpx

http = httpx.Client(base_url=f"{sys.argv[1]}/v1", timeout=60)


def post(path: str, body: Any = None, headers: dict[str, str] | None = None) -> Any:
    return http.post(path, json=body, headers=headers).raise_for_status().json()


def choose(view: dict[str, Any]) -> dict[str, Any]:
    """A real front end draws the view and offers its `moves`."""
    if "call" in view["moves"]:
        return {"move": "call", "letter": min(view["callable"], key="ESRTNLAIODCPMUGHBFYWKVXZJQ".index)}
    if words := post("/words-from", {"cards": view["hand"], "language": view["language"], "limit": 1})["words"]:
        return {"move": "compose", "word": words[0]}
    return {"move": "swap", "card": view["hand"][0], "source": max(view["piles"], key=view["piles"].get)}


made = post("/tables", {"game": "password", "language": "en", "name": "Ana", "options": {"bot_pace": 0}})
table = f"/tables/{made['table']}"
http.headers["Authorization"] = f"Bearer {made['token']}"
post(f"{table}/seats", {"bot": "easy"})
view = post(f"{table}/start")

with http.stream("GET", f"{table}/events") as stream:
    for line in stream.iter_lines():
        if not line.startswith("data:") or (sent := json.loads(line[5:]))["version"] < view["version"]:
            continue  # a heartbeat, or older than the answer to our last move
        view = sent
        if view["phase"] == "over":
            break
        if view["moves"]:
            view = post(f"{table}/moves", choose(view), {"Idempotency-Key": str(uuid.uuid4())})

print(view["seats"][view["winners"][0]]["name"], "wins. The words:", *(seat["word"] for seat in view["seats"]))
