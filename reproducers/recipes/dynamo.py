"""Runs one model of a dynamo benchmark suite and prints one figure. Arguments: FIGURE SUITE OPTION..."""

import csv
import os
import subprocess
import sys
import tempfile
from pathlib import Path

# The suite prints only the speed-up over eager, which falls when eager gets faster. Its CSV has the absolute figures.
FIGURES = {
    "compiled": lambda row: f"latency: {float(row['abs_latency']):.4f} ms",
    "eager": lambda row: f"latency: {float(row['abs_latency']) * float(row['speedup']):.4f} ms",
    "compile_time": lambda row: f"compile time: {float(row['compilation_latency']):.3f} s",
    "memory": lambda row: f"peak memory: {float(row['dynamo_peak_mem']):.4f} GB",
}

figure, suite, *options = sys.argv[1:]
root = Path(os.environ["TRIAGE_SUITE"])
weights = {"HF_HUB_CACHE": str(root / "weights/hub"), "TORCH_HOME": str(root / "weights/torch"), "HF_HUB_OFFLINE": "1"}
with tempfile.TemporaryDirectory() as folder:
    table = Path(folder, "result.csv")
    program = root / "pytorch/benchmarks/dynamo" / f"{suite}.py"
    command = [sys.executable, str(program), "--performance", *options, "--output", str(table)]
    Path(folder, "torchbenchmark").symlink_to(root / "torchbenchmark")
    done = subprocess.run(
        command, cwd=folder, env={**weights, **os.environ}, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )
    rows = list(csv.DictReader(table.read_text().splitlines())) if table.exists() else []

# A model that fails to load leaves a row of zeros, and the suite still exits with 0.
if done.returncode or not rows or not float(rows[-1].get("abs_latency") or 0):
    sys.exit(done.stdout.decode(errors="replace")[-4000:] + "\nThe suite gave no result.")
print(FIGURES[figure](rows[-1]))
