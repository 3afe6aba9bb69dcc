"""Lists the pairs of a graded class that are most alike. It is a lead, and changes no grade."""

import argparse
import json
import sys
from collections.abc import Iterator
from pathlib import Path

from dicegrade.classroom.export.publish import publish
from dicegrade.classroom.similarity.comparison import LEAST_SIMILARITY
from dicegrade.classroom.similarity.leads import Leads
from dicegrade.classroom.similarity.references import remember
from dicegrade.classroom.store.folder import lock, stored_rubric
from dicegrade.formats.text import counted, listing, printable
from dicegrade.languages import LANGUAGES

FORMAT = 1
_MOST_LISTED = 30


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("directory", metavar="DIR", type=Path, help="the folder that `dicegrade batch` wrote")
    parser.add_argument("--format", choices=("text", "json"), default="text", help="default: text")
    for flag, what in (
        ("--starter", "code that you handed out, which does not count"),
        ("--earlier", "an earlier term's graded class or download, to compare with too"),
    ):
        advice = f"{what}; it can be repeated, and is remembered"
        parser.add_argument(flag, metavar="PATH", type=Path, action="append", default=[], help=advice)
    parser.add_argument("--forget", action="store_true", help="drop the starter code and terms given before")


def run(arguments: argparse.Namespace) -> int:
    directory = arguments.directory
    with lock(directory):
        if arguments.starter or arguments.earlier or arguments.forget:
            language = LANGUAGES[stored_rubric(directory).language]
            remember(directory, language, arguments.starter, arguments.earlier, arguments.forget)
        leads = publish(directory).leads
    for note in leads.notes:
        print(f"dicegrade: {note}", file=sys.stderr)
    if arguments.format == "json":
        pairs = [
            {
                name: getattr(lead, name)
                for name in ("students", "similarity", "keys", "identical", "same_files")
            }
            | {"page": lead.page or None}
            for lead in leads.pairs
        ]
        print(json.dumps({"format": FORMAT, "pairs": pairs}, indent=2))
    else:
        print(printable("\n".join(_lines(directory, leads))))
    return 0


def _lines(directory: Path, leads: Leads) -> Iterator[str]:
    if leads.against:
        yield from (f"Using {listing(leads.against)}.", "")
    if not leads.pairs:
        yield f"No two submissions are {LEAST_SIMILARITY:.0%} alike or more."
        return
    for lead in leads.pairs[:_MOST_LISTED]:
        yield f"{listing(lead.students)}: {lead.in_words}"
        if lead.page:
            yield f"  {directory / lead.page}"
    if more := len(leads.pairs[_MOST_LISTED:]):
        yield f"... and {counted(more, 'more pair')}, which --format json lists."
    yield from ("", "These are leads, not proof. They change no grade, and no student's page shows them.")
