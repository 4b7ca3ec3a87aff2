# The words that the parser knows: one list for each meaning. A repository adds to a list with `words:` in its config.
#
# Phrases are separated by commas and match in any letter case. A space also matches a hyphen.
#
#   (a|b)   alternatives, of which one may be empty        @name   every phrase of another meaning
#   #       any number                                     -a b    an exception: "a b" does not have this meaning
#   *       any ending of the word                         ...     up to three words
#
# The first phrase of a list stands for all of it. `*`, `...` and exceptions do not work in the first part, which
# topic.yml uses.
version: 1
words:
  # ---- What a report is about

  # Phrases that only look like a cue. Matching them takes their words out of play.
  lookalike: >-
    (metal|high|integrated|arm|nvidia) performance (shader|shaders|primitives|computing|libraries), high performance,
    high throughput (load|workload|workloads|mode|kernels|serving),
    performance (metrics|critical|level|mode|counter|counters|cores|reasons),
    (linear|logistic|ridge|lasso|polynomial|quantile|box|bbox|symbolic|kernel|process|softmax) regression(|s),
    regression (model|models|task|tasks|problem|head|loss|example|tutorial|test|tests),
    (data|label|information|gradient|abstraction|credential|token) leak(|s|age), (no|any) longer, (as|so) long as,
    (performance|perf) (run|test|tests) (|now )(fail|fails|failed|crash|crashes),
    from a slow version, (slow|fast) (and fast|and slow|one|path|test|tests|tokenizer|tokenizers|math|fourier|mode),
    slow (motion|workflow|shard|shards|gradcheck|marker), (unstable|test) slow, faster (rcnn|r cnn),
    might cause deadlock, low hanging, fail fast, (at|same|first|second|next|last|each|every|this|that|any|real|one|your|#) time, for the time being,
    time (series|step|steps|major|distributed|stamp|zone|dimension),
    (compile|run|build) time (error|errors|constant|check), thanks for the time, not only,
    (i|we|i've|have) (spent|spend), (took|takes) me, (fan|clock|link|pcie|wind) speed(|s),
    (i|we|i'm|we're) (|am|are|got|get|have been|was) stuck,
    freez(e|es|ing) (|a|the|my|some) (graph|layer|layers|model|weights|parameters|variables), pip freeze,
    hang (on a|of it), (converg|learn)(e|es|s|ing|ed|ence) (|is) (|very|much|more|too) (slow|slower|slowly),
    (slow|slower) convergence, accuracy (is|was|remains|stays|looks) (fine|ok|good|unchanged|unaffected|the same),
    (same|identical) accuracy,
    @no_loss, (cannot|can't|unable to) (reproduce|replicate),
    (illegal|invalid) memory, memory (access|corruption|fault|address|format|layout|safety), (model and|and) memory,
    (speed|latency|throughput|performance|perf) benchmark(|s) (script|scripts|job|jobs|workflow|ci),
    slowest (|#) durations, memory efficient, reduce overhead, drop (support|out|in replacement|remainder)
  no_loss: >-
    nothing (got|is) slower, (speed|throughput|time) is (as before|no problem|satisfied), (satisfied|happy) with (|the )speed, (time|timings|speed) (is|are) identical,
    (speed|performance|perf|latency|throughput) (is|was|looks) (fine|ok|normal|unchanged|the same),
    (speed|latency|throughput) and (speed|latency|throughput|memory) (are|were|look) (fine|ok|normal|unchanged|the same),
    happy with the (speed|throughput|latency), not (about|a matter of) speed, (speed|latency|throughput) is not the (issue|problem)

  not: >-
    no, not, never, without, nor, neither, hardly, barely, cannot, nothing,
    (do|does|did|is|are|was|were|has|have|ca|wo|could|would)(n't|nt)
  slow: >-
    slow(|er|est|ly|lier|ness|s|ed|ing|wer|w), slowdown(|s), sluggish, laggy, lag(|s|ging), crawl(|s),
    pessimi(z|s)ation, underperform(|s|ing), perform(|s) below, (half|third|quarter) as fast, (twice|# x|# times) as long,
    not (so|as) (fast|quick) as, negative speedup,
    (can't|cannot|not) keep up, (run|runs|ran|running) longer, less (efficient|performant), outperformed, snail's pace, glacial(|ly),
    (painfully|unbearably|unreasonably|excessively) long,
    time consuming, (lost|loses) time, tak(e|es|ing) (forever|ages), took (forever|ages)
  performance: >-
    perf, perfs, performance(|s), perfomance, performace, preformance, performence, perfromance, peformance,
    perforamnce, performanc, perfermance, perfornance, performane
  performs: perform(|s|ed|ing)
  speed: >-
    speed(|s), flop, throughput, throughtput, thoughput, troughput, bandwidth, fps, qps, (t|g|)flops, frame rate, framerate,
    hashrate, efficiency, geomean, (the|its) rate of,
    (torchbench|benchmark|torchbench (v0|v1|v2|v3)) score(|s), tps, rps, mfu, (token|text) generation, prompt processing,
    (tok|toks|token|tokens|t|it|its|iter|iterations|img|images|samples|steps|requests|frames) (|per) (s|sec|second)
  time: >-
    latency, latencies, latancy, ttft, tpot, itl, time to first token, cold start, duration, timing(|s), overhead(|s),
    delay(|s), pause(|s), longer runtime,
    (run|running|execution|inference|training|train|step|epoch|compile|compilation|startup|start up|load) time(|s),
    (loading|wall|prediction|computation|processing|response|iteration) time(|s),
    (tracing|warmup|baseline|initialization|test|cpu|gpu) time(|s), time (per|taken|cost|consumption|spent),
    (more|extra|much|different) time, (take|takes|taking) time,
    (import|kernel|op|device|e2e|end to end|total|launch|forward|backward|generation|sampling|decode|decoding|prefill) time(|s)
  any_time: time(|s), runtime(|s)
  memory: memory, mem, ram, vram, rss, hbm, heap, smem
  use: >-
    us(e|es|ed|ing|age), consum(e|es|ed|ing|ption), footprint, tak(e|es|ing), need(|s), requir(e|es), eat(|s|ing),
    occup(y|ies|ied), allocat(e|es|ed|ion|ions), peak
  utilization: utili(z|s)(ation|ed|e|es|ing), (cpu|gpu) (usage|load|util), occupancy
  less: >-
    drop(|s|ped|ping), down, low(|er|ers|ered), decreas(e|es|ed|ing), declin(e|es|ed), reduc(ed|tion|es), stagnat(es|ed), los(e|es|t|ing), fell,
    fall(|s|en), slashed, tank(s|ed), plummet(s|ed), collaps(e|es|ed), cut, halv(ed|es), half,
    (far|well|way|clearly) (behind|below), only (reaches|achieves|gets), less, gone, vanish(ed|es), fewer, loss of, dip(|s|ped), behind, fraction, under
  more: >-
    increas(e|es|ed|ing), grow(|s|ing|th), grew, high(|er), huge, large, massive, excessive(|ly), more, double(|d|s),
    twice, adds, ris(e|es|ing), rose, climb(|s|ing), spike(|s), (blow|blows|blew|blown|shot|shoots) up, explo(des|ded|ding|sion), balloon(s|ed), skyrocket(s|ed), soar(s|ed), surge(|s|d), greater, jump(s|ed), (tripl|quadrupl)(ed|es), cre(pt|eps|eping) up, accumulat(es|ing|ion), much,
    (a lot|lots) of, unbounded, went up, goes up, enormous, longer, long, bloat
  degraded: degrad(e|es|ed|ing|ation|ations), degredation, degradated, (performance|perf) (downgrade|loss), deteriorat(es|ed|ion)
  worse: >-
    worse, @degraded, worst, poor(|ly|er), bad(|ly),
    terrible, horrible, awful, sub optimal, suboptimal, penalty, hit, hurt(|s), impair(|s|ed), gap, cliff, abnormal,
    anomaly, odd, strange, weird, unexpected, unstable, discrepancy, weak(|er)
  regressed: regress(|es|ed|ing|ion|ions), regresion, regession
  a_loss: '@slow, @regressed, @degraded, worse, drop, is down, lost, longer, poor, bad, behind, more (memory|time)'
  trouble: issue(|s), problem(|s), concern(|s), bug, difference(|s), differ(|s), loss, impact, comparison
  gain: speed(|s|ing) up, speedup(|s), faster, quicker, accelerat(e|es|ed|ion)
  fast: fast, quick
  multiple: (twice|# x|# times) as long, (twice|double|triple|# x|# times) the (time|runtime|latency)
  beats: beat(|s|en), outrun(|s), outperform(|s)
  outpaces: (twice|# x|# times) as fast as
  improve: improv(e|es|ed|ing|ement|ements), gain(|s), boost, benefit, optimi(z|s)(e|ation), enhancement(|s), better
  moves_between: (regress|regressed|regresses|regression|dropped|drops|degraded) from # to #
  takes: tak(e|es|ing|en), took, need(|s|ed), spend(|s), spent, wait(|s|ing), cost(|s), last(s|ed)
  long: >-
    longer, (too|very|so|really|extremely|quite|a|that) long, (a lot of|lots of|much|more) time, minutes, hours,
    # (mins|min|minutes|hours)
  period: '# (s|sec|secs|second|seconds|ms|msec|millisecond|milliseconds|us|µs), (few|several) seconds'
  seconds: seconds
  factor: '# (x|×|times|fold), x #, factor (|of) #, order(|s) of magnitude'
  percent: '# (%|percent)'
  share: a (third|quarter|fourth|fifth|tenth) of
  trailing: >-
    (far|well|way|clearly) (behind|below), nowhere near, (far|well|falls|fall) short,
    (cannot|can't|unable to|not able to|fails to|does not|doesn't) (reach|achieve|attain)
  size: '# (mb|mib|gb|gib|g)'
  versus: than, vs, versus, compared, against, whereas
  change: to, vs, versus, instead of
  leak: leak(|s|ed|ing|age)
  leaking: memleak(|s), memoryleak, (keeps hold of|holds on to|holds onto) (|the )(|gpu |cpu |device )memory
  freed: releas(e|es|ed|ing), free(|d|ing), reclaim(|ed), returned, deallocated, cleared, garbage collected
  exhausted: >-
    oom(|s|ed), out of (|gpu|cpu|device|host) memory, resource exhausted, resourceexhausted(|error), outofmemory(|error), oomkilled
  was_fine: (was|were) (ok|okay|fine), used to (fit|work), no longer fits
  waste: >-
    wast(es|ing) (|most of |much of |a lot of )(|its |the )(time|memory),
    bottleneck(|s|ed|ing), expensive, quadratic(|ally), recompil(es|ing|ation|ations) (on|at|for) (every|each),
    inefficien(t|tly|cy|cies), under utili(z|s)(ed|ation), underutili(z|s)(ed|ation),
    (excessive|unnecessary|redundant|repeated) (|function) (copies|copy|tracing|retracing),
    (excessive|unnecessary|redundant|repeated) (|function) (recompilation|recompiles|synchronization|syncs),
    not (|fully) (vectori(z|s)ed|fused|fuse|parallelized|overlapped), (does not|doesn't) scale,
    dominates the (runtime|run time|step|profile), no (benefit|advantage) over, any (faster|quicker),
    (excessive|unnecessary|redundant|extra) (|host |device |cpu |cuda )(sync|syncs|allocations|kernel launches|memcpy),
    (gpu|gpus|device) (sits|sit|is|are|stays) (|mostly )idle between, launch bound, (cpu|host) bound,
    (poor|bad|sublinear) scaling, scal(es|ing) (poorly|badly), superlinear(|ly), o n #,
    recompil(es|ed) (whenever|every|each), (hit|hits|hitting) (|the )(recompile limit|recompile_limit|cache_size_limit),
    hit (config.recompile_limit|config.cache_size_limit), (does not|doesn't) overlap with,
    busy (wait|waits|waiting|loop|loops), burns (a|one) (|full |whole )(|cpu )core,
    (uses|use|using|runs on) (only|just) (one|#|a single) (|cpu )(core|thread), uses one (core|thread),
    (thousands|hundreds) of (tiny|small) (kernels|launches|copies)
  eats: eat(s|ing), hog(s|ging), devour(s|ing), fills up, swallow(s|ing)
  core: core(|s), cpu, gpu
  idle: idle, idling, (no|zero) requests, nothing running, doing nothing
  long_period: '# (min|mins|minute|minutes|h|hr|hrs|hour|hours), (a|one) (minute|hour)'
  to_get_going: (to|until) (compile|start|load|import|export|trace|initiali(z|s)e|warm up)
  in_proportion: proportional to, linear in, (grows|scales) with
  a_benchmark: (micro|)benchmark(|s), torchbench, (perf|performance|inductor) dashboard
  measuring: benchmark(|s|ed|ing), profil(e|er|ed|ing), timeit, nsys, nvprof
  hang: >-
    hang(|s|ing|ed), hung, deadlock(|s|ed|ing), hang up, dead lock, livelock, lock(|s) up, lockup(|s),
    (block|blocks|blocked|wait|waits|waiting|runs|spins|loops|sits) (forever|indefinitely), (infinite|endless) loop,
    never (return|finish|end|complete|terminate|exit)(|s|es), never (gets|goes) past, never (reaches|starts|arrives), (just|simply) (sits|waits), sits there, never comes (back|up),
    never (responds|answers|proceeds|progresses|moves|continues|advances|(becomes|gets) ready),
    (system|machine|computer|desktop|gpu|process|training) (freezes|froze),
    (stops|stopped|halts) for good, (stands|stood) still, standstill,
    (does not|doesn't|do not|don't|won't) (finish|terminate|exit|proceed|progress|come back|respond), stops generating,
    never recover(|s), stops (producing|emitting) (tokens|output), (no|no further|without|stops making) progress, (does not|doesn't) return (.|at all), not responding,
    (does not|doesn't|won't|cannot|can't) (get|go|move) past, (infinite|endless) wait, never (prints|produces) anything,
    locks the (|whole |entire )(desktop|system|machine), no output ever, stays alive forever
  stuck: >-
    stuck(|s|ed), freez(e|es|ing), froze, stall(|s|ed), unresponsive, stops responding,
    (watchdog|collective|nccl|rccl) timeout, nothing moves
  forever: forever, for good, indefinitely, (kill|killed|interrupt) (it|the process|the job), ctrl c, nothing (|else |more )happens
  waits: pending, loading, sit(s|ting), wait(s|ing), stays, remains, block(s|ed), spin(s|ning), runs, loops
  # Too weak to decide by. A title with one of these is put to the model.
  may_be_a_stall: never, idle, block(|s|ed|ing), stop(s|ped), lock(|s|ed), time(|s|d) out, timeout, infinite, endless, sync*, scal(e|es|ing), @fell, @regressed, @versus
  fallback: fall(|s|ing) back, fallback(|s)
  warning: warn(|s|ing|ings), message about, prints, userwarning, runtimewarning, complain(s|ing)
  performance_warning: for (better|best|optimal) performance, performancewarning, perfwarning, (performance|perf) (warning|hint)(|s)
  may: may, might, could, can, will, possibly
  quality: >-
    accuracy, accuracies, fail_accuracy, accurate, f1, auc, (top #|coco map|box map), map (fell|drops|dropped), miou, ssim, fid, dice,
    loss (goes|is|curve|decreases|increases), bleu, perplexity, recall, converg(e|es|ed|ence|ing), nan(|s), quality,
    overfit(|s|ting), (validation|val|training|test) loss, predictions, numerical(|ly), rmse, psnr, wer, gibberish, garbled,
    garbage, (poor|worse|bad|different|noisy) (results|outputs|images), (test|validation) set, reward, score(|s), exact match, exact_match, lm eval, lm_eval, gsm8k, mmlu, gpqa,
    ceval, mme, mmmu, mbpp, allclose, (|pure |just )noise, (wrong|different) (answers|values), hellaswag, humaneval, ifeval, aime, (trains|learns|generali(z|s)es) (poorly|badly|worse),
    mse, mae, val_loss, mean_absolute_error, average precision, (abs|absolute|relative) (diff|difference|error), (right|correct) (output|outputs|answer|answers),
    (poor|bad|worse) performance metrics
  failure: >-
    error(|s|ing), exception, crash(|es|ed|ing), fail(|s|ed|ing|ure|ures), segfault(|s), segmentation fault, sigsegv,
    abort(|s|ed), dies, disagree(|s), mismatch(|es), @broken,
    (value|type|runtime|attribute|key|import|assertion|index|invalidargument|notimplemented)error, traceback,
    fail_to_run, cannot, can't, unable, not supported, won't (run|start|load),
    wrong (result|results|output|outputs), (prints|reports|returns|shows|gives) (|the )wrong, incorrect(|ly), wrongly, (does not|doesn't|do not|don't) match, throws, raises, disabled, flaky,
    (server|engine|worker|process|node) (goes|went) down, (stops|exits|ends) with, invalid, illegal
  # A tool or a figure that measures speed, and what is said of one that is itself at fault.
  gauge: >-
    profiler, torch.profiler, kineto, key_averages, elapsed_time, (benchmark|bench) (script|tool), vllm bench,
    benchmark_(serving|throughput|latency)(|.py), (reported|printed|logged) (time|throughput|latency), flop counter
  misreads: >-
    wrong(|ly), incorrect(|ly), inaccurate, (counted|booked|counts|reported|recorded) twice, double (count|counts|counted|counting),
    miscount(s|ed), missing, has no, negative, inconsistent, is different, (calculates|computes|reports|shows), comes out, not (shown|recorded|captured)
  # A failure that may as well be a hang or a slowdown.
  broken: broken, breaks, stop(s|ped) working, not (work|working), doesn't work
  chore: download(|s|ing), git clone, mirror, website, ci (is|job|jobs|queue), mark(|ed)
  setup: install(|ing|ation), documentation, docs, typo, readme, build(|ing), bazel, cmake, boot, reboot, shutdown
  request: support(|ed)
  wish: feature (request|proposal), rfc, proposal, enhancement request, would be (nice|great|useful)
  wish_heading: the feature, feature (request|description), motivation(| and pitch), alternatives, describe the (feature|solution), proposed (change|solution)
  asks_to_add: add, implement, allow, expose, provide, introduce, create, document, port, enable, make it possible, please add
  plan: tracker, tracking (issue|list), showcase, roadmap, umbrella, meta issue, todo(|s), checklist, task list, epic, wishlist, chores
  build_failure: >-
    (build|building|install|installation|link|linking|linker|cmake|pip install|compile from source) (|has )(fails|failed|failure|error|errors|stops|breaks|broken),
    (fails|failed|failure|unable|cannot|can't|error) (|to |when |while )(build|building|install|installing|link|linking),
    undefined (symbol|symbols|reference|references)

  # ---- Good and bad, before and after

  good_label: >-
    old(|er), before, baseline, base, good, commit earlier, last passing, ref(|er|erence), prev(|ious|iously), expected, original, parent, reverted,
    stable (torch|pytorch|build|release|version|wheel)
  bad_label: >-
    new(|er), after, target, bad, offending, first failing, cur(|rent|rently), now, latest, nightly, actual, regressed, candidate, head,
    -head(| )(dim|size)
  earlier: >-
    before, previous(|ly), used to, was, were, earlier, formerly, originally, old(|er), until, always, baseline,
    -used to build
  later: now, after(|wards), since, current(|ly), new(|er), today, latest, nightly, on (main|master|head)
  but: but, while, whereas, yet, although, though, however
  works: >-
    fine, work(|s|ed|ing), ok(|ay), last passing, full speed, good, unchanged, fast(|er), quick(|er), normal(|ly), green, flat, steady, passe(s|d),
    (both|all) pass, gets through, completes, finishes, healthy, unaffected, restore(|s), recover(|s), go(|es) away,
    disappear(|s), fix(|es), baseline, reference, refer, previous(|ly), old(|er), parent, base (|* )commit, never (did|had|showed|saw),
    snappy, speedy, instant(|ly), smooth(|ly), not (move|change)(|d), perfect, no (issue|problem)(|s), no (change|movement), no such, (makes|shows) no difference, -fine(| )tun*, -for good, -a good,
    -(the|two|both|backward) passes, (is|are) not impacted,
    (versions|releases|builds|both) are (about |roughly |)(the |)same
  fails: >-
    bad, stop(s|ped) working, @slow, @regressed, @leak, @exhausted, more (time|memory), broke(|n), hang(|s), hung, stuck, worse, drop(|s|ped), los(e|es|t), degrad*, guilty, culprit,
    suspect*, introduc*, caus*, bisect*, offending, blame*, longer, target, affected, problem, issue, happen(|s),
    occur(|s), seen, (do|have|show) (this|that|it), @hang, @stuck, affects, present, observed, reproduc*, see it, difference(|s), landed, never, gave up, forever, trouble, trigger*
  compared_with: >-
    than, vs, versus, compar* (to|with|against), relative to, against, behind, unlike, (level|on par|in line) with, los(es|ing) to, (so|as) (fast|quick) as,
    (twice|thrice|times|half|#x) as * as, in comparison (to|with), (twice|double|#x|times) the (time|latency|memory) of
  going_back: (back|downgrad*|revert*|roll* back) (|* )to, from, (mov|switch|upgrad)* (|* * * )off, instead of, until, prior to
  going_forward: since, after, starting (with|from|in|at), as of, upgrad*, updat*, to, onto
  and_later: (and|or) (|everything |anything )(later|newer|above|up|higher|after|beyond)
  above: above, (newer|later|higher) than, beyond
  seen: seen, observ*, present, there, happen*, occur*, reproduc*, show*, appear*, exist*, visible
  ahead: faster, ahead, quicker, better, @beats
  as_well: also, too, as well, same (on|with|for|thing|result*|behavio*), similar*, likewise, alike
  ruled_out: without, no, not, disabl*, except, unlike, than, vs, versus, compared (to|with)
  left_out: (is|are|was|were) (not|excluded|left out|fine|unchanged|unaffected), (isn't|aren't), excluded, aside
  only_there: only, specific, exclusively
  blame: >-
    guilty, suspect*, culprit, bisect*, root(| )cause*, caused by, introduced, offending, blam*, first bad, traced, due to,
    regressed (by|in)
  undoes: (that|which) (reverts|reverted|undoes|undid|back(s|ed) out), revert of
  about_versions: upgrad*, updat*, downgrad*, version(|s), release(|s), bump*
  tried: try, tried, test(|ed), checked
  not_tried: untested, @not (|yet |been )(tr(y|ied)|test(|ed)|check(|ed)|install(|ed)|available), yanked, (fails to|does not|won't) install
  behave_alike: >-
    behave(|s) (the same|alike|identically), (makes|made|is) no difference, (same|identical) (on|in|with) both, equally (slow|bad),
    both ... (slow|affected|have it), (do|does|did|show(|s)) the same, still ... slow, like (on|in|with),
    (did not|didn't|does not|doesn't) (help|change|solve), changed nothing, same story, still the same,
    same (thing|problem|issue|warning|behavio(|u)r) (on|in|with|for), just as (slow|bad)
  own_program: (our|my) (|own )(app|application|product|service|tool|library|package|project|pipeline|code|software|plugin)
  # What stands before or after the name of the thing that changed, or of one that is not to blame.
  blames_next: >-
    (only|just) (difference|change|thing that changed) (is|was), (downgrad*|revert*|pinning|pinned|roll* back|put* back|putting the old) (|only|just),
    (swapping|changing|upgrading|updating|bumping) (only|just), only (changed|upgraded|updated), (due to|caused by|because of)
  blames_last: is (the cause|the culprit|to blame|responsible|the only (change|difference)), is different, alone
  clears_next: (not|nothing) (caused by|due to|related to|to do with|because of), regardless of, independent of, rules out, ruled out
  clears_last: >-
    (is not|isn't) (the (cause|culprit|problem|issue|reason)|to blame|responsible|at fault|involved), makes no difference,
    (does not|doesn't) matter, is (ruled out|innocent|irrelevant)
  changed: >-
    (after|since|once|when) ... (upgrad*|updat*|bump*|migrat*), 
    used to, -(is|are|be|was|were|code|script|command) used to, -used to build, now ... (slower|worse), (slower|worse) now,
    (previous|older|earlier|last|prior) (version|release|nightly|nightlies|build|driver|commit|week|weekly)(|s), newer is (slow*|worse),
    (recent|new|today's) (nightly|nightlies|driver|release|update), latest (driver|update),
    (slow*|worse|drop*|degrad*|@regressed|@broken) ... (latest|newer|newest), (latest|newer|newest) ... (slow*|worse|@degraded),
    (compared (to|with)|than) (|on |in |with )(|the )stable, going back to, (months|weeks) of commits, commits going back,
    (new|newer|old) version(|s), downgrad*, roll(|ed|ing) back, bisect*,
    (bad|good|guilty) commit, last (|known )good, than (before|it used|it (was|did) before|it did (with|on|in)), as of (|* )(|v)#, something (|has )change(|d), changed (in|with) (|v)#,
    over the weekend, recent (commits|changes|builds|versions|releases), (days|weeks|months) (ago|back), once we bumped, last (month|year),
    (slow*|worse) (on|in|with) (main|master), (main|master|nightly) (needs|uses|takes|is) (|* )(more|slower|longer),
    (before|after|since|reverting) (|this |that |the )(pr|pull request|commit), slow* now that, since (v#|#|version|commit|release|pr|last|yesterday),
    from (|v)# on(|ward|wards), (starting|beginning) (with|from|in|at) (|* )(|v)#, (upgrade|update) ... (slow*|drop*), (fast|fine|quick|snappy) again
  moved: (went|goes|gone|drop*|f(e|a)ll*|rose|rises|grew|jump*|climb*|increas*|decreas*|degrad*|@regressed|slow*) (|down |up )from
  got_worse: (got|gotten|became|become) ... (slow*|worse), (after|since|once) ... (mov*|switch*), latest (nightly|nightlies|release)
  fell: drop(|s|ped), fell, @degraded, doubled, tripled, halved, increased, decreased, lower(s|ed), tanked, slowed
  not_changed: >-
    (not|isn't) a (|new |performance |perf )regression, (always|never) been (slow|like this|this way|fast), was always (slow|like this),
    (in|on|with|across) (all|every|any) (|* )(version|release)(|s) (|that )(i|we) (|have )(tried|tested), (is|it's) nothing new
  depends_on_input: >-
    (with|for|at|on) (large|larger|small|smaller|long|longer|big|bigger|high|higher|certain|specific|odd) *,
    as ... (grows|increases), (subsequent|consecutive|repeated|second) (run|runs|call|calls|execution*), when (using|enabling), when ... (turned on|enabled), over time,
    after (doing|enabling|disabling|using|setting|turning|adding|applying|converting|quanti*|pruning|compiling),
    run to run, (each|every) (run|epoch|iteration|call) (is|gets|takes), grows (with|from|as), first (run|call|inference|iteration)
  work_on_cpu: >-
    (no|without a|without any) (gpu|graphics card) (in|is|was|at all|involved), use_cuda=0, (never|does not|doesn't) (touch|touches) the gpu,
    cpu only, (only|entirely|purely|all) on (|the )cpu,
    (gpu|graphics card|the card) (sits|is|stays|remains) (idle|unused), -gpu * idle (#|between|for|most|until), (gpu|graphics card|the card) ... is not (used|involved),
    (runs|running|run) on ... cpu (cores|only)
  # After "CPU", these are the host's part in any run.
  of_the_host: usage, load, util*, memory, mem, ram, offload*, overhead, time, kv, cache, bound, side, swap, oom, bottleneck
  corrects: sorry, actually, correction, my (mistake|bad), i meant, typo, oops, i was wrong, turns out, in fact
  edge_of_a_range: (last|latest|newest) (|known )(good|fast|working), (first|earliest) (|known )(bad|slow), (good|bad) (version|one) (is|was)
  a_later_fix: fixed, resolved, (fine|fast|good|works) again
  fixes: fixes, resolves, solves, fixed, resolved, solved
  gets_the_fix: fix (landed|is|was merged|shipped|went) (in|into), backport(|ed) (|it |this )to
  no_longer: no longer
  downgrades: downgrad*, revert*, (roll*|go|going|went|switch*) back
  in_vain: >-
    (did not|didn't|does not|doesn't) (help|change anything|fix it|solve it), (makes|made) no difference, changed nothing,
    (gives|gave|shows|showed) the same (result|results|slowdown), (is|was) (just as|equally) slow
  # Before a figure, and after it.
  a_difference_of: by, extra, additional, another
  by_that_much: more, longer, slower, faster, less, extra
  affected_range: (affected|slow|bad) (version|release)(|s), affects, (all|every) (version|release)(|s), everything
  # After "30% of" or "2x the", these are no speed.
  counted: >-
    requests, cases, runs, users, models, tests, benchmarks, steps, iterations, calls, shapes, samples, prompts,
    total (|run |step |gpu |cpu )time, batch size(|s), data, gpus, parameters
  # In its clause, these show that a device, a dtype or a module is not where the problem was seen. "It" is that name.
  in_passing: >-
    (plan|plans|planning|going|want|hope) to (move|switch|upgrade|buy|get|use|try|test), will (test|try), was about,
    (blog|post|paper|article|readme) (used|uses|was run), (was|were) (pretrained|trained|fine tuned) on,
    (might|may|could) (also |)be affected, would (|it )help, ruled out, (is not|isn't) the (cause|problem|culprit)
  # And that an earlier version was not found to be good.
  version_in_passing: >-
    @in_passing, (added|changed) in, (saved|trained|exported|created|developed) (with|in|on|using),
    (tutorial|guide|example|docs|documentation|written) for, (bug|issue|problem) was (reported|filed), crashes, import error,
    (can't|cannot|can not|couldn't|could not) (go back|downgrade|use|run|install|test), (does not|doesn't) (start|run|support),
    i (guess|assume|suppose), would (probably |)be, (know|remember|sure) (whether|if)
  amount_of_work: batch size, batch, bs, sequence length, seq len, concurrency
  this_problem: it, this, that, issue, problem, regression, slowdown
  upgrades: upgrad*, updat*, bump*
  names_a_run: version, v, release, commit, build, with, on, git, main, rc
  a_build: version(|s), release(|s), master, nightly
  a_branch: nightly, main, master
  the_past: '@earlier, @good_label, @about_versions, last, main, master, it, stable'
  opens_a_range: from, since, after
  and_earlier: (and|or) (earlier|older|below|before)
  was_on: had, (was|were|been) (on|using|running), coming from, pin(|ned), stay(|ing) on
  instead: instead of, rather than
  # Between a new figure and the old one after it.
  looks_back: '@instead, (down|up) from, from, was, used to'
  no_gpu: no gpu, cpu only, without (|a )gpu, use_cuda=0, (runs|running|all is|all) (on|in) (|the )cpu

  # ---- What a figure measures

  time_label: >-
    time(|s), timing(|s), latenc(y|ies), lat, duration, elapsed, runtime, walltime, took, ttft, tpot, itl, e2el, cost, real,
    wall, self (cpu|cuda|xpu)
  done_in: (executed|finished|completed) in
  rate_label: throughput(|s), thpt, tput, speed, bandwidth, bw, busbw, algbw, flops, ops, perf, score, goodput
  memory_label: memory, mem, vram, ram, rss, allocated, reserved, -memory (bound|bandwidth|efficient)
  compile_label: compilation, compil(e|ing) (time|latency|took|takes), (to|cold) compile, cold start, jit time
  a_part: idle, wait(|ing) time, time (spent )in, (sits|spen(ds|t)) in, time in (them|it)
  not_a_result: >-
    accuracy, calls, occurrences, percentage, rounds, iterations, outliers, std*, iqr, err(|or), acc, loss, rmse,
    compression, graph(|s), breaks, captures, compiles, skips, threshold, tolerance, power, temp*, util*, share, wrong,
    variance, cv, wer, cer, bleu, rouge*, ppl, perplexity, f1, auc, map, exact match, top(| )(1|5), severity, lr,
    learning rate, version, seed, residual(|s), error(|s), (max|mean|abs) diff*, accept*
  not_measured: >-
    timeout, eta, remaining, limit, capacity, budget, interval, sleep*, std*, dev, request rate, total (vram|ram|memory)
  parameter: >-
    size, shape, batch, thread(|s), params, len(|gth), seq, seqlen, head(|s), dim(|s), layers, workers, gpus, nodes,
    concurrency, clients, users, channels, kernel, stride, epoch(|s), step(|s), tokens, elements, numel, count, resolution, rows, cols
  counter: epoch(|s), step(|s), iter(|s|ation|ations), it, run, trial, round, repeat, rep, pass, loop, attempt, batch
  warm_up: warm(| )up*, first (call|run|iter*|step), cold
  spread: max, p9#*, p(10|25|75|80), min, minimum, maximum, iqr, user, sys, percentile
  statistic: mean, min, max, median, avg, average, p#, total, self, ttft, tpot, itl, run, fwd, bwd, forward, backward, abs, *ns
  profile_column: self, (cpu|cuda|xpu) (total|time avg), duration, totaldurationns, averagens
  part_of_a_run: total, mean, median, avg, load*, init*, setup, ttft, tpot, itl, input, output, prompt, eval, tokens, runs, duration
  plain_label: time, done, epoch, elapsed, took, achieved, step, it, s, t, total, speed
  filler: the, v, version, release, nightly, commit, build, with, on, using, under, for, in, result(|s), output, log(|s), is, and, git
  grammar: >-
    the, i, we, it, is, was, are, were, a, to, from, but, and, now, take(|s), took, get(|s), got, than, about, around, only,
    with, my, our, that, run(|s), need(|s), on, at
  costlier: >-
    slower, @slow, @regressed, @more, worse, overhead, up, take(|s), took, cost(|s), the time, behind, gap, @gain, as long, expensive, later,
    -up to, -more than
  expected: >-
    expect*, should, supposed, theoretical*, ought, hop(e|ed|ing), would, could, advertised, promis*, claim(|s|ed),
    (blog|paper|docs|documentation|tutorial|readme) (says|shows|reports)
  once_measured: baseline, earlier, previous(|ly), before, now
  from_a_data_sheet: spec(|s), (spec|data)(| )sheet(|s), theoretical*, rated, advertised, on paper
  roughly: about, around
  at_least: over, more than, at least
  reaches: reaches, achieves, delivers
  # Before a duration that is no measurement, as in "every 5 s", and before one that is all the same.
  of_something_else: every, after, for, within, past, last, timeout*, waited, than
  ago: ago, back, earlier, later, old
  finishes_after: (done|over|finish|finishes|finished|completes|completed|ends|ready) after
  recording: recording, audio, video, clip, podcast, (test|audio|video) file
  warns_of_speed: performance, slow, sub(| )optimal, inefficien, overhead, fall(|ing|s)(| )back, recompil
  workaround: workaround(|s), work(|s|ed) around, avoids (it|this), not (|really )an option
  far_slower: (much|far|way|very|extremely|drastically|dramatically) (slow|slower), (huge|massive|severe|drastic) ... (@regressed|slowdown|drop)
  brings: used to (make|give|bring), made, gave, brought, -made (it|things) (#|about), -gave (me|us)
  repeats: run(|s|ning), ran, repeat*, call(|s|ed|ing), loop*, tried, test(|ed|ing), execut*, happen*, reproduc*
  compiling: compil*, warm(| )up, start(| )up, jit, trac(e|ing), first (call|run|step|iteration)
  not_a_speed: >-
    accuracy, utili(s|z)ation, util, (cpu|gpu) (usage|load|resources), usage rate, idle, model size, tolerance, tolerate, threshold, noise,
    of (|the )(time|runs|cases), precision

  # ---- Table headers

  ratio: ratio, speed(| )up, slow(| )down, relative, factor, normali(z|s)ed
  difference: >-
    diff*, delta, change, gap, @regressed, drop, improve*, gain, degrad*, increase, decrease, slower, overhead, saving(|s), δ
  loss_column: slow(| )down, slower, @regressed, drop, degrad*, overhead, loss
  gain_column: speed(| )up, improve*, gain
  drop_column: drop, decrease, loss
  compiled: compiled, inductor, ind, compile, torch.compile, aot(|i)
  name_column: name, model(|s), benchmark, op, operation, operator, kernel
  describes_row: suite, dtype, data type, precision, mode, category, status, result, dev, device, backend
  software_column: commit, branch, sw, version(|s), hash, sha, component, package, software, library
  suite: torchbench, timm_models, huggingface

  asks_for_words: >-
    describe the (bug|issue|problem|(current|expected) behavio(|u)r), (problem|issue|bug) description, description,
    what happened, current behavio(|u)r
  form_heading: >-
    summary, bug report, @asks_for_words,
    (|steps )to reproduce, reproduction, (additional|other) (info|information|context), system info(|rmation), environment, versions,
    (|relevant )log output, (expected|actual|observed) behavio(|u)r, standalone code to reproduce the issue

  # ---- An issue form's own words, at the start of a line

  boilerplate: >-
    click to expand, the slowest run took, please make sure that this is a, we only address code/doc bugs,
    you can (collect some of this|also obtain the), (|"import )tensorflow as tf; print,
    provide a reproducible test case, the problem. if possible,
    (|other info / logs(|:)(| ))include any logs or source, diagnose the problem., traceback. large logs,
    a clear and concise description, report of performance regression, proposal to improve performance,
    misc discussion on performance, before submitting a new issue, your current environment,
    the output of python collect_env, thank you for (submitting|opening), skip to content
