"""Draws the deck, the suit signs and the icon into sprites/.

SDL's SVG loader draws no text and no <use>, so everything here is a plain path.
"""

from pathlib import Path

SPRITES = Path(__file__).parent.parent / "sprites"
PAPER, GOLD, NAVY = "#fdfcf7", "#f2c14e", "#1f3a68"
BLACK, RED, BLUE, GREEN = "#1b1e26", "#cc2338", "#1763cf", "#15793f"
INKS = {
    "two-colour": {"c": BLACK, "d": RED, "h": RED, "s": BLACK},
    "four-colour": {"c": GREEN, "d": BLUE, "h": RED, "s": BLACK},
}


def oval(x: float, y: float, across: float, down: float) -> str:
    arc = f"A{across} {down} 0 1 1"
    return f"M{x - across} {y} {arc} {x + across} {y} {arc} {x - across} {y}Z"


# Centre lines, 36 units tall.
INDEXES = {
    "2": "M1 9C1 3 6 0 12.5 0C19 0 24 4 24 10C24 18 12 24 1 36H25",
    "3": "M2 6C4 2 8 0 12.5 0C19 0 23 3.5 23 8.5C23 14 18 17 11 17"
    "C19 17 24.5 20 24.5 26.5C24.5 32.5 19.5 36 12.5 36C7 36 3 34 1 29.5",
    "4": "M20 36V0L0 26H27",
    "5": "M22 0H5L3 17C6 14.5 9 13.5 13 13.5C20 13.5 24.5 18 24.5 24.5"
    "C24.5 31.5 19.5 36 12.5 36C7.5 36 3.5 34 1.5 30",
    "6": "M21.5 2.5C19 .8 16.5 0 14 0C5 0 1 8 1 20V25" + oval(12.8, 25, 11.8, 11),
    "7": "M1 0H24L9 36",
    "8": oval(13, 8.3, 10, 8.3) + oval(13, 26.3, 12, 9.7),
    "9": "M4 33.5C6.5 35.2 9 36 11.5 36C20.5 36 24.6 28 24.6 16V11" + oval(12.8, 11, 11.8, 11),
    "T": "M0 6L8 0V36" + oval(34, 18, 12, 18),
    "J": "M20 0V25C20 32 16.5 36 10.5 36C5 36 2 33 1 28",
    "Q": oval(15, 18, 15, 18) + "M18 26L30 38",
    "K": "M2 0V36M24 0L3 22M11 14L26 36",
    "A": "M0 36L14 0L28 36M5 25H23",
}
STEM = "M46 55H54C54 78 58 90 68 98H32C42 90 46 78 46 55Z"
# Each fills a square of 100 units.
PIPS = {
    "c": (
        oval(50, 25, 22, 22),
        oval(24, 60, 22, 22),
        oval(76, 60, 22, 22),
        oval(50, 52, 12, 12),
        STEM,
    ),
    "d": ("M50 0C61 18 74 35 90 50C74 65 61 82 50 100C39 82 26 65 10 50C26 35 39 18 50 0Z",),
    "h": (
        "M50 96C36 76 3 58 3 31C3 16 14 6 27 6C38 6 46 13 50 23"
        "C54 13 62 6 73 6C86 6 97 16 97 31C97 58 64 76 50 96Z",
    ),
    "s": (
        "M50 0C64 20 96 36 96 60C96 73 86 81 75 81C64 81 55 75 50 65"
        "C45 75 36 81 25 81C14 81 4 73 4 60C4 36 36 20 50 0Z",
        STEM,
    ),
}
# A crown, a tiara and a shield.
EMBLEMS = {
    "K": ("M2 26L28 52L50 12L72 52L98 26L87 76H13Z", "M13 83H87V96H13Z", oval(50, 10, 9, 9)),
    "Q": (
        "M6 50C22 54 30 62 34 70C34 52 40 38 50 28C60 38 66 52 66 70"
        "C70 62 78 54 94 50L84 94C62 86 38 86 16 94Z",
        oval(50, 14, 10, 10),
        oval(9, 36, 8, 8),
        oval(91, 36, 8, 8),
    ),
    "J": (
        "M46 4C36 12 24 16 12 16V44H46ZM54 4C64 12 76 16 88 16V44H54Z",
        "M12 52C14 74 28 88 46 98V52ZM88 52C86 74 72 88 54 98V52Z",
    ),
}
STAR = ("M50 0C54 32 68 46 100 50C68 54 54 68 50 100C46 68 32 54 0 50C32 46 46 32 50 0Z",)


def svg(width: int, height: int, *parts: str) -> str:
    size = f'width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
    return "\n".join((f'<svg xmlns="http://www.w3.org/2000/svg" {size}>', *parts, "</svg>\n"))


def shape(paths: tuple[str, ...], x: float, y: float, size: float, fill: str) -> str:
    body = "".join(f'<path d="{path}"/>' for path in paths)
    return f'<g transform="translate({x} {y}) scale({size / 100})" fill="{fill}">{body}</g>'


def plate(inset: float, style: str) -> str:
    size = f'width="{100 - 2 * inset}" height="{140 - 2 * inset}"'
    return f'<rect x="{inset}" y="{inset}" {size} rx="{9 - inset / 2}" {style}/>'


BLANK = plate(0.4, f'fill="{PAPER}" stroke="#b9b8ae" stroke-width="0.8"')


def face(rank: str, suit: str, ink: str) -> str:
    parts = [BLANK]
    if rank in EMBLEMS:
        parts.append(plate(4.5, f'fill="{ink}" fill-opacity="0.09"'))
        parts.append(shape(EMBLEMS[rank], 58, 14, 31, "#c98f12"))
    parts.append(
        f'<path transform="translate(14 16)" d="{INDEXES[rank]}" fill="none" stroke="{ink}"'
        ' stroke-width="7.6" stroke-linecap="round" stroke-linejoin="round"/>'
    )
    pip_size = 64 if rank == "A" else 56
    parts.append(shape(PIPS[suit], 90 - pip_size, 130 - pip_size, pip_size, ink))
    return svg(100, 140, *parts)


def back() -> str:
    lattice = (
        shape(STAR, 12 + 13 * column, 12.5 + 13 * row, 11, "#4468a6")
        for row in range(9)
        for column in range(6)
    )
    return svg(
        100,
        140,
        BLANK,
        plate(4.5, f'fill="{NAVY}"'),
        *lattice,
        plate(8.5, f'fill="none" stroke="{GOLD}" stroke-width="1"'),
        f'<path d="M50 40L74 70L50 100L26 70Z" fill="{NAVY}" stroke="{GOLD}" stroke-width="1.6"/>',
        shape(STAR, 35, 55, 30, GOLD),
    )


def icon() -> str:
    """A board: three cards over five over five."""
    cards = (
        f'<rect x="{64 - 10.5 * count + 21 * slot + 1.5}" y="{20 + 31 * row}" width="18"'
        f' height="26" rx="3.5" fill="{GOLD if row == 0 else PAPER}"/>'
        for row, count in enumerate((3, 5, 5))
        for slot in range(count)
    )
    return svg(128, 128, '<rect width="128" height="128" rx="26" fill="#17513d"/>', *cards)


def sprites() -> dict[str, str]:
    drawn = {"back": back(), "icon": icon(), "star": svg(100, 100, shape(STAR, 0, 0, 100, "#fff"))}
    for suit, pip in PIPS.items():
        drawn[f"suits/{suit}"] = svg(100, 100, shape(pip, 0, 0, 100, "#fff"))
        for deck, inks in INKS.items():
            drawn |= {f"{deck}/{rank}{suit}": face(rank, suit, inks[suit]) for rank in INDEXES}
    return drawn


if __name__ == "__main__":
    for name, text in sprites().items():
        path = SPRITES / f"{name}.svg"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
