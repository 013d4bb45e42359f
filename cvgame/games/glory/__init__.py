"""Glory II: Across the Rappahannock. docs/glory.md numbers the rules that the code cites."""

TITLE = "Across the Rappahannock"
