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
  versions: 0.03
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
# does not match `failure_title`. With `cost_title`, such a title counts after all.
cost: |
  \d(x|×)\b | \b(slow|stall|regress|fall(s|ing)?\ ?back|takes\ the\ \w+\ path|bottleneck|start-?up|utili[sz]ation|latency|throughput|overhead|speed|faster|perf\b|performance|recompil|oom\b|out\ of\ memory|peak|leak|idle|gaps\b)
  | \d\ ?(ms|us|s|secs?|seconds|mins?|minutes|fps|(it|tok|tokens|img)/s)\b | \d%
  | \b(seconds?|minutes?|hours?)\b(?<!the\ second) | \btakes\ an?\ (third|quarter) | \b(naive|fused|generic|math)\ (kernel|path)
  | \b(memory|v?ram|rss|oom\w+|[gm]i?b|freed|cache\w*|busy|spins?|sync\w*|blocking|overlap\w*|cores?|threads?|affinity)\b
  | \b(quadratic|throttl\w+|frozen|freez\w+|cheaper|costs?|bandwidth|fus(ed|ion)|atomic\w*|spills?|vectori\w+|tun(ed|ing)|jit)\b
  | \bo\(n
failure_title: |
  \b(fail(s|ed|ure)?|exception|crash\w*|segfault|segmentation\ fault|cannot|can't|unable|wrong|incorrect|question|install\w*)\b | error
cost_title: |
  \b(slow|perf\b|performance|latency|throughput|leak|oom\b|out\ ?of\ ?memory)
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
    base: -3.34
    closeness: 1.92
    ahead: 1.36
    words: 0.0
    many_words: 0.22
    title: 0.06
    title_in_body: 1.61
    rows: 3.3
    versions: 1.1
    device: 0.99
    module: 1.14
    dtype: 0.3
    size: 0.86
    behind: -3.06
    second: -0.16
    crowd: -1.18
    far_versions: -3.35
    no_versions: -0.65
    other_framework: -2.25
    other_maker: -2.15
    other_dtype: -1.33
    other_cost: -1.55
    one_hangs: -1.28
    one_regressed: -0.7
  same_problem:
    base: 1.38
    further_words: 0.0
    many_words: 0.0
    title_in_body: 0.57
    versions: 0.79
    size: 1.48
    other_title: -5.93
    other_story: -10.19
    other_maker: 0.0
    other_cost: -1.03
    one_hangs: -0.63
  reports: 1284
  # By how many of those reports use them.
  words:
    1213: "the"
    908: "is"
    869: "on"
    837: "with"
    818: "in"
    774: "and"
    732: "to"
    679: "it"
    658: "for"
    651: "torch"
    644: "of"
    440: "tim"
    437: "at"
    435: "one"
    403: "ms"
    362: "no"
    347: "model"
    340: "tak"
    335: "from"
    333: "each"
    331: "kernel"
    326: "are"
    323: "gpu"
    310: "that"
    306: "slower"
    299: "run"
    288: "has"
    282: "cpu"
    275: "than"
    271: "after"
    261: "sam"
    259: "only per"
    256: "thi"
    252: "as devic"
    250: "all"
    246: "perform"
    242: "batch"
    240: "call step"
    237: "an"
    236: "compil"
    235: "get"
    224: "py"
    222: "gb"
    214: "cuda"
    208: "first"
    203: "every"
    198: "xpu"
    196: "siz"
    189: "show"
    187: "be"
    182: "matmul"
    180: "not"
    178: "my train"
    177: "max"
    176: "memory"
    174: "tensor"
    172: "second"
    170: "our"
    169: "use"
    167: "by tru"
    165: "process"
    163: "when"
    161: "token"
    160: "python we"
    156: "backward"
    152: "about"
    150: "ther"
    149: "thread vllm"
    145: "print"
    144: "block"
    143: "new slow"
    142: "now"
    141: "minut"
    137: "which"
    136: "if"
    134: "befor"
    133: "load ro"
    130: "cm default"
    126: "request two"
    125: "eager"
    124: "float"
    122: "cor up"
    121: "cach hav warn"
    120: "doe"
    119: "randn"
    118: "start"
    117: "layer llama shap wait"
    116: "input"
    115: "then"
    114: "weight"
    113: "mod nod pytorch rocm ubuntu"
    112: "inductor never over set singl"
    111: "chang llm"
    110: "forward qwen so"
    108: "out"
    107: "add"
    106: "mak"
    105: "its"
    102: "can decod dtyp"
    100: "log without"
    99: "both inferenc"
    96: "aten issu need or rank under"
    95: "imag long nam"
    94: "graph us"
    91: "back regression work"
    90: "backend"
    88: "loop startup version"
    87: "fil tok"
    85: "enabl mor ram rang was"
    84: "host used"
    83: "giv"
    82: "fus last onc"
    81: "lin"
    80: "fals output"
    79: "bug drop launch night return"
    78: "doesn grad"
    77: "attention mb spe"
    76: "build server"
    75: "list user"
    74: "full"
    73: "convolution prompt row synchroniz"
    72: "stay"
    71: "card idl info length"
    70: "do driver goe old releas small tensorparallel"
    69: "allocat copy could group half sinc worker"
    68: "into trac wher"
    67: "sdpa triton using window zero"
    66: "bfloat op"
    65: "between engin longer most noth pass sampl"
    64: "cod prefill until"
    63: "bas even faster few hour multinomial should"
    62: "any benchmark empty optimizer would"
    61: "config cudagraph dynamo say stream they"
    60: "creat down generat nccl"
    59: "autocast mov scal"
    58: "hip lik profil read wheel"
    57: "end expect fast self through whol"
    56: "data dur job just latency off parameter sum throughput"
    55: "again found them"
    54: "checkpoint function modul perf pinnedmemory"
    53: "fix gener number nvidia suit transformer"
    52: "don fallback other"
    51: "finish hang"
    50: "index mask net ratio serv"
    49: "com cost dim oom seem updat"
    48: "epoch hit init still"
    47: "comput def differenc gradient open stop target tun very"
    46: "against isn leak nn normal padd"
    45: "context count keep local speedup total what"
    44: "allreduc cas fin main me nativ noncontiguou shar text went"
    43: "busy disabl equal num torchbench userwarn"
    42: "instead int look much near sequenc stat"
    41: "around check flag head mi result see stag"
    40: "grow iter kvcach peak plain queu sav turn upgrad"
    39: "dataset loss mean non test xt"
    38: "being dataloader level limit ops recompil requir til took"
    37: "buffer channelslast gi gib gpt larg linux many pleas real thre usag why"
    36: "also bert bla day four fwd good insid moe own script static support twic"
    35: "had happen kv pag profiler reach runtim skip thes tri way"
    34: "becaus client commit find hold item machin path resnet"
    33: "bench captur compar copi cu doubl embedd put softmax sort"
    32: "allocator amd api constant convert different dynamic event going intel kill next onedn sit system valu within"
    31: "autotun but class cudn current follow implement object pool pyspy quick random remov report short spy switch
      ten"
    30: "container ddp did far flat miopen split warmup"
    29: "alway answer baselin cumsum extra fre help install lost miss multipl os parallel part too typ util"
    28: "async dist exit fail her hf library memcpy mps multi packag pc pick plan register send wrapper"
    27: "already below causal collect element everyth freez lm loader messag min network param rat record requiresgrad
      shard smi stack suspect writ"
    26: "almost bring chunk clock concurrency encoder fram garbagecollector itself nograd quantiz re reduction solver
      vram whil"
    25: "channel counter fill finetun lora mac may pro referenc variabl"
    24: "activ appear availabl bad been built byt complet concat cpp featur go hand how huggingfac len million opt reduc
      req seen segment sleep such tflop thos yet"
    23: "debug directory emptycach environment global match pod restart restor several swap thing traffic warm whenever
      xeon"
    22: "avoid bound eigh error ids json key lambda map matrix multimodal point previou replac scheduler select their
      week"
    21: "allgather another aot atomic bwd collectiv command dispatch distribut exact fsdp gap got leav los lower math
      pci randint rather repeat rest round tabl thousand valid"
    20: "decoder dimension eight flex fresh gemma guilty ie interpolat laptop left lrscheduler median peertopeer ran
      reserv right ris rnn scor steady timeout trigger unet well wors written"
    19: "accept attribut auto becom big clip del dev direct enough eval includ later lookup precision reason reus topk
      xtx"
    18: "address anyth bit concurrent dens ever flexattention forever gain growth guard hipblaslt idx indic logit mib
      overlap persistent position power replay seq smaller som spend stabl task tokenizer ultra utiliz video view wer
      whisper width"
    17: "abov arch argument bia chat cycl dict differ document entry ignor internal kb lt manager measur pay plac
      product sh stuck third though tiny torchinductor will"
    16: "activity amdgpu ask bandwidth bar bash batchsiz begin cluster compiler disk entir flash fsdp2 grid
      initprocessgroup layernorm method numpy oper post repro runner ryzen sentenc slic someth sycl think verbos vi vs
      xccl"
    15: "across affect app away broadcast category dnn dynamicshap either evaluat field folder forc img
      inductorsinglerun inst less logprob maco mad matter metric mistral mlp naiv option overhead past problem radix sch
      separat ship solution spin src threshold timeit timmmodel vector volum"
    14: "afterward ahead architectur awq climb cpuoffload depend diffusion docker dot elementwis els fault flatten
      foreach gather gon handl implic import lot maxlength mem monitor odd operator pack pad pattern pid pip policy
      prefixcach pt question roc scalar scatter schema snapshot socket sourc spill structuredoutput sub vit vocabulary"
    13: "aarch64 allow array better bilinear bisect box confirm conv3d custom deepseek didn entri factor fell hash high
      hz identical increas matric mkl mmap mul nchw nv official optimal order pair prob rand sdxl sequential speculativ
      stall str templat tensorparallelsiz timer torchvision vae ze"
    12: "account algorithm alloc am aotriton arg avg barrier cast clos cubla cut delet dump ear expand export fit format
      functor fusedmo halv htop hug inductornew inductorold kubernet lead linalg nvidiasmi offset parent paus
      perfcounter port rais recover reproduc ring search speedupnew speedupold suboptimal sympy together tool uint
      vision"
    11: "alon ampbf16 append atomicadd audio behind bucket ccl center choic ci clear colleagu column contain dcp destroy
      distinct due evict executor fall filter gav gcd greedy heuristic id instant layout maxautotun maxmodellen maxtoken
      ncclp2pdisabl offlin oneccl onednnverbos optimiz ordinary overrid penalty pipelin processor proper quadratic
      quicker ready regress roll rul separate servic setdevic shm speculativedecod speech spik suppos sw tell
      torchdynamo touch uniqu wav wrap wrong"
    10: "abort along batchnorm candidat children clon crawl cur dashboard desktop deterministic diff draft edit
      execution exist extreme fork great happend hard hidden hsa hundr impl join know lak least liv mesh mhz might mt
      multiprocess nonzero norm notic np nvm patch preprocess primitiv psutil rccl rerun rocprof rough shmbroadcast
      shrink shuffl storag temperatur torchlog torchrun torchxpuop unroll upload utilis vectoriz walk want whos win
      workgroup"
    9: "accumulat activationcheckpoint align aliv arriv autograd averag bare batchfirst behav bind book capacity caught
      clean colab communicator conda configur cprofil createblockmask ctrl deep detect devicenam dozen eat enablelora
      encod epyc everybody exe fedora fft gfx git gnn haven history hook hundred initialis inner integer involv let
      localrank lock memoryreserv metal mixtral narrow ne nobody nonpack ocr ompnumthread oomkill partial partition
      pipelineparallel precompil prefetch pretrain quarter recip refer refercommit remain render repetition respons
      rocbla schedul scratch shouldn sid soon spec stor styl targetcommit ti timelin tolist unsupport ve vec workspac
      zerograd"
    8: "ab access attempt automatic binary blockmask bottleneck cannot cell choos cl conditional convnext crossentropy
      cutlass depthwis diffuser dir doc doing dp dt duplicat edg effect enforc enginecor exp explain explicit fac fan
      fewer fiv fn gemmfwdrest generic getitem graphic guess indexput instinct ip kept kvcachedtyp label land learn
      linalgeigh low lunar macbook memoryallocat memoryinfo millisecond mobilenet moment mount mt5forconditionalgener
      nic nsy null numa numspeculativetoken onemkl overnight pointwis poll program progress propos rc rebuild ref
      rmsnorm rowwis sag samplingparam scaledm sec similar slurm spawn specul spirv suggest sxm trainer try unless
      unquantiz ur via vllmhostip wall workload yield you"
    7: "aarch affin agent ampfp16 appl applic argmax assum attnimplement basic beforehand beta break buf bundl burn cap
      cnn compareandswap complex connection content correct cross cudnnconvolution currentallocatedmemory db
      decomposition delta deviceid dilated3d dmesg dobench draw ds elementwiseaffin enforceeager exception experimental
      extract ful gamma gdb gloo gold handful hasn heaptrack hft5bas higher hipmalloc hom hub ib igc instruct
      isenoughworkspac lib libnccl littl lustr maxlora metadata microsecond middl mobil mobilebertformaskedlm msg
      nccldebug nfs ngram ngramproposer nois oneapi optyp original paramgroup parser phas platform plu processgroupnccl
      proportional proposer provid ptr pynccl query rebuilt receiv reinstall relu rollout root
      scaleddotproductattentionmath schedyield seqnum setnumthread setup singleprocess six slowconvdilated3d spatial
      spir strac straight submit symmetric texton thought tl told understand unitrac unseen validat variant vol watchdog
      word worknccl world worst xpusmi"
    6: "accident activiti ai aiter alik anyway aoti aotinductor apart applicabl assert asynceventsloop asyncsav attach
      autorang backbon band becam bidirectional blender blockedautorang body bump caption caus ck cliff cold comfy
      comfyui complete completion connect connector csv ct ctrlc cusolver dataparallelsiz deberta delay deployment
      destroyprocessgroup detection direction distill dll dominat dual eagernew eagerold earlier environ evalu eviction
      expression figur final flight flux frozen futur gcc gcn getarchlist gguf gpumodelrunner graphbreak gridsampl guid
      hbm3 headdim health held hello hipbla hot hurt incremental ind indexadd indexingbackwardkernel indexselect infer
      inferencemod infini infiniband initializ instantiat instruction interleav iommu iscausal jump khz link
      loraexpandkernel lorashrinkkernel maximum maxmemoryallocat maxnumbatchedtoken mayb mention microbatch
      microbenchmark mix mp multiturn na nan observ pars peer penalti photo pictur poi pointer preferr
      preferredblaslibrary preload ps pti purpos qps ray recent recommend reject replica reset resolution resum rocmsmi
      rt runtimeerror scoremod sdpbackend seven sgem sharegpt shutdown signal sin sle slid sq sqrt super svm synthetic
      tag torchcompilecach transform tripl tts tutorial ui usual vary wak warp wid writer xlarg"
    5: "acl acquir adaptiv affinity agre aligncorner ampdtyp anneal ao arithmetic assign autoencoder automatical
      background balancer basicgnnsag benchmarkmo beyond bigger binari bool chain chosen classifier cloud col common
      communic consol constructor coordinat corner cosin cosineannealinglr couldn crash curv customer debian decay
      decompos degre depth die directori disappear distpackag download dummy efficientnet electra emit emulat
      enablecudnnsdp evaluateinvoker exampl except execut expensiv failur fami flashinfer flow flush front frontend fsm
      generator gil github given gomp gompbarrierwaitend hardwar heavy herm hi hid hipcc hipmemcpy hop hw implicit
      instrument invoic invoker isa isoneutral kind known ktoken larger largev3 latest launcher logsoftmax longest lru
      mainthread manag mark marlin mat maxlorarank mclk meanwhil megatron miopenfindmod mpsgraph mtbench nonblock
      normaliz numel older ollama openai outer outsid par peg perfect piec pos preconditioner preemption prefix prim
      prioritiz profileractivity pull pur pyhpc pyhpcisoneutralmix pytorchdebugxpufallback pytorchtritonxpu q4km queri
      rdma red region resampl retain retry rl rocfft rocr room rop saf sd sdma sdpakernel sens serial session sm solv
      somebody spent squeezenet ssd submodul symbolic t5small taken tall team temp tensorwis tf th throughout titl tn
      torchdtyp torchinductorcompilethread torchrocmaotritonenableexperimental tower transa transcription treat unbind
      unifi usedeterministicalgorithm ushort usr var venv vgg vl7binstruct void weightson whether who wsl2 xe xformer
      xnack yesterday zip"
    4: "acceptabl acquireread actual albert alexnet allreduceperf although amdsmi antialia aotiloadpackag apiec apparent
      appli applyallpenalti aren attnmask attr awqmarlin axi basemodel basicgnngcn basicgnngin baton best bin branch bs
      budget builtin bwdkerneldkdv bypass callback carri categorical cifar clang classific collaps combin compact
      compileworker computeruntim convdirectnaiveconvfwd convers converttotensor cos ctc ctcloss cub
      cucomputepartgradgammabeta cudastreamsynchroniz cus databas dd dedicat deepgem definite dependency dequantiz
      dequeu dft dil disconnect distribution distro dk dosampl dst dv eagle3 endpoint energy enqueu enter env equivalent
      excellent exec executabl experiment explod feat fir flattenparameter fnuz freq friend frompretrain fullshard
      fusedmoekernel fusenod fx gammabetabackwardcudakerneltemplat gelu getnumthread getsolutionsfallback ggml gin
      gpumemoryutiliz gre halo handler handwritten heap hft5 hipblasltbench hipgraphlaunch hybrid identity immediat
      immediate improv influenc inherit initdevicemesh intelpti inter intermediat interrupt invers io iopagefault ir jax
      kcach kmp lab lat layeridx levit libhsa libhsaruntime64 libtorch ll llvm loadstatedict longliv maketensorwithpad
      manual matcher materialis maxnumseq memray merg micro migrat miopenloglevel mismatch mla month msccl multiblock
      multiproc multiprocexecutor mutat ncall ncclcommdestroy nccltest ncu nearest neighbour newer nightli nor notebook
      nsight nt numelin numelout numlayer nvcc ok oneslik onlin opencl optical ought overall paper pend peopl percall
      perhap period pil pixel platinum plugin pow ppo pre preallocat prefer prepar presenc probab production pthread
      push pyncclcommunicator pytorchtunableopenabl qa qr recommender recv reducescatter reentrant refresh
      repetitionpenalty repvg repvgga2 res resourc retaingraph revert rocprofv rocsolver scaleddotproductcudnnattention
      scalefactor scen sdputil selection sent serializ setsyncdebugmod shader shampoo sigmoid simp sink soap sometim
      sorry special specialis speculativeconfig starv steadi strange strict subprocess summary svd swin
      syclcachepersistent symbol t5forconditionalgener tcp temporary tensil tenth threadripper throw tinynet tinyneta
      toler torchao torchbenchfloat16inferenc torchinductorcachedir tritonxpu troubl unsaf unset usereentrant val vl7b
      vmap vocoder vol2colkernel vulkan watch weighton workerbusyloop wsl wti xs zeeventhostsynchroniz"
    3: "abs accumul actor ada advertis aggreg air allenai allenailongformerbas allgatherintotensor allgatherobject
      allowtf32 alltoall amax amdclang amdvi amount annot anywher aotautograd aoteager archiv arena asynccompil
      autoscaler avx2 backwardweight balanc batchnorm2d beat began believ benefit bfloat16 bicubic bilinear2d bincount
      blam board boolean boundari breakdown browser busbw cancell casenam ce cgroup character charg child chos coincid
      collat collection commreclaim compilationlatency compiletim compress computecach condition consecutiv constraint
      construction continu control convnextbas cpubla cre createmask crop cublaslt cumtim cumulativ dat datatyp de
      deadlock debertav2forquestionanswer dedup dedupsaveplan deepcopy deeplabv3 defaultloader denormal densenet despit
      devicecommunicator diagonalis dilat disablemmpreprocessorcach div divid domain downgrad dpm dtensor eagl
      electraforcausallm embeddingdensebackward enablecompilercollectiv encoderdecoder english enumerat eos epilogu equ
      everyon exchang expos extraction fbgem fc fftr2c fi fifth filesystem filesystemwriter finder firmwar fleet flop
      fly foreachkernelschedulernod foreachmul former fp8gemmnt fp8w8a8 framework frequencypenalty fullgraph
      fullstatedict functorch fuseattention fusedadammathfunctor gam gateway gatherstyl gemmtransa getaffinity getrank
      gpumaxhwqueu groupnorm gt happy hasher height helper hfalbert hfbert hint hipmallocmanag hostbound however
      hsaenablesdma hsaoverridegfxversion hsaxnack ignoreeo igpu im imagefolder imagenet inception indexbackward0
      indexcopy inf instanti integrator intern intertoken invalidat irecv isend iterabl iterator jun kaggl keyboard
      keyboardinterrupt kfd killer kinetic kmpaffinity kvtransferconfig lazi lda ldb lerp libc librari librosa libur
      like limitmmperprompt lit liveness llvmopenmp longformer lts macro madv mar maxpool2dwithindicesbackward
      maybeevaluatestatic medium meet memgetinfo mes meta mini minilm mllvm mlx mmprocessorcachegb mnasnet mobilevit
      modelexecutor modifi mono multiprocessingcontext must mxfp4 myself naiveconvabnonpackedfwdnchw
      nativelayernormbackward ncdhw ndarray nest newzero nixl nixlconnector noenableprefixcach norm2d nosync nproc
      nprocpernod numactl nvidiancclcu12 occur ocl offloadarch often onednnprimitivecachecapacity oneelement onehot
      otherwis overridden overrideabl parallelism partitioner percent permanent pertensor pertoken phi physical planner
      poolformer poolformerm36 poor possibl postop postprocess poweroftwo prebuilt preempt preprocessor press presumab
      previous pric priority privat probabiliti processgroupxccl produc prof promptlookupmax propag properti property
      proportion prun pydantic pyhpcequationofstat pyhpcturbulentkineticenergy pytorchnativ qkv quadratical quit quota
      rapid raw rdc reasonabl reboot reclaim recordstream recursiv refactor refus regardless regular relativ remember
      replacement replicat repo reproducibl res2net5014w8s reshap resolv respond responsibl retri returninvers rewrit
      rhel rocky rocprim rol rout router rtc sapphir scaleddotproductefficientattentionbackward
      scaleddotproductfusedattentionoverrideabl schedgetaffinity seed seri serialis setfloat32matmulprecision shell
      shortcut shorten shortest shut sigma silent simplify simul simulator sizevar skew skipguardevalunsaf slowdown sms
      soft softwar someon somewher spac spars spread sqlitebas squar stash statistic statu sticky strix stutter suffer
      sure suspend svmrangerestorework sweep syevj sym symint synchronou sys tanh tensordataset tfefficientnetb0 thin
      thn thnnfusedlstmcell tick toolcallparser topktoppsampler torchbenchfloat32inferenc torchblaspreferhipblaslt toy
      traceback track trainabl tran transl transposedconvolution tre triad trip tritonmm14 turbulent unalign unit unpack
      unrelat unshard untun unus unusab uptim validatearg valloader vanish varlen vcpu vgpr vitl vl32b
      vllmcpuompthreadsbind vllmopenai vllmrocmuseaiter vllmusev1 vm vocab voic wakeup wast willfusioncreatecycl wir
      workaround workst xglm xglmforcausallm xl xla xlnetlmheadmodel yes zemodulecreat"
