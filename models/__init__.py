"""Networks, the training loop, shipped weights, and finding model files."""

import os

# The hub client and ONNX Runtime read these when they are first imported.
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
