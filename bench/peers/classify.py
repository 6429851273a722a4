"""Labels the target of each example in an Arrow file, or every "you" of each text in JSON Lines, and prints JSON Lines.

Texts are sorted by length and batched by their number of tokens, and each is read once however many "you" it has.
"""

import argparse
import json
import os
import re

import numpy
import tokenizers

TOKENS_AT_ONCE = 2048

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("model")
parser.add_argument("file")
parser.add_argument("--precision", choices=["fp32", "bf16"], required=True)
parser.add_argument("--onnx", help="run this export of the model in ONNX Runtime, and not in Transformers")
options = parser.parse_args()


def with_onnx():
    import onnxruntime

    settings = onnxruntime.SessionOptions()
    settings.intra_op_num_threads = os.cpu_count()
    session = onnxruntime.InferenceSession(options.onnx, settings)
    return lambda ids, mask: session.run(None, {"input_ids": ids, "attention_mask": mask, "token_type_ids": ids * 0})[0]


def with_transformers():
    import torch
    import transformers

    dtype = torch.bfloat16 if options.precision == "bf16" else torch.float32
    model = transformers.AutoModelForTokenClassification.from_pretrained(options.model, dtype=dtype).eval()

    @torch.inference_mode()
    def logits(ids, mask):
        return model(input_ids=torch.from_numpy(ids), attention_mask=torch.from_numpy(mask)).logits.float().numpy()

    return logits


if options.file.endswith(".arrow"):
    import pyarrow.feather

    table = pyarrow.feather.read_table(options.file)
    rows = [{"text": text, "you": [{"start": start}]} for text, start in zip(table["text"].to_pylist(), table["start"].to_pylist())]
else:
    with open(options.file, encoding="utf-8") as lines:
        rows = [json.loads(line) for line in lines]
    for row in rows:
        row["you"] = [{"start": found.start()} for found in re.finditer(r"(?i)\byou\b", row["text"])]

logits = with_onnx() if options.onnx else with_transformers()
tokenizer = tokenizers.Tokenizer.from_file(f"{options.model}/tokenizer.json")
tokenizer.no_padding()
tokenizer.no_truncation()
waiting = sorted(zip(tokenizer.encode_batch([row["text"] for row in rows]), rows), key=lambda pair: -len(pair[0]))
start = 0
while start < len(waiting):
    longest = len(waiting[start][0])
    batch = waiting[start : start + max(1, TOKENS_AT_ONCE // longest)]
    start += len(batch)
    ids = numpy.array([encoded.ids + [0] * (longest - len(encoded)) for encoded, _ in batch])
    mask = numpy.array([[1] * len(encoded) + [0] * (longest - len(encoded)) for encoded, _ in batch])
    scores = logits(ids, mask)
    plural = 1 / (1 + numpy.exp(scores[..., 0] - scores[..., 1]))
    for (encoded, row), probabilities in zip(batch, plural):
        for you in row["you"]:
            you["plural"] = float(probabilities[encoded.char_to_token(you["start"])])

for row in rows:
    print(json.dumps(row))
