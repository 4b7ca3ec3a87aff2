# How `triage init` recognises a preset's label under another name. Case, punctuation and emoji never matter.

# Words that only say which group a label is in. Two labels can be the same when the rest of their words are.
# A label with any other extra word, such as "ciflow/rocm" or "needs regression test", means something else.
groups:
  topic: [module, component, comp, area, topic, subsystem, scope, type, kind, category, a, c, t, i]
  priority: [priority, prio, pri, p]
  hardware: [hw, hardware, device, backend, vendor]
  platform: [os, platform, o]
  dtype: [dtype, datatype, precision]
  dependency: [dependency, dependencies, dep, deps]
  status: [status, state, s]
  test: [test, tests, testing]

# Groups that overlap: a repository may file a preset's label of the first under any of the others.
overlaps:
  hardware: [platform, topic]
  platform: [topic]
  dtype: [topic]

synonyms:
  - [performance, perf, performance issue, slow]
  - [regression, regressions, performance regression, perf regression]
  - [hang, hangs, deadlock, freeze]
  - [memory, memory usage]
  - [compile time, compilation time, compiletime]
  - [medium, normal, med]
  - [nvidia, nvidia gpu, cuda]
  - [amd, amd gpu, rocm]
  - [intel, intel gpu, xpu]
  - [apple, apple silicon, mps, metal]
  - [macos, mac, osx, mac os]
  - [float64, fp64, f64]
  - [float32, fp32, f32]
  - [float16, fp16, f16, half]
  - [bfloat16, bf16]
  - [float8, fp8]
  - [sdpa, attention]
  - [gemm, matmul, matrix multiplication]
  - [conv, convolution]
  - [reduction, reductions]
  - [eltwise, elementwise, pointwise]
  - [linalg, linear algebra]
  - [quantization, quantisation, quant]
  - [dataloader, data loader, data loading]
  - [optimizer, optimizers, optim]
  - [profiler, profiling]
  - [e2e, end to end]
  - [ut, unit]
