"""What the harness needs in a browser: stand-ins for threads and signals, and a folder to run in."""

import contextlib
import functools
import gc
import itertools
import json
import os
import shutil
import signal
import sys
import threading
import traceback
from collections.abc import Iterable
from pathlib import Path
from types import CodeType, FrameType, TracebackType
from typing import Any, NoReturn

import harness

Order = dict[str, Any]

STREAMS = ["/dev/stdin", "/dev/stdout", "/dev/stderr"]
REJECTIONS = (SyntaxError, ValueError, RecursionError, MemoryError)
# Twenty calls for each second of the longest game. With more, an endless recursion would run out
# of memory before it was told as one.
DEEPEST = 200_000
shared = harness.Reused()
set_recursion_limit = sys.setrecursionlimit
load = functools.lru_cache(maxsize=128)(harness.load)


class CutOff(BaseException):
    """The run has passed a limit."""


def cut_off(_signal: int, frame: FrameType | None) -> None:
    """Ends the script, but never the harness."""
    while frame:
        if frame.f_code.co_filename.endswith("/Main.py"):
            raise CutOff
        frame = frame.f_back


def start_at_once(thread: threading.Thread) -> None:
    """A browser's Python has no threads, and scripts use one only for its larger stack."""
    try:
        thread.run()
    except SystemExit:
        pass
    except Exception:  # noqa: BLE001 (a thread's crash ends only the thread)
        traceback.print_exc()


def leave(code: int) -> NoReturn:
    raise SystemExit(code)


def unlinked(error: BaseException) -> list[TracebackType]:
    """Freed as one chain, the frames of a deep recursion would overflow the browser's stack."""
    steps = []
    step, error.__traceback__ = error.__traceback__, None
    while step:
        steps.append(step)
        step.tb_next, step = None, step.tb_next
    return steps


def tell(error: BaseException, places: Iterable[tuple[CodeType, int]], order: Order) -> None:
    """Python's own traceback, of the script's frames. `traceback` takes many times a run's time."""
    path, source = order["path"], order["text"].split("\n")
    text = []
    for (code, number), same in itertools.groupby(places):
        if code.co_filename == path:
            line, count = "".join(source[number - 1 : number]).strip(), sum(1 for _ in same)
            text += [f'  File "{path}", line {number}, in {code.co_name}\n    {line}\n'] * min(
                count, 3
            )
            text += [f"  [Previous line repeated {count - 3} more times]\n"] * (count > 3)
    heading = ["Traceback (most recent call last):\n"] * (not isinstance(error, SyntaxError))
    words = "".join(heading + text + traceback.format_exception_only(error))
    os.write(2, words.encode(errors="replace"))


def report_overflow(message: str) -> None:
    """The browser's stack has run out, and the script's frames are still under this one."""
    places = [(frame.f_code, line) for frame, line in traceback.walk_stack(sys._getframe())]
    tell(RecursionError("maximum recursion depth exceeded"), reversed(places), json.loads(message))


def prepare(message: str) -> None:
    """Does what all runs of a program have in common."""
    order = json.loads(message)
    with contextlib.suppress(*REJECTIONS):
        load(order["text"], order["path"])
    # What exists now is never garbage, and looking through it after each run is slow.
    gc.freeze()


def execute(order: Order) -> int:
    """Returns the exit code."""

    def report(error: BaseException) -> None:
        steps = unlinked(error)
        if not order["isWarm"] and not isinstance(error, SystemExit | CutOff | MemoryError):
            tell(error, ((step.tb_frame.f_code, step.tb_lineno) for step in steps), order)

    try:
        code = load(order["text"], order["path"])
    except REJECTIONS as error:
        report(error)
        return 1
    if order["input"] is None:
        return 0
    Path(STREAMS[0]).write_bytes(order["input"].encode())
    if order["isWarm"]:
        return shared.run(code, STREAMS, report)[0] % 256
    # Or every run would draw the numbers that the first one drew.
    if random := sys.modules.get("random"):
        random.seed()
    return harness.run(code, STREAMS, report) % 256


def run(message: str) -> None:
    """Leaves the exit code, and the files that were changed, in /outcome."""
    order = json.loads(message)
    folder = os.path.dirname(order["path"])
    os.makedirs(folder, exist_ok=True)
    os.chdir(folder)
    for name, text in order["files"].items():
        Path(name).write_bytes(text.encode())

    code = execute(order)

    os.chdir("/")
    files = {Path(folder, name): text for name, text in order["files"].items()}
    now = {file: file.read_text(errors="replace") for file in files if file.is_file()}
    if os.listdir(folder):
        shutil.rmtree(folder)
    changed = {file.name: text for file, text in now.items() if text != files[file]}
    Path("/outcome").write_text(json.dumps([code, changed]))


os.unlink(STREAMS[0])
signal.signal(signal.SIGINT, cut_off)
set_recursion_limit(1000)
vars(sys).update(setrecursionlimit=lambda limit: set_recursion_limit(min(limit, DEEPEST)))
vars(os).update(_exit=leave)
vars(threading).update(stack_size=lambda _size=0: 0)
for method, stand_in in {"start": start_at_once, "join": lambda *_, **__: None}.items():
    setattr(threading.Thread, method, stand_in)
