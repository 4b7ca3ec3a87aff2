# Is a report about performance? `words` sorts phrases into classes, `cues` weigh classes that stand near each other,
# and `verdict` turns the sum into a decision.
#
# Phrases are separated by commas and matched in any case, the longest first. `(a|b)` gives alternatives, `#` is any
# number, and a hyphen is a space.

words:
  # Phrases that only look like a cue. Matching them takes their words out of play.
  lookalike: >-
    (metal|high|integrated|arm|nvidia) performance (shader|shaders|primitives|computing|libraries), high performance,
    performance (metrics|critical|level|mode|counter|counters|cores|reasons),
    (linear|logistic|ridge|lasso|polynomial|quantile|box|bbox|symbolic|kernel|process|softmax) regression(|s),
    regression (model|models|task|tasks|problem|head|loss|example|tutorial|test|tests),
    (data|label|information|gradient|abstraction|credential|token) leak(|s|age), (no|any) longer, (as|so) long as,
    (slow|fast) (and fast|and slow|one|path|test|tests|tokenizer|tokenizers|math|fourier|mode),
    slow (workflow|shard|shards|gradcheck|marker), (unstable|test) slow, faster (rcnn|r cnn),
    fail fast, (at|same|first|second|next|last|each|every|this|that|any|real|one|your|#) time, for the time being,
    time (series|step|steps|major|distributed|stamp|zone|dimension),
    (compile|run|build) time (error|errors|constant|check), thanks for the time, not only,
    (i|we|i've|have) (spent|spend), (took|takes) me, (fan|clock|link|pcie|wind) speed(|s),
    (i|we|i'm|we're) (|am|are|got|get|have been|was) stuck,
    freez(e|es|ing) (|a|the|my|some) (graph|layer|layers|model|weights|parameters|variables), pip freeze,
    hang (on a|of it), (converg|learn)(e|es|s|ing|ed|ence) (|is) (|very|much|more|too) (slow|slower|slowly),
    (slow|slower) convergence, accuracy (is|was|remains|stays|looks) (fine|ok|good|unchanged|unaffected|the same),
    (same|identical) accuracy,
    (speed|performance|perf|latency|throughput) (is|was|looks) (fine|ok|normal|unchanged|the same),
    (speed|latency|throughput) and (speed|latency|throughput|memory) (are|were|look) (fine|ok|normal|unchanged|the same),
    (illegal|invalid) memory, memory (access|corruption|fault|address|format|layout|safety), (model and|and) memory,
    memory efficient, reduce overhead, drop (support|out|in replacement|remainder)

  not: >-
    no, not, never, without, nor, neither, hardly, barely, cannot, nothing,
    (do|does|did|is|are|was|were|has|have|ca|wo|could|would)(n't|nt)
  slow: >-
    slow(|er|est|ly|lier|ness|s|ed|ing|wer|w), slowdown(|s), sluggish, laggy, lag(|s|ging), crawl(|s),
    pessimi(z|s)ation, underperform(|s|ing), (half|third|quarter) as fast, (twice|# x|# times) as long,
    (can't|cannot|not) keep up, outperformed, time consuming, (lost|loses) time, tak(e|es|ing) (forever|ages), took (forever|ages)
  performance: >-
    perf, perfs, performance(|s), perfomance, performace, preformance, performence, perfromance, peformance,
    perforamnce, performanc, perfermance, perfornance, performane
  performs: perform(|s|ed|ing)
  speed: >-
    speed(|s), throughput, throughtput, thoughput, troughput, bandwidth, fps, qps, (t|g|)flops, frame rate, framerate,
    hashrate, efficiency, geomean, (the|its) rate of, tps, rps, mfu, (token|text) generation,
    (tok|toks|tokens|t|it|its|iter|iterations|img|images|samples|steps|requests|frames) (|per) (s|sec|second)
  time: >-
    latency, latencies, latancy, ttft, tpot, itl, time to first token, cold start, duration, timing(|s), overhead(|s),
    delay(|s), longer runtime,
    (run|running|execution|inference|training|train|step|epoch|compile|compilation|startup|start up|load) time(|s),
    (loading|wall|prediction|computation|processing|response|iteration) time(|s),
    (tracing|warmup|baseline|initialization|test|cpu|gpu) time(|s), time (per|taken|cost|consumption|spent),
    (more|extra|much|different) time
  memory: memory, mem, ram, vram, rss, hbm, heap
  use: >-
    us(e|es|ed|ing|age), consum(e|es|ed|ing|ption), footprint, tak(e|es|ing), need(|s), requir(e|es), eat(|s|ing),
    occup(y|ies|ied), allocat(e|es|ed|ion|ions), peak
  utilization: utili(z|s)(ation|ed|e|es|ing), (cpu|gpu) (usage|load|util), occupancy
  less: >-
    drop(|s|ped|ping), down, low(|er), decreas(e|es|ed|ing), declin(e|es|ed), reduc(ed|tion|es), los(e|es|t|ing), fell,
    fall(|s), slashed, tank(s|ed), plummet(s|ed), collaps(e|es|ed), cut, halv(ed|es), half,
    (far|well|way|clearly) (behind|below), only (reaches|achieves|gets), less, dip(|s|ped), behind, fraction, under
  more: >-
    increas(e|es|ed|ing), grow(|s|ing|th), grew, high(|er), huge, large, massive, excessive(|ly), more, double(|d|s),
    twice, ris(e|es|ing), rose, climb(|s|ing), spike(|s), blow(|s) up, explo(des|ded|ding|sion), balloon(s|ed), skyrocket(s|ed), soar(s|ed), jump(s|ed), tripl(ed|es), accumulat(es|ing|ion), much,
    (a lot|lots) of, unbounded, went up, goes up, enormous, longer, long, bloat
  worse: >-
    degrad(e|es|ed|ing|ation|ations), degredation, deteriorat(es|ed|ion), worse, worst, poor(|ly|er), bad(|ly),
    terrible, horrible, awful, sub optimal, suboptimal, penalty, hit, hurt(|s), impair(|s|ed), gap, cliff, abnormal,
    anomaly, unstable, discrepancy, weak(|er)
  regressed: regress(|es|ed|ion|ions), regresion, regession
  trouble: issue(|s), problem(|s), concern(|s), bug, difference(|s), differ(|s), loss, impact, comparison
  gain: speed(|s|ing) up, speedup(|s), faster, quicker, accelerat(e|es|ed|ion)
  fast: fast, quick
  multiple: (twice|# x|# times) as long
  beats: beat(|s|en), outrun(|s), outperform(|s)
  outpaces: (twice|# x|# times) as fast as
  improve: improv(e|es|ed|ing|ement|ements), gain(|s), boost, benefit, optimi(z|s)(e|ation), enhancement(|s), better
  takes: tak(e|es|ing|en), took, need(|s|ed), spend(|s), spent, wait(|s|ing), cost(|s), last(s|ed)
  long: >-
    longer, (too|very|so|really|extremely|quite|a|that) long, (a lot of|lots of|much|more) time, minutes, hours,
    # (mins|min)
  period: '# (s|sec|secs|second|seconds|ms|msec|millisecond|milliseconds|us|µs), (few|several) seconds'
  factor: '# (x|×|times|fold), x #, factor (|of) #, order(|s) of magnitude'
  percent: '# (%|percent)'
  share: a (third|quarter|fourth|fifth|tenth) of
  trailing: (far|well|way|clearly) (behind|below), nowhere near, (far|well|falls) short of
  size: '# (mb|mib|gb|gib|g)'
  versus: than, vs, versus, compared, against, whereas
  change: to, vs, versus, instead of
  leak: leak(|s|ed|ing|age)
  leaking: memleak(|s), memoryleak
  freed: releas(e|es|ed|ing), free(|d|ing), reclaim(|ed), returned, deallocated, cleared, garbage collected
  exhausted: >-
    oom(|s|ed), out of (|gpu|cpu|device|host) memory, resource exhausted, resourceexhausted(|error), outofmemory(|error)
  waste: >-
    bottleneck(|s|ed|ing), expensive, quadratic(|ally), recompil(es|ing|ation|ations) (on|at|for) (every|each),
    inefficien(t|tly|cy|cies), under utili(z|s)(ed|ation), underutili(z|s)(ed|ation),
    (excessive|unnecessary|redundant|repeated) (|function) (copies|copy|tracing|retracing),
    (excessive|unnecessary|redundant|repeated) (|function) (recompilation|recompiles|synchronization|syncs),
    not (|fully) (vectori(z|s)ed|fused|fuse|parallelized|overlapped), (does not|doesn't) scale,
    (poor|bad|sublinear) scaling, scal(es|ing) (poorly|badly)
  measuring: benchmark(|s|ed|ing), profil(e|er|ed|ing), timeit, nsys, nvprof
  hang: >-
    hang(|s|ing|ed), hung, deadlock(|s|ed), dead lock, livelock, lock(|s) up, lockup(|s),
    (block|blocks|blocked|wait|waits|waiting|runs|spins|loops|sits) (forever|indefinitely), (infinite|endless) loop,
    never (return|finish|end|complete|terminate|exit)(|s|es), never (gets|goes) past, never comes (back|up),
    never (responds|answers|proceeds|progresses|moves on|(becomes|gets) ready),
    (system|machine|computer|desktop|gpu|process|training) (freezes|froze),
    (stops|stopped|halts) for good, (stands|stood) still, standstill,
    (does not|doesn't) (finish|terminate), (no|without|stops making) progress
  stuck: stuck(|s), freez(e|es|ing), froze, stall(|s|ed), unresponsive, stops responding
  forever: forever, indefinitely, (kill|killed|interrupt) (it|the process|the job), ctrl c
  warning: warn(|s|ing|ings), prints, userwarning, runtimewarning, complain(s|ing)
  performance_warning: performancewarning, perfwarning, (performance|perf) (warning|hint)(|s)
  may: may, might, could, can, will, possibly
  quality: >-
    accuracy, accuracies, fail_accuracy, accurate, f1, auc, (top #|coco map|box map),
    loss (goes|is|curve|decreases|increases), bleu, perplexity, recall, converg(e|es|ed|ence|ing), nan(|s), quality,
    overfit(|s|ting), (validation|val|training|test) loss, predictions, numerical(|ly), rmse, psnr, wer, gibberish,
    garbage, (test|validation) set, reward, score(|s), exact match, exact_match, lm eval, lm_eval, gsm8k, mmlu, gpqa,
    hellaswag, humaneval, ifeval, aime
  failure: >-
    error(|s|ing), exception, crash(|es|ed|ing), fail(|s|ed|ing|ure|ures), segfault(|s), segmentation fault, sigsegv,
    abort(|s|ed), dies, disagree(|s), mismatch(|es), broken, breaks,
    (value|type|runtime|attribute|key|import|assertion|index|invalidargument|notimplemented)error, traceback,
    fail_to_run, cannot, can't, unable, not (work|working|supported), doesn't work,
    wrong (result|results|output|outputs), incorrect(|ly), throws, raises, disabled, flaky,
    (server|engine|worker|process|node) (goes|went) down
  chore: download(|s|ing), git clone, mirror, website, ci (is|job|jobs|queue), mark(|ed)
  setup: install(|ing|ation), documentation, docs, typo, readme, build(|ing), bazel, cmake, boot, reboot, shutdown
  request: support(|ed), feature request

# A cue counts once in the title and once in the prose. `of` names classes, alternatives joined by `|`; each must be at
# most `within` words from the one before it (3 unless given), in one sentence, and in that order if `ordered`.
# It is void just after a `not`, and in a sentence that has a class named in `unless`.
# 6: gives the size of a slowdown. 3: says so outright. 2: usually means it. 1: only adds to other cues.
cues:
  slow:
    - {weight: 6, of: [slow, factor|percent], unless: chore|quality}
    - {weight: 6, of: [multiple], unless: chore|quality}
    - {weight: 3, of: [slow], unless: chore}
    - {weight: 3, of: [performance, less|worse|regressed], within: 6, unless: quality}
    - {weight: 3, of: [speed, less|worse|regressed|share], within: 6}
    - {weight: 3, of: [time, more|worse|regressed], within: 4}
    - {weight: 3, of: [takes, long], within: 4, ordered: true, unless: chore}
    - {weight: 3, of: [not, gain], ordered: true}
    - {weight: 3, of: [memory, leak]}
    - {weight: 3, of: [leaking]}
    - {weight: 3, of: [memory, more|regressed]}
    - {weight: 2, of: [performance|speed, trouble|improve], within: 5, unless: quality}
    - {weight: 2, of: [not, freed, memory], ordered: true}
    - {weight: 2, of: [memory, not, freed], ordered: true}
    - {weight: 2, of: [utilization, less|not]}
    - {weight: 2, of: [takes, period|factor], within: 4, ordered: true}
    - {weight: 2, of: [takes, percent, speed], within: 5, ordered: true}
    - {weight: 2, of: [gain, versus|factor]}
    - {weight: 2, of: [gain, less|worse|regressed]}
    - {weight: 2, of: [slow|long, versus]}
    - {weight: 2, of: [long, factor|percent]}
    - {weight: 2, of: [less|worse|regressed, percent|factor], within: 4, unless: quality}
    - {weight: 2, of: [worse|more|less, period], unless: failure}
    - {weight: 2, of: [use, size, more], ordered: true}
    - {weight: 2, of: [period, change, period|long], ordered: true}
    - {weight: 2, of: [waste]}
    - {weight: 2, of: [trailing], unless: quality}
    - {weight: 1, of: [performance], unless: quality}
    - {weight: 1, of: [regressed], unless: quality|failure}
    - {weight: 1, of: [worse, versus], unless: quality}
    - {weight: 1, of: [performs, worse], unless: quality}
    - {weight: 3, of: [outpaces], unless: quality}
    - {weight: 3, of: [beats, factor], within: 6, unless: quality}
    - {weight: 1, of: [fast, slow], within: 12}
    - {weight: 1, of: [speed]}
    - {weight: 1, of: [time]}
    - {weight: 1, of: [gain]}
    - {weight: 1, of: [leak]}
    - {weight: 1, of: [exhausted]}
    - {weight: 1, of: [memory, use]}
    - {weight: 1, of: [utilization]}
    - {weight: 1, of: [period]}
    - {weight: 1, of: [measuring]}
  # Added to the slow cues in a title, which has room for little but its subject.
  subject:
    - {weight: 1, of: [performance], unless: quality|failure}
  # Likewise, but only where figures show a loss: then a title that compares is about them.
  comparing:
    - weight: 2
      of: [less|worse|regressed|versus|factor|percent|share|speed|time|gain|period]
      unless: failure|quality
  hang:
    - {weight: 3, of: [hang], unless: chore}
    - {weight: 2, of: [stuck], unless: chore|quality|setup}
    - {weight: 1, of: [forever]}
  # Looked for in printed output too.
  warning:
    - {weight: 3, of: [performance_warning]}
    - {weight: 3, of: [may, performance|slow|waste], within: 6}
    - {weight: 3, of: [warning, performance|slow|waste], within: 40, ordered: true}
  # Signs in a title that the report is about something else.
  other:
    - {weight: 3, of: [failure]}
    - {weight: 3, of: [quality]}
    - {weight: 2, of: [chore|setup|request]}

# These words are about a model's quality in a report that speaks of it and never of time or memory.
ambiguous:
  words: [performance, performs, regressed, worse, less]
  beside: [quality]
  unless: [slow, speed, time, gain, period, long, memory, utilization, waste]

# Only the printed lines that hold one of these are searched for a warning.
warning_stems: [perf, slow, efficien, expensive]

# score = title points + the prose's slow cues + measured - the title's other cues
verdict:
  # For a title whose cues weigh 0, 1, 2, and 3 or more.
  title_points: [0, 5, 9, 12]
  prose_cap: 12
  # Any training log has figures that differ, so a loss among them needs cues beside it.
  measured: 4
  threshold: 9
  # A score this near the threshold is a doubt, which the model may settle. So is a lower one with a cue in the title.
  margin: 3
