"""The peer of `align-europarl --rule paper --evidence pronoun --mask-forms false` in DuckDB, on all cores."""

import argparse
from pathlib import Path

import duckdb

from paper_rules import SPANISH

# To RE2, an accented letter ends a word.
YOU = r"(?i)\byou\b"
PRONOUN = rf"\b(?:{'|'.join(SPANISH)})(?:[^\pL\pN_]|$)"
LINES = r"delim = '\x1f', quote = '', escape = '', header = false, auto_detect = false, columns = {text: 'VARCHAR'}"

parser = argparse.ArgumentParser(description=__doc__)
for name in ("--english", "--foreign", "--out"):
    parser.add_argument(name, required=True)
options = parser.parse_args()

cues = ", ".join(f"('{word}', '{label}', '{form}')" for word, (label, form) in SPANISH.items())
duckdb.execute(
    rf"""
    COPY (
        WITH pairs AS (
            SELECT row_number() OVER () AS line, english.text, spanish.text AS translation
            FROM read_csv($english, {LINES}) english POSITIONAL JOIN read_csv($spanish, {LINES}) spanish
        ),
        found AS (
            SELECT line, text, string_split_regex(text, $you) AS parts, regexp_extract_all(lower(translation), $pronoun) AS pronouns
            FROM pairs WHERE regexp_matches(text, $you)
        )
        SELECT $name || ':' || line AS source, text, length(parts[1]) AS start, label, form
        FROM found JOIN (VALUES {cues}) cues(word, label, form) ON word = regexp_extract(pronouns[1], '\pL+')
        WHERE len(parts) = 2 AND len(pronouns) = 1
    ) TO $out (FORMAT parquet, COMPRESSION uncompressed)""",
    {"english": options.english, "spanish": options.foreign, "name": Path(options.english).name, "you": YOU, "pronoun": PRONOUN, "out": options.out},
)
