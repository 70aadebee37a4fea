import io
from decimal import Decimal

import pytest

from ofc.engine.match import SheetLine
from ofc.store.scoresheet import Wording, as_text, write_score_sheet

SHEET = [
    SheetLine("Open-face", ("Анна", "=1+1"), (-3, 3)),
    SheetLine('Mine, "hard"', ("Анна", "Cy"), (-2, 2)),
]


def written(wording):
    stream = io.BytesIO()
    write_score_sheet(stream, ["Анна", "=1+1", "Cy"], SHEET, Decimal("0.25"), wording)
    return stream.getvalue().decode()


def test_a_sheet_has_a_mark_a_column_a_name_and_exact_money():
    assert written(Wording()) == (
        "\ufeffHand,Game,Анна,'=1+1,Cy\r\n"
        "1,Open-face,-3,3,\r\n"
        '2,"Mine, ""hard""",-2,,2\r\n'
        "Total,,-5,3,2\r\n"
        "Money,,-1.25,0.75,0.50\r\n"
    )


def test_a_decimal_comma_brings_semicolons():
    assert written(Wording(decimal_sign=",")).endswith("Money;;-1,25;0,75;0,50\r\n")


@pytest.mark.parametrize(
    "name", ["=1+1", "+1", "-Ann", "@A1", "＝1", "007", "1/2", "1e5", "TRUE", "May 5", "'Tis"]
)
def test_what_a_spreadsheet_would_convert_stays_text(name):
    assert as_text(name) == "'" + name


def test_ordinary_names_are_untouched_and_no_formula_hides_behind_a_separator():
    names = ["Ann-Marie", "May", "Győző", "Player 1"]
    assert [as_text(name) for name in names] == names
    assert as_text("a;=1+1, @x") == "a;'=1+1,' @x"
