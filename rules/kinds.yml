# The weights that decide a report's kind. Each of four questions adds up those of the signs that the report shows, which
# gives the natural logarithm of the odds for a yes: 0 is even, 1 is 73%, and -3 is 5%.
#
#   performance   is it about performance at all?
#   hang          if so, does it never finish?
#   warning       if not, is it about a printed warning?
#   regression    if not, was an earlier version better? Otherwise it is a gap.
version: 1
limits:
  # Between `no` and `yes` is a doubt.
  performance: {"no": -1, "yes": 0.5}
  regression: {"no": -1.5, "yes": 0}
  # In the place of `yes`, where the cues of topic.yml find no loss, and figures show none or may be of accuracy.
  unsupported: 1.5
  # And where its title says "slow" outright, and the cues are sure.
  title_says_slow: -1.5
  # The odds by its words alone from which a report is read in full, and from which one with timings or a table is.
  read: -1.5
  read_with_figures: -3

# What these signs weigh at least, for or against, whatever the fit. They are rare, or mean the same in any report.
least:
  performance:
    cues=slow: 1
    cues=slow&unsure: 0
    cues=slow&sure: 0.3
    cues=hang: 0.5
    cues=warning: 2
    cues>=3: 0
    cues>=6: 0
    cues>=9: 0.5
    cues>=12: 0.5
    cues>=16: 0
    cues>=20: 0
    title=slow+factor|percent: 3
    title=multiple: 3
    title=less|worse|regressed+percent|factor: 1
    title=performance+less|worse|regressed: 2
    title=speed+less|worse|regressed|share: 2
    title=time+more|worse|regressed: 2
    title=memory+more|regressed: 1
    title=slow: 1
    title=a_benchmark+regressed: 1
    title=regressed+percent: 2
    title=trailing: 2
    title=beats+factor: 2
    time_lost_between_versions: 0
    printed_time_lost: 0
    time_lost_between_settings: 0
    size_claimed: 0
    memory_claimed: 0
    "@no_loss": -4
    table@quality: -3
    only_gained_between_versions: -2
    warning_printed: 1
  regression:
    figures_lost_between_versions: 4
    good_and_bad_version: 2.75
    says_it_changed: 4.5
    title_says_since: 1
    blames_a_commit: 0.75
    called_a_regression: 3
    prose=regressed: 0
    "@regressed": 0
    two_versions_installed: 0.5
    title_blames_the_newer: 0.5
    title_compares_with_a_version: 0.5
    said_in_title: 0.75
    figures_moved: 0
    two_versions: 0
    one_version_judged: 0
    said_far_down: 0
    a_pair_of_versions: 0.25
    several_versions_named: 0
    a_version_is_good: 0
    time_lost_between_versions: 0.25
    printed_time_lost: 0
    said_not_to_have_changed: -6
    title_compares_other_things: -3
    depends_on_the_input: -2.25
    devices_but_no_version: -1.25
    figures_compare_devices: -0.5
    figures_compare_other_things: -0.1

# Written by benchmarks/fit_kinds.py. Each weight is in hundredths, and is followed by the signs that have it:
#
#   slow, much+slower   a word, or two in a row, in the title or the opening of the prose; # is any number
#   @speed              a meaning of words.yml there
#   title:slow          those in the title; likewise title@speed, table@speed and output@speed
#   title=a+b           a cue of topic.yml in the title; likewise prose=a+b
#   cues=hang, cues>=9  the verdict of those cues, and their score
#   =base               every report
#   a_pair_of_versions  a clue among the versions and figures; the record lists these by name
fitted:
  performance:
    452: >-
      cues=hang
    380: >-
      cues=warning
    300: >-
      title=multiple title=slow+factor|percent
    240: >-
      title=time+more|worse|regressed
    204: >-
      title=memory+leak
    200: >-
      printed_time_lost title=beats+factor title=performance+less|worse|regressed title=regressed+percent
      title=speed+less|worse|regressed|share title=trailing
    188: >-
      cues=hang&sure
    140: >-
      cues>=1
    136: >-
      title@hang
    128: >-
      warning_printed
    124: >-
      @hang title=slow
    120: >-
      prose=utilization+percent|more
    116: >-
      title=memory+more|regressed
    108: >-
      cues=warning&sure script_reads_a_clock
    104: >-
      a_good_version_is_certain
    100: >-
      cues=slow time_lost_between_versions title=a_benchmark+regressed title=hang
      title=less|worse|regressed+percent|factor
    96: >-
      title:takes
    92: >-
      figures_lost_between_versions time_lost_between_settings title@stuck
    88: >-
      cues=hang&unsure slower+than title:hangs title@waste title_compares_other_things
    84: >-
      @forever title=not+gain title@long*a_good_version_is_likely
    80: >-
      @waste
    76: >-
      costs slower title:only+# title=waste
    72: >-
      cues=other&sure prose=speed+less|worse|regressed|share title:small
    68: >-
      performance+issue title:freezes title:performance+issue title:slower+in
    64: >-
      slow title:memory+leak title:slow+on title@versus*time_lost_between_versions
    60: >-
      a_good_version_is_likely cues>=16 slows title:working+with
    56: >-
      @multiple @share at+# figures_compare_devices gb+. hangs ms+. prose=multiple title:backward title:on+cpu
      title=takes+long title@performance&release very+slow
    52: >-
      cues=hang*a_good_version_is_likely cues=slow&unsure*time_lost_between_versions h200 prose=slow said_in_title
      title:attention title:below title:slower+than title:went title@core*time_lost_between_versions
      title@exhausted&release*says_it_changed
    48: >-
      @trailing cues=other cues>=12 cues>=9 no+difference overhead prose=less|worse|regressed+percent|factor
      prose=slow+factor|percent title:cpu title:forever title:regressed title:very
      title@performance&release*time_lost_between_versions title@takes
    44: >-
      #+tflops around+# batch+# cues=warning&unsure output@warning several_timings speed+of table@period
      title:inference+speed title:lost title:of+memory title:overhead title:reaches title:step+time
      title@freed*time_lost_between_versions title@idle title@memory*says_it_changed
      title@percent*time_lost_between_versions title@use*time_lost_between_versions
      title@versus&release*time_lost_between_versions
    40: >-
      #+tok back changed<<slowe driver+# model+or over+# title:instructions title:is+slow title:job title:parallel
      title:perf+drop title:pvc title:regression+for title:stuck title:v100 title@hang&release title@takes&release tok
    36: >-
      ,+same @broken @waits it+back max+# says_it_changed slower+in t4 title:gemm title:gguf title:install title:low+gpu
      title:many title:multi+node title:not title:oom+error title:saved+model title:speed+of title:went+from
      title@regressed&release*time_lost_between_versions title@slow&release*says_it_changed title@time&release tok+s
      torch
    32: >-
      %+longer @size bf16+. cues=other*time_lost_between_versions cues=slow&sure depends_on_the_input function on+mi250x
      pinned prose=takes+period|factor regressed spends step+time table@speed tflops the+error title:access+in
      title:bump title:decode title:drop+in title:fp32 title:loses+to title:matmul title:minutes title:ollama
      title:on+rtx title:slowdown title:slower title:support+for title:than+bf16 title:v title:very+slow
      title@hang*a_good_version_is_likely title@long title@performance*time_lost_between_versions
      title@versus*says_it_changed to+work uses+#
    28: >-
      ,+no a100 behavior changed<<# commit cores cpu cues=slow&unsure*a_good_version_is_likely
      cues=slow*time_lost_between_versions cues=title_objects difference+. documentation+, does+# error+. error+occurs
      figures_are_no_times fp16 increase memory+leak mi325x minute ms+# on+main on+vllm output@change output@more
      per+call potential prose=takes+percent prose=trailing regressed<<backw regressed>for s+. same+workflow sec seems
      seven several_figures sits slow+in slowed slows+down title:back title:doubled title:drop title:fewer title:fp8
      title:host title:idle title:latest title:mi325x title:model+not title:not+save title:our
      title:performance+regression title:server title:significant title:slow title:slowed title:slows title:something
      title:speed title:standard title:threshold title:training title:unable title:unable+to
      title@exhausted&release*a_good_version_is_likely title@memory&release*says_it_changed title@more
      title@percent&release title@speed&release title@use*a_good_version_is_likely traffic waits warning
    24: >-
      #+min #+threads %+cpu .+environment @more @versus a+second arc+# behavior+? busy change+. coffee commit+. cues>=3
      float32 fp32+. gc.collect grew is+# message minutes+. model+not not not+working occurs+. on+h100 on+max other
      output+throughput output@misreads plain prose=utilization prose=waste quadro rebuilt regressed>>mi regression+for
      reverting s+on sits+at slow+for slower+after spills table@any_time the+standard title:arc title:barely
      title:depends title:increase title:loaded title:main title:moe title:nightly title:not+working title:slower+after
      title:the+cpu title:to+use title:vae+decode title:vs title=forever title@chore title@exhausted*says_it_changed
      title@forever title@slow*says_it_changed title@time*a_good_version_is_likely title@versus&release title@warning
      up+# us+. using+the
    20: >-
      #+k #+mb ,+cpu .+code ?+versions @idle @stuck @takes a6000 api+and at+startup b backward below bf16 bf16+, bmm
      compared costs+# cues=other&unsure*time_lost_between_versions eagle3 encountered expects extremely+slow far+more
      fast+. feels fraction+of freezes gnn h200+, hour implementation in+tensorflow increased information+the
      instructions issue keras latency+is loses+to low+gpu makes+no marlin matmul mlp nccl+# nhwc no_version_named
      not+available not+load of+memory one+# only+# opencl+, operations output@request parallel+# per perf+drop poor
      prose=exhausted prose=memory+leak prose=performance+less|worse|regressed regressed>$ regressed>in+#+$
      release+candidate reproduce+the rocm+version rtx rtx+# runs+. same+# second+on sequential slower+on softmax tflite
      than+bf16 than+fp32 the+tensorflow therefore this time times+slower title:aarch64 title:ai title:barrier
      title:coffee title:cudagraphs title:doesn't title:einsum title:extremely+slow title:for+small title:h200
      title:inductor title:is+very title:issue title:keras+model title:last title:longer title:loss title:memory+is
      title:more title:not+load title:now title:on+main title:on+v100 title:regression+on title:resource title:rtx+#
      title:signal+detected title:since title:slowed+down title:softmax title:system title:time title:trails
      title:warning+about title:working title=memory+not+freed title=stuck title=takes+period|factor
      title@any_time&release*a_good_version_is_likely title@long*time_lost_between_versions
      title@lookalike*time_lost_between_versions title@memory*a_good_version_is_likely title@not
      title@regressed*a_good_version_is_likely title@regressed*time_lost_between_versions to+use unchanged+. under+#
      understanding+is using value+. was+# with+this x+the
    16: >-
      #+cores #+gb #+images #+layer #+prompts #+requests #+t #+takes ,+batch ,+fp16 ,+i .+failure .+here's .+reverting
      .+versions ?+if @speed a+quarter a100+, a30 access+in and+running and+torch apply are+identical around as+you
      autocast b+. be+added be+supported behavior+if behind below+. can't+say can+only causal chance changed<<takes
      changed<slowe changednext:# conv cost cost+# cues=other&sure*says_it_changed
      cues=other&unsure*a_good_version_is_likely cues=other*says_it_changed current+behaviour decode described
      described+here does+it dominates due due+to each+. error+is errors expensive extremely faster+than features
      for+months forever format+, gb going+from google google+colab h100 haven't haven't+timed help+me how+do i+got
      i+measure in+different in+recent inconsistent inference+speed input+tensor into+a is+faster is+same it+seems
      it+works latency+# leak+in logic loop+. may me memory+oom mi250x min+, model+using most+of my+old not+be
      not+released on on+a100 on+rtx one+node orin our+# output@improve output@leak performance+may
      performance+regression pods prose=beats prose=takes+long pvc regressed<<decod regressed<perfo regressed>with
      resource rss s+it second+. see see+in slowdown slowdown+in slowed+down sms sometimes speed+with start+of startup
      state+. stayed strange t takes+longer the+expected the+issue the+keras the+saved the+trace time+. time+in
      timed+anything title:#+minutes title:are title:at title:became title:behind title:bf16 title:bmm title:breaks
      title:cuda+# title:does title:download title:eagle3 title:engine title:exp title:fails+to title:files
      title:forever+on title:free+memory title:functions title:get title:got+slower title:hangs+on title:in+c
      title:index_select title:latency+regression title:leak title:leak+in title:mla title:model+in title:nixl
      title:occurs title:old title:on+max title:on+mi300x title:oom+since title:operation title:perf+regression
      title:qps title:sampling title:saved title:sglang title:slow+for title:tensorfloat32 title:threads
      title:throughput+regression title:time+up title:ttft title:used+to title:uses+a title:using title:vllm
      title:warning title:weights title:whisper title:work+with title:x+the title=performance|speed+trouble|improve
      title@broken*a_good_version_is_likely title@freed*says_it_changed title@less*a_good_version_is_likely
      title@long&release*a_good_version_is_likely title@more*time_lost_between_versions
      title@waits*time_lost_between_versions unchanged use+it use+the vae+decode vega64 vllm+on went+from what will+not
      win workers working+with yes you+have
    12: >-
      #+layers #+m #+new #+nodes #+ti #+times #+token ,+# ,+cuda ,+driver ,+there ,+vega64 ,+when .+as .+but .+cprofile
      .+measured .+memory .+or .+standalone ?+the @any_time @exhausted @long_period @lookalike @not @utilization
      @warning a+# a+minute a+saved a+step a+tensorflow a+third about+# about+a advance affected affected+.
      affected+tests after+conversion already alternative am an+rtx and+h100 and+stays and+thus any+other approximately
      approximately+# article as+long as+one b+, batch be+a be+an behavior+tensorflow bin blocks breaks building bump
      but+this by+up can+use carry case changed+. changed<<and changed>with checkpointing code+should commands commit+#
      concrete condition containing cores+, crash cublas cuda+# cues=hang&unsure*a_good_version_is_likely
      cues=other&sure*time_lost_between_versions cues>=6 dataset decreased deterministic+mode directly down+on drop+in
      each eager+on empty_cache error+out failure+after fast+path fewer fft finish for+help format formatting
      forward+pass fp16+, fp16+. gb+on gguf gone+from gpu+utilization half+as hangs+. hangs+on hard have+been hipblaslt
      holding host+ram host+to i i'm i+get idle if+we if+yes in+bf16 indefinitely index_select information+version
      installation+of instead+, is+killed issue+with issues+. iteration jax k keras+. keras+model l4 l40s leaving
      left+it lightning lightning+# linear long+time longer+on loop m main+. matmuls memory+leaks memory+usage
      mentioned+in mi300x mi300x+. might min minute+. minutes+with miopen model+takes much+longer multi+node my+gpu
      nearly+all night nixl not+have not+save notebook num_workers occurs of+rocm official old on+an on+h200 on+how
      on+v100 one+core one_version_judged oneapi oneapi+# only+reaches only+support only+use oom+. operation
      output@any_time output@broken overnight p parallel phi phi+# please+provide previous+release problems+with
      procedure profiler+shows prose=worse+versus qps quarter+of race race+condition rank ranks received recovers
      redundant regressed>>for regressed>>relea regression+on released+. replicas results+from right+? rl rock roughly+#
      round rtx+a5000 runing running+# runs s s+to sampling sat seconds+on seconds+per see+the see+this seem seem+to
      seemingly set+the several_versions_named should+not shows+up signal+detected simulation size_claimed small
      source+# spends+# spring standard supported t4+. tensor+with tensorflow+gpu tensorflow+lite terminal terms
      than+cpu than+that the+old the+older the+speed there+any this+causes this+normal this+would threads
      throughput+dropped throws+a ti ti+# tiny title:#+mb title:,+same title:. title:?+? title:a+long title:at+#
      title:b580 title:back+to title:batch title:batch+inference title:batch+job title:be+supported title:benefit
      title:blocks title:cannot title:changes title:channels_last title:codegen title:coffee+break title:compiler
      title:conv title:copy title:cores title:costs title:cross_entropy title:data title:dataloader title:deadlock
      title:deadlocks title:decreased title:deterministic+mode title:don't title:doubled+in title:driver+# title:due
      title:due+to title:embedding title:enough+sms title:exhausted title:extremely title:failed title:failure
      title:false title:faster+than title:fft title:from+the title:generation+speed title:gpu+? title:gpu+utilization
      title:grew title:h100 title:hardware title:host+to title:huggingface title:ids title:inconsistent title:increased
      title:inference title:instruction title:issue+with title:iteration title:latest+docker title:layer_norm+backward
      title:linear title:low title:m1 title:marlin title:memory+leaks title:memory+than title:mismatch title:model+using
      title:moved title:much+longer title:nccl+# title:needs title:needs+# title:nightly+perf title:not+available
      title:not+be title:not+support title:on+arc title:on+bmg title:on+vllm title:only+reaches title:orin
      title:output+throughput title:patch title:per title:performance+signal title:poor title:pytorch+with title:rc
      title:reaches+# title:reaches+only title:readme title:regress title:regressed+# title:resource+exhausted title:rss
      title:serving title:several title:slow+with title:slowdown+in title:sms title:some title:stuck+at title:supported
      title:switching title:t4 title:than+before title:that title:up+# title:utilization+with title:vae title:vm
      title:vmap title:when title:when+training title:xccl title=any_time+more|worse|regressed
      title=gain+less|worse|regressed title=less|worse|regressed|versus|factor|percent|share|speed|time|gain|period
      title@broken&release*a_good_version_is_likely title@change&release*time_lost_between_versions
      title@exhausted*a_good_version_is_likely title@fallback title@freed title@freed&release*a_good_version_is_likely
      title@hang*says_it_changed title@less*says_it_changed title@slow title@slow&release*a_good_version_is_likely
      title@use&release*time_lost_between_versions title@worse&release*time_lost_between_versions to+increase too+slow
      topk training+is training+the trains treats ttft twenty v0.9.0 vector vega vllm wait waited went when+building
      workflow+. works would+be you're+using
    8: >-
      # #+commits #+cu121 #+device #+failed #+fails #+how #+img #+it's #+million #+nightly #+output #+p #+p1d #+per
      #+runs #+sentences #+tb #+trains %+. %+of ,+an ,+bfloat16 ,+but ,+decode ,+every ,+float32 ,+gpu ,+memory ,+opencl
      ,+such ,+that ,+to ,+transformers ,+you . .+a100 .+background .+do .+does .+eager .+i .+it's .+latency .+max
      .+model .+nccl .+neither .+our .+power .+py .+results .+single .+therefore .+use .+we ?+. ?+as ?+for @beats @core
      @less @memory @performance @performance_warning @to_get_going a+chance a+complex a+desktop a+fifth a+half a100+and
      a10g a_table_of_results aarch64 accounts accounts+for acl across+# added+to adds+# admins afterwards alike
      all+three also+does also+tried amd's amd+hardware amdgpu+pro amp_bf16 an+epoch an+hour an+out and+forth and+it's
      and+model and+to and+try api api+. are+on are+supported at+batch atlas average b580 back+, back+and background
      backward+# bad+performance batch+job batched be+nice be+used became became+# before+, behavior+code behaviour
      behaviour+? benchmarked benefits bfloat16 bill bitsandbytes bitsandbytes+# both+builds bounding bounding+boxes
      but+without by+using cache+hits cannot+find card causing+a changed:last+relea changed:previ+relea changed<<oom
      changed<<regre changed<<speed changed<<than changed<<time changed<and changed>># changed>>at changed>>gb
      changed>>it changed>>relea changed>>secon changednext:same changedslowe<>$ channels_last cheers coffee+break colab
      colab+notebook cold+start comfortably command+to compared+to compared+with completes concerns configs convert
      convert+a convert+the core+is cprofile cpu+. cpu+core cpu+side cpu+usage cross_entropy cu124 cu128 cu128+,
      cuda_launch_blocking cuda_launch_blocking+# cudagraphs current+behavior custom+nodes dataloader deadlock deadlocks
      dear+rocm decoder delivers+# depthwise+conv derived detected did+# did+. difference distilbert do+, do+some do+the
      do+we does does+nothing double doubled+in download dp+# eager+# eats einsum encountered+the endlessly enough+sms
      environment+details epoch error+and ethereum even even+if eventually evidence example+below expect+the failing
      feedback figures_compare_other_things find+any finishes fits fix+that fix+this float32+. followed+this
      following+warning for+fp8 for+small for+your form forth four+. fp8 fp8+. fp8+model fps+. from+the fsdp
      function+for function+with gained_between_versions games gathers gb+, generated get+this gfx906 github go+back
      gptq gpu gradually h100+is h20 have have+to heavy here heuristic hits+# home hour+, however+the i+do i+encountered
      i+followed i+have i+haven't i+really i+used i+would if+i if+there's if+using image+, images+per images+s img+s
      implement+a improvement+. in+about in+bfloat16 in+both in+it in+keras in+terms incorrect increasing indefinitely+.
      index_add inefficient input+to install+u installed+with instruction instructions+are int4 integer interested
      interested+in is+any is+behind is+down is+extremely is+it is+normal is+reported is+significantly is+spent is+that
      is+unchanged is+used is+worse issue+other issue+run it's it's+# it+. it+completes it+never it+overnight it+stays
      it+took it+was its+time jax+# jetson+orin job job+was just+# keras+, kill killed+. known+good laptop last+release
      latency+up latest+docker launch layer_norm+backward lead lead+to leak least+equal libtensorflowlite.so line
      lines+of lite+micro loading+it logs longer lora+training lower+than lunch m3 m4 making+the manifests max mb
      measure+# mechanism+for median memory+than mi300x+, mining minutes modified modifying moe more+. more+time
      ms+after ms+for ms+with much+memory much+more my+model my+understanding narrowed nccl needed+, never nice+to nodes
      noise normal+? normal+for not+changed not+needed not+set not+support not+use not+very notebook+. nothing+else
      noticeably now+takes nsys num_workers+# observe+a of+it of+magnitude of+our off+? old+# on+input on+torch
      on+ubuntu one+cpu one+thread only+be only_amounts_in_sentences oom+error oom+since or+is output+is output+tokens
      output@may output@performance output@period output@use over+eager overhead+. overlap p1d paged+attention pay peak
      peaks per+iteration per+sample performance+degradation performance+signal performance+when possible+to posts
      predict preferred prefetch pretrained prints+that produce+the produces profile+. project
      prose=memory+more|regressed prose=memory+not+freed py+spy pytorch quarter question+is queued radeon rank+# reaches
      reaches+# reason regress regressed+# regressed<<# regressed<<int regressed<<perfo regressed<<x regressed<<xpu
      regressed<backw regressed<decod regressed<kerne regressed<throu regressed<train regressed>>rtx regressed>from
      regressed>with+# regressedperf<>in regressedperfo<>in regresses relative+to released rented reported+at reproduce
      req reran rerun resource+exhausted results+in rock+dkms rocm+, roughly run s+at s+with said_not_to_have_changed
      same+pc same+torch scenario sd sd+# sdpa second+# sglang+is silence simply single+node six slow+compared slow+when
      slowdown+with slower+for slower+since small+tensors so+why solver something speed speed+ratio spy status+of stay
      stays stays+at stream_executor stuck+when support+in support+the supported+, supported+by swin sxm sync t+s take
      take+# tasks tb+s tensor+parallel tensorfloat32 tensorflow+stream_executor terms+of test_eval test_train tf+#
      tflops+. tfrecord tfrecords than+vllm that+i the+# the+a100 the+b580 the+code the+context the+cpu the+cudnn
      the+drop the+full the+installation the+lines the+loaded the+nccl the+predict the+profile the+speedup the+system
      the+warning there+is therefore+, this+be this+code this+guide this+should thread thread+, through+#
      throughput+fell throughput+is times+as title:#+ti title:#+v title:#+vs title:%+of title:a+third title:a+worse
      title:a30 title:alert title:all title:an title:arc+# title:arc+b580 title:autocast title:available title:backend
      title:backend+vs title:backward+regressed title:batch_norm title:batched title:batches title:become title:bill
      title:bitsandbytes title:bmg title:build+time title:by+torchbench title:channels_last+is title:checkpointing
      title:clinfo title:cold title:comfyui title:commit title:compile title:cudnn title:cumsum title:data+parallel
      title:decoding title:did title:difference+in title:docker title:doing title:down+on title:drop+on title:drop+with
      title:dropped+with title:endpoint title:error+when title:fa title:far title:far+behind title:far+more
      title:fast+path title:fell title:finetune title:fix title:float64 title:foreach title:fp8+gemm title:gelu
      title:gets title:gpu+device title:gpu+usage title:gru title:gtx title:gtx+# title:has title:has+no title:high+cpu
      title:hipblaslt title:host+memory title:host+ram title:hybrid title:i title:implementation+of title:in+memory
      title:index_add title:indexing title:input title:is+behind title:is+extremely title:is+missing title:is+much
      title:is+not title:its title:jetson+orin title:jit_compile+true title:kernel+regression title:last+release
      title:latency+up title:launch title:llama.cpp title:long+time title:m3 title:makes title:max_autotune_gemm
      title:max_autotune_gemm+mode title:mb title:memory+regression title:memory+usage title:message title:miopen
      title:missing+for title:multi+lora title:navi title:no+longer title:no+speedup title:not+released
      title:num_workers+# title:object+detection title:odd title:of title:of+peak title:optimal title:overlap title:p
      title:pci title:performance+kv title:performance+performance title:please title:potential title:prefill
      title:question title:radeon+rx title:rank title:ray title:regresses title:regression title:regression+,
      title:regression+in title:regression+when title:ring title:rocm+# title:rocm+hip title:running title:runtime
      title:same title:save title:sdpa title:seqs title:sgl title:sgl+kernel title:short title:should title:should+not
      title:sizes title:slow+after title:slow+in title:slowdown+with title:slower+, title:slower+? title:slower+since
      title:slows+down title:sms+to title:speed+is title:spills title:starting title:status+of title:strange
      title:string title:stuck+when title:sycl title:tensor+parallel title:tf+# title:tf.function title:than+fp16
      title:than+vllm title:that+of title:the+gpu title:the+vllm title:third title:throughput+dropped title:too+slow
      title:torch title:torch+# title:torchbench title:tp title:training+regression title:types title:up
      title:use+max_autotune_gemm title:uses title:uses+# title:very+low title:view title:vl+# title:vlm title:w7900
      title:warm title:week title:what+happened title:when+running title:while title:window title:with+multi
      title:with+rocm title:with+vllm title:with+xla title:x+longer title=leak title@any_time&release
      title@any_time*says_it_changed title@broken&release title@factor&release
      title@factor&release*a_good_version_is_likely title@idle*a_good_version_is_likely title@leak title@may&release
      title@memory&release title@memory*time_lost_between_versions title@moves_between*time_lost_between_versions
      title@not*time_lost_between_versions title@percent*says_it_changed title@setup&release*a_good_version_is_likely
      title@setup&release*says_it_changed title@share title@stuck&release title@takes*a_good_version_is_likely
      title@takes*says_it_changed title@takes*time_lost_between_versions title@time&release*says_it_changed
      title@use&release*a_good_version_is_likely title@use*says_it_changed title_blames_the_newer to+convert to+device
      to+enable to+find to+happen to+just to+me to+oom to+optimize to+vram today's together token+s tokens+# tokens+a
      too+much top+k top+p torch+# torch.compile torchbench+ci touch tp1 traffic+. trails trained+model training turn
      twice+as type+of ubuntu ubuntu+# unet unload url userwarning utils v0.10.2 v0.9.1 v0.9.2 v6e value+# vega64+.
      very+much via+the vii vii+, vllm+# vllm+from volume vs warning+about warns was+. was+opened way+of we+were went+to
      when+compiling when+training whole+model will+work with+i with+shape with+torch with+xla work+, work+fine work+for
      works+correctly works+for x+as x+what xeon yolo you+see
    4: >-
      #+adds #+b #+concurrency #+cu128 #+did #+engine #+gi #+hangs #+inference #+matrices #+one #+over #+pro #+ranks
      #+sec #+small #+speed #+task #+tensorflow #+throughput #+uses #+v #+x64 %+test_eval %+test_train ,+bf16 ,+compared
      ,+double ,+fp8 ,+like ,+making ,+n ,+one ,+oneapi ,+oom ,+prefix ,+right ,+rtx ,+set ,+some .+amd .+average .+base
      .+by .+execution .+float32 .+h100 .+on .+perf .+plain .+system .+tf .+under .+what .+what's .+windows .+you ;+i
      ?+standalone @eats @fallback @long @may @seconds a a+and a+bottleneck a+day a+fraction a+memory a+new a+parameter
      a+particular a+reasonable a+user a+version a10 a770+. a800 ability+to about about+equal accelerate acceptance
      accessible accurately activation+relu adds after+bumping after+some after+two agama+# alike+. all+the almost+the
      along+with an+interesting and+, and+finally and+how and+i and+not and+or and+says and+will any+suggestions
      anything+. apparently arc+pro are+flat are+much are+slower args argument+, as+before as+described as+fast as+i
      as+quick ascend+# assembly attach autotune avx2 b+awq b+fp8 back+to bad+commit base base+, batch+in
      batch+inference batch+of batch_norm batch_size be+created be+registered beam before+and beforehand beforehand+.
      beginner behavior+i behavior+is believe+this below+it between book both+are both+on brings+it broadcasting btw
      bug+our bug+the bug+with bugs by+other by+torchbench c+api cache cache+usage calculated call+stack card+does
      case+and case+of cause cause+of changed<<befor changed<<compi changed<<more changed<<ms changed<<s changed<<step
      changed<<token changed<<train changed<<up changed>,+and changed>: changed>>as changed>night changed>to+#+#
      changednext:image changednext:per changednext:with channels_last+is checking clarify class+, code+as code+can
      code+is colab+code computation configure contributing correct+results could+have cpu+for cpu+utilization crashes+,
      crawls creating cu121 cu124+, cudagraph cues=hang&unsure*says_it_changed cues=other&unsure*says_it_changed
      cues=other*a_good_version_is_likely cumsum custom+training dataset+, dataset+. debugging decoding deep+learning
      deepseek+r1 defining delegate+. delivers dell did differs+. do+? do+you doing don't doubled drop+on drop+with
      dropped+with each+new each+process each+step each+time each+worker eager email enable end+of enough environment
      environment+# environment+. error+, evalscope eventually+. ever+since excessive executing exhausted expectation
      extended extra+time fact fact+that fail+to false+, far far+behind fast fast+on fell+# find fix+would flat+.
      following+this for+loop for+this for+us for+windows foreach forever+on formerly forward forward+is found+no
      fp16+on fp8+gemm gb+describe gb+per get+a gfx900 gloo goes+on got+the gpt gpu+but gpu+delegate gpu+support
      gpu+usage graviton3 greatly groupnorm guide+, guides h800 have+tested haven't+benchmarked held hence here's
      here's+a high+cpu hipcc hopefully host host+# hours+. how+does how+should however+, i'm+trying i've i've+also
      i+compile i+left i+run i+waited i+went i+write i5+# idea if+a if+they igc implementation+in implementation+of
      important in+for in+fp16 in+my indexing indicated inference+# information+i information+tensorflow initialized
      initializes+the input+prompt inputs inputs+should int32 introduce is+at is+disabled is+enabled is+pinned is+this
      is+turned is+very issue+# issue+by issue+seems issue+was it+? it+could it+is it+isn't it+off it+take it+would
      iters jaxlib job+localhost keep+up kernel+launch kernels+are know+if l4+, l40s+, large+number larger+. last+night
      latency+increased latency+on leaving+it level+and library likely linux+ubuntu llama lnl loaded localhost+replica
      lockfile logs+this longer+, loop+in loop+is loop+of lose+# loss+curves m+elements m2+max main main+# main+process
      matrices max_autotune_gemm max_autotune_gemm+mode may+not memory memory+after mi355x million mismatch missing+for
      missing+from model+and model+from model+in model+should more+information move+. ms+vs ms+when much much+. my+#
      my+custom n+# n+a naive named nchw net never+had new+card new+rocm nightlies no+error normalize not+allowed not+go
      not+run now now+# now+is numerical nvidia+driver nvme observed of+host of+long of+sglang of+test off+a
      official+release on+b580 on+h20 on+mi300a on+mi300x on+mps on+our on+paper on+small on+tensorflow one+. onednn
      only+difference only+to oomkilled opencl+bin opensuse operations+and opposite optimization optimizing options
      or+can or+if or+the output@percent overview peft percent+. perf+regression perform+the performance+.
      performance+as performance+kv piece+of pin plugged preceding pro+. problem+when process+is prompts+.
      prose=any_time+more|worse|regressed prose=gain+versus|factor provided+in provides+a pytorch+with qlora r9700
      radeon+vii raised ran+at rather+not reach+# reaches+only reason+for reason+why reboot reductions register+spills
      regressed<<- regressed<<bench regressed<<cause regressed<<dynam regressed<<fp regressed<<issue regressed<<kerne
      regressed<<laten regressed<<prefi regressed<<train regressed<<windo regressed># regressed>>main regressed>>x
      regressed>>~ regressed>in regressed>on regressed>with+#+$ regression+from regression+when relevant remains
      remember removing+the replica+# reproduced+it respect respect+to respectively+. returning roce rocm+# rocm+team
      room root+. running running+into s+# same same+batch same+command same+flags same+laptop saying scheduling+on
      screen script+to sec+. second second+per serves setting+the sgemm should+get should+run significantly+slower
      similar single+stream size+# sizes slow+after slow+with small+models sms+to so+far so+slow something+in
      specifically+, speed+after spy+shows stayed+there step+in step+on steps+and still+slow still+there
      stream_executor+cuda stuck stuck+at such supported+on sure swapped+the system+is system+ubuntu t4+, takes target
      task+manager tensor tensorflow+# tensorflow+, tensorflow+is tested+the tf.function tf.py_function tflite+file tflm
      than+fp16 thanks+for that+does that+use that+when that+will that+works the+camera the+case the+cluster the+dataset
      the+function the+functionality the+hip the+instruction the+int4 the+list the+metric the+opposite the+paragraph
      the+preceding the+prediction the+ranks the+result the+step the+triton the+upgrade the+vllm this+? this+at
      this+line this+shows this+week this+week's three three+minutes three+times throughput+# throughput+regression
      throws time+# time+per time+up times title:! title:#+makes title:#+mhz title:#+nightly title:#+rc title:%+on
      title:a+cliff title:a+model title:a380 title:about+# title:algorithm title:am+i title:amd+rocm title:and+the
      title:arc+a750 title:as+fast title:attention+mask title:backward+# title:batch+# title:builtin title:by+the
      title:care title:change title:chunked+prefill title:ci+on title:cliff title:cold+start title:contiguous
      title:converting title:cpp_wrapper title:d title:depthwise title:dominates title:dropped+on title:duplicated
      title:eager title:eight title:embedding+endpoint title:executor title:feels title:first+request title:fix+for
      title:for+tensorflow title:get+the title:google title:got title:half+as title:half+precision title:happened+to
      title:holds title:i+care title:i+get title:i+worry title:if title:implementation title:improvement
      title:inefficient title:ipex.optimize title:it+s title:jax title:k2 title:kfd title:kimi+k2 title:layer+weights
      title:layer_norm title:lnl title:look+at title:lower+on title:mamba title:memory+. title:memory+in title:mhz
      title:mi300x title:model+slower title:month title:most title:native+implementation title:ngc title:nightly+release
      title:no+benefit title:nodes title:notice title:off+a title:on+# title:on+cuda title:on+h20 title:on+mi250
      title:on+mi300a title:on+radeon title:one+core title:onednn title:operators title:or title:output+is
      title:parameters title:performance+in title:performance+loss title:performance+when title:pin_memory
      title:pipeline title:post+training title:predict title:printed title:problem title:profiling title:qwen3
      title:qwen3+moe title:radeon title:recent title:regression+from title:regression+with title:returned
      title:rms_norm title:rnn title:rocr title:runs title:ryzen+# title:scatter_add title:sec title:slow+first
      title:slow+model title:slower+for title:sluggish title:small+batches title:structured+output title:sub
      title:system+memory title:tensor title:tensorflow title:than+expected title:the+speed title:the+update
      title:the+upgrade title:the+wrong title:there+is title:throughput+drop title:throughput+fell title:ti title:times
      title:tn title:to+gpu title:to+work title:too+much title:torch.cat title:torch.unique title:training+quantization
      title:training+slower title:tripled title:triton title:unquantized title:up+after title:up+on title:userwarning
      title:uses+more title:using+vllm title:vllm+# title:vllm+on title:w8a8 title:what title:wheel title:why+does
      title:with+every title:with+gpu title:worry title:x+and title:x86 title:zero+# title=regressed
      title@core&release*time_lost_between_versions title@exhausted&release
      title@less&release*time_lost_between_versions title@long*says_it_changed title@long_period
      title@misreads*time_lost_between_versions title@percent&release*says_it_changed title@setup*says_it_changed
      title@setup*time_lost_between_versions title@size*a_good_version_is_likely title@size*says_it_changed
      title@speed*a_good_version_is_likely title@use title@utilization*a_good_version_is_likely
      title@was_fine*says_it_changed title@waste*a_good_version_is_likely title@waste*says_it_changed to+compute to+make
      to+set today+. torch_use_cuda_dsa train+my training+regression transcription tricky tripled triton try+to twelve
      types types+. u u+net understand until+the up+after usage+during use+max_autotune_gemm use+with used user uses+a
      utilization+with v v0.10.1 v0.8.5 vanilla vcpu venv versions very+same vllm+for vllm+image vlm vm vmap waiting+on
      was+still we+did we+noticed we+upgraded week weekend well+when went+back were+on what+are what+happened
      what+should wheel wheel+, when+going where+it which+can which+the whisper window with+dynamic with+gpu with+linux
      with+multi with+rocm with+tensor with+vllm work+when workloads+, worry written+custom x+of xe y+, yes+, you+need
      you+should you+want you+will
    -4: >-
      #+also #+bin #+errors #+hours #+is #+linux #+may #+mib #+points #+release #+server #+took #+utc %+, %+and %+in
      ,+and ,+args ,+inc ,+motivation ,+new ,+required ,+see ,+self ,+the ,+use ,+via ,+which ,+without .+__init__
      .+although .+both .+can .+error .+let's .+one .+problem .+root .+same .+then .+thus .+x ;+a ;+it ?+do ?+it ?+thank
      __init__ _originally _originally+posted a+container a+function a+more a+program a+pull a+report a+sample a+tpu
      a+typeerror a+vllm a+wrong above+the access+. accurate+. activated additional afaik after+setting aggregate
      all_gather also+, although+the always am+training amdgpu+# amdkfd an+iterator and+are and+fit and+get and+let
      and+loaded and+on and+pitch and+provide and+rocm and+the and+train and+validation another+model answers+.
      antialias any+additional any+plan anyone+know anyway apis+. appear architecture are are+any are+lots area
      argument+to as+its as+per as+root ascend assertionerror associated assume+that assumes asus at+which attempting+to
      attempts attention automatic available+on avoids+it aware+training bad bad+for batches+. bazel+version be+#
      be+applied be+built be+compatible be+consistent be+found be+not be+part be+saved because+it's because+they being
      being+ignored believe below+code bench+on bench+serve benchmark+results benefit+from bin+rocminfo binary bios
      blobs board+and boards both+runs branch broken+. buckets bug+when bug+while build+installation builds+of
      but+clinfo but+no byte c calculations call+failure call+returned calls+the can+be can+pass can+see cannot+allocate
      capacity cardinality case+the categorical_crossentropy centos changed+to changed:last+good changed<<drop changed>$
      changed>,+so changed>>!# changed>>>- changed>>>numbe changed>>>of changed>>>still changed>>>this changed>>or
      changes chart chipset cleanly cleanly+. clock code code+of code+the code+using colab+. colab+i colab+link
      collapses combination combination+of communication compile+with compiling+from complains+about complexity
      computing concat conditional configurable conflicts conflicts+with confused construct contained conv3d
      conversion+is converter+invocation core+ultra corrected correctly+, correctly+. counting covers crashes+when
      created+a critical decoding+, deepep+low defined definition+of delete deltas dependency description+after designed
      despite detect+my determinism developed device dictionary different+result directory+, displayed distributed
      distributed+inference divided+by dmesg+grep docker+pull documentation+should does+work doesn't+. doesn't+make
      driver+update drivers+on drop dtype e.g+. each+kernel early elsewhere elsewhere+in end+to ends+in enhancement ep+#
      epochs equality equivalent+of error+during error+that esp every+kernel exactly+# example example.com execution+on
      expect expected+in experimenting experimenting+with explanation expression extensions f1 faced fail+, failure+at
      failure+details false false+in false+positive faq fatal fault+. fence few+days figures filed files+. final
      fine+tuned finite fix+. floating+point flow following+output follows for for+some from+checkpoint from+other
      from+our frustrating function+is function+should functional+api functionality functions gart gb+gpu get+rocm
      get+to github+. good+# good+to got+an got+this gpu+device gpu+for gpu+name gpu+with gradienttape graph+with
      graphics+cards group grows grows+with gtt guess gui had+# half+precision halo+gfx1151 handle handle+# handling
      hang happening has head+. helpful+. here+but higher hosts hours hr hsa+api i'm+looking i've+installed i+.
      i+created i+guess i+just i+need i+print i+set if+no if+this ignored illustrate immediately import importing in+#
      in+custom in+kernel in+nightly in+opt in+readme.md in+rocm in+way include+the includes+the including including+the
      incompatibility incomplete inconsistency+in incorrectly indices+of inference+when information+command input+and
      input+output input+with install+of installation+. instructions+here into+account into+one into+this introduction
      invocation invoked io ipython+input is+applied is+based is+because is+computed is+consistent is+deprecated is+fine
      is+flat is+hard is+ignored is+indeed is+missing is+necessary is+quite is+set is+somehow issue+first issue+is
      issue+tracks it's+the it+fails it+through it+turns its java+api just+the keras+layer kernel+? kernel+time kfd+kfd
      label labelled latencies least+, length+, let+me libraries+and like+some likely+due line+for lines lines+# linker
      links+to lite+delegates llm+llm load load+it loading+model log+i log+message log+output logs+the long love m2.5
      makes+sense management many+issues matches measured+on memory+for metadata method+, metric metrics+, mi250 mib
      minimum mixing mode+in model+it model+which model+with model.compile model.evaluate model.fit+, model.save
      models+have module+is monotonic more+vram motherboard motivation+and moved+from moved+to mps ms+, ms+at
      much+quicker multi+step multiple+models multiplies my+computer my+input my+matmul my+network my+output n+. name+is
      need+for needs+changing nested networks new+one no+data no+who not+. not+clear not+create not+implemented
      not+related not+saved not+seem not+supported noticed+that number+# number+, occasionally of+different of+issue
      of+tflite of+ubuntu of+your on+l40s on+rx on+using on+whether only+occurs only+the only+want opencl+program
      operation+. operator+. ops+, optimize or or+directory or+graphdef or+in or+when origin other+operations output+.
      output+and output+length output+of output@fast output@performs output@stuck overwrites pack parent particular+,
      parts pass+# pass+a passed pattern pattern+. per+tensor perf+dashboard performance+drops performance+gap picture+.
      pid pid+# pip3+install pipeline+parallel pitch plan please+report please+see please+use plot pointing points
      points+. prints processes+. promises prompt+tokens properly+. protobuf put python3.6 pytorch+# q quantization
      quantization+aware question questions+. quicker ram+usage ran+into raw readable reading+the readme readme+.
      reads+# recall record recurrent refer regressed<<add regressed<<throu regressed>>- regressed>>tests
      regressednext:it regressedperf<>$ rejected rejects related+issue release+date release+notes release+of
      relevant+log removed+. rename renamed rendered repetition replacement replacing+the report repro reproduce+#
      reproduce+additional reproduce+this reset resetting respond+to results+. return+# return+a returns+none
      returns+true reward rocm+dkms rocm+does rocm+drivers rocm+in rocm+pytorch rocm+software rocm+with rocminfo+does
      rocprof root+cause run+inference run+rocm s+of s+per saved+and saved+in script+that seconds+, secure see+my send
      sequence+of series session+, sets+of setup severely sglang+srt shall shape+, shape+none shapes+of shared+object
      shell shm+size shorter should+have should+use shown shows+no shutdown sigmoid since+# site skipped slot+, sm120
      small+batch smi+a smp so+please so+what solution+is solves some+issues some+of some+other somebody someone
      something+similar specifies speed+. speed+and splitting stackoverflow stalls starting+from state+of stderr
      steady+# step+takes still stop streamed stress stuck+in subclassed submit success successful such+file suggested
      suggested+in suitable+for support+and support+cuda support+on supposed+to sys sysfs systems+, table table@not
      table@size take+the takes+the target+platform temporary tensor+and tensorflow+and tensorflow+team terminated
      test+code tested+in testing+, tf+hub tf.gradienttape tf.tensor+shape tf1.15 tflite+models than+two that's+why
      that+tensorflow the+actual the+backward the+benchmark the+buffer the+callbacks the+configuration the+counter
      the+debian the+evaluation the+failure the+final the+first the+gain the+generator the+geomean the+harness
      the+headers the+job the+key the+measured the+missing the+model.fit the+number the+page the+perf the+quick
      the+recent the+remaining the+rollout the+scales the+specific the+tensorboard the+tflm the+tool the+tpot
      the+validation the+video them+? them+with then+i then+the there+are there+has this+example this+file this+in
      this+is this+model this+question this+was this+will though tied timing+is title:#+g title:#+ms title:#+opencl
      title:,+possibly title:a+loop title:although title:aot title:apu title:arc+a770 title:autograph title:available+on
      title:b+on title:bench+serve title:bottleneck title:bug+when title:by+# title:changing title:checkpoints title:cli
      title:compared title:compile+time title:conflicts+with title:contains title:converted title:cpu+and
      title:cpu+inference title:cpu+memory title:crash title:crashes+with title:cuda+graphs title:dataset
      title:dependency title:disable title:driver title:dropped title:dropped+# title:dynamo title:element title:enough
      title:error+cuda title:fault+by title:flaky title:float16 title:for+every title:for+grouped title:for+tensors
      title:form title:format title:fsdp2 title:gemma title:generate title:getting title:given title:global title:goes
      title:gpu+, title:gradienttape title:graphs title:halo title:headers title:hf title:hit title:in+benchmark
      title:in+half title:in+this title:incompatible+with title:inconsistent+with title:inductor+perf title:inference+is
      title:info title:installing title:installing+rocm title:int4 title:integer title:ipex title:is+incompatible
      title:l4 title:label title:latency title:leading+to title:less+than title:line title:link+to title:loaded+,
      title:long+context title:max title:memory+error title:model+size title:model+with title:model.fit title:module+is
      title:much+faster title:multi+gpu title:no+effect title:not+able title:not+exist title:not+implemented
      title:offloading title:on+each title:os title:other title:outdated title:own title:performance+#
      title:performance+drops title:please+provide title:possible+to title:possibly title:possibly+no title:pr
      title:python+# title:r9 title:raggedtensor title:reduction title:regression+# title:release title:reports+#
      title:requirement title:respect title:restore title:results+for title:resuming title:rhel+# title:rock+module
      title:rocm+in title:rocm+on title:runner title:ryzen title:script title:scripts title:seconds title:sequences
      title:series title:significantly title:similar title:single+gpu title:size title:size+is title:smi+shows
      title:sort title:specific title:status title:step title:strix title:strix+halo title:tf.data.dataset.map
      title:tf2.0 title:tf32 title:thanks title:throws title:time+a title:to+build title:to+open title:to+set
      title:torch.compile title:trying+to title:tuned title:tuple title:unknown title:upload title:upstream
      title:utilization title:utilization+# title:vector title:vega+# title:vision+encoder title:vit title:went+up
      title:when+will title:windows+# title:x1 title@gain title@leak&release*a_good_version_is_likely title@may
      title@measuring&release*a_good_version_is_likely title@not*a_good_version_is_likely title@not*says_it_changed
      title@request*says_it_changed title@to_get_going title@warning*a_good_version_is_likely
      title@warning*says_it_changed title@worse*time_lost_between_versions to+create to+date to+export to+fail
      to+illustrate to+implement to+output to+restore to+some to+split tokens tokens+is tokens+per too+large too+long
      tool+calling trade trained+with transfer+learning transformers try+it tuning+guide tuple ubuntu+smp ubuntu+version
      ultra+# uma unclear unique unit unit+test unresolved unsigned upgrade+to usage+how use+a use+for used+for
      user+example.com using+a using+hip using+python using+tf usual usually utc utc+# v0.7.3 v2.0.0 v2.3.0+# validation
      value+, value+for valueerror+error values+. values+of variables+. verbosity+to versus+# very+least vga
      visualization visualize voice vram+is vs+# was+removed was+renamed way we+have weaker well+, went+# went+up
      what+to when+fitting where+do whereas+the which+could which+has which+takes whose why will+return with+intel
      with+new with+same work+at work+in working working+. working+? working+on works+in works+on would+you write+a
      written+in wrong+gradient wsl+. wx x+a100 x+rtx xla xla+. you+to yum zero+on
    -8: >-
      ! #+! #+? #+and #+but #+byte #+cus #+even #+gives #+i #+issue #+kernel #+kfd #+lines #+minutes #+that #+ubuntu
      #+upgrade #+works ,+, ,+especially ,+how ,+leading ,+may ,+none ,+seems ,+then ,+using ,+we ,+windows .+,
      .+basically .+here .+just .+looking .+running .+tensorflow .+train .+which .+will ?+# ?+a ?+also ?+does @change
      @improve @measuring @misreads @percent a+bug a+custom a+different a+file a+mistake a+nice a+proper a+question
      a+radeon a+sequence a+tf a+way a40 about+rocm about+to accurate achieve active+, actually add+a adding affect+the
      after+saving after+update against+# all_reduce allocated+# allow allowing allows amd amd+and amd64 amdgpu
      an+existing an+option and+before and+by and+compile and+cudnn and+exceeds and+exits and+five and+for and+output
      and+prints and+returns and+takes and+tried and+ubuntu and+what answer answers any+of anyway+, api+, api+call
      applications approach arc+a770 architecture+. architectures are+# are+exactly are+going are+included are+just
      are+off are+using argument+of arguments array arriving as+part as+tf as+well ask assume+this assuming at+all
      at+step at+temperature attempted attempted+to attempting attempts+to attributeerror autograph availability
      backfill bandwidth based be+fixed be+loaded be+more be+updated because behavior+a behavior+after behavior+as
      behavior+in behavior+output behavior+the benchmark+for bert best+regards bisected blames_a_commit block+of both+a
      both+the bound buggy build+a but but+, but+after but+there by by+adding by+setting by+tensorflow calculating
      calibration called can+i can+run cannot+be cant case+it cells change+? change+this changed<^ changed>>>fine
      changed>>c changed>>to changed>of changed>to changed>to+# changing+the check+for check+it cl clang clinfo+on
      closing coco code+# code+if code+in code+with coded collected columns combined+with community comparisons
      compiled+graph compiler+version computations confirm+that connections consider+the consistent+with constraint
      contain contents context+length contradict conversion+of converted+from converter+or copyright correct+.
      correctly+and cosine could+the counter counts create create+a creating+an cuda+error
      cues=other&sure*a_good_version_is_likely cues=other&unsure custom+op data data+in ddp decay default+of delegates
      dependent description+i detailed details dev development diagonal dies+with different+behavior differently
      difficult+to digits dimension directory+. disabling+the discussion+in distribution+, dlpack do+. do+inference
      do+not docs documented doesn't+exist downloaded+the dsr1 e+# easy effect+of effort embedding+layer engine+.
      enough+, enter entry equals equation error+the error+was error+when essentially even+though ever+, every+model
      every+pr exact example+, examples+for exception executable executed experimental_compile export exposed failed
      fails+at fairly false+. faster fell figure+is file+. file+and file+or file+with find+the find+this first+kernel
      fit+a fitting fix fixed+by flash flash+attention floating flops flushed folder following+the for+all for+faster
      for+instance for+multiple for+tf forever+. format+and found+, found+a found+this four fp8+checkpoint fragments
      friendly from+being from+this functional future+release gave gave+# gb+vram generator get+some gets gets+#
      gets+stuck gets+to getting+a gib+of give+a give+me good+performance good_and_bad_version gpg gpu+as gpu+by
      gpu+devices gpu+not gpu_memory_utilization gracefully gradients+are graphdef half+the halved hand handling+of
      happy happy+with hard+coded hard+to have+also have+tried having having+the having+to height hello helpful here+are
      higher+, higher+throughput hip+, hip+. house how+can however+it however+when hurts+performance i+add i+always i+am
      i+assume i+create i+downloaded i+noticed i+read i+then i+traced i+will i+wonder i.e+. id if+so if+there if+you're
      illustrates image+as images+and improve+performance improve+the improving in+an in+function in+which inc inc+.
      include+a included+in incompatible+with inconsistent+with index+# indexer indicating+that inference+and
      inference+using info info+. info+logs information+. information+no information+script information+windows inject
      input_signature inspired install+instructions install+pytorch install+the installation+guide installed
      installed+via instead+. int64+, integrated interval ipex is+broken is+created is+executed is+fully is+going
      is+invoked is+possible is+really is+required is+successful issue+for issue+here issue+i issue+to issues+,
      it's+working it+here it+says its+own itself+, java jupyter just just+need kept+in keras.model know know+how
      know+which last+good latency+, latency+. latest+and latest+rocm layer layers+. leading+to leads+to leaked length+?
      like+the linux+# list list+the listed llms load+the load_model locals logs+when looking+forward loss loss+#
      love+to low+latency lower macos+# masking master+branch max_num_batched_tokens me+a meaning means means+that
      measurement memory+? memory+profiling memory+while method+. micro+system miou missing missing+, mmlu mobile
      model+weights model.fit+. modify+the module+. modules+. moe+model most+recent moved ms+; ms+to msg multiple
      my+application my+current my+gpus name+, naming nan+. needs networks+. neural new+kernel news nice no+gpu
      no+kernel noble non none none+, not+being not+compatible not+exist not+going not+loaded note notes+. nothing+is
      object+has occur of+# of+. of+amd of+code of+course of+epochs of+keras of+other officially on+both on+different
      on+opensuse on+startup one+row only+cpu only+supported oom+in oom+with open opencl opencl+. opencl+kernel
      opencl+on opt+# optimized+kernels optimizers option+for optional or+code or+gpu or+i order+in original other+info
      otherwise out+to output+with output@core overhead+is packages+in pages parser+. people per+second per+step
      perfectly performance+drop performance+will perplexity physically pip3 pixel placeholder planned platform+with
      platforms+. please+include please+update plugins possibility+of possibly+no posted+by preventing previous+version
      prints+# prints+out problem problem+running problematic producing projects promises+up pull+request put+in put+it
      quickly r7 random range+of ranges rdna recognized recommends recorded recurring red regressed<# regressed<<<:
      regressed<<as regressed<<for regressed<<that regressed<<time regressed<perf regressed<time regressed>>->
      regressed>>>model regressed>>on regressed>>outpu regressed>>using regression release+? relies relies+on
      removed+from render+group rendering report+, report+the report+this reproducing required+for requirement
      resolve+the resources+. restore+the restored result+as result+from resulted retrieval return+the returns+an
      returns+different returns+false reveals review right right+. rocm+clang rocm+documentation rocm+repo rocm+versions
      roctracer row rpms run+rocminfo running+in runs+at runtime+, runtimeerror s+and s+but same+error sample+code
      sample_weight samples+and save+a saving saving+and saw+that say+so score+. scrape script+describe sdk seconds+of
      section+on see+below see+that seed+, seed+is segmentation+fault sense sentence sequences+in server+log set+, set+?
      set+it shared should+make should+say shown+. sig single+gpu site+packages skipped+. small+, so+that somehow
      something+like sound source+code srt stacked state status std step still+work stop+at stopwatch string string+is
      structures successfully+. suitable sure+that suspicious symlink system+info systems+. table+of table@asks_to_add
      table@memory table@utilization tells temperature tensorboard+callback tensorflow+model tensorflow+nightly
      tensorflow+python terrible tf+lite tf32 tflite_convert tftrt than+with thanks+! that that+has that+uses that+was
      the+amdgpu the+behaviour the+bert the+build the+cli the+column the+command the+comment the+crash the+current
      the+device the+different the+directory the+docstring the+feature the+flops the+given the+graph the+high
      the+instructions the+original the+output the+past the+physical the+provided the+python the+qwen3 the+readme
      the+real the+reported the+sample the+sequence the+source the+specified the+steps the+tflite the+trainer the+unit
      the+url the+values the+variable the+workaround the+xla their+own them them+from them+to they they+need they+should
      think+that this+, this+breaks this+function this+hardware this+kernel this+looks this+message this+repository
      this+scenario through+vllm time+regression time.time title:#+container title:#+so title:,+how title:,+is
      title:.+this title:able+to title:after title:after+updating title:ai+max title:allocated title:amd+gpu
      title:answers title:any title:api title:appear title:apus title:are+not title:arm title:as+# title:automatically
      title:bar title:board title:buckets title:but+the title:by+gpu title:by+rocm title:c title:calculate
      title:callback title:callbacks title:can+be title:cannot+allocate title:centos title:ci+failure title:compared+to
      title:compatible+with title:compressed title:configure title:conflicts title:current title:custom+op
      title:dashboard+shows title:davinci title:davinci+resolve title:decreases title:deploy title:differs
      title:distributed+inference title:docker+images title:does+not title:driver+update title:e.g title:e.g+.
      title:even+with title:examples title:exist title:failed+to title:first title:fitting title:flags title:flops
      title:for+python title:fp16 title:generated title:gpu title:gpu+and title:gradients title:half+the title:higher
      title:impact title:improve title:in+graph title:in+nightly title:in+python title:initialized title:inside
      title:ipex+# title:is title:is+too title:itself title:java title:java+api title:keras+layer title:killed
      title:leak+when title:less title:lists title:load+model title:load_model title:looking title:masked title:meaning
      title:mi250x title:model title:modelcheckpoint title:more+vram title:moving title:moving+to title:multiple+models
      title:my+gpu title:name+is title:names title:nearly title:no+attribute title:not+loaded title:notes title:null
      title:number+of title:official title:on+blackwell title:on+multi title:order title:parsed title:pcie
      title:perf+dashboard title:pipeline+parallel title:possible title:progress+bar title:python title:quantization
      title:reads title:recommends title:reproducible title:rhel title:roc title:rock title:rtx title:saving
      title:servers title:set title:settings title:shutdown title:skip title:spec title:speedup+column title:split
      title:stop title:stuck+in title:supported+? title:table+in title:tensorflow+lite title:test title:text
      title:than+eager title:than+it title:the+# title:there+a title:throw title:to+load title:to+measure title:to+run
      title:to+tensorflow title:tok title:tok+s title:too+long title:tool+calling title:trainable title:typo
      title:typo+in title:update title:update+the title:updating title:uplift title:valid title:valueerror
      title:valueerror+error title:variable title:version title:version+of title:vllm+bench title:when+run
      title:when+used title:which+is title:will+be title:will+the title:with+# title:with+a title:with+amd
      title:with+cudnn title:with+new title:with+tensorflow title:working+properly title:works title:works+on
      title:writing title:x title:x+for title=may+performance|slow|waste title@a_benchmark*time_lost_between_versions
      title@asks_to_add&release title@change&release*says_it_changed title@failure&release*says_it_changed
      title@failure*says_it_changed title@freed*a_good_version_is_likely title@gauge&release
      title@gauge*a_good_version_is_likely title@gauge*says_it_changed title@improve&release
      title@lookalike*says_it_changed title@misreads&release*says_it_changed title@more&release*a_good_version_is_likely
      title@more*a_good_version_is_likely title@not&release*a_good_version_is_likely
      title@period&release*time_lost_between_versions title@quality&release title@speed&release*a_good_version_is_likely
      title@takes&release*says_it_changed title@to_get_going&release title@use&release*says_it_changed
      title@versus&release*a_good_version_is_likely title@worse&release*a_good_version_is_likely to+another to+any
      to+ask to+be to+calculate to+cause to+choose to+clean to+end to+false to+generate to+modify to+only to+pass
      to+predict to+release to+remove to+reproduce to+resolve to+run to+see to+tell to+train to+upgrade token too
      too+big too+low tools+make top+level torch.cuda.is_available+returns torch.profiler traceback tracks train+a
      train+for train_step truth try+out try+the trying+to type+. typo+in ultra unable unable+to unified+memory
      unsupported upgraded upgrades upstream+kernel url+s use use+? used+in used+on useless users uses+the using+cuda
      using+keras using+tensorflow using+these using+ubuntu usual+speed uuid validate value value+is value+of var
      variable variable+is variables variance various vbios vega+# verbosity very+good view+. virtual voltage wanted+to
      wants+to warning+tensorflow was+able was+also was+found was+originally was+that we+need we+should we+will
      weights+from weights+of well+with when+run when+saving when+will whenever+the which+supports which+then who why+do
      will+have windows+. with+bf16 with+error with+missing with+quantization with+ryzen with+some without+the wonder
      wonder+if work worse+on would+have would+it would+love would+save writes wrong+for wsl x+longer x+quicker x1
      x86_64 xpu+, yaml you you're you+are you+ran your
    -12: >-
      #+agent #+blackwell #+installed #+it #+python #+to ,+hardware ,+kwargs ,+line ,+many ,+my ,+please ,+python
      ,+would .+. .+and .+in .+please .+source .+thank .+that .+with .+would ?+no @asks_to_add @moves_between @request
      @trouble a+block a+cuda a+dummy a770 a_pair_of_versions aborts+with about+an above above+code acquire address+#
      after+# after+calling after+upgrade agent+handle always+get am+attempting am+trying am+using am+wondering an+easy
      an+opencl and+without api+for applications+. appreciated appreciated+. approaches apus arc are+different are+too
      are+two args+, argument as+# avoid b+oom batchnormalization be+changed be+helpful because+there behavior+calling
      behavior+standalone behavior+when bert+model better+to bug+was build+my build+rocm but+nothing but+now by+the
      cache+blocks change+the changed:after+updat changed:after+upgra changed:previ+versi changed<( changed<<slow
      changed>>>are check check+the checks choose class class+is cls code+and code+for code+from column+is complains
      computed connect consistent const contribution contributor convergence cosmetic counter+. cpu+and crash+. created
      created+with cuda+illegal cudaerrorillegaladdress cues=hang&sure*says_it_changed current custom+ops data+, data+on
      data+that date dead deb debian def defined+in degraded dependencies deprecation description design desired detail
      detect+gpu detect+the detecting dev+dri device+. discovered dist+packages dkms docstring downloading downstream
      dri dropped dtype+float32 dumped durations+are e.g ecosystem eg empty empty+, enough+memory error+in error+on
      error+with etc exactly+the example+. excellent exist+. exits failed+to fails+with failures file+size files+,
      finding fine+with finish_reason fix+the flat flops+for following for+custom for+use free full+output function+as
      function+of generate+a generation get+any getting gives+# gpu's gpus+? guys happened+when hardware+limit has+been
      hdf5 header+. here+the histogram how+many how+we hurts i+fix i+think i+trained i+wanted if+rocm images+are
      implemented impossible improvement+, in+pr in+this included includes instead int interest internal is+confusing
      is+empty is+inconsistent is+known is+less is+rocm is+something is+supposed is+there is+unusable issue+colab
      it+does it+s it+supports items its+usual just+want layer+of leading leads length+of let's lib libraries
      libraries+, links+in linux linux+distribution list+and listed+in local+lib longer+than loss+is make+the manage
      memory+, model+but model.fit ms multiple+times must my+code my+own my+system name+. names nan needed+# needle
      netron network+, nice+if nightly+? no+model normally+, not+all not+occur num+scheduler number number+of objects
      obtain of+resource of+running offer on+# on+address one+another op+for or+not or+something or+supervisor order+.
      os+platform others outdated output+from output@speed page+not parsing pass+rate pb pb+file pcie+atomics perfect
      perfectly+. periodic popular possibility predicts present+or print privilege+. problems proper provides prs
      publish questions raise raises raises+an read+write readme.md reads reason+page recognize recommended records
      refer+to referencing refuses regressed<<perf regressed>: regressed>># regressed^<>: removed reply reproducibility
      requested requires resource+shared resources restore resulted+in results+# resumed returned+# roc rocm+for
      rocm+opencl rollout run+deepseek s+; same+on same+problem sample scheduler+steps scope sdk+, search+for
      should+raise should+return showing shown+as similar+to skip smi so+the source source+. stuck+on such+an such+as
      sudo sufficient suggest summary summed supervisor supervisor+privilege table@failure table@request techniques
      tensorflow+as tensorflow+micro tensorflow+version tensorflow+with tf+. than+# that+checks that+no that+should
      the+amd the+chat the+corresponding the+csv the+document the+json the+loss the+name the+order the+record
      the+reference the+section the+set the+total the+upload their then there+a this+command this+has this+repo
      throughput+benchmark thus timestamps title:#+is title:#+release title:#+x title:%+faster title:able
      title:above+the title:access+fault title:after+update title:agent title:allocate title:allocate+memory
      title:always title:amd title:and+gpu title:and+rocm title:as+expected title:attribute title:avg+generation
      title:be title:been title:behaviour title:cache+hit title:clarify title:clean title:compatible title:consider
      title:conv3d title:counts title:crashes title:cudnn+# title:deb title:degraded title:dev title:dies
      title:different title:different+behavior title:dropped+from title:dsr1 title:faster+on title:fault+on
      title:for+each title:for+gpu title:from title:from+checkpoint title:generation title:gpu+# title:gpu+devices
      title:gradient title:halo+gfx1151 title:halved title:hcc title:hdf5 title:hip title:hurts title:images+with
      title:in+keras title:in+tflite title:include title:index title:internal title:is+fine title:is+ignored
      title:is+wrong title:issues+with title:kernels title:labels title:libraries title:logs title:longer+than
      title:making title:max+num title:meaning+of title:memory+access title:methods title:model+on title:nccl title:new
      title:not+found title:of+its title:on+non title:on+rx title:pack title:package title:performance
      title:performance+drop title:physical title:points title:power title:ram+usage title:rdna title:reason title:red
      title:refactor title:rejects title:resolve title:rocm+? title:see title:self title:shape title:sm120
      title:specified title:speed+up title:state title:tensorarray title:tests title:tf title:tf.variable title:than+the
      title:the+benchmark title:the+output title:there+are title:thor title:though title:time+regression title:timing
      title:to+train title:token title:tokens+is title:tool+call title:tuning title:unexpected title:usage+how
      title:usage+of title:use+of title:vs+# title:with+fp16 title:work+for title:work+on
      title@change*a_good_version_is_likely title@change*time_lost_between_versions title@factor*says_it_changed
      title@gain*a_good_version_is_likely title@improve*says_it_changed title@leak&release
      title@lookalike&release*says_it_changed title@quality*a_good_version_is_likely title@quality*says_it_changed
      title@speed title@speed*says_it_changed title@stuck*a_good_version_is_likely title@time title@trailing
      title@versus*a_good_version_is_likely to+add to+know to+learn to+load to+more to+perform to+provide to+send
      to+specify to+tensorflow to+your tokens+s torch.outofmemoryerror train+the trainable trained transform tried+this
      trying typically typo uname unified unknown+. updates upload+step us us+# use+in use+of use+rocm usr+local
      versions+of via+pip vllm's was+wondering way+to we+expect welcome well what's what's+the what+do when when+input
      whether which+is which+leads windows+? with+tensorflow working+in would+make xpu y_pred yes+current you+could
      you+think zero
    -16: >-
      !+i #+e ,+can ,+does ,+dtype ,+since ,+torch .+comparing .+pb .+reason .+torch ?+i'd ?+yes a+work a100+.
      access+fault action add add+this agent although am+getting and+# and+loss and+maybe and+radeon any+help apis
      applied as+a as+intended assertion axis bazel be+enough be+in behaving below+for benchmark black+images both+.
      bugs+, by+rocm callbacks calling cards+? chat+template clinfo confusing converted could+help counted created+by
      csv cuda+cudnn curve custom data+for debian+repository developer devs dies discussed dmesg+output drivers e ended
      equally+long error+at exactly example+of exist fails+. fault+on feature+request field for+linux found found+.
      from+. gib+is gpu+kernels graph+and guide hangs+in has+already have+a have+you heterogeneous i+give i+try i.e
      if+one implement in+. in+current in+its in+tensorboard in+the inconsistency inline inspecting install+?
      instructions+for into ipex+# ipython is+supported isolation it+# key known+to learn loss+of maintained make+it
      maximum meaning+of model+to motivation ms+and ms+in ms+on much+worse multiprocess must+be name name+of necessary
      need needed+. needed+for needs+to nevertheless no+attribute normalization not+detect not+detected not+present
      not+registered nothing_lost_between_versions o of+tf on+cpu on+linux oom+, oom+during option out+of
      outofmemoryerror+error output@exhausted output@not outputs paper+. parameter parameter+, parsed particular
      passed+to pci performance+benchmark performance+how performs possible+, possible+. possibly prepare privilege
      probably property propose python+api regressed:regre regressed<<<is regressed<^+bug+: regressed<bug+: regressions
      reproduced+the require resize returns returns+# returns+a rocminfo+and rocprofv3 running+this saving+the score+is
      scores+# segfault send+a sensible shows+that silently solution someone+someone sources specified specify+the stale
      standalone standalone+code suggest+a supported+. supported+? supporting table@change tensor+, tensorflow+to text
      tf+, tf+nightly tf.variable tf2 thank that+the the+checkpoint the+converter the+fastest the+global
      the+implementation the+meaning the+minimum the+requested this+leads this+way thx title:#+% title:% title:%+to
      title:actual title:after+upgrade title:amd+smi title:axis title:because title:benchmark+results title:broken
      title:convert title:correct title:could+not title:cuda title:cuda+illegal title:devices title:display
      title:duplicate title:error+on title:errors title:exception title:fails+with title:for+rocm title:gflops
      title:gpu+not title:implemented title:incompatible title:instructions+for title:is+rocm title:its+own title:lower
      title:memory+# title:ms title:much+worse title:of+rocm title:pb title:plan title:provide title:quicker
      title:refuses title:removed title:requires title:result title:return title:returns title:rocm+support title:seed
      title:set+the title:should+be title:signature title:size+of title:stuck+on title:supporting title:takes+#
      title:tensorflow+# title:tf+lite title:tf+nightly title:than+in title:than+on title:trace title:train
      title:transform title:tuning+guide title:unified+memory title:upgrade title:weird title:when+i title:while+loading
      title:with+no title:without title:work+in title:writes title:wrong title:xpu
      title@change&release*a_good_version_is_likely title@core&release*a_good_version_is_likely
      title@factor*a_good_version_is_likely title@failure&release title@failure&release*a_good_version_is_likely
      title@gain&release*a_good_version_is_likely title@less&release*says_it_changed
      title@less*time_lost_between_versions title@not&release title@performs title@period*time_lost_between_versions
      title@request&release title@size&release title@trouble*a_good_version_is_likely title@worse
      title_compares_with_a_version to+access to+avoid to+import to+test to+zero tool torch.cuda.is_available trained+a
      transformers+# truncated type undefined understand+the uniform uninstall unstable upgrade use+tensorflow use+this
      using+rocm verification version_in_title very+first wanted weird when+the when+you while+loading will will+the
      with+# with+amd wondering+if work+on work+well working+as works+fine writing you+reproduced zero+for
    -20: >-
      #+error %+faster ,+is ,+or .+see .+suggest .+thanks .+this ? ?+i ?+maybe ?+what @build_failure @performs @period
      a+reason a+specific a_version_is_good able able+to accessing agrees+with also+be alternative+fix and+keras apu as
      assume behavior+describe behavior+of bench_serving benefit+with but+i but+never but+when by+gpu calculate
      call+last cannot claims+# code+logs code+to common completely conflict converted+to corruption coverage crashes
      cuda+oom curious cus dataset+with definition depending depending+on different different+results directory dmesg
      documentation does+rocm don't+work edition empty+. error+message extend+the fault fault+by feel+free file fine+if
      following+error for+memory get+# given gpu+node gradients grep hcc hi+, hosted however hsa i+suggest i+want
      ignores incompatible inf information installation instead+of insufficient is+available is+large it+should it+will
      it+work l2 labels language lr makefile making meaningless memory+access method model+performance nonsense oom+on
      opt or+should other+processes output output@gain output@trouble page paths performs+much physical picks+the
      platforms plausible please+share potential+alternative pre prometheus provided quality quick+start read+the
      realized reason+to recent+call remaining report+is research resolve rocm rocm+. rocm+? rocm+on rocm+platform
      row+is rpm savedmodel says+no scale scale+the seed self set signature source+script specify systems table@time
      talk tensorboard+. text+. tf+version thank+you the+conversion the+following the+formula the+header the+labels
      the+link the+model the+query the+short the+summary these+instructions this+happens timer title:amdgpu title:as
      title:as+a title:calling title:changelog title:ddp title:difference title:dimensions title:do+i title:does+rocm
      title:doesn't+work title:dump title:effect title:error title:error+in title:feature title:flag title:for
      title:for+custom title:found title:found+in title:generator title:gives+different title:gpu_memory_utilization
      title:hsa title:key title:links+in title:maximum title:measure title:method title:metric title:metrics
      title:module title:name title:not+properly title:objects title:oom+on title:oom+with title:performs+much
      title:platform title:pre title:profile title:profiler title:rate title:reported title:rpm title:shows title:there
      title:to+reduce title:to+tflite title:variables title:x+faster title:xla title@any_time*time_lost_between_versions
      title@core*a_good_version_is_likely title@measuring*time_lost_between_versions title@percent
      title@performance*says_it_changed title@regressed&release*a_good_version_is_likely title@regressed*says_it_changed
      title@request*a_good_version_is_likely title@slow*a_good_version_is_likely to+build to+detect to+read to+update
      took+# tools totally traceback+most update+the upload version+of via vllm+to which who+will will+benefit with+tf
      works+well wrong+. zero+.
    -24: >-
      #+generic #+us ,+due .+so ?+and ?+is a+bad a+model allocate+# amd+gpu any+error apt apt+get are+they as+expected
      attribute be be+able because+it callback can+send character characters check+that compatibility compressed could
      detects didn't+get differ+from discussion errors+on events exits+with expected+. fastest following+code free+to
      from+# give gives+different hip how+this i'd+like i'm+working if+you implementations in+their intentional+?
      is+great is+wrong issues kwargs lower+latency model's model+will my+problem my+rtx need+to not+possible occurred
      on+batch option+to order output@build_failure output@factor please+add position possible pr+# referenced regarding
      remove required returned returned+by root saved scientific score seeds+. should+be smi+and so+, specific
      specifying src support target+model targets tf1 than+on the+comparison the+example the+raw the+target there+an
      think throw thus+, title:,+so title:above title:avg title:b+oom title:based title:behavior+of title:bench_serving
      title:breaking title:bytes title:clang title:columns title:compatibility title:conflict title:content title:dead
      title:drivers title:fault title:file title:hang title:implement title:lite title:max_num_batched_tokens title:mps
      title:no+gpu title:not+detect title:produces title:recipe title:rocprofv3 title:savedmodel title:shared
      title:since+# title:supports title:tf.keras title:throughput title:ubuntu title:unused title:whether title:will
      title:you title=quality title@gain&release title@less&release*a_good_version_is_likely title@lookalike
      title@misreads&release title@more&release*time_lost_between_versions title@trouble&release*says_it_changed
      title_says_since to+achieve to+tflite to+version tracking usr value+in write
    -28: >-
      #+amdgpu #+ms ,+thus ?+any address agrees allocate+memory and+when blank configuring contains content current+api
      deprecated differ distribution doc+issue enables existing feature+? figures_of_both_sides func get global have+the
      installed+rocm is+non learning like link looking+for memory+utilization mentioned metrics modify object of+errors
      oom os outofmemoryerror output@memory own paper+, platform pr query rate+and read regressed>in+#+: repository
      right+now rocm+to seed+and the+answers the+learning this+change this+feature timestamp title:add title:benchmark
      title:bug+in title:but title:corruption title:dimension title:empty title:finishes+in title:how+do title:issues
      title:keras title:learning+rate title:limit title:model+performance title:model+to title:oom+during title:opencl
      title:outofmemoryerror title:outofmemoryerror+error title:questions title:ram title:right title:setting title:type
      title:use title:use+the title:value title@a_benchmark title@misreads&release*a_good_version_is_likely
      title@quality title@regressed&release title@trouble title@trouble&release title@worse*a_good_version_is_likely
      training+and typeerror unexpected unknown using+my valid values want work+as you+!
    -32: >-
      #+clinfo ,+this .+currently .+h5 @time anaconda applied+to compatible+with consider doc drm extend figures_moved
      files function+. is+right link+to missing+. mistake model+performs off+by output+when potentially properly
      regressed>>: said_far_down scripts table@performance tf.tensor the+correct the+report this+bug title:access
      title:apt title:assertion title:correctly title:cuda+oom title:do title:down title:generation+throughput
      title:never title:oom+in title:packages title:performance+how title:returns+# title:shared+memory title:swapped
      title:to+get title:tool title:which title:work title@broken*says_it_changed title@gauge title@less
      title@less&release title@lookalike&release title@speed&release*says_it_changed understanding will+this would
    -36: >-
      ,+it a+rocm an+illegal api+? called_a_regression comment compatible converter correct+the
      cues=title_objects*a_good_version_is_likely currently+, detect displays easier fail formula great+, if+not
      in+particular inference+? information+describe installing+rocm intentional like+to links map methods negative
      paragraph passed+in performance+tuning provide provide+the return rocm+smi s+, same+seed tf.keras that+there
      the+printed title:available+memory title:deprecation title:differ title:do+not title:example title:handle
      title:histogram title:much title:number title:option title:out+of title:page title:parameter title:registered
      title:remove title:rocm title:s+for title:say title:sequence title:than+# title:total title@asks_to_add
      title@performance*a_good_version_is_likely title@setup wondering work+with
    -40: >-
      .+if ?+or aborts are+not available+memory black broken column considered cu cues=slow*says_it_changed currently
      does+not marks not+found offset pixels should stats supports thanks the+doc the+rocm this+error title:#+gib
      title:.+. title:black+images title:detect title:doc title:gib title:information title:invalid title:layers
      title:map title:opencl+# title:related title:rocprof title:shows+# title:ubuntu+# title:write title@factor
      title@factor&release*time_lost_between_versions title@misreads*a_good_version_is_likely title@regressed
      title@slow&release to+install tried+to x+too
    -44: >-
      @slow claims divides easier+to header oom+when other+than please repo seeds suggestion the+wrong title:column
      title:debian title:docs title:hit+rate title:none title:off+by title:output title:performance+benchmark
      title:performs title:prints title:results title:rocminfo title:table title:tf2 title:unstable title@performance
      title@speed&release*time_lost_between_versions title@time&release*a_good_version_is_likely
      title@time&release*time_lost_between_versions to+support
    -48: >-
      #+s ?+thanks allocate great llama4 output@freed output@gauge rocminfo title:bench title:best title:ignores
      title:learning title:negative title:performance+tuning title:rocm+smi title:smi title@broken
      title@misreads*says_it_changed title@performance&release*a_good_version_is_likely
      title@trouble&release*a_good_version_is_likely to+allocate want+to
    -52: >-
      catch cues=slow&sure*time_lost_between_versions error install+rocm line+# output@asks_to_add output@chore
      tensorflow+core title:? title:for+all title:guide title:outputs title:repository title:tensorboard title:vllm+to
      title@time*time_lost_between_versions
    -56: >-
      can+we registered section the+score title:b+with title:ignored title:links title:out title:query title:required
      valueerror
    -60: >-
      ?+how cues=slow&sure*says_it_changed cues=title_objects*says_it_changed grafana opencl+# suggestion+description
      that+can title:instead+of title:llama4 title:oom title:summary title:values title:x+too
      title@slow&release*time_lost_between_versions
    -64: >-
      cues=slow&sure*a_good_version_is_likely fails or+do the_newer_version_is_good title:instead title=failure
      title@failure title_says_it_fell
    -68: >-
      correctly how+? include title:not+work title@speed*time_lost_between_versions
    -72: >-
      @chore @quality correct cues=final illegal+memory symbol title:argument title:is+there title:oom+when title:than
      title:tracking
    -76: >-
      @failure access learning+rate title:black title:custom title:illegal title:illegal+memory
      title=chore|setup|request
    -80: >-
      amd+gpus invalid wrong
    -84: >-
      title:i+use title:optimize title:what+is title@factor*time_lost_between_versions
    -88: >-
      title:how title:reports title@measuring
    -92: >-
      output@quality title:documentation title:support
    -96: >-
      cuda+out title:properly
    -100: >-
      title@exhausted
    -104: >-
      title@request
    -112: >-
      output@failure title:how+to
    -124: >-
      description+of
    -132: >-
      illegal
    -136: >-
      title@misreads
    -144: >-
      title:cuda+out
    -168: >-
      title:memory+utilization
    -200: >-
      only_gained_between_versions
    -204: >-
      a_traceback
    -286: >-
      =base
    -300: >-
      table@quality
    -400: >-
      @no_loss
  hang:
    304: >-
      title@hang
    288: >-
      cues=hang
    284: >-
      title=hang
    184: >-
      @forever
    180: >-
      cues=hang&unsure
    164: >-
      title:stuck
    148: >-
      title@stuck
    124: >-
      hangs
    112: >-
      title:stuck+at
    108: >-
      @hang title=stuck
    92: >-
      never title:hangs
    84: >-
      title:stops
    80: >-
      msi
    76: >-
      a_version_is_bad
    72: >-
      it+overnight title@stuck&release
    68: >-
      @stuck stops stuck
    64: >-
      kill left+it title:hang
    60: >-
      gets+stuck hours indefinitely permanently+. progress stops+at title=forever title@forever
    52: >-
      permanently
    48: >-
      waiting
    44: >-
      condition infinite successfully title:at title:stuck+after title:waiting
    40: >-
      cues=other&unsure cues>=12 figures_compare_other_things hours+later output@idle title:gets+stuck
      title@hang&release title@waits title@worse to+kill
    36: >-
      bar no+output stays+there the+terminal title:#+nodes title:cell title:gpus title:parallelism title:return
      title@broken
    32: >-
      and+then cues=other endlessly freezes not+working nothing+more stuck+after the+bar title@may work+with
    28: >-
      both+gpus concerns i+left kill+# terminal there+until title:empty title:freeze title:hanging title:lead
      title:lead+to title:requests title:ring title:stuck+when trouble+. works+.
    24: >-
      ,+prefix ctrl ctrl+c dmesg does+nothing ends exception gpus interrupting one_version_judged overnight+. reboot
      solved sometimes stuck+. stuck+when the+engine title:#+models title:%+, title:can title:engine title:exit
      title:exit+after title:forever title:throughput+# title:vega title@gauge waiting+for without+trouble
    20: >-
      come+back complete containing cues>=6 described end+. endlessly+. forever hanging here+and kill+the ksampler
      no_version_named only_amounts_in_sentences overnight returns stuck+at three+hours title:at+# title:blocks
      title:deadlocks title:lock title:never title:silent title:spins title=failure title@failure whole+night working
    16: >-
      #+reqs .+py @failure a_version_is_good clinfo collective completes d+state debugger engine+stops forever+.
      get+stuck hangs+in hangs+on happens indefinitely+. inf kills+it last+line line+and nccl no+error no+exception
      problems prose=utilization py py+spy reboot+. reqs result+of resume spy terminated the+hang the+nccl the+next then
      there+, this+point title:amdgpu title:data title:deadlock title:forever+on title:freezes+at title:hangs+on
      title:loading+on title:multi+node title:node title:nodes title:processes title:request title:running
      title:stuck+in title:won't title=less|worse|regressed+percent|factor title=performance|speed+trouble|improve
      title@change to+hang to+train trouble trying+to until+i vega waits+on was+still with+llama
    12: >-
      #+hangs #+hours ,+avg ,+trust_remote_code .+! @utilization advance and+no as+an asleep auto+, batch+and
      benchmark_throughput.py can+not cancel continuously cuda+graph cues=other&sure cues=slow&sure deadlocks
      destroy_process_group each+process end engine exit+after final forever+on freeze futex got+stuck gpu+kv gpu+usage
      hang help+me hours+, hours+. hung i+waited ids im in+d interrupt is+never it+never killed+it kills llama
      loading+on main+thread my+training night night+. no+more no+timeout opencl output@freed output@to_get_going
      performance+problem printed prompt+throughput recover remains requests+are restart return returns+in ring s+,
      specs spins stuck+, terminate thanks+for the+interpreter the+progress timeout title:#+tokens title:and+decode
      title:at+first title:clinfo title:freezes+in title:load title:on+gfx1151 title:prefix+cache title:reduce_scatter
      title:ubuntu title:waiting+for title:work title=leak title=performance title=takes+long title@leak title@percent
      title@performance title@speed&release title@takes&release tries trust_remote_code trying wait waited waiting+on
      with+data works works+fine
    8: >-
      #+avoids #+install #+x4 %+, %+utilisation ,+ctrl ,+gpu ,+port ,+quantization ,+running ,+tried .+starting .+today
      .+workers @takes all+. an+infinite and+b and+nothing and+stays arrive at+this attempt avg+generation avoids+it
      background bar+stays been+running blocks+forever blocks+in board+. cache+usage cancelled captured cards+show
      casting code+. count+is deadlock doesn't+seem down dump early end+, ends+in exit experiencing fault
      figures_of_both_sides first+step five+hours for+some freezes+at future gdb generation+throughput health hi+all
      idle+. immediately+. in+ubuntu inconsistent indefinitely+, is+ever is+stuck is+waiting issue+is it+after it+works
      iterabledataset kind+of later+. lead lead+to left line llama+# lock logic main+process microseconds+. model_path
      multi+node my+test node none+, of+rocm one+rank opt+rocm output@long output@long_period parallelism pegged
      prefill+and printing prints+its process program program+that progress+bar ranks reaches+the received recently
      recover+. remain requests resolves rocminfo run+any running+# same+two see+if sends set_num_threads shown slurm
      so+far some+reason stall state state+. stays stays+at stop table@failure table@not take+# tasks tensor.to
      tensorboard tests+for the+cell the+collective the+main the+pipeline the+pod the+prefill the+program the+runner
      this+with timeout+and title:#+% title:#+gpu title:#+ranks title:% title:,+gpu title:blocks+forever title:buffer
      title:cache+hit title:capture title:causes title:cuda+graph title:deadlocks+on title:doesn't title:end
      title:freezes+on title:gets title:graph+capture title:init title:install title:line title:notebook
      title:num_workers+# title:on+h100 title:opencl title:pd title:pd+disaggregation title:performance title:problem
      title:ranks title:resume title:shared title:the+update title:to title:tokens+s title:update title:very
      title:very+slow title:with title:xccl title@change&release title@more&release title@not title@trouble
      title@use&release title@worse&release to+put to+zero tp_size two+threads usage+# via+the waiting+in waits watchdog
      weekend well+, without+issue zero+,
    4: >-
      %+busy %+cpu %+since ,+# ,+decode ,+i ,+until .+but .+ctrl .+deleting .+gdb .+no .+stack ;+i @long a+graph a+test
      after+using all+, allocated+. an+amd and+decode and+on as+one avoids beta blocks board bug+in busy cache+hits
      can+make completed completes+, connected copied+the counter deadlocks+on device+cuda disaggregation dtype+auto
      each+node enabled+, error+, first+batch for+them fourteen freezes+in gdb+shows gil gloo google google+colab graph
      has+# has+to hf_reformer hits+# hours+of in+a in+dmesg inside instantly it+from it+happens just killed later
      leaving+it leaving+the lock+file longest loss.backward m+sglang.launch_server mes messages+. most most+of
      nccl_debug neither never+returns nine+hours occurs on+gfx1151 only+when output@gain output@waits pd pending point
      preempted prefix+cache prints+the processes+on program+is prose=less|worse|regressed+percent|factor rate
      reduce_scatter reproduce+it retries return+. rocm+build s+on screen server+logs sglang.launch_server
      sglang.launch_server+model shard show+# shows+all smaller+than spy+shows still+going stuck+with table@long
      the+accuracy the+integrated the+scheduler the+server this+case threadripper title:# title:.+item title:a+tensor
      title:and title:cache title:colab title:concurrent title:disaggregation title:forever+after title:gfx1151
      title:gpu+hang title:h100 title:hang+when title:is+enabled title:item title:job title:kv+cache title:lot+of
      title:nccl title:num_workers title:out title:really title:slow+first title:throughput title:will
      title@percent&release to+work try+to unknown unresponsive until via vm+, vram wait+on was+working weekend+.
      when+one workers+are world x4
    -4: >-
      #+k ,+the ,+then . @core @factor @leak a+request and+eventually and+never answered barrier before
      behavior+tensorflow blocks+for by+# comes cues=warning&sure does+not each equal eventually exits expected
      first+call for gb+. gpu+does gpu+is haven't higher if inductor inference is+not is+slow is+there is+under
      is+written issue+with it's+# k linux+firmware lower+than mean mhz+, nearly nightly noticed ok+. on+multiple
      one+core output@a_benchmark output@may output@memory peak performance+issue poor prose=takes+long_period|seconds
      ps regressed>># regression release s+# s+. see+this should since slow+on slowdown speedup standard time+to
      title:as title:between title:cpu title:desktop title:download title:draft+model title:error title:firmware
      title:gemm title:in+# title:inductor title:inputs title:longer title:memory+usage title:nightly title:on+multi
      title:over title:poor title:qwen3 title:ray title:serving title:since title:slowdown title:slower+than
      title:stuck+on title:tensor+parallel title:the title:the+last title:torch title:v1 title:v1+engine title:vs
      title=exhausted title=gain title@chore title@exhausted title@factor&release title@long to+avoid torch+# usr will
      worse written+.
    -8: >-
      #+. #+gb #+tok .+currently .+run @change @worse additional+information and+# bad batch+# between change commit
      compared cues=hang&sure cues=warning&unsure during fast figures_compare_devices gb is+very leak load+, longer
      lower memory+usage needs needs+# new normally of+# old our output@core output@misreads output@takes per+second
      perf prose=percent+time|speed prose=performance|speed+trouble|improve prose=speed+less|worse|regressed|share
      prose=time prose=time+more|worse|regressed regressed:regre server shape significantly silent slow stuck+in
      table@speed the+old time title:. title:around+# title:cause title:draft title:first title:full title:inference
      title:is+not title:is+slow title:leak title:low title:much title:my title:now title:of title:overhead
      title:parallel title:regression title:slow+on title:small title:system title:under title:vllm title:warning
      title:what title:worse title=slow|long+versus title=speed+less|worse|regressed|share title@any_time
      title@lookalike title@seconds title@time&release tok tok+s token torch value vs what
    -12: >-
      @a_benchmark @any_time @gain @improve @memory @use @waste a+hang about about+# depends_on_the_input from+# is is+#
      memory memory+leak much normally+. of output@change prose=gain prose=measuring
      prose=performance+less|worse|regressed prose=slow|long+versus prose=waste reproduce+# script_reads_a_clock small
      title:about title:does+not title:every title:for title:latency title:new title:than title=regressed title=waste
      title@gain title@regressed title@use title@warning title@waste two_versions we when when+the
    -16: >-
      .+is @lookalike @measuring @size a+# a_good_version_is_certain comes+back devices_but_no_version faster
      prose=period prose=period+change+period|long prose=slow+factor|percent slower+than title:freezes title:perf
      title:time title=slow title=time+more|worse|regressed title@improve version_in_title warning_printed
    -20: >-
      @more docker+container ms now overhead performance several_versions_named title:barrier title:memory+leak
      title:speed title:when title@speed
    -24: >-
      #+ms @fast @less @period around around+# cues>=3 encountering good_and_bad_version hang+. latency locks locks+up
      per says_it_changed takes+#
    -28: >-
      cues>=20 prose=memory+more|regressed prose=speed stalls than title:during title@freed title@performance&release
    -32: >-
      @performance cues=slow&unsure prose=performance said_in_title title:? title:is title:stalls title:takes
    -36: >-
      ? cues=warning cues>=9 output@performance speed title=memory+leak
    -40: >-
      title@versus
    -44: >-
      @versus figures_moved title:slower title=memory+use title@more
    -48: >-
      called_a_regression slower
    -52: >-
      a_table_of_results
    -56: >-
      a_pair_of_versions cues>=16 figures_lost_between_versions printed_time_lost takes title:memory title=time
      title@less title@time title_compares_other_things
    -60: >-
      cues=slow several_timings
    -64: >-
      @speed title=less|worse|regressed|versus|factor|percent|share|speed|time|gain|period
    -68: >-
      title@slow title@slow&release
    -72: >-
      time_lost_between_versions
    -76: >-
      several_figures
    -84: >-
      a_good_version_is_likely
    -100: >-
      cues>=1
    -116: >-
      time_lost_between_settings title=performance+less|worse|regressed
    -124: >-
      title_says_it_fell
    -184: >-
      size_claimed
    -218: >-
      =base
  warning:
    236: >-
      title@warning
    212: >-
      cues=warning
    172: >-
      cues=warning&unsure
    136: >-
      the+message
    128: >-
      title:notice
    124: >-
      title:message
    120: >-
      title=may+performance|slow|waste
    108: >-
      @warning title:warning
    100: >-
      title:log
    96: >-
      output@warning
    92: >-
      message
    88: >-
      title:what+does
    80: >-
      output@may warning_printed
    76: >-
      output@waste
    72: >-
      title:optimal
    68: >-
      @performance_warning figures_moved
    64: >-
      .+does
    60: >-
      title@may
    56: >-
      be+sub performance+might title:says
    52: >-
      cues=warning&sure notice title:list+of
    48: >-
      do+i it+? so+here title:config title:mean
    44: >-
      title:falling+back title:mean+? warning
    40: >-
      once+at printed prints+that title:back+to title:sub title:to+cpu
    36: >-
      ,+or anything+. haven't+noticed ignore noticed+any output@change tells title:falling title:should+i title:to+use
      what+does
    32: >-
      may not+available optimal performance+, sub+optimal this+line title:available title:not+available userwarning
    28: >-
      a_version_is_good apply+to at+startup haven't i+ignore or+can output@fallback performance+may start+and
      title:enough+sms title:not+enough title:printed title:retracing title:sms
    24: >-
      . ? a+notice also+no it+mean me+? mean+? output@performance saying says tells+me title:batching title:enough
      title=performance+less|worse|regressed to+me
    20: >-
      and+how apply compare+the delay+. falling+back for+better goes+on have+nothing hint is+it might+be not+supported
      or+is output@misreads output@request retracing safe takes this+shows timed+anything title:cudagraphs
      title:custom+allreduce title:i title:image+processor title:max_autotune_gemm title:max_autotune_gemm+mode
      title:may title:sms+to title:tensorfloat32 title:use+max_autotune_gemm title:what title@fallback title@request
    16: >-
      ,+takes .+is @time and+do and+that anything asks better+performance bucket can+it care creating+a does+it falling
      get+this haven't+benchmarked haven't+timed i+haven't know+whether line+is may+not me me+that me+to mean
      no_version_named nothing+to output@not output@performance_warning output@slow performance+. prints saw+this say
      should+i silence+it sub suboptimal supported tensor+from title:back title:be title:block title:but+not title:care
      title:do title:i+care title:list title:not title:should title:slow+? title:tensor+cores title:userwarning
      title:were top+k want
    12: >-
      , .+can ?+if @change @may @performance @speed a+line a30+, abnormal available best+performance can+i config+.
      console cues>=16 custom+allreduce do enough+sms have+only hide i'm+seeing i+should ignore+it is+disabled line
      meets message+that might not+enabled not+enough on+ascend on+to output@period raising+the runs+and says+that
      see+this shows+up silence tensorfloat32 tf.function+retracing that+it that+this the+outputs title:? title:detected
      title:from+a title:has+no title:inputs title:instruction title:on+batches title:processor title:some
      title:version+# title@takes to+say to+understand top+p triggers unset warning+that warns
    8: >-
      #+s ,+also .+am .+do .+performance .+should .+which ?+versions @not a+better a+bug a+list after+, after+switching
      and and+can and+i any+difference are+right at+start batching bug+, circular collect compare constant+folding
      creating cues>=1 delay does+this each+launch emits every+rank explicit folding function+with harmless how
      how+would i+care i+change i+need ignored image+processor implementation+. is is+expensive is+falling issue+,
      issue+other it+be it+says know+. lead like+to log logs+this lower+the max_autotune_gemm max_autotune_gemm+mode
      maximum meant memory+allocation memory+to message+? missing nodes+and not+have not+measure on+batches once or
      out+on output@less output@takes output@use output@worse please+let potential processor+is prose=performance
      raising reduce+overhead rule run+slower seeing+the sign sms sms+to some+of speed+to startup that+a the+fast
      the+layers the+line the+program the+run this+in this+may timed times+are title:! title:at+every title:but
      title:creating title:doing title:due title:due+to title:efficient title:efficient+attention title:enabled
      title:failed title:fast+path title:hit title:i+do title:implementation title:jit title:meet title:missing
      title:model+, title:need title:nodes title:rnn title:slowly+on title:takes title:to+the title:triton+kernel
      title:usable title:use title:view title:w8a8 title@worse to+compare to+cpu to+know to+use torch+was
      use+max_autotune_gemm were+not whether with+model you+like
    4: >-
      #+name ,+possibly @trouble a a+keras a+slow a+tensor advice affect after am+i and+would as+is ascend+# asks+for
      avoid because+a behavior+code being+used benchmarked comfy compared correct+and could+someone cudagraphs do+this
      enough fast+one feel first+backward flashinfer+is found+no full+precision garbage gen have+any have+not histc
      hundreds hundreds+of i+will implementation+, implemented iommu is+being is+missing is+taking it+a it+also it+may
      it+only it+yet kernel+size latency legacy losses memory+efficient need+to new+to normally+. now of+times once+per
      one+time oom+. our passes+. pictures+look proper pt ptxas reason+for recommended recompiling repeatedly
      results+are right+. same+with saw say+that sense+. slow+? slowly+on supported+by targets tensor+cores the+console
      the+copy the+limit the+start the+wrong this+? though+i title:,+even title:?+? title:accelerate title:allocator
      title:am title:am+i title:aten title:cores title:custom title:even title:extremely title:extremely+slow
      title:flash+attention title:flashinfer title:full title:native+implementation title:on+every title:since+last
      title:spills title:will title=failure title=slow|long+versus title@failure to to+do to+transformers to+us torch
      triggered two two_versions use+vllm valid vmap w8a8 want+to warnings warns+that where+is which+it would+you yet
      yet+, yet+.
    -4: >-
      #+tok ,+same ,+why .+the .+with @plan a100 all around behavior but by changed>$ changed>># driver encounter
      environment expected+behavior fp16 h100 half information it+was job last llama+# machine main output@percent
      output@speed over per+second perf prose=takes+period|factor prose=time+more|worse|regressed prose=utilization
      python+# reproduce rocm+# since such system table@period tensorflow title:#+% title:% title:and title:decode
      title:does+not title:error title:for title:in+# title:long title:longer title:much title:nightly title:training
      title:up title:very title:vs title=memory+use title@change&release title@percent to+reproduce using vs when
      while_loop with+#
    -8: >-
      #+and #+k #+ms #+on #+x .+# ; @gain @size @use @versus as before bf16 both current describe describe+the got
      inference longer m minutes models ms nightly of+# old on only+use output@size prose=gain prose=takes+long python
      regression running s+. slow than the+# the+gpu time title:#+b title:#+x title:after title:b title:in
      title:long+time title:memory title:perf title:regression title:slower+than title:throughput title:time
      title:update title:vllm title:with title:x title=memory+more|regressed title=performance|speed+trouble|improve
      title=time+more|worse|regressed title@chore title@factor title@long title@performance&release title@versus&release
      tok tok+s token update uses very+slow was way+of with with+the without
    -12: >-
      #+b #+gb ,+# @long_period about+# between for+a gb in+# much on+# prose=speed+less|worse|regressed|share
      regressed:regre release rocm second seconds the+same throughput title:inference title:on title=regressed
      title=speed+less|worse|regressed|share title@regressed
    -16: >-
      b batch cues>=12 expected in long prose=measuring s said_in_title same slower+than title:gpu title@more title@slow
      title@trouble tokens very x
    -20: >-
      # @factor @takes a_good_version_is_likely and+# at+# devices_but_no_version good_and_bad_version is+#
      prose=slow|long+versus title:than title=speed title@memory title_says_it_fell
    -24: >-
      #+% % @more cues>=9 gpu title:slower title@less title@slow&release
    -28: >-
      ,+the @freed a_version_is_bad cues=slow&sure printed_time_lost title=time title@speed title@time
    -32: >-
      @core script_reads_a_clock title:# title@versus
    -36: >-
      cues=slow cues>=6 figures_compare_other_things figures_of_both_sides
      title=less|worse|regressed|versus|factor|percent|share|speed|time|gain|period version_in_title
    -40: >-
      @percent a_good_version_is_certain
    -44: >-
      @long cues=other&unsure title_compares_other_things
    -48: >-
      depends_on_the_input
    -56: >-
      #+.
    -60: >-
      called_a_regression figures_lost_between_versions time_lost_between_versions
    -64: >-
      @period cues>=20 prose=period
    -72: >-
      says_it_changed
    -88: >-
      a_table_of_results several_figures
    -92: >-
      cues>=3
    -96: >-
      several_versions_named
    -108: >-
      only_amounts_in_sentences
    -132: >-
      size_claimed
    -144: >-
      several_timings
    -160: >-
      time_lost_between_settings
    -296: >-
      =base
  regression:
    448: >-
      says_it_changed
    400: >-
      figures_lost_between_versions
    300: >-
      called_a_regression
    276: >-
      good_and_bad_version
    228: >-
      version_in_title
    196: >-
      two_versions
    172: >-
      title:now
    168: >-
      title:since
    156: >-
      title:got
    148: >-
      title:nightly
    132: >-
      title:upgrade
    128: >-
      one_version_judged
    120: >-
      title_says_since
    116: >-
      title:was
    112: >-
      a_good_version_is_certain figures_moved now upgrade
    104: >-
      title:in+#
    100: >-
      title:main title:update title@versus
    96: >-
      title:release title_says_it_fell
    92: >-
      no+longer title:regressed
    88: >-
      blames_a_commit lost title:perf+drop title:slowdown
    84: >-
      affected title:lost title:slower+after
    80: >-
      no_version_named
    76: >-
      said_in_title title:regression+in
    72: >-
      commit title:change title:latest
    68: >-
      title:driver two_versions_installed
    64: >-
      bump parent title:no+longer title:speed+of
    60: >-
      had release since slowdown
    56: >-
      nightly title:from+# was
    52: >-
      previous title:bump title:fell title:increased
    48: >-
      perf+drop regressed reverting slower+after title:after+# title:slowed title:slower+in title@percent&release
      title_blames_the_newer title_compares_with_a_version took
    44: >-
      changed<<in march rose time_lost_between_versions title:became title:vs
    40: >-
      changed:after+upgra fell on+main tag the+inference the+old the+previous title:drop+in title:gguf title:made
    36: >-
      .+reverting any+more before+. change commit+. last spring the+release title:dropped title:performance+when
      title:since+# title:than+# title:while title:with+new
    32: >-
      a_version_is_good affected+. before changed<<: ci dashboard did regressed>in release+candidate restores the+code
      the+commit the+march the+new title:after title:issue+with title:longer title:than+bf16 title:the+inference
      title:triton+attention title:we title:weekly title:went title@change&release title@less&release title@use&release
      update was+on weeks
    28: >-
      #+the a_good_version_is_likely and+use longer old on+torch performance+when pin refactor rose+from
      several_versions_named than+it title:backend title:behind title:ci title:fix title:is+much title:macos+#
      title:post1 title:recent title:regression+for title=period+change+period|long took+# unchanged wasn't were
    24: >-
      .+setting a_pair_of_versions after+the back builds changed changed<in fine fine+on here+is introduced january
      leak+when needed+# regression+in speed+of stayed stopped the+nightly they+were title:alert title:did title:doubled
      title:drop title:huggingface title:in+latest title:inductor+cpu title:kernel title:macos title:memory+regression
      title:parameters title:perf title:performance+of title:refactor title:regression title:slow+for
      title:slowdown+with title:slower+on title:than+fp32 title:torch title:wheels title:when+running unaffected
      unchanged+. weekly went with+new
    20: >-
      #+needed .+standalone @freed a_version_is_bad again+. automated candidate changed:bisec changed<<bug
      changednext:with compiler correctly had+# importtime instruct+model is+my is+now it+took june nightlies one+is
      perf prose=period+change+period|long regressed>$ regressed>>for regressed>>on rerun revert slowed slower+in than+#
      than+bf16 title:#+and title:after+the title:container title:down title:dynamo title:eager+on title:got+slow
      title:import title:in+new title:latency+up title:of+the title:on+main title:performance+issue title:regression+on
      title:slowed+down title:time+up title:tp title:week title@more&release title@percent today unaffected+. was+#
      went+from
    16: >-
      #+. #+is #+was ,+up .+here .+seems @no_loss @was_fine a_traceback affects after+moving alert and+gpu and+takes
      anymore b+chat becomes both+times changed<<with changednext:: changednext:i commits compile+time doubled
      environments+. fine+. from+last gguf git grew impacted implement in+new increased it+had its+parent job landed
      least+equal like+before not+changed notes prose=fast+slow prose=memory+use prose=not+gain pulled pytorch+# rebuilt
      regressed<<b regressed<<kerne regression+on same+, slower+. slower+since standalone that that+the the+earlier
      the+older the+slowdown title:#+% title:% title:.+post1 title:before title:delegate title:drop+on title:for
      title:got+slower title:grew title:halved title:it+was title:last title:length title:lost+a title:much+longer
      title:performance+is title:performance+regression title:qwen title:running title:slower+since title:something
      title:speed+up title:system title:the+old title:tp+# title:up title:v0 title:when+using
      title=any_time+more|worse|regressed title@a_benchmark title@gain&release title@takes&release triton+attention
      wheel where+# while x+importtime yesterday
    12: >-
      #+release .+anyone .+did after ago are+identical at+one august became been+# before+# behavior bisected came cell
      changed<<- changed<<slowe changed>>>/ changed>>than changednext:has code+on cues=other cues=other&sure
      cues=slow&unsure delegate drop+in due due+to dynamo eager+on earlier example example+, flagged got+slow got+slower
      gpuowl had+been halved held here i'm+using identical+. impacted+. in+# in+between in+latest inductor+cpu is+much
      is+still issue+with it+did it+should it+was latency+up merged months nobody none+of not+affected paper
      parameters+, parent+commit penalty pods preceding ran+at rapids rc2 recent recovers regressed<<: regressed<<backw
      regressed<<compi regressed<<perf regressed>for regressed>on+# restores+the runner seems+a sequential set+the
      since+. size+, sorry speed+up spills standalone+code sympy table@setup than+normal the+cause the+pr the+preceding
      they+did time+up title:again title:always title:any+more title:b+instruct title:bare title:bare+metal title:bot
      title:compile+time title:dashboard title:doesn't title:dropped+on title:due title:due+to title:during title:fewer
      title:fix+for title:fp16 title:fp32+for title:gru title:in+the title:inference+speed title:instruct title:kernel+#
      title:lower+with title:much+slower title:new title:no title:patch+release title:power title:qwen2.5+#
      title:reserved+memory title:same+model title:speed+regression title:state title:than+it title:the+new title:they
      title:tripled title:v1+engine title:versions title:very+slow title:vs+rtx title:weights title:went+from
      title:whisper title:with+the title:后 title=a_benchmark+regressed title=long+factor|percent title@core&release
      title@memory&release title@performance&release title@regressed&release title@slow to+increase torch torch+is
      tripled tuesday up+in us+per very+slowly vs was+about what's what+it when+i whisper
    8: >-
      #+commits #+gives #+nightly #+rc2 #+slow #+still #+than #+they #+under #+us #+weeks %+on ,+sorry .+driver .+median
      .+post1 .+token .+with ?+rocm @may a+significant a100+for advertised again ahead+. amd+ryzen and+vllm android
      anyone+else backend bare be+some be+the became+# behavior+i'm behavior+when below+is between+. blamed blog+post
      bottom brings bugs build bus+bandwidth cache+directory cann change+in changed+from changed:new+versi changed<<more
      changed<with changed>>>) changed>>be changed>than changednext:- changednext:is chart clean coffee consuming
      container contains contrary cpu+utilization current days depends depends+on develop did+. did+the didn't
      difference+is down download drop+on dropped dropped+on dual edited engine+is env error+. extra firmware for
      for+example for+this fp32+for function geomean git+pull gone gone+from gru half+. has+become has+gone higher
      i'm+trying i+had i+tried i+try in+inference inference+speed information+yes is+unaffected is+way issue+. it+has
      it+take july keras linearly locally longer+. loop+over losing lost+a lower+with macos macos+# manually march+#
      memory+usage mi325x minimal more+time much+longer new new+version nightly+job noise noise+. normally not+impacted
      noticeably+slower now+, now+it nvfp4 of+memory of+the on+other one+from only+the opened or+at our output+of
      output@asks_to_add output@failure output@regressed package parameters patch+release peft performance+issue
      performance+of post1 previously+# prior prose=utilization+less|not prose=worse|more|less+period ran+in reached+#
      regress regressed<#+perfo regressed<<bug regressed<<speed regressed<<train regressed<backw regressed<speed
      regressed># regressed>>: regressed>>after regressed>>night regressed>in+# regressed^<>in regression+for reports+#
      reproduce+on reran reruns rework rocm+vllm rolling runs+. runs+each same+model sapphire sapphire+rapids september
      significant similar situation sizes slowdown+with slower+on speed+. stable stayed+there stepped still supported
      supposed surprised system+memory tensor_parallel_size tensorflow+# tf+# tflite+model that+commit that+day
      the+bottom the+dashboard the+june the+max the+parent the+range the+september the+spring the+state the+torch
      the+upgrade throughput+fell title:# title:#+. title:%+slower title:,+cpu title:? title:aarch64 title:after+driver
      title:against title:and+# title:android title:anymore title:batch_norm title:caused title:caused+by title:colab
      title:cpu+memory title:cudnn+# title:deepseek+r1 title:dev title:does title:driver+# title:firmware title:fit
      title:following title:full title:gptq title:import+torch title:in+nightly title:in+whisper title:increased+in
      title:is+slower title:keras title:loading title:mac title:memory+than title:model title:much title:notebook
      title:ok title:oneapi title:oneapi+# title:op+overhead title:overhead+regression title:pin title:r1 title:rc
      title:regressed+on title:regression+# title:reserved title:rmsnorm title:rnn title:server title:significant
      title:since+the title:slow+now title:slow+with title:slowdown+in title:slower title:slower+for title:small
      title:small+gru title:stable title:steps title:takes+much title:tf.function title:threshold title:throughput+down
      title:throughput+fell title:throughput+loss title:time+regression title:timm title:tpot title:upgrading
      title:used+to title:v1 title:version title:vl+# title:with+latest title=gain+less|worse|regressed
      title=less|worse|regressed+percent|factor title=time+more|worse|regressed title@freed title@freed&release
      title@time&release title@waits title@waits&release to+implement to+run touched+. two+runs two+weeks under+the
      updated+the us using+tensorflow using+this v1+engine venv versions+are vs+rtx want+to was+in we+had week+# were+on
      wheels when+using when+we with+# with+amdgpu with+recent within+noise workflow+. working
    4: >-
      #+# #+build #+gave #+our #+rc0 #+rc1 #+runs #+sampling #+using %+more %+slower ,+now ,+qwen3 ,+tpot ,+while .+end
      .+for .+latency .+nothing .+our .+tf .+warm @exhausted @quality a+model a+year acl admins after+driver
      after+triton after+upgrading after+we amp_bf16 and+later and+my and+took and+was as+advertised as+ever autoscaling
      avx2 back+to bare+metal based based+on batch_norm become before+the behavior+it both+environments bottom+right
      break brings+back browser bug+in bug+the but+it can caught changed:after+updat changed<# changed<: changed<<<-
      changed<<as changed<<ms changed<<perfo changed<<s changed<<to changed<<token changed>: changed>>>: changed>>>is
      changed>>>ms changed>>>s changed>>>throu changed>>time changed>be changednext:that chat+hf commit+that
      consecutive+runs cues=title_objects current+# deepseek+r1 did+# did+in diff doing+wrong don't+know don't+remember
      driver+and during expected+a extra+time failed fell+# fell+by felt fewer fix folder+, for+loop for+three formerly
      found+that generate+the generated+by gets+a gives+a good handled happening has+not has+stayed head higher+with
      huggingface i+bought i+do i+doing i+have i+in image image+. import in in+an in+both in+nightly in+plain in+the
      in+whisper increased+in increasing inference+in install+u installed is+down is+noticeably issue+is issue+was
      it+down jumped keras+model lab last+night latency+when latter+. leak+is lnl loading made+it main main+#
      maintenance marlin master matcher max_memory_allocated minimal+example model+to model+using monday morning move
      moved moving+to ms+before my+notebook my+notes new+container new+one night nightly+# normal+. not+change
      nothing+else noticed+. numpy+array october of of+this ok+. on+and on+android on+it on+master on+tensorflow one+i
      only+torch op+overhead open or out+of output@misreads output@use overhead+regression own packages patch
      pip+install post1+and precision+on present+in previous+speed previously prints prior+to profiling prompt+and
      prose=exhausted prose=slow+factor|percent pulled+in r1 ranking rc regenerated regressed+on regressed<<<bug
      regressed<<aarch regressed<<bench regressed<<decod regressed<<fp regressed<<induc regressed<<int regressed<<lora
      regressed<<memor regressed<<moe regressed<<overh regressed<<time regressed<<~ regressed<overh regressed<time
      regressed>>gemm regressed>after regressedperf<>in regressedperfo<>$ regressedperfo<>for regressedspeed<>$
      release+is replaced+# results+in return reverted reverting+to rocm+smi run+the running+the same+in same+seed
      second+, set since+the since+then size_claimed slow+now slow+with slowdown+in slowdown+on slowed+down smi
      somewhere starting stayed+at stuck+on suite switch+to table@period table@worse tensor_parallel_size+#
      tensorflow+gpu tflite than+they that+i that+wasn't the+above the+added the+case the+compile the+compiler
      the+function the+intel the+last the+one the+os the+package the+patch the+program the+stable the+venv then+and
      these+days they+should this+behavior three+consecutive threshold threshold+. throughput+down throughput+loss
      time_lost_between_settings timm title:#+of title:actually title:adamw+step title:after+triton title:arc+b580
      title:backward+regressed title:batch title:batch+# title:be+slower title:between title:builds title:by
      title:candidate title:case title:coffee title:cold+compile title:commit title:compile title:concurrency
      title:creation title:decoding title:down+# title:dropped+with title:engine title:extra title:failed
      title:faster+than title:feels title:finetune title:for+small title:found title:grouped title:hf
      title:high+concurrency title:high+cpu title:higher title:in+recent title:int8 title:its+speed
      title:layer_norm+backward title:longer+with title:marlin title:matrices title:minute title:nccl+#
      title:new+version title:nightly+performance title:nvfp4 title:on+latest title:on+nightly title:on+small
      title:on+torch title:out+of title:package title:pascal title:patch title:peak+memory title:performance+performance
      title:qwen2.5 title:rc1 title:regress title:regression+after title:release+candidate title:rewrite title:sgl
      title:sgl+kernel title:shrank title:significantly+slower title:since+i title:slow+after title:slowdown+on
      title:slower+generation title:slower+with title:small+models title:step+time title:tensorflow+# title:torchbench
      title:training+on title:under title:up+# title:weight+only title:were title:what title:xla
      title=chore|setup|request title=gain+versus|factor title=slow title=stuck title@idle title@long&release
      title@may&release title@stuck title@versus&release tn to+macos to+return to+take today's tolerance torch+#
      torchbench training+a transcripts unified unnecessary us+to using+a v0 v0.5.3 verbose vllm+from want was+opened
      wasn't+there ways we+use web week's weird well+behind went+to went+up what+we where+it will+be window+attention
      with+latest workflow year year's year+. 后
    -4: >-
      #+gpus #+tok ,+far ,+for ,+if ,+memory ,+motivation ,+no .+and .+before .+both .+even .+here's .+how .+however
      .+most .+nearly .+neither .+or .+reproduced .+there .+vllm .+windows @gauge @more @request @worse _no
      _no+response_ a+# a+fraction a+v100 a3b accelerated active active+parameters after+# after+converting alike+. all
      allows already already+searched and+empty_cache and+load and+output and+pitch and+this answer+lots aotriton
      api+process as+the asked+questions asked+the attention+is attn_mask augmentation b+active backend+and
      backend+slower backend+vs bad+commit badly barely+faster batch_size+# batches batches+, be+much benchmark+results
      bias both+the bottleneck+on bought bug+hi bug+i'm but+it's but+with c+. c+import caching can+answer can+get
      card+and card+has cards cards+are causes changed:last+good changed:last+month changed<<got changed>>and changed>>b
      changed>>is changed>>of changed>with changednext:from chatbot+living climbs close+to cmd code+i compared+to
      complete+. concurrent config+. configured context continuously converted converts corner+of could+you cpu+core
      cpu+for cues=slow cues>=9 cuts d deterministic+mode disaggregation docs+. documentation documentation+page
      doesn't+scale doing draw drops drops+to each+new each+node easily+. effectively encounter environment+variables
      even+the every everybody exit expect+the far+below far+slower faster+. feeding few first followed for+cpu for+half
      for+relevant for+some for+such fp8 fp8+and fp8+kv fraction frequently+asked gain+. generator github give gpu+,
      gpu+waits gpus+. grow h100+with half+of half+the halves handles happens happens+when has+only have+tried hi+all
      hoped+for host+# hovers i've+tried i+call i+wanted implementation in+games in+gpu in+one inductor+is inference+of
      information+script initialize install+, installation is+actually is+low is+more is+our is+so is+there is+to
      is+unchanged is_causal issues+, it+a it+also just+# k+and kernels+, kv+cache laptop+. last+week launches+. layer+,
      layer+is leak+with leaves led lines+, linux+with living living+at logprobs+# low+for low+gpu lowers+throughput
      matrix matter measure measure+# memory memory+goes mi250+. mkl model+slower models+. more+threads motivation
      motivation+and moving ms+if much+memory much+overhead my+model near nested+tensors network network+in new+issue
      new+project nhwc no+history nor note npu nvidia nvlink observed observed+that of+frequently of+native of+onednn
      of+rtx of+two on+a on+four on+qwen3 once+the one+cpu one+of opencl+performance operation+is original ort
      other+versions our+first outlines output@lookalike output@memory p50 pay percent+. perfectly
      performance+improvement performance+vllm performance+with porting porting+a problems process produces prose=beats
      prose=long_period+to_get_going prose=speed prose=takes+long_period|seconds quantization+and question question+is
      questions+. random rdma reason regressed<<- regressed<<and regressed<<deeps regressed<<i regressed>>from
      regressed>>relat regressed>relat regressed>relat+to regressed>when regression+from release+# releases
      relevant+issues reproduce request+takes response_ result+in result+is results returns right+corner rocm+# rolled
      round rss running+on s s+, s+without scipy+# searched+for sense separate seqs serialization server+with set+to
      setup shapes+. should+take slice slow+as slow+model slow+weight spawn spikes stock storage stored submitting+a
      sure+you table@gain takes+minutes takes+the tasks tensor+parallelism tensors than+fp16 than+linux than+the
      than+vulkan that+. that+much the+built the+chatbot the+default the+equivalent the+full the+main the+native
      the+overhead the+process the+service the+speedup the+transfer the+vllm them then there there+is these+# these+are
      this+much though+it title:#+gpus title:,+same title:a+long title:a+small title:allocation title:and+a100
      title:aotriton title:batch+inference title:beats title:bf16 title:c title:can't title:causes title:channels_last
      title:costs+# title:decode title:disaggregated title:dynamic+true title:eager+execution title:eagle3 title:eval
      title:expected title:expert title:expert+parallel title:falls+off title:float title:for+cpu title:for+our
      title:gfx1151 title:gpu+memory title:groupnorm title:half+precision title:in+vllm title:inefficient
      title:inference+slow title:inside title:into title:is+set title:it+should title:kernel+is title:long
      title:low+throughput title:lstm title:machine title:makes+inference title:mi300a title:minutes+on title:models+on
      title:multi title:non title:not+faster title:of+rtx title:on+amd title:on+cpu title:on+rocm title:optimization
      title:over+# title:performance+issues title:performance+why title:previous title:qwen3.5+# title:regression+from
      title:s+with title:seconds title:should title:single title:size+# title:socket title:speed+on title:stalls
      title:than+contiguous title:than+foreach title:than+numpy title:than+sdpa title:that title:the+# title:the+first
      title:the+model title:through title:torch.compile+makes title:torch.unique title:transformer title:unexpectedly
      title:vega title:very title:vl title:vllm+on title:vs+# title:why title:with+more title:x+the
      title=may+performance|slow|waste title=speed title@failure&release title@memory title@speed to+deploy to+gpu
      tokens+and training+for transfer tried+. tried+other true+makes ttft+of turn+on turning turning+on two+gpus
      ubuntu+. under+# unload unused usable use+it v0.10.2 v0.11.0 v3.2 vega vendor vl vllm+on
      vllm.entrypoints.openai.api_server wanted was+ever was+not way+to we+are when+batch when+enabling when+trying
      while+the with+different with+each with+every with+long with+more with+mtp with+multiple with+sglang with+two
      without+any wondering would+expect would+fix wrong+. x+make yes+current you+already
    -8: >-
      #+alike #+describe #+install #+port #+sparse #+tokens #+u %+gpu %+use ,+b ,+i ,+in ,+python ,+resulting ,+setting
      ,+tf.version.version .+. .+are .+but .+does .+i .+instead .+so .+someone @use @versus a+, a+clear a+for a+gain
      a+huge a+normal a+performance able able+to above+. adding all+? also+tried alternatives am+trying amount
      an+equivalent and+never and+now another any+of any+other api are+much are+there as+tf asked available awq+model
      batching bazel be+around be+at beats before+submitting being+used below bf16+on but by+using c calling card+,
      card+. card+does changed:downg changed<<cpu changed>>) changed>>>on changed>>in changed>>it changed>from
      changed>from+# changed>from+#+to changednext:on changednext:time channels_last+is chunked+prefill compiled+#
      computation computes connected convert core+is costs costs+# cpu+. cues=hang cues=slow&sure cues>=12 cues>=20
      cues>=6 current+behaviour cuts+throughput data data+. deepseek deepseek+v3.2 deploying device+# different disable
      docs does+not does+the dominates dominates+the double doubles driver+# driver+update duplicate e.g e.g+.
      evaluating expected+? expected+the expecting experience fact far+from far+more feature+, features few+seconds
      filling first+bad first+conv flashattention float fp32+. fraction+of frequently functions games general get+from
      gets+# gfx1201 google google+colab gpu+. gpu+memory greater greater+than grows handwritten have+any here's hi
      hoped hoping+for i i+also i+followed i+run i+thought i+understand idles if+it if+we implemented import+tensorflow
      improvement+. in+a in+docker in+fp32 in+nhwc in+parallel inconsistent inefficient inference+on is+done
      is+generated is+nearly is+only is+poor is+such issue issue+i issue+when it+off jit_compile+true just just+as
      just+one keeps know+how kv large+. last+good latest+version layer leads+to leak+in links linux+ubuntu lite
      llm+class logprobs loop+, lstm luck made+no main+branch make makes+things makes+training mb+. mb+per mem
      memory+when method minute+, missing missing+? mode model model+with moved+to multimodal multiple my+case my+first
      nchw nested network+with new+resolution no+benefit not+use observed+a of+an of+vllm offline+llm on+# on+linux
      on+nvidia on+par on+windows only+# only_amounts_in_sentences only_gained_between_versions openai+server openblas
      opencl option other other+info other+version output@freed output@more output@warning padded padding+. pandas
      parallelism performance+. performance+deepseek performance+fp8 performance+issues performance+kv performs
      pip+wheel pitch plain platform port port+# ported prefix print print+tf.version.git_version problem+i process+is
      prose=gain+versus|factor prose=memory+not+freed prose=performs+worse prose=slow|long+versus prose=worse+versus
      python+and python+loop quantized+models questions quicker quicker+than qwen+qwen3 qwen2.5vl qwen3.5 reaches
      reaches+only reads reasonable regressed<<is regressed<^ regressed<perfo regressed>>>fp regressed>>enabl
      regressed>>mi regressed>>prefi regressed>>x regressed>from regressed>on+mi regressed>on+mi+# regression+when
      regression+with repository resulting+in rolled+back rss+climbs s+for same+time saturated scheduling
      script+describe script_reads_a_clock searched see+any see+that server sharing should+not since+# single size
      slow+and so+slow spec speeds start+the states stays+flat step+and step+time still+the submitting such support
      surely takes takes+about temperatures tensorflow+as tensorflow+tensorflow tf tf+; tf.matmul tf.version.git_version
      tf.version.git_version+, tf.version.version than+a than+a100 than+ddp than+float32 than+my the+blog the+ck the+cpu
      the+data the+device the+documentation the+forward the+gpu the+node the+openai the+option the+published the+size
      the+weights this+card this+is this+single times+faster title:#+bit title:#+gb title:#+mb title:#+minutes
      title:#+to title:#+tok title:#+vs title:#+xt title:,+the title:.+x title:a+model title:all title:are
      title:are+slow title:async+scheduling title:at+# title:attention+backend title:awq+model title:b+model
      title:backend+vs title:cache title:can title:cdist title:chunked title:chunked+prefill title:compared+to
      title:computation title:conda title:conv+is title:conv2d title:conv3d+on title:costs title:cpu+is title:custom
      title:d title:degraded title:deploying title:deterministic title:disaggregation title:doesn't+scale title:dp
      title:eager+for title:execution title:executor title:flashattention title:four title:gb+s title:getting
      title:gpu+utilization title:gtx title:gtx+# title:h100 title:half title:half+of title:handwritten
      title:implementation title:increases title:ipex+# title:is+far title:is+not title:issues title:k title:large
      title:latency title:leak+with title:leaves title:linux+on title:llama.cpp title:loses title:low+gpu
      title:lower+than title:makes+training title:mb title:mi210 title:mlx title:model+slower title:most
      title:mps+slower title:much+memory title:multimodal title:no+faster title:normal title:num_workers
      title:num_workers+# title:numpy title:of+cuda title:of+gpu title:of+vllm title:on+deepseek title:on+linux
      title:one title:online title:onnx+runtime title:operation title:p title:padding title:perf+regression
      title:performance+vllm title:prefill title:prefix title:prefix+cache title:python+wrapper title:r9700
      title:reasoning title:regresses title:requests title:roofline title:runs title:rx title:scale title:scipy
      title:seems title:serving title:simple title:size title:slow+, title:slow+compared title:slower+than title:slowly
      title:some title:sparse title:spikes title:switching title:tensorflow title:than+a title:than+float
      title:than+fp16 title:than+on title:than+vulkan title:the+memory title:things title:throughput title:to+a
      title:tok title:tok+s title:too+much title:torch.linalg.eigh title:trains title:transposed title:with+#
      title:with+long title:wrong title:xt title=beats title=takes+long_period|seconds title@a_benchmark&release
      title@any_time&release title@factor&release title@fallback title@misreads title@use to+a to+reproduce toggled tok
      tok+s tokens too+long triton+kernel try+# ttft under+high up+the uses using utilization+is vllm+version vllm+with
      waits wanted+to was+just we+enabled we+measure what+else what+i when which+can while_loop with+float32 work
      would+be you+please zeros
    -12: >-
      ,+both ,+sglang ,+to .+code .+if .+ubuntu .+updating .+when .+which .+why ;+print ?+i @asks_to_add @core @leak
      @performance @utilization a+single a+very am+running am+using amount+of an and+both arithmetic at+every at+runtime
      bad+performance bandwidth+. barely behavior+standalone benefit boot+machine bottleneck bottleneck+. cache+dtype
      case changed:used+to changed<, changed<<is changed>>( changed>>>to changed>>from changed>>with changed^<>to
      chunked close+the code competitive configuration conv2d cu124+, cues>=3 despite distance doesn't+change
      downgrading efficiency even+if expect+. expect+a expectations experiencing feature flops gain gradually has+to how
      huge i+set id id+# increases independent information+tensorflow initial is+a is+full is+never is+set is+slow
      is+twice it+works jagged jit_compile lags latency+regression leads linux+on loses+to lots+of low+performance
      lower+than make+it mlx ms+without never new+card no+improvement nonzero+is now+# now+. of+them on+ubuntu
      onnxruntime+# optimization or+is output@request output@setup overhead+. painfully painfully+slow par parallel
      parallel+size performance performance+poor phone pointers poor+performance possible+to process+grows
      prose=not+freed+memory prose=takes+period|factor prose=utilization regressed<<laten regressed<<perfo
      regressed<laten regressed>>- regressed>>># reproduce+the request roofline s+and same+gpu same+thing scenario
      seems+like server+. single+threaded slow+first speculation speculative+decoding tensor tensor+cores
      tensorflow+lite tf.version.version+describe than+dense than+plain than+that that+seems the+expected the+gap
      the+tensor these this+seems this+since time+of title:#+k title:a100 title:at+batch title:backend+slower
      title:bfloat16 title:big title:bit title:bottleneck title:compared title:cupy title:deepseek title:dominates
      title:eight title:falls title:far+from title:for+loop title:fp8+kv title:gb title:h100+and title:igpu
      title:in+rocm title:kv+cache title:llm+class title:makes+things title:minutes+for title:mistral
      title:nested+tensors title:newer title:no+benefit title:not+released title:of+onednn title:of+peak title:offline
      title:offline+llm title:only title:original title:other title:pd title:performance title:performance+deepseek
      title:performance+fp8 title:qwen+# title:qwen3.5 title:reduces title:rx+# title:scaling title:set title:slow+model
      title:slow+weight title:target title:tensor title:than+a100 title:than+linux title:that+of title:the+gpu
      title:the+latest title:the+published title:time title:to+the title:too+long title:ttft title:uses title:very+low
      title:windows+# title:with+cuda title=moves_between title=utilization+less|not title@moves_between title@seconds
      title@setup&release to+train token+ttft try underperforms used+to using+vllm variable versions+torch very very+low
      via vllm without+. wsl2
    -16: >-
      #+cu124 #+to %+of ,+or @idle @moves_between a+big a+python acceleration alike almost and+then any behavior+the
      below+. benchmarking but+the changed<<and changed>>for changed>>on code+below cues>=16 current+behavior draft
      draft+model driver extremely+slow first+request for+a gained_between_versions gc.collect gives+no goes+up
      gpu+utilization gpus hoping improve in+c info+logs information+describe is+extremely is+far is+painfully is+that
      is+this issue+relevant issues lead like+this makes memory+, native+linux needs+to normal+? not+released observing
      of+my of+peak only+a operations output@less performance+the prose=moves_between quantization regressed>>#
      regressed>>with running scaling scipy see+this several_timings sglang size+of slow slow+on software than+cpu
      than+one the+model the+python the+tutorial then+it thought+the threaded tiny+, title:cannot title:channels_last+is
      title:concurrent title:cuda+# title:deepseek+v3.2 title:eager title:has title:impact title:inference+is
      title:is+painfully title:is+too title:kubernetes title:kv title:long+time title:minutes title:model+with
      title:my+old title:nested title:opencl title:painfully title:painfully+slow title:parallel title:performance+kv
      title:reaches+only title:regression+when title:regression+with title:rocm title:scheduling title:small+model
      title:still+slow title:tensorflow+lite title:tflite title:than title:than+ddp title:than+dense title:torch+#
      title:using+the title:v3.2 title=not+gain title=utilization title@beats title@gain title@performs title@worse to+#
      understand warning_printed when+serving
    -20: >-
      ,+even @memory @takes @to_get_going a+regression a+simple am and+asked been+like c+api card changed<<<,
      changed<<on changed>$ code+to does does+it executing faster+, figures_compare_other_things from+# high i+am
      in+tensorflow issue+other it+would lead+to much+faster no+speedup nothing_lost_between_versions on+gtx opposite+.
      output@may padding potential prefill prose=memory+more|regressed regressed>with released s+while such+a than+fp32
      the+docs the+feature the+opposite this+normal title:! title:a3b title:b+a3b title:below title:bf16+on title:climbs
      title:dense title:deterministic+mode title:extremely title:extremely+slow title:first title:gap title:gets+a
      title:half+the title:huge title:is+extremely title:latency+regression title:lite title:logprobs title:loses+to
      title:low+performance title:not title:nothing title:of title:old+# title:on+vllm title:performance+on
      title:performance+poor title:published title:qwen3 title:released title:sglang title:slow+first
      title:speculative+decoding title:than+my title:than+the title:the+vllm title:underperforms title=leak title@leak
      title@regressed title@size title@slow&release title@utilization to+work too+much true trying trying+to use+of
      using+the very+slow why why+is wrong
    -24: >-
      @improve and+tensorflow bug+when checklist enable figures_of_both_sides i'd+expect lots memory_claimed native
      newer+card no+faster opposite prose=performance seems than+eager than+expected the+training title:a
      title:a+regression title:at title:barely title:benefit title:card title:cores title:does+not title:enabled
      title:every title:every+new title:high title:in+a title:is+a title:lags title:on+qwen3 title:performance+the
      title:poor+performance title:python title:same title:threads title:using title:when+serving title:wsl2 title@not
      title@speed&release to+no to+use too would
    -28: >-
      .+moving ? a_table_of_results case+, changed:since+# changed>to+# checklist+describe cupy enabled extremely is+too
      memory+bandwidth output@not performance+on prose=memory+leak regression should simple slower+than speculative
      the+memory title:cpu+for title:enable title:first+request title:fp8 title:gives+no title:jit_compile
      title:memory+leak title:native title:on+gtx title:speculative title:than+cpu title:the+speed title:vllm
      title=memory+not+freed title=regressed title=waste version+of
    -32: >-
      @gain @performs changed>to every+new expected faster gpu prose=performance|speed+trouble|improve
      tensorflow+version than title:far title:gets title:is+very title:multiple title:offload title:utilization
      title:when title:without title@core title@waste trails
    -36: >-
      @plan gap performance+is prose=utilization+percent|more than+its title:#+tokens title:a+# title:gpus title:leak
      title:request title:than+eager title:the+performance title:too+slow
    -40: >-
      @beats changed<<# degrades even improvement the+performance title:enabling title:gives title:leak+in
      title:no+speedup title:reaches title:than+expected title:true title=memory+leak title@improve without
    -44: >-
      .+is changed>>to equivalent far prose=gain suggested title:is title:issue title:makes title:only+#
      title=slow|long+versus
    -48: >-
      changed>>>, i+expected title:degrades title:plain
    -52: >-
      can+be changednext:# is+very low prose=leak title:faster title:gpu title:mode
    -56: >-
      changed>>># information title:is+slow title:slow
    -60: >-
      expect title:trails
    -64: >-
      title:quantization title:slow+on
    -68: >-
      poor system+information title=trailing title@trailing
    -72: >-
      too+slow
    -76: >-
      title:too
    -80: >-
      regressed:regre
    -84: >-
      enabling figures_are_no_times title:poor
    -92: >-
      changed<^
    -96: >-
      changed>>#
    -112: >-
      title:for+a title:low
    -132: >-
      figures_compare_devices
    -168: >-
      devices_but_no_version
    -206: >-
      =base
    -224: >-
      depends_on_the_input
    -300: >-
      title_compares_other_things
    -640: >-
      said_not_to_have_changed
