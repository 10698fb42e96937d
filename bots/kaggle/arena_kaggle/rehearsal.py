"""Finds out whether this version of the package fits: the start of a match is played by `env.run` and by the adapter."""

import json
import random
from typing import Any

from . import shortcuts
from .encoder import Encoder, to_json
from .episode import Episode, make
from .package import BANK, Package

SEED = 1
STEPS = 4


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


def require_fit(package: Package, players: int) -> None:
    """It leaves the shortcuts installed."""
    official, again = _by_package(package, players), _by_package(package, players)
    shortcuts.install(package)
    _by_adapter(package, players, official.actions)
    ours = _by_adapter(package, players, official.actions)  # With all that a first match leaves behind.
    if _timeless(official.steps[0]) != _timeless(again.steps[0]) or (
        official.actions == again.actions and _timeless(official.steps) != _timeless(again.steps)
    ):
        # Its chance does not come from the seed, so only the fields can be compared.
        if [list(part) for part in ours.shown[0]] != [list(part) for part in official.shown[0]]:
            raise package.unfit("env.run shows an agent other fields")
    elif _timeless(ours.shown) != _timeless(official.shown):
        raise package.unfit("env.run shows an agent something else")
    elif _timeless(ours.steps) != _timeless(official.steps):
        raise package.unfit("env.run gives other steps")
