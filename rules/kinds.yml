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
  read_with_figures: -4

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
    456: >-
      cues=hang
    384: >-
      cues=warning
    300: >-
      title=multiple title=slow+factor|percent
    240: >-
      title=time+more|worse|regressed
    208: >-
      printed_time_lost
    204: >-
      title=memory+leak
    200: >-
      title=beats+factor title=performance+less|worse|regressed title=regressed+percent
      title=speed+less|worse|regressed|share title=trailing
    192: >-
      cues=hang&sure
    140: >-
      cues>=1
    132: >-
      title@hang
    128: >-
      warning_printed
    120: >-
      @hang prose=utilization+percent|more title=slow
    116: >-
      title=memory+more|regressed
    108: >-
      cues=warning&sure
    104: >-
      a_good_version_is_certain script_reads_a_clock time_lost_between_versions
    100: >-
      cues=slow title=a_benchmark+regressed title=less|worse|regressed+percent|factor
    96: >-
      title:takes title=hang
    92: >-
      time_lost_between_settings title:hangs title@stuck title_compares_other_things
    88: >-
      cues=hang&unsure slower+than title=not+gain
    84: >-
      @forever title@waste
    80: >-
      @waste a_good_version_is_likely figures_lost_between_versions slower
    76: >-
      costs cues=other&sure prose=speed+less|worse|regressed|share title:only+# title=waste
    72: >-
      title:small
    68: >-
      performance+issue title:freezes title:performance+issue
    64: >-
      cues=hang*a_good_version_is_likely cues>=16 figures_compare_devices slow title:memory+leak
      title@versus*time_lost_between_versions
    60: >-
      slows title:slower+in title:working+with title=takes+long very+slow
    56: >-
      @multiple @share at+# gb+. hangs prose=multiple prose=slow+factor|percent title:backward title:on+cpu
      title:slow+on title:slower+than title@exhausted&release*says_it_changed title@long*a_good_version_is_likely
      title@performance&release
    52: >-
      cues=slow&unsure*time_lost_between_versions h200 ms+. prose=slow said_in_title title:attention title:below
      title:went title@freed*time_lost_between_versions title@percent*time_lost_between_versions
    48: >-
      @trailing cues=other cues=warning&unsure cues>=12 cues>=9 no+difference overhead
      prose=less|worse|regressed+percent|factor several_timings title:cpu title:forever title:regressed title:very
      title@core*time_lost_between_versions title@performance&release*time_lost_between_versions title@takes
    44: >-
      #+tflops batch+# output@warning speed+of table@period title:inference+speed title:lost title:of+memory
      title:overhead title:reaches title:step+time title@idle title@versus&release*time_lost_between_versions
    40: >-
      @broken around+# changed<<slowe driver+# max+# model+or over+# title:instructions title:is+slow title:job
      title:parallel title:perf+drop title:pvc title:regression+for title@hang&release title@memory*says_it_changed
      title@takes&release tok
    36: >-
      #+tok ,+same @waits back it+back says_it_changed slower+in t4 title:gemm title:gguf title:install title:low+gpu
      title:many title:multi+node title:not title:ollama title:oom+error title:saved+model title:speed+of title:stuck
      title:v100 title:went+from title@slow&release*says_it_changed title@time&release tok+s torch
    32: >-
      @size bf16+. cues=other*time_lost_between_versions cues=slow&sure cues=slow&unsure*a_good_version_is_likely
      figures_are_no_times on+mi250x pinned prose=takes+period|factor regressed sec spends step+time table@speed tflops
      the+error title:access+in title:bump title:decode title:drop+in title:fp32 title:loses+to title:matmul
      title:minutes title:on+rtx title:slow title:slows title:support+for title:than+bf16 title:v title:very+slow
      title@hang*a_good_version_is_likely title@long title@performance*time_lost_between_versions
      title@regressed&release*time_lost_between_versions title@versus*says_it_changed to+work uses+#
    28: >-
      #+min %+longer ,+no .+environment a100 arc+# behavior changed<<# commit cores cpu depends_on_the_input
      difference+. documentation+, does+# error+occurs fp16 function increase memory+leak mi325x minute ms+# on+vllm
      output@change output@more per+call potential prose=takes+percent prose=trailing regressed<<backw regressed>for s+.
      seems seven several_figures sits slow+in slowed slows+down title:back title:doubled title:drop title:fewer
      title:fp8 title:host title:idle title:latest title:mi325x title:model+not title:nightly title:not+save
      title:not+working title:our title:server title:significant title:slowdown title:slowed title:slower
      title:something title:speed title:standard title:threshold title:training title:unable title:unable+to
      title@memory&release*says_it_changed title@more title@slow*says_it_changed title@speed&release
      title@time*a_good_version_is_likely title@use*time_lost_between_versions traffic waits warning
    24: >-
      #+threads %+cpu @more @versus a+second behavior+? below busy change+. commit+. cues=title_objects cues>=3 error+.
      float32 fp32+. gc.collect grew instructions is+# minutes+. model+not not not+working occurs+. on+h100 on+main
      on+max other output+throughput plain prose=utilization prose=waste quadro rebuilt regressed>>mi regression+for
      reverting rtx s+on same+workflow sits+at slow+for slower+after spills the+standard title:arc title:barely
      title:depends title:for+small title:increase title:is+very title:loaded title:longer title:main title:moe
      title:performance+regression title:slower+after title:softmax title:the+cpu title:to+use title:vae+decode title:vs
      title:working title=takes+period|factor title@chore title@exhausted*says_it_changed title@percent&release
      title@regressed*time_lost_between_versions title@warning up+# us+. using+the value+.
    20: >-
      #+k #+mb ,+batch ,+cpu .+code ?+versions @idle @stuck @takes a6000 api+and at+startup b backward bf16 bf16+, bmm
      coffee costs+# cues=other&unsure*time_lost_between_versions cues=other*says_it_changed
      cues=slow*time_lost_between_versions dominates eagle3 expects extremely+slow fast+. feels fraction+of freezes gnn
      h200+, hour in+tensorflow increased information+the issue keras latency+is loses+to low+gpu makes+no marlin matmul
      me message mlp nccl+# nhwc no_version_named not+load of+memory one+# only+# opencl+, operations output@misreads
      output@request parallel+# per perf+drop poor prose=exhausted prose=memory+leak
      prose=performance+less|worse|regressed regressed>$ release+candidate reproduce+the rocm+version rtx+# runs+.
      same+# second+on sequential several_versions_named slower+on softmax table@any_time tflite than+fp32
      the+tensorflow the+trace therefore this time times+slower title:aarch64 title:ai title:cudagraphs title:doesn't
      title:einsum title:extremely+slow title:functions title:h200 title:hangs+on title:inductor title:issue
      title:keras+model title:last title:loss title:memory+is title:more title:not+load title:now title:on+main
      title:on+v100 title:regression+on title:resource title:rtx+# title:signal+detected title:since title:slowed+down
      title:system title:time title:trails title:warning+about title=forever title=memory+not+freed title=stuck
      title@exhausted&release*a_good_version_is_likely title@forever title@less*a_good_version_is_likely
      title@long&release*a_good_version_is_likely title@long*time_lost_between_versions
      title@lookalike*time_lost_between_versions title@more*time_lost_between_versions title@not
      title@regressed*a_good_version_is_likely title@use*a_good_version_is_likely title@versus&release unchanged+.
      understanding+is using was+# with+this working+with x+the
    16: >-
      #+cores #+gb #+images #+layer #+prompts #+requests #+t #+takes ,+fp16 ,+i .+failure .+here's .+reverting
      .+versions ?+if @speed a+quarter a100+, a30 access+in and+running and+torch apply are+identical around as+you
      autocast b+. be+added be+supported behavior+if behind below+. can't+say can+only causal chance changed<<takes
      changed<slowe changednext:# compared conv cost+# cues=other&sure*says_it_changed current+behaviour described
      described+here does+it due due+to each+. encountered error+is errors expensive extremely far+more faster+than
      features for+months forever format+, gb google google+colab h100 haven't haven't+timed help+me how+do i+got
      i+measure implementation in+different in+recent inconsistent inference+speed input+tensor is+faster is+same
      it+seems it+works latency+# leak+in logic loop+. may memory+oom mi250x might min+, model+using most+of my+old
      not+available not+be not+released on on+a100 on+rtx one+node one_version_judged orin our+# output@improve
      output@leak performance+may performance+regression pods prose=beats prose=takes+long pvc regressed<perfo
      regressed>in+#+$ regressed>with resource rss s+it see see+in slowdown slowdown+in slowed+down sms sometimes
      speed+with start+of startup state+. stayed strange t takes+longer than+bf16 the+expected the+issue the+keras
      the+saved ti+# time+. time+in timed+anything title:#+minutes title:,+same title:a+long title:are title:at
      title:barrier title:became title:behind title:benefit title:bf16 title:bmm title:codegen title:coffee title:cuda+#
      title:does title:eagle3 title:engine title:exp title:fails+to title:files title:forever+on title:free+memory
      title:generation+speed title:got+slower title:in+c title:latency+regression title:leak title:leak+in title:low
      title:mismatch title:mla title:model+in title:nixl title:occurs title:old title:on+max title:on+mi300x
      title:oom+since title:operation title:perf+regression title:qps title:sampling title:saved title:sglang
      title:slow+for title:tensorfloat32 title:threads title:throughput+regression title:time+up title:ttft
      title:used+to title:uses+a title:using title:vllm title:warning title:weights title:whisper title:work+with
      title:x+the title=performance|speed+trouble|improve title@any_time&release*a_good_version_is_likely
      title@broken*a_good_version_is_likely title@freed title@freed*says_it_changed
      title@waits*time_lost_between_versions title_blames_the_newer to+use unchanged under+# use+it use+the vae+decode
      vega64 vllm+on went+from what win works yes you+have
    12: >-
      #+layers #+m #+million #+new #+nightly #+nodes #+ti #+times #+token ,+# ,+cuda ,+driver ,+there ,+vega64 ,+when
      .+but .+cprofile .+latency .+measured .+memory .+or .+standalone ?+the @any_time @exhausted @long_period
      @lookalike @not @utilization @warning a+# a+minute a+saved a+step a+tensorflow a+third about+# about+a advance
      affected affected+. affected+tests after+conversion already alternative am amdgpu+pro an+rtx and+h100 and+stays
      and+thus any+other api+. approximately approximately+# article as+long as+one at+batch batch be+a
      behavior+tensorflow behaviour bin blocks breaks building bump but+this by+up can+use carry case changed+.
      changed<<and changed<<speed changed>># changed>with checkpointing code+should commands commit+# concrete condition
      containing cores+, cost crash cublas cuda+# cues=hang&unsure*a_good_version_is_likely
      cues=other&sure*time_lost_between_versions cues=other&unsure*a_good_version_is_likely
      cues=slow*a_good_version_is_likely cues>=6 current+behavior dataloader dataset decode decreased deterministic+mode
      directly double down+on drop+in each eager+on empty_cache error+out failure+after fast+path fewer finish for+help
      format formatting forward+pass fp16+, fp16+. gained_between_versions gb+on gguf github going+from gone+from
      gpu+utilization half+as hangs+. hangs+on hard have+been hipblaslt holding host+ram host+to i i'm i+have idle if+we
      if+yes in+bf16 index_select information+version installation+of instead+, into+a is+killed issue+with issues+.
      iteration jax job k keras+. keras+model l4 leaving left+it lightning lightning+# linear long+time loop m main+.
      matmuls memory+leaks memory+usage mentioned+in mi300x mi300x+. min minute+. minutes+with miopen model+takes
      much+longer multi+node my+understanding nearly+all night nixl not+have not+save notebook num_workers occurs
      of+rocm old on+an on+h200 on+how on+v100 one+core one+cpu oneapi oneapi+# only+reaches only+support only+use oom+.
      operation output@broken overnight p parallel phi phi+# please+provide previous+release problems+with procedure
      profiler+shows prose=worse+versus qps quarter+of race race+condition rank ranks received recovers redundant
      regressed<<# regressed<<decod regressed>>for regressed>>relea regression+on released+. replicas results+from
      right+? rl rock roughly+# round rtx+a5000 runing running+# runs s s+to sampling sat second+. seconds+on
      seconds+per see+the see+this seem+to seemingly set+the should+not shows+up signal+detected simulation solver
      source+# spends+# spring standard stays supported t4+. tensor+with tensorflow+gpu tensorflow+lite terminal terms
      than+cpu the+older the+speed there+any this+causes this+normal this+would threads throughput+dropped throws+a ti
      tiny title:#+mb title:%+of title:. title:?+? title:at+# title:b580 title:back+to title:batch title:batch+inference
      title:batch+job title:be+supported title:blocks title:breaks title:cannot title:changes title:channels_last
      title:checkpointing title:compiler title:conv title:copy title:cores title:costs title:cross_entropy title:data
      title:data+parallel title:dataloader title:deadlock title:deadlocks title:decreased title:deterministic+mode
      title:don't title:doubled+in title:download title:driver+# title:drop+with title:due title:due+to title:embedding
      title:enough+sms title:exhausted title:extremely title:failed title:failure title:false title:from+the title:get
      title:gpu+? title:gpu+utilization title:grew title:h100 title:hardware title:has+no title:host+to
      title:huggingface title:ids title:inconsistent title:increased title:index_select title:inference
      title:instruction title:is+much title:issue+with title:iteration title:latest+docker title:layer_norm+backward
      title:linear title:m1 title:makes title:marlin title:memory+leaks title:model+using title:moved title:much+longer
      title:nccl+# title:needs title:needs+# title:nightly+perf title:not+available title:not+be title:not+support
      title:object+detection title:on+arc title:on+bmg title:on+vllm title:only+reaches title:orin title:per
      title:performance+signal title:poor title:pytorch+with title:rc title:reaches+# title:reaches+only title:readme
      title:regress title:regressed+# title:resource+exhausted title:rocm+# title:rss title:serving title:several
      title:slow+with title:slowdown+in title:slows+down title:sms title:string title:stuck+at title:switching title:t4
      title:than+before title:that title:up title:up+# title:utilization+with title:vae title:vm title:vmap title:week
      title:when title:when+training title:x+longer title:xccl title=any_time+more|worse|regressed
      title=less|worse|regressed|versus|factor|percent|share|speed|time|gain|period
      title@broken&release*a_good_version_is_likely title@fallback title@freed&release*a_good_version_is_likely
      title@hang*says_it_changed title@less*says_it_changed title@memory&release
      title@memory&release*a_good_version_is_likely title@slow title@slow&release*a_good_version_is_likely
      title@slow*time_lost_between_versions title@speed*a_good_version_is_likely title@takes*a_good_version_is_likely
      title@takes*time_lost_between_versions title@use&release*a_good_version_is_likely title@use*says_it_changed
      title@worse&release*time_lost_between_versions to+increase too+slow topk training+is training+the trains treats
      ttft twenty v0.9.0 vector vega vllm wait waited went when+building will+not workers workflow+. would+be
      you're+using
    8: >-
      # #+commits #+cu121 #+device #+did #+engine #+failed #+fails #+how #+img #+it's #+output #+p #+p1d #+per #+runs
      #+sentences #+tb #+tensorflow #+trains %+. %+of ,+an ,+bfloat16 ,+but ,+decode ,+every ,+float32 ,+gpu ,+memory
      ,+opencl ,+such ,+that ,+to ,+transformers ,+you . .+a100 .+as .+background .+do .+does .+eager .+i .+it's .+max
      .+model .+nccl .+neither .+our .+power .+py .+results .+single .+therefore .+use .+we ?+. ?+as ?+for @beats @core
      @memory @performance @performance_warning @to_get_going a+chance a+complex a+desktop a+fifth a+fraction a+half
      a100+and a10g a_table_of_results aarch64 accounts accounts+for acl across+# added+to adds+# admins afterwards
      all+three also+does also+tried amd's amd+hardware amp_bf16 an+epoch an+hour an+out and+forth and+it's and+model
      and+to and+try are+flat are+on are+supported average b+, b580 back+, back+and back+to background backward+#
      bad+performance batch+job batched be+an be+nice be+used became became+# before+, behavior+code behaviour+?
      benchmarked benefits bfloat16 bill bitsandbytes bitsandbytes+# both+builds bounding bounding+boxes bug+our
      but+without by+using cache+hits cannot+find card case+of causing+a changed:last+relea changed:previ+relea
      changed<<ms changed<<oom changed<<regre changed<<than changed<<time changed<and changed>>at changed>>gb
      changed>>it changed>>relea changed>>secon changednext:same changedslowe<>$ channels_last cheers coffee+break colab
      colab+notebook cold+start comfortably command+to compared+to compared+with completes concerns configs convert
      convert+a convert+the core+is cprofile cpu+. cpu+core cpu+side cpu+usage cross_entropy cu128 cudagraphs
      cues=hang&sure*a_good_version_is_likely custom+nodes deadlock deadlocks dear+rocm decoder delivers+#
      depthwise+conv derived detected did+# did+. difference distilbert do+, do+some do+the do+we does does+nothing
      doubled+in download dp+# eager+# eats einsum encountered+the endlessly enough+sms environment+details epoch
      error+and ethereum even even+if eventually evidence example+below expect+the failing feedback fft
      figures_compare_other_things find+any finishes fits fix+that fix+this flat+. float32+. followed+this
      following+warning for+fp8 for+small for+your forth fp8 fp8+model fps+. from+the fsdp function+for function+with
      games gathers gb+, generated get+this gfx906 go+back gptq gpu gradually h100+is h20 have heavy here heuristic
      hits+# home host+# however+the i+do i+encountered i+followed i+get i+haven't i+really i+used i+would idea if+i
      if+there's if+using image+, images+per images+s img+s implement+a improvement+. in+about in+bfloat16 in+both
      in+keras in+terms incorrect increasing indefinitely indefinitely+. index_add inefficient information+i input+to
      install+u installed+with instruction instructions+are int4 integer interested interested+in is+any is+behind
      is+down is+extremely is+it is+normal is+reported is+spent is+that is+unchanged is+used is+worse issue+other
      issue+run it's it's+# it+. it+never it+stays it+took it+was its+time jax+# jetson+orin job+was just+# keras+, kill
      killed+. known+good l40s laptop last+release latency+up latest+docker launch layer_norm+backward lead lead+to leak
      least+equal libtensorflowlite.so line lines+of lite+micro loading+it logs longer longer+on lora+training lunch m3
      m4 making+the manifests max may+not mb measure+# mechanism+for median memory+than mi300x+, million mining minutes
      mismatch modified modifying moe more+. more+time ms+after ms+for ms+with much much+memory much+more my+gpu
      my+model narrowed nccl needed+, never nice+to nodes noise normal+? normal+for not+changed not+needed not+set
      not+support not+use not+very notebook+. nothing+else now+takes nsys num_workers+# observe+a of+it of+magnitude
      off+? official old+# on+input on+mi300x on+torch on+ubuntu one+thread only+be only+difference
      only_amounts_in_sentences oom+since or+is output+tokens output@any_time output@may output@performance
      output@period output@use over+eager overhead+. overlap p1d paged+attention pay peak peaks per+iteration per+sample
      performance+degradation performance+signal performance+when possible+to predict preferred prefetch pretrained
      prints+that produce+the produces profile+. project prose=memory+more|regressed prose=memory+not+freed py+spy
      pytorch quarter question+is queued radeon rank+# reaches reaches+# reason regress regressed+# regressed<<int
      regressed<<perfo regressed<<x regressed<<xpu regressed<backw regressed<decod regressed<kerne regressed<throu
      regressed<train regressed>>rtx regressed>from regressed>with+# regressedperf<>in regressedperfo<>in regresses
      relative+to released rented reported+at reproduce req reran rerun resource+exhausted results+in rock+dkms rocm+,
      roughly run s+at s+with said_not_to_have_changed same+pc same+torch scenario sd sd+# sdpa second+# seem sglang+is
      should+run silence simply single+node six slow+compared slow+when slowdown+with slower+for slower+since small
      small+tensors so+why something speed speed+ratio spy status+of stay stays+at stream_executor stuck+when support+in
      support+the supported+, supported+by swin sxm sync take take+# tasks tb+s tensorfloat32 tensorflow+stream_executor
      terms+of test_eval test_train tf+# tfrecord tfrecords than+that than+vllm that+i the+# the+a100 the+b580 the+code
      the+context the+cpu the+cudnn the+drop the+full the+installation the+lines the+loaded the+nccl the+old the+predict
      the+profile the+speedup the+system the+warning there+is therefore+, this+code this+guide this+should thread
      thread+, through+# throughput+fell throughput+is times+as title:#+ti title:#+v title:#+vs title:a+third
      title:a+worse title:a30 title:alert title:all title:an title:arc+# title:arc+b580 title:autocast title:available
      title:backend title:backend+vs title:backward+regressed title:batch_norm title:batched title:batches title:become
      title:bill title:bitsandbytes title:bmg title:by+torchbench title:channels_last+is title:coffee+break title:cold
      title:cold+start title:commit title:compile title:converting title:cudnn title:cumsum title:decoding title:did
      title:difference+in title:docker title:doing title:down+on title:drop+on title:dropped+with title:endpoint
      title:error+when title:fa title:far title:far+behind title:fast+path title:faster+than title:fell title:fft
      title:finetune title:fix title:float64 title:foreach title:fp8+gemm title:gelu title:gets title:gpu+device
      title:gpu+usage title:gru title:gtx title:gtx+# title:has title:high+cpu title:hipblaslt title:host+memory
      title:host+ram title:hybrid title:i title:implementation+of title:in+memory title:index_add title:indexing
      title:input title:is+behind title:is+extremely title:is+missing title:is+not title:its title:jetson+orin
      title:jit_compile+true title:kernel+regression title:last+release title:latency+up title:launch title:llama.cpp
      title:long+time title:m3 title:max_autotune_gemm title:max_autotune_gemm+mode title:mb title:memory+.
      title:memory+regression title:memory+than title:memory+usage title:message title:miopen title:missing+for
      title:multi+lora title:navi title:no+longer title:no+speedup title:not+released title:num_workers+# title:odd
      title:of title:of+peak title:optimal title:output+throughput title:overlap title:p title:patch title:pci
      title:performance+kv title:performance+performance title:please title:post+training title:potential title:prefill
      title:question title:radeon+rx title:rank title:regresses title:regression title:regression+, title:regression+in
      title:regression+when title:ring title:rocm+hip title:running title:runtime title:same title:save title:sdpa
      title:seqs title:sgl title:sgl+kernel title:short title:should title:sizes title:slow+after title:slow+in
      title:slowdown+with title:slower+, title:slower+? title:slower+since title:sms+to title:some title:speed+is
      title:spills title:starting title:status+of title:strange title:stuck+when title:supported title:sycl
      title:system+memory title:tensor+parallel title:tf+# title:tf.function title:than+fp16 title:than+vllm
      title:that+of title:the+gpu title:the+vllm title:third title:throughput+dropped title:too+slow title:torch
      title:torch+# title:torchbench title:tp title:training+regression title:types title:use+max_autotune_gemm
      title:uses title:uses+# title:very+low title:view title:vl+# title:vlm title:w7900 title:warm title:what+happened
      title:when+running title:window title:with+multi title:with+rocm title:with+vllm title:with+xla
      title=gain+less|worse|regressed title=leak title@any_time*says_it_changed title@broken&release
      title@exhausted&release title@factor&release*a_good_version_is_likely title@idle*a_good_version_is_likely
      title@leak title@less&release*time_lost_between_versions title@long*says_it_changed title@may&release
      title@memory*time_lost_between_versions title@moves_between*time_lost_between_versions
      title@not*time_lost_between_versions title@percent*says_it_changed title@setup&release*a_good_version_is_likely
      title@share title@stuck&release title@takes*says_it_changed title@time&release*says_it_changed
      title@versus*a_good_version_is_likely title@was_fine*says_it_changed to+convert to+device to+enable to+find
      to+happen to+just to+me to+oom to+optimize to+vram today's together token+s tokens+# tokens+a too+much top+k top+p
      torch+# torch.compile torchbench+ci touch tp1 traffic+. trails trained+model training turn twice+as type+of ubuntu
      ubuntu+# unet unload url userwarning utils v0.10.2 v0.9.1 v0.9.2 v6e value+# vega64+. very+much via+the vii vii+,
      vllm+# vllm+from volume vs warning+about warns was+opened way+of we+were well+when went+to when+compiling
      when+training which+can whole+model will+work with+i with+shape with+torch with+xla work+, work+fine work+for
      works+correctly works+for x+as x+of x+what xeon yolo you+see
    4: >-
      #+% #+adds #+b #+concurrency #+cu128 #+gi #+hangs #+inference #+matrices #+one #+over #+pro #+ranks #+sec #+small
      #+speed #+throughput #+uses #+v #+x #+x64 %+test_eval %+test_train ,+bf16 ,+compared ,+double ,+fp8 ,+like ,+macos
      ,+n ,+one ,+oneapi ,+oom ,+prefix ,+right ,+rtx ,+set ,+some .+amd .+average .+base .+by .+float32 .+instead .+on
      .+perf .+plain .+system .+tf .+under .+what .+what's .+windows .+you ;+i ?+standalone @eats @factor @fallback
      @less @may @seconds a a+and a+bottleneck a+day a+memory a+new a+parameter a+particular a+problem a+reasonable
      a+user a+version a+working a10 a800 about accelerate acceptance accessible accurately activation+relu adds
      after+bumping after+some after+two agama+# alike all+the almost+the along+with an+interesting and+, and+finally
      and+how and+i and+not and+or and+says and+will any+suggestions anything+. api apparently arc+pro are+much
      are+slower args argument+, as+described as+fast as+i as+quick ascend+# assembly atlas attach autotune avx2 b+awq
      b+fp8 bad+commit base base+, batch+in batch+inference batch+of batch_norm be+created beam before+and beforehand
      beforehand+. beginner behavior+i behavior+is behavior+it believe+this below+it between bisection book both+are
      both+on brings+it broadcasting btw bug+the bug+with bugs by+torchbench c+api cache cache+usage calculated
      call+stack card+. card+does case+and cause cause+of changed<<befor changed<<compi changed<<more changed<<s
      changed<<step changed<<token changed<<train changed<^+oom changed>,+and changed>: changed>>as changed>night
      changed>to+#+# changednext:back changednext:image changednext:per changednext:with channels_last+is checking
      clarify class+, code+as code+can code+is colab+code computation configure contributing correct+results could+have
      cpu+for cpu+utilization creating cu121 cu124 cu124+, cu128+, cuda_launch_blocking cuda_launch_blocking+# cudagraph
      cues=other&unsure*says_it_changed cues=other*a_good_version_is_likely cumsum custom+training dataset+, dataset+.
      dear+team debugging decoding deep+learning deepseek+r1 defining delegate+. delivers did differs+. do+? do+you
      doing don't doubled drop+on drop+with dropped+with each+new each+process each+step each+time each+worker eager
      either+. email enable end+of enough environment environment+# error+, evalscope eventually+. ever+since excessive
      executing exhausted expectation extended extra+time fact fact+that fail+to fails+on false+, far far+behind fast
      fast+on fell+# find fix+would following+this for+loop for+this for+us for+windows forever+on form formerly forward
      forward+is found+no four+. fp16+on fp8+. fp8+gemm gb+describe gb+per get+a gfx900 gloo goes+on got+the gpt gpu+but
      gpu+delegate gpu+support gpu+usage graviton3 greatly groupnorm guide+, guide+to guides h800 have+tested have+to
      haven't+benchmarked held hence here's here's+a high+cpu hipcc hopefully host hour+, hours+. how+does how+should
      however+, i'm+trying i've+also i+compile i+left i+waited i+went i+write i5+# if+a if+they igc implementation+in
      implementation+of important in+for in+fp16 in+it in+my indexing indicated inference+# information+tensorflow
      initialized initializes+the input+prompt inputs inputs+should int32 introduce is+a is+at is+disabled is+enabled
      is+pinned is+significantly is+this is+turned is+very is+when issue+by issue+seems issue+was it+? it+completes
      it+could it+doesn't it+is it+isn't it+off it+overnight it+take it+would iters jaxlib jit_compile job+localhost
      keep+up kernel+launch kernels+are know+if l4+, l40s+, large+number larger+. latency+increased latency+on
      leaving+it level+and library likely linux+ubuntu llama lnl loaded localhost+replica lockfile logprobs+# logs+this
      longer+, loop+in loop+is loop+of lose+# loss+curves lower+than m+elements m1 m1+pro m2+max main main+#
      main+process matrices max_autotune_gemm max_autotune_gemm+mode may+also memory memory+after memory_claimed
      mi250x+. mi355x min+. missing+for missing+from model+in model+should more+information move+. ms+vs ms+when much+.
      my+custom n+# n+a naive named nchw net never+had new+card new+rocm nightlies no+error normalize not+allowed not+go
      not+run noticeably now now+# now+is numerical nvidia+driver nvme observed of+being of+host of+long of+our
      of+sglang of+test off+a official+release on+b580 on+h20 on+mi300a on+mps on+our on+paper on+small on+tensorflow
      one+. onednn only+to oom+error oomkilled opencl+bin opensuse operations+and opposite optimization optimizing
      options or+can or+if or+the output+is output@lookalike output@percent overview peft percent+. perf+regression
      perform+the performance+. performance+as performance+kv piece+of pin plugged posts preceding pro+. problem+when
      process+is prompts+. prose=any_time+more|worse|regressed prose=gain+versus|factor provided+in provides+a
      pytorch+with qlora r9700 radeon+vii raise+an raised ran+at ranking+model rather+not reach+# reaches+only
      reason+for reason+why reboot reductions register+spills regressed<<- regressed<<: regressed<<bench
      regressed<<cause regressed<<dynam regressed<<fp regressed<<issue regressed<<kerne regressed<<laten
      regressed<<prefi regressed<<windo regressed>>main regressed>>small regressed>>x regressed>>~ regressed>in
      regressed>with+#+$ regression+from regression+when relevant remains remember removing+the replica+# reproduced+it
      respect respect+to respectively+. returning roce rocm+# rocm+team room root+. running running+into s+# same
      same+batch same+command same+flags same+laptop saying scheduling+on screen script+to sec+. second second+per
      setting+the sgemm should+get significantly+slower similar similar+issues single+stream six+minutes size+#
      size_claimed sizes slow+after slow+with small+models sms+to so+far so+slow something+in specifically+, speed+after
      spy+shows stayed+there step+in step+on still+slow still+there stream_executor+cuda stride stuck stuck+at sub such
      supported+on sure swapped+the system+is system+ubuntu t+s t4+, takes+# task+manager tensor tensor+parallel
      tensorflow+# tensorflow+, tensorflow+is tested+the tf.function tf.py_function tflite+file tflm tflops+. than+fp16
      thanks+for that+does that+use that+when that+will that+works the+best the+case the+cluster the+dataset
      the+function the+functionality the+hip the+instruction the+int4 the+list the+metric the+opposite the+paragraph
      the+preceding the+prediction the+problem the+ranks the+result the+step the+triton the+upgrade the+vllm this+?
      this+at this+be this+line this+shows this+week this+week's three three+minutes three+times throughput+#
      throughput+regression throws time+# time+per time+up times title:! title:#+makes title:#+mhz title:#+nightly
      title:#+rc title:%+on title:a+cliff title:a+model title:a380 title:a750 title:about+# title:algorithm title:am+i
      title:amd+rocm title:and+the title:arc+a750 title:as+fast title:attention+mask title:backward+# title:batch+#
      title:build+time title:builtin title:by+the title:care title:change title:cholesky title:chunked+prefill
      title:ci+on title:cliff title:clinfo title:comfyui title:contiguous title:cpp_wrapper title:d title:depthwise
      title:dominates title:duplicated title:eager title:eight title:embedding+endpoint title:executor title:far+more
      title:feels title:first+request title:fix+for title:for+tensorflow title:got title:half+as title:half+precision
      title:holds title:i+care title:i+worry title:if title:implementation title:improvement title:inefficient
      title:inference+# title:ipex.optimize title:it+s title:jax title:k2 title:kfd title:kimi+k2 title:layer+weights
      title:layer_norm title:lnl title:look+at title:lower+on title:mamba title:memory+in title:mhz title:mi300x
      title:month title:most title:native+implementation title:ngc title:nightly+release title:no+benefit title:nodes
      title:notice title:off+a title:on+# title:on+cuda title:on+h20 title:on+mi250 title:on+mi300a title:on+radeon
      title:one+core title:onednn title:operators title:opt title:output+is title:parameters title:performance+in
      title:performance+loss title:performance+when title:pin title:pin+update title:pin_memory title:pipeline
      title:predict title:printed title:problem title:problems title:profiling title:qlora title:qwen3 title:qwen3+moe
      title:radeon title:ray title:recent title:regression+from title:regression+with title:returned title:rms_norm
      title:rnn title:runs title:ryzen+# title:scaling title:scatter_add title:sec title:should+not title:slot
      title:slow+first title:slow+model title:slower+for title:sluggish title:small+batches title:structured+output
      title:sub title:tensor title:than+expected title:the+speed title:the+update title:there+is title:throughput+drop
      title:throughput+fell title:ti title:times title:to+gpu title:to+work title:too+much title:torch.cat
      title:torch.unique title:training+quantization title:training+slower title:tripled title:triton title:unquantized
      title:up+after title:up+on title:userwarning title:uses+more title:using+vllm title:vllm+# title:vllm+on
      title:w8a8 title:what title:while title:why+does title:with+every title:with+gpu title:worry title:x86
      title:zero+# title@any_time&release title@any_time*a_good_version_is_likely
      title@core&release*time_lost_between_versions title@exhausted&release*time_lost_between_versions
      title@factor&release title@long&release title@long_period title@may&release*a_good_version_is_likely
      title@misreads*time_lost_between_versions title@more*says_it_changed title@percent&release*says_it_changed
      title@percent&release*time_lost_between_versions title@setup&release*says_it_changed
      title@setup*time_lost_between_versions title@size*says_it_changed title@use title@waste*a_good_version_is_likely
      title@waste*says_it_changed title@worse&release to+colab to+compute to+make to+set today+. torch_use_cuda_dsa
      train+my training+regression transcription tricky tripled triton try+to twelve types types+. u u+net understand
      until+the up+after usage+during use+max_autotune_gemm use+with used user uses+a utilization+with v v0.10.1 v0.8.5
      v3.9 vanilla vcpu venv versions very+same vllm+for vllm+image vlm vm vmap waiting+on was+. was+still we+did
      we+noticed we+upgraded week weekend were+on what+are what+should when+going where+it which+the whisper window
      with+dynamic with+gpu with+linux with+multi with+rocm with+tensor with+vllm work+when workloads+, worry
      written+custom xe y+, yes+, you+need you+should you+want you+will
    -4: >-
      #+also #+bin #+errors #+hours #+is #+linux #+may #+mib #+opt #+points #+release #+took #+utc %+, %+and %+in ,+and
      ,+args ,+inc ,+motivation ,+new ,+required ,+see ,+self ,+the ,+use ,+which ,+without .+__init__ .+although .+both
      .+error .+let's .+one .+problem .+root .+same .+tensorflow .+then .+x ;+a ;+it ?+i'm ?+thank __init__ _originally
      _originally+posted a+container a+function a+layer a+more a+null a+program a+pull a+report a+sample a+tpu above+the
      access+. accurate accurate+. activated additional afaik after+setting aggregate all+kernels all_gather alpha
      also+, although+the always am+training amdgpu amdkfd an+iterator and+are and+fit and+get and+let and+loaded and+on
      and+pitch and+provide and+train and+validation and+what another+model answers+. antialias any+additional any+plan
      anyone+know anyway apis+. appear architecture are are+lots are+off argument+to as+its as+per as+root ascend
      assertionerror associated assume+that assumes asus at+which attempting+to attempts attention automatic
      available+on avoids+it bad+for batches+. bazel+version be+applied be+consistent be+found be+not be+part be+saved
      because+it's because+they behavior+a being being+ignored believe below+code bench+on bench+serve benchmark+results
      benefit+from bin+rocminfo binary bind blobs board+and boards both+runs branch broken+. buckets bug+when bug+while
      build+installation builds+of but+clinfo but+no byte c calculations call+failure call+returned call+the can+be
      can+pass can+see can+someone cannot+allocate cardinality case+the categorical_crossentropy centos changed+to
      changed:last+good changed<<drop changed>,+so changed>>!# changed>>>- changed>>>insta changed>>>of changed>>>still
      changed>>or changednext:on changes chart checking+the chipset ci+failure cleanly cleanly+. clock code code+of
      code+provided code+the code+using coding colab+. colab+i colab+link collapses combination combination+of
      communication compile+with compiling+from complains+about complexity computing conditional configurable conflicts
      conflicts+with confused consistent+with construct converter+invocation core+ultra correct+. corrected correctly+.
      counting covers crashes+when created+a critical cudnn+# cues=other&sure*a_good_version_is_likely decay decoding+,
      deepep+low defined definition+of delete deltas dependency deploy+the description+after designed despite detect+my
      determinism developed dictionary different+result directory+, displayed distributed distributed+inference
      divided+by dl docker+pull documentation+should documented doesn't+. doesn't+make driver+update drivers+on drop
      dtype e.g+. each+kernel early elsewhere elsewhere+in end+to ends+in enhancement ep+# epochs equality equivalent+of
      error+during error+that esp exactly+# example example.com examples+for executed+on execution+on expect expected+in
      experimenting experimenting+with expression extensions f1 faced fail+, failure+at failure+details false false+in
      false+positive faq fatal fault+. fence few+days figures filed filename files+. fine+tuned finite fix+.
      floating+point flow following+output for for+some found+# found+, from+checkpoint from+other from+our frustrating
      function+is function+should functional+api functionality functions gart gart+# get+to gets github+. good+# good+to
      got+an got+this gpu+device gpu+for gpu+name gpu+with gradienttape graph+with group grows grows+with gtt guess gui
      had+# half+precision halo+gfx1151 hang happening has head+. help helpful+. here+but higher hosts hours hr hsa+api
      i've+installed i+. i+create i+created i+guess i+just i+meet i+need i+print i+set id if+it if+no if+this ignored
      illustrate immediately import in+# in+custom in+kernel in+opt in+readme.md in+rocm in+way include+the includes+the
      including including+the incompatibility incomplete incorrectly indices+of inference+is inference+when
      information+command input+and input+output input+with install+of installation+. instructions+here into+account
      into+one into+this introduction invocation invoked io ipython+input is+applied is+based is+because is+computed
      is+consistent is+fine is+hard is+ignored is+indeed is+necessary is+quite is+somehow issue+as issue+first issue+is
      issue+tracks it's+the it+takes it+through it+turns its java java+api just+the kept+in keras+layer kernel+?
      kernel+time kfd kfd+# kfd+kfd label labelled latencies least+, let+me libraries+and like+some likely+due line+for
      lines lines+# linker links+to linux+os lite+delegates llm+llm load load+it loading+model log+i log+output logs+the
      long low+. m2.5 makes+sense management matches measured+on memory+for metadata method+, metric mi250 mib minimum
      missing mixing mode+in model+it model+which model.compile model.evaluate model.fit+, model.save model.tflite
      module+is monotonic more+vram motherboard motivation+and moved+from moved+to mps ms+, much+quicker multi+gpu
      multi+step multiple+models multiplies my+computer my+input my+matmul my+network my+output n+. name+is need+for
      needs+changing nested networks new+one no+data not+. not+clear not+create not+implemented not+saved not+supported
      noticed+that now+. number+, occasionally of+a of+different of+issue of+tflite of+ubuntu of+your on+l40s on+rx
      on+using on+whether only+want opencl+program operation+. operator+. ops+, optimize or or+directory or+graphdef
      or+in or+when origin other+operations otherwise output+. output+and output+of output@fast output@performs
      output@stuck output@versus overwrites pack parent particular+, parts pass+# pass+a passed pattern pattern+.
      pci+rejects per+tensor perf+dashboard performance+drops performance+gap picture+. pid pid+# pip3+install
      pipeline+parallel pitch plan plans+to please+report please+see plot pointing points points+. prints prints+out
      problem+? processes+. promises promises+up prompt+tokens protobuf proxmox put python3.6 pytorch+# q quantization
      question question+, questions+. quicker ram+usage raw readable reading+the readme readme+. reads+# recall record
      recurrent refer regressed<<throu regressed<<token regressed>) regressed>>- regressed>>after regressed>>tests
      regressednext:it regressedperf<>$ rejected rejects rejects+atomics related+issue release+date release+notes
      relevant+log removed+. rename renamed rendered replacement replacing+the report repro reproduce+#
      reproduce+additional reproduce+this reset resetting respond+to results+. retrieval return+# return+a returns+none
      returns+true reward rocm+clang rocm+does rocm+drivers rocm+in rocm+pytorch rocm+software rocm+with rocminfo+does
      rocprof root+cause run+inference run+rocm rx+vega s+of saved+and saved+in script+that seconds+, secure see+my
      segmentation+fault send sequence+of session+, set+, sets+of setup setup.py severely sglang+srt shape+, shape+none
      shapes+of shared+object shm+size shorter should+have should+use shown shows+no shutdown sigmoid since+# site
      site+packages skipped slot+, sm120 small+batch smi+a smp so+please so+what solution+is solves some+issues some+of
      some+other somebody somehow someone something+similar specifies speed+. speed+and splitting stackoverflow stalls
      starting+from state+of stderr steady+# step+takes still stop streamed stress stuck+in subclassed submit success
      successful such+file suggested suggested+in suitable+for support+and support+cuda support+on sys sysfs systems+,
      table table@not take+the takes+the target+platform team team+. temporary tensor+and tensorarray tensorflow+and
      terminated tested+in testing+, tf+hub tf.gradienttape tf.tensor+shape tf1.15 tflite+models than+two that's+why
      that+tensorflow the+actual the+backward the+benchmark the+buffer the+callbacks the+configuration the+counter
      the+debian the+default the+evaluation the+failure the+final the+first the+gain the+generator the+geomean
      the+harness the+headers the+job the+key the+measured the+missing the+model.fit the+number the+perf the+recent
      the+remaining the+rollout the+scales the+specific the+tensorboard the+tflm the+tool the+tpot the+trainer
      the+validation the+video them+? them+with then+the there+has this+example this+file this+in this+is this+model
      this+question this+scenario this+was this+will though tied timing+is title:#+g title:#+lts title:#+ms
      title:,+possibly title:a+loop title:after+# title:although title:any title:aot title:api title:apu title:arc+a770
      title:available+on title:b+on title:bench+serve title:bottleneck title:bug+when title:by+# title:can+not
      title:checkpoints title:cli title:compared title:compile+time title:configure title:conflicts+with title:contains
      title:converted title:cpu+and title:cpu+inference title:cpu+memory title:crash title:crashes+with
      title:cuda+graphs title:custom+op title:dataset title:dependency title:disable title:driver title:dropped
      title:dropped+# title:dynamo title:element title:enough title:error+cuda title:fault+by title:flaky title:float16
      title:for+every title:for+grouped title:for+python title:for+tensors title:form title:format title:g title:gemma
      title:generate title:getting title:given title:global title:goes title:gpu+, title:graphs title:halo title:headers
      title:hf title:hit title:in+benchmark title:in+half title:in+this title:incompatible+with title:inconsistency
      title:inductor+perf title:inference+is title:info title:installing title:int4 title:integer title:ipex
      title:is+incompatible title:jetson title:l4 title:label title:latency title:less+than title:line title:lists
      title:loaded+, title:long+context title:max title:memory+error title:model+size title:model+with title:model.fit
      title:module+is title:much+faster title:multi+gpu title:multiple+models title:name+is title:no+effect
      title:not+able title:not+exist title:not+implemented title:offloading title:on+each title:on+multi title:os
      title:own title:passed title:performance+# title:performance+drops title:possible+to title:possibly
      title:possibly+no title:pr title:provided title:python+# title:r9 title:raggedtensor title:recommended
      title:recommends title:reduction title:regression+# title:release title:reports+# title:requirement title:respect
      title:restore title:results+for title:resuming title:rhel+# title:rock title:rock+module title:rocm+in
      title:rocm+on title:runner title:ryzen title:script title:scripts title:seconds title:sequences title:series
      title:significantly title:similar title:single+gpu title:size title:size+is title:sort title:specific title:status
      title:step title:strix title:strix+halo title:supported+? title:tf.data.dataset.map title:tf2.0 title:tf32
      title:throws title:time+a title:to+build title:to+open title:to+set title:tok title:tok+s title:trying+to
      title:tuned title:tuple title:unified title:unknown title:upload title:upstream title:utilization
      title:utilization+# title:vector title:vega+# title:vision+encoder title:vit title:went+up title:when+will
      title:windows+# title:x1 title@asks_to_add&release title@change&release*says_it_changed
      title@failure*says_it_changed title@gain title@leak&release*a_good_version_is_likely title@may
      title@measuring&release title@memory&release*time_lost_between_versions title@not&release*a_good_version_is_likely
      title@not*a_good_version_is_likely title@not*says_it_changed title@request*says_it_changed title@to_get_going
      title@versus title@waits*a_good_version_is_likely title@warning*says_it_changed to+create to+date to+export
      to+fail to+illustrate to+output to+restore to+some tokens tokens+is tokens+per too+large too+long tool+calling
      trade transfer+learning transformers tuning+guide tuple ubuntu+version ultra+# uma unclear unique unit unit+test
      unresolved unsigned upgrade+to usage+how use+a use+for used+for user+example.com using+a using+hip using+keras
      using+python using+tf usual usually utc v0.7.3 v2.0.0 v2.3.0+# validation validation_data value+, value+for
      valueerror+error values+. values+of variables+. verbosity+to versus+# very+least vga visualize voice vram+is vs+#
      was+removed was+renamed we+have weaker well+, went+# went+up what+to when+fitting when+they where+# where+do
      which+could which+has which+takes whose why will+return with+intel with+new with+same without+any work+at work+in
      working working+? working+on working+properly works+on would+work would+you write+a written+in wrong+gradient
      wsl+. wx x+rtx x+speedup xla+. you+to yum zero+on
    -8: >-
      ! #+! #+? #+and #+but #+byte #+cus #+even #+gives #+i #+issue #+kernel #+kfd #+lines #+minutes #+that #+ubuntu
      #+upgrade #+works ,+, ,+especially ,+how ,+leading ,+may ,+none ,+seems ,+then ,+using ,+via ,+we ,+windows .+,
      .+basically .+here .+just .+looking .+running .+train .+which .+will ?+# ?+a ?+also ?+does ?+no @change @improve
      @measuring @misreads @percent a+bug a+custom a+different a+file a+mistake a+nice a+proper a+question a+radeon
      a+sequence a+tf a+typeerror a+way a+wrong a40 about+rocm about+to achieve active+, actually add+a adding
      affect+the after+saving after+update against+# all_reduce allocated+# allow allowing amd amd+and amd64 an+existing
      an+option and+before and+by and+compile and+cudnn and+exceeds and+exits and+five and+for and+output and+prints
      and+returns and+takes and+the and+tried and+ubuntu answer answers any+of anyway+, api+, api+call applications
      approach approaches architecture+. architectures are+# are+any are+exactly are+going are+included are+just
      are+using area argument+of arguments array arriving as+part as+tf as+well ask assuming at+all at+step
      at+temperature attempted attempted+to attempting attempts+to attributeerror autograph availability aware+training
      backfill bad bandwidth based be+# be+compatible be+fixed be+loaded be+more be+updated because behavior+after
      behavior+as behavior+in behavior+output behavior+the benchmark+for bert best+regards bios bisected blames_a_commit
      block+of both+a both+the bound buggy build+a but but+, but+after but+there by by+adding by+setting by+tensorflow
      calculating calibration called calls+the can+i can+run cannot+be cant capacity case+it cells change+? change+this
      changed<^ changed>$ changed>>>fine changed>>>numbe changed>>c changed>>to changed>of changed>to changed>to+#
      changing+the check+for check+it cl clang clinfo+on closing coco code+# code+and code+if code+in code+with coded
      collected columns combined+with community comparisons compiled+graph compiler+version computations concat
      confirm+that connections consider+the constraint contain context+length contradict conversion+of converted+from
      converter+or copyright correctly+and cosine could+the counter counts create create+a creating+an
      cues=hang&sure*says_it_changed cues=other&unsure custom+op data data+in data+on ddp default+of delegates dependent
      description description+i detailed details dev development device diagonal dies+with different+behavior
      differently difficult+to digits dimension directory+. disabling+the discussion+in distribution+, dlpack do+.
      do+inference do+not docs does+work doesn't+exist downloaded+the dsr1 e+# easy effect+of effort embedding+layer
      engine+. enough+, enter entry equals equation error+the error+was error+when essentially even+though ever+,
      every+kernel every+model every+pr exact example+, executable executed exist+. experimental_compile export exposed
      failed fails+at fairly false+. faster fell figure+is file+. file+and file+or file+with files+, final find+the
      first+kernel fitting fix fixed+by flash flash+attention floating flops flushed folder following+the for+all
      for+faster for+instance for+multiple for+tf forever+. format+and found+a found+this four fp8+checkpoint fragments
      friendly from+being from+this functional future+release gave gave+# gb+vram generator get+some gets+# gets+stuck
      gets+to getting+a gib+of give+a give+me good+performance gpg gpu+as gpu+by gpu+devices gpu+not
      gpu_memory_utilization gracefully gradients+are graphdef graphics+cards half+the halved hand handle handling+of
      happy happy+with hard+coded hard+to have+also have+tried having having+the having+to height hello helpful here+are
      higher+, higher+throughput hip+, hip+. house how+can however+it however+when hurts+performance i+add i+always i+am
      i+assume i+downloaded i+noticed i+read i+then i+traced i+will i+wonder i.e+. if+so if+there if+you're illustrates
      image+as images+and importing improve+performance improve+the improving in+an in+function in+which inc inc+.
      include+a included+in incompatible+with inconsistency+in inconsistent+with index+# indexer indicating+that
      inference+and inference+using info info+. info+logs information+. information+no information+script
      information+windows inject input_signature inspired install+instructions install+pytorch install+the
      installation+guide installed installed+via instead+. int int64+, integrated internal interval ipex is+broken
      is+created is+executed is+flat is+fully is+going is+invoked is+possible is+really is+required is+successful
      is+supposed issue+for issue+here issue+i issue+to issues+, it's+working it+fails it+here it+says its+own itself+,
      jupyter just just+need keras.model know know+how know+which last+good latency+, latency+. latest+and latest+rocm
      layer layer+of layers+. leading+to leads+to leaked length+, length+? lib like+the linux+# list list+the listed
      llms load+the load_model locals logs+when looking+forward loss loss+# love+to low+latency lower macos+#
      many+issues masking master+branch max_num_batched_tokens me+a meaning means means+that measurement
      memory+profiling memory+while method+. micro+system miou missing+, mmlu mobile model+weights model+with
      model.fit+. modify+the module+. modules+. moe+model most+recent moved ms+; ms+to msg multiple my+application
      my+code my+current my+gpus name+, naming nan+. needs networks+. neural new+kernel news nice no+gpu no+kernel
      no+who noble non none none+, not+being not+compatible not+exist not+loaded not+related not+seem note notes+.
      nothing+is number+# object+has occur of+# of+. of+amd of+code of+course of+epochs of+keras of+other officially
      on+both on+different on+opensuse on+startup one+row only+cpu only+occurs only+supported oom+with open opencl+.
      opencl+kernel opencl+on opt+# optimized+kernels optimizers option+for optional or+code or+gpu or+i order+in
      original other+info out+to output+with output@core overhead+is packages+in pages parser+. people per+second
      per+step perfectly performance+drop performance+will perplexity physically pip3 pixel placeholder planned
      platform+with platforms+. please+include please+update plugins possibility+of possibly+no posted+by predicts
      preventing previous+version prints+# problem+running problematic producing projects pull+request put+in put+it
      quantization+aware quickly r7 raise raises random range+of ranges rdna recognized recommends recorded recurring
      red regressed<# regressed<<<: regressed<<as regressed<<for regressed<<perf regressed<<that regressed<<time
      regressed<perf regressed<time regressed>># regressed>>-> regressed>>>model regressed>>on regressed>>outpu
      regressed>>using regression release+? relies relies+on removed+from render+group rendering report+, report+the
      report+this reproducing required+for requirement resolve+the resources+. restore+the restored result+as
      result+from resulted return+the returns+an returns+different returns+false reveals review right right+. rocm+dkms
      rocm+documentation rocm+opencl rocm+repo rocm+versions row rpms run+rocminfo running+in runs+at runtime+,
      runtimeerror s+and s+but same+error sample+code sample_weight samples+and save+a saving saving+and saw+that say+so
      score+. scrape script+describe sdk seconds+of section+on see+below see+that seed+, seed+is sense sentence
      sequences+in server+log set+? set+it shall shared shell should+make should+say shown+. sig single+gpu skipped+.
      small+, so+that something+like sound source+code srt stacked state status std step still+work stop+at stopwatch
      string string+is structures successfully+. sudo sufficient suitable summary sure+that suspicious symlink
      system+info systems+. table+of table@asks_to_add table@failure table@memory table@utilization tells temperature
      tensorboard+callback tensorflow+model tensorflow+nightly tensorflow+python tensorflow+team terrible test+code
      tf+lite tf32 tflite_convert tftrt than+with thanks+! that that+has that+uses that+was the+amdgpu the+behaviour
      the+bert the+build the+cli the+column the+command the+comment the+crash the+current the+device the+different
      the+directory the+docstring the+flops the+given the+graph the+high the+instructions the+original the+output
      the+page the+past the+physical the+provided the+python the+qwen3 the+readme the+real the+reported the+sample
      the+sequence the+source the+specified the+steps the+tflite the+unit the+url the+values the+variable the+workaround
      the+xla their+own them them+from them+to then+i there+are they they+need they+should think+that this+, this+breaks
      this+function this+hardware this+kernel this+looks this+message this+repository through+vllm time+regression
      time.time title:#+container title:#+is title:#+so title:,+how title:,+is title:.+this title:able+to
      title:access+fault title:after title:after+updating title:ai+max title:allocated title:always title:amd+gpu
      title:and+rocm title:answers title:appear title:apus title:are+not title:arm title:as+# title:automatically
      title:bar title:board title:buckets title:but+the title:by+gpu title:by+rocm title:c title:calculate
      title:callback title:callbacks title:can+be title:cannot+allocate title:centos title:ci+failure title:compared+to
      title:compatible title:compatible+with title:compressed title:conflicts title:conv3d title:current
      title:dashboard+shows title:davinci title:davinci+resolve title:decreases title:deploy title:distributed+inference
      title:docker+images title:does+not title:driver+update title:e.g title:e.g+. title:even+with title:examples
      title:exist title:failed+to title:faster+on title:first title:fitting title:flags title:flops title:fp16
      title:fsdp2 title:generated title:gpu title:gpu+and title:gradient title:gradients title:half+the title:higher
      title:hurts title:impact title:improve title:in+graph title:in+nightly title:in+python title:initialized
      title:inside title:installing+rocm title:ipex+# title:is title:is+too title:itself title:java title:java+api
      title:keras+layer title:killed title:leading+to title:leak+when title:less title:link+to title:load+model
      title:load_model title:looking title:masked title:meaning title:memory+access title:mi250x title:model
      title:modelcheckpoint title:more+vram title:moving title:moving+to title:my+gpu title:names title:nearly
      title:no+attribute title:not+found title:not+loaded title:notes title:null title:number+of title:official
      title:on+blackwell title:order title:outdated title:parsed title:pcie title:perf+dashboard title:pipeline+parallel
      title:please+provide title:possible title:progress+bar title:python title:quantization title:reads
      title:reproducible title:rhel title:roc title:rtx title:saving title:servers title:set title:settings
      title:shutdown title:skip title:smi+shows title:spec title:speedup+column title:split title:stop title:stuck+in
      title:table+in title:tensorflow+lite title:test title:text title:tf title:than+eager title:than+it title:thanks
      title:there+a title:to+load title:to+measure title:to+run title:to+tensorflow title:too+long title:trainable
      title:typo title:typo+in title:update title:update+the title:updating title:uplift title:usage+how title:valid
      title:valueerror title:valueerror+error title:variable title:version title:version+of title:vllm+bench
      title:when+run title:when+used title:which+is title:will+be title:will+the title:with+# title:with+a
      title:with+cudnn title:with+new title:with+tensorflow title:working+properly title:works title:works+on
      title:writing title:x title:x+for title=may+performance|slow|waste title@a_benchmark*time_lost_between_versions
      title@change*a_good_version_is_likely title@failure&release*says_it_changed title@failure*a_good_version_is_likely
      title@gauge&release title@gauge*says_it_changed title@improve&release title@lookalike*says_it_changed
      title@measuring&release*a_good_version_is_likely title@misreads&release*says_it_changed
      title@period&release*time_lost_between_versions title@quality&release title@quality*a_good_version_is_likely
      title@takes&release*says_it_changed title@to_get_going&release title@use&release*says_it_changed
      title@worse&release*a_good_version_is_likely to+another to+any to+ask to+calculate to+cause to+choose to+clean
      to+end to+false to+generate to+implement to+modify to+only to+pass to+predict to+release to+remove to+reproduce
      to+resolve to+run to+see to+split to+tell to+train to+upgrade token too too+big too+low tools+make top+level
      torch.cuda.is_available+returns torch.profiler traceback tracks train+a train+for train_step truth try+out try+the
      trying+to type+. typo+in ubuntu+smp ultra unable unable+to unified+memory unsupported upgraded upgrades
      upstream+kernel url+s use use+? used+in used+on useless users uses+the using+cuda using+tensorflow using+these
      using+ubuntu usual+speed utc+# uuid validate value value+is value+of var variable variable+is variables variance
      vbios vega+# verbosity versions+of very+good view+. virtual vllm's voltage wanted+to wants+to warning+tensorflow
      was+able was+also was+found was+originally was+that way+to we+need we+should we+will weights+from welcome
      well+with what's+the when+run when+saving when+will whenever+the which+leads which+supports which+then who why+do
      will+have windows+. with+bf16 with+error with+missing with+quantization with+ryzen with+some without+the wonder
      wonder+if work working+. worse+on would+have would+it would+love would+save writes wrong+for wsl x+longer
      x+quicker x1 x86_64 xla xpu+, yaml you're you+are you+could you+ran your zero
    -12: >-
      #+agent #+blackwell #+installed #+python #+to ,+hardware ,+kwargs ,+line ,+many ,+my ,+please ,+python ,+torch
      ,+would .+. .+and .+in .+please .+reason .+source .+thank .+with .+would @moves_between @request @trouble a+block
      a+cuda a+dummy a770 aborts+with about+an above above+code access+fault acquire address+# after+# after+upgrade
      agent+handle allows always+get am+attempting am+trying am+using am+wondering an+easy an+opencl and+without api+for
      applications+. appreciated appreciated+. apus arc arc+a770 are+different are+too are+two args+, argument as+#
      assume+this avoid b+oom batchnormalization be+changed be+helpful because+there behavior+calling
      behavior+standalone behavior+when bert+model better+to bug+was build+my build+rocm but+nothing but+now by+the
      cache+blocks change+the changed:after+updat changed:after+upgra changed:previ+versi changed<( changed<<slow
      changed>>>are check check+the checks choose class class+is cls code+for code+from column+is complains computed
      connect consistent const contents contribution contributor convergence cosmetic counter+. cpu+and crash+.
      created+with cuda+error cuda+illegal cudaerrorillegaladdress cues=title_objects*a_good_version_is_likely current
      custom+ops data+, data+that dead deb debian def defined+in degraded dependencies deprecation design desired detail
      detect+gpu detect+the detecting dev+dri device+. discovered dist+packages dkms docstring downloading downstream
      dri dropped dtype+float32 dumped durations+are e.g ecosystem eg empty empty+, enough+memory error+in error+on
      error+with etc exactly+the example+. excellent exception exits failed+to fails+with failures file+size find+this
      finding fine+with finish_reason fit+a flat flops+for for+custom for+use free full+output function+as function+of
      generate+a generation get+any getting gives+# good_and_bad_version gpu's gpus+? guys happened+when hardware+limit
      has+been hdf5 header+. here+the histogram how+many how+we hurts i+fix i+think i+trained i+try i+wanted if+rocm
      images+are implemented impossible improvement+, in+pr in+this includes instead interest is+confusing is+empty
      is+inconsistent is+known is+less is+rocm is+something is+there is+unusable issue+colab it+does it+s it+supports
      items its+usual just+want leading leads length+of let's libraries libraries+, links+in linux linux+distribution
      list+and local+lib longer+than loss+is make+the manage maximum memory+, memory+? model+but model.fit ms+in
      multiple+times must my+own my+system name+. name+of names nan needed+# needle netron network+, nice+if nightly+?
      no+model normally+, not+all not+going not+occur num+scheduler number number+of objects obtain of+resource
      of+running offer on+# on+address one+another oom+, oom+in op+for opencl or+not or+something or+supervisor order+.
      os+platform others outdated output+from output@exhausted page+not parsing particular pass+rate pb pb+file
      pcie+atomics perfect perfectly+. periodic popular possibility present+or print privilege+. problem problems proper
      provides prs publish questions raises+an read+write readme.md reads reason+page recognize recommended records
      refer+to referencing refuses regressed>: regressed^<>: removed reply reproducibility requested requires
      resource+shared resources restore resulted+in results+# resumed returned+# roc rocm+for roctracer rollout
      run+deepseek s+; same+on same+problem sample scheduler+steps scope sdk+, search+for should+raise should+return
      showing shown+as similar+to skip smi so+the source source+. stuck+on such+an such+as suggest summed supervisor
      supervisor+privilege table@request techniques tensorflow+as tensorflow+micro tensorflow+version tensorflow+with
      tf+. than+# that+checks that+no that+should the+amd the+chat the+corresponding the+csv the+document the+feature
      the+json the+name the+order the+record the+reference the+section the+set the+total the+upload their then there+a
      this+command this+has this+repo throughput+benchmark thus timestamps title:#+release title:#+x title:%+faster
      title:able title:above+the title:after+update title:agent title:allocate title:allocate+memory title:amd
      title:and+gpu title:as+expected title:attribute title:be title:been title:behaviour title:cache+hit title:clarify
      title:clean title:consider title:counts title:crashes title:cudnn+# title:deb title:degraded title:dev title:dies
      title:different title:different+behavior title:differs title:dropped+from title:dsr1 title:fault+on title:for+each
      title:for+gpu title:from title:from+checkpoint title:generation title:gpu+# title:gpu+devices title:halo+gfx1151
      title:halved title:hcc title:hdf5 title:images+with title:in+keras title:in+tflite title:include title:index
      title:internal title:is+fine title:is+ignored title:is+wrong title:issues+with title:kernels title:labels
      title:libraries title:logs title:longer+than title:making title:max+num title:meaning+of title:methods
      title:model+on title:nccl title:new title:of+its title:on+non title:on+rx title:pack title:package
      title:performance title:performance+drop title:physical title:points title:power title:quicker title:ram+usage
      title:rdna title:reason title:red title:refactor title:rejects title:removed title:resolve title:rocm+? title:see
      title:self title:sm120 title:specified title:speed+up title:state title:tests title:tf+nightly title:tf.variable
      title:than+the title:the+# title:the+benchmark title:the+output title:there+are title:thor title:though
      title:throw title:time+regression title:timing title:to+train title:token title:tokens+is title:tool+call
      title:tool+calling title:tuning title:usage+of title:use+of title:vs+# title:with+amd title:with+fp16
      title:work+for title:work+on title@factor*says_it_changed title@freed*a_good_version_is_likely
      title@gain*a_good_version_is_likely title@improve*says_it_changed title@leak&release
      title@less*time_lost_between_versions title@lookalike&release*says_it_changed
      title@more&release*a_good_version_is_likely title@speed title@speed&release*a_good_version_is_likely
      title@speed*says_it_changed title@stuck*a_good_version_is_likely title@time title@trailing to+add to+be to+know
      to+learn to+load to+more to+perform to+provide to+send to+specify to+tensorflow to+your tokens+s
      torch.outofmemoryerror train+the trainable trained transform tried+this trying typically typo uname unified
      unknown+. updates upload+step us use+in use+of use+rocm use+this usr+local various was+wondering we+expect
      weights+of well what's what+do when when+input which+is with+tensorflow working+in would+make xpu you you+think
      zero+for
    -16: >-
      !+i #+e #+it ,+can ,+does ,+dtype ,+since .+comparing .+pb .+that .+torch ? ?+i'd ?+yes @asks_to_add a+work a100+.
      a_version_is_good action add add+this after+calling agent although am+getting and+# and+loss and+maybe and+radeon
      any+help apis applied as+a as+intended assertion axis bazel be+enough be+in behaving below+for benchmark
      black+images both+. bugs+, by+rocm callbacks calling cards+? chat+template clinfo completely confusing converted
      could+help counted created created+by csv cuda+cudnn cuda+oom curve custom data+for date debian+repository
      developer devs dies discussed dmesg+output e ended equally+long error+at exactly example+of exist fault+on
      feature+request fix+the following following+error for+linux found found+. from+. gib+is gpu+kernels graph+and
      guide hangs+in has+already have+a have+you heterogeneous i+give i.e if+one implement in+. in+current in+its
      in+tensorboard in+the included inline inspecting install+? instructions+for ipex+# is+supported isolation it+# key
      known+to learn listed+in loss+of maintained make+it meaning+of motivation ms ms+and ms+on much+worse multiprocess
      must+be name necessary need needed+. needed+for needs+to nevertheless no+attribute nonsense normalization
      not+detect not+detected not+present not+registered o of+tf on+cpu oom+during option out+of outofmemoryerror+error
      output@not output@speed outputs paper+. parameter parameter+, parsed passed+to pci performance+benchmark
      performance+how performs platforms possible+, possible+. possibly prepare privilege probably property propose
      python+api regressed:regre regressed<<<is regressed<^+bug+: regressed<bug+: regressions reproduced+the require
      returns returns+# returns+a rocm rocminfo+and rpm running+this saving+the says+no score+is scores+# segfault
      send+a sensible shows+that silently solution someone+someone specified specify+the standalone standalone+code
      suggest+a supported+. supported+? supporting table@change tensor+, tensorflow+to text tf+, tf+nightly tf.variable
      tf2 thank that+the the+checkpoint the+converter the+fastest the+global the+implementation the+loss the+meaning
      the+minimum the+requested this+leads this+way thx title:#+% title:% title:%+to title:actual title:after+upgrade
      title:amd+smi title:avg+generation title:axis title:because title:benchmark+results title:broken title:convert
      title:correct title:could+not title:cuda title:cuda+illegal title:devices title:display title:duplicate
      title:error title:error+on title:errors title:exception title:fails+with title:for+rocm title:found+in
      title:gflops title:hip title:implemented title:incompatible title:instructions+for title:is+rocm title:its+own
      title:lower title:memory+# title:ms title:much+worse title:name title:of+rocm title:pb title:plan title:provide
      title:refuses title:requires title:result title:return title:returns title:rocm+support title:seed title:set+the
      title:shape title:should+be title:signature title:size+of title:stuck+on title:supporting title:takes+#
      title:tensorarray title:tensorflow+# title:tf+lite title:than+in title:than+on title:trace title:train
      title:tuning+guide title:unexpected title:unified+memory title:upgrade title:weird title:when+i
      title:while+loading title:with+no title:without title:work+in title:writes title:wrong title:xpu
      title@change&release*a_good_version_is_likely title@change*time_lost_between_versions
      title@factor*a_good_version_is_likely title@failure&release*a_good_version_is_likely
      title@gain&release*a_good_version_is_likely title@less&release*says_it_changed
      title@measuring*time_lost_between_versions title@not&release title@performs
      title@period*time_lost_between_versions title@quality*says_it_changed
      title@regressed&release*a_good_version_is_likely title@regressed*says_it_changed title@request&release
      title@size&release title@trouble*a_good_version_is_likely title@versus&release*a_good_version_is_likely
      title@worse to+access to+avoid to+import to+test to+zero tool torch.cuda.is_available trained+a transformers+#
      truncated two_versions type understand+the uniform uninstall unstable upgrade us+# use+tensorflow using+rocm
      verification version_in_title very+first via+pip wanted weird when+the when+you whether while+loading will
      will+the windows+? with+# with+amd wondering+if work+on work+well working+as works+fine writing y_pred yes+current
      you+reproduced
    -20: >-
      #+error %+faster ,+is ,+or .+so .+suggest .+thanks .+this ?+and ?+i ?+maybe ?+what @performs @period a+reason
      a+specific able able+to accessing agrees+with also+be alternative+fix and+keras apu as assume behavior+describe
      behavior+of bench_serving benefit+with but+i but+never but+when by+gpu calculate call+last cannot claims+#
      code+logs code+to common conflict converted+to corruption coverage crashes cus dataset+with definition depending
      depending+on differ+from different different+results directory dmesg documentation does+rocm don't+work drivers
      edition error+message extend+the fails+. fault fault+by feel+free field file fine+if for+memory get+# given
      gpu+node gradients grep hcc hi+, hosted however hsa i+suggest i+want ignores incompatible inconsistency inf
      information installation instead+of insufficient into ipython is+available is+large it+should it+will it+work l2
      labels language makefile making meaningless memory+access method model+performance model+to
      nothing_lost_between_versions on+linux oom+on opt or+should other+processes output output@gain output@trouble page
      paths performs+much physical picks+the plausible please+share potential+alternative pre prometheus provided
      quality quick+start read+the realized reason+to recent+call remaining report+is research resize resolve rocm+.
      rocm+? rocm+on rocm+platform rocprofv3 row+is savedmodel scale scale+the seed self set signature source+script
      sources stale systems table@time talk tensorboard+. text+. tf+version thank+you the+conversion the+following
      the+formula the+header the+labels the+link the+model the+query the+short the+summary these+instructions think
      this+happens timer title:amdgpu title:as title:as+a title:based title:bench_serving title:calling title:changelog
      title:clang title:ddp title:difference title:dimensions title:do+i title:does+rocm title:doesn't+work title:dump
      title:effect title:error+in title:fault title:feature title:file title:flag title:for title:for+custom title:found
      title:generator title:gives+different title:gpu+not title:gpu_memory_utilization title:hsa title:implement
      title:key title:links+in title:maximum title:measure title:method title:metric title:metrics title:module
      title:not+properly title:objects title:oom+on title:oom+with title:performs+much title:platform title:pre
      title:profile title:profiler title:rate title:reported title:rpm title:shows title:there title:to+reduce
      title:to+tflite title:transform title:variables title:x+faster title:xla title:you
      title@any_time*time_lost_between_versions title@core&release*a_good_version_is_likely title@failure&release
      title@gain&release title@more&release*time_lost_between_versions title@percent title@performance*says_it_changed
      title@slow*a_good_version_is_likely to+build to+detect to+read to+update took+# tools totally traceback+most
      undefined update+the upload via vllm+to which who+will will+benefit with+tf works+well wrong+. zero+.
    -24: >-
      #+amdgpu #+us ,+due .+see ?+is a+bad a+model allocate+# amd+gpu any+error apt apt+get are+they as+expected
      attribute be because+it callback can+send character characters check+that compatibility compressed could curious
      deprecated detects didn't+get discussion empty+. errors+on events exits+with expected+. fastest feature+?
      figures_of_both_sides following+code free+to from+# give gives+different hip how+this i'm+working if+you
      implementations in+their installed+rocm intentional+? is+great is+wrong issues kwargs link link+to lower+latency
      lr metrics model's model+will my+problem my+rtx need+to not+possible occurred on+batch option+to order
      output@build_failure output@factor please+add position possible pr+# referenced regarding remove returned+by root
      saved scientific score seeds+. should+be smi+and so+, specific specify specifying src support target+model targets
      tf1 than+on the+comparison the+example the+raw the+target there+an throw thus+, title:,+so title:above title:avg
      title:b+oom title:behavior+of title:breaking title:bug+in title:bytes title:columns title:compatibility
      title:conflict title:content title:corruption title:dead title:drivers title:hang title:lite
      title:max_num_batched_tokens title:mps title:no+gpu title:not+detect title:produces title:rocprofv3
      title:savedmodel title:shared title:since+# title:supports title:tf.keras title:throughput title:unused
      title:whether title:will title=quality title@less&release*a_good_version_is_likely title@regressed&release
      title@request*a_good_version_is_likely title@trouble&release*says_it_changed to+achieve to+tflite to+version
      tracking usr value+in version+of write
    -28: >-
      #+generic #+ms ,+thus ?+any @build_failure address agrees allocate+memory applied+to be+able blank configuring
      contains content current+api differ distribution doc+issue enables existing figures_moved func get global have+the
      i'd+like is+non learning like looking+for memory+utilization mentioned modify object of+errors oom os
      outofmemoryerror output+when output@memory own paper+, platform pr query rate+and read regressed>in+#+: repository
      required returned right+now rocm+to seed+and table@performance tf.tensor the+answers the+learning this+change
      this+feature timestamp title:add title:but title:cuda+oom title:dimension title:empty title:finishes+in
      title:how+do title:issues title:keras title:learning+rate title:limit title:model+performance title:model+to
      title:oom+during title:opencl title:outofmemoryerror title:outofmemoryerror+error title:questions title:ram
      title:recipe title:right title:setting title:type title:ubuntu title:use title:use+the title:value
      title@a_benchmark title@broken*says_it_changed title@lookalike title@misreads&release
      title@misreads&release*a_good_version_is_likely title@performance*a_good_version_is_likely title@quality
      title@trouble title@trouble&release title_says_since training+and typeerror unexpected unknown using+my valid
      values want work+as you+!
    -32: >-
      #+clinfo ,+this .+currently .+h5 @time and+when compatible+with consider doc drm extend files in+particular
      is+right missing+. mistake model+performs off+by potentially properly regressed>>: rocm+smi said_far_down scripts
      the+correct the+report title:access title:apt title:assertion title:benchmark title:correctly title:do
      title:do+not title:down title:generation+throughput title:never title:packages title:page title:performance+how
      title:shared+memory title:swapped title:to+get title:tool title:total title:which title:work title@gauge
      title@less&release title@lookalike&release title@speed&release*says_it_changed
      title@worse*a_good_version_is_likely understanding will+this
    -36: >-
      ,+it a+rocm an+illegal anaconda api+? available+memory called_a_regression comment converter correct+the
      currently+, detect displays easier formula function+. great+, if+not inference+? information+describe
      installing+rocm intentional like+to links methods negative not+found paragraph passed+in performance+tuning
      provide provide+the return s+, same+seed tf.keras that+there the+printed this+bug title:available+memory
      title:differ title:example title:handle title:histogram title:much title:number title:oom+in title:opencl+#
      title:option title:out+of title:parameter title:registered title:remove title:returns+# title:rocm title:s+for
      title:say title:sequence title:than+# title@asks_to_add title@less title@setup wondering work+with would
    -40: >-
      .+if ?+or a_pair_of_versions aborts are+not black broken column compatible considered cu currently does+not fail
      map marks offset pixels repo should stats thanks the+doc this+error title:#+gib title:.+. title:black+images
      title:deprecation title:detect title:doc title:gib title:information title:layers title:related title:rocprof
      title:shows+# title:ubuntu+# title:write title@factor title@factor&release*time_lost_between_versions
      title@misreads*a_good_version_is_likely title@regressed title@speed&release*time_lost_between_versions
      title@time&release*a_good_version_is_likely to+install tried+to x+too
    -44: >-
      @slow claims cues=slow*says_it_changed divides easier+to header llama4 other+than seeds suggestion supports
      the+rocm the+wrong title:column title:debian title:docs title:hit+rate title:invalid title:map title:none
      title:off+by title:output title:performs title:results title:table title:tf2 title:unstable
      title@time&release*time_lost_between_versions to+support
    -48: >-
      #+s ?+thanks allocate great oom+when output@freed output@gauge please title:bench title:best title:for+all
      title:learning title:negative title:performance+benchmark title:performance+tuning title:prints title:rocm+smi
      title:rocminfo title:smi title:tensorboard title@misreads*says_it_changed title@performance title@slow&release
      title@time*time_lost_between_versions title@trouble&release*a_good_version_is_likely to+allocate
    -52: >-
      catch error install+rocm line+# output@asks_to_add output@chore rocminfo tensorflow+core title:? title:guide
      title:ignores title:outputs title:repository title:vllm+to title@broken
      title@performance&release*a_good_version_is_likely want+to
    -56: >-
      can+we cues=slow&sure*time_lost_between_versions registered section the+score title:b+with title:ignored
      title:links title:out title:query title:required title@slow&release*time_lost_between_versions valueerror
    -60: >-
      ?+how cues=slow&sure*says_it_changed grafana opencl+# that+can title:instead title:instead+of title:llama4
      title:oom title:summary title:values title:x+too
    -64: >-
      correctly cues=slow&sure*a_good_version_is_likely fails or+do suggestion+description title=failure title@failure
      title@speed*time_lost_between_versions title_says_it_fell
    -68: >-
      correct cues=title_objects*says_it_changed how+? include title:not+work
    -72: >-
      @quality cues=final illegal+memory learning+rate symbol title:argument title:is+there title:than title:tracking
    -76: >-
      @chore @failure access title:black title:illegal title:illegal+memory title=chore|setup|request
    -80: >-
      amd+gpus title:custom title:oom+when title:optimize title@factor*time_lost_between_versions wrong
    -84: >-
      invalid title:i+use
    -88: >-
      title:documentation title:reports title:what+is title@measuring
    -92: >-
      cuda+out output@quality the_newer_version_is_good title:how title:support
    -96: >-
      title:properly
    -100: >-
      title@exhausted
    -104: >-
      title@request
    -112: >-
      output@failure title:how+to
    -124: >-
      description+of
    -132: >-
      illegal title@misreads
    -144: >-
      title:cuda+out
    -168: >-
      title:memory+utilization
    -200: >-
      only_gained_between_versions
    -208: >-
      a_traceback
    -290: >-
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
    280: >-
      title=hang
    184: >-
      @forever cues=hang&unsure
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
      never
    88: >-
      title:hangs
    84: >-
      title:stops
    80: >-
      msi
    76: >-
      a_version_is_bad title@stuck&release
    72: >-
      it+overnight stuck
    68: >-
      @stuck stops
    64: >-
      kill left+it title:hang
    60: >-
      gets+stuck hours indefinitely permanently+. progress stops+at title=forever title@forever
    52: >-
      permanently
    48: >-
      title:waiting waiting
    44: >-
      condition figures_compare_other_things infinite successfully title:at title:stuck+after
    40: >-
      cues=other&unsure cues>=12 hours+later output@idle title:gets+stuck title@hang&release title@waits title@worse
    36: >-
      bar no+output stays+there the+terminal title:#+nodes title:cell title:gpus title:parallelism title:return
      title@broken to+kill
    32: >-
      and+then cues=other endlessly not+working nothing+more stuck+after the+bar title:hanging title@may work+with
    28: >-
      concerns freezes i+left kill+# terminal there+until title:empty title:lead title:lead+to title:requests title:ring
      title:stuck+when trouble+. works+.
    24: >-
      ,+prefix both+gpus ctrl ctrl+c does+nothing ends exception gpus interrupting one_version_judged overnight+. reboot
      solved sometimes stuck+. stuck+when the+engine title:#+models title:%+, title:can title:engine title:exit
      title:exit+after title:forever title:freeze title:throughput+# title:vega title@gauge waiting+for without+trouble
    20: >-
      a_version_is_good come+back complete containing cues>=6 described dmesg end+. endlessly+. forever hanging here+and
      kill+the ksampler no_version_named only_amounts_in_sentences overnight returns the+nccl three+hours title:at+#
      title:blocks title:deadlocks title:hangs+on title:lock title:never title:silent title:spins title=failure
      title@failure whole+night working
    16: >-
      #+reqs .+py @failure clinfo collective completes d+state debugger engine+stops forever+. get+stuck hangs+in
      hangs+on happens indefinitely+. inf kills+it last+line line+and nccl no+error no+exception problems
      prose=utilization py py+spy reboot+. reqs result+of resume spy stuck+at terminated the+hang the+next then there+,
      this+point title:amdgpu title:data title:deadlock title:forever+on title:freezes+at title:loading+on
      title:multi+node title:node title:nodes title:processes title:request title:running title:stuck+in title:won't
      title=less|worse|regressed+percent|factor title=performance|speed+trouble|improve title@change to+hang to+train
      tries trouble trying+to until+i vega waits+on was+still with+llama
    12: >-
      #+hangs #+hours ,+avg ,+trust_remote_code .+! @utilization advance as+an asleep auto+, batch+and
      benchmark_throughput.py can+not cancel continuously cuda+graph cues=other&sure cues=slow&sure deadlocks
      destroy_process_group each+process end engine exit+after figures_of_both_sides final forever+on freeze futex
      got+stuck gpu+kv gpu+usage hang help+me hours+, hours+. hung i+waited ids im in+d interrupt is+never it+never
      killed+it kills llama loading+on main+thread my+training night night+. no+more no+timeout opencl output@freed
      output@to_get_going performance+problem printed prompt+throughput recover remains requests+are restart return
      returns+in ring s+, specs spins stuck+, terminate thanks+for the+interpreter the+progress timeout title:#+tokens
      title:and+decode title:at+first title:clinfo title:freezes+in title:load title:on+gfx1151 title:prefix+cache
      title:reduce_scatter title:ubuntu title:waiting+for title:work title=leak title=performance title=takes+long
      title@leak title@percent title@performance title@speed&release title@takes&release trust_remote_code trying wait
      waited waiting+on with+data works works+fine
    8: >-
      #+avoids #+install #+x4 %+, %+utilisation ,+ctrl ,+gpu ,+port ,+quantization ,+running ,+tried .+starting .+today
      .+workers @takes all+. an+infinite and+b and+no and+nothing and+stays arrive at+this attempt avg+generation
      avoids+it background bar+stays been+running blocks+forever blocks+in board+. cache+usage cancelled captured
      cards+show casting code+. count+is deadlock doesn't+seem down dump early end+, ends+in error+, exit experiencing
      fault first+step five+hours for+some freezes+at freezes+in future gdb generation+throughput health hi+all idle+.
      immediately+. in+ubuntu inconsistent indefinitely+, is+ever is+stuck is+waiting issue+is it+after it+works
      iterabledataset kind+of later+. lead lead+to left line llama+# lock logic main+process microseconds+. model_path
      multi+node my+test node none+, of+rocm one+rank output@long output@long_period parallelism pegged prefill+and
      printing prints+its process program program+that progress+bar ranks reaches+the received recently recover+. remain
      requests resolves rocminfo run+any running+# same+two see+if sends set_num_threads shown slurm so+far some+reason
      stall state state+. stays stays+at stop table@failure table@not take+# tasks tensor.to tensorboard tests+for
      the+cell the+collective the+main the+pipeline the+pod the+prefill the+program the+runner this+with timeout+and
      title:#+% title:#+gpu title:#+ranks title:% title:,+gpu title:blocks+forever title:buffer title:cache+hit
      title:capture title:causes title:cuda+graph title:deadlocks+on title:doesn't title:end title:freezes+on title:gets
      title:graph+capture title:init title:install title:line title:notebook title:num_workers+# title:on+h100
      title:opencl title:pd title:pd+disaggregation title:performance title:problem title:ranks title:resume
      title:shared title:the+update title:to title:tokens+s title:update title:very title:very+slow title:with
      title:xccl title@change&release title@more&release title@not title@trouble title@use&release title@worse&release
      to+put to+zero tp_size two+threads usage+# via+the waiting+in waits watchdog weekend well+, without+issue zero+,
    4: >-
      %+busy %+cpu %+since ,+# ,+decode ,+i ,+until .+but .+ctrl .+deleting .+gdb .+no .+stack ;+i @long a+graph a+test
      after+using all+, allocated+. an+amd and+decode and+on as+one avoids beta blocks board bug+in busy cache+hits
      can+make completed completes+, connected copied+the counter deadlocks+on device+cuda disaggregation dtype+auto
      each+node enabled+, first+batch for+them fourteen gil gloo google google+colab graph has+# has+to hf_reformer
      hits+# hours+of in+a in+dmesg inside instantly it+from it+happens just killed later leaving+it leaving+the
      lock+file longest loss.backward m+sglang.launch_server mes messages+. most most+of nccl_debug neither
      never+returns nine+hours occurs on+gfx1151 only+when opt+rocm output@gain output@waits pd pending point preempted
      prefix+cache prints+the processes+on program+is prose=less|worse|regressed+percent|factor rate reduce_scatter
      reproduce+it retries return+. rocm+build s+on screen server+logs sglang.launch_server sglang.launch_server+model
      shard show+# shows+all smaller+than spy+shows still+going stuck+with table@long the+accuracy the+integrated
      the+scheduler the+server this+case threadripper title:# title:.+item title:a+tensor title:cache title:colab
      title:concurrent title:disaggregation title:forever+after title:gfx1151 title:h100 title:hang+on title:hang+when
      title:is+enabled title:item title:job title:kv+cache title:lot+of title:nccl title:num_workers title:out
      title:really title:slow+first title:throughput title:will title@percent&release to+work try+to unknown
      unresponsive until via vm+, vram wait+on was+working weekend+. when+one workers+are world write x4
    -4: >-
      #+k ,+the ,+then . @core @factor @leak a+request and+eventually and+never answered barrier before
      behavior+tensorflow blocks+for comes cues=warning&sure does+not each equal eventually exits expected first+call
      for gb+. gpu+does gpu+is haven't higher if inductor inference is+not is+slow is+there is+under is+written
      issue+with k linux+firmware lower+than mean mhz+, nearly nightly noticed ok+. on+multiple one+core
      output@a_benchmark output@may output@memory peak performance+issue poor prose=takes+long_period|seconds
      prose=takes+period|factor ps regressed>># regression release s+# s+. see+this should since slow+on slowdown
      speedup standard time+to title:between title:cpu title:desktop title:download title:draft+model title:error
      title:firmware title:gemm title:inductor title:inputs title:is+# title:longer title:memory+usage title:nightly
      title:on+multi title:over title:performance+regression title:poor title:qwen3 title:ray title:serving title:since
      title:slowdown title:slower+than title:stuck+on title:tensor+parallel title:the title:the+last title:torch
      title:v1 title:v1+engine title:vs title=exhausted title=gain title@chore title@exhausted title@factor&release
      title@long to+avoid torch+# usr will worse written+.
    -8: >-
      #+. #+gb #+tok .+currently .+run @change @worse about+# additional+information and+# bad batch+# between change
      commit compared cues=hang&sure cues=warning&unsure depends_on_the_input during fast figures_compare_devices gb
      is+very leak load+, longer lower memory+usage needs needs+# new normally of+# old our output@core output@misreads
      output@takes per+second perf prose=percent+time|speed prose=performance|speed+trouble|improve
      prose=speed+less|worse|regressed|share prose=time prose=time+more|worse|regressed regressed:regre server shape
      significantly silent slow stuck+in table@speed the+old time title:. title:around+# title:cause title:draft
      title:first title:full title:inference title:is+not title:is+slow title:leak title:low title:much title:my
      title:now title:of title:overhead title:parallel title:regression title:slow+on title:small title:system
      title:under title:vllm title:warning title:what title:worse title=slow|long+versus
      title=speed+less|worse|regressed|share title@any_time title@lookalike title@regressed title@seconds
      title@time&release tok tok+s token torch value vs what
    -12: >-
      @a_benchmark @any_time @gain @memory @use @waste a+hang about from+# is is+# memory memory+leak normally+. of
      prose=gain prose=measuring prose=performance+less|worse|regressed prose=slow|long+versus prose=waste reproduce+#
      script_reads_a_clock small title:about title:does+not title:every title:for title:latency title:new title:than
      title=regressed title=waste title@gain title@use title@warning title@waste two_versions version_in_title we when
      when+the
    -16: >-
      .+is @improve @measuring @size a+# comes+back devices_but_no_version faster much output@change prose=period
      prose=period+change+period|long prose=slow+factor|percent slower+than title:freezes title:perf title:time
      title=slow title=time+more|worse|regressed title@improve warning_printed
    -20: >-
      @lookalike @more docker+container good_and_bad_version ms now overhead performance several_versions_named
      title:barrier title:memory+leak title:speed title:when title@speed
    -24: >-
      #+ms @fast @less @period around around+# cues>=3 encountering hang+. latency locks locks+up per says_it_changed
      takes+#
    -28: >-
      cues>=20 prose=memory+more|regressed stalls than title:during title@freed title@performance&release
    -32: >-
      @performance cues=slow&unsure prose=performance prose=speed said_in_title title:? title:is title:takes
    -36: >-
      ? cues=warning output@performance speed title:stalls title=memory+leak
    -40: >-
      a_good_version_is_certain cues>=9 title@versus
    -44: >-
      @versus figures_moved title:slower title=memory+use title@more
    -48: >-
      called_a_regression
    -52: >-
      a_pair_of_versions a_table_of_results figures_lost_between_versions printed_time_lost slower
    -56: >-
      cues>=16 takes title:memory title=time title@less title@time title_compares_other_things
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
    -80: >-
      a_good_version_is_likely
    -100: >-
      cues>=1
    -116: >-
      time_lost_between_settings title=performance+less|worse|regressed
    -124: >-
      title_says_it_fell
    -184: >-
      size_claimed
    -217: >-
      =base
  warning:
    236: >-
      title@warning
    208: >-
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
      output@may
    76: >-
      output@waste warning_printed
    72: >-
      title:optimal
    68: >-
      @performance_warning figures_moved
    64: >-
      .+does
    56: >-
      be+sub performance+might title:says title@may
    52: >-
      notice title:list+of
    48: >-
      cues=warning&sure do+i it+? so+here title:config title:mean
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
      apply+to at+startup haven't i+ignore or+can output@fallback performance+may start+and title:enough+sms
      title:not+enough title:printed title:retracing title:sms
    24: >-
      . ? a+notice a_version_is_good also+no hint it+mean me+? mean+? output@performance saying says tells+me
      title:batching title:enough title=performance+less|worse|regressed to+me
    20: >-
      and+how apply compare+the delay+. falling+back for+better goes+on have+nothing is+it might+be not+supported or+is
      output@misreads output@request retracing safe takes this+shows timed+anything title:cudagraphs
      title:custom+allreduce title:i title:image+processor title:max_autotune_gemm title:max_autotune_gemm+mode
      title:may title:sms+to title:tensorfloat32 title:use+max_autotune_gemm title:userwarning title:what title@fallback
      title@request
    16: >-
      ,+takes .+is @time and+do and+that anything asks better+performance bucket can+it care creating+a does+it falling
      get+this haven't+benchmarked haven't+timed i+haven't know+whether line+is may+not me me+that me+to mean
      no_version_named nothing+to output@not output@performance_warning output@slow performance+. prints saw+this say
      should+i silence+it sub suboptimal supported tensor+from that+it title:? title:back title:be title:block
      title:but+not title:care title:do title:i+care title:list title:not title:should title:slow+? title:tensor+cores
      title:were top+k want
    12: >-
      , .+can ?+if @change @may @performance @speed a+line a30+, abnormal available best+performance can+i config+.
      console cues>=16 custom+allreduce do enough+sms have+only hide i'm+seeing i+should ignore+it is+disabled line
      meets message+that might not+enabled not+enough on+ascend on+to output@period raising+the runs+and says+that
      see+this shows+up silence tensorfloat32 tf.function+retracing that+this the+outputs title:detected title:from+a
      title:has+no title:inputs title:instruction title:on+batches title:processor title:some title:version+#
      title@takes to+say to+understand top+p triggers unset warning+that warns
    8: >-
      #+s ,+also .+am .+do .+performance .+should .+which ?+versions @not a+better a+bug a+list a_good_version_is_likely
      after+, after+switching and and+can and+i any+difference are+right at+start batching bug+, circular collect
      compare constant+folding creating cues>=1 delay does+this each+launch emits every+rank explicit folding
      function+with harmless how how+would i+care i+change i+need ignored image+processor implementation+. is
      is+expensive is+falling issue+, issue+other it+be it+says know+. lead like+to log logs+this lower+the
      max_autotune_gemm max_autotune_gemm+mode maximum meant memory+allocation memory+to message+? missing nodes+and
      not+have not+measure on+batches once or out+on output@less output@takes output@use output@worse please+let
      potential processor+is prose=performance raising reduce+overhead rule run+slower seeing+the sign sms sms+to
      some+of speed+to startup that+a the+fast the+layers the+line the+program this+in this+may timed times+are title:!
      title:at+every title:but title:creating title:doing title:due title:due+to title:efficient
      title:efficient+attention title:enabled title:failed title:fast+path title:hit title:i+do title:implementation
      title:jit title:meet title:missing title:model+, title:need title:nodes title:rnn title:slowly+on title:takes
      title:to+the title:triton+kernel title:usable title:use title:view title:w8a8 title@worse to+compare to+cpu
      to+know to+use torch+was use+max_autotune_gemm were+not whether with+model you+like
    4: >-
      #+name ,+possibly @trouble a a+keras a+slow a+tensor advice affect after am+i and+would as+is ascend+# asks+for
      avoid because+a behavior+code behavior+describe being+used benchmarked comfy compared correct+and could+someone
      cudagraphs do+this enough fast+one feel first+backward flashinfer+is found+no full+precision garbage gen have+any
      have+not histc hundreds hundreds+of i+will implementation+, implemented iommu is+being is+missing is+taking it+a
      it+also it+may it+only it+yet kernel+size latency legacy losses memory+efficient need+to new+to normally+. now
      of+times once+per one+time oom+. our passes+. pictures+look proper pt ptxas pytorch+. reason+for recommended
      recompiling repeatedly results+are right+. same+with saw say+that sense+. slow+? slowly+on supported+by targets
      tensor+cores the+console the+copy the+run the+start the+wrong this+? this+once though+i title:,+even title:?+?
      title:accelerate title:allocator title:am title:am+i title:aten title:cores title:custom title:even
      title:extremely title:extremely+slow title:flash+attention title:flashinfer title:full title:native+implementation
      title:on+every title:since+last title:spills title=failure title=slow|long+versus title@failure to to+do
      to+transformers to+us torch triggered two use+vllm valid vmap w8a8 want+to warnings warns+that where+is which+it
      would+you yet yet+, yet+.
    -4: >-
      #+tok ,+same ,+why .+the .+with @plan a100 all around behavior but by changed>$ changed>># driver encounter
      expected+behavior fp16 h100 half information it+was job last llama+# machine main output@percent output@speed over
      per+second perf prose=takes+period|factor prose=time+more|worse|regressed prose=utilization python+# reproduce
      rocm+# step such system table@period tensorflow title:#+% title:% title:and title:decode title:does+not
      title:error title:for title:in+# title:long title:longer title:much title:nightly title:training title:up
      title:very title=memory+use title@change&release title@percent to+reproduce using vs when while_loop will+use
      with+#
    -8: >-
      #+and #+k #+ms #+on #+x .+# ; @gain @size @use @versus as before both current describe describe+the got inference
      longer m minutes models ms nightly of+# old on only+use output@size prose=gain prose=takes+long python regression
      running s+. since slow than the+# the+gpu time title:#+b title:#+x title:after title:b title:in title:long+time
      title:memory title:perf title:slower+than title:throughput title:time title:update title:vllm title:vs title:with
      title:x title=memory+more|regressed title=performance|speed+trouble|improve title=time+more|worse|regressed
      title@chore title@factor title@long title@performance&release title@versus&release tok tok+s token update uses
      very+slow was way+of with with+the without
    -12: >-
      #+b #+gb ,+# @long_period about+# between bf16 for+a gb in+# much on+# prose=speed+less|worse|regressed|share
      regressed:regre release rocm s seconds the+same throughput title:inference title:on title:regression
      title=regressed title=speed+less|worse|regressed|share title@regressed two_versions
    -16: >-
      b batch cues>=12 expected in long prose=measuring said_in_title same second slower+than title:gpu title@more
      title@slow title@trouble tokens very x
    -20: >-
      # @factor @takes and+# at+# devices_but_no_version is+# prose=slow|long+versus title:than title=speed title@memory
      title_says_it_fell
    -24: >-
      #+% % ,+the @more a_version_is_bad cues>=9 good_and_bad_version title:slower title@less title@slow&release
    -28: >-
      @freed cues=slow&sure gpu printed_time_lost title=time title@speed title@time
    -32: >-
      @core script_reads_a_clock title:# title@versus
    -36: >-
      cues=slow cues>=6 figures_compare_other_things figures_of_both_sides
      title=less|worse|regressed|versus|factor|percent|share|speed|time|gain|period version_in_title
    -40: >-
      @percent
    -44: >-
      @long a_good_version_is_certain cues=other&unsure title_compares_other_things
    -48: >-
      a_pair_of_versions depends_on_the_input
    -56: >-
      #+.
    -60: >-
      called_a_regression figures_lost_between_versions time_lost_between_versions
    -64: >-
      @period cues>=20 prose=period
    -72: >-
      says_it_changed
    -84: >-
      several_figures several_versions_named
    -88: >-
      a_table_of_results
    -92: >-
      cues>=3
    -108: >-
      only_amounts_in_sentences
    -132: >-
      size_claimed
    -140: >-
      several_timings
    -160: >-
      time_lost_between_settings
    -295: >-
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
    208: >-
      two_versions
    200: >-
      version_in_title
    180: >-
      a_good_version_is_certain
    168: >-
      title:since
    160: >-
      title:now
    152: >-
      one_version_judged
    148: >-
      title:got
    144: >-
      title:nightly
    132: >-
      title:upgrade
    120: >-
      figures_moved
    116: >-
      title:in+# upgrade
    112: >-
      title:was
    108: >-
      now
    104: >-
      title:main title@versus
    100: >-
      title_says_since
    96: >-
      title:slowdown title:update
    92: >-
      no+longer title:regressed title_says_it_fell
    88: >-
      blames_a_commit title:perf+drop title:release title:slower+after
    84: >-
      affected lost
    80: >-
      no_version_named
    76: >-
      commit said_in_title title:lost
    72: >-
      title:change title:driver title:latest title:regression+in
    68: >-
      title:no+longer
    64: >-
      parent title:speed+of two_versions_installed
    60: >-
      bump had release since title_compares_with_a_version
    56: >-
      nightly slowdown title:from+# title:increased was
    52: >-
      previous slower+after
    48: >-
      perf+drop regressed reverting title:after+# title:bump title:fell title_blames_the_newer took
    44: >-
      change changed<<in march rose the+previous title:became title:made title:slower+in title:vs title@percent&release
    40: >-
      a_version_is_good the+inference the+old title:drop+in title:gguf title:slowed title@use&release update
    36: >-
      .+reverting a_good_version_is_likely any+more before before+. commit+. fell on+main regressed>in spring tag
      the+release title:since+# title:weekly title:while title:with+new
    32: >-
      affected+. changed<<: ci dashboard did fine+on last leak+when on+torch refactor release+candidate restores
      the+code the+commit the+march title:is+much title:issue+with title:performance+when title:than+# title:than+bf16
      title:the+inference title:triton+attention title:we title:went title=period+change+period|long
      title@change&release was+on weeks
    28: >-
      and+use changed:after+upgra performance+when pin regression+in rose+from than+it the+new the+nightly title:#+and
      title:backend title:behind title:ci title:doubled title:drop title:dropped title:macos+# title:post1 title:recent
      title:regression+for title:than+fp32 title:when+running took+# unchanged were
    24: >-
      #+the .+setting a_pair_of_versions after+the back builds changed changed<<- changed<in compiler fine here+is
      introduced january longer old regressed>>on speed+of stayed they+were time_lost_between_versions title:alert
      title:did title:fix title:huggingface title:in+latest title:in+new title:kernel title:longer title:macos
      title:parameters title:performance+of title:refactor title:slow+for title:slowdown+with title:slower+on
      title:time+up title:torch title:wheels title@less&release unchanged+. wasn't
    20: >-
      #+needed .+here .+standalone @freed a_traceback automated candidate changed:bisec changed<<bug changednext:with
      correctly doubled had+# implement importtime instruct+model is+my it+took job june needed+# nightlies perf
      prose=memory+use prose=period+change+period|long rebuilt rerun slowed slower+in stopped than+bf16 that+the
      title:.+post1 title:after title:after+the title:container title:down title:dynamo title:got+slow title:import
      title:inductor+cpu title:memory+regression title:of+the title:on+main title:perf title:up title:week
      title@performance&release title@regressed&release title@time&release today unaffected was+# weekly went went+from
      with+new
    16: >-
      #+. ,+up .+seems after+moving again+. alert and+gpu and+takes anymore becomes both+times changednext::
      changednext:i commits drop+in due+to environments+. example gguf git grew i'm+using in+new is+much it+had
      it+should its+parent landed least+equal like+before loop+over not+changed notes one+is pulled regressed<<b
      regressed<<backw regressed<<kerne regressed<<perf revert same+, seems+a sequential size+, slower+since spills
      than+# that the+cause the+earlier the+older the+slowdown title:and+# title:delegate title:drop+on title:eager+on
      title:for title:got+slower title:grew title:gru title:halved title:it+was title:latency+up title:length
      title:lost+a title:performance+is title:performance+issue title:performance+regression title:qwen title:regression
      title:regression+on title:running title:slower+since title:something title:speed+up title:system title:the+old
      title:tp title:tp+# title:v0 title:weights title=any_time+more|worse|regressed title@gain&release
      title@memory&release title@percent triton+attention unaffected+. us+per wheel while x+importtime yesterday
    12: >-
      #+is #+nightly #+rc2 #+release #+slow #+was .+anyone @may affects after ago are+identical august b+chat became
      been+# before+# behavior bisected came cell changed<<more changed<<slowe changed<<with changed>>>/ changed>>than
      changednext:has code+on compile+time contrary cues=slow&unsure delegate develop drop+on dual due dynamo earlier
      example+, fine+. flagged from+last geomean got+slow got+slower gpuowl had+been halved here identical+. impacted
      impacted+. in+# in+between in+latest increased inductor+cpu is+now is+still is+unaffected issue+with july
      latency+up merged months nobody none+of not+affected paper parameters+, parent+commit penalty preceding
      prose=fast+slow pytorch+# ran+at rapids rc2 recent recovers regressed<<: regressed<<compi regressed>$
      regressed>>for regressed>on+# regression+on restores+the runner set+the significant since+. slower+. sorry
      speed+up standalone standalone+code supposed sympy table@setup than+normal the+pr the+preceding the+upgrade
      they+did time+up title:# title:#+% title:% title:again title:always title:android title:any+more title:b+instruct
      title:bare title:bare+metal title:before title:dashboard title:driver+# title:due title:due+to title:during
      title:fewer title:fp32+for title:in+the title:increased+in title:inference+speed title:instruct title:kernel+#
      title:lower+with title:model title:new title:no title:oneapi title:oneapi+# title:patch+release title:power
      title:qwen2.5+# title:reserved+memory title:slowed+down title:than+it title:the+new title:tripled title:v1+engine
      title:versions title:very+slow title:vs+rtx title:went+from title:when+using title:whisper title:后
      title=a_benchmark+regressed title=long+factor|percent title@a_benchmark title@core&release title@freed&release
      title@takes&release title@waits&release to+increase torch torch+is tuesday up+in us v1+engine very+slowly vs
      want+to was+about what's what+it when+i whisper
    8: >-
      #+commits #+rc0 #+rc1 #+still #+they #+under #+us #+weeks ,+sorry .+did .+driver .+median .+post1 .+tf .+token
      .+what ?+rocm @no_loss @trailing @was_fine a+significant a100+for a_version_is_bad advertised again ahead+.
      amd+ryzen and+vllm android anyone+else at+one backend bare be+some be+the became+# below+is between+. blog+post
      brings bugs build bus+bandwidth but+it cann change+in changed+from changed:new+versi changed<<as changed<<to
      changed<with changed>>>) changed>>>s changed>>be changed>than changednext:- chart coffee consuming contains
      cpu+utilization cues=other cues=other&sure cues=title_objects current days depends depends+on did+the didn't
      difference+is down download during eager+on engine+is env extra firmware for for+example for+loop for+this
      fp32+for function gets+a git+pull gone gone+from gru half+. has+become has+gone held higher i'm+trying i+had i+in
      i+tried in+inference inference+speed information+yes is+way it+did it+has it+take it+was keras linearly locally
      longer+. losing lost+a lower+with macos macos+# manually march+# memory+usage mi325x minimal model+using more+time
      moved moving+to new new+one new+version nightly+job normally not+impacted nothing+else noticeably+slower now+,
      now+it nvfp4 of+memory of+the of+this on+master on+other one+from only+the opened or+at our output+of
      output@asks_to_add output@failure output@regressed packages patch+release peft performance+of pods post1
      previous+speed previously+# prior profiling prose=trailing prose=utilization+less|not prose=worse|more|less+period
      ran+in reached+# regressed<#+perfo regressed<<# regressed<<bug regressed<<int regressed<<memor regressed<<overh
      regressed<backw regressed># regressed>>: regressed>>after regressed>>night regressed>in+# release+is reports+#
      reproduce+on reran reruns rework rocm+vllm rolling runs+. runs+each same+model sapphire sapphire+rapids september
      several_versions_named should+be situation sizes slowdown+with slower+on stable stayed+there stepped supported
      surprised system+memory tensor_parallel_size tensorflow+# tf+# tflite tflite+model than+fp32 that+commit that+day
      the+dashboard the+june the+max the+parent the+range the+september the+spring the+state the+torch throughput+fell
      time_lost_between_settings title:%+slower title:? title:aarch64 title:after+driver title:against title:anymore
      title:arc+b580 title:backward+regressed title:batch_norm title:bot title:caused title:caused+by title:colab
      title:compile+time title:cpu+memory title:cudnn+# title:decoding title:deepseek+r1 title:dev title:doesn't
      title:down+# title:firmware title:fit title:fix+for title:following title:fp16 title:full title:gptq
      title:import+torch title:in+recent title:in+whisper title:is+slower title:keras title:last title:loading title:mac
      title:memory+than title:much title:much+longer title:much+slower title:notebook title:ok title:on+latest
      title:op+overhead title:overhead+regression title:patch title:pin title:precision title:r1 title:rc
      title:regressed+on title:regression+# title:reserved title:rewrite title:rmsnorm title:rnn title:same+model
      title:server title:significant title:since+the title:slow+now title:slow+with title:slower title:slower+for
      title:small title:small+gru title:stable title:state title:steps title:tf.function title:they title:threshold
      title:throughput+down title:throughput+fell title:throughput+loss title:time+regression title:tpot title:up+#
      title:upgrading title:used+to title:v1 title:version title:vl+# title:with+latest title:with+the
      title=chore|setup|request title=gain+less|worse|regressed title=less|worse|regressed+percent|factor title@freed
      title@long&release title@slow title@waits to+implement to+run torch+# touched+. tripled two+runs two+weeks
      under+the unnecessary updated+the using+tensorflow using+this venv versions+are vs+rtx want was+in we+had week+#
      well+as were+on wheels when+we where+# with+# with+amdgpu with+recent workflow+. working
    4: >-
      #+build #+gives #+our #+than %+more %+on %+slower ,+as ,+now ,+tpot ,+while .+end .+for .+latency .+nothing .+our
      .+warm .+with @exhausted a+bit a+year acl added+time admins after+. after+driver after+upgrading after+we also+,
      and+my and+was anyone april as+advertised as+ever avx2 back+to bare+metal based based+on batch+, batch_norm
      before+the behavior+i'm behavior+it behavior+when blamed both+environments bottom bottom+right break brings+back
      browser bug+in bug+the cache+directory caught causing change+to changed<<<- changed<<compa changed<<gpu
      changed<<memor changed<<ms changed<<perfo changed<<s changed<<token changed>: changed>>>: changed>>>ms
      changed>>time changed>be changednext:is changednext:that chat+hf clean column commit+that consecutive+runs
      container creates current+# deepseek+r1 did+# did+. diff different+sizes don't+know don't+remember driver+and
      dropped dual+boot edited error+. exact+numbers expected+a failed fell+# fell+by felt finished fix folder+, for+i
      for+three formerly found+that generate+the generated+by good handled happening has+not has+stayed head higher+with
      huggingface i+bought i+do i+have i+try image image+. import in in+an in+default in+the in+whisper increased+in
      install+u installed is+down is+noticeably issue+. issue+is issue+was it+. it+down keras+model kernel+# lab
      last+night latency+when latest latter+. leak+is lnl loading made made+it main main+# maintenance marlin master
      matcher memory+with minimal+example model+to monday morning ms+before much+longer my+notebook my+notes
      new+container night nightly+# noise+. normal+. not+change noticed+. numpy+array observe+a october of ok+. on+and
      on+android on+it on+tensorflow one+i only+torch op+overhead open or output@misreads overhead+regression own
      package parameters patch percent performance+issue pip+install points+to post1+and precision+on present+in
      previously prints prior+to prompt+and prose=exhausted prose=slow+factor|percent pulled+in python+# python+c r1
      ranking rc rc1 regenerated regressed+on regressed<<<bug regressed<<aarch regressed<<bench regressed<<decod
      regressed<<fp regressed<<induc regressed<<lora regressed<<moe regressed<<throu regressed<<time regressed<<train
      regressed<<~ regressed<overh regressed<throu regressed<time regressed>>gemm regressed>>in regressed>after
      regressed>for regressedperf<>in regressedperfo<>$ regressedperfo<>in regression+# results+in return reverted
      reverting+to rocm+smi run+the running+the same+as same+in same+seed second+, set similar since+the since+then
      slow+now slow+with slowdown+on slowly smi some somewhere speed+. starting stayed+at strange stuck+on table@period
      table@worse tensor_parallel_size+# tensorflow+gpu than+they that+i that+wasn't the+above the+added the+bottom
      the+case the+compile the+compiler the+function the+intel the+last the+one the+os the+package the+stable the+ttft
      the+venv then+and these+days they+should this+behavior though+the three+consecutive threshold threshold+.
      throughput+loss time+regression title:#+. title:#+b title:#+for title:#+nightly title:#+of title:,+cpu
      title:actually title:batch title:batch+# title:be+slower title:benchmarks title:between title:builds title:by
      title:candidate title:case title:coffee title:cold+compile title:commit title:compile title:concurrency
      title:dropped+on title:dropped+with title:engine title:failed title:feels title:for+small title:found
      title:grouped title:h title:hf title:high+concurrency title:higher title:in+nightly title:int8 title:its+speed
      title:kernel+update title:layer_norm+backward title:linux title:marlin title:matrices title:new+version
      title:nightly+performance title:older title:on title:on+master title:on+nightly title:on+small title:out+of
      title:pascal title:peak+memory title:performance+performance title:please title:qwen2.5 title:rc1
      title:regression+after title:release+candidate title:sgl title:sgl+kernel title:significantly+slower title:since+i
      title:slow+after title:slowdown+in title:slowdown+on title:slower+generation title:small+models title:step+time
      title:tensorflow+# title:time+doubled title:to+# title:torchbench title:training+on title:under title:unexpected
      title:weight+only title:were title:what title=stuck title=time+more|worse|regressed title@chore
      title@exhausted&release title@may&release title@stuck tn to+macos to+return to+take to+understand today's
      tolerance torchbench transcripts triton+pin unified up+from updated updating us+to using+a v0 v0.5.3 verbose
      vllm+from was+opened wasn't+there ways web week week's weird well+behind went+to went+up what+we when+running
      will+be window+attention with+latest with+tensor workflow year year's year+. 后
    -4: >-
      #+alike #+gpus #+sparse #+tok ,+despite ,+i ,+if ,+in ,+memory .+. .+and .+before .+both .+here's .+however
      .+instead .+neither .+reproduced .+someone .+there .+windows @gauge @more @request @use @worse _no _no+response_
      a+fraction a+huge a3b accelerated active active+parameters after+converting alike+. all+? allows an+arc an+epoch
      and+empty_cache and+load and+output another answer+lots aotriton api api+process as+the asked+questions at+all
      attention+is augmentation backend+slower backend+vs bad+commit barely+faster baseline batch_size batch_size+#
      batches benchmark+results bought but+it's but+with c+. caching can+get card+and card+has cards certain
      changed:last+good changed:last+month changed<<got changed>>: changed>>>and changed>>>b changed>>and changed>>in
      changed>>is changed>>of changed>with changednext:from changednext:time climbs close+to cmd code+i command
      compared+to complete+. concurrent config+. configured continuously converted converts core+is costs+# cpu+core
      cues=slow cues>=9 custom+training cuts d data deploying deterministic+mode device+# disaggregation documentation
      documentation+page doesn't+change driver+# drops each+new each+node effectively environment+variables even+the
      every everybody expect+the far+below far+more faster+. feeding fields first flashattention followed for+cpu
      for+half for+some fp8 fp8+and fp8+kv fraction frequently+asked gain+. generator gets+# github give gpu+. gpu+waits
      gpus+. grow h100+with half+of half+the handles happens happens+when has+only here's hi+all hoped+for host+# hovers
      however http i've+tried i+wanted idle idles improvement+. in+distributed in+fp32 in+games in+gpu in+nhwc
      inductor+is inference+of inference+on initialize install+, installation is+faster is+greater is+more is+our is+so
      is+there is+to is_causal it+a it+also just+# just+one k+and kernels+, kubernetes kv+cache laptop+. large+.
      last+week layer+, leak+with leaves led lines+, linux+ubuntu linux+with logprobs+# loop+, low+gpu lowers+throughput
      luck m+vllm.entrypoints.openai.api_server makes+training mb memory+goes model+slower more+threads motivation ms+if
      multi nano near nested+tensors network+in new+project nhwc no+history not+improve note npu nvidia nvlink
      of+frequently of+onednn of+rtx of+two offline on+amd on+four on+qwen3 once+the one+cpu one+of openblas
      opencl+performance operation original ort other+version other+versions our+first output@lookalike output@memory
      outputs p50 perfectly performance+improvement performance+vllm porting porting+a problems prose=speed python3
      question question+is random rdma reading reason regressed<<and regressed<<deeps regressed<<is regressed>>from
      regressed>>relat regressed>from regressed>relat regressed>relat+to regressed>when release+# releases response_
      result result+in result+is results+. returns rocm+# rocm+on rolled root running+a running+on s s+, s+without
      same+shape see+any sense separate seqs server setup shapes+. slice slow+as slow+model slow+weight smi+shows
      so+slow spawn specifically storage stored table@gain takes+minutes takes+the tf tf.function than+fp16 than+linux
      than+sdpa that+. that+much the+api the+data the+default the+full the+mask the+native the+service the+speedup
      the+transfer the+vllm then+the there there+is these+# these+are this+is though+it thought times+faster
      title:#+minutes title:,+same title:a+long title:allocation title:and+a100 title:are+slow title:b+model
      title:batch+inference title:beats title:c title:can't title:causes title:cdist title:channels_last title:chunked
      title:class title:conda title:conv2d title:conv3d+on title:costs+# title:cpu+offload title:decode
      title:disaggregated title:dynamic+true title:eager+execution title:eagle3 title:eval title:expandable_segments
      title:expert title:expert+parallel title:falls+off title:far+slower title:float title:for+cpu title:for+lstm
      title:for+our title:gemm+is title:gfx1151 title:gpu+memory title:groupnorm title:half+precision title:handwritten
      title:how title:in title:in+vllm title:inefficient title:inside title:into title:is+set title:kernel+is
      title:lake+igpu title:long title:low+throughput title:lstm title:machine title:makes+inference title:meta
      title:min title:minutes+on title:mistral title:models+on title:multi title:nodes title:non title:of+rtx
      title:on+amd title:on+rocm title:on+rx title:one title:onnx+runtime title:openvino title:optimization title:over
      title:over+# title:perf+regression title:prefix title:prefix+cache title:previous title:qwen3.5+# title:really
      title:regression+from title:seconds title:serving title:should title:single title:size+# title:slow+compared
      title:socket title:speed+on title:stalls title:than+a title:than+vulkan title:the+first title:the+model
      title:torch.compile+makes title:torch.unique title:unexpectedly title:uses+# title:vega title:vl title:vllm+on
      title:vs+# title:vulkan+on title:why title:will title:with+long title:with+more title:x+the title:xpu+slower
      title=may+performance|slow|waste title=speed title@failure&release title@fallback title@speed to+gpu to+start
      toggled tokens+and training+for transfer tried+. true+makes ttft ttft+of turn+on turning+on two+gpus unload unused
      usable using vega vendor very+small vl vllm+on vllm.entrypoints.openai.api_server was+ever was+expecting was+not
      way+to we+are we+measure when+batch when+trying windows+is wins+. with+each with+every with+long with+more
      with+mtp with+multiple with+two without+any wondering would+fix yes+current
    -8: >-
      #+describe #+install #+port #+tokens #+u %+gpu %+use ,+b ,+both ,+motivation ,+resulting ,+tf.version.version ,+to
      .+are .+but .+describe .+does .+i .+ubuntu .+updating .+which ;+print @performance @versus a+# a+, a+clear a+for
      a+gain a+normal a+performance a+python able able+to above+. adding already already+searched also+tried
      alternatives amount amount+of an+equivalent and+never and+now and+pitch any+of any+other are+much are+there
      arithmetic as+tf asked asked+the at+every available awq+model b+active bandwidth+. barely batching bazel be+around
      be+at beats before+submitting being+used below benefit bf16+on boot+machine but by+using c cache+dtype calling
      can+answer card+, card+. card+does cards+are changed:downg changed<<cpu changed>>) changed>>>on changed>>b
      changed>from changed>from+# changed>from+#+to changed^<>to changednext:on channels_last+is chatbot+living cheaper
      chunked+prefill close+the code competitive computation connected context conv2d convert corner+of costs could+you
      cpu+. cu124+, cues=hang cues=slow&sure cues>=12 cues>=20 cues>=3 cues>=6 current+behaviour cuts+throughput
      deepseek different disable does+not does+the doesn't+scale doing dominates+the doubles drops+to duplicate e.g
      e.g+. encounter evaluating exit expect+a expected+? expected+the experience far+from far+slower feature+, features
      few+seconds filling first+bad first+conv for+relevant for+such fraction+of frequently functions games general
      get+from gfx1201 google google+colab gpu+and gpu+memory greater+than grows handwritten have+any have+tried hi
      hoped hoping+for huge i i+also i+call i+followed i+run i+thought i+understand id+# if+it if+we implementation
      implemented import+tensorflow in+a in+docker in+parallel inconsistent is+actually is+done is+generated is+low
      is+nearly is+poor is+such is+unchanged issue+i issue+when issues+, it+off it+works jit_compile+true just just+as
      kv last+good latency+regression latest+version layer leads+to leak+in links lite living living+at llm+class
      logprobs lstm made+no main+branch make make+it makes+things matrix mb+. mb+per memory+when method minute+, missing
      mode model+with motivation+and moved+to much+overhead multimodal multiple my+case my+first my+model nchw nested
      network network+with new+issue new+resolution no+benefit nonzero+is nor not+use now+# observed observed+a
      observed+that of+an of+vllm offline+llm on+nvidia on+par on+windows only_amounts_in_sentences onnxruntime+# opencl
      operation+is option other output@freed padded padding+. pandas parallelism performance+. performance+deepseek
      performance+fp8 performance+issues performance+kv performs pip+wheel pitch plain platform port prefix
      print+tf.version.git_version process produces prose=gain+versus|factor prose=long_period+to_get_going
      prose=memory+not+freed prose=performs+worse prose=slow|long+versus prose=worse+versus python+and quantized+models
      questions questions+. qwen+qwen3 qwen2.5vl qwen3.5 reaches reaches+only reads regressed<<laten regressed<^
      regressed<laten regressed<perfo regressed>># regressed>>># regressed>>>fp regressed>>enabl regressed>>is
      regressed>>mi regressed>>prefi regressed>>x regressed>on+mi regressed>on+mi+# regression+when regression+with
      relevant+issues repository reproduce resulting+in results right+corner rolled+back roofline round rss rss+climbs
      s+for same+gpu same+thing same+time saturated scheduling script+describe script_reads_a_clock searched
      searched+for see+that seems+like server+. set+to sharing should+not should+take shouldn't since+# single
      single+threaded size slow+and spec speculation speeds start+the states stays+flat step+and step+time still+the
      stock submitting+a such support sure+you surely takes takes+about temperatures tensorflow+as tensorflow+tensorflow
      tf+; tf.matmul tf.version.git_version tf.version.git_version+, tf.version.version than+a than+ddp than+my
      than+plain that+seems the+blog the+chatbot the+ck the+device the+documentation the+forward the+gap the+gpu
      the+main the+node the+overhead the+process the+published the+size the+weights them this+card this+much this+seems
      this+single title:#+bit title:#+mb title:#+to title:#+tok title:#+vs title:#+xt title:,+the title:a+model
      title:all title:are title:async+scheduling title:attention+backend title:awq+model title:backend+slower
      title:backend+vs title:bottleneck title:cache title:can title:chunked+prefill title:compared+to title:computation
      title:conv+is title:costs title:cpu+is title:custom title:d title:degraded title:deploying title:deterministic
      title:disaggregation title:dp title:eager+for title:execution title:executor title:flashattention title:four
      title:gb+s title:getting title:gpu+utilization title:gtx title:gtx+# title:h100 title:half title:half+of
      title:implementation title:increases title:inference+slow title:is+far title:it+should title:k title:large
      title:leak+with title:leaves title:linux+on title:llama.cpp title:loses title:low+gpu title:lower+than
      title:makes+training title:mb title:mi210 title:mi300a title:minutes+for title:mlx title:model+slower
      title:multimodal title:nested+tensors title:no+faster title:normal title:num_workers title:num_workers+#
      title:numpy title:of+cuda title:of+gpu title:of+vllm title:on+deepseek title:on+linux title:online title:operation
      title:p title:padding title:performance+issues title:performance+vllm title:prefill title:python+wrapper
      title:qwen+# title:r9700 title:reasoning title:regresses title:requests title:roofline title:runs title:rx
      title:scale title:scipy title:seems title:simple title:size title:slow+, title:slow+weight title:slower+than
      title:slowly title:small+model title:some title:sparse title:spikes title:switching title:target title:tensorflow
      title:than+a100 title:than+float title:than+fp16 title:than+on title:than+sdpa title:the+# title:the+latest
      title:the+memory title:things title:through title:throughput title:to+a title:to+the title:tok title:tok+s
      title:too+much title:trains title:transposed title:uses title:using+the title:with+# title:wrong title:xt
      title=moves_between title=takes+long_period|seconds title@a_benchmark&release title@any_time&release
      title@factor&release title@misreads title@moves_between title@use title@versus&release to+reproduce to+train tok
      tok+s tokens too+long tried+other triton+kernel try+# under+# under+high underperforms up+the used+to uses
      utilization+is v3.2 versions+torch vllm vllm+version vllm+with waits wanted wanted+to was+just we+enabled
      what+else when when+enabling which+can while+the while_loop with+float32 work would+be x+make you+already
      you+please zeros
    -12: >-
      #+container #+cu124 #+to ,+or ,+setting ,+sglang .+code .+if .+so .+when .+why ?+i @asks_to_add @core @memory
      @moves_between @utilization a+single a+very alike almost am+running am+trying am+using an and+both any at+runtime
      bad+performance behavior+standalone bottleneck bottleneck+. case changed:used+to changed<, changed>>( changed>>>to
      changed>>it changed>>with chunked compiled+# computes configuration data+. deepseek+v3.2 despite distance
      dominates double downgrading driver efficiency even+if expect+. expectations expecting experiencing fact feature
      first+request float flops gradually greater how i+set id improve in+c increases inefficient information+describe
      information+tensorflow is+a is+far is+full is+never is+only is+set is+slow is+twice issue jagged jit_compile keeps
      lags leads like+this linux+on loses+to lots+of low+performance lower+than makes mem mlx model ms+without
      much+faster new+card no+improvement not+released now+. of+them on+# on+linux only+# openai+server optimization
      or+is other+info output@more output@request output@setup output@warning overhead+. painfully painfully+slow par
      parallel parallel+size performance performance+poor phone pointers poor+performance port+# ported possible+to
      process+grows process+is prose=not+freed+memory prose=takes+period|factor prose=utilization python+loop
      regressed<<perfo regressed>>- request s+while scenario scipy slow+first speculative+decoding submitting tensor
      tensor+cores tensorflow+lite tf.version.version+describe than+dense than+float32 than+that the+cpu the+docs
      the+openai the+option the+tensor these this+since time+of title:#+gb title:#+k title:.+x title:a100 title:at+#
      title:at+batch title:bfloat16 title:big title:bit title:channels_last+is title:compared title:doesn't+scale
      title:dominates title:eight title:falls title:far+from title:for+loop title:fp8+kv title:gb title:h100+and
      title:igpu title:in+rocm title:ipex+# title:is+not title:issues title:kubernetes title:kv title:kv+cache
      title:latency title:llm+class title:long+time title:makes+things title:minutes title:newer title:not+released
      title:of+onednn title:of+peak title:offline title:offline+llm title:only title:original title:other title:pd
      title:performance title:performance+deepseek title:performance+fp8 title:qwen3.5 title:reduces title:rx+#
      title:scaling title:set title:slow+model title:than+linux title:that+of title:the+published title:time
      title:too+long title:ttft title:v3.1 title:very+low title:windows+# title:with+cuda title=beats
      title=utilization+less|not title@gain title@regressed title@seconds title@setup&release title@worse to+#
      token+ttft try understand variable very very+low without+. wsl2
    -16: >-
      %+of @idle @improve @leak a+big acceleration and+then been+like behavior+the below+. benchmarking but+the
      changed<<and changed<<is changed>$ changed>>for changed>>from code+below cues>=16 cupy current+behavior draft
      draft+model extremely+slow gain gained_between_versions gc.collect goes+up gpu+utilization gpus has+to i+am
      independent initial is+extremely is+painfully issue+relevant it+would lead memory+, native+linux needs+to never
      nothing_lost_between_versions observing of+peak on+gtx only+a operations output@less performance+the potential
      prefill prose=memory+more|regressed prose=moves_between quantization regressed>>with released running scaling
      several_timings size+of slow slow+on software than+cpu than+one the+expected the+model the+python the+tutorial
      then+it thought+the threaded tiny+, title:barely title:below title:bf16+on title:cannot title:concurrent
      title:cuda+# title:deepseek title:dense title:deterministic+mode title:eager title:gets+a title:half+the title:has
      title:huge title:impact title:inference+is title:is+too title:latency+regression title:model+with title:my+old
      title:nested title:no+benefit title:nothing title:opencl title:parallel title:performance+kv title:reaches+only
      title:regression+when title:regression+with title:rocm title:same title:scheduling title:still+slow title:tensor
      title:tflite title:than+ddp title:than+dense title:the+gpu title:torch+# title:underperforms title=utilization
      title@performs title@slow&release to+work too+much using+the using+vllm very+slow via when+serving
    -20: >-
      ,+even @takes @to_get_going a+simple a_table_of_results am c+api card changed<<on changed>>on checklist does
      does+it enable executing faster+, for+a from+# gives+no high hoping in+tensorflow info+logs is+this issue+other
      issues lead+to normal+? of+my on+ubuntu opposite+. output@may padding regressed>with reproduce+the s+and seems
      should such+a than+expected the+opposite the+training this+normal title:! title:a3b title:at title:b+a3b
      title:benefit title:card title:cpu+for title:every title:extremely title:extremely+slow title:first title:gap
      title:in+a title:is+extremely title:is+painfully title:logprobs title:loses+to title:low+performance title:not
      title:of title:old+# title:on+vllm title:painfully title:painfully+slow title:performance+poor title:published
      title:qwen3 title:released title:sglang title:slow+first title:speculative+decoding title:than title:than+my
      title:than+the title:the+vllm title=leak title=not+gain title=regressed title@beats title@leak title@speed&release
      title@utilization to+no true trying trying+to warning_printed would wrong
    -24: >-
      .+moving a+regression and+asked and+tensorflow bug+when changed<<<, changed>to+# checklist+describe code+to
      figures_compare_other_things i'd+expect is+that lots memory_claimed newer+card no+faster no+speedup opposite
      prose=performance see+this sglang slower+than speculative the+feature the+memory title:a+regression title:climbs
      title:enable title:enabled title:first+request title:fp8 title:high title:is+a title:lags title:lite title:native
      title:on+gtx title:on+qwen3 title:performance+on title:performance+the title:poor+performance title:python
      title:speculative title:tensorflow+lite title:than+cpu title:threads title:using title:vllm title:when+serving
      title:wsl2 title@not title@size to+use too use+of version+of why
    -28: >-
      ? @performs case+, changed:since+# changed>to enabled every+new expected extremely faster is+too memory+bandwidth
      native output@not simple than than+eager title:a title:cores title:deepseek+v3.2 title:does+not title:every+new
      title:gets title:is+very title:jit_compile title:than+expected title:the+speed title:v3.2 title=memory+not+freed
      title=waste title@core title@waste trails
    -32: >-
      @gain @plan figures_of_both_sides gpu performance+on than+its title:gives+no title:multiple title:offload
      title:request title:when title:without why+is
    -36: >-
      changed>>to degrades gap improvement performance+is prose=performance|speed+trouble|improve tensorflow+version
      title:#+tokens title:a+# title:enabling title:far title:faster title:gpus title:is title:memory+leak
      title:the+performance title:too+slow title:utilization without
    -40: >-
      @beats changed<<# far regression suggested the+performance title:gives title:gpu title:leak title:only+#
      title:reaches title:than+eager title:true title@improve
    -44: >-
      equivalent i+expected prose=gain prose=utilization+percent|more title:degrades title:issue title:makes
      title:no+speedup title=slow|long+versus
    -48: >-
      .+is can+be changed>>>, even information prose=memory+leak title:leak+in title=memory+leak
    -52: >-
      changednext:# figures_are_no_times is+very low title:is+slow title:mode title:plain title:trails
    -56: >-
      changed>>># system+information
    -60: >-
      title:slow
    -64: >-
      expect title:quantization title:slow+on title=trailing title@trailing too+slow
    -68: >-
      title:too
    -72: >-
      prose=leak
    -76: >-
      poor
    -80: >-
      enabling
    -88: >-
      changed<^ changed>># regressed:regre
    -96: >-
      title:low
    -100: >-
      title:poor
    -108: >-
      title:for+a
    -140: >-
      figures_compare_devices
    -176: >-
      devices_but_no_version
    -218: >-
      =base
    -224: >-
      depends_on_the_input
    -300: >-
      title_compares_other_things
    -652: >-
      said_not_to_have_changed
