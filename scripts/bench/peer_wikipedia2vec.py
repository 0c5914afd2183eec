"""wikipedia2vec's side of the benchmark, run by a Python that has it installed.

    peer_wikipedia2vec.py build DIRECTORY DUMP
    peer_wikipedia2vec.py spot DIRECTORY TEXTS.json CLOCK

`spot` prints the seconds that each list of texts takes, by a function of the `time` module.
"""

import json
import os
import sys
import time
from pathlib import Path


def build(dump: str) -> None:
    """Run the four commands that its linker needs, with their defaults and one start-up."""
    from wikipedia2vec.cli import cli

    for command in (
        ["build-dump-db", dump, "dump.db"],
        ["build-dictionary", "dump.db", "dictionary"],
        ["build-link-graph", "dump.db", "dictionary", "links"],
        ["build-mention-db", "dump.db", "dictionary", "mentions"],
    ):
        cli.main(command, standalone_mode=False)


def spot(texts: str, clock_name: str) -> None:
    from wikipedia2vec.dictionary import Dictionary
    from wikipedia2vec.mention_db import MentionDB
    from wikipedia2vec.utils.tokenizer import get_default_tokenizer

    mentions = MentionDB.load("mentions", Dictionary.load("dictionary"))
    tokenizer, clock = get_default_tokenizer("en"), getattr(time, clock_name)
    for batch in json.loads(Path(texts).read_bytes()):
        began = clock()
        for text in batch:
            mentions.detect_mentions(text, tokenizer.tokenize(text))
        print(clock() - began)


if __name__ == "__main__":
    action, directory, *arguments = sys.argv[1:]
    os.chdir(directory)
    {"build": build, "spot": spot}[action](*arguments)
