"""Quicker ways to do what the package spends most of its time on. Each gives the result of the one it replaces.

The package's own `make`, `reset` and `step` still play the match, and `rehearsal` compares the outcome.
"""

import pickle
from itertools import chain
from types import SimpleNamespace
from typing import Any, Callable

from .package import Package

STATE_SCHEMA = "_Environment__state_schema"
MAX_REMEMBERED = 1000
MAX_REMEMBERED_BYTES = 10_000
Checked = tuple[Any, Any]  # An error or None, and the data with its defaults.
_only_scalars = frozenset((int, float, str, bool, type(None))).issuperset
_LISTS = {list}
_WORDS = (int, str, type(None))
_NESTED = (list, dict)


def _copier(struct: Any) -> Callable[[Any], Any]:
    """Copies lists and dicts, and makes each dict a Struct. A list or a table of scalars takes no step of Python's."""

    def copy(value: Any) -> Any:
        if isinstance(value, list):
            if not value:
                return []
            kinds = set(map(type, value))
            if _only_scalars(kinds):
                return list(value)
            if kinds == _LISTS and _only_scalars(map(type, chain.from_iterable(value))):
                return list(map(list.copy, value))
            return list(map(copy, value))
        if isinstance(value, dict):
            return struct(**{key: copy(item) if isinstance(item, _NESTED) else item for key, item in value.items()})
        return value

    return copy


def _validator(jsonschema: Any) -> Callable[[Any, Any], None]:
    """`jsonschema.validate` checks the schema itself at every call. Here that is left out once it has passed."""
    is_valid: dict[str, Callable[[Any], bool]] = {}

    def validate(data: Any, schema: Any) -> None:
        key = repr(schema)
        if key not in is_valid or not is_valid[key](data):
            jsonschema.validate(data, schema)
            is_valid[key] = jsonschema.validators.validator_for(schema)(schema).is_valid

    return validate


def _remembering(process: Callable[..., Checked]) -> Callable[..., Checked]:
    """Most actions are one of a few, and most matches start from the same few states."""
    known: dict[bytes, bytes] = {}

    def process_schema(*arguments: Any) -> Checked:
        key = pickle.dumps(arguments)  # Unlike their text, this tells all types apart.
        if key in known:
            remembered: Checked = pickle.loads(known[key])
            return remembered
        result = process(*arguments)
        if len(known) == MAX_REMEMBERED:
            known.clear()
        if len(key) < MAX_REMEMBERED_BYTES:
            known[key] = pickle.dumps(result)
        return result

    return process_schema


def _remembering_words(process: Callable[..., Checked]) -> Callable[..., Checked]:
    """Quicker still for an action that is a number or a word, whose schema is always the same object."""
    known: dict[tuple[int, type, Any], tuple[Checked, Any]] = {}

    def process_schema(schema: Any, data: Any, *more: Any) -> Checked:
        if more or type(data) not in _WORDS:
            return process(schema, data, *more)
        key = (id(schema), type(data), data)
        if key in known:
            return known[key][0]
        result = process(schema, data)
        if type(result[1]) in _WORDS and len(known) < MAX_REMEMBERED:
            known[key] = (result, schema)  # While it lives, no other schema gets its id.
        return result

    return process_schema


def install(package: Package) -> None:
    core, utils = package.core, package.utils
    environment = package.need(core, "Environment")
    build_schema = package.need(environment, STATE_SCHEMA)
    package.need(core, "structify")
    core.structify = _copier(package.struct)
    core.process_schema = _remembering_words(_remembering(package.need(core, "process_schema")))
    utils.jsonschema = SimpleNamespace(validate=_validator(package.need(utils, "jsonschema")))

    # The package means to keep this schema, but builds it anew at every use.
    schemas: dict[str, Any] = {}

    def state_schema(env: Any) -> Any:
        if env.name not in schemas:
            schemas[env.name] = build_schema.fget(env)
        return schemas[env.name]

    setattr(environment, STATE_SCHEMA, property(state_schema))


def keep_schemas(env: Any) -> None:
    """An environment keeps a schema for each player's place. Those that are made later find them in their class."""
    for name, schema in vars(env).items():
        if name.startswith("__state_schema_") and name[-1].isdigit():
            setattr(type(env), name, schema)
