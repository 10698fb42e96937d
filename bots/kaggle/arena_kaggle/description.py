"""What the arena must know of an environment, as the last line of output."""

import json
import os
import site
import sys
from pathlib import Path
from typing import Any

from . import rehearsal
from .package import BANK, SEED_KEYS, Package, Unfit
from .streams import silenced

# The arena has flags of its own for these.
NO_SETTINGS = ("episodeSteps", "actTimeout", "runTimeout", *SEED_KEYS)
_TYPES: dict[str, Any] = {"boolean": bool, "integer": int, "number": (int, float), "string": str}


def _setting(name: str, field: dict[str, Any]) -> dict[str, Any]:
    """One that has no simple type, or no default, is text that holds JSON."""
    kind, default = field.get("type"), field.get("default")
    setting = {"name": name, "help": " ".join(str(field.get("description", "")).split())}
    if not isinstance(kind, str) or not isinstance(default, _TYPES.get(kind, ())):
        return {**setting, "type": "json", "default": json.dumps(default), "help": f"As JSON. {setting['help']}"}
    bounds = {"min": field.get("minimum", -1e15), "max": field.get("maximum", 1e15)}
    return {**setting, "type": kind, "default": default, **bounds}


def configuration_from(package: Package, settings: dict[str, Any]) -> dict[str, Any]:
    """Those of the arena's settings that are not at their defaults."""
    configuration = {}
    for name, field in package.entry["specification"].get("configuration", {}).items():
        if name in settings and settings[name] != (setting := _setting(name, field))["default"]:
            try:
                configuration[name] = json.loads(settings[name]) if setting["type"] == "json" else settings[name]
            except ValueError:
                sys.exit(f"the setting {name} must be JSON, not {settings[name]!r}")
    return configuration


def _installation() -> list[str]:
    """What a sandbox must show of this Python. Of a folder on PYTHONPATH, that is only what the package imports."""
    parts = ("bin", "lib", "lib64", "pyvenv.cfg")
    paths = {Path(prefix, part) for prefix in (sys.prefix, sys.base_prefix) for part in parts}
    paths.update(Path(folder) for folder in (*site.getsitepackages(), site.getusersitepackages()) if folder in sys.path)
    for name, module in list(sys.modules.items()):
        if "." not in name and (file := vars(module).get("__file__")):
            paths.add(Path(file).parent if Path(file).stem == "__init__" else Path(file))
    paths.add(Path(sys.path[0]))
    return sorted(str(path) for path in paths if path.exists() and paths.isdisjoint(path.parents))


def _described(package: Package) -> dict[str, Any]:
    env = package.root.make(package.name)
    specification = env.specification
    fields = {name: field for name, field in specification["configuration"].items() if name not in NO_SETTINGS}
    bank = {"type": "number", "minimum": 0, "maximum": 1e6, "default": env.state[0].observation[BANK]}
    fields[BANK] = {**bank, "description": "The seconds that an agent may take beyond --timeout, in a whole match."}
    description = {
        "title": specification["title"] or package.name,
        "summary": " ".join(specification["description"].split()),
        "version": package.version,
        "hash": package.hash_of_files(),
        "players": sorted(specification["agents"]),
        "turn_limit": env.configuration["episodeSteps"],
        "timeout_ms": round(env.configuration["actTimeout"] * 1000),
        "settings": [_setting(name, field) for name, field in fields.items()],
        "agents": list(env.agents),
        "python": sys.executable,
        "python_path": os.pathsep.join(map(os.path.abspath, filter(None, os.getenv("PYTHONPATH", "").split(":")))),
        "user_base": site.getuserbase(),
        "installation": _installation(),
    }
    rehearsal.require_fit(package, min((count for count in specification["agents"] if count > 1), default=1))
    return description


def write(package: Package) -> None:
    try:
        with silenced():
            description = _described(package)
    except Unfit:
        raise
    except Exception as error:
        raise Unfit(f"a trial of it raised {type(error).__name__}: {error!s:.500}, so nothing is played") from error
    print("\n" + json.dumps(description))


def write_problem(text: str) -> None:
    print("\n" + json.dumps({"problem": text}), file=sys.stderr, flush=True)
    os._exit(1)
