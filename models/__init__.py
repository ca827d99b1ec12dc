"""Networks, the training loop, shipped weights, and finding model files."""

import os

# The hub client reads this when it is first imported.
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
