"""Makes a program of an agent in Python: it reads a line of JSON for each step, and writes the action."""

import json
import os
import sys
import traceback
from functools import cache
from typing import Any, Callable

from . import actions, own_folder
from .package import Package
from .streams import Conversation


@cache
def _reader(package: Package) -> Callable[[str], Any]:
    struct = package.struct
    return json.JSONDecoder(object_hook=lambda fields: struct(**fields)).decode


def _failure(error: BaseException, folder: str) -> actions.Failure:
    traceback.print_exception(error)
    # The package wraps what goes wrong while it loads the file.
    if error.__context__ and getattr(type(error), "__module__", "").startswith("kaggle_environments"):
        error = error.__context__
    places = traceback.extract_tb(error.__traceback__)
    if isinstance(error, IndexError) and places[-1].name == "get_last_callable":
        return actions.Failure("defines no function. Its last one must take the observation and return the action")
    last = ([place for place in places if own_folder.holds(folder, place.filename)] or places)[-1]
    place = "" if isinstance(error, SyntaxError) else f" ({os.path.basename(last.filename)}:{last.lineno})"
    text = str(error).partition("\n")[0]
    return actions.Failure(f"raised {type(error).__name__}: {text:.500}{place}{own_folder.advice(error, folder)}")


def _answer(agent: Any, request: Any, folder: str) -> str:
    arguments = (request["observation"], request["configuration"])
    try:
        action = agent(*arguments[: agent.__code__.co_argcount if hasattr(agent, "__code__") else 2])
        return actions.write(actions.Failure(f"returned {action!r}") if isinstance(action, BaseException) else action)
    except Exception as error:
        return actions.write(_failure(error, folder))


def rehearse(package: Package) -> None:
    """What Python prepares at the first use is then done once, and not in every fork."""
    for _ in range(20):
        _answer(lambda: [0], _reader(package)('{"observation":{"step":0},"configuration":{}}'), os.devnull)


def play(package: Package, source: str, *_: str) -> None:
    """`source` is the path of a file, or `@` and the name of one of the environment's own agents."""
    conversation = Conversation()
    package.seed_generators(int(os.environ.get("ARENA_SEED", 0)))
    read = _reader(package)
    sys.argv = [source]
    folder = os.devnull if source.startswith("@") else os.path.dirname(source)
    if folder != os.devnull:
        own_folder.arrange(package, folder)
    conversation.say("")  # The greeting: the agent's time runs from here.
    agent = None
    for line in conversation.lines:
        if agent is None:
            agent = package.build_agent(source.removeprefix("@"), package.entry.get("agents") or {}, package.name)[0]
        conversation.say(_answer(agent, read(line.decode()), folder))
