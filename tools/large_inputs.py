#!/usr/bin/env python3
"""Measures `ascast` on each kind of input: at its usual size, ten times that, its limit and past it.

    large_inputs.py PATH_OF_ASCAST [WORD]

It prints the table of docs/testing.md, or the rows that have WORD. It needs GNU time.
"""

import gzip
import math
import resource
import struct
import subprocess
import sys
import tempfile
import zlib
from collections.abc import Callable
from contextlib import chdir
from pathlib import Path

MOST_BYTES = 2 << 30
MOST_SECONDS = 60
FIELD = "ascast 1\narea size=104,64 height=5\nmark spawn at=1,32\n"


def level(text: str, grid: str = "160x45") -> list[str]:
    """Like each function below, it writes its files and returns the command's arguments."""
    Path("a.level").write_text(text)
    return ["shot", "a.level", "a.txt", "--grid", grid]


def map_side(side: int) -> list[str]:
    rows = ("." * side, ("...#...." * side)[:side], *["." * side] * 6)
    return level("ascast 1\nroom\n" + "".join(f"|{rows[y % 8]}|\n" for y in range(side)) + "end\nmark spawn at=1,1")


def grid_side(side: int) -> list[str]:
    return level(FIELD, f"{side}x{side}")


def storeys(count: int) -> list[str]:
    return level(FIELD + "".join(f"area at=0,0@{6 * up} size=104,64\n" for up in range(1, count)))


def spread(count: int, statement: str) -> str:
    side = math.isqrt(count)
    return f"{statement} repeat={side},{count // side} step={100 / side},{60 / side}"


def sprites(count: int) -> list[str]:
    return level(FIELD + "art a\nglyphs\n|<>|\nend\nsheet s art=a\n" + spread(count, "sprite s at=3,2"))


def lamps(count: int) -> list[str]:
    return level(FIELD + spread(count, "light at=3,2@4 radius=30"))


def boxes(count: int) -> list[str]:
    side = math.isqrt(count)
    return level(FIELD + f"box at=34,2 size=0.1,0.1,0.1 repeat={side},{side} step={28 / side},{28 / side}")


def png_side(side: int) -> list[str]:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    row = b"\0" + (bytes(range(256)) * side)[: 4 * side]
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 8, 6, 0, 0, 0))
    Path("a.png").write_bytes(b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(row * side, 1)) + chunk(b"IEND", b""))
    return level(FIELD + "image a file=a.png")


def rexpaint_layers(count: int) -> list[str]:
    layer = struct.pack("<ii", 256, 256) + (struct.pack("<i", 65) + bytes(range(6))) * 256 * 256
    Path("a.xp").write_bytes(gzip.compress(struct.pack("<ii", -1, count) + layer * count, 1))
    return level(FIELD + "image a file=a.xp")


def includes(count: int) -> list[str]:
    Path("part").write_text("thing t at=5,5\n" * 100)
    return level(FIELD + "include part\n" * count)


def include_depth(depth: int) -> list[str]:
    for number in range(depth):
        Path(str(number)).write_text(f"include {number - 1}" if number > 0 else "")
    return level(FIELD + f"include {depth - 1}")


def level_kibibytes(count: int) -> list[str]:
    line = "group at=1,1\n  thing t at=2,3 yaw=north\nend".ljust(63) + "\n"
    return level(FIELD + line * (16 * count - 1))


def script_kibibytes(count: int) -> list[str]:
    level(FIELD)
    Path("a.script").write_text("turn 12.5      \n" * 64 * count)
    return ["view", "a.level", "--script", "a.script"]


# What is counted, and how much of it is usual, ten times that, the most and too much.
ROWS: dict[str, tuple[Callable[[int], list[str]], tuple[int | None, ...]]] = {
    "Map, tiles a side": (map_side, (82, 259, 2048, 2049)),
    "Picture, cells a side": (grid_side, (128, 405, 4096, 4097)),
    "Storeys": (storeys, (2, None, 4, 5)),
    "Sprites": (sprites, (1024, 10201, 199809, 200704)),
    "Lamps": (lamps, (225, 2304, 37249, 40000)),
    "Boxes in one sector": (boxes, (100, 1024, 13225, 14400)),
    "PNG, pixels a side": (png_side, (512, 1619, 4096, 4097)),
    "REXPaint, layers of 640 KiB unpacked": (rexpaint_layers, (1, 10, 64, 65)),
    "Includes": (includes, (64, 640, 1024, 1025)),
    "Depth of includes": (include_depth, (1, 10, 16, 17)),
    "Level text, KiB": (level_kibibytes, (400, 4000, 8192, 8193)),
    "Script, KiB": (script_kibibytes, (400, 4000, 16384, 16385)),
}


def set_caps() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, MOST_BYTES))
    resource.setrlimit(resource.RLIMIT_CPU, (MOST_SECONDS, MOST_SECONDS))


def measure(ascast: Path, write: Callable[[int], list[str]], size: int | None, is_too_much: bool) -> str:
    if size is None:
        return ""
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        command = ["time", "--format=%M", ascast, *write(size)]
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        ran = subprocess.run(command, capture_output=True, text=True, preexec_fn=set_caps, check=False)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if ran.returncode not in ((1, 2) if is_too_much else (0,)) or "memory" in ran.stderr:
        sys.exit(f"{write.__name__}({size}) ended with status {ran.returncode}:\n{ran.stderr}")
    seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return f"{size:,}: {seconds:.2f} s, {int(ran.stderr.split()[-1]) / 1024:.0f} MiB"


def main(ascast: str, word: str = "") -> None:
    print("| Input | Usual | Ten times that | The most | Refused |\n|---|---|---|---|---|")
    for name, (write, sizes) in ROWS.items():
        if word in name:
            figures = [measure(Path(ascast).resolve(), write, size, size == sizes[-1]) for size in sizes]
            print(f"| {name} | {' | '.join(figures)} |", flush=True)


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    main(*sys.argv[1:])
