"""How long a learner waits for `baem judge`: python3 bench/judging.py [SECTION]...

Each figure is a ratio of whole processes, timed in turns.
"""

import shutil
import subprocess
import sys
from pathlib import Path

from measure import BAEM, ROOT, WORK, Job, compare, race, report

PROGRAMS = ROOT / "tests" / "programs"
# A command gets the limits of a compiled language, which a runtime's start alone may pass.
ROOMY = ["--time-limit", "10", "--memory-limit", "1024"]
PYTHON_TIME_LIMIT = 5
# Without what follows "accepted".
VERDICT = ["--reveal", "verdict"]


def speed_up(what: str, job: Job, base: Job, least: float) -> None:
    times = f"({base.seconds * 1e3:.0f} / {job.seconds * 1e3:.0f} ms)"
    report(f"{what} {times}", base.seconds / job.seconds, least=least)


def started_for_each_case(*command: str | Path) -> Job:
    return Job([BAEM, "judge", *ROOMY, "--", *command])


def with_plain_python(*arguments: str | Path, forks: bool = True, exits: int = 0) -> Job:
    """A launcher such as pyenv's takes longer than Python, so neither side goes through one."""
    path = f"PATH={Path(sys.executable).parent}:/usr/bin:/bin"
    return Job(["env", path, f"BAEM_NO_FORK={int(not forks)}", BAEM, *arguments], exits=exits)


def python() -> None:
    source = PROGRAMS / "grid.py"
    base = started_for_each_case(sys.executable, source)
    forked = with_plain_python("judge", source, *VERDICT)
    in_process = with_plain_python("judge", source, *VERDICT, forks=False)
    race(base, forked, in_process, rounds=3)
    speed_up("a start for each case / warm", forked, base, 4)
    speed_up("the same without fork, as on Windows", in_process, base, 4)


def java() -> None:
    source, classes = PROGRAMS / "Main.java", WORK / "classes"
    subprocess.run(["javac", "-encoding", "UTF-8", "-d", classes, source], check=True)
    base = started_for_each_case("java", "-XX:+UseSerialGC", "-cp", classes, "Main")
    warm = Job([BAEM, "judge", source, *VERDICT])
    race(base, warm, rounds=2)
    speed_up("a start for each case / compiled and warm", warm, base, 6)


def node() -> None:
    source = PROGRAMS / "right.js"
    base, warm = started_for_each_case("node", source), Job([BAEM, "judge", source, *VERDICT])
    race(base, warm, rounds=2)
    speed_up("a start for each case / warm", warm, base, 6)


def failures() -> None:
    source = PROGRAMS / "grid.py"
    mistaken, endless = WORK / "mistaken.py", WORK / "endless.py"
    mistaken.write_text(source.read_text().replace("grid[0][0] = BODY\n", ""))

    # Holding back the line and the fix also spares the search for them.
    right = with_plain_python("judge", source, *VERDICT)
    named = with_plain_python("judge", mistaken, "--reveal", "mistake", "--json", exits=1)
    race(right, named, rounds=5)
    if "start-cell-not-body" not in named.output:
        sys.exit(f"the mistake is not named: {named.output}")
    compare("a named mistake / the right program", named, right, 1.5)

    endless.write_text(source.read_text().replace("while True:\n", "while True:\n    continue\n"))
    cut_off = with_plain_python("judge", endless, "--reveal", "mistake", "--json", exits=1)
    race(cut_off, rounds=2)
    if "time-limit" not in cut_off.output:
        sys.exit(f"the endless loop is not out of time: {cut_off.output}")
    what = f"an endless loop / its time limit ({cut_off.seconds:.1f} / {PYTHON_TIME_LIMIT} s)"
    report(what, cut_off.seconds / PYTHON_TIME_LIMIT, 1.3)


def fixes() -> None:
    """First a wall one cell too near, then apples that are read and dropped: no edit mends that."""
    slips = {
        "grid.py": [("r >= n", "r >= n - 1"), ("grid[r - 1][c - 1] = APPLE", "pass")],
        "right.cpp": [(") > n", ") >= n"), ("apples.insert({row, column})", "")],
        "Main.java": [("row > n", "row >= n"), ("apples.add(Arrays", "Objects.hashCode(Arrays")],
    }
    for name, (slip, gap) in slips.items():
        jobs = [with_plain_python("judge", PROGRAMS / name, *VERDICT)]
        for folder, (old, new) in [("slip", slip), ("gap", gap)]:
            (WORK / folder).mkdir(exist_ok=True)
            (WORK / folder / name).write_text((PROGRAMS / name).read_text().replace(old, new))
            jobs.append(with_plain_python("judge", WORK / folder / name, exits=1))
        right, mended, unmended = jobs
        race(*jobs, rounds=2)
        if "A fix that was checked" not in mended.output or "No fix" not in unmended.output:
            sys.exit(f"{name} is not mended as expected: {mended.output}{unmended.output}")
        compare(f"{name}, a checked fix / the right program", mended, right, 3)
        compare(f"{name}, no fix / the right program", unmended, right, 10)


def command() -> None:
    program, package = WORK / "right", WORK / "snake"
    subprocess.run(["g++", "-O2", "-o", program, PROGRAMS / "right.cpp"], check=True)
    shutil.rmtree(package, ignore_errors=True)
    Job([BAEM, "package", package]).run()

    script = 'for case in "$1"/data/*/*.in; do "$0" < "$case"; done'
    loop, baem = Job(["sh", "-c", script, program, package]), Job([BAEM, "judge", "--", program])
    race(loop, baem, rounds=15)
    speed_up("a shell loop / judge -- COMMAND", baem, loop, 1.4)


def confinement() -> None:
    """In processor time, on a debug build: a release cannot run unconfined."""
    subprocess.run(["cargo", "build", "--quiet"], cwd=ROOT, check=True)
    for name in ("grid.py", "right.cpp", "Main.java"):
        judge: list[str | Path] = [ROOT / "target" / "debug" / "baem", "judge", PROGRAMS / name]
        confined, free = Job(judge), Job(["env", "BAEM_TEST_UNCONFINED=1", *judge])
        race(confined, free, rounds=5)
        ratio = confined.processor_seconds / free.processor_seconds
        report(f"{name}, confined / unconfined", ratio, 1.1)


def main() -> None:
    all_sections = (python, java, node, failures, fixes, command, confinement)
    sections = {section.__name__: section for section in all_sections}
    chosen = sys.argv[1:] or list(sections)
    if not set(chosen) <= set(sections):
        sys.exit(f"{__doc__}\nSections: {', '.join(sections)}")
    WORK.mkdir(parents=True, exist_ok=True)
    build = ["cargo", "build", "--release", "--quiet", "--target-dir", str(ROOT / "target")]
    subprocess.run(build, cwd=ROOT, check=True)
    for name in chosen:
        print(name)
        sections[name]()


if __name__ == "__main__":
    main()
