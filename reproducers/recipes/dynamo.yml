# How rows of a results table become commands for PyTorch's dynamo benchmarks.
version: 1
package: torch
driver: dynamo.py

# What `triage suite prepare dynamo` fetches. `folder` is the only part of a repository that is checked out.
sources:
  pytorch: {url: "https://github.com/pytorch/pytorch", folder: benchmarks/dynamo}
  # The suite looks for the models in a folder of this name.
  torchbenchmark: {url: "https://github.com/pytorch/benchmark"}

requirements: [numpy, pandas, psutil, pyyaml, scipy, tqdm]
suites:
  timm_models: {names: [timm_models, timm], requirements: [timm, torchvision]}
  huggingface: {names: [huggingface, hf, huggingface_models], requirements: [transformers]}
  torchbench:
    names: [torchbench, torchbenchmark, torch_bench, tb]
    requirements: [accelerate, requests, timm, torchaudio, torchvision, transformers]
    # Fetches a model's data.
    install: torchbenchmark/install.py

dtypes:
  float32: [--float32]
  float16: [--float16]
  bfloat16: [--bfloat16]
  amp: [--amp]
  amp_fp16: [--amp, --amp-dtype, float16]
  amp_bf16: [--amp, --amp-dtype, bfloat16]
phases:
  inference: [--inference]
  training: [--training]
devices: {cpu: cpu, cuda: cuda, rocm: cuda, xpu: xpu, mps: mps}

# Options of the report's own command that are kept, with the number of values that each takes.
options:
  -n: 1
  --repeat: 1
  --backend: 1
  --batch-size: 1
  --batch_size: 1
  --threads: 1
  --timeout: 1
  --inductor-compile-mode: 1
  --channels-last: 0
  --cold-start-latency: 0
  --cpp-wrapper: 0
  --disable-cudagraphs: 0
  --dynamic-batch-only: 0
  --dynamic-shapes: 0
  --freezing: 0
  --inductor: 0
  --export-aot-inductor: 0
# The suite takes one of these at most. Without any, `default_backend` is added.
backends: [--backend, --inductor, --export-aot-inductor]
default_backend: [--backend, inductor]

# Shell wrappers that reports call in place of the suite, and what their words stand for. The suite, the model after it,
# the dtype and the phase are read by their names.
wrappers:
  inductor_single_run.sh:
    single: [--threads, "1", --batch-size, "1"]
    inference: [--freezing]
    last: [--channels-last]
    dynamic: [--dynamic-shapes, --dynamic-batch-only]
    cpp: [--cpp-wrapper]
    aot_inductor: [--export-aot-inductor]

# The cheapest run that still downloads a model's weights.
trial: [-d, cpu, --float32, --inference, --backend, eager, -n, "1"]

# A typical run of one model, most of it compiling. It only feeds the estimate.
run_seconds: 120
