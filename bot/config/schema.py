"""Prints the config's JSON Schema: `python -m bot.config.schema > docs/triage.schema.json`."""

import json

from bot.config.model import Config


def schema_text() -> str:
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema", **Config.model_json_schema()}
    return json.dumps(schema, indent=2) + "\n"


if __name__ == "__main__":
    print(schema_text(), end="")
