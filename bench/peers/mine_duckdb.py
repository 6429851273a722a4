"""The peer of `mine-twitter --rule paper --forms paper --mask target` in DuckDB, on all cores.

It is spared what SQL does slowly: it skips posts that hold a line break or a tab, cites a post's id in place of its
line, and writes the examples in any order.
"""

import argparse

import duckdb

from paper_rules import AFTER, BEFORE, PRONOUN, states

# RE2 cannot look behind, so these take the character before a word too, and each text gets a space in front.
EDGE = r"[^\pL\pN_@#]"
PLURAL = rf"(?i){EDGE}(?:(?:{BEFORE})*(?:{PRONOUN}|you{AFTER})|(?:{BEFORE})+you\b)(?:{AFTER})*"
SINGULAR = rf"(?i){EDGE}you\b"
ENTITIES = {"&#39;": "''", "&#039;": "''", "&apos;": "''", "&quot;": '"', "&lt;": "<", "&gt;": ">", "&amp;": "&"}
TSV = r"delim = '\t', quote = '', escape = '', header = false, auto_detect = false, strict_mode = false, ignore_errors = true"

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--posts", nargs="+", required=True)
parser.add_argument("--users", nargs="+", required=True)
parser.add_argument("--out", required=True)
options = parser.parse_args()

unescaped = "text"
for entity, character in ENTITIES.items():
    unescaped = f"replace({unescaped}, '{entity}', '{character}')"
codes = ", ".join(f"('{name}', '{code}')" for name, code in states().items())

db = duckdb.connect(config={"preserve_insertion_order": False})
db.execute(
    f"""
    CREATE TABLE posts AS
    SELECT speaker, id, text, regexp_extract(' ' || text, $plural)[2:] AS mention
    FROM (
        SELECT speaker, id, CASE WHEN contains(text, '&') THEN {unescaped} ELSE text END AS text
        FROM read_csv($files, {TSV}, columns = {{speaker: 'BIGINT', id: 'BIGINT', text: 'VARCHAR', time: 'VARCHAR'}})
        WHERE regexp_matches(text, $hint) AND time LIKE '____-__-__ __:__:__'
    )""",
    {"files": options.posts, "hint": rf"(?i)\b(?:you\b|y&|{PRONOUN})", "plural": PLURAL},
)
db.execute(
    rf"""
    COPY (
        WITH speakers AS (SELECT DISTINCT speaker FROM posts WHERE mention <> ''),
        homes AS (
            SELECT speaker, min(code) AS state
            FROM read_csv($files, {TSV}, columns = {{speaker: 'BIGINT', location: 'VARCHAR'}})
            SEMI JOIN speakers USING (speaker)
            JOIN (VALUES {codes}) states(name, code) ON name = lower(trim(replace(split_part(location, ',', -1), '.', '')))
            WHERE contains(location, ',')
            GROUP BY speaker HAVING min(code) = max(code)
        ),
        plurals AS (
            SELECT *, length(string_split_regex(' ' || text, $plural)[1]) AS start,
                substr(text, start + length(mention) + 1) AS rest,
                regexp_replace(mention, '(?i)^(?:{BEFORE})+', '') AS pronoun,
                CASE WHEN regexp_matches(pronoun, '(?i)^you\b') THEN pronoun[:3]
                    WHEN pronoun[1] = lower(pronoun[1]) THEN 'you'
                    WHEN split_part(pronoun, ' ', 1) = upper(split_part(pronoun, ' ', 1)) THEN 'YOU' ELSE 'You' END AS you
            FROM posts WHERE mention <> ''
        )
        SELECT * FROM (
            SELECT id, speaker, text, length(string_split_regex(' ' || text, $singular)[1]) AS start, 'singular' AS label, 'you' AS form
            FROM posts SEMI JOIN speakers USING (speaker) WHERE mention = ''
            UNION ALL
            SELECT id, speaker, text[:start] || if(regexp_matches(mention, '^(All|Both) '), 'Y' || you[2:], you) || rest, start, 'plural',
                regexp_replace(translate(lower(if(lower(pronoun) = 'you', mention, regexp_extract(pronoun, $form))), '’‘`', $plain), ' +', ' ', 'g')
            FROM plurals WHERE NOT regexp_matches(mention[-1] || rest, $possessive)
        ) LEFT JOIN homes USING (speaker)
        WHERE start < length(text) AND NOT contains(text, chr(65533))
    ) TO $out (FORMAT parquet, COMPRESSION uncompressed)""",
    {
        "files": options.users,
        "plural": PLURAL,
        "singular": SINGULAR,
        "form": rf"(?i)^(?:{PRONOUN}|you{AFTER})",
        "plain": "'''",
        "possessive": r"(?i)^(?:.['’]s\b|s['’](?:\W|$))",
        "out": options.out,
    },
)
