"""Python runs this before the program under test, if Stagelight has put its folder first on PYTHONPATH."""

import os
import sys


def _seed_random(seed):
    """Seeds the random module, and every generator that would otherwise take its seed from the system."""
    import random

    seeds = random.Random(seed)
    real_seed = random.Random.seed

    def repeatable_seed(self, a=None, *args, **kwargs):
        real_seed(self, seeds.getrandbits(64) if a is None else a, *args, **kwargs)

    random.Random.seed = repeatable_seed
    random.seed = repeatable_seed.__get__(random.seed.__self__)
    random.seed(seed)
    if hasattr(os, "register_at_fork"):
        # Python gives a forked child a seed from the system. Each child gets another of ours instead.
        os.register_at_fork(after_in_parent=seeds.random, after_in_child=random.seed)


def _mend_sleep():
    """libfaketime 0.9.10 makes the sleep of Python 3.11 fail with EINVAL. Earlier Pythons slept in select."""
    import functools
    import select
    import time

    class Sleep:
        # Unlike a function, this does not turn into a method when a class keeps it as an attribute.
        def __call__(self, seconds):
            select.select([], [], [], seconds)

    time.sleep = functools.update_wrapper(Sleep(), time.sleep)


def _run_hidden_sitecustomize():
    """Runs the file of the same name that this one hides, such as the one that starts coverage.py."""
    here = os.path.dirname(__file__)
    sys.path[:] = [folder for folder in sys.path if folder != here]
    this = sys.modules.pop(__name__)
    try:
        import sitecustomize  # noqa: F401
    except ImportError as error:
        sys.modules[__name__] = this
        if getattr(error, "name", __name__) != __name__:
            raise


if "STAGELIGHT_SEED" in os.environ:
    _seed_random(int(os.environ["STAGELIGHT_SEED"]))
if "FAKETIME_TIMESTAMP_FILE" in os.environ:
    _mend_sleep()
_run_hidden_sitecustomize()
