"""Rules of the code that neither ruff nor import-linter can state."""

import ast
import subprocess
import sys
from collections import Counter

from playground.folders import PACKAGE


def test_no_two_public_classes_have_one_name():
    trees = (ast.parse(file.read_bytes()) for file in PACKAGE.rglob("*.py"))
    names = Counter(n.name for tree in trees for n in tree.body if isinstance(n, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1 and name[0] != "_"] == []


def test_the_app_is_imported_without_widgets():
    code = "import sys, playground.app.application; sys.exit('PySide6.QtWidgets' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
