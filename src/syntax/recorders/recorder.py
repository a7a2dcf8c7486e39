"""Writes what the probes in a Python program see. ../probes.rs describes the lines.

It writes its own JSON, since importing `json` takes as long as a trace.
"""

from __future__ import annotations

import sys
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice
from marshal import dumps
from types import FrameType, ModuleType
from typing import Any

SETTINGS = [0, 0, 0, 0, 0, 0]
WIDTH, INNER_WIDTH, OFTEN, MOST_PROBES, MOST_LETTERS, RESUME, *KEPT = SETTINGS
DEPTH = 4
FILE = "<traced>"
KINDS: dict[type, str] = {list: "l", deque: "q", tuple: "t", set: "s", frozenset: "s", dict: "m"}
MORE = '["?","…"]'


class Enough(BaseException):
    """Ends the program, past any `except Exception` of its own."""


def quoted(text: str) -> str:
    escaped = (
        c if c.isprintable() and c not in '"\\' else f"\\u{ord(c) % 0xD800:04x}" for c in text
    )
    return '"' + "".join(escaped) + '"'


def encoded(value: Any, depth: int = DEPTH) -> str:
    if isinstance(value, int) and abs(value) < 2**31:
        return str(value).lower() if isinstance(value, bool) else str(int(value))
    if isinstance(value, str):
        return quoted(value[:80])
    if type(value) is tuple and len(value) == 2 and type(value[0]) is type(value[1]) is int:
        return f'["t",{value[0]},{value[1]}]'  # A long snake has many cells.
    kind = KINDS.get(type(value)) or next((KINDS[t] for t in KINDS if isinstance(value, t)), None)
    if depth == 0:
        return MORE
    if kind:
        width = WIDTH if depth == DEPTH or kind != "l" else INNER_WIDTH
        items = list(islice(value.items() if kind == "m" else value, width))
        if kind == "m":
            items = [part for pair in items for part in pair]
        are_plain = set(map(type, items)) == {int}
        texts = map(str, items) if are_plain else [encoded(item, depth - 1) for item in items]
        return "[" + ",".join([f'"{kind}"', *texts, *[MORE] * (len(value) > width)]) + "]"
    if type(value).__module__ == "queue":
        return encoded(getattr(value, "queue", None), depth)
    if type(value).__module__ == "__main__":
        # What is inside `self` is as wide as a variable would be.
        fields = getattr(value, "__dict__", {}).items()
        inner = depth if depth == DEPTH else depth - 1
        texts = [
            f'"{name}",{encoded(item, inner - hasattr(item, "__dict__"))}' for name, item in fields
        ]
        return "[" + ",".join(['"o"', *texts]) + "]"
    return f'["?",{quoted(repr(value))}]' if value is None or type(value) is float else "null"


def likeness(value: Any) -> object:
    """Differs when the value does. For a board it is far quicker than `encoded`."""
    try:
        return dumps([list(value), "q"] if type(value) is deque else value, 2)
    except ValueError:
        return encoded(value)


class Recorder:
    def __init__(self, names: dict[str, Any]) -> None:
        self.names = names
        self.streams = sys.stdout, sys.stderr
        self.seen: dict[str, object] = {}
        self.rows: dict[str, list[object]] = {}
        self.visits: dict[int, int] = {}
        self.probes = self.letters = self.kept = self.missed = 0
        # A function that has just returned has still to show what its last statement did.
        self.frame: FrameType | None = None

    def __call__(self, place: int, frame: FrameType | None = None) -> bool:
        self.probes += 1
        if self.probes > MOST_PROBES or self.letters > MOST_LETTERS:
            self.write("[]")
            raise Enough
        if place in KEPT:
            self.kept += 1
            if self.kept == RESUME:
                self.visits.clear()
        else:
            self.visits[place] = visits = self.visits.get(place, 0) + 1
            if visits > OFTEN:
                self.missed = 1
                return True
        self.note(place, frame or sys._getframe(1))
        return True

    def each(self, place: int, items: Iterable[Any]) -> Iterator[Any]:
        """Goes through the items of a `for`, with a probe between them."""
        for item in items:
            yield item
            self(place, sys._getframe(1))

    def note(self, place: int, frame: FrameType | None) -> None:
        scopes = {"": self.names}
        # The function that runs, and the nearest that wait for it.
        frames = [frame]
        while frames[-1] and len(frames) < 5:
            frames.append(frames[-1].f_back)
        for each in [*frames, self.frame]:
            if each and each.f_code.co_filename == FILE and each.f_code.co_name not in scopes:
                code, own = each.f_code, each.f_locals
                if own is not self.names:
                    scopes[code.co_name] = {n: own[n] for n in own if n not in code.co_freevars}
        self.frame = frame
        parts = [str(place), str(self.missed)]
        for scope, variables in scopes.items():
            for name, value in variables.items():
                if not (callable(value) or name[:2] == "__" or type(value) is ModuleType):
                    parts += self.changes(f"{scope}:{name}", value)
        self.missed = 0
        self.write("[" + ",".join(parts) + "]")

    def changes(self, key: str, value: Any) -> list[str]:
        now = likeness(value)
        if now == self.seen.get(key):
            return []
        self.seen[key] = now
        before = self.rows.pop(key, [])
        if type(value) is list and len(value) > 16:
            rows = self.rows[key] = [likeness(row) for row in value[:WIDTH]]
            if len(rows) == len(before):
                changed = [at for at, row in enumerate(rows) if row != before[at]]
                return [f'["{key}",{at},{encoded(value[at], DEPTH - 1)}]' for at in changed]
        return [f'["{key}",{encoded(value)}]']

    def write(self, line: str) -> None:
        self.letters += len(line)
        for stream, text in zip(self.streams, ["\x1e", f"\x1e{line}\n"]):
            if not stream.closed:
                stream.write(text)
                stream.flush()


def run(source: str, names: dict[str, Any]) -> None:
    names["_baem"] = recorder = Recorder(names)
    try:
        exec(compile(source, FILE, "exec", dont_inherit=True), names)  # noqa: S102
    except Enough:
        pass
    finally:
        recorder.note(0, None)
