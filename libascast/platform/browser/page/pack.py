#!/usr/bin/env python3
"""Packs a program that Emscripten has linked, with its files, into one HTML page."""

import argparse
import base64
import gzip
import html
import json
import re
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent

# launch.js uses all the others as soon as it runs.
SCRIPTS = ["display.js", "input.js", "sound.js", "storage.js", "launch.js"]


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("page", type=Path, help="the HTML file to write")
    parser.add_argument("program", type=Path, help="Emscripten's .js file, with the .wasm beside it")
    parser.add_argument("files", type=Path, nargs="*", help="what the program finds beside itself")
    parser.add_argument("--name", help="what its saved files are kept under; by default the page's")
    parser.add_argument("--root", type=Path, help="files keep their paths below this folder")
    parser.add_argument("--options", default="", help="those that the address may give: mode,seed")
    return parser.parse_args()


def name_within(path: Path, root: Path | None) -> str:
    return path.resolve().relative_to(root.resolve()).as_posix() if root else path.name


def make_page(asked: argparse.Namespace) -> str:
    name = asked.name or asked.page.stem
    parts = [(path.name, path.read_bytes()) for path in (asked.program, asked.program.with_suffix(".wasm"))]
    parts += [(name_within(path, asked.root), path.read_bytes()) for path in asked.files]
    contents = {
        "name": name,
        "options": [option for option in asked.options.split(",") if option],
        "parts": [(part, len(data)) for part, data in parts],
    }
    packed = gzip.compress(b"".join(data for _, data in parts), mtime=0)
    fillings = {
        "NAME": html.escape(name),
        # No name may close the script element.
        "CONTENTS": json.dumps(contents).replace("<", "\\u003c"),
        "PAYLOAD": base64.b64encode(packed).decode(),
        "SCRIPTS": "\n".join((HERE / script).read_text("utf-8") for script in SCRIPTS),
    }
    # In one pass, so that a name which looks like a blank is left alone.
    return re.sub("@([A-Z]+)@", lambda blank: fillings[blank[1]], (HERE / "shell.html").read_text("utf-8"))


def main() -> None:
    asked = read_arguments()
    try:
        asked.page.write_text(make_page(asked), "utf-8")
    except (OSError, ValueError) as error:
        sys.exit(f"{Path(sys.argv[0]).name}: {error}")


if __name__ == "__main__":
    main()
