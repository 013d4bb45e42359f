"""One tool for each kind of offer: what it lights, and how the player answers it."""
