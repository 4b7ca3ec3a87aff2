# What planning knows about Python packages. Distribution names are in their normalised form.

# Import names that differ from their distribution's. Of several, the one that the report mentions wins, else the first.
imports:
  absl: [absl-py]
  attr: [attrs]
  Bio: [biopython]
  box: [python-box]
  bs4: [beautifulsoup4]
  bson: [pymongo]
  cairo: [pycairo]
  Crypto: [pycryptodome]
  Cryptodome: [pycryptodomex]
  cupy: [cupy-cuda12x, cupy-cuda11x, cupy-cuda13x]
  cv2: [opencv-python-headless, opencv-python, opencv-contrib-python-headless, opencv-contrib-python]
  dateutil: [python-dateutil]
  dns: [dnspython]
  docx: [python-docx]
  dotenv: [python-dotenv]
  erfa: [pyerfa]
  faiss: [faiss-cpu, faiss-gpu]
  fitz: [pymupdf]
  functorch: [torch]
  git: [gitpython]
  github: [pygithub]
  google.protobuf: [protobuf]
  grpc: [grpcio]
  haiku: [dm-haiku]
  hydra: [hydra-core]
  jose: [python-jose]
  jwt: [pyjwt]
  magic: [python-magic]
  markdown_it: [markdown-it-py]
  mpl_toolkits: [matplotlib]
  multipart: [python-multipart, multipart]
  nacl: [pynacl]
  onnxruntime: [onnxruntime, onnxruntime-gpu]
  OpenSSL: [pyopenssl]
  ot: [pot]
  paddle: [paddlepaddle, paddlepaddle-gpu]
  PIL: [pillow]
  pkg_resources: [setuptools]
  pptx: [python-pptx]
  psycopg2: [psycopg2-binary]
  pylab: [matplotlib]
  pywt: [pywavelets]
  rapidjson: [python-rapidjson]
  re2: [google-re2]
  rest_framework: [djangorestframework]
  rpds: [rpds-py]
  serial: [pyserial]
  skimage: [scikit-image]
  sklearn: [scikit-learn]
  skopt: [scikit-optimize]
  slugify: [python-slugify]
  snappy: [python-snappy]
  tensorflow: [tensorflow, tensorflow-cpu, tf-nightly]
  tree: [dm-tree]
  umap: [umap-learn]
  websocket: [websocket-client]
  yaml: [pyyaml]
  zmq: [pyzmq]

# What people call a package, and the name that it is imported by.
aliases:
  beautifulsoup: bs4
  beautiful-soup: bs4
  opencv: cv2
  pytorch: torch
  tf: tensorflow

# Modules that belong to the reporter's own project. An index may hold a stranger's package of the same name.
local: [app, bench, benchmark, common, config, constants, core, data, dataset, helper, helpers, lib, main, model, models,
  module, modules, net, network, settings, src, test, tests, tools, train, util, utils]

# The script itself, and what is in the standard library of some supported Pythons only.
standard: [__main__, annotationlib, compression, distutils, imp, tomllib]

# Packages that change the speed of others without being imported: they are installed when a dump lists them.
helpers: [bottleneck, gmpy2, lxml, numexpr, numpy, pyarrow]

# Installers, which a recipe names and a run does not need.
installers: [pip, uv, wheel]

# Packages that another one brings at the version that it needs, so the reporter's version would be wrong for one side.
brought: ["nvidia-*", "pytorch-triton*", "triton*", "intel-*", "mkl*", "rocm*", llvmlite, pydantic-core]

# Packages whose version follows from another's. `series` maps its major version to [their major, the step in the minor].
# `loose` ones also work with later releases. `always` ones are installed even when nothing imports them.
tied:
  torchvision: {to: torch, series: {1: [0, 1], 2: [0, 15]}, exceptions: {2.0.0: 0.15.1, 2.0.1: 0.15.2}}
  torchaudio: {to: torch, series: {1: [0, 0], 2: [2, 0]}, exceptions: {2.0.0: 2.0.1, 2.0.1: 2.0.2}, loose: true}
  jaxlib: {to: jax, series: {0: [0, 0]}, loose: true, always: true}

# Frameworks with a build for each kind of device: what the general index's builds serve on each system, and the GitHub
# repository that tells when a commit was made.
frameworks:
  torch:
    general: {linux: [cpu, cuda], windows: [cpu], macos: [cpu, mps]}
    repository: pytorch/pytorch

# Packages that use an accelerator without the script naming one.
self_placing: [cudf, cupy, deepspeed, flax, jax, keras, lightning, mlx, paddlepaddle, pytorch-lightning, sglang,
  tensorflow, triton, vllm]

# Things that change and are no wheel. A toolkit can still be paired through a framework's builds, by its local version.
machine: [driver, firmware, bios, kernel, linux, windows, macos, ubuntu, os, wsl, glibc, level-zero, igc]
toolkits: {cuda: "cu{0}{1}", rocm: "rocm{0}.{1}"}
built_in: [cudnn, cublas, hipblaslt, miopen, mkl, nccl, oneapi, oneccl, onednn, onemkl, rccl, rocblas, torch-xpu-ops, gcc, clang]

# When each Python came out.
pythons:
  "3.8": 2019-10-14
  "3.9": 2020-10-05
  "3.10": 2021-10-04
  "3.11": 2022-10-24
  "3.12": 2023-10-02
  "3.13": 2024-10-07
  "3.14": 2025-10-07
  "3.15": 2026-10-01
