import json
from typing import NamedTuple

import pytest

from cvgame.cli.main import main
from tests.toy.game import LIBRARY


class Run(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert (self.status, self.err) == (0, "")
        return json.loads(self.out)


@pytest.fixture
def cvgame(capsys, tmp_path, monkeypatch):
    """Runs a command line in an empty folder, on the toy game unless told otherwise."""
    monkeypatch.chdir(tmp_path)

    def run(line, library=LIBRARY):
        return Run(main(line.split(), library), *capsys.readouterr())

    return run


@pytest.fixture(autouse=True)
def _application(qapp):
    """Or a sheet would start one without widgets, and the window's tests would then fail."""
