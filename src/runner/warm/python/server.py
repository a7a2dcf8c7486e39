"""Runs cases on request. `server.rs` describes the requests and the replies."""

from __future__ import annotations

import gc
import os
import sys
import time

import harness

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType

FILES = [os.path.abspath(f".baem/{name}") for name in ("in", "out", "err")]


def in_a_fork(code: CodeType, milliseconds: int, private: list[int]) -> str:
    import signal

    child = os.fork()
    if child == 0:
        status = 1
        try:
            for descriptor in private:
                os.close(descriptor)
            # Counts processor time, and ends the child even inside a long call to C.
            signal.setitimer(signal.ITIMER_PROF, milliseconds / 1000)
            status = harness.run(code, FILES, harness.in_full)
        finally:
            os._exit(status & 0xFF)

    _, status, usage = os.wait4(child, 0)
    if os.WIFEXITED(status):
        ending = str(os.WEXITSTATUS(status))
    else:
        cause = signal.Signals(os.WTERMSIG(status))
        ending = "late" if cause == signal.SIGPROF else cause.name
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return f"{ending} {round((usage.ru_utime + usage.ru_stime) * 1e6)} {peak} ready"


def in_this_process(code: CodeType, python: harness.Reused, report: harness.Report) -> str:
    start = time.process_time()
    status, is_clean = python.run(code, FILES, report)
    state = "ready" if is_clean else "spent"
    return f"{status} {round((time.process_time() - start) * 1e6)} 0 {state}"


def serve(copy: str, way: str, *flags: str) -> None:
    # The standard descriptors are the cases' from here on.
    requests, replies = os.dup(0), os.dup(1)
    sys.path[0] = os.getcwd()
    code, python = None, harness.Reused()
    report = harness.by_name if "--no-tracebacks" in flags else harness.in_full
    while request := os.read(requests, 100).split():
        if request[0] == b"load":
            try:
                with open(copy, encoding="utf-8-sig") as file:
                    code, reply = harness.load(file.read(), copy), "loaded"
            except (SyntaxError, ValueError):
                code, reply = None, "rejected"
            if way == "fork":
                # A child's collector would touch, and so copy, every page.
                getattr(gc, "freeze", gc.collect)()
        elif code is None:
            return
        elif way == "fork":
            reply = in_a_fork(code, int(request[1]), [requests, replies])
        else:
            reply = in_this_process(code, python, report)
        os.write(replies, f"{reply}\n".encode())


if __name__ == "__main__":
    serve(*sys.argv[1:])
