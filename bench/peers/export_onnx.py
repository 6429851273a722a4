"""export_onnx.py MODEL FILE: writes a token classifier for ONNX Runtime, with that runtime's fusions for BERT."""

import sys

import torch
import transformers
from onnxruntime.transformers import optimizer

folder, file = sys.argv[1:]
model = transformers.AutoModelForTokenClassification.from_pretrained(folder, attn_implementation="eager").eval()
names = ["input_ids", "attention_mask", "token_type_ids"]


class Logits(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.model = model

    def forward(self, ids, mask, types):
        # The additive mask is spelled out, in the form that the attention fusion recognises.
        additive = (1.0 - mask[:, None, None, :].float()) * -10000.0
        return self.model(input_ids=ids, attention_mask=additive, token_type_ids=types).logits


ones = torch.ones(2, 8, dtype=torch.long)
torch.onnx.export(
    Logits().eval(),
    (ones, ones.clone(), ones * 0),
    file,
    input_names=names,
    output_names=["logits"],
    dynamic_axes={name: {0: "texts", 1: "tokens"} for name in [*names, "logits"]},
    opset_version=17,
)
fused = optimizer.optimize_model(file, "bert", model.config.num_attention_heads, model.config.hidden_size)
fused.save_model_to_file(file)
print(fused.get_fused_operator_statistics(), file=sys.stderr)
