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
#   title@slow&release  the same, in a title that has a release's number
#   changed<<not        the wording round the first word for a change or a regression, as in fitted.yml
#   cues=hang, cues>=9  the verdict of those cues, and their score
#   =base               every report
#   a_pair_of_versions  a clue among the versions and figures; the record lists these by name
#   a*b                 both signs together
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
    144: >-
      cues>=1
    132: >-
      title@hang
    128: >-
      warning_printed
    124: >-
      @hang title=slow
    120: >-
      prose=utilization+percent|more
    116: >-
      title=memory+more|regressed
    112: >-
      a_good_version_is_certain
    108: >-
      cues=warning&sure
    104: >-
      script_reads_a_clock time_lost_between_versions
    100: >-
      cues=slow title=a_benchmark+regressed title=less|worse|regressed+percent|factor
    96: >-
      title:takes title=hang
    92: >-
      figures_lost_between_versions time_lost_between_settings title@stuck
    88: >-
      cues=hang&unsure slower+than title:hangs title@long*a_good_version_is_likely title@waste
      title_compares_other_things
    84: >-
      @forever title=not+gain
    80: >-
      @waste
    76: >-
      costs cues=other&sure slower title:only+# title=waste
    72: >-
      prose=speed+less|worse|regressed|share title:small
    68: >-
      performance+issue title:freezes title:memory+leak title:performance+issue title:slower+in
    64: >-
      slow title@versus*time_lost_between_versions
    60: >-
      a_good_version_is_likely cues>=16 slows title:on+cpu title:working+with very+slow
    56: >-
      @multiple @share at+# cues=hang*a_good_version_is_likely figures_compare_devices gb+. hangs ms+. prose=multiple
      title:backward title:slow+on title:slower+than title=takes+long title@performance&release
    52: >-
      cues=slow&unsure*time_lost_between_versions h200 prose=slow prose=slow+factor|percent said_in_title
      title:attention title:below title:went title@exhausted&release*says_it_changed
    48: >-
      @trailing cues=other cues=warning&unsure cues>=12 cues>=9 no+difference overhead
      prose=less|worse|regressed+percent|factor title:cpu title:forever title:regressed title:very
      title@core*time_lost_between_versions title@freed*time_lost_between_versions title@idle title@takes
    44: >-
      #+tflops around+# batch+# output@warning several_timings speed+of title:inference+speed title:is+slow title:lost
      title:of+memory title:overhead title:reaches title:step+time title@exhausted&release*a_good_version_is_likely
      title@hang&release title@memory*says_it_changed title@percent*time_lost_between_versions
      title@performance&release*time_lost_between_versions
    40: >-
      back changed<<slowe driver+# model+or over+# slower+in table@period title:instructions title:job title:not
      title:parallel title:perf+drop title:pvc title:regression+for title:stuck title:v100 title@takes&release
      title@use*time_lost_between_versions title@versus&release*time_lost_between_versions tok
    36: >-
      #+tok ,+same @broken @waits it+back max+# prose=takes+period|factor says_it_changed spends t4 title:gemm
      title:gguf title:install title:low+gpu title:many title:multi+node title:oom+error title:saved+model
      title:speed+of title:went+from title@slow&release*says_it_changed title@time&release tok+s
    32: >-
      %+longer @size bf16+. cues=other*time_lost_between_versions cues=slow&sure
      cues=slow&unsure*a_good_version_is_likely depends_on_the_input function on+mi250x pinned regressed s+. step+time
      table@speed tflops the+error title:access+in title:bump title:decode title:doubled title:drop title:drop+in
      title:fp32 title:loses+to title:matmul title:minutes title:ollama title:on+rtx title:slowdown title:slower
      title:slows title:support+for title:than+bf16 title:v title:very+slow title@hang*a_good_version_is_likely
      title@long title@regressed&release*time_lost_between_versions title@versus*says_it_changed to+work torch uses+#
    28: >-
      ,+no @versus a100 arc+# behavior changed<<# commit cores cpu cues=title_objects difference+. documentation+,
      does+# error+. error+occurs figures_are_no_times fp16 increase memory+leak mi325x minute minutes+. ms+# on+main
      on+vllm output@change output@more per+call potential prose=takes+percent prose=trailing regressed<<backw
      regressed>for same+workflow sec seems seven several_figures sits slow+in slowed title:back title:fewer title:fp8
      title:host title:idle title:mi325x title:model+not title:not+save title:our title:performance+regression
      title:server title:significant title:slow title:slowed title:something title:speed title:standard title:threshold
      title:training title:unable title:unable+to title@memory&release*says_it_changed title@more
      title@performance*time_lost_between_versions title@slow*says_it_changed title@speed&release traffic waits warning
    24: >-
      #+min #+threads %+cpu .+environment @more a+second behavior+? bf16+, busy change+. coffee commit+.
      cues=other&unsure*time_lost_between_versions cues=slow*time_lost_between_versions cues>=3 feels float32 fp32+.
      gc.collect grew instructions is+# message model+not not not+working occurs+. on+h100 on+max other
      output+throughput output@misreads plain prose=utilization prose=waste quadro rebuilt regressed>>mi regression+for
      reverting s+on sits+at slow+for slower+after slows+down spills table@any_time tflite the+standard title:arc
      title:barely title:depends title:increase title:latest title:loaded title:longer title:main title:moe
      title:nightly title:not+working title:slower+after title:the+cpu title:time title:to+use title:vae+decode title:vs
      title:working title=forever title@chore title@exhausted*says_it_changed title@forever title@percent&release
      title@versus&release title@warning up+# us+. using+the
    20: >-
      #+k #+mb #+requests ,+cpu .+code ?+versions @idle @stuck @takes a6000 api+and at+startup b backward below bf16 bmm
      compared costs+# eagle3 encountered expects extremely+slow far+more fast+. fraction+of freezes gnn h200+, hour
      implementation in+tensorflow increased information+the issue keras latency+is loses+to low+gpu makes+no marlin
      matmul mlp nccl+# nhwc not+available not+load of+memory one+# only+# opencl+, operations output@request parallel+#
      per perf+drop pods poor prose=exhausted prose=memory+leak prose=performance+less|worse|regressed regressed>$
      regressed>in+#+$ release+candidate reproduce+the rocm+version rtx rtx+# runs+. same+# second+on sequential
      several_versions_named slower+on softmax than+fp32 the+tensorflow therefore this time times+slower title:aarch64
      title:ai title:behind title:coffee title:cudagraphs title:doesn't title:einsum title:extremely+slow
      title:for+small title:h200 title:inductor title:is+very title:issue title:keras+model title:last title:loss
      title:memory+is title:more title:not+load title:now title:on+main title:on+v100 title:perf+regression
      title:regression+on title:resource title:rtx+# title:signal+detected title:since title:slowed+down title:softmax
      title:system title:trails title:warning+about title=memory+not+freed title=stuck title=takes+period|factor
      title@any_time&release*a_good_version_is_likely title@long*time_lost_between_versions
      title@lookalike*time_lost_between_versions title@not title@regressed*time_lost_between_versions
      title@time*a_good_version_is_likely title@use*a_good_version_is_likely unchanged+. under+# understanding+is using
      value+. was+# with+this x+the
    16: >-
      #+cores #+gb #+images #+layer #+prompts #+t #+takes ,+batch ,+fp16 ,+i .+failure .+here's .+reverting .+versions
      ?+if @speed a+quarter a100+, a30 access+in and+running and+torch apply are+identical around as+you autocast b+.
      be+added be+supported behavior+if behind below+. can't+say can+only causal chance changed<<takes changed<slowe
      changednext:# conv cost cost+# cues=other&sure*says_it_changed cues=other&unsure*a_good_version_is_likely
      cues=other*says_it_changed current+behaviour decode described described+here does+it dominates due due+to each+.
      error+is errors expensive extremely faster+than features for+months forever format+, gb google google+colab h100
      haven't haven't+timed help+me how+do i+got i+measure in+different in+recent inconsistent inference+speed
      input+tensor into+a is+faster is+same issues+. it+seems it+works latency+# leak+in logic loop+. may me memory+oom
      mi250x might min+, model+using most+of my+old no_version_named not+be not+released occurs on on+a100 on+rtx
      one+node orin our+# output@improve output@leak performance+may performance+regression prose=beats prose=takes+long
      pvc regressed<perfo regressed>with resource rss s+it see see+in size_claimed slowdown slowdown+in slowed+down sms
      sometimes speed+with start+of startup state+. stayed strange t takes+longer than+bf16 the+expected the+issue
      the+keras the+saved the+trace time+. time+in timed+anything title:#+minutes title:are title:at title:barrier
      title:became title:bf16 title:bmm title:breaks title:cuda+# title:does title:eagle3 title:engine title:exp
      title:fails+to title:forever+on title:free+memory title:functions title:generation+speed title:get
      title:got+slower title:hangs+on title:in+c title:index_select title:latency+regression title:leak title:leak+in
      title:mla title:model+in title:nixl title:occurs title:old title:on+max title:on+mi300x title:oom+since
      title:operation title:qps title:saved title:sglang title:slow+for title:tensorfloat32 title:threads
      title:throughput+regression title:time+up title:ttft title:used+to title:uses+a title:using title:vllm
      title:warning title:weights title:whisper title:work+with title:x+the title=performance|speed+trouble|improve
      title@broken*a_good_version_is_likely title@exhausted*a_good_version_is_likely
      title@freed&release*a_good_version_is_likely title@freed*says_it_changed title@less*a_good_version_is_likely
      title@long&release*a_good_version_is_likely title@more*time_lost_between_versions
      title@regressed*a_good_version_is_likely title@slow&release*a_good_version_is_likely
      title@waits*time_lost_between_versions to+use unchanged use+it use+the vae+decode vega64 vllm+on went+from what
      will+not win working+with yes you+have
    12: >-
      #+layers #+m #+new #+nodes #+ti #+times ,+# ,+cuda ,+driver ,+there ,+vega64 ,+when .+as .+but .+cprofile .+max
      .+measured .+memory .+or .+standalone ?+the @any_time @exhausted @long_period @lookalike @not @utilization
      @warning a+# a+minute a+saved a+step a+third about+# about+a advance affected affected+. affected+tests
      after+conversion alternative am an+rtx and+h100 and+stays and+thus any+other approximately approximately+# article
      as+long as+one b+, back+and batch be+a be+an be+used behavior+tensorflow bin blocks breaks building bump but+this
      by+up can+use carry case changed+. changed<<and checkpointing code+should commands commit+# concrete condition
      containing cores+, crash cublas cues=hang&unsure*a_good_version_is_likely cues>=6 dataset decreased
      deterministic+mode did+# directly drop+in each eager+on empty_cache error+out failure+after fast+path fewer fft
      finish for+help format formatting forward+pass fp16+, fp16+. gb+on gguf github going+from gone+from
      gpu+utilization half+as hangs+. hangs+on hard have+been hipblaslt holding host+ram host+to i i'm idle if+we if+yes
      in+bf16 indefinitely index_select information+version installation+of instead+, is+killed issue+with iteration k
      keras+. keras+model l4 leaving left+it lightning lightning+# linear long+time longer+on loop m main+. matmuls
      memory+leaks memory+usage mentioned+in mi300x mi300x+. min minute+. minutes+with miopen model+takes much+longer
      multi+node nearly+all night nixl not+have not+save notebook num_workers of+rocm old on+an on+h200 on+how on+v100
      one+core one+cpu one_version_judged oneapi oneapi+# only+reaches only+support only+use oom+. operation
      output@any_time output@broken overnight p parallel phi phi+# please+provide previous+release problems+with
      procedure profiler+shows prose=worse+versus qps quarter+of race race+condition rank ranks received recovers
      redundant regressed<<decod regressed>>for regressed>>relea regression+on released+. replicas right+? rock round
      rtx+a5000 runing running+# runs s s+to sampling sat second+. seconds+on seconds+per see+the see+this seem+to
      seemingly set+the sglang+is should+not shows+up signal+detected simulation small source+# spends+# spring standard
      t4+. tensor+with tensorflow+lite terminal terms than+cpu than+that that+i the+# the+old the+older the+speed
      there+any this+causes this+normal this+would threads throughput+dropped throws+a ti ti+# tiny title:#+mb
      title:%+of title:,+same title:. title:?+? title:a+long title:at+# title:b580 title:back+to title:batch
      title:batch+inference title:batch+job title:be+supported title:benefit title:blocks title:cannot title:changes
      title:channels_last title:codegen title:coffee+break title:compiler title:conv title:copy title:cores title:costs
      title:cross_entropy title:data title:data+parallel title:dataloader title:deadlock title:deadlocks title:decreased
      title:don't title:doubled+in title:download title:drop+with title:due title:due+to title:embedding
      title:enough+sms title:exhausted title:extremely title:failed title:failure title:false title:faster+than
      title:fft title:files title:from+the title:gpu+? title:gpu+utilization title:h100 title:hardware title:host+to
      title:huggingface title:ids title:inconsistent title:increased title:inference title:instruction title:issue+with
      title:iteration title:latency+up title:latest+docker title:layer_norm+backward title:linear title:low title:m1
      title:marlin title:memory+leaks title:memory+than title:mismatch title:model+using title:moved title:much+longer
      title:nccl+# title:needs title:needs+# title:nightly+perf title:not+available title:not+be title:not+support
      title:odd title:on+arc title:on+bmg title:on+vllm title:only+reaches title:orin title:per title:poor
      title:pytorch+with title:rc title:reaches+# title:reaches+only title:readme title:regress title:regressed+#
      title:resource+exhausted title:rss title:sampling title:save title:serving title:several title:slow+with
      title:slowdown+in title:slows+down title:sms title:some title:string title:stuck+at title:supported
      title:switching title:t4 title:than+before title:that title:up title:up+# title:utilization+with title:vae
      title:vm title:vmap title:when title:when+training title:x+longer title:xccl title=any_time+more|worse|regressed
      title=gain+less|worse|regressed title=less|worse|regressed|versus|factor|percent|share|speed|time|gain|period
      title@broken&release*a_good_version_is_likely title@change&release*time_lost_between_versions title@fallback
      title@freed title@hang*says_it_changed title@less*says_it_changed title@memory&release
      title@memory*a_good_version_is_likely title@memory*time_lost_between_versions title@slow
      title@use&release*a_good_version_is_likely title@use*says_it_changed
      title@worse&release*time_lost_between_versions to+increase too+slow topk training+is training+the trains treats
      ttft twenty v0.9.0 vector vega vllm wait waited went when+building workers workflow+. works would+be you're+using
    8: >-
      # #+commits #+cu121 #+device #+did #+failed #+fails #+how #+img #+it's #+million #+nightly #+output #+p #+p1d
      #+per #+runs #+sentences #+tb #+tensorflow #+token #+trains %+. %+of ,+an ,+bfloat16 ,+but ,+decode ,+every
      ,+float32 ,+gpu ,+memory ,+opencl ,+such ,+that ,+to ,+transformers ,+you . .+a100 .+background .+do .+does
      .+eager .+i .+it's .+latency .+model .+nccl .+neither .+our .+power .+py .+results .+therefore .+use .+we ?+. ?+as
      ?+for @beats @core @less @memory @performance @performance_warning a+chance a+complex a+desktop a+fifth a+half
      a+tensorflow a100+and a10g a_table_of_results aarch64 accounts accounts+for acl across+# added+to adds+# admins
      afterwards alike all+three already also+does also+tried amd's amd+hardware amdgpu+pro amp_bf16 an+epoch an+hour
      an+out and+forth and+it's and+model and+to and+try api+. are+on are+supported at+batch atlas average back+,
      background backward+# bad+commit bad+performance batch+job batched be+nice became became+# before+, behavior+code
      behaviour behaviour+? benchmarked benefits bfloat16 bill bitsandbytes bitsandbytes+# both+builds bounding
      bounding+boxes but+without by+using cache+hits cannot+find card case+of causing+a changed:last+relea
      changed:previ+relea changed<<oom changed<<regre changed<<speed changed<<than changed<<time changed<and changed>>#
      changed>>at changed>>gb changed>>it changed>>relea changed>>secon changed>with changednext:same changedslowe<>$
      channels_last cheers coffee+break colab colab+notebook cold+start comfortably command+to compared+to compared+with
      completes concerns configs convert convert+a convert+the core+is cprofile cpu+. cpu+core cpu+side cpu+usage
      cross_entropy cu128 cuda+# cuda_launch_blocking cuda_launch_blocking+# cudagraphs
      cues=other&sure*time_lost_between_versions current+behavior custom+nodes dataloader deadlock deadlocks dear+rocm
      decoder delivers+# depthwise+conv derived detected did+. difference distilbert do+, do+some do+the do+we does
      does+nothing double doubled+in down+on download dp+# eager+# eats einsum encountered+the endlessly enough+sms
      environment+details epoch error+and ethereum even even+if eventually evidence example+below expect+the failing
      feedback find+any finishes fits fix+that fix+this float32+. followed+this following+warning for+fp8 for+small
      for+your forth four+. fp8 fp8+. fp8+model fps+. from+the fsdp function+for function+with games gathers gb+,
      generated get+this gfx906 go+back gptq gpu gradually h100+is h20 have have+to heavy here heuristic hits+# home
      hour+, however+the i+do i+encountered i+followed i+get i+have i+haven't i+really i+used i+would if+i if+there's
      if+using image+, images+per images+s img+s implement+a improvement+. in+about in+bfloat16 in+both in+keras
      in+terms incorrect increasing indefinitely+. index_add inefficient input+to install+u installed+with instruction
      instructions+are int4 integer interested interested+in is+any is+behind is+extremely is+it is+normal is+reported
      is+significantly is+spent is+that is+unchanged is+used is+worse issue+other issue+run it's it+. it+never
      it+overnight it+stays it+took it+was its+time jax jax+# jetson+orin job job+was just+# keras+, kill killed+.
      known+good l40s laptop last+release latency+up latest+docker launch layer_norm+backward lead lead+to leak
      least+equal libtensorflowlite.so line lines+of lite+micro loading+it logs longer lora+training lower+than lunch m3
      m4 making+the manifests max mb measure+# mechanism+for median memory+than mi300x+, mining minutes modified
      modifying moe more+time ms+after ms+for ms+with much+memory much+more my+gpu my+model my+understanding narrowed
      nccl needed+, never nice+to nodes noise normal+? normal+for not+changed not+needed not+set not+support not+use
      not+very notebook+. nothing+else nsys num_workers+# observe+a of+it of+magnitude of+our off+? official old+#
      on+input on+mi300x on+torch on+ubuntu one+thread only+be only_amounts_in_sentences oom+since or+is output+is
      output+tokens output@may output@performance output@period output@use over+eager overhead+. overlap p1d
      paged+attention pay peak peaks per+iteration per+sample performance+degradation performance+signal
      performance+when possible+to posts predict preferred prefetch pretrained prints+that produce+the produces
      profile+. project prose=gain+versus|factor prose=memory+more|regressed prose=memory+not+freed py+spy quarter
      question+is queued rank+# reaches reaches+# reason regress regressed+# regressed<<# regressed<<int
      regressed<<perfo regressed<<x regressed<<xpu regressed<backw regressed<decod regressed<kerne regressed<throu
      regressed<train regressed>>rtx regressed>from regressed>with+# regressedperf<>in regressedperfo<>in regresses
      relative+to released rented reported+at reproduce req reran rerun resource+exhausted results+from results+in rl
      rock+dkms rocm+, roughly+# run s+at s+with said_not_to_have_changed same+pc same+torch sd sd+# sdpa second+# seem
      silence simply single+node six slow+compared slow+when slowdown+with slower+for slower+since small+tensors so+why
      solver something speed speed+ratio spy status+of stay stays stays+at stuck+when support+in support+the supported
      supported+, supported+by swin sxm sync t+s take take+# tasks tb+s tensor+parallel tensorfloat32 tensorflow+gpu
      terms+of test_eval test_train tf+# tflops+. tfrecord tfrecords than+vllm the+a100 the+b580 the+code the+context
      the+cpu the+cudnn the+drop the+full the+installation the+lines the+loaded the+nccl the+predict the+profile
      the+speedup the+warning there+is therefore+, this+code this+guide this+should thread thread+, three+minutes
      through+# throughput+fell throughput+is times+as title:#+ti title:#+v title:#+vs title:a+third title:a+worse
      title:a30 title:alert title:all title:an title:arc+# title:arc+b580 title:autocast title:available title:backend
      title:backend+vs title:backward+regressed title:batch_norm title:batched title:batches title:become title:bill
      title:bitsandbytes title:bmg title:build+time title:by+torchbench title:channels_last+is title:checkpointing
      title:clinfo title:cold title:cold+start title:comfyui title:commit title:compile title:converting title:cudnn
      title:cumsum title:deterministic+mode title:did title:difference+in title:docker title:doing title:down+on
      title:driver+# title:drop+on title:dropped+with title:endpoint title:error+when title:fa title:far
      title:far+behind title:fast+path title:fell title:finetune title:fix title:float64 title:foreach title:fp8+gemm
      title:gelu title:gets title:gpu+device title:gpu+usage title:grew title:gru title:gtx title:gtx+# title:has
      title:has+no title:high+cpu title:hipblaslt title:host+memory title:host+ram title:hybrid title:i
      title:implementation+of title:in+memory title:index_add title:indexing title:input title:is+behind
      title:is+extremely title:is+missing title:is+much title:is+not title:its title:jetson+orin title:jit_compile+true
      title:kernel+regression title:last+release title:launch title:llama.cpp title:long+time title:m3 title:makes
      title:max_autotune_gemm title:max_autotune_gemm+mode title:mb title:memory+regression title:memory+usage
      title:message title:miopen title:missing+for title:multi+lora title:navi title:no+longer title:no+speedup
      title:not+released title:num_workers+# title:object+detection title:of title:of+peak title:on+# title:optimal
      title:output+throughput title:overlap title:p title:patch title:pci title:performance+kv
      title:performance+performance title:performance+signal title:please title:potential title:prefill title:question
      title:radeon+rx title:rank title:ray title:regresses title:regression title:regression+, title:regression+in
      title:ring title:rocm+# title:rocm+hip title:running title:runtime title:same title:sdpa title:seqs title:sgl
      title:sgl+kernel title:short title:should title:sizes title:slow+after title:slow+in title:slowdown+with
      title:slower+, title:slower+? title:slower+since title:sms+to title:speed+is title:spills title:starting
      title:status+of title:strange title:stuck+when title:sycl title:system+memory title:tensor+parallel title:tf+#
      title:tf.function title:than+fp16 title:than+vllm title:that+of title:the+gpu title:the+vllm title:third
      title:throughput+dropped title:too+slow title:torch title:torch+# title:torchbench title:tp
      title:training+regression title:types title:use+max_autotune_gemm title:uses title:uses+# title:very+low
      title:view title:vl+# title:vlm title:w7900 title:warm title:week title:what+happened title:when+running
      title:while title:window title:with+multi title:with+rocm title:with+vllm title:with+xla title=leak
      title=regressed title@any_time&release title@any_time*says_it_changed title@broken&release title@factor&release
      title@factor&release*a_good_version_is_likely title@idle*a_good_version_is_likely title@leak
      title@long*says_it_changed title@may&release title@moves_between*time_lost_between_versions
      title@not*time_lost_between_versions title@percent*says_it_changed title@setup&release*a_good_version_is_likely
      title@setup&release*says_it_changed title@share title@stuck&release title@takes*a_good_version_is_likely
      title@takes*says_it_changed title@takes*time_lost_between_versions title@time&release*says_it_changed
      title@use&release*time_lost_between_versions title@utilization*a_good_version_is_likely title_blames_the_newer
      to+convert to+device to+enable to+find to+happen to+just to+me to+oom to+optimize to+vram today's together token+s
      tokens+# tokens+a too+much top+k top+p torch+# torch.compile torchbench+ci touch tp1 traffic+. trails
      trained+model training turn twice+as type+of ubuntu ubuntu+# unet unload url userwarning utils v0.10.2 v0.9.1
      v0.9.2 v6e value+# vega64+. very+much via+the vii vii+, vllm+# vllm+from volume vs warning+about warns was+.
      was+opened way+of we+were went+to when+compiling when+training which+can whole+model will+work with+i with+linux
      with+shape with+torch with+xla work+, work+fine work+for works+correctly works+for x+as x+what xeon yolo you+see
    4: >-
      #+% #+adds #+b #+concurrency #+cu128 #+engine #+frames #+gi #+hangs #+inference #+matrices #+one #+over #+pro
      #+ranks #+sec #+small #+speed #+throughput #+uses #+v #+x64 %+test_eval %+test_train ,+bf16 ,+compared ,+double
      ,+fp8 ,+like ,+making ,+n ,+one ,+oneapi ,+oom ,+prefix ,+right ,+rtx ,+set ,+some .+amd .+average .+base
      .+execution .+float32 .+h100 .+on .+perf .+plain .+single .+system .+tf .+under .+what .+what's .+windows .+you
      ;+i ?+standalone @eats @fallback @long @may @seconds @to_get_going a a+and a+bottleneck a+day a+fraction a+memory
      a+parameter a+particular a+reasonable a+user a+version a10 a770+. a800 about about+equal accelerate acceptance
      accessible accurately activation+relu adds after+bumping after+some after+two agama+# alike+. all+the almost+the
      along+with an+interesting and+, and+finally and+how and+i and+not and+or and+says and+will any+suggestions
      anything+. api apparently arc+pro are+flat are+much are+slower args argument+, as+before as+described as+fast as+i
      as+quick ascend+# assembly autotune available+and avx2 b+awq b+fp8 b580 back+to bandwidth+is base base+, batch+in
      batch+inference batch+of batch_norm batch_size be+created be+registered beam before+and beforehand beforehand+.
      beginner behavior+i behavior+is behavior+it believe+this below+it between between+the book both+are both+on
      brings+it broadcasting btw bug+our bug+the bug+with bugs but+even by+other by+torchbench c+api cache cache+usage
      calculated call+stack card+does case+and cause cause+of changed<<befor changed<<compi changed<<more changed<<ms
      changed<<s changed<<step changed<<token changed<<train changed<<up changed>,+and changed>: changed>>as
      changed>night changednext:image changednext:per changednext:with channels_last+is checking clarify class+, code+as
      code+can code+is colab+code computation configure contributing correct+results could+have cpu+for cpu+utilization
      crashes+, crawls creating cu121 cu124 cu124+, cu128+, cudagraph cues=other&unsure*says_it_changed
      cues=other*a_good_version_is_likely cumsum custom+training dataset+, dataset+. decoding deep+learning deepseek+r1
      defining delegate+. delivers dell did differs+. do+? do+you doing don't doubled drop+on drop+with dropped+with
      each+new each+process each+step each+time each+worker eager email enable end+of enough environment environment+#
      environment+. error+, evalscope eventually+. ever+since excessive executing exhausted expectation extended
      extra+time fact fact+that fail+to false+, far far+behind fast fast+on fell+# figures_compare_other_things find
      fix+would flat+. following+this for+loop for+this for+us for+windows foreach forever+on form formerly forward
      forward+is found+no fp16+on fp32 fp8+gemm gained_between_versions gb+per get+a gfx900 gloo goes+on got+the gpt
      gpu+but gpu+delegate gpu+support gpu+usage graviton3 greatly groupnorm guide+, guide+to guides h800 have+tested
      haven't+benchmarked held hence here's here's+a high+cpu hipcc hopefully host host+# hours+. how+does how+should
      however+, i'm+trying i've i've+also i+compile i+left i+waited i+went i+write i5+# idea if+a if+they igc
      implementation+in implementation+of important in+for in+fp16 in+it in+my indexing indicated inference+#
      information+tensorflow initialized initializes+the input+prompt inputs inputs+should int32 introduce is+a is+at
      is+disabled is+down is+enabled is+pinned is+this is+turned is+very issue+by issue+seems issue+was it's+# it+?
      it+completes it+doesn't it+is it+isn't it+off it+take it+would iters jaxlib job+localhost k+. keep+up
      kernel+launch kernels+are know+if l4+, l40s+, large+number larger+. last+night latency+increased latency+on
      leaving+it level+and library likely linux+ubuntu llama lnl localhost+replica lockfile logs+this longer+, loop+in
      loop+is lose+# loss+curves m+elements m2+max main main+# main+process matrices max_autotune_gemm
      max_autotune_gemm+mode may+not memory memory+after mi355x million mismatch missing+for missing+from model+and
      model+in model+should more+. more+information move+. ms+vs ms+when much much+. my+# my+custom n+# n+a naive named
      nchw net never+had new+card new+rocm nightlies no+error normalize not+allowed not+go not+run noticeably now now+#
      now+is now+takes numerical nvidia+driver nvme observed occupy of+host of+long of+sglang of+test off+a
      official+release on+b580 on+h20 on+mi300a on+mps on+our on+paper on+small on+tensorflow one+. one+h100 onednn
      only+difference only+to oom+error oomkilled opencl+bin opensuse operations+and opposite optimization optimizing
      options or+can or+if or+the output@percent overview peft percent+. perf+regression perform+the performance+.
      performance+kv performance+problem piece+of pin plugged preceding pro+. problem+when process+is prompts+.
      prose=any_time+more|worse|regressed provided+in provides+a pytorch pytorch+with qlora r9700 radeon radeon+vii
      raised ran+at rather+not reach+# reaches+only reason+for reason+why reboot reductions register+spills regressed<<-
      regressed<<bench regressed<<cause regressed<<conv regressed<<dynam regressed<<fp regressed<<issue regressed<<kerne
      regressed<<laten regressed<<prefi regressed<<windo regressed<laten regressed># regressed>>main regressed>>x
      regressed>>~ regressed>in regressed>on regressed>with+#+$ regression+from regression+when relevant remains
      remember replica+# reproduced+it respect respect+to respectively+. returning roce rocm+# rocm+team room root+.
      roughly running running+into s+# same same+batch same+command same+flags same+laptop saved+model saying scenario
      scheduling+on screen script+to sec+. second second+per serves setting+the sgemm should+get should+run
      significantly+slower similar similar+issues single+stream size+# sizes slow+after slow+with small+models sms+to
      so+far so+slow something+in specifically+, speed+after spy+shows stayed+there step+in step+on still+slow
      still+there stream_executor stuck stuck+at sub supported+on sure swapped+the system+is system+ubuntu t4+,
      task+manager tensor tensorflow+, tensorflow+is tensorflow+stream_executor tested+the tf.function tf.py_function
      tflite+file tflm than+fp16 thanks+for that+does that+use that+when that+will that+works the+best the+case
      the+cluster the+function the+functionality the+hip the+instruction the+int4 the+list the+metric the+opposite
      the+paragraph the+preceding the+prediction the+problem the+ranks the+result the+step the+system the+triton
      the+upgrade the+vllm this+? this+at this+be this+line this+shows this+week this+week's three three+times
      throughput+# throughput+regression throws time+# time+per time+up times title:! title:#+makes title:#+mhz
      title:#+nightly title:#+rc title:%+on title:a+cliff title:a+model title:a380 title:about+# title:algorithm
      title:am+i title:amd+rocm title:and+the title:arc+a750 title:as+fast title:attention+mask title:backward+#
      title:batch+# title:builtin title:by+the title:care title:change title:chunked+prefill title:ci+on title:cliff
      title:contiguous title:cpp_wrapper title:d title:decoding title:depthwise title:dominates title:dropped+on
      title:duplicated title:eager title:eight title:embedding+endpoint title:executor title:far+more title:feels
      title:first+request title:fix+for title:for+tensorflow title:get+the title:got title:half+as title:half+precision
      title:happened+to title:holds title:i+care title:i+get title:i+worry title:if title:implementation
      title:improvement title:inefficient title:ipex.optimize title:it+s title:k2 title:kfd title:kimi+k2
      title:layer+weights title:lnl title:look+at title:lower+on title:mamba title:memory+. title:memory+in title:mhz
      title:mi300x title:model+slower title:month title:most title:native+implementation title:ngc title:nightly+release
      title:no+benefit title:nodes title:notice title:off+a title:on+cuda title:on+h20 title:on+mi250 title:on+mi300a
      title:on+radeon title:one+core title:onednn title:operators title:output+is title:parameters title:performance+in
      title:performance+loss title:performance+when title:pin_memory title:post+training title:predict title:printed
      title:problem title:profiling title:qwen3 title:qwen3+moe title:radeon title:recent title:regression+from
      title:regression+when title:regression+with title:returned title:rms_norm title:rnn title:rocr title:runs
      title:ryzen+# title:scatter_add title:sec title:should+not title:slot title:slow+first title:slow+model
      title:slower+for title:sluggish title:small+batches title:structured+output title:sub title:tensor
      title:than+expected title:the+speed title:the+update title:the+upgrade title:the+wrong title:there+is
      title:throughput+drop title:throughput+fell title:ti title:times title:to+gpu title:to+work title:too+much
      title:torch.cat title:torch.unique title:training+quantization title:training+slower title:tripled title:triton
      title:twice title:unquantized title:up+after title:up+on title:userwarning title:uses+more title:using+vllm
      title:vllm+# title:vllm+on title:w8a8 title:what title:wheel title:why+does title:with+every title:with+gpu
      title:worry title:x+and title:x86 title:zero+# title@a_benchmark*a_good_version_is_likely
      title@core&release*time_lost_between_versions title@less&release*time_lost_between_versions title@long_period
      title@memory&release*a_good_version_is_likely title@percent&release*says_it_changed title@setup*says_it_changed
      title@setup*time_lost_between_versions title@size*says_it_changed title@slow*time_lost_between_versions title@use
      title@was_fine*says_it_changed title@waste*a_good_version_is_likely title@waste*says_it_changed
      title@worse&release to+colab to+compute to+make to+set today+. torch_use_cuda_dsa train+my transcription tricky
      tripled try+to twelve types types+. u understand until+the up+after usage+during use+max_autotune_gemm use+with
      used user uses+a utilization+with v v0.10.1 v0.8.5 vanilla vcpu venv verify versions very+same vllm+for vllm+image
      vlm vm vmap waiting+on was+still we+did we+noticed we+upgraded week weekend well+when went+back were+on what+are
      what+happened what+should wheel when+going where+it which+the whisper window with+dynamic with+gpu with+multi
      with+rocm with+tensor with+vllm work+when workloads+, works+and worry written+custom x+of xe y+, yes+, you+need
      you+should you+want you+will
    -4: >-
      #+also #+bin #+errors #+hours #+is #+may #+mib #+points #+release #+server #+took #+utc %+, %+and %+in ,+and
      ,+args ,+inc ,+motivation ,+new ,+required ,+see ,+self ,+the ,+use ,+via ,+which ,+without .+__init__ .+although
      .+both .+could .+error .+let's .+one .+problem .+root .+same .+tensorflow .+then .+thus .+x ;+a ;+it ?+it ?+thank
      __init__ _originally _originally+posted a+function a+layer a+more a+name a+null a+program a+pull a+report a+sample
      a+tpu a+typeerror a+vllm above+the access+. accurate accurate+. activated additional afaik after+setting aggregate
      all_gather also+, although+the always am+training amdgpu+# amdkfd an+iterator and+are and+fit and+get and+latency
      and+let and+loaded and+on and+pitch and+provide and+rocm and+the and+train and+validation and+what another+model
      answers+. antialias any+additional any+plan any+plans anyone+know anyway apis+. appear architecture are are+lots
      area argument+to array as+its as+per as+root as+the ascend assertionerror associated assume+that assumes asus
      at+which attempting+to attempts attention automatic available+on avoids+it bad bad+for bandwidth batches+.
      bazel+version be+applied be+built be+compatible be+consistent be+found be+not be+part be+saved because+it's
      because+they being being+ignored believe below+code bench+on bench+serve benchmark+results benefit+from
      bin+rocminfo bios blobs board+and boards both+runs branch buckets bug+when bug+while build+installation builds+of
      but+clinfo but+no byte c calculations call+failure call+returned calls+the can+pass cannot+allocate capacity
      cardinality case+the categorical_crossentropy centos changed+to changed:last+good changed<<drop changed<<outpu
      changed>$ changed>,+so changed>>!# changed>>>- changed>>>of changed>>>still changed>>or changes chart checking+the
      chipset cleanly cleanly+. clip clock code code+of code+using coding colab+. colab+i colab+link collapses
      combination combination+of communication compile+with complains+about complexity computing concat configurable
      conflicts conflicts+with confused consistent+with construct contained conv3d conversion+is converter+invocation
      core+ultra correct+. corrected correctly+, counting covers crashes+when created+a critical decay decoding+,
      deepep+low defined delete deltas dependency description+after designed detect+my determinism developed dictionary
      directory+, displayed distributed distributed+inference divided+by docker+pull documentation+should doesn't+.
      doesn't+make driver+update drivers+on drop dtype e.g+. each+kernel early elsewhere elsewhere+in end+to ends+in
      enhancement ep+# epochs equality equivalent+of error+during error+that esp exactly+# example example.com
      execution+on expect expected+, expected+in experimenting experimenting+with explanation expression extensions f1
      faced fail+, failure+at failure+details false false+in faq fatal faults fence few+days figures filed filename
      files+. final fine+tuned finite fix+. floating+point flow following+output for for+some found+, from+other
      from+our frustrating function+is function+should functional+api functionality functions gart get+rocm get+to
      github+. good+# good+to got+an got+this gpu+device gpu+for gpu+name gpu+to gpu+with gradienttape graph+with group
      grows grows+with gtt guess gui had+# half+precision halo+gfx1151 handle handle+# handling hang happening has
      head+. help helpful+. here+but higher hours hr hsa+api i'm+looking i've+installed i+. i+create i+created i+guess
      i+just i+need i+print i+set i+was if+no if+this ignored illustrate immediately import importing in+# in+custom
      in+kernel in+nightly in+opt in+readme.md in+way include+the includes+the including+the incompatibility incomplete
      inconsistency+in incorrectly indices+of inference+when information+command information+script input+and
      input+output input+with install+of installation+. instructions+here interrupted into+account into+one into+this
      introduction invocation invoked io ipython+input is+applied is+based is+computed is+consistent is+deprecated
      is+fine is+hard is+ignored is+indeed is+missing is+necessary is+quite is+set is+somehow isa issue+first issue+is
      issue+tracks it's+the it+fails it+through it+turns its java+api just+the keras+layer kernel+? kernel+time kfd+#
      kfd+kfd label labelled latencies least+, let+me like+some likely+due line+for lines lines+# linker links+to
      llm+llm llms load load+it loading+model log+i log+output logs+the long love m2.5 makes+sense management
      many+issues matches measured+on memory+for metadata method+, metric mi250 minimum missing missing+, mixing mode+in
      model+it model+which model.compile model.evaluate model.fit+, model.save models+have monotonic more+vram
      motherboard motivation+and moved+from moved+to mps ms+, much+quicker multi+step multiple+models multiplies
      my+computer my+input my+matmul my+network my+output n+. name+is need+for needs+changing nested networks new+one
      no+data no+who not+. not+clear not+create not+give not+implemented not+related not+saved not+supported
      noticed+that number+# number+, nvidia+gpus occasionally of+different of+issue of+tflite of+ubuntu of+your on+rx
      on+using on+whether only+occurs only+the only+want opencl+program operation+. operator+. ops+, optimize or
      or+directory or+graphdef or+in or+when origin other+operations otherwise output+. output+and output+length
      output+of output@fast output@performs output@stuck overwrites pack parameter+is parent particular+, parts pass+#
      pass+a passed pattern pattern+. pci+rejects per+tensor perf+dashboard performance+drops performance+gap perplexity
      picture+. pid pid+# pip3+install pipeline+parallel pitch plan plans+to please+report please+see please+use plot
      pointing points points+. pr+? prints prints+out processes+. promises prompt+tokens protobuf put python3.6
      pytorch+# quantization question questions+. quicker ram+usage ran+into raw readable reading+the reads+# recall
      record recurrent refer regressed<<add regressed<<throu regressed>) regressed>>- regressed>>after regressed>>tests
      regressednext:it regressedperf<>$ regression rejected rejects rejects+atomics related+issue release+date
      release+notes release+of relevant+log removed+. rename renamed rendered repetition replacement replacing+the
      report repro reproduce+additional reproduce+this reset resetting respond+to results+. return+# return+a
      returns+none returns+true reward rocm+dkms rocm+does rocm+drivers rocm+in rocm+pytorch rocm+software rocm+with
      rocminfo+does rocprof root+cause run+inference run+rocm s+of s+per saved+in script+that seconds+, secure see+my
      send sequence+of session+, sets+of setup severely sglang+srt shape+, shape+none shapes+of shared+object shell
      shm+size shorter should+have should+use shown shows+no shutdown sigmoid since+# site skipped slot+, sm120
      small+batch smi+a smp so+please so+what solution+is solves some+issues some+of some+other some+tests somebody
      someone something+similar specifies speed+. speed+and splitting stackoverflow stalls starting+from state+of stderr
      steady+# step+takes still stop streamed stress stuck+in subclassed submit success successful such+file suggested
      suggested+in suitable+for support+and support+cuda support+on supposed+to sys sysfs systems+, table table@not
      table@size take+the takes+the target+platform team+. temporary tensor+and tensorflow+and terminated test+code
      tested+in testing+, tf+hub tf.gradienttape tf.tensor+shape tf1.15 tflite+models than+two than+with that's+why
      that+tensorflow the+actual the+backward the+benchmark the+buffer the+callbacks the+configuration the+counter
      the+current the+debian the+evaluation the+failure the+final the+first the+gain the+generator the+geomean
      the+harness the+headers the+job the+key the+measured the+missing the+model.fit the+number the+perf the+quick
      the+recent the+remaining the+rollout the+scales the+specific the+tensorboard the+tflm the+tool the+tpot
      the+validation the+video them+? them+with then+the there+has there+should this+breaks this+example this+file
      this+in this+is this+model this+question this+scenario this+was this+will though tied timing+is title:#+ms
      title:a+loop title:although title:aot title:apu title:arc+a770 title:are+not title:arguments title:available+on
      title:b+on title:bench+serve title:bottleneck title:bug+when title:by+# title:calculation title:can+not
      title:changing title:checkpoints title:cli title:compared title:compile+time title:conflicts+with title:contains
      title:converted title:cpu+and title:cpu+inference title:cpu+memory title:crash title:crashes+with
      title:cuda+graphs title:custom+op title:dataset title:dependency title:disable title:driver title:dropped
      title:dropped+# title:dynamo title:element title:enough title:error+cuda title:fault+by title:flaky title:float16
      title:for+every title:for+grouped title:for+tensors title:form title:format title:from+source title:fsdp2
      title:gemma title:generate title:getting title:given title:global title:goes title:gpu+, title:gradienttape
      title:graphs title:halo title:headers title:hf title:hit title:in+benchmark title:in+half title:in+this
      title:incompatible+with title:inductor+perf title:inference+is title:info title:installing title:installing+rocm
      title:int4 title:integer title:ipex title:is+incompatible title:jetson title:l4 title:label title:latency
      title:leading+to title:less+than title:line title:link+to title:long+context title:max title:memory+error
      title:model+size title:model+with title:model.fit title:multi+gpu title:no+effect title:not+able title:not+exist
      title:not+implemented title:offloading title:on+each title:os title:other title:outdated title:own
      title:performance+# title:performance+drops title:please+provide title:possible+to title:pr title:python+#
      title:r9 title:raggedtensor title:reduction title:regression+# title:release title:reports+# title:requirement
      title:respect title:restore title:results+for title:resuming title:rhel+# title:rocm+in title:rocm+on title:run
      title:runner title:ryzen title:script title:scripts title:seconds title:sequences title:series title:significantly
      title:similar title:single+gpu title:size title:size+is title:sort title:specific title:status title:step
      title:strix title:strix+halo title:tf.data.dataset.map title:tf2.0 title:tf32 title:throws title:time+a
      title:to+build title:to+open title:to+set title:tok title:tok+s title:trying+to title:tuned title:tuple
      title:unified title:unknown title:upload title:upstream title:utilization title:utilization+# title:vector
      title:vega+# title:vision+encoder title:vit title:went+up title:when+will title:windows+# title:x1
      title@asks_to_add&release title@gain title@gauge*a_good_version_is_likely
      title@leak&release*a_good_version_is_likely title@lookalike&release*a_good_version_is_likely title@may
      title@measuring&release*a_good_version_is_likely title@not*a_good_version_is_likely title@not*says_it_changed
      title@period&release*time_lost_between_versions title@request*says_it_changed title@to_get_going
      title@warning*a_good_version_is_likely title@warning*says_it_changed title@worse&release*a_good_version_is_likely
      to+create to+date to+export to+fail to+illustrate to+output to+restore to+some tokens tokens+is tokens+per
      too+large too+long tool+calling trade transfer+learning transformers try+it tuning+guide tuple ubuntu+smp
      ubuntu+version ultra+# uma unclear unique unit unit+test unresolved unsigned upgrade+to upgrading usage+how use+a
      use+for used+for user+example.com using+a using+hip using+keras using+python using+tf usual usually utc utc+#
      v0.7.3 v2.0.0 validation value+, value+for valueerror+error values+. values+of variables+. verbosity+to versus+#
      very+least vga visualization visualize voice vram+is vs+# was+removed was+renamed we+have weaker well+, went+#
      what+to when+fitting where+do whereas+the which+could which+has which+takes whose why will+return windows
      with+intel with+new with+same work+in working working+. working+? working+on working+properly works+in works+on
      would+you write+a written+in wrong+gradient wsl+. wx x+rtx xla+. you+to yum zero+on
    -8: >-
      ! #+! #+? #+and #+but #+byte #+cus #+even #+gives #+i #+issue #+kernel #+kfd #+lines #+linux #+minutes #+that
      #+ubuntu #+upgrade #+works ,+, ,+especially ,+how ,+leading ,+may ,+none ,+seems ,+then ,+using ,+we ,+windows .+,
      .+and .+basically .+here .+just .+looking .+running .+train .+which .+will ?+# ?+a ?+also ?+does @change @improve
      @measuring @misreads @percent a+bug a+container a+custom a+different a+file a+mistake a+nice a+proper a+question
      a+radeon a+sequence a+tf a+way a+wrong a40 about+rocm about+to achieve active+, actually add+a adding affect+the
      after+saving after+update against+# all_reduce allocated+# allowing allows amd amd+and amd64 amdgpu an+existing
      an+option and+before and+by and+compile and+cudnn and+exceeds and+exits and+five and+for and+output and+prints
      and+returns and+takes and+tried and+ubuntu answer answers any+of anyway+, api+, api+call applications approach
      arc+a770 architecture+. architectures are+# are+any are+exactly are+going are+included are+just are+off are+using
      argument+of arguments arriving as+part as+tf as+well ask assume+this assuming at+all at+step at+temperature
      attempted attempted+to attempting attempts+to attributeerror autograph availability aware+training backfill based
      be+# be+fixed be+loaded be+more be+updated because behavior+a behavior+after behavior+as behavior+in
      behavior+output behavior+the benchmark+for bert best+regards binary bisected blames_a_commit block+of both+a
      both+the bound broken+. bug+was buggy build+a but but+, but+after but+there by by+adding by+setting by+tensorflow
      calculating calibration called can+i can+run cannot+be cant case+it cells change+? change+this changed<^
      changed>>>fine changed>>>numbe changed>>c changed>>to changed>of changed>to changed>to+# changing+the check+for
      check+it cl clang clinfo+on closing coco code+# code+if code+in code+with coded collected columns combined+with
      community comparisons compiled+graph compiler+version computations conditional confirm+that connections
      consider+the constraint contain contents context+length contradict conversion+of converted+from converter+or
      copyright correctly+and cosine could+the counter counts create create+a creating+an cuda+error cues=other&unsure
      custom+op data data+in ddp default+of delegates dependent description description+i detailed details development
      device diagonal dies+with different+behavior different+result differently difficult+to digits dimension
      directory+. disabling+the discussion+in distribution+, dlpack do+. do+inference do+not docs documented does+work
      doesn't+exist downloaded+the dsr1 e+# easy effect+of effort embedding+layer engine+. enough+, enter entry equals
      equation error+the error+was error+when essentially even+though ever+, every+kernel every+model every+pr exact
      example+, examples+for exception executable executed experimental_compile export exposed failed fails+at fairly
      false+. false+positive faster fault+. fell figure+is file+. file+and file+or file+with files+, find+the find+this
      first+kernel fit+a fitting fix fixed+by flash flash+attention floating flops flushed folder following+the for+all
      for+faster for+instance for+multiple for+tf forever+. format+and found+a found+this four fp8+checkpoint fragments
      friendly from+being from+this full+output function+of functional future+release gave gave+# gb+vram generator
      get+some gets gets+# gets+stuck gets+to getting+a gib+of give+a give+me good+performance gpg gpu+as gpu+by
      gpu+devices gpu+not gpu_memory_utilization gracefully gradients+are graphdef graphics+cards half+the halved hand
      handling+of happy happy+with hard+coded hard+to have+also have+tried having having+the having+to height hello
      helpful here+are higher+, higher+throughput hip+, hip+. house how+can however+it however+when hurts+performance
      i+always i+am i+assume i+downloaded i+read i+then i+traced i+will i+wonder i.e+. id if+so if+there if+you're
      illustrates image+as images+and improve+performance improve+the improving in+an in+function in+rocm in+which inc
      inc+. include+a included+in incompatible+with inconsistent+with index+# indexer indicating+that inference+and
      inference+using info info+. info+logs information+. information+no information+windows inject input_signature
      inspired install+instructions install+pytorch install+the installation+guide installed installed+via instead+.
      int64+, integrated internal interval ipex is+broken is+created is+executed is+flat is+fully is+going is+invoked
      is+possible is+really is+required is+successful issue+for issue+here issue+i issue+to issues+, it's+working
      it+here it+says its+own itself+, java jupyter just just+need kept+in keras.model know know+how know+which
      last+good latency+, latency+. latest+and latest+rocm layer layers+. leading+to leads+to leaked length+, length+?
      linux+# list list+the listed lite+delegates load+the load_model locals logs+when looking+forward loss loss+#
      love+to low+latency lower macos+# masking master+branch max_num_batched_tokens me+a meaning means means+that
      measurement memory+profiling memory+while method+. mib micro+system miou mmlu mobile model+weights model+with
      model.fit+. modify+the module+. module+is modules+. moe+model most+recent moved ms+; ms+to msg multiple
      my+application my+current my+gpus name+, nan+. needs networks+. neural new+kernel news nice no+gpu no+kernel noble
      non none none+, not+being not+compatible not+exist not+going not+loaded not+seem note notes+. nothing+is
      object+has occur of+# of+. of+amd of+code of+course of+epochs of+keras of+other officially on+both on+different
      on+l40s on+opensuse on+startup one+row only+cpu only+supported oom+in oom+with open opencl+. opencl+kernel
      opencl+on opt+# optimized+kernels optimizers option+for optional or+code or+gpu or+i order+in original other+info
      out+to output+with output@core overhead+is packages+in pages parser+. people per+second per+step perfectly
      performance+drop performance+will physically pip3 pixel placeholder planned platform+with platforms+.
      please+include please+update plugins possibility+of possibly+no posted+by preventing previous+version prints+#
      problem problem+running problematic producing projects promises+up pull+request put+in put+it quantization+aware
      quickly r7 random range+of ranges rdna readme readme+. recognized recommends recorded recurring red regressed<#
      regressed<<<: regressed<<as regressed<<for regressed<<perf regressed<<that regressed<<time regressed<perf
      regressed<time regressed>>-> regressed>>>model regressed>>on regressed>>outpu regressed>>using regressed^<>:
      release+? relies relies+on removed+from render+group rendering report+, report+the report+this reproduce+#
      reproducing required+for requirement resolve+the resources+. restore+the restored result+as result+from resulted
      results+# retrieval return+the returns+an returns+different returns+false reveals review right right+. rocm+clang
      rocm+documentation rocm+repo rocm+versions row rpms run+rocminfo runs+at runtime+, runtimeerror s+and s+but
      same+error sample+code sample_weight samples+and save+a saving saving+and saw+that say+so score+. scrape
      script+describe sdk seconds+of section+on see+below see+that seed+, seed+is segmentation+fault sense sentence
      sequences+in server+log set+, set+? set+it shall shared should+make should+say shown+. sig single+gpu
      site+packages skipped+. small+, so+that somehow something+like sound source+code srt stacked state status std step
      still+work stop+at stopwatch string string+is structures successfully+. sudo suitable sure+that suspicious symlink
      system+info systems+. table+of table@asks_to_add table@memory table@utilization tells temperature
      tensorboard+callback tensorflow+model tensorflow+nightly tensorflow+python tensorflow+team terrible tf+lite tf32
      tflite_convert tftrt thanks+! that that+has that+uses that+was the+amdgpu the+behaviour the+bert the+build the+cli
      the+column the+command the+comment the+crash the+device the+different the+directory the+docstring the+flops
      the+given the+graph the+high the+instructions the+original the+output the+page the+past the+physical the+provided
      the+python the+qwen3 the+readme the+real the+reported the+sample the+sequence the+source the+specified the+steps
      the+tflite the+trainer the+unit the+url the+values the+variable the+workaround the+xla their+own them them+from
      them+to then+i there+are they they+need they+should think+that this+, this+function this+hardware this+kernel
      this+looks this+message this+repository through+vllm time+regression time.time title:#+container title:#+so
      title:,+how title:,+is title:,+possibly title:.+this title:able+to title:after title:after+updating title:ai+max
      title:allocated title:amd+gpu title:answers title:any title:api title:appear title:apus title:arm title:as+#
      title:automatically title:bar title:board title:buckets title:but+the title:by+gpu title:by+rocm title:c
      title:calculate title:callback title:callbacks title:can+be title:cannot+allocate title:centos title:ci+failure
      title:compared+to title:compatible+with title:compressed title:configure title:conflicts title:current
      title:dashboard+shows title:davinci title:davinci+resolve title:decreases title:deploy title:differs
      title:distributed+inference title:docker+images title:does+not title:driver+update title:e.g title:e.g+.
      title:even+with title:examples title:exist title:failed+to title:faster+on title:first title:fitting title:flags
      title:flops title:for+python title:fp16 title:generated title:gpu title:gpu+and title:gradients title:half+the
      title:higher title:hurts title:impact title:improve title:in+graph title:in+nightly title:in+python
      title:initialized title:inside title:ipex+# title:is title:is+too title:itself title:java title:java+api
      title:keras+layer title:killed title:leak+when title:less title:lists title:load+model title:load_model
      title:loaded+, title:looking title:masked title:meaning title:mi250x title:model title:modelcheckpoint
      title:module+is title:more+vram title:moving title:moving+to title:much+faster title:multiple+models title:my+gpu
      title:name+is title:names title:nearly title:no+attribute title:not+loaded title:notes title:null title:number+of
      title:official title:on+blackwell title:on+multi title:order title:parsed title:pcie title:perf+dashboard
      title:pipeline+parallel title:possible title:possibly title:possibly+no title:progress+bar title:python
      title:quantization title:reads title:recommends title:reproducible title:rhel title:roc title:rock
      title:rock+module title:rtx title:saving title:servers title:set title:settings title:shutdown title:skip
      title:smi+shows title:spec title:speedup+column title:split title:stop title:stuck+in title:supported+?
      title:table+in title:tensorflow+lite title:test title:text title:than+eager title:than+it title:thanks title:the+#
      title:there+a title:throw title:to+load title:to+measure title:to+run title:to+tensorflow title:too+long
      title:tool+calling title:trainable title:typo title:typo+in title:update title:update+the title:updating
      title:uplift title:valid title:valueerror title:valueerror+error title:variable title:version title:version+of
      title:vllm+bench title:when+run title:when+used title:which+is title:will+be title:will+the title:with+#
      title:with+a title:with+cudnn title:with+new title:with+tensorflow title:working+properly title:works
      title:works+on title:writing title:x title:x+for title=may+performance|slow|waste
      title@a_benchmark*time_lost_between_versions title@change&release*says_it_changed
      title@failure&release*says_it_changed title@failure*says_it_changed title@freed*a_good_version_is_likely
      title@gauge&release title@gauge*says_it_changed title@improve&release title@lookalike*says_it_changed
      title@misreads&release*says_it_changed title@more&release title@not&release*a_good_version_is_likely
      title@quality&release title@speed&release*a_good_version_is_likely title@takes&release*says_it_changed
      title@to_get_going&release title@use&release*says_it_changed title@versus*a_good_version_is_likely to+another
      to+any to+ask to+be to+calculate to+cause to+choose to+clean to+end to+false to+generate to+implement to+modify
      to+more to+only to+pass to+predict to+release to+remove to+reproduce to+resolve to+run to+see to+split to+tell
      to+train to+upgrade token too too+big too+low tools+make top+level torch.cuda.is_available+returns torch.profiler
      traceback tracks train+a train+for train_step truth try+out try+the trying+to two_versions type+. typo+in ultra
      unable unable+to unified+memory unsupported upgraded upgrades upstream+kernel url+s use use+? used+in used+on
      useless users uses+the using+cuda using+tensorflow using+these using+ubuntu usual+speed uuid v2.3.0+# validate
      value value+is value+of var variable variable+is variables variance vbios vega+# verbosity very+good view+.
      virtual vllm's voltage wanted+to wants+to warning+tensorflow was+able was+also was+found was+originally was+that
      we+need we+should we+will weights+from weights+of welcome well+with went+up when+run when+saving when+will
      whenever+the which+supports which+then who why+do will+have windows+. with+bf16 with+error with+missing
      with+quantization with+ryzen with+some without+the wonder wonder+if work work+at worse+on would+have would+it
      would+love would+save writes wrong+for wsl x+longer x+quicker x1 x86_64 xla xpu+, yaml you you're you+ran
    -12: >-
      #+agent #+blackwell #+installed #+it #+python #+to ,+hardware ,+kwargs ,+line ,+many ,+my ,+please ,+python
      ,+would .+. .+in .+please .+reason .+source .+thank .+that .+with .+would ?+no @moves_between @trouble a+block
      a+cuda a+dummy a770 a_version_is_good aborts+with about+an above above+code acquire add+this address+# after+#
      after+calling after+upgrade agent+handle allow am+attempting am+trying am+using am+wondering an+easy an+opencl
      and+without api+for applications+. appreciated appreciated+. approaches apus arc are+different are+too are+two
      args+, argument as+# avoid b+oom batchnormalization be+changed be+helpful because+there behavior+calling
      behavior+standalone behavior+when bert+model better+to build+my build+rocm but+nothing but+now by+the cache+blocks
      change+the changed:after+updat changed:after+upgra changed:previ+versi changed<( changed<<slow changed>>>are check
      check+the checks choose class class+is cls code+and code+for code+from column+is complains computed connect
      consistent const contribution contributor convergence cosmetic counter+. cpu+and crash+. created+with cuda+illegal
      cudaerrorillegaladdress cues=hang&sure*says_it_changed cues=other&sure*a_good_version_is_likely current custom+ops
      data+, data+on data+that date dead deb debian def defined+in degraded dependencies deprecation design desired
      detail detect+gpu detect+the detecting dev dev+dri device+. discovered dist+packages dkms docstring downloading
      downstream dri dropped dtype+float32 dumped durations+are e.g ecosystem eg empty empty+, enough+memory error+in
      error+on error+with etc exactly+the example+. excellent exist+. exits failed+to fails+with failures file+size
      finding fine+with finish_reason flat flops+for for+custom for+use free function+as generate+a generation get+any
      getting gives+# gpu's gpus+? guys happened+when hardware+limit has+been hdf5 header+. here+the histogram how+many
      how+we hurts i+add i+fix i+noticed i+think i+trained i+wanted if+rocm images+are implemented impossible
      improvement+, in+pr in+this includes instead int interest is+confusing is+empty is+inconsistent is+known is+less
      is+rocm is+something is+supposed is+there is+unusable issue+colab it+does it+s it+supports items its+usual
      just+want layer+of leading leads length+of let's lib libraries libraries+, like+the links+in linux
      linux+distribution list+and listed+in local+lib longer+than loss+is make+the manage memory+, memory+? model+but
      model.fit multiple+times must my+code my+own my+system name+. names naming nan needed+# needle netron network+,
      nice+if nightly+? no+model normally+, not+all num+scheduler number number+of objects obtain of+resource of+running
      offer on+# on+address one+another oom+, op+for opencl or+not or+something or+supervisor order+. os+platform others
      outdated output+from output@speed page+not parsing pass+rate pb pb+file pcie+atomics perfect perfectly+. periodic
      popular possibility predicts present+or print privilege+. problems proper provides prs publish questions raise
      raises raises+an read+write readme.md reads reason+page recognize recommended records refer+to referencing refuses
      regressed>: regressed>># removed reply reproducibility requested require requires resource+shared resources
      restore resulted+in resumed returned+# roc rocm+for rocm+opencl roctracer rollout run+deepseek running+in s+;
      same+on same+problem sample scheduler+steps scope sdk+, search+for should+raise should+return showing shown+as
      similar+to skip smi so+the source source+. stuck+on such+an such+as sufficient suggest summary summed supervisor
      supervisor+privilege table@failure table@request techniques tensorflow+as tensorflow+micro tensorflow+to
      tensorflow+version tensorflow+with tf+. than+# that+checks that+no that+should the+amd the+chat the+corresponding
      the+csv the+document the+feature the+json the+loss the+name the+order the+record the+reference the+section the+set
      the+total the+upload their then there+a this+command this+has this+repo throughput+benchmark thus timestamps
      title:#+is title:#+release title:#+x title:%+faster title:able title:above+the title:access+fault
      title:after+update title:agent title:allocate title:allocate+memory title:always title:amd title:and+gpu
      title:and+rocm title:as+expected title:attribute title:avg+generation title:be title:been title:behaviour
      title:cache+hit title:clarify title:clean title:compatible title:consider title:conv3d title:counts title:crashes
      title:cudnn+# title:deb title:degraded title:dev title:dies title:different title:different+behavior
      title:dropped+from title:dsr1 title:fault+on title:for+each title:for+gpu title:from title:from+checkpoint
      title:generation title:gpu+# title:gpu+devices title:gradient title:halo+gfx1151 title:halved title:hcc title:hdf5
      title:hip title:images+with title:in+keras title:in+tflite title:include title:index title:internal title:is+fine
      title:is+ignored title:is+wrong title:issues+with title:kernels title:labels title:libraries title:logs
      title:longer+than title:making title:max+num title:meaning+of title:memory+access title:methods title:model+on
      title:nccl title:new title:not+found title:of+its title:on+non title:on+rx title:pack title:package
      title:performance title:performance+drop title:physical title:points title:power title:ram+usage title:rdna
      title:reason title:red title:refactor title:rejects title:removed title:resolve title:rocm+? title:see title:self
      title:shape title:sm120 title:specified title:speed+up title:state title:tensorarray title:tests title:tf
      title:tf.variable title:than+the title:the+benchmark title:the+output title:there+are title:thor title:though
      title:time+regression title:timing title:to+train title:token title:tokens+is title:tool+call title:tuning
      title:unexpected title:usage+how title:usage+of title:use+of title:vs+# title:with+amd title:with+fp16
      title:work+for title:work+on title@change&release*a_good_version_is_likely title@change*time_lost_between_versions
      title@factor*a_good_version_is_likely title@factor*says_it_changed title@gain*a_good_version_is_likely
      title@improve*says_it_changed title@leak&release title@less*time_lost_between_versions
      title@lookalike&release*says_it_changed title@period*time_lost_between_versions
      title@quality*a_good_version_is_likely title@quality*says_it_changed title@speed title@speed*says_it_changed
      title@stuck*a_good_version_is_likely title@time title@trailing title@versus&release*a_good_version_is_likely
      to+add to+know to+learn to+load to+perform to+provide to+send to+specify to+tensorflow to+your tokens+s
      torch.outofmemoryerror train+the trainable trained transform tried+this trying typically typo uname unified
      unknown+. updates upload+step us us+# use+in use+of use+rocm usr+local various versions+of was+wondering way+to
      we+expect well what's what's+the what+do when when+input which+is which+leads with+tensorflow working+in
      would+make yes+current you+are you+could you+think your zero
    -16: >-
      !+i #+e ,+can ,+does ,+dtype ,+since ,+torch .+comparing .+pb .+torch ?+i ?+i'd ?+yes @asks_to_add @request a+work
      a100+. access+fault action agent although always+get am+getting and+# and+loss and+maybe and+radeon any+help apis
      applied as+a as+intended assertion axis bazel be+enough be+in behaving below+for benchmark black+images both+.
      bugs+, by+rocm callbacks calling cards+? chat+template clinfo confusing could+help counted crashes created
      created+by csv cuda+cudnn curve custom data+for debian+repository developer devs dies discussed dmesg+output
      drivers e ended equally+long error+at exactly example+of exist fails+. fault+on feature+request field fix+the
      following for+linux found found+. from+. gib+is gpu+kernels graph+and guide hangs+in has+already have+a have+you
      heterogeneous i+give i+try i.e if+one implement in+. in+current in+its in+tensorboard in+the included inline
      inspecting install+? instructions+for ipex+# ipython is+supported isolation it+# key known+to learn loss+of
      maintained make+it maximum meaning+of motivation ms ms+and ms+in ms+on much+worse multiprocess must+be name
      name+of necessary need needed+. needed+for needs+to nevertheless no+attribute normalization not+detect
      not+detected not+occur not+present not+registered nothing_lost_between_versions o of+tf on+cpu on+linux oom+during
      option out+of outofmemoryerror+error output@exhausted output@not outputs paper+. parameter parameter+, parsed
      particular passed+to pci performance+benchmark performance+how performs possible+, possible+. possibly prepare
      privilege probably property propose python+api regressed:regre regressed<<<is regressed<^+bug+: regressed<bug+:
      regressions reproduced+the resize returns returns+# returns+a rocminfo+and rocprofv3 row+is rpm running+this
      saving+the score+is scores+# segfault send+a sensible shows+that silently solution someone+someone specified
      specify+the stale standalone standalone+code suggest+a supported+. supported+? supporting table@change tensor+,
      text text+. tf+, tf+nightly tf.variable tf2 thank that+the the+checkpoint the+converter the+fastest the+global
      the+implementation the+meaning the+minimum the+requested this+leads this+way thx title:#+% title:% title:%+to
      title:actual title:after+upgrade title:amd+smi title:axis title:because title:benchmark+results title:broken
      title:convert title:correct title:could+not title:cuda title:cuda+illegal title:devices title:display
      title:duplicate title:error+on title:errors title:exception title:fails+with title:for+rocm title:gflops
      title:gives+different title:gpu+not title:implemented title:incompatible title:instructions+for title:is+rocm
      title:its+own title:lower title:memory+# title:ms title:much+worse title:name title:of+rocm title:pb title:plan
      title:provide title:quicker title:refuses title:requires title:result title:return title:returns
      title:rocm+support title:seed title:set+the title:should+be title:signature title:size+of title:stuck+on
      title:supporting title:takes+# title:tensorflow+# title:tf+lite title:tf+nightly title:than+in title:than+on
      title:trace title:train title:tuning+guide title:unified+memory title:upgrade title:weird title:when+i
      title:while+loading title:with+no title:without title:work+in title:writes title:wrong title:xpu
      title@change*a_good_version_is_likely title@core&release*a_good_version_is_likely
      title@core*a_good_version_is_likely title@failure&release*a_good_version_is_likely
      title@gain&release*a_good_version_is_likely title@less&release*says_it_changed title@not&release title@performs
      title@request&release title@size&release title@trouble*a_good_version_is_likely title@worse
      title_compares_with_a_version to+access to+avoid to+import to+test to+zero tool torch.cuda.is_available trained+a
      transformers+# truncated type undefined understand+the uniform uninstall unstable upgrade use+tensorflow use+this
      using+rocm verification version_in_title very+first via+pip wanted weird when+the when+you whether while+loading
      will will+the windows+? with+# with+amd wondering+if work+on work+well working+as works+fine writing xpu y_pred
      you+reproduced zero+for
    -20: >-
      #+error %+faster ,+is ,+or .+see .+suggest .+thanks .+this ? ?+maybe ?+what @build_failure @performs @period a+bad
      a+reason a+specific able able+to accessing add agrees+with also+be alternative+fix and+keras apu as assume
      behavior+describe behavior+of bench_serving benefit+with but+i but+never but+when by+gpu calculate call+last
      cannot claims+# code+logs code+to common completely conflict converted converted+to corruption coverage cuda+oom
      curious cus dataset+with definition depending depending+on different+results directory dmesg documentation
      does+rocm don't+work edition empty+. error+message errors+on extend+the fault fault+by feel+free file fine+if
      for+memory get+# given gives+different good_and_bad_version gpu+node gradients grep hcc hi+, hosted however hsa
      i+suggest i+want ignores incompatible inconsistency inf information installation instead+of insufficient into
      is+available is+large it+should it+will it+work l2 labels language lr makefile making meaningless method
      model+performance model+to nonsense occurred oom+on opt or+should other+processes output output@gain
      output@trouble page paths performs+much physical picks+the platforms plausible please+share potential+alternative
      pre prometheus provided quality quick+start read+the realized reason+to recent+call remaining report+is research
      resolve rocm rocm+. rocm+? rocm+on rocm+platform savedmodel says+no scale scale+the self set signature
      source+script sources specify systems table@time talk tensorboard+. tf+version thank+you the+conversion
      the+following the+formula the+header the+labels the+link the+model the+query the+short the+summary
      these+instructions think this+happens timer title:amdgpu title:as title:as+a title:bench_serving title:calling
      title:changelog title:compatibility title:conflict title:ddp title:difference title:dimensions title:do+i
      title:does+rocm title:doesn't+work title:dump title:effect title:error title:error+in title:feature title:flag
      title:for title:for+custom title:found title:found+in title:generator title:gpu_memory_utilization title:hsa
      title:key title:links+in title:maximum title:measure title:method title:metric title:metrics title:not+properly
      title:objects title:oom+on title:oom+with title:performs+much title:platform title:pre title:profile
      title:profiler title:rate title:reported title:rpm title:shows title:there title:to+reduce title:to+tflite
      title:transform title:variables title:x+faster title:xla title:you title@any_time*time_lost_between_versions
      title@failure&release title@less&release*a_good_version_is_likely title@measuring*time_lost_between_versions
      title@percent title@performance*says_it_changed title@regressed&release*a_good_version_is_likely
      title@regressed*says_it_changed title@request*a_good_version_is_likely to+build to+detect to+read to+update took+#
      tools totally traceback+most update+the upload version+of via vllm+to which who+will will+benefit with+tf
      works+well wrong+. zero+.
    -24: >-
      #+amdgpu #+generic #+us ,+due .+so ?+and ?+is a+model a_pair_of_versions allocate+# amd+gpu apt apt+get are+they
      as+expected attribute be be+able because+it callback can+send character characters check+that compatibility
      compressed could detects didn't+get differ+from different discussion events exits+with expected+. fastest
      figures_of_both_sides following+code following+error free+to from+# give hip how+this i'm+working if+you
      implementations in+their intentional+? is+great is+wrong issues kwargs lower+latency memory+access metrics model's
      model+will my+problem my+rtx need+to not+possible of+errors on+batch option+to order output@build_failure
      output@factor platform please+add position possible pr+# referenced regarding remove required returned returned+by
      root saved scientific score seed seeds+. should+be smi+and so+, specific specifying src support target+model
      targets tf1 than+on the+comparison the+example the+raw the+target there+an throw thus+, title:,+so title:above
      title:avg title:b+oom title:based title:behavior+of title:breaking title:bytes title:clang title:columns
      title:content title:corruption title:dead title:drivers title:fault title:file title:hang title:implement
      title:lite title:max_num_batched_tokens title:module title:mps title:no+gpu title:not+detect title:produces
      title:recipe title:rocprofv3 title:savedmodel title:shared title:since+# title:supports title:tf.keras
      title:throughput title:ubuntu title:value title:whether title:will title=quality title@gain&release
      title@lookalike title@more&release*time_lost_between_versions title@slow*a_good_version_is_likely
      title@trouble&release*says_it_changed title_says_since to+achieve to+tflite to+version tracking usr value+in write
    -28: >-
      #+ms ,+thus ?+any address agrees allocate+memory and+when any+error applied+to blank configuring contains content
      current+api deprecated differ distribution doc+issue enables existing feature+? func get global have+the i'd+like
      installed+rocm is+non learning like link looking+for memory+utilization mentioned modify object off+by oom os
      outofmemoryerror output+when output@memory own potentially pr query rate+and read regressed>in+#+: repository
      right+now rocm+to seed+and tf.tensor the+answers the+learning this+change this+feature timestamp title:add
      title:benchmark title:bug+in title:but title:dimension title:empty title:finishes+in title:how+do title:issues
      title:keras title:learning+rate title:limit title:model+performance title:model+to title:oom+during title:opencl
      title:outofmemoryerror title:outofmemoryerror+error title:questions title:ram title:right title:setting title:type
      title:unused title:use title:use+the title:which title@a_benchmark title@lookalike&release title@misreads&release
      title@misreads&release*a_good_version_is_likely title@quality title@regressed&release title@trouble
      title@trouble&release title@worse*a_good_version_is_likely training+and typeerror unexpected unknown using+my
      valid values want work+as you+!
    -32: >-
      #+clinfo ,+this .+currently .+h5 @time a+rocm anaconda compatible+with consider converter doc drm extend
      figures_moved files function+. is+right link+to missing+. mistake model+performs paper+, properly regressed>>:
      said_far_down scripts table@performance the+correct the+report this+bug title:access title:apt title:assertion
      title:correctly title:cuda+oom title:do title:do+not title:down title:generation+throughput title:never
      title:oom+in title:packages title:performance+how title:returns+# title:swapped title:to+get title:tool title:work
      title@broken*says_it_changed title@gauge title@less&release title@speed&release*says_it_changed understanding
      will+this
    -36: >-
      ,+it an+illegal api+? available+memory called_a_regression comment correct+the
      cues=title_objects*a_good_version_is_likely currently+, detect displays easier fail formula great+, if+not
      in+particular inference+? information+describe installing+rocm intentional like+to links map methods negative
      paragraph passed+in performance+tuning provide provide+the return rocm+smi s+, same+seed tf.keras that+there
      the+printed title:available+memory title:deprecation title:differ title:example title:handle title:histogram
      title:number title:option title:page title:parameter title:registered title:remove title:rocm title:s+for
      title:say title:sequence title:shared+memory title:than+# title:total title@asks_to_add title@less wondering
      work+with would
    -40: >-
      .+if ?+or aborts are+not black column compatible considered cu cues=slow*says_it_changed currently does+not marks
      not+found offset pixels stats supports thanks the+doc the+rocm this+error title:#+gib title:.+. title:black+images
      title:detect title:doc title:docs title:gib title:information title:invalid title:layers title:map title:much
      title:opencl+# title:out+of title:related title:rocprof title:shows+# title:ubuntu+# title:write title@factor
      title@factor&release*time_lost_between_versions title@misreads*a_good_version_is_likely
      title@performance*a_good_version_is_likely title@regressed title@setup title@time&release*a_good_version_is_likely
      to+install tried+to x+too
    -44: >-
      @slow broken claims divides easier+to header oom+when other+than repo seeds should suggestion the+wrong
      title:column title:debian title:hit+rate title:none title:off+by title:output title:performance+benchmark
      title:performs title:prints title:results title:rocminfo title:table title:tf2 title:unstable title@performance
      title@performance&release*a_good_version_is_likely title@speed&release*time_lost_between_versions
      title@time&release*time_lost_between_versions to+support
    -48: >-
      #+s ?+thanks allocate great llama4 output@asks_to_add output@freed output@gauge please rocminfo title:best
      title:learning title:negative title:performance+tuning title:rocm+smi title:smi title@misreads*says_it_changed
      title@slow&release to+allocate want+to
    -52: >-
      catch cues=slow&sure*time_lost_between_versions error install+rocm line+# output@chore tensorflow+core title:?
      title:bench title:for+all title:guide title:ignores title:outputs title:repository title:tensorboard title:vllm+to
      title@broken title@time*time_lost_between_versions title@trouble&release*a_good_version_is_likely
    -56: >-
      can+we cues=title_objects*says_it_changed registered section the+score title:b+with title:ignored title:links
      title:query title:required valueerror
    -60: >-
      ?+how cues=slow&sure*says_it_changed grafana opencl+# that+can title:instead+of title:llama4 title:oom title:out
      title:summary title:values title:x+too title@slow&release*time_lost_between_versions
    -64: >-
      correctly cues=slow&sure*a_good_version_is_likely fails or+do suggestion+description title=failure title@failure
      title_says_it_fell
    -68: >-
      correct how+? include title:instead title@speed*time_lost_between_versions
    -72: >-
      @chore @quality cues=final illegal+memory learning+rate symbol title:argument title:is+there title:not+work
      title:oom+when title:than title:tracking
    -76: >-
      @failure title:black title:custom title:illegal title:illegal+memory title=chore|setup|request
    -80: >-
      access amd+gpus wrong
    -84: >-
      invalid title:i+use title:optimize title@factor*time_lost_between_versions
    -88: >-
      title:how title:reports title:what+is title@measuring
    -92: >-
      cuda+out output@quality title:documentation
    -96: >-
      title:properly title:support
    -100: >-
      the_newer_version_is_good title@exhausted
    -104: >-
      title@request
    -112: >-
      output@failure title:how+to
    -120: >-
      description+of
    -132: >-
      illegal
    -136: >-
      title@misreads
    -140: >-
      title:cuda+out
    -168: >-
      title:memory+utilization
    -200: >-
      only_gained_between_versions
    -204: >-
      a_traceback
    -285: >-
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
      condition figures_compare_other_things infinite successfully title:at title:stuck+after title:waiting
    40: >-
      cues=other&unsure cues>=12 hours+later output@idle title:gets+stuck title@hang&release title@waits title@worse
      to+kill
    36: >-
      bar no+output stays+there the+terminal title:#+nodes title:cell title:gpus title:parallelism title:return
      title@broken
    32: >-
      and+then cues=other endlessly not+working nothing+more stuck+after the+bar title@may work+with
    28: >-
      both+gpus concerns freezes i+left kill+# terminal there+until title:empty title:freeze title:hanging title:lead
      title:lead+to title:requests title:ring title:stuck+when trouble+. works+.
    24: >-
      ,+prefix ctrl ctrl+c does+nothing ends exception gpus interrupting one_version_judged overnight+. reboot solved
      sometimes stuck+. stuck+when the+engine title:#+models title:%+, title:can title:engine title:exit
      title:exit+after title:forever title:throughput+# title:vega title@gauge waiting+for without+trouble
    20: >-
      come+back complete containing cues>=6 described dmesg end+. endlessly+. forever hanging here+and kill+the ksampler
      no_version_named overnight returns stuck+at the+nccl three+hours title:at+# title:blocks title:deadlocks
      title:hangs+on title:lock title:never title:silent title:spins title=failure title@failure whole+night working
    16: >-
      #+reqs .+py @failure clinfo collective completes d+state debugger engine+stops forever+. get+stuck hangs+in
      hangs+on happens indefinitely+. inf kills+it last+line line+and nccl no+error no+exception
      only_amounts_in_sentences problems prose=utilization py py+spy reboot+. reqs result+of resume spy terminated
      the+hang the+next then there+, this+point title:amdgpu title:data title:deadlock title:forever+on title:freezes+at
      title:loading+on title:multi+node title:node title:nodes title:processes title:request title:running
      title:stuck+in title:won't title=less|worse|regressed+percent|factor title=performance|speed+trouble|improve
      title@change to+hang to+train tries trouble trying+to until+i vega waits+on was+still with+llama
    12: >-
      #+hangs #+hours ,+avg ,+trust_remote_code .+! @utilization a_version_is_good advance and+no as+an asleep auto+,
      batch+and benchmark_throughput.py can+not cancel continuously cuda+graph cues=other&sure cues=slow&sure deadlocks
      destroy_process_group each+process end engine exit+after final forever+on freeze futex got+stuck gpu+kv gpu+usage
      hang help+me hours+, hours+. hung i+waited ids im in+d interrupt is+never it+never killed+it kills llama
      loading+on main+thread my+training night+. no+more no+timeout opencl output@freed output@to_get_going
      performance+problem printed prompt+throughput recover remains requests+are restart return returns+in ring s+,
      specs spins stuck+, terminate thanks+for the+interpreter the+progress timeout title:#+tokens title:and+decode
      title:at+first title:clinfo title:freezes+in title:load title:on+gfx1151 title:prefix+cache title:reduce_scatter
      title:ubuntu title:waiting+for title:work title=leak title=performance title=takes+long title@leak title@percent
      title@performance title@speed&release title@takes&release trust_remote_code trying wait waited waiting+on
      with+data works works+fine
    8: >-
      #+avoids #+install #+x4 %+, %+utilisation ,+ctrl ,+gpu ,+port ,+quantization ,+running ,+tried .+starting .+today
      .+workers @takes all+. an+infinite and+b and+nothing and+stays arrive at+this attempt avg+generation avoids+it
      background bar+stays been+running blocks+forever blocks+in board+. cache+usage cancelled captured cards+show
      casting code+. count+is deadlock doesn't+seem down dtype+auto dump early end+, ends+in exit experiencing fault
      figures_of_both_sides first+step five+hours for+some freezes+at freezes+in future gdb generation+throughput health
      hi+all idle+. immediately+. in+ubuntu inconsistent indefinitely+, is+ever is+stuck is+waiting issue+is it+after
      it+works iterabledataset kind+of later+. lead lead+to left line llama+# lock logic main+process microseconds+.
      model_path multi+node my+test night node none+, of+rocm one+rank opt+rocm output@long output@long_period
      parallelism pegged prefill+and printing prints+its process program program+that progress+bar ranks reaches+the
      received recently recover+. remain requests resolves rocminfo run+any running+# same+two see+if sends
      set_num_threads shown slurm so+far some+reason stall state state+. stays stays+at stop table@failure table@not
      take+# tasks tensor.to tensorboard tests+for the+cell the+collective the+main the+pipeline the+pod the+prefill
      the+program the+runner this+with timeout+and title:#+% title:#+gpu title:#+ranks title:% title:,+gpu
      title:blocks+forever title:buffer title:cache+hit title:capture title:causes title:cuda+graph title:deadlocks+on
      title:doesn't title:end title:freezes+on title:gets title:graph+capture title:init title:install title:is+enabled
      title:line title:notebook title:num_workers+# title:on+h100 title:opencl title:pd title:pd+disaggregation
      title:performance title:problem title:ranks title:resume title:shared title:the+update title:to title:tokens+s
      title:update title:very title:very+slow title:with title:xccl title@change&release title@more&release title@not
      title@trouble title@use&release title@worse&release to+put to+zero tp_size two+threads usage+# via+the waiting+in
      waits watchdog weekend well+, without+issue zero+,
    4: >-
      %+busy %+cpu %+since ,+# ,+decode ,+i ,+until .+but .+ctrl .+deleting .+gdb .+no .+stack ;+i @long @waits a+graph
      a+test after+using all+, allocated+. an+amd and+decode and+on as+one avoids beta blocks board bug+in busy
      cache+hits can+make completed completes+, connected copied+the counter deadlocks+on device+cuda disaggregation
      each+node enabled+, error+, first+batch for+them fourteen gdb+shows gil gloo google google+colab graph has+#
      has+to hf_reformer hits+# hours+of in+a in+dmesg inside instantly is+finished it+from it+happens just killed later
      leaving+it leaving+the lock+file longest loss.backward m+sglang.launch_server mes messages+. most most+of
      nccl_debug neither never+returns nine+hours occurs on+gfx1151 only+when output@gain output@waits pd pending point
      preempted prefix+cache prints+the processes+on program+is prose=less|worse|regressed+percent|factor rate
      reduce_scatter reproduce+it retries return+. rocm+build s+on screen server+logs sglang.launch_server
      sglang.launch_server+model shard show+# shows+all smaller+than spy+shows still+going stuck+with table@long
      the+accuracy the+integrated the+scheduler the+server this+case threadripper title:# title:.+item title:a+tensor
      title:and title:cache title:colab title:concurrent title:disaggregation title:forever+after title:gfx1151
      title:gpu+hang title:h100 title:hang+when title:item title:job title:kv+cache title:lot+of title:nccl
      title:num_workers title:out title:really title:slow+first title:throughput title:will title@percent&release
      to+work try+to unknown unresponsive until via vm+, vram wait+on was+working weekend+. when+one workers+are world
      x4
    -4: >-
      #+k ,+the ,+then . @factor @leak a+request and+eventually and+never answered barrier before behavior+tensorflow
      blocks+for by+# comes commit cues=warning&sure does+not each equal eventually exits expected first+call for gb+.
      gpu+does gpu+is haven't higher if inductor inference is+not is+slow is+there is+under is+written issue+with k
      linux+firmware lower+than mean mhz+, nearly nightly noticed ok+. on+multiple output@a_benchmark output@may
      output@memory peak performance+issue poor prose=takes+long_period|seconds ps regressed>># regression release s+#
      s+. see+this should since slow+on slowdown speedup standard time+to title:as title:between title:cpu title:desktop
      title:download title:draft+model title:error title:firmware title:gemm title:in+# title:inductor title:inputs
      title:longer title:memory+usage title:nightly title:on+multi title:over title:poor title:qwen3 title:ray
      title:serving title:since title:slowdown title:slower+than title:stuck+on title:tensor+parallel title:the
      title:the+last title:torch title:v1 title:v1+engine title=exhausted title=gain title@chore title@exhausted
      title@factor&release title@long to+avoid torch+# usr will worse written+.
    -8: >-
      #+. #+gb #+tok .+currently .+run @change @worse additional+information and+# bad batch+# between change compared
      cues=hang&sure cues=warning&unsure depends_on_the_input during fast figures_compare_devices gb is+very leak load+,
      longer lower memory+usage needs needs+# new normally of+# our output@core output@misreads output@takes per+second
      perf prose=percent+time|speed prose=performance|speed+trouble|improve prose=speed+less|worse|regressed|share
      prose=time prose=time+more|worse|regressed regressed:regre server shape significantly silent slow stuck+in
      table@speed the+old time title:. title:around+# title:cause title:draft title:first title:full title:inference
      title:is+not title:is+slow title:leak title:low title:much title:my title:now title:of title:overhead
      title:parallel title:regression title:slow+on title:small title:system title:than title:under title:vllm title:vs
      title:warning title:what title:worse title=slow|long+versus title=speed+less|worse|regressed|share title@any_time
      title@lookalike title@seconds title@time&release tok tok+s token torch value vs what
    -12: >-
      @a_benchmark @any_time @gain @memory @use @waste a+hang about about+# from+# is is+# memory memory+leak much
      normally+. of old output@change prose=gain prose=measuring prose=performance+less|worse|regressed
      prose=slow|long+versus prose=waste reproduce+# script_reads_a_clock small title:about title:does+not title:every
      title:for title:latency title:new title=regressed title=waste title@gain title@regressed title@use title@warning
      title@waste two_versions we when when+the
    -16: >-
      .+is @improve @measuring @size a+# a_good_version_is_certain comes+back devices_but_no_version faster prose=period
      prose=period+change+period|long prose=slow+factor|percent slower+than title:freezes title:perf title:time
      title=slow title=time+more|worse|regressed title@improve version_in_title warning_printed
    -20: >-
      @lookalike @more docker+container ms now overhead performance several_versions_named title:barrier
      title:memory+leak title:speed title:when title@speed
    -24: >-
      #+ms @fast @less @period around around+# cues>=3 encountering good_and_bad_version hang+. latency locks locks+up
      per says_it_changed takes+#
    -28: >-
      cues>=20 prose=memory+more|regressed stalls than title:during title@freed title@performance&release
    -32: >-
      @performance cues=slow&unsure prose=performance prose=speed said_in_title title:? title:is title:stalls
      title:takes
    -36: >-
      ? cues=warning cues>=9 output@performance speed title=memory+leak
    -40: >-
      title@versus
    -44: >-
      @versus figures_moved title:slower title=memory+use title@more
    -48: >-
      called_a_regression
    -52: >-
      a_table_of_results slower takes
    -56: >-
      cues=slow cues>=16 figures_lost_between_versions printed_time_lost title:memory title=time title@less title@time
      title_compares_other_things
    -60: >-
      a_pair_of_versions several_timings
    -64: >-
      title=less|worse|regressed|versus|factor|percent|share|speed|time|gain|period
    -68: >-
      @speed title@slow title@slow&release
    -72: >-
      a_good_version_is_likely time_lost_between_versions
    -76: >-
      several_figures
    -100: >-
      cues>=1
    -116: >-
      time_lost_between_settings title=performance+less|worse|regressed
    -124: >-
      title_says_it_fell
    -184: >-
      size_claimed
    -219: >-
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
    60: >-
      title@may
    56: >-
      be+sub performance+might title:says
    52: >-
      notice title:list+of
    48: >-
      cues=warning&sure do+i it+? so+here title:config title:mean
    44: >-
      title:falling+back title:mean+? warning
    40: >-
      haven't+noticed once+at printed prints+that title:back+to title:sub title:to+cpu
    36: >-
      ,+or anything+. ignore noticed+any output@change tells title:falling title:should+i title:to+use what+does
    32: >-
      may not+available optimal performance+, sub+optimal this+line title:available title:not+available userwarning
    28: >-
      apply+to at+startup haven't i+ignore or+can output@fallback performance+may start+and title:enough+sms
      title:not+enough title:printed title:retracing title:sms
    24: >-
      . ? a+notice a_version_is_good also+no hint it+mean me+? mean+? output@performance saying says tells+me
      title:batching title:enough title=performance+less|worse|regressed to+me
    20: >-
      and+how apply compare+the delay+. falling+back goes+on have+nothing is+it might+be not+supported or+is
      output@misreads output@request retracing safe takes this+shows timed+anything title:cudagraphs
      title:custom+allreduce title:i title:image+processor title:max_autotune_gemm title:max_autotune_gemm+mode
      title:may title:sms+to title:tensorfloat32 title:use+max_autotune_gemm title:what title@fallback title@request
    16: >-
      ,+takes .+is @time and+do and+that anything asks better+performance bucket can+it care creating+a does+it falling
      for+better get+this haven't+benchmarked haven't+timed i+haven't know+whether line+is may+not me me+that me+to mean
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
      avoid because+a behavior+code behavior+describe being+used benchmarked comfy compared correct+and could+someone
      cudagraphs do+this enough fast+one feel first+backward flashinfer+is found+no full+precision garbage gen have+any
      have+not histc hundreds hundreds+of i+doubt i+will implementation+, implemented iommu is+being is+missing
      is+taking it+a it+also it+may it+only it+yet kernel+size latency legacy losses memory+efficient need+to new+to
      normally+. now of+times once+per one+time oom+. our passes+. pictures+look proper pt ptxas pytorch+. reason+for
      recommended recompiling repeatedly results+are right+. same+with saw say+that sense+. slow+? slowly+on
      supported+by targets tensor+cores the+console the+copy the+start the+wrong this+? though+i title:,+even title:?+?
      title:accelerate title:allocator title:am title:am+i title:aten title:cores title:custom title:even
      title:extremely title:extremely+slow title:flash+attention title:flashinfer title:full title:native+implementation
      title:on+every title:since+last title:spills title=failure title=slow|long+versus title@failure to to+do
      to+transformers to+us torch triggered two use+vllm valid vmap w8a8 want+to warnings warns+that where+is which+it
      would+you yet yet+, yet+.
    -4: >-
      #+tok ,+same ,+why .+the .+with @plan a100 all around behavior but by changed>$ changed>># driver encounter
      environment expected+behavior fp16 h100 half information it+was job last llama+# machine main of+# output@percent
      output@speed over per+second perf prose=takes+period|factor prose=time+more|worse|regressed prose=utilization
      python+# reproduce rocm+# step such system table@period tensorflow title:#+% title:% title:and title:decode
      title:does+not title:error title:for title:in+# title:long title:longer title:much title:nightly title:training
      title:up title:very title:vs title=memory+use title@change&release title@percent to+reproduce using vs when
      while_loop will+use with+#
    -8: >-
      #+k #+ms #+on #+x .+# ; @gain @size @use @versus as before bf16 both current describe describe+the
      good_and_bad_version got inference longer m minutes models ms nightly old on only+use output@size prose=gain
      prose=takes+long python regression running s+. since slow than the+# the+gpu time title:#+b title:#+x title:after
      title:b title:in title:long+time title:memory title:perf title:regression title:slower+than title:throughput
      title:time title:update title:vllm title:with title:x title=memory+more|regressed
      title=performance|speed+trouble|improve title=time+more|worse|regressed title@chore title@factor title@long
      title@performance&release title@versus&release tok tok+s token two_versions update uses very+slow was way+of with
      with+the without
    -12: >-
      #+and #+b #+gb ,+# @long_period about+# between for+a gb in+# much on+# prose=speed+less|worse|regressed|share
      regressed:regre release rocm s seconds the+same throughput title:inference title:on title=regressed
      title=speed+less|worse|regressed|share title@regressed
    -16: >-
      b batch cues>=12 expected in long said_in_title same second slower+than title:gpu title@more title@slow
      title@trouble tokens very x
    -20: >-
      # @factor @takes a_good_version_is_likely and+# at+# devices_but_no_version is+# prose=measuring
      prose=slow|long+versus title:than title=speed title@memory title_says_it_fell
    -24: >-
      #+% % ,+the @more a_pair_of_versions a_version_is_bad cues>=9 title:slower title@less title@slow&release
    -28: >-
      @freed cues=slow&sure gpu printed_time_lost title=time title@speed title@time
    -32: >-
      @core cues=slow script_reads_a_clock title:# title@versus
    -36: >-
      cues>=6 figures_compare_other_things figures_of_both_sides
      title=less|worse|regressed|versus|factor|percent|share|speed|time|gain|period
    -40: >-
      @percent a_good_version_is_certain version_in_title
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
    -84: >-
      several_figures
    -88: >-
      a_table_of_results several_versions_named
    -92: >-
      cues>=3
    -112: >-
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
    228: >-
      version_in_title
    192: >-
      two_versions
    172: >-
      title:now title:since
    156: >-
      title:got
    148: >-
      one_version_judged
    140: >-
      title:nightly title:upgrade
    116: >-
      upgrade
    112: >-
      figures_moved now title:was
    104: >-
      a_good_version_is_certain title:main title:update
    100: >-
      title:in+# title:regressed title@versus title_says_since
    92: >-
      title:slowdown title_says_it_fell
    88: >-
      no+longer title:release
    84: >-
      lost no_version_named title:lost title:perf+drop title:slower+after
    80: >-
      affected blames_a_commit
    76: >-
      said_in_title title:regression+in
    72: >-
      commit title:latest
    68: >-
      bump title:change two_versions_installed
    64: >-
      parent release slowdown title:driver title:no+longer
    60: >-
      rose since title:speed+of
    56: >-
      had nightly title:bump title:from+# was
    52: >-
      previous title:increased title:slowed
    48: >-
      perf+drop regressed reverting slower+after title:after+# title:fell title:with+new title_blames_the_newer
      title_compares_with_a_version took
    44: >-
      before+. change march on+main the+old title:became title:made title:slower+in title:vs title@percent&release
    40: >-
      any+more changed<<in tag the+inference the+previous title:drop+in title:gguf title:while
    36: >-
      .+reverting changed:after+upgra changed<<: commit+. fell regressed>in release+candidate several_versions_named
      spring the+release title:dropped title:performance+when title:than+# title@use&release update
    32: >-
      affected+. before last needed+# restores rose+from the+commit time_lost_between_versions title:after
      title:issue+with title:on+main title:since+# title:than+bf16 title:the+inference title:triton+attention title:we
      title:weekly title:went title=period+change+period|long weeks
    28: >-
      @freed a_version_is_good and+use ci dashboard did leak+when old on+torch performance+when pin refactor slowed
      than+it the+code the+march the+new title:behind title:ci title:is+much title:longer title:macos+# title:post1
      title:regression+for title:regression+on title@less&release title@more&release took+# unchanged was+on wasn't went
      were with+new
    24: >-
      #+the .+setting a_pair_of_versions after+the back candidate changed changed<in compiler fine+on introduced january
      longer prose=fast+slow regression+in speed+of stayed stopped the+nightly they+were title:alert title:backend
      title:container title:did title:doubled title:drop title:fix title:huggingface title:in+latest title:kernel
      title:macos title:parameters title:perf title:performance+of title:recent title:slowdown+with title:wheels
      title:when+running title@change&release unaffected unchanged+. weekly
    20: >-
      #+is #+needed #+release #+was .+standalone a_good_version_is_likely again+. builds changed:bisec changed<<bug
      changednext:with correctly fine grew had+# here+is importtime instruct+model is+my it+took june like+before
      nightlies perf prose=period+change+period|long regressed>>for regression+on rerun slower+in than+# than+bf16
      the+slowdown title:#+and title:down title:dynamo title:got+slow title:import title:in+new title:inductor+cpu
      title:lost+a title:memory+regression title:of+the title:performance+issue title:refactor title:regression
      title:slow+for title:slower+on title:than+fp32 title:time+up title:torch title:week title@memory&release
      title@percent today
    16: >-
      #+. #+than ,+up .+here .+seems a_traceback affects after+moving alert and+gpu anymore automated b+chat becomes
      behavior both+times changed<<- changednext:: changednext:i commits compile+time doubled drop+in earlier
      environments+. gguf git implement in+new increased is+still it+had its+parent job landed least+equal not+changed
      notes one+is pulled rapids rebuilt regressed<<b regressed<<kerne regressed>$ regressed>>on revert same+, slower+.
      slower+since spills standalone that that+the the+earlier the+older title:#+% title:% title:.+post1 title:after+the
      title:before title:delegate title:drop+on title:eager+on title:got+slower title:grew title:halved title:it+was
      title:latency+up title:length title:much+slower title:performance+is title:performance+regression title:qwen
      title:slowdown+in title:slowed+down title:something title:speed+up title:system title:than+it title:the+old
      title:throughput+down title:tp title:tp+# title:up title:v0 title:when+using title=any_time+more|worse|regressed
      triton+attention unaffected+. was+# went+from wheel where+# while x+importtime yesterday
    12: >-
      #+rc2 #+slow #+they .+anyone .+did @was_fine a_version_is_bad after ago and+takes are+identical at+one august
      became been+# before+# bisected came cell changed<<slowe changed<<with changed>>>/ changed>>be changed>>than
      changednext:has code+on cues=other cues=other&sure delegate due due+to dynamo example example+, fine+. from+last
      function got+slow got+slower gpuowl halved here i'm+using i+had identical+. impacted impacted+. in+# in+between
      in+latest inductor+cpu is+much is+now issue+with it+should it+was latency+up merged months none+of not+affected
      paper parameters+, parent+commit penalty preceding prose=memory+use prose=not+gain prose=utilization+less|not
      pytorch+# ran+at rc2 recent recovers regressed<<backw regressed<<compi regressed<<perf regressed>for
      regressed>on+# restores+the runner seems+a sequential set+the since+. size+, slower+on sorry speed+up
      standalone+code supported sympy table@setup tflite+model than+normal the+cause the+pr they+did time+up
      title:always title:and+# title:any+more title:b+instruct title:compile+time title:down+# title:dropped+on
      title:due title:due+to title:during title:fewer title:fix+for title:for title:fp32+for title:gru title:in+the
      title:inference+speed title:instruct title:kernel+# title:last title:loading title:new title:no title:power
      title:qwen2.5+# title:reserved+memory title:running title:same+model title:slower+since title:speed+regression
      title:the+new title:they title:tripled title:v1+engine title:versions title:very+slow title:vs+rtx title:weights
      title:went+from title:whisper title:with+the title:后 title=a_benchmark+regressed title=long+factor|percent
      title@a_benchmark title@core&release title@gain&release title@performance&release title@regressed&release
      title@slow title@takes&release title@time&release title@waits to+increase torch torch+is tuesday up+in us+per
      very+slowly vs was+about what's what+it when+i whisper with+#
    8: >-
      #+build #+commits #+fast #+gives #+nightly #+rc0 #+rc1 #+still #+under #+us #+weeks %+on %+slower ,+sorry .+driver
      .+median .+since .+token .+with ?+rocm @may @no_loss a+bit a+significant a100+for again ahead+. amd+ryzen
      and+later and+vllm android anyone+else back+to backend be+some be+the became+# behavior+i'm below+is between+.
      blamed blog+post bottom brings bugs build but+it cann change+in changed+from changed:new+versi changed<<more
      changed<with changed>>>) changed>be changed>than changednext:- changednext:is chart clean coffee compute+runtime
      consuming container contains contrary cpu+utilization cues=slow&unsure cues=title_objects current days depends
      depends+on develop did+the didn't down drop+on dropped dropped+on dual eager+on engine+is env extra fast+and
      firmware flagged for for+example found+that fp32+for geomean git+pull gone gone+from good gru had+been half+.
      has+become has+gone held higher i'm+trying i+in in+inference inference+speed information+yes is+unaffected is+way
      issue+. it+did it+has it+take july keras linearly locally longer+. losing lost+a lower+with macos macos+# manually
      march+# memory+usage mi325x minimal more+time new new+version nightly+job nobody noise noise+. normally
      nothing+else noticeably+slower now+, now+it nvfp4 of+memory of+the on+other one+from only+the opened or+at our
      outperforms output+of output@regressed package parameters patch+release peft performance+issue performance+of pods
      present+in prints prose=worse|more|less+period ran+in rc1+, reached+# regress regressed<#+perfo regressed<<:
      regressed<<bug regressed<<speed regressed<<train regressed<backw regressed<speed regressed># regressed>>(
      regressed>>: regressed>>after regressed>>night regressed>in+# regressed^<>in regression+for reports+# reproduce+on
      reran reruns rocm+vllm rolling runs+. runs+each same+model sapphire sapphire+rapids september significant
      situation size_claimed sizes slowdown+in slowdown+is slowed+down speed+. stable stayed+there stepped still
      supposed surprised system+memory tensor_parallel_size tensorflow+# tf+# that+commit that+day the+bottom the+case
      the+dashboard the+june the+max the+parent the+preceding the+september the+spring the+state the+torch the+upgrade
      throughput+down throughput+fell time_lost_between_settings title:# title:#+. title:%+on title:%+slower title:,+cpu
      title:? title:a+worse title:aarch64 title:after+driver title:again title:against title:android title:anymore
      title:bare title:bare+metal title:batch_norm title:bot title:caused title:caused+by title:colab title:compile
      title:compute title:cpu+memory title:cudnn+# title:dashboard title:deepseek+r1 title:dev title:doesn't
      title:faster+than title:feels title:firmware title:fit title:following title:for+small title:fp16 title:full
      title:gptq title:idle title:import+torch title:in+nightly title:in+whisper title:increased+in title:is+slower
      title:keras title:longer+with title:lower+with title:model title:much title:much+longer title:notebook title:ok
      title:oneapi title:oneapi+# title:op+overhead title:overhead+regression title:patch+release
      title:performance+performance title:r1 title:regressed+on title:regression+# title:rmsnorm title:rnn title:server
      title:significant title:slow+now title:slow+with title:slower title:slower+for title:slower+with title:small
      title:stable title:state title:step+time title:steps title:tf.function title:threshold title:throughput+loss
      title:time+regression title:timm title:to+# title:tpot title:used+to title:v1 title:version title:with+latest
      title=gain+less|worse|regressed title=less|worse|regressed+percent|factor title@freed title@freed&release
      title@idle title@waits&release to+implement to+run touched+. tripled two+runs two+weeks under+the unnecessary us
      using+tensorflow using+this v1+engine venv versions+are vs+rtx want+to was+in we+had week+# well+as were+on
      when+using when+we where+it with+amdgpu with+recent within+noise workflow+. working
    4: >-
      #+# #+and #+container #+gave #+our #+sampling #+throughput #+using %+more ,+now ,+qwen3 ,+tpot ,+when .+end
      .+latency .+nothing .+our .+post1 .+tf .+warm @misreads @slow @trailing a+model a+year absent acl admins
      advertised after+driver after+triton after+upgrading after+we amp_bf16 and+my and+was as+advertised avx2 bare
      bare+metal based based+on batch_norm before+the behavior+it behavior+when both+environments bottom+right break
      browser bug+in bug+the bus+bandwidth cache+directory caught change+to changed:after+updat changed<# changed<:
      changed<<<- changed<<as changed<<ms changed<<perfo changed<<token changed>: changed>>>: changed>>>is changed>>>ms
      changed>>>s changed>>>throu changed>>time changednext:that chat+hf commit+# commit+that consecutive+runs current+#
      deepseek+r1 did+# did+. difference+is doing+wrong don't+know don't+remember down+# download driver+and during
      edited error+. expected+a extra+time failed fast fell+# fell+by felt fewer finished folder+, following+code for+i
      for+loop for+this for+three forcing+the formerly gave generate+the generated+by gets+a gfx942 gives+a handled
      happening has+not has+stayed head higher+with huggingface i+blamed i+bought i+do i+doing i+tried i+try image+.
      import in in+an in+plain in+whisper increased+in inference+in installed is+down is+noticeably issue+is it+didn't
      it+down jumped keras+model lab last+night latency+when latter+. leak+is level+zero lnl loading loading+is
      longer+with loop+over made+it main main+# maintenance marlin master matcher max_memory_allocated memory+grew
      minimal+example model+to model+using monday morning move moved moving+to ms+before much+longer my+notebook
      my+notes needed new+container new+one night nightly+# no+regression normal+. not+change not+impacted noticed+.
      numpy+array october of of+this old+speed on+and on+android on+it on+master on+tensorflow one+i op+overhead open or
      output@asks_to_add output@failure output@misreads overhead+regression own packages pinned+the pip+install post1
      post1+and precision+on previous+speed previously previously+# prints+# prior profiling prompt+and prose=beats
      prose=slow+factor|percent prose=trailing pulled+in r1 range ranking rc1 regenerated regressed+on regressed<<<bug
      regressed<<aarch regressed<<bench regressed<<conv regressed<<decod regressed<<int regressed<<lora regressed<<memor
      regressed<<moe regressed<<overh regressed<<time regressed<<~ regressed<overh regressed<time regressed>>)
      regressed>>gemm regressed>after regressedperf<>in regressedperfo<>$ regressedspeed<>$ release+is results+in return
      reverted reverting+to rework rocm+smi run+the running+the same+in same+seed set shipped should+be similar
      since+then slow+now slow+with slowdown+on slowdown+with snapdragon somewhere starting stayed+at stuck+on suite
      switch+to system+info table@period table@worse tensor_parallel_size+# tensorflow+gpu tflite than+they that+i the+#
      the+above the+added the+compile the+compiler the+drop the+file the+function the+intel the+kernel the+one
      the+package the+patch the+program the+range the+stable the+venv then+and these+days they+should this+behavior
      three+consecutive threshold threshold+. throughput+loss timm title:#+of title:%+in title:a+minute title:actually
      title:after+triton title:arc+b580 title:backward+regressed title:batch+# title:be+slower title:builds title:by
      title:candidate title:case title:coffee title:cold+compile title:commit title:compute+runtime title:concurrency
      title:creation title:decoding title:does title:dropped+with title:engine title:extra title:failed title:finetune
      title:found title:grouped title:hf title:high+concurrency title:high+cpu title:higher title:image title:in+recent
      title:int8 title:layer_norm+backward title:linalg.solve title:loading+is title:mac title:marlin title:matrices
      title:memory+on title:memory+than title:minute title:nccl+# title:new+version title:ngc title:nightly+performance
      title:nvfp4 title:on+latest title:on+nightly title:on+small title:on+torch title:one_hot title:out+of title:pascal
      title:patch title:peak+memory title:pin title:precision title:prefill+regression title:qwen2.5 title:rc
      title:regress title:regression+after title:release+candidate title:reserved title:rewrite title:rocprim title:sgl
      title:sgl+kernel title:significantly+slower title:since+i title:since+the title:slower+generation title:small+gru
      title:small+models title:startup title:takes+longer title:tensorflow+# title:throughput+fell title:torchbench
      title:training+on title:under title:up+# title:vl+# title:weight+only title:were title:what
      title=chore|setup|request title=gain+versus|factor title=percent+time|speed title=slow title=stuck
      title@long&release title@may&release title@stuck title@versus&release tn to+macos to+return to+take to+understand
      today's tokenizer tolerance torch+# torchbench transcripts unified up+# updated+the us+to using+a v0 v0.5.3
      verbose vllm+from want was+opened wasn't+there ways web week's weird well+behind went+to what+we wheels
      window+attention with+latest workflow year's year+. 后
    -4: >-
      #+gpus #+tok ,+far ,+for ,+motivation ,+no ,+yet .+. .+and .+before .+both .+describe .+even .+here's .+how
      .+memory .+most .+neither .+or .+reproduced .+there .+vllm .+windows ?+describe @gauge @more @share _no
      _no+response_ a+huge accelerated active active+parameters add+up after+converting alike+. all allows already
      already+searched amount an+epoch an+equivalent an+older and+empty_cache and+load and+now and+output and+pitch
      answer+lots aotriton api api+process are as+expected as+the asked+questions asked+the at+all attention+is
      attn_mask augmentation backend+and backend+slower backend+vs bad+commit badly barely+faster batch_size+# batched
      batches batches+, be+a be+much behavior+i below benchmark+results bias big bottleneck+on bought bug+hi bug+i'm
      but+i'm but+it's but+this but+with c+. c+import caching can+answer can+get card+and card+has cards cards+are
      causes certain changed:last+good changed:last+month changed<<<on changed<<got changed<and changed>>and changed>>b
      changed>>is changed>>of changed>>was changed>with changednext:from chatbot+living close+to cmd code+i complete+.
      complex64 concurrent config+. context continuously converted converts corner+of could+you cpu+core cpu+for
      custom+training cuts d data dataset degrade disaggregation docs+. documentation documentation+page doesn't+scale
      drops drops+to each+new each+node easily+. effectively environment+variables even+the every everybody far+below
      feeding few fields first first+run followed followed+the for+cpu for+half for+relevant for+some for+such fp8
      fp8+and fp8+kv frequently+asked gain+. generator github give goal gpu+, gpu+. gpu+and gpu+waits gpus+. grow
      h100+with half+of half+the halves handles happens happens+when has+only have+tried hi hi+all hoped+for host+#
      hovers however+, i've i've+tried i+call i+doubt i+wanted in+bf16 in+games in+gpu in+one inductor+is inference+of
      information+i information+script initialize installation is+actually is+enabled is+low is+more is+our is+so is+to
      is+unchanged is_causal issues+, it+a it+also it+does it+in its+own just+# just+one k+and know+how kubernetes
      kv+cache laptop+. large+. last+week launches+. layer+, layer+is leak leak+in leaves lines+, linux linux+with
      living living+at logprobs+# low+gpu lowers+throughput makes+inference makes+training matrix matter mb measure+#
      memory memory+goes mi250+. mkl models+. more+threads motivation motivation+and moving ms+if ms+to much+memory
      much+overhead multi my+model nano near need nested+tensors network network+in new+issue new+project nhwc
      no+history no+matter nor note npu nvidia nvlink observed observed+that of+frequently of+native of+onednn of+two
      old+card on+a on+amd on+four on+qwen3 once+the one+cpu one+gpu one+of openblas opencl+performance operation
      operation+is original ort other+versions our+first outlines output@lookalike output@memory outputs p50
      particularly pay percent+. perf+regression perfectly performance+improvement performance+vllm performance+with
      ported porting porting+a pow prefill+is prefix+caching problems process produces project prose=gain+versus|factor
      prose=long_period+to_get_going prose=speed+less|worse|regressed|share question question+is questions+. quicker
      raises random rdma reaches+only reason regressed<<and regressed<<deeps regressed<<i regressed<perf regressed>>from
      regressed>>relat regressed>from regressed>relat regressed>relat+to regressedperf<>$ regression+from releases
      relevant+issues request+takes response_ result+in returns right+corner rolled round rss running+a running+on s s+,
      s+without same+shape searched+for sense separate seqs serialization server+with setup shapes+. size+. slice
      smi+shows sparse spawn spikes start+the still+# stock storage stored submitting+a sure+you sustains sustains+#
      table@gain takes+the tensor+parallelism tensors tf than+fp16 than+linux than+vulkan that+. that+each that+much
      the+built the+chatbot the+data the+default the+epoch the+equivalent the+full the+latest the+mask the+native
      the+service the+speedup the+transfer the+vllm then+the there there+is these+# these+are though+it title:#+gpus
      title:,+same title:a+fraction title:a+long title:allocation title:and+a100 title:aotriton title:b+model
      title:batch+inference title:beats title:bf16 title:block title:c title:can't title:causes title:channels_last
      title:conda title:cross title:decode title:disaggregated title:dynamic+true title:eagle3 title:expandable_segments
      title:expected title:expert title:expert+parallel title:falls+off title:float title:for+cpu title:for+our
      title:fraction title:fraction+of title:gfx1151 title:groupnorm title:halves title:how title:in+vllm
      title:inefficient title:inference+slow title:inside title:into title:is+set title:it+should title:kernel+is
      title:long title:low+throughput title:lstm title:machine title:makes+inference title:memory+bandwidth
      title:minutes+on title:model+slower title:models+on title:most title:multi title:non title:on+amd title:on+cpu
      title:on+rocm title:only+reaches title:oom title:optimization title:over+# title:performance+issues
      title:prefix+cache title:previous title:qwen3.5+# title:really title:regression+from title:s+with title:seconds
      title:should title:single title:size+# title:socket title:speed+on title:stalls title:tensorflow
      title:tensorrt+llm title:than+sdpa title:that title:the+# title:the+first title:through title:tok title:tok+s
      title:torch.compile+makes title:torch.unique title:transformer title:unexpectedly title:vega title:very title:vl
      title:vllm+on title:why title:will title:with+long title:with+more title:x+the title=gain
      title=may+performance|slow|waste title=measuring title=speed title@factor&release title@failure&release
      title@measuring title@memory title@speed to+convert to+gpu tokens+and torch.compile+gives training+for transfer
      tried tried+. tried+other true+makes ttft+of turn+on turning turning+on two+gpus ubuntu+. under+# underperforms
      unload unused usable use+it use_deterministic_algorithms uses v0.10.2 v3.2 vega vendor vl vllm+. vllm+on
      vllm.entrypoints.openai.api_server wanted was+ever was+expecting way+to we+are when+batch when+trying whether
      with+each with+every with+long with+more with+mtp with+multiple with+two wondering would+fix x+make yes+current
      you+already
    -8: >-
      #+alike #+describe #+install #+port #+sparse #+to #+tokens #+u %+gpu %+use ,+b ,+i ,+in ,+memory ,+python
      ,+resulting ,+setting ,+tf.version.version .+are .+but .+does .+however .+instead .+so .+someone .+ubuntu @leak
      @use @versus @worse a+# a+, a+clear a+for a+gain a+normal a+performance a+v100 able able+to above+. adding all+?
      also+tried alternatives am+trying and+never another any+of any+other are+there as+tf asked available awq+model
      b+active bandwidth+. batching bazel be+around be+at beats before+submitting being+used bf16+on but by+using c
      calling card+, card+. card+does changed:downg changed<<cpu changed>>) changed>>>on changed>>in changed>from
      changed>from+# changed>from+#+to changednext:on changednext:time channels_last+is chunked+prefill compiled+#
      computation convert core+is costs costs+# cpu+. cues=hang cues=slow cues=slow&sure cues>=12 cues>=20 cues>=3
      cues>=6 cues>=9 current+behaviour cuts+throughput deepseek deepseek+v3.2 deploying deterministic+mode device+#
      different disable docs does+not doesn't+change dominates dominates+the double doubles driver+# driver+update
      duplicate e.g e.g+. encounter evaluating exit expect+the expected+? expected+the expecting experience fact
      far+from far+more far+slower feature+, features few+seconds filling first+bad first+conv flashattention float
      fraction+of frequently functions games general get+from gets+# gfx1201 google google+colab gpu+memory greater+than
      grows handwritten have+any here's hoped hoping+for i i+followed i+run i+understand idles if+it if+we
      implementation implemented import+tensorflow improvement+. in+a in+docker in+fp32 in+nhwc in+parallel inference+on
      is+done is+generated is+nearly is+only is+poor is+such issue+i issue+when jit_compile+true just just+as keeps
      kernels+, kv last+good latency+regression latest+version layer leads+to leak+with led links linux+ubuntu lite
      llm+class logprobs loop+, lstm luck made+no main+branch make makes+things mb+. mb+per measure mem memory+,
      memory+when method minute+, missing mlx mode model model+with moved+to multimodal multiple my+case my+first nchw
      nested new+resolution no+benefit no+improvement observed+a of+an of+rtx of+vllm offline+llm on+# on+nvidia on+par
      on+windows only+# only_amounts_in_sentences only_gained_between_versions opencl option other other+info
      other+version output@freed output@more output@warning padded padding+. pandas parallelism performance+.
      performance+deepseek performance+fp8 performance+issues performance+kv performs pip+wheel pitch plain platform
      port port+# prefix print print+tf.version.git_version process+is prose=memory+not+freed prose=performs+worse
      prose=slow|long+versus prose=worse+versus python+and quantized+models questions quicker+than qwen+qwen3 qwen2.5vl
      qwen3.5 reaches reads reasonable regressed<<is regressed<<laten regressed<^ regressed<laten regressed<perfo
      regressed>>enabl regressed>>prefi regressed>>x regressed>on+mi regressed>on+mi+# regression+when regression+with
      release+# repository reproduce result+is resulting+in results rocm+# rolled+back roofline rss+climbs s+for
      same+time saturated scheduling scipy+# script+describe searched see+any see+that server set+to sharing should+not
      should+take since+# single size slow+and slow+model slow+weight so+slow spec states stays+flat step+and step+time
      still+the submitting such support surely takes takes+about temperatures tensorflow+as tensorflow+tensorflow tf+;
      tf.matmul tf.version.git_version tf.version.git_version+, tf.version.version than+a100 than+ddp than+float32
      than+my than+the the+blog the+ck the+cpu the+device the+documentation the+expected the+forward the+node
      the+overhead the+process the+published the+size the+weights them this+card this+is this+much this+seems
      this+single times+faster title:#+bit title:#+gb title:#+mb title:#+minutes title:#+tok title:#+vs title:#+xt
      title:,+the title:.+x title:are title:are+slow title:async+scheduling title:at+# title:attention+backend
      title:awq+model title:backend+vs title:cache title:can title:cdist title:chunked title:chunked+prefill
      title:compared+to title:computation title:conv+is title:conv2d title:costs title:costs+# title:custom title:d
      title:degraded title:deploying title:deterministic title:disaggregation title:doesn't+scale title:dp
      title:eager+execution title:eager+for title:eval title:execution title:executor title:flashattention title:four
      title:gb title:gb+s title:getting title:gtx title:gtx+# title:h100 title:half title:half+precision
      title:handwritten title:implementation title:increases title:is+far title:is+not title:issues title:large
      title:latency title:leak+with title:leaves title:linux+on title:llama.cpp title:loses title:low+gpu
      title:lower+than title:makes+training title:mb title:mi210 title:mi300a title:mlx title:mps+slower
      title:much+memory title:multimodal title:no+faster title:normal title:num_workers title:num_workers+# title:numpy
      title:of+cuda title:of+gpu title:of+rtx title:on+deepseek title:on+linux title:one title:online title:operation
      title:padding title:performance+vllm title:prefill title:prefix title:python+wrapper title:r9700 title:reasoning
      title:regresses title:requests title:runs title:rx title:scale title:scipy title:seems title:serving title:simple
      title:size title:slow+, title:slow+compared title:slowly title:some title:sparse title:spikes title:switching
      title:than+float title:than+fp16 title:than+on title:than+vulkan title:the+latest title:the+memory title:the+model
      title:things title:throughput title:to+a title:torch.linalg.eigh title:trains title:transposed title:underperforms
      title:uses title:vs+# title:with+# title:wrong title:xt title=beats title=takes+long_period|seconds
      title@a_benchmark&release title@any_time&release title@fallback title@misreads title@use to+a to+reproduce toggled
      tok tok+s tokens too+long triton+kernel try+# ttft under+high up+the utilization+is vllm+version vllm+with waits
      wanted+to was+just we+enabled we+measure what+else what+i when which+can while_loop with+float32 without+any work
      would+be you+please
    -12: >-
      ,+both ,+sglang ,+to .+code .+i .+if .+updating .+when .+which .+why ;+print ?+i @core @moves_between @performance
      @utilization a+single a+very am+running am+using amount+of an and+both are+much arithmetic at+every at+runtime
      bad+performance barely behavior+standalone benefit boot+machine bottleneck bottleneck+. cache+dtype case
      changed:used+to changed<, changed>>( changed>>it changed>>with changed^<>to chunked close+the code competitive
      configuration connected conv2d cu124+, cues>=16 data+. despite distance does+the downgrading even+if expect+.
      expect+a expectations experiencing feature greater how huge i+also i+set id id+# in+c inconsistent increases
      inefficient information+describe information+tensorflow initial is+a is+full is+never is+set is+slow is+twice
      issue it+off it+works jagged jit_compile lags leads linux+on loses+to lots+of low+performance lower+than make+it
      makes ms+without never new+card nonzero+is not+use now+# of+them on+linux on+ubuntu only+a onnxruntime+#
      openai+server optimization or+is output@request output@setup overhead+. painfully painfully+slow par parallel
      parallel+size performance+poor performance+the phone pointers possible+to process+grows prose=moves_between
      prose=not+freed+memory prose=takes+period|factor prose=utilization python+loop regressed<<perfo regressed>>>#
      regressed>>>fp regressed>>mi request running s+and same+gpu same+thing scenario seems+like server+.
      single+threaded slow+first speculation speculative+decoding speeds tensor tensor+cores tensorflow+lite
      tf.version.version+describe than+a than+dense than+plain than+that that+seems the+gap the+gpu the+openai
      the+option the+tensor then+it this+since time+of title:#+k title:#+to title:a+model title:a100 title:all
      title:at+batch title:backend+slower title:bfloat16 title:big title:bit title:bottleneck title:channels_last+is
      title:compared title:cpu+is title:deepseek title:dominates title:eight title:falls title:far+from title:for+loop
      title:fp8+kv title:gpu+utilization title:h100+and title:half+of title:igpu title:in+rocm title:ipex+# title:k
      title:kv+cache title:llm+class title:makes+things title:minutes+for title:mistral title:nested+tensors title:newer
      title:no+benefit title:not+released title:of+peak title:of+vllm title:offline title:offline+llm title:only
      title:onnx+runtime title:original title:other title:p title:pd title:perf+regression title:performance+deepseek
      title:performance+fp8 title:qwen+# title:qwen3.5 title:reduces title:regression+when title:rx+# title:set
      title:slow+model title:slow+weight title:slower+than title:target title:than+a title:than+a100 title:than+linux
      title:that+of title:the+published title:time title:to+the title:too+long title:too+much title:ttft title:very+low
      title:windows+# title:with+cuda title=moves_between title@moves_between title@seconds title@setup&release
      title@worse to+# to+train token+ttft try used+to using using+vllm versions+torch very very+low via vllm without+.
      wsl2
    -16: >-
      #+cu124 %+of ,+or @asks_to_add @idle @memory a+python acceleration almost and+then any behavior+the below+.
      benchmarking but+the changed<<and changed<<is changed>>>to changed>>for changed>>from code+below draft draft+model
      driver efficiency extremely+slow first+request flops for+a gain gained_between_versions gc.collect gives+no
      goes+up gpu+utilization gpus gradually has+to improve independent info+logs is+extremely is+far is+painfully
      is+that lead like+this native+linux needs+to normal+? not+released nothing_lost_between_versions now+. observing
      of+my operations output@less performance poor+performance quantization regressed>>- reproduce+the scipy see+this
      sglang size+of slow slow+on software than+cpu than+one the+model the+python the+training the+tutorial these
      thought+the threaded tiny+, title:cannot title:concurrent title:cupy title:deepseek+v3.2 title:has title:impact
      title:inference+is title:is+painfully title:is+too title:kubernetes title:kv title:latency+regression
      title:long+time title:minutes title:model+with title:nested title:of title:of+onednn title:painfully
      title:painfully+slow title:parallel title:performance title:performance+kv title:performance+on title:reaches+only
      title:rocm title:scaling title:scheduling title:small+model title:tensor title:tflite title:than title:than+ddp
      title:than+dense title:the+gpu title:using+the title:v3.2 title=not+gain title=utilization
      title=utilization+less|not title@beats title@performs title@regressed title@size title@utilization understand
      variable warning_printed when+serving wrong
    -20: >-
      ,+even @improve @takes @to_get_going a+big a+regression a+simple alike am and+asked and+tensorflow been+like c+api
      card changed<<<, changed<<on changed>>on code+to current+behavior does does+it executing faster+, from+# high
      hoping i+am is+this issue+other issue+relevant issues it+would memory+bandwidth much+faster of+peak on+gtx
      opposite+. output@may padding potential prefill prose=memory+more|regressed regressed>># regressed>>with released
      scaling several_timings such+a the+docs the+feature the+memory the+opposite this+normal title:a3b title:b+a3b
      title:barely title:below title:bf16+on title:card title:cuda+# title:dense title:deterministic+mode title:eager
      title:first title:gap title:gets+a title:half+the title:huge title:is+extremely title:is+very title:lite
      title:logprobs title:loses+to title:low+performance title:my+old title:not title:nothing title:old+# title:on+vllm
      title:opencl title:performance+poor title:performance+the title:published title:qwen3 title:regression+with
      title:released title:sglang title:speculative+decoding title:still+slow title:tensorflow+lite title:than+my
      title:than+the title:the+vllm title:torch+# title@gain to+work too+much trying use+of using+the very+slow why
      why+is would
    -24: >-
      bug+when changed>$ changed>to+# checklist enable figures_of_both_sides i'd+expect improvement in+tensorflow
      lead+to lots newer+card no+faster no+speedup opposite regressed>with regression s+while seems than+eager
      than+expected title:! title:a title:at title:climbs title:does+not title:enabled title:every+new title:extremely
      title:extremely+slow title:high title:in+a title:is+a title:lags title:on+qwen3 title:poor+performance
      title:python title:same title:slow+first title:threads title:using title:utilization title:when+serving title:wsl2
      title=leak title=regressed title@leak title@not title@slow&release too true trying+to
    -28: >-
      .+moving @gain @performs case+, changed:since+# changed>to checklist+describe enabled every+new expected extremely
      figures_compare_other_things is+too memory_claimed native performance+on prose=performance should slower+than
      speculative title:a+regression title:benefit title:cores title:cpu+for title:enable title:enabling title:every
      title:first+request title:fp8 title:gives+no title:jit_compile title:memory+leak title:multiple title:speculative
      title:than+cpu title:the+speed title:vllm title:when title=memory+not+freed title=waste title@speed&release to+no
      to+use version+of
    -32: >-
      ? @beats a_table_of_results cupy faster gpu output@not prose=memory+leak prose=performance|speed+trouble|improve
      simple tensorflow+version than title:far title:gets title:native title:offload title:on+gtx title@core title@waste
      trails
    -36: >-
      @plan equivalent performance+is prose=utilization+percent|more title:#+tokens title:leak title:request
      title:than+eager title:than+expected title:the+performance title:too+slow
    -40: >-
      degrades even far gap suggested than+its the+performance title:a+# title:gives title:gpus title:leak+in
      title:no+speedup title:without title=memory+leak without
    -44: >-
      changed<<# changed>>to prose=gain title:faster title:issue title:only+# title:reaches title:true
      title=slow|long+versus title@improve
    -48: >-
      .+is i+expected is+very title:degrades title:is title:makes
    -52: >-
      can+be changed>>>, information low title:gpu title:mode title:plain title:slow
    -56: >-
      changed>>># changednext:# prose=leak title:trails
    -60: >-
      expect title:is+slow title:slow+on
    -64: >-
      figures_are_no_times poor system+information title:quantization
    -68: >-
      title=trailing title@trailing
    -72: >-
      too+slow
    -76: >-
      enabling title:poor title:too
    -80: >-
      regressed:regre
    -88: >-
      changed<^
    -92: >-
      title:for+a
    -96: >-
      changed>>#
    -112: >-
      title:low
    -132: >-
      figures_compare_devices
    -168: >-
      devices_but_no_version
    -200: >-
      =base
    -224: >-
      depends_on_the_input
    -300: >-
      title_compares_other_things
    -644: >-
      said_not_to_have_changed
