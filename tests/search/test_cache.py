"""The index on disk: built once, and never trusted."""

import os
import signal
import threading
from random import Random

import pytest

from lexicon import House
from lexicon._model.words import Word
from lexicon._referee import registry
from lexicon._search import building, store

from .languages import own_language

_RNG = Random(1)
SPELLINGS = sorted({"".join(_RNG.choices("abcdeñ", k=_RNG.randint(2, 15))) for _ in range(9000)})
WORDS = [Word(spelling, _RNG.randrange(50) / 10) for spelling in SPELLINGS]


@pytest.fixture
def indexes(tmp_path, monkeypatch):
    monkeypatch.setenv("LEXICON_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache" / "indexes"


@pytest.fixture
def builds(monkeypatch):
    """The sizes of the indexes built."""
    sizes, build = [], building.build
    monkeypatch.setattr(building, "build", lambda *given: sizes.append(len(given[0].rows)) or build(*given))
    return sizes


@pytest.fixture
def own(tmp_path, indexes):
    return own_language(tmp_path, WORDS)


def afresh(referee):
    """As a new process would have it."""
    registry._open.cache_clear()
    return type(referee)(folders=referee._registry.folders)


def answers(referee):
    return [
        referee.find("xx", order="alphabetical"),
        referee.find("xx", pattern="*[AB]?Ñ*", distinct="Ñ", level="medium", house=House(deny=SPELLINGS[::50])),
        referee.words_from("AABBCCDDEN?", "xx"),
    ]


def test_the_index_is_built_once(own, indexes, builds):
    assert answers(own) == answers(afresh(own))
    assert builds == [len(WORDS)]
    assert len(list(indexes.iterdir())) == 1


def test_damage_anywhere_never_changes_an_answer(own, indexes, builds):
    right, rng = answers(own), Random(2)
    (path,) = indexes.iterdir()
    whole = path.read_bytes()
    flipped = [0, 9, 13, 200, *rng.sample(range(len(whole)), 30)]
    damaged = [whole[:at] + bytes([whole[at] ^ 1 << at % 8]) + whole[at + 1 :] for at in flipped]
    for content in [b"", whole[:10], whole[:-64], whole + b"x", bytes(len(whole)), *damaged]:
        path.unlink()
        path.write_bytes(content)
        assert answers(afresh(own)) == right
    assert len(builds) > 30
    path.unlink()
    path.write_bytes(damaged[3])
    answers(afresh(own))
    assert path.read_bytes() == whole


def test_a_first_search_checks_only_what_it_reads(own, monkeypatch):
    own.find("xx", limit=0)
    checked, check = set(), store.MappedArrays._check
    monkeypatch.setattr(store.MappedArrays, "_check", lambda self, chunk: checked.add(chunk) or check(self, chunk))
    referee = afresh(own)
    referee.match("A??", "xx")
    assert 0 < len(checked) < len(referee._dictionary("xx").searcher._index("").arrays._chunk_sums)


@pytest.mark.skipif(os.name == "nt", reason="Windows does not let a mapped file change")
@pytest.mark.parametrize("harm", [os.remove, lambda path: os.truncate(path, 100)])
def test_a_file_that_is_removed_or_cut_short_while_in_use(own, indexes, harm):
    right = answers(own)
    harm(*indexes.iterdir())
    assert answers(own) == right


def test_another_packs_index_under_this_name_is_not_used(own, tmp_path, indexes):
    right = answers(own)
    (path,) = indexes.iterdir()
    own_language(tmp_path / "other", WORDS[:9]).find("xx")
    (other,) = set(indexes.iterdir()) - {path}
    other.replace(path)
    assert answers(afresh(own)) == right


def test_a_cache_that_cannot_be_written(own, indexes, builds):
    indexes.parent.write_text("a file, where a folder should be")
    assert own.find("xx", order="alphabetical").total == own.find("xx").total == len(WORDS)
    assert builds == [len(WORDS)]


def test_a_full_disk_leaves_nothing_behind(own, indexes, monkeypatch):
    def write(arrays, file):
        file.write(b"half")
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(store.Arrays, "write", write)
    assert own.find("xx").total == len(WORDS)
    assert not list(indexes.iterdir())


def test_old_indexes_are_cleared_away_and_those_in_use_are_kept(tmp_path, indexes):
    def index_of(name, words):
        before = set(indexes.glob("*"))
        own_language(tmp_path / name, words).find("xx")
        (new,) = set(indexes.glob("*")) - before
        return new

    kept, unused = index_of("kept", WORDS[:1]), index_of("unused", WORDS[:2])
    index_of("replaced", WORDS[:3])
    index_of("removed", WORDS[:4])
    (tmp_path / "removed" / "xx" / "words.pack").unlink()
    abandoned, being_written, notes = (indexes / name for name in ("a.unfinished", "b.unfinished", "notes.txt"))
    for path in (abandoned, being_written, notes):
        path.touch()
    for path in (unused, abandoned, notes):
        os.utime(path, (0, 0))
    assert {index_of("replaced", WORDS[:5]), kept, being_written, notes} == set(indexes.iterdir())


def test_threads_share_one_building(own, builds):
    own.check("ab", "xx")
    threads = [threading.Thread(target=own.find, args=["xx"]) for _ in range(6)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert builds == [len(WORDS)]


@pytest.mark.skipif(not hasattr(os, "fork"), reason="there is no fork")
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_fork_while_the_index_is_built(own, monkeypatch):
    began, may_end, build, parent = threading.Event(), threading.Event(), building.build, os.getpid()

    def slowly(*given):
        if os.getpid() == parent:
            began.set()
            may_end.wait(60)
        return build(*given)

    monkeypatch.setattr(building, "build", slowly)
    thread = threading.Thread(target=own.find, args=["xx"])
    thread.start()
    assert began.wait(60)
    if not (child := os.fork()):
        try:
            signal.signal(signal.SIGALRM, signal.SIG_DFL)
            signal.alarm(30)
            os._exit(0 if own.find("xx").total == len(WORDS) else 1)
        finally:
            os._exit(2)
    status = os.waitpid(child, 0)[1]
    may_end.set()
    thread.join()
    assert status == 0
