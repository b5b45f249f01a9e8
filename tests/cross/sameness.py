"""Tests that a build for another system plays, and draws, just as this machine's does."""
import json
import shutil
from pathlib import Path
from typing import Callable

from harness import NATIVE, NATIVE_GAME, SOURCE, Command, ScratchTest, run

QUALITIES = ('low', 'high', 'ultra')

# Both storeys, glass, water, signs, a fight with its particles, and the HUD.
PLACES = ('spawn', 'fountain', 'balustrade', 'pixel-palace')
SCENES = ''.join(f'goto {mark}\nturn 7\npitch 5\nwait 2\nshot {mark}.ans\n' for mark in PLACES) + '''\
goto spawn
spawn drone 6
spawn cart 5
hold fire 31
shot fight.ans
shot fight.png
'''

Test = Callable[[ScratchTest], None]


def record(name: str, command: list[str]) -> tuple[Path, dict[str, object]]:
    """A recording and the state that it ends in. They are made again once a program is newer."""
    file = NATIVE / 'replays' / f'{name}.txt'
    state = file.with_suffix('.json')
    words = [word.format(build=NATIVE, source=SOURCE, file=file) for word in command]
    makers = [*NATIVE_GAME, *words, NATIVE / 'libascast/libascast.so', SOURCE / 'tests/cross/replays.txt']
    newest = max(Path(path).stat().st_mtime for path in makers if Path(path).is_file() and Path(path) != file)
    if not state.is_file() or state.stat().st_mtime <= newest:
        file.parent.mkdir(exist_ok=True)
        run(words)
        state.write_bytes(run([*NATIVE_GAME, '--replay', file, '--display', 'none']))
    return file, json.loads(state.read_bytes())


def replay_tests(play: Callable[[Path], bytes]) -> type:
    """A test for each row of replays.txt. `play` gives what a replay prints on the other system."""

    def test_of(name: str, least_kills: str, *command: str) -> Test:
        def test(self: ScratchTest) -> None:
            file, expected = record(name, list(command))
            self.assertGreaterEqual(expected['kills'], int(least_kills))
            self.assertEqual(json.loads(play(Path(shutil.copy(file, '.')))), expected)

        return test

    lines = (SOURCE / 'tests/cross/replays.txt').read_text().splitlines()
    rows = [line.split() for line in lines if line and not line.startswith('#')]
    tests = {f'test_{row[0]}_ends_on_the_same_hash': test_of(*row) for row in rows}
    return type('Replays', (ScratchTest,), tests)


def take_pictures(game: Command, quality: str) -> dict[str, bytes]:
    run([*game, '--quality', quality, '--script', '-'], SCENES)
    pictures = {path.name: path.read_bytes() for path in Path().iterdir()}
    for name in pictures:
        Path(name).unlink()
    return pictures


def picture_tests(game: Command) -> type:
    """A test for each quality, of every cell of some scenes and every pixel of one."""

    def test_of(quality: str) -> Test:
        def test(self: ScratchTest) -> None:
            expected, drawn = take_pictures(NATIVE_GAME, quality), take_pictures(game, quality)
            self.assertEqual(len(expected), SCENES.count('shot '))
            self.assertEqual([name for name in expected if drawn.get(name) != expected[name]], [])

        return test

    tests = {f'test_{quality}_quality_is_drawn_the_same': test_of(quality) for quality in QUALITIES}
    return type('Pictures', (ScratchTest,), tests)
