"""The arena's adapter to Kaggle's simulations: python3 FOLDER ENVIRONMENT PART [ARGUMENT...]

The rules stay those of the package kaggle_environments. The arena starts a part directly, or has `serve` fork it.
"""

import os
import sys

from arena_kaggle import agent, description, fork_server, html_player, referee, streams
from arena_kaggle.package import Package, Unfit


def run(package: Package, part: str, *arguments: str) -> None:
    if part == "agent":
        agent.play(package, *arguments)
    elif part == "referee":
        referee.judge(package, *arguments)
    elif part == "describe":
        description.write(package)
    elif part == "html":
        html_player.write(package, *arguments)
    else:
        agent.rehearse(package)
        run(package, *fork_server.serve())


try:
    with streams.silenced():
        loaded = Package(sys.argv[1])
    run(loaded, *sys.argv[2:])
except Unfit as problem:
    description.write_problem(str(problem))
sys.stdout.flush()
os._exit(0)  # To take the package apart costs more than a short match.
