"""A Windows of the tests' own: a new Wine prefix, with Xvfb for a screen and a file for a speaker."""
import contextlib
import ctypes
import os
import re
import select
import subprocess
import tempfile
from pathlib import Path
from typing import Iterator, Optional

from harness import Command, attempt, await_, run

SCREEN_WIDTH, SCREEN_HEIGHT, SCREEN_PIXEL_BYTES = 1600, 900, 4

# No code page but UTF-8 has all of these letters.
USER = 'Zoë Жук 漢'

# Without the first two, a new prefix offers to download Mono and Gecko.
DISABLED = 'mscoree=d;mshtml=d;winemenubuilder.exe=d;winepulse.drv=d'

ADDR_NO_RANDOMIZE = 0x0040000

SOUND_TO_A_FILE = 'pcm.default {{ type file; slave.pcm {{ type null }}; file "{}"; format wav }}'


def own(name: str) -> Path:
    """One of the files that are kept beside the prefix."""
    return Path(os.environ['WINEPREFIX']).with_name(name)


def application_data() -> Path:
    return own('prefix') / 'drive_c/users' / USER / 'AppData/Roaming'


def windows_path(path: Path) -> str:
    return 'Z:' + str(path.resolve()).replace('/', '\\')


@contextlib.contextmanager
def started(command: Command, keep: tuple[int, ...] = ()) -> Iterator[subprocess.Popen[bytes]]:
    nowhere = subprocess.DEVNULL
    with subprocess.Popen(command, stdin=nowhere, stdout=nowhere, stderr=nowhere, pass_fds=keep) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextlib.contextmanager
def screen(folder: str) -> Iterator[str]:
    """Runs Xvfb, and gives its name."""
    answer, end = os.pipe()
    with started(['Xvfb', '-displayfd', str(end), '-screen', '0', f'{SCREEN_WIDTH}x{SCREEN_HEIGHT}x24',
                  '-fbdir', folder, '-nocursor', '-noreset', '-nolisten', 'tcp'], (end,)):
        os.close(end)
        with os.fdopen(answer) as lines:
            number = lines.readline().strip()
        assert number, 'Xvfb did not start'
        yield ':' + number


@contextlib.contextmanager
def windows() -> Iterator[None]:
    with tempfile.TemporaryDirectory() as folder, screen(folder) as display:
        # Debian's Wine has no preloader. It cannot start if its heap, which Linux puts anywhere in
        # the gigabyte above 0x7d000000, lands on the page that Windows keeps at 0x7ffe0000.
        ctypes.CDLL(None).personality(ADDR_NO_RANDOMIZE)
        os.environ.pop('WAYLAND_DISPLAY', None)
        os.environ.update(WINEPREFIX=f'{folder}/prefix', WINEDEBUG='-all,err+virtual', WINEDLLOVERRIDES=DISABLED,
                          HOME=folder, TMPDIR=folder, USER=USER, LC_ALL='C.UTF-8', DISPLAY=display,
                          ALSA_CONFIG_PATH=f'{folder}/alsa.conf')
        own('alsa.conf').write_text(SOUND_TO_A_FILE.format(own('heard.wav')))
        own('prefix').mkdir()
        try:
            # Wine's services outlive the program that starts them, and would hold its pipes open.
            for command in ['wineserver', '--persistent'], ['wine', 'wineboot', '--init']:
                with started(command) as process:
                    assert process.wait() == 0, f'{command} failed'
            yield
        finally:
            # Each prefix has a server of its own.
            attempt(['wineserver', '--kill'])
            attempt(['wineserver', '--wait'])


def await_console(command: Command, word: str) -> None:
    """Runs a command on a terminal, which Wine makes a console, until a word is seen there."""
    ours, theirs = os.openpty()
    written = bytearray()

    def is_seen() -> bool:
        while select.select([ours], [], [], 0)[0]:
            written.extend(os.read(ours, 4096))
        return word.encode() in re.sub(rb'\x1b\[[?0-9;]*[A-Za-z]', b'', written)

    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, start_new_session=True) as process:
        try:
            await_(word, is_seen)
        finally:
            process.terminate()
    os.close(theirs)
    os.close(ours)


def find_window(title: str) -> Optional[str]:
    found = attempt(['xdotool', 'search', '--onlyvisible', '--name', title]).stdout.split()
    return found[0].decode() if found else None


def shows(picture: bytes, width: int) -> bool:
    """Whether the screen has a picture anywhere, whose bytes are blue, green and red."""
    pixels = bytearray(own('Xvfb_screen0').read_bytes()[-SCREEN_WIDTH * SCREEN_HEIGHT * SCREEN_PIXEL_BYTES:])
    del pixels[3::SCREEN_PIXEL_BYTES]
    rows = [picture[start:start + 3 * width] for start in range(0, len(picture), 3 * width)]
    busiest = max(range(len(rows)), key=lambda index: len(set(rows[index])))
    stride = 3 * SCREEN_WIDTH
    corner = pixels.find(rows[busiest]) - busiest * stride
    return corner >= 0 and all(pixels.startswith(row, corner + index * stride) for index, row in enumerate(rows))


def xdotool(words: str) -> None:
    run(['xdotool', *words.split()])
