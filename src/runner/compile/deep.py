"""Runs a script on a thread with a large stack.

Before 3.11 each call in Python takes some of the system's stack, and python.exe has only 2 MB.
"""

from __future__ import annotations

import os
import sys
import threading

# Windows counts all of it as memory in use. It holds a few calls for each second of any game.
STACK_BYTES = 24 << 20
raised: list[BaseException] = []


def run() -> None:
    threading.stack_size(0)
    del sys.argv[0]
    path = os.path.abspath(sys.argv[0])
    sys.path[0] = os.path.dirname(path)
    main = sys.modules["__main__"] = type(sys)("__main__")
    main.__file__ = path
    try:
        with open(path, "rb") as file:
            code = compile(file.read(), path, "exec", dont_inherit=True)
        exec(code, vars(main))  # noqa: S102 (to run it is the purpose)
    except BaseException as error:  # noqa: BLE001 (the main thread raises it again)
        raised.append(error)


threading.stack_size(STACK_BYTES)
thread = threading.Thread(target=run)
thread.start()
thread.join()
if raised:
    raise raised[0]
