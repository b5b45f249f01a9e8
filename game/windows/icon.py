"""Turns pixel art into a Windows icon, with a picture of each size that Explorer asks for.

    icon.py ART OUTPUT

ART has a line for each character and its colour, as RRGGBBAA, then an empty line and a square of
those characters.
"""
import struct
import sys
import zlib
from pathlib import Path

SIDES = (16, 32, 48, 256)
ICON_KIND, PIXEL_BITS, HEADER_BYTES, ENTRY_BYTES = 1, 32, 6, 16
CHANNEL_BITS, RGBA_KIND = 8, 6


def chunk(kind: bytes, content: bytes) -> bytes:
    return struct.pack('>I', len(content)) + kind + content + struct.pack('>I', zlib.crc32(kind + content))


def png(pixels: list[list[bytes]], side: int) -> bytes:
    scale = side // len(pixels)
    rows = b''.join((b'\0' + b''.join(pixel * scale for pixel in row)) * scale for row in pixels)
    header = struct.pack('>IIBBBBB', side, side, CHANNEL_BITS, RGBA_KIND, 0, 0, 0)
    return b'\x89PNG\r\n\x1a\n' + chunk(b'IHDR', header) + chunk(b'IDAT', zlib.compress(rows)) + chunk(b'IEND', b'')


def icon(art: str) -> bytes:
    legend, square = art.split('\n\n')
    colours = {line[0]: bytes.fromhex(line[1:]) for line in legend.splitlines()}
    pixels = [[colours[character] for character in row] for row in square.splitlines()]
    pictures = [png(pixels, side) for side in SIDES]
    directory = struct.pack('<HHH', 0, ICON_KIND, len(SIDES))
    offset = HEADER_BYTES + ENTRY_BYTES * len(SIDES)
    for side, picture in zip(SIDES, pictures):
        # A side of 256 is written as 0.
        directory += struct.pack('<BBBBHHII', side % 256, side % 256, 0, 0, 1, PIXEL_BITS, len(picture), offset)
        offset += len(picture)
    return directory + b''.join(pictures)


Path(sys.argv[2]).write_bytes(icon(Path(sys.argv[1]).read_text()))
