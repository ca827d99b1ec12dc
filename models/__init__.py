"""Networks, the training loop, shipped weights, and finding model files."""

import os

# The hub client and ONNX Runtime read these when they are first imported.
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
# A huge timeout is how people ask for none, but over 24 days it overflows in the hub's connections.
for _name in ("HF_HUB_ETAG_TIMEOUT", "HF_HUB_DOWNLOAD_TIMEOUT"):
    if len(os.environ.get(_name, "")) > 6:
        os.environ[_name] = "999999"
