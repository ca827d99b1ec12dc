"""Our four candidates against `transformers` and llama.cpp, and what 8 bits cost in perplexity.

All read prompts of the same length and take the same number of steps. Ours also predicts content
words and runs the added layers. llama.cpp is left out if its programs are not on the path.
"""

import math
import os
import statistics
import time

os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")  # As the `rapport` command does.

import torch
from torch.nn.functional import cross_entropy
from transformers import AutoModelForCausalLM

from adapters.resources import Resources
from app.evaluation.visad import samples
from benchmarks import llama_cpp
from models import lora, tensors
from models.visad.prompt import Message

TIMED, SCORED = 8, 200


@torch.no_grad()
def main() -> None:
    resources = Resources()
    generator, settings = resources.generator, resources.settings.models
    prompts, backbone = generator.foundation.prompts, generator.foundation.backbone
    model = AutoModelForCausalLM.from_pretrained(
        settings.backbone_files.folder(), dtype=torch.float32
    )
    adapters = tensors.load(settings.weights_file("backbone"))[0]
    for name, matrix in model.named_parameters():
        lora.merge(matrix, adapters, name.removesuffix(".weight"))
    pairs = samples("dailydialog", "test", SCORED)[0]

    ours = theirs = length = 0.0
    for pair, (ids, states) in zip(pairs, generator.foundation.reply_states(pairs), strict=True):
        row = prompts.prompt([Message(pair.post)], pair.register) + ids[:-1].tolist()
        exact = model(torch.tensor([row]), logits_to_keep=len(ids)).logits[0]
        ours += cross_entropy(backbone.logits(states), ids, reduction="sum").item()
        theirs += cross_entropy(exact, ids, reduction="sum").item()
        length += len(ids)
    print(f"perplexity in 8 bits against float32: {math.exp((ours - theirs) / length) - 1:+.2%}")

    jobs, seconds = [], []
    for pair in pairs[:TIMED]:
        began = time.perf_counter()
        drafts = generator.replies([Message(pair.post)], 4, seed=0)
        seconds.append(time.perf_counter() - began)
        steps = max(len(prompts.ids(draft.text)) for draft in drafts)
        jobs.append((torch.tensor([prompts.prompt([Message(pair.post)], "chat")]), steps))
    print(f"{'ours':24}{statistics.median(seconds):6.2f} s")
    if llama_cpp.PROGRAM:
        seconds = llama_cpp.time_llama_cpp(model, [(p.numel(), steps) for p, steps in jobs])
        print(f"{'llama.cpp, Q8_0':24}{statistics.median(seconds):6.2f} s")
    for dtype in (torch.float32, torch.bfloat16):
        model, seconds = model.to(dtype), []
        for prompt, steps in jobs:
            began = time.perf_counter()
            lengths = {"min_new_tokens": steps, "max_new_tokens": steps}
            model.generate(prompt, do_sample=True, num_return_sequences=4, **lengths)
            seconds.append(time.perf_counter() - began)
        print(f"{dtype!s:24}{statistics.median(seconds):6.2f} s")


if __name__ == "__main__":
    main()
