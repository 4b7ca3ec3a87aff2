# How reports are compared to find duplicates. bot/duplicates/compare.py says how the weights are used.
version: 2

# A pair is suggested from this chance on.
least_chance: 0.5

# The comment sees only some of a repository's reports, so it takes the sign `crowd` to be larger by this much.
unseen_crowd: 0.4
# It also asks this chance of a pair that has only words in common: no version, device, model, script or cause.
least_chance_by_words: 0.8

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
    base: -3.7
    closeness: 2.51
    ahead: 1.36
    title: 0.35
    title_in_body: 1.78
    rows: 2.96
    versions: 0.7
    device: 1.0
    module: 1.15
    dtype: 0.66
    size: 0.96
    behind: -3.08
    crowd: -1.3
    far_versions: -4.23
    no_versions: -0.75
    other_framework: -2.28
    other_maker: -2.44
    other_dtype: -1.62
    other_versions: -0.22
    other_cost: -1.14
    one_hangs: -1.32
    one_regressed: -0.61
  same_problem:
    base: 1.5
    title_in_body: 0.72
    versions: 0.61
    size: 1.66
    other_title: -7.7
    other_story: -10.86
    other_maker: -0.04
    other_versions: -0.38
    other_cost: -0.89
    one_hangs: -0.55
  reports: 1710
  # By how many of those reports use them.
  words:
    1544: "the"
    1173: "on"
    1153: "is"
    1094: "in"
    1063: "with"
    981: "and"
    921: "to"
    849: "it"
    835: "for"
    820: "torch"
    813: "of"
    568: "tim"
    551: "ms"
    550: "one"
    536: "at"
    464: "model"
    449: "no"
    447: "from"
    432: "tak"
    425: "slower"
    404: "gpu"
    394: "run"
    390: "each"
    388: "are"
    376: "that"
    367: "kernel"
    363: "cpu"
    346: "than"
    345: "after"
    343: "perform"
    339: "sam"
    338: "devic"
    328: "per"
    325: "only thi"
    319: "batch"
    318: "as has"
    307: "an"
    301: "compil"
    298: "step"
    289: "all"
    287: "call"
    286: "cuda"
    285: "gb"
    284: "py"
    278: "xpu"
    277: "first"
    271: "get"
    254: "max"
    250: "siz"
    240: "every train"
    239: "show"
    228: "memory"
    224: "not our"
    222: "second"
    221: "matmul python"
    218: "we"
    215: "my"
    211: "tru"
    209: "tensor"
    207: "be"
    205: "backward"
    203: "token"
    202: "about print"
    200: "use"
    199: "by"
    195: "process"
    193: "thread"
    189: "vllm when"
    187: "new"
    183: "now"
    182: "ther"
    178: "ro"
    177: "eager"
    175: "cm"
    174: "slow"
    171: "minut"
    170: "befor two"
    168: "inductor"
    167: "block randn"
    164: "up"
    162: "if"
    161: "load"
    160: "float request"
    159: "which"
    156: "default hav warn"
    154: "shap"
    153: "pytorch"
    151: "cor input"
    150: "both"
    149: "cach"
    148: "llama ubuntu"
    147: "rocm"
    146: "chang"
    145: "singl"
    144: "inferenc"
    143: "over"
    142: "dtyp layer out"
    141: "llm"
    140: "mod"
    139: "start wait"
    138: "aten set"
    137: "never"
    136: "doe nod"
    135: "imag qwen"
    133: "then us weight"
    132: "regression"
    131: "forward its so"
    129: "nam under"
    126: "mak"
    124: "decod"
    123: "add"
    122: "log need"
    121: "backend without"
    120: "long"
    119: "back can"
    118: "issu rank"
    117: "version"
    113: "graph lin"
    112: "drop fil"
    110: "night"
    109: "tok was"
    108: "mor or rang"
    107: "work"
    106: "loop spe"
    104: "last startup"
    103: "user"
    102: "ram releas"
    100: "grad server"
    99: "bug giv mb output"
    98: "return used window"
    97: "half host onc"
    96: "attention driver"
    95: "autocast"
    94: "enabl fals fus old prompt synchroniz"
    93: "convolution do sinc"
    92: "card doesn small triton"
    91: "allocat between"
    90: "nvidia op tensorparallel"
    89: "build"
    88: "benchmark idl row"
    87: "full launch"
    86: "bas bfloat"
    85: "longer pass sdpa using wheel"
    84: "stay wher"
    83: "mov sampl"
    82: "length list trac worker zero"
    81: "data into"
    80: "copy info multinomial noth"
    79: "could down group prefill until"
    78: "cudagraph empty goe hour most"
    77: "cod throughput"
    76: "faster ratio"
    75: "dynamo generat latency optimizer"
    74: "few lik number profil"
    73: "config stream"
    72: "even job suit they"
    71: "creat dim fast nccl"
    70: "end intel sum"
    69: "checkpoint expect fix found hip speedup went"
    68: "any finish gener mask net off perf target through updat"
    67: "again dur engin just oom pinnedmemory say should transformer would"
    66: "serv"
    65: "differenc other scal"
    64: "com keep modul nn parameter read torchbench"
    63: "against don function hang took whol"
    62: "epoch fallback tun"
    61: "self them"
    60: "hit index padd peak userwarn"
    59: "bench comput cost thre upgrad"
    58: "fin init open stop"
    57: "busy gi isn linux"
    56: "gib noncontiguou num still total"
    55: "def loss main seem"
    54: "kvcach leak me mi non normal shar"
    53: "gradient profiler what"
    52: "cas count equal int much stat twic very"
    51: "flag iter result see"
    50: "allreduc commit local near requir"
    49: "around nativ pleas text tri"
    48: "context instead look sequenc static"
    47: "baselin bert disabl good grow head limit mean turn xt"
    46: "amd channelslast check dataset embedd larg resnet sav xeon"
    45: "doubl flat four ops put script ten til"
    44: "becaus dataloader gpt had level moe plain reach recompil test"
    43: "bla hold implement lambda machin queu runtim usag"
    42: "api day dynamic happen item mps real stag thes within"
    41: "did going many os quick why"
    40: "also autotun being constant container fwd kill softmax support"
    39: "compar follow freez help insid sit sort"
    38: "buffer client dist everyth len multipl next pag random report send system warmup way"
    37: "captur hf huggingfac miopen own pool skip smi too"
    36: "answer but causal convert cumsum current different extra far install kv lm mac miss onedn record requiresgrad"
    35: "concurrency lost may pyspy short split spy suspect typ valu week yet"
    34: "already alway cu event find finetun got parallel path quantiz rat referenc wrapper"
    33: "allocator below class copi cudn ddp exit fail fre her itself lora object part pc pick remov switch"
    32: "another bad been built matrix messag min network rand randint re req unet util"
    31: "bring clock collect counter indic median packag pro ran round stack variabl warm whil writ"
    30: "emptycach encoder environment fram garbagecollector loader match million nograd plan seen segment swap vram"
    29: "almost availabl chunk element error library los memcpy param rnn scheduler shard solver steady"
    28: "async center eigh featur fill fsdp gap gemma global go json lower multi multimodal opt register scor thing
      traffic whenever"
    27: "appear avoid byt category clip concat cpp debug distribut guilty leav pod reduction rest restart restor ris
      sleep tflop timeit timeout"
    26: "activ channel complet dens didn ids interpolat point reduc repeat several som such thos topk wer wors"
    25: "chat command directory how math mib replac sh thousand timmmodel utiliz well whisper"
    24: "bandwidth bash bisect bit bwd concurrent decoder dimension dynamicshap enough exact fit flex hand hipblaslt
      laptop left map patch peertopeer pip rather repro right select seq tabl their xtx"
    23: "aarch64 allgather anyth bound cluster collectiv dev dispatch eight either forc gain grid includ
      inductorsinglerun key later less logit lrscheduler mistral pci precision previou task third tiny"
    22: "accept activity affect aot argument auto batchsiz becom big document flexattention forever fresh idx ie img
      layernorm measur operator reserv someth spend stabl though torchvision valid video written"
    21: "abov atomic bar conv3d del els eval export flash growth halv implic initprocessgroup lt maco mad manager matric
      power reason smaller stuck torchinductor trigger ultra view vs xccl"
    20: "arch ask attribut box column diffusion direct disk ever fsdp2 lookup matter maxmodellen numpy pay product
      regress replay rul ryzen structuredoutput sub tensorparallelsiz threshold timer vit"
    19: "app away awq bia dict differ entry field git hug inst overlap pack plac position post reus roll runner schema
      ship slic tokenizer vae vector vi"
    18: "address amdgpu bilinear broadcast compiler cycl docker entir gon guard ignor internal kb linalg mlp official
      oper optimal option past perfcounter persistent policy prefixcach sdxl spin verbos volum width will"
    17: "am architectur begin climb clos cpuoffload deepseek evaluat fell folder foreach increas lot method metric
      monitor overhead problem pt roc sch sentenc separat sourc speech src suboptimal sw"
    16: "account across along arg avg better cut dashboard dot fall fft handl htop identical inductornew inductorold
      logprob naiv np parent pid prob pytorchtritonxpu question quicker rais ready recip scatter servic setdevic
      snapshot socket solution speedupnew speedupold stall sycl think uniqu"
    15: "afterward ahead allow alon array bucket delet depend dnn filter fusedmo gather hz import mem might
      ncclp2pdisabl nchw nonzero nvidiasmi odd oneapi pad pair paus radix reproduc sid speculativ str sympy ve vision
      vocabulary"
    14: "alloc ampbf16 batchnorm capacity cast ci clear confirm contain createblockmask devicenam distinct dobench
      elementwis enablelora entri epyc expand fac factor fault fiv flatten gcc greedy happend hard hbm3 hidden high hub
      know kvcachedtyp lak layout maxautotun maxlength mixtral mul nobody norm notic nv oomkill order ordinary pattern
      pipelin port processor recover rough scalar sequential speculativedecod spill torchrun uint wrap ze"
    13: "accumulat algorithm align audio barrier bind book convnext crawl custom destroy diff dt due ear format gav gnn
      graphic hash haven inner instinct instruct join kubernet label least maxmemoryallocat maxtoken mkl mmap offlin
      offset oneccl overrid penalty platinum psutil quadratic rerun rocprof search suppos templat tool touch upload
      workspac"
    12: "aarch aotriton append arriv batchfirst behav behind candidat ccl choic cl colleagu conditional cubla dcp
      desktop dump executor functor gcd github hundr indexput instant lead localrank macbook mesh microsecond mobil
      mobilenet mt optimiz plu prioritiz proper quarter reset ring sag shm shuffl six spik swin temperatur together
      torchdynamo torchxpuop utilis vmap win wrong"
    11: "activationcheckpoint aiter atomicadd averag basic blockmask caught cell clon cold correct cprofil deep
      deterministic doc doing draft draw edit effect enforc evict exe extreme fan fedora ful gemmfwdrest heuristic
      history hurt id isenoughworkspac let littl liv lunar memoryallocat memoryinfo millisecond mobilebertformaskedlm
      nois nvm onednnverbos pretrain program progress retain sec separate shmbroadcast styl tell told torchlog unquantiz
      unroll unsupport vol wav xpusmi zerograd"
    10: "abort attempt bump cannot children clean conda configur crossentropy ctrl cur currentallocatedmemory depthwis
      detect dominat eat edg enforceeager execution exist figur great gridsampl guid hasn higher hsa integer involv
      iscausal linalgeigh lock lts memoryreserv mhz mt5forconditionalgener narrow ne nonpack numspeculativetoken ocr
      ompnumthread overnight pointwis preprocess primitiv ps rc rccl recommend reinstall remain render respons
      retaingraph rmsnorm rocbla scratch setnumthread shrink storag straight suggest super sxm tag texton thought
      trainer try usual vectoriz vl7binstruct walk want whos workgroup xlarg yield"
    9: "ab agre ai aligncorner aliv appl argmax autograd autorang bare basicgnnsag binary blockedautorang body
      bottleneck cap caption colab communicator complex corner ctc ctcloss distill dozen dp ds encod environ everybody
      exp fewer fn fork gfx gloo hom hook hundred impl initialis kept land low maxlora maxlorarank mention metadata
      metal msg multiprocess nightli older oneslik optyp partial partition photo pipelineparallel precompil prefetch
      provid ptr pynccl pytorchdebugxpufallback rebuild rebuilt red ref refer refercommit relu repetition revert rocmsmi
      rollout schedul schedyield seqnum shouldn sle slid slurm soon spatial spec specul stor targetcommit ti timelin
      tolist transcription transform tutorial unless vec via watchdog worknccl you"
    8: "access agent ampfp16 apart applic backbon background beta break buf choos cliff cnn cross ct ctrlc
      cudnnconvolution cutlass db deberta delay destroyprocessgroup detection die diffuser dilated3d dir direction dual
      enginecor evalu explain explicit extract flux gamma gcn generic getitem gold groupnorm guess handful headdim
      hft5bas hi hipbla hipmalloc infer ip known ktoken learn libnccl mainthread microbenchmark moment mount mp nest
      ngram nic nsy null numa onemkl openai paramgroup peg poll proportional propos receiv recent replica resolution
      resum rowwis runtimeerror samplingparam scaledm setup shutdown similar sin slowconvdilated3d somewher spirv
      t5small throughout tl understand unitrac unseen ur validat variant venv vllmhostip wak wall workload"
    7: "acquir activiti affin alltoall ampdtyp aoti aotinductor assum attach attnimplement automatic band basicgnngin
      beforehand best bigger bool bundl burn caus ck col comfy comfyui compareandswap completion connection consol
      content convnextbas curv decomposition delta dependency deployment deviceid dll dmesg duplicat eagernew eagerold
      earlier electra elementwiseaffin endpoint exception experimental fifth final fir flashinfer flow futur gdb gguf
      ghostnet gin given graphbreak health heaptrack held hid hop ib igc indexadd indexingbackwardkernel indexselect
      inferencemod infini infiniband instruction interrupt iommu jump khz latest lib logsoftmax lustr mat microbatch
      middl miopenfindmod month nccldebug nfs ngramproposer nonblock nproc nprocpernod numlayer original parser pictur
      piec platform preconditioner preemption prefer processgroupnccl proposer pull purpos queri query rapid
      reducescatter rl room root sapphir scaleddotproductattentionmath sdpbackend session singleprocess solv spawn spir
      squar squeezenet strac submit symbolic symmetric synthetic sys temp tf tripl troubl tts ui vary warp word world
      worst xformer yesterday"
    6: "accident acl acquireread ada adaptiv albert alexnet alik anneal anyway applicabl assert asynceventsloop asyncsav
      autoencoder basicgnngcn batchnorm2d becam benchmarkmo bidirectional blender branch cifar classifier cloud common
      communic complete connect connector convers coordinat cosin cosineannealinglr crash csv cusolver customer
      dataparallelsiz downgrad download dst efficientnet embeddingdensebackward env evaluateinvoker eviction exclud
      expensiv expression extraction feat fi flight flush frozen getarchlist gpumemoryutiliz gpumodelrunner halo heavy
      hello hipcc hipmemcpy hot hw im incremental ind initializ instantiat instrument inter interleav invoic invoker
      larger levit limitmmperprompt link longest loraexpandkernel lorashrinkkernel marlin maximum maxnumbatchedtoken
      mayb meanwhil merg micro mini mix mnasnet multiturn na nan neither norm2d numel observ outsid pars peer penalti
      phas phi poi pointer preferr preferredblaslibrary preload prepar profileractivity pti push pytorchunet q4km qps
      ray recommender recv reject rocfft rop rt scoremod sent seven sgem shampoo sharegpt signal slowdown spars spent sq
      sqrt ssd submodul svm swinbasepatch4window7224 t5forconditionalgener th tinynet tinyneta tn torchcompilecach
      torchinductorcompilethread unifi val vl7b vllmcpuompthreadsbind vllmrocmuseaiter vocoder void whether who wid
      writer wsl xl xlnetlmheadmodel"
    5: "abs accuracy actor actual affinity air allenai allenailongformerbas allreduceperf alltoallsingl antialia ao
      aotiloadpackag apiec appli arithmetic assign attnmask automatical avx avx2 awqmarlin axi bag balancer beyond bin
      binari boolean bs carri chain chosen combin compilationlatency compileinner constructor cos couldn
      cucomputepartgradgammabeta debian decay decompos degre depth dil directori disappear distpackag dk dlrm dosampl
      driverallocatedmemory dummy dv eagle3 electraforcausallm emit emulat enablecudnnsdp enumerat ep equivalent exampl
      except execut failur fami former friend front frontend fsm fullgraph fusenod gan generator getrank
      getsolutionsfallback gil gomp gompbarrierwaitend hardwar herm hfbert hifigan hipblasltbench histogram immediate
      implicit inputlen intertoken invers isa isoneutral jun kind lab largev3 launcher longformer lru manag mark
      maxnumseq mclk meant meet megatron mpsgraph mtbench ncall nearest neighbour nor normaliz notebook nsight numelin
      numelout often ollama opencl optical ought outer overall par pend peopl percall perfect perhap pixel plugin
      poolformer poolformerm36 pos postprocess prefix prim privat probab probabiliti production pur pyhpc
      pyhpcisoneutralmix randnlik rdma reboot refresh region res resampl resetpeakmemorystat retry rocr rocsolver saf
      scalefactor sd sdma sdpakernel sens serial sm soft somebody spread steadi strict strix stutter surpris symbol
      taken tall team tensorwis tenth throw titl tm torchao torchbenchfloat16inferenc torchblaspreferhipblaslt torchdtyp
      torchrocmaotritonenableexperimental tower toy transa treat unbind unset usedeterministicalgorithm ushort usr var
      vgg vllmopenai vol2colkernel weightson whatever wsl2 wti xe xnack xs zip"
    4: "acceptabl allgatherintotensor although amdsmi apparent applyallpenalti aren attr autoscal basemodel baton beat
      began bilinear2d bot budget builtin bus busbw bwdkerneldkdv bypass callback categori categorical character charg
      child clang classific collaps compact compileworker computeruntim control convdirectnaiveconvfwd converttotensor
      cre critic cub cudastreamsynchroniz cumtim cumulativ cus databas dd deadlock debertav2formaskedlm dedicat deepcopy
      deepgem definite dequantiz dequeu dft diagonalis disconnect distribution distro dockerfil drq eagl energy enqueu
      enter enum euler eventual excellent exec executabl experiment explod expos extrabody feel fftr2c firmwar
      flashattention2 flattenparameter fnuz freq frompretrain fullshard fullstatedict functorch fusedmoekernel fx
      gammabetabackwardcudakerneltemplat gelu getnumthread ggml gpumaxhwqueu gre handler handwritten heap height hft5
      hfwhisper hipgraphlaunch histc huggingfacefloat16inferenc hybrid identity immediat improv influenc inherit
      initdevicemesh intelpti intermediat interval io iopagefault ir jax jon kcach keyboard keyboardinterrupt lat
      layeridx lennard lennardjon libhsa libhsaruntime64 librari libtorch lit ll loadstatedict longliv maketensorwithpad
      manual matcher materialis maxpool2dwithindicesbackward medium memgetinfo memray mid migrat minilm miopenloglevel
      mismatch mla mo modelexecutor msccl msvc multiblock multiproc multiprocexecutor must mutat myself nativegroupnorm
      ncclcommdestroy nccltest ncu newer newzero nin nt nvcc offloadarch ok onlin openbla optimis otherwis outputlen
      paper period persampl pertoken pil pow ppo pre preallocat preempt presenc produc properti prun pthread pydantic
      pyncclcommunicator pytorchnativ pytorchtunableopenabl qa qr quadratical quit reasonabl reentrant refactor
      repetitionpenalty replacement repo repvg repvgga2 res2net5014w8s resourc returninvers rocprofv ros
      scaleddotproductcudnnattention scen sdputil seed selection seri serializ setsyncdebugmod shader shorten shut sigma
      sigmoid silent simp sink skinny slo smooth soap softactorcritic someon sometim sorry special specialis
      speculativeconfig staircas starv statu strange structur subprocess summary superslomo suspend svd
      syclcachepersistent tanh tcp temporary tensil tensordataset tfefficientnetb0 thn threadripper tick toler
      topktoppsampler torchbenchfloat32inferenc torchinductorcachedir traceback track transl trip tritonxpu unit unpack
      unsaf unusab usereentrant vanish vcpu vendor vitbasepatch16224 vl32b vm voxel vulkan wakeup wasn watch weighton
      workaround workerbusyloop zeeventhostsynchroniz"
    3: "abslatency accord accumul additional advertis aggreg albertformaskedlm allgatherbas allgatherobject allowtf32
      amax amdclang amdvi amount annot anybody anywher aotautograd aoteager apply archiv arena asynccompil august
      autoencoderkl autoscaler backwardweight balanc believ benefit bfloat16 bicubic bincount bird blam board boundari
      breakdown browser bucketcapmb c41e9b cam cancell capability casenam ce cent cento cgroup chos classify coincid
      coldstartlatency collat collection commreclaim comparison competitiv compiletim complain complaint compos compress
      compression computecach condition consecutiv constraint construction continu convergenc convolutional
      convtranspose1d coupl cours covari cpubla cpubound cpuon createmask creep crop csr cublaslt dat datatyp de
      debertav2forquestionanswer dedup deduplicat dedupsaveplan deeplabv3 defaultloader demuc denormal densenet despit
      destin det detector devicecommunicator dilat disablemmpreprocessorcach discret distillgpt2 distributedc10d div
      divid dla dm dmnfnetf0 doctr doctrdetpredictor domain dpm dq driv dropout dtensor efficient eighth einsum
      enablecompilercollectiv enableprefixcach encoderdecoder english eos epilogu equ everyon evident exchang expandabl
      expandablesegment eye fbgem fbnetv fbnetv3b fc filesystem filesystemwriter finder fleet flip flop fly
      foreachkernelschedulernod foreachmul forecast fp8gemmnt fp8w8a8 fraction framework frequencypenalty ftim
      ftimereport func further fuseattention fusedadammathfunctor fusednod gam gateway gatherstyl gaussian gemmtransa
      gen general geomean getaffinity gn gpt2 gpu0 gpu1 gt happy hasher helper hfalbert hfbigbird hint hipmallocmanag
      hostbound however hsaenablesdma hsaoverridegfxversion hsaxnack ignoreeo igpu imagefolder imagenet inception
      indexbackward0 indexcopy indim inf instanti integrator intend intern invalidat irecv isend iterabl iterator
      jemalloc joint jupyter kaggl kernelunifiedattention2d kfd killer kinetic kl kmp kvtransferconfig latent lazi lda
      ldb lerp libc librosa libur like lineardynamic literal liveness llvm ln loramodul lossfn macro madv mar
      maybeevaluatestatic mel mes meta mfu microbench miopenbatchnormbwdspatial miopendriver mixer mllvm mlx
      mmprocessorcachegb mobilevit modifi mono mri multiplic multiply multiprocessingcontext mxfp4
      naiveconvabnonpackedfwdnchw nativelayernormbackward ncdhw ndarray nfnet nixl nixlconnector noenableprefixcach
      nosync noticeab numactl nvidiancclcu12 nvl occur ocl ocloc onednnprimitivecachecapacity oneelement onehot onnx
      operand opposit overridden overrideabl pageabl parallelism partitioner percent permanent pertensor pitch planner
      poor pop possibl postop poweroftwo prebuilt precomput predictor preprocessor present presumab previous pric
      priority processgroupxccl prof promptlookupmax propag property proportion px pyhpcequationofstat
      pyhpcturbulentkineticenergy qkv quantizedynamic quota rag randperm raw rdc reclaim recognition recordstream
      recursiv refus regardless registr regular relativ remainder remember removal replicat reproducibl reranker reshap
      resizabl resnext resnext5032x4d resolv respond responsibl retri retrieval returncount review rewrit rhel rng rocky
      rocminfo rocprim rol rot rout router rtc said samedoc scaleddotproductefficientattentionbackward
      scaleddotproductfusedattentionoverrideabl scf schedgetaffinity serialis setfloat32matmulprecision shell shortcut
      shortest shutdownworker silu simplify simul simulator sizevar skew skipguardevalunsaf slight slot sms softwar spac
      sqlitebas stash statistic sticky stock strang subproc sur sure svmrangerestorework sweep swinb syevj sym
      symbolicshap symint synchronou t5larg thin thnnfusedlstmcell ticket toolcallparser torchbenchampbf16train
      torchcompil tracemalloc trainabl tran transcrib transpose1d transposedconvolution tre triad tritonmm14 trygetdata
      turbulent unalign unrelat unshard untun unus upscaler uptim validatearg valloader varlen vgpr viewascomplex vitl
      vllmusetritonawq vllmusev1 vllmworker vocab voic wast welcom weren willfusioncreatecycl wir withstack workflow
      workst wrw xglm xglmforcausallm xla yes yolo zemodulecreat"
