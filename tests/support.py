"""Helpers that several test modules share."""

import os

import pytest

LANGUAGES = ("de", "en", "es", "fr", "it", "pt")


def require(condition, reason):
    """Skip on a user's machine that lacks an optional program. CI has them all, so there it fails."""
    if condition:
        return
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)
