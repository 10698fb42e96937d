"""One match, which goes as in `env.run`, but whose actions come from outside."""

from typing import Any, Optional

from .package import BANK, SEED_KEYS, Package
from .shortcuts import STATE_SCHEMA, keep_schemas


def make(package: Package, seed: int, configuration: dict[str, Any]) -> Any:
    declared = package.entry["specification"].get("configuration", {})
    package.seed_generators(seed)
    return package.root.make(package.name, {**configuration, **{key: seed for key in SEED_KEYS if key in declared}})


def without_seed(configuration: dict[str, Any]) -> dict[str, Any]:
    return {key: None if key in SEED_KEYS else value for key, value in configuration.items()}


def _visible(own: dict[str, Any], first: dict[str, Any], fields: dict[str, Any]) -> dict[str, Any]:
    """The first player's state holds the shared fields. Nothing below a field is copied."""
    shown = dict(own)
    for key, field in fields.items():
        if field.get("hidden") is True:
            shown.pop(key, None)
        elif field.get("shared") is True:
            shown[key] = first[key]
        elif isinstance(field.get("properties"), dict):
            shown[key] = _visible(own[key], first[key], field["properties"])
    return shown


class Episode:
    def __init__(self, package: Package, env: Any, players: int, bank: Optional[float] = None) -> None:
        self.env = env
        self._package = package
        env.reset(players)
        keep_schemas(env)
        self._fields = getattr(env, STATE_SCHEMA)["properties"]
        for state in env.state:
            if bank is not None and bank != state.observation[BANK]:
                setattr(state.observation, BANK, bank)
        self._rules = env.interpreter
        self._statuses: list[tuple[str, str]] = []
        env.interpreter = lambda state, env, logs=None: self._interpret(state, env, logs)

    def active(self) -> list[int]:
        return [player for player, state in enumerate(self.env.state) if state["status"] == "ACTIVE"]

    def observation(self, player: int) -> dict[str, Any]:
        own, first = self.env.state[player], self.env.state[0]
        return _visible(own["observation"], first["observation"], self._fields["observation"]["properties"])

    def step(self, actions: list[Any], seconds: list[Optional[float]]) -> None:
        """An action may be an exception. Both lists have None for a player that is not active."""
        self.env.step(actions, [{} if each is None else {"duration": each} for each in seconds])

    def objection(self, player: int, action: Any) -> Optional[str]:
        """Why the last step made the player INVALID, even if the rules went on to call it DONE."""
        before, after = self._statuses[player]
        if before == "INVALID":
            error = self._package.core.process_schema(self._fields["action"], action)[0]
            return "the specification does not allow its action: " + str(error).partition("\n")[0]
        if after not in self._fields["status"]["enum"]:
            return f"the rules refuse its action {action!r:.200}: {after}"
        return f"the rules refuse its action {action!r:.200}" if after == "INVALID" else None

    def record(self) -> Any:
        """`toJSON()`, without its copy of every step."""
        steps, self.env.steps = self.env.steps, self.env.steps[-1:]
        record = self.env.toJSON()
        record["steps"] = self.env.steps = steps
        return record

    def _interpret(self, state: Any, *more: Any) -> Any:
        before = [each["status"] for each in state]
        result = self._rules(*(state, *more)[: self._rules.__code__.co_argcount])
        self._statuses = list(zip(before, (each.status for each in result)))
        return result
