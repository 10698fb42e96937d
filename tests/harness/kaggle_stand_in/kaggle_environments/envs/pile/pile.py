"""In each step every player adds a number up to `most` to the pile, and to its own reward."""

import os
import random

specification = {
    "title": "Pile",
    "description": "Add to the pile.",
    "agents": [2, 4],
    "configuration": {
        "episodeSteps": {"type": "integer", "default": 4},
        "actTimeout": {"type": "number", "default": 30},
        "seed": {"type": "integer", "default": None},
        "most": {"type": "integer", "default": 9, "minimum": 1, "description": "The largest number"},
        "names": {"type": "array", "default": []},
    },
    "observation": {"step": {"shared": True}, "pile": {"shared": True}, "secret": {"shared": True, "hidden": True}},
    "action": {"type": "integer", "minimum": 0, "default": 0},
}
agents = {"random": lambda observation, configuration: random.randint(0, configuration.most), "one": lambda: 1}


def interpreter(state, env):
    print("Rules may print.")
    table = state[0].observation
    if env.done:
        table.pile, table.secret = [random.randrange(10**9)], env.configuration.seed
        for player, each in enumerate(state):
            each.status, each.observation.player = "ACTIVE", player
        return state
    if any(each.action == 100 for each in state) or sum(each.action == 50 for each in state) == 2:
        raise OverflowError("the pile falls")
    for each in state:
        if each.status == "ACTIVE" and each.action > env.configuration.most:
            each.status = f"{each.action} is too much"
        elif each.status == "ACTIVE":
            table.pile.append(each.action)
            each.reward += each.action
    return state


def renderer(state, env):
    if "RENDERINGS" in os.environ:
        open(os.environ["RENDERINGS"], "a").close()
    return f"The pile has {len(state[0].observation.pile)} numbers.\n"
