"""`ofc review`: grade the moves in a file of hand records."""

from collections import deque
from collections.abc import Sequence

from ofc.cli.columns import aligned
from ofc.cli.files import in_file
from ofc.cli.options import FileArgument, JsonOption
from ofc.cli.progress import reading_hands
from ofc.cli.protocol import encode
from ofc.coach.grading import Grade
from ofc.coach.reasons import reasons
from ofc.coach.report import Blame, PlayerReport, Report
from ofc.coach.review import review_hand
from ofc.engine.board import Row
from ofc.engine.cards import format_cards
from ofc.engine.errors import RecordError
from ofc.engine.moves import Declare, Move, Place
from ofc.store.recordfile import read_records


def command(file: FileArgument, as_json: JsonOption = False) -> None:
    """Grade the moves in a file of hand records, by the expected points that each gave up.

    The file is JSON Lines, as `ofc export` and `ofc arena --save` write it. The loss is for each
    unforced decision; skill and luck are for each hand.

    Example: ofc review hands.jsonl
    """
    report = Report()
    try:
        with reading_hands(file) as (stream, progress):
            if stream.seekable():  # a bad line is found in seconds, not after minutes of grading
                start = stream.tell()
                deque(read_records(stream), maxlen=0)
                stream.seek(start)
            for record, _ in read_records(stream):
                report.add(record, review_hand(record))
                progress(report.hands)
    except RecordError as error:
        raise in_file(file, error) from error
    if not report.hands:
        raise in_file(file, "there are no hand records in it")
    if as_json:
        print(encode({"players": [_entry(player) for player in report.players]}))
    else:
        print("\n\n".join([_table(report.players), *map(_describe, report.worst)]))


def _entry(player: PlayerReport) -> dict[str, object]:
    hands = max(player.hands, 1)
    return {
        "name": player.name,
        "decisions": player.decisions,
        "loss": round(player.loss / max(player.decisions, 1), 4),
        "hands": player.hands,
        "inaccuracies": player.grades[Grade.INACCURACY],
        "mistakes": player.grades[Grade.MISTAKE],
        "blunders": player.grades[Grade.BLUNDER],
        "points": round(player.points / hands, 4),
        "skill": round(player.skill / hands, 4),
        "luck": round(player.luck / hands, 4),
    }


def _table(players: Sequence[PlayerReport]) -> str:
    formats = {"hands": "", "decisions": "", "loss": ".3f"}
    formats |= dict.fromkeys(("inaccuracies", "mistakes", "blunders"), "")
    formats |= dict.fromkeys(("points", "skill", "luck"), "+.2f")
    lines = [["player", *formats]]
    for player in players:
        entry = _entry(player)
        lines.append([player.name, *(format(entry[key], spec) for key, spec in formats.items())])
    return aligned(lines, 1)


def _describe(blame: Blame) -> str:
    decision = blame.decision
    grade = decision.grade.name.lower()
    lines = [f"Hand {blame.hand}, {blame.name}: {grade}, {decision.loss:.1f} points lost"]
    if decision.view.board.cards:
        lines.append(f"board:  {_move_text(Place(*decision.view.board.rows))}")
    lines += [
        f"played: {_move_text(decision.played.move)}",
        f"best:   {_move_text(decision.best.move)}",
        " ".join(map(str, reasons(decision))).replace("−", "-"),
    ]
    return "\n  ".join(lines)


def _move_text(move: Move) -> str:
    if isinstance(move, Place):
        rows = zip(Row, move.rows, strict=True)
        return ", ".join(
            f"{row.name.lower()} {format_cards(cards)}" for row, cards in rows if cards
        )
    return f"declare {move.natural}" if isinstance(move, Declare) else "surrender"
