"""What the tests of other systems share: the builds, running programs, and the count at the end.

Each system's file is run as

    SYSTEM.py NATIVE_BUILD CROSS_BUILD [TEST...]
"""
import contextlib
import os
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path
from typing import Callable, Sequence, TypeVar, Union

SOURCE = Path(__file__).resolve().parents[2]
NATIVE, CROSS = (Path(folder).resolve() for folder in sys.argv[1:3])
NATIVE_GAME = [NATIVE / 'game/ascast-mall']

PATIENCE_SECONDS = 90
LONGEST_RUN_SECONDS = 900
PAUSE_SECONDS = 0.1

Command = Sequence[Union[str, Path]]
Found = TypeVar('Found')


def attempt(command: Command, script: str = '') -> subprocess.CompletedProcess[bytes]:
    """Runs a command to its end, with a script on its standard input."""
    return subprocess.run(command, input=script.encode(), capture_output=True, timeout=LONGEST_RUN_SECONDS)


def run(command: Command, script: str = '') -> bytes:
    """The output of a command that must succeed."""
    done = attempt(command, script)
    assert done.returncode == 0, f'{command} gave {done.returncode}: {done.stderr.decode(errors="replace")}'
    return done.stdout


def await_(what: str, look: Callable[[], Found]) -> Found:
    """What `look` gives once that is not false."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := look()):
        assert time.monotonic() < deadline, f'gave up waiting for {what}'
        time.sleep(PAUSE_SECONDS)
    return found


class ScratchTest(unittest.TestCase):
    """Runs each test in an empty folder of its own."""

    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(folder.name)


def main(surroundings: contextlib.AbstractContextManager[object] = contextlib.nullcontext()) -> None:
    """Runs the calling file's tests. The last line of output is `N passed, N failed`."""
    with surroundings:
        result = unittest.main(argv=sys.argv[:1] + sys.argv[3:], exit=False, verbosity=2).result
    failed = len(result.failures) + len(result.errors)
    print(f'{max(result.testsRun - failed, 0)} passed, {failed} failed')
    sys.exit(0 if result.wasSuccessful() else 1)
