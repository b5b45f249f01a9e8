#!/usr/bin/env python3
"""The core library from Python, through ctypes: prints a level as seen from its spawn mark."""

import argparse
import ctypes
import ctypes.util
import os
import sys
from contextlib import ExitStack
from ctypes import POINTER, byref, c_char_p, c_float, c_int32, c_size_t, c_uint32, c_void_p
from pathlib import Path

COLUMNS, ROWS = 120, 34
EYE_HEIGHT = 1.6


class Error(ctypes.Structure):
    _fields_ = [("status", c_int32), ("message", ctypes.c_char * 508)]


class Vec3(ctypes.Structure):
    _fields_ = [("x", c_float), ("y", c_float), ("z", c_float)]


class Mark(ctypes.Structure):
    _fields_ = [("size", c_uint32), ("yaw", c_float), ("name", c_char_p), ("position", Vec3)]


class View(ctypes.Structure):
    """The start of asc_view. It gives its size, so the library takes defaults for the rest."""

    _fields_ = [("size", c_uint32), ("eye", Vec3), ("yaw", c_float), ("pitch", c_float)]


# Each function's result, then its arguments. Opaque objects are plain pointers.
PROTOTYPES: dict[str, tuple[type | None, list[type]]] = {
    "asc_level_load": (c_void_p, [c_char_p, c_void_p, POINTER(Error)]),
    "asc_map_find_mark": (c_int32, [c_void_p, c_char_p]),
    "asc_map_mark": (POINTER(Mark), [c_void_p, c_int32]),
    "asc_map_destroy": (None, [c_void_p]),
    "asc_renderer_create": (c_void_p, [c_void_p, POINTER(Error)]),
    "asc_renderer_draw": (c_int32, [c_void_p, c_void_p, POINTER(View), c_void_p, POINTER(Error)]),
    "asc_renderer_destroy": (None, [c_void_p]),
    "asc_cells_create": (c_void_p, [c_int32, c_int32, c_void_p, POINTER(Error)]),
    "asc_cells_encode_ansi": (c_size_t, [c_void_p, c_char_p, c_size_t]),
    "asc_cells_save": (c_int32, [c_void_p, c_char_p, POINTER(Error)]),
    "asc_cells_destroy": (None, [c_void_p]),
}


def open_library(path: str) -> ctypes.CDLL:
    library = ctypes.CDLL(path)
    for name, (result, arguments) in PROTOTYPES.items():
        function = getattr(library, name)
        function.restype, function.argtypes = result, arguments
    return library


def call(library: ctypes.CDLL, name: str, *arguments: object) -> int:
    """Calls a function that takes an asc_error last, and raises its message if it fails."""
    error = Error()
    result: int = getattr(library, name)(*arguments, byref(error))
    if error.status != 0:
        raise RuntimeError(error.message.decode(errors="replace"))
    return result


def spawn_view(library: ctypes.CDLL, world: int) -> View:
    mark = library.asc_map_mark(world, library.asc_map_find_mark(world, b"spawn"))
    if not mark:
        raise RuntimeError("the level has no mark called spawn")
    feet = mark.contents.position
    return View(ctypes.sizeof(View), Vec3(feet.x, feet.y, feet.z + EYE_HEIGHT), mark.contents.yaw)


def draw(library: ctypes.CDLL, level: Path, picture: Path | None) -> bytes:
    with ExitStack() as owned:
        world = call(library, "asc_level_load", os.fsencode(level), None)
        owned.callback(library.asc_map_destroy, world)
        renderer = call(library, "asc_renderer_create", None)
        owned.callback(library.asc_renderer_destroy, renderer)
        cells = call(library, "asc_cells_create", COLUMNS, ROWS, None)
        owned.callback(library.asc_cells_destroy, cells)

        view = spawn_view(library, world)
        call(library, "asc_renderer_draw", renderer, world, byref(view), cells)
        if picture is not None:
            call(library, "asc_cells_save", cells, os.fsencode(picture))
        text = ctypes.create_string_buffer(library.asc_cells_encode_ansi(cells, None, 0) + 1)
        library.asc_cells_encode_ansi(cells, text, len(text))
        return text.value


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level", nargs="?", type=Path, default=Path(__file__).parent / "room.level")
    parser.add_argument("--library", help="the path of libascast, if it is not installed")
    parser.add_argument("--save", type=Path, help="a .png, .ans or .txt file for the picture")
    options = parser.parse_args()
    path = options.library or ctypes.util.find_library("ascast")
    if path is None:
        sys.exit("libascast is not installed: give its path with --library")
    try:
        sys.stdout.buffer.write(draw(open_library(path), options.level, options.save))
    except (OSError, RuntimeError) as failure:
        sys.exit(str(failure))


if __name__ == "__main__":
    main()
