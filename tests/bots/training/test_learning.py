import numpy as np
import pytest

from ofc.bots.closed import SETS
from ofc.bots.features import flat_features
from ofc.bots.library import policy_for
from ofc.bots.network import Network, activate, open_weights
from ofc.bots.outcomes import FOUL, GAIN
from ofc.bots.training import fields, learning
from ofc.bots.training.selfplay import new_tables, self_play, unpack
from ofc.bots.turn import ME, Turn
from ofc.engine.errors import OfcError
from ofc.rulebook.catalogue import preset
from tests.bots.positions import next_view, played


def trained_outputs(network, boards, setting):
    signal = flat_features(boards, setting)
    for layer in network.layers[:-1]:
        signal = np.maximum(signal @ layer[:-1] + layer[-1], 0)
    return activate(signal @ network.layers[-1][:-1] + network.layers[-1][-1])


def test_training_sees_a_position_as_play_does():
    turn = Turn(next_view(played(preset("pineapple"), 1, moves=3)))
    tables = turn.tables.take(np.zeros_like(turn.moves))
    network = turn.policy.network
    trained = trained_outputs(network, turn.boards_after(), tables.setting(ME, turn.street))
    assert trained == pytest.approx(network.outputs(turn.judged().hidden[0]), abs=1e-3)


def test_a_short_run_learns_the_foul_risk_and_saves_a_network(tmp_path, monkeypatch):
    monkeypatch.setattr(learning, "BATCH", 256)
    monkeypatch.setattr(learning, "_FINALS", 512)
    monkeypatch.setattr(learning, "_REPORTS", 1)
    rules, rng = preset("pineapple"), np.random.default_rng(0)
    learning.train(learning.starting_point(rules, None, False, 0), 1500, 0.003, tmp_path / "n.npz")
    lessons = self_play(policy_for(rules), new_tables(rules.deal.streets, 2, (), 20, rng), 1, rng)
    outputs = trained_outputs(Network.load(tmp_path / "n.npz"), *unpack(lessons.positions))
    assert np.corrcoef(outputs[:, FOUL], lessons.targets[:, FOUL])[0, 1] > 0.25


def test_a_closed_field_mostly_sets_its_hands(tmp_path):
    fields.save_closed(preset("closed"), 64, tmp_path / "field.npz")
    with open_weights(tmp_path / "field.npz") as file:
        assert 0.7 < np.mean(file["choices"] == SETS) < 1


def test_weights_of_another_version_are_refused(tmp_path):
    np.savez(tmp_path / "new.npz", format=2)
    with pytest.raises(OfcError, match="another version"):
        Network.load(tmp_path / "new.npz")


@pytest.mark.parametrize(("name", "seats"), [("open", 4), ("pineapple", 3), ("turbo", 2)])
def test_targets_are_what_the_network_expects_on_average(name, seats):
    """Averaging over draws must keep each target with its own position, rival by rival."""
    rules, rng = preset(name), np.random.default_rng(1)
    policy = policy_for(rules)
    lessons = self_play(policy, new_tables(rules.deal.streets, seats, (), 6, rng), 0, rng)
    outputs = trained_outputs(policy.network, *unpack(lessons.positions))
    assert np.corrcoef(outputs[:, GAIN], lessons.targets[:, GAIN])[0, 1] > 0.75
    assert lessons.targets[:, FOUL].mean() == pytest.approx(outputs[:, FOUL].mean(), abs=0.04)
