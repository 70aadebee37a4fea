"""Keys by name, such as "enter", "r", "1" or "ctrl+v", on any keyboard layout."""

from string import ascii_lowercase

import pygame

from ofc.ui.i18n import pgettext

_NAMED = {
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_ESCAPE: "escape",
    pygame.K_SPACE: "space",
    pygame.K_TAB: "tab",
    pygame.K_BACKSPACE: "backspace",
    pygame.K_DELETE: "delete",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_HOME: "home",
    pygame.K_END: "end",
    pygame.K_PAGEUP: "pageup",
    pygame.K_PAGEDOWN: "pagedown",
    pygame.K_F1: "f1",
    pygame.K_F9: "f9",
    pygame.K_F11: "f11",
}
_BY_POSITION = {
    **{pygame.KSCAN_A + index: letter for index, letter in enumerate(ascii_lowercase)},
    **{pygame.KSCAN_1 + index: digit for index, digit in enumerate("123456789")},
    **{pygame.KSCAN_KP_1 + index: digit for index, digit in enumerate("123456789")},
}
GLOBAL_KEYS = HELP_KEYS, MUTE_KEYS, FULL_SCREEN_KEYS = ("?", "f1"), ("f9",), ("f11",)
REPEATING = {"left", "right", "up", "down", "backspace", "delete", "tab", "pageup", "pagedown"}


def key_name(event: pygame.Event) -> str:
    """Empty for a key that nothing uses.

    A Latin letter goes by what is printed on the key. Others, such as Russian letters, go by
    the key's place, where those keyboards print the Latin letter too.
    """
    if event.unicode == "?":
        return "?"
    if event.key in _NAMED:
        name = _NAMED[event.key]
    elif pygame.K_a <= event.key <= pygame.K_z or pygame.K_0 <= event.key <= pygame.K_9:
        name = chr(event.key)
    else:
        name = _BY_POSITION.get(event.scancode, "")
    if event.mod & (pygame.KMOD_ALT | pygame.KMOD_MODE):
        return ""  # AltGr types letters on Hungarian keyboards, and Windows reports it as Ctrl+Alt
    if name and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        return f"ctrl+{name}"
    return "shift+tab" if name == "tab" and event.mod & pygame.KMOD_SHIFT else name


def key_label(name: str) -> str:
    """As it is printed on a button."""
    special = {
        "escape": "Esc",
        "space": pgettext("key", "Space"),
        "delete": "Del",
        "pageup": "PgUp",
        "pagedown": "PgDn",
        "left": "←",
        "right": "→",
        "up": "↑",
        "down": "↓",
    }
    return "+".join(special.get(part, part.capitalize()) for part in name.split("+"))
