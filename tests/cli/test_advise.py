import json

import pytest

from tests.cli.running import ofc

POSITION = ("--rules", "pineapple", "--board", "Qs Qh / Ac Ad 3c / 9h 9d 9s 4c")


def test_the_table_shows_the_best_moves_first():
    header, best, *others = ofc("advise", *POSITION, "4d", "Qd", "7s").out.splitlines()
    assert header.split() == ["top", "middle", "bottom", "discard", "points", "foul", "Fantasyland"]
    assert best.split()[2:4] == ["4d", "Qd"]
    assert len(others) == 4


def test_json_is_the_engines_reply_however_the_cards_are_typed():
    request = {
        "op": "advise",
        "rules": "pineapple",
        "cards": "Td Qd 7s",
        "board": {"top": "Qs Qh", "middle": "Ac Ad 3c", "bottom": "9h 9d 9s 4c"},
        "opponents": [{"hidden": True}],
        "dead": "2c 2d",
    }
    typed = ofc("advise", *POSITION, "10♦,qd7S", "--opponent", "Hidden", "--dead", "2c2d", "--json")
    assert typed.out == ofc("engine", stdin=json.dumps(request)).out
    assert len(json.loads(typed.out)["moves"]) == 5


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["4d Qs 7s"], "Qs is used twice"),
        (["4d"], "3, not 1"),
        (["4d 5d 7s", "--opponent", "Xx"], "opponent 1: 'Xx' is not a card"),
        (["4d 5d 7s", "--level", "hard"], "no bot level"),
    ],
)
def test_refusals(arguments, reason):
    assert reason in ofc("advise", *POSITION, *arguments).complaint
