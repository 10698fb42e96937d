"""As much of jsonschema as the stand-in for kaggle_environments needs."""

from types import SimpleNamespace


class Validator:
    def __init__(self, schema):
        self.schema = schema

    def is_valid(self, data):
        return self.schema.get("type") != "integer" or (type(data) is int and data >= self.schema.get("minimum", data))


validators = SimpleNamespace(validator_for=lambda schema: Validator)


def validate(data, schema):
    if not Validator(schema).is_valid(data):
        raise ValueError(f"{data!r} does not fit\nthe schema")
