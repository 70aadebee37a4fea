"""`ofc score`: settle finished boards."""

from ofc.cli.files import in_file, input_file
from ofc.cli.options import DEFAULT_RULES, FileArgument, JsonOption, RulesOption
from ofc.cli.protocol import encode, showdown_reply
from ofc.cli.showdown_text import describe_showdown
from ofc.engine.errors import OfcError
from ofc.engine.notation import parse_boards
from ofc.engine.scoring import score
from ofc.engine.text import MB, read_text
from ofc.rulebook.loading import load_rules


def command(
    file: FileArgument, rules_name: RulesOption = DEFAULT_RULES, as_json: JsonOption = False
) -> None:
    """Score finished boards and explain every point.

    Type one to four boards, one to a line:

        Ann: Qs Qh 2d / 8c 8d 8h Kc 2s / Ah Kh Qd Jh Th
        Bob: 3c 4c 7d / 5s 5d 9h 9s Jd / 6c 6d 6h As Ad

    Example: ofc score --rules standard boards.txt
    """
    rules = load_rules(rules_name)
    with input_file(file) as stream:
        try:
            boards = parse_boards(read_text(stream, MB), rules)
        except OfcError as error:
            raise in_file(file, error) from error
    showdown = score(rules, [board.entry for board in boards])
    print(
        encode(showdown_reply(showdown)) if as_json else describe_showdown(rules, boards, showdown)
    )
