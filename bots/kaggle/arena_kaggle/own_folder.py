"""On Kaggle an agent's files lie in /kaggle_simulations/agent, which is not its working directory.

That path cannot be made without privileges, so it is replaced in the text constants of the agent's code as that is
loaded. Unlike a patched `open`, this also reaches native libraries and the programs that the agent starts.
"""

import os
import re
import tempfile
from importlib.machinery import SourceFileLoader
from types import CodeType
from typing import Any

from .package import Package

ON_KAGGLE = "/kaggle_simulations/agent"
_PATH = re.compile(r"(?<![\w./-])/kaggle_simulations(/agent)?(?![\w.-])")


def _relocated(value: Any, folder: str) -> Any:
    if isinstance(value, str):
        return _PATH.sub(lambda found: folder if found[1] else os.path.dirname(folder), value)
    if isinstance(value, (tuple, frozenset)):
        return type(value)(_relocated(item, folder) for item in value)
    return value.replace(co_consts=_relocated(value.co_consts, folder)) if isinstance(value, CodeType) else value


def arrange(package: Package, folder: str) -> None:
    """For this process alone. Python's cache keeps the code as it was written."""
    os.chdir(os.environ.pop("ARENA_EMPTY_FOLDER", "") or tempfile.mkdtemp())
    package.root.agent.compile = lambda *given, **named: _relocated(compile(*given, **named), folder)
    get_code = SourceFileLoader.get_code

    def get_relocated_code(loader: SourceFileLoader, name: str) -> Any:
        code = get_code(loader, name)
        return _relocated(code, folder) if holds(folder, loader.path) else code

    setattr(SourceFileLoader, "get_code", get_relocated_code)


def holds(folder: str, file: str) -> bool:
    """A Python that is installed within the folder is not the agent's."""
    return file.startswith(os.path.join(folder, "")) and "/lib/python" not in file[len(folder) :]


def advice(error: BaseException, folder: str) -> str:
    """If a sandbox hides the file, to look for it here makes the arena say so."""
    if isinstance(error, ModuleNotFoundError) and error.name:
        module = os.path.join(folder, error.name)
        if os.path.isfile(module + ".py") or os.path.isfile(os.path.join(module, "__init__.py")):
            return ". As on Kaggle, a neighbour can be imported only while the agent's file loads"
    if isinstance(error, FileNotFoundError) and isinstance(name := error.filename, str):
        if os.path.exists(os.path.join(folder, name)):
            return f". As on Kaggle, it does not run in its own folder. Write {ON_KAGGLE}/{os.path.normpath(name)}"
    return ""
