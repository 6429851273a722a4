"""`yall mine-twitter` and `yall align-europarl`, in a 512 MB heap, against DuckDB and a Python script."""

import json
import os
from pathlib import Path

from race import YALL, race, run, script

CHENG = ["training_set", "test_set"]
PAPER = {
    "mine-twitter": ["--rule=paper", "--forms=paper", "--mask=target"],
    "align-europarl": ["--rule=paper", "--evidence=pronoun", "--mask-forms=false"],
}


def input_folder(data, scale):
    return Path(run(script("miner_inputs.py", data, str(scale))).log.strip())


def measure(options, scratch):
    inputs = input_folder(options.data, options.scale)
    for size in ("small", "large"):
        folder = inputs / size
        posts = ["--posts", *(folder / f"{part}_tweets.txt" for part in CHENG), "--users", *(folder / f"{part}_users.txt" for part in CHENG)]
        pairs = ["--english", folder / "europarl-v7.es-en.en", "--foreign", folder / "europarl-v7.es-en.es"]
        for step, unit, files, targets in [
            ("mine-twitter", "posts", posts, {"DuckDB": 1.5, "Python script": 10}),
            ("align-europarl", "pairs", pairs, {"DuckDB": 1.5, "Python script": 5}),
        ]:
            compete(step, unit, files, targets if size == "large" else {}, options.rounds, scratch)


def compete(step, unit, files, targets, rounds, scratch):
    yall = ["env", f"JAVA_OPTS=-Xmx512m {os.environ.get('JAVA_OPTS', '')}", YALL, step, *files]
    paper = [*yall, *PAPER[step], "--out", scratch / "paper"]
    # This untimed run also brings the files into memory.
    run(paper)
    records = json.loads((scratch / "paper" / "stats.json").read_text())["records"]

    verb = step.split("-")[0]
    tables = {"DuckDB": scratch / "duckdb.parquet", "Python script": scratch / "script.arrow"}
    commands = {
        "yall": paper,
        **{name: script(f"peers/{verb}_{table.stem}.py", *files, "--out", table) for name, table in tables.items()},
        "yall with its defaults": [*yall, "--out", scratch / "defaults"],
    }
    race(f"{step} on {records:,} {unit}, by the paper's rule", commands, rounds, rate=lambda each: records / each.seconds, targets=targets)

    for name, table in tables.items():
        spared = ["--one-line-posts"] if (name, unit) == ("DuckDB", "posts") else []
        print(f"{name}: " + run(script("same_examples.py", scratch / "paper" / "examples.arrow", table, *spared)).log.strip())
