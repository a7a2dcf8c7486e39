"""Runs a program inside this interpreter, as if it had been started for the purpose.

It needs no fork, thread or signal, so it serves on Windows, for edited copies, and in the page.
"""

from __future__ import annotations

import atexit
import builtins
import contextvars
import gc
import io
import os
import sys

# Importing `types` would slow every start.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence
    from types import CodeType, ModuleType

    Report = Callable[[BaseException], None]

# To import one of these is to run it. Any other module is imported once, for every case.
NOT_SHARED = {"Main", "antigravity", "this"}
# The modules that some program has imported, and so may change.
_within_reach = {"builtins", "sys"}


def load(text: str, name: str) -> CodeType:
    """Compiles the program, and imports ahead of it what it seems to need."""
    code = compile(text, os.path.abspath(name), "exec", dont_inherit=True)
    for module in set(_imported(text)) - NOT_SHARED:
        try:
            __import__(module)
            # An import may give something else, as Pyodide's `js` does.
            names = (module, module.partition(".")[0])
            _within_reach.update(it for it in names if isinstance(sys.modules[it], type(sys)))
        except Exception:  # noqa: BLE001, S110 (the program will meet this itself)
            pass
    return code


def _imported(text: str) -> Iterator[str]:
    for statement in text.replace(";", "\n").splitlines():
        keyword, _, rest = statement.strip().partition(" ")
        if keyword in ("import", "from"):
            names = rest.partition(" import")[0].split(",")
            yield from (name.strip().partition(" ")[0] for name in names)


def in_full(error: BaseException) -> None:
    """Reports a crash as Python does."""
    if not isinstance(error, SystemExit):
        own_frames = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(own_frames), own_frames)


def by_name(error: BaseException) -> None:
    """Reports a crash that nobody will read of. A traceback takes longer than a small game."""
    if not isinstance(error, SystemExit):
        print(type(error).__name__, file=sys.stderr)


def run(code: CodeType, streams: Sequence[str], report: Report) -> int:
    """Runs it on the files at these three paths, appending to the last two. Gives its exit code.

    `report` is given whatever the program raises. The interpreter is left as the program left it:
    see `Reused`.
    """
    _redirect(*streams)
    main = sys.modules["__main__"] = type(sys)("__main__")
    vars(main).update(__file__=code.co_filename, __builtins__=builtins)
    sys.argv = [os.path.basename(code.co_filename)]
    # The frames below the program's own are not its to pay for.
    sys.setrecursionlimit(sys.getrecursionlimit() + _depth())
    status = 0
    try:
        # A new context forgets what `decimal` was told.
        contextvars.Context().run(exec, code, vars(main))
    except BaseException as error:  # noqa: BLE001 (whatever it is, it is the program's end)
        status = 1
        try:
            report(error)
            if isinstance(error, SystemExit):
                status = _exit_code(error.code)
        except (OSError, ValueError):
            pass  # The program has closed standard error.
    _shut_down(vars(main))
    return status


def _redirect(stdin: str, stdout: str, stderr: str) -> None:
    """Replaces the descriptors themselves, which `open(0)` and `os.read` go to."""
    append = os.O_WRONLY | os.O_APPEND | os.O_CREAT
    for number, (path, flags) in enumerate(
        [(stdin, os.O_RDONLY), (stdout, append), (stderr, append)]
    ):
        opened = os.open(path, flags | getattr(os, "O_BINARY", 0))
        if opened != number:
            os.dup2(opened, number)
            os.close(opened)
    streams = {
        "stdin": os.fdopen(0, encoding="utf-8", errors="surrogateescape", closefd=False),
        "stdout": os.fdopen(1, "w", 8192, "utf-8", "surrogateescape", closefd=False),
        "stderr": os.fdopen(2, "w", 1, encoding="utf-8", errors="backslashreplace", closefd=False),
    }
    for name, stream in streams.items():
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)


def _depth() -> int:
    depth, frame = 0, sys._getframe()
    while frame.f_back:
        depth, frame = depth + 1, frame.f_back
    return depth + 2


def _exit_code(reason: object) -> int:
    if reason is None or isinstance(reason, int):
        return int(reason or 0)
    print(reason, file=sys.stderr)
    return 1


def _shut_down(variables: dict[str, object]) -> None:
    """What Python does between a program's last line and its end."""
    if threading := sys.modules.get("threading"):
        me = threading.current_thread()
        while others := [one for one in threading.enumerate() if one is not me and not one.daemon]:
            others[0].join()
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__):
        try:
            if stream:
                stream.flush()
        except (AttributeError, OSError, ValueError):
            pass  # The program has closed it.
    # Files that it left open are flushed and closed now, and not during the next case.
    sys.stdin = sys.stdout = sys.stderr = io.StringIO()
    variables.clear()
    gc.collect()


class Reused:
    """An interpreter that runs one program after another, and is put back after each."""

    def __init__(self) -> None:
        self.modules: dict[str, ModuleType] = {}
        self.attributes: list[tuple[dict[str, object], dict[str, object]]] = []

    def run(self, code: CodeType, streams: Sequence[str], report: Report) -> tuple[int, bool]:
        """The exit code, and whether the interpreter is clean again: a thread cannot be stopped."""
        if len(sys.modules) != len(self.modules) or len(_within_reach) != len(self.attributes):
            self._remember()
        status = run(code, streams, report)
        self._restore()
        return status, len(sys._current_frames()) == 1

    def _remember(self) -> None:
        atexit._clear()
        self.modules = dict(sys.modules)
        reached = [vars(sys.modules[name]) for name in _within_reach]
        self.attributes = [(attributes, dict(attributes)) for attributes in reached]
        self.path, self.folder = list(sys.path), os.getcwd()
        self.environment, self.undecoded = dict(os.environ), dict(vars(os.environ)["_data"])
        self.recursion_limit = sys.getrecursionlimit()
        # What exists now is never garbage, and looking through it after each case is slow.
        gc.collect()
        if hasattr(gc, "freeze"):
            gc.freeze()

    def _restore(self) -> None:
        for attributes, saved in self.attributes:
            attributes.update(saved)
            if attributes.__len__() != saved.__len__():
                for name in attributes.keys() - saved.keys():
                    if f"{saved['__name__']}.{name}" not in sys.modules:
                        del attributes[name]
        for name in sys.modules.keys() - self.modules.keys():
            # A package that stays keeps the parts that it imports late.
            if name.partition(".")[0] not in self.modules:
                del sys.modules[name]
        sys.modules.update(self.modules)
        sys.path[:] = self.path
        os.chdir(self.folder)
        # To decode it all would take as long as a small game.
        if vars(os.environ)["_data"] != self.undecoded:
            os.environ.clear()
            os.environ.update(self.environment)
        sys.setrecursionlimit(self.recursion_limit)
        sys.settrace(None)
        sys.setprofile(None)
        gc.enable()
        if threading := sys.modules.get("threading"):
            threading.stack_size(0)
