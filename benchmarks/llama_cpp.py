"""llama.cpp's own benchmark on our backbone in Q8_0: one shared prompt, four sequences.

It only runs the network: it neither samples nor loads the model while it is timed.
"""

import json
import shutil
import subprocess
import tempfile
from pathlib import Path

import gguf
import torch

PROGRAM = shutil.which("llama-batched-bench")


def write_gguf(model, path: Path) -> None:
    """Fit for timing only: it has no tokenizer."""
    shape, writer = model.config, gguf.GGUFWriter(path, "llama")
    writer.add_tokenizer_model("none")
    writer.add_vocab_size(shape.vocab_size)
    writer.add_context_length(shape.max_position_embeddings)
    writer.add_embedding_length(shape.hidden_size)
    writer.add_feed_forward_length(shape.intermediate_size)
    writer.add_block_count(shape.num_hidden_layers)
    writer.add_head_count(shape.num_attention_heads)
    writer.add_head_count_kv(shape.num_key_value_heads)
    writer.add_layer_norm_rms_eps(shape.rms_norm_eps)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, shape.num_hidden_layers)
    for name, weights in model.named_parameters():
        kind = gguf.GGMLQuantizationType["Q8_0" if weights.dim() == 2 else "F32"]
        packed = gguf.quantize(weights.detach().float().numpy(), kind)
        writer.add_tensor(names.get_name(name, [".weight"]), packed, raw_dtype=kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def time_llama_cpp(model, jobs: list[tuple[int, int]]) -> list[float]:
    """Each job is the length of a prompt, and the number of steps after it."""
    with tempfile.TemporaryDirectory() as folder:
        write_gguf(model, path := Path(folder, "backbone.gguf"))
        fixed = f"-t {torch.get_num_threads()} -c 2048 -pps -npl 4 --output-format jsonl".split()
        commands = [[PROGRAM, "-m", path, *fixed, "-npp", str(p), "-ntg", str(n)] for p, n in jobs]
        runs = [subprocess.run(command, capture_output=True, check=True) for command in commands]
    return [json.loads(run.stdout.strip().splitlines()[-1])["t"] for run in runs]
