"""The peer of `align-europarl --rule paper --evidence pronoun --mask-forms false` as a plain script."""

import argparse
import re
from pathlib import Path

import pyarrow.feather

from paper_rules import SPANISH

YOU = re.compile(r"\byou\b", re.IGNORECASE)
PRONOUN = re.compile(rf"\b(?:{'|'.join(SPANISH)})\b", re.IGNORECASE)

parser = argparse.ArgumentParser(description=__doc__)
for name in ("--english", "--foreign", "--out"):
    parser.add_argument(name, type=Path, required=True)
options = parser.parse_args()

rows = []
with open(options.english, encoding="utf-8", newline="\n") as english, open(options.foreign, encoding="utf-8", newline="\n") as foreign:
    for line, (sentence, translation) in enumerate(zip(english, foreign, strict=True), 1):
        if "you" not in sentence.lower() or len(YOU.findall(sentence)) != 1:
            continue
        pronouns = PRONOUN.findall(translation)
        if len(pronouns) == 1:
            label, form = SPANISH[pronouns[0].lower()]
            source, start = f"{options.english.name}:{line}", YOU.search(sentence).start()
            rows.append({"source": source, "text": sentence.rstrip("\r\n"), "start": start, "label": label, "form": form})
pyarrow.feather.write_feather(pyarrow.Table.from_pylist(rows), options.out, compression="uncompressed")
