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
  performance: {"no": -1, "yes": 0.3}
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
    cues=slow: 2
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
    figures_lost_between_versions: 3.25
    good_and_bad_version: 2.75
    says_it_changed: 3.75
    title_says_since: 1
    blames_a_commit: 0.75
    called_a_regression: 2.25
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
    516: >-
      cues=hang
    420: >-
      cues=warning
    300: >-
      title=multiple title=slow+factor|percent
    236: >-
      title=time+more|worse|regressed
    220: >-
      printed_time_lost
    200: >-
      cues=hang&sure cues=slow title=beats+factor title=performance+less|worse|regressed title=regressed+percent
      title=speed+less|worse|regressed|share title=trailing
    192: >-
      title=memory+leak
    140: >-
      cues>=1
    132: >-
      title@hang
    128: >-
      @hang warning_printed
    124: >-
      cues=warning&sure title:hangs
    120: >-
      prose=utilization+percent|more title:takes title=slow
    116: >-
      title=memory+more|regressed
    112: >-
      cues=other
    104: >-
      cues=hang&unsure script_reads_a_clock time_lost_between_versions title=hang
    100: >-
      title:only+# title=a_benchmark+regressed title=less|worse|regressed+percent|factor
    96: >-
      title:freezes
    92: >-
      a_good_version_is_certain figures_lost_between_versions time_lost_between_settings title:performance+issue
      title:small
    88: >-
      cues=other&sure title:memory+leak title:slower+in title@waste title_compares_other_things
    84: >-
      slower slower+than title@stuck
    80: >-
      @forever @waste title:slow+on title=not+gain title@long&a_good_version_is_likely
    76: >-
      costs prose=speed+less|worse|regressed|share title:backward title:working+with title=waste
    72: >-
      title:below title:on+cpu
    68: >-
      title:attention title:forever title:slower+than title:step+time title:went
    64: >-
      performance+issue title:regressed title:regression+for
    60: >-
      cues=warning&unsure cues>=16 figures_compare_devices slow slows title:inference+speed title:of+memory
      title:overhead title:pvc title:very title@versus&time_lost_between_versions
    56: >-
      @multiple @share a_good_version_is_likely at+# gb+. ms+. prose=multiple said_in_title title:cpu title:is+slow
      title:job title:lost title:many title:perf+drop title@exhausted&release&says_it_changed very+slow
    52: >-
      cues=slow&unsure&time_lost_between_versions h200 hangs prose=slow title:gguf title:multi+node title:ollama
      title:parallel title:performance+regression title:reaches title:speed+of title:stuck title:v100 title=takes+long
      title@performance&release
    48: >-
      cues>=12 cues>=9 no+difference overhead prose=slow+factor|percent table@period title:access+in title:drop+in
      title:install title:instructions title:oom+error title:saved+model title:than+bf16 title:went+from
      title@core&time_lost_between_versions title@freed&time_lost_between_versions
      title@percent&time_lost_between_versions
    44: >-
      @trailing output@warning prose=less|worse|regressed+percent|factor says_it_changed title:fewer title:fp32
      title:gemm title:loses+to title:low+gpu title:matmul title:minutes title:on+rtx title:slowed title:slower+after
      title:slows title:support+for title:v title@hang&a_good_version_is_likely title@idle title@memory&says_it_changed
      title@performance&release&time_lost_between_versions title@takes title@takes&release
    40: >-
      #+tflops #+tok around+# batch+# driver+# over+# several_timings speed+of title:back title:bump title:decode
      title:host title:idle title:model+not title:not title:not+save title:server title:significant title:threshold
      title:very+slow title@slow&release&says_it_changed title@versus&release&time_lost_between_versions tok
    36: >-
      ,+same @broken @size @waits back bf16+. cues=hang&sure&a_good_version_is_likely it+back max+# model+or
      prose=takes+period|factor t4 title:barely title:doubled title:increase title:loaded title:main title:mi325x
      title:our title:slowdown title:something title:standard title:the+cpu title:to+use title:training title:unable
      title:unable+to title:vae+decode title@hang&release title@regressed&release&time_lost_between_versions
      title@time&release tok+s
    32: >-
      a100 cues=other&time_lost_between_versions cues=slow&sure no_version_named on+mi250x output@change pinned sec
      slower+in spends step+time table@speed tflops the+error title:cudagraphs title:depends title:drop title:fp8
      title:h200 title:keras+model title:last title:latest title:nightly title:not+load title:on+main title:resource
      title:slowed+down title:softmax title:speed title:trails title:vs title@performance&time_lost_between_versions
      title@time&a_good_version_is_likely title@versus&says_it_changed to+work torch uses+#
    28: >-
      #+min %+longer ,+no @versus a+second arc+# cpu cues=slow&unsure&a_good_version_is_likely difference+. does+#
      error+occurs figures_are_no_times fp16 function increase memory+leak mi325x minute ms+# on+main output+throughput
      per+call prose=takes+percent prose=trailing regressed regression+for s+. same+workflow seven several_figures sits
      slows+down title:aarch64 title:ai title:arc title:barrier title:cuda+# title:doesn't title:einsum title:exp
      title:extremely+slow title:for+small title:functions title:is+very title:latency+regression title:longer
      title:memory+is title:moe title:more title:not+working title:now title:on+v100 title:rtx+# title:signal+detected
      title:since title:slow title:slower title:throughput+regression title:warning+about title@long
      title@memory&release&says_it_changed title@more title@percent&release title@slow&release&a_good_version_is_likely
      title@slow&says_it_changed traffic waits warning
    24: >-
      #+threads %+cpu .+environment @more behavior behavior+? busy change+. commit commit+. cores costs+#
      cues=other&unsure&time_lost_between_versions cues=slow&time_lost_between_versions depends_on_the_input
      documentation+, error+. feels float32 fp32+. gc.collect instructions is+# keras minutes+. no_version_is_good not
      occurs+. on+h100 on+vllm other output@more plain potential prose=utilization quadro rebuilt reproduce+the
      reverting seems several_versions_named sits+at slow+for slow+in slowed slower+after spills table@any_time
      title:,+same title:at title:became title:behind title:bmm title:coffee title:engine title:fails+to
      title:got+slower title:in+c title:inductor title:leak+in title:loss title:mla title:model+in title:occurs
      title:old title:on+mi300x title:oom+since title:operation title:qps title:sglang title:system title:tensorfloat32
      title:time title:time+up title:ttft title:used+to title:uses+a title:vllm title:work+with title:working
      title:x+the title=takes+period|factor title@chore title@exhausted&says_it_changed
      title@less&a_good_version_is_likely title@speed&release title@use&time_lost_between_versions title@warning up+#
      using+the value+. was+#
    20: >-
      #+k #+requests ,+batch ,+cpu .+code @speed @stuck @takes a6000 api+and at+startup b below bf16 bf16+, bmm causal
      coffee compared cues=title_objects cues>=3 dominates eagle3 extremely+slow fraction+of freezes gnn grew h200+,
      hour in+tensorflow increased information+the latency+is makes+no marlin matmul message mlp model+not nccl+# nhwc
      not+working of+memory on+max one+# opencl+, operations output@misreads output@request parallel+# per perf+drop
      performance+regression prose=exhausted prose=memory+leak prose=performance+less|worse|regressed prose=takes+long
      prose=waste release+candidate rocm+version rtx rtx+# runs+. s+on same+# second+on sequential slower+on tflite
      than+bf16 than+fp32 the+standard the+tensorflow the+trace therefore time times+slower title:#+mb title:#+minutes
      title:a+long title:are title:b580 title:benefit title:bf16 title:breaks title:channels_last title:codegen
      title:costs title:decreased title:does title:download title:eagle3 title:embedding title:enough+sms title:failed
      title:forever+on title:free+memory title:generation+speed title:get title:hangs+on title:hardware
      title:huggingface title:index_select title:issue title:latest+docker title:layer_norm+backward title:leak title:m1
      title:mismatch title:nixl title:on+max title:orin title:per title:readme title:regress title:sampling
      title:slow+for title:sms title:switching title:than+before title:threads title:up+# title:using title:vae
      title:warning title:weights title:whisper title:xccl title=forever title=stuck
      title@any_time&release&a_good_version_is_likely title@exhausted&release&a_good_version_is_likely title@forever
      title@long&release&a_good_version_is_likely title@lookalike&time_lost_between_versions
      title@more&time_lost_between_versions title@not title@regressed&a_good_version_is_likely
      title@use&release&a_good_version_is_likely title@versus&release title_blames_the_newer unchanged+.
      understanding+is us+. x+the
    16: >-
      #+cores #+gb #+images #+layer #+mb #+prompts #+takes ,+fp16 ,+i .+failure .+here's .+reverting .+versions ?+if
      ?+versions @idle a+quarter a100+, a30 about+# access+in and+torch apply are+identical around as+you autocast b+.
      backward be+added behavior+if behind below+. can't+say can+only chance conv cost+# cues=hang&says_it_changed
      cues=other&says_it_changed cues=other&sure&says_it_changed cues=other&unsure&a_good_version_is_likely described
      described+here does+it each+. encountered error+is errors expects expensive extremely far+more fast+. faster+than
      features for+months gb going+from google google+colab h100 haven't haven't+timed help+me i+measure implementation
      in+different in+recent inference+speed input+tensor is+faster is+same issue it+seems it+works latency+# loop+.
      loses+to low+gpu matmuls may me memory+oom mi250x min+, model+using most+of my+old not+available not+be not+load
      on on+a100 on+rtx one+node only+# orin our+# output@improve output@leak pods poor previous+release prose=beats pvc
      resource rss s+it see see+in slowdown+in slowed+down softmax sometimes speed+with start+of startup stayed strange
      t takes+longer the+expected the+issue the+keras this ti+# time+. time+in timed+anything title:. title:?+?
      title:at+# title:back+to title:batch title:batch+inference title:batch+job title:be+supported title:blocks
      title:cannot title:changes title:checkpointing title:coffee+break title:compiler title:conv title:copy title:cores
      title:cross_entropy title:cumsum title:data title:data+parallel title:dataloader title:deadlock title:deadlocks
      title:deterministic+mode title:did title:don't title:doubled+in title:down+on title:driver+# title:drop+with
      title:dropped+with title:exhausted title:extremely title:fa title:failure title:faster+than title:fft title:files
      title:from+the title:gets title:gpu+? title:gpu+utilization title:grew title:gru title:h100 title:host+to title:i
      title:ids title:inconsistent title:increased title:instruction title:is+much title:iteration title:linear
      title:low title:makes title:marlin title:memory+leaks title:memory+regression title:memory+than title:message
      title:model+using title:moved title:much+longer title:nccl+# title:needs title:needs+# title:nightly+perf
      title:not+available title:not+be title:not+support title:object+detection title:odd title:on+arc title:on+bmg
      title:on+vllm title:only+reaches title:output+throughput title:overlap title:patch title:perf+regression
      title:performance+signal title:poor title:pytorch+with title:rc title:reaches+only title:regressed+#
      title:regression+, title:regression+in title:regression+on title:regression+with title:resource+exhausted
      title:rocm+# title:rss title:saved title:serving title:several title:slow+with title:slowdown+in
      title:slower+since title:slows+down title:strange title:string title:t4 title:that title:the+vllm
      title:throughput+dropped title:torch+# title:view title:vm title:vmap title:week title:when title:when+training
      title:window title:with+vllm title:x+longer title=memory+not+freed title=performance|speed+trouble|improve
      title@broken&a_good_version_is_likely title@broken&release&a_good_version_is_likely title@freed
      title@freed&says_it_changed title@hang&says_it_changed title@long&time_lost_between_versions
      title@regressed&time_lost_between_versions title@speed&a_good_version_is_likely
      title@takes&a_good_version_is_likely title@takes&time_lost_between_versions title@waits&time_lost_between_versions
      to+use under+# use+it use+the using vae+decode vega64 went+from what win with+this workers works you+have
    12: >-
      #+layers #+m #+million #+new #+nodes #+t #+ti #+times ,+# ,+cuda ,+driver ,+there ,+vega64 ,+when .+but .+eager
      .+measured .+memory .+standalone @any_time @exhausted @long_period @not @utilization @warning a+# a+minute a+saved
      a+step a+tensorflow a+third about+a affected affected+. after+conversion already alternative am amdgpu+pro an+rtx
      and+h100 and+running and+stays and+thus approximately approximately+# article as+long as+one back+and be+a
      be+supported behavior+tensorflow blocks breaks building but+this by+up can+use case changed+. checkpointing
      commands concrete condition containing cores+, cost crash cublas cues=other&sure&time_lost_between_versions
      cues=other&unsure current+behavior current+behaviour dataset decode decreased deterministic+mode did+# directly
      double down+on drop+in due due+to each eager+on empty_cache error+out failure+after fast+path fft finish for+your
      forever format format+, forward+pass fp16+, fp16+. gained_between_versions gb+on github gone+from gpu+utilization
      half+as hangs+. hangs+on hard have+been hipblaslt holding host+ram host+to how+do i i'm i+got idle if+we if+yes
      in+bf16 inconsistent index_select information+version instead+, into+a is+killed issues+. iteration k keras+.
      keras+model l4 l40s leak+in leaving left+it lightning lightning+# linear logic long+time loop m main+. max
      memory+leaks memory+usage mentioned+in mi300x mi300x+. might min minute+. minutes+with miopen model+takes ms+with
      much+longer multi+node my+understanding nearly+all night nixl not+have not+released not+save notebook occurs old
      on+an on+h200 on+how on+v100 one+core oneapi+# only+reaches only+support only+use oom+. operation output@may
      overnight p parallel performance+may phi phi+# please+provide procedure profiler+shows prose=worse+versus qps
      quarter+of race race+condition rank ranks received recovers redundant released+. replicas right+? roughly+# round
      rtx+a5000 running+# runs s s+to sampling sat second+. seconds+on seconds+per see+the see+this seem+to seemingly
      shows+up simulation slowdown slower+since sms solver source+# spends+# spring standard state+. t4+. take+#
      tensor+with tensorflow+gpu tensorflow+lite terminal terms than+cpu the+# the+older the+saved the+speed there+any
      this+causes this+normal this+would threads throughput+dropped throws+a ti tiny title:#+v title:#+vs title:%+of
      title:a+third title:a+worse title:alert title:all title:an title:autocast title:backend title:backward+#
      title:backward+regressed title:batch_norm title:batched title:batches title:become title:bill title:bitsandbytes
      title:bmg title:by+torchbench title:channels_last+is title:commit title:converting title:cudnn title:docker
      title:doing title:drop+on title:due title:due+to title:error+when title:false title:far+behind title:fast+path
      title:fell title:finetune title:float64 title:foreach title:fp8+gemm title:gtx title:gtx+# title:has
      title:high+cpu title:hipblaslt title:host+memory title:host+ram title:hybrid title:index_add title:indexing
      title:input title:is+behind title:is+missing title:issue+with title:its title:jetson+orin title:jit_compile+true
      title:kernel+regression title:last+release title:latency+up title:m3 title:max_autotune_gemm
      title:max_autotune_gemm+mode title:mb title:memory+usage title:miopen title:missing+for title:no+longer
      title:no+speedup title:not+released title:num_workers+# title:optimal title:p title:pci title:performance+kv
      title:performance+performance title:please title:prefill title:rank title:reaches+# title:regresses
      title:regression title:ring title:rocm+hip title:running title:same title:save title:sdpa title:seqs title:sgl
      title:sgl+kernel title:short title:should title:sizes title:slow+after title:slow+in title:slowdown+with
      title:slower+? title:sms+to title:some title:spills title:starting title:status+of title:stuck+at title:sycl
      title:tf+# title:than+fp16 title:than+vllm title:that+of title:the+gpu title:third title:too+slow title:torchbench
      title:training+regression title:types title:up title:use+max_autotune_gemm title:uses title:utilization+with
      title:very+low title:vlm title:w7900 title:warm title:what+happened title:when+running title:with+xla
      title=any_time+more|worse|regressed title=less|worse|regressed|versus|factor|percent|share|speed|time|gain|period
      title@fallback title@freed&release&a_good_version_is_likely title@less&says_it_changed
      title@memory&release&a_good_version_is_likely title@memory&time_lost_between_versions
      title@more&release&a_good_version_is_likely title@not&time_lost_between_versions
      title@use&a_good_version_is_likely title@worse&release&time_lost_between_versions to+increase too+slow topk
      training+is training+the trains treats twenty unchanged v0.9.0 vector vllm+on wait waited went when+building
      will+not workflow+. working+with would+be xeon yes
    8: >-
      # #+b #+commits #+cu121 #+did #+failed #+fails #+how #+img #+it's #+nightly #+output #+p #+p1d #+per #+runs
      #+sentences #+small #+tb #+token #+trains %+. %+of ,+an ,+bfloat16 ,+but ,+decode ,+every ,+float32 ,+gpu ,+opencl
      ,+such ,+that ,+to ,+transformers ,+you . .+a100 .+as .+background .+cprofile .+does .+it's .+latency .+max
      .+model .+nccl .+neither .+or .+our .+power .+py .+results .+therefore .+use .+we ?+. ?+as ?+for ?+the @beats
      @core @factor @less @lookalike @memory @performance @to_get_going a+chance a+complex a+desktop a+fifth a+fraction
      a+half a100+and a10g aarch64 accounts accounts+for acl across+# added+to adds+# advance affected+tests afterwards
      alike also+does also+tried amd's amd+hardware amp_bf16 an+epoch an+hour an+out and+forth and+it's and+model
      and+try any+other api api+. are+on are+supported at+batch average b+, b580 back+, background backward+#
      bad+performance batch batch+job batched be+an be+nice be+used became became+# before+, behavior+code behaviour
      behaviour+? below+it benchmarked benefits bfloat16 bill bin bitsandbytes+# both+builds both+on bounding
      bounding+boxes bug+our bump but+without by+using cache+hits card carry channels_last cheers code+should
      coffee+break colab colab+notebook cold+start comfortably command+to commit+# compared+to compared+with completes
      configs convert convert+a convert+the core+is cprofile cpu+. cpu+core cpu+side cpu+usage cross_entropy cu128
      cuda+# cudagraphs cues=other&a_good_version_is_likely custom+nodes dataloader deadlock deadlocks dear+rocm decoder
      delivers+# depthwise+conv derived detected did did+. difference distilbert do+, do+some do+we does does+nothing
      download dp+# eager+# eats einsum encountered+the endlessly enough+sms environment+details epoch error+and
      ethereum even even+if eventually evidence example+below expect+the extra+time failing feedback fewer
      figures_compare_other_things find+any finishes fits fix+that fix+this float32+. for+fp8 for+help for+rocm
      formatting forth fp8+model fps+. from+the fsdp function+for function+with games gathers gb+, get+this gfx906 gguf
      go+back gptq gpu gpu+support gradually h100+is h20 have have+to heavy here heuristic hits+# home host+#
      however+the i+do i+get i+have i+haven't i+really i+used i+would if+i if+using images+per images+s img+s
      implement+a improvement+. in+bfloat16 in+both in+keras in+terms incorrect increasing indefinitely indefinitely+.
      index_add inefficient information+i input+to install+u installation+of installed+with instruction instructions+are
      int4 interested interested+in is+any is+behind is+extremely is+it is+normal is+reported is+spent is+that
      is+unchanged is+used is+worse issue+other issue+run issue+with it's it's+# it+. it+never it+stays it+took it+was
      its+time jax jax+# jetson+orin job job+was just+# keras+, kill killed+. known+good laptop last+release latency+up
      latest+docker launch layer_norm+backward lead+to leak least+equal libtensorflowlite.so line lines+of lite+micro
      loading+it logs longer longer+on loop+in lora+training lower+than lunch m3 m4 making+the manifests mb measure+#
      mechanism+for median memory+than mi300x+, million mining minutes modified modifying more+time ms+after ms+for much
      much+memory much+more my+gpu n+a narrowed nccl needed+, never nice+to nodes noise normal+for not+changed not+set
      not+support not+use not+very notebook+. nothing+else noticeably now+takes nsys num_workers num_workers+# observe+a
      of+it of+magnitude of+rocm off+? official old+# on+mi300x on+torch on+ubuntu one+cpu one+thread one_version_judged
      oneapi only+be oom+since opposite or+is or+the output+tokens output@any_time output@broken output@percent
      output@performance output@period output@use over+eager overlap p1d paged+attention pay peaks peft per+sample
      performance+degradation performance+signal performance+when possible+to posts predict preferred prefetch
      pretrained prints+that problem+when problems+with produce+the produces profile+. project
      prose=memory+more|regressed prose=memory+not+freed prose=slow|long+versus py+spy quarter question+is queued ran+at
      rank+# reason regress regressed+# regresses relative+to released rented reported+at reproduce req reran rerun
      resource+exhausted results+from results+in rl rock rocm+, roughly run runing s+at s+with said_not_to_have_changed
      same+batch same+pc same+torch sd sd+# sdpa second+# seem set+the sglang+is should+not should+run signal+detected
      silence simply single+node six size+# sizes slow+compared slow+when slowdown+with slower+for small small+tensors
      so+why something speed speed+ratio spy status+of stay stays stays+at stream_executor stuck+when support+in
      support+the supported supported+, supported+by swin sxm sync take tasks tb+s tensor+parallel tensorfloat32
      tensorflow+stream_executor terms+of test_eval test_train tf+# tfrecord tfrecords than+that than+vllm that+i
      the+a100 the+b580 the+code the+context the+cpu the+drop the+full the+installation the+lines the+loaded the+nccl
      the+old the+predict the+profile the+result the+speedup the+system the+warning there+is therefore+, this+be
      this+code thread thread+, through+# throughput+# throughput+fell throughput+is throughput+regression throws
      times+as title:! title:#+makes title:#+mhz title:#+rc title:#+ti title:%+on title:a+cliff title:a+model title:a30
      title:about+# title:am+i title:amd+rocm title:and+the title:arc+# title:arc+a750 title:arc+b580 title:as+fast
      title:attention+mask title:available title:backend+vs title:batch+# title:build+time title:builtin title:care
      title:change title:chunked+prefill title:ci+on title:cliff title:clinfo title:cold title:cold+start title:comfyui
      title:compile title:contiguous title:cpp_wrapper title:d title:decoding title:difference+in title:eager
      title:eight title:embedding+endpoint title:endpoint title:executor title:far+more title:feels title:first+request
      title:fix title:fix+for title:for+tensorflow title:gb200 title:gelu title:got title:gptq title:gpu+device
      title:gpu+usage title:half+as title:half+precision title:happened+to title:has+no title:holds title:i+care
      title:i+worry title:if title:implementation title:implementation+of title:improvement title:in+memory
      title:inefficient title:inference title:inference+# title:inference+regression title:installation
      title:ipex.optimize title:is+extremely title:is+faster title:is+not title:it+s title:jax title:kfd title:launch
      title:layer+weights title:layer_norm title:llama.cpp title:lnl title:long+time title:look+at title:lower+on
      title:mamba title:meet title:memory+. title:memory+when title:mhz title:mi300x title:month title:most
      title:multi+lora title:native+implementation title:navi title:new+version title:ngc title:nightly+release
      title:no+benefit title:nodes title:notice title:num title:of title:of+peak title:off+a title:on+cuda title:on+h20
      title:on+mi250 title:on+mi300a title:on+radeon title:one+core title:onednn title:operators title:opt title:or
      title:output+is title:parameters title:performance+loss title:performance+when title:pin title:pin_memory
      title:post+training title:potential title:predict title:printed title:problem title:profiling title:qlora
      title:question title:qwen3+moe title:radeon title:radeon+rx title:ray title:recent title:regression+from
      title:regression+when title:rms_norm title:rnn title:rocr title:runtime title:ryzen+# title:scaling
      title:scatter_add title:sec title:should+not title:sliding title:sliding+window title:slot title:slow+first
      title:slow+model title:slower+, title:slower+for title:sluggish title:small+batches title:speed+is
      title:structured+output title:stuck+when title:sub title:system+memory title:tensor title:tensor+parallel
      title:tf.function title:than+expected title:the+speed title:the+update title:the+wrong title:there+is
      title:throughput+drop title:throughput+fell title:ti title:times title:tn title:to+work title:too+much title:torch
      title:torch.cat title:torch.unique title:tp title:training+quantization title:training+slower title:tripled
      title:up+after title:up+on title:userwarning title:uses+# title:using+vllm title:v6e title:vl+# title:vllm+on
      title:way+to title:what title:wheel title:while title:why+does title:with+every title:with+gpu title:with+multi
      title:with+rocm title:worry title:x+and title:x86 title:zero+# title=gain+less|worse|regressed title=leak
      title@any_time&a_good_version_is_likely title@any_time&says_it_changed title@broken&release
      title@change&release&time_lost_between_versions title@exhausted&release
      title@factor&release&a_good_version_is_likely title@gain&time_lost_between_versions
      title@idle&a_good_version_is_likely title@leak title@less&release&time_lost_between_versions
      title@long&says_it_changed title@may&release title@memory&release title@moves_between&time_lost_between_versions
      title@percent&says_it_changed title@setup&release&a_good_version_is_likely title@time&release&says_it_changed
      title@use&release&time_lost_between_versions title@use&says_it_changed title@versus&a_good_version_is_likely
      to+convert to+device to+enable to+happen to+just to+me to+oom to+optimize today's together token+s tokens+#
      tokens+a too+much top+k top+p torchbench+ci touch tp1 traffic+. trained+model training try+to ttft turn twice+as
      type+of ubuntu ubuntu+# unet unload url userwarning utils v0.10.2 v0.9.1 v0.9.2 v6e value+# vega vega64+.
      very+much via+the vii vii+, vllm vllm+# vllm+from vllm+image volume warning+about warns was+. was+opened way+of
      we+were went+to when+compiling when+training whisper whole+model will+work with+i with+shape with+torch with+xla
      work+, work+for works+correctly x+as x+of x+what yolo you're+using you+see
    4: >-
      #+% #+adds #+concurrency #+cu128 #+device #+engine #+frames #+gi #+inference #+matrices #+one #+over #+pro #+sec
      #+speed #+tensorflow #+throughput #+uses #+v #+x #+x64 #+xt %+test_eval %+test_train ,+bf16 ,+compared ,+double
      ,+fp8 ,+like ,+memory ,+n ,+one ,+oneapi ,+oom ,+prefix ,+rtx ,+set ,+some .+amd .+average .+base .+do .+float32
      .+i .+on .+plain .+single .+system .+tf .+under .+what .+what's .+windows ;+i ?+standalone @eats @fallback @may
      @performance_warning @seconds a a+bottleneck a+day a+memory a+parameter a+potential a+reasonable a+user a+version
      a10 a5000 a800 about about+equal above+# accelerate acceptance accessible accurately activation+relu adds admins
      after+bumping after+two agama+# alike+. all+the all+three almost+the along+with an+interesting and+, and+finally
      and+how and+i and+not and+or and+says and+to any+suggestions anything+. apparently application arc+pro are+flat
      are+much are+slower args argument+, as+described as+fast as+quick assembly atlas attach autotune available+and
      avx2 b+awq b+fp8 back+to backward+regressed bad+commit base+, batch+in batch+of batch_norm be+created beam
      before+and beforehand beforehand+. beginner behavior+i behavior+is behavior+it behavior+using believe+this between
      bitsandbytes book both+are brings+it broadcasting btw bug+the bug+with bugs by+other by+torchbench c+api cache
      cache+usage calculated call+stack can+it cannot+find card+does case+and case+of cause cause+of causing+a
      channels_last+is checking clarify class+, code+can colab+code command concerns configure correct+results
      could+have cpu+for cpu+tensors cpu+utilization cu121 cu124 cu124+, cu128+, cuda_launch_blocking
      cuda_launch_blocking+# cudagraph cues=hang&unsure&says_it_changed cues=other&unsure&says_it_changed
      cues=slow&a_good_version_is_likely cumsum custom+training dataset+, dataset+. dear+team debugging decoding
      deep+learning deepseek+r1 defining delegate+. delivers differs+. do+? do+the do+you doing dominates+the don't
      doubled+in drop+on drop+with dropped+with each+new each+process each+step each+time each+worker eager either+.
      email enable+prefix end+of enough environment environment+. error+, evalscope eventually+. ever+since excessive
      executing exhausted expectation extended fact fact+that fail+to false+, far far+behind fast+on fell+# find
      fix+would flat+. followed+this following+this following+warning for+loop for+small for+this for+us foreach
      forever+on form formerly forward forward+is found+no four+. fp16+on fp8 fp8+. fp8+gemm gb+describe gb+per
      generated get+a gfx900 gloo goes+on got+stuck got+the gpt gptq+int4 gpu+but gpu+usage graviton3 greatly groupnorm
      guide+, h800 haven't+benchmarked held hence here's here's+a high+cpu hits hopefully host hour+, hours+. how+does
      how+should how+to however+, i'm+trying i've+also i+encountered i+followed i+left i+waited i+went i+write i5+# idea
      if+a if+there's if+they igc image+, implementation+of important in+about in+for in+fp16 in+it in+my in+tf indexing
      indicated inference+# information+tensorflow initialized initializes+the inputs int32 integer introduce is+at
      is+disabled is+down is+enabled is+pinned is+significantly is+this is+turned is+ubuntu is+very is+when issue+by
      issue+seems issue+was it+completes it+doesn't it+is it+isn't it+off it+overnight it+would iters job+localhost
      keep+up kernel+launch kernel+regression kernels+are know+if l40s+, large+number larger+. last+night
      latency+increased latency+on lead leaving+it level+and library likely linux+ubuntu lists llama lnl loaded
      localhost+replica lockfile logs+this longer+, loop+is loop+of lose+# m+elements m1 m1+pro m2+max main main+#
      main+process matrices max_autotune_gemm max_autotune_gemm+mode may+also may+not memory memory+after memory_claimed
      mi355x min+. missing+from model+and model+in model+should moe more+. more+information move+. ms+vs ms+when much+.
      my+# my+custom my+model n+# naive named nchw net never+had new+card new+version nightlies no+error no+slowdown
      normal+. normal+? normalize not+allowed not+go not+needed not+run now now+# now+is numerical nvidia+driver nvme
      observed occupy of+long of+our of+sglang of+test off+a official+release on+h20 on+input on+mi300a on+mps on+our
      on+paper on+small on+tensorflow one+. onednn only+difference only+to only_amounts_in_sentences oomkilled
      opencl+bin opensuse operations+and optimization options or+if output+is output@to_get_going overhead+. overview
      peak per+iteration percent+. performance+. piece+of pin plugged preceding pro+. process+is prompts+.
      prose=any_time+more|worse|regressed prose=gain+versus|factor provided+in provides+a pytorch pytorch+with qlora
      r9700 radeon radeon+vii raised rather+not reach+# reaches+# reaches+only reason+for reboot recompilations
      reductions register+spills regression+on regression+when regression+with related relevant remains remember
      removing+the replica+# reproduced+it respect respectively+. returning roce rock+dkms rocm+# rocm+team room root+.
      running s+# same same+command same+flags same+laptop saying scenario scheduling+on screen script+to sec+. second
      second+per serves sgemm should+get significantly+slower similar single+stream size_claimed slow+after small+models
      sms+to so+slow something+in specifically+, speed+after spy+shows stayed+there step+in step+on still+# still+slow
      still+there stream_executor+cuda stride stuck stuck+at sub supported+on sure swapped+the system+is system+ubuntu
      t+s t4+, tag task+manager tensor tensorflow+, tensorflow+is tf.function tf.py_function tflite+file tflm tflops+.
      thanks+for that+does that+use that+when that+will that+works the+cluster the+cudnn the+dataset the+function
      the+functionality the+hip the+instruction the+int4 the+list the+metric the+opposite the+paragraph the+preceding
      the+prediction the+problem the+ranks the+scheduler the+step the+triton the+upgrade the+vllm this+? this+at
      this+guide this+line this+should this+shows this+week this+week's three three+minutes three+times time+# time+up
      times title:#+nightly title:#+upgrade title:#+wheels title:%+regression title:, title:,+should title:a
      title:a+bottleneck title:a+second title:a380 title:a750 title:about title:accelerate title:after+bumping
      title:algorithm title:almost title:amd+instinct title:amp title:an+empty title:api+and title:arc+a380
      title:are+slower title:async title:at+startup title:awq title:awq+model title:b+awq title:before title:beta
      title:bitsandbytes+# title:broadcast title:bumping title:but+not title:by+the title:cache title:cdist
      title:cholesky title:chunked title:clip_grad_norm_ title:compare title:cost title:cpu+usage title:cusolver
      title:dense title:depthwise title:deterministic title:directory title:distribution title:does+it title:dominates
      title:down+# title:down+in title:dropped+in title:dropped+on title:duplicated title:embedding_bag title:enabling
      title:execution title:expensive title:falls+back title:far title:flashinfer title:flex+# title:for+a title:future
      title:gb+s title:generating title:get+the title:gives+no title:google title:got+slow title:gpus title:h100+with
      title:had+to title:hipmemcpy title:i+get title:in+backward title:index_add_ title:inference+slower title:input+to
      title:inputs title:into title:is+off title:it+was title:jit_compile title:k2 title:kernel title:kimi+k2 title:lab
      title:lake title:laptop title:large title:latency+for title:leak+with title:libtorch title:limited title:linux+on
      title:log title:longer+in title:lora+serving title:lost+its title:lstm title:lstm+on title:m2 title:magma
      title:max+# title:mean+? title:memory+in title:mm title:model+slower title:models title:move title:much+memory
      title:mul title:newer title:next title:nightly+wheel title:no+faster title:not+run title:num_workers title:old+#
      title:on+# title:on+a30 title:on+m1 title:on+small title:on+tensorflow title:optimization title:overhead+in
      title:overnight title:parallelism title:path title:per+call title:performance+improvement title:performance+in
      title:picks title:pin+update title:pipeline title:prefix title:prefix+cache title:problems title:problems+with
      title:processes title:qwen3 title:qwen3+vl title:rank+# title:rccl title:recompiles title:reductions
      title:regressed+with title:regression+detected title:regression+vs title:release+# title:release+candidate
      title:repo title:reserved title:reserved+memory title:returned title:runs title:s+, title:scatter_reduce
      title:seem+to title:skipped title:slow+when title:slowdown+on title:slower+on title:so+slow title:sometimes
      title:somewhere title:spins title:still title:stops title:structured title:supported+by title:sync title:take
      title:takes+much title:tesla title:the+graph title:the+performance title:the+published title:the+same
      title:the+upgrade title:things title:thread title:times+slower title:to+cuda title:to+device title:to+gpu
      title:to+speed title:torch+nightly title:torchbench+ci title:training+a title:training+speed title:transcription
      title:triton title:twice title:ultra title:unquantized title:up+to title:update+to title:usage+in
      title:userbenchmark title:uses+more title:using+the title:vega title:vllm+performance title:w title:w8a8
      title:what+it title:wheel+# title:when+building title:with title:worse title:yolo title:your title:后
      title@any_time&release title@core&release&time_lost_between_versions
      title@exhausted&release&time_lost_between_versions title@factor&release title@long&release
      title@may&a_good_version_is_likely title@may&release&a_good_version_is_likely
      title@misreads&time_lost_between_versions title@percent&release&says_it_changed
      title@setup&release&says_it_changed title@share title@size&says_it_changed title@slow title@stuck&release
      title@takes&says_it_changed title@use title@was_fine&says_it_changed title@waste&a_good_version_is_likely
      title@waste&says_it_changed title@worse&release to+compute to+do to+find to+make to+set to+vram today+. torch+#
      torch+is torch.compile torch_use_cuda_dsa trails train+my training+regression transcription tricky tripled twelve
      types types+. u u+net until+the up+after usage+during use+max_autotune_gemm use+with used user uses+a
      utilization+with v v0.10.1 v0.8.5 v3.9 vanilla vcpu venv versions very+same vllm+for vlm vm vmap vs waiting+on
      was+still we+did we+noticed we+upgraded week weekend well+when were+on what+are what+happened what+should
      when+going where+it which+can which+the window with+dynamic with+gpu with+linux with+multi with+rocm with+tensor
      work+fine work+when workloads+, works+for worry written+custom xe y+, you+need you+should you+want you+will
    -4: >-
      ! #+also #+bin #+hours #+is #+issue #+may #+mib #+opt #+points #+server #+that #+took #+utc #+works %+, %+and %+in
      ,+and ,+args ,+motivation ,+new ,+none ,+required ,+see ,+self ,+use ,+which ,+without .+__init__ .+although
      .+both .+error .+let's .+looking .+one .+problem .+root .+same .+then .+x ;+a ;+it __init__ _originally
      _originally+posted a+bug a+container a+file a+function a+link a+pull a+report a+sample a+tpu a+typeerror a+wrong
      a_version_is_good about+to above+the accurate accurate+. activated additional afaik affect+the although+the always
      am+training amdgpu amdgpu+# amdkfd an+iterator and+cudnn and+fit and+get and+on and+output and+pitch and+provide
      and+takes and+the and+train and+validation and+want and+what another+model answers+. antialias any+plan
      anyone+know anyway apis+. appear architecture are are+any are+lots are+off area argument+to array arriving as+its
      as+per as+root as+the ascend assertionerror associated assume+that asus at+which attempting+to attempts automatic
      available+on bad+for based bazel+version be+# be+applied be+built be+compatible be+found be+part be+saved
      because+it's because+they behavior+in behavior+output being being+ignored believe bench+on benchmark+results
      benefit+from bert between+# bin+rocminfo binary bios bisected+to block+of board+and boards both+runs branch
      buckets bug+after bug+when bug+while build+installation builds+of but+clinfo but+no byte c calculations
      call+failure call+returned calls+the came+across can+be can+pass can+see cannot+allocate capacity cardinality
      case+the categorical_crossentropy centos change+? changed+to changes chart checking+the chipset ci+failure cleanly
      cleanly+. clip code code+if code+of code+the colab+. colab+link collapses combination combination+of communication
      compile+with complains+about computing concat configurable conflicts conflicts+with confused consistent+with
      converted+the converter+invocation copies+of core+ultra correct+. corrected correctly+. could+be counting covers
      crashes+when crashes+with created+a critical cudnn+# delete dependency description+after designed detect+my
      determinism developed device dictionary dimension distributed distributed+inference divided+by dlpack dmesg+grep
      do+inference docker+pull documentation+should documented doesn't+. doesn't+make drivers+on drop dtype e.g+.
      each+kernel early elsewhere elsewhere+in end+to ends+in enhancement enough+, ep+# epochs equality equals
      equivalent+of error+during error+that error+was esp exactly+# example example.com examples+for executed
      executed+on execution+on expect expected+, expected+in experimenting experimenting+with extensions f1 faced fail+,
      failure+at failure+details false false+positive faq fault+. fence figures filed files+. fine+tuned finite fix+.
      floating+point flow following+output follows for for+instance for+some found+# found+, from+other from+our
      frustrating function+is function+should functional+api gart gart+# gb+vram get+rocm gets+stuck good+# good+to
      got+an got+this gpg gpu+by gpu+device gpu+for gpu+i gpu+with gpu_memory_utilization gradienttape graphics+cards
      group grows grows+with guess gui had+# hand happening has having head+. help helpful+. here+but higher higher+,
      hours hr hsa+api i+. i+create i+created i+guess i+just i+meet i+need i+print i+set if if+no if+the if+this ignored
      illustrate immediately import importing in+kernel in+nightly in+opt in+readme.md in+rocm in+way includes+the
      including including+the incompatibility incomplete incorrectly indices+of inference+is inference+when
      information+command information+is information+script input+output input+with install+of installation+.
      instructions+here into+account into+one into+this introduction invocation invoked io ipython+input is+applied
      is+because is+computed is+consistent is+deprecated is+fine is+hard is+indeed is+missing is+necessary is+quite
      is+somehow issue+first issue+is issue+tracks it's+the it+fails it+takes it+through it+turns its java java+api
      jupyter just+the kernel+? kernel+at kernel+time kfd+# kfd+kfd know+which label labelled least+, length+,
      libraries+and likely+due line+for lines linker links+to linux+os llm+llm llms load load+it log+i log+output
      logs+the long low+. makes+sense many+issues matches measured+on metric mib minimum missing+, mixing mode+in
      model+are model+doesn't model.compile model.evaluate model.fit+, model.save module+is monotonic more+vram
      motherboard motivation+and moved+from moved+to mps ms+, much+quicker multiple+models multiplies my+application
      my+computer my+input my+network n+. name+is need+for needs+changing nested networks networks+. new+kernel new+one
      no+data no+way no+who none+, not+. not+create not+implemented not+saved not+supported noticed+that now+. number+#
      number+, nvidia+gpus occasionally of+a of+course of+different of+tflite of+ubuntu of+your on+different on+l40s
      on+rx on+startup on+using on+whether only+want opens operator+. ops+, opt+# optional or or+directory or+graphdef
      or+in or+when origin other+operations output+. output+and output+of output+with output@fast output@performs
      output@stuck overhead+is overwrites pack parent particular+, pass+# pass+a passed pattern pci+rejects per+tensor
      perf+dashboard performance+drops performance+gap performance+will perplexity pid pid+# pip3+install
      pipeline+parallel pitch placeholder plan planned plans+to please+report please+see please+use plot pointing points
      points+. possibly+no pr+? preventing prints prints+out promises+up prompt+tokens properly+. protobuf proxmox put
      pytorch+# quantization question quicker quickly raw readable reading+the readme readme+. reads+# recall record
      recurrent refer rejected rejects rejects+atomics related+issue release+date release+notes relevant+log removed+.
      rename renamed rendered replacement replacing+the report reproduce+# reproduce+this reproducing required+for
      resetting results+. retrieval return+# return+a returns+none returns+true reward rocm+clang rocm+does rocm+drivers
      rocm+in rocm+software rocm+support rocm+with rocminfo+does root+cause run+inference run+rocm runtime+, s+of
      saved+and saving+and score+. script+describe script+that sdk+. seconds+, segmentation+fault send sequence+of
      session+, set+, setup setup.py severely sglang+srt shall shape+, shape+none shapes+of shared+object shm+size
      shorter should+have should+use shown shows+no sigmoid since+# site site+packages skipped sm120 small+batch smi+a
      smp so+please so+what solves some+issues some+of some+other somebody somehow someone speed+. splitting
      stackoverflow stalls starting+from state+of stderr steady+# step+takes stop stopwatch streamed stress string+is
      submit success successful such+file suggested suggested+in suitable+for support+and support+on supposed+to sys
      sysfs systems+, table@not table@size take+the takes+the target+platform team+. temperature tensorflow terminated
      terrible tested+in testing+, tf+hub tf.gradienttape tf.tensor+shape tf1.15 tflite+models than+it than+two
      that+tensorflow the+actual the+benchmark the+buffer the+callbacks the+configuration the+current the+debian
      the+evaluation the+failure the+final the+gain the+generator the+geomean the+harness the+headers the+job the+key
      the+measured the+number the+quick the+recent the+remaining the+rollout the+specific the+tensorboard the+tflm
      the+tpot the+trainer the+validation the+video them+? them+with then+i then+the there+has this+breaks this+example
      this+file this+hardware this+in this+is this+looks this+model this+question this+scenario this+was this+will those
      though throughput+drop tied timing+is title:#+# title:#+at title:#+lts title:#+on title:#+support title:%+with
      title:above+# title:adapters title:address title:after+moving title:allocate+# title:amd+ryzen title:app
      title:are+wrong title:ascend title:autograph title:aware title:backward+on title:bisected title:bot title:build
      title:build+with title:cache+memory title:calculation title:centos+# title:checks title:compared+with
      title:complex title:container title:context title:conv+backward title:conversion title:converter title:could
      title:decode+speed title:degradation title:degrades title:dependencies title:despite title:dev+kfd title:develop
      title:dkms title:dlrm title:don't+work title:drop+after title:dropped title:drops title:e2e+performance title:env
      title:error+cuda title:format title:fp8+on title:free title:from+# title:from+source title:gemma+# title:getting
      title:goes title:got+# title:gpu+node title:graviton title:grows title:has+a title:help title:higher+than
      title:hipconfig title:images title:in title:in+# title:in+custom title:inside+docker title:installed title:int4
      title:is+half title:it+is title:jetson title:large+batch title:latency title:leading title:list
      title:loading+model title:lot title:memory+error title:micro title:missing+from title:more+than title:nn
      title:not+implemented title:not+return title:on+a100 title:on+b200 title:on+nightly title:on+pvc title:on+tf
      title:on+xpu title:other title:passed title:performance+# title:persistent title:place title:project
      title:provided title:python+# title:qwen3+next title:r9 title:rc3 title:recognized title:regressed+in
      title:regressed+on title:regression+between title:release title:requirement title:reset title:response title:ridge
      title:s+to title:script title:sentence+transformers title:source+code title:sparse+csr title:start title:strategy
      title:tensorflow+gpu title:tf.keras.model title:the+cache title:the+time title:throughput+is title:throughput+on
      title:to+do title:torch.outofmemoryerror title:torch.outofmemoryerror+error title:transformers title:tried
      title:trying+to title:ttft+and title:tuple title:unified title:upgrade+from title:upstream title:use+in
      title:utilization title:utilization+# title:vega+# title:vram+usage title:vs+. title:wheels+for title:when+input
      title:why title:with+rtx title:with+torch title:working+in title:x+on title@asks_to_add&release
      title@change&a_good_version_is_likely title@gain title@leak&release&a_good_version_is_likely
      title@measuring&release title@measuring&release&a_good_version_is_likely title@not&a_good_version_is_likely
      title@not&release&a_good_version_is_likely title@not&says_it_changed title@request&says_it_changed
      title@to_get_going title@waits&a_good_version_is_likely title@warning&a_good_version_is_likely
      title@warning&says_it_changed to+create to+date to+export to+fail to+illustrate to+output to+restore to+run
      to+some to+split tokens tokens+is tokens+per too too+big too+large too+long tool+calling trade transfer+learning
      trying+to tuning+guide tuple ubuntu+smp ubuntu+version ultra+# uma unclear unified+memory unique unit unit+test
      unsigned upgrade+to use+a use+for used+for user+example.com using+a using+hip using+tensorflow using+tf usual
      usually utc v100 v2.0.0 validation value value+, valueerror+error values+. variables+. verbosity+to versioned
      versus+# very+least vga vram+is vs+# warning+tensorflow was+on was+removed was+renamed we+have weaker well+,
      went+# went+up what+to when+fitting when+they where+do which+has which+takes whose why will+return with+intel
      with+new with+ryzen with+same work+at work+in working+. working+? working+on works+in worse+on would+work
      would+you write+a written+in wsl+. xla xla+. yaml you+to yum zero+on
    -8: >-
      #+! #+? #+agent #+and #+blackwell #+but #+byte #+cus #+errors #+even #+i #+kernel #+kfd #+lines #+linux #+minutes
      #+upgrade ,+, ,+especially ,+hardware ,+how ,+leading ,+may ,+seems ,+the ,+then ,+using ,+via ,+we ,+windows .+,
      .+basically .+here .+in .+just .+running .+tensorflow .+train .+which .+will ?+# ?+also ?+does ?+thank @change
      @improve @measuring @misreads a+custom a+different a+mistake a+nice a+proper a+question a+radeon a+sequence a+tf
      a+way a40 about+rocm access+. achieve acquire active+, actually add+a adding after+saving after+update against+#
      agent+handle all_reduce allocated+# allow allowing am+attempting amd amd+and amd64 an+option and+before and+by
      and+compile and+exceeds and+exits and+five and+for and+loaded and+prints and+returns and+tried and+ubuntu answer
      answers any+additional any+of anyway+, api+, api+call applications appreciated appreciated+. approach approaches
      arc+a770 architecture+. architectures are+# are+exactly are+going are+included are+just are+too are+using argument
      argument+of arguments as+part as+tf as+well ask assume+this assumes assuming at+all at+step at+temperature
      attempted attempted+to attempting attempts+to attention attributeerror autograph availability aware+training
      backfill bad bandwidth be+fixed be+loaded be+more be+updated because because+there behavior+a behavior+after
      behavior+the behavior+when benchmark+for best+regards blames_a_commit both+a both+the bound bug+was buggy build+a
      but but+, but+after but+there by by+adding by+setting by+tensorflow calculating calibration called can+i can+run
      cannot+be cant case+it cells change+this changing+the check+for check+it cl clang clinfo+on closing coco code+#
      code+and code+in code+with coded collected columns combined+with community comparisons compiled+graph
      compiler+version computations conditional confirm+that connections consider+the constraint contain contents
      context+length contradict conversion+of converted+from converter+or copyright correctly+and cosine could+the
      counter counts create create+a creating+an cuda+error cues=hang&unsure&a_good_version_is_likely custom+op
      custom+ops data data+in data+on ddp decay default+of degraded delegates deltas dependent description description+i
      detailed details detecting dev development diagonal dies+with different+behavior different+result differently
      difficult+to digits directory+. disabling+the discussion+in displayed distribution+, do+. do+not docs does+work
      doesn't+exist downloaded+the dsr1 e+# easy effect+of effort eg embedding+layer empty+, engine+. enter entry
      equation error+the error+when essentially even+though ever+, every+kernel every+model every+pr exact example+,
      example+. executable exist+. experimental_compile export exposed fails+at fairly false+. faster fell figure+is
      file+. file+and file+or file+with files+, final find+the find+this first+kernel fit+a fitting fix fixed+by flash
      flash+attention floating flops flops+for flushed folder following+the for+all for+faster for+multiple for+tf
      for+use forever+. format+and found+a found+this four fp8+checkpoint fragments friendly from+being from+this
      full+output functional future+release gave gave+# generator get+some gets gets+# gets+to getting+a gib+of give+a
      give+me gives+# good+performance gpu+as gpu+devices gpu+not gracefully gradients+are graphdef half+precision
      half+the halved handle handling+of happy happy+with hard+coded hard+to have+tried having+the having+to height
      hello helpful here+are higher+throughput hip+, hip+. house how+can however+it however+when hurts+performance i+add
      i+always i+am i+assume i+downloaded i+noticed i+read i+then i+traced i+will i+wonder i.e+. id if+so if+there
      illustrates image+as images+and images+are implemented improve+performance improve+the improving in+# in+an
      in+function in+which inc inc+. include+a included+in incompatible+with inconsistency+in inconsistent+with index+#
      indexer indicating+that inference+and inference+using info info+. info+logs information+. information+no
      information+windows inject input_signature inspired install+instructions install+pytorch install+the
      installation+guide installed installed+via instead+. int int64+, integrated internal interval ipex is+broken
      is+created is+executed is+flat is+going is+invoked is+less is+possible is+really is+required is+successful
      issue+for issue+here issue+i issue+to issues+, it's+working it+here it+says it+supports items its+own itself+,
      just just+need just+want kept+in keras.model know know+how last+good latency+, latency+. latest+and latest+rocm
      layer layers+. leading+to leads+to leaked length+? let's let+me like+the links+in linux+# list list+the listed
      lite+delegates load+the load_model locals logs+when looking+forward loss loss+# love+to low+latency lower macos+#
      management masking master+branch max_num_batched_tokens me+a meaning means means+that measurement memory+?
      memory+profiling memory+while metadata method+. micro+system miou missing mmlu mobile model+weights model+which
      model+with model.fit+. modify+the module+. modules+. moe+model most+recent ms+; ms+to multiple my+code my+current
      my+gpus my+own name+, naming nan+. needs neural news nice no+gpu no+kernel no+model noble non none not+being
      not+compatible not+exist not+going not+loaded not+related not+seem note notes+. nothing+is num+scheduler
      object+has occur of+# of+. of+amd of+code of+epochs of+keras of+other of+resource officially on+both on+opensuse
      one+row only+cpu only+occurs only+supported oom+in oom+with open opencl opencl+. opencl+kernel opencl+on
      optimized+kernels optimizers option+for or+code or+gpu or+i or+something order+in original other+info others
      otherwise out+to output@core output@versus packages+in pages parser+. pb pb+file people per+second per+step
      perfectly performance+drop physically pip3 pixel platform+with platforms+. please+include please+update plugins
      possibility+of posted+by predicts previous+version prints+# problem+running problematic producing projects prs
      put+in put+it quantization+aware questions r7 raises random range+of ranges rdna recognized recommends recorded
      recurring red regression release+? relies relies+on removed+from render+group rendering report+, report+the
      report+this reproduce+additional reproducibility requested requirement reset resolve+the resource+shared
      resources+. respond+to restore+the restored result+as result+from resulted results+# return+the returns+an
      returns+different returns+false reveals review right right+. rocm+dkms rocm+documentation rocm+opencl rocm+repo
      rocm+versions row rpms run+deepseek run+rocminfo running+in runs+at runtimeerror s+and s+but same+error
      same+problem sample+code sample_weight samples+and save+a saving saw+that say+so scheduler+steps scrape sdk
      seconds+of section+on see+below see+that seed+, seed+is sense sentence sequences+in server+log set+? set+it shared
      shell should+make should+say shown+. sig single+gpu skipped+. small+, so+that solution+is something+like sound
      source+code srt stacked state status std step still+work stop+at structures stuck+on sufficient suitable summary
      sure+that suspicious symlink systems+. table+of table@asks_to_add table@memory table@utilization tells tensor+and
      tensorboard+callback tensorflow+model tensorflow+nightly tensorflow+python tensorflow+team test+code tf+lite tf32
      tflite_convert tftrt than+with thanks+! that that+has that+no that+uses that+was the+amdgpu the+backward
      the+behaviour the+bert the+build the+cli the+column the+command the+comment the+crash the+csv the+device
      the+different the+directory the+docstring the+flops the+given the+graph the+high the+instructions the+original
      the+output the+page the+past the+physical the+provided the+python the+qwen3 the+readme the+real the+reported
      the+sample the+sequence the+source the+specified the+steps the+tflite the+unit the+url the+values the+variable
      the+workaround the+xla their+own them them+from them+to there+are they they+need they+should think+that this+,
      this+function this+has this+kernel this+message this+repository through+vllm throughput+benchmark time+regression
      time.time title:#+container title:#+g title:#+ms title:#+so title:,+possibly title:.+this title:a+loop
      title:access+fault title:although title:any title:aot title:api title:apu title:arc+a770 title:are+not
      title:available+on title:b+on title:bench+serve title:board title:bottleneck title:bug+when title:by+#
      title:can+not title:cannot+allocate title:changing title:checkpoints title:cli title:compared
      title:compatible+with title:compile+time title:configure title:contains title:converted title:cpu+and
      title:cpu+inference title:cpu+memory title:crash title:crashes+with title:cuda+graphs title:custom+op
      title:dataset title:dependency title:deploy title:disable title:driver title:driver+update title:dropped+#
      title:dynamo title:e.g title:e.g+. title:element title:enough title:exist title:failed+to title:fault+by
      title:finishes title:first title:fitting title:flags title:flaky title:float16 title:for+every title:for+grouped
      title:for+python title:for+tensors title:form title:g title:gemma title:generate title:generated title:given
      title:global title:gpu title:gpu+, title:gradienttape title:graphs title:half+the title:halo title:headers
      title:hf title:higher title:hit title:in+benchmark title:in+half title:in+this title:incompatible+with
      title:inconsistency title:inconsistent+with title:inductor+perf title:inference+is title:info title:initialized
      title:installing title:installing+rocm title:integer title:ipex title:ipex+# title:is title:is+incompatible
      title:is+too title:itself title:l4 title:label title:leading+to title:less title:less+than title:line
      title:link+to title:lists title:loaded+, title:long+context title:looking title:masked title:max title:meaning
      title:model+size title:model+with title:model.fit title:modelcheckpoint title:module+is title:more+vram
      title:moving title:much+faster title:multi+gpu title:multiple+models title:my+gpu title:name+is title:no+effect
      title:not+able title:not+exist title:not+loaded title:notes title:null title:official title:offloading
      title:on+each title:on+multi title:order title:os title:outdated title:own title:performance+drops
      title:please+provide title:possible title:possible+to title:possibly title:possibly+no title:pr title:progress+bar
      title:raggedtensor title:recommends title:reduction title:regression+# title:reports+# title:reproducible
      title:reshape title:respect title:restore title:results+for title:resuming title:rhel+# title:rock
      title:rock+module title:rocm+in title:rocm+on title:run title:runner title:ryzen title:saving title:scripts
      title:seconds title:sequences title:series title:shutdown title:significantly title:similar title:single+gpu
      title:size title:size+is title:smi+shows title:sort title:spec title:specific title:split title:status title:step
      title:stop title:strix title:strix+halo title:supported+? title:tensorflow+lite title:tf.data.dataset.map
      title:tf2.0 title:tf32 title:than+eager title:thanks title:there+a title:throws title:time+a title:to+build
      title:to+measure title:to+open title:to+run title:to+set title:tok title:tok+s title:too+long title:torch.compile
      title:tuned title:unknown title:uplift title:upload title:vector title:vision+encoder title:vit title:went+up
      title:when+used title:when+will title:which+is title:will+the title:windows+# title:working+properly title:works
      title:writing title:x+for title:x1 title=may+performance|slow|waste title@a_benchmark&time_lost_between_versions
      title@change&release&says_it_changed title@failure&release&says_it_changed title@freed&a_good_version_is_likely
      title@gauge&release title@gauge&says_it_changed title@improve&release title@improve&says_it_changed
      title@lookalike&says_it_changed title@misreads&release&says_it_changed
      title@period&release&time_lost_between_versions title@quality&a_good_version_is_likely title@quality&release
      title@speed&release&a_good_version_is_likely title@takes&release&says_it_changed title@to_get_going&release
      title@worse&release&a_good_version_is_likely to+another to+any to+ask to+calculate to+cause to+choose to+clean
      to+end to+false to+generate to+implement to+modify to+more to+only to+pass to+predict to+release to+remove
      to+reproduce to+resolve to+see to+specify to+tell to+train to+upgrade token too+low tools+make top+level
      torch.cuda.is_available+returns torch.profiler traceback tracks train+a train+for train_step transformers
      tried+this truth try+out try+the two_versions type+. typically typo+in ultra unable unable+to unified upgraded
      upstream+kernel url+s use use+? use+in use+rocm used+in used+on useless users uses+the using+cuda using+keras
      using+python using+these using+ubuntu usual+speed utc+# uuid v0.7.3 v2.3.0+# validate value+is value+of values+of
      var variable variable+is variables variance various vbios vega+# verbosity versions+of very+good view+. virtual
      vllm's voltage wanted+to wants+to was+able was+also was+found was+originally was+that we+need we+should we+will
      weights+from welcome well+with when+input when+run when+saving when+will whenever+the which+leads which+supports
      which+then why+do will+have windows+. with+bf16 with+error with+missing with+quantization with+some without+the
      wonder wonder+if work working would+have would+it would+love would+save writes wrong+for wsl x+longer x+quicker x1
      x86_64 xpu+, you you+are you+could you+ran your zero
    -12: >-
      #+e #+gives #+installed #+python #+to #+ubuntu ,+kwargs ,+line ,+many ,+my ,+python ,+torch ,+would .+. .+and
      .+please .+reason .+source .+thank .+that .+with .+would ?+no @moves_between @percent @request @trouble a+block
      a+cuda a+dummy a770 aborts+with about+an above above+code access+fault add+this address+# after+# after+calling
      after+upgrade agent allows always+get am+trying am+using am+wondering an+easy an+existing an+opencl and+loss
      and+without api+for apis applications+. apus arc are+different are+two args+, as+# avoid b+oom batchnormalization
      be+changed be+helpful behavior+as behavior+calling behavior+standalone bert+model better+to bisected black+images
      build+my build+rocm but+nothing but+now by+the cache+blocks calling check check+the checks choose class class+is
      cls code+for code+from column+is complains computed connect consistent const contribution contributor convergence
      cosmetic counter+. cpu+and crash+. created created+by created+with cuda+illegal cuda+oom cudaerrorillegaladdress
      cues=hang&a_good_version_is_likely cues=other&sure&a_good_version_is_likely current custom data+, data+that date
      dead debian debian+repository def defined+in dependencies deprecation design desired detail detect+gpu detect+the
      dev+dri device+. discovered dist+packages dkms docstring downloading downstream dri dropped dtype+float32 dumped
      durations+are e.g ecosystem empty enough+memory error+in error+on error+with etc exactly exactly+the excellent
      exception exits failed fails+with failures file+size finding fine+with finish_reason fix+the flat for+custom free
      function+as function+of generate+a generation get+any getting gpu's gpus+? guys happened+when hardware+limit
      has+been have+also hdf5 header+. here+the heterogeneous histogram how+many how+we hurts i+fix i+think i+trained
      i+try i+wanted if+rocm if+you're impossible improvement+, in+pr in+the in+this included includes instead interest
      is+confusing is+empty is+inconsistent is+known is+rocm is+something is+supposed is+there is+unusable issue+colab
      it+does it+s its+usual layer+of leading length+of lib libraries libraries+, linux linux+distribution list+and
      listed+in local+lib longer+than loss+is make+the manage maximum meaning+of memory+, model+but model.fit motivation
      moved ms msg much+worse multiple+times must my+system name+. name+of names nan need needed+# needed+for needle
      netron network+, nice+if nightly+? normally+, not+all not+occur number number+of objects obtain of+running offer
      on+# on+address one+another oom+, op+for or+not or+supervisor order+. os+platform out+of outdated output+from
      page+not paper+. parameter+, parsing pass+rate pcie+atomics perfect perfectly+. periodic popular possibility
      possibly present+or print privilege privilege+. problem problems proper property provides publish pull+request
      raise raises+an read+write readme.md reads reason+page recognize recommended records refer+to referencing removed
      reply require requires resources restore resulted+in resumed roc rocm+for roctracer rollout s+; same+on sample
      scope scores+# sdk+, search+for should+raise should+return showing shown+as shows+that similar+to skip smi so+the
      source source+. specify+the standalone standalone+code string successfully+. such+an such+as sudo suggest summed
      supervisor supervisor+privilege system+info table@failure table@request techniques tensorflow+as tensorflow+micro
      tensorflow+to tensorflow+version tensorflow+with text tf+. tf2 than+# that+checks that+should the+amd the+chat
      the+checkpoint the+corresponding the+document the+fastest the+feature the+implementation the+json the+loss
      the+meaning the+name the+order the+record the+reference the+section the+set the+total the+upload their then
      there+a this+command this+repo thus timestamps title:#+is title:,+how title:,+is title:able+to title:after
      title:after+# title:allocated title:always title:amd+gpu title:answers title:apus title:arm title:as+#
      title:automatically title:bar title:buckets title:but+the title:by+gpu title:by+rocm title:c title:calculate
      title:callback title:callbacks title:can+be title:centos title:ci+failure title:compared+to title:compatible
      title:compressed title:conflicts+with title:conv3d title:current title:dashboard+shows title:davinci
      title:davinci+resolve title:distributed+inference title:does+not title:even+with title:examples title:faster+on
      title:flops title:fp16 title:fsdp2 title:gpu+and title:gpu+devices title:gradient title:gradients title:impact
      title:improve title:in+graph title:in+nightly title:in+python title:inside title:java title:java+api
      title:keras+layer title:killed title:leak+when title:load+model title:load_model title:meaning+of title:model
      title:moving+to title:names title:nearly title:no+attribute title:number+of title:on+blackwell title:parsed
      title:pcie title:perf+dashboard title:python title:quantization title:reads title:rhel title:roc title:rocm+?
      title:rtx title:servers title:set title:settings title:skip title:speedup+column title:stuck+in title:table+in
      title:test title:text title:the+# title:to+load title:to+tensorflow title:tool+calling title:trainable title:typo
      title:typo+in title:update title:update+the title:usage+how title:valid title:valueerror title:valueerror+error
      title:variable title:version title:version+of title:vllm+bench title:when+run title:will+be title:with+#
      title:with+a title:with+cudnn title:with+new title:with+tensorflow title:work+for title:works+on title:x
      title@factor&says_it_changed title@failure&a_good_version_is_likely title@failure&release
      title@failure&release&a_good_version_is_likely title@gain&a_good_version_is_likely
      title@gain&release&a_good_version_is_likely title@leak&release title@lookalike&release&says_it_changed
      title@more&a_good_version_is_likely title@speed title@speed&says_it_changed title@use&release&says_it_changed
      title@worse to+access to+add to+be to+know to+learn to+load to+perform to+provide to+send to+tensorflow to+your
      tokens+s tool torch.outofmemoryerror train+the trainable trained transform transformers+# trying typo uname
      understand+the unknown+. unstable unsupported updates upgrade upgrades upload+step us use+of use+this usr+local
      verification wanted was+wondering way+to we+expect weights+of well what's what's+the what+do when which+is who
      will windows+? with+# with+tensorflow wondering+if working+in would+make xpu y_pred you're you+think zero+for
    -16: >-
      !+i #+it ,+can ,+does ,+dtype ,+please ,+since .+comparing .+pb .+suggest .+this .+torch ? ?+i'd ?+what ?+yes
      @asks_to_add @period a+reason a+work a100+. able+to action add although am+getting and+# and+keras and+maybe
      and+radeon any+help applied as+a as+intended assertion axis bazel be+enough behaving below+for benchmark both+.
      bugs+, by+rocm callbacks cards+? change+the chat+template clinfo code+to confusing converted could+help counted
      crashes csv cuda+cudnn cues=title_objects&a_good_version_is_likely curve data+for deb developer devs dies
      discussed documentation does+rocm drivers e ended equally+long error+at example+of exist extend+the failed+to
      fails+. fault fault+on feature+request following following+error for+linux found found+. from+. gib+is gpu+kernels
      graph+and guide hangs+in has+already have+a have+you i+give i.e if+one implement in+current in+its in+tensorboard
      inf inline inspecting install+? instructions+for into ipex+# ipython is+large is+supported isolation it+#
      it+should it+work key known+to l2 leads learn loss+of maintained make+it model+performance model+to ms+and ms+in
      ms+on multiprocess must+be name necessary needed+. needs+to nevertheless no+attribute nonsense normalization
      not+detect not+detected not+present not+registered o of+tf on+cpu on+linux oom+during opt option
      outofmemoryerror+error output@exhausted output@not output@speed outputs page parameter particular passed+to pci
      performance+benchmark performance+how performs platforms possible+, possible+. pre prepare probably propose
      python+api realized refuses regressions report+is reproduced+the resize resolve returned+# returns returns+#
      returns+a rocm rocm+? rocm+platform rocminfo+and rocprofv3 row+is rpm running+this savedmodel saving+the says+no
      scale score+is segfault send+a sensible silently solution someone+someone specified suggest+a supported+.
      supported+? supporting systems table@change tensor+, text+. tf+, tf+nightly tf+version tf.variable thank that+the
      the+converter the+global the+labels the+link the+minimum the+requested the+short these+instructions this+happens
      this+leads this+way thx title:#+release title:#+x title:able title:above+the title:after+updating title:ai+max
      title:allocate title:allocate+memory title:amd title:and+rocm title:appear title:as+expected title:avg+generation
      title:be title:been title:behaviour title:cache+hit title:clarify title:clean title:conflicts title:consider
      title:crashes title:cuda+illegal title:deb title:decreases title:dev title:dies title:different
      title:different+behavior title:differs title:docker+images title:dsr1 title:for+each title:for+gpu title:from
      title:from+checkpoint title:generation title:gpu+# title:halved title:hcc title:hdf5 title:hurts title:images+with
      title:in+tflite title:include title:index title:is+ignored title:issues+with title:kernels title:labels
      title:longer+than title:making title:mi250x title:nccl title:new title:not+found title:of+its title:on+non
      title:on+rx title:pack title:package title:performance title:performance+drop title:pipeline+parallel title:power
      title:ram+usage title:rdna title:reason title:red title:refactor title:rejects title:resolve title:see title:self
      title:sm120 title:specified title:speed+up title:state title:tests title:tf title:tf.variable title:than+it
      title:than+the title:the+output title:there+are title:thor title:throw title:timing title:token title:tokens+is
      title:tool+call title:tuning title:updating title:with+amd title:with+fp16
      title@change&release&a_good_version_is_likely title@change&time_lost_between_versions
      title@core&release&a_good_version_is_likely title@factor&a_good_version_is_likely
      title@less&release&says_it_changed title@less&time_lost_between_versions title@not&release title@percent
      title@performs title@period&time_lost_between_versions title@quality&says_it_changed
      title@regressed&says_it_changed title@request&release title@size&release title@slow&a_good_version_is_likely
      title@time title@trailing to+avoid to+import to+test to+zero torch.cuda.is_available trained+a truncated type
      uniform uninstall us+# use+tensorflow using+rocm very+first via+pip vllm+to weird when+the when+you whether
      while+loading will+the with+amd work+on work+well working+as works+fine writing yes+current you+reproduced
    -20: >-
      #+error %+faster ,+due ,+is ,+or .+so .+thanks ?+and ?+i ?+maybe @performs a+specific a_pair_of_versions able
      accessing agrees+with also+be alternative+fix apt apu as as+expected assume attribute be+in behavior+describe
      behavior+of bench_serving benefit+with but+i but+never by+gpu calculate call+last cannot character claims+#
      code+logs common completely compressed conflict converted+to corruption coverage cus dataset+with definition
      depending depending+on different+results directory dmesg dmesg+output don't+work edition empty+. error+message
      errors+on fastest fault+by feel+free field file fine+if for+memory get+# given gives+different gpu+node gradients
      grep hcc hi+, hosted however hsa i+suggest i+want ignores in+. incompatible inconsistency information installation
      instead+of insufficient intentional+? is+available issues it+will labels language makefile making meaningless
      memory+utilization method model's my+problem nothing_lost_between_versions occurred oom+on or+should
      other+processes output output@factor output@gain output@trouble parsed paths performs+much physical picks+the
      plausible please+share possible potential+alternative prometheus provided quality quick+start read+the reason+to
      recent+call remaining research rocm+. rocm+on scale+the seed self set signature source+script sources specify
      stale table@time talk targets tensorboard+. thank+you the+conversion the+following the+formula the+header
      the+model the+summary think throw thus+, timer title:#+% title:% title:%+faster title:%+to title:actual
      title:after+update title:after+upgrade title:agent title:amd+smi title:and+gpu title:attribute title:axis
      title:benchmark+results title:broken title:counts title:cuda title:cudnn+# title:degraded title:dropped+from
      title:error title:error+on title:errors title:fault+on title:for+rocm title:halo+gfx1151 title:hip title:in+keras
      title:internal title:is+fine title:is+wrong title:libraries title:logs title:lower title:max+num title:methods
      title:name title:of+rocm title:physical title:plan title:points title:quicker title:removed title:result
      title:rocm+support title:shape title:tensorarray title:tf+lite title:tf+nightly title:the+benchmark title:though
      title:time+regression title:to+train title:trace title:train title:tuning+guide title:upgrade title:usage+of
      title:use+of title:vs+# title:when+i title:work+on title:writes title:xpu
      title@any_time&time_lost_between_versions title@core&a_good_version_is_likely title@gain&release
      title@measuring&time_lost_between_versions title@misreads&release&a_good_version_is_likely
      title@more&release&time_lost_between_versions title@performance&says_it_changed
      title@trouble&a_good_version_is_likely title@versus&release&a_good_version_is_likely to+build to+detect to+read
      to+tflite to+update took+# tools totally traceback+most undefined update+the upload usr version_in_title via which
      who+will will+benefit with+tf works+well wrong+. you+! zero+.
    -24: >-
      #+ms #+us .+see ?+any ?+is a+bad a+model allocate+# amd+gpu any+error apt+get are+they be because+it but+when
      callback can+send characters check+that compatibility contains could curious deprecated detects didn't+get differ
      differ+from different discussion doc+issue events expected+. figures_of_both_sides following+code free+to func
      give global hip how+this i'm+working if+you implementations in+their installed+rocm is+great is+wrong learning
      looking+for lower+latency lr memory+access mentioned metrics model+will my+rtx need+to not+possible on+batch oom
      option+to order output@build_failure platform please+add position pr+# query referenced regarding remove required
      returned+by root saved scientific score seeds+. should+be smi+and so+, specific specifying src support
      target+model tf1 than+on the+comparison the+example the+query the+raw the+target there+an title:amdgpu title:as
      title:because title:calling title:convert title:correct title:could+not title:ddp title:devices title:display
      title:duplicate title:exception title:fails+with title:for title:found+in title:gflops title:gives+different
      title:gpu_memory_utilization title:implemented title:incompatible title:instructions+for title:is+rocm
      title:its+own title:lite title:memory+# title:metrics title:model+on title:ms title:much+worse title:not+properly
      title:objects title:oom+on title:pb title:performs+much title:provide title:rate title:refuses title:requires
      title:return title:returns title:seed title:set+the title:should+be title:signature title:size+of title:stuck+on
      title:supporting title:tensorflow+# title:than+in title:there title:to+tflite title:unexpected
      title:unified+memory title:weird title:with+no title:without title:work+in title=quality
      title@less&release&a_good_version_is_likely title@quality title@regressed&release&a_good_version_is_likely
      title@request&a_good_version_is_likely title_says_since to+achieve tracking training+and typeerror using+my
      value+in version+of write
    -28: >-
      #+amdgpu #+clinfo #+generic ,+thus @build_failure address agrees allocate+memory and+when applied+to be+able blank
      compatible+with configuring consider content current+api distribution enables existing exits+with extend feature+?
      figures_moved from+# get have+the i'd+like is+non kwargs like link link+to modify object of+errors off+by os
      outofmemoryerror output+when output@memory own paper+, pr properly rate+and read repository returned right+now
      said_far_down scripts seed+and table@performance tf.tensor the+answers the+learning this+change this+feature
      timestamp title:above title:avg title:based title:changelog title:dimensions title:do+i title:does+rocm
      title:doesn't+work title:effect title:error+in title:fault title:feature title:file title:flag title:for+custom
      title:found title:gpu+not title:hang title:hsa title:key title:links+in title:method title:metric title:module
      title:oom+with title:platform title:pre title:produces title:profile title:profiler title:shows title:takes+#
      title:than+on title:to+reduce title:transform title:ubuntu title:variables title:while+loading title:wrong
      title:xla title@a_benchmark title@broken&says_it_changed title@gauge title@lookalike
      title@stuck&a_good_version_is_likely title@trouble title@trouble&release title@trouble&release&says_it_changed
      to+version understanding unexpected unknown valid values want work+as
    -32: >-
      ,+it ,+this .+currently .+h5 @time a+rocm black comment converter detect displays doc drm files function+. if+not
      in+particular information+describe intentional is+right links mistake model+performs negative paragraph
      performance+tuning potentially return rocm+smi rocm+to tf.keras that+there the+correct the+printed the+report
      this+bug title:,+so title:access title:as+a title:b+oom title:bench_serving title:bug+in title:but title:clang
      title:columns title:compatibility title:conflict title:difference title:drivers title:dump title:generator
      title:implement title:maximum title:measure title:model+performance title:model+to title:mps title:no+gpu
      title:not+detect title:reported title:rpm title:savedmodel title:shared title:since+# title:throughput title:use
      title:use+the title:value title:whether title:will title:x+faster title:you title@less&release
      title@misreads&a_good_version_is_likely title@misreads&release title@regressed&release
      title@worse&a_good_version_is_likely will+this would
    -36: >-
      anaconda api+? available+memory column correct+the currently+, does+not easier fail formula great+, inference+?
      installing+rocm like+to map methods missing+. not+found offset passed+in provide provide+the s+, same+seed the+doc
      this+error title:behavior+of title:breaking title:content title:cuda+oom title:dead title:issues title:limit
      title:max_num_batched_tokens title:opencl title:ram title:right title:rocprofv3 title:setting title:supports
      title:tf.keras title:unused title:work title@asks_to_add title@factor&release&time_lost_between_versions
      title@lookalike&release title@performance&a_good_version_is_likely title@setup title@speed&release&says_it_changed
      title@time&release&a_good_version_is_likely wondering work+with x+too
    -40: >-
      .+if ?+or @slow aborts an+illegal are+not broken claims compatible considered cu currently divides header marks
      oom+when pixels repo stats the+rocm title:benchmark title:bytes title:corruption title:dimension title:do
      title:do+not title:down title:empty title:finishes+in title:how+do title:keras title:oom+during
      title:performance+how title:questions title:recipe title:rocm title:tool title:type title:which title@factor
      title@less title@misreads&says_it_changed title@speed&release&time_lost_between_versions to+install tried+to
    -44: >-
      ?+thanks allocate cues=slow&says_it_changed easier+to great llama4 other+than seeds should suggestion supports
      thanks the+wrong title:add title:apt title:assertion title:correctly title:example title:generation+throughput
      title:learning+rate title:never title:number title:outofmemoryerror title:outofmemoryerror+error title:parameter
      title:shared+memory title:to+get title@performance&release&a_good_version_is_likely title@regressed
      title@time&release&time_lost_between_versions title@trouble&release&a_good_version_is_likely to+support
    -48: >-
      #+s output@freed output@gauge please rocminfo tensorflow+core title:histogram title:much title:option title:out+of
      title:packages title:remove title:swapped title:than+# title:total title:ubuntu+# title@performance to+allocate
      want+to
    -52: >-
      catch cues=slow&sure&says_it_changed cues=slow&sure&time_lost_between_versions error install+rocm line+#
      output@asks_to_add output@chore registered section the_newer_version_is_good title:available+memory title:handle
      title:information title:layers title:oom+in title:page title:registered title:returns+# title:s+for title:say
      title:sequence title:shows+# title@broken title@time&time_lost_between_versions
    -56: >-
      ?+how called_a_regression can+we grafana opencl+# the+score title:.+. title:? title:black+images title:deprecation
      title:detect title:differ title:hit+rate title:none title:opencl+# title:output title:related title:results
      title:write title@slow&release title@slow&release&time_lost_between_versions valueerror
    -60: >-
      suggestion+description that+can title:#+gib title:column title:doc title:docs title:gib title:invalid
      title:performance+benchmark title:performance+tuning title:performs title:prints title:rocm+smi title:rocprof
      title:smi title:table title:tf2 title:unstable
    -64: >-
      correct correctly cues=slow&sure&a_good_version_is_likely cues=title_objects&says_it_changed fails or+do
      title:bench title:best title:debian title:guide title:map title:negative title:off+by title=failure title@failure
      title@speed&time_lost_between_versions title_says_it_fell
    -68: >-
      @chore cues=final how+? include title:for+all title:ignores title:learning title:required title:rocminfo
      title:tensorboard title:vllm+to
    -72: >-
      @quality illegal+memory learning+rate title:b+with title:outputs title:repository title=chore|setup|request
    -76: >-
      invalid symbol title:links title:out title:query title:summary title:values
    -80: >-
      @failure access amd+gpus cuda+out title:ignored title:instead+of title:oom title:than
      title@factor&time_lost_between_versions wrong
    -84: >-
      title:instead title:llama4 title:x+too title@measuring
    -88: >-
      title@exhausted
    -92: >-
      output@quality title:argument title:black title:how title:illegal title:illegal+memory title:not+work
    -96: >-
      title:custom title:tracking title@request
    -100: >-
      title:i+use title:is+there
    -104: >-
      title:oom+when
    -108: >-
      title:optimize title:what+is
    -112: >-
      output@failure title:reports
    -116: >-
      title:support
    -120: >-
      description+of title:documentation title:properly
    -128: >-
      title@misreads
    -132: >-
      illegal title:how+to
    -180: >-
      title:cuda+out
    -200: >-
      only_gained_between_versions
    -208: >-
      a_traceback title:memory+utilization
    -300: >-
      table@quality
    -380: >-
      =base
    -400: >-
      @no_loss
  hang:
    292: >-
      title@hang
    272: >-
      cues=hang
    268: >-
      title=hang
    200: >-
      title:stuck
    180: >-
      @forever
    168: >-
      cues=hang&unsure
    144: >-
      title:stuck+at
    136: >-
      title@stuck
    128: >-
      hangs
    120: >-
      title:stops
    108: >-
      title=stuck
    104: >-
      title:hangs
    96: >-
      title:hang
    92: >-
      cues=hang&says_it_changed never
    88: >-
      @hang
    80: >-
      msi
    72: >-
      a_version_is_bad cues=hang&unsure&a_good_version_is_likely it+overnight
    68: >-
      cues=hang&sure&says_it_changed
    64: >-
      stops title:waiting
    60: >-
      cues=hang&a_good_version_is_likely gets+stuck hours indefinitely kill left+it permanently+. stuck
      title:stuck+after title=forever title@forever title@stuck&release
    56: >-
      progress stops+at title:at
    52: >-
      @stuck permanently title:#+nodes title:gpus title:parallelism title:return title@hang&a_good_version_is_likely
    48: >-
      title:cell title:gets+stuck title:hanging waiting
    44: >-
      infinite title:stuck+when
    40: >-
      condition cues=other&unsure cues>=12 figures_compare_other_things hours+later output@idle successfully title:empty
      to+kill
    36: >-
      no+output stays+there the+terminal title:#+models title:deadlock title:exit title:forever title:lead title:lead+to
      title:requests title:ring title:vega title@broken title@hang&release title@waits title@worse
    32: >-
      and+then bar cues=other nothing+more the+bar title:can title:engine title:exit+after title:freeze title:lock
      title:throughput+# title@may work+with
    28: >-
      both+gpus concerns endlessly not+working one_version_judged stuck+. stuck+after terminal there+until title:%+,
      title:at+# title:blocks title:deadlocks title:loading+on trouble+.
    24: >-
      ,+prefix cues>=6 does+nothing ends freezes i+left kill+# only_amounts_in_sentences overnight+. reboot sometimes
      the+engine title:clinfo title:forever+on title:nodes title:processes title:request title:silent title:spins
      title:stuck+in waiting+for without+trouble works+.
    20: >-
      come+back containing ctrl ctrl+c described end+. endlessly+. exception forever gpus hanging hangs+in here+and
      interrupting kill+the ksampler overnight returns solved stuck+when three+hours title:#+tokens title:and+decode
      title:data title:freezes+at title:hangs+on title:load title:multi+node title:never title:node title:running
      title:ubuntu title:won't title:work title=failure title@failure title@gauge
    16: >-
      #+hangs .+py complete completes d+state debugger dmesg engine+stops get+stuck happens inf kills+it last+line
      line+and no+exception problems prose=utilization py py+spy reboot+. reqs resume spy terminated the+nccl then
      there+, this+point title:amdgpu title:at+first title:freezes+on title:on+gfx1151 title:opencl title:prefix+cache
      title:reduce_scatter title:waiting+for title=performance|speed+trouble|improve title@change to+train trouble
      trying+to until+i vega waits+on was+still whole+night with+llama working
    12: >-
      #+hours #+reqs ,+avg ,+trust_remote_code .+! @failure @utilization a_version_is_good advance as+an asleep auto+,
      batch+and benchmark_throughput.py can+not cancel clinfo collective cuda+graph cues=hang&unsure&says_it_changed
      cues=other&sure cues=slow&sure destroy_process_group each+process end engine exit+after final forever+. forever+on
      futex gpu+kv gpu+usage hangs+on help+me hours+, hung i+waited im in+d indefinitely+. interrupt is+never it+never
      killed+it kills loading+on my+training nccl night night+. no+error no+more no+timeout no_version_named opencl
      output@freed output@to_get_going performance+problem printed recover remains requests+are restart result+of return
      ring s+, specs stuck+, stuck+at thanks+for the+next the+progress timeout title:#+% title:% title:,+gpu
      title:buffer title:cache+hit title:capture title:causes title:cuda+graph title:doesn't title:freezes+in
      title:install title:on+h100 title:pd title:pd+disaggregation title:problem title:resume title:the+update
      title:tokens+s title:with title=leak title=less|worse|regressed+percent|factor title=performance title=takes+long
      title@leak title@performance title@stuck&release&says_it_changed title@stuck&says_it_changed
      title@versus&a_good_version_is_likely to+hang tries trust_remote_code trying wait waited waiting+on with+data
    8: >-
      #+avoids #+install #+x4 %+, %+since ,+ctrl ,+gpu ,+port ,+quantization ,+running ,+tried .+starting .+today
      .+workers @takes all+. and+b and+no and+nothing and+stays arrive at+this attempt avg+generation avoids avoids+it
      background been+running blocks blocks+in board+. cache+usage cancelled captured cards+show casting continuously
      count+is deadlocks doesn't+seem early end+, ends+in error+, exit figures_of_both_sides first+step five+hours
      for+some freeze freezes+at future generation+throughput got+stuck hang has+to health hi+all hours+. idle+. ids
      immediately+. in+ubuntu inconsistent indefinitely+, is+ever is+stuck is+waiting issue+is it+after it+happens
      iterabledataset kind+of later+. lead+to left line llama llama+# lock main+process main+thread microseconds+.
      multi+node my+test node none+, occurs of+rocm one+rank output@long output@long_period pegged pending prefill+and
      printing prints+its process program program+that progress+bar prompt+throughput reaches+the received recently
      remain resolves returns+in rocminfo run+any same+two see+if sends set_num_threads shown slurm so+far some+reason
      spins stall state stays stop table@failure table@not take+# tasks tensor.to tensorboard terminate tests+for
      the+cell the+collective the+hang the+interpreter the+main the+pipeline the+pod the+program the+runner this+with
      timeout+and title:# title:#+gpu title:#+ranks title:a+tensor title:and title:colab title:concurrent
      title:deadlocks+on title:disaggregation title:end title:forever+after title:gets title:graph+capture title:hang+on
      title:hang+when title:init title:is+enabled title:job title:kv+cache title:line title:lot+of title:nccl
      title:notebook title:num_workers title:num_workers+# title:or title:out title:performance title:really
      title:returns title:shared title:slow+first title:to title:up+to title:update title:very title:very+slow
      title:will title:xccl title@change&release title@less&a_good_version_is_likely title@memory title@more&release
      title@percent title@speed&release title@takes&release title@trouble title@use&release title@worse&release to+put
      to+zero tp_size two+threads unresponsive usage+# via+the waiting+in waits weekend well+, without+issue works
      works+fine zero+,
    4: >-
      %+cpu %+utilisation ,+# ,+decode ,+i ,+until .+but .+deleting .+no @long @waits a+graph a+test after+some
      after+using all+, allocated+. allreduce+. an+amd an+infinite and+decode and+on as+one bar+stays beta board bug+in
      busy cache+hits can+make code+. completed completes+, connected copied+the counter deadlock device+cuda
      disaggregation down dtype+auto dump each+node enabled+, error experiencing fault first+batch for+them fourteen
      freezes+in gil gloo google google+colab graph has+# hf_reformer hits+# hours+of in+a inside is+finished it+from
      just killed later lead leaving+it leaving+the lock+file logic longest loss.backward m+sglang.launch_server
      messages+. model_path most most+of neither neural never+returns nine+hours only+when opt+rocm output@waits
      parallelism pd preempted prints+the processes+on program+is ranks rate recover+. reduce_scatter reproduce+it
      requests retries return+. rocm+build rocr running+# s+on screen server+logs sglang.launch_server
      sglang.launch_server+model shard shows+all spy+shows state+. stays+at still+going stuck+with stucks table@long
      the+accuracy the+integrated the+prefill the+server this+case threadripper title:a+few title:apu
      title:blocks+forever title:cache title:cuda title:deployment title:epoch title:few title:gfx1151 title:gpu
      title:gpu+delegate title:h100 title:hipmemcpy title:hit title:hung title:instance title:loading title:model
      title:nan title:not title:progress title:ranks title:s+, title:step title:the+end title:throughput title:to+#
      title:tokens title:training title:trying title:will+not title@less&release&a_good_version_is_likely
      title@more&a_good_version_is_likely title@not title@percent&says_it_changed to+work triggered+by try+to tuesday+.
      unknown until vega+# via vm+, wait+on watchdog weekend+. when+one workers+are world x4
    -4: >-
      #+. #+k ,+the ,+then @core @factor @leak a+request answered barrier behavior+tensorflow between blocks+for comes
      commit cues=warning&sure does+not each equal eventually exits first+call for gained_between_versions gb+. gpu+does
      haven't higher if inductor inference is+not is+slow is+there is+under is+very is+written issue+with k leak
      linux+firmware longer lower+than mean memory+usage mhz+, model+name nearly needs needs+# new nightly noticed
      on+multiple output@may output@memory output@request output@takes peak per+second performance+issue poor
      prose=takes+long_period|seconds respond s+# see+this shape should slow+on standard the+first time+to title:as
      title:batch+job title:be title:by title:call title:down title:eagle3 title:error title:faster title:in+#
      title:is+# title:is+an title:is+very title:model+in title:multimodal title:nightly title:nixl title:only
      title:path title:performance+issue title:profiling title:ray title:regressed title:regression+on title:release
      title:same title:script title:show title:since title:slower+than title:ttft title:uses title:using title:video
      title:when+running title:with+tensor title=exhausted title@chore title@exhausted title@factor&release title@long
      title@more&release&a_good_version_is_likely title@percent&a_good_version_is_likely
      title@takes&a_good_version_is_likely title@use&says_it_changed to+avoid token torch+# us what will worse written+.
    -8: >-
      #+gb #+tok .+currently .+run @a_benchmark @any_time @change @worse about+# additional+information and+# bad
      batch+# change compared cues=other&unsure&says_it_changed cues=slow&sure&time_lost_between_versions
      cues=warning&unsure depends_on_the_input during fast figures_compare_devices gb load+, lower normally of of+# old
      our output@core perf prose=measuring prose=percent+time|speed prose=performance|speed+trouble|improve
      prose=speed+less|worse|regressed|share prose=time prose=time+more|worse|regressed regression s+.
      script_reads_a_clock server significantly silent slow table@speed the+old time title:around title:between
      title:cpu title:desktop title:download title:draft+model title:firmware title:first title:freezes title:full
      title:gemm title:inductor title:inference title:inputs title:leak title:longer title:low title:memory+usage
      title:now title:on+multi title:over title:parallel title:performance+regression title:poor title:qwen3
      title:serving title:slow+on title:slowdown title:tensor+parallel title:the title:the+last title:torch title:v1
      title:v1+engine title:vs title:warning title:what title:worse title=slow|long+versus
      title=speed+less|worse|regressed|share title@any_time title@gain title@lookalike title@more&says_it_changed
      title@seconds title@slow&says_it_changed title@stuck&release&a_good_version_is_likely title@time&release
      title@warning tok tok+s torch two_versions value version_in_title vs we
    -12: >-
      @improve @memory @use @waste a+hang about cues=slow&time_lost_between_versions faster from+# is is+# memory
      memory+leak normally+. output@change output@misreads prose=performance+less|worse|regressed prose=slow|long+versus
      prose=waste reproduce+# small title:. title:around+# title:cause title:draft title:is+not title:is+slow title:my
      title:of title:overhead title:small title:stuck+on title:system title:under title:vllm title=waste
      title@more&time_lost_between_versions title@regressed title@use title@waste when when+the
    -16: >-
      .+is @lookalike @measuring @size a+# comes+back cues=other&sure&says_it_changed devices_but_no_version much now
      prose=gain prose=period prose=period+change+period|long prose=slow+factor|percent said_in_title says_it_changed
      several_versions_named slower+than title:does+not title:for title:latency title:much title:new title:than
      title=regressed title=slow title=time+more|worse|regressed title@improve title@stuck&a_good_version_is_likely
      warning_printed
    -20: >-
      @fast @gain @more @period around around+# cues=other&sure&time_lost_between_versions
      cues=other&unsure&a_good_version_is_likely cues=slow&unsure&a_good_version_is_likely docker+container hang+.
      latency locks overhead performance title:about title:every title:perf title:time
    -24: >-
      #+ms @less encountering good_and_bad_version locks+up ms no_version_is_good per prose=memory+more|regressed stalls
      takes+# title:regression title:speed title@performance&release title@speed
    -28: >-
      @performance a_good_version_is_certain cues>=3 prose=speed than title:barrier title:memory+leak title:when
      title@freed
    -32: >-
      ? cues=other&time_lost_between_versions cues=slow&sure&says_it_changed cues=slow&unsure cues=warning cues>=20
      prose=performance speed title=memory+leak
    -36: >-
      output@performance printed_time_lost title:during title@versus
    -40: >-
      a_good_version_is_likely cues=other&says_it_changed cues>=9 title:is title=memory+use title@more
    -44: >-
      @versus a_pair_of_versions cues=slow&says_it_changed figures_lost_between_versions slower title:? title:takes
    -48: >-
      a_table_of_results cues=other&sure&a_good_version_is_likely takes title:stalls
    -52: >-
      title=time title@less title@time title_compares_other_things
    -56: >-
      cues=hang&sure&a_good_version_is_likely cues>=16 figures_moved time_lost_between_versions title:slower
    -60: >-
      called_a_regression cues=slow several_timings
    -64: >-
      @speed cues=slow&sure&a_good_version_is_likely
      title=less|worse|regressed|versus|factor|percent|share|speed|time|gain|period title@slow title@slow&release
    -76: >-
      several_figures title:memory
    -88: >-
      cues=other&a_good_version_is_likely
    -100: >-
      cues>=1
    -112: >-
      time_lost_between_settings title=performance+less|worse|regressed
    -120: >-
      cues=slow&a_good_version_is_likely title_says_it_fell
    -172: >-
      size_claimed
    -210: >-
      =base
  warning:
    224: >-
      title@warning
    212: >-
      cues=warning
    176: >-
      cues=warning&unsure
    172: >-
      title:notice
    168: >-
      title:message
    144: >-
      title:log title:warning
    132: >-
      the+message
    116: >-
      title:what+does
    108: >-
      @warning title=may+performance|slow|waste
    96: >-
      output@warning
    92: >-
      title:optimal
    88: >-
      message
    76: >-
      output@may title:says
    72: >-
      output@waste title:list+of warning_printed
    68: >-
      title:config
    64: >-
      .+does @performance_warning figures_moved
    60: >-
      title:mean title:to+cpu
    56: >-
      title:falling+back title:mean+? title:sub title@may
    52: >-
      title:back+to
    48: >-
      be+sub cues=warning&sure it+? notice performance+might so+here
    44: >-
      do+i title:falling title:printed title:retracing title:should+i title:to+use
    40: >-
      once+at printed prints+that title:available title:not+available warning
    36: >-
      ,+or haven't+noticed noticed+any title:batching title:enough+sms title:not+enough title:sms userwarning
    32: >-
      anything+. ignore may output@change tells title:i title:tensorfloat32 what+does
    28: >-
      apply+to i+ignore not+available optimal output@fallback performance+, start+and sub+optimal this+line
      title:but+not title:cudagraphs title:custom+allreduce title:enough title:userwarning title:were
    24: >-
      ? a+notice a_version_is_good also+no at+startup haven't hint it+mean me+? or+can output@performance
      performance+may says tells+me title:back title:be title:block title:do title:image+processor title:list
      title:max_autotune_gemm title:max_autotune_gemm+mode title:may title:not title:should title:sms+to
      title:tensor+cores title:use+max_autotune_gemm title:what to+me
    20: >-
      . and+how apply compare+the delay+. does+it goes+on have+nothing is+it mean+? might+be not+supported or+is
      output@performance_warning output@request retracing saying takes this+shows timed+anything title:? title:care
      title:detected title:from+a title:i+care title:on+batches title:slow+? title:version+#
      title=performance+less|worse|regressed title@request
    16: >-
      ,+takes .+is and+do and+that anything asks better+performance bucket can+it care creating+a cues>=16 falling+back
      for+better get+this haven't+benchmarked haven't+timed i+haven't know+whether may+not me me+to mean meets
      no_version_named nothing+to output@misreads output@not performance+. prints safe saw+this say should+i silence+it
      suboptimal supported tensor+from title:efficient+attention title:enabled title:failed title:inputs
      title:instruction title:model+, title:processor title:some title:to+the want warns
    12: >-
      .+can ?+if @change @may @performance @time a+line a30+, abnormal after+, available best+performance can+i config+.
      console cues>=1 custom+allreduce enough+sms falling have+only hide i'm+seeing i+should ignore+it is+disabled line
      line+is me+that message+that might not+enabled on+ascend on+to output@slow raising+the rule runs+and says+that
      see+this shows+up silence sub tensorfloat32 tf.function+retracing that+it that+this the+outputs title:at+every
      title:but title:creating title:doing title:efficient title:fast+path title:has+no title:hit title:implementation
      title:meet title:missing title:slowly+on title:takes title:usable title:view title:w8a8 title@fallback title@takes
      to+say to+understand top+k triggers warning+that
    8: >-
      #+s , ,+also .+am .+do .+performance .+should .+which ?+versions @not @speed a+better a+bug a+list after+switching
      and and+can and+i and+would any+difference are+right at+start batching bug+, circular collect compare
      constant+folding creating cues=other&a_good_version_is_likely cues=other&sure&a_good_version_is_likely delay do
      does+this each+launch emits every+rank explicit folding function+with harmless how how+would i+care i+change
      i+need ignored image+processor is is+expensive issue+, issue+other it+be it+says know+. lead like+to log logs+this
      lower+the max_autotune_gemm max_autotune_gemm+mode maximum memory+allocation memory+to message+? missing nodes+and
      not+enough not+have not+measure on+batches once or out+on output@less output@period output@takes output@use
      output@worse please+let potential processor+is prose=performance raising reduce+overhead run+slower seeing+the
      sign sms sms+to speed+to startup that+a the+fast the+line the+program the+start this+in this+may timed times+are
      title:! title:,+even title:?+? title:accelerate title:allocator title:am title:am+i title:aten title:compiler
      title:cores title:count title:custom title:doubles title:due title:due+to title:even title:extremely
      title:extremely+slow title:flash+attention title:flashinfer title:full title:i+do title:jit title:need title:nodes
      title:on+every title:rnn title:since+last title:spills title:startup title:triton+kernel title:use title:will
      title=failure title@worse to+compare to+cpu to+know to+use top+p torch+was two_versions unset
      use+max_autotune_gemm warns+that were+not whether with+model you+like
    4: >-
      #+name ,+possibly .+where @trouble a+keras a+slow a+tensor advice affect after am+i and+this as+is ascend+#
      asks+for avoid because+a behavior+code behavior+describe being+used benchmarked comfy compared correct+and
      could+someone cudagraphs do+this fast+one feel first+backward found+no full+precision garbage gen have+any
      have+not histc hundreds hundreds+of i+will implementation+, implementation+. iommu is+being is+falling is+missing
      is+taking it+also it+may it+only it+yet kernel+size losses meant memory+efficient mode+reduce need+to new+to
      of+times once+per oom+. passes+. pictures+look proper pt ptxas quick+as reason+for recommended recompiling
      repeatedly results+are right+. same+with saw say+that sense+. slow+? some+of supported+by targets tensor+cores
      the+console the+copy the+layers the+run the+wrong this+? though+i title:#+threads title:,+should title:about
      title:be+slower title:contiguous title:default title:disabled title:every title:flash title:gone title:i+worry
      title:is+extremely title:me title:native+implementation title:p2p title:padding title:rank title:support
      title:target title:vmap title:wait title:warning+about title:worry title:you title=quality title=slow|long+versus
      title@failure title@quality to to+do to+transformers to+us torch train+with triggered two type+, use+vllm
      variable+length vmap w8a8 want+to warnings where+is which+it whole+model would+you yet yet+, yet+.
    -4: >-
      #+tok ,+why .+the .+with ; @gain @plan a100 all before behavior but cues=other&says_it_changed
      cues=slow&sure&time_lost_between_versions cues=slow&time_lost_between_versions current describe+the encounter
      expected+behavior half information it+was last m nightly of+# output@speed prose=gain prose=takes+period|factor
      python python+# reproduce rocm+# running since such table@period tensorflow the+gpu title:#+% title:% title:can
      title:in+# title:latency title:new title:nightly title:only title:question+about title:rocm title:small
      title:system title:that title:the+published title:the+vllm title:up title:very+slow title:via title:weights
      title=memory+more|regressed title=memory+use title=performance|speed+trouble|improve title@change&release
      title@factor title@percent title@slow&says_it_changed to+reproduce using very+slow vs while_loop with+#
    -8: >-
      #+and #+b #+k #+ms #+on #+x ,+# .+# @use @versus as between bf16 both cues=other&sure&time_lost_between_versions
      describe for+a got in+# inference longer minutes models ms no_version_is_good old on only+use output@size
      prose=takes+long regression release s+. slow than the+# time title:#+x title:after title:and title:decode
      title:does+not title:error title:for title:in title:is+not title:long title:long+time title:longer title:memory
      title:much title:perf title:time title:training title:update title:very title:vllm title:vs
      title=time+more|worse|regressed title@change&a_good_version_is_likely title@chore title@long
      title@performance&release title@slow&a_good_version_is_likely title@versus&release tok tok+s token update uses was
      way+of with with+the without
    -12: >-
      #+gb @long_period @size about+# b cues=other&time_lost_between_versions expected gb in long much on+#
      prose=speed+less|worse|regressed|share rocm s said_in_title second seconds the+same throughput title:#+b title:b
      title:on title:slower+than title:throughput title:with title:x title=regressed
      title=speed+less|worse|regressed|share title@regressed title@trouble x
    -16: >-
      @factor a_good_version_is_likely and+# batch cues>=12 devices_but_no_version prose=measuring same slower+than
      title:inference title:regression title=speed title@memory title@more title@slow title_says_it_fell tokens very
    -20: >-
      # @more @takes a_version_is_bad at+# is+# prose=slow|long+versus title:gpu
    -24: >-
      #+% % ,+the cues>=9 good_and_bad_version gpu printed_time_lost title=time title@less title@slow&release
      title@speed title@time
    -28: >-
      @core @freed cues=slow&sure script_reads_a_clock title:slower title:than title@versus
    -32: >-
      cues=slow figures_of_both_sides title=less|worse|regressed|versus|factor|percent|share|speed|time|gain|period
      version_in_title
    -36: >-
      @percent cues=slow&sure&a_good_version_is_likely cues=slow&sure&says_it_changed figures_compare_other_things
      title_compares_other_things
    -40: >-
      @long cues=other&unsure cues=slow&says_it_changed cues>=6 title:#
    -44: >-
      depends_on_the_input
    -48: >-
      a_good_version_is_certain cues=slow&a_good_version_is_likely
    -52: >-
      #+. time_lost_between_versions
    -56: >-
      figures_lost_between_versions
    -60: >-
      called_a_regression cues>=20 says_it_changed
    -64: >-
      @period prose=period
    -80: >-
      a_table_of_results
    -88: >-
      cues>=3 several_figures
    -92: >-
      several_versions_named
    -108: >-
      only_amounts_in_sentences
    -128: >-
      size_claimed
    -144: >-
      several_timings
    -156: >-
      time_lost_between_settings
    -306: >-
      =base
  regression:
    376: >-
      says_it_changed
    324: >-
      figures_lost_between_versions
    276: >-
      good_and_bad_version
    224: >-
      called_a_regression
    200: >-
      title:now
    192: >-
      title@regressed&a_good_version_is_likely two_versions version_in_title
    184: >-
      a_good_version_is_certain title:since
    180: >-
      title:nightly
    172: >-
      title:upgrade
    168: >-
      title:got
    152: >-
      one_version_judged
    144: >-
      title:was
    140: >-
      title:in+#
    132: >-
      title:main title:regressed
    128: >-
      title:update
    120: >-
      title:release
    116: >-
      said_in_title title:perf+drop upgrade
    108: >-
      title:slowdown title@versus
    104: >-
      title:regression+in
    100: >-
      blames_a_commit now title:slower+after title_says_since
    96: >-
      title:change title:driver title:latest
    92: >-
      figures_moved title:lost title@slow&release&a_good_version_is_likely
    88: >-
      no+longer title_says_it_fell
    84: >-
      affected title@time&time_lost_between_versions
    80: >-
      title:no+longer title:speed+of title@percent&time_lost_between_versions
    76: >-
      cues=other&unsure&a_good_version_is_likely title@memory&says_it_changed
    72: >-
      commit lost no_version_named title:increased title@freed&time_lost_between_versions
      title@percent&a_good_version_is_likely
    68: >-
      title:after+# title:fell
    64: >-
      cues=other&sure&time_lost_between_versions cues=other&time_lost_between_versions cues=slow&unsure&says_it_changed
      title:from+# title:vs title@not&release&a_good_version_is_likely title@takes&a_good_version_is_likely
      title@takes&release&a_good_version_is_likely title@time&says_it_changed
    60: >-
      parent since title:bump title@use&says_it_changed title_compares_with_a_version two_versions_installed was
    56: >-
      had nightly previous release title:gguf title@core&release&a_good_version_is_likely title@speed&says_it_changed
    52: >-
      bump slowdown time_lost_between_versions title:drop+in title:slowed title:slower+in title:triton+attention
      title:weekly title:while title@period&time_lost_between_versions
    48: >-
      reverting the+previous title:dropped title:issue+with title:made title:performance+when title:with+new
      title@less&release&a_good_version_is_likely title_blames_the_newer
    44: >-
      march regressed title:became title:is+much title:perf title:than+fp32 title:the+inference title:we
      title@less&says_it_changed title@memory&release&a_good_version_is_likely title@time&release took update
    40: >-
      on+main perf+drop rose tag title:ci title:in+new title:macos+# title:memory+regression title:recent
      title:regression+for title:than+bf16 title:went title@memory&time_lost_between_versions
      title@regressed&says_it_changed
    36: >-
      .+reverting before change last slower+after the+inference the+old title:#+and title:backend title:did title:drop
      title:fix title:huggingface title:longer title:macos title:on+main title:parameters title:post1
      title:slowdown+with title:than+# title:when+running title@percent&release title@slow&time_lost_between_versions
    32: >-
      any+more before+. commit+. cues=other&a_good_version_is_likely dashboard did fell leak+when restores spring
      the+code the+march the+release title:after title:alert title:behind title:doubled title:in+latest
      title:inductor+cpu title:performance+issue title:slow+for title:torch title:week title:wheels title@change&release
    28: >-
      affected+. ci fine+on on+torch regression+in release+candidate the+commit the+new the+nightly title:.+post1
      title:container title:kernel title:new+version title:of+the title:performance+of title:refactor title:slower+on
      title:when+using title@exhausted&a_good_version_is_likely title@gain&release&a_good_version_is_likely
      title@less&a_good_version_is_likely title@long&release&a_good_version_is_likely title@percent&says_it_changed
      title@period&a_good_version_is_likely title@setup&a_good_version_is_likely
      title@worse&release&time_lost_between_versions took+# was+on weeks were
    24: >-
      #+the .+here .+setting a_pair_of_versions a_version_is_good and+use back changed
      cues=title_objects&a_good_version_is_likely here+is introduced january longer old performance+when pin refactor
      rose+from stayed than+it they+were title:after+the title:down title:driver+# title:drop+on title:dynamo
      title:eager+on title:grew title:halved title:import title:length title:lost+a title:new title:qwen title:system
      title:tp title:tp+# title:v0 title:weights title@less&release title@percent&release&a_good_version_is_likely
      title@performance&release title@use&release unchanged wasn't went+from
    20: >-
      @freed after+the builds candidate compiler correctly cues=slow&a_good_version_is_likely
      cues=slow&sure&a_good_version_is_likely fine in+new it+took june needed+# new+version nightlies perf
      prose=memory+use prose=period+change+period|long rerun revert speed+of stopped that+the title:and+# title:before
      title:delegate title:for title:fp32+for title:got+slow title:gru title:in+the title:it+was title:model
      title:oneapi title:oneapi+# title:regressed+on title:running title:since+# title:the+new title:the+old
      title:versions title=any_time+more|worse|regressed title=period+change+period|long
      title@core&release&time_lost_between_versions title@exhausted&release&a_good_version_is_likely
      title@factor&says_it_changed title@more&says_it_changed title@use&release&a_good_version_is_likely today
      unaffected unchanged+. was+# weekly went with+new
    16: >-
      #+. #+needed ,+up .+seems .+standalone a_good_version_is_likely after+moving again+. alert and+gpu and+takes
      anymore automated b+chat becomes bisected both+times doubled git grew had+# here i'm+using implement importtime
      instruct+model is+much is+my it+had it+should it+was its+parent job landed loop+over not+changed notes pulled
      rebuilt same+, sequential size+, slowed slower+. slower+in than+bf16 that the+earlier the+slowdown
      title:b+instruct title:bare title:bare+metal title:dashboard title:deepseek+r1 title:due title:due+to title:during
      title:fewer title:got+slower title:increased+in title:inference+speed title:instruct title:latency+up title:no
      title:overhead+regression title:performance+is title:performance+regression title:power title:qwen2.5+# title:r1
      title:regression+# title:regression+on title:reserved+memory title:same+model title:server title:slower+since
      title:something title:speed+up title:than+before title:than+it title:they title:tripled title:up title:upgrading
      title:used+to title:version title:very+slow title:vs+rtx title:whisper title:后 title@a_benchmark
      title@change&release&a_good_version_is_likely title@long&a_good_version_is_likely
      title@memory&release&says_it_changed title@more&release title@slow&a_good_version_is_likely
      title@versus&release&a_good_version_is_likely title@waits&a_good_version_is_likely unaffected+. us+per used+to
      while x+importtime
    12: >-
      #+rc2 #+release #+was .+anyone .+median @may @no_loss @was_fine a_traceback affects after are+identical august
      been+# before+# came code+on commits compile+time cues=other&sure delegate drop+in dual due due+to dynamo earlier
      environments+. example fine+. for+loop from+last gguf identical+. impacted in+# in+between in+latest increased
      inductor+cpu is+now is+still is+unaffected least+equal like+before merged months none+of now+, one+is
      output@asks_to_add paper parent+commit penalty preceding pytorch+# ran+at rc2 recent recovers restores+the runner
      seems+a set+the significant since+. slower+since sorry spills standalone standalone+code supposed sympy
      table@setup tflite+model than+# than+normal the+cause the+older the+upgrade title:#+. title:aarch64 title:again
      title:against title:always title:android title:any+more title:anymore title:batch_norm title:bot title:caused
      title:caused+by title:colab title:cpu+memory title:decoding title:feels title:firmware title:fit title:fix+for
      title:following title:fp16 title:full title:gptq title:higher title:in+whisper title:last title:loading
      title:lower+with title:memory+than title:much title:much+longer title:ok title:op+overhead title:patch+release
      title:rc title:rnn title:rocm+# title:significant title:slow+now title:slow+with title:slowed+down title:slower
      title:slower+for title:small+gru title:stable title:state title:throughput+fell title:time+up title:up+#
      title:updating title:v1 title:v1+engine title:went+from title:with+latest title=a_benchmark+regressed
      title@core&release title@freed&release title@freed&says_it_changed title@memory&release
      title@memory&release&time_lost_between_versions title@performance&release&time_lost_between_versions
      title@regressed&release title@slow&release&says_it_changed title@versus&says_it_changed title@waits&release
      to+increase torch torch+is triton+attention tuesday up+in very+slowly vs want+to was+about what's what+it wheel
      when+i whisper yesterday
    8: >-
      #+commits #+gave #+gives #+is #+nightly #+rc0 #+slow #+still #+they #+us #+weeks ,+sorry .+did .+driver .+tf
      .+token .+what ?+rocm @trailing a+significant a100+for again ago ahead+. amd+ryzen and+vllm android anyone+else
      at+one backend bare be+some be+the became before+the behavior below+is between+. blog+post bottom brings bug+in
      bugs build cell chart clean coffee contrary cpu+utilization cues=other cues=slow&unsure cues=title_objects days
      depends depends+on develop did+. did+the didn't difference+is don't+remember down download drop+on during eager+on
      engine+is env example+, extra flagged for for+example for+this fp32+for function geomean gets+a git+pull gone
      gone+from got+slow got+slower gpuowl gru had+been half+. halved has+gone held higher i'm+trying i+had i+tried
      i+try impacted+. in+inference install+u is+way issue+with it+did it+has it+take july keras latency+up linearly
      locally losing lost+a lower+with macos macos+# manually march+# marlin memory+usage minimal model+using moved
      moving+to new nightly+job no_version_is_good nobody normally not+affected noticeably+slower now+it nvfp4 of+memory
      on+master on+other one+from only+the our output+of output@failure output@regressed packages parameters
      parameters+, patch+release performance+issue pods profiling prose=exhausted prose=fast+slow prose=trailing
      prose=utilization+less|not prose=worse|more|less+period python+c ran+in rapids regressed+on regression+on
      reports+# reproduce+on reran rocm+vllm runs+. runs+each same+model sapphire sapphire+rapids september situation
      sizes slowdown+with slower+on speed+up stable stayed+there supported surprised system+memory tf+# than+before
      that+commit that+day the+bottom the+dashboard the+june the+max the+parent the+pr the+preceding the+range
      the+spring the+state the+torch they+did throughput+fell title:# title:#+% title:#+nightly title:#+of title:%
      title:,+cpu title:. title:? title:after+driver title:after+updating title:after+upgrading title:api title:arc+b580
      title:batch title:be+slower title:between title:builds title:by title:case title:coffee title:cold+compile
      title:commit title:compile title:compile+time title:creation title:dev title:doesn't title:dropped+on
      title:dropped+with title:extra title:failed title:faster+than title:for+small title:found title:grouped title:had
      title:hf title:high+concurrency title:image title:import+torch title:in+recent title:int8 title:is+half
      title:is+slower title:it+used title:its+speed title:kernel+# title:kernel+update title:layer_norm+backward
      title:leak+when title:linux title:m+slower title:m2 title:mac title:marlin title:master title:matrices
      title:much+slower title:nightly+performance title:notebook title:older title:on title:on+latest title:on+master
      title:patch title:peak+memory title:performance+performance title:pin title:precision title:qwen2.5
      title:ram+usage title:rc1 title:regression+after title:reserved title:rmsnorm title:significantly+slower
      title:since+the title:slowdown+on title:slower+generation title:small title:small+batch title:steps title:tag
      title:tf.function title:threshold title:throughput+down title:throughput+loss title:throughput+regressed
      title:time+regression title:to+be title:torchbench title:tpot title:training+on title:training+regression
      title:vl+# title:weight+only title:were title:what title:with+qwen2.5 title:with+the title:xla
      title=gain+less|worse|regressed title=less|worse|regressed+percent|factor title=long+factor|percent
      title@a_benchmark&a_good_version_is_likely title@asks_to_add&a_good_version_is_likely
      title@failure&a_good_version_is_likely title@gain&a_good_version_is_likely title@gain&release
      title@less&release&time_lost_between_versions title@measuring&a_good_version_is_likely title@percent
      title@percent&release&says_it_changed title@percent&release&time_lost_between_versions
      title@period&release&a_good_version_is_likely title@regressed&release&a_good_version_is_likely
      title@regressed&time_lost_between_versions title@slow title@time&a_good_version_is_likely
      title@use&release&says_it_changed title@waits title@worse&release&a_good_version_is_likely to+implement to+run
      tripled two+weeks unnecessary us using+tensorflow using+this v1+engine versions+are vs+rtx want we+had week+#
      well+as were+on wheels when+we with+# with+amdgpu with+recent workflow+. working
    4: >-
      #+build #+rc1 #+under #+using %+on %+slower ,+tf.version ,+while .+end .+latency .+nothing .+our .+post1 .+since
      .+warm .+with @exhausted @misreads @waste a+year a_version_is_bad acl admins after+. after+pip after+updating
      after+upgrade after+upgrading after+we also+, and+my and+was approximately+# as+ever avx2 back+to bare+metal based
      batch+, batch_norm became+# behavior+i behavior+i'm behavior+it bisect both+environments bottom+right break
      brings+back browser bus+bandwidth but+it cann caught causing change+in change+to changed+from chat+hf column
      commit+that consecutive+runs consuming container contains current+# deepseek+r1 did+# diff different+sizes differs
      driver+and dropped dual+boot edited error+. expected+a extra+time fell+# fell+by felt firmware fix fixes+it for+i
      for+three formerly generate+the generated+by good had+to half handled happening has+become has+not has+stayed head
      higher+with i+bought i+do i+found i+have i+in if+it's image+. import in in+an in+default in+plain in+whisper
      increased+in inference+speed information+yes is+down is+noticeably issue+. issue+is it+down keras+model lab
      last+night latency+when latest launching lnl longer+. made+it main main+# maintenance master matcher
      max_memory_allocated memory+regression memory+with mi325x minimal+example model+to monday more+time morning
      ms+before much+longer new+container new+one night normal+. not+change not+impacted nothing+else noticed+.
      numpy+array observe+a of of+the of+this on+and on+android on+it op+overhead opened or or+at overhead+regression
      own package peft percent pip+install points+to post1 post1+and precision+on present+in previous+speed previously
      previously+# print+tf.git_version prints prior prompt+and pulled+in python+# r1 ranking rc rc1 reached+#
      regenerated release+is reruns return reverted reverting+to rework rocm+smi rolling run+the running+the same+in
      same+seed script+# set several_figures should+be similar since+the slow+now slow+with slowdown+on slowly some
      somewhere speed+. starting stayed+at stepped strange stuck+on tensor_parallel_size tensorflow+# tensorflow+gpu
      tf.git_version tf.git_version+, tf.version tf.version+# tflite than+fp32 than+they that+i the+above the+case
      the+compile the+compiler the+function the+intel the+one the+os the+september the+stable the+ttft these+days
      they+should though+the three+consecutive threshold throughput+loss time+up time_lost_between_settings title:#+b
      title:#+for title:#+models title:%+slower title:.+bug title:a+worse title:actually title:adamw+step
      title:after+update title:allocator title:b title:backward+perf title:backward+regressed title:batch+#
      title:benchmarks title:blocks title:boolean+mask title:break title:candidate title:cann title:cause
      title:coffee+break title:compute title:config title:copy+bandwidth title:doubled+in title:down+after title:engine
      title:expected title:finetune title:h title:happened title:high+cpu title:in+nightly title:inference title:keras
      title:kernel+slower title:launch title:layer_norm title:lost+its title:memory+on title:memory+usage title:misc+.
      title:moe title:nccl+# title:nvfp4 title:of+its title:on+nightly title:on+torch title:out+of title:pascal
      title:penalty title:performance+worse title:please title:plugin title:prompt title:qwen2+vl title:ratio
      title:release+candidate title:rewrite title:sgl title:sgl+kernel title:shrank title:significant+performance
      title:since+i title:slow+after title:slowdown+in title:small+models title:tensorflow+# title:than+in
      title:than+they title:they+were title:time+doubled title:timm title:torch.compile+on title:under title:update+and
      title:upgrading+to title:went+up title:what+happened title:x86 title=chore|setup|request
      title=performance+less|worse|regressed title=stuck title=time+more|worse|regressed
      title@change&release&time_lost_between_versions title@chore title@exhausted&release
      title@factor&release&a_good_version_is_likely title@freed title@long_period&time_lost_between_versions
      title@may&release title@measuring&time_lost_between_versions title@regressed&release&time_lost_between_versions
      title@stuck title@takes&release title@trouble&release&a_good_version_is_likely title@worse&release tn to+macos
      today's tolerance torch+# torchbench touched+. two+runs under+the unified updated+the updating v0 v0.5.3 verbose
      vllm+from was+in wasn't+there ways week week's weird well+behind went+up whenever where+# will+be window+attention
      workflow year year's year+.
    -4: >-
      #+gpus #+mb #+sparse #+tok ,+despite ,+for ,+in ,+memory ,+motivation ,+no ,+tf.version.version .+. .+an .+and
      .+both .+here's .+how .+ollama .+or .+reproduced .+someone .+there .+ubuntu _no _no+response_ a+, a+huge actually
      after+a after+converting all+? already+searched alternatives amount an+epoch and+empty_cache and+load and+output
      and+pitch another answer+lots any+of api+process are are+running as+tf as+the asked+questions asked+the assumed
      attention+backend attention+is augmentation backend+slower backend+vs barely+faster batch_size+# batching bazel be
      be+a be+around bf16+on big both+the bug+hi bug+i'm but+it's but+with c+. caching can+answer can+the card+,
      card+and card+does card+has cards+are certain chatbot+living climbs close+to cmd complete+. continuously converts
      core+is corner+of costs could+you cues=slow cues=slow&unsure&time_lost_between_versions cues>=6 cues>=9
      current+behaviour custom+training cuts d data deploying device+# different+models disaggregation documentation
      documentation+page drops each+new effectively empty_cache even+the every everybody excessive expect+the far+from
      far+more faster+. feeding first first+conv flashattention for+cpu for+gemma for+relevant fp8 fp8+and fp8+kv
      fraction frequently frequently+asked full gain+. games generator gets+# google gpu+, gpu+and gpu+memory gpu+waits
      gpus+. grow grows half+of half+the happens hi hoped+for hovers how+can huge i'd i+need i+thought i+wanted idle
      idles import+tensorflow improvement+. in+distributed in+fp32 in+games in+nhwc increasing inductor+is inference+of
      inference+on initialize input install+, installation is+faster is+greater is+low is+our is+such is+to is+unchanged
      is_causal issue+i issues+, it+a it+also just just+# k+and kernels+, know+how kubernetes kv+cache large+. layer+,
      leak+with leaves led like like+to lines+, living living+at logprobs+# loop+, lowers+throughput
      m+vllm.entrypoints.openai.api_server makes+training matrix matter mb measure memory memory+when minute+, missing+?
      model+slower more+threads motivation+and moved+to mp ms+if much+overhead multi my+model near neither nested
      network network+in new+issue new+resolution nhwc no+history no+matter non normal not+improve note num nvidia odd
      of+frequently of+rtx of+two offline on+four on+qwen3 once+the one+cpu one+gpu one+of only_gained_between_versions
      openblas operation operation+is option original ort other+version other+versions our+first padding+. pandas
      perfectly performance+fp8 performance+with performed pitch porting+a prefix print+tf.version.git_version problems
      prose=gain+versus|factor python3 question question+is questions+. quicker quicker+than qwen+qwen3 reading reason
      reasonable regression+from relevant+issues response_ result+in results results+. returns right+corner root
      running+on s s+, saturated searched searched+for separate seqs server setup size slice slow+as slow+model
      slow+weight spawn stock storage stored submitting+a sure+you takes+about takes+minutes takes+the temperatures
      tensor+parallelism tensorflow tensorflow+as tf tf+; tf.function tf.version.git_version tf.version.git_version+,
      tf.version.version than+dense than+linux than+sdpa the+chatbot the+data the+default the+equivalent the+main
      the+mask the+native the+normal the+overhead the+service the+speedup the+vllm the+weights then+the there+any
      there+is these+are though+it title:#+gpus title:a+fraction title:a+loop title:a40 title:aotriton title:async
      title:autocast title:backend+on title:block title:but+the title:call title:can't title:class title:command
      title:compiled title:compiled+model title:compiling title:context title:conv1d title:conv3d title:cross
      title:decode title:distributed title:each title:efficiency title:epyc title:expandable_segments title:expert
      title:expert+parallel title:float8 title:for+our title:fraction title:fraction+of title:from title:gpu+memory
      title:h200 title:half title:indices title:is+far title:is+really title:is+the title:is+twice title:keeps
      title:leak+on title:load title:longer+than title:loop title:loop+is title:lot+of title:make title:makes+inference
      title:makes+my title:memory+bandwidth title:meta title:min title:minutes+on title:mode+makes title:models+on
      title:most title:moved title:multi+gpu title:on+cpu title:on+one title:on+rx title:one title:only+reaches
      title:oom title:openvino title:pd+disaggregation title:pip title:prefix title:pytorch+# title:quadratic
      title:question title:quicker title:qwen3.5+# title:reaches+# title:really title:reproduce title:s+with
      title:sequences title:shared title:sparsity title:stream title:takes+minutes title:tensorrt+llm title:than+default
      title:than+its title:than+numpy title:the+cpu title:threaded title:throughput+drop title:token title:torch.unique
      title:two+nodes title:ultra title:unexpectedly title:unquantized title:user title:utilization+with title:variable
      title:vulkan+on title:wake title:well title@a_benchmark&time_lost_between_versions title@factor&release
      title@fallback title@long&release title@not&release&time_lost_between_versions title@performance&says_it_changed
      title@speed&release&time_lost_between_versions title@trouble&a_good_version_is_likely
      title@trouble&time_lost_between_versions title@versus&release&says_it_changed title@waste&a_good_version_is_likely
      toggled tokens+and training+for transfer tried+. true+makes try+# ttft ttft+of turn+on turning+on two+gpus
      ubuntu+. unload unused up+the use+it using value vega vendor vl vllm+on vllm+version
      vllm.entrypoints.openai.api_server wanted was+ever was+expecting we+measure when+batch when+trying with+each
      with+every with+long with+more with+mtp with+multiple with+sglang without+any would+fix x+make you+already
      you+please
    -8: >-
      #+describe #+install #+port #+to #+tokens #+u %+gpu %+use ,+b ,+both ,+resulting ,+setting .+are .+but .+does .+i
      .+if .+instead .+neither .+updating .+which ;+print @gauge @performance @versus a+# a+clear a+for a+gain a+normal
      a+performance a+python a+very able able+to above+. adding already also+tried am+using amount+of an+equivalent
      and+both and+never any+other are+much are+there arithmetic asked at+every at+least available awq+model barely
      be+at beats before+submitting behavior+standalone being+used below benefit boot+machine both+systems bottleneck+.
      by+using c cache+dtype calling card+. cards channels_last+is cheaper chunked chunked+prefill close+the computation
      computes config+. connected context conv2d convert cu124+, cues=hang cues=other&unsure
      cues=other&unsure&time_lost_between_versions cues=slow&sure cues=slow&sure&time_lost_between_versions cues>=12
      cues>=3 cuts+throughput deepseek different disable does+not doesn't+scale doing dominates dominates+the doubles
      driver drops+to duplicate encounter exit expect+a expected+? expected+the experience experiencing feature+,
      features few+seconds filling first+request float flops for+such fraction+of functions gained_between_versions
      general get+from gfx1201 goes+up google+colab gpu+. greater+than handwritten have+tried here's hi+all hoped
      hoping+for host+# i+also i+call i+followed i+run i+understand id+# if+it if+we implementation implemented in+a
      in+docker in+parallel inconsistent information+describe is+actually is+far is+generated is+nearly is+only is+poor
      is+there issue issue+when it+off jagged jit_compile jit_compile+true just+as kv lags latest+version layer leads
      leads+to leak+in least links linux+ubuntu lite llm+class llm+model logprobs loses+to low+performance lower+than
      lstm luck made+no main+branch make makes+things mb+. mb+per method missing mlx mode model+with much+faster
      multimodal multiple my+case my+first nchw network+with no+benefit nonzero+is nor not+use now+# observed observed+a
      of+an of+peak of+them of+vllm offline+llm on+# on+linux on+nvidia on+windows only+# only+about
      only_amounts_in_sentences onnxruntime+# openai+server opencl other other+info output@freed output@warning outputs
      overhead+. parallel parallel+size parallelism performance+. performance+deepseek performance+issues performance+kv
      performs pip+wheel platform poor+performance port ported process process+grows produces
      prose=long_period+to_get_going prose=memory+more|regressed prose=not+freed+memory prose=not+gain
      prose=performs+worse prose=slow|long+versus prose=takes+period|factor prose=worse+versus python+loop
      quantized+models questions qwen3.5 reaches reaches+only reads regression+when regression+with release+# repository
      reproduce request resulting+in rolled rolled+back roofline round rss rss+climbs s+for s+while s+without same+gpu
      same+thing same+time samplingparams scenario scheduling scipy script+describe script_reads_a_clock see+that
      server+. set+to sharing should+not should+take shouldn't single single+threaded slow+and slow+first spec
      speculation speculative+decoding speeds start+the states stays+flat step+and step+time still+the submitting such
      support surely takes tensor tensor+cores tensorflow+tensorflow tf.matmul tf.version.version+describe than+ddp
      than+fp16 than+my than+plain that+seems the+blog the+ck the+cpu the+device the+documentation the+forward the+full
      the+gap the+node the+openai the+option the+process the+published the+size the+tensor there these+# this+is
      this+much this+seems this+since this+single time+of times+faster title:#+minutes title:#+vs title:#+xt
      title:,+same title:a+long title:a+model title:a+small title:allocation title:and+a100 title:are title:are+slow
      title:async+scheduling title:b+model title:batch+inference title:beats title:bf16 title:can title:cdist
      title:channels_last title:chunked title:compared title:conda title:conv+is title:conv2d title:costs+# title:cpu+is
      title:cpu+offload title:deploying title:deterministic title:disaggregated title:dynamic+true title:eager+execution
      title:eager+for title:eagle3 title:falls+off title:far+slower title:float title:for+cpu title:for+lstm title:four
      title:from+the title:function title:gb+s title:gemm+is title:gfx1151 title:groupnorm title:half+precision
      title:halves title:handwritten title:how title:implementation title:in title:in+vllm title:increases
      title:inefficient title:inside title:into title:ipex+# title:is+set title:it+should title:kernel+is title:long
      title:low+throughput title:lstm title:machine title:mi210 title:mi300a title:mig title:mistral title:mlx
      title:much+memory title:multi title:newer title:no+faster title:non title:normal title:num_workers
      title:num_workers+# title:of+gpu title:of+rtx title:on+amd title:on+linux title:on+rocm title:optimization
      title:over title:over+# title:padding title:performance+issues title:performance+why title:prefill
      title:prefix+cache title:previous title:process title:python+wrapper title:regresses title:regression+from
      title:relative title:relative+to title:requests title:scipy title:seconds title:serving title:should title:simple
      title:single title:size title:size+# title:slow+compared title:socket title:sparse title:stalls title:than+a
      title:than+a100 title:than+contiguous title:than+float title:than+vulkan title:the+first title:the+model
      title:through title:throughput title:to+the title:tok title:tok+s title:too+much title:torch.compile+makes
      title:transformer title:uses+# title:vega title:very title:vl title:vllm+on title:vs+# title:why title:will
      title:with+more title:x+the title:xpu+slower title:xt title=beats title=percent+time|speed
      title=takes+long_period|seconds title@a_benchmark&release title@any_time&release
      title@any_time&release&a_good_version_is_likely title@change&release&says_it_changed
      title@change&time_lost_between_versions title@factor&a_good_version_is_likely
      title@factor&time_lost_between_versions title@setup&release title@use title@versus&release
      title@worse&time_lost_between_versions to+gpu tok tok+s too+long tried+other triton+kernel under+# under+high
      underperforms upgrading+to uses utilization+is v3.2 very vllm vllm+with waits wanted+to was+just way+to we+are
      we+enabled what+else what+the when when+enabling which+can while+the while_loop wondering work wsl2 zeros
    -12: >-
      #+container #+cu124 %+of ,+or ,+sglang ,+to .+describe .+i'd .+so .+when .+why ?+i @core @memory @moves_between
      @utilization a+single a_table_of_results acceleration alike almost am+running am+trying an any at+runtime
      bad+performance bandwidth+. been+like bottleneck but but+the case code code+below competitive compiled+#
      configuration cpu+. cues=slow&time_lost_between_versions cues>=20 data+. deepseek+v3.2 despite distance does+the
      double downgrading e.g e.g+. efficiency evaluating even+if expect+. expectations extremely+slow fact feature
      gpu+utilization gpus gradually greater has+to have+any how i+set id improve in+c increases inefficient
      information+tensorflow is+a is+done is+full is+never is+set is+slow is+twice issue+relevant it+works keeps
      latency+regression linux+on lots+of make+it makes mem memory+, model ms+without native+linux never new+card
      no+improvement not+released now+. on+gtx on+par optimization or+is output@more output@request output@setup
      painfully painfully+slow par performance performance+poor performance+the phone pointers port+# possible+to
      potential process+is prose=memory+not+freed prose=moves_between qwen2.5vl seems+like size+of slow slow+on software
      tensorflow+lite than+a than+float32 than+that the+docs the+gpu the+opposite the+python these this+card thought+the
      threaded title:#+bit title:#+gb title:#+mb title:#+to title:#+tok title:,+the title:.+x title:awq+model
      title:backend+slower title:bfloat16 title:bottleneck title:cache title:chunked+prefill title:computation
      title:conv3d+on title:costs title:custom title:d title:degraded title:disaggregation title:dp title:execution
      title:executor title:far+from title:flashattention title:gpu+utilization title:gtx title:gtx+# title:h100
      title:half+of title:in+rocm title:inference+slow title:issues title:k title:lake+igpu title:large title:latency
      title:leak+with title:leaves title:linux+on title:loses title:low+gpu title:lower+than title:makes+training
      title:mb title:minutes+for title:model+slower title:multimodal title:nested+tensors title:numpy title:of+cuda
      title:of+peak title:on+deepseek title:online title:operation title:performance title:performance+vllm title:qwen+#
      title:reasoning title:roofline title:runs title:scale title:seems title:slow+weight title:slower+than title:slowly
      title:some title:spikes title:startup title:switching title:than+dense title:than+on title:the+# title:the+latest
      title:the+memory title:things title:to+a title:trains title:transposed title:uses title:using+the title:windows+#
      title:with+cuda title:with+long title=moves_between title=utilization+less|not title@core&says_it_changed
      title@freed&a_good_version_is_likely title@long_period&a_good_version_is_likely title@misreads
      title@more&time_lost_between_versions title@moves_between title@not&time_lost_between_versions title@performs
      title@seconds title@size&a_good_version_is_likely title@worse title@worse&a_good_version_is_likely to+#
      to+reproduce to+train token+ttft tokens try understand using+vllm variable versions+torch very+low via
      when+serving without+. would+be
    -16: >-
      .+code @asks_to_add @leak @to_get_going a+big am and+then behavior+the below+. c+api card checklist
      checklist+describe cupy current+behavior does+it draft draft+model expecting faster+, for+a from+# gain gc.collect
      gives+no hoping i+am independent info+logs initial is+extremely is+painfully is+this issue+other issues it+would
      lead like+this normal+? observing only+a operations opposite opposite+. output@less output@may padding prefill
      quantization released running scaling several_timings something+wrong than+cpu the+expected the+model the+tutorial
      then+it tiny+, title:#+k title:all title:at+# title:at+batch title:attention+backend title:backend+vs title:big
      title:bit title:dense title:doesn't+scale title:eight title:for+loop title:fp8+kv title:gb title:getting
      title:h100+and title:kv title:kv+cache title:llama.cpp title:llm+class title:model+with title:nested
      title:not+released title:of+onednn title:of+vllm title:offline title:offline+llm title:only title:p
      title:performance+fp8 title:qwen3.5 title:r9700 title:reduces title:rocm title:rx title:rx+# title:slow+,
      title:slow+model title:small+model title:target title:tensorflow title:than+ddp title:than+fp16 title:than+sdpa
      title:that+of title:the+published title:time title:too+long title:using title:v3.1 title:very+low title=leak
      title=utilization title@beats title@core&a_good_version_is_likely title@gain title@leak title@long&says_it_changed
      title@lookalike&a_good_version_is_likely title@not title@performance&release&a_good_version_is_likely
      title@speed&release&a_good_version_is_likely title@use&release&time_lost_between_versions title@utilization
      title@versus&time_lost_between_versions to+work too+much using+the very+slow warning_printed
    -20: >-
      ,+even @idle @improve @takes a+simple and+asked and+tensorflow benchmarking
      cues=other&sure&a_good_version_is_likely cues>=16 enable executing figures_compare_other_things high in+tensorflow
      lead+to lots needs+to newer+card no+faster no+speedup nothing_lost_between_versions of+my on+ubuntu reproduce+the
      s+and seems sglang should slower+than such+a than+expected than+one the+feature the+training title:a100
      title:bf16+on title:cannot title:channels_last+is title:cuda+# title:deterministic+mode title:dominates
      title:eager title:falls title:gets+a title:has title:inference+is title:is+not title:is+too title:kubernetes
      title:long+time title:makes+things title:minutes title:no+benefit title:nothing title:original title:other
      title:parallel title:pd title:scaling title:set title:tflite title:than+linux title:the+gpu title:torch+#
      title:ttft title:wrong title@core&time_lost_between_versions title@size title@takes&says_it_changed
      title@worse&says_it_changed to+no to+use too true trying use+of would
    -24: >-
      .+moving a+regression bug+when case+, code+to does every+new expected extremely i'd+expect is+that memory_claimed
      native performance+on prose=performance prose=utilization+percent|more see+this speculative than+eager the+memory
      this+normal title:below title:card title:concurrent title:every title:huge title:igpu title:impact title:in+a
      title:is+extremely title:loses+to title:low+performance title:performance+deepseek title:performance+kv
      title:poor+performance title:reaches+only title:same title:still+slow title:tensor title:than
      title=memory+not+freed title@speed&release title@versus&a_good_version_is_likely trying+to why wrong
    -28: >-
      ? @performs @plan enabled faster gpu is+too memory+bandwidth output@not simple than than+its title:! title:a3b
      title:at title:b+a3b title:barely title:cpu+for title:deepseek title:extremely title:extremely+slow title:first
      title:first+request title:half+the title:high title:is+painfully title:lite title:my+old title:not title:of
      title:old+# title:on+vllm title:opencl title:painfully title:painfully+slow title:performance+on title:published
      title:python title:qwen3 title:regression+when title:regression+with title:released title:scheduling title:sglang
      title:slow+first title:speculative+decoding title:tensorflow+lite title:than+my title:the+vllm title:underperforms
      title:vllm title=waste title@core trails version+of
    -32: >-
      @gain cues=slow&says_it_changed far improvement performance+is tensorflow+version title:a title:a+regression
      title:benefit title:climbs title:does+not title:gap title:gets title:is+a title:jit_compile title:lags
      title:latency+regression title:logprobs title:performance+poor title:performance+the title:than+the
      title:when+serving title=not+gain title@less&time_lost_between_versions title@more&a_good_version_is_likely
      title@takes&time_lost_between_versions title@time&release&says_it_changed title@waste why+is
    -36: >-
      @beats degrades figures_are_no_times figures_of_both_sides gap prose=performance|speed+trouble|improve suggested
      the+performance title:fp8 title:is title:native title:on+gtx title:on+qwen3 title:speculative title:than+cpu
      title:threads title:wsl2 title@more&release&a_good_version_is_likely title@regressed
      title@use&a_good_version_is_likely without
    -40: >-
      .+is cues=other&unsure&says_it_changed i+expected prose=gain prose=memory+leak title:deepseek+v3.2 title:enable
      title:every+new title:far title:the+speed title:utilization title:v3.2 title:when title=slow|long+versus
      title@improve title@memory&a_good_version_is_likely title@speed&a_good_version_is_likely
    -44: >-
      even is+very low regression title:#+tokens title:a+# title:cores title:enabled title:gives+no title:is+very
      title:multiple title:offload title:only+# title:request title:too+slow title:without title=memory+leak
      title=regressed title@use&time_lost_between_versions
    -48: >-
      can+be equivalent information title:faster title:gpu title:memory+leak title:than+expected title@slow&release
      title@speed&time_lost_between_versions
    -52: >-
      system+information title:enabling title:gpus title:than+eager title:the+performance title:true
    -56: >-
      cues=other&sure&says_it_changed title:gives title:leak title:no+speedup title:plain title:reaches
      title@more&release&says_it_changed
    -60: >-
      expect title:degrades title:makes title=trailing title@change&a_good_version_is_likely
      title@performance&time_lost_between_versions title@trailing too+slow
    -64: >-
      poor prose=leak title:is+slow title@performance&a_good_version_is_likely
    -68: >-
      title:issue
    -72: >-
      title:leak+in title:slow title:trails title@time&release&a_good_version_is_likely
      title@versus&release&time_lost_between_versions
    -76: >-
      cues=slow&sure&says_it_changed enabling title@more&release&time_lost_between_versions
      title@slow&release&time_lost_between_versions
    -80: >-
      title:mode title:slow+on
    -88: >-
      title:quantization
    -92: >-
      title:too title@slow&says_it_changed
    -104: >-
      cues=other&says_it_changed
    -116: >-
      title:for+a
    -124: >-
      title:low
    -128: >-
      title:poor
    -140: >-
      figures_compare_devices
    -168: >-
      devices_but_no_version
    -209: >-
      =base
    -224: >-
      depends_on_the_input
    -300: >-
      title_compares_other_things
    -608: >-
      said_not_to_have_changed
