from cvgame.engine.generator import Generator
from cvgame.players.planning import assign, mixed_choice, portfolio


def test_the_best_pairing_is_made_first_and_a_useless_force_stays_free():
    worths = {("a", "town"): 5, ("a", "ford"): 4, ("b", "town"): 9, ("b", "ford"): 1}

    def worth(force, task, crew):
        return 0 if crew else worths.get((force, task), 0)

    assert assign("abc", ["town", "ford"], worth) == {"b": "town", "a": "ford"}


def test_forces_concentrate_while_the_task_wants_more():
    given = assign("abc", ["battle"], lambda force, task, crew: 2 - len(crew))
    assert given == {"a": "battle", "b": "battle"}


def test_a_portfolio_counts_second_tasks_and_second_forces_in_part():
    pairings = [(8.0, 0, 0), (4.0, 0, 1), (2.0, 0, 2), (6.0, 1, 0)]
    assert portfolio(pairings, encore=0.5, support=0.25) == 8 + 6 * 0.25 + 4 * 0.5


def test_a_choice_that_is_better_whatever_the_reply_is_always_made():
    choices = {mixed_choice([[0, 1], [2, 3], [1, 1]], Generator.seeded(n)) for n in range(20)}
    assert choices == {1}


def test_a_choice_that_could_be_guessed_is_mixed():
    pennies = [[1, -1], [-1, 1]]
    heads = sum(mixed_choice(pennies, Generator.seeded(n)) for n in range(200))
    assert 70 < heads < 130
