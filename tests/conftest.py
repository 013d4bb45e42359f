"""Every test runs without a display, in English, and away from the user's own folders."""

import gc
import os

import pytest
from hypothesis import settings

from cvgame.content.language import use_language
from cvgame.storage.home import HOME_VARIABLE

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["LANGUAGE"] = "en"
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # As the program sets it.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Or each child process compiles the package.
pytest.register_assert_rewrite("tests.conformance.audits", "tests.conformance.trial")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
gc.set_threshold(200_000)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol():
    """Free what each test made, and keep the collector out of the maps and rules that stay."""
    outcome = yield
    gc.collect()
    gc.freeze()
    return outcome


@pytest.fixture(autouse=True, scope="session")
def _home_for_wider_fixtures(tmp_path_factory):
    os.environ[HOME_VARIABLE] = str(tmp_path_factory.mktemp("home"))


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """The folder that holds this test's settings and autosaves."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv(HOME_VARIABLE, str(folder))
    yield folder
    use_language("en")
