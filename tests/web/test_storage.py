"""Settings in local storage."""

from visit import GAME, Visit, pack_game

SETTINGS = "ascast:ascast-mall:.config/ascast-mall/settings.txt"

FORBID = "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('', 'SecurityError') }})"

FILL = """
for (let size = 1 << 22, key = 0; size >= 1; size >>= 1) {
  try { for (;;) localStorage.setItem(key++, "x".repeat(size)) } catch {}
}
"""


class Storage(Visit):
    def rows(self) -> int:
        return self.tab.evaluate("page.text()[0].length")

    def choose_low_quality(self) -> None:
        self.click(self.see("LOW"))
        self.tab.wait_until(lambda: self.rows() == 28, "the low quality")

    def test_a_setting_is_kept_over_a_reload_and_from_other_programs(self) -> None:
        self.open()
        self.choose_low_quality()
        self.tab.wait_until(lambda: "quality" in self.stored().get(SETTINGS, ""), "the settings to be saved")
        self.assertEqual(list(self.stored()), [SETTINGS])
        self.open(GAME)
        self.assertEqual(self.rows(), 28)
        self.open(pack_game("another.html"))
        self.assertEqual(list(self.stored()), [SETTINGS], "pages on file:// no longer share a storage")
        self.assertEqual(self.rows(), 56)

    def test_forbidden_storage_is_a_notice(self) -> None:
        self.tab.before_each_page(FORBID)
        self.open()
        self.choose_low_quality()
        self.see("cannot be saved")

    def test_full_storage_is_a_notice_and_loses_nothing(self) -> None:
        self.open()
        self.click(self.see("ULTRA"))
        before = self.tab.wait_until(lambda: self.stored().get(SETTINGS), "the settings to be saved")
        self.tab.evaluate(FILL)
        self.choose_low_quality()
        self.see("cannot be saved")
        self.assertEqual(self.tab.evaluate(f"localStorage['{SETTINGS}']"), before)
