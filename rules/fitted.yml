version: 1
fitted:
  change:
    84: >-
      None..commit&of1
    80: >-
      release..release
    76: >-
      commit..commit&of2
    72: >-
      end:next:# good&of_None
    68: >-
      bad&newer_bad
    64: >-
      bad&said_None end:>>># end:near:#
    60: >-
      good&older_None
    56: >-
      <<than bad&title commit..commit good&said_good implied_the_opposite
    52: >-
      bad&of_None bad&said_bad
    48: >-
      <<was bad&newer_None good&said_None only_bad&said_None said_to_behave_alike
    44: >-
      <<not >>fast end:<with end:>># end:>>: good&prose near:fast near:was only_bad&newer_bad only_bad&of_torch
      only_good&of_None
    40: >-
      None..commit bad&figure date..date end:<, end:<on good_first:. near:speed only_bad&of_vllm
    36: >-
      commits date..date&of2 end:<<</ end:<<<s end:>$ end:near:was good&of_torch main_package next:are next:with
      only_older
    32: >-
      >>>% >>>( >>>for >>>speed >>this end:<<<V end:<<on end:near:% end:near:: end:next:% end:next:from
      end:read:None&title end:read:bad&title good&figure good&newer_bad good_first:is near:under next:is next:model
      next:today only_bad&said_good release..None&of1
    28: >-
      <<<time <<<with <<contr <<old <<put <<used >>>s >>speed bad_first:V+ end:<<commi end:<<with end:<at end:>>>%
      end:>>is end:near:commi end:near:good end:near:in end:near:on end:near:speed end:next:it end:next:ms
      good_first&release may_be_another_hash near:contr near:last near:not near:old near:put near:relea near:took
      near:used next:and next:from next:since release..release&of1 title<<after
    24: >-
      <<- <<<# <<<of <<<step <<<targe <<after <<its <<ms <<range <<which <= <=+= <up+to >,+but >:+# >>>gives >>>norma
      >>>now >>good >>relea >gave+# bad&of_torch bad&table bad_first&release both_only_mentioned end::<>$ end:<<<t
      end:<<since end:<<was end:>>>( end:>>>one end:>>>with end:>>it end:>>speed end:>it end:near:by end:near:kerne
      end:near:one end:near:with end:next:W end:next:one good&said_bad good&table good_first:# good_first:fast
      good_first:in installed near:chang near:fine near:ran near:range near:tag next:!longe next:insta next:night
      next:to only_bad&newer_None only_one_names_its_subject read:bad&prose&baseline release..release&of2 title<<i
    20: >-
      <<<% <<<gave <<<highe <<<is <<<last <<= <<fine <<had <<has <<if <<last <<left <<on <<paren <<shows <<stabl <<under
      <after <betwe <left <paren+commi <we+left >,+# >.. >..+V >>.. >>>V+ >>>as >>>cache >>>have >>again >>for >>tag
      >did >gave >tag None..date&of1 None..release&of1 bad_first&date bad_first:; bad_first:slow end:<<% end:<<<gave
      end:<<at end:<<in end:<<insta end:<commi end:<of end:<since end:>>and end:>>back end:near:at end:near:fast
      end:near:laten end:near:now end:near:since end:near:took end:next:slowe end:read:bad&prose figures_lost
      good&older_good good_first:for good_first:good good_first:ms good_first:one good_first:versi good_first=to
      in_title left<>$ near:= near:back near:basel near:does near:gave near:get near:left near:norma near:solve near:we
      near:which next:- next:at next:batch next:betwe next:dense next:diffe next:host next:last next:rose next:slow
      next:slowe next:uncha only_bad&dump only_bad&prose read:bad&prose release..commit&of1 release..release&of4
      title<<<V+
    16: >-
      <#+s+on <,+refer <- <<!as <<!betwe <<<holdi <<<not <<<on <<<per <<<print <<basel <<bench <<betwe <<compa <<four
      <<going <<memor <<pinni <<profi <<refer <<to <<took <<up <<we <<where <V+,+refer <came+from <of <refer <s+on
      <versi <where >)+and+# >-> >..+V+$ >:+#+ms >>!have >>># >>>at >>>batch >>>commi >>>final >>>of >>>on >>>slowe
      >>>three >>clean >>gave >>loop >>main >>norma >>ran >>solve >>under >>word >and+commi >good >not+$ >solve
      >solve+it after<>$ bad&dump bad&figure&prose&title bad&newer_good bad&of_transformers bad&of_vllm bad_first:#
      bad_first:. bad_first:paren bad_first:with betwe<>$ end:<,+and end:<-+opena+: end:<<<# end:<<<in end:<<<on
      end:<<<size end:<<after end:<<by end:<<compa end:<<curre end:<<good end:<<kerne end:<<laten end:<<of end:<<took
      end:<^+on end:<in end:<opena+: end:>: end:>>>V end:>>>about end:>>>for end:>>>is end:>>>now end:>>>on end:>>>s
      end:>>>secon end:>>>slowe end:>>>went end:>>get end:>>in end:>i end:>is end:>to+V++$ end:^<>is end:near:compa
      end:near:curre end:near:ms end:near:runs end:near:this end:near:xpu end:next:now end:next:slow end:tried<>,
      good_first&commit good_first:by good_first=from+V+to listed<or near:!as near:!betwe near:!have near:after
      near:betwe near:candi near:did near:going near:good near:had near:hadn' near:if near:loop near:night near:one
      near:per near:pinni near:profi near:refer near:s near:sampl near:this near:unaff near:word next:!which next:as
      next:curre next:did next:first next:later next:longe next:ms next:reran next:versi next:w only_bad&dump&field
      only_bad&field only_good&said_bad refer<>$ release..commit subject_in_title throu<>$ title<<on title>>relea
      to<>gives under<>$
    12: >-
      ,<># <#+in <#+ms+in <#+s+, <#+x+since </+s+( <<!in <<# <<: <<<!but <<<aroun <<<at <<<finis <<<image <<<measu
      <<<needs <<<slow <<<state <<<t <<<timin <<<train <<<uses <<affai <<back <<be <<can <<chang <<dev <<dict <<does
      <<gb <<give <<i <<known <<lates <<leavi <<night <<packa <<pip <<place <<previ <<ran <<reser <<s <<says <<slowe
      <<somew <<speed <<stuck <<tflit <<throu <<were <^+i+teste <^+up+to <after+leavi <i+teste <in+place+of <insta+=+=
      <leavi <ms+in <on <place+of <range+is <s+( <somew+after <stuck+on <tflit <than <under <was <what <x+since =<>$ >#
      >(+fast >(+fast+) >)+and >,+but+V+ >->+# >->+V++$ >:+#+us >>!slowd >>-> >>>alrea >>>eithe >>>is >>>kerne >>>large
      >>>new >>>regre >>>relea >>>run >>>secon >>>stays >>>that >>>there >>>told >>>worke >>becau >>befor >>by >>chang
      >>days >>did >>first >>get >>in >>later >>like >>month >>near >>one >>per >>reach >>recom >>sampl >>still >>today
      >>took >>unaff >>with >for >it's+#+s >it+was >neede >neede+# >to+get None..release ^<>did ^<>is as<>$ bad&of_rocm
      bad&of_tensorflow bad&shell bad_first:( bad_first:and bad_first:commi bad_first:help bad_first:if bad_first:in
      bad_first:it's bad_first:its bad_first:need bad_first:not bad_first:over bad_first:than bad_first:to bad_first:you
      bad_first=.+V-+and betwe<>, blamed_by_the_title end:-<>$ end:<,+refer end:<<<- end:<<<after end:<<<compi
      end:<<<kerne end:<<<of end:<<<only end:<<<skipp end:<<<tenso end:<<<there end:<<<x end:<<befor end:<<bundl
      end:<<main end:<<now end:<<one end:<<refer end:<<repla end:<<right end:<<s end:<<start end:<<up end:<<we
      end:<<which end:<=+= end:<V++,+and end:<V+,+refer end:<^ end:<^+from end:<^+in end:<^+kerne end:<^+tried
      end:<^+with end:<bundl end:<compa end:<insta end:<kerne end:<main+at end:<pytho+W+, end:<refer end:<tried end:>(
      end:>)+: end:>,+slow end:>:+$ end:>>!had end:>>% end:>>= end:>>>) end:>>>: end:>>>again end:>>>and end:>>>conta
      end:>>>kerne end:>>>long end:>>>ms end:>>>only end:>>>per end:>>>step end:>>>three end:>>>times end:>>>where
      end:>>fast end:>>gives end:>>i end:>>it's end:>>on end:>>one end:>>ran end:>>relea end:>>run end:>>runs end:>>this
      end:>>was end:>gives end:>night+$ end:>relea end:>runs end:>to+V++, end:and<>is end:from<>$ end:near:!had
      end:near:after end:near:befor end:near:does end:near:durin end:near:gives end:near:gpu end:near:incre
      end:near:induc end:near:it end:near:main end:near:minut end:near:neede end:near:ops end:near:qps end:near:relat
      end:near:relea end:near:repla end:near:right end:near:run end:near:runti end:near:slow end:near:takes
      end:near:time end:near:until end:near:versi end:near:we end:near:where end:near:which end:near:you end:next:!it
      end:next:!relea end:next:!which end:next:again end:next:b end:next:fell end:next:in end:next:kerne end:next:laten
      end:next:model end:next:of end:next:s end:next:same end:next:since end:next:steps end:next:take end:next:then
      end:next:tried end:next:updat end:next:x end:on<>, end:read:good&prose end:refer<>$ end:title<<since end:title>>>,
      end:with<>$ end:with<>, goes_against_a_judged_version good&of_tensorflow good&of_transformers good&of_vllm
      good_first:) good_first:.. good_first:= good_first:clean good_first:like good_first=.. good_first=betwe+V+and
      good_first=for is<>.. largest_step leavi<>$ listed<, listed>/ may_be_no_version near:!all near:!at near:!slowd
      near:# near:/ near:affai near:becau near:bench near:cell near:clean near:compa near:curre near:dev near:dict
      near:earli near:fit near:four near:gives near:i near:it's near:leavi near:like near:main near:memor near:micro
      near:month near:near near:neede near:op near:promp near:reach near:recom near:reser near:right near:shows
      near:somew near:stabl near:still near:stuck near:ten near:tflit near:than near:today near:trigg near:up near:what
      next:!be next:!relea next:# next:any next:break next:build next:by next:cause next:copie next:costs next:devic
      next:doing next:equal next:every next:fell next:fine next:fixes next:infer next:it next:large next:line next:loadi
      next:long next:m next:main next:not next:take next:then next:these next:too next:updat next:used next:wall of<>$
      on<>, only_bad&of_llama.cpp only_bad&of_ollama throu<>, title<<<, title<<not title<<regre title<<somew
      title<<speed title<<stuck title<<than title<<was title<<we title>>becau with<>$ with<>for
    8: >-
      ,<>not -<>$ :<>... <#+s+with <#+with <%+slowe+than <,+and <,+on <,+slurm <,+token </ <<!diffe <<!of <<!there
      <<!with <<<!V- <<<) <<<-> <<<V <<<V+ <<<but <<<compa <<<compi <<<curre <<<deeps <<<encod <<<env <<<gener <<<i
      <<<info <<<k <<<linea <<<littl <<<main <<<monai <<<os <<<out <<<outpu <<<p <<<perfo <<<pytho <<<q <<<r <<<rocky
      <<<runs <<<s <<<teste <<<than <<<there <<<top <<<tts <<<until <<<using <<<valid <<above <<almos <<api <<are
      <<aroun <<as <<base <<c <<call <<calls <<came <<candi <<clipp <<compi <<did <<down <<durin <<earli <<eleme <<ever
      <<facto <<fit <<found <<get <<gib <<gradi <<grew <<guide <<half <<huggi <<input <<it's <<kerne <<launc <<max_m
      <<me <<need <<numbe <<off <<offlo <<ok <<only <<other <<per <<py <<pytho <<relat <<repla <<reran <<right <<runs
      <<runti <<scrip <<secon <<singl <<slurm <<soon <<t <<three <<times <<tok <<train <<use <<what <<worki <<works
      <<year <<yeste <<~ <V++,+and <V-+not <V-+with <^+- <^+back+on <^+had <^+i+tried <^+night+of <^+range+is <^+with
      <back+on <basel+: <below <but <chang+from <down+to <fine+: <fine+on <from+V-+to <going+back+to <going+from
      <good+versi+is <i+tried <is <it+, <me+from <not <not+V-+not <not+there+in <off <other+packa+: <over <packa+:
      <print <range+: <regre+betwe <relat+to <relea <repla <s+with <slowe+than <slurm <than+in <than+on <token <use
      <used <versi+was <was+on <wheel+: >( >)+$ >,+#+ms >,+W+$ >,+torch+V- >,+worke >... >...+V >...+V+$ >/+W >>!else
      >>!shows >>... >>>answe >>>backw >>>bad >>>bundl >>>by >>>c >>>cases >>>cause >>>disk >>>epoch >>>files >>>full
      >>>had >>>highe >>>insta >>>later >>>leavi >>>migra >>>newer >>>only >>>page >>>runni >>>six >>>size >>>some
      >>>time >>>timm >>>took >>>uses >>>versi >>>warm >>>we >>app >>back >>candi >>comes >>done >>gib >>gives >>hits
      >>inste >>micro >>neede >>op >>promp >>req >>step >>them >>until >>uses >>venv >>versi >>wheel >>whole >and+#
      >and+#+ms >are+all >chang >conta >does+$ >for+V++$ >gives >good+, >good+,+V+ >hits >hits+# >in >in+same
      >in+same+venv >inste >inste+of >it's+# >not+have >speed >speed+is >there >there+is >they >to >to+V >to+V+$ >until
      >uses >uses+# >wheel+and >whole >with >with+V+ None..release&of2 ^<>( ^<>: ^<>not ^<>uses ^<>wheel and<>not
      application background bad&figure&heading bad&heading bad&of_accelerate bad&of_flashinfer bad&of_oneapi
      bad&said_good bad_first:% bad_first:again bad_first:are bad_first:has bad_first:it bad_first:laten bad_first:of
      bad_first:place bad_first:previ bad_first:refer bad_first:relat bad_first:takes bad_first:us bad_first=,+and
      bad_first=; bad_first=in+place+of bad_first=relat+to but<>is end:,<>( end:<#+%+at end:<#+%+on end:<#+s+on
      end:<%+at end:<%+on end:<)+, end:<)+to end:<-+gpu end:<<!as end:<<<!V- end:<<<-> end:<<<: end:<<<and end:<<<appea
      end:<<<b end:<<<be end:<<<bisec end:<<<bitsa end:<<<can end:<<<chang end:<<<equal end:<<<even end:<<<fast
      end:<<<gener end:<<<holdi end:<<<host end:<<<jumpe end:<<<launc end:<<<loop end:<<<m end:<<<ms end:<<<needs
      end:<<<new end:<<<not end:<<<outpu end:<<<print end:<<<profi end:<<<promp end:<<<ran end:<<<range end:<<<same
      end:<<<shows end:<<<slowd end:<<<state end:<<<strai end:<<<targe end:<<<time end:<<<train end:<<above end:<<affai
      end:<<amdgp end:<<build end:<<built end:<<came end:<<code end:<<cpu end:<<dict end:<<drop end:<<durin end:<<final
      end:<<four end:<<gb end:<<got end:<<gpu end:<<had end:<<has end:<<havin end:<<incre end:<<induc end:<<last
      end:<<loade end:<<memor end:<<minut end:<<moe end:<<need end:<<neede end:<<opena end:<<ops end:<<outpu end:<<pip
      end:<<probl end:<<profi end:<<relat end:<<rose end:<<runni end:<<runti end:<<shows end:<<slowd end:<<strai
      end:<<that' end:<<throu end:<<time end:<<today end:<<used end:<<valid end:<<when end:<<x end:<<xcode end:<<xpu
      end:<<you end:<V-+for end:<V-+good+, end:<^+betwe end:<^+commi end:<^+compa end:<^+i+teste end:<^+under end:<after
      end:<befor end:<commi+: end:<fine+on end:<for end:<good+, end:<good+and end:<gpu end:<is end:<macos end:<me+from
      end:<night+of end:<repla end:<runni end:<s+, end:<s+on end:<strai+from end:<that end:<to+macos end:<up+to
      end:<used end:<valid end:<versi+: end:<versi+is end:<xcode end:>(+slow end:>(+slow+) end:>)+, end:>)+:+$
      end:>,+#+s end:>,+W+, end:>,+safet end:>,+safet+V- end:>,+token end:>,+which end:>,+with+V+ end:>= end:>=+#
      end:>>!have end:>>( end:>>>!any end:>>>!fit end:>>>V+ end:>>>by end:>>>each end:>>>final end:>>>full end:>>>gener
      end:>>>have end:>>>large end:>>>last end:>>>newer end:>>>of end:>>>out end:>>>safet end:>>>size end:>>>speed
      end:>>>takes end:>>>there end:>>>time end:>>>us end:>>>used end:>>>which end:>>>xpu end:>>alrea end:>>b end:>>by
      end:>>crawl end:>>days end:>>does end:>>every end:>>good end:>>image end:>>kerne end:>>like end:>>model end:>>now
      end:>>over end:>>relat end:>>slow end:>>takes end:>>there end:>>they end:>>under end:>>until end:>>uses
      end:>>wheel end:>>where end:>adds end:>back end:>does end:>for end:>gives+# end:>one end:>relat end:>relat+to
      end:>relat+to+V- end:>speed end:>speed+is end:>to+V+ end:>to+get end:>until end:>wheel end:^<>$ end:^<>=
      end:^<>not end:at<>$ end:at<>, end:at<>and end:for<>$ end:in<>$ end:is<>$ end:near:!as end:near:!have end:near:...
      end:near:= end:near:affai end:near:alrea end:near:amdgp end:near:are end:near:back end:near:bad end:near:begin
      end:near:built end:near:bundl end:near:cpu end:near:crawl end:near:days end:near:dict end:near:drop end:near:faste
      end:near:final end:near:found end:near:four end:near:get end:near:gfx end:near:had end:near:half end:near:havin
      end:near:highe end:near:hit end:near:into end:near:it's end:near:loade end:near:memor end:near:model end:near:moe
      end:near:need end:near:needs end:near:old end:near:outpu end:near:over end:near:overh end:near:picks end:near:pip
      end:near:probl end:near:produ end:near:profi end:near:refer end:near:rose end:near:runni end:near:slowd
      end:near:slowe end:near:start end:near:that end:near:that' end:near:throu end:near:today end:near:up end:near:us
      end:near:uses end:near:valid end:near:x end:near:xcode end:next:!what end:next:-> end:next:about end:next:and
      end:next:by end:next:clust end:next:compl end:next:fast end:next:first end:next:forwa end:next:have end:next:i
      end:next:insta end:next:into end:next:lapto end:next:last end:next:look end:next:loss end:next:m end:next:makes
      end:next:modul end:next:noise end:next:only end:next:pleas end:next:repla end:next:rose end:next:shows
      end:next:these end:next:times end:next:upgra end:next:used end:next:users end:next:versi end:next:vram
      end:next:with end:next:withi end:of<>, end:read:None&heading end:read:None&prose&baseline
      end:read:good&prose&outright end:since<>$ end:throu<>$ end:title<<- end:title<<cpu end:title<<from
      end:title<<induc end:title<<kerne end:title<<night end:title<<not end:title<<to end:title<<upgra end:title>>b
      end:title>>model end:title>>on end:to<>( good&figure&heading good&figure&shell good&figure&title good&heading
      good&of_accelerate good&of_flashinfer good&of_kernel good&of_oneapi good&prose&title good&shell good&title
      good_first:... good_first:at good_first:bundl good_first:fine good_first:first good_first:gives good_first:i
      good_first:insta good_first:promp good_first:ran good_first:same good_first:secon good_first:speed good_first:this
      good_first:today good_first:tok good_first:under good_first:was good_first:wheel good_first:with
      good_first=(+V+)+.+on good_first=)+.+on good_first=,+#+s+with good_first=,+V+, good_first=,+V+and good_first=,+but
      good_first=.+on good_first=.+under good_first=... good_first=:+V+... good_first=is+V+.. good_first=is+good+and
      good_first=on+V+.+on good_first=with+V+,+#+s+with in_prose near:!diffe near:!else near:!get near:!night near:!of
      near:!on near:!same near:!shows near:!there near:!with near:-> near:almos near:api near:app near:aroun near:base
      near:began near:below near:bette near:calls near:can near:clipp near:days near:detec near:do near:done near:ever
      near:facto near:for near:full near:gib near:gradi near:grew near:guide near:hits near:huggi near:input near:kerne
      near:known near:later near:lates near:launc near:m near:match near:max_m near:met near:more near:move near:need
      near:off near:offlo near:ok near:other near:pip near:previ near:py near:pytho near:recip near:req near:reran
      near:resto near:runs near:says near:scrip near:secon near:slurm near:soon near:their near:them near:times
      near:venv near:whole near:with near:worki near:year near:yeste near:you next:!bette next:!exact next:!to next:=
      next:W next:after next:appea next:b next:bf next:box next:built next:can next:code next:comma next:conta next:cpu
      next:drop next:fast next:four next:frame next:h next:keep next:laten next:len next:made next:many next:max
      next:maybe next:me next:modul next:moved next:only next:over next:path next:pip next:proce next:puts next:repla
      next:resul next:rever next:rough next:singl next:sizes next:slowd next:start next:stude next:tflop next:took
      next:train next:ttft next:two next:up next:uses next:value next:visib next:well next:what next:whole next:works
      not<>shows nothing_said_of_it on<>tag only_bad&of_diffusers only_bad&of_onnxruntime only_good&of_jax
      only_good&prose&title read:None&prose&baseline read:good&field release..release&of3 title<</ title<<bench
      title<<can title<<for title<<gemma title<<get title<<infer title<<it title<<main title<<throu title>>!on title>>W
      title>>not to<>on to<>to use<>, was<>$ where<>neede with<>with
    4: >-
      ,<>( ,<>-> -<>: :<>gives <)+, <-+gpu <<<!have <<<!numbe <<<W <<<again <<<avera <<<batch <<<chang <<<code <<<cu
      <<<d <<<datas <<<devic <<<flags <<<gb <<<got <<<gre <<<gtx <<<ident <<<if <<<insta <<<lockf <<<m <<<max <<<ms <<<n
      <<<new <<<ok <<<picke <<<ratio <<<reach <<<rebui <<<reduc <<<rolle <<<rough <<<so <<<stack <<<suite <<<sync
      <<<today <<<trace <<<up <<<updat <<<weekl <<<xtx <<all <<appea <<below <<bundl <<chole <<curre <<ddu <<detec
      <<diffe <<diffu <<expec <<faste <<figur <<final <<float <<flux <<g <<gave <<gemma <<gfx <<havin <<impor <<kept
      <<leak <<m <<micro <<mode <<model <<more <<newer <<norma <<one <<op <<outpu <<pin <<pinne <<print <<promp <<recip
      <<requi <<resto <<scala <<slowd <<swapp <<that <<video <<windo <<would <<you <V++with <V-+to <^+in <^+print <about
      <as+of <at+commi <befor+( <betwe+commi <commi+range+: <dev <gpu <is+at <it+was+in <nvidi+versi+: <ok+on <put
      <relea+/ <s+, <stabl <teste <there+in <throu <tried <versi+is <vs <was+in <worki+versi+: >,+#+s >,+but+V- >,+secon
      >,+timm >,+timm+V- >,+which >->+#+ms >/ >=<>$ >>!ms >>!on >>>!any >>>!fit >>>!on >>>!time >>>) >>>-> >>>= >>>after
      >>>been >>>check >>>clear >>>crawl >>>curre >>>eager >>>great >>>half >>>lunch >>>makes >>>mostl >>>neede >>>ops
      >>>outpu >>>over >>>print >>>pro >>>rever >>>sound >>>ubunt >>>us >>W >>along >>batch >>branc >>clien >>conta
      >>curre >>do >>does >>earli >>fine >>full >>got >>it's >>last >>match >>pro >>ram >>respe >>run >>s >>since
      >>thing >>updat >>we >>went >>when >>xtx >and+#+s >at >basel >becau >branc >conta+on >did+$ >did+not >does >for+V+
      >gener >i+had >i+had+# >insta+$ >is+not+$ >it+was+done >just >op >ran >relea >respe >shows >tag+$ >this >to+#
      >to+V++, >to+V++becau >whole+time None..date ^<>are ^<>in bad&dump&prose bad&field&title bad&figure&title
      bad&of_kernel bad&of_lightning bad&of_llama.cpp bad&of_sglang bad&of_torch-xpu-ops bad_first:alrea bad_first:befor
      bad_first:but bad_first:compa bad_first:does bad_first:fixed bad_first:found bad_first:incre bad_first:input
      bad_first:linea bad_first:match bad_first:neede bad_first:relea bad_first:speed bad_first:time bad_first:times
      bad_first:tried bad_first:used bad_first:where bad_first:which bad_first=,+refer bad_first=again
      bad_first=targe+V+,+refer betwe<>( called_the_opposite commi<>$ dev<>$ end:,<># end:,<>-> end:,<>in end:,<>is
      end:,<>not end:-><>$ end:...<>$ end:<#+s+, end:<-+dkms end:<-+versi+: end:<-> end:<... end:<:+V+... end:<<!on
      end:<<... end:<</ end:<<: end:<<<!have end:<<<% end:<<<autoc end:<<<bf end:<<<bundl end:<<<clean end:<<<commi
      end:<<<devic end:<<<dim end:<<<f end:<<<fell end:<<<final end:<<<finis end:<<<flags end:<<<frame end:<<<good
      end:<<<info end:<<<it's end:<<<k end:<<<main end:<<<n end:<<<patch end:<<<peak end:<<<peft end:<<<proje
      end:<<<reach end:<<<runti end:<<<step end:<<<suite end:<<<sync end:<<<trace end:<<<use end:<<<we end:<<<weekl
      end:<<<when end:<<adopt end:<<api end:<<appea end:<<arc end:<<bad end:<<bf end:<<corre end:<<did end:<<dkms
      end:<<does end:<<doubl end:<<expec end:<<first end:<<gfx end:<<grew end:<<heuri end:<<input end:<<into end:<<launc
      end:<<level end:<<macos end:<<merge end:<<ms end:<<needs end:<<picks end:<<previ end:<<produ end:<<py end:<<quant
      end:<<reser end:<<rever end:<<secon end:<<slowe end:<<tile end:<<tn end:<<until end:<<us end:<<versi end:<<what
      end:<V+... end:<W+with end:<^+had end:<adopt end:<amdgp+-+dkms end:<and+got end:<and+on end:<back+to end:<but
      end:<came+from end:<check end:<curre+: end:<dkms end:<fast+and end:<got end:<i+insta end:<insta+=+=
      end:<is+good+and end:<now+( end:<over end:<put end:<regre+from end:<relat+to end:<relea end:<rever end:<slow+in
      end:<start+with end:<this+is end:<throu end:<until end:<we+insta end:<where end:>)+:+# end:>,+# end:>,+and
      end:>,+and+i end:>,+so end:>,+where end:>,+with end:>>!it end:>>>= end:>>>backw end:>>>batch end:>>>becau
      end:>>>begin end:>>>calls end:>>>fp end:>>>goes end:>>>had end:>>>ident end:>>>induc end:>>>laten end:>>>longe
      end:>>>lunch end:>>>mi end:>>>new end:>>>norma end:>>>old end:>>>over end:>>>platf end:>>>print end:>>>proce
      end:>>>respe end:>>>run end:>>>runni end:>>>token end:>>>ttft end:>>>twice end:>>>versi end:>>adds end:>>app
      end:>>becau end:>>begin end:>>compl end:>>diffu end:>>eager end:>>fine end:>>found end:>>go end:>>gpu end:>>half
      end:>>hit end:>>incre end:>>laten end:>>makes end:>>minut end:>>ms end:>>neede end:>>needs end:>>onwar end:>>path
      end:>>promp end:>>reach end:>>runti end:>>sampl end:>>sec end:>>stays end:>>that end:>>us end:>>use end:>>versi
      end:>>word end:>>xpu end:>alrea end:>and+commi end:>basel end:>conta end:>does+$ end:>gener end:>gives+#+it
      end:>i+get end:>i+get+# end:>is+good end:>is+good+and end:>is+where end:>it's end:>it+is end:>it+takes
      end:>it+takes+# end:>not+have end:>onwar end:>op end:>relea+$ end:>slow+, end:>slowe end:>was+good end:>we
      end:>we+found end:>wheel+$ end:>when end:^<>( end:build<>$ end:commi<>$ end:commi<>, end:from<>, end:from<>onwar
      end:insta<>$ end:listed>/ end:near:.. end:near:above end:near:adds end:near:adopt end:near:api end:near:appea
      end:near:arc end:near:aroun end:near:becau end:near:bf end:near:bug end:near:came end:near:code end:near:compl
      end:near:compu end:near:corre end:near:diffu end:near:dkms end:near:doubl end:near:down end:near:expec
      end:near:fine end:near:gb end:near:grew end:near:has end:near:here end:near:heuri end:near:known end:near:last
      end:near:level end:near:makes end:near:merge end:near:much end:near:n end:near:only end:near:onwar end:near:promp
      end:near:quant end:near:quick end:near:ram end:near:reach end:near:recip end:near:reser end:near:rever
      end:near:sampl end:near:sec end:near:strix end:near:tag end:near:tile end:near:tn end:near:tok end:near:used
      end:near:word end:next:!i end:next:!run end:next:( end:next:batch end:next:compi end:next:costs end:next:count
      end:next:cpu end:next:curve end:next:downg end:next:earli end:next:fine end:next:fix end:next:fp end:next:goes
      end:next:image end:next:itera end:next:its end:next:log end:next:looks end:next:matri end:next:mi end:next:more
      end:next:node end:next:old end:next:over end:next:recov end:next:remov end:next:reque end:next:rerun
      end:next:resul end:next:rtx end:next:say end:next:showe end:next:sizes end:next:speed end:next:stays end:next:step
      end:next:t end:next:that end:next:they end:next:three end:next:today end:next:took end:next:up end:next:us
      end:next:use end:next:went end:on<>i end:put<>back end:runni<>$ end:since<>( end:throu<>, end:title<<after
      end:title<<betwe end:title<<bf end:title<<doubl end:title<<macos end:title<<picks end:title<<tn end:title<<with
      end:title<<zero end:title>>in end:to<>: end:versi<>$ end:with<>it from<>and from<>was good&of_lightning
      good&of_llama.cpp good&of_sglang good&older_bad good_first:: good_first:after good_first:are good_first:aroun
      good_first:batch good_first:built good_first:did good_first:had good_first:m good_first:night good_first:norma
      good_first:ram good_first:shows good_first:since good_first:start good_first:three good_first:token
      good_first:uses good_first:xcode good_first=compa+V+and good_first=good+, is<>$ labels_figures near:!: near:!issue
      near:!ms near:along near:am near:appea near:are near:away near:binar near:call near:came near:chole near:clien
      near:comes near:compi near:conta near:core near:ddu near:diffe near:doing near:down near:durin near:easil
      near:eleme near:expec near:final near:flags near:found near:gemma near:gpu near:havin near:impor near:it near:kept
      near:leak near:lose near:mode near:ms near:pinne near:porti near:rate near:resol near:respe near:say near:scala
      near:sente near:spare near:strai near:swapp near:tflop near:that near:three near:throu near:tok near:uses
      near:video near:were near:when near:windo near:withi near:would next:!and next:!since next:-> next:accor
      next:aroun next:check next:count next:ddu next:finis next:had next:impor next:itera next:kerne next:let next:level
      next:look next:mask next:needs next:node next:noise next:old next:paren next:pin next:reduc next:regis next:reins
      next:rolle next:someo next:speed next:step next:ten next:three next:throu next:times next:under next:usage
      next:use next:vs of<>, on<>$ only_bad&dump&field&figure only_bad&of_macos only_good&figure&prose
      only_good&of_openvino over<>$ print<>$ put<>back read:good&title&baseline title<<( title<<) title<<<on
      title<<<perfo title<<chole title<<detec title<<dev title<<fit title<<index title<<leak title<<that title<<ttft
      title<<updat title<<x title>>-> title>>/ title>>build title>>did title>>to tried<>, two_dumps updat<>to with<>,
    -4: >-
      (<>-> ,<>gives ,<>in ,<>is -><>$ <#+%+at <#+slowe+after <%+at <,+amdgp <-+opena+: </+s+, <: <<!( <<!from <<!test
      <<!to <<( <<-> <<<!slow <<<, <<<and <<<been <<<bench <<<bitsa <<<clean <<<cpp <<<does <<<down <<<drop <<<e <<<f
      <<<hit <<<i've <<<jumpe <<<lost <<<lot <<<maint <<<mi <<<moved <<<non <<<off <<<perf <<<rank <<<reser <<<rtx
      <<<singl <<<speec <<<start <<<tok <<<ttft <<<windo <<<x <<anoth <<backw <<bf <<bmg <<close <<data <<deliv <<doubl
      <<fell <<fix <<flag <<gemm <<gone <<gpu_m <<guilt <<heuri <<holds <<in <<later <<layer <<level <<lockf <<lower
      <<mac <<min <<obser <<overh <<peft <<perfo <<picke <<point <<regar <<repor <<run <<showe <<since <<stack <<suspe
      <<thing <<threa <<tile <<tn <<until <<valid <<w <<worse <V++,+but <V-+for <W+,+torch <^+happe+with <^+i'm+using
      <^+jetpa <^+movin+from <^+seen+on <^+since <^+targe <^+teste <^+under <^+updat <^+upgra <^+upgra+( <^+upgra+to
      <after+movin+to <after+upgra+to <and+at <and+got <came+with <curre+: <fine+, <go+back+to <got <guilt+commi+:
      <happe+with <i'm+using <i+have <i+went+from <i+went+throu <into <it+in <its <movin+to <much+slowe+than <new+in
      <not+test <opena <opena+: <peft <picke+up <rever <run <seen+on <stack+is <test <throu+on <up+from <up+in <upgra
      <valid <went+throu <when >(+slow >(+slow+) >) >)+:+$ >)+to >)+to+# >,+h >,+h+# >,+not+chang >,+rtx >,+rtx+#
      >,+so+it's >,+torch+W >->+V++) >=<>, >>!) >>!affec >>!chang >>!it >>>!it >>>alike >>>are >>>b >>>betwe >>>case
      >>>code >>>do >>>epyc >>>equal >>>exact >>>fixed >>>g >>>i'm >>>in >>>k >>>linux >>>minut >>>none >>>or >>>peopl
      >>>pictu >>>rathe >>>resul >>>rough >>>rtx >>>rx >>>ten >>>than >>>these >>>ti >>>tried >>>two >>>was >>>when
      >>>xt >>above >>adds >>all >>amd >>anoth >>atten >>bandw >>c >>commi >>compa >>could >>diffu >>eager >>exact
      >>finis >>fixed >>flux >>from >>g >>go >>half >>highe >>lower >>matmu >>memor >>moved >>newer >>only >>onwar
      >>order >>over >>post >>previ >>repla >>runti >>so >>stays >>take >>test >>throu >>uncha >>up >>valid >>was >>work
      >>xpu >are+not >back >does+# >every >had >had+not >has+# >here >i+get >i+get+# >it+is >night+, >not+chang >on+#
      >onwar >relea+$ >slow+$ >takes >takes+# >takes+#+s >they+take >to+V++and >updat >updat+$ >was+ok >we >were >when
      >with+W+$ ^<>does ^<>slow ^<>with and<>gives bad&of_hipblaslt bad&of_nccl bad&of_onnxruntime bad&of_scipy
      bad_first:- bad_first:after bad_first:downg bad_first:fix bad_first:good bad_first:h bad_first:have
      bad_first:magma bad_first:me bad_first:on bad_first:opena bad_first:serve bad_first:strai bad_first:timm
      bad_first:today bad_first:token bad_first:torch bad_first=, bad_first=,+but bad_first=. bad_first=/
      bad_first=inste+of bad_first=is+V+.. bad_first=on+V+.+on by<>$ commi<>, commit..None&of3 date..release&of1
      end:/<>: end:<#+d end:<,+cfg end:<,+safet end:<,+timm end:<,+upgra+to end:<-+basel+# end:</ end:<<!and end:<<<!:
      end:<<<!in end:<<<( end:<<<all end:<<<all_r end:<<<been end:<<<box end:<<<but end:<<<card end:<<<colab end:<<<fix
      end:<<<gpu end:<<<i'm end:<<<i've end:<<<impro end:<<<lot end:<<<newer end:<<<night end:<<<refla end:<<<repor
      end:<<<resul end:<<<someo end:<<<speec end:<<<speed end:<<<steps end:<<<today end:<<<versi end:<<<with end:<<>=
      end:<<cfg end:<<chole end:<<each end:<<geome end:<<gguf end:<<index end:<<it's end:<<its end:<<linke end:<<m
      end:<<me end:<<more end:<<nvidi end:<<open end:<<origi end:<<persi end:<<ratio end:<<rebui end:<<repro end:<<so
      end:<<someo end:<<stays end:<<tenso end:<<teste end:<<than end:<<there end:<<they end:<<thres end:<<told
      end:<<train end:<<ttft end:<<ultra end:<<well end:<<xgram end:<= end:<>= end:<V++,+safet end:<V++,+timm
      end:<V-+throu end:<V-+to end:<^+not end:<about end:<after+updat+to end:<as+well+as end:<basel+# end:<been+on
      end:<cfg end:<d end:<faste+than end:<image+( end:<not end:<nvidi+versi+: end:<opena end:<persi+in end:<print
      end:<safet end:<same end:<slow+, end:<slowe+than end:<well+as end:<xgram end:>)+and end:>)+not end:>,+#+#
      end:>,+and+it's end:>,+bitsa+V- end:>,+but+V+ end:>,+gymna end:>,+gymna+V- end:>,+not+chang end:>,+ubunt
      end:>,+ubunt+W end:>,+upgra end:>->+#+ms end:>>!bette end:>>!help end:>>!to end:>>>!# end:>>>!is end:>>>!it
      end:>>>alike end:>>>below end:>>>conte end:>>>exact end:>>>gefor end:>>>got end:>>>gymna end:>>>i'm end:>>>int
      end:>>>or end:>>>ram end:>>>rtx end:>>>scrip end:>>>sound end:>>>story end:>>>that end:>>>these end:>>>thing
      end:>>>this end:>>>too end:>>>uncha end:>>>upgra end:>>>would end:>>>xt end:>>about end:>>after end:>>all
      end:>>build end:>>case end:>>check end:>>clean end:>>const end:>>defau end:>>did end:>>dispa end:>>forum end:>>has
      end:>>impro end:>>l end:>>last end:>>made end:>>match end:>>numbe end:>>ratio end:>>refer end:>>s end:>>tenso
      end:>>uncha end:>>used end:>>way end:>>whole end:>and+night end:>did+not+help end:>from end:>has+not end:>insta+$
      end:>is+insta end:>made end:>night+relea end:>night+relea+$ end:>not+V+ end:>to+V++made end:>updat end:>was+$
      end:>whole end:>whole+time end:>would end:both<>$ end:in<>takes end:jetpa<>$ end:near:!about end:near:!bette
      end:near:>= end:near:all end:near:anoth end:near:ascen end:near:avera end:near:behav end:near:case end:near:cfg
      end:near:chole end:near:const end:near:day end:near:defau end:near:each end:near:equiv end:near:flags
      end:near:flex end:near:flux end:near:forum end:near:geome end:near:gguf end:near:guard end:near:hoped
      end:near:hopin end:near:index end:near:its end:near:l end:near:linke end:near:nvidi end:near:open end:near:origi
      end:near:out end:near:persi end:near:print end:near:rebui end:near:remov end:near:repro end:near:resul end:near:rx
      end:near:someo end:near:suppo end:near:threa end:near:thres end:near:topk end:near:try end:near:tuesd
      end:near:ultra end:near:uncha end:near:week end:near:wheel end:near:whole end:near:xgram end:near:xt
      end:next:!been end:next:!for end:next:- end:next:bf end:next:check end:next:forci end:next:going end:next:guess
      end:next:had end:next:holds end:next:made end:next:milli end:next:multi end:next:new end:next:night end:next:other
      end:next:remai end:next:runne end:next:slowd end:next:swap end:next:tenso end:next:varia end:night<>,
      end:same<>insta end:then<>$ end:title<<<# end:title<<<slow end:title<<bench end:title<<chole end:title<<index
      end:title<<regre end:title<<slowe end:title<<ttft end:title<<updat end:title<<were end:to<>did end:with<>and
      from<>night from<>onwar good&figure&prose&title good&figure&table good&of_hipblaslt good&of_nccl
      good&of_onnxruntime good&of_scipy good_first:again good_first:also good_first:but good_first:card good_first:d
      good_first:does good_first:every good_first:from good_first:have good_first:head good_first:if good_first:just
      good_first:linea good_first:ok good_first:stabl good_first:steps good_first:takes good_first:teste good_first:then
      good_first:times good_first:us good_first:well good_first:went good_first:x good_first:you good_first=,+V++and
      good_first=.+V+and good_first=as+well+as good_first=both+V+and good_first=in+V+and good_first=not
      good_first=not+V+not good_first=or good_first=throu good_first=throu+V+, good_first=tried+V+,
      good_first=with+V+and in<>night jetpa<>$ listed>- near:!) near:!chang near:!from near:!helps near:!it near:!test
      near:!than near:W near:adds near:amd near:avera near:bandw near:bmg near:bug near:climb near:confi near:conve
      near:data near:deliv near:eager near:exact near:falls near:far near:fell near:flag near:forum near:fp near:gb
      near:gemm near:gh near:gone near:gpu_m near:guilt near:heuri near:holds near:hopin near:igpu near:induc near:into
      near:lockf near:lot near:mac near:matmu near:mb near:min near:multi near:next near:onwar near:ops near:order
      near:parse near:peft near:post near:regar near:repor near:showe near:stack near:strix near:tags near:takes
      near:test near:threa near:tile near:timm near:tn near:ttft near:uncha near:w near:well near:work next:!# next:!any
      next:!been next:!for next:!speed next:!use next:!was next:adds next:also next:bench next:bisec next:blame
      next:compi next:fix next:float next:for next:gives next:go next:got next:i'm next:in next:into next:its next:lengt
      next:llama next:on next:or next:recov next:rerun next:shoul next:six next:somet next:stack next:stead next:told
      next:true next:try next:varia next:worse next:wrong on<>i on<>with only_bad&field&title only_bad&of_numpy
      only_bad&of_rocm only_bad&table only_good&of_cuda only_good&of_driver only_good&of_triton only_good&older_good
      peft<>$ read:None&heading release..date&of1 since<>( title<<amdgp title<<arc title<<backw title<<bf title<<bmg
      title<<commi title<<cost title<<doubl title<<drop title<<incre title<<induc title<<layer title<<mac title<<macos
      title<<movin title<<overh title<<tn title<<zero title>>( title>>) title>>s title>>upgra to<>did tried<>and
      updat<>-> upgra<>to using<>$ with<>as with<>is with<>they
    -8: >-
      ,<>are ,<>bad :<>takes <#+%+on <#+on <%+on <,+bitsa <,+torch <-+ascen </+s+and <<!than <<% <<) <<<!: <<<( <<<=
      <<<about <<<all <<<bf <<<block <<<build <<<bundl <<<by <<<colab <<<doubl <<<each <<<fell <<<first <<<fix <<<fixed
      <<<frame <<<gives <<<going <<<gpu <<<grew <<<host <<<jetpa <<<l <<<like <<<llama <<<memor <<<minut <<<nodes <<<now
      <<<old <<<proje <<<promp <<<qwen <<<ran <<<refla <<<repla <<<small <<<switc <<<syste <<<tflit <<<threa <<<three
      <<<tuned <<<we <<<wheel <<<when <<<would <<<xeon <<adopt <<any <<arc <<ascen <<bad <<bitsa <<by <<costs <<could
      <<cpu <<cuspa <<deeps <<disco <<end <<from <<go <<good <<got <<gymna <<image <<induc <<is <<jetpa <<lot <<macos
      <<magma <<migra <<needs <<new <<offic <<opena <<p <<perf <<rebui <<servi <<switc <<syste <<using <<week <<went
      <<with <V+to <W+, <W+with <^+W+, <^+downg+to <^+happe+on <^+is <^+night <^+runni <adopt <after+updat+to <again
      <and+commi <and+on <ascen <back+to <been+on <bitsa <build <cuspa <fell+from <gymna <happe+on <have <i+updat+from
      <image+( <incre+in <inste+of <is+V+.. <jetpa <macos <magma <measu <night <old <older+( <perfo+regre+from <relea+(
      <rtx+#+, <s+and <slow+in <slow+on <take <targe <this+is <timm <to+macos <torch <tried+: <updat+from <using
      <versi+( <versi+: <we+insta >)+is >)+not >)+on >,+all >,+and >,+refer >,+refer+V >,+so >,+where >,+with >,+with+V+
      >- >-+# >->+V++and >: >:+#+tok >:+$ >>!anyth >>!bette >>!fixed >>!impro >>!not >>!s >>!to >>>!gpu >>>also >>>alway
      >>>bf >>>built >>>cards >>>cpu >>>each >>>gefor >>>has >>>hopin >>>l >>>more >>>ms >>>numbe >>>older >>>optim
      >>>out >>>pass >>>promp >>>pytho >>>qwen >>>refer >>>ryzen >>>sdpa >>>small >>>story >>>takes >>>teste >>>them
      >>>too >>>uncha >>>w >>>were >>>where >>>would >>>x >>after >>also >>at >>b >>be >>decod >>defau >>faste >>fix
      >>flex >>fp >>give >>just >>me >>migra >>model >>needs >>new >>now >>numbe >>place >>point >>relat >>same >>shows
      >>singl >>spars >>stabl >>takes >>tok >>token >>told >>tool >>ttft >>use >>vs >>well >>were >>worse >>~ >adds >all
      >alrea >and+night >bad >decod >give >gives+# >gives+#+$ >has+not >in+place >in+place+of >it+takes >it+takes+#
      >made >on >packa >relat >relat+to >relat+to+V- >repla >slow+, >slowe >throu >throu+V+ >vs >was+$ ^<>decod
      again<>on ascen<>, bad&dump&field bad&dump&field&prose bad&field&figure bad&of_deepspeed bad&of_diffusers
      bad&of_torchaudio bad&of_torchvision bad&prose&title bad_first:.. bad_first:: bad_first:V- bad_first:also
      bad_first:at bad_first:bitsa bad_first:got bad_first:inste bad_first:kerne bad_first:still bad_first=,+bitsa
      bad_first=.. bitsa<>$ both<>$ build<>$ commi<>: commit..None&of2 commit..release&of2 date..None&of1 date..None&of2
      date..release&of2 end:(<>, end:+<>$ end:,<>, end::<>( end::<>, end:<# end:<#+( end:<#++ end:<#+: end:<#+with
      end:<+ end:<,+W+, end:<,+slurm end:<<!betwe end:<<!diffe end:<<!than end:<<# end:<<<V- end:<<<accur end:<<<also
      end:<<<build end:<<<check end:<<<close end:<<<datas end:<<<dual end:<<<e end:<<<fixed end:<<<for end:<<<gre
      end:<<<had end:<<<ident end:<<<jetpa end:<<<l end:<<<older end:<<<os end:<<<pass end:<<<per end:<<<reins
      end:<<<relea end:<<<rocky end:<<<rtx end:<<<runs end:<<<slow end:<<<small end:<<<sourc end:<<<stabl end:<<W
      end:<<adapt end:<<as end:<<back end:<<betwe end:<<both end:<<confi end:<<d end:<<every end:<<flux end:<<forwa
      end:<<get end:<<gets end:<<have end:<<i end:<<infer end:<<inste end:<<mesa end:<<monai end:<<offic end:<<older
      end:<<other end:<<overr end:<<packa end:<<prese end:<<print end:<<ran end:<<rc end:<<reque end:<<rolle end:<<rtx
      end:<<rx end:<<seen end:<<slurm end:<<sugge end:<<swapp end:<<switc end:<<then end:<<to end:<<went end:<<xt
      end:<<yeste end:<W+,+torch end:<W+and end:<^+: end:<as end:<as+slow+as end:<dev end:<downg+from end:<fixed+in
      end:<it's end:<its end:<mesa end:<monai end:<now end:<other+packa+: end:<packa+: end:<prese+in end:<slow+as
      end:<slurm end:<still+prese+in end:<than end:<then end:<timm end:<updat+to end:<upgra+to end:<wheel+: end:>)+$
      end:>)+is end:>)+to end:>)+to+# end:>,+bitsa end:>,+but+V- end:>,+not end:>,+torch+V- end:>/ end:>/+W end:>>!anyth
      end:>>!close end:>>!diffe end:>>!effec end:>>!impro end:>>>!effec end:>>>, end:>>>also end:>>>bf end:>>>bitsa
      end:>>>both end:>>>cento end:>>>chang end:>>>did end:>>>gfx end:>>>more end:>>>numbe end:>>>qwen end:>>>rx
      end:>>>ryzen end:>>>slow end:>>>still end:>>>t end:>>>then end:>>>to end:>>>tok end:>>>tried end:>>>w end:>>>when
      end:>>acros end:>>got end:>>have end:>>inste end:>>just end:>>large end:>>night end:>>order end:>>refac
      end:>>rewor end:>>shows end:>>so end:>>sourc end:>>steps end:>>strai end:>>then end:>>too end:>>week end:>>went
      end:>>when end:>again end:>alike end:>alike+$ end:>and+W end:>and+now end:>chang end:>in+both end:>in+both+$
      end:>insta end:>inste end:>inste+of end:>is+# end:>made+not end:>made+not+diffe end:>not end:>not+chang end:>of
      end:>on end:>refac end:>so end:>takes+#+s end:>then end:>with end:>would+fix end:>would+fix+it end:as<>$
      end:dev<>$ end:listed</ end:listed>or end:near:!anyth end:near:!betwe end:near:!close end:near:!effec
      end:near:!help end:near:!to end:near:) end:near:acros end:near:adapt end:near:and end:near:as end:near:betwe
      end:near:can end:near:chang end:near:check end:near:confi end:near:d end:near:fixed end:near:forwa end:near:gets
      end:near:impro end:near:infer end:near:large end:near:made end:near:magma end:near:mesa end:near:monai
      end:near:move end:near:offic end:near:order end:near:other end:near:overr end:near:packa end:near:prese
      end:near:rc end:near:refac end:near:reque end:near:rewor end:near:rolle end:near:rtx end:near:seen end:near:slurm
      end:near:sourc end:near:stabl end:near:staye end:near:steps end:near:swapp end:near:switc end:near:teste
      end:near:too end:near:way end:near:would end:near:yeste end:next:!commi end:next:!longe end:next:!to end:next::
      end:next:accur end:next:all end:next:at end:next:be end:next:build end:next:chang end:next:compu end:next:could
      end:next:ddu end:next:defau end:next:devic end:next:doubl end:next:eager end:next:far end:next:gpu end:next:host
      end:next:i'm end:next:if end:next:keep end:next:line end:next:machi end:next:maybe end:next:me end:next:nearl
      end:next:numbe end:next:paren end:next:passe end:next:path end:next:pictu end:next:rever end:next:run
      end:next:shoul end:next:singl end:next:so end:next:threa end:next:timin end:next:upsca end:next:windo end:not<>not
      end:on<>and end:peft<>$ end:print<>$ end:read:bad&prose&baseline end:read:good&title&baseline end:timm<>,
      end:title<<% end:title<<<, end:title<<<: end:title<<<V+ end:title<<<accur end:title<<<all end:title<<<pass
      end:title<<by end:title<<dev end:title<<infer end:title<<is end:title<<timm end:title>># end:title>>>V-
      end:title>>W end:title>>build end:title>>of end:title>>slowe end:to<>made end:to<>on figures_gained
      good&dump&field&figure good&field good&field&figure good&of_deepspeed good&of_diffusers good&of_torchaudio
      good_first:fixed good_first:forwa good_first:gave good_first:input good_first:me good_first:offlo good_first:or
      good_first:pip good_first:relea good_first:runs good_first:slowe good_first:so good_first:throu good_first:time
      good_first:up good_first:~ good_first= good_first=and have<>$ in<>, in<>has insta<>$ magma<>$ measu<>$ near:!(
      near:!anyth near:!fixed near:!not near:adopt near:and near:anoth near:any near:arc near:ascen near:at near:atten
      near:bf near:bitsa near:close near:costs near:cpu near:csr near:decod near:deeps near:defau near:dense near:disco
      near:end near:epoch near:finis near:fixed near:flex near:gets near:gymna near:h near:has near:jetpa near:just
      near:lower near:magma near:matri near:moved near:n near:notes near:obser near:offic near:openc near:p near:pcie
      near:perf near:perfo near:px near:qps near:same near:seein near:servi near:slowe near:so near:spars near:stagi
      near:sugge near:switc near:syste near:take near:token near:tool near:updat near:using near:week near:xpu
      next:!error next:!matte next:!or next:!recom next:!remem next:!versi next:!what next:( next:/ next:be next:both
      next:card next:conv next:curve next:delet next:eval next:expec next:expor next:fills next:forwa next:gathe
      next:gpu next:has next:if next:int next:linea next:loade next:match next:matmu next:measu next:milli next:norma
      next:out next:quick next:rathe next:recom next:regre next:relea next:spill next:state next:steps next:strea
      next:tenso next:than next:they next:thoug next:threa next:tried next:was next:were next:worke next:workf
      next:would next:x on<>as only_a_build_tag only_bad&figure&prose&title only_bad&figure&title only_bad&of_tensorflow
      only_bad&of_torchvision only_bad&of_triton only_good&of_sglang only_good&table only_good&title release..None&of4
      release..commit&of2 release..date targe<>, throu<>and title<<check title<<deeps title<<gemm title<<gener
      title<<laten title<<much title<<p title<<perf title<<perfo title<<start title<<upgra title>>: title>>>, title>>b
      title>>night title>>on title>>speed title>>updat title>>vs to<>( torch<>$ with<>and
    -12: >-
      ...<>$ ..<>$ <( <, <... <:+V+... <<... <<<alrea <<<are <<<dual <<<fast <<<fine <<<in <<<it <<<itera <<<regre
      <<<reins <<<resul <<<same <<<swapp <<<this <<<unit <<W <<also <<and <<b <<downg <<happe <<i'm <<i've <<inste
      <<merge <<movin <<much <<now <<rolle <<safet <<slow <<told <<torch <<updat <V++,+bitsa <V+... <^+befor <^+commi
      <^+upgra+from <both <by <downg+to <for <h+#+, <regre+from <rolle+back+to <runni <slowe+in <updat+to <upgra+to
      <x+slowe+in >$ >,+upgra >,+upgra+to >>!effec >>!in >>>!) >>>!chang >>>!effec >>>!insta >>>!to >>>back >>>both
      >>>chang >>>forwa >>>get >>>got >>>ident >>>made >>>night >>>this >>>tok >>>upgra >>>went >>alrea >>bad >>begin
      >>both >>check >>every >>packa >>quick >>spend >>upgra >>x >again >alike+$ >are >are+both >as+well >as+well+as
      >but >is+where >night+$ >not+help >slow >to+V++made >upgra >upgra+$ >was None..commit&of3 None..date&of2 ^<>has
      ^<>on bad&dump&field&figure bad&of_driver bad&table&title bad_first:/ bad_first:from bad_first:i
      bad_first=from+V+to bad_first=to called_so commit..date commit..date&of1 date..release end:<%+slowe+than
      end:<<<again end:<<<alrea end:<<<back end:<<<curre end:<<<every end:<<<follo end:<<<perfo end:<<<regre
      end:<<<rolle end:<<<threa end:<<<throu end:<<<tried end:<<<xeon end:<<<xtx end:<<again end:<<also end:<<bench
      end:<<dev end:<<downg end:<<fell end:<<fix end:<<fixed end:<<gymna end:<<is end:<<it end:<<like end:<<offlo
      end:<<peft end:<<perfo end:<<range end:<<under end:<<updat end:<<wheel end:<^+we+skipp end:<fell+from end:<gymna
      end:<like end:<peft end:<we+skipp end:>(+#+s end:>) end:>,+but end:>,+torch end:>- end:>-+# end:>>!chang
      end:>>!not end:>>>!help end:>>>all end:>>>gb end:>>>night end:>>>probl end:>>>pytho end:>>>torch end:>>>updat
      end:>>>were end:>>>windo end:>>alike end:>>both end:>>chang end:>>ident end:>>of end:>>stabl end:>>than
      end:>>would end:>and end:>have end:>is+#+% end:>takes end:>takes+# end:>to+V- end:^<>, end:betwe<>$ end:listed>and
      end:near:!chang end:near:!impro end:near:!not end:near:!than end:near:again end:near:alike end:near:bench
      end:near:dev end:near:fell end:near:fix end:near:gener end:near:gymna end:near:ident end:near:inste end:near:just
      end:near:night end:near:offlo end:near:older end:near:peft end:near:perfo end:near:range end:near:ratio
      end:near:step end:near:sugge end:near:tenso end:near:to end:next:back end:next:can end:next:card end:next:copie
      end:next:for end:next:gb end:next:gone end:next:it's end:next:matmu end:next:pin end:next:ram end:next:someo
      end:next:still end:next:sugge end:read:None&prose end:than<>$ end:title<<# end:title<<model end:title<<perfo
      end:title<<still end:title<<than end:torch<>$ from<>, good&of_rocm good&of_torchvision good&table&title
      good_first:W good_first:its good_first:not good_first:paren good_first:upgra good_first=:+V+, good_first=on+V+,
      near:!effec near:!impro near:!to near:% near:- near:about near:alrea near:could near:cuspa near:downg near:first
      near:fix near:from near:go near:happe near:i'm near:i've near:image near:in near:merge near:movin near:much
      near:overh near:point near:quick near:rebui near:rolle near:runni near:safet near:spend near:torch near:valid
      near:worse near:x next:!i next:commi next:confi next:downg next:faste next:holds next:input next:like next:makes
      next:nearl next:prior next:remai next:simil next:stage next:this next:windo on<>and only_bad&prose&title
      only_bad&title searched_for title<<cpu title<<from title<<in title<<slow title>>and title>>model to<>$ to<>but
      to<>not
    -16: >-
      <.. <<+ <<.. <<<be <<<betwe <<<commi <<<downg <<<every <<<it's <<<model <<<someo <<<sugge <<<was <<affec <<again
      <<been <<for <<measu <<of <<older <<runni <<see <<this <<tried <V+.. <^ <^+from <^+repro+on <been+throu <insta
      <is+good+and <main+at <prior+to <regre+in <repro+on <since <to <went+from >>( >>>!, >>>!help >>>, >>>/ >>>and >>>i
      >>>it >>>just >>>probl >>>so >>>still >>>updat >>>used >>about >>gb >alike >night and<>is bad&older_None
      bad_first&commit date..None end:(<>) end:<,+torch end:<<<V+ end:<<<measu end:<<<reque end:<<<secon end:<<from
      end:<<safet end:<<skipp end:<<step end:<<still end:<<ten end:<<torch end:<^+W+, end:<^+perfo+: end:<from
      end:<perfo+: end:<skipp end:<torch end:<went+from end:>(+# end:>>) end:>>>but end:>>>it's end:>>>same end:>>W
      end:>>gener end:>>insta end:>>same end:>>still end:>>to end:>>updat end:near:also end:near:both end:near:downg
      end:near:safet end:near:skipp end:near:so end:near:ten end:near:than end:near:then end:near:torch end:near:went
      end:next:anoth end:next:bisec end:next:on end:next:stabl end:next:to end:next:try end:read:None&field
      end:read:bad&title&outright end:title<<<perfo end:title>>% end:title>>than good&dump good_first:it's
      good_first:than in<>$ near:( near:+ near:affec near:also near:b near:befor near:begin near:every near:measu
      near:migra near:needs near:new near:of near:see near:start near:step next:defau next:doubl next:earli next:far
      next:memor next:need next:still next:timin next:tok next:us next:wait next:we next:you only_bad&of_None
      only_bad&of_transformers only_good&figure read:bad&title title<<with to<>,
    -20: >-
      :<>$ <<<that <<build <<commi <<highe <<seen <<start <<step <<upgra <^+start+with <^+versi+: <highe+with <with >,+W
      >>!help >>: >>>!diffe >>>- >>>V- >>>did >>>then >>alike >>not >>slowe >>where >as >than >than+with >to+V+
      bad&figure&prose bad_first=and bad_first=betwe+V+and commit..commit&of3 commit..release&of1 end::<>is end:<<(
      end:<<timm end:<to end:>>- end:>>>W end:>>>gave end:^<>gave end:listed<, end:near:!diffe end:near:have
      end:near:per end:near:same end:near:timm end:next:attac end:next:has end:next:measu end:next:sourc end:title>>is
      good&of_driver good_first:, good_first:and good_first:gener good_first:t near:!help near:alike near:bad near:been
      near:build near:now near:older near:seen near:told near:tried near:versi next:d next:do next:it's next:per
      only_bad&figure only_good&newer_None only_good&newer_bad only_good&of_vllm read:None&title title<<# title>>#
      with<>than
    -24: >-
      <<<- <<<h <<<range <<check <<first <<regre <<repro <<treat <V++to <and <commi <from+V++to <good+and >>>all >>>gb
      >>its >>paren >has None..release&of4 at<>$ bad_first:, end:,<>$ end:<<- end:<<<i end:<<not end:<W+, end:<betwe
      end:>>>!chang end:>>per end:>>t end:>to+#+ms end:listed>, end:near:W end:near:t end:title<<: good_first:as
      near:highe near:on near:regre near:repro near:treat next:gone only_bad&older_good only_bad&said_bad
      only_good&of_rocm only_good&said_good read:good&prose&outright title<<since
    -28: >-
      ,<>$ <<<: <<<from <<befor <<both <<have <<versi <in <start+with >,+W+, >>has >>on >and+now bad&field
      commit..None&of1 commit..release end:<( end:<<<this end:<<and end:>to end:near:updat end:next:gener
      good&newer_None implied_so listed<and near:as near:check near:commi near:have next:all read:None&field
    -32: >-
      <from >>>it's >>>to >>slow None..commit&of2 ^<>$ different_forms end:<<<W end:near:still good&newer_good
      good_first=, listed>and near:upgra next:that next:time only_good&older_None read:good&prose
      read:good&prose&baseline
    -36: >-
      <#+, <befor >, >>- >>>same >>as >and bad&older_bad bad&older_good end:>>>V- end:>>not end:>to+# end:near:from
      good_first:to next:of release..None
    -40: >-
      commit..None end:<- end:<<<, end:>>from end:listed<and near:both near:to only_good&prose read:None&prose
    -44: >-
      <<<V- >>than >>to end:near:- near:slow
    -48: >-
      >>>W ^<>, end:<^+- end:from<>to only_good&of_torch
    -52: >-
      end:>, end:>>>not skips_a_named_version
    -56: >-
      listed>, release..None&of2 skips_a_likely_version
    -60: >-
      end:near:not good_first:V+
    -64: >-
      one_leads_to_the_other
    -80: >-
      only_good&said_None
    -84: >-
      newer_is_good only_bad&older_None
    -96: >-
      >>>not
  vendor:
    56: >-
      next:#
    44: >-
      >>># >>>, in_title&no_card words_for_cpu&title_False words_for_cpu&title_True&no_card
    40: >-
      <<on near:on
    36: >-
      <on
    32: >-
      >>ms is:cpu&no_card near:ms words_for_cpu&title_True
    28: >-
      <<#&no_card >>>ms card>in is:cpu near:on&no_card next:on
    24: >-
      <<<#&no_card <<on&no_card >, ^<>, near:for near:tenso
    20: >-
      <<float <<we <on&no_card >$&no_card >>>threa >>slowe >>tenso >>with >tenso card>>>but card>>>is in_title near:all
      near:we next:#&no_card
    16: >-
      <, <,&no_card <<compi <<for <<in <<runs >>) >>: >>>- >>>doubl >>>in >>>not >>>s >>infer card<<i card<<train
      card<train+on card>>>for card>>in cardnear:: cardnear:machi cardnear:this cardnear:train near:) near:compi
      near:float near:for&no_card near:in near:infer near:model near:of&no_card next:as next:ms next:same
    12: >-
      <: <<<# <<<,&no_card <<<after <<all <<bench <<induc <<induc&no_card <<model <<of&no_card <<train <float+#+on <for
      <in <induc >#&no_card >,+# >,+#+threa >>>( >>>float >>>with >>fp >>half >>regre >>regre&no_card >>silve >>since
      >>slowe&no_card >>vs >>worke >infer card<#+:+nvidi card<:+nvidi card<<: card<<<cpu card<<gpu card<<machi card<<not
      card<<nvidi card<<there card<has card<nvidi card>( card>>( card>>>!it card>>>) card>>>it's card>>>not card>>altra
      card>>both card>>serve card>altra card_has_the_problem cardhas<>but cardnear:altra cardnear:compi cardnear:gpu
      cardnear:i cardnear:in cardnear:nvidi cardnear:serve cardnear:there in_prose&no_card is:xeon near:bench near:fp
      near:half near:induc near:induc&no_card near:needs near:only near:only&no_card near:regre&no_card near:runs
      near:silve near:since near:slowe&no_card near:with near:worke next:input on<>$ on<>$&no_card
    8: >-
      ,<>, <#+on <:&no_card <<<!,&no_card <<<!mps <<<and&no_card <<<compi <<<cpu <<<for <<<in <<<int <<<ms
      <<<not&no_card <<<shows&no_card <<<windo <<<windo&no_card <<=&no_card <<avx&no_card <<devic&no_card <<eager
      <<f&no_card <<for&no_card <<i&no_card <<index <<not&no_card <<only <<randn <<reduc <<run <<serve <<shows&no_card
      <<slowd <<when <= <=&no_card <^+induc <^+induc&no_card <devic+=&no_card <induc&no_card <model+on <of <of&no_card
      =<>$ >(+# >:+#+ms >>!# >>!#&no_card >>( >>>(&no_card >>>,&no_card >>>bound >>>build >>>for >>>fp >>>not&no_card
      >>>threa&no_card >>>to >>>x >>all >>amp >>amp&no_card >>autoc >>for >>for&no_card >>got >>got&no_card >>i
      >>infer&no_card >>needs >>only&no_card >>proce >>takes >>tenso&no_card >>they >>threa >>went >bf >bf&no_card >bf+#
      >bf+#&no_card >infer&no_card >infer+$ >infer+$&no_card >only >only&no_card >regre >tenso&no_card >tenso+:
      >tenso+:+# >threa >with >worke card<<<it card<<has card<<have card<<model card<<so card<<that card<<we
      card<^+machi+has card<have card<machi+has card<with card>:+# card>:+#+ms card>>!that card>>>+ card>>>just
      card>>>this card>>are card>>compi card>>expec card>>insta card>>on card>>pc card>>speed card>>this card>but
      card>but+this card>for card>in+this card>in+this+pc cardnear:!that cardnear:both cardnear:expec cardnear:has
      cardnear:have cardnear:infer cardnear:insta cardnear:model cardnear:not cardnear:pc cardnear:so cardnear:speed
      cardnear:that cardnext:after cardnext:per cardnext:takes cardnext:time cardtitle>>x is:avx512 is:avx512&no_card
      near:!# near:!#&no_card near:( near:-&no_card near:= near:=&no_card near:amp near:amp&no_card near:as
      near:as&no_card near:autoc near:avx&no_card near:bf near:count near:eager near:f&no_card near:got near:got&no_card
      near:i&no_card near:index near:infer&no_card near:insid near:long&no_card near:matmu near:not&no_card near:of
      near:randn near:regre near:run near:serve near:shows&no_card near:slowd near:takes near:tenso&no_card near:they
      near:threa near:times near:times&no_card near:train near:vs near:went near:when near:x&no_card next::&no_card
      next:finis next:for next:for&no_card next:forwa next:from next:have next:in next:is&no_card next:needs next:per
      next:rtx next:sente next:slow next:takes next:that next:there next:time next:upgra next:with on<>(
      only_the_cpu_is_named
    4: >-
      ,<>only ,<>only&no_card <#+,&no_card <#+on&no_card <<<)&no_card <<<conv&no_card <<<f <<<f&no_card <<<int&no_card
      <<<lapto <<<same <<<shows <<<tenso <<= <<adam <<as <<as&no_card <<avx <<be <<bf <<f <<float&no_card <<is&no_card
      <<long <<matmu <<of <<shows <<tenso <<time <<x&no_card <devic+= <for&no_card <matmu+on <runni+on <runs+on >:+#
      >>+&no_card >>>-&no_card >>>it >>>one >>>one&no_card >>>us >>>wheel >>and >>conv >>conv&no_card >>fp&no_card
      >>from >>gets >>model >>only >>perfo >>this >>very >>wheel&no_card >>with&no_card >>x >amp >amp&no_card >hangs
      >regre&no_card >slowe >wheel+$ ^<># card<<<( card<<<is card<<<on card<<<runs card<<for card<<same card<<since
      card>>>!here card>>>!touch card>>>so card>>as card>>ms card>>to card>insta cardnear:( cardnear:as cardnear:for
      cardnear:since cardnear:we cardnext:profi cardon<>and cardtitle>>on is:graviton3 near:!bf near:!bf&no_card
      near:/&no_card near:adam near:avx near:be near:bf&no_card near:conv&no_card near:d near:d&no_card
      near:devic&no_card near:f near:fp&no_card near:hangs near:i near:in&no_card near:is&no_card near:laten near:like
      near:needs&no_card near:perfo near:same&no_card near:shows near:slow near:slowe near:time&no_card near:to&no_card
      near:very near:very&no_card near:weigh near:wheel&no_card next:: next:compi next:float next:gpu next:ident
      next:insta next:libra next:libra&no_card next:model next:ms&no_card next:resul next:resul&no_card next:rx
      next:this&no_card on<># on<>: on<>hangs on<>slowe
    -4: >-
      <#+, <#+s+on <-&no_card <<# <</ <<<but&no_card <<<m <<also <<loses <<old <<pinne <<pytho <and&no_card <gener+on
      <is+slowe+than <not <slowe+than&no_card <than&no_card <than+on >( >>>% >>>) >>>only >>>only&no_card >>>so >>both
      >>gb >>one >>timin >>way >>works >and >wheel >wheel+# ^<>: card<# card<#+, card<<!on card<<<as card<<<gpu
      card<<<takes card<<<x card<<as card<<decod card<<in card<<one card<<to card<x+# card>,+#+# card>>!with card>>)
      card>>>gb card>>>with card>>g card>>hangs card>>under card^<>is cardnear:!on cardnear:batch cardnear:box
      cardnear:from cardnear:g cardnear:offlo cardnear:secon cardnear:slow cardnear:stuck cardnear:under cardnear:whisp
      cardnext:for cardnext:not cardnext:to cardnext:versi cardon<>: cardtitle<<( cardtitle<<<D cardtitle<<cpu
      cardtitle>>) cardtitle>>>D cardtitle>>at cardtitle>>hangs cardtitle>>is cardtitle>>not cardtitle^<>:
      cardtitlenear:( cardtitlenear:) cardtitlenear:at cardtitlenear:is cardtitlenear:singl cardtitlenear:slow
      cardtitlenear:slowe cardtitlenear:stuck cardtitlenear:with is:aarch64&no_card is:epyc near:/ near:about near:backe
      near:cpu near:cpu&no_card near:float&no_card near:gb near:has near:it's near:loses near:not near:old near:pro
      near:pytho near:resul near:small near:so near:that near:timin next:= next:image next:of on<>,&no_card than<>$
      to<>$ words_for_intel&title_True&no_card words_for_nvidia&title_True
    -8: >-
      %<>$ ,<># <#+% <#+x <% <,+and <<% <<(&no_card <<<all <<<all&no_card <<<does <<<i&no_card <<<is&no_card <<<model
      <<<not <<<notic <<<on <<<only <<<to <<<under <<<under&no_card <<backe <<cpu <<cpu&no_card <<gh <<host
      <<intel&no_card <<is <<not <<proce <<to <<with <<with&no_card <<x <<xpu <^+one <and <at+#+% <x >#+% >:&no_card
      >>!it >>%&no_card >>>and >>>and&no_card >>>each >>>each&no_card >>>gb >>>ram >>>secon&no_card >>after&no_card
      >>eithe >>gold >>gold&no_card >>it >>runti >>speed >>t >>t&no_card >>xeon&no_card >core+at >core+at+# >core+is
      >cores >for ^<>:&no_card card<<( card<</ card<<<for card<<<host card<<and card<<does card<<hangs card<<long
      card<<macbo card<<of card<<s card<<singl card<<takes card<<with card<one card<s+on card<singl card># card>#+gb
      card>: card>:+$ card>>>- card>>>/ card>>>does card>>>insta card>>>model card>>>of card>>>s card>>>to card>>at
      card>>cards card>>mps card>>regre card>>wheel card>cards card^<>, card^<>with card_in_form card_named
      card_said_to_be_fine cardnear:/ cardnear:and cardnear:at cardnear:decod cardnear:does cardnear:macbo cardnear:mps
      cardnear:of cardnear:on cardnear:one cardnear:per cardnear:regre cardnear:singl cardnear:takes cardnear:using
      cardnear:wheel cardnear:with cardnear:x cardnext:fp cardnext:is cardnext:k cardnext:of cardtitle<<# cardtitle<<-
      cardtitle<<hangs cardtitle>: cardtitle>>regre cardtitle>>wheel cardtitlenear:- cardtitlenear:cpu cardtitlenear:not
      cardtitlenear:regre cardtitlenear:wheel cardtitleon<>$ in_prose near:!it near:!to near::&no_card
      near:after&no_card near:also near:both near:copyi near:does&no_card near:eithe near:gh near:gold near:gold&no_card
      near:gpu&no_card near:host near:igpu near:intel&no_card near:runti near:speed near:t near:t&no_card near:to
      near:way near:xeon near:xeon&no_card near:xpu next:!# next:!#&no_card next:/ next:at next:commi next:i next:i'd
      next:it&no_card next:t next:was on<>, said_to_be_on_the_cpu than<>for
    -12: >-
      <<)&no_card <<<- <<<image <<<that <<at <<gpu <<keep <<s <<slowe <<than <one <slowe+than <to >>>)&no_card >>>secon
      >>after >>arc >>beats >>block >>core >>does >>fallb >>float&no_card >>gpu >>linal >>on >>r&no_card >>s >>s&no_card
      >>xeon >beats >does >fallb >offlo ^<>fallb card,<>, card<#+x card<<<i card<<two card<two card<x card>,+# card>>>b
      card>>>from card>>>on card>>>only card>>>same card>with cardnear:cards cardnear:cpu cardnear:hangs cardnear:s
      cardnear:two cardnext:- cardnext:both cardnext:secon cardnext:was cardtitle>># cardtitle>>in cardtitlenear:hangs
      near:%&no_card near:after near:and near:arc near:beats near:block near:core near:does near:domin near:eigh
      near:fallb near:it near:keep near:linal near:pinne near:r&no_card near:s&no_card near:than near:works next:!probl
      next:- next:fp next:it next:than words_for_apple&title_False words_for_apple&title_True
    -16: >-
      <<- <<: <<:&no_card <<<i <<<is <<one <<one&no_card <than >(+) >>#&no_card >>% >>)&no_card >>core&no_card >>offlo
      >core&no_card ^<>( card<, card<<- card<<<, card<<<- card<<<D card<<cpu card<<x card>>>D card>>gb card_installed
      cardnext:/ cardnext:and cardnext:s cardtitle<on cardtitlenear:in cardtitlenear:on cpu_is_mentioned near:)&no_card
      near:- near:core&no_card near:offlo near:one&no_card one<>core words_for_amd&title_False words_for_amd&title_True
      words_for_intel&title_True
    -20: >-
      -<>- <- <<mps >>- >>at >>at&no_card >>is >core card<<on card>, card>>>, card>>>and card>>>it cardnear:- cardnext::
      cardnext:on cardtitle<<on cardtitle>$ cardtitlenear:# is:aarch64 near:(&no_card near:at&no_card near:mps near:s
      words_for_intel&title_False
    -24: >-
      <<and >(&no_card >- >>(&no_card cardnext:i cardon<>$ cardtitle<^ near:% near:gpu near:is near:one
    -28: >-
      card<<# card<<<# card<on card>># cardnear:gb
    -32: >-
      near:at
    -36: >-
      cardnear:#
    -40: >-
      card>$
    -44: >-
      card<^ cardnext:#
    -52: >-
      card>>>#
    -64: >-
      card_in_title
  device:
    176: >-
      named_first
    104: >-
      listed<and
    80: >-
      trails_by_the_clues
    72: >-
      >>>#
    68: >-
      >$ gap&named_first
    60: >-
      near::
    56: >-
      >>>on gap&trails_by_the_clues
    52: >-
      title<^
    48: >-
      >>>ms
    44: >-
      >>>and titlenear:#
    40: >-
      >, >: >>: listed>and near:# on<>$
    36: >-
      <<<, <<<it's gap&said_to_be_fine near:slowd said_to_be_fine
    32: >-
      <<<from <<<we <<slowd <D+and+on <and+on <to >,+and >>>- >>>drop >>>same >>>there near:slowe on<>, title>>is
      titlenear:is titlenear:slowd titleon<>$
    28: >-
      <<: <<<first <<<is <<<it <<and <<then <D+to <from+D+to >>fp ^<>both in_a_row_that_lost near:fp near:log near:then
      next:and only_compared title<<# title<<slowd
    24: >-
      <<<: <<<b <<<d <<<since <<<with <<these >:+$ >># >>>bad >>>each >>slowe >>x listed<, title<<!on title<on title>is
      title_says_fine
    20: >-
      <: <<# <<<D <<<bug <<bandw <<betwe <<induc <are+from <betwe <is ># >) >>>) >>>at >>>bf >>>for >>than >both >machi
      near:-> near:bandw near:of near:one near:these next:befor next:fine title<<<bug title<<for titlenear:for
      titlenear:slow titlenear:slowe
    16: >-
      <#+, <<<at <<<e <<<model <<<one <<<repla <<<than <<are <<gpu <<lower <<model <<reduc <<singl <D+with <both
      <check+on <on+#+x <reduc+on <repla+D+with <singl >)+, >,+# >,+not >,+same >:+# >>!diffe >>-> >>/ >>>in >>>show
      >>>step >>>takes >>makes >>slow >>vs >makes ^<>, gap&only_compared near:betwe near:did near:gpu near:hangs
      near:induc near:lower near:makes near:reduc near:singl near:slow near:x next:# next:- next:at next:every next:have
      next:int next:only next:slowe title<<to title<to title>>slow title^<>is titlenear:!on titlenear:in
    12: >-
      <#+#+, <<% <<<( <<<- <<<float <<<had <<<m <<<memor <<<notic <<<of <<<run <<<so <<both <<hangs <<measu <<memor <<of
      <<older <<on <<quick <<start <^+D+( <^+gpu+is <^+we+tried <and+#+on <gpu+is <older <on+both <throu+on <tried
      <we+tried >#+g >,+same+story >:+#+ms >>( >>>b >>>gb >>>lstm >>>qwen >>>repro >>>story >>>then >>>three >>>two
      >>autoc >>drop >>exact >>g >>old >>one >>regre >>s >>show >>swapp >>work >>works >in+# installed is<>$ listed<or
      listed>, near:!at near:at near:autoc near:drop near:exact near:gener near:measu near:model near:older near:plain
      near:show near:than near:up near:work next:not next:same next:stays next:using title<<<from title<D+to
      title<from+D+to title<on+#+x title<throu+on title>># title>>in title>>slowe titlelisted>and titlenear::
      titlenear:than to<>, tried<>, with<>,
    8: >-
      (<>) ,<># ,<>$ :<>$ <#+on <( <<!repro <<- <<<after <<<did <<<lose <<<movin <<<this <<<to <<air <<alert <<custo
      <<excep <<fired <<got <<gpus <<happe <<host <<kerne <<laten <<macbo <<one <<perfo <<reach <<repor <<roofl <<saw
      <<serve <<slowe <<switc <<true <<we've <^+perfo+: <air <alert+fired+for <compa+to <fired+for <got <gpus+tried+:
      <hangs+on <in <laten+on <macbo+air <measu+on <not+on <only <perfo+: <roofl+on <this+on+both <tried+: >#+-> >#+->+#
      >)+$ >,+so >,+so+i >:+#+-> >:+gener >:+gener+runs >>>!it's >>>!think >>>!with >>>/ >>>all >>>as >>>batch >>>behav
      >>>chang >>>commi >>>forev >>>just >>>needs >>>runs >>>slow >>>than >>>this >>>to >>>took >>>went >>>with >>alike
      >>at >>atten >>end >>falls >>gener >>just >>kept >>lose >>loses >>minut >>now >>place >>reall >>refer >>step
      >>stuck >>takes >>targe >>that >>thing >>third >>tok >>up >>way >>whisp >>would >>xpu >all >and+on >and+on+D
      >falls >is+reall >is+reall+slow >slowe >time ^<>: ^<>all both<>, for<>and near:!diffe near:!repro near:% near:-
      near:alert near:alike near:all near:come near:compi near:convo near:custo near:end near:falls near:fired near:g
      near:goes near:gpus near:h near:host near:just near:kept near:kerne near:laten near:lose near:loses near:macbo
      near:matri near:old near:place near:reach near:reall near:roofl near:start near:step near:stuck near:swapp
      near:switc near:tflop near:thing near:true near:vs near:way near:we've near:whisp near:would near:year next:%
      next:attac next:bfloa next:flag next:gets next:it's next:launc next:none next:old next:profi next:sits next:them
      next:to next:token next:updat next:usabl next:with on<>at on<>nodes title<#+x title<: title<<: title<<compa
      title<<not title<<perfo title<<slowe title<<x title<^+perfo+: title<compa+to title<perfo+: title<x title>,
      title>>>in title>>as title>>both title>>lose title>>reall title>>regre title>>than title>>whisp title>both
      title>is+reall title>is+reall+slow title>slowe title^<>not titlenear:!# titlenear:and titlenear:both
      titlenear:compa titlenear:hang titlenear:hangs titlenear:perfo titlenear:reall titlenear:whisp titlenear:x
      titleto<>, to<>is x<>:
    4: >-
      <# <<!only <<<affec <<<gradi <<<i <<<lstm <<<on <<<see <<backe <<compa <<confi <<h <<hardw <<in <<matri <<multi
      <<sdpa <<seen <<tenso <<well <D <^+D <^+repro+on <but+not+on <mixed <not+only <on <resul+on <run+on <slowe+on
      <with+#+on >,+then >>!faste >>!than >>% >>>!# >>>be >>>by >>>convo >>>group >>>heuri >>>it's >>>of >>>seems
      >>>shoul >>>shows >>>we >>>when >>backw >>beats >>compi >>diffe >>from >>goes >>longe >>nodes >>of >>poor >>tflop
      >>tpot >>used >>versu >at >is+fine >nodes >regre >slowe+than >with+same >x >x+# ^<># ^<>falls ^<>regre ^<>slowe
      for<>$ from<>$ gap&fastest_in_figures has<>$ in_form near:!# near:!faste near:!only near:!than near:affec near:air
      near:atten near:backe near:backw near:diffe near:enabl near:far near:gemm near:hardw near:longe near:memor
      near:minut near:multi near:nativ near:nodes near:norma near:poor near:quick near:refer near:repor near:saw
      near:sdpa near:see near:seen near:takes near:targe near:tenso near:third near:tok near:tpot near:versu next:bench
      next:chann next:retur next:shows next:than next:throu next:times on<>with title(<>) title<<on title<D title<^+D
      title>) title>)+$ title>: title>>!faste title>>!than title>>: title>>>for title>>>group title>>atten title>>backw
      title>>beats title>>hang title>>hangs title>slowe+than title^<>: title^<>both title^<>slowe titlelisted<and
      titlenear:!faste titlenear:!than titlenear:backw titlenear:bf titlenear:gemm titlenear:lose with<>$ with<>and
    -4: >-
      <#+: <<<% <<<about <<<are <<<card <<<night <<<per <<<resne <<<that <<<train <<<two <<again <<be <<broth <<buy
      <<came <<check <<colab <<colle <<do <<get <<gives <<new <<node <<noteb <<nvidi <<old <<runs <<this <<what <<where
      <<x <<xpu <^+#+x <bench+on <faste+than <to+buy <what <writt+for >,+fp >,+fp+# >,+where+it >:+#+tok >>!slowd
      >>!this >>>after >>>confi >>>could >>>do >>>faste >>>guess >>>maybe >>>more >>>older >>>one >>>secon >>>small
      >>>that >>as >>betwe >>bit >>card >>compl >>deplo >>gains >>here >>ident >>igpu >>int >>last >>memor >>perfo
      >>produ >>quick >>say >>shard >>start >>them >>uses >>went >>year >air >gains >gets >gets+# >got >igpu >it+repla
      >numbe >parti >shard >was >with+new ^<>air ^<>has ^<>is ^<>next ^<>nodes ^<>numbe ^<>was has<>and
      integrated_beside_a_card near:!i near:!probl near:!slowd near:!this near:) near:after near:almos near:bit
      near:broth near:buy near:came near:colab near:colle near:deliv near:deplo near:gains near:here near:home near:igpu
      near:last near:long near:me near:movin near:much near:node near:noteb near:nvidi near:on near:path near:produ
      near:relat near:relea near:revie near:run near:says near:shard near:shoul near:simil near:sold near:still
      near:test near:teste near:them near:tuned near:went near:what near:where near:win next:= next:about next:any
      next:as next:betwe next:chang next:ever next:fast next:fp next:gb next:measu next:neede next:nvidi next:one next:s
      next:shoul next:they next:time next:trace on<>( on<>but title<<repla title>>decod title>>same title>>with
      title>throu title>with+new titlelisted>, titlenear:after titlenear:as titlenear:gives titlenear:lstm titlenear:of
      titlenear:pcie titlenear:vs titlenear:with to<>$
    -8: >-
      ,<>not <#+gb+on <#+x </+s+, </+s+on <<!# <<!diffe <<!happe <<<also <<<backw <<<does <<<expec <<<gets <<<has
      <<<host <<<k <<<matmu <<<perf <<<qwen <<<s <<<secon <<<serve <<<shows <<<slow <<<small <<<still <<<tok <<after
      <<becau <<blog <<bmm <<code <<decod <<deskt <<does <<dual <<every <<first <<fits <<half <<like <<machi <<much
      <<over <<perf <<pr <<put <<shows <<swapp <<teste <<than <<updat <<uses <<vs <<was <<were <^+compa <but <buy <compa
      <deskt <dual <every+on <gb+on <has <have <only+on <s+, <s+on <slowe+than <where <x >,+but >,+which >>!any >>!chang
      >>!i >>!with >>) >>>= >>>both >>>bump >>>card >>>cards >>>does >>>gives >>>hangs >>>i >>>it >>>perfo >>>throu
      >>>was >>about >>befor >>by >>eithe >>gave >>gets >>good >>has >>helps >>long >>machi >>needs >>night >>norma
      >>relea >>retir >>since >>stays >>unaff >>us >>wins >as+well >for >gives+# >in+next >in+next+slot >in+secon
      >in+secon+slot >it >next >next+to >next+to+it >not+affec >not+affec+$ >runs ^<>igpu for<>, from<>, near:!:
      near:!any near:!chang near:!had near:!happe near:!match near:!on near:!with near:about near:are near:becau
      near:befor near:blog near:bmm near:both near:by near:card near:code near:compl near:decod near:defau near:do
      near:dual near:eithe near:even near:every near:expec near:first near:fits near:fps near:gain near:gb near:get
      near:good near:guide near:ident near:moe near:night near:numbe near:nvlin near:over near:perf near:put near:recip
      near:regre near:runs near:say near:shows near:since near:stays near:that near:unaff near:under near:updat near:was
      near:were near:wins near:works near:zero next:accou next:all next:be next:both next:confi next:cpu next:is
      next:kerne next:ms next:recov next:rocpr next:singl next:then next:there next:under next:would on<>both than<>$
      title,<>not title<<( title<<<( title<<<backw title<<<is title<<<perf title<<<sdpa title<<<slow title<<bmm
      title<<decod title<<dual title<<half title<<of title<<perf title<<switc title<<under title<<upgra title<<vs
      title<dual title<of title<slowe+than title<than title<under title>,+but title>>!affec title>>!on title>>>#
      title>>>: title>>>after title>>>and title>>>expec title>>>more title>>>x title>>at title>>finis title>>on
      title>not title>not+affec title>not+affec+$ titlenear:!affec titlenear:!match titlenear:( titlenear:) titlenear:at
      titlenear:bmm titlenear:dual titlenear:finis titlenear:perf titlenear:switc titlenear:throu titlenear:under
      titlenear:upgra to<>and under<>on
    -12: >-
      <#+ms+on <#+regre+on <, <<!: <<( <</ <<<!on <<</ <<<= <<<gb <<<kerne <<<mps <<<perfo <<<sdpa <<<takes <<<x <<also
      <<annou <<bench <<could <<cpu <<eleme <<faste <<had <<lstm <<move <<moved <<needs <<or <<speed <<throu <<tried
      <<under <^+upgra+from <for <had <ms+on <only+bench+on <regre+on <same+on <than <under <upgra+from <with >(
      >>!issue >>!that >>>!D >>>!on >>>devic >>>equal >>>fine >>>finis >>>has >>>here >>>now >>>only >>>slowe >>>train
      >>>versi >>also >>equal >>gives >>in >>is >>it's >>moe >>monit >>ms >>new >>numbe >>okay >>repla >>resul >>same
      >>secon >>speed >>two >>uncha >>versi >as+well+and >does+# >finis >i+had >ok >resul >serve >to+D+and ^<>finis
      ^<>in ^<>resul and<>does gap&has_the_problem near:!) near:!effec near:!issue near:!regre near:!that near:annou
      near:compa near:could near:eleme near:equal near:gets near:got near:had near:handl near:in near:like near:lstm
      near:monit near:move near:moved near:ms near:okay near:or near:s near:throu near:tried near:two near:uncha near:us
      near:uses near:versi near:well near:yolo next:also next:are next:block next:by next:convo next:memor next:two
      next:versi of<>$ slowest_in_figures title<#+regre+on title<( title<<<and title<<<perfo title<<gives title<<old
      title<<throu title<old title<regre+on title>$ title>>) title>>>not title>>>train title>>card title>>moe title>>new
      title>>ok title>>time title>ok titlelisted<, titlenear:card titlenear:decod titlenear:moe titlenear:ok
      titlenear:old titlenear:regre titlenear:time
    -16: >-
      <<<!# <<<for <<<hangs <<<same <<frien <<gb <<ops <<s <<so <<that <<wheel <<with <^+old <^+we+repla <as <old
      <on+D+( <we+repla <wheel+on >>!affec >>>expec >>>fp >>>softw >>>under >>both >>box >>check >>compa >>deskt >>displ
      >>does >>finis >>impro >>next >>ok >>pass >>slot >>this >>too >>tunin >>upgra >>well >deskt >does >fine+$ >in
      >to+D+, >too >with near:bench near:cpu near:displ near:faste near:finis near:frien near:gave near:helps near:impro
      near:machi near:new near:ok near:ops near:pass near:pr near:resul near:secon near:serve near:slot near:so near:too
      near:tunin near:upgra near:wheel next:compl next:occup next:train on<>i on<>is title<<<hangs title<<<slowe
      title<D+( title<for title<on+D+( title>>>is title>>>slowe title>>repla title>>to title>>tunin title>fine+$
      title>with titlenear:new titlenear:same titlenear:tunin
    -20: >-
      <<<only <<<slowd <<has <<have <<only <<regre <<repla <<there <<works <^+on <check <from <not <of >>>!used >>>(
      >>>is >>>these >>>which >>got >>have >>serve >>there >>withi >not near:!affec near:box near:check near:fixed
      near:it near:needs near:next near:out near:retir near:withi next:equal on<>not title<, title<<<in title<<regre
      title>on titlenear:repla
    -24: >-
      <<<but <<<fp <<as <<is <<it's <also >,+where >>>embed >>>so >>fine >>i >>it >>on >>with >but >fine >on near:also
      near:deskt near:does near:fine near:gives near:only near:speed near:this next:in title<but+not+on title<not+on
      title>>fine title>fine title>to title>to+D titlefrom<>to titlenear:fine
    -28: >-
      <<<# <<<regre >>>D >>and >>are >>to >with+D near:as near:has next:for repla<>with title<<<regre
    -32: >-
      <<<and <repla >>>: >>>where >i near:is near:repla near:to title<<from title<from title>>>, titlenear:from
    -36: >-
      <<i <<same >>>are >to+D from<>to near:it's near:with title<<<#
    -40: >-
      <<not >to gap&in_title near:have near:there title<<<, title<<<but
    -48: >-
      >>>not >>not
    -52: >-
      near:for
    -56: >-
      <^ >>for
    -60: >-
      gap&leads_by_the_clues near:same
    -64: >-
      >>>but near:i
    -68: >-
      <<we near:we
    -72: >-
      has_the_problem title<<<on
    -80: >-
      in_title
    -88: >-
      near:not
    -120: >-
      leads_by_the_clues
    -172: >-
      title<<<D
  slowdown:
    156: >-
      any_two_figures&one_of_1
    124: >-
      regression&worst_of_its_kind
    116: >-
      regression&different_steps
    104: >-
      good_is_rival
    96: >-
      output_unsided&among_1 regression&any_two_figures
    92: >-
      sentence_unsided&of_2
    84: >-
      claim_of_2
    80: >-
      bare>$ sentence_unsided&title_compares_True worst_of_its_kind
    76: >-
      output_unsided&of_3 pair&same_unit_True sentence_unsided&of_3
    72: >-
      any_two_figures&behind_3 different_steps
    68: >-
      output_unsided&of_2 sentence_unsided&among_0 sentence_unsided&in_token/s
    64: >-
      output_unsided&across_version output_unsided&of_4 output_unsided&title_compares_True
    60: >-
      any_two_figures bare<<<Q comparison&smaller_claim comparison&smaller_comparison lostnear:throu
      pair&output&output&together_False
    56: >-
      bad_is_blamed factoris:#+x output_unsided&in_token/s
    52: >-
      good_figure&said_None&version_True&device_False read_another_way&behind_2 regression&printed_figures sizenear:time
    48: >-
      between:/ between_0 regression&read_another_way size>>time unit_left_out&behind_0
    44: >-
      any_two_figures&behind_1 figure<<<with figures_in_a_sentence&behind_4 good_label:tg output_sided&of_2
      sentence_unsided&of_4 sizenear:laten steps_sided&of_3
    40: >-
      good>on goodnear:V left>>of lost>>throu lost>of+throu pair&good_first&apart_1
      regression&not_what_the_title_is_about size<<mobil sizeis:#+x sizenear:mobil sizenear:throu unit_left_out&one_of_1
    36: >-
      added<+ as_idiom&prose as_inverse&title_None bad<to bad_label:epoch badnear:V badnear:now far_from_every_claim
      figurenext:same gap&far_from_every_claim good<<<on good_figure&said_good&version_False&device_False
      good_label:epoch left<<mobil leftnear:mobil leftnear:of output_unsided&among_2 pair&same_metric_True&apart_4
      sentence_unsided sentence_unsided&across_version size>>throu size>slowe sizenear:D sizenear:by
    32: >-
      added<<+ addednear:+ addednear:laten bad<<V bad_label:ms bad_label:t between:with claim&smaller_claim claim_of_3
      comparison&near_claim figure<<<on figure<<in figure<and figure<to figure>>>, good<<<but good<<in good<and good>>>V
      good_first=to good_label:last good_label:n good_label:train goodnear:in label:n label:train left>of
      pair&prose&title&together_False pair&same_metric_True&apart_0 picked_from_many regression&loosely_worded size<<by
      size<<laten
    28: >-
      added<<laten addednear:by any_two_figures&one_of_2 as_factor&title_None as_inverse bad<<-> bad>$ bad_label:induc
      bad_label:laten bad_label:train badnear:D barenear:secon between:fp claimed&one_of_2 figure<<<i figure<<with
      figurenear:in figurenear:same gap&picked_from_many good<<<with good<<bf good>>for good_first=/ good_label:t
      goodnear:bf goodnext:D goodnext:V label:epoch left<<infer left>of+time lost>>less lost>less lostnear:less
      output_unsided&among_0 output_unsided&of_5 pair&good_first&apart_4 pair&prose&prose&together_False
      read_another_way&one_of_1 size<<infer size<<takes size<by size>$ size>>for sizeat<>of sizenear:# sizenear:infer
      sizenear:per sizenext:V sizenext:it
    24: >-
      as_inverse&prose bad<<# bad<<: bad<<<V bad<<<but bad<<<gives bad<<D bad<<in
      bad_figure&said_bad&version_True&device_True bad_label:fp bad_label:itl badnear:and badnext:D bare<is between:V
      between:does between:on between:secon between_3 claim&plain_True comparison&larger_claim figure>on figurenear:now
      figurenext:with good<#+takes good<<# good<<qps good>$ good>>on good>for good>with good_label:= good_label:bwd
      good_label:c good_label:int good_label:itl good_label:laten good_label:ms goodnear:from goodnear:qps goodnear:same
      goodnear:start idiom<<# idiom>slowe idiomnear:# idiomnear:D idiomnext:and label:induc label:k label:model left<<in
      left<<to left<in leftin<>of leftnear:infer loosely_worded lost<<costs lost<<on lost>>>with lost>on lostnear:costs
      lostnear:per not_what_the_title_is_about output_sided output_sided&of_4 output_unsided
      pair&same_metric_True&apart_2 printed_figures&behind_2 regression&claimed size<<<for size<<<it's size<<<slowe
      size<<D size<<V size>>D sizenear:V sizenext:D whole>>of whole>of wholenear:of
    20: >-
      added<<<- added<<by added>>and as_factor as_idiom&title_higher as_lost&title_higher bad<#+#+, bad<<<- bad<<<after
      bad<<<laten bad<<now bad<<qps bad<<since bad<is bad>>>from bad>>V bad>>where bad>where bad_label:( bad_label:)
      bad_label:q bad_label:tg bad_label:this badgives<>$ badnear:after badnear:bf badnear:qps badnext:- badnext:are
      badnext:file badnext:in badnext:same badnext:to bare<<<befor bare<<<token bare<<get bare<<qps bare>, bareis<>,
      barenear:after barenear:qps barenear:s barenext:and between:; between:after between:but between:gives
      between:where both>with factor<<it's factor<it's factor>slowe factoris:two+and+half+times factornear:it's
      factornear:time figure<#+takes figure<<<( figure<<<V figure<<<that figure<<almos figure<<layer figure<^+V+->
      figure<^+is figure<it+takes figure>>= figure>>>V figure>>>after figure>>>with figure>>for figure>>where
      figurenear:D figurenear:almos figurenear:from figurenear:layer figurenear:with figurenext:D figurenext:from
      figuretakes<>with good<<: good<<<token good<<start good<<used good<V+: good<^+V+-> good<^+it+takes good<it+takes
      good>>>after good>>>with good>>V good>>with good_label:not goodnear:again goodnear:one goodnear:used goodnear:was
      goodtakes<>with idiom<<<for idiom>$ idiom>>># idiom>more idiom>more+time idiomis:twice+as+fast inverseis:#+x
      label:batch label:bwd label:conc label:eval label:m left<to left>>for leftnear:throu leftto<>of lost-<>$ lost<-
      lost<<enabl lost<<finis lost<<throu lost<by lost<finis+in lost>>below lost>>same lost>>with lost>below
      lost>of+throu+$ lostnear:below lostnear:finis lostnear:same lostnear:secon lostnear:to lostnext:V lostnext:both
      lostnext:to pair&python&python&together_True read_another_way regression&far_from_every_claim
      regression&picked_from_many regression&unit_left_out sentence_unsided&in_TFLOPS size<,+about size<- size<<<and
      size<<is size<<we size>>># size>>on size>for size>of+throu size>slowe+than sizeby<>$ sizeis:quart
      sizeis:twice+as+fast sizeis:two+and+half+times sizenear:/ sizenear:b sizenear:night sizenear:takes sizenext:and
      steps_unsided&of_3 unit_left_out
    16: >-
      added<:++ added<<about added<about added>>># addednear:about addednear:d addednear:step addednext:and
      addednext:one as_factor&prose as_listed&title_higher aside_unsided&in_s/it bad-><>$ bad<<<, bad<<<base bad<<<bert
      bad<<<took bad<<<with bad<<and bad<<bf bad<<layer bad<<needs bad<Q+to bad<i+get bad<measu bad>, bad>,+but
      bad>>infer bad>>on bad>>rathe bad>infer bad>rathe bad>rathe+than bad_figure&said_None&version_False&device_True
      bad_figure&said_good&version_False&device_True bad_label:ascen bad_label:bwd bad_label:forwa bad_label:fused
      bad_label:iter bad_label:today bad_label:trans bad_label:u badin<>$ badnear:-> badnear:= badnear:again badnear:get
      badnear:infer badnear:rathe badnear:relea badnear:s badnear:since badnear:upgra badnear:wheel badnear:where
      badnext:all badnext:uncha badtakes<>$ bare<<: bare<<<but bare<<V bare<<and bare<<in bare<<it bare<<secon
      bare>,+and bare>>>only bare>>V bare>>secon bare>after bare>befor bare>on baregives<>$ barenear:again
      barenear:dropp barenear:get barenear:per barenear:this barenext:is barenext:model between:again between:basel
      between:excee between:gets between:rathe between:relea between:tenso between:to both<, both<in both>on bothnear:->
      claim_of_a_range comparison&same_claim factor>>of factor>>slowe factornear:V factornear:laten factornear:slowe
      factornext:V figure<<# figure<<<after figure<<<but figure<<<same figure<<D figure<<V figure<<model figure<<now
      figure<<same figure<<strea figure<<train figure<^+it+takes figure>># figure>>) figure>>>fp figure>>>same
      figure>>>under figure>>fp figure>>from figure>>now figure>>same figure>where figurenear:V figurenear:bf
      figurenear:float figurenear:norma figurenear:of figurenear:one figurenear:strea figurenear:that figurenear:upgra
      figurenear:where figurenext:all figurenext:are figurenext:in figurenext:that figurenext:to figuretakes<>$
      good:<>then good<<<D good<<<speed good<<<they good<<<we good<<V good<<model good<<rathe good<<secon good<<that
      good<<where good<about good<from good>>/ good>>from good>>infer good>>same good>>then good>in good>then
      good_label:add good_label:cache good_label:cpu good_label:fa good_label:fp good_label:m good_label:media
      good_label:q good_label:threa good_label:wheel goodnear:: goodnear:not goodnear:off goodnear:s goodnear:secon
      goodnear:takes goodnear:that goodnext:input goodnext:not goodnext:versi goodnext:with idiom<<<on idiom<<are
      idiom<<eval idiom<<is idiom<<makes idiom<<model idiom>>D idiom>>faste idiom>>more idiom>faste idiomnear:eval
      idiomnear:makes idiomnear:more idiomnear:only idiomnear:per idiomnear:step inversenear:of inversenear:speed
      label:# label:g label:int label:iter label:laten label:ms label:tok left<<throu left<at left>>takes left>>that
      left>>time leftnear:at leftnear:does leftnear:speed leftnear:takes leftnear:that leftnear:time leftnear:to
      lefttakes<>of lost<<- lost<<: lost<<flash lost<<night lost<<per lost<<qwen lost<<us lost<costs lost<us
      lost>>>cache lost>>>trans lost>>compa lost>>i lost>>secon lostand<>$ lostby<>on lostcosts<>of lostis:#+to+#+%
      lostnear:: lostnear:commi lostnear:compa lostnear:disab lostnear:enabl lostnear:from lostnear:i lostnear:night
      lostnear:token lostnear:us lostnear:we lostnext:batch lostus<>of output_sided&across_version output_sided&among_5
      output_sided&title_compares_False pair&good_first&apart_2 pair&same_metric_True&apart_1
      pair&same_metric_True&apart_5 printed_figures&behind_3 read_another_way&behind_0 regression&rounds_the_figures
      sentence_unsided&among_1 size<+ size<: size<<: size<<<= size<<<D size<<<in size<<are size<<bench size<<eval
      size<<model size<<night size<<preci size<is size>># size>>>there size>>V size>>compa size>>laten size>>of
      size>>over size>>per size>>speed size>>vs size>>with size>>x size>as size>slowe+$ size>speed size>time size>time+$
      sizein<>of sizenear:+ sizenear:: sizenear:= sizenear:again sizenear:bench sizenear:compa sizenear:confi
      sizenear:outpu sizenear:secon sizenear:step sizenear:tenso sizenear:token sizenear:vs sizenext:appea sizenext:both
      sizenext:to steps_unsided&of_4 table_or_steps&behind_0 unit_left_out&behind_2
    12: >-
      added<<: added<<backw added<<bench added<<conv added<<step added<by added<is+aroun added>>>has added>>betwe
      added>betwe added>time added>time+$ addedabout<>$ addedaroun<>$ addedis:#+% addednear:: addednear:backw
      addednear:bench addednear:conv addednear:time addednext:so any_two_figures&behind_2 as_factor&title_higher
      as_left&title_higher as_whole aside_unsided&across_version aside_unsided&of_4 bad<#+, bad<,+Q+-> bad<-> bad<<<#
      bad<<<( bad<<<: bad<<<backw bad<<<befor bad<<<by bad<<<fp bad<<<one bad<<<over bad<<<speed bad<<<still bad<<<that
      bad<<<to bad<<<two bad<<<was bad<<after bad<<almos bad<<are bad<<autoc bad<<becom bad<<compi bad<<down bad<<float
      bad<<get bad<<load bad<<model bad<<pause bad<<run bad<<s bad<<see bad<<strea bad<<wheel bad<D+gives bad<Q+becom
      bad<^+is bad<^+qps+is bad<almos bad<becom bad<from+Q+to bad<get bad<i+measu bad<qps+is bad<take bad>,+and bad>>=
      bad>>>fp bad>>>one bad>>>only bad>>>same bad>>>when bad>>again bad>>by bad>>fp bad>>frame bad>>from bad>>now
      bad>at+# bad>by bad>now bad>now+$ bad>on bad>under bad>when bad>with
      bad_figure&said_bad&version_False&device_False bad_first=rathe+than bad_label:add bad_label:bfloa bad_label:c
      bad_label:llama bad_label:media bad_label:p bad_label:scatt bad_label:throu bad_label:tok bad_label:token
      badis<>with badnear:# badnear:/ badnear:: badnear:almos badnear:avera badnear:becom badnear:down badnear:dropp
      badnear:float badnear:it's badnear:its badnear:layer badnear:measu badnear:needs badnear:norma badnear:on
      badnear:pause badnear:run badnear:secon badnear:see badnear:true badnext:and badnext:by badnext:first badnext:from
      badnext:insta badnext:it badnext:lengt badnext:model badnext:on badnext:power badnext:shoul badnext:shows
      badnext:tenso badnext:that badnext:three badnext:time badnext:token badnext:versi bare<<<V bare<<<about
      bare<<<finis bare<<<gives bare<<<in bare<<<one bare<<<per bare<<<secon bare<<<still bare<<<they bare<<<which
      bare<<<with bare<<about bare<<per bare<<s bare<<to bare<^+qps+is bare<about bare<get bare<measu bare<only
      bare<qps+is bare<s bare>>/ bare>>>V bare>>>after bare>>after bare>>again bare>>befor bare>>frame bare>>gpu
      bare>>on bare>>per bare>>them bare>after+$ bare>on+V bare>outpu bare>with barenear:/ barenear:: barenear:V
      barenear:frame barenear:it barenear:them barenext:file barenext:nearl barenext:not barenext:set barenext:tried
      barenext:two barenext:versi barenext:were bareonly<>$ between:becom between:down between:get between:hour
      between:it between:its between:same between:versu between:windo between_1 between_4 both<gives both>$
      claim&near_claim claim_of_1 claimed&behind_0 factor<<<it's factor<<<slowe factor<<is factor<<rough factor<<with
      factor<is factor<rough factor>$ factor>>>V factor>>on factor>>x factornear:# factornear:rough figure-><>$
      figure<<-> figure<<<# figure<<<, figure<<<- figure<<<: figure<<<backw figure<<<dict figure<<<just figure<<<laten
      figure<<<over figure<<<state figure<<<what figure<<becom figure<<bf figure<<compi figure<<float figure<<gets
      figure<<gives figure<<int figure<<neede figure<<norma figure<<one figure<<pause figure<<pytho figure<<since
      figure<<tenso figure<<that figure<<to figure<<upgra figure<Q+becom figure<Q+to figure<V+: figure<almos
      figure<becom figure<for+about figure<gets figure<measu figure<model+takes figure<take figure>)+$ figure>,+#
      figure>,+but figure>>>D figure>>>but figure>>>one figure>>inste figure>>rathe figure>>then figure>for figure>in
      figure>norma figure>rathe figure>rathe+than figure>then figure>then+, figureat<>, figurein<>$ figurenear:)
      figurenear:= figurenear:again figurenear:all figurenear:bfloa figurenear:down figurenear:for figurenear:get
      figurenear:gives figurenear:inste figurenear:int figurenear:it's figurenear:pause figurenear:plain
      figurenear:relea figurenear:since figurenear:took figurenear:train figurenear:ubunt figurenext:V figurenext:as
      figurenext:file figurenext:first figurenext:has figurenext:it figurenext:it's figurenext:measu figurenext:memor
      figurenext:since figurenext:size figurenext:some figurenext:tenso figurenext:three figurenext:uncha
      figurenext:upgra figuretakes<>in figuretakes<>on figureto<>$ figureto<>for gap&agrees_with_a_claim gap&sides_known
      gap&unit_left_out good(<>to good:<>at good<( good<<-> good<<<, good<<<befor good<<<half good<<<if good<<<infer
      good<<<now good<<<of good<<<preci good<<<seque good<<<time good<<<what good<<again good<<backw good<<case
      good<<cost good<<did good<<does good<<epoch good<<from good<<get good<<gets good<<gives good<<neede good<<not
      good<<one good<<per good<<short good<<step good<<strea good<<take good<<tenso good<<took good<<versu good<<was
      good<again good<gets good<in+about good<only good<rathe+than good<says good<takes good<to+take good<took
      good<used+to+take good<versu good>>>can good>>>under good>>becom good>>commi good>>fp good>>now good>>s good>>them
      good>>this good>>under good>and+compi good>befor good>on+this good>outpu good>then+, good>to+Q
      good_figure&said_None&version_False&device_True good_first=becom good_first=then+, good_label:layer
      good_label:matmu good_label:model good_label:p good_label:scatt good_label:throu good_label:tok good_label:token
      good_label:vulka goodand<>on goodin<>$ goodnear:backw goodnear:card goodnear:case goodnear:commi goodnear:compi
      goodnear:cost goodnear:does goodnear:get goodnear:gets goodnear:gives goodnear:host goodnear:neede goodnear:per
      goodnear:preci goodnear:rathe goodnear:tenso goodnear:this goodnear:took goodnear:versu goodnear:where
      goodnear:windo goodnext:- goodnext:and goodnext:as goodnext:bf goodnext:epoch goodnext:expec goodnext:first
      goodnext:one goodnext:out goodnext:pytho goodnext:since goodnext:size goodnext:two goodnext:upgra goodnext:where
      goodnext:would goodnext:x goodnext:zero goodof<>$ goodonly<>$ goodtakes<>$ goodto<>for idiom<<<slowe idiom<<D
      idiom<<of idiom<<only idiom<<reach idiom<<token idiom<^+infer idiom<infer idiom<is idiom>>build idiom>>in
      idiom>>longe idiom>>per idiom>>relat idiom>>step idiom>as idiom>for idiom>in idiom>longe idiom>more+time+than
      idiom>slowe+than idiom>slowe+with+V idiomat<>of idiominfer<>slowe idiomis<>faste idiomnear:) idiomnear:build
      idiomnear:faste idiomnear:has idiomnear:infer idiomnear:longe idiomnear:model idiomnear:reach idiomnear:relat
      idiomnear:runni idiomneeds<>more idiomnext:D idiomnext:also idiomnext:in idiomnext:it idiomnext:not idiomnext:only
      idiomnext:see inverse<<is inverse<<speed inverse<is inversenear:is label:c label:concu label:itl label:proce
      label:real label:resne label:token label:took label:x left<<at left<<dropp left<<takes left<takes left>>b
      left>>speed leftat<>of leftis:quart leftnear:# leftnear:dropp leftnear:for leftnear:same lost<:+- lost<<b
      lost<<batch lost<<by lost<<dropp lost<<from lost<<lose lost<<lost lost<<we lost<and lost<cost+us lost<lose lost>>D
      lost>>gone lost>>regre lost>>to lost>>x lostis:quart lostis:two+third lostnear:- lostnear:batch lostnear:by
      lostnear:dropp lostnear:flash lostnear:gone lostnear:hour lostnear:lose lostnear:loss lostnear:lost lostnear:on
      lostnear:point lostnear:qwen lostnear:regre lostnear:with lostnext:from lostnext:x lostrough<>of
      output_sided&across_device output_sided&title_compares_True pair&good_first&apart_0 progress_bar&behind_0
      sentence_unsided&in_B/s sentence_unsided&in_it/s size-<>$ size<# size<#+, size<<# size<<+ size<<<eight size<<<on
      size<<<worst size<<doubl size<<gives size<<lost size<<makes size<<per size<<qwen size<<ratio size<<runs
      size<<tenso size<<token size<V+is size<^+infer size<in size<infer size<takes size>>+ size>>/ size>>>k size>>again
      size>>below size>>betwe size>>build size>>faste size>>fp size>>outpu size>>previ size>>shape size>>step size>>than
      size>>that size>below size>betwe size>faste size>in size>more+time size>of+outpu size>of+previ size>of+time
      size>slowe+with+V size>step size>step+time size>throu size>vs sizeand<>$ sizeinfer<>slowe sizeis:# sizeis:#+to+#+%
      sizeis<>faste sizelose<>of sizenear:below sizenear:betwe sizenear:commi sizenear:cpp sizenear:doubl sizenear:down
      sizenear:eager sizenear:eval sizenear:fp sizenear:gives sizenear:hour sizenear:kerne sizenear:lost sizenear:makes
      sizenear:new sizenear:of sizenear:perfo sizenear:previ sizenear:qwen sizenear:ratio sizenear:relea sizenear:runti
      sizenear:s sizenear:shape sizenear:we sizenear:x sizenext:same sizenext:so unit_left_out&one_of_2 whole>>time
      wholeis:#+% wholenear:time
    8: >-
      added<,+about added<<<+ added<<<D added<<<V added<<<and added<<<both added<<<from added<<<input added<<<is
      added<<<one added<<<to added<<<we added<<all added<<aroun added<<d added<<eager added<<gemm added<<impro
      added<<raise added<<reduc added<<rough added<<shows added<<test_ added<aroun added<by+about added<obser
      added<rough added>>/ added>>>batch added>>>it added>>>k added>>>there added>>image added>>over added>>per
      added>>runti added>>s added>>than added>>time added>>with added>for added>in addedby<>$ addedby<>in addednear:all
      addednear:aroun addednear:betwe addednear:build addednear:detec addednear:flash addednear:gemm addednear:half
      addednear:image addednear:impro addednear:over addednear:raise addednear:reduc addednear:rough addednear:runti
      addednear:shows addednear:test_ addednear:than addednext:D addednext:V addednext:b addednext:be addednext:both
      addednext:check addednext:defau addednext:reque addednext:same addednext:shoul addednext:we as_left&title
      as_lost&title as_lost&title_None as_whole&prose as_whole&title_None as_whole&title_lower aside_sided&of_3
      aside_unsided&in_it/s aside_unsided&of_3 aside_unsided&title_compares_True bad,<>$ bad<, bad<-+#+: bad<: bad<<<!,
      bad<<<D bad<<<Q bad<<<at bad<<<dict bad<<<disab bad<<<eager bad<<<file bad<<<finis bad<<<flash bad<<<from
      bad<<<gets bad<<<had bad<<<hour bad<<<just bad<<<k bad<<<milli bad<<<moved bad<<<newer bad<<<not bad<<<on
      bad<<<ran bad<<<s bad<<<small bad<<<steps bad<<<susta bad<<<token bad<<<trans bad<<<ttft bad<<<updat bad<<<used
      bad<<<when bad<<<which bad<<= bad<<avera bad<<bfloa bad<<cores bad<<cost bad<<each bad<<gives bad<<input bad<<into
      bad<<it bad<<it's bad<<its bad<<linux bad<<make bad<<measu bad<<new bad<<one bad<<opena bad<<relea bad<<runs
      bad<<secon bad<<spars bad<<time bad<<true bad<<ubunt bad<<upgra bad<<video bad<<week bad<<with bad<<yield
      bad<Q+takes bad<and+takes bad<are+at bad<down+from bad<for+about bad<gives bad<into bad<it's bad<it+takes bad<make
      bad<makes bad<model+takes bad<needs bad<now+takes bad<runs+at bad<step+takes bad<yield bad>,+#+% bad>,+even bad>>/
      bad>>>D bad>>>after bad>>>all bad>>>b bad>>>befor bad>>>but bad>>>even bad>>>for bad>>>i bad>>>image bad>>>need
      bad>>>on bad>>>per bad>>>staye bad>>>train bad>>>with bad>>after bad>>call bad>>for bad>>image bad>>inste
      bad>>minut bad>>only bad>>outpu bad>>today bad>>upgra bad>>versu bad>after bad>again bad>again+Q bad>image
      bad>now+, bad>on+V bad>outpu bad>per bad>rathe+than+# bad>versu bad>where+it bad>with+V bad>x+$ bad^<>$
      bad_first=again bad_first=now+, bad_first=versu bad_first=vs bad_label:, bad_label:abs bad_label:cache
      bad_label:conc bad_label:creat bad_label:enabl bad_label:f bad_label:flex bad_label:gpu bad_label:kv
      bad_label:lengt bad_label:m bad_label:matmu bad_label:model bad_label:real bad_label:size bad_label:tflop
      bad_label:tpot bad_label:true badabout<>, badand<>under badat<>and badfor<>$ badinto<>$ badis<>, badlisted</
      badnear:) badnear:along badnear:autoc badnear:bfloa badnear:class badnear:commi badnear:compi badnear:cores
      badnear:cost badnear:from badnear:gives badnear:inste badnear:it badnear:linux badnear:load badnear:make
      badnear:new badnear:one badnear:opena badnear:serve badnear:spars badnear:strea badnear:today badnear:ubunt
      badnear:uses badnear:video badnear:with badnext:= badnext:accur badnext:added badnext:also badnext:as
      badnext:befor badnext:betwe badnext:chang badnext:clock badnext:compi badnext:cost badnext:cpu badnext:fine
      badnext:fixed badnext:for badnext:if badnext:input badnext:mode badnext:off badnext:old badnext:one badnext:only
      badnext:resta badnext:retur badnext:secon badnext:set badnext:size badnext:so badnext:some badnext:throu
      badnext:tried badnext:turne badnext:type badnext:warm badnext:we've badnext:were badtake<>, badtakes<>on
      badtakes<>rathe badto<>$ badto<>when bare<: bare<<<after bare<<<answe bare<<<at bare<<<do bare<<<down bare<<<every
      bare<<<flash bare<<<infer bare<<<its bare<<<newer bare<<<not bare<<<over bare<<<packa bare<<<qps bare<<<relea
      bare<<<steps bare<<<was bare<<after bare<<again bare<<can bare<<compl bare<<devic bare<<does bare<<down bare<<each
      bare<<eight bare<<first bare<<host bare<<is bare<<its bare<<jetpa bare<<measu bare<<one bare<<rathe bare<<relea
      bare<<since bare<<speed bare<<this bare<<ubunt bare<<ultra bare<<used bare<<was bare<<wheel bare<again
      bare<core+ultra bare<does+it+in bare<down+from bare<from bare<i+get bare<it+in bare<it+takes bare<take bare<takes
      bare<than bare<ultra bare<was bare>>>even bare>>>memor bare>>>of bare>>>reque bare>>>when bare>>for bare>>infer
      bare>>minut bare>>now bare>>outpu bare>>s bare>>under bare>>warm bare>again bare>for bare>now bare>now+$ bare>of
      bare>on+V+$ bare>outpu+token bare>token+, bare>with+V bare>with+V+$ bareand<>in bareat<>and barein<>$ bareis<>and
      baremanag<>$ barenear:about barenear:and barenear:befor barenear:by barenear:can barenear:compl barenear:devic
      barenear:does barenear:eight barenear:host barenear:its barenear:jetpa barenear:measu barenear:now barenear:one
      barenear:rathe barenear:relea barenear:since barenear:throu barenear:under barenear:used barenear:warm
      barenear:wheel barenext:- barenext:= barenext:betwe barenext:clock barenext:exact barenext:first barenext:have
      barenext:minut barenext:one barenext:only barenext:outpu barenext:packa barenext:power barenext:rate
      barenext:shows barenext:so barenext:stabl barenext:three barenext:twice barenext:uses barenext:warm barenext:way
      barenext:where baretakes<>$ bareultra<>Q between:= between:avera between:befor between:cores between:equiv
      between:first between:flash between:if between:into between:it's between:jetpa between:load between:measu
      between:memor between:minut between:moved between:needs between:newer between:off between:ollam between:one
      between:other between:pass between:pause between:plain between:serve between:since between:singl between:targe
      between:them between:those between:vs between:week between:wheel between:when between:yield between_2 both<#+:
      both<V+: both<reach both<takes both<yield both>for both>in both>with+V claim&same_claim claim&same_comparison
      claimed&behind_3 factor<: factor<<% factor<<<# factor<<<with factor<<<x factor<<V factor<<by factor<<doubl
      factor<<gives factor<<gradi factor<<laten factor<<preci factor<<time factor<<token factor<V+gives factor<gives
      factor<time+is factor>>>in factor>>V factor>>in factor>>laten factor>>singl factor>>speed factor>>time
      factor>laten factor>slowe+than factor>speed factorgives<>speed factornear:% factornear:D factornear:by
      factornear:doubl factornear:gives factornear:gradi factornear:in factornear:is factornear:of factornear:on
      factornear:singl factornear:speed factornear:token factornear:x factornext:gpu factornext:i factornext:it
      figure:<>, figure<#+, figure<( figure<,+Q+-> figure<,+V+: figure<<: figure<<<= figure<<<D figure<<<added
      figure<<<b figure<<<call figure<<<compi figure<<<copyi figure<<<disab figure<<<eager figure<<<first figure<<<fp
      figure<<<from figure<<<gets figure<<<gives figure<<<gpu figure<<<image figure<<<in figure<<<loade figure<<<me
      figure<<<mode figure<<<now figure<<<nvme figure<<<of figure<<<off figure<<<out figure<<<sprin figure<<<susta
      figure<<<tenso figure<<<time figure<<<use_d figure<<<xpu figure<<again figure<<becam figure<<bfloa figure<<commi
      figure<<cores figure<<dense figure<<down figure<<embed figure<<entir figure<<epoch figure<<equiv figure<<funct
      figure<<handl figure<<input figure<<it's figure<<measu figure<<mode figure<<mpi figure<<not figure<<oppos
      figure<<plain figure<<preci figure<<rank figure<<rathe figure<<reach figure<<relea figure<<savin figure<<secon
      figure<<short figure<<singl figure<<spars figure<<there figure<<they figure<<took figure<<true figure<<used
      figure<<versu figure<<video figure<<wheel figure<<where figure<<yield figure<Q+takes figure<^ figure<^+takes
      figure<again figure<aroun figure<as+oppos+to figure<becam figure<down+to figure<from figure<gives figure<i+measu
      figure<in+about figure<int+#+: figure<into figure<is figure<laten+is figure<needs figure<now+takes figure<oppos+to
      figure<ran+at figure<rathe+than figure<runs+at figure<says figure<start+at figure<step+takes figure<took
      figure<versu figure<yield figure>) figure>,+and+with figure>/ figure>/+# figure>>/ figure>>>again figure>>>all
      figure>>>befor figure>>>bf figure>>>can figure>>>float figure>>>from figure>>>gpu figure>>>has figure>>>now
      figure>>>on figure>>>so figure>>>train figure>>>very figure>>D figure>>again figure>>bf figure>>by figure>>commi
      figure>>five figure>>float figure>>gives figure>>infer figure>>into figure>>lates figure>>neede figure>>needs
      figure>>norma figure>>one figure>>only figure>>reque figure>>total figure>>ubunt figure>>we figure>>windo
      figure>and+compi figure>and+now figure>becom figure>becom+Q figure>from figure>in+total figure>not figure>on+D
      figure>on+Q figure>on+this figure>per figure>rathe+than+# figure>to+Q figure>under figure>where+it figure>x+$
      figure^<>$ figureabout<>and figureand<>on figurearoun<>$ figurefrom<>in figuregives<>, figuregives<>and
      figureinto<>$ figurenear:-> figurenear:card figurenear:class figurenear:clean figurenear:commi figurenear:cores
      figurenear:dense figurenear:disab figurenear:embed figurenear:entir figurenear:equiv figurenear:gets
      figurenear:got figurenear:group figurenear:handl figurenear:input figurenear:into figurenear:lapto
      figurenear:lates figurenear:measu figurenear:mode figurenear:model figurenear:mpi figurenear:neede
      figurenear:needs figurenear:not figurenear:preci figurenear:pytho figurenear:rank figurenear:rathe
      figurenear:reach figurenear:savin figurenear:short figurenear:singl figurenear:spars figurenear:start
      figurenear:tenso figurenear:they figurenear:this figurenear:total figurenear:true figurenear:used figurenear:using
      figurenear:usual figurenear:versu figurenear:video figurenear:wheel figurenear:windo figurenear:yield figurenext:-
      figurenext:aroun figurenext:by figurenext:cost figurenext:descr figurenext:does figurenext:end figurenext:epoch
      figurenext:fixed figurenext:four figurenext:full figurenext:gener figurenext:get figurenext:input figurenext:its
      figurenext:lengt figurenext:load figurenext:lots figurenext:new figurenext:night figurenext:not figurenext:now
      figurenext:off figurenext:on figurenext:one figurenext:out figurenext:previ figurenext:pytho figurenext:reach
      figurenext:retur figurenext:secon figurenext:shoul figurenext:two figurenext:valid figurenext:wheel figurenext:x
      figurenext:zero figureof<>$ figureof<>on figuretake<>, figuretakes<>rathe gap&said_as_a_gain gap&worst_of_its_kind
      good<,+V+: good<,+compa+with good<<<: good<<<= good<<<added good<<<after good<<<answe good<<<compi good<<<copyi
      good<<<costs good<<<cpu good<<<down good<<<each good<<<file good<<<fp good<<<gives good<<<gpu good<<<has
      good<<<image good<<<in good<<<its good<<<llama good<<<me good<<<out good<<<over good<<<packa good<<<prepr
      good<<<previ good<<<relea good<<<run good<<<secon good<<<segme good<<<that good<<<torch good<<about good<<bench
      good<<bilin good<<box good<<call good<<card good<<compl good<<core good<<cpu good<<dense good<<down good<<eager
      good<<eight good<<equiv good<<funct good<<hand good<<handl good<<host good<<int good<<itera good<<linux good<<llm
      good<<measu good<<mode good<<mpi good<<norma good<<oppos good<<other good<<preci good<<pytho good<<rank
      good<<reach good<<same good<<says good<<servi good<<steps good<<takes good<<than good<<those good<<throu good<<to
      good<<ultra good<<usual good<<vs good<<yield good<Q+again good<Q+now+, good<Q+rathe+than good<Q+versu good<^+takes
      good<as+oppos+to good<compa+with good<core+ultra good<cost good<did good<does+it+in good<eager+is good<is
      good<measu good<model+in good<neede good<now+, good<oppos+to good<ran+at good<shows good<start+at good<take
      good<ultra good<vs good<was good<yield good>,+V good>,+and+with good>>= good>>>, good>>>D good>>>almos good>>>at
      good>>>float good>>>from good>>>gives good>>>image good>>>memor good>>>ms good>>>much good>>>now good>>>on
      good>>>s good>>>uncha good>>>x good>>D good>>again good>>befor good>>compi good>>float good>>into good>>lates
      good>>needs good>>off good>>outpu good>>total good>>windo good>Q+$ good>after+$ good>and+now good>becom
      good>becom+Q good>for+fp good>for+fp+# good>from good>in+total good>not good>on+D good>on+D+$ good>on+V+and
      good>outpu+token good>to+# good>with+V good>with+V+$ good>with+it good>with+same
      good_figure&said_bad&version_True&device_True good_figure&said_good&version_False&device_True good_label:abs
      good_label:conc good_label:creat good_label:dtype good_label:e good_label:eager good_label:flash good_label:forwa
      good_label:gpus good_label:induc good_label:iter good_label:lengt good_label:llama good_label:mindi
      good_label:proce good_label:real good_label:size good_label:step good_label:tflop good_label:tpot goodabout<>$
      goodabout<>and goodafter<>, goodand<>for goodand<>not goodand<>with goodat<>, goodcost<>in goodfrom<>on
      goodin<>and goodmanag<>$ goodnear:-> goodnear:/ goodnear:D goodnear:about goodnear:almos goodnear:b goodnear:becom
      goodnear:befor goodnear:bilin goodnear:box goodnear:by goodnear:clean goodnear:compl goodnear:dense goodnear:did
      goodnear:down goodnear:eager goodnear:eight goodnear:equiv goodnear:float goodnear:fp goodnear:funct goodnear:hand
      goodnear:handl goodnear:hours goodnear:if goodnear:int goodnear:it's goodnear:itera goodnear:june goodnear:k
      goodnear:lates goodnear:llm goodnear:may goodnear:mode goodnear:model goodnear:mpi goodnear:norma goodnear:now
      goodnear:ollam goodnear:oppos goodnear:other goodnear:plain goodnear:pytho goodnear:rank goodnear:reach
      goodnear:relea goodnear:says goodnear:short goodnear:t goodnear:take goodnear:them goodnear:those goodnear:throu
      goodnear:total goodnear:tutor goodnear:ubunt goodnear:under goodnear:us goodnear:using goodnear:usual
      goodnear:when goodnear:wsl goodnear:yield goodnext:accur goodnext:all goodnext:betwe goodnext:build goodnext:cost
      goodnext:end goodnext:evalu goodnext:fixed goodnext:from goodnext:get goodnext:gradi goodnext:i goodnext:insta
      goodnext:it's goodnext:keep goodnext:lab goodnext:lengt goodnext:line goodnext:load goodnext:lots goodnext:machi
      goodnext:matri goodnext:maybe goodnext:measu goodnext:memor goodnext:model goodnext:moved goodnext:new
      goodnext:night goodnext:now goodnext:old goodnext:path goodnext:rate goodnext:relea goodnext:satur goodnext:shows
      goodnext:stabl goodnext:syste goodnext:three goodnext:tried goodnext:type goodnext:valid goodnext:wheel
      goodnext:whole goodtake<>$ goodultra<>Q goodvs<>$ idiom<#+takes idiom<- idiom<<( idiom<</ idiom<<<# idiom<<<=
      idiom<<<D idiom<<<after idiom<<<by idiom<<<it's idiom<<<n idiom<<<throu idiom<<be idiom<<been idiom<<build
      idiom<<cumsu idiom<<fell idiom<<get idiom<<has idiom<<infer idiom<<k idiom<<kerne idiom<<promp idiom<<runs
      idiom<<take idiom<<we idiom<<worst idiom<<x idiom<been idiom<compi+is idiom<get idiom<has+been idiom<runs+at
      idiom<take idiom<up+to idiom>># idiom>>>( idiom>>>main idiom>>as idiom>>at idiom>>down idiom>>eager idiom>>highe
      idiom>>night idiom>>not idiom>>over idiom>>perfo idiom>>runni idiom>>runti idiom>>to idiom>>when idiom>>with
      idiom>down idiom>highe idiom>more+time+per idiom>over idiom>runti idiom>slowe+in idiom>slowe+in+V idiom>slowe+with
      idiom>throu idiomis:lost+third+of idiomis:twice+as+long idiomnear:( idiomnear:= idiomnear:are idiomnear:be
      idiomnear:been idiomnear:befor idiomnear:betwe idiomnear:cumsu idiomnear:deliv idiomnear:eager idiomnear:fell
      idiomnear:first idiomnear:fp idiomnear:get idiomnear:highe idiomnear:incre idiomnear:index idiomnear:kerne
      idiomnear:main idiomnear:night idiomnear:not idiomnear:prefi idiomnear:promp idiomnear:run idiomnear:runs
      idiomnear:runti idiomnear:shape idiomnear:test idiomnear:three idiomnear:when idiomnear:worst idiomnext:all
      idiomnext:appea idiomnext:conte idiomnext:i idiomnext:runs idiomto<>slowe inverse<<# inverse<<at inverse>>of
      inverse>of inverseis:# inversenear:# inversenear:V inversenear:again inversenear:at label:, label:= label:cache
      label:causa label:creat label:e label:eleme label:lenna label:s label:tflop label:throu label:tpot label:weigh
      left<<# left<<<over left<<batch left<<deliv left<<does left<<down left<<epoch left<<gener left<<tenso left<deliv
      left<gener+at left>>- left>>>!it left>>>b left>>>i left>>>left left>>>not left>>>there left>>fp left>>llama
      left>>same left>>what left>of+D left>of+that left>of+time+$ left>of+what left>speed left>speed+of leftabout<>of
      leftat<>speed leftis:third leftnear:b leftnear:batch leftnear:deliv leftnear:down leftnear:epoch leftnear:fp
      leftnear:gener leftnear:in leftnear:llama leftnear:tenso leftnear:their leftnear:trans leftnext:= leftnext:back
      leftnext:from leftnext:switc lost:<>$ lost<: lost<<<after lost<<<model lost<<<switc lost<<and lost<<api lost<<are
      lost<<at lost<<commi lost<<cost lost<<cuts lost<<fell lost<<image lost<<laten lost<<lora lost<<notic lost<<out
      lost<<perfo lost<<reduc lost<<rough lost<<run lost<<switc lost<<to lost<<was lost<V+is lost<^+rough lost<in
      lost<lost lost<needs lost<on lost<on+V+is lost<rough lost<was lost>>/ lost>>>model lost>>V lost>>behin lost>>commi
      lost>>fewer lost>>new lost>>per lost>>s lost>>than lost>>token lost>>wheel lost>behin lost>fewer lost>on+V
      lost>regre lost>regre+in lost>time lostby<>$ lostnear:/ lostnear:D lostnear:V lostnear:api lostnear:at lostnear:b
      lostnear:behin lostnear:confi lostnear:cost lostnear:cuts lostnear:fell lostnear:fewer lostnear:going
      lostnear:ident lostnear:lora lostnear:mfu lostnear:new lostnear:notic lostnear:out lostnear:outpu lostnear:proce
      lostnear:reduc lostnear:rough lostnear:s lostnear:switc lostnear:was lostnear:wheel lostnear:works lostnear:x
      lostnext:appea lostnext:are lostnext:kerne lostnext:out lostnext:reduc lostnext:run lostnext:same lostnext:too
      lostnext:when lostnext:win output_sided&among_4 output_sided&in_ output_sided&in_token/s output_unsided&in_B/s
      output_unsided&in_TFLOPS output_unsided&in_img/s output_unsided&in_sample/s pair&bad_first&apart_0
      pair&good_first&apart_5 pair&table&table&together_True read_another_way&one_of_4 regression&labels_differ
      sentence_sided&among_1 sentence_sided&of_4 sentence_unsided&in_img/s sentence_unsided&in_sample/s size<#+takes
      size<:++ size<:+- size<</ size<<<% size<<<+ size<<<- size<<<after size<<<aroun size<<<both size<<<by size<<<d
      size<<<geome size<<<laten size<<<n size<<<resne size<<<switc size<<<throu size<<<two size<<<x size<<adapt
      size<<again size<<b size<<batch size<<been size<<commi size<<confi size<<cumsu size<<enabl size<<extra size<<finis
      size<<from size<<gemm size<<gradi size<<int size<<it's size<<kerne size<<lose size<<new size<<on size<<perfo
      size<<produ size<<run size<<to size<<ttft size<<worst size<<xpu size<been size<by+about size<compi+is size<costs
      size<finis+in size<gives size<has+been size<is+aroun size<is+at size<laten+:++ size<mobil size<needs size<on
      size<on+V+is size<ratio size<runs+at size<time+is size<we size>>= size>>>- size>>>= size>>>b size>>>has size>>>it
      size>>>main size>>>up size>>b size>>backe size>>behin size>>confi size>>down size>>eager size>>fewer size>>inste
      size>>last size>>llama size>>longe size>>penal size>>perfo size>>prefi size>>regre size>>relat size>>relea
      size>>runni size>>runti size>>s size>>same size>>secon size>>sycl size>>trans size>behin size>down size>fewer
      size>for+# size>it size>laten size>longe size>more+time+per size>of+D size>of+V size>runti size>slowe+in
      size>slowe+than+with size>slowe+with size>that sizeabout<>, sizeat<>speed sizegives<>speed sizeis:facto+of+#
      sizeis:lost+third+of sizeis:twice+as+long sizeis:two+third sizeis<>for sizenear:( sizenear:- sizenear:adapt
      sizenear:aotin sizenear:backe sizenear:been sizenear:befor sizenear:build sizenear:compi sizenear:cumsu
      sizenear:cupy sizenear:deliv sizenear:dense sizenear:does sizenear:extra sizenear:f sizenear:faste sizenear:fewer
      sizenear:finis sizenear:flash sizenear:gemm sizenear:gradi sizenear:has sizenear:in sizenear:int sizenear:it's
      sizenear:last sizenear:linea sizenear:longe sizenear:lose sizenear:m sizenear:mean sizenear:n sizenear:norma
      sizenear:on sizenear:penal sizenear:prefi sizenear:produ sizenear:relat sizenear:runni sizenear:runs sizenear:same
      sizenear:speed sizenear:swin sizenear:than sizenear:ttft sizenear:worst sizenear:xpu sizenext:% sizenext:at
      sizenext:back sizenext:clean sizenext:compi sizenext:eleme sizenext:in sizenext:lengt sizenext:need sizenext:only
      sizenext:out sizenext:rever sizenext:win sizetakes<>as sizeto<>slowe steps_unsided&across_version whole<<is
      whole<<laten wholenear:is wholenear:laten wholenext:#
    4: >-
      added<<- added<<<, added<<<first added<<<for added<<<it's added<<<on added<<<slow added<<atten added<<memor
      added<<obser added<<of added<<takes added<<time added<<we added<throu+by added>>% added>>>, added>>V added>>laten
      added>>slowe added>>token added>>x addedis:fifth addednear:- addednear:atten addednear:eager addednear:in
      addednear:memor addednear:obser addednear:preci addednear:resul addednear:s addednear:slowe addednear:with
      addednext:every addednext:forwa addednext:it addednext:on addednext:to addednext:with as_added&title_lower
      as_inverse&title as_lost as_whole&title aside_sided&in_s/it aside_unsided&of_2 bad,<>at bad,<>today bad:<>,
      bad<#+: bad<<!more bad<<!than bad<<<!Q bad<<<answe bad<<<bandw bad<<<best bad<<<build bad<<<card bad<<<code
      bad<<<comma bad<<<copie bad<<<cost bad<<<decod bad<<<deplo bad<<<drop bad<<<falls bad<<<fast bad<<<float bad<<<gpt
      bad<<<gpu bad<<<idx bad<<<int bad<<<inter bad<<<itera bad<<<label bad<<<later bad<<<measu bad<<<media bad<<<merge
      bad<<<model bad<<<night bad<<<off bad<<<prepr bad<<<pytho bad<<<rebui bad<<<sdxl bad<<<segme bad<<<shard
      bad<<<since bad<<<state bad<<<step bad<<<swapp bad<<<test bad<<<they bad<<<time bad<<<torch bad<<<true bad<<<turni
      bad<<<whisp bad<<<xpu bad<<<yeste bad<<again bad<<can bad<<class bad<<commi bad<<concu bad<<dilat bad<<dtens
      bad<<gemm bad<<i'm bad<<machi bad<<matmu bad<<media bad<<memor bad<<next bad<<paren bad<<per bad<<print bad<<produ
      bad<<repli bad<<save bad<<savin bad<<serve bad<<step bad<<steps bad<<then bad<<there bad<<they bad<<token
      bad<<total bad<<uses bad<Q+-> bad<V+: bad<V+spend bad<^+i+get bad<^+we+see bad<avera bad<infer+takes bad<it+is
      bad<laten+is bad<needs+about bad<only bad<print bad<reach bad<see bad<serve bad<ubunt+and bad<we+see bad>)+$
      bad>,+and+all bad>,+and+it bad>,+so bad>>>: bad>>>= bad>>>V bad>>>at bad>>>both bad>>>compa bad>>>does bad>>>float
      bad>>>forwa bad>>>gpu bad>>>lapto bad>>>memor bad>>>mostl bad>>>ms bad>>>other bad>>>over bad>>>pause bad>>>preci
      bad>>>prior bad>>>promp bad>>>reque bad>>>run bad>>>using bad>>>versu bad>>>windo bad>>>worke bad>>D bad>>all
      bad>>and bad>>as bad>>befor bad>>bf bad>>commi bad>>enabl bad>>i bad>>its bad>>last bad>>n bad>>neede bad>>of
      bad>>relea bad>>reque bad>>than bad>>that bad>after+$ bad>again+Q+for bad>befor bad>for bad>for+batch bad>frame
      bad>in bad>on+V+$ bad>outpu+token bad>outpu+token+/ bad>today bad>today+$ bad>token+, bad>using bad>when+i
      bad>when+it bad>where+# bad>with+V+and bad_figure&said_good&version_False&device_False bad_first=inste+of
      bad_label:# bad_label:any bad_label:count bad_label:decod bad_label:dim bad_label:elaps bad_label:eleme
      bad_label:eval bad_label:img bad_label:kerne bad_label:max bad_label:mb bad_label:num bad_label:out bad_label:pp
      bad_label:qwen bad_label:sampl bad_label:secon bad_label:sort bad_label:sum bad_label:week badabout<>for badat<>,
      badat<>for badfrom<>on badget<>$ badget<>, badhave<>$ badit's<>$ badmeasu<>$ badnear:!more badnear:any
      badnear:built badnear:by badnear:can badnear:comes badnear:dtens badnear:enabl badnear:gemm badnear:i'm
      badnear:image badnear:in badnear:index badnear:input badnear:into badnear:last badnear:local badnear:maste
      badnear:neede badnear:next badnear:once badnear:only badnear:outpu badnear:paren badnear:passe badnear:pow
      badnear:print badnear:save badnear:savin badnear:singl badnear:spent badnear:they badnear:time badnear:tok
      badnear:user badnear:versu badnear:vs badnear:yield badneeds<>, badneeds<>and badnext:!is badnext:after
      badnext:app badnext:aroun badnext:becom badnext:bf badnext:clust badnext:commi badnext:confi badnext:d
      badnext:disab badnext:disk badnext:eager badnext:equiv badnext:error badnext:exact badnext:exclu badnext:fixes
      badnext:four badnext:g badnext:gets badnext:give badnext:hand badnext:hurts badnext:i'm badnext:idle badnext:into
      badnext:it's badnext:keep badnext:kerne badnext:level badnext:nativ badnext:nearl badnext:net badnext:new
      badnext:outpu badnext:per badnext:previ badnext:ptx badnext:queue badnext:rate badnext:reach badnext:recom
      badnext:recov badnext:sever badnext:slot badnext:stabl badnext:sugge badnext:text badnext:took badnext:traff
      badnext:using badnext:went badnext:where badnext:whole badspend<>$ badtakes<>in badtakes<>where badto<>) badto<>by
      badto<>for badto<>on badwas<>on bare<,+compa+with bare<,+down+from bare<<# bare<</ bare<<<!, bare<<<: bare<<<D
      bare<<<best bare<<<build bare<<<dashb bare<<<decod bare<<<epoch bare<<<file bare<<<gpt bare<<<had bare<<<if
      bare<<<is bare<<<llama bare<<<media bare<<<merge bare<<<model bare<<<moved bare<<<new bare<<<now bare<<<promp
      bare<<<s bare<<<serve bare<<<shows bare<<<since bare<<<time bare<<<updat bare<<= bare<<bench bare<<bf bare<<by
      bare<<class bare<<core bare<<did bare<<have bare<<i'm bare<<it's bare<<not bare<<offli bare<<other bare<<p
      bare<<peopl bare<<print bare<<promp bare<<run bare<<runs bare<<ryzen bare<<serve bare<<steps bare<<than
      bare<<throu bare<<which bare<Q+rathe+than bare<Q+to bare<after bare<and bare<compa+with bare<compl bare<did
      bare<from+Q+to bare<print bare<rathe+than bare<to bare>,+so bare>>+ bare>>>at bare>>>float bare>>>half bare>>>is
      bare>>>on bare>>>over bare>>>reach bare>>>windo bare>>>with bare>>>x bare>>from bare>>hour bare>>image bare>>same
      bare>>this bare>>today bare>>when bare>befor+$ bare>by bare>frame bare>outpu+token+/ bare>per bare>with+V+and
      bareabout<>$ bareand<>on bareand<>with barefrom<>on bareget<>$ barenear:= barenear:along barenear:avera
      barenear:behin barenear:bench barenear:bf barenear:class barenear:core barenear:did barenear:down barenear:first
      barenear:have barenear:hours barenear:i'm barenear:in barenear:it's barenear:linux barenear:node barenear:offli
      barenear:other barenear:peopl barenear:print barenear:ryzen barenear:serve barenear:to barenear:today
      barenear:token barenear:total barenear:ubunt barenear:ultra barenear:when barenear:which barenear:windo
      barenext:!is barenext:aroun barenext:becom barenext:bf barenext:by barenext:chang barenext:close barenext:core
      barenext:data barenext:error barenext:every barenext:exclu barenext:faste barenext:gpu barenext:i'm barenext:insta
      barenext:keep barenext:lengt barenext:like barenext:machi barenext:off barenext:relea barenext:sente
      barenext:shoul barenext:size barenext:time barethan<>$ bareto<>, bareto<>by between:app between:aroun
      between:bandw between:behin between:best between:by between:card between:close between:clust between:comma
      between:compa between:compi between:cost between:disk between:eager between:hand between:hours between:i
      between:image between:janua between:launc between:llama between:merge between:nativ between:neede between:night
      between:of between:only between:paren between:passe between:peopl between:per between:preci between:previ
      between:room between:seems between:shows between:slot between:start between:that between:today between:took
      between:touch between:turne between:upgra between:uses between:using between:usual between:very between:wsl
      between:yeste both<#+, both<#+takes both<about both<avera both<get both<is both>and both>on+V both>under both>when
      claim&larger_claim claim&plain_False factor<<<, factor<<<V factor<<<but factor<<<of factor<<D factor<<d
      factor<<new factor<<ratio factor<<tenso factor>># factor>>throu factor>as factor>in factor>in+V factor>in+V+$
      factor>that factor>that+of factor>throu factornear:d factornear:preci factornear:ratio factornear:tenso
      factornear:throu factornear:with factornext:for factornext:on figure#<>$ figure,<>today figure:<>at figure:<>on
      figure<#+is figure<#+runs+in figure<: figure<<!get figure<<!i figure<<<add figure<<<answe figure<<<aoti
      figure<<<base figure<<<code figure<<<cost figure<<<down figure<<<drop figure<<<dtens figure<<<eval figure<<<file
      figure<<<float figure<<<gener figure<<<had figure<<<has figure<<<hour figure<<<int figure<<<kerne figure<<<loop
      figure<<<measu figure<<<moved figure<<<nativ figure<<<night figure<<<previ figure<<<run figure<<<segme
      figure<<<small figure<<<speed figure<<<step figure<<<test figure<<<torch figure<<<true figure<<<ttft
      figure<<<turni figure<<<two figure<<<updat figure<<<used figure<<<versi figure<<<when figure<<<writi figure<<<x
      figure<<<yeste figure<<as figure<<b figure<<becau figure<<case figure<<class figure<<clean figure<<comfy
      figure<<cpu figure<<deliv figure<<did figure<<dtens figure<<eager figure<<eval figure<<extra figure<<from
      figure<<gemm figure<<get figure<<goes figure<<got figure<<half figure<<hand figure<<held figure<<index
      figure<<into figure<<itera figure<<jacob figure<<milli figure<<mobil figure<<needs figure<<paren figure<<passe
      figure<<plus figure<<pow figure<<produ figure<<repor figure<<retur figure<<save figure<<servi figure<<spent
      figure<<start figure<<suite figure<<t figure<<those figure<<throu figure<<tutor figure<<ubunt figure<<up
      figure<<vs figure<<xpu figure<Q+again figure<Q+versu figure<Q+vs figure<^+: figure<and+takes figure<call+takes
      figure<compi+is figure<compl+in figure<deliv figure<did figure<float+#+: figure<from+Q+to figure<goes+from
      figure<i+get figure<infer+takes figure<it's figure<neede figure<only figure<reach figure<repor figure<serve
      figure<shows figure<spent figure<start+in figure<train+at figure<up+from figure<vs figure>,+fp figure>,+fp+#
      figure>>>= figure>>>by figure>>>done figure>>>durin figure>>>enabl figure>>>forwa figure>>>gives figure>>>insid
      figure>>>mostl figure>>>not figure>>>or figure>>>other figure>>>preci figure>>>this figure>>>two figure>>>uncha
      figure>>>using figure>>>versu figure>>>yield figure>>V figure>>all figure>>card figure>>chann figure>>dense
      figure>>enabl figure>>gave figure>>get figure>>host figure>>i figure>>if figure>>it's figure>>its figure>>n
      figure>>paren figure>>qwen figure>>relea figure>>today figure>>tp figure>>updat figure>>using figure>>yeste
      figure>again figure>again+Q figure>again+Q+for figure>but figure>for+batch figure>if figure>inste figure>inste+of
      figure>now figure>now+, figure>on+D+$ figure>on+paren figure>on+ubunt figure>to+Q+) figure>today figure>today+$
      figure>using figure>when+it figure>where+# figure>with figure>with+it figure>with+same figure>yeste
      figureabout<>for figureand<>for figureand<>not figureand<>under figureand<>when figureat<>for figurefrom<>on
      figuregives<>for figurenear:!get figurenear:!i figurenear:becau figurenear:boxes figurenear:by figurenear:case
      figurenear:chann figurenear:comfy figurenear:deliv figurenear:does figurenear:dtens figurenear:eager
      figurenear:enabl figurenear:eval figurenear:extra figurenear:five figurenear:flag figurenear:four figurenear:funct
      figurenear:gemm figurenear:gener figurenear:give figurenear:goes figurenear:hand figurenear:held figurenear:i
      figurenear:index figurenear:jacob figurenear:janua figurenear:local figurenear:maste figurenear:milli
      figurenear:mobil figurenear:paren figurenear:passe figurenear:plus figurenear:produ figurenear:repor
      figurenear:retur figurenear:save figurenear:scree figurenear:serve figurenear:spent figurenear:stead
      figurenear:suite figurenear:t figurenear:tag figurenear:test figurenear:thing figurenear:those figurenear:three
      figurenear:today figurenear:turns figurenear:tutor figurenear:until figurenear:updat figurenear:us
      figurenear:use_d figurenear:worke figurenear:wrapp figurenear:xpu figurenear:yeste figureneeds<>, figurenext:accur
      figurenext:acros figurenext:after figurenext:app figurenext:cards figurenext:clust figurenext:colab
      figurenext:conta figurenext:cpu figurenext:disk figurenext:equiv figurenext:fine figurenext:flag figurenext:g
      figurenext:graph figurenext:hand figurenext:i figurenext:i'm figurenext:idle figurenext:if figurenext:index
      figurenext:insta figurenext:into figurenext:just figurenext:machi figurenext:mask figurenext:minut
      figurenext:nativ figurenext:node figurenext:or figurenext:pause figurenext:per figurenext:perfo figurenext:plan
      figurenext:post figurenext:prelo figurenext:proje figurenext:promp figurenext:recov figurenext:resto
      figurenext:resul figurenext:shows figurenext:somet figurenext:split figurenext:sugge figurenext:token
      figurenext:trace figurenext:turne figurenext:using figurenext:write figures_in_a_sentence&behind_1
      figures_in_a_sentence&one_of_3 figureshows<>$ figuretakes<>where figureyield<>$ gap&loosely_worded
      gap&within_noise good:<>on good<#+and good<,+from good<: good<<!get good<<!i good<<<add good<<<bandw good<<<bert
      good<<<bf good<<<call good<<<commi good<<<day good<<<dtens good<<<falls good<<<first good<<<k good<<<lengt
      good<<<lstsq good<<<media good<<<nativ good<<<new good<<<next good<<<repli good<<<see good<<<steps good<<<throu
      good<<<today good<<<tp good<<<ubunt good<<<unet good<<<using good<<<w good<<<would good<<<yield good<<D good<<app
      good<<b good<<by good<<cachi good<<can good<<class good<<compa good<<compi good<<deliv good<<embed good<<eval
      good<<files good<<finis good<<float good<<folde good<<forma good<<four good<<full good<<gone good<<have good<<held
      good<<hours good<<it's good<<jacob good<<jit good<<k good<<lists good<<manua good<<milli good<<notes good<<off
      good<<or good<<over good<<p good<<peopl good<<plain good<<real good<<relea good<<round good<<run good<<ryzen
      good<<s good<<savin good<<singl good<<slot good<<spent good<<suite good<<t good<<test good<<threa good<<train
      good<<turns good<<tutor good<<us good<<whole good<<windo good<<wsl good<D+gave good<V+( good<^+: good<^+D+:
      good<after good<answe+in good<compl+in good<deliv good<float+#+: good<gave good<gives good<gone+from
      good<has+gone+from good<in good<it+and good<it+was good<lists good<me good<or good<print good<reach good<runs+at
      good<speed+is good<spent good<start+in good<than good<up+from good<usual good<with+it+and good>(+V good>(+V+)
      good>,+#+of good>,+and good>/ good>/+# good>>+ good>>>-> good>>>bf good>>>enabl good>>>fp good>>>insid good>>>is
      good>>>pause good>>>same good>>>this good>>>token good>>>two good>>avera good>>chann good>>gave good>>gives
      good>>gpu good>>hour good>>if good>>in good>>ms good>>not good>>older good>>one good>>paren good>>preci
      good>>prior good>>since good>>tag good>>three good>>ubunt good>>until good>>was good>>went good>>yeste
      good>again+$ good>befor+$ good>not+$ good>on+V good>on+older good>on+paren good>on+same good>on+ubunt
      good>outpu+token+/ good>per good>to+Q+) good>under good>until good>yeste
      good_figure&said_good&version_True&device_True good_first= good_first=-> good_label:( good_label:) good_label:,
      good_label:count good_label:dim good_label:eval good_label:f good_label:img good_label:np good_label:num
      good_label:out good_label:qwen good_label:sampl good_label:sort good_label:sum good_label:week goodagain<>for
      goodand<>in goodat<>on gooddid<>$ goodfrom<>$ goodgives<>, goodgives<>and goodin<>, goodnear:!get goodnear:!i
      goodnear:!it goodnear:+ goodnear:= goodnear:avera goodnear:bench goodnear:boxes goodnear:cachi goodnear:can
      goodnear:chann goodnear:class goodnear:close goodnear:deliv goodnear:devic goodnear:disab goodnear:embed
      goodnear:epoch goodnear:eval goodnear:folde goodnear:forma goodnear:four goodnear:full goodnear:gave goodnear:gone
      goodnear:held goodnear:into goodnear:jacob goodnear:janua goodnear:jit goodnear:lapto goodnear:linux
      goodnear:lists goodnear:loade goodnear:manua goodnear:measu goodnear:minut goodnear:notes goodnear:older
      goodnear:on goodnear:outpu goodnear:paren goodnear:peopl goodnear:pipel goodnear:prior goodnear:round
      goodnear:ryzen goodnear:savin goodnear:singl goodnear:slot goodnear:steps goodnear:strea goodnear:suite
      goodnear:test goodnear:turns goodnear:until goodnear:updat goodnear:upgra goodnear:went goodnear:were
      goodnear:what goodnear:whole goodnear:worke goodnear:yeste goodneede<>$ goodnext:!chang goodnext:!effec goodnext::
      goodnext:acros goodnext:after goodnext:api goodnext:app goodnext:are goodnext:b goodnext:by goodnext:colab
      goodnext:colle goodnext:comma goodnext:confi goodnext:conta goodnext:core goodnext:cpu goodnext:descr
      goodnext:eager goodnext:error goodnext:every goodnext:exact goodnext:faste goodnext:fine goodnext:fp goodnext:full
      goodnext:graph goodnext:have goodnext:idle goodnext:indic goodnext:into goodnext:its goodnext:jobs goodnext:later
      goodnext:level goodnext:looks goodnext:max goodnext:minut goodnext:nearl goodnext:newer goodnext:or goodnext:outpu
      goodnext:pause goodnext:rank goodnext:recov goodnext:runti goodnext:sente goodnext:shoul goodnext:some
      goodnext:spars goodnext:sugge goodnext:take goodnext:that goodnext:traff goodnext:uncha goodnext:updat
      goodnext:use goodnext:we've goodshows<>$ goodtakes<>in goodusual<>$ goodversu<>on goodwas<>$ goodwith<>for
      goodyield<>$ idiom<: idiom<<<enabl idiom<<<in idiom<<<we idiom<<and idiom<<befor idiom<<bench idiom<<betwe
      idiom<<confi idiom<<dashb idiom<<decod idiom<<fp idiom<<gives idiom<<incre idiom<<index idiom<<it idiom<<just
      idiom<<lost idiom<<op idiom<<produ idiom<<run idiom<<runni idiom<<s idiom<<see idiom<<step idiom<<up idiom<<xpu
      idiom<^+is idiom<betwe+#+and idiom<fell idiom<just idiom<lost idiom<only idiom<reach+only idiom>) idiom>>%
      idiom>>) idiom>>- idiom>>= idiom>>>) idiom>>>- idiom>>>= idiom>>again idiom>>behin idiom>>bf idiom>>end idiom>>fp
      idiom>>index idiom>>its idiom>>laten idiom>>main idiom>>mode idiom>>moved idiom>>new idiom>>on idiom>>shape
      idiom>>slowd idiom>>speed idiom>>start idiom>>than idiom>>that idiom>as+much idiom>at idiom>behin idiom>faste+$
      idiom>longe+$ idiom>of+D idiom>of+fp idiom>of+fp+# idiom>of+its idiom>of+perfo idiom>slowd idiom>slowe+$
      idiom>slowe+than+on idiom>with idiomby<>$ idiomis:#+-+#+% idiomis:five+times idiomis:tripl idiomis:twice+as+slow
      idiomjust<>of idiomnear:/ idiomnear:again idiomnear:as idiomnear:bench idiomnear:bf idiomnear:confi
      idiomnear:dashb idiomnear:decod idiomnear:gives idiomnear:its idiomnear:just idiomnear:layer idiomnear:lost
      idiomnear:moved idiomnear:new idiomnear:now idiomnear:op idiomnear:perfo idiomnear:produ idiomnear:relea
      idiomnear:searc idiomnear:secon idiomnear:see idiomnear:set idiomnear:start idiomnear:take idiomnear:tenso
      idiomnear:than idiomnear:token idiomnear:up idiomnear:we idiomnear:xpu idiomnext:bring idiomnext:commi
      idiomnext:do idiomnext:float idiomnext:ident idiomnext:rever idiomonly<>of inverse<<ratio inverse>>V
      inversenear:ratio label:algbw label:float label:fp label:fwd label:gb label:hrnet label:img label:matmu
      label:mobil label:sampl label:test_ label:xpu labels_differ left<<<= left<<<for left<<D left<<V left<<gemm left<<i
      left<<multi left<<outpu left<<reach left<<runs left<<same left<is+at left<reach left>>>is left>>>so left>>card
      left>>nativ left>>qwen leftis:tenth leftnear:card leftnear:gemm leftnear:i leftnear:multi leftnear:nativ
      leftnear:outpu leftnear:produ leftnear:qwen leftnear:reach leftnear:runs leftnear:what leftnext:m leftnext:mode
      leftnext:start leftreach<>of lost<<<and lost<<<are lost<<<eight lost<<<has lost<<<in lost<<<m lost<<<with
      lost<<<worke lost<<= lost<<V lost<<movin lost<<paral lost<<secon lost<V+costs+us lost<costs+us lost>$ lost>,
      lost>>>- lost>>>all lost>>>to lost>>had lost>>is lost>>it lost>>on lost>>rate lost>>time lost>of+token lost>with
      lostat<>$ lostby<>with lostis:#+/+# lostnear:are lostnear:down lostnear:every lostnear:had lostnear:movin
      lostnear:paral lostnear:perfo lostnear:prefi lostnear:than lostnext:at lostnext:build lostnext:does lostnext:expec
      lostnext:is lostnext:large lostnext:on lostnext:us lostnext:versi lostnext:withi output_sided&among_1
      output_sided&in_B/s output_sided&of_5 rounds_the_figures said_as_a_gain size:<>$ size<<<accep size<<<affec
      size<<<be size<<<bench size<<<but size<<<expec size<<<facto size<<<newer size<<<night size<<<than size<<<we
      size<<= size<<about size<<argma size<<at size<<compi size<<convn size<<docke size<<eager size<<epoch size<<get
      size<<got size<<has size<<k size<<mean size<<old size<<outpu size<<paral size<<reach size<<resul size<<rough
      size<<scrip size<<secon size<<see size<<take size<<throu size<<weigh size<D+by size<V+gives size<^+is
      size<gener+at size<got size<it's size<lose size<obser size<proce size<rough size<speed+of size<take size<throu+by
      size<was size<we+lose size>>- size>>>!it size>>>( size>>>) size>>>batch size>>>i size>>>just size>>>left
      size>>>shows size>>>so size>>basel size>>bf size>>dense size>>end size>>had size>>image size>>in size>>m
      size>>main size>>n size>>nativ size>>new size>>night size>>norma size>>ones size>>rate size>>set size>>singl
      size>>slowd size>>three size>>week size>>what size>>wheel size>as+long size>as+much size>end size>faste+$
      size>in+V size>in+V+$ size>longe+$ size>of+V+$ size>of+fp size>of+fp+# size>of+throu+$ size>of+throu+with
      size>over size>slowd size>slowe+in+V size>slowe+than+on size>speed+of size>that+of size>throu+of sizeby<>on
      sizefrom<>in sizeis:five+times sizeis:twice+as+slow sizeis<>as sizeis<>behin sizeis<>slowe sizenear:about
      sizenear:affec sizenear:argma sizenear:basel sizenear:behin sizenear:convn sizenear:d sizenear:dlrm sizenear:docke
      sizenear:enabl sizenear:every sizenear:from sizenear:geome sizenear:get sizenear:gguf sizenear:had sizenear:handw
      sizenear:ident sizenear:index sizenear:llama sizenear:logpr sizenear:long sizenear:main sizenear:nativ
      sizenear:ones sizenear:over sizenear:paral sizenear:point sizenear:range sizenear:reach sizenear:refer
      sizenear:repla sizenear:rough sizenear:row sizenear:scrip sizenear:searc sizenear:see sizenear:sycl sizenear:test
      sizenear:that sizenear:three sizenear:to sizenear:trans sizenear:week sizenear:works sizenext:also sizenext:as
      sizenext:bring sizenext:build sizenext:built sizenext:conte sizenext:do sizenext:expec sizenext:fast sizenext:gpu
      sizenext:graph sizenext:group sizenext:i sizenext:ident sizenext:insta sizenext:is sizenext:local sizenext:n
      sizenext:norma sizenext:off sizenext:own sizenext:recov sizenext:sampl sizenext:versi sizenext:when steps_unsided
      steps_unsided&among_4 steps_unsided&title_compares_True whole>>V wholenear:V wholenear:with
    -4: >-
      added-<>$ added<- added<<<with added<<are added<<cpu added<<cuts added<<down added<<fell added<<for added<<only
      added<<per added<<proce added<<to added<<token added<<with added<and added<fell+by added<is+about added>$
      added>>>Q added>>at added>>below added>>is added>>speed added>>to added>below addednear:% addednear:below
      addednear:cpu addednear:cuts addednear:down addednear:fell addednear:only addednear:proce addednear:rate
      addednear:secon addednear:speed addednext:# addednext:- addednext:are addednext:from addednext:that
      as_left&title_None as_listed&title_None aside_sided&in_ aside_sided&in_it/s aside_unsided&of_5 bad<#+at bad<,+#+,
      bad</ bad<<<) bad<<<are bad<<<b bad<<<be bad<<<been bad<<<cpu bad<<<d bad<<<devic bad<<<do bad<<<encod bad<<<geome
      bad<<<got bad<<<limit bad<<<looku bad<<<new bad<<<nodes bad<<<pictu bad<<<power bad<<<queue bad<<<repor
      bad<<<sched bad<<<scori bad<<<secon bad<<<size bad<<<slow bad<<<slowe bad<<<spend bad<<<threa bad<<<traci
      bad<<<under bad<<<vecto bad<<<video bad<<<width bad<<anoth bad<<avg bad<<block bad<<by bad<<card bad<<chang
      bad<<clip bad<<d bad<<detec bad<<dynam bad<<facto bad<<files bad<<flux bad<<gpu bad<<have bad<<induc bad<<laten
      bad<<minut bad<<must bad<<nonze bad<<off bad<<qwen bad<<ran bad<<reads bad<<sync bad<<trace bad<<two bad<<upsca
      bad<<use bad<<versi bad<<weigh bad<<where bad<<whole bad<<width bad<<withi bad<<x bad<= bad<=+#+takes
      bad<Q+at+batch bad<Q+for bad<Q+with bad<^+Q+-> bad<^+it+needs bad<^+we+get bad<all bad<at+batch bad<clip+takes
      bad<file+takes bad<from bad<got bad<i+have bad<of bad<out+of bad<step bad<step+is bad<took bad<two bad<we+get
      bad<withi bad>,+V bad>,+then bad>>>, bad>>>/ bad>>>aroun bad>>>batch bad>>>betwe bad>>>clear bad>>>decod
      bad>>>first bad>>>gives bad>>>kv bad>>>layer bad>>>pin bad>>>resul bad>>>s bad>>>slow bad>>>usage bad>>audio
      bad>>b bad>>build bad>>calls bad>>chang bad>>check bad>>compi bad>>dynam bad>>each bad>>eithe bad>>every
      bad>>finis bad>>has bad>>memor bad>>milli bad>>ms bad>>prefi bad>>ram bad>>so bad>>then bad>>there bad>>threa
      bad>>w bad>concu bad>epoch bad>for+#+m bad>milli bad>on+D+and bad>so bad>steps bad>threa bad>to+compi bad>x
      bad_first= bad_first=, bad_first=on+D+and bad_label:: bad_label:avg bad_label:dense bad_label:i bad_label:py
      badbatch<>$ badby<>, badin<>and badis<>$ badnear:affec badnear:as badnear:avg badnear:be badnear:budge
      badnear:cache badnear:code badnear:conte badnear:cut badnear:d badnear:decod badnear:eithe badnear:facto
      badnear:files badnear:first badnear:flag badnear:gb badnear:graph badnear:h badnear:induc badnear:itera
      badnear:kerne badnear:laten badnear:loadi badnear:logpr badnear:milli badnear:must badnear:nearl badnear:night
      badnear:old badnear:photo badnear:prefi badnear:pytho badnear:ram badnear:reads badnear:reduc badnear:shard
      badnear:sizes badnear:slow badnear:speec badnear:state badnear:take badnear:this badnear:trace badnear:upsca
      badnear:versi badnear:vocod badnear:w badnear:whole badnear:width badnear:withi badnear:x badnear:zero badneed<>$
      badnext:!D badnext:!down badnext:!expec badnext:!speed badnext:/ badnext:above badnext:activ badnext:adds
      badnext:anoth badnext:atten badnext:b badnext:backw badnext:build badnext:chip badnext:day badnext:did badnext:few
      badnext:forwa badnext:get badnext:gpus badnext:guard badnext:how badnext:i've badnext:infer badnext:itsel
      badnext:layer badnext:local badnext:minut badnext:moved badnext:post badnext:preci badnext:selec badnext:still
      badnext:take badnext:than badnext:week badtakes<>to bare(<>, bare,<>and bare<# bare<( bare<,+windo bare<<<backw
      bare<<<batch bare<<<been bare<<<conta bare<<<fine bare<<<got bare<<<insta bare<<<job bare<<<layer bare<<<manag
      bare<<<mode bare<<<only bare<<<pip bare<<<regre bare<<<runs bare<<<so bare<<<than bare<<<trace bare<<<tune
      bare<<<two bare<<<under bare<<<value bare<<<what bare<<<width bare<<<x bare<<anyth bare<<at bare<<b bare<<back
      bare<<cache bare<<conta bare<<got bare<<graph bare<<head bare<<i bare<<input bare<<m bare<<model bare<<near
      bare<<of bare<<pytho bare<<reque bare<<schem bare<<slowe bare<<still bare<<there bare<<tried bare<<use bare<<versi
      bare<Q+at+batch bare<V+, bare<all bare<at+batch bare<for bare<got bare<had bare<i+use bare<near bare<on bare<over
      bare>,+# bare>,+#+) bare>,+#+, bare>,+#+and bare>,+with bare>>% bare>>>( bare>>>- bare>>>about bare>>>are bare>>>i
      bare>>>it bare>>>still bare>>>them bare>>as bare>>batch bare>>both bare>>calls bare>>check bare>>concu bare>>cpu
      bare>>epoch bare>>equal bare>>gb bare>>gives bare>>it bare>>like bare>>milli bare>>of bare>>out bare>>run
      bare>>strea bare>concu bare>epoch bare>gives bare>gpus bare>layer bare>milli bare>on+both bare>so bare>to+# bare>w
      bare>worke barebatch<>$ barebatch<>, barebetwe<>and barefrom<>to bareis<>on barenear:affec barenear:anyth
      barenear:as barenear:behav barenear:betwe barenear:calls barenear:came barenear:conta barenear:conte barenear:cut
      barenear:day barenear:equal barenear:finis barenear:graph barenear:head barenear:i barenear:input barenear:lasts
      barenear:later barenear:m barenear:max barenear:memor barenear:milli barenear:near barenear:nearl barenear:need
      barenear:pytho barenear:schem barenear:shoul barenear:sizes barenear:there barenear:threa barenear:trace
      barenear:tried barenear:use barenear:versi barenear<>$ barenext:back barenext:fast barenext:get barenext:layer
      barenext:local barenext:me barenext:memor barenext:need barenext:ops barenext:peak barenext:rever barenext:runs
      barenext:than barenext:was barenext:what between:% between:answe between:anyth between:back between:been
      between:budge between:case between:check between:clien between:clip between:const between:costs between:creat
      between:datal between:dynam between:epoch between:event between:exper between:fine between:flag between:forwa
      between:gpu between:hf between:indic between:itsel between:last between:layer between:loss between:peak
      between:pip between:prepr between:prior between:reduc between:refre between:runti between:say between:sd
      between:slow between:state between:takin between:than between:then between:topk between:trans between:u
      between:users between:video both</ both<costs both<runs both<throu both>,+# both>on+D both>x bothlisted>,
      claim&near_comparison factor<<- factor<<<after factor<<fit factor<<this factor>>>and factor>>at factor>>per
      factor>>we factor>>with factor>per factor>preci factoris:facto+# factorit<>per factornear:at factornear:fit
      factornear:frame factornear:host factornear:model factornear:per factornear:size factornear:this factornear:use
      factornext:each figure(<>) figure,<>at figure-><>x figure<#+was figure<(+)+takes figure<)+: figure<<- figure<<<!,
      figure<<<!V figure<<<!from figure<<<back figure<<<be figure<<<build figure<<<corre figure<<<dashb figure<<<final
      figure<<<got figure<<<graph figure<<<i'm figure<<<limit figure<<<new figure<<<norma figure<<<or figure<<<queue
      figure<<<reque figure<<<resul figure<<<scori figure<<<size figure<<<slow figure<<<still figure<<<suite
      figure<<<than figure<<<traci figure<<<varia figure<<<vecto figure<<<video figure<<and figure<<atten figure<<bert
      figure<<bit figure<<by figure<<contr figure<<copie figure<<d figure<<datal figure<<done figure<<encod
      figure<<exper figure<<face figure<<file figure<<follo figure<<h figure<<i figure<<infer figure<<its figure<<itsel
      figure<<laten figure<<loss figure<<makes figure<<must figure<<nonze figure<<out figure<<prepr figure<<reduc
      figure<<regre figure<<resne figure<<resto figure<<runs figure<<sampl figure<<shard figure<<size figure<<so
      figure<<state figure<<steps figure<<sync figure<<takes figure<<this figure<<warm figure<<went figure<<withi
      figure<Q+x+-> figure<V+gave figure<^+it+costs figure<^+it+needs figure<^+we+get figure<clip+takes figure<done+in
      figure<forwa figure<forwa+is figure<have figure<i+have figure<it figure<it+costs figure<on+D+: figure<promp+in
      figure<regre+from figure<resto figure<runti figure<say figure<step+is figure<tp+= figure<two figure<we+get
      figure<withi figure<x+-> figure>,+with figure>->+Q figure>->+Q+$ figure>>( figure>>-> figure>>>!it figure>>>/
      figure>>>are figure>>>devic figure>>>file figure>>>finis figure>>>norma figure>>>prefi figure>>>slowe
      figure>>>than figure>>>that figure>>>trans figure>>and figure>>are figure>>at figure>>audio figure>>bench
      figure>>cache figure>>chang figure>>chunk figure>>core figure>>cpu figure>>dynam figure>>eithe figure>>epoch
      figure>>have figure>>it figure>>kerne figure>>line figure>>loadi figure>>longe figure>>or figure>>p figure>>prepr
      figure>>repli figure>>run figure>>so figure>>steps figure>>take figure>>there figure>>time figure>>train
      figure>>up figure>>week figure>>which figure>>write figure>and+i figure>and+p figure>and+write figure>at+batch
      figure>at+batch+# figure>for+#+m figure>for+Q figure>more figure>on+D+and figure>so figure>to+Q+$ figure>to+compi
      figure>x figure>x+-> figure>x+->+Q figure^<>clip figureabout<>, figureat<>and figuredecod<>$ figurefor<>,
      figureit<>$ figurelisted<, figurenear:/ figurenear:after figurenear:atten figurenear:bert figurenear:bit
      figurenear:build figurenear:chunk figurenear:code figurenear:contr figurenear:copie figurenear:d figurenear:datal
      figurenear:docum figurenear:done figurenear:dropp figurenear:eithe figurenear:encod figurenear:equal
      figurenear:exper figurenear:file figurenear:follo figurenear:fp figurenear:h figurenear:hf figurenear:hour
      figurenear:it figurenear:longe figurenear:loss figurenear:makes figurenear:must figurenear:node figurenear:reduc
      figurenear:regre figurenear:relat figurenear:reque figurenear:resne figurenear:resto figurenear:resum
      figurenear:run figurenear:runs figurenear:s figurenear:step figurenear:them figurenear:two figurenear:vocod
      figurenear:warm figurenear:week figurenear:went figurenear:when figurenear:withi figurenear:write figurenear:x
      figurenext:!D figurenext:!down figurenext:!expec figurenext:!speed figurenext:adds figurenext:backw
      figurenext:cachi figurenext:compu figurenext:expen figurenext:few figurenext:final figurenext:forwa figurenext:fp
      figurenext:gives figurenext:gpus figurenext:guard figurenext:had figurenext:happe figurenext:int figurenext:itsel
      figurenext:loss figurenext:of figurenext:penal figurenext:preci figurenext:run figurenext:steps figurenext:succe
      figurenext:swap figurenext:takin figurenext:than figurenext:they figurenext:users figurenext:vae figurenext:we
      figurethrou<>, figureunder<>$ figurewithi<>$ gap&rounds_the_figures good<# good<#+for good<<<!V good<<<!from
      good<<<V good<<<as good<<<behav good<<<build good<<<compl good<<<corre good<<<every good<<<frame good<<<got
      good<<<itera good<<<loadi good<<<memor good<<<more good<<<ms good<<<queue good<<<reads good<<<regre good<<<reque
      good<<<resul good<<<runs good<<<ryzen good<<<sente good<<<spend good<<<suite good<<<than good<<<two good<<=
      good<<add good<<anyth good<<bert good<<betwe good<<budge good<<build good<<copie good<<costs good<<data
      good<<draft good<<evalu good<<exper good<<face good<<follo good<<forwa good<<fp good<<geome good<<hf good<<input
      good<<kv good<<loss good<<near good<<need good<<profi good<<reduc good<<regre good<<remov good<<reque good<<resto
      good<<runs good<<slowe good<<state good<<them good<<times good<<under good<<width good<D+gives good<Q+on good<at
      good<betwe good<by good<costs good<done+in good<i+use good<more+than good<near good<on+D+: good<promp+in
      good<regre+from good<resto good<runs good<runs+in good<say good<spend good<they+take good<throu good>,+#+,
      good>,+#+and good>,+and+i good>>: good>>>about good>>>batch good>>>cache good>>>decod good>>>devic good>>>i
      good>>>input good>>>it good>>>kv good>>>machi good>>>norma good>>>not good>>>prefi good>>>prior good>>>slowe
      good>>>than good>>>to good>>>usage good>>>was good>>bench good>>block good>>cache good>>check good>>cpu
      good>>equal good>>finis good>>had good>>kerne good>>later good>>layer good>>month good>>rathe good>>repli
      good>>slow good>>so good>>strea good>>to good>>two good>>w good>>where good>>which good>>x good>and+#+$ good>and+i
      good>and+p good>for+Q good>gives good>image good>it good>more+$ good>out good>out+of good>rathe good>rathe+than
      good>so good>threa good>token good>w good>with+# good>x good_first=out+of good_first=with good_label:ascen
      good_label:avg good_label:compl good_label:of good_label:true goodabout<>, goodaroun<>, gooddecod<>$ goodfor<>,
      goodgives<>$ goodgives<>on goodnear:- goodnear:add goodnear:answe goodnear:anyth goodnear:back goodnear:bert
      goodnear:check goodnear:copie goodnear:costs goodnear:data goodnear:datal goodnear:detec goodnear:draft
      goodnear:evalu goodnear:exper goodnear:firmw goodnear:follo goodnear:geome goodnear:going goodnear:h
      goodnear:input goodnear:itsel goodnear:kv goodnear:logpr goodnear:loss goodnear:n goodnear:near goodnear:or
      goodnear:overl goodnear:prefi goodnear:profi goodnear:reduc goodnear:regre goodnear:relat goodnear:resto
      goodnear:runs goodnear:shoul goodnear:slow goodnear:slowd goodnear:thous goodnear:tried goodnear:video goodnear:w
      goodnear:width goodnear<>$ goodnext:!D goodnext:!expec goodnext:( goodnext:/ goodnext:at goodnext:c goodnext:card
      goodnext:cases goodnext:decod goodnext:expen goodnext:fast goodnext:gpus goodnext:guard goodnext:happe
      goodnext:infer goodnext:me goodnext:misse goodnext:ops goodnext:param goodnext:peak goodnext:repor goodnext:reque
      goodnext:run goodnext:sched goodnext:step goodnext:succe goodnext:swap goodnext:them goodnext:times goodnext:u
      goodnext:users goodnext:w goodrough<>$ goodspend<>in goodthrou<>, idiom<<% idiom<<- idiom<<<, idiom<<<are
      idiom<<<as idiom<<<infer idiom<<<of idiom<<<perf idiom<<after idiom<<also idiom<<batch idiom<<gener idiom<<lora
      idiom<<lstm idiom<<that idiom<D+takes idiom<^+it's idiom<costs+about idiom<cpu+is idiom<dropp idiom<gener+speed
      idiom<laten idiom>-> idiom>->+Q idiom>->+Q+x idiom>>-> idiom>>>on idiom>>bump idiom>>card idiom>>commi idiom>>ones
      idiom>>s idiom>after idiom>after+V idiom>as+long+as idiom>slowe+on idiom>slowe+on+D idiomis:x+# idiomis<>slowe
      idiomnear:also idiomnear:bump idiomnear:commi idiomnear:deter idiomnear:going idiomnear:it idiomnear:lora
      idiomnear:lstm idiomnear:old idiomnear:ones idiomnear:servi idiomnear:slowd idiomnear:their idiomnext::
      idiomnext:first idiomnext:for idiomnext:shoul idiomnext:switc idiomnext:xpu idiomspeed<>after idiomup<>of
      label:convn label:d label:it label:llama label:on label:outpu label:to label:up left<<% left<<<, left<<gpu
      left<<of left<<resne left<<rough left<<up left<^+lost left<rough left<up left>>% left>>>% left>>>and left>>is
      left>>per left>>run left>>sampl left>>slowe left>>token left>of+sampl left>of+throu+with left>slowe left>with
      leftby<>$ leftis:two+third leftis<>of leftnear:data leftnear:gpus leftnear:new leftnear:over leftnear:resne
      leftnear:rough leftnear:run leftnear:slowe leftnear:step leftnear:train leftnear:up leftnear:wait leftnext:i
      leftnext:is leftnext:not leftnext:on leftnext:we leftrough<>of lost+<>$ lost<<<, lost<<<answe lost<<<first
      lost<<<for lost<<<it lost<<almos lost<<aroun lost<<detec lost<<does lost<<gemm lost<<it's lost<<obser lost<<peak
      lost<<raise lost<<resne lost<<shows lost<<train lost<<turni lost<almos lost<aroun lost<takes+about lost<up lost>>%
      lost>>- lost>>>batch lost>>>k lost>>as lost>>laten lost>>model lost>>over lost>>step lost>>takes lost>laten
      lost>longe+per lostabout<>longe lostabout<>slowe lostis:third lostnear:almos lostnear:aroun lostnear:detec
      lostnear:each lostnear:first lostnear:gemm lostnear:gpu lostnear:it's lostnear:just lostnear:minut lostnear:not
      lostnear:obser lostnear:over lostnear:preci lostnear:raise lostnear:resne lostnear:shows lostnear:since
      lostnear:turni lostnear:xpu lostnext:about lostnext:all lostnext:also lostnext:and lostnext:becau lostnext:each
      lostnext:every lostnext:more lostnext:much lostnext:of lostnext:see lostnext:so lostnext:with losttakes<>of
      output_sided&of_1 pair&same_metric_False&apart_5 regression&agrees_with_a_claim size<#+d+is size<<% size<<<)
      size<<<as size<<<batch size<<<does size<<<each size<<<from size<<<infer size<<<one size<<<perf size<<<step
      size<<<that size<<<torch size<<<up size<<accep size<<after size<<api size<<can size<<data size<<dtype size<<eats
      size<<encod size<<fit size<<goes size<<going size<<gpus size<<half size<<have size<<hover size<<induc size<<issue
      size<<lstm size<<matmu size<<more size<<near size<<net size<<one size<<proce size<<reser size<<says size<<size
      size<<tacot size<<teach size<<that size<<that' size<<they size<<this size<<under size<<wait size<D+takes
      size<^+it's size<at size<at+about size<cpu+is size<d+is size<dtype size<eager+:++ size<gener+speed size<hover+at
      size<is+only size<laten size<near size<shows size<time size<under size>,+and size>-> size>->+Q size>->+Q+x
      size>>-> size>>>epoch size>>>from size>>>model size>>>than size>>>which size>>atten size>>card size>>expec
      size>>first size>>gpu size>>large size>>lengt size>>minut size>>month size>>much size>>numbe size>>profi
      size>>thres size>>total size>>train size>after+V size>but size>cpu size>minut size>of+each size>of+step size>per
      size^<>is sizein<>$ sizeis:facto+# sizeis:x+# sizeit<>per sizenear:accep sizenear:becau sizenear:bigge
      sizenear:bump sizenear:busy sizenear:can sizenear:core sizenear:devic sizenear:dtype sizenear:eats sizenear:encod
      sizenear:fit sizenear:frame sizenear:goes sizenear:going sizenear:have sizenear:host sizenear:hover sizenear:induc
      sizenear:issue sizenear:large sizenear:lengt sizenear:lstm sizenear:machi sizenear:month sizenear:most
      sizenear:much sizenear:near sizenear:net sizenear:one sizenear:proce sizenear:quest sizenear:reser sizenear:sampl
      sizenear:says sizenear:scatt sizenear:servi sizenear:so sizenear:tacot sizenear:teach sizenear:they sizenear:thres
      sizenear:video sizenear:wait sizenear<>$ sizenext:!in sizenext:!to sizenext:cpu sizenext:data sizenext:day
      sizenext:days sizenext:first sizenext:gpus sizenext:guess sizenext:launc sizenext:new sizenext:numbe sizenext:on
      sizenext:one sizenext:passe sizenext:quick sizenext:throu sizenext:which sizenext:whole sizenext:xpu
      sizespeed<>after steps_sided&in_ steps_sided&of_0 steps_unsided&across_setting steps_unsided&among_3
      steps_unsided&of_2 whole<<# wholenear:#
    -8: >-
      added<# added<<% added<<<# added<<<Q added<<V added<<infer added<<is added<<throu added<in added>>>% added>>D
      added>>throu added>of+time addedis:third addednear:are addednear:from addednear:infer addednext:of as_added&title
      aside_sided&among_4 aside_sided&of_2 aside_unsided&among_0 bad(<>) bad<#+and bad<)+: bad<,+#+and bad<<<about
      bad<<<awq bad<<<behav bad<<<docs bad<<<does bad<<<each bad<<<good bad<<<graph bad<<<hf bad<<<hits bad<<<infer
      bad<<<is bad<<<it bad<<<large bad<<<layer bad<<<make bad<<<manag bad<<<only bad<<<pp bad<<<print bad<<<promp
      bad<<<qwen bad<<<same bad<<<searc bad<<<shows bad<<<than bad<<<this bad<<<throu bad<<<train bad<<<tried bad<<<we
      bad<<<went bad<<<what bad<<add bad<<all bad<<answe bad<<as bad<<b bad<<befor bad<<bench bad<<bit bad<<coale
      bad<<cold bad<<every bad<<execu bad<<file bad<<flag bad<<for bad<<forwa bad<<frame bad<<m bad<<need bad<<night
      bad<<param bad<<prepr bad<<profi bad<<promp bad<<sampl bad<<scori bad<<shard bad<<size bad<<so bad<<still
      bad<<that bad<<ttft bad<<warmu bad<<went bad<<yolo bad<V+gives bad<^+at bad<as bad<batch bad<by bad<execu+in
      bad<from+#+to bad<gener+throu+: bad<has bad<promp+execu+in bad<runs bad<size bad<throu+: bad<under bad<windo bad>#
      bad>,+with bad>->+Q bad>: bad>>: bad>>>( bad>>>code bad>>>entir bad>>>model bad>>>more bad>>>much bad>>>now
      bad>>>queue bad>>>slowe bad>>>still bad>>>takes bad>>>them bad>>>then bad>>>to bad>>>up bad>>about bad>>clip
      bad>>cpu bad>>epoch bad>>later bad>>pin bad>>runs bad>>sampl bad>>slow bad>>slowe bad>>step bad>>steps bad>>takes
      bad>>this bad>>token bad>later bad>of bad>on+cpu bad>on+it bad>to+#+$ bad>with+#
      bad_figure&said_good&version_True&device_False bad_first=with bad_label:avera bad_label:bench bad_label:chann
      bad_label:d bad_label:finis bad_label:jit bad_label:last bad_label:layer bad_label:len bad_label:not
      bad_label:outpu bad_label:prefi bad_label:req bad_label:reque bad_label:runni bad_label:self bad_label:seq
      bad_label:shape bad_label:timm_ bad_label:to bad_label:total bad_label:treat bad_label:vulka bad_label:xpu
      badanoth<>$ badas<>$ badat<>$ badcosts<>$ badfrom<>to badlisted>and badnear:about badnear:add badnear:anoth
      badnear:bench badnear:bit badnear:block badnear:calls badnear:case badnear:check badnear:clien badnear:coale
      badnear:cold badnear:compu badnear:cpu badnear:detec badnear:dynam badnear:epoch badnear:execu badnear:file
      badnear:finis badnear:forwa badnear:fp badnear:gpu badnear:half badnear:init_ badnear:lande badnear:later
      badnear:loop badnear:mask badnear:metri badnear:ms badnear:nonze badnear:p badnear:param badnear:pin badnear:profi
      badnear:quick badnear:reque badnear:say badnear:scori badnear:seque badnear:size badnear:still badnear:sync
      badnear:times badnear:ttft badnear:under badnear:unrol badnear:use badnear:warmu badnear:was badnear:weigh
      badnear:work badnear:year badnear:yolo badneeds<>to badnext:!from badnext:) badnext:about badnext:any badnext:at
      badnext:bottl badnext:calls badnext:can badnext:count badnext:every badnext:feels badnext:fp badnext:gives
      badnext:logs badnext:need badnext:of badnext:peaks badnext:run badnext:slowe badnext:stude badnext:tell
      badnext:them badnext:they badnext:too badnext:train badnext:usage badnext:wait badnext:was badnext:workl
      badnext:you badspend<>in badtakes<>for bare<#+and bare<, bare<,+#+, bare<,+#+and bare<<( bare<<<( bare<<<awq
      bare<<<b bare<<<behav bare<<<compi bare<<<does bare<<<gradi bare<<<have bare<<<input bare<<<large bare<<<lengt
      bare<<<memor bare<<<nodes bare<<<of bare<<<size bare<<<slow bare<<<slowe bare<<<tried bare<<above bare<<only
      bare<<outpu bare<<plain bare<<so bare<<that bare<<width bare<above bare<batch bare<batch+size bare<betwe bare<has
      bare<use bare># bare>) bare>>) bare>>: bare>>># bare>>>, bare>>>now bare>>>slow bare>>>slowe bare>>are bare>>at
      bare>>each bare>>finis bare>>had bare>>in bare>>is bare>>layer bare>>model bare>>not bare>>slow bare>>than
      bare>>threa bare>>times bare>>w bare>and+#+$ bare>clien bare>clien+$ bare>threa bare>times bare>to+#+$ bare>token
      barenear:% barenear:( barenear:) barenear:above barenear:at barenear:b barenear:back barenear:be barenear:both
      barenear:cache barenear:check barenear:clien barenear:every barenear:flag barenear:for barenear:from barenear:gb
      barenear:gives barenear:layer barenear:only barenear:plain barenear:reque barenear:same barenear:size
      barenear:slow barenear:slowd barenear:still barenear:times barenear:train barenear:w barenear:width barenext:above
      barenext:batch barenext:count barenext:did barenext:from barenext:gives barenext:of barenext:peaks barenext:same
      barenext:step barenext:them barenext:then barewith<>clien barewith<>threa between:# between:- between:above
      between:and between:at between:atten between:audio between:batch between:bench between:block between:both
      between:build between:chang between:core between:cpu between:decod between:detec between:entir between:every
      between:files between:have between:insta between:kerne between:limit between:longe between:mask between:max
      between:outpu between:promp between:regio between:reque between:runs between:shoul between:takes between:they
      between:this between:time between:times between:token between:train between:ultra between:went between:x both<:
      both<at both<execu+in both<promp+execu+in both<throu+: both<to both>, both>to claim_of_6
      comparison&larger_comparison factor<<activ factor<<batch factor<<bug factor<<needs factor<<of factor<<peak
      factor<^ factor<it factor<needs factor>>>Q factor>>is factor>>memor factor>>ram factor>>to factor>memor factor>to
      factoris:halve factornear:- factornear:batch factornear:be factornear:bug factornear:for factornear:memor
      factornear:needs factornear:peak factornear:ram factornear:to factornear:we factornext:# factornext:are
      factornext:than factoruses<>memor figure,<>after figure:<>$ figure<#+at figure<</ figure<<<and figure<<<docs
      figure<<<encod figure<<<good figure<<<hits figure<<<infer figure<<<loadi figure<<<looku figure<<<param figure<<<pp
      figure<<<print figure<<<rando figure<<<recog figure<<<regre figure<<<sampl figure<<<sleep figure<<<spend
      figure<<<start figure<<<this figure<<<train figure<<anoth figure<<avg figure<<be figure<<befor figure<<bench
      figure<<block figure<<cache figure<<calls figure<<captu figure<<coale figure<<cold figure<<data figure<<do
      figure<<dropp figure<<evalu figure<<execu figure<<find figure<<gave figure<<have figure<<hf figure<<image
      figure<<k figure<<kv figure<<limit figure<<loadi figure<<log figure<<long figure<<maybe figure<<minut figure<<more
      figure<<need figure<<next figure<<night figure<<node figure<<of figure<<over figure<<packa figure<<param
      figure<<pass figure<<pp figure<<prefi figure<<promp figure<<reads figure<<remov figure<<send figure<<sente
      figure<<shows figure<<spend figure<<staye figure<<tg figure<<than figure<<them figure<<times figure<<token
      figure<<under figure<<warmu figure<<weigh figure<<which figure<<would figure<<yolo figure<anoth figure<be+done+in
      figure<bf+#+: figure<by figure<decod figure<execu+in figure<for figure<gave figure<gener+throu+: figure<has
      figure<in+under figure<infer+, figure<is+about figure<it+in figure<maybe figure<more+than figure<promp+execu+in
      figure<runs figure<runs+it+in figure<sampl figure<spend figure<staye+at figure<step figure<still+takes
      figure<throu+: figure<times figure<trans+: figure>$ figure>,+so figure>: figure>>: figure>>>!, figure>>>#
      figure>>>anoth figure>>>b figure>>>backw figure>>>batch figure>>>costs figure>>>cpu figure>>>decod figure>>>entir
      figure>>>first figure>>>for figure>>>gener figure>>>insta figure>>>it figure>>>last figure>>>layer figure>>>more
      figure>>>over figure>>>queue figure>>>shape figure>>>them figure>>>throu figure>>about figure>>clien figure>>conne
      figure>>each figure>>first figure>>gpu figure>>image figure>>is figure>>lande figure>>later figure>>limit
      figure>>mask figure>>more figure>>pin figure>>runs figure>>sampl figure>>slowe figure>>takes figure>>was
      figure>>when figure>and+p+# figure>clip figure>later figure>on+it+and figure>or figure>run figureanoth<>$
      figurearoun<>, figurecosts<>$ figuredoes<>on figurefrom<>to figurelisted>, figurenear:( figurenear:-
      figurenear:about figurenear:add figurenear:anoth figurenear:answe figurenear:are figurenear:avg figurenear:be
      figurenear:befor figurenear:bench figurenear:block figurenear:calls figurenear:captu figurenear:chang
      figurenear:clip figurenear:coale figurenear:cold figurenear:compu figurenear:conne figurenear:data
      figurenear:detec figurenear:do figurenear:evalu figurenear:execu figurenear:find figurenear:frame figurenear:gpu
      figurenear:half figurenear:have figurenear:kv figurenear:lande figurenear:later figurenear:log figurenear:long
      figurenear:mask figurenear:maybe figurenear:metri figurenear:next figurenear:night figurenear:nonze figurenear:or
      figurenear:packa figurenear:param figurenear:pass figurenear:pin figurenear:pp figurenear:promp figurenear:reads
      figurenear:remov figurenear:sampl figurenear:sdk figurenear:secon figurenear:send figurenear:shows figurenear:size
      figurenear:sizes figurenear:slowe figurenear:spend figurenear:staye figurenear:sync figurenear:take
      figurenear:takes figurenear:tg figurenear:times figurenear:to figurenear:warmu figurenear:weigh figurenear:work
      figurenear:yolo figureneed<>$ figureneeds<>to figurenext:) figurenext:and figurenext:any figurenext:at
      figurenext:bottl figurenext:calls figurenext:chang figurenext:chip figurenext:cores figurenext:count
      figurenext:day figurenext:each figurenext:train figurenext:up figurenext:usage figurenext:wait figurenext:warmu
      figurenext:workl figureruns<>$ figurestep<>$ figuretakes<>to figuretoken<>to good,<>, good,<>at good<#+at good<<%
      good<<<# good<<<% good<<<about good<<<alloc good<<<backw good<<<calls good<<<detec good<<<final good<<<fine
      good<<<gradi good<<<host good<<<m good<<<param good<<<per good<<<same good<<<sampl good<<<servi good<<<size
      good<<<slow good<<<step good<<<trace good<<<tried good<<<tune good<<above good<<after good<<all good<<are
      good<<atten good<<avg good<<calls good<<clien good<<dashb good<<decod good<<dilat good<<do good<<dynam good<<every
      good<<execu good<<gpu good<<i good<<is good<<itsel good<<laten good<<limit good<<log good<<long good<<maybe
      good<<memor good<<new good<<next good<<node good<<only good<<packa good<<pass good<<pp good<<prefi good<<promp
      good<<ran good<<reads good<<resne good<<shows good<<speed good<<spend good<<still good<<traci good<<warm
      good<<with good<<would good<Q+with good<^ good<above good<as good<be+done+in good<execu+in good<has good<in+under
      good<is+about good<maybe good<on good<promp+execu+in good<runs+it+in good<throu+: good<use good># good>,+so
      good>,+then good>># good>>% good>>>!, good>>>!it good>>>( good>>>) good>>>: good>>>anoth good>>>are good>>>b
      good>>>costs good>>>gener good>>>insta good>>>last good>>>layer good>>>pin good>>>shape good>>>takes good>>>throu
      good>>and good>>answe good>>as good>>at good>>batch good>>both good>>clien good>>clip good>>conne good>>core
      good>>detec good>>each good>>have good>>model good>>more good>>or good>>out good>>p good>>run good>>slowe
      good>>step good>>threa good>>train good>and+p+# good>clien good>more good>of good>run good>train good_label:avera
      good_label:b good_label:bench good_label:bf good_label:contr good_label:conv good_label:dense good_label:gemm
      good_label:gpu good_label:len good_label:mb good_label:outpu good_label:prefi good_label:req good_label:reque
      good_label:runni good_label:seq good_label:shape good_label:torch good_label:trans good_label:xpu goodat<>$
      goodat<>and goodcosts<>, gooddoes<>on goodfor<>$ goodlisted<, goodnear:above goodnear:after goodnear:all
      goodnear:atten goodnear:avg goodnear:block goodnear:both goodnear:budge goodnear:calls goodnear:conne
      goodnear:dashb goodnear:do goodnear:dynam goodnear:execu goodnear:face goodnear:forwa goodnear:had goodnear:hf
      goodnear:i goodnear:laten goodnear:loadi goodnear:log goodnear:long goodnear:maybe goodnear:new goodnear:next
      goodnear:only goodnear:out goodnear:packa goodnear:pass goodnear:pp goodnear:ran goodnear:reads goodnear:reque
      goodnear:resne goodnear:sdk goodnear:sente goodnear:shows goodnear:so goodnear:speed goodnear:spend goodnear:times
      goodnear:traci goodnear:which goodnext:!from goodnext:# goodnext:) goodnext:any goodnext:befor goodnext:bottl
      goodnext:cache goodnext:chip goodnext:compi goodnext:count goodnext:day goodnext:for goodnext:is goodnext:jit
      goodnext:logs goodnext:loss goodnext:need goodnext:p goodnext:peaks goodnext:post goodnext:rever goodnext:runs
      goodnext:same goodnext:slowe goodnext:takes goodnext:tell goodnext:than goodnext:then goodnext:this goodnext:train
      goodnext:under goodnext:up goodnext:usage goodnext:wait goodnext:warmu goodnext:we goodnext:what goodnext:workl
      goodnext:you goodtakes<>for goodtakes<>to goodtoken<>to idiom<, idiom<<-> idiom<<: idiom<<<Q idiom<<<V
      idiom<<<from idiom<<<one idiom<<<profi idiom<<<shows idiom<<<takes idiom<<<time idiom<<<to idiom<<<token
      idiom<<<with idiom<<about idiom<<api idiom<<backw idiom<<bfloa idiom<<card idiom<<depth idiom<<deter idiom<<down
      idiom<<made idiom<<notic idiom<<out idiom<<over idiom<<proce idiom<<quant idiom<<serve idiom<<to idiom<^+rough
      idiom<about idiom<backw+takes idiom<costs idiom<drops+by idiom<from idiom<on+cpu+is idiom<over idiom>>>D idiom>>>Q
      idiom>>>and idiom>>>as idiom>>>it's idiom>>>model idiom>>>same idiom>>>this idiom>>>which idiom>>after
      idiom>>batch idiom>>going idiom>>half idiom>>it idiom>>matmu idiom>>optim idiom>>reque idiom>>size idiom>>token
      idiom>going idiom>of+V idiom>on+D+$ idiom>on+V idiom>regre idiom>regre+in idiom>slowe+than+V idiom>to
      idiomabout<>$ idiomby<>for idiomis:#+% idiomis:doubl idiomis<>lower idiomnear:: idiomnear:about idiomnear:api
      idiomnear:backw idiomnear:bfloa idiomnear:bit idiomnear:conv idiomnear:depth idiomnear:forwa idiomnear:made
      idiomnear:movin idiomnear:notic idiomnear:optim idiomnear:out idiomnear:preci idiomnear:proce idiomnear:quant
      idiomnear:resne idiomnear:respo idiomnear:serve idiomnear:slowe idiomnear:takes idiomnext:V idiomnext:affec
      idiomnext:cores idiomnext:cpu idiomnext:layer idiomnext:nodes idiomnext:run idiomnext:shape idiomnext:steps
      idiomnext:tenso idiomnext:teste idiomnext:trace idiomnext:use idiomrough<>$ label:avera label:compi label:execu
      label:gpu label:just label:not label:over label:print label:relea label:runni label:self label:speec label:threa
      label:with left<+ left<<+ left<<- left<<: left<<<Q left<<<is left<<lost left<<we left<lost left>>>, left>>and
      left>>than left>>to left>of+reque left>of+throu leftlost<>of leftnear:% leftnear:+ leftnear:: leftnear:are
      leftnear:gpu leftnear:lost leftnear:per leftnear:than leftnear:token leftnear:we leftnear:wheel leftnear:with
      leftnext:V leftnext:and leftnext:to lost<# lost<<# lost<<<- lost<<<Q lost<<<is lost<<about lost<<all lost<<build
      lost<<deliv lost<<impro lost<<memor lost<<reach lost<<time lost<<up lost<<utili lost<<with lost<at lost<is
      lost<takes lost>># lost>>>Q lost>>>V lost>>>and lost>>longe lost>>run lost>>that lost>and lost>longe
      lost>more+time lost>more+time+than lost>of lost>of+D lost>of+time+$ lost>slowe+than lost>speed lostat<>of
      lostby<>in lostin<>of lostis:half lostnear:# lostnear:about lostnear:all lostnear:and lostnear:atten
      lostnear:build lostnear:deliv lostnear:does lostnear:impro lostnear:it lostnear:longe lostnear:memor lostnear:peak
      lostnear:reach lostnear:step lostnear:train lostnear:up lostnear:utili lostneeds<>more lostnext:: lostnext:b
      lostnext:be lostnext:check lostnext:for lostnext:not lostnext:reque lostnext:shoul only_the_warm_up
      output_sided&of_0 pair&same_metric_False&apart_2 pair&title&title&together_True read_another_way&one_of_3
      sentence_sided&in_ sentence_unsided&among_2 sentence_unsided&among_5 sentence_unsided&in_s/it size+<>$ size<<->
      size<<<# size<<<, size<<<all_r size<<<answe size<<<at size<<<devic size<<<gradi size<<<it size<<<memor
      size<<<needs size<<<shows size<<<test_ size<<<train size<<<vocab size<<activ size<<almos size<<also size<<bfloa
      size<<bit size<<bug size<<calls size<<card size<<compu size<<cost size<<dashb size<<depth size<<drops size<<expec
      size<<i size<<idle size<<image size<<made size<<movin size<<other size<<over size<<quant size<<ram size<<rate
      size<<slowd size<<speed size<<switc size<<than size<<train size<<up size<<usage size<almos size<backw+takes
      size<costs+about size<dropp size<drops+by size<expec size<is+about size<it size<on+cpu+is size<sits+at size<than
      size<to size>>>D size>>>at size>>>both size>>>confi size>>>on size>>>same size>>batch size>>becau size>>bump
      size>>each size>>half size>>k size>>many size>>matmu size>>memor size>>optim size>>preci size>>ram size>>reque
      size>>run size>>sampl size>>since size>>this size>>use size>>vram size>>we size>after size>and+train
      size>and+train+is size>as+many size>going size>memor size>of size>of+sampl size>of+sampl+in size>on+D+$ size>preci
      size>slowe+on size>slowe+on+D size>slowe+than+V sizeabout<>of sizeby<>for sizeis:halve sizeis<>lower sizelisted<,
      sizenear:% sizenear:almos sizenear:also sizenear:api sizenear:atten sizenear:barri sizenear:bfloa sizenear:bit
      sizenear:bug sizenear:calls sizenear:compu sizenear:cost sizenear:dashb sizenear:data sizenear:depth
      sizenear:drops sizenear:dupli sizenear:forwa sizenear:gets sizenear:idle sizenear:is sizenear:made sizenear:many
      sizenear:minut sizenear:movin sizenear:other sizenear:profi sizenear:quant sizenear:reque sizenear:respo
      sizenear:shuff sizenear:switc sizenear:that' sizenear:this sizenear:traff sizenear:twice sizenear:under
      sizenear:up sizenear:usage sizenear:use sizenear:vram sizenext:affec sizenext:after sizenext:cores sizenext:epoch
      sizenext:image sizenext:layer sizenext:of sizenext:respo sizenext:slow sizenext:slowe sizenext:step sizenext:steps
      sizenext:tenso sizenext:trace sizenext:was sizenext:we sizenext:what sizeto<>$ sizeup<>of sizeuses<>memor
      steps_unsided&of_1 table_or_steps&behind_1 table_or_steps&behind_2 within_noise
    -12: >-
      added<at addednear:# addednear:is addednear:to as_added&prose as_added&title_None as_left aside_unsided&among_1
      aside_unsided&of_7 bad:<>$ bad<( bad<<- bad<<<and bad<<<costs bad<<<hit bad<<<input bad<<<needs bad<<<proce
      bad<<<rate bad<<<regre bad<<<takes bad<<backw bad<<call bad<<gave bad<<init_ bad<<kv bad<<of bad<<pass bad<<ranks
      bad<<reque bad<<same bad<<trans bad<^+V+gives bad<^+in bad<every bad<gave bad<laten+: bad<take+about bad<with
      bad>-> bad>>-> bad>>># bad>>>almos bad>>>cache bad>>>is bad>>>it bad>>are bad>>both bad>>clien bad>>half
      bad>>model bad>>not bad>>ran bad>>was bad>for+# bad>on+# bad>to+# bad_figure&said_None&version_False&device_False
      bad_figure&said_bad&version_True&device_False bad_figure&said_good&version_True&device_True bad_is_rival
      bad_label:- bad_label:image bad_label:k bad_label:nodes bad_label:rows bad_label:sec bad_label:us bad_label:x
      badgives<>, badlisted>, badnear:- badnear:answe badnear:b badnear:backw badnear:both badnear:chang badnear:clip
      badnear:every badnear:gave badnear:kv badnear:m badnear:need badnear:not badnear:pass badnear:promp badnear:ranks
      badnear:same badnear:sampl badnear:slowe badnear:takes badnear:than badnear:trans badnext:!it badnext:!relea
      badnext:do badnext:each badnext:finis badnext:i badnext:me badnext:seems badnext:slow badnext:then badnext:there
      badtakes<>, bare<<<i bare<<<qwen bare<<all bare<<flag bare<<for bare<<from bare<<gpu bare<<nodes bare<<profi
      bare<<same bare<<size bare<<train bare<<with bare<Q+with bare<V+gives bare<^ bare<^+V+gives bare<of bare<size
      bare<windo bare>>>) bare>>>not bare>>clien bare>>slowe bare>and baregives<>, barelisted<, barenear:all
      barenear:model barenear:nodes barenear:on barenear:profi barenear:so barenext:: barenext:manag barenext:slowe
      barenext:there bareto<>$ between:D between:about between:anoth between:backw between:had between:input
      between:lengt between:sampl between:slowe between:throu between:warmu between:would between:writi both<laten+:
      comparison&near_comparison factor<<i factor<<uses factor<uses factor>>and factoris:#+times factoris:doubl
      factornear:activ factornear:and factornear:i factornear:uses figure<#+token figure<, figure<<<are figure<<<as
      figure<<<geome figure<<<hf figure<<<hit figure<<<ms figure<<<needs figure<<<per figure<<<rate figure<<<secon
      figure<<<shows figure<<<takes figure<<<there figure<<<went figure<<add figure<<barri figure<<batch figure<<days
      figure<<dynam figure<<every figure<<first figure<<for figure<<forwa figure<<frame figure<<geome figure<<has
      figure<<init_ figure<<logpr figure<<m figure<<ran figure<<ranks figure<<reque figure<<scori figure<<still
      figure<<traci figure<<trans figure<<x figure<barri+takes figure<every figure<in figure<laten+: figure<take+about
      figure<token figure=<>$ figure>, figure>,+then figure>>>( figure>>>cache figure>>>of figure>>>per figure>>>pin
      figure>>>takes figure>>answe figure>>both figure>>clip figure>>half figure>>model figure>>per figure>>queue
      figure>>ran figure>>secon figure>>step figure>for+# figure>on+# figure>on+it figure>with+# figureis<>$
      figureis<>and figurenear:barri figurenear:both figurenear:budge figurenear:cache figurenear:clien figurenear:days
      figurenear:dynam figurenear:every figurenear:face figurenear:forwa figurenear:geome figurenear:image
      figurenear:init_ figurenear:loadi figurenear:logpr figurenear:m figurenear:need figurenear:over figurenear:per
      figurenear:prefi figurenear:prepr figurenear:queue figurenear:ran figurenear:ranks figurenear:scori
      figurenear:sente figurenear:so figurenear:steps figurenear:still figurenear:than figurenear:token figurenear:traci
      figurenear:trans figurenear:which figurenear:would figurenext:!it figurenext:!relea figurenext:seems
      figurenext:slow figurenext:then figurenext:too figurenext:uses figurenext:way figures_in_a_sentence&one_of_2
      figurespend<>in figuretakes<>, figuretakes<>for good:<>$ good<#+, good<#+token good<, good<<<cache good<<<is
      good<<<rate good<<<start good<<<took good<<<went good<<and good<<barri good<<batch good<<be good<<cache
      good<<captu good<<m good<<offli good<<on good<<size good<<sizes good<^+speed+: good<barri+takes good<from+#+to
      good<laten+: good<of good<speed+: good<to good<token good<under good<with good=<>$ good>>>but good>>>cpu
      good>>>for good>>first good>>image good>>is good>>of good>>queue good>>than good>>token good>and+# good>or
      good_first=and good_label:: good_label:aten good_label:bytec good_label:chann good_label:image good_label:k
      good_label:per good_label:rows good_label:s good_label:sec good_label:self good_label:tenso good_label:to
      good_label:us good_label:x goodlisted>and goodnear:are goodnear:at goodnear:barri goodnear:be goodnear:captu
      goodnear:clien goodnear:days goodnear:decod goodnear:equal goodnear:every goodnear:m goodnear:memor goodnear:more
      goodnear:of goodnear:offli goodnear:prepr goodnear:promp goodnear:queue goodnear:size goodnear:sizes
      goodnear:slowe goodnear:still goodnear:would goodnext:!relea goodnext:!which goodnext:chang goodnext:do
      goodnext:of goodnext:on goodnext:only goodnext:seems goodnext:slow goodnext:there goodnext:too goodnext:way
      goodtakes<>and idiom<<at idiom<<conv idiom<<cost idiom<<d idiom<<enabl idiom<<flash idiom<<for idiom<<half
      idiom<<movin idiom<<regre idiom<<slowd idiom<<slowe idiom<<switc idiom<<us idiom<at idiom<in idiom<it's idiom<us
      idiom>>>but idiom>>>cache idiom>>>have idiom>>>is idiom>>>with idiom>>>x idiom>>are idiom>>float idiom>>i
      idiom>>spars idiom>>x idiom>of+throu+$ idiom>slowe+for idiom>slowe+than+float idiomabout<>of idiomit's<>slowe
      idiomlisted<, idiomnear:-> idiomnear:after idiomnear:batch idiomnear:card idiomnear:cost idiomnear:d
      idiomnear:enabl idiomnear:even idiomnear:flash idiomnear:float idiomnear:i idiomnear:image idiomnear:is
      idiomnear:laten idiomnear:matmu idiomnear:modul idiomnear:reduc idiomnear:regre idiomnear:size idiomnear:spars
      idiomnear:switc idiomnear:upgra idiomnear:us idiomnear:weigh idiomnext:batch idiomnext:both idiomus<>of
      label:image label:impor label:last label:promp label:sec label:timin left<<and left<<by left<by left<is left>>with
      leftnear:by lost<+ lost<<+ lost<<it lost<<of lost>>># lost>>more lost>>of lost>>speed lost>in lost>more lost>slowe
      lostis:#+% lostnear:+ lostnear:is lostnear:speed lostnext:i lostnext:one lostnext:we
      pair&output&title&together_False pair&same_metric_False&apart_0 pair&table&table&together_False
      printed_figures&behind_1 progress_bar&behind_1 read_another_way&behind_1 regression&only_the_warm_up
      sentence_sided&among_3 sides_known size<, size<<<is size<<<profi size<<<takes size<<<time size<<<token size<<and
      size<<cpu size<<even size<<gpu size<<memor size<<regre size<<resne size<<sits size<<slowe size<<top size<<utili
      size<<with size<for size<from size<over size<up size<uses size>>>as size>>>have size>>>is size>>>this size>>after
      size>>float size>>it size>>model size>>size size>of+reque size>slowe+for size>slowe+than+float sizefor<>of
      sizeis:#+times sizeit's<>slowe sizenear:activ sizenear:card sizenear:each sizenear:expec sizenear:got
      sizenear:half sizenear:i sizenear:modul sizenear:optim sizenear:ram sizenear:serve sizenear:since sizenear:sits
      sizenear:slowe sizenear:spars sizenear:top sizenear:train sizenear:weigh sizenext:- sizenext:each sizenext:for
      sizenext:has sizenext:model sizenext:more sizenext:nodes sizenext:shard sizenext:than title_blames_its_label
    -16: >-
      added<<# added<<and added<<at addednear:throu as_added&title_higher as_left&title_lower aside_unsided&in_
      aside_unsided&of_1 aside_unsided&of_6 bad<<( bad<<<log bad<<<offli bad<<fp bad<<had bad<<k bad<<over bad<<sched
      bad<<start bad<<than bad>>>% bad>>>) bad_figure&said_bad&version_False&device_True bad_label:aten bad_label:batch
      bad_label:bf bad_label:call bad_label:forea bad_label:s badnear:( badnear:had badnear:k badnear:over badnear:ran
      badnear:sched badnear:so badnear:start badnext:# badnext:: bare<#+, bare<#+to bare<<<- bare<<<for bare<<had
      bare>and+# barenear:slowe barenear:with barenext:takes between:( between:are between:calls between:finis between:p
      between:ran between:so between:step between_5 claim&smaller_comparison claimed&behind_1 figure<<<% figure<<<batch
      figure<<<is figure<<<log figure<<<proce figure<<<promp figure<<decod figure<<fp figure<<offli figure<<sched
      figure<<then figure<V+, figure<^+speed+: figure<speed+: figure<under figure>>>% figure>>>infer figure>>>model
      figure>>>to figure>>token figureat<>$ figurein<>on figurelisted>and figurenear:and figurenear:batch
      figurenear:decod figurenear:has figurenear:limit figurenear:more figurenear:offli figurenear:sched figurenear:we
      figurenext:do figurenext:finis good<#+to good<<<it good<<at good<<infer good<<token good<<we good<= good>>>%
      good>>>and good>>>infer good>>>model good>>>then good>>prepr good>and good>to
      good_figure&said_None&version_False&device_False good_is_blamed good_label:call good_label:check good_label:devic
      good_label:first good_label:loadi goodin<>on goodnear:% goodnear:and goodnear:first goodnear:image goodnear:is
      goodnear:limit goodnear:over goodnear:token goodnear:we goodnext:!it goodnext:% goodnext:finis goodto<>$
      idiom<<<perfo idiom<<image idiom<<laten idiom<<on idiom<<reduc idiom<<rough idiom<<upgra idiom<V+, idiom<rough
      idiom<to idiom>>>for idiom>>>slowe idiom>>V idiom>>same idiom>and idiom>is idiom>of+throu idiomby<>on idiomnear:V
      idiomnear:disab idiomnear:gone idiomnear:got idiomnear:half idiomnear:in idiomnear:of idiomnear:on idiomnear:rough
      idiomnear:speed idiomnear:with idiomnext:from idiomnext:input idiomnext:on idiomnext:outpu idiomnext:x label:avg
      label:first label:nodes label:this left>>in lost<<<# lost<about lost>>and lost>of+time lostnear:more
      output_unsided&in_ pair&prose&output&together_False pair&title&prose&together_False regression&within_noise
      sentence_sided&in_s sentence_sided&of_1 sentence_sided&of_2 sentence_unsided&of_0 size<<<perfo size<<peak
      size<<serve size<<upgra size<<uses size<V+, size>>>it's size>>>x size>>are size>>got size>>spars size>>weigh
      size>is size>spars size>to sizeat<>and sizenear:-> sizenear:after sizenear:cpu sizenear:even sizenear:float
      sizenear:gpu sizenear:it sizenear:matmu sizenear:peak sizenear:size sizenear:upgra sizenear:uses sizenear:utili
      sizenext:: sizenext:outpu unit_left_out&behind_1 unit_left_out&behind_3 unit_left_out&one_of_4
    -20: >-
      addedis:half addednear:at as_factor&title_lower as_idiom&title_None as_left&prose bad<<<% bad<over bad>>#
      bad>>>and bad>>to bad>and bad_label:first bad_label:per bad_label:runti badnext:% badover<>$ badtakes<>and
      bare<from+#+to bare>>>but barenear:had barenext:on between:: between:over claim_of_4 claim_of_8
      comparison&same_comparison figure,<>with figure<<<cache figure<<<every figure<<<offli figure<<speed figure<<we
      figure<over figure<with+V+, figure>>>then figure>>in figurenear:first figurenear:job figurenear:speed
      figurenext:is figureover<>$ gap&read_another_way gap&title_blames_its_label good,<>with good<<each good<<then
      good<<x good<for good>, good_figure&said_bad&version_True&device_False
      good_figure&said_good&version_True&device_False good_first=,+V+-> good_label:compi good_label:finis good_label:i
      good_label:info good_label:nodes good_label:py good_label:runti good_label:this goodnear:batch goodnear:cache
      goodnear:x idiom<<costs idiom<<speed idiom<<with idiom<^ idiom>on idiomnear:costs idiomnear:same label:b
      label:runti leftnear:and lost<<is lost>>slowe lostnear:of lostnear:slowe output_unsided&of_0
      pair&output&prose&together_False sentence_sided&in_token/s sentence_sided&of_3 size>>repro size>of+it sizeis:doubl
      sizenear:repro sizenear:resne sizenext:takes steps_sided&of_1
    -24: >-
      as_added as_lost&title_lower aside_unsided bad<<<batch bad<<<cache bad<<batch bad_label:float bad_label:info
      bad_label:promp badnear:batch bare<<<same bare<<batch bare<with barenear:batch barenext:# between:, between:do
      between:each between:is claim_of_0 claim_of_5 factoris:twice figure<<<Q figure<<<about figure<<<job figure<<is
      figure<<job figure<= figure>>>Q figure>>over figure>>to figure>and figure>of figurenext:% gap&claimed good<<<->
      good<<<takes good<<for good<<job good<V+, good>>over good_figure&said_bad&version_False&device_True good_label:-
      good_label:pp goodnear:job idiom<<dropp idiom<<in idiom<<throu idiom>>>% idiom>>>both idiom>>is idiom>>less
      idiom>>of idiom>less idiomnear:dropp idiomnear:less idiomnear:throu idiomnext:# pair&bad_first&apart_3
      pair&same_metric_False&apart_1 pair&same_metric_False&apart_3 size>>>and size>>>but size>>>for size>>>slowe
      size>>and sizeis:twice sizenear:memor
    -28: >-
      any_two_figures&behind_0 aside_unsided&in_s bad<<<job bad>>in bad_label:execu badnear:to bare<<<# between:Q
      claimed&one_of_1 figure<<each figure>>>and figurenear:is figures_in_a_sentence good<<<Q
      good_figure&said_bad&version_False&device_False good_label:# idiom>of label:data output_unsided&among_4
      pair&bad_first&apart_4 read_another_way&behind_3 sentence_unsided&of_1 sentence_unsided&of_5 sentence_unsided&of_7
      size<<for size>>>Q size>and sizeis:half sizenext:# steps_sided&of_6
    -32: >-
      addednear:of any_two_figures&one_of_3 aside_unsided&title_compares_False bad_label:data figurenear:each
      figuretakes<>and good>>># good_label:data goodnear:each idiomis:#+x idiomnear:upsca printed_figures&one_of_2
      regression&sides_known sentence_sided&among_2 size<<<Q size<^ size<with sizenear:and sizenear:upsca
    -36: >-
      added>>of added>of as_idiom&title aside_unsided&across_setting bad>to bad_label:time barenear:# between:.
      good_label:batch output_sided&of_3 printed_figures&one_of_1 sentence_sided sentence_sided&across_version
      sentence_sided&title_compares_False sentence_unsided&among_3 sentence_unsided&in_ sentence_unsided&of_6 size>>>%
      size>>is sizeis:#+%
    -40: >-
      bad>>>Q figure>to figures_in_a_sentence&one_of_1 good_label:float good_label:time idiom>>>, label:time leftis:#+%
      output_unsided&across_setting output_unsided&among_5 output_unsided&title_compares_False
      pair&same_metric_False&apart_4 printed_figures
    -44: >-
      any_two_figures&one_of_4 bare>>>Q label:ghost output_unsided&of_1 sentence_unsided&title_compares_False
    -48: >-
      bad_label:eager bare>># gap&figures_in_a_sentence label:- output_unsided&of_7 pair&bad_first&apart_1
      pair&prose&prose&together_True sentence_unsided&of_8 size>>>,
    -52: >-
      output_unsided&of_6 sentence_unsided&in_s
    -56: >-
      output_unsided&in_s output_unsided&of_8
    -60: >-
      pair&same_unit_False
    -64: >-
      claim&larger_comparison good>>>Q
    -68: >-
      output_unsided&among_3
    -96: >-
      figures_in_a_sentence&behind_0 printed_figures&behind_0
    -120: >-
      gap&printed_figures
