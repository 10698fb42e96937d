import os
import sys


def load(path):
    names = {}
    sys.path.append(os.path.dirname(path))
    with open(path) as file:
        exec(compile(file.read(), path, "exec"), names)
    sys.path.pop()
    return names


def build_agent(source, own, name):
    if source in own:
        return own[source], False
    loaded = []

    def call(*arguments):
        if not loaded:
            loaded.extend(filter(callable, load(source).values()))
        return loaded[-1](*arguments[: loaded[-1].__code__.co_argcount])

    return lambda observation, configuration: call(observation, configuration), False
