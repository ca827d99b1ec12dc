import pytest
import torch

from models.training import Schedule, train


def fit(checkpoint, stop_at=None):
    torch.manual_seed(0)
    model, seen = torch.nn.Linear(2, 1), []

    def losses(draw, done):
        if done == stop_at:
            raise KeyboardInterrupt
        seen.append(done)
        return {"error": (model(torch.randn(8, 2)) - draw.random()).square().mean()}

    train(model, losses, Schedule(20, 0.1, checkpoint_every=5), checkpoint)
    return model.weight.tolist(), seen[0]


def test_an_interrupted_run_resumes_and_ends_with_the_same_weights(tmp_path):
    unbroken, _ = fit(tmp_path / "a.pt")
    with pytest.raises(KeyboardInterrupt):
        fit(tmp_path / "b.pt", stop_at=0.6)
    assert fit(tmp_path / "b.pt") == (unbroken, 0.5)
