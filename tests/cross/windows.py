"""The game, the command and the examples for Windows, under Wine."""
import array
import contextlib
import os
import re
import shutil
import struct
import subprocess
from pathlib import Path
from typing import Iterator

from harness import CROSS, NATIVE_GAME, PATIENCE_SECONDS, SOURCE, Command, ScratchTest, attempt, await_, main, run
from sameness import picture_tests, replay_tests
from wine import USER, application_data, await_console, find_window, own, shows, started, windows, windows_path, xdotool

GAME_FILE = CROSS / 'game/ascast-mall.exe'
GAME = ['wine', GAME_FILE]
ASCAST = ['wine', CROSS / 'libascast/cli/ascast.exe']
LEVEL = SOURCE / 'tests/play/two_rooms.level'
TITLE, WINDOW_WIDTH = 'ASCII Mall', 1280

SYSTEM_DLLS = {'gdi32', 'kernel32', 'msvcrt', 'shell32', 'user32', 'winmm'}

Replays = replay_tests(lambda file: run([*GAME, '--replay', file, '--display', 'none']))
Pictures = picture_tests(GAME)


def dump(option: str, program: Path) -> str:
    return run(['x86_64-w64-mingw32-objdump', option, program]).decode()


def launch(way: str, options: str) -> Command:
    return ['wine', CROSS / 'tests/cross/launch.exe', way, f'"{windows_path(GAME_FILE)}" {options}']


class Executables(ScratchTest):
    def test_each_needs_only_windows_own_dlls(self) -> None:
        programs = [path for path in CROSS.glob('**/*.exe') if 'meson-private' not in path.parts]
        self.assertIn(GAME_FILE, programs)
        for program in programs:
            needed = set(re.findall(r'dll name: (\S+)\.dll', dump('-p', program).lower()))
            self.assertTrue('kernel32' in needed and needed <= SYSTEM_DLLS, f'{program}: {needed}')

    def test_the_wide_kernels_have_no_move_that_needs_an_aligned_stack(self) -> None:
        for kernel, register in (('avx2', 'ymm'), ('avx512', 'zmm')):
            code = dump('-d', CROSS / f'libascast/render/libkernel-{kernel}.a')
            self.assertRegex(code, rf'vmov(ups|dqu\d*) +%{register}\d+,.*\(%r[sb]p\)')
            self.assertNotRegex(code, r'vmov(ap[sd]|dqa\d*|nt\w+) .*%[yz]mm')

    def test_the_game_plays_alone_in_any_folder(self) -> None:
        Path(USER).mkdir()
        alone = shutil.copy(GAME_FILE, USER)
        self.assertEqual(run(['wine', alone, '--script', '-'], 'hold forward 30\r\nstate\r\n'),
                         run([*NATIVE_GAME, '--script', '-'], 'hold forward 30\nstate\n'))

    def test_help_reaches_a_pipe_and_a_wrong_call_does_too(self) -> None:
        self.assertEqual(run([*GAME, '--help']), run([*NATIVE_GAME, '--help']))
        done = attempt([*GAME, '--seed', USER])
        self.assertEqual((done.returncode, done.stderr), (2, attempt([*NATIVE_GAME, '--seed', USER]).stderr))

    def test_output_and_errors_reach_the_console_of_a_shell(self) -> None:
        await_console(launch('shell', '--version'), 'ascast-mall')
        await_console(launch('shell', '--seed twelve'), 'twelve')

    def test_an_example_finds_its_level_beside_it(self) -> None:
        self.assertIn(b'"tick":9', run(['wine', CROSS / 'examples/walk.exe', '--script', '-'], 'wait 9\nstate'))

    def test_an_example_with_a_thread_plays(self) -> None:
        run(['wine', CROSS / 'examples/dive/dive.exe', '--script', '-'], 'hold right 40\nshot dive.txt')
        self.assertTrue(Path('dive.txt').read_text().strip())

    def test_the_command_starts_a_game_in_new_folders(self) -> None:
        run([*ASCAST, 'new', windows_path(Path(USER, 'below'))])
        self.assertEqual(Path(USER, 'below/game.level').read_bytes().splitlines(True)[-9:],
                         (SOURCE / 'examples/shooter.level').read_bytes().splitlines(True)[-9:])
        self.assertEqual(attempt([*ASCAST, 'new', f'{USER}\\below']).returncode, 1)


class Paths(ScratchTest):
    def setUp(self) -> None:
        super().setUp()
        Path(USER, 'rooms').mkdir(parents=True)
        for path in 'outside.level', f'{USER}/rooms/inside.level':
            shutil.copy(SOURCE / 'examples/room.level', path)

    def check(self, level: str, included: str) -> subprocess.CompletedProcess[bytes]:
        Path(USER, 'top.level').write_text('ascast 1\ninclude "{}"\n'.format(included.replace('\\', '\\\\')))
        return attempt([*ASCAST, 'check', level])

    def test_a_level_is_found_with_either_slash_and_with_a_drive(self) -> None:
        whole = windows_path(Path(USER, 'top.level'))
        for level in f'{USER}/top.level', f'{USER}\\top.level', whole, whole.replace('\\', '/'), whole[2:]:
            for included in 'rooms/inside.level', 'rooms\\..\\ROOMS\\inside.level':
                done = self.check(level, included)
                self.assertEqual(done.returncode, 0, done.stderr)

    def test_an_include_stays_in_the_levels_folder(self) -> None:
        whole = windows_path(Path('outside.level'))
        for included in '..\\outside.level', 'rooms/..\\../outside.level', whole, whole[2:], 'Z:outside.level':
            self.assertIn(b"outside the level's folder", self.check(f'{USER}\\top.level', included).stderr)

    def test_an_include_is_no_device(self) -> None:
        self.assertEqual(self.check(f'{USER}\\top.level', 'NUL').returncode, 1)

    def test_a_recording_moves_with_its_level_to_another_system(self) -> None:
        level, recording = f'{USER}\\rooms\\inside.level', windows_path(Path(USER, 'run.txt'))
        state = run([*GAME, '--level', level, '--record', recording, '--script', '-'], 'hold forward 30\nstate')
        self.assertNotIn(b'\r', Path(USER, 'run.txt').read_bytes())
        os.rename(USER, 'moved')
        self.assertEqual(run([*NATIVE_GAME, '--replay', 'moved/run.txt', '--display', 'none']), state)
        self.assertEqual(run([*GAME, '--replay', 'moved\\run.txt', '--display', 'none']), state)

    def test_a_recording_replaces_any_file_but_its_own_script(self) -> None:
        for name in 'script.txt', 'other.txt':
            Path(name).write_text('wait 1\n')
        self.assertEqual(attempt([*GAME, '--script', 'script.txt', '--record', '.\\SCRIPT.TXT']).returncode, 2)
        run([*GAME, '--script', 'script.txt', '--record', 'other.txt'])
        self.assertEqual(Path('script.txt').read_text(), 'wait 1\n')


class Desktop(ScratchTest):
    def setUp(self) -> None:
        super().setUp()
        self.settings = application_data() / 'ascast-mall/settings.txt'
        shutil.rmtree(self.settings.parent, ignore_errors=True)

    @contextlib.contextmanager
    def playing(self) -> Iterator[None]:
        """Starts the game and clicks in its window, and afterwards closes that as a player would."""
        with started([*GAME, '--level', LEVEL]) as game:
            window = await_('the window', lambda: find_window(TITLE))
            xdotool(f'windowfocus --sync {window} mousemove --window {window} 300 300 click 1')
            yield
            xdotool('key alt+F4')
            self.assertEqual(game.wait(PATIENCE_SECONDS), 0)

    def await_setting(self, line: str) -> None:
        await_(line, lambda: self.settings.is_file() and line.encode() in self.settings.read_bytes().split(b'\n'))

    def picture_after(self, commands: str) -> bytes:
        """What this machine's build draws with no display, once the HUD's notices have faded."""
        run([*NATIVE_GAME, '--level', LEVEL, '--script', '-'], f'{commands}\nwait 600\nshot expected.png')
        return run(['convert', 'expected.png', '-depth', '8', 'bgr:-'])

    def test_the_window_matches_the_headless_picture_and_takes_keys(self) -> None:
        high, ultra = self.picture_after(''), self.picture_after('tap quality')
        self.settings.parent.mkdir()
        self.settings.write_bytes(b'mall-settings 1\r\ncrt 0\r\n')
        with self.playing():
            await_('the first picture', lambda: shows(high, WINDOW_WIDTH))
            xdotool('key r')
            await_('the picture after a key', lambda: shows(ultra, WINDOW_WIDTH))

    def test_settings_are_made_and_replaced_under_appdata(self) -> None:
        with self.playing():
            for quality in 'ULTRA', 'LOW':
                xdotool('key r')
                self.await_setting(f'quality {quality}')
        self.assertEqual(list(self.settings.parent.glob('settings*')), [self.settings])

    def test_a_script_plays_in_the_window(self) -> None:
        script = 'hold forward+fire 20\nstate'
        self.assertEqual(run([*GAME, '--level', LEVEL, '--display', 'window', '--script', '-'], script),
                         run([*NATIVE_GAME, '--level', LEVEL, '--script', '-'], script))

    def test_a_failure_with_no_console_is_shown_in_a_box(self) -> None:
        self.assertIn('(Windows GUI)', dump('-p', GAME_FILE))
        with started(launch('click', '--level lost')) as game:
            box = await_('the box', lambda: find_window(r'^ascast-mall\.exe$'))
            xdotool(f'windowfocus --sync {box} key Return')
            self.assertEqual(game.wait(PATIENCE_SECONDS), 1)

    def test_a_tone_comes_out_of_winmm_at_its_pitch_and_on_its_side(self) -> None:
        pitch = 440
        run(['wine', CROSS / 'tests/cross/tone.exe', str(pitch)])
        heard = own('heard.wav').read_bytes()
        channels, rate, _, _, bits = struct.unpack_from('<HIIHH', heard, 22)
        samples = array.array({16: 'h', 32: 'f'}[bits], heard[44:])
        left, right = samples[0::channels], samples[1::channels]
        self.assertGreater(max(left), 4 * max(right))
        rises = [index for index in range(1, len(left)) if left[index - 1] < 0 <= left[index]]
        periods = sorted(later - earlier for earlier, later in zip(rises, rises[1:]))
        self.assertGreater(len(periods), pitch / 2)
        self.assertAlmostEqual(periods[len(periods) // 2], rate / pitch, delta=1)


main(windows())
