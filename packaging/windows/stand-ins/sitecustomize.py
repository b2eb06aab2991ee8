"""Keeps PyInstaller and the tests away from what Wine 8 lacks. It is not in the app."""

import errno
import ntpath
import os
from typing import Any, NoReturn

_PRIVILEGE_NOT_HELD, _LONGEST_PATH = 1314, 250
_resolve = ntpath.realpath


def _refuse(src: Any, *_arguments: Any, **_options: Any) -> NoReturn:
    raise OSError(errno.EINVAL, "A required privilege is not held", src, _PRIVILEGE_NOT_HELD)


def _resolve_if_short(path: Any, **options: Any) -> Any:
    return os.fspath(path) if len(os.fspath(path)) > _LONGEST_PATH else _resolve(path, **options)


# Wine cannot give the final name of a file with a longer path.
ntpath.realpath = _resolve_if_short
# Wine says that it made a link, and makes none. Windows refuses an ordinary user.
os.symlink = _refuse
# Wine aborts in it. Without it, shutil copies the bytes itself.
delattr(__import__("_winapi"), "CopyFile2")
