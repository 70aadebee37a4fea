import re
from string import Formatter

import pytest

from ofc.bots.position import position_view
from ofc.engine.board import Row
from ofc.engine.cards import parse_cards
from ofc.engine.errors import OfcError, RulesError
from ofc.engine.record import decode_record
from ofc.rulebook.catalogue import preset
from ofc.rulebook.loading import rules_from_data
from ofc.ui.hand_names import hand_name
from ofc.ui.i18n import LANGUAGES, _, explain, set_language
from ofc.ui.words import decimal_text, points_text
from scripts.update_messages import template, translations

CATALOGUES = {path.stem: catalogue for path, catalogue in translations().items()}


@pytest.fixture(autouse=True)
def _english_afterwards():
    yield
    set_language("en")


def fields(text):
    return {name for _text, name, _spec, _how in Formatter().parse(text) if name}


def test_every_language_has_a_catalogue():
    assert set(CATALOGUES) == set(LANGUAGES) - {"en"}


@pytest.mark.parametrize("code", CATALOGUES)
def test_every_message_is_translated_with_the_same_fields(code):
    catalogue, wanted = CATALOGUES[code], [message for message in template() if message.id]
    assert len(catalogue) == len(wanted), "run scripts/update_messages.py"
    for message in wanted:
        found = catalogue.get(message.id, message.context)
        assert found, f"run scripts/update_messages.py for {message.id!r}"
        source = message.id[-1] if message.pluralizable else message.id
        forms = found.string if message.pluralizable else [found.string]
        assert len(forms) == (catalogue.num_plurals if message.pluralizable else 1)
        assert not found.fuzzy
        for form in forms:
            assert form, f"no translation of {source!r}"
            assert fields(form) == fields(source), source


def test_russian_has_its_three_plural_forms():
    set_language("ru")
    assert [points_text(n) for n in (1, 3, 11, 21)] == ["1 очко", "3 очка", "11 очков", "21 очко"]


@pytest.mark.parametrize(
    ("code", "names"),
    [("ru", ["Сет дам", "Каре восьмёрок"]), ("hu", ["Dáma drill", "Nyolcas póker"])],
)
def test_hands_have_the_players_own_names_and_decimals_a_comma(code, names):
    set_language(code)
    rows = map(parse_cards, ("Qs Qh Qd", "8s 8h 8d 8c 2c"))
    assert [hand_name(preset("open"), Row.BOTTOM, cards) for cards in rows] == names
    assert decimal_text("0.25") == "0,25"


def test_an_engine_error_is_shown_translated():
    set_language("hu")
    with pytest.raises(RulesError) as refusal:
        preset("open").check_seats(5)
    assert explain(refusal.value) == "Egy asztalnál 2–4 játékos ülhet, nem 5"


@pytest.mark.parametrize(
    "refused",
    [
        lambda: rules_from_data({"base": "open", "scoring": {"foul": "x"}}),
        lambda: rules_from_data({"base": "open", "royalties": {"top": {"trips": -1}}}),
        lambda: rules_from_data({"base": "open", "fantasyland": {"pair_cards": []}}),
        lambda: position_view(preset("pineapple"), parse_cards("As Ks")),
        lambda: decode_record("hello"),
    ],
)
def test_the_phrases_inside_an_error_are_translated_too(refused):
    set_language("ru")
    with pytest.raises(OfcError) as refusal:
        refused()
    english = re.findall(r"\b(?:or|of|to|is|not|each)\b", explain(refusal.value))
    assert not english


@pytest.mark.parametrize(
    ("system", "word"),
    [("ru_RU.UTF-8", "Правила"), ("de:hu", "Szabályok"), ("ja_JP", "Rules"), ("C", "Rules")],
)
def test_the_language_follows_the_system(monkeypatch, system, word):
    monkeypatch.setenv("LANGUAGE", system)
    set_language("")
    assert _("Rules") == word


def test_the_language_switches_at_once(window):
    window.press("s")
    window.click("Русский")
    assert window.shows("Настройки")
