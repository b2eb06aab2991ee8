"""Keeps PyInstaller and the tests away from what Wine 8 lacks. It is not in the app."""

import errno
import os
from typing import Any, NoReturn

_PRIVILEGE_NOT_HELD = 1314


def _refuse(src: Any, *_arguments: Any, **_options: Any) -> NoReturn:
    raise OSError(errno.EINVAL, "A required privilege is not held", src, _PRIVILEGE_NOT_HELD)


# Wine says that it made a link, and makes none. Windows refuses an ordinary user.
os.symlink = _refuse
# Wine aborts in it. Without it, shutil copies the bytes itself.
delattr(__import__("_winapi"), "CopyFile2")
