import jsonschema


class Struct(dict):
    __setattr__ = dict.__setitem__

    def __getattr__(self, key):
        if key not in self:
            raise AttributeError(key)
        return self[key]


def structify(value):
    if isinstance(value, dict):
        return Struct(**{key: structify(item) for key, item in value.items()})
    return list(map(structify, value)) if isinstance(value, list) else value


def process_schema(schema, data):
    data = schema.get("default") if data is None else data
    try:
        jsonschema.validate(data, schema)
    except ValueError as error:
        return str(error), data
    return None, data
