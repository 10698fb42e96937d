"""A referee of the `arena` protocol, which plays one match after another."""

import gc
import json
import sys
import traceback
from typing import Any, Optional

from . import actions, blame, shortcuts
from .description import configuration_from
from .encoder import Encoder, to_json
from .episode import Episode, make, without_seed
from .package import BANK, NAME, Package
from .streams import Conversation

MAX_ROWS = 200
MAX_COLUMNS = 1000
MAX_REASON = 1000
Answers = list[Optional[dict[str, Any]]]


def _unicode(text: str) -> str:
    """An agent's text may hold half of a surrogate pair, for which the arena would refuse the whole message."""
    return text.encode(errors="backslashreplace").decode()


class Match:
    def __init__(self, package: Package, opening: dict[str, Any]) -> None:
        self._package, self._opening = package, opening
        self._encoder = Encoder()
        self._remarks: dict[str, list[dict[str, Any]]] = {}
        self._configuration = ("", "")
        self._history: list[tuple[Answers, dict[int, Any]]] = []  # Each with the actions that stand in for some.
        self._blamed: set[int] = set()
        self._begin()

    def _begin(self) -> None:
        package, opening = self._package, self._opening
        configuration = configuration_from(package, opening["settings"])
        configuration["episodeSteps"] = opening["turn_limit"]
        seconds, rest = divmod(opening["timeout_ms"], 1000)
        if opening["timeout_ms"]:
            configuration["actTimeout"] = opening["timeout_ms"] / 1000 if rest else seconds
        try:
            env = make(package, opening["seed"], configuration)
        except package.invalid_argument as error:
            sys.exit(f"{NAME} refuses the settings: " + str(error).partition("\n")[0])
        self._episode = Episode(package, env, opening["players"], opening["settings"][BANK])
        self._env = env

    def is_over(self) -> bool:
        return bool(self._env.done)

    def forget_steps(self) -> None:
        """Frees them at once, which is far quicker than the collector."""
        self._env.steps.clear()

    def message(self) -> str:
        rewards = [None if player in self._blamed else state.reward for player, state in enumerate(self._env.state)]
        message: dict[str, Any] = {"scores": [reward or 0 for reward in rewards], **self._remarks}
        if self._opening["watched"]:
            message["picture"] = self._picture()
        if not self.is_over():
            self._encoder.next_turn()
            message["ask"] = [{"player": player, "send": self._request(player)} for player in self._episode.active()]
            return to_json(message)
        merits = [(reward is not None, reward or 0) for reward in rewards]
        message["ranks"] = [1 + sum(other > own for other in merits) for own in merits]
        message["end"] = "turn_limit" if len(self._env.steps) >= self._opening["turn_limit"] else "done"
        if "record" in self._opening:
            with open(self._opening["record"], "w", encoding="utf-8") as file:
                file.write(to_json(self._episode.record()))
        return to_json({**message, "again": True})

    def take(self, answers: Answers) -> None:
        self._remarks = {}
        instead: dict[int, Any] = {}
        try:
            chosen = self._step(answers, instead)
        except Exception as error:
            instead = self._dismiss_culprits(answers, error)
            chosen = self._step(answers, instead)
        self._history.append((answers, instead))
        for player, answer in enumerate(answers):
            if answer and answer["status"] == "answered" and player not in instead:
                self._judge(player, chosen[player])

    def _step(self, answers: Answers, instead: dict[int, Any]) -> list[Any]:
        chosen = [instead.get(player, answer and self._action_in(answer)) for player, answer in enumerate(answers)]
        seconds = [self._seconds_of(player, answer) if answer else None for player, answer in enumerate(answers)]
        self._episode.step(chosen, seconds)
        return chosen

    def _dismiss_culprits(self, answers: Answers, error: Exception) -> dict[int, Any]:
        """Returns what stands in for their actions, with the match as it was before them. Exits if they are unknown."""
        given = {
            player: self._action_in(answer)
            for player, answer in enumerate(answers)
            if answer and answer["status"] == "answered"
        }
        steps_before = to_json(self._env.steps)

        def raises_without(players: tuple[int, ...]) -> bool:
            self._play_again()
            try:
                self._step(answers, dict.fromkeys(players))
            except Exception:
                return True
            return False

        try:
            self._play_again()
            is_repeatable = to_json(self._env.steps) == steps_before
            culprits = blame.culprits(list(given), raises_without) if is_repeatable else ()
            instead = {player: actions.Failure("is disqualified") for player in culprits}
            self._play_again()
            self._step(answers, instead)
            self._play_again()
        except Exception:
            culprits = ()
        raised = f"{type(error).__name__}: {error!s:.300}".partition("\n")[0]
        if not culprits:
            traceback.print_exception(error)
            last = "; ".join(f"player {player}: {action!r:.200}" for player, action in given.items())
            sys.exit(f"The rules raised {raised}. The last actions were, by {last}")
        self._blamed.update(culprits)
        what = raised if len(culprits) == 1 else "an exception"  # Of several, only the first was seen.
        for player in culprits:
            reason = f"its action {given[player]!r:.200} makes the rules raise {what}"
            self._remark("dismiss", player, "disqualified", reason)
        return instead

    def _play_again(self) -> None:
        self.forget_steps()
        self._begin()
        for answers, instead in self._history:
            self._step(answers, instead)

    def _action_in(self, answer: dict[str, Any]) -> Any:
        if answer["status"] == "answered":
            return actions.read(answer["lines"][0])
        return self._package.deadline_exceeded() if answer.get("fault") == "timed_out" else actions.Failure("is gone")

    def _seconds_of(self, player: int, answer: dict[str, Any]) -> float:
        """An answer that the arena took is on time, however late the arena woke."""
        seconds: float = answer.get("ms", 0) / 1000
        most: float = self._env.configuration.actTimeout + self._env.state[player].observation[BANK]
        return min(seconds, most) if answer["status"] == "answered" else seconds

    def _judge(self, player: int, action: Any) -> None:
        failed = isinstance(action, actions.Failure)
        reason = f"it {action}" if failed else self._episode.objection(player, action)
        if reason:
            forgiven = self._env.state[player].status in ("ACTIVE", "INACTIVE")
            self._remark("refuse" if forgiven else "dismiss", player, "crashed" if failed else "disqualified", reason)

    def _remark(self, kind: str, player: int, status: str, reason: str) -> None:
        remark = {"player": player, "reason": _unicode(reason[:MAX_REASON]), "status": status}
        self._remarks.setdefault(kind, []).append(remark)

    def _request(self, player: int) -> str:
        if (now := repr(self._env.configuration)) != self._configuration[0]:  # The rules may change it.
            self._configuration = (now, to_json(without_seed(self._env.configuration)))
        observation = self._encoder.fields(self._episode.observation(player))
        return f'{{"observation":{observation},"configuration":{self._configuration[1]}}}\n'

    def _picture(self) -> dict[str, Any]:
        try:
            rows = str(self._env.render(mode="ansi") or "").splitlines()
        except Exception as error:  # A match must end alike whether it is watched or not.
            rows = [f"The environment's renderer raised {error!r}"]
        if len(rows) > MAX_ROWS:
            rows[MAX_ROWS // 2 : 1 - MAX_ROWS // 2] = ["..."]
        return {"rows": [_unicode(row).expandtabs()[:MAX_COLUMNS] for row in rows], "plain": True}


def judge(package: Package, expected_hash: str) -> None:
    conversation = Conversation()
    if package.hash_of_files() != expected_hash:
        sys.exit(f"{NAME} has changed since this command began")
    shortcuts.install(package)
    gc.disable()  # It would go through all the steps so far, again and again.
    for opening in conversation.lines:
        match = Match(package, json.loads(opening))
        conversation.say(match.message())
        while not match.is_over():
            line = conversation.lines.readline()
            if not line:
                return
            match.take(json.loads(line)["answers"])
            conversation.say(match.message())
        match.forget_steps()
        del match
        gc.collect()
