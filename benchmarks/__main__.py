"""Runs every speed benchmark, or those named. Each has a process of its own.

RAPPORT_DATA=... python -m benchmarks [commands chat long corpus graph generation senses]
"""

import subprocess
import sys

PARTS = ("commands", "chat", "long", "corpus", "graph", "generation", "senses")

for part in sys.argv[1:] or PARTS:
    print(f"\n{part}", flush=True)
    subprocess.run([sys.executable, "-m", f"benchmarks.{part}"], check=True)
