# Things whose version can change, and how reports spell them. A package that a report pins or imports needs no entry.
version: 1
subjects:
  torch: [torch, pytorch, pt, libtorch]
  torch-xpu-ops: [torch-xpu-ops, xpu-ops]
  torchvision: [torchvision]
  torchaudio: [torchaudio]
  torchao: [torchao]
  aotriton: [aotriton]
  triton: [triton, triton-xpu, pytorch-triton, pytorch-triton-xpu, pytorch-triton-rocm]
  onednn: [onednn, mkldnn, dnnl]
  onemkl: [onemkl, mkl]
  oneapi: [oneapi, dle]
  oneccl: [oneccl]
  igc: [igc]
  level_zero: [level-zero, level_zero]
  rocm: [rocm, hip, rocm-hip]
  miopen: [miopen]
  hipblaslt: [hipblaslt]
  rccl: [rccl]
  cuda: [cuda, cudatoolkit]
  cudnn: [cudnn]
  nccl: [nccl]
  driver: [driver, drivers, adrenalin, agama, lts2]
  vllm: [vllm]
  sglang: [sglang]
  flash-attn: [flash-attn, flash_attn]
  flashinfer: [flashinfer, flashinfer-python]
  xformers: [xformers]
  transformers: [transformers]
  diffusers: [diffusers]
  accelerate: [accelerate]
  deepspeed: [deepspeed]
  lightning: [lightning, pytorch-lightning, pytorch_lightning, pl]
  jax: [jax, jaxlib]
  tensorflow: [tensorflow, tf, tensorflow-gpu, tf-nightly]
  keras: [keras]
  onnxruntime: [onnxruntime, ort]
  openvino: [openvino, ov]
  mlx: [mlx]
  ipex: [ipex, intel_extension_for_pytorch, intel-extension-for-pytorch]
  tensorrt-llm: [tensorrt-llm, tensorrt_llm, trt-llm, trtllm]
  llama.cpp: [llama.cpp]
  numpy: [numpy]
  scipy: [scipy]
  pandas: [pandas]
# The first and the last major number that a release can have. A version outside them is something else's.
majors: {rocm: [1, 12], cuda: [5, 20], cudnn: [5, 15], torch: [0, 4], vllm: [0, 2], sglang: [0, 2], jax: [0, 2], tensorflow: [0, 4], triton: [0, 6]}
# These are the change only when the title says so: every report lists them.
background: [python, ubuntu, macos, windows, kernel, linux, gcc, clang, glibc]
# A number after one of these is part of a model's name.
models: [llama, qwen, gemma, mistral, mixtral, phi, gpt, sd, sdxl, flux, wan, glm, diffusion, deepseek, yolo, jamba, minicpm,
  internvl, kimi, nemotron, granite, instruct, olmo, hunyuan, minimax, llava, vicuna, bge, ernie, exaone]
# Numbers after these are not versions of anything that we could compare.
ignored: [centos, debian, fedora, rocky, rhel, cmake, bazel, section, figure, table, pcie, usb, capability, loss, accuracy, lr,
  ratio, speedup, factor, rate, opset, utilization, dropout, temperature, guidance, cfg, hsa_override_gfx_version]
# Words that may stand between a subject and its version.
fillers: [v, sdk, version, versions, release, nightly, wheel, build, stable, commit, hash, git, sha, r]
# The likeliest subjects, in this order, for a version that names none.
main: [sglang, vllm, torch, jax, tensorflow, transformers]
# Programs on top of a framework. Their version is the change only when no library's is.
applications: [comfyui, comfy, webui, automatic1111, a1111, forge, invokeai, sdnext, fooocus, ollama, koboldcpp, lmstudio,
  oobabooga, blender, gromacs, resolve, handbrake, jupyter, vscode, bios, firmware]
# Standard modules whose names stand before numbers in ordinary text.
everyday: [time, os, sys, random, math, io, re, gc, copy, string, statistics, timeit]
