"""What `record.py` wrote when it was run in the release's own checkout."""

import json
from pathlib import Path

RELEASE = Path(__file__).parents[1] / "samples" / "release-1.0.0"


def recorded(name):
    return json.loads((RELEASE / f"{name}.json").read_text(encoding="utf-8"))
