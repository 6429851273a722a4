"""yall's recipe in Transformers, tuned with autocast, length grouping and fused AdamW."""

import argparse
import json
import sys
import time

import pyarrow.feather
import torch
import transformers
from transformers.trainer_pt_utils import get_length_grouped_indices

parser = argparse.ArgumentParser(description=__doc__)
for name in ("--train", "--dev", "--model", "--out"):
    parser.add_argument(name, required=True)
parser.add_argument("--batch", type=int, default=24)
parser.add_argument("--precision", choices=["fp32", "bf16"], required=True)
parser.add_argument("--learning-rate", type=float, default=3e-5)
parser.add_argument("--freeze", type=int, default=0)
parser.add_argument("--compile", action="store_true", help="compile the layers; the time for that is not counted")
options = parser.parse_args()

torch.manual_seed(1)
tokenizer = transformers.AutoTokenizer.from_pretrained(options.model)
model = transformers.AutoModelForTokenClassification.from_pretrained(options.model, num_labels=2)
if options.freeze:
    model.base_model.embeddings.requires_grad_(False)
    model.base_model.encoder.layer[: options.freeze].requires_grad_(False)
if options.compile:
    for layer in model.base_model.encoder.layer:
        layer.compile(dynamic=True)


def read(file):
    """An example table, or one of the released files."""
    if file.endswith(".arrow"):
        return pyarrow.feather.read_table(file).to_pylist()
    with open(file, encoding="utf-8") as lines:
        return [{"text": row["raw_tweet"], "start": row["min_ind"], "label": row["you_type"].strip(";")} for row in map(json.loads, lines)]


def batches(file):
    """Each batch's padded tokens, the place of its targets, and its labels."""
    rows = read(file)
    encoded = tokenizer([row["text"] for row in rows])
    # Trainer sorts 50 batches at a time on a whole corpus, but would sort fewer of so small a one.
    order = get_length_grouped_indices([len(ids) for ids in encoded["input_ids"]], options.batch, mega_batch_mult=50)
    for start in range(0, len(order), options.batch):
        chosen = order[start : start + options.batch]
        yield (
            tokenizer.pad({"input_ids": [encoded["input_ids"][i] for i in chosen]}, return_tensors="pt"),
            [encoded.char_to_token(i, rows[i]["start"]) for i in chosen],
            torch.tensor([int(rows[i]["label"] == "plural") for i in chosen]),
        )


def logits(tokens, targets):
    with torch.autocast("cpu", torch.bfloat16, enabled=options.precision == "bf16"):
        return model(**tokens).logits[range(len(targets)), targets].float()


train = list(batches(options.train))
weights = [weight for weight in model.parameters() if weight.requires_grad]
optimizer = torch.optim.AdamW(
    [
        {"params": [weight for weight in weights if weight.dim() > 1], "weight_decay": 0.01},
        {"params": [weight for weight in weights if weight.dim() == 1], "weight_decay": 0},
    ],
    lr=options.learning_rate,
    fused=True,
)
schedule = transformers.get_linear_schedule_with_warmup(optimizer, len(train) // 10, len(train))

model.train()
if options.compile:
    for tokens, targets, _ in (train[0], train[-1]):
        logits(tokens, targets).sum().backward()
    optimizer.zero_grad()
started = time.perf_counter()
for tokens, targets, labels in train:
    loss = torch.nn.functional.cross_entropy(logits(tokens, targets), labels)
    loss.backward()
    torch.nn.utils.clip_grad_norm_(weights, 1)
    optimizer.step()
    schedule.step()
    optimizer.zero_grad()
    loss.item()
rate = sum(len(labels) for _, _, labels in train) / (time.perf_counter() - started)

model.eval()
torch.compiler.set_stance("force_eager")
with torch.inference_mode():
    right = torch.cat([logits(tokens, targets).argmax(1) == labels for tokens, targets, labels in batches(options.dev)])
model.save_pretrained(options.out)
tokenizer.save_pretrained(options.out)
print(f"accuracy {right.float().mean():.1%} on {len(right)} examples; trained at {rate:.2f} examples/s", file=sys.stderr)
