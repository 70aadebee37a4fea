import pytest

from ofc.ui import theme
from ofc.ui.geometry import Box
from ofc.ui.i18n import LANGUAGES
from tests.ui.driver import Driver
from tests.ui.legibility import TOURS, faults, shrunken, tour

# Layout only scales with the window, so the small sizes, where rounding bites, get every language.
SMALL = [((1280, 720), "normal", "green"), ((1024, 640), "largest", "slate")]
LARGE = {"ru": [((1920, 1080), "large", "blue")], "hu": [((3840, 2160), "normal", "red")]}


@pytest.mark.parametrize("name", TOURS)
@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_leaves_its_box_or_is_hard_to_read(tmp_path, name, language):
    window, found = Driver(tmp_path, language=language), []
    for stop in tour(name, window):
        for size, text_size, felt in LARGE.get(language, []) + SMALL:
            window.app.change_settings(text_size=text_size, felt=felt)
            window.resize(size)
            found += [f"{stop} at {size}: {fault}" for fault in faults(window)]
            if text_size == "largest":
                found += [f"{stop}: {fault}" for fault in shrunken(window)]
    window.close()
    assert not found, "\n".join(found)


@pytest.mark.parametrize("joint", ["/", "\u00a0"])
def test_a_long_path_or_name_breaks_at_a_joint(window, joint):
    ui = window.app.ui
    width = ui.text_width(f"documents{joint}hands.cs", theme.BODY)
    lines = ui.wrap(f"documents{joint}hands.csv", width, theme.BODY)
    assert lines == (f"documents{joint}", "hands.csv")


def test_the_check_finds_each_kind_of_fault(window):
    ui = window.app.ui
    ui.text("far too many words for this box", Box(0, 0, 40, 20))
    ui.text("faint", Box(0, 100, 100, 20), colour=theme.INK)
    for word in ("one", "two"):
        ui.text(word, Box(0, 200, 100, 20))
    ui.text("outside", Box(1270, 300, 100, 20))
    kinds = {fault.split()[0].rstrip(":") for fault in faults(window)}
    assert kinds == {"clipped", "contrast", "overlap", "off"}


def test_the_check_finds_large_text_that_has_shrunk_back(window):
    window.press("s")
    window.click(("text_size", "largest"))
    ui = window.app.ui
    ui.text("squeezed", Box(0, 0, ui.text_width("squeezed", theme.BODY) * 0.8, 30))
    assert [fault.split()[-1] for fault in shrunken(window)] == ["squeezed"]
