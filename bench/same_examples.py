"""Fails unless a peer found the examples that yall found, with the same text, target, label and evidence."""

import argparse
import sys

import duckdb
import pyarrow.feather

# A regular expression cannot follow yall in everything: a rare entity, a "you" within a link, a second plural form after a possessive.
MAX_SHARE = 0.005

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("ours", help="an Arrow file")
parser.add_argument("theirs", help="an Arrow or a Parquet file")
parser.add_argument("--one-line-posts", action="store_true", help="the peer skips posts with a line break or a tab")
options = parser.parse_args()

ours = pyarrow.feather.read_table(options.ours)
theirs = duckdb.read_parquet(options.theirs) if options.theirs.endswith(".parquet") else pyarrow.feather.read_table(options.theirs)
expected = duckdb.sql("FROM ours")
if options.one_line_posts:
    # An author whose only plural is in such a post is lost with it.
    expected = duckdb.sql(r"FROM ours WHERE NOT regexp_matches(text, '[\t\r\n]') QUALIFY bool_or(label = 'plural') OVER (PARTITION BY speaker)")

columns = ", ".join(f"{name}::VARCHAR" for name in duckdb.sql("FROM theirs").columns if name != "id")


def count(query):
    return duckdb.sql(f"SELECT count(*) FROM ({query})").fetchall()[0][0]


total = count("FROM expected")
missing = count(f"SELECT {columns} FROM expected EXCEPT ALL SELECT {columns} FROM theirs")
extra = count(f"SELECT {columns} FROM theirs EXCEPT ALL SELECT {columns} FROM ours")
skipped = f" It does not look for {len(ours) - total:,} more." if total < len(ours) else ""
report = f"Of {total:,} examples, it lacks {missing:,} and adds {extra:,}.{skipped}"
if total == 0 or max(missing, extra) > MAX_SHARE * total:
    sys.exit(f"{options.theirs} is other work than yall's. {report}")
print(report, file=sys.stderr)
