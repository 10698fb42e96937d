import runpy


def build_agent(source, own, name):
    if source in own:
        return own[source], False
    loaded = []

    def call(*arguments):
        if not loaded:
            loaded.extend(filter(callable, runpy.run_path(source).values()))
        return loaded[-1](*arguments[: loaded[-1].__code__.co_argcount])

    return lambda observation, configuration: call(observation, configuration), False
