import threading

import pytest

from ofc.engine.errors import MatchError, OfcError
from ofc.engine.players import Player
from ofc.rulebook.catalogue import preset, preset_names
from ofc.store.options import Assists, TableOptions
from ofc.table.assists import assists_for, remembered_assists
from ofc.table.computers import Computers, due_turns, think
from ofc.table.local import Table
from tests.support import players

BOTS = [Player("A", "casual"), Player("B", "strong")]


def play_due_turns(table):
    while turns := due_turns(table):
        table.play(turns[0].name, think(table, turns[0]))


def played(rules, seed):
    table = Table.start(preset(rules), BOTS, options=TableOptions(seed=seed))
    play_due_turns(table)
    return table.match


@pytest.mark.parametrize("rules", preset_names())
def test_computers_finish_a_hand_and_a_seed_repeats_it(rules):
    match = played(rules, 7)
    assert len(match.sheet) == 1
    assert match == played(rules, 7)


def test_without_a_seed_decks_differ():
    decks = {Table.start(preset("open"), BOTS).match.hand.deck for _ in range(3)}
    assert len(decks) == 3


def test_computers_play_on_their_own_thread_and_stop_for_a_person():
    table = Table.start(preset("open"), [Player("Ann"), *BOTS])
    persons_turn = threading.Event()
    table.listeners.append(lambda: table.view("Ann").hand.cards and persons_turn.set())
    computers = Computers(table)
    table.listeners.announce()
    assert persons_turn.wait(60)
    table.close()
    assert computers.failure is None
    assert table.match.hand.to_act == (0,)


def test_an_unknown_level_is_refused():
    with pytest.raises(OfcError, match="no bot level 'genius'"):
        Table.start(preset("open"), [Player("Ann"), Player("B", "genius")])


def test_a_rematch_keeps_the_terms_and_clears_the_score():
    table = Table.start(preset("closed"), BOTS, hand_limit=1)
    with pytest.raises(MatchError):
        table.rematch()
    play_due_turns(table)
    table.rematch()
    match = table.match
    assert (match.totals, match.hand_limit, match.in_hand) == ({"A": 0, "B": 0}, 1, True)


def test_the_coach_starts_off_among_friends_and_is_still_on_for_solo_play():
    preferred = Assists(hint=True, unseen_cards=False)
    among_friends = assists_for(players(2), preferred)
    assert among_friends == Assists(unseen_cards=False)
    kept = remembered_assists(players(2), among_friends, preferred)
    assert assists_for([Player("Ann"), BOTS[0]], kept) == preferred
