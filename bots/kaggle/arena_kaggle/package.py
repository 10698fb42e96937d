"""One environment of kaggle_environments, and the files that it comes from."""

import hashlib
import os
import random
import sys
from importlib import import_module
from pathlib import Path
from typing import Any

NAME = "kaggle_environments"
SEED_KEYS = ("seed", "randomSeed")
BANK = "remainingOverageTime"


class Unfit(Exception):
    """Why the environment cannot be played, for the user."""


class Package:
    def __init__(self, environment: str) -> None:
        self.name = environment
        try:
            self.root: Any = import_module(NAME)
        except Exception as error:
            raise Unfit(
                f"{sys.executable} cannot import {NAME} ({type(error).__name__}: {error}). "
                "Install it with: python3 -m pip install kaggle-environments"
            ) from error
        self.version = str(getattr(self.root, "__version__", getattr(self.root, "version", "unknown")))
        self.core, self.utils = self.need(self.root, "core"), self.need(self.root, "utils")
        self.struct = self.need(self.utils, "Struct")
        self.build_agent = self.need(self.need(self.root, "agent"), "build_agent")
        errors = self.need(self.root, "errors")
        self.deadline_exceeded = self.need(errors, "DeadlineExceeded")
        self.invalid_argument = self.need(errors, "InvalidArgument")
        self.entry = self._find_entry()
        self._numpy_random: Any = import_module("numpy.random") if "numpy" in sys.modules else None

    def unfit(self, why: str) -> Unfit:
        return Unfit(f"{NAME} {self.version} does not fit this arena's adapter, so nothing is played: {why}")

    def need(self, owner: Any, name: str) -> Any:
        if not hasattr(owner, name):
            raise self.unfit(f"{owner.__name__} has no {name}")
        return getattr(owner, name)

    def seed_generators(self, seed: int) -> None:
        random.seed(seed)
        if self._numpy_random:
            self._numpy_random.seed(seed)

    def hash_of_files(self) -> str:
        """Of the package's own modules and the environment's folder, without what only draws or tests it."""
        top = Path(self.root.__file__).parent
        own = Path(self.entry["interpreter"].__code__.co_filename).parent
        files = {path.name: path for path in top.iterdir() if path.suffix in (".py", ".json")}
        for folder, below, names in os.walk(own):
            below[:] = [name for name in below if name not in ("visualizer", "__pycache__", "node_modules", "tests")]
            paths = (Path(folder, name) for name in names if not name.startswith((".", "test_")))
            files.update({str(path.relative_to(own.parent)): path for path in paths if path.is_file()})
        digest = hashlib.sha256(self.version.encode())
        for name, path in sorted(files.items()):
            digest.update(os.fsencode(name) + hashlib.sha256(path.read_bytes()).digest())
        return digest.hexdigest()[:16]

    def _find_entry(self) -> Any:
        entries = self.need(self.root, "environments")
        deferred = getattr(self.core, "_lazy_environments", {})
        if self.name in deferred:
            try:
                deferred[self.name]()
            except Exception as error:
                raise Unfit(f"{NAME} cannot load it ({type(error).__name__}: {error})") from error
        if self.name in entries:
            return entries[self.name]
        source = Path(self.root.__file__).with_name("envs") / self.name / f"{self.name}.py"
        if self.name.isidentifier() and source.is_file():
            try:
                import_module(f"{NAME}.envs.{self.name}.{self.name}")
            except Exception as error:
                raise Unfit(f"{NAME} cannot load it ({type(error).__name__}: {error})") from error
        raise Unfit(f"{NAME} {self.version} has no such environment. It has {', '.join(sorted({*entries, *deferred}))}")
