import json

from .errors import DeadlineExceeded
from .utils import process_schema, structify

environments = {}
FAULTS = ["ERROR", "INVALID", "TIMEOUT"]


def make(name, configuration=None):
    return Environment(name, configuration or {})


class Environment:
    def __init__(self, name, given):
        self.name, self.id, self.info, game = name, "an id", {}, environments[name]
        self.specification, self.agents = structify(game["specification"]), game["agents"]
        self.interpreter, self.renderer = game["interpreter"], game["renderer"]
        defaults = {key: field["default"] for key, field in self.specification.configuration.items()}
        self.configuration = structify(defaults | given)
        self.reset(2)

    @property
    def __state_schema(self):
        fields = {"action": self.specification.action, "observation": {"properties": self.specification.observation}}
        return structify({"properties": {**fields, "status": {"enum": ["ACTIVE", "INACTIVE", "DONE", *FAULTS]}}})

    @property
    def done(self):
        return not any(state.status == "ACTIVE" for state in self.state)

    def reset(self, players):
        first = {"status": "INACTIVE", "reward": 0, "observation": {"remainingOverageTime": 60, "step": 0}}
        self.state = structify([first] * players)
        self.steps = [self.state]
        self.interpreter(self.state, self)

    def step(self, actions, logs):
        state = structify(self.state)
        for each, action, log in zip(state, actions, logs):
            each.observation.remainingOverageTime -= max(log.get("duration", 0) - self.configuration.actTimeout, 0)
            if isinstance(action, Exception):
                each.action, each.status = None, "TIMEOUT" if isinstance(action, DeadlineExceeded) else "ERROR"
            else:
                error, each.action = process_schema(self.__state_schema.properties.action, action)
                if error:
                    each.action, each.status = None, "INVALID"
        self.state = self.interpreter(state, self)
        self.state[0].observation.step = len(self.steps)
        self.steps.append(self.state)
        for each in self.state:
            if each.status not in self.__state_schema.properties.status.enum:
                each.status = "INVALID"
            if each.status in FAULTS:
                each.reward = None
            elif len(self.steps) >= self.configuration.episodeSteps:
                each.status = "DONE"

    def shown(self, player):
        fields = self.specification.observation
        shared = {key: self.state[0].observation[key] for key in fields if fields[key].get("shared")}
        whole = self.state[player].observation | shared
        return structify({key: value for key, value in whole.items() if not fields.get(key, {}).get("hidden")})

    def run(self, agents):
        self.reset(len(agents))
        while not self.done:
            active = [state.status == "ACTIVE" for state in self.state]
            actions = [act(self.shown(n), self.configuration) if active[n] else None for n, act in enumerate(agents)]
            self.step(actions, [{}] * len(agents))

    def toJSON(self):
        return {"id": self.id, "configuration": self.configuration, "info": self.info, "steps": self.steps}

    def render(self, mode):
        return self.renderer(self.state, self) if mode == "ansi" else f"<html>{json.dumps(self.toJSON())}</html>"
