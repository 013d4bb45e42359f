"""Where the standalone bundle starts."""

import os
import sys

from PySide6.QtCore import QCoreApplication

from cvgame.cli.main import main

if sys.platform == "linux":
    # The loader has read this already. A file manager that we start must not load our libraries.
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original
    QCoreApplication.addLibraryPath(os.environ.pop("QT_PLUGIN_PATH"))

sys.exit(main())
