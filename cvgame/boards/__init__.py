"""Boards, and the searches that rules make on them."""
