"""Stands in for kaggle_environments in the tests: the names that the adapter uses, and one small game."""

import os

__version__ = "0.1"

from . import agent, core, errors, utils
from .core import environments, make
from .envs.pile import pile

environments["pile"] = vars(pile)
print("The real one prints too.")
if "IMPORTS" in os.environ:
    with open(os.environ["IMPORTS"], "a") as imports:
        imports.write("import\n")
