"""Tells whether this version of the package fits: the start of a match is played by `env.run` and by the adapter."""

import json
import random
from typing import Any

from . import shortcuts
from .encoder import Encoder, to_json
from .episode import Episode, make
from .package import BANK, Package

SEED = 1
STEPS = 4
TRIES_FOR_CHANCE = 10


class _Enough(BaseException):
    """The package catches only an Exception of an agent."""


class _Course:
    def __init__(self) -> None:
        self.shown: list[Any] = []
        self.actions: list[Any] = []
        self.steps: Any = None


def _by_package(package: Package, players: int) -> _Course:
    course = _Course()
    env = make(package, SEED, {})
    mover = (package.entry.get("agents") or {}).get("random", lambda: None)

    def agent(observation: Any, configuration: Any) -> Any:
        if len(env.steps) > STEPS:
            raise _Enough
        course.shown.append(json.loads(to_json([observation, configuration])))
        chance = random.getstate()
        try:
            action = mover(*(observation, configuration)[: mover.__code__.co_argcount])
            course.actions.append(json.loads(to_json(action)))
        except Exception:
            course.actions.append(None)
        random.setstate(chance)
        return course.actions[-1]

    try:
        env.run([agent] * players)
    except _Enough:
        pass
    course.steps = json.loads(to_json(env.steps))
    return course


def _by_adapter(package: Package, players: int, actions: list[Any]) -> _Course:
    course = _Course()
    episode = Episode(package, make(package, SEED, {}), players)
    env, left = episode.env, iter(actions)
    while not env.done and len(env.steps) <= STEPS:
        active = episode.active()
        for player in active:
            shown = Encoder().fields(episode.observation(player))
            course.shown.append([json.loads(shown), json.loads(to_json(env.configuration))])
        episode.step([next(left, None) if player in active else None for player in range(players)], [None] * players)
    course.steps = json.loads(to_json(episode.record()["steps"]))
    return course


def _timeless(value: Any) -> Any:
    """A busy machine may take time from the bank."""
    if isinstance(value, dict):
        return {key: None if key == BANK else _timeless(item) for key, item in value.items()}
    return [_timeless(item) for item in value] if isinstance(value, list) else value


def _difference(one: _Course, other: _Course) -> str:
    if _timeless(one.shown) != _timeless(other.shown):
        return "shows an agent something else"
    return "gives other steps" if _timeless(one.steps) != _timeless(other.steps) else ""


def require_fit(package: Package, players: int) -> None:
    """It leaves the shortcuts installed."""
    official = _by_package(package, players)
    shortcuts.install(package)
    # The second has all that a first match leaves behind.
    first, second = (_by_adapter(package, players, official.actions) for _ in range(2))
    difference = _difference(official, first) or _difference(official, second)
    if not difference:
        return
    if not any(_difference(second, _by_adapter(package, players, official.actions)) for _ in range(TRIES_FOR_CHANCE)):
        raise package.unfit(f"env.run {difference}")
    # Its chance does not come from the seed, so only the fields can be compared.
    if [list(part) for part in second.shown[0]] != [list(part) for part in official.shown[0]]:
        raise package.unfit("env.run shows an agent other fields")
