"""The game for aarch64, under qemu-user. There `char` is unsigned, and the renderer uses NEON."""
from harness import CROSS, ScratchTest, attempt, main, run
from sameness import picture_tests, replay_tests

GAME = ['qemu-aarch64', CROSS / 'game/ascast-mall']

Replays = replay_tests(lambda file: run([*GAME, '--replay', file, '--display', 'none']))
Pictures = picture_tests(GAME)


class WithoutAWindow(ScratchTest):
    def test_asking_for_one_says_why_there_is_none(self) -> None:
        done = attempt([*GAME, '--display', 'window', '--script', '-'])
        self.assertEqual(done.returncode, 1)
        self.assertIn(b'built without one', done.stderr)


main()
