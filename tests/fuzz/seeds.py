"""Seeds and dictionaries for the fuzz targets, from the project's own files, tests and keywords."""

import gzip
import re
from collections.abc import Callable, Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LITERAL = rb'"((?:[^"\\\n]|\\.)*)"'
FIELD = b"ascast 1\narea size=8,8 height=9\n"
# The last bytes of an image's input choose its options: see image.h.
USUAL_OPTIONS = bytes(6)


def contents(*patterns: str) -> Iterator[bytes]:
    for pattern in patterns:
        paths = sorted(ROOT.glob(pattern))
        if not paths:
            raise FileNotFoundError(f"nothing matches {pattern}")
        yield from (path.read_bytes() for path in paths)


def literals(*patterns: str) -> Iterator[bytes]:
    """The strings in C files, with neighbours joined as the compiler joins them."""
    for source in contents(*patterns):
        code = re.sub(rb"(?m)^\s*(#include|//).*|'\\?\"'", b"", source)
        for run in re.finditer(rb"(?:%b\s*)+" % LITERAL, code):
            pieces = re.findall(LITERAL, run[0])
            yield b"".join(piece.decode("unicode_escape").encode("latin-1", "replace") for piece in pieces)


def texts(*patterns: str) -> Iterator[bytes]:
    return (text for text in literals(*patterns) if b"\n" in text)


def keywords(*patterns: str) -> Iterator[bytes]:
    for text in literals(*patterns):
        if re.fullmatch(rb"[a-z][a-z.-]*( [A-Z].*)?", text):
            yield text.split()[0]


def level_seeds() -> Iterator[bytes]:
    yield from contents("examples/**/*.level", "tests/**/*.level")
    for page in contents("docs/*.md"):
        yield from re.findall(rb"(?s)```level\n(.*?)```", page)
    for text in texts("tests/formats/level*.c", "tests/art/level.c"):
        level = text if text.startswith(b"ascast") else FIELD + text
        yield level + b"\fbox at=2,2\ninclude more\n" * (b"include" in text)


def level_words() -> Iterator[bytes]:
    for word in keywords("libascast/formats/level/*.c", "libascast/base/values.c"):
        yield from (word, b" %b=1" % word, b" %b=1,1" % word, b" %b=#f80" % word)
    for source in contents("libascast/formats/level/builtin.level"):
        yield from re.findall(rb"(?m)^(?:material|art) (\S+)", source)


def story_seeds() -> Iterator[bytes]:
    """The game's own things, four at a time, moved into the target's hall."""
    for level in contents("game/data/story/*.level", "game/data/night/story.level"):
        things = re.findall(rb"(?m)^\s*(thing .*\n)", re.sub(rb"door=\S+", b"door=gate", level))
        placed = [re.sub(rb"\bat=\S+", b"at=%d,9" % (4 + 3 * (n % 4)), thing) for n, thing in enumerate(things)]
        yield from (b"".join(placed[first : first + 4]) for first in range(0, len(placed), 4))


def story_words() -> Iterator[bytes]:
    for word in keywords("game/rules/model/*.c"):
        yield from (word, b" %b=1" % word)


def settings_seeds() -> Iterator[bytes]:
    yield from (text for text in contents("tests/play/version-1/*") if text.startswith(b"mall-"))
    yield from texts("tests/play/files.c", "tests/formats/store*.c")


def rexpaint_seeds() -> Iterator[bytes]:
    for image in contents("docs/**/*.xp"):
        yield from (image + USUAL_OPTIONS, gzip.decompress(image) + USUAL_OPTIONS)


def terminal_sequences() -> Iterator[bytes]:
    for text in literals("tests/terminal/*.c"):
        yield from re.findall(rb"\x1b[^\x1b]{1,24}", text)


Source = Callable[[], Iterator[bytes]]

# For each target: its seeds, and the words of its dictionary.
SOURCES: dict[str, tuple[Source, Source]] = {
    "level": (level_seeds, level_words),
    "story": (story_seeds, story_words),
    "settings": (
        settings_seeds,
        lambda: keywords("game/settings/*.c", "game/files/*.c", "game/rules/model/*.c"),
    ),
    "script": (
        lambda: iter([*contents("[egt]*/**/*.script", "tests/play/version-1/run.txt"), *texts("tests/script/*.c")]),
        lambda: keywords("libascast/sim/script/*.c", "libascast/sim/**/steering.c"),
    ),
    "rexpaint": (rexpaint_seeds, lambda: iter([b"\xff\x00\xff", b"\xff\xff\xff\xff", b"\xdb\x00\x00\x00"])),
    "png": (
        lambda: (image + USUAL_OPTIONS for image in contents("docs/gallery/*.png", "tests/**/*.png")),
        lambda: (text for text in literals("libascast/formats/image/png_chunks.c") if len(text) == 4),
    ),
    "terminal": (lambda: literals("tests/terminal/decoder.c"), terminal_sequences),
}


def write(target: str, folder: Path, longest: int) -> tuple[Path, Path]:
    """Writes a target's seeds of up to `longest` bytes, and returns their folder and its dictionary."""
    seeds, words = SOURCES[target]
    (folder / "seeds").mkdir()
    for number, seed in enumerate(sorted({seed for seed in seeds() if 0 < len(seed) <= longest})):
        (folder / "seeds" / f"{number:04}").write_bytes(seed)
    escaped = ("".join(f"\\x{byte:02x}" for byte in word) for word in sorted(set(words())))
    (folder / "dictionary").write_text("".join(f'"{word}"\n' for word in escaped))
    return folder / "seeds", folder / "dictionary"
