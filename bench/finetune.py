"""Times `yall finetune` and tuned Transformers on the same examples, taking turns."""

import argparse
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import huggingface_hub
import pyarrow.feather

ROOT = Path(__file__).resolve().parent.parent
YALL = ROOT / "yall"
RELEASE = {"europarl": "europarl/europarl.balanced.train.jsonl", "twitter": "twitter/yall_balanced.dev.jsonl"}
CONTENDERS = {
    "yall": [YALL, "finetune", "--epochs=1", "--checks=1"],
    "Transformers": [sys.executable, ROOT / "bench" / "transformers_finetune.py"],
}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--data", type=Path, required=True, help="a data folder that holds yall-release/")
parser.add_argument("--model", default="google-bert/bert-base-uncased")
parser.add_argument("--domains", nargs="+", choices=RELEASE, default=list(RELEASE))
parser.add_argument("--examples", type=int, default=1200)
parser.add_argument("--rounds", type=int, default=3)
options = parser.parse_args()


def measure(command):
    """Examples a second in the training steps, the whole command's seconds, and its peak memory in GiB."""
    started = time.perf_counter()
    process = subprocess.Popen(command, stderr=subprocess.PIPE, text=True)
    log = process.stderr.read()
    _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(log)
    rate = float(re.search(r"trained at ([\d.]+) examples/s", log)[1])
    return rate, time.perf_counter() - started, usage.ru_maxrss / (2**30 if sys.platform == "darwin" else 2**20)


def spread(values, digits):
    return f"{statistics.median(values):.{digits}f} ({min(values):.{digits}f}-{max(values):.{digits}f})"


def compare(domain, model, folder):
    source = options.data / "yall-release" / RELEASE[domain]
    if subprocess.run([YALL, "import", source, "--out", folder]).returncode != 0:
        sys.exit("The benchmark needs the authors' release: see docs/speed.md.")
    examples = pyarrow.feather.read_table(folder / "examples.arrow")
    pyarrow.feather.write_feather(examples.slice(0, options.examples), folder / "train.arrow")
    pyarrow.feather.write_feather(examples.slice(options.examples, 120), folder / "dev.arrow")
    work = ["--train", folder / "train.arrow", "--dev", folder / "dev.arrow", "--model", model, "--batch=24"]

    runs = {name: [] for name in CONTENDERS}
    for _ in range(options.rounds):
        for name, command in CONTENDERS.items():
            runs[name].append(measure([*command, *work, "--out", folder / name]))

    print(f"\n{options.model} on {options.examples} of {domain}: median (range) of {options.rounds}")
    print(f"{'':14}{'examples/s':20}{'whole command, s':20}peak memory, GiB")
    for name, measured in runs.items():
        rates, seconds, memory = zip(*measured)
        print(f"{name:14}{spread(rates, 1):20}{spread(seconds, 1):20}{max(memory):.1f}")
    pairs = list(zip(*runs.values()))
    print(f"{'speed-up':14}{spread([a[0] / b[0] for a, b in pairs], 2):20}{spread([b[1] / a[1] for a, b in pairs], 2)}")


checkpoint = huggingface_hub.snapshot_download(options.model, allow_patterns=["config.json", "tokenizer*.json", "model.safetensors"])
for name in options.domains:
    with tempfile.TemporaryDirectory() as scratch:
        compare(name, checkpoint, Path(scratch))
