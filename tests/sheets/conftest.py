import pytest


@pytest.fixture(autouse=True)
def _application(qapp):
    """A process has one application, and the window's tests need it to have widgets."""
