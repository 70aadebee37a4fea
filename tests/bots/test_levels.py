import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from ofc.bots.advice import assess, best_move
from ofc.bots.levels import LEVELS, YARDSTICK, choose_move
from ofc.bots.library import policy_for
from ofc.bots.rows import row_tables
from ofc.bots.training.selfplay import new_tables, play_out
from ofc.engine.errors import OfcError
from ofc.engine.hand import Hand
from ofc.engine.moves import Place
from ofc.engine.ranking import CATEGORY_SHIFT, Category
from ofc.rulebook.catalogue import preset, presets
from tests.bots.positions import house, next_view, played, typed_view
from tests.support import random_deck, random_rules

EVERY_LEVEL = (*LEVELS, YARDSTICK)


@pytest.mark.parametrize("seed", range(25))
def test_every_level_moves_legally_under_any_rules(seed):
    rng = random.Random(seed)
    rules = random_rules(rng)
    seats = rng.randint(2, rules.max_seats)
    owed = [rng.choice([0, 0, 0, *rules.fantasyland_counts[-1:]]) for _ in range(seats)]
    hand = Hand.deal(rules, seats, deck=random_deck(rng), fantasyland=owed)
    while hand.to_act:
        seat = rng.choice(hand.to_act)
        hand = hand.play(seat, best_move(hand.view(seat), rng.choice(EVERY_LEVEL), seed, 500))
    assert hand.showdown


@pytest.mark.parametrize("level", EVERY_LEVEL)
@pytest.mark.parametrize(("name", "moves"), [("pineapple", 5), ("open", 6), ("closed", 0)])
def test_a_move_does_not_change_when_the_hidden_cards_do(level, name, moves):
    hand = played(preset(name), 7, moves)
    view = next_view(hand)
    swaps = dict(zip(view.unseen, reversed(view.unseen), strict=True))
    other = Hand.deal(hand.rules, 2, deck=tuple(swaps.get(card, card) for card in hand.deck))
    for move in hand.moves:
        other = other.play(*move)
    assert other.deck != hand.deck
    assert best_move(view, level, 3, 5000) == best_move(next_view(other), level, 3, 5000)


def test_threads_get_the_same_moves_as_one_caller():
    views = [next_view(played(rules, 1, moves=1)) for rules in presets()] * 3
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(lambda view: choose_move("casual", view, -5), views))
    assert together == [choose_move("casual", view, -5) for view in views]


def test_importing_the_levels_loads_no_numpy():
    code = "import sys, ofc.bots.levels; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_an_unknown_level_is_refused():
    with pytest.raises(OfcError, match="no bot level 'hard'"):
        choose_move("hard", typed_view("open", "As Ks Qs Js Ts"))


def test_the_closed_baseline_takes_the_strongest_back_and_never_declares():
    view = typed_view("closed", "2c 3c 4d 5s 6d 7h 8s 9d Tc Jd Qc Ks Ad")
    rows = "2c 3c 5s", "7h 8s Tc Qc Ks", "4d 6d 9d Jd Ad"
    assert choose_move(YARDSTICK, view) == Place.parse(*rows)


def test_cards_that_are_gone_cheapen_a_flush_draw():
    def cost_of_breaking_it(opponent):
        view = typed_view("open", "Jc", "3d / 5c 4s / Jh 9h 6h 2h", [opponent])
        kept, broken = assess(view, [Place.parse(middle="Jc"), Place.parse(bottom="Jc")])
        return kept.ev - broken.ev

    live = cost_of_breaking_it("3c / 4d 7c 8s / Kd Ks Qc")
    assert live > 2
    assert cost_of_breaking_it("3h / 4h 7h 8h / Kh Ks Qh") < live - 2


@pytest.mark.parametrize("level", ["beginner", "casual"])
def test_a_weak_level_errs_on_close_moves_but_not_on_obvious_ones(level):
    def chosen(view):
        return {best_move(view, level, seed) for seed in range(100)}

    assert len(chosen(typed_view("open", "7c", "3d / 5c 4s / Jh 9d"))) > 1
    flush = typed_view("open", "6h", "3d 5s / 8d 8c 2c 4s / Ah Qh 9h 2h")
    assert chosen(flush) == {Place.parse(bottom="6h")}


def self_play(rules):
    tables = new_tables(rules.deal.streets, 2, (), 150, np.random.default_rng(1))
    return np.hstack(play_out(policy_for(rules), tables))


@pytest.mark.parametrize("name", ["open", "pineapple"])
def test_house_rules_change_the_play(name):
    def fouls(boards):
        return 1 - policy_for(preset(name)).payoff.scorer.legal(boards).mean()

    def flushes(boards):
        return np.mean(row_tables().strengths[boards[2]] >> CATEGORY_SHIFT == Category.FLUSH)

    usual = self_play(preset(name))
    assert fouls(self_play(house(name, scoring={"foul": 30}))) < 0.6 * fouls(usual)
    assert flushes(self_play(house(name, royalties={"bottom": {"flush": 40}}))) > 1.5 * flushes(
        usual
    )


@pytest.mark.parametrize(
    "rules", [r for r in presets() if not r.deal.face_down], ids=lambda r: r.name
)
def test_each_preset_finds_its_own_network_under_any_name(rules):
    assert policy_for(house(rules.name)).network.rules.name == rules.name
