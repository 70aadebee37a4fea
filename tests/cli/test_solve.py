import json

from tests.cli.running import ofc

CARDS = "As Ah Ad Kc Ks 9h 8h 7h 4h 2h Qc Qd 5s 3c"


def test_the_most_royalties():
    outcome = ofc("solve", "--rules", "pineapple", "--goal", "royalties", "--json", *CARDS.split())
    (move,) = json.loads(outcome.out)["moves"]
    rows = [move[key] for key in ("top", "middle", "bottom", "discard")]
    assert rows == ["Ks Kc 5s", "9h 8h 7h 4h 2h", "As Ah Ad Qd Qc", "3c"]


def test_a_natural_heads_the_table():
    dragon = "2c 3c 4d 5s 6d 7h 8s 9d Tc Jd Qc Ks Ad"
    header, first, second = ofc("solve", "--rules", "closed", "--limit", 2, dragon).out.splitlines()
    assert header.split() == ["top", "middle", "bottom", "points", "foul"]
    assert first.startswith("declare dragon")
    assert second.startswith("declare three-straights")


def test_refusals():
    assert "13 to 17 cards, not 2" in ofc("solve", "As Kd").complaint
    assert "no goal 'win'" in ofc("solve", CARDS, "--goal", "win").complaint
