"""Leaves a program the standard library only, as a contest does. Python imports this as it starts.

`python -S` would do that too, but would take `exit` and `quit` away.
"""

import sys

# What `site` adds comes last, from its first folder of packages on.
for place, folder in enumerate(sys.path):
    if folder.endswith(("site-packages", "dist-packages")):
        del sys.path[place:]
        break
sys.meta_path[:] = [one for one in sys.meta_path if one.__module__.startswith("_frozen_importlib")]
