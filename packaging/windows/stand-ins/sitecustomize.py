"""Wine 8 says that it made a symbolic link, and makes none. Windows refuses an ordinary user."""

import errno
import os
from typing import Any, NoReturn

_PRIVILEGE_NOT_HELD = 1314


def _refuse(src: Any, *_arguments: Any, **_options: Any) -> NoReturn:
    raise OSError(errno.EINVAL, "A required privilege is not held", src, _PRIVILEGE_NOT_HELD)


os.symlink = _refuse  # type: ignore[assignment]
