"""Checks the benchmark's options and its JSON, on rows that take no time.

    test_options.py BENCHMARK
"""

import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any

BENCHMARK = sys.argv.pop(1)


def bench(*arguments: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run([BENCHMARK, *arguments], capture_output=True, encoding="utf-8", check=False)


def measure(*arguments: str) -> tuple[str, Any]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "figures.json")
        table = bench("--once", "--json", str(path), *arguments).stdout
        return table, json.loads(path.read_text())


class Options(unittest.TestCase):
    def test_words_choose_the_rows_that_hold_them_all(self) -> None:
        names = bench("--list").stdout.splitlines()
        self.assertEqual(len(names), len(set(names)))
        wanted = [name for name in names if "blit" in name and "300x84" in name]
        self.assertGreater(len(wanted), 1)
        self.assertEqual(bench("--list", "300x84", "blit").stdout.splitlines(), wanted)

    def test_a_row_runs_alone_though_its_name_begins_another(self) -> None:
        table, rows = measure("--row", "mixer 32 voices")
        self.assertEqual([row["name"] for row in rows], ["mixer 32 voices"])
        self.assertEqual(set(rows[0]["figures"]), {"mean", "median", "99th"})
        self.assertEqual([line.count("|") for line in table.splitlines()], [6, 6, 6])

    def test_a_target_is_judged_alike_in_the_table_and_the_json(self) -> None:
        table, rows = measure("--row", "plain 300x84 baseline")
        self.assertIn("not measured", table)
        self.assertIsNone(rows[0]["targets"][0]["met"])
        table, rows = measure("--row", "crowd 1000 bodies")
        target = rows[0]["targets"][0]
        self.assertEqual(target["value"], rows[0]["figures"][target["figure"]])
        self.assertEqual(target["met"], target["value"] <= target["at_most"])
        self.assertIn(": met" if target["met"] else ": MISSED", table)

    def test_a_wrong_call_is_refused_with_its_cause(self) -> None:
        for arguments, status, cause in [
            (["--fast"], 2, "--fast"),
            (["--json"], 2, "json"),
            (["--list", "--json", "figures.json"], 2, "--list"),
            (["teapot"], 2, "no such row"),
            (["--row", "mixer"], 2, "no such row"),
            (["--once", "--json", f"{BENCHMARK}/figures.json", "blit"], 1, "cannot write"),
        ]:
            ended = bench(*arguments)
            self.assertEqual(ended.returncode, status, arguments)
            self.assertIn(cause, ended.stderr)


unittest.main()
