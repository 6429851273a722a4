"""Builds the miners' inputs from the heads of the real corpora, once, and writes their folder's name to standard error.

small/ holds the heads as they are. In large/, each text is the beginning of one real text and the end of another, so
nearly all differ. The posts go to the real users, in runs of varied length.
"""

import argparse
import hashlib
import itertools
import random
import re
import sys
import tempfile
from pathlib import Path

from race import CACHE

HEAD_LINES = 25_000
POSTS = {"training_set": 3_850_000, "test_set": 5_150_000}
PAIRS = 2_000_000
SIDES = ["europarl-v7.es-en.en", "europarl-v7.es-en.es"]
POST = re.compile(rb"(?ms)^\d+\t\d+\t(.*?)(\t\d{4}-\d\d-\d\d \d\d:\d\d:\d\d\r?\n)")


def read(file, lines=None):
    if not file.exists():
        sys.exit(f"{file} is missing. docs/speed.md says where to get it.")
    with file.open("rb") as text:
        return b"".join(itertools.islice(text, lines))


def heads(data):
    """The small input's files, by name."""
    files = {name: read(data / "europarl" / name, HEAD_LINES) for name in SIDES}
    for part in POSTS:
        files[f"{part}_users.txt"] = read(data / "cheng2010" / f"{part}_users.txt")
        posts = read(data / "cheng2010" / f"{part}_tweets.txt", HEAD_LINES)
        files[f"{part}_tweets.txt"] = posts[: max(post.end() for post in POST.finditer(posts))]
    return files


def cut(text, share):
    """The text in two parts, divided after the word that this share of it reaches into."""
    space = text.find(b" ", round(share * len(text)))
    return (text, b"") if space < 0 else (text[:space], text[space:])


def write_posts(files, folder, scale, chance):
    real = {part: POST.findall(files[f"{part}_tweets.txt"]) for part in POSTS}
    fronts, backs = zip(*(cut(text, chance.random()) for posts in real.values() for text, _ in posts))
    ids = itertools.count(5_000_000_000, 617)
    for part, size in POSTS.items():
        listed = files[f"{part}_users.txt"]
        (folder / f"{part}_users.txt").write_bytes(listed)
        users = list(dict.fromkeys(re.findall(rb"(?m)^\d+(?=\t)", listed)))
        users = users[: max(1, round(scale * len(users)))]
        times = [time for _, time in real[part]]
        total = round(scale * size)
        bounds = [0, *sorted(chance.choices(range(total), k=len(users) - 1)), total]
        with (folder / f"{part}_tweets.txt").open("wb") as out:
            for user, start, end in zip(users, bounds, bounds[1:]):
                drawn = (chance.choices(pool, k=end - start) for pool in (fronts, backs, times))
                out.writelines(b"%s\t%d\t%s%s%s" % post for post in zip(itertools.repeat(user), ids, *drawn))


def write_pairs(files, folder, scale, chance):
    """Both sides are cut at the same share, so that they stay in step."""
    sides = [files[name].replace(b"\r\n", b"\n").split(b"\n")[:-1] for name in SIDES]
    shares = [chance.random() for _ in sides[0]]
    firsts, seconds = (chance.choices(range(len(shares)), k=round(scale * PAIRS)) for _ in range(2))
    for name, lines in zip(SIDES, sides):
        fronts, backs = zip(*map(cut, lines, shares))
        with (folder / name).open("wb") as out:
            out.writelines(b"%s%s\n" % (fronts[first], backs[second]) for first, second in zip(firsts, seconds))


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("data", type=Path)
parser.add_argument("scale", type=float)
options = parser.parse_args()

files = heads(options.data)
digest = hashlib.sha256(b"".join([Path(__file__).read_bytes(), *files.values()])).hexdigest()
folder = CACHE / "miner-inputs" / f"{digest[:12]}-{options.scale:g}"
if not folder.exists():
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        draft = Path(scratch) / "draft"
        for size in ("small", "large"):
            (draft / size).mkdir(parents=True)
        for name, content in files.items():
            (draft / "small" / name).write_bytes(content)
        write_posts(files, draft / "large", options.scale, random.Random(1))
        write_pairs(files, draft / "large", options.scale, random.Random(2))
        draft.rename(folder)
print(folder, file=sys.stderr)
