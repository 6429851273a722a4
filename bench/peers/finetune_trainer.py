"""yall's recipe in Transformers' Trainer, with every setting that concerns speed left as it comes."""

import argparse
import math
import sys

import pyarrow.feather
import transformers

IGNORED = -100

parser = argparse.ArgumentParser(description=__doc__)
for name in ("--train", "--dev", "--model", "--out"):
    parser.add_argument(name, required=True)
parser.add_argument("--batch", type=int, default=24)
options = parser.parse_args()

tokenizer = transformers.AutoTokenizer.from_pretrained(options.model)


def encode(row):
    encoded = tokenizer(row["text"])
    labels = [IGNORED] * len(encoded["input_ids"])
    labels[encoded.char_to_token(row["start"])] = int(row["label"] == "plural")
    return {**encoded, "labels": labels}


train, dev = ([encode(row) for row in pyarrow.feather.read_table(file).to_pylist()] for file in (options.train, options.dev))
trainer = transformers.Trainer(
    model=transformers.AutoModelForTokenClassification.from_pretrained(options.model, num_labels=2),
    args=transformers.TrainingArguments(
        options.out,
        use_cpu=True,
        num_train_epochs=1,
        per_device_train_batch_size=options.batch,
        learning_rate=3e-5,
        weight_decay=0.01,
        warmup_steps=math.ceil(len(train) / options.batch) // 10,
        save_strategy="no",
    ),
    train_dataset=train,
    data_collator=transformers.DataCollatorForTokenClassification(tokenizer),
)
rate = trainer.train().metrics["train_samples_per_second"]
trainer.evaluate(dev)
trainer.save_model()
print(f"\ntrained at {rate} examples/s", file=sys.stderr)
