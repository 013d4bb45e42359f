import json
from pathlib import Path

from cvgame.cli.main import main

KEPT = Path(__file__).parents[2] / "docs" / "schemas"


def test_the_published_schemas_are_those_of_the_models(tmp_path):
    def schemas(folder):
        return {path.name: json.loads(path.read_bytes()) for path in folder.iterdir()}

    assert main(["schemas", "-o", str(tmp_path)]) == 0
    assert schemas(KEPT) == schemas(tmp_path), "run: cvgame schemas -o docs/schemas"
    scenario = schemas(KEPT)["valley-scenario.json"]
    assert "forces" in scenario["required"]
    assert scenario["additionalProperties"] is False
