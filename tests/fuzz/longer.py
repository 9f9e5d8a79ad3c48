"""The pytest plugin of `scripts/fuzz`: many more examples from a new seed, under caps on time and memory."""

import os
import random
import resource
from datetime import timedelta

from hypothesis import seed, settings

_MOST_MEMORY = 4 << 30  # address space, which mapped files and threads' stacks count towards
_SLOWEST_EXAMPLE = timedelta(seconds=60)  # one may have to build a search index


def pytest_addoption(parser):
    parser.addoption("--examples", type=int, default=5000, help="for each fuzz test")
    parser.addoption("--seed", type=int, default=random.randrange(10**9), help="repeats an earlier run")


def pytest_configure():
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # NumPy would set aside address space for every core
    _, hard = resource.getrlimit(resource.RLIMIT_AS)
    resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY if hard < 0 else min(_MOST_MEMORY, hard), hard))


def pytest_terminal_summary(terminalreporter, config):
    terminalreporter.line(f"To repeat: scripts/fuzz --examples={config.option.examples} --seed={config.option.seed}")


def pytest_collection_modifyitems(items, config):
    """A test's own `@settings` outrank any profile, so they are replaced."""
    for test in {item.function for item in items if hasattr(getattr(item, "function", None), "hypothesis")}:
        test._hypothesis_internal_use_settings = settings(
            test._hypothesis_internal_use_settings,
            max_examples=config.option.examples,
            deadline=_SLOWEST_EXAMPLE,
            derandomize=False,
        )
        seed(config.option.seed)(test)
