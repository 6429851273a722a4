"""The peer of `mine-twitter --rule paper --forms paper --mask target` as a plain script. It reads the posts once."""

import argparse
import html
import re
from collections import defaultdict
from pathlib import Path

import pyarrow.feather

from paper_rules import AFTER, BEFORE, PRONOUN, states

END = re.compile(r"\t\d{4}-\d\d-\d\d \d\d:\d\d:\d\d\s*")
HINT = re.compile(rf"\b(?:you\b|{PRONOUN})")
ENTITY = re.compile(r"&#?\w+;")
MENTION = re.compile(
    rf"(?<![\w@#])(?:(?:https?://|www\.)\S*|(?P<before>{BEFORE})*(?:(?P<pronoun>{PRONOUN})|(?P<you>you\b))"
    rf"(?:(?P<after>{AFTER})(?:{AFTER})*)?)",
    re.IGNORECASE,
)
POSSESSIVE = re.compile(r"['’]s\b|(?<=s)['’](?!\w)", re.IGNORECASE)


def posts(file):
    """Each post's first line, author and text. A time ends a post, which can span lines."""
    with open(file, encoding="utf-8", errors="replace") as lines:
        record = ""
        for number, line in enumerate(lines, 1):
            if not record:
                first = number
            record += line
            end = record.rfind("\t")
            if end > 0 and END.fullmatch(record, end):
                fields = record[:end].split("\t", 2)
                if len(fields) == 3:
                    yield first, fields[0], fields[2]
                record = ""


def form(mention):
    words = mention["pronoun"] or (f"you{mention['after']}" if mention["after"] else f"{mention['before'] or ''}you")
    return re.sub("[’‘`]", "'", " ".join(words.lower().split()))


def mask(mention):
    word = mention["pronoun"] or mention["you"]
    you = mention["you"] or ("you" if word[0].islower() else "YOU" if word.split()[0].isupper() else "You")
    return "Y" + you[1:] if mention["before"] and mention[0][:2].istitle() else you


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--posts", nargs="+", type=Path, required=True)
parser.add_argument("--users", nargs="+", type=Path, required=True)
parser.add_argument("--out", required=True)
options = parser.parse_args()

speakers = set()
candidates = []
for file in options.posts:
    for line, author, text in posts(file):
        if "&" in text:
            text = ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
        if not HINT.search(text.lower()):
            continue
        mentions = [mention for mention in MENTION.finditer(text) if mention["you"] or mention["pronoun"]]
        plurals = [mention for mention in mentions if mention["before"] or mention["pronoun"] or mention["after"]]
        if plurals:
            speakers.add(author)
            mentions = [mention for mention in plurals if not POSSESSIVE.match(text, mention.end())]
        if not mentions or "\ufffd" in text:
            continue
        target, source = mentions[0], f"{file.name}:{line}"
        if plurals:
            masked = text[: target.start()] + mask(target) + text[target.end() :]
            candidates.append((source, author, masked, target.start(), "plural", form(target)))
        else:
            candidates.append((source, author, text, target.start(), "singular", "you"))

codes = states()
homes = defaultdict(set)
for file in options.users:
    with open(file, encoding="utf-8", errors="replace") as lines:
        for line in lines:
            user, _, location = line.partition("\t")
            if user in speakers and "," in location:
                homes[user].add(codes.get(location.rpartition(",")[2].replace(".", "").strip().lower()))
state = {user: (found - {None}).pop() for user, found in homes.items() if len(found - {None}) == 1}

rows = [(*row, state.get(row[1])) for row in candidates if row[1] in speakers]
names = ["source", "speaker", "text", "start", "label", "form", "state"]
table = pyarrow.table([[row[i] for row in rows] for i in range(len(names))], names=names)
pyarrow.feather.write_feather(table, options.out, compression="uncompressed")
