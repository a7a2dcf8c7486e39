#!/usr/bin/env python3
"""Prints src/web/native/gcc-names.txt: which headers of this machine's g++ bring which names."""

import re
import subprocess
from collections import defaultdict

HEADERS = """
    algorithm array bitset cassert cctype chrono climits cmath cstddef cstdint cstdio cstdlib cstring
    ctime deque fstream functional iomanip iostream istream iterator limits list map memory numeric
    ostream queue set sstream stack string tuple unordered_map unordered_set utility vector
    assert.h ctype.h limits.h malloc.h math.h memory.h stdbool.h stdio.h stdlib.h string.h time.h
"""
EVERYTHING = "bits/stdc++.h"
# Few people would give their own variable a longer name of the library's, or one with `_` in it.
PLAIN = r"\b(?:[a-z][a-z0-9]{1,7}|distance|function|unordered_map|unordered_set|priority_queue)\b"


def gcc(flag: str, source: str) -> str:
    command = ["g++", "-std=gnu++17", "-w", "-fdiagnostics-plain-output", flag, "-xc++", "-"]
    done = subprocess.run(command, input=source, capture_output=True, text=True, check=False)
    return done.stdout + done.stderr


def taken(opening: str, names: list[str]) -> set[str]:
    """The names that a global variable cannot have after `opening`."""
    lines = "".join(f"int {name}; int *uses_{name} = &{name};\n" for name in names)
    said = gcc("-fsyntax-only", f"{opening}\nusing namespace std;\n#line 1\n{lines}")
    return {
        names[int(line) - 1]
        for line in re.findall(r"^<stdin>:(\d+):\d+: error", said, re.MULTILINE)
    }


def main() -> None:
    everything = f"#include <{EVERYTHING}>"
    words = sorted(set(re.findall(PLAIN, gcc("-E", everything))))
    names = sorted(taken(everything, words) - taken("namespace std {}", words))
    homes: dict[str, list[str]] = {name: [] for name in names}
    for header in HEADERS.split():
        for name in taken(f"#include <{header}>", names):
            homes[name].append(header)
    groups = defaultdict(list)
    for name, headers in homes.items():
        groups[" ".join([EVERYTHING, *headers])].append(name)
    print(" ".join([EVERYTHING, *HEADERS.split()]) + ":")
    for shared, alike in sorted(groups.items()):
        print(f"{shared}: {' '.join(alike)}")


main()
