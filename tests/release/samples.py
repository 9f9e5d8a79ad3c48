"""What `record.py` wrote when it was run in the release's own checkout."""

import json
from pathlib import Path

RELEASE = Path(__file__).parents[1] / "samples" / "release-1.0.0"


def recorded(name):
    return json.loads((RELEASE / f"{name}.json").read_text(encoding="utf-8"))


def cut_to(today, released):
    """Today's JSON without the fields that the release did not have."""
    if isinstance(today, dict) and isinstance(released, dict):
        return {name: cut_to(value, released[name]) for name, value in today.items() if name in released}
    if isinstance(today, list) and isinstance(released, list) and len(today) == len(released):
        return list(map(cut_to, today, released))
    return today
