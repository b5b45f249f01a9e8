"""Headless Chromium, worked through its DevTools protocol on a pair of pipes."""

import base64
import json
import os
import select
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

# Generous, for a loaded machine: nothing waits this long unless it has failed.
PATIENCE_SECONDS = 120
POLL_SECONDS = 0.05

FLAGS = [
    "--headless",
    "--remote-debugging-pipe",
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--autoplay-policy=document-user-activation-required",
]

Message = dict[str, Any]


class Chromium:
    def __init__(self) -> None:
        program = shutil.which("chromium") or shutil.which("chromium-browser")
        assert program, "there is no chromium on PATH"
        self.profile = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        flags = FLAGS + [f"--user-data-dir={self.profile.name}"] + ["--no-sandbox"] * (os.geteuid() == 0)
        # Chromium wants the pipes as descriptors 3 and 4.
        self.process = subprocess.Popen(
            ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh", program, *flags, "about:blank"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=0,
        )
        self.unread = b""
        self.last_id = 0
        self.events: list[Message] = []

    def close(self) -> None:
        self.process.terminate()
        self.process.communicate()
        self.profile.cleanup()

    def receive(self) -> Message:
        assert self.process.stdout
        while b"\0" not in self.unread:
            assert select.select([self.process.stdout], [], [], PATIENCE_SECONDS)[0], "Chromium does not answer"
            more = self.process.stdout.read(1 << 20)
            assert more, "Chromium has ended"
            self.unread += more
        text, self.unread = self.unread.split(b"\0", 1)
        return json.loads(text)

    def call(self, method: str, session: str | None = None, **parameters: Any) -> Message:
        assert self.process.stdin
        self.last_id += 1
        request = {"id": self.last_id, "method": method, "params": parameters}
        self.process.stdin.write(json.dumps(request | ({"sessionId": session} if session else {})).encode() + b"\0")
        while (answer := self.receive()).get("id") != self.last_id:
            self.events.append(answer)
        assert "error" not in answer, f"{method}: {answer['error']}"
        return answer["result"]


class Tab:
    """A tab with a storage of its own, unless it is opened `beside` another."""

    def __init__(self, browser: Chromium, beside: "Tab | None" = None) -> None:
        self.browser = browser
        self.context = beside.context if beside else browser.call("Target.createBrowserContext")["browserContextId"]
        self.target = browser.call("Target.createTarget", url="about:blank", browserContextId=self.context)["targetId"]
        self.session = browser.call("Target.attachToTarget", targetId=self.target, flatten=True)["sessionId"]
        for domain in ("Page", "Runtime", "Log", "Network"):
            self.call(f"{domain}.enable")

    def close(self) -> None:
        self.browser.call("Target.disposeBrowserContext", browserContextId=self.context)

    def call(self, method: str, **parameters: Any) -> Message:
        return self.browser.call(method, self.session, **parameters)

    def events(self, method: str) -> list[Message]:
        ours = [event for event in self.browser.events if event.get("sessionId") == self.session]
        return [event["params"] for event in ours if event["method"] == method]

    def evaluate(self, expression: str) -> Any:
        answer = self.call("Runtime.evaluate", expression=expression, returnByValue=True, awaitPromise=True)
        assert "exceptionDetails" not in answer, answer["exceptionDetails"]
        return answer["result"].get("value")

    def wait_until(self, condition: str | Callable[[], Any], what: str = "") -> Any:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (value := condition() if callable(condition) else self.evaluate(condition)):
            assert time.monotonic() < deadline, f"waited in vain for {what or condition}"
            time.sleep(POLL_SECONDS)
        return value

    def navigate_by(self, action: Callable[[], Any]) -> None:
        """Returns once a new page has taken over. A question that is put to the old one meanwhile may be lost."""

        def arrivals() -> int:
            return sum(event["frame"]["url"] != "about:blank" for event in self.events("Page.frameNavigated"))

        before = arrivals()
        action()
        while arrivals() == before:
            self.browser.events.append(self.browser.receive())

    def before_each_page(self, script: str) -> None:
        self.call("Page.addScriptToEvaluateOnNewDocument", source=script)

    def set_screen(self, width: int, height: int, ratio: float = 1, is_phone: bool = False) -> None:
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=ratio, mobile=is_phone)
        self.call("Emulation.setTouchEmulationEnabled", enabled=is_phone, maxTouchPoints=5)

    def key(self, code: str, is_down: bool, printed: str = "") -> None:
        key = printed or code.removeprefix("Key").lower() if code.startswith("Key") else code
        self.call("Input.dispatchKeyEvent", type="rawKeyDown" if is_down else "keyUp", code=code, key=key)

    def mouse(self, kind: str, x: float, y: float) -> None:
        pressing = {} if kind == "mouseMoved" else {"button": "left", "clickCount": 1}
        self.call("Input.dispatchMouseEvent", type=kind, x=x, y=y, **pressing)

    def touch(self, kind: str, fingers: dict[int, tuple[float, float]]) -> None:
        """`fingers` are all that are down; or for touchEnd those that lift, and with none all do."""
        points = [{"id": finger, "x": x, "y": y} for finger, (x, y) in fingers.items()]
        self.call("Input.dispatchTouchEvent", type=kind, touchPoints=points)

    def save_picture(self, path: Path) -> None:
        path.write_bytes(base64.b64decode(self.call("Page.captureScreenshot")["data"]))

    def errors(self) -> list[str]:
        """What the console shows in red, and WebGL's complaints, which it shows as warnings."""
        logged = [event["entry"] for event in self.events("Log.entryAdded")]
        printed = self.events("Runtime.consoleAPICalled")
        return (
            [entry["text"] for entry in logged if entry["level"] == "error" or "INVALID_" in entry["text"]]
            + [str(event["args"]) for event in printed if event["type"] == "error"]
            + [str(event["exceptionDetails"]) for event in self.events("Runtime.exceptionThrown")]
        )

    def requests(self) -> list[str]:
        addresses = [event["request"]["url"] for event in self.events("Network.requestWillBeSent")]
        return [address for address in addresses if not address.startswith("data:")]
