"""What Transformers makes of a model that yall saved: the other half of TransformersAgreementTest.

Reads a job (JSON) from the first argument's file and writes the logits before training, each
step's loss, and the logits after training to the second's.
"""

import json
import sys

import torch
import transformers

with open(sys.argv[1], encoding="utf-8") as file:
    job = json.load(file)

by_token = job["pooling"] != "cls"
auto = transformers.AutoModelForTokenClassification if by_token else transformers.AutoModelForSequenceClassification
tokenizer = transformers.AutoTokenizer.from_pretrained(job["model"])
model, loading = auto.from_pretrained(job["model"], output_loading_info=True)
model.eval()  # dropout off

# yall saved the weights that it had loaded, so a fault in its loading would be on both sides.
pretrained, unread = transformers.AutoModel.from_pretrained(job["pretrained"], output_loading_info=True)
for name, weight in model.base_model.state_dict().items():
    assert name not in unread["missing_keys"] and torch.equal(weight, pretrained.state_dict()[name]), name


def logits(examples):
    gap = tokenizer.mask_token if job["pooling"] == "cloze" else ""
    texts = [example["text"][: example["end"]] + gap + example["text"][example["end"] :] for example in examples]
    batch = tokenizer(texts, padding=True, return_tensors="pt")
    scores = model(**batch).logits
    if not by_token:
        return scores
    return torch.stack([scores[i, batch.char_to_token(i, example["start"])] for i, example in enumerate(examples)])


def frozen(name):
    lower = [".embeddings."] + [f".layer.{layer}." for layer in range(job["freeze"])]
    return job["freeze"] > 0 and any(part in name for part in lower)


for name, weight in model.named_parameters():
    weight.requires_grad_(not frozen(name))
trained = [weight for weight in model.parameters() if weight.requires_grad]
optimizer = torch.optim.AdamW(
    [
        {"params": [weight for weight in trained if weight.dim() > 1], "weight_decay": job["weight_decay"]},
        {"params": [weight for weight in trained if weight.dim() == 1], "weight_decay": 0},
    ],
    lr=job["rate"],
)

result = {"before": logits(job["texts"]).tolist(), "losses": []}
for examples in job["batches"]:
    labels = torch.tensor([model.config.label2id[example["label"].lower()] for example in examples])
    loss = torch.nn.functional.cross_entropy(logits(examples), labels)
    optimizer.zero_grad()
    loss.backward()
    torch.nn.utils.clip_grad_norm_(trained, job["clip"])
    result["losses"].append(loss.item())
    optimizer.step()
result["after"] = logits(job["texts"]).tolist()
result["misfits"] = sorted(str(key) for kind in ("missing_keys", "unexpected_keys", "mismatched_keys") for key in loading[kind])

with open(sys.argv[2], "w", encoding="utf-8") as file:
    json.dump(result, file)
