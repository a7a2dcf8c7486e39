#!/usr/bin/env python3
"""Measures the finding of roles: python3 bench/roles.py FOLDER

FOLDER holds right programs. Counts, by language, those whose head, body and heading in
`baem run --json` equal `baem trace --json` in every second before the last.
"""

import argparse
import json
import subprocess
from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

from measure import BAEM

# Unlike any drill: it turns in its first second, eats at a turn and twice in a row, and bites itself.
GAME = (
    "11\n7\n2 1\n4 2\n4 3\n2 5\n2 8\n7 8\n10 10\n"
    "9\n1 D\n3 L\n7 L\n9 D\n12 D\n18 D\n20 D\n21 D\n40 L\n"
)
ROLES = ("head", "body", "heading")


def objects(*arguments: str | Path) -> list[Any]:
    command = [BAEM, *arguments, "--json"]
    ran = subprocess.run(command, input=GAME, capture_output=True, encoding="utf-8", check=False)
    return [json.loads(line) for line in ran.stdout.splitlines()]


def found(source: Path, frames: list[Any]) -> list[str]:
    """The roles that hold what the right game does. Before the first move one may be unknown."""
    summaries = objects("run", source, "--input", "-")
    seconds = summaries[0]["seconds"] if summaries else []

    def is_right(role: str) -> bool:
        right = [frame["body"][0] if role == "head" else frame[role] for frame in frames[:-1]]
        held = [second[role] for second in seconds[: len(right)]]
        return held[1:] == right[1:] and held[0] in (right[0], None)

    return [role for role in ROLES if is_right(role)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    frames = objects("trace")
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for source in sorted(parser.parse_args().folder.iterdir()):
        roles = found(source, frames)
        counts[source.suffix].update(["programs", *roles, *["all"] * (len(roles) == len(ROLES))])
        if missed := [role for role in ROLES if role not in roles]:
            print(f"{source.name}: no {', '.join(missed)}", flush=True)
    for suffix, count in sorted(counts.items()):
        each = ", ".join(f"{role} {count[role]}" for role in ROLES)
        print(f"{suffix}: all three in {count['all']} of {count['programs']} ({each})")


if __name__ == "__main__":
    main()
