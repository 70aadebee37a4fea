import random
import statistics as reference

import pytest
from msgspec.structs import replace

from ofc.engine.players import Player
from ofc.engine.record import HandRecord
from ofc.rulebook.catalogue import preset
from ofc.store.database import Database
from ofc.store.grades import store_grades, ungraded_hands
from ofc.store.history import count_entries, delete_entry, entries, hands_of, purge_deleted
from ofc.store.statistics import MOST_STEPS, Tally, careers, steps
from ofc.table.local import Table
from tests.store.records import exported, imported, lines, played, records, rows
from tests.support import players, random_rules


@pytest.fixture
def database(tmp_path):
    database = Database(tmp_path)
    yield database
    database.close()


def tally(database, name="Ann"):
    (career,) = (career for career in careers(database) if career.name == name)
    return Tally.total([step.tally for step in steps(database, career.id)])


def seen_from(record, seat):
    return HandRecord.of(record.replay(), record.players, played_at=record.played_at, seat=seat)


def test_a_hand_is_stored_once_and_so_are_its_rules(database):
    hands = records(3)
    assert played(database, hands + hands[:1]) == [True, True, True, False]
    assert (rows(database, "hands"), rows(database, "rule_sets")) == (3, 1)
    with database.reading() as connection:
        assert b"scoring" not in connection.execute("SELECT record FROM hands").fetchone()[0]


def test_hands_under_any_house_rules_read_back_the_same(database):
    rng = random.Random(1)
    names = ('"rules":null', "'); DROP TABLE hands; --")
    hands = [records(1, random_rules(rng), names, seed)[0] for seed in range(30)]
    played(database, hands)
    assert exported(database) == lines(hands)


def test_the_statistics_are_those_of_the_replayed_hands(database):
    easy = replace(preset("pineapple").fantasyland, entry_pair="2")
    rules = replace(preset("pineapple"), fantasyland=easy)
    ordinary, in_fantasyland = records(170, rules), records(11, rules, seed=1, fantasyland=(14, 0))
    imported(database, ordinary + in_fantasyland)
    results = [record.replay().showdown.players[0] for record in ordinary + in_fantasyland]
    points, total = [result.total for result in results], tally(database)
    assert total.points_a_hand == pytest.approx(reference.mean(points))
    assert total.points_margin == pytest.approx(1.96 * reference.stdev(points) / 181**0.5)
    assert total.foul_rate == sum(result.foul for result in results) / 181
    assert total.royalties_a_hand == sum(sum(result.royalties) for result in results) / 181
    assert total.fantasyland_rate == sum(r.next_fantasyland > 0 for r in results[:170]) / 170 > 0
    assert total.loss_a_decision is None


def test_steps_follow_the_order_of_play_and_not_of_import(database):
    hands = records(2 * MOST_STEPS - 1)
    imported(database, hands[::-1])
    points = [record.replay().showdown.totals[0] for record in hands]
    found = steps(database, careers(database)[0].id)
    assert [step.tally.points for step in found] == [
        sum(points[start : start + 2]) for start in range(0, len(points), 2)
    ]


def test_edited_rules_under_an_old_name_are_another_rule_set(database):
    edited = replace(preset("closed"), scoring=replace(preset("closed").scoring, foul=9))
    played(database, records(2, edited) + records(3))
    anns = [career for career in careers(database) if career.name == "Ann"]
    assert {(c.rules, c.edition, len(steps(database, c.id))) for c in anns} == {
        (preset("closed"), 1, 3),
        (edited, 2, 2),
    }


def test_a_name_is_one_player_in_any_case_and_people_come_first(database):
    bot = Player("Otto", "strong")
    played(database, records(1, names=(bot, "Ann")) + records(1, names=(bot, " ANN"), seed=1))
    assert [career.name for career in careers(database)] == ["Ann", "Otto"]
    assert tally(database).hands == 2


@pytest.mark.parametrize("date", ["", "last Tuesday", "0001-01-01T00:00+14:00", "9999-12-31"])
def test_a_hand_with_no_usable_date_is_kept_as_it_is(database, date):
    hands = [replace(records(1)[0], played_at=date)]
    imported(database, hands)
    assert exported(database) == lines(hands)
    assert tally(database).hands == 1


def test_a_hosts_and_a_guests_record_of_one_hand_count_once_while_either_is_kept(database):
    hands = records(4, "pineapple")
    played(database, hands, "host")
    alone = tally(database)
    played(database, [seen_from(record, 1) for record in hands], "guest")
    assert tally(database) == alone
    guest, host = entries(database, None, 0, 9)
    delete_entry(database, host)
    purge_deleted(database)
    assert tally(database) == alone
    assert [hand.record.seat for hand in hands_of(database, guest.source_id, 0, 9)] == [1] * 4


def test_grades_are_stored_once_and_give_the_loss_a_decision(database):
    hands = records(3)
    played(database, hands)
    last, second = ungraded_hands(database, 2)
    assert (last.record, second.record) == (hands[2], hands[1])
    with database.writing() as connection:
        assert store_grades(connection, last.id, {0: (3, 1.5), 1: (2, 4.0)})
        assert store_grades(connection, second.id, {0: (1, 0.5)})
        assert not store_grades(connection, last.id, {0: (9, 9.0)})
    assert [hand.record for hand in ungraded_hands(database, 9)] == hands[:1]
    assert (tally(database).loss_a_decision, tally(database, "Bob").loss_a_decision) == (0.5, 2)


def test_the_list_has_matches_guest_seats_and_files_latest_first(database):
    played(database, records(2), "elsewhere")
    Table.start(preset("open"), players(2), database=database)
    imported(database, records(3, names=("Cy", "Bob")), "club.jsonl")
    Table.start(preset("open"), players(3), database=database).end()
    listed = entries(database, None, 0, 9)
    assert [(entry.kind, entry.file, entry.hands) for entry in listed] == [
        ("over", "", 0),
        ("imported", "club.jsonl", 3),
        ("playing", "", 0),
        ("guest", "", 2),
    ]
    assert (count_entries(database), entries(database, None, 1, 2)) == (4, listed[1:3])
    ann = next(career for career in careers(database) if career.name == "Ann")
    assert (count_entries(database, ann.id), entries(database, ann.id, 0, 9)) == (1, listed[3:])
    assert dict(listed[3].totals)["Ann"] == tally(database).points


def test_deleting_takes_effect_at_once_and_the_purge_leaves_nothing(database):
    kept, doomed = records(2), records(250, names=("Ann", "Cy"), seed=1)
    played(database, kept)
    imported(database, doomed)
    delete_entry(database, entries(database, None, 0, 1)[0])
    assert [career.name for career in careers(database)] == ["Ann", "Bob"]
    assert (tally(database).hands, exported(database)) == (2, lines(kept))
    assert len(ungraded_hands(database, 9)) == 2
    purge_deleted(database)
    assert [rows(database, table) for table in ("hands", "results", "careers")] == [2, 4, 2]
    assert imported(database, doomed[:5]).added == 5
