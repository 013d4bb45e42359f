"""`python -m cvgame`."""

from cvgame.cli.main import main

raise SystemExit(main())
