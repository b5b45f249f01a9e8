"""What the tests share: a visit to a page, which must end with no error and no request."""

import atexit
import functools
import json
import os
import subprocess
import tempfile
import unittest
from collections.abc import Callable
from pathlib import Path
from typing import Any

from chromium import Chromium, Tab

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
GAME = Path(os.environ["ASCAST_PAGE"]).resolve()
PICTURES = GAME.parents[1] / "pictures"

RECORDING = "run.script"


@functools.cache
def browser() -> Chromium:
    started = Chromium()
    atexit.register(started.close)
    return started


@functools.cache
def scratch() -> Path:
    folder = tempfile.TemporaryDirectory()
    atexit.register(folder.cleanup)
    return Path(folder.name)


def pack_game(file_name: str, *options: str) -> Path:
    page = scratch() / file_name
    packer = ROOT / "libascast/platform/browser/page/pack.py"
    subprocess.run([packer, page, GAME.with_suffix(".js"), *options], check=True)
    return page


def play_without_display(*arguments: str | Path) -> dict[str, Any]:
    command = ["node", HERE / "play.js", GAME.with_suffix(".js"), "--display", "none", *arguments]
    return json.loads(subprocess.run(command, check=True, capture_output=True).stdout.splitlines()[-1])


@functools.cache
def first_state() -> dict[str, Any]:
    (scratch() / "state.script").write_text("state\n")
    return play_without_display("--script", scratch() / "state.script")


class Visit(unittest.TestCase):
    width, height = 640, 360  # every pixel is painted in software

    def setUp(self) -> None:
        self.tab = Tab(browser())
        self.addCleanup(self.tab.close)
        self.tab.set_screen(self.width, self.height)
        self.visited: set[str] = set()
        self.expected_errors = 0

    def tearDown(self) -> None:
        self.assertEqual(len(self.tab.errors()), self.expected_errors, self.tab.errors())
        self.assertLessEqual(set(self.tab.requests()), self.visited)

    def open(self, page: Path = GAME, query: str = "") -> None:
        address = page.as_uri() + (query and f"?{query}")
        self.visited.add(address)
        self.load_by(lambda: self.tab.call("Page.navigate", url=address))

    def load_by(self, action: Callable[[], Any]) -> None:
        self.tab.navigate_by(action)
        self.tab.wait_until("typeof page == 'object' && (page.isOver || page.lastFrameAt !== null)")

    def open_recorded(self) -> None:
        """Opens the game in play, where state() can follow it."""
        self.open(pack_game("recorded.html", "--options=record,seed,quality"), f"seed=1&quality=low&record={RECORDING}")

    def recording(self) -> str:
        return self.tab.evaluate(f"page.program.FS.readFile('{RECORDING}', {{encoding: 'utf8'}})")

    def commands(self) -> list[list[str]]:
        """For each stretch of play that is over: ticks, yaw, pitch, forward, right and any actions."""
        return [line.split()[1:] for line in self.recording().splitlines() if line.startswith("play ")]

    def state(self) -> dict[str, Any]:
        (scratch() / RECORDING).write_text(self.recording())
        return play_without_display("--replay", scratch() / RECORDING)

    def frames(self, count: int) -> None:
        self.tab.evaluate(f"(async () => {{ for (let n = 0; n < {count}; n++) await new Promise(requestAnimationFrame) }})()")

    def find(self, words: str) -> tuple[float, float] | None:
        """The middle of some words on the screen, in the topmost layer that has them."""
        for rows in reversed(self.tab.evaluate("page.text()")):
            for row, text in enumerate(rows):
                if words in text:
                    column = text.index(words) + len(words) / 2
                    return column / len(text) * self.width, (row + 0.5) / len(rows) * self.height
        return None

    def see(self, words: str) -> tuple[float, float]:
        return self.tab.wait_until(lambda: self.find(words), f"'{words}' to show")

    def see_no(self, words: str) -> None:
        self.tab.wait_until(lambda: not self.find(words), f"'{words}' to go")

    def gate(self) -> str:
        return self.tab.evaluate("document.getElementById('gate').hidden ? '' : document.getElementById('gate').innerText")

    def click(self, place: tuple[float, float]) -> None:
        for kind in ("mouseMoved", "mousePressed", "mouseReleased"):
            self.tab.mouse(kind, *place)

    def pass_gate(self) -> None:
        self.assertIn("CLICK TO ENTER", self.gate())
        self.click((self.width / 2, self.height / 2))
        self.tab.wait_until(lambda: not self.gate(), "the gate to open")

    def press(self, *codes: str, frames: int = 2) -> None:
        for is_down in (True, False):
            for code in codes:
                self.tab.key(code, is_down)
            self.frames(frames if is_down else 2)

    def stored(self) -> dict[str, str]:
        return self.tab.evaluate("({...localStorage})")

    def save_picture(self, name: str) -> None:
        PICTURES.mkdir(exist_ok=True)
        self.tab.save_picture(PICTURES / f"{name}.png")

    def is_painted(self) -> bool:
        """Whether any of the next few frames leaves something but black in the canvas's far corner."""
        return self.tab.evaluate("""(async () => {
            const gl = page.display.canvas.getContext("webgl2"), pixels = new Uint8Array(32 * 32 * 4);
            for (let frame = 0; frame < 10; frame++) {
              page.wake();
              page.display.isFocused = frame % 3 != 0; // has even a still menu drawn; a moving one skips every other frame
              await new Promise(requestAnimationFrame);
              gl.readPixels(gl.drawingBufferWidth - 32, gl.drawingBufferHeight - 32, 32, 32, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
              if (page.display.isFocused && pixels.some((value, index) => index % 4 < 3 && value > 0)) return true;
            }
            return false;
        })()""")
