"""The game as WebAssembly, under Node.js. There pointers and `size_t` have 32 bits."""
from harness import CROSS, SOURCE, main, run
from sameness import replay_tests

GAME = ['node', SOURCE / 'tests/web/play.js', CROSS / 'game/ascast-mall.js']

Replays = replay_tests(lambda file: run([*GAME, '--replay', file, '--display', 'none']))

main()
