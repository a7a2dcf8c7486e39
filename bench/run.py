#!/usr/bin/env python3
"""The benchmark: python3 bench/run.py [SECTION...]

Needs cargo and g++, on Linux. docs/figures.md has the method and the figures.
With no section, it runs all but `largest`, whose inputs take minutes to write.
Set BAEM to time a binary that is already built.
"""

import os
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from measure import BAEM, ROOT, WORK, Job, compare, own_peak, race, report

BASELINE = WORK / "baseline"
SIZE = 1_000_000


class Goal(NamedTuple):
    answer: str
    against: str
    most: float


GOALS = {
    "dense": Goal("1498784", "baseline", 0.7),
    "stairs": Goal("1000003", "baseline", 1),
    "sparse": Goal("1000003", "baseline", 1),
    "comb": Goal("501000002", "parse-only", 5),
    "spirals": Goal("504987272", "parse-only", 5),
    "vast": Goal("1027492362833981161", "parse-only", 3),
}


def family(name: str, size: int) -> Path:
    path = WORK / f"{name}-{size}.in"
    if not path.exists():
        script = [sys.executable, str(ROOT / "bench" / "families.py"), name, str(size)]
        with path.with_suffix(".part").open("wb") as part:
            subprocess.run(script, stdout=part, check=True)
        path.with_suffix(".part").rename(path)
    return path


def longest_game() -> Path:
    path = WORK / "longest.in"
    path.write_text("100\n0\n100\n" + "".join(f"{99 * leg} D\n" for leg in range(1, 101)))
    return path


def solve(name: str) -> None:
    answer, against, most = GOALS[name]
    large, small = family(name, SIZE), family(name, SIZE // 10)
    parses = against == "parse-only"
    base = Job([BASELINE, "--parse-only"], large) if parses else Job([BASELINE], large, answer)
    baem, tenth = Job([BAEM], large, answer), Job([BAEM], small)
    race(base, baem, tenth, rounds=11)
    compare(f"time / {against}", baem, base, most)
    times = f"({baem.processor_seconds * 1e3:.1f} / {base.processor_seconds * 1e3:.1f} ms)"
    report(f"processor time / {against} {times}", baem.processor_seconds / base.processor_seconds)
    compare("time / a tenth of the size", baem, tenth, 13)
    report("peak MiB", baem.mebibytes, 256)


def largest() -> None:
    """From a million items to ten million, the limit."""
    growth: dict[str, float] = {}
    for name in ("dense", "stairs", "comb", "sparse"):
        small, large = Job([BAEM], family(name, SIZE)), Job([BAEM], family(name, 10 * SIZE))
        race(small, large, rounds=5)
        compare(name, large, small, max(growth.values()) if name == "sparse" else None)
        report(f"{name}: processor time", large.processor_seconds / small.processor_seconds)
        report(f"{name}: peak MiB", large.mebibytes, 1024)
        growth[name] = large.seconds / small.seconds


def pipe() -> None:
    piped = ["sh", "-c", 'cat | "$0"']
    dense, answer = family("dense", SIZE), GOALS["dense"].answer
    base, baem = Job([*piped, BASELINE], dense, answer), Job([*piped, BAEM], dense, answer)
    race(base, baem, rounds=21)
    compare("dense through a pipe / baseline", baem, base, 1)


def contest() -> None:
    for path, answer in ((ROOT / "examples" / "sample-1.in", "9"), (longest_game(), "10000")):
        base, baem = Job([BASELINE], path, answer), Job([BAEM], path, answer)
        race(base, baem, rounds=300)
        compare(f"{path.stem} / baseline", baem, base, 1.5)


def pasted() -> None:
    case = (ROOT / "examples" / "sample-1.in").read_text()
    piece = "예제 입력\n" + "".join(f"# {line}\n" for line in case.splitlines()) + "답: 9\n\n"
    jobs = []
    for count in (10_000, 100_000):
        path = WORK / f"pasted-{count}.txt"
        with path.open("w", encoding="cp949") as file:
            file.writelines(piece for _ in range(count))
        jobs.append(Job([BAEM], path))
    race(*jobs, rounds=7)
    compare("100,000 pasted cases / 10,000", jobs[1], jobs[0], 13)


def views() -> None:
    game = longest_game()
    base = Job([BAEM, "trace", game, "--json"])
    seek = Job([BAEM, "trace", game, "--from", "10000"])
    race(base, seek, rounds=20)
    compare("seek to the last second / trace --json", seek, base)
    for extension, most in (("html", 1), ("svg", 2), ("gif", 5)):
        picture = WORK / f"longest.{extension}"
        job = Job([BAEM, "render", game, "-o", picture])
        race(job, rounds=3)
        compare(f"{extension} / trace --json", job, base)
        report(f"{extension}: MB", picture.stat().st_size / 1e6, most)


def group() -> None:
    right = (ROOT / "tests" / "programs" / "right.c").read_text()
    jobs = []
    for count in (10, 100):
        folder = WORK / f"group-{count}"
        folder.mkdir(exist_ok=True)
        for index in range(count):
            wrong = right.replace("apple[row][column] = 0;", "")
            (folder / f"{index}.c").write_text(wrong if index % 5 == 0 else right)
        jobs.append(Job([BAEM, "judge", folder], exits=1))
    race(*jobs, rounds=1)
    compare("100 solutions / 10", jobs[1], jobs[0])
    few, many = (own_peak(job.command) for job in jobs)
    report(f"baem's own peak memory, 100 / 10 ({many:.1f} / {few:.1f} MiB)", many / few)


def main() -> None:
    sections: dict[str, Callable[[], None]] = {name: partial(solve, name) for name in GOALS}
    sections |= {part.__name__: part for part in (pipe, contest, pasted, views, group, largest)}
    names = sys.argv[1:] or [name for name in sections if name != "largest"]
    chosen = [part for name in names for part in (GOALS if name == "solve" else [name])]
    if not set(chosen) <= set(sections):
        sys.exit(f"{__doc__}\nSections: {', '.join(sections)}; `solve` is the six families.")
    WORK.mkdir(parents=True, exist_ok=True)
    if "BAEM" not in os.environ:
        build = ["cargo", "build", "--release", "--quiet", "--target-dir", str(ROOT / "target")]
        subprocess.run(build, cwd=ROOT, check=True)
    source = ROOT / "bench" / "baseline.cpp"
    subprocess.run(["g++", "-O3", "-march=native", "-o", BASELINE, source], check=True)
    for name in chosen:
        print(name)
        sections[name]()


if __name__ == "__main__":
    main()
