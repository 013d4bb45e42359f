from cvgame.players.planning import assign


def test_the_best_pairing_is_made_first_and_a_useless_force_stays_free():
    worths = {("a", "town"): 5, ("a", "ford"): 4, ("b", "town"): 9, ("b", "ford"): 1}

    def worth(force, task, crew):
        return 0 if crew else worths.get((force, task), 0)

    assert assign("abc", ["town", "ford"], worth) == {"b": "town", "a": "ford"}


def test_forces_concentrate_while_the_task_wants_more():
    given = assign("abc", ["battle"], lambda force, task, crew: 2 - len(crew))
    assert given == {"a": "battle", "b": "battle"}
