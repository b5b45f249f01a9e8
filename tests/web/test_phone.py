"""The game by touch alone, on a phone's screen."""

from visit import Visit, first_state

PIXEL_RATIO = 2.625

STICK, AIM, TRIGGER = range(3)


class Phone(Visit):
    width, height = 732, 360

    def setUp(self) -> None:
        super().setUp()
        self.tab.set_screen(self.width, self.height, PIXEL_RATIO, is_phone=True)

    def tap(self, place: tuple[float, float]) -> None:
        self.tab.touch("touchStart", {0: place})
        self.tab.touch("touchEnd", {})

    def test_menus_work_by_tap_and_a_setting_is_kept(self) -> None:
        self.open()
        self.see("TAP TO ENTER")
        self.save_picture("phone-title")
        self.tap(self.see("LOW"))
        self.tab.wait_until(self.stored, "the settings to be saved")
        self.tab.wait_until("document.fullscreenElement !== null && page.sound.context?.state == 'running'")
        self.open()
        self.assertEqual(self.tab.evaluate("page.text()[0].length"), 28)
        self.tap(self.see("TAP TO ENTER"))
        self.tap(self.see("PAUSE"))
        self.see("RESUME")
        self.width, self.height = self.height, self.width
        self.tab.set_screen(self.width, self.height, PIXEL_RATIO, is_phone=True)
        self.tab.wait_until("page.text()[0][0].length < 2 * page.text()[0].length")
        self.tap(self.see("RESUME"))
        self.see("FIRE")
        self.save_picture("phone-upright")

    def test_three_fingers_walk_look_and_fire_at_once(self) -> None:
        self.open_recorded()
        self.assertIn("TAP TO ENTER", self.gate())
        self.tap((self.width / 2, self.height / 2))
        fingers = {STICK: (140.0, 230.0), AIM: (420.0, 120.0), TRIGGER: self.see("FIRE")}
        for count in range(1, len(fingers) + 1):
            self.tab.touch("touchStart", dict(list(fingers.items())[:count]))
        for step in range(1, 7):
            self.tab.touch("touchMove", fingers | {STICK: (140, 190), AIM: (420 + 5 * step, 120)})
            self.frames(1)
        self.save_picture("phone-play")
        self.tab.touch("touchEnd", {})
        self.frames(2)
        self.assertTrue(
            any(float(yaw) > 180 and float(forward) > 0 and "fire" in "".join(rest) for _, yaw, _, forward, *rest in self.commands())
        )
        self.assertGreater(self.state()["x"], first_state()["x"])
        still = self.tab.evaluate("[scrollX, scrollY, visualViewport.scale, String(getSelection()), document.pointerLockElement]")
        self.assertEqual(still, [0, 0, 1, "", None])
