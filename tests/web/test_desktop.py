"""The game by keyboard, mouse and gamepad."""

from visit import GAME, Visit, first_state

MOST_PAGE_BYTES = 1_500_000

IS_LOCKED = "document.pointerLockElement !== null"

REFUSE_LOCK = "Element.prototype.requestPointerLock = () => Promise.reject(new DOMException('', 'SecurityError'))"

# Notes each buffer's start and end in samples, whether it came too late to join the last, and its peak.
OVERHEAR = """
window.heard = [];
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (when) {
  const first = Math.round(when * this.buffer.sampleRate);
  heard.push({first, end: first + this.buffer.length, isLate: heard.at(-1)?.end < this.context.currentTime * this.buffer.sampleRate,
              peak: Math.max(...this.buffer.getChannelData(0))});
  start.call(this, when);
};
"""

COUNT_SHADERS = """
window.shaders = 0;
const {linkProgram} = WebGL2RenderingContext.prototype;
WebGL2RenderingContext.prototype.linkProgram = function (program) { shaders++; linkProgram.call(this, program) };
"""

# A driver with no name is taken for a graphics card's.
HIDE_DRIVER = """
const {getExtension} = WebGL2RenderingContext.prototype;
WebGL2RenderingContext.prototype.getExtension = function (name) { return name.includes("renderer") ? null : getExtension.call(this, name) };
"""

PLUG_IN_GAMEPAD = """
window.pad = {mapping: "standard", axes: [0, 0, 0, 0], buttons: Array.from({length: 17}, () => ({value: 0}))};
navigator.getGamepads = () => [null, pad];
"""


class Desktop(Visit):
    def test_the_page_is_within_its_size(self) -> None:
        self.assertLessEqual(GAME.stat().st_size, MOST_PAGE_BYTES)

    def test_a_click_enters_and_starts_sound_and_losing_the_lock_pauses(self) -> None:
        self.tab.before_each_page(OVERHEAR)
        self.open()
        enter = self.see("CLICK TO ENTER")
        self.save_picture("title")
        self.assertEqual(self.tab.evaluate("[document.title, heard]"), ["ASCII Mall", []])
        self.click(enter)
        self.see_no("CLICK TO ENTER")
        self.tab.wait_until(IS_LOCKED)
        self.tab.wait_until("heard.length > 10 && heard.some(({peak}) => peak > 0.01)")
        heard = self.tab.evaluate("heard")
        for before, after in zip(heard, heard[1:]):
            self.assertTrue(after["isLate"] or after["first"] == before["end"])
        # What the browser does on Esc, which it keeps from the page.
        self.tab.evaluate("document.exitPointerLock()")
        self.click(self.see("RESUME"))
        self.tab.wait_until(IS_LOCKED)
        self.press("Escape")
        self.tab.wait_until(f"!({IS_LOCKED})")
        self.see("RESUME")
        self.press("KeyF")
        self.tab.wait_until("document.fullscreenElement !== null")

    def test_keys_walk_and_the_mouse_turns_and_fires(self) -> None:
        self.open_recorded()
        self.frames(3)
        self.save_picture("gate")
        self.assertEqual(self.commands(), [], "play began before the click")
        self.pass_gate()
        self.tab.wait_until(IS_LOCKED)
        # By position: a French keyboard prints Z there.
        self.tab.key("KeyW", True, printed="z")
        self.frames(15)
        self.tab.key("KeyW", False, printed="z")
        for step in range(1, 5):
            self.tab.mouse("mouseMoved", self.width / 2 + 20 * step, self.height / 2)
            self.frames(1)
        self.assertNotIn("fire", self.recording(), "the click that entered fired")
        self.click((self.width / 2 + 80, self.height / 2))
        self.tab.wait_until(lambda: "fire" in self.recording(), "a shot")
        self.save_picture("play")
        self.assertEqual(self.tab.evaluate("page.keyboard.label('W'.charCodeAt())"), "Z")
        state = self.state()
        self.assertGreater(state["x"], first_state()["x"] + 0.3)  # the player starts facing east
        self.assertGreater(float(self.commands()[-1][1]), 180)  # to the right

    def test_arrows_steer_and_clicks_fire_if_the_lock_is_refused(self) -> None:
        self.tab.before_each_page(REFUSE_LOCK)
        self.open_recorded()
        self.pass_gate()
        self.press("ArrowLeft", frames=4)
        self.assertTrue(0 < float(self.commands()[-1][1]) < 180)
        self.click((100, 100))
        self.tab.wait_until(lambda: "fire" in self.recording(), "a shot")
        self.assertFalse(self.tab.evaluate(IS_LOCKED))

    def test_a_gamepad_walks_and_fires(self) -> None:
        self.tab.before_each_page(PLUG_IN_GAMEPAD)
        self.open_recorded()
        self.pass_gate()
        self.frames(3)
        self.tab.evaluate("pad.axes[1] = -1; pad.buttons[7].value = 1")
        self.frames(3)
        self.tab.evaluate("navigator.getGamepads = () => []")
        self.frames(3)
        self.assertEqual([command[3:] for command in self.commands()], [["0", "0"], ["1", "0", "fire"]])

    def test_the_browser_keeps_its_own_keys_and_no_others(self) -> None:
        self.open()
        kept = self.tab.evaluate("""
            ["Tab", "Space", "ArrowDown", "Backspace", "Slash", "F3", "F5", "F11", "F12", "^KeyR"].filter((name) =>
              dispatchEvent(new KeyboardEvent("keydown", {code: name.replace("^", ""), ctrlKey: name[0] == "^", cancelable: true})))
        """)
        self.assertEqual(kept, ["F5", "F11", "F12", "^KeyR"])

    def test_hiding_or_losing_the_graphics_pauses_and_play_goes_on_after(self) -> None:
        self.open(query="seed=1&quality=low")
        self.pass_gate()
        self.tab.evaluate("""
            Object.defineProperty(document, "hidden", {value: true, configurable: true});
            document.dispatchEvent(new Event("visibilitychange"));
            delete document.hidden;
        """)
        self.click(self.see("RESUME"))
        self.see_no("RESUME")
        self.tab.evaluate("(window.loss = page.display.canvas.getContext('webgl2').getExtension('WEBGL_lose_context')).loseContext()")
        self.tab.wait_until(lambda: "graphics" in self.gate(), "a word on the lost graphics")
        self.frames(2)
        self.tab.evaluate("loss.restoreContext()")
        self.tab.wait_until(lambda: "graphics" not in self.gate(), "the graphics")
        self.see("RESUME")
        self.assertTrue(self.is_painted())

    def test_a_still_menu_stops_asking_for_frames_until_a_key_comes(self) -> None:
        self.open(query="seed=1&quality=low")
        self.pass_gate()
        self.press("Escape")
        self.see("RESUME")
        self.tab.wait_until("page.timer !== null")
        self.press("Enter")
        self.see_no("RESUME")
        self.assertIsNone(self.tab.evaluate("page.timer"))

    def test_shaders_paint_with_a_graphics_card_and_none_is_built_without(self) -> None:
        for script, has_card in ((COUNT_SHADERS, False), (HIDE_DRIVER, True)):
            self.tab.before_each_page(script)
            self.open()
            self.see("CLICK TO ENTER")
            self.assertTrue(self.is_painted())
            self.save_picture("shaders" if has_card else "compositor")
            self.assertEqual(self.tab.evaluate("shaders > 0"), has_card)

    def test_the_canvas_has_the_screens_own_pixels(self) -> None:
        self.open()
        for width, height, ratio in ((501, 303, 1), (400, 300, 1.5), (200, 330, 2)):
            self.tab.set_screen(width, height, ratio)
            pixels = [round(width * ratio), round(height * ratio)]
            self.tab.wait_until(lambda: self.tab.evaluate("page.display.report()")[:2] == pixels, str(pixels))
            self.assertTrue(self.is_painted())

    def test_a_program_that_ends_shows_its_output_and_offers_to_play_again(self) -> None:
        self.open(query="timedemo&quality=low")
        self.pass_gate()
        self.press("Escape")
        self.tab.wait_until(lambda: "PLAY AGAIN" in self.gate(), "the end")
        self.assertIn("median", self.gate())
        self.save_picture("end")
        self.load_by(lambda: self.click((10, 10)))
        self.assertIn("CLICK TO ENTER", self.gate())
