"""The package's HTML player for a recorded episode."""

import json

from .package import Package


def write(package: Package, record_path: str, page_path: str) -> None:
    with open(record_path, encoding="utf-8") as file:
        record = json.load(file)
    env = package.root.make(package.name)
    # `make` would check the last step against the schema, which not every environment keeps to.
    for key in ("configuration", "info", "steps"):
        setattr(env, key, package.utils.structify(record[key]))
    env.id, env.state = record["id"], env.steps[-1]
    with open(page_path, "w", encoding="utf-8") as page:
        page.write(env.render(mode="html"))
