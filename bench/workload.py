"""The models and examples of the model benchmarks, and the rate that this machine's matrix products allow on them."""

import functools
import json
import random
import sys
from pathlib import Path

import huggingface_hub.utils
import pyarrow
import pyarrow.feather
import tokenizers

from race import YALL, run, script

MODELS = {
    "mini": "sentence-transformers/all-MiniLM-L6-v2",
    "distil": "distilbert/distilroberta-base",
    "base": "google-bert/bert-base-uncased",
    "large": "google-bert/bert-large-uncased",
}
RELEASE = {
    "europarl": ["europarl/europarl.balanced.train.jsonl"],
    "twitter": ["twitter/yall_balanced.dev.jsonl", "twitter/yall_balanced.test.jsonl"],
}


def checkpoint(size):
    huggingface_hub.utils.disable_progress_bars()
    files = ["config.json", "tokenizer*.json", "model.safetensors"]
    return Path(huggingface_hub.snapshot_download(MODELS[size], allow_patterns=files))


def examples(data, domains, scratch):
    """The released examples of these domains, in a fixed random order."""
    tables = []
    for source in (data / "yall-release" / file for domain in domains for file in RELEASE[domain]):
        if not source.exists():
            sys.exit(f"{source} is missing. docs/speed.md says where to get it.")
        run([YALL, "import", source, "--out", scratch / "imported"])
        tables.append(pyarrow.feather.read_table(scratch / "imported" / "examples.arrow", memory_map=False))
    table = pyarrow.concat_tables(tables)
    return table.take(random.Random(1).sample(range(len(table)), len(table)))


def save(table, file):
    pyarrow.feather.write_feather(table, file, compression="uncompressed")
    return file


@functools.cache
def flops():
    """By each precision that the CPU has, fastest last, the operations a second in a large matrix product."""
    measured = json.loads(run(script("matmul.py")).log.splitlines()[-1])
    print("Matrix products: " + ", ".join(f"{rate / 1e9:,.0f} GFLOP/s in {name}" for name, rate in measured.items()))
    return measured


def forward_limit(model, table, precision):
    """Examples a second, if every layer's dense products on every token were all the work. Training is three such passes."""
    config = json.loads((model / "config.json").read_text())
    width = config["hidden_size"]
    weights = config["num_hidden_layers"] * (4 * width * width + 2 * width * config["intermediate_size"])
    tokenizer = tokenizers.Tokenizer.from_file(str(model / "tokenizer.json"))
    tokenizer.no_padding()
    tokens = sum(len(tokenizer.encode(text)) for text in table["text"].to_pylist())
    return flops()[precision] / (2 * weights * tokens / len(table))
