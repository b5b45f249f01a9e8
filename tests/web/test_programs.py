"""Other programs than the game: examples, and a developer's own."""

import subprocess
from pathlib import Path

from visit import ROOT, Visit, scratch

TITLE = "Zoë's <b>\"game\" & co"
MARKUP = "</script><img id=injected src=x onerror=f()>@NAME@"


def run(*arguments: str | Path) -> str:
    return subprocess.run([ROOT / "run", *arguments], check=True, stdout=subprocess.PIPE, text=True).stdout.strip()


class Programs(Visit):
    def play(self, page: str, picture: str) -> None:
        self.open(Path(page))
        if self.gate():
            self.pass_gate()
        self.press("Enter")
        self.press("KeyW", frames=5)
        self.assertTrue(self.is_painted(), self.gate())
        self.save_picture(picture)

    def test_an_example_plays_without_its_thread(self) -> None:
        self.play(run("web", "dive"), "dive")

    def test_an_example_finds_the_levels_that_its_level_includes(self) -> None:
        self.play(run("web", "cat"), "cat")

    def test_a_new_project_builds_and_plays_under_its_own_title(self) -> None:
        run("ascast", "new", scratch() / TITLE)
        self.play(run("web", scratch() / TITLE), "project")
        self.assertEqual(self.tab.evaluate("[document.title, document.getElementById('title').textContent]"), [TITLE] * 2)

    def test_a_levels_text_stays_text(self) -> None:
        project = scratch() / "stranger"
        run("ascast", "new", project)
        with (project / "game.level").open("a") as level:
            level.write(f'sign "{MARKUP[:48]}"\nmark "{MARKUP}" at=-5,-5\n')
        page = Path(run("web", project))
        self.assertNotIn("injected", page.read_text("utf-8"))
        self.open(page)
        self.assertIn(f"the mark '{MARKUP}' would be inside a solid", self.gate())
        self.assertIsNone(self.tab.evaluate("document.getElementById('injected')"))
