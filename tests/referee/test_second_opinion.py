import os
import subprocess
import sys

import pytest

import lexicon

from ..support import require


def test_enchant_knows_a_compound_that_the_pack_lacks(any_referee, referee):
    try:
        referee.second_opinion("", "de")
    except lexicon.NotInstalledError as error:
        require(False, str(error))
    assert any_referee.second_opinion("ZWIEBELHAUSTÜR", "de")
    assert not any_referee.check("Zwiebelhaustür", "de", rules="spelling")
    for junk in ("", "123", "Haus.", "Haus\0", "Hxqzaus", "a" * 300, "Haus\ud800"):
        assert not any_referee.second_opinion(junk, "de")


@pytest.mark.parametrize(
    ("flags", "status", "says"), [([], 0, "is valid"), (["--second-opinion"], 2, "libenchant-2-2")]
)
def test_without_the_library_only_a_second_opinion_fails(flags, status, says):
    command = [sys.executable, "-m", "lexicon", "check", "cat", "-l", "en", *flags]
    env = os.environ | {"PYENCHANT_LIBRARY_PATH": "no-such-library"}
    done = subprocess.run(command, env=env, capture_output=True, text=True, check=False)
    assert done.returncode == status
    assert says in done.stdout + done.stderr
