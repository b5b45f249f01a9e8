"""Runs the fuzz targets of a sanitized build, one at a time, for `./run fuzz`.

    run.py BUILD [TARGET...] [SECONDS]

With no time, each tries a fixed number of inputs from its seeds alone. With one, it goes on from
its corpus, in BUILD/corpus or the folder that ASCAST_CORPUS names, and adds to it.
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import seeds


class Target(NamedTuple):
    longest: int  # bytes in an input
    short_run: int  # inputs


TARGETS = {
    "level": Target(2048, 8000),
    "story": Target(512, 1500),
    "settings": Target(1024, 10000),
    "script": Target(512, 50000),
    "rexpaint": Target(4096, 100000),
    "png": Target(2048, 30000),
    "terminal": Target(256, 30000),
}

# Each of these is a finding too.
SLOW_INPUT_SECONDS = 10
LARGE_ALLOCATION_MEGABYTES = 64


def fuzz(build: Path, name: str, seconds: int | None) -> bool:
    target = TARGETS[name]
    findings = build / "findings"
    findings.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        seed_folder, dictionary = seeds.write(name, Path(scratch), target.longest)
        command = [
            str(build / "tests/fuzz" / f"fuzz-{name}"),
            f"-dict={dictionary}",
            f"-max_len={target.longest}",
            f"-timeout={SLOW_INPUT_SECONDS}",
            f"-malloc_limit_mb={LARGE_ALLOCATION_MEGABYTES}",
            f"-artifact_prefix={findings}/{name}-",
            "-mutate_depth=3",  # More changes at once nearly always break a line.
            "-reload=0",
        ]
        if seconds is None:
            command += ["-seed=1", f"-runs={target.short_run}"]
        else:
            corpus = Path(os.environ.get("ASCAST_CORPUS", build / "corpus")).resolve() / name
            corpus.mkdir(parents=True, exist_ok=True)
            command += [f"-max_total_time={seconds}", str(corpus)]
        start = time.monotonic()
        ran = subprocess.run([*command, seed_folder], cwd=scratch, capture_output=True, check=False)
    log = ran.stderr.decode(errors="replace")
    done = re.search(r"#(\d+)\s+DONE\s+cov: (\d+) ft: (\d+) corp: (\d+)", log)
    if ran.returncode != 0 or done is None:
        print(re.sub(r"(?m)^(#\d+\t|\tNEW_FUNC|INFO:).*\n", "", log), file=sys.stderr)
        print(f"{name}: a finding. Give its file to {command[0]} to see it again.", file=sys.stderr)
        return False
    inputs, edges, features, kept = (int(number) for number in done.groups())
    print(
        f"{name:9}{inputs:11,} inputs in {time.monotonic() - start:3.0f} s:"
        f"{edges:6,} edges and{features:7,} features covered by {kept:,} of them",
        flush=True,
    )
    return True


def main(build: Path, words: list[str]) -> int:
    seconds = int(words.pop()) if words and words[-1].isdecimal() else None
    if seconds == 0 or not set(words) <= TARGETS.keys():
        print(f"Usage: ./run fuzz [{'|'.join(TARGETS)}]... [SECONDS]", file=sys.stderr)
        return 2
    names = words or list(TARGETS)
    programs = [f"tests/fuzz/fuzz-{name}" for name in names]
    built = subprocess.run(["ninja", "-C", build, *programs], capture_output=True, check=False)
    if built.returncode != 0:
        sys.stderr.buffer.write(built.stdout + built.stderr)
        return 1
    return 0 if all([fuzz(build, name, seconds) for name in names]) else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve(), sys.argv[2:]))
