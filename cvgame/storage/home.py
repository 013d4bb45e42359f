"""The user's own folders."""

import os
from pathlib import Path

import platformdirs

HOME_VARIABLE = "CVGAME_HOME"
"""Names one folder to use instead of the system's, for tests and portable installs."""


def data_folder() -> Path:
    return Path(os.environ.get(HOME_VARIABLE) or platformdirs.user_data_dir("cvgame", False))


def settings_folder() -> Path:
    return Path(os.environ.get(HOME_VARIABLE) or platformdirs.user_config_dir("cvgame", False))
