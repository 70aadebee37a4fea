import doctest
import re
import subprocess
import sys
from pathlib import Path

import pytest

import ofc
from tests.cli import running
from tests.rulebook.rule_files import loaded

DOCS = Path(__file__).parents[1] / "docs"


def blocks(page, language):
    found = re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)
    assert found
    return found


def test_the_python_examples_run():
    examples = "\n".join(blocks("python.md", "pycon"))
    test = doctest.DocTestParser().get_doctest(examples, {}, "python.md", None, 0)
    failed, attempted = doctest.DocTestRunner().run(test)
    assert attempted
    assert not failed


def test_every_public_name_is_documented():
    page = (DOCS / "python.md").read_text("utf-8")
    assert [name for name in ofc.__all__ if f"`{name}" not in page] == []


def test_the_import_is_light():
    script = "import ofc, sys; sys.exit(bool({'numpy', 'pygame', 'typer'} & set(sys.modules)))"
    assert subprocess.call([sys.executable, "-c", script]) == 0


@pytest.mark.parametrize("example", blocks("house-rules.md", "toml"), ids=lambda text: text[:20])
def test_the_house_rule_examples_load(example):
    assert loaded(example).max_seats >= 2


def test_the_engine_example_is_what_the_engine_says():
    request, reply = blocks("commands.md", "json")
    assert running.ofc("engine", stdin=request).out == reply
