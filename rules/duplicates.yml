# How reports are compared to find duplicates. bot/duplicates/compare.py says how the weights are used.
version: 2

# A pair is suggested from this chance on.
least_chance: 0.5

# The comment sees only some of a repository's reports, so it takes the sign `crowd` to be larger by this much.
unseen_crowd: 0.2

# Signs too rare to be fitted. Each adds so much to the log-odds of both questions.
set_weights:
  cause: 6           # Our measurements blame the same code, or one blames what the other's title names.
  suspect: 6         # They blame the same commit or pull request.
  other_suspect: -3
  warning: 3         # They print the same warning.
  script: 1          # Their scripts are nearly the same.
  repost: 3          # Their words are nearly the same.

# The model chooses among the closest issues. These facts in common add to the closeness of their words, from 0 to 1.
shortlist:
  subject: 0.2       # A measured cause, a blamed commit, a warning, benchmark models or a script.
  maker: 0.06
  other_maker: -0.1
  complaint: 0.05    # Time, memory, compile time, a hang or a warning.
  module: 0.03

# The topmost first: who runs vllm has torch too.
frameworks: [vllm, sglang, jax, tensorflow, torch, transformers, rocm]

# Models that people happen to run. The whole name, with its size and its publisher, counts as one word of little weight.
workloads: |
  (?<![\w/-]) (?:[\w-]{1,30}/)? (?:meta-|distil|ro|code|tiny)?
  (llama|qwen|mistral|mixtral|gemma|phi(?=-?\d)|deepseek|gpt|glm|bert|resnet|vgg|yolo|mobilenet|efficientnet|whisper|sdxl|flux)
  (?:(?!-(?:awq|gptq|vl|moe|lora|gguf))[\w.-]){0,60}

# A line of a form, an import, or what any program logs as it starts.
form_line: |
  collect_env | env_collect | ^\W{0,3}(no\ response|click\ to\ expand) | modules\ linked\ in | \bsnd_\w
  | ^(import|from)\ [\w.]+(\ (as|import)\ [\w., ]+|(,\ [\w.]+(\ as\ \w+)?)*)$
  | \b[IW]\ tensorflow/(stream_executor|core/(platform|common_runtime)|compiler) | pcibusid | coreclock

# A clause that says what is not the problem.
ruled_out: |
  \b(unchanged|unaffected|(not|n't)\ (affected|involved)|(is|are|looks?|seems?)\ (still\ )?(fine|identical|healthy|ok|normal)
  | (are|is|takes?|stays?|remains?)\ (the\ same|as\ fast)\b(?!\ as) | (we|i)\ do(n't|\ not)\ (?!know|see|under|think|get)\w)

# The reporter says where the work runs.
on_cpu: |
  \b(on\ (an?\ |the\ )?cpu|cpu[\ -](backend|only|inference|kernel|wheel|build)|xeon|epyc|graviton|aarch64|avx|amx|onednn|mkl) | \[cpu\]
on_nvidia: |
  \b(cuda|cudnn|cublas|nccl)

# An issue that was not read as a performance report is compared only if its own words match `cost`, and its title
# does not match `failure_title`. A title that matches both counts.
cost: |
  \d(x|×)\b | \b(slow|stall|regress|fall(s|ing)?\ ?back|takes\ the\ \w+\ path|bottleneck|start-?up|utili[sz]ation|latency|throughput|overhead|speed|faster|perf\b|performance|recompil|oom\b|out\ of\ memory|peak|leak|idle|gaps\b)
  | \d\ ?(ms|us|s|secs?|seconds|mins?|minutes|fps|(it|tok|tokens|img)/s)\b | \d%
  | \b(seconds?|minutes?|hours?)\b(?<!the\ second) | \btakes\ an?\ (third|quarter) | \b(naive|fused|generic|math)\ (kernel|path)
  | \b(memory|v?ram|rss|oom\w+|[gm]i?b|freed|cache\w*|busy|spins?|sync\w*|blocking|overlap\w*|cores?|threads?|affinity)\b
  | \b(quadratic|throttl\w+|frozen|freez\w+|cheaper|costs?|bandwidth|fus(ed|ion)|atomic\w*|spills?|vectori\w+|tun(ed|ing)|jit)\b
  | \bo\(n
failure_title: |
  \b(fail(s|ed|ure)?|exception|crash\w*|segfault|segmentation\ fault|cannot|can't|unable|wrong|incorrect|question|install\w*)\b | error
memory_title: |
  \b(oom|leak\w*|v?ram|rss|out\ of\ memory|(more|peak|host)\ (\w+\ )?memory|memory\ (usage|use|grows|not|consumption)|[gm]i?b\ peak)\b

# Phrases for one thing. The first stands for the rest, and spaces, hyphens and endings do not matter.
synonyms:
  - sdpa, scaled dot product attention, flash attention, flash attn, fmha, sdp, efficient attention, mem efficient attention
  - attention, attn
  - convolution, conv, conv1d, conv2d
  - conv3d, 3d convolution, 3d conv
  - transposed convolution, conv transpose, conv transpose2d, deconvolution, deconv
  - depthwise, depth wise, grouped convolution, separable
  - matmul, gemm, matrix multiplication, matrix multiply, mm, addmm, bmm, linear
  - layernorm, layer normalization, norm layer
  - batchnorm, batch normalization
  - groupnorm, group normalization
  - rmsnorm, rms normalization
  - topk, top k
  - interpolate, upsample, resize, upscale
  - pooling, max pool, max pool2d, avg pool, avg pool2d, adaptive avg pool
  - embedding, embedding bag, embed
  - rnn, lstm, gru, recurrent
  - fft, rfft, stft, fourier, spectrogram, cufft
  - eigh, eigenvalue, eigendecomposition, eigvalsh, syevd
  - svd, singular value, gesvd, gesdd
  - cumsum, prefix sum, cumulative sum, scan
  - sort, argsort
  - concat, concatenate, cat
  - multinomial, sampler, top p, nucleus
  - allreduce, all reduce
  - allgather, all gather
  - reducescatter, reduce scatter
  - alltoall, all to all
  - fsdp, fully shard, fully sharded data parallel
  - ddp, distributed data parallel
  - tensor parallel, tp
  - peer to peer, p2p, peer access, nvlink, xgmi
  - activation checkpointing, gradient checkpointing, recompute, checkpoint wrapper
  - optimizer, optim, adam, adamw, sgd
  - lr scheduler, learning rate, lr
  - dataloader, data loader, data loading, num workers, persistent workers
  - pinned memory, pin memory, pinned, page locked
  - memcpy, host to device, device to host, h2d, d2h, htod, dtoh, transfer
  - synchronize, sync, synchronization
  - non contiguous, noncontiguous, contiguous, strided, permute, transpose
  - channels last, nhwc, memory format
  - fuse, fusion, unfused
  - recompile, recompilation, recompile limit, cache size limit, retracing
  - compile, compilation, uncompiled, jit
  - graph break, graphbreak
  - cuda graph, cudagraph, graph capture, reduce overhead, hip graph
  - autotune, auto tune, kernel search, find mode, tunable op, cudnn benchmark
  - dynamic shapes, variable length, varying shapes
  - fallback, falls back, fall back, falling back
  - startup, start up, cold start, boot, readiness, to start, import time, import torch
  - quantization, quantize, quant, quantised, qint8
  - moe, mixture of experts, expert
  - lora, adapter, peft
  - structured output, guided decoding, guided json, json schema, grammar, xgrammar, response format
  - speculative decoding, spec decode, draft model
  - prefix caching, prefix cache
  - kv cache, gpu blocks
  - prefill, ttft, time to first token, first token, prompt processing
  - decode, tpot, itl, next token, token generation
  - tokenizer, tokenize, tokenization, detokenize
  - multimodal, vision language, vlm, vl, pixel values
  - leak, grows without bound, keeps growing, never freed, not released, unbounded
  - ram, host memory, system memory, rss, cpu memory
  - oom, out of memory, out of memory error
  - threads, openmp, omp, num threads, single threaded, multithreaded, one core, single core
  - aarch64, arm, arm64, graviton, neoverse
  - onednn, mkldnn, dnnl
  - autocast, amp, mixed precision
  - checkpoint, state dict, safetensors, pickle, unpickler
  - garbage collector, garbage collection, gc
  - allocator, malloc, cuda malloc, fragmentation
  - scatter, scatter add, scatter reduce
  - nonzero, boolean indexing, masked select
  - cross entropy, nll loss
  - cholesky, potrf
  - rng, random number, philox
  - rope, rotary
  - pipeline parallel, pp
  - cpu offload, offload
  - clock, sclk, power state, frequency, throttling

# The fitted signs:
#   closeness         How alike their words are, and the runs of letters in them.
#   words             Their rarest words in common. `further_words` leaves out those that both titles have.
#   title             How much of one's title the other mentions. `title_in_body` counts only the other's body.
#   behind, second    One of them is closer to a third report: by how much, and whether at all.
#   crowd             They are loosely like many reports.
#   other_title       The titles are the same sentence, and each names a thing that the other report never does.
#   other_story       The titles are the same sentence, and the bodies tell of different things.
#   far_versions      How far apart their releases or nightlies are. With `no_versions` they cannot be compared.
# The rest say that a fact of the records is the same or, with `other_`, that it is not.
#
# Fitted by `python -m benchmarks.fit_duplicates --write`, which replaces all that follows.
fitted:
  same_subject:
    base: -2.27
    closeness: 2.91
    words: 0.51
    title: 0.38
    rows: 0.77
    versions: 1.31
    device: 0.91
    module: 1.53
    dtype: 1.51
    size: 0.82
    behind: -1.82
    second: -1.61
    crowd: -4.98
    far_versions: -4.71
    no_versions: -2.33
    other_framework: -3.44
    other_maker: -1.82
    other_dtype: -1.3
  same_problem:
    base: 2.76
    further_words: 0.19
    title_in_body: 0.4
    other_title: -3.92
    other_story: -6.16
    other_maker: -1.22
  reports: 360
  # By how many of those reports use them.
  words:
    276: "the"
    195: "in"
    186: "on"
    169: "is"
    163: "with"
    144: "for"
    142: "ms"
    129: "to"
    117: "and"
    99: "it"
    95: "slower"
    92: "devic"
    88: "randn tim"
    87: "of"
    84: "default perform print"
    82: "torch"
    78: "cpu"
    70: "synchroniz"
    68: "set"
    66: "run"
    64: "cuda tak than"
    63: "kernel"
    62: "at model"
    60: "each from slow"
    59: "one"
    57: "setdefaultdevic"
    55: "compil no"
    53: "after"
    52: "batch up"
    51: "call rang"
    49: "now only"
    48: "new"
    44: "float matmul regression"
    43: "as gpu inferenc"
    41: "step"
    38: "every perf that"
    37: "all first inductor siz"
    36: "are block per thread xpu"
    35: "tabl"
    34: "dtyp not"
    33: "befor us"
    32: "singl tensor"
    31: "counter show spe"
    30: "backward eager get has our token"
    29: "perfcounter"
    28: "old py row second shap"
    27: "serv"
    26: "night thi"
    25: "global longer"
    24: "autocast latency nam sam was"
    23: "minut qwen two we xeon"
    22: "an bug by info intel llama nn tru weight"
    21: "be cach its key my profil static used"
    20: "aten bash convolution half inductorsinglerun number sh speedupnew speedupold suit timer"
    19: "autorang blockedautorang class decod issu limit long tensorparallel tok train"
    18: "about bfloat loop machin over sinc timeit upgrad warm wrapper"
    17: "add batchsizenew batchsizeold border compilationlatencynew datafram dim eagernew inductornew layer load repro
      speedup sw th thead tr when"
    16: "cor def fus launch log mask max path python throughput use"
    15: "attention back drop fals gb imag input regress sdpa small ther torchbench triton which"
    14: "averag forward keyaverag prof rowlimit wheel"
    13: "against chang checkpoint copy dynamo fil grad graph host length list mps multipl onedn randint start sum
      suspect took vllm went"
    12: "backend build commit enabl equal faster full generat giv gradient mod most parameter see startup under wher
      whol"
    11: "benchmark card cm comput convert copi cost cu fix guilty hav index instead lambda last lin mak multinomial
      noncontiguou pinnedmemory prompt quantiz rank releas ro rocm sampl so sort stream"
    10: "abov cpp cumsum doe end fast hit idl memory modul mor optimizer output request select softmax trac updat
      version"
    9: "any argument bisect both busy channelslast config down dur embedd good group head if itself loss lost need non
      plan prefill quick repeat scal seem segment server timmmodel tiny using very wait warn week"
    8: "bench bia check context creat cudn did do dynamicshap far gener huggingfac mov much near net nod open process
      remov req requir say scalar scatter stag til without"
    7: "again allreduc arc atomic bandwidth bert cudagraph dens differenc dynamic engin even expect fallback fin finetun
      follow four had int into keep kvcach layernorm lm many matrix miopen moe off out padd pass rand read recompil
      requiresgrad rtx sequenc short them then through twic window worker zero"
    6: "avoid bad channel dnn doubl ever few finish foreach goe got grow her ids indic interpolat just larg leav look
      memcpy mi min naiv nativ nccl onc op packag pick plain position restor return sav send stat topk tun turn user
      work"
    5: "aot api around autotun becam becaus between bilinear bit buffer byt cast clip cod constant data dataloader
      deepseek dobench dominat element epoch export fell flag flat found freez gemma guard halv hip integer iter job llm
      low lrscheduler mac math mb nonzero normal noth numpy overlap param penalty prefixcach profiler put pyspy reduc
      reduction register rnn scheduler shard sit skip solver split spy sycl they thousand thre until verbos"
    4: "along alway another answer april auto awq bas baselin bla box bump causal chunk collect compar concat count csr
      dataset dev dilated3d direct disabl distill document doesn extra fft fill fiv flex flexattention fram gnn go
      groupnorm help hf hook ie img implement indexselect item kv kvcachedtyp label len local logprob lookup lora lower
      mad may miss mistral mt never norm num object opt pad pag parallel part patch pc persistent point pointwis pt
      pytorch quadratic random re real reason rebuilt replac roc rowwis script sdxl seen serializ slic slowdown spars
      spend spill stay structuredoutput support sympy target tflop transformer typ ultra unet uniqu video vs warmup warp
      well whisper width would xt"
    3: "aarch aarch64 accept acl activationcheckpoint address afterward algorithm allgather alloc allocat allocator also
      app argmax availabl avg avx2 bar bare been being big bilinear2d boolean bound bring broadcast built cam can
      category chat complet container conv3d crossentropy cudastreamsynchroniz custom cutlass dedup dedupsaveplan deep
      depthwis desktop detection dict duplicat edg eigh einsum empty enablelora encoder epyc evalu exist expand factor
      fbgem featur find flash fsdp2 function fwd fx gain gav generic given going gpt grew hand hang hasher hidden high
      hipblaslt hour id identical insid install isn lak land layout left library loader logit lu lunar maskedfill match
      mem microbenchmark million miopenfindmod mix mixtral mobilevit multimodal must nanogpt nchw ne network notic nsy
      onednnverbos or pageabl pair paus peak peertopeer pip pipelineparallel pool precision previou previous
      quantizedynamic query rat rather ratio rccl reach ref referenc resnet rocprim schema sentenc separat separate shar
      should shrink six sleep slowconvdilated3d speculativedecod stack stall steady still switch team templat test thes
      thos tokenizer tripl uint unquantiz unseen usual util vec vector vgg vi vocabulary weightsonlyunpickler what
      whenever writ xl xlnetlmheadmodel yolo"
