"""What the page says when the program cannot run, and that text from outside stays text."""

from urllib.parse import quote

from visit import Visit, pack_game

MARKUP = "</title></script><b id=injected>@PAYLOAD@"


class Failures(Visit):
    def test_a_browser_without_webgl_2_is_told(self) -> None:
        self.tab.before_each_page("HTMLCanvasElement.prototype.getContext = () => null")
        self.open()
        self.save_picture("failure")
        self.assertIn("no WebGL 2", self.gate())

    def test_a_browser_without_simd_is_told(self) -> None:
        self.tab.before_each_page("WebAssembly.validate = () => false")
        self.expected_errors = 1
        self.open()
        self.assertIn("needs WebAssembly with SIMD", self.gate())

    def test_a_crash_is_told(self) -> None:
        self.open()
        self.tab.evaluate("page.program._asc_browser_frame = () => { throw new WebAssembly.RuntimeError('unreachable') }; 0")
        self.tab.wait_until(lambda: "unreachable" in self.gate(), "the cause")
        self.expected_errors = 1

    def test_names_and_options_stay_text_and_unlisted_options_are_ignored(self) -> None:
        self.open(pack_game("named.html", f"--name={MARKUP}", "--options=seed"), f"fbclid=1&help&seed={quote(MARKUP)}")
        self.assertEqual(self.tab.evaluate("[document.title, document.getElementById('injected')]"), [MARKUP, None])
        self.assertIn("--seed takes", self.gate())
        self.assertIn(MARKUP, self.gate())
