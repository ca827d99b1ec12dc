"""LoRA weights on disk, as two 8-bit tables for each adapted layer."""

from torch import Tensor, nn

from models.tensors import dequantise, quantise


def export(model: nn.Module) -> tuple[dict[str, Tensor], list[str]]:
    """The tables of a model that peft adapted, and the names of their layers."""
    weights: dict[str, Tensor] = {}
    layers = []
    for name, down in model.named_parameters():
        if (layer := name.removesuffix(".lora_A.default.weight")) != name:
            up = model.get_parameter(name.replace("_A", "_B"))
            weights |= quantise(down, f"{layer}.down.") | quantise(up.T, f"{layer}.up.")
            layers.append(layer)
    return weights, layers


def merge(matrix: Tensor, weights: dict[str, Tensor], layer: str) -> Tensor:
    """Add a layer's LoRA, if it has one, to its matrix in place. It then costs nothing to run."""
    if f"{layer}.up.rows" in weights:
        matrix.addmm_(dequantise(weights, f"{layer}.up.").T, dequantise(weights, f"{layer}.down."))
    return matrix
