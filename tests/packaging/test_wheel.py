import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parents[2]


def test_the_wheel_carries_its_data_and_plays_away_from_the_checkout(tmp_path):
    wheel = next(WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"]))
    site = tmp_path / "site"
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(site)

    def python(*words):
        environment = os.environ | {"PYTHONPATH": str(site)}
        command = [sys.executable, *words]
        return subprocess.check_output(command, cwd=tmp_path, env=environment, text=True)

    assets = python("-c", "from cvgame.content.folders import ASSETS; print(ASSETS)")
    assert Path(assets.strip()) == (site / "cvgame" / "assets").resolve()
    listed = [each["id"] for each in json.loads(python("-m", "cvgame", "list", "--json"))]
    shipped = [f"{path.parent.name}/{path.stem}" for path in ROOT.glob("scenarios/*/*.yaml")]
    assert shipped
    assert sorted(listed) == sorted(shipped)
