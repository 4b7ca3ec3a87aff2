version: 1
fitted:
  change:
    84: >-
      None..commit&of1
    76: >-
      commit..commit&of2
    72: >-
      end:next:# good&of_None release..release
    68: >-
      end:>>>#
    64: >-
      bad&newer_bad bad&said_None
    60: >-
      bad&title end:near:# good&older_None
    56: >-
      commit..commit
    52: >-
      <<than bad&newer_None bad&of_None
    48: >-
      <<was bad&said_bad good&said_None good&said_good implied_the_opposite only_bad&said_None said_to_behave_alike
    44: >-
      <<not end:<on end:>># end:>>: good&prose good_first:. near:fast near:was
    40: >-
      >>fast date..date end:<, end:<<<s end:<with end:read:bad&title near:speed only_bad&of_vllm only_good&of_None
      only_older
    36: >-
      None..commit commits date..date&of2 end:<<</ end:near:was end:next:from good&of_torch next:are only_bad&of_torch
      release..None&of1
    32: >-
      >>>( >>>for >>>speed >>this None..release&of1 bad&figure end:<<<V end:near:% end:near:: end:next:%
      end:read:None&title good_first:is near:not near:under next:model next:today next:with only_bad&newer_bad
    28: >-
      <<<of <<<time <<<with <<contr <<old <<put <<used >>>s >>speed bad_first&release bad_first:V+ end:<<on end:<<was
      end:<at end:>$ end:near:commi end:near:good end:near:in end:near:on end:near:speed end:next:ms good&newer_bad
      may_be_another_hash near:contr near:last near:put near:relea near:took near:used next:and next:from next:since
      release..release&of1 title<<after
    24: >-
      <<- <<<last <<<step <<<targe <<after <<its <<ms <<range <<which <= <=+= <betwe <up+to >:+# >>>gives >>>norma
      >>>now >>relea >did >gave+# bad&of_torch bad&table end::<>$ end:<<<t end:<<commi end:<<since end:<<with end:<of
      end:>>>% end:>>>( end:>>>one end:>>>with end:>>is end:>>it end:>>speed end:>it end:>to+V++$ end:near:fast
      end:near:kerne end:near:one end:next:W end:next:it end:read:bad&prose good&figure good&table good_first&release
      good_first:fast good_first:in main_package near:chang near:fine near:old near:range near:tag next:!longe
      next:insta next:is next:night next:to only_one_names_its_subject read:bad&prose&baseline title<<i
    20: >-
      <<<# <<<% <<<gave <<<highe <<<is <<<on <<= <<betwe <<fine <<had <<has <<if <<last <<left <<on <<paren <<pinni
      <<shows <<under <<up <after <left <paren+commi <we+left >,+# >,+but >.. >..+V >>.. >>>% >>>V+ >>>as >>>commi
      >>again >>for >>good >>tag >gave >tag None..date&of1 after<>$ bad&newer_good bad_first&date bad_first:;
      bad_first:slow bad_first:with both_only_mentioned end:<,+and end:<<% end:<<<gave end:<<after end:<<at end:<<in
      end:<<took end:<commi end:<since end:>>>slowe end:>>back end:near:at end:near:by end:near:laten end:near:since
      end:near:took end:near:with end:next:now end:next:one end:next:slowe good&said_bad good_first:# good_first:for
      good_first:good good_first:ms good_first:one good_first:versi good_first=to installed left<>$ may_be_no_version
      near:= near:back near:did near:does near:gave near:had near:if near:left near:norma near:pinni near:ran near:unaff
      near:we next:- next:at next:batch next:betwe next:dense next:diffe next:first next:host next:rose next:slowe
      next:uncha only_bad&dump only_bad&dump&field only_bad&newer_None read:bad&prose release..commit&of1
      release..release&of2 release..release&of4 title<<<V+ under<>$
    16: >-
      <,+refer <<!as <<!betwe <<<i <<<not <<<per <<basel <<bench <<compa <<four <<going <<memor <<refer <<somew <<to
      <<took <<we <<were <<where <V+,+refer <came+from <of <range+is <refer <s+on <under <versi <where =<>$ ># >)+and+#
      >..+V+$ >:+#+ms >>!have >>>batch >>>cache >>>final >>>have >>>is >>>of >>>on >>clean >>first >>gave >>loop >>main
      >>norma >>ran >>solve >>under >>word >and+commi >not+$ >solve >solve+it >to+get bad&figure&prose&title bad&of_vllm
      bad_first:# bad_first:. bad_first:it's bad_first:paren betwe<>$ end:<-+opena+: end:<<<# end:<<<: end:<<<in
      end:<<<on end:<<<size end:<<compa end:<<curre end:<<good end:<<insta end:<<kerne end:<<laten end:<<now end:<<of
      end:<^+from end:<^+on end:<^+with end:<in end:<opena+: end:>( end:>: end:>>>V end:>>>about end:>>>now end:>>>on
      end:>>>s end:>>>secon end:>>>went end:>>fast end:>>get end:>>in end:>>it's end:>>relea end:>i end:>is end:>relea
      end:^<>is end:near:befor end:near:compa end:near:curre end:near:does end:near:it end:near:main end:near:ms
      end:near:now end:near:runs end:near:this end:near:xpu end:next:laten end:tried<>, good_first&commit
      good_first=betwe+V+and good_first=from+V+to listed<or near:!as near:!betwe near:!have near:after near:basel
      near:betwe near:candi near:get near:going near:good near:hadn' near:loop near:night near:one near:per near:profi
      near:refer near:s near:solve near:somew near:this near:up near:which near:word next:!which next:as next:curre
      next:did next:later next:longe next:ms next:reran next:versi next:w only_bad&field only_bad&prose
      only_good&said_bad refer<>$ release..commit title<<on title>>relea to<>gives
    12: >-
      ,<># <#+in <#+ms+in <#+s+on <#+x+since <- <<!in <<# <<: <<<!but <<<) <<<V <<<aroun <<<env <<<finis <<<image
      <<<measu <<<needs <<<os <<<print <<<slow <<<state <<<timin <<<top <<<train <<<uses <<affai <<back <<be <<can
      <<chang <<dev <<dict <<does <<gb <<i <<known <<lates <<leavi <<night <<packa <<pip <<place <<previ <<profi <<says
      <<speed <<stabl <<stuck <<tflit <<times <<what <^+i+teste <^+i+tried <^+up+to <after+leavi <from+V-+to <i+teste
      <i+tried <in+place+of <insta+=+= <leavi <ms+in <on <over <place+of <somew+after <stuck+on <tflit <use <what
      <x+since >(+fast >(+fast+) >)+and >,+#+ms >,+W+$ >,+but+V+ >-> >->+# >:+#+us >>!slowd >>-> >>># >>>alrea >>>at
      >>>eithe >>>had >>>kerne >>>large >>>only >>>regre >>>relea >>>run >>>secon >>>slowe >>>three >>>told >>>worke
      >>back >>becau >>befor >>by >>chang >>days >>did >>get >>hits >>in >>later >>like >>month >>near >>one >>per
      >>reach >>recom >>sampl >>still >>today >>took >>unaff >>with >for >good >hits >hits+# >it's+#+s >it+was >neede
      >neede+# >with+V+ ^<>did ^<>is application as<>$ bad&dump bad&of_accelerate bad&of_tensorflow bad&shell
      bad_first:% bad_first:and bad_first:commi bad_first:help bad_first:if bad_first:in bad_first:its bad_first:need
      bad_first:not bad_first:over bad_first:than bad_first:you bad_first=.+V-+and betwe<>, end:-<>$ end:<<<-
      end:<<<after end:<<<b end:<<<compi end:<<<kerne end:<<<only end:<<<skipp end:<<<slowd end:<<<tenso end:<<<there
      end:<<<time end:<<<train end:<<<x end:<<befor end:<<bundl end:<<by end:<<durin end:<<last end:<<main end:<<one
      end:<<refer end:<<repla end:<<right end:<<start end:<<up end:<<we end:<<which end:<=+= end:<V++,+and end:<^+in
      end:<^+kerne end:<^+tried end:<compa end:<kerne end:<main+at end:<pytho+W+, end:<tried end:>)+: end:>,+slow
      end:>:+$ end:>= end:>>!had end:>>% end:>>= end:>>>) end:>>>: end:>>>again end:>>>and end:>>>conta end:>>>for
      end:>>>is end:>>>kerne end:>>>long end:>>>only end:>>>per end:>>>size end:>>>step end:>>>three end:>>>times
      end:>>>where end:>>and end:>>gives end:>>good end:>>i end:>>on end:>>one end:>>ran end:>>run end:>>runs end:>>this
      end:>gives end:>night+$ end:>runs end:>to+V+ end:>to+V++, end:>to+get end:^<>$ end:and<>is end:at<>$ end:is<>$
      end:near:!had end:near:= end:near:after end:near:cpu end:near:durin end:near:gives end:near:gpu end:near:incre
      end:near:induc end:near:needs end:near:ops end:near:qps end:near:relat end:near:relea end:near:repla
      end:near:right end:near:run end:near:runti end:near:takes end:near:time end:near:today end:near:until
      end:near:versi end:near:we end:near:where end:near:which end:near:you end:next:!it end:next:!which end:next:again
      end:next:b end:next:fast end:next:fell end:next:i end:next:in end:next:kerne end:next:of end:next:since
      end:next:slow end:next:steps end:next:take end:next:then end:next:tried end:next:x end:on<>, end:read:good&prose
      end:title<<since end:title>>>, end:with<>, figures_lost good&of_tensorflow good&of_vllm good&older_good
      good_first:) good_first:.. good_first:= good_first:clean good_first:like good_first=.. good_first=for in_title
      is<>.. leavi<>$ listed>/ near:!all near:!at near:!diffe near:!slowd near:# near:/ near:affai near:becau near:bench
      near:cell near:clean near:compa near:dict near:earli near:fit near:four near:gives near:leavi near:like near:main
      near:memor near:micro near:month near:near near:op near:pip near:promp near:reach near:recom near:right near:runs
      near:sampl near:shows near:still near:stuck near:tflit near:today near:trigg near:what next:!be next:!relea next:#
      next:break next:build next:cause next:copie next:costs next:devic next:doing next:equal next:every next:fast
      next:fell next:fine next:infer next:large next:line next:loadi next:long next:m next:main next:not next:take
      next:tflop next:then next:these next:too next:used next:wall of<>$ on<>, only_bad&of_llama.cpp only_bad&of_ollama
      only_bad&said_good subject_in_title title<<<, title<<not title<<regre title<<somew title<<speed title<<stuck
      title<<was title<<we title>>becau with<>for
    8: >-
      ,<>not -<>$ :<>... <#+s+, <#+with <,+and <,+on <,+slurm </ </+s+( <<!diffe <<!of <<!there <<!with <<<!V- <<<->
      <<<V+ <<<compa <<<compi <<<curre <<<datas <<<deeps <<<encod <<<gener <<<info <<<k <<<linea <<<main <<<monai <<<n
      <<<out <<<outpu <<<p <<<perfo <<<pytho <<<q <<<r <<<rocky <<<rolle <<<runs <<<s <<<t <<<teste <<<than <<<there
      <<<until <<<updat <<<using <<<valid <<above <<almos <<api <<are <<base <<c <<calls <<came <<candi <<clipp <<compi
      <<did <<down <<durin <<earli <<eleme <<ever <<facto <<fit <<float <<found <<gemma <<get <<gib <<give <<gradi
      <<grew <<guide <<half <<havin <<hipcc <<huggi <<input <<kerne <<launc <<max_m <<need <<numbe <<off <<offlo <<ok
      <<only <<per <<print <<py <<pytho <<ran <<relat <<repla <<reran <<reser <<right <<runs <<runti <<s <<secon <<singl
      <<slowe <<slurm <<soon <<t <<three <<tok <<train <<use <<windo <<worki <<works <<yeste <<~ <V-+not <V-+to <V-+with
      <^+- <^+back+on <^+had <^+night+of <^+print <^+range+is <^+with <back+on <below <but <chang+from <down+to <fine+:
      <going+from <good+versi+is <is <it+, <me+from <not <not+V-+not <not+there+in <off <other+packa+: <packa+: <print
      <range+: <regre+betwe <relat+to <repla <s+( <slowe+than <slurm <than <than+in <than+on <token <used <versi+was
      <was <was+on <wheel+: >( >)+$ >,+torch+V- >,+worke >->+V++$ >... >...+V >...+V+$ >/+W >>!else >>!shows >>...
      >>>answe >>>backw >>>bad >>>bundl >>>cases >>>cause >>>check >>>epoch >>>files >>>full >>>highe >>>insta >>>leavi
      >>>migra >>>new >>>newer >>>runni >>>size >>>some >>>sound >>>that >>>time >>>took >>>versi >>>we >>app >>candi
      >>comes >>done >>fine >>gib >>gives >>inste >>micro >>neede >>op >>promp >>req >>s >>them >>until >>uses >>venv
      >>versi >>wheel >and+# >and+#+ms >chang >does+$ >for+V++$ >gives >good+, >good+,+V+ >in+same >in+same+venv >inste
      >inste+of >it's+# >speed >speed+is >there+is >they >to >to+V >to+V+$ >until >uses >uses+# >wheel+and >whole >with
      ^<>( ^<>: ^<>not ^<>uses ^<>wheel and<>not background bad&figure&heading bad&heading bad&of_flashinfer
      bad&of_oneapi bad&of_sglang bad&of_transformers bad&said_good bad_first:( bad_first:again bad_first:are
      bad_first:has bad_first:laten bad_first:of bad_first:place bad_first:previ bad_first:refer bad_first:relat
      bad_first:to bad_first:us bad_first=,+and bad_first=; bad_first=in+place+of bad_first=relat+to blamed_by_the_title
      but<>is end:,<>( end:<#+%+on end:<#+s+on end:<%+on end:<)+, end:<)+to end:<,+refer end:<-+gpu end:<<!as end:<<<!V-
      end:<<<and end:<<<appea end:<<<autoc end:<<<be end:<<<bisec end:<<<bitsa end:<<<can end:<<<chang end:<<<clean
      end:<<<env end:<<<equal end:<<<even end:<<<fast end:<<<finis end:<<<gb end:<<<gener end:<<<host end:<<<jumpe
      end:<<<loop end:<<<needs end:<<<new end:<<<not end:<<<of end:<<<outpu end:<<<peak end:<<<print end:<<<profi
      end:<<<promp end:<<<ran end:<<<range end:<<<same end:<<<shows end:<<<state end:<<<strai end:<<<targe end:<<<we
      end:<<above end:<<affai end:<<amdgp end:<<arc end:<<build end:<<came end:<<cpu end:<<dict end:<<dkms end:<<does
      end:<<final end:<<four end:<<gb end:<<got end:<<gpu end:<<has end:<<havin end:<<incre end:<<induc end:<<launc
      end:<<loade end:<<memor end:<<moe end:<<need end:<<needs end:<<opena end:<<ops end:<<outpu end:<<pip end:<<probl
      end:<<profi end:<<relat end:<<rose end:<<runni end:<<runti end:<<s end:<<shows end:<<slowd end:<<strai end:<<that'
      end:<<time end:<<today end:<<used end:<<valid end:<<versi end:<<when end:<<xcode end:<<xpu end:<<you
      end:<V+,+refer end:<V-+for end:<V-+good+, end:<^ end:<^+betwe end:<^+commi end:<^+compa end:<^+i+teste
      end:<^+under end:<after end:<befor end:<bundl end:<came+from end:<commi+: end:<for end:<good+, end:<good+and
      end:<got end:<gpu end:<insta end:<is end:<macos end:<me+from end:<night+of end:<refer end:<repla end:<runni
      end:<s+, end:<s+on end:<strai+from end:<that end:<to+macos end:<up+to end:<used end:<valid end:<versi+:
      end:<versi+is end:<xcode end:>(+slow end:>(+slow+) end:>)+, end:>)+:+$ end:>,+#+s end:>,+W+, end:>,+token
      end:>,+which end:>,+with end:>,+with+V+ end:>=+# end:>>!have end:>>( end:>>>!any end:>>>!fit end:>>>each
      end:>>>final end:>>>full end:>>>gener end:>>>have end:>>>large end:>>>last end:>>>longe end:>>>ms end:>>>new
      end:>>>newer end:>>>of end:>>>out end:>>>speed end:>>>takes end:>>>us end:>>>used end:>>>which end:>>>xpu
      end:>>alrea end:>>b end:>>by end:>>crawl end:>>days end:>>does end:>>every end:>>image end:>>kerne end:>>laten
      end:>>like end:>>model end:>>ms end:>>neede end:>>onwar end:>>over end:>>path end:>>relat end:>>slow end:>>takes
      end:>>they end:>>under end:>>until end:>>uses end:>>was end:>>wheel end:>>where end:>>xpu end:>adds end:>back
      end:>conta end:>does end:>gives+# end:>it+is end:>one end:>onwar end:>relat end:>relat+to end:>relat+to+V-
      end:>speed end:>speed+is end:>until end:>wheel end:^<>= end:^<>not end:at<>, end:for<>$ end:from<>onwar
      end:near:!as end:near:!have end:near:.. end:near:... end:near:affai end:near:alrea end:near:amdgp end:near:are
      end:near:back end:near:bad end:near:begin end:near:built end:near:bundl end:near:came end:near:crawl end:near:days
      end:near:dict end:near:dkms end:near:doubl end:near:down end:near:faste end:near:final end:near:fine
      end:near:found end:near:four end:near:get end:near:gfx end:near:had end:near:half end:near:havin end:near:highe
      end:near:hit end:near:into end:near:loade end:near:memor end:near:moe end:near:need end:near:neede end:near:old
      end:near:onwar end:near:outpu end:near:over end:near:overh end:near:picks end:near:pip end:near:probl
      end:near:produ end:near:profi end:near:ran end:near:refer end:near:rose end:near:runni end:near:sampl
      end:near:slow end:near:slowd end:near:start end:near:that' end:near:under end:near:up end:near:us end:near:uses
      end:near:valid end:near:xcode end:next:!i end:next:!relea end:next:!what end:next:-> end:next:about end:next:and
      end:next:batch end:next:by end:next:clust end:next:compl end:next:costs end:next:cpu end:next:fine end:next:first
      end:next:forwa end:next:goes end:next:have end:next:insta end:next:into end:next:itera end:next:lapto
      end:next:look end:next:loss end:next:m end:next:makes end:next:matri end:next:model end:next:modul end:next:noise
      end:next:pleas end:next:repla end:next:rose end:next:s end:next:shows end:next:these end:next:throu end:next:times
      end:next:up end:next:upgra end:next:us end:next:used end:next:users end:next:versi end:next:vram end:next:with
      end:next:withi end:of<>, end:on<>$ end:read:None&prose&baseline end:read:good&prose&outright end:refer<>$
      end:since<>$ end:title<<- end:title<<cpu end:title<<induc end:title<<kerne end:title<<night end:title<<not
      end:title<<to end:title<<upgra end:title>>b end:title>>model end:title>>on end:to<>( from<>$ good&figure&heading
      good&figure&shell good&figure&title good&heading good&of_accelerate good&of_flashinfer good&of_kernel
      good&of_oneapi good&of_transformers good&older_bad good&prose&title good&shell good_first:... good_first::
      good_first:bundl good_first:by good_first:did good_first:fine good_first:first good_first:gives good_first:i
      good_first:insta good_first:promp good_first:ran good_first:secon good_first:speed good_first:this
      good_first:today good_first:tok good_first:under good_first:was good_first:wheel good_first:with
      good_first=,+#+s+with good_first=,+V+, good_first=,+but good_first=.+on good_first=.+under good_first=...
      good_first=:+V+... good_first=is+V+.. good_first=is+good+and good_first=on+V+.+on good_first=with+V+,+#+s+with
      in_prose listed<, near:!else near:!get near:!night near:!of near:!on near:!same near:!shows near:!with near:almos
      near:api near:app near:aroun near:base near:began near:below near:bette near:calls near:can near:clipp near:curre
      near:days near:detec near:dev near:do near:done near:ever near:facto near:for near:full near:gemma near:gib
      near:gradi near:grew near:guide near:havin near:hipcc near:hits near:huggi near:i near:input near:kerne near:known
      near:later near:lates near:launc near:m near:match near:max_m near:met near:more near:move near:need near:off
      near:offlo near:ok near:previ near:py near:pytho near:recip near:req near:reran near:reser near:says near:secon
      near:slurm near:soon near:ten near:than near:their near:there near:times near:tok near:venv near:with near:worki
      near:yeste next:!exact next:!to next:= next:W next:any next:appea next:aroun next:b next:bf next:box next:built
      next:by next:can next:code next:comma next:conta next:cpu next:drop next:finis next:fixes next:frame next:h
      next:it next:keep next:laten next:len next:made next:many next:max next:maybe next:me next:modul next:moved
      next:over next:pip next:proce next:puts next:repla next:resul next:rever next:singl next:sizes next:slowd
      next:start next:stude next:took next:train next:ttft next:two next:up next:updat next:uses next:visib next:well
      next:what next:whole next:works nothing_said_of_it of<>, on<>tag only_bad&of_diffusers only_bad&of_onnxruntime
      only_good&prose&title read:None&prose&baseline read:good&field title<</ title<<bench title<<can title<<for
      title<<gemma title<<get title<<infer title<<it title<<than title<<throu title>>!on title>>W title>>not to<>on
      to<>to use<>, was<>$ where<>neede with<>$ with<>, with<>with
    4: >-
      ,<>( -<>: :<>gives :<>good <#+s+with <%+slowe+than <)+, <-+gpu <<<!have <<<!numbe <<<avera <<<batch <<<but <<<code
      <<<cu <<<d <<<dear <<<devic <<<flags <<<got <<<gre <<<had <<<i'm <<<ident <<<if <<<infer <<<insta <<<littl
      <<<lockf <<<m <<<max <<<new <<<ok <<<picke <<<reduc <<<rough <<<so <<<stack <<<suite <<<sync <<<takes <<<tenso
      <<<today <<<trace <<<up <<<weekl <<<xtx <<all <<appea <<aroun <<as <<below <<bundl <<call <<chole <<ddu <<detec
      <<diffe <<diffu <<expec <<faste <<figur <<final <<flux <<fp <<g <<gave <<gfx <<impor <<kept <<leak <<m <<maint
      <<me <<micro <<mode <<more <<newer <<norma <<op <<other <<outpu <<pin <<promp <<recip <<relea <<requi <<resto
      <<scala <<scrip <<swapp <<that <<ttft <<video <<would <<year <<you <V++,+and <V++with <^+in <^+relea+/ <about
      <as+of <at+commi <basel+: <befor+( <betwe+commi <commi+range+: <dev <fine+on <going+back+to <gpu <is+at <it+was+in
      <now <nvidi+versi+: <ok+on <put <relea <relea+/ <s+, <s+in <s+with <stabl <teste <there+in <tried <versi+is
      <was+in <worki+versi+: >,+gymna >,+gymna+V- >,+secon >,+timm >,+timm+V- >,+which >->+#+ms >/ >=<>$ >>!ms >>!on >>/
      >>>!fit >>>!on >>>!time >>>-> >>>= >>>been >>>befor >>>c >>>cento >>>clear >>>crawl >>>disk >>>eager >>>great
      >>>gymna >>>half >>>later >>>makes >>>mostl >>>neede >>>ops >>>outpu >>>over >>>page >>>print >>>pro >>>reque
      >>>six >>>timm >>>ubunt >>>us >>>uses >>>warm >>W >>along >>and >>batch >>branc >>curre >>do >>does >>earli >>full
      >>got >>it's >>last >>liste >>match >>pro >>ram >>respe >>run >>since >>step >>thing >>updat >>we >>went >>when
      >>whole >>xtx >and+#+s >at >becau >branc >conta >conta+on >did+$ >did+not >does >for+V+ >from >gener >i+had
      >i+had+# >in >insta+$ >is+not+$ >is+still >it+was+done >just >made+not >made+not+diffe >not+have >op >ran >relea
      >shows >tag+$ >there >this >to+# >to+V++, >to+V++becau >whole+time None..date bad&dump&prose bad&field&title
      bad&figure&title bad&of_kernel bad&of_lightning bad&of_llama.cpp bad&of_rocm bad&of_torch-xpu-ops bad_first:alrea
      bad_first:befor bad_first:but bad_first:compa bad_first:does bad_first:fixed bad_first:found bad_first:head
      bad_first:incre bad_first:it bad_first:linea bad_first:match bad_first:neede bad_first:now bad_first:relea
      bad_first:speed bad_first:takes bad_first:time bad_first:times bad_first:tried bad_first:used bad_first:which
      bad_first=,+refer bad_first=again bad_first=targe+V+,+refer betwe<>( called_the_opposite commi<>$ dev<>$ end:,<>#
      end:,<>in end:,<>is end:,<>not end:-<>, end:-><>$ end:...<>$ end:<#+gb+, end:<#+ms+in end:<-+dkms end:<-+versi+:
      end:<-> end:<... end:<:+V+... end:<<... end:<<: end:<<<!, end:<<<!have end:<<<!numbe end:<<<% end:<<<-> end:<<<arc
      end:<<<as end:<<<betwe end:<<<bf end:<<<bundl end:<<<commi end:<<<decod end:<<<devic end:<<<expor end:<<<f
      end:<<<fell end:<<<final end:<<<flags end:<<<frame end:<<<gefor end:<<<gtx end:<<<info end:<<<k end:<<<launc
      end:<<<main end:<<<n end:<<<notic end:<<<patch end:<<<peft end:<<<proje end:<<<reach end:<<<rebui end:<<<relat
      end:<<<step end:<<<suite end:<<<sync end:<<<to end:<<<token end:<<<trace end:<<<use end:<<<valid end:<<<weekl
      end:<<<when end:<<<windo end:<<adopt end:<<api end:<<appea end:<<are end:<<bad end:<<built end:<<calls end:<<chang
      end:<<code end:<<compu end:<<corre end:<<did end:<<doubl end:<<down end:<<expec end:<<gfx end:<<going end:<<grew
      end:<<had end:<<heuri end:<<input end:<<into end:<<known end:<<level end:<<macos end:<<merge end:<<old end:<<picks
      end:<<previ end:<<produ end:<<py end:<<reser end:<<rever end:<<scala end:<<secon end:<<tn end:<<until end:<<us
      end:<<what end:<V+... end:<V-+with end:<W+with end:<^+-> end:<^+had end:<adopt end:<amdgp+-+dkms end:<and+got
      end:<and+on end:<back+to end:<check end:<curre+: end:<dkms end:<fast+and end:<fine+on end:<gb+, end:<i+insta
      end:<insta+=+= end:<is+good+and end:<ms+in end:<now+( end:<over end:<put end:<regre+in end:<relat+to end:<relea
      end:<start+with end:<than+in end:<this+is end:<until end:<we+insta end:<where end:>)+:+# end:>)+it end:>,+#
      end:>,+and end:>,+and+i end:>,+i+# end:>,+safet end:>,+safet+V- end:>,+so end:>,+where end:>,+worke end:>>!it
      end:>>>= end:>>>V+ end:>>>backw end:>>>batch end:>>>becau end:>>>begin end:>>>calls end:>>>crawl end:>>>fp
      end:>>>goes end:>>>had end:>>>i end:>>>ident end:>>>induc end:>>>laten end:>>>lunch end:>>>makes end:>>>mi
      end:>>>norma end:>>>old end:>>>over end:>>>platf end:>>>print end:>>>proce end:>>>relea end:>>>respe end:>>>run
      end:>>>runni end:>>>safet end:>>>throu end:>>>time end:>>>token end:>>>ttft end:>>>twice end:>>>versi end:>>adds
      end:>>app end:>>backw end:>>becau end:>>begin end:>>compl end:>>diffu end:>>eager end:>>faste end:>>fine
      end:>>found end:>>go end:>>half end:>>highe end:>>hit end:>>incre end:>>induc end:>>makes end:>>minut end:>>needs
      end:>>promp end:>>quick end:>>reach end:>>runti end:>>sampl end:>>sec end:>>tag end:>>us end:>>use end:>>versi
      end:>>with end:>>word end:>alrea end:>and+commi end:>did+$ end:>does+$ end:>gener end:>i+get end:>i+get+#
      end:>is+good end:>is+good+and end:>is+where end:>it's end:>it+takes end:>it+takes+# end:>op end:>relea+$
      end:>slow+, end:>slowe end:>was+good end:>we end:>we+found end:>wheel+$ end:>when end:^<>( end:^<>are end:build<>$
      end:commi<>, end:dkms<>$ end:from<>, end:in<>$ end:insta<>$ end:listed>/ end:near:!all end:near:!at end:near:above
      end:near:adds end:near:adopt end:near:api end:near:appea end:near:arc end:near:aroun end:near:b end:near:becau
      end:near:bug end:near:calls end:near:candi end:near:code end:near:compl end:near:compu end:near:corre
      end:near:diffu end:near:expec end:near:gb end:near:going end:near:grew end:near:has end:near:here end:near:heuri
      end:near:igpu end:near:it's end:near:known end:near:last end:near:level end:near:longe end:near:makes
      end:near:merge end:near:minut end:near:n end:near:notic end:near:only end:near:previ end:near:promp end:near:quick
      end:near:ram end:near:reach end:near:recip end:near:reser end:near:rever end:near:scala end:near:sec
      end:near:secon end:near:slowe end:near:strix end:near:tag end:near:that end:near:tn end:near:used end:near:word
      end:near:x end:next:!run end:next:( end:next:archi end:next:are end:next:block end:next:compi end:next:conda
      end:next:count end:next:curve end:next:downg end:next:earli end:next:envir end:next:fix end:next:fp end:next:image
      end:next:its end:next:log end:next:looks end:next:main end:next:mi end:next:more end:next:node end:next:old
      end:next:only end:next:over end:next:recov end:next:reque end:next:rerun end:next:resul end:next:rtx end:next:same
      end:next:say end:next:showe end:next:sizes end:next:speed end:next:stays end:next:step end:next:t end:next:they
      end:next:three end:next:today end:next:took end:next:use end:next:went end:night<>$ end:of<>$ end:on<>i
      end:read:None&heading end:runni<>$ end:title<<<on end:title<<after end:title<<betwe end:title<<doubl
      end:title<<gener end:title<<macos end:title<<main end:title<<picks end:title<<throu end:title<<tn end:title<<zero
      end:title>>>V+ end:title>>and end:title>>to end:to<>: end:to<>for end:versi<>$ end:with<>$ end:with<>it
      end:with<>wheel from<>and from<>was goes_against_a_judged_version good&of_lightning good&of_llama.cpp
      good&of_sglang good&title good_first:( good_first:aroun good_first:batch good_first:came good_first:had
      good_first:m good_first:night good_first:op good_first:ram good_first:shows good_first:since good_first:start
      good_first:three good_first:token good_first:uses good_first:xcode good_first=(+V+)+.+on good_first=)+.+on
      good_first=compa+V+and good_first=good+, is<>$ largest_step near:!: near:!issue near:!ms near:!there near:!this
      near:-> near:along near:am near:appea near:away near:binar near:call near:came near:chole near:clien near:comes
      near:conta near:core near:ddu near:diffe near:doing near:down near:durin near:easil near:eleme near:expec
      near:figur near:final near:found near:gfx near:gpu near:impor near:kept near:leak near:liste near:lose near:mode
      near:neede near:other near:pinne near:porti near:rate near:resol near:respe near:resto near:say near:scala
      near:scrip near:sente near:spare near:swapp near:tflop near:that near:them near:train near:uses near:were
      near:wheel near:when near:whole near:windo near:withi near:works near:would near:year near:you next:!and
      next:!bette next:!since next:accor next:archi next:been next:count next:ddu next:four next:fp next:had next:impor
      next:itera next:kerne next:last next:let next:level next:look next:mask next:node next:noise next:old next:paren
      next:path next:pin next:reduc next:regis next:reins next:rolle next:rough next:slow next:someo next:step next:swap
      next:ten next:three next:times next:under next:usage next:use next:value next:vs not<>shows on<>$ on<>it's
      only_bad&of_macos only_bad&of_scipy only_good&figure&prose only_good&figure&table only_good&of_jax
      only_good&of_openvino over<>$ print<>$ put<>back than<>$ than<>relea title<<( title<<) title<<chole title<<detec
      title<<dev title<<fit title<<index title<<leak title<<main title<<that title<<ttft title<<updat title<<x title>>->
      title>>/ title>>build title>>did title>>to to<>made two_dumps updat<>to
    -4: >-
      (<>-> ,<>in ,<>is <#+gb+, <#+slowe+after <-+opena+: <-> </+s+, <<!( <<!from <<!to <<% <<( <<<!: <<<!slow <<<alrea
      <<<also <<<been <<<bench <<<bitsa <<<cpp <<<does <<<down <<<drop <<<e <<<f <<<gefor <<<hit <<<i've <<<int <<<intro
      <<<jumpe <<<lost <<<lot <<<maint <<<mi <<<non <<<off <<<qwen <<<rank <<<refla <<<rtx <<<singl <<<speec <<<start
      <<<switc <<<three <<<tok <<<ttft <<<tuned <<<under <<adopt <<anoth <<backw <<batch <<bf <<bmg <<close <<confi
      <<cubla <<data <<deeps <<deliv <<doubl <<fix <<flag <<from <<gone <<gpu_m <<in <<later <<layer <<lockf <<lot
      <<macos <<main <<obser <<overh <<peft <<picke <<point <<recor <<red <<regar <<repor <<run <<showe <<since <<stack
      <<thing <<threa <<timm <<until <<valid <<w <<went <<worse <V++,+but <V-+and+on <V-+for <W+,+torch <^+-> <^+cubla
      <^+happe+with <^+i'm+using <^+jetpa <^+seen+on <^+since <^+targe <^+teste <^+under <^+updat <^+upgra <^+upgra+(
      <^+upgra+to <adopt <after+movin+to <after+upgra+to <and+at <and+got <came+with <cubla <curre+: <fine+, <gb+,
      <go+back+to <got <happe+with <i'm+using <i+have <i+updat+from <i+went+from <incre+in <into <it+in <its <movin+to
      <new+in <opena <opena+: <peft <picke+up <regre+with <relea+( <rever <run <seen+on <stack+is <this+is <up+from
      <up+in <upgra <valid <when >(+slow >(+slow+) >) >)+,+same >)+:+$ >)+to >)+to+# >,+h >,+h+# >,+i+# >,+not+chang
      >,+rtx >,+rtx+# >,+so+it's >,+token >->+V++) >=<>, >>!) >>!affec >>!to >>% >>>alike >>>b >>>both >>>case >>>code
      >>>do >>>epyc >>>equal >>>exact >>>g >>>i'm >>>k >>>linux >>>none >>>peopl >>>pictu >>>rathe >>>rough >>>rx
      >>>steps >>>story >>>ten >>>than >>>them >>>ti >>>two >>>was >>>when >>>xeon >>above >>adds >>amd >>anoth >>are
      >>at >>atten >>bandw >>c >>commi >>compa >>could >>decod >>diffu >>eager >>exact >>finis >>flux >>from >>g >>go
      >>half >>highe >>is >>linea >>lower >>matmu >>me >>memor >>model >>moved >>newer >>only >>order >>outpu >>post
      >>repla >>runti >>says >>so >>t >>test >>tok >>train >>uncha >>up >>valid >>was >>work >and+it >are+not >decod
      >does+# >every >had >had+not >has+# >here >it >it+compl >made >memor >night+, >on+# >relea+$ >slowe >takes
      >takes+# >takes+#+s >updat >updat+$ >vs >was+ok >we >with+W+$ None..release&of3 ^<>decod ^<>does ^<>slow
      and<>gives bad&of_hipblaslt bad&of_nccl bad&of_onnxruntime bad&of_scipy bad_first:- bad_first:V- bad_first:after
      bad_first:downg bad_first:fast bad_first:fix bad_first:good bad_first:h bad_first:have bad_first:me
      bad_first:opena bad_first:serve bad_first:strai bad_first:timm bad_first:today bad_first:token bad_first:torch
      bad_first=,+but bad_first=. bad_first=/ bad_first=inste+of bad_first=is+V+.. bad_first=on+V+.+on by<>$ commi<>,
      commit..None&of3 date..release&of1 end:/<>: end:<#+d end:<,+cfg end:<,+safet end:<,+timm end:<,+upgra+to
      end:<-+basel+# end:</ end:<<!and end:<<<!: end:<<<!in end:<<<all end:<<<all_r end:<<<also end:<<<at end:<<<been
      end:<<<box end:<<<card end:<<<colab end:<<<datas end:<<<fix end:<<<gpu end:<<<i'm end:<<<i've end:<<<keys
      end:<<<lot end:<<<per end:<<<refla end:<<<repor end:<<<rtx end:<<<sdpa end:<<<someo end:<<<speec end:<<<speed
      end:<<<steps end:<<<sugge end:<<<today end:<<<upgra end:<<<with end:<<>= end:<<backw end:<<bmg end:<<both
      end:<<cfg end:<<chole end:<<deeps end:<<flux end:<<geome end:<<gets end:<<its end:<<layer end:<<linke end:<<magma
      end:<<more end:<<open end:<<origi end:<<ran end:<<ratio end:<<repro end:<<rx end:<<someo end:<<stays end:<<tenso
      end:<<teste end:<<there end:<<they end:<<to end:<<told end:<<train end:<<true end:<<ttft end:<<ultra end:<<under
      end:<<upgra end:<<well end:<<went end:<<whisp end:<<xgram end:<<xt end:<<yeste end:<>= end:<V++,+safet
      end:<V++,+timm end:<V-+to end:<W+,+torch end:<^+not end:<^+upgra+from end:<about end:<after+updat+to end:<also
      end:<as+well+as end:<basel+# end:<cfg end:<d end:<downg+to end:<faste+than end:<image+( end:<it's end:<magma
      end:<not end:<nvidi+versi+: end:<old end:<opena end:<print end:<regre+with end:<relea+/ end:<safet end:<slow+,
      end:<slowe+than end:<then end:<throu end:<updat+from end:<updat+to end:<well+as end:<xgram end:>)+and end:>)+not
      end:>,+#+# end:>,+and+it's end:>,+bitsa+V- end:>,+but+V+ end:>,+gymna end:>,+gymna+V- end:>,+not+chang
      end:>,+ubunt end:>,+ubunt+W end:>,+upgra end:>-> end:>->+V++and end:>>!help end:>>!to end:>>-> end:>>>!#
      end:>>>!is end:>>>alike end:>>>app end:>>>conte end:>>>exact end:>>>gefor end:>>>got end:>>>gymna end:>>>hopin
      end:>>>i'm end:>>>in end:>>>model end:>>>or end:>>>ram end:>>>rtx end:>>>scrip end:>>>story end:>>>that
      end:>>>thing end:>>>this end:>>>too end:>>>uncha end:>>>upgra end:>>>xt end:>>about end:>>acros end:>>after
      end:>>build end:>>case end:>>clean end:>>const end:>>defau end:>>did end:>>dispa end:>>equal end:>>for end:>>forum
      end:>>has end:>>impro end:>>l end:>>last end:>>made end:>>match end:>>numbe end:>>refer end:>>s end:>>tenso
      end:>>used end:>>vs end:>>whole end:>and+night end:>decod end:>did+not end:>did+not+help end:>for+me end:>from
      end:>has+not end:>in end:>insta+$ end:>is+insta end:>made end:>not+V+ end:>updat end:>vs end:>was+$ end:>whole
      end:>whole+time end:>with+W end:>would end:^<>decod end:both<>$ end:in<>takes end:jetpa<>$ end:near:!about
      end:near:( end:near:>= end:near:acros end:near:anoth end:near:ascen end:near:avera end:near:behav end:near:betwe
      end:near:bit end:near:bmg end:near:can end:near:case end:near:cfg end:near:chole end:near:const end:near:day
      end:near:defau end:near:equal end:near:equiv end:near:flex end:near:flux end:near:geome end:near:guard
      end:near:hoped end:near:hopin end:near:its end:near:l end:near:layer end:near:linke end:near:mac end:near:move
      end:near:open end:near:origi end:near:out end:near:packa end:near:persi end:near:regre end:near:remov
      end:near:repro end:near:resul end:near:rx end:near:someo end:near:stays end:near:threa end:near:topk end:near:true
      end:near:ultra end:near:uncha end:near:wheel end:near:whisp end:near:whole end:near:xgram end:near:yeste
      end:next:!been end:next:!for end:next:!longe end:next:after end:next:at end:next:bf end:next:built end:next:check
      end:next:could end:next:forci end:next:guess end:next:had end:next:holds end:next:it's end:next:line end:next:made
      end:next:milli end:next:multi end:next:needs end:next:night end:next:other end:next:runne end:next:slowd
      end:next:stead end:next:swap end:next:tenso end:next:thoug end:next:varia end:night<>, end:print<>$ end:then<>$
      end:title<<% end:title<<<, end:title<<<: end:title<<<V+ end:title<<<slow end:title<<bench end:title<<bmg
      end:title<<by end:title<<chole end:title<<commi end:title<<deeps end:title<<infer end:title<<is end:title<<layer
      end:title<<much end:title<<of end:title<<slow end:title<<slowe end:title<<ttft end:title<<updat end:title<<were
      end:title<<whisp end:title<<x end:to<>did end:to<>on end:with<>and from<>night good&figure&table good&of_hipblaslt
      good&of_nccl good&of_onnxruntime good&of_scipy good_first:again good_first:also good_first:card good_first:d
      good_first:does good_first:every good_first:have good_first:head good_first:if good_first:just good_first:ok
      good_first:pip good_first:steps good_first:takes good_first:teste good_first:times good_first:us good_first:well
      good_first:went good_first:x good_first:you good_first=.+V+and good_first=as+well+as good_first=both+V+and
      good_first=in+V+and good_first=not good_first=not+V+not good_first=or good_first=throu good_first=tried+V+,
      good_first=with+V+and in<>has jetpa<>$ listed>- near:!) near:!from near:!helps near:!s near:!than near:W near:adds
      near:adopt near:amd near:at near:avera near:backw near:bandw near:bmg near:bug near:burns near:class near:climb
      near:conve near:cubla near:data near:deeps near:deliv near:eager near:exact near:falls near:far near:fell
      near:flag near:fp near:gets near:gh near:gone near:gpu_m near:heuri near:igpu near:induc near:into near:linea
      near:lockf near:mac near:matmu near:mb near:model near:moved near:multi near:next near:ops near:order near:parse
      near:peft near:perfo near:persi near:post near:recor near:regar near:same near:showe near:space near:stack
      near:strix near:sugge near:test near:threa near:timm near:uncha near:updat near:vs near:w near:work next:!#
      next:!been next:!chang next:!for next:!speed next:!use next:!was next:adds next:also next:bench next:bisec
      next:blame next:card next:compi next:eval next:fix next:float next:go next:got next:gpu next:i'm next:in next:into
      next:its next:lengt next:llama next:or next:pass next:recov next:rerun next:shape next:shoul next:six next:somet
      next:stack next:stead next:told next:true next:try next:worse next:wrong next:x on<>with only_bad&figure&prose
      only_bad&of_numpy only_bad&of_rocm only_bad&table only_good&of_cuda only_good&of_driver only_good&of_transformers
      only_good&of_triton peft<>$ read:None&heading read:good&title&baseline release..date&of1 runni<>$ throu<>and
      title<<amdgp title<<backw title<<bmg title<<commi title<<compi title<<cost title<<cubla title<<deeps title<<doubl
      title<<drop title<<incre title<<kerne title<<layer title<<macos title<<movin title<<much title<<overh title<<rever
      title<<zero title>>( title>>) title>>linea title>>m title>>night title>>s title>>train title>>upgra title>>vs
      tried<>and updat<>-> upgra<>to using<>$ with<>as with<>is with<>they
    -8: >-
      ,<>bad -><>$ ...<>$ :<>takes <#+%+on <#+on <%+on <( <,+bitsa <,+torch <-+ascen </+s+and <:+V+... <<!test <<!than
      <<) <<-> <<<( <<<, <<</ <<<= <<<about <<<all <<<and <<<bf <<<block <<<build <<<bundl <<<by <<<colab <<<doubl
      <<<each <<<every <<<fell <<<fix <<<fixed <<<frame <<<gives <<<going <<<gpu <<<grew <<<host <<<it's <<<jetpa <<<l
      <<<like <<<llama <<<memor <<<minut <<<nodes <<<old <<<perf <<<proje <<<promp <<<ran <<<repla <<<small <<<syste
      <<<tflit <<<threa <<<wheel <<<when <<<windo <<<would <<<xeon <<and <<any <<arc <<ascen <<bad <<bitsa <<by <<costs
      <<could <<cpu <<cuspa <<disco <<end <<go <<good <<got <<gymna <<i've <<image <<induc <<jetpa <<magma <<migra
      <<movin <<much <<needs <<new <<offic <<opena <<p <<rebui <<servi <<switc <<syste <<week <V+to <W+, <W+with <^+W+,
      <^+downg+to <^+happe+on <^+is <^+night <^+runni <after+updat+to <again <and+commi <and+on <ascen <back+to <been+on
      <bitsa <both <build <cuspa <fell+from <gymna <happe+on <have <image+( <inste+of <is+V+.. <jetpa <macos <magma
      <measu <night <not+test <old <older+( <regre+from <rtx+#+, <s+and <same <slow+in <slow+on <take <targe <test <timm
      <to+macos <torch <tried+: <updat+from <using <versi+( <versi+: <we+insta >)+is >)+not >)+on >,+all >,+refer
      >,+refer+V >,+so >,+where >,+with >,+with+V+ >- >-+# >->+V++and >: >:+#+tok >:+$ >>!anyth >>!bette >>!effec
      >>!fixed >>!impro >>!not >>!s >>>!gpu >>>/ >>>also >>>alway >>>are >>>bf >>>built >>>cards >>>cpu >>>each >>>fixed
      >>>gefor >>>get >>>has >>>hopin >>>ident >>>l >>>more >>>ms >>>numbe >>>older >>>optim >>>out >>>pass >>>probl
      >>>promp >>>pytho >>>qwen >>>refer >>>rtx >>>ryzen >>>sdpa >>>small >>>takes >>>teste >>>tok >>>too >>>uncha >>>w
      >>>were >>>where >>>would >>after >>all >>alrea >>also >>b >>be >>defau >>faste >>fix >>fixed >>flex >>fp >>give
      >>just >>migra >>needs >>new >>numbe >>onwar >>over >>place >>point >>relat >>same >>shows >>singl >>spars >>stabl
      >>takes >>token >>told >>tool >>ttft >>use >>vs >>well >>were >>worse >>xpu >>~ >adds >all >alrea >and+night >bad
      >give >gives+# >gives+#+$ >has+not >i+get >i+get+# >in+place >in+place+of >it+is >it+takes >it+takes+# >onwar
      >packa >relat >relat+to >relat+to+V- >repla >slow+, >throu >throu+V+ >was+$ >were >when None..release&of2
      again<>on ascen<>, bad&dump&field bad&dump&field&prose bad&field&figure bad&of_deepspeed bad&of_diffusers
      bad&of_torchaudio bad&of_torchvision bad&prose&title bad_first:.. bad_first:/ bad_first:: bad_first:also
      bad_first:at bad_first:bitsa bad_first:got bad_first:inste bad_first:kerne bad_first:on bad_first:still
      bad_first=,+bitsa bad_first=.. bitsa<>$ both<>$ build<>$ commit..None&of2 commit..release&of2 date..None&of1
      date..None&of2 date..release&of2 end:(<>, end:+<>$ end::<>( end::<>, end:<# end:<#+( end:<#++ end:<#+:
      end:<#+s+with end:<#+with end:<%+slowe+than end:<+ end:<,+slurm end:<<!betwe end:<<!diffe end:<<!than end:<<<accur
      end:<<<build end:<<<check end:<<<close end:<<<dual end:<<<e end:<<<fixed end:<<<for end:<<<gre end:<<<had
      end:<<<ident end:<<<impro end:<<<jetpa end:<<<l end:<<<newer end:<<<older end:<<<pass end:<<<relea end:<<<runs
      end:<<<slow end:<<<small end:<<<sourc end:<<adapt end:<<as end:<<back end:<<betwe end:<<check end:<<confi end:<<d
      end:<<every end:<<fell end:<<forwa end:<<get end:<<infer end:<<inste end:<<is end:<<it end:<<it's end:<<like
      end:<<m end:<<mesa end:<<min end:<<model end:<<monai end:<<nvidi end:<<older end:<<other end:<<overr end:<<packa
      end:<<peft end:<<perf end:<<persi end:<<prese end:<<print end:<<rc end:<<recor end:<<regre end:<<reque end:<<rocpr
      end:<<rolle end:<<rtx end:<<seen end:<<slurm end:<<so end:<<sugge end:<<swapp end:<<switc end:<W+and end:<^+:
      end:<^+we+skipp end:<as end:<as+slow+as end:<been+on end:<dev end:<downg+from end:<fixed+in end:<its end:<mesa
      end:<monai end:<now end:<other+packa+: end:<packa+: end:<peft end:<persi+in end:<prese+in end:<s+with end:<slow+as
      end:<slowe+from end:<slurm end:<still+prese+in end:<than end:<timm end:<upgra+to end:<we+skipp end:<wheel+:
      end:>)+$ end:>)+is end:>)+to end:>)+to+# end:>,+bitsa end:>,+but+V- end:>,+not end:>,+then end:>,+torch+V- end:>/
      end:>/+W end:>>!anyth end:>>!bette end:>>!close end:>>!effec end:>>!impro end:>>>!it end:>>>also end:>>>bf
      end:>>>bitsa end:>>>did end:>>>gfx end:>>>more end:>>>numbe end:>>>qwen end:>>>rx end:>>>ryzen end:>>>still
      end:>>>t end:>>>these end:>>>to end:>>>tried end:>>>w end:>>>when end:>>>would end:>>check end:>>got end:>>have
      end:>>inste end:>>just end:>>large end:>>night end:>>order end:>>ratio end:>>refac end:>>rewor end:>>shows
      end:>>so end:>>sourc end:>>steps end:>>strai end:>>then end:>>too end:>>way end:>>week end:>>went end:>>when
      end:>again end:>alike end:>alike+$ end:>and+W end:>chang end:>in+both end:>in+both+$ end:>insta end:>inste
      end:>inste+of end:>is+# end:>made+not end:>made+not+diffe end:>not+chang end:>of end:>on end:>refac end:>takes+#+s
      end:>then end:>to+V++made end:>with end:>would+fix end:>would+fix+it end:as<>$ end:betwe<>$ end:dev<>$
      end:listed</ end:listed>and end:listed>or end:near:!anyth end:near:!bette end:near:!betwe end:near:!close
      end:near:!effec end:near:!help end:near:!to end:near:adapt end:near:again end:near:as end:near:chang
      end:near:confi end:near:fell end:near:fixed end:near:flags end:near:forum end:near:forwa end:near:gets
      end:near:impro end:near:infer end:near:large end:near:made end:near:magma end:near:me end:near:mesa end:near:min
      end:near:monai end:near:night end:near:nvidi end:near:offic end:near:order end:near:other end:near:overr
      end:near:peft end:near:perf end:near:prese end:near:rc end:near:recor end:near:refac end:near:reque end:near:rewor
      end:near:rocpr end:near:rolle end:near:rtx end:near:seen end:near:slurm end:near:sourc end:near:staye
      end:near:steps end:near:swapp end:near:teste end:near:to end:near:too end:near:way end:near:would end:next:!commi
      end:next:!to end:next:: end:next:accur end:next:all end:next:back end:next:build end:next:chang end:next:compu
      end:next:ddu end:next:defau end:next:devic end:next:doubl end:next:eager end:next:far end:next:gb end:next:gpu
      end:next:host end:next:i'm end:next:if end:next:keep end:next:machi end:next:maybe end:next:me end:next:min
      end:next:nearl end:next:numbe end:next:paren end:next:passe end:next:path end:next:pictu end:next:remai
      end:next:rever end:next:run end:next:shoul end:next:singl end:next:so end:next:stabl end:next:threa end:next:timin
      end:next:upsca end:next:using end:not<>not end:on<>and end:peft<>$ end:read:bad&prose&baseline end:timm<>,
      end:title<<<accur end:title<<<pass end:title<<dev end:title<<on end:title<<perf end:title<<than end:title<<timm
      end:title>>>V- end:title>>W end:title>>build end:title>>of end:title>>slowe end:to<>made figures_gained
      from<>onwar good&dump&field&figure good&field good&field&figure good&figure&prose&title good&of_deepspeed
      good&of_diffusers good&of_torchaudio good_first:% good_first:fixed good_first:forwa good_first:gave
      good_first:input good_first:me good_first:offlo good_first:or good_first:relea good_first:runs good_first:slowe
      good_first:so good_first:time good_first:up good_first:~ good_first= have<>$ in<>, insta<>$ labels_figures
      magma<>$ measu<>$ near:!( near:!anyth near:!effec near:!fixed near:!not near:!test near:% near:- near:anoth
      near:any near:arc near:ascen near:atten near:bf near:bitsa near:close near:confi near:costs near:csr near:cuspa
      near:decod near:defau near:dense near:disco near:downg near:end near:epoch near:finis near:first near:fixed
      near:flex near:from near:gymna near:h near:has near:i've near:jetpa near:just near:lower near:magma near:matri
      near:min near:movin near:much near:n near:notes near:obser near:offic near:onwar near:openc near:p near:pcie
      near:px near:qps near:repor near:seein near:servi near:so near:spars near:stagi near:switc near:syste near:take
      near:takes near:throu near:token near:tool near:week near:well near:xpu next:!any next:!error next:!matte next:!or
      next:!recom next:!remem next:!versi next:!what next:( next:/ next:be next:confi next:conv next:curve next:delet
      next:expec next:expor next:fills next:forwa next:gathe next:has next:if next:int next:like next:linea next:loade
      next:makes next:match next:matmu next:measu next:nearl next:norma next:only next:out next:quick next:rathe
      next:recom next:relea next:spill next:state next:steps next:strea next:tenso next:than next:they next:this
      next:thoug next:threa next:tried next:were next:worke next:workf next:would on<>as on<>i
      only_bad&figure&prose&title only_bad&figure&title only_bad&of_tensorflow only_bad&of_torchvision
      only_bad&of_triton only_good&of_sglang only_good&table release..None&of3 release..None&of4 release..commit&of2
      release..date targe<>, title<<check title<<gener title<<laten title<<of title<<p title<<perf title<<start
      title<<upgra title>>: title>>>, title>>b title>>model title>>on title>>speed title>>updat to<>( torch<>$ with<>and
    -12: >-
      ,<>are ..<>$ <... <<+ <<... <<<dual <<<fast <<<fine <<<in <<<it <<<itera <<<now <<<regre <<<resul <<<same <<<swapp
      <<<this <<<unit <<<we <<W <<also <<b <<been <<downg <<happe <<i'm <<inste <<is <<merge <<min <<now <<perf <<rolle
      <<safet <<slow <<told <<torch <<updat <<with <V++,+bitsa <V+... <^ <^+befor <^+commi <^+upgra+from <been+throu
      <downg+to <for <h+#+, <rolle+back+to <runni <slowe+in <to <upgra+to <x+slowe+in >,+and >,+then >,+upgra
      >,+upgra+to >>!in >>( >>>!) >>>!, >>>!chang >>>!effec >>>!insta >>>!to >>>, >>>back >>>chang >>>forwa >>>got
      >>>made >>>night >>>this >>>upgra >>>went >>>x >>bad >>begin >>both >>check >>every >>not >>packa >>quick >>spend
      >>upgra >>x >again >alike+$ >are+both >as+well >as+well+as >but >is+where >night+$ >not+help >on >slow >to+V++made
      >upgra+$ None..commit&of3 None..date&of2 ^<>has ^<>on bad&dump&field&figure bad&of_driver bad&table&title
      bad_first:from bad_first:i bad_first=from+V+to bad_first=to called_so commi<>: commit..date commit..date&of1
      date..release end:<,+W+, end:<,+torch end:<<<V+ end:<<<V- end:<<<again end:<<<back end:<<<curre end:<<<follo
      end:<<<measu end:<<<os end:<<<perfo end:<<<regre end:<<<reins end:<<<rocky end:<<<rolle end:<<<stabl end:<<<threa
      end:<<<tried end:<<<xeon end:<<<xtx end:<<W end:<<again end:<<also end:<<bench end:<<dev end:<<downg end:<<fix
      end:<<fixed end:<<gymna end:<<have end:<<i end:<<offlo end:<<range end:<<skipp end:<<then end:<<updat
      end:<fell+from end:<gymna end:<like end:<skipp end:<torch end:<went+from end:>(+#+s end:>) end:>,+but end:>,+torch
      end:>- end:>-+# end:>>!chang end:>>!diffe end:>>!not end:>>>!effec end:>>>!help end:>>>, end:>>>all end:>>>both
      end:>>>chang end:>>>gb end:>>>night end:>>>pytho end:>>>slow end:>>>then end:>>>tok end:>>>updat end:>>>were
      end:>>>windo end:>>alike end:>>both end:>>chang end:>>gener end:>>ident end:>>insta end:>>of end:>>stabl
      end:>>than end:>>would end:>and+now end:>have end:>is+#+% end:>not end:>so end:>takes end:>takes+# end:>to+V-
      end:near:!chang end:near:!impro end:near:!not end:near:!than end:near:) end:near:alike end:near:and end:near:bench
      end:near:check end:near:d end:near:dev end:near:fix end:near:gener end:near:gymna end:near:ident end:near:inste
      end:near:just end:near:offlo end:near:older end:near:range end:near:ratio end:near:skipp end:near:step
      end:near:sugge end:near:switc end:near:tenso end:near:try end:near:went end:next:be end:next:can end:next:card
      end:next:copie end:next:gone end:next:matmu end:next:pin end:next:ram end:next:someo end:next:still end:next:sugge
      end:next:windo end:than<>$ end:title<<still end:title>># end:torch<>$ from<>, good&of_torchvision good&table&title
      good_first:W good_first:it's good_first:its good_first:not good_first:paren good_first:then good_first:upgra
      good_first=:+V+, good_first=and near:!impro near:!to near:( near:about near:alrea near:could near:cpu near:every
      near:fix near:go near:happe near:i'm near:image near:in near:merge near:now near:overh near:perf near:point
      near:quick near:rebui near:rolle near:runni near:safet near:slowe near:spend near:torch near:valid near:worse
      near:x next:!i next:commi next:defau next:downg next:faste next:holds next:input next:milli next:prior next:remai
      next:simil next:stage next:timin next:was on<>and only_a_build_tag only_bad&prose&title only_good&older_good
      read:bad&title searched_for title<<cpu title<<from title<<slow title>>and to<>$ to<>but to<>not
    -16: >-
      <, <.. <<.. <<<W <<<are <<<be <<<betwe <<<commi <<<downg <<<model <<<someo <<<sugge <<affec <<again <<for <<of
      <<older <<runni <<see <<this <<tried <<upgra <V+.. <^+from <^+repro+on <by <insta <is+good+and <main+at <prior+to
      <regre+in <repro+on <since <throu <updat+to <went+from >$ >,+W >>>!help >>>V- >>>it >>>just >>>so >>>still
      >>>updat >>>used >>about >>gb >alike >are >night >upgra >was and<>is bad&older_None bad_first&commit
      commit..release&of1 date..None end:(<>) end:<<# end:<<<alrea end:<<<every end:<<<reque end:<<<secon end:<<<throu
      end:<<perfo end:<<safet end:<<step end:<<still end:<<ten end:<<torch end:<<wheel end:<^+W+, end:<^+perfo+:
      end:<from end:<perfo+: end:<to end:>(+# end:>>) end:>>>it's end:>>>probl end:>>>same end:>>>torch end:>>W
      end:>>same end:>>still end:>>to end:>>updat end:>and end:listed<, end:near:also end:near:downg end:near:per
      end:near:perfo end:near:safet end:near:so end:near:stabl end:near:ten end:near:than end:near:torch end:next:anoth
      end:next:attac end:next:bisec end:next:for end:next:measu end:next:on end:next:to end:next:try end:read:None&field
      end:read:None&prose end:read:bad&title&outright end:title<<<perfo end:title<<model end:title<<perfo
      end:title<<regre end:title>>% end:title>>is end:title>>than good&dump good&of_driver good_first:than
      good_first=on+V+, in<>$ near:+ near:affec near:also near:been near:befor near:begin near:measu near:migra
      near:needs near:new near:of near:older near:see near:step near:tried next:do next:doubl next:earli next:far
      next:memor next:need next:one next:still next:tok next:us next:wait next:we next:you only_bad&newer_good
      only_good&title read:None&title title<<in
    -20: >-
      :<>$ <<<that <<<was <<build <<commi <<highe <<measu <<seen <<start <<step <^+versi+: <highe+with >>!help >>:
      >>>!diffe >>>and >>>did >>>i >>alike >>slowe >>where >and+now >as >than >than+with >to+V+ None..release&of4
      bad&figure&prose bad_first:, bad_first=and bad_first=betwe+V+and commit..commit&of3 end::<>is end:<<( end:<<not
      end:<<timm end:<betwe end:>>- end:>>>but end:>>>gave end:>>per end:>to+#+ms end:^<>gave end:near:!diffe
      end:near:both end:near:have end:near:same end:near:then end:near:timm end:next:has end:next:sourc end:title<<#
      end:title<<: end:title<<from good&newer_None good&of_rocm good_first:and good_first:gener good_first:t near:!help
      near:alike near:b near:bad near:seen near:start near:told near:versi next:d next:per only_bad&of_None
      only_bad&of_transformers only_bad&older_good only_bad&said_bad only_bad&title only_good&figure
      only_good&newer_None only_good&newer_bad only_good&of_vllm title<<# title<<with title>># to<>, with<>than
    -24: >-
      ,<>$ <<<- <<<from <<<h <<<range <<check <<first <<have <<regre <<repro <<treat <<versi <V++to <^+start+with <commi
      <from+V++to <good+and <with >>>- >>>all >>>gb >>its >>paren >has at<>$ end:,<>$ end:<<- end:<<<i end:<<and
      end:<W+, end:>>>!chang end:>>>W end:>>t end:>to end:^<>, end:listed>, end:near:t end:next:gener good_first:,
      good_first:as listed<and near:build near:have near:highe near:on near:repro near:treat next:gone next:it's
      only_good&of_rocm read:good&prose&outright title<<since
    -28: >-
      <<<: <<befor <<both <and <from <in <start+with >,+W+, >>>it's >>>then >>has >>on bad&field commit..release
      different_forms end:<( end:<<<this end:<<from end:near:W end:near:updat good_first=, near:as near:check near:regre
      next:all next:that only_bad&figure read:None&field read:good&prose
    -32: >-
      <#+, >>>to >>as >>slow >and None..commit&of2 ^<>$ bad&older_bad commit..None&of1 end:<<<W end:>to+# end:near:still
      good&newer_good good_first:to implied_so near:commi near:upgra next:time read:good&prose&baseline
    -36: >-
      <befor >, >>- >>>same end:>>>V- end:>>from end:>>not end:read:good&title&baseline listed>and next:of
      only_good&older_None only_good&said_good
    -40: >-
      <<<V- >>>W ^<>, end:<- end:<<<, end:listed<and near:both near:to only_good&prose read:None&prose release..None
    -44: >-
      >>than >>to bad&older_good commit..None end:from<>to end:near:- near:slow
    -48: >-
      end:<^+- end:>, end:near:from only_good&of_torch skips_a_named_version
    -52: >-
      good_first:V+
    -56: >-
      end:>>>not skips_a_likely_version
    -60: >-
      end:near:not listed>, one_leads_to_the_other
    -64: >-
      release..None&of2
    -80: >-
      newer_is_good only_good&said_None
    -84: >-
      only_bad&older_None
    -92: >-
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
    152: >-
      any_two_figures&one_of_0
    124: >-
      regression&worst_of_its_kind
    116: >-
      regression&different_steps
    96: >-
      output_unsided&among_1 regression&any_two_figures sentence_unsided&of_2
    92: >-
      good_is_rival
    84: >-
      claim_of_2
    80: >-
      bare>$ sentence_unsided&title_compares_True worst_of_its_kind
    76: >-
      any_two_figures&behind_3 output_unsided&of_3 pair&same_unit_True sentence_unsided&of_3
    72: >-
      different_steps output_unsided&of_4
    68: >-
      output_unsided&of_2 output_unsided&title_compares_True sentence_unsided&among_0 sentence_unsided&in_token/s
    64: >-
      output_unsided&across_version
    60: >-
      any_two_figures bare<<<Q comparison&smaller_claim comparison&smaller_comparison lostnear:throu
      pair&output&output&together_False
    56: >-
      bad_is_blamed factoris:#+x output_unsided&in_token/s
    52: >-
      regression&printed_figures sizenear:time
    48: >-
      between:/ between_0 good_label:tg read_another_way&behind_2 regression&read_another_way size>>time
      unit_left_out&behind_0
    44: >-
      any_two_figures&behind_1 figures_in_a_sentence&behind_4 goodnear:V output_sided&of_2 pair&good_first&apart_1
      sentence_unsided&of_4 sizenear:laten steps_sided&of_3
    40: >-
      figure<<<with gap&picked_from_many good>on good_figure&said_None&version_True&device_False
      good_figure&said_good&version_False&device_False lost>>throu lost>of+throu output_unsided&among_2
      regression&not_what_the_title_is_about size<<mobil sizeis:#+x sizenear:mobil sizenear:throu unit_left_out&one_of_0
    36: >-
      added<+ any_two_figures&one_of_1 as_idiom&prose as_inverse&title_None bad<to bad_label:epoch bad_label:laten
      badnear:V far_from_every_claim figurenext:same gap&far_from_every_claim good<<<on good_label:epoch left<<mobil
      left>>of leftnear:mobil output_unsided&of_5 pair&same_metric_True&apart_4 picked_from_many
      sentence_unsided&across_version size>slowe sizenear:by
    32: >-
      added<<+ addednear:+ addednear:laten bad_label:t badnear:D badnear:now between:with claim&smaller_claim
      comparison&near_claim figure<<<on figure<<in figure<and figure<to figure>>>, good<<<but good<<in good<and good>>>V
      good_first=to good_label:last good_label:laten good_label:n good_label:train goodnear:in label:n label:train
      leftnear:of pair&prose&title&together_False pair&same_metric_True&apart_0 regression&loosely_worded
      sentence_unsided size<<by size<<laten size>>throu sizenear:D
    28: >-
      added<<laten addednear:by as_factor&title_None as_inverse bad<<-> bad<<V bad>$
      bad_figure&said_bad&version_True&device_True bad_label:fp bad_label:induc bad_label:ms bad_label:train
      barenear:secon claim_of_3 figure<<<i figure<<with figurenear:in figurenear:same good<<<with good<<bf good>>for
      good_first=/ goodnear:bf goodnext:D goodnext:V idiomnear:D label:epoch left>of left>of+time leftin<>of lost>>less
      lost>less lostnear:less output_unsided&among_0 pair&prose&prose&together_False read_another_way&one_of_0
      size<<infer size<<takes size<by size>$ sizeat<>of sizenear:infer sizenear:per sizenext:V sizenext:it
    24: >-
      as_inverse&prose as_lost&title_higher bad<<# bad<<: bad<<<V bad<<<but bad<<<gives bad<<D bad<<in bad_label:itl
      badnear:and badnext:D bare<is bare>, barenear:s between:V between:does between:fp between:on between:secon
      between_3 claim&plain_True claimed&one_of_1 comparison&larger_claim figure>>for figure>on figurenear:now
      figurenext:with good<#+takes good<<# good<<qps good>$ good>for good>with good_label:= good_label:bwd good_label:fp
      good_label:int good_label:itl good_label:ms good_label:t goodnear:from goodnear:qps goodnear:same goodnear:start
      idiom<<# idiom>slowe idiomnear:# idiomnext:and label:induc label:k left<<in left<<infer left<<to left<in
      loosely_worded lost<<on lost>>>with lost>on lostnear:per not_what_the_title_is_about output_sided
      output_sided&of_4 output_unsided pair&good_first&apart_4 printed_figures&behind_2 regression&claimed size<<<for
      size<<<it's size<<<slowe size<<V size>>for sizenear:# sizenear:V sizenext:D
    20: >-
      added<<<- added<<by added>>and as_factor as_idiom&title_higher bad<#+#+, bad<<<after bad<<now bad<<qps bad<is
      bad>>>from bad>>V bad>>where bad>where bad_label:( bad_label:) bad_label:bwd bad_label:q bad_label:tg
      bad_label:this badgives<>$ badnear:after badnear:bf badnear:qps badnext:- badnext:are badnext:file badnext:in
      badnext:same badnext:to bare<<<befor bare<<<token bare<<and bare<<get bare<<qps bareis<>, barenear:after
      barenear:qps barenext:and between:; between:after between:but between:gives between:where both<in both>with
      claim_of_a_range factor<<it's factor<it's factor>slowe factoris:two+and+half+times factornear:it's factornear:time
      figure<#+takes figure<<<( figure<<<V figure<<<that figure<<layer figure<^+V+-> figure<^+is figure<^+it+takes
      figure<it+takes figure>>= figure>>>V figure>>>after figure>>>with figure>>where figurenear:D figurenear:from
      figurenear:layer figurenear:with figurenext:D figurenext:from figuretakes<>with good<<<D good<<<token good<<secon
      good<<start good<<used good<V+: good<^+V+-> good<^+it+takes good<it+takes good>>>after good>>>with good>>V
      good>>on good>>with good_label:c good_label:not good_label:q goodnear:again goodnear:one goodnear:s goodnear:used
      goodnear:was goodtakes<>with idiom<<<for idiom<<are idiom>$ idiom>>># idiom>more idiom>more+time
      idiomis:twice+as+fast inverseis:#+x label:batch label:bwd label:conc label:eval label:lenna label:m label:model
      left<<throu left<to left>>time leftnear:infer leftto<>of lost-<>$ lost<- lost<<costs lost<<enabl lost<<per
      lost<<throu lost<by lost>>below lost>>same lost>>with lost>below lost>of+throu+$ lostnear:below lostnear:costs
      lostnear:same lostnear:secon lostnear:to lostnext:V lostnext:both lostnext:to pair&python&python&together_True
      pair&same_metric_True&apart_1 read_another_way read_another_way&behind_0 read_another_way&one_of_1
      regression&far_from_every_claim regression&picked_from_many regression&unit_left_out sentence_unsided&in_TFLOPS
      size<,+about size<- size<<<and size<<D size<<is size<<we size>>># size>>D size>>on size>for size>of+throu
      sizeby<>$ sizeis:quart sizeis:twice+as+fast sizeis:two+and+half+times sizenear:/ sizenear:b sizenear:night
      sizenear:takes sizenext:and steps_unsided&of_3 unit_left_out whole>>of whole>of wholenear:of
    16: >-
      added<:++ added<<about added<about added>>># addedis:#+% addednear:about addednear:d addednear:step addednext:and
      addednext:one as_factor&prose as_listed&title_higher aside_unsided&in_s/it bad-><>$ bad<<<- bad<<<laten bad<<<took
      bad<<<with bad<<and bad<<bf bad<<layer bad<<needs bad<<since bad<Q+to bad<i+get bad<measu bad>, bad>,+but
      bad>>infer bad>>on bad>>rathe bad>infer bad>rathe bad>rathe+than bad>with
      bad_figure&said_bad&version_False&device_False bad_label:ascen bad_label:forwa bad_label:fused bad_label:iter
      bad_label:media bad_label:today bad_label:u badin<>$ badnear:-> badnear:= badnear:again badnear:get badnear:infer
      badnear:rathe badnear:relea badnear:s badnear:since badnear:upgra badnear:wheel badnear:where badnext:all
      badnext:uncha badnext:versi badtakes<>$ bare<<: bare<<<but bare<<<one bare<<V bare<<in bare<<it bare<<s
      bare<<secon bare>,+and bare>>>only bare>>V bare>>secon bare>after bare>befor baregives<>$ barenear:/
      barenear:again barenear:dropp barenear:get barenear:per barenear:this barenext:is barenext:model between:again
      between:basel between:excee between:gets between:rathe between:relea between:tenso between:to between_4 both<,
      both>on bothnear:-> comparison&same_claim factor>>of factor>>slowe factornear:V factornear:laten factornear:slowe
      factornext:V figure<<<# figure<<<: figure<<<after figure<<<but figure<<<laten figure<<<same figure<<D figure<<V
      figure<<almos figure<<model figure<<now figure<<same figure<<strea figure<<train figure>,+# figure>># figure>>)
      figure>>>fp figure>>>same figure>>>under figure>>fp figure>>from figure>>now figure>>same figure>for figure>where
      figurenear:V figurenear:almos figurenear:bf figurenear:norma figurenear:of figurenear:one figurenear:strea
      figurenear:that figurenear:upgra figurenear:where figurenext:all figurenext:are figurenext:in figurenext:that
      figurenext:to figuretakes<>$ good:<>then good<<: good<<<speed good<<<they good<<<we good<<V good<<model
      good<<rathe good<<that good<<where good<from good>>/ good>>infer good>>same good>>then good>in good>then
      good_first=becom good_label:add good_label:cache good_label:cpu good_label:fa good_label:m good_label:media
      good_label:threa good_label:vulka goodnear:: goodnear:does goodnear:not goodnear:off goodnear:secon goodnear:takes
      goodnear:that goodnext:input goodnext:not goodnext:two goodnext:versi goodnext:with idiom<<<on idiom<<eval
      idiom<<is idiom<<makes idiom<<model idiom>>D idiom>>faste idiom>>more idiom>faste idiom>slowe+with+V
      idiomnear:eval idiomnear:makes idiomnear:more idiomnear:only idiomnear:per idiomnear:step inversenear:of
      inversenear:speed label:# label:g label:int label:iter label:laten label:ms label:tok left<at left>>speed
      left>>takes left>>that leftnear:at leftnear:does leftnear:speed leftnear:takes leftnear:that leftnear:throu
      leftnear:time leftnear:to lefttakes<>of lost<<- lost<<: lost<<finis lost<<flash lost<<night lost<<qwen lost<<us
      lost<costs lost<finis+in lost<us lost>>>trans lost>>D lost>>compa lost>>i lost>>secon lostby<>on lostcosts<>of
      lostis:#+to+#+% lostnear:: lostnear:compa lostnear:disab lostnear:enabl lostnear:finis lostnear:from lostnear:i
      lostnear:night lostnear:us lostnear:we lostus<>of pair&good_first&apart_0 pair&same_metric_True&apart_2
      pair&same_metric_True&apart_5 printed_figures&behind_3 regression&rounds_the_figures sentence_unsided&among_1
      size<+ size<: size<<+ size<<: size<<<= size<<<D size<<<in size<<are size<<bench size<<eval size<<model size<<preci
      size>># size>>>there size>>V size>>compa size>>laten size>>over size>>per size>>speed size>>step size>>vs
      size>>with size>>x size>as size>slowe+$ size>slowe+than size>speed size>time size>time+$ sizein<>of sizenear:+
      sizenear:: sizenear:= sizenear:again sizenear:bench sizenear:compa sizenear:confi sizenear:fp sizenear:outpu
      sizenear:secon sizenear:step sizenear:tenso sizenear:token sizenear:vs sizenear:we sizenext:appea sizenext:both
      sizenext:to steps_unsided&of_4 table_or_steps&behind_0 unit_left_out&behind_2 unit_left_out&one_of_1
    12: >-
      added<<: added<<backw added<<bench added<<conv added<<step added<by added<is+aroun added>>>has added>>>it
      added>>betwe added>betwe added>time added>time+$ addedabout<>$ addedaroun<>$ addednear:: addednear:backw
      addednear:bench addednear:build addednear:conv addednear:time addednext:so as_factor&title_higher as_whole
      aside_unsided&of_4 bad<#+, bad<,+Q+-> bad<<<# bad<<<( bad<<<, bad<<<: bad<<<Q bad<<<backw bad<<<base bad<<<befor
      bad<<<bert bad<<<by bad<<<fp bad<<<over bad<<<speed bad<<<still bad<<<that bad<<<to bad<<<token bad<<<two
      bad<<<was bad<<after bad<<almos bad<<are bad<<becom bad<<compi bad<<down bad<<float bad<<get bad<<load bad<<model
      bad<<one bad<<pause bad<<run bad<<s bad<<see bad<<strea bad<<wheel bad<D+gives bad<Q+becom bad<^+is bad<^+qps+is
      bad<almos bad<becom bad<from+Q+to bad<get bad<i+measu bad<qps+is bad<take bad>,+and bad>>/ bad>>= bad>>>but
      bad>>>fp bad>>>one bad>>>only bad>>>same bad>>>when bad>>again bad>>by bad>>fp bad>>frame bad>>now bad>>outpu
      bad>at+# bad>by bad>now bad>now+$ bad>on bad>on+V bad>outpu bad>under bad>when
      bad_figure&said_None&version_False&device_True bad_first=rathe+than bad_label:add bad_label:bfloa bad_label:c
      bad_label:llama bad_label:mm bad_label:p bad_label:scatt bad_label:throu bad_label:tok bad_label:token badis<>with
      badnear:# badnear:/ badnear:: badnear:almos badnear:avera badnear:becom badnear:down badnear:dropp badnear:float
      badnear:it's badnear:its badnear:layer badnear:measu badnear:needs badnear:norma badnear:one badnear:pause
      badnear:run badnear:secon badnear:see badnear:true badnext:by badnext:first badnext:from badnext:it badnext:lengt
      badnext:on badnext:power badnext:shoul badnext:shows badnext:some badnext:tenso badnext:that badnext:three
      badnext:time bare<<<V bare<<<finis bare<<<per bare<<<secon bare<<<still bare<<<they bare<<<which bare<<<with
      bare<<about bare<<one bare<<per bare<^+qps+is bare<about bare<get bare<measu bare<only bare<qps+is bare<s bare>>/
      bare>>>V bare>>>after bare>>after bare>>again bare>>befor bare>>frame bare>>gpu bare>>on bare>>outpu bare>>per
      bare>>them bare>after+$ bare>on bare>on+V bare>outpu bare>with barenear:: barenear:V barenear:frame barenear:it
      barenear:one barenear:them barenext:file barenext:nearl barenext:not barenext:set barenext:tried barenext:two
      barenext:versi barenext:were bareonly<>$ between:becom between:down between:get between:hour between:it
      between:its between:same between:versu between:windo between_1 both<gives both>$ claim&near_claim claim_of_1
      claimed&behind_0 factor<<<it's factor<<<slowe factor<<is factor<<rough factor<<with factor<is factor<rough
      factor>$ factor>>on factor>>x factornear:# factornear:rough figure-><>$ figure<<# figure<<-> figure<<: figure<<<,
      figure<<<- figure<<<D figure<<<backw figure<<<dict figure<<<just figure<<<over figure<<<state figure<<<what
      figure<<becom figure<<bf figure<<compi figure<<float figure<<gets figure<<gives figure<<int figure<<neede
      figure<<norma figure<<one figure<<pause figure<<pytho figure<<tenso figure<<that figure<<to figure<<upgra
      figure<Q+becom figure<Q+to figure<V+: figure<almos figure<becom figure<for+about figure<gets figure<measu
      figure<model+takes figure<take figure>) figure>)+$ figure>,+but figure>>>D figure>>>but figure>>>one figure>>inste
      figure>>rathe figure>>then figure>in figure>norma figure>rathe figure>rathe+than figure>then figure>then+,
      figureat<>, figurein<>$ figurenear:) figurenear:= figurenear:again figurenear:all figurenear:bfloa figurenear:down
      figurenear:float figurenear:for figurenear:get figurenear:gives figurenear:inste figurenear:int figurenear:it's
      figurenear:pause figurenear:plain figurenear:relea figurenear:since figurenear:took figurenear:train
      figurenear:ubunt figurenext:V figurenext:as figurenext:by figurenext:file figurenext:first figurenext:has
      figurenext:it figurenext:it's figurenext:measu figurenext:memor figurenext:one figurenext:since figurenext:size
      figurenext:some figurenext:tenso figurenext:uncha figurenext:x figuretakes<>in figuretakes<>on figureto<>$
      figureto<>for gap&agrees_with_a_claim gap&sides_known gap&unit_left_out good(<>to good:<>at good<( good<,+V+:
      good<<-> good<<<, good<<<befor good<<<half good<<<if good<<<infer good<<<now good<<<of good<<<preci good<<<seque
      good<<<time good<<<what good<<again good<<backw good<<case good<<cost good<<did good<<does good<<epoch good<<from
      good<<get good<<gets good<<gives good<<neede good<<not good<<one good<<oppos good<<per good<<short good<<take
      good<<tenso good<<took good<<versu good<<was good<about good<again good<as+oppos+to good<gets good<in+about
      good<only good<oppos+to good<rathe+than good<says good<takes good<to+take good<took good<used+to+take good<versu
      good>>>can good>>>much good>>becom good>>commi good>>fp good>>from good>>now good>>off good>>s good>>them
      good>>this good>>total good>>under good>and+compi good>befor good>in+total good>on+this good>outpu good>then+,
      good>to+Q good_figure&said_bad&version_True&device_True good_first=then+, good_label:layer good_label:llama
      good_label:matmu good_label:mm good_label:model good_label:p good_label:scatt good_label:throu good_label:tok
      good_label:token good_label:wheel goodand<>on goodin<>$ goodnear:D goodnear:backw goodnear:card goodnear:case
      goodnear:commi goodnear:compi goodnear:cost goodnear:get goodnear:gets goodnear:gives goodnear:host goodnear:neede
      goodnear:oppos goodnear:per goodnear:preci goodnear:rathe goodnear:tenso goodnear:this goodnear:took goodnear:us
      goodnear:versu goodnear:where goodnear:windo goodnext:- goodnext:and goodnext:as goodnext:bf goodnext:epoch
      goodnext:first goodnext:one goodnext:out goodnext:pytho goodnext:since goodnext:size goodnext:upgra goodnext:where
      goodnext:would goodnext:x goodnext:zero goodof<>$ goodonly<>$ goodtakes<>$ goodto<>for idiom<<<slowe idiom<<D
      idiom<<of idiom<<only idiom<<reach idiom<<token idiom<^+infer idiom<infer idiom<is idiom>># idiom>>build idiom>>in
      idiom>>longe idiom>>per idiom>>relat idiom>>step idiom>as idiom>for idiom>in idiom>longe idiom>more+time+than
      idiom>slowe+than idiomat<>of idiominfer<>slowe idiomis<>faste idiomnear:) idiomnear:build idiomnear:faste
      idiomnear:has idiomnear:infer idiomnear:longe idiomnear:model idiomnear:reach idiomnear:relat idiomnear:runni
      idiomneeds<>more idiomnext:D idiomnext:also idiomnext:in idiomnext:it idiomnext:not idiomnext:only idiomnext:see
      inverse<<is inverse<<speed inverse<is inversenear:is label:c label:concu label:itl label:proce label:real
      label:resne label:token label:took label:x left<<at left<<dropp left<<takes left<takes left>>b left>>for
      left>of+time+$ leftat<>of leftis:quart leftnear:b leftnear:dropp leftnear:same lost<:+- lost<<b lost<<batch
      lost<<by lost<<dropp lost<<from lost<<lose lost<<lost lost<<we lost<and lost<cost+us lost<lose lost<on
      lost>>>cache lost>>gone lost>>regre lost>>to lost>>x lostand<>$ lostis:quart lostis:two+third lostnear:-
      lostnear:batch lostnear:by lostnear:commi lostnear:dropp lostnear:flash lostnear:gone lostnear:hour lostnear:lose
      lostnear:loss lostnear:lost lostnear:on lostnear:point lostnear:qwen lostnear:regre lostnear:token lostnear:with
      lostnext:batch lostnext:from lostnext:x lostrough<>of output_sided&across_device output_sided&across_version
      output_sided&among_5 output_sided&title_compares_False output_sided&title_compares_True pair&good_first&apart_2
      progress_bar&behind_0 sentence_unsided&in_B/s sentence_unsided&in_it/s size-<>$ size<#+, size<<# size<<<eight
      size<<<on size<<<worst size<<doubl size<<gives size<<lost size<<makes size<<night size<<per size<<qwen size<<ratio
      size<<runs size<<tenso size<<token size<V+is size<^+infer size<in size<infer size<is size<on size<takes size>>+
      size>>/ size>>>k size>>again size>>b size>>below size>>betwe size>>build size>>faste size>>fp size>>of size>>outpu
      size>>previ size>>shape size>>than size>>that size>below size>betwe size>faste size>in size>more+time
      size>of+outpu size>of+previ size>of+time size>slowe+with+V size>step size>step+time size>throu size>vs sizeand<>$
      sizeinfer<>slowe sizeis:# sizeis:#+to+#+% sizeis<>faste sizelose<>of sizenear:below sizenear:betwe sizenear:commi
      sizenear:cpp sizenear:doubl sizenear:down sizenear:eager sizenear:eval sizenear:gives sizenear:has sizenear:hour
      sizenear:kerne sizenear:lost sizenear:makes sizenear:new sizenear:perfo sizenear:previ sizenear:qwen
      sizenear:ratio sizenear:relea sizenear:runti sizenear:s sizenear:same sizenear:shape sizenear:x sizenext:same
      sizenext:so steps_unsided&across_version whole>>time wholeis:#+% wholenear:time
    8: >-
      added<,+about added<<- added<<<+ added<<<D added<<<V added<<<and added<<<both added<<<from added<<<input
      added<<<is added<<<one added<<<to added<<<we added<<all added<<aroun added<<d added<<eager added<<gemm
      added<<impro added<<raise added<<reduc added<<rough added<<shows added<<test_ added<aroun added<by+about
      added<obser added<rough added>>/ added>>>batch added>>>k added>>>there added>>image added>>over added>>per
      added>>runti added>>s added>>than added>>time added>>with added>for added>in addedby<>$ addedby<>in addednear:all
      addednear:aroun addednear:betwe addednear:detec addednear:eager addednear:flash addednear:gemm addednear:half
      addednear:image addednear:impro addednear:over addednear:raise addednear:reduc addednear:resul addednear:rough
      addednear:runti addednear:shows addednear:test_ addednear:than addednext:D addednext:V addednext:b addednext:be
      addednext:both addednext:check addednext:defau addednext:it addednext:reque addednext:same addednext:shoul
      addednext:we any_two_figures&behind_2 any_two_figures&one_of_2 as_left&title_higher as_lost&title
      as_lost&title_None as_whole&prose as_whole&title_None as_whole&title_lower aside_sided&in_s/it aside_sided&of_3
      aside_unsided&across_version aside_unsided&in_it/s aside_unsided&of_3 aside_unsided&title_compares_True bad,<>$
      bad<, bad<-+#+: bad<-> bad<: bad<<<!, bad<<<D bad<<<at bad<<<dict bad<<<disab bad<<<eager bad<<<file bad<<<finis
      bad<<<flash bad<<<from bad<<<gets bad<<<had bad<<<hour bad<<<just bad<<<k bad<<<later bad<<<milli bad<<<moved
      bad<<<newer bad<<<not bad<<<on bad<<<one bad<<<ran bad<<<s bad<<<small bad<<<steps bad<<<susta bad<<<torch
      bad<<<trans bad<<<ttft bad<<<updat bad<<<when bad<<<which bad<<autoc bad<<avera bad<<bfloa bad<<cores bad<<cost
      bad<<each bad<<gives bad<<input bad<<into bad<<it bad<<it's bad<<its bad<<linux bad<<make bad<<measu bad<<new
      bad<<opena bad<<per bad<<relea bad<<runs bad<<secon bad<<serve bad<<spars bad<<step bad<<time bad<<true bad<<ubunt
      bad<<upgra bad<<video bad<<week bad<<with bad<<yield bad<Q+takes bad<and+takes bad<are+at bad<down+from
      bad<for+about bad<gives bad<into bad<it's bad<it+takes bad<make bad<makes bad<model+takes bad<needs bad<now+takes
      bad<runs+at bad<step+takes bad<yield bad>,+#+% bad>,+even bad>,+fp bad>,+fp+# bad>>>D bad>>>after bad>>>all
      bad>>>b bad>>>befor bad>>>even bad>>>for bad>>>i bad>>>image bad>>>need bad>>>on bad>>>per bad>>>staye bad>>>train
      bad>>>with bad>>D bad>>after bad>>call bad>>for bad>>from bad>>i bad>>image bad>>inste bad>>minut bad>>only
      bad>>today bad>>upgra bad>>versu bad>after bad>again bad>again+Q bad>image bad>now+, bad>per bad>rathe+than+#
      bad>where+it bad>with+V bad>x+$ bad^<>$ bad_figure&said_None&version_True&device_False
      bad_figure&said_good&version_False&device_True bad_first=again bad_first=now+, bad_first=versu bad_first=vs
      bad_label:# bad_label:abs bad_label:cache bad_label:creat bad_label:dim bad_label:f bad_label:flex bad_label:gpu
      bad_label:img bad_label:kv bad_label:lengt bad_label:m bad_label:matmu bad_label:model bad_label:real
      bad_label:size bad_label:tpot bad_label:trans bad_label:true badabout<>, badand<>under badat<>and badfor<>$
      badinto<>$ badis<>, badlisted</ badnear:) badnear:along badnear:autoc badnear:bfloa badnear:class badnear:commi
      badnear:compi badnear:cores badnear:cost badnear:from badnear:gives badnear:image badnear:inste badnear:it
      badnear:linux badnear:load badnear:make badnear:manag badnear:new badnear:on badnear:opena badnear:outpu
      badnear:serve badnear:spars badnear:spent badnear:strea badnear:today badnear:tok badnear:ubunt badnear:uses
      badnear:video badnear:with badnext:= badnext:accur badnext:added badnext:and badnext:as badnext:befor
      badnext:betwe badnext:chang badnext:clock badnext:compi badnext:cost badnext:cpu badnext:error badnext:fine
      badnext:fixed badnext:if badnext:input badnext:insta badnext:mode badnext:model badnext:off badnext:old
      badnext:one badnext:only badnext:resta badnext:retur badnext:secon badnext:set badnext:size badnext:so
      badnext:throu badnext:token badnext:turne badnext:type badnext:warm badnext:we've badnext:were badtake<>,
      badtakes<>on badtakes<>rathe badto<>$ badto<>when bare<: bare<</ bare<<<about bare<<<after bare<<<answe bare<<<do
      bare<<<down bare<<<every bare<<<flash bare<<<gives bare<<<in bare<<<infer bare<<<is bare<<<its bare<<<newer
      bare<<<not bare<<<over bare<<<packa bare<<<qps bare<<<relea bare<<<steps bare<<<was bare<<after bare<<again
      bare<<can bare<<compl bare<<devic bare<<does bare<<down bare<<each bare<<eight bare<<first bare<<have bare<<host
      bare<<is bare<<its bare<<jetpa bare<<measu bare<<rathe bare<<relea bare<<since bare<<speed bare<<this bare<<throu
      bare<<to bare<<ubunt bare<<ultra bare<<used bare<<was bare<<wheel bare<D+does bare<again bare<core+ultra
      bare<does+it+in bare<down+from bare<i+get bare<it+in bare<it+takes bare<take bare<takes bare<than bare<ultra
      bare<was bare>>>even bare>>>of bare>>>on bare>>>reque bare>>>when bare>>for bare>>hour bare>>minut bare>>now
      bare>>s bare>>under bare>>warm bare>>when bare>again bare>for bare>now bare>now+$ bare>of bare>on+V+$
      bare>outpu+token bare>per bare>token+, bare>with+V bare>with+V+$ bareand<>in bareand<>with bareat<>and barein<>$
      bareis<>and baremanag<>$ barenear:about barenear:and barenear:befor barenear:by barenear:can barenear:compl
      barenear:devic barenear:does barenear:eight barenear:host barenear:its barenear:jetpa barenear:measu barenear:now
      barenear:rathe barenear:relea barenear:since barenear:throu barenear:ubunt barenear:under barenear:used
      barenear:warm barenear:wheel barenext:- barenext:betwe barenext:clock barenext:exact barenext:first barenext:have
      barenext:minut barenext:one barenext:only barenext:outpu barenext:packa barenext:power barenext:rate
      barenext:shows barenext:so barenext:stabl barenext:three barenext:time barenext:twice barenext:uses barenext:warm
      barenext:way barenext:where baretakes<>$ bareto<>, bareultra<>Q between:= between:avera between:befor
      between:cores between:first between:flash between:if between:into between:it's between:jetpa between:load
      between:measu between:memor between:minut between:moved between:needs between:newer between:off between:ollam
      between:one between:other between:pass between:pause between:plain between:s between:serve between:since
      between:singl between:targe between:them between:those between:vs between:week between:wheel between:when
      between:yield between_2 both<V+: both<reach both<takes both<yield both>in both>with+V claim&same_claim
      claim&same_comparison claimed&behind_3 factor<: factor<<% factor<<<# factor<<<V factor<<<but factor<<<with
      factor<<<x factor<<V factor<<by factor<<doubl factor<<gives factor<<gradi factor<<laten factor<<preci factor<<time
      factor<<token factor<gives factor<time+is factor>>>V factor>>>in factor>>V factor>>in factor>>laten factor>>speed
      factor>>time factor>laten factor>slowe+than factor>speed factorgives<>speed factornear:% factornear:D
      factornear:by factornear:doubl factornear:gives factornear:gradi factornear:in factornear:is factornear:of
      factornear:on factornear:speed factornear:token factornear:x factornext:gpu factornext:i factornext:it figure#<>$
      figure:<>, figure<#+, figure<( figure<,+Q+-> figure<,+V+: figure<<<= figure<<<added figure<<<b figure<<<base
      figure<<<call figure<<<compi figure<<<copyi figure<<<disab figure<<<eager figure<<<first figure<<<fp figure<<<from
      figure<<<gets figure<<<gives figure<<<gpu figure<<<image figure<<<in figure<<<int figure<<<loade figure<<<me
      figure<<<mode figure<<<now figure<<<nvme figure<<<of figure<<<off figure<<<out figure<<<sprin figure<<<susta
      figure<<<tenso figure<<<time figure<<<use_d figure<<<xpu figure<<again figure<<becam figure<<bfloa figure<<commi
      figure<<cores figure<<dense figure<<down figure<<embed figure<<entir figure<<epoch figure<<equiv figure<<from
      figure<<funct figure<<get figure<<handl figure<<input figure<<it's figure<<measu figure<<mode figure<<mpi
      figure<<not figure<<oppos figure<<plain figure<<preci figure<<rank figure<<rathe figure<<reach figure<<relea
      figure<<savin figure<<secon figure<<short figure<<since figure<<singl figure<<spars figure<<there figure<<they
      figure<<took figure<<true figure<<used figure<<versu figure<<video figure<<wheel figure<<where figure<<yield
      figure<Q+takes figure<^+takes figure<again figure<aroun figure<as+oppos+to figure<becam figure<down+to figure<from
      figure<gives figure<i+measu figure<in+about figure<int+#+: figure<into figure<is figure<needs figure<now+takes
      figure<oppos+to figure<ran+at figure<rathe+than figure<runs+at figure<says figure<start+at figure<step+takes
      figure<took figure<versu figure<yield figure>,+and+with figure>,+fp figure>,+fp+# figure>>/ figure>>>again
      figure>>>all figure>>>befor figure>>>bf figure>>>by figure>>>can figure>>>float figure>>>from figure>>>gpu
      figure>>>has figure>>>now figure>>>on figure>>>so figure>>>train figure>>>very figure>>D figure>>again figure>>bf
      figure>>by figure>>commi figure>>five figure>>float figure>>gives figure>>infer figure>>into figure>>lates
      figure>>neede figure>>needs figure>>norma figure>>one figure>>only figure>>reque figure>>total figure>>ubunt
      figure>>we figure>>windo figure>and+compi figure>and+now figure>becom figure>becom+Q figure>from figure>in+total
      figure>not figure>on+D figure>on+Q figure>on+this figure>per figure>rathe+than+# figure>to+Q figure>under
      figure>where+it figure>x+$ figure^<>$ figureabout<>and figureand<>on figurearoun<>$ figurefrom<>in figuregives<>,
      figuregives<>and figureinto<>$ figurenear:-> figurenear:card figurenear:class figurenear:clean figurenear:commi
      figurenear:cores figurenear:dense figurenear:disab figurenear:embed figurenear:entir figurenear:equiv
      figurenear:gets figurenear:got figurenear:group figurenear:handl figurenear:into figurenear:lapto figurenear:lates
      figurenear:measu figurenear:mode figurenear:model figurenear:mpi figurenear:neede figurenear:needs figurenear:not
      figurenear:preci figurenear:pytho figurenear:rank figurenear:rathe figurenear:reach figurenear:savin
      figurenear:short figurenear:singl figurenear:spars figurenear:start figurenear:tenso figurenear:they
      figurenear:this figurenear:total figurenear:true figurenear:tutor figurenear:used figurenear:using
      figurenear:usual figurenear:versu figurenear:video figurenear:wheel figurenear:windo figurenear:yield figurenext:-
      figurenext:after figurenext:aroun figurenext:cost figurenext:descr figurenext:does figurenext:end figurenext:epoch
      figurenext:fixed figurenext:four figurenext:full figurenext:gener figurenext:get figurenext:input figurenext:its
      figurenext:lengt figurenext:load figurenext:lots figurenext:new figurenext:night figurenext:not figurenext:now
      figurenext:off figurenext:on figurenext:out figurenext:pause figurenext:previ figurenext:pytho figurenext:reach
      figurenext:retur figurenext:secon figurenext:shoul figurenext:three figurenext:two figurenext:upgra
      figurenext:valid figurenext:wheel figurenext:zero figureof<>on figuretake<>, figuretakes<>rathe gap&said_as_a_gain
      gap&worst_of_its_kind good<,+compa+with good<<<: good<<<= good<<<added good<<<after good<<<answe good<<<base
      good<<<bert good<<<compi good<<<copyi good<<<costs good<<<cpu good<<<down good<<<each good<<<file good<<<fp
      good<<<gives good<<<gpu good<<<has good<<<image good<<<in good<<<its good<<<llama good<<<manag good<<<me
      good<<<one good<<<out good<<<over good<<<packa good<<<prepr good<<<previ good<<<relea good<<<run good<<<secon
      good<<<segme good<<<that good<<<throu good<<<torch good<<D good<<about good<<bench good<<bilin good<<box good<<by
      good<<call good<<card good<<compl good<<core good<<cpu good<<dense good<<down good<<eager good<<eight good<<equiv
      good<<funct good<<hand good<<handl good<<host good<<itera good<<linux good<<llm good<<measu good<<mode good<<mpi
      good<<norma good<<preci good<<pytho good<<reach good<<s good<<same good<<says good<<servi good<<step good<<strea
      good<<takes good<<than good<<those good<<throu good<<to good<<ultra good<<usual good<<vs good<<yield good<D+does
      good<Q+again good<Q+now+, good<Q+rathe+than good<Q+versu good<^+takes good<compa+with good<core+ultra good<cost
      good<did good<does good<does+it+in good<eager+is good<is good<measu good<model+in good<neede good<now+,
      good<ran+at good<shows good<start+at good<take good<ultra good<vs good<was good<yield good>,+and+with good>>=
      good>>>, good>>>D good>>>almos good>>>bandw good>>>float good>>>from good>>>gives good>>>image good>>>memor
      good>>>ms good>>>now good>>>on good>>>s good>>>uncha good>>>under good>>>x good>>D good>>again good>>befor
      good>>compi good>>float good>>into good>>lates good>>needs good>>outpu good>>windo good>Q+$ good>after+$
      good>and+now good>becom good>becom+Q good>for+fp good>for+fp+# good>from good>not good>on+D good>on+D+$
      good>on+V+and good>outpu+token good>to+# good>with+V good>with+V+$ good>with+it good>with+same
      good_figure&said_good&version_False&device_True good_label:abs good_label:dim good_label:eager good_label:flash
      good_label:forwa good_label:gpus good_label:img good_label:induc good_label:lengt good_label:mindi
      good_label:proce good_label:real good_label:size good_label:step good_label:tpot goodabout<>$ goodabout<>and
      goodafter<>, goodand<>for goodand<>not goodand<>with goodat<>, goodcost<>in goodfrom<>on goodin<>and goodmanag<>$
      goodnear:-> goodnear:/ goodnear:almos goodnear:b goodnear:becom goodnear:befor goodnear:bilin goodnear:box
      goodnear:by goodnear:clean goodnear:compl goodnear:dense goodnear:did goodnear:down goodnear:eager goodnear:eight
      goodnear:equiv goodnear:float goodnear:fp goodnear:funct goodnear:hand goodnear:handl goodnear:hours goodnear:if
      goodnear:int goodnear:it's goodnear:itera goodnear:june goodnear:k goodnear:lapto goodnear:lates goodnear:llm
      goodnear:may goodnear:mode goodnear:model goodnear:mpi goodnear:norma goodnear:now goodnear:ollam goodnear:other
      goodnear:outpu goodnear:plain goodnear:pytho goodnear:reach goodnear:relea goodnear:says goodnear:short goodnear:t
      goodnear:take goodnear:them goodnear:those goodnear:throu goodnear:tok goodnear:total goodnear:tutor
      goodnear:ubunt goodnear:under goodnear:using goodnear:usual goodnear:went goodnear:when goodnear:wsl
      goodnear:yield goodnext:accur goodnext:all goodnext:atten goodnext:betwe goodnext:build goodnext:colab
      goodnext:cost goodnext:end goodnext:evalu goodnext:every goodnext:expec goodnext:fixed goodnext:from goodnext:get
      goodnext:gradi goodnext:has goodnext:i goodnext:insta goodnext:it's goodnext:its goodnext:keep goodnext:lab
      goodnext:lengt goodnext:line goodnext:load goodnext:lots goodnext:machi goodnext:matri goodnext:maybe
      goodnext:measu goodnext:memor goodnext:model goodnext:moved goodnext:new goodnext:night goodnext:now goodnext:path
      goodnext:rate goodnext:relea goodnext:satur goodnext:shows goodnext:stabl goodnext:syste goodnext:three
      goodnext:tried goodnext:type goodnext:valid goodnext:wheel goodnext:whole goodtake<>$ goodtakes<>in goodultra<>Q
      goodvs<>$ idiom<#+takes idiom<- idiom<<( idiom<</ idiom<<<# idiom<<<= idiom<<<D idiom<<<by idiom<<<it's idiom<<<n
      idiom<<<throu idiom<<be idiom<<been idiom<<build idiom<<cumsu idiom<<fell idiom<<get idiom<<has idiom<<incre
      idiom<<infer idiom<<k idiom<<kerne idiom<<promp idiom<<runs idiom<<take idiom<<we idiom<<worst idiom<<x idiom<been
      idiom<compi+is idiom<get idiom<has+been idiom<runs+at idiom<take idiom<up+to idiom>>>( idiom>>>main idiom>>as
      idiom>>at idiom>>down idiom>>eager idiom>>highe idiom>>night idiom>>not idiom>>over idiom>>perfo idiom>>runti
      idiom>>to idiom>>when idiom>>with idiom>down idiom>highe idiom>more+time+per idiom>of+D idiom>over idiom>runti
      idiom>slowe+in idiom>slowe+in+V idiom>slowe+with idiomis:lost+third+of idiomis:twice+as+long idiomnear:(
      idiomnear:= idiomnear:are idiomnear:be idiomnear:been idiomnear:betwe idiomnear:cumsu idiomnear:deliv
      idiomnear:eager idiomnear:fell idiomnear:first idiomnear:fp idiomnear:get idiomnear:highe idiomnear:incre
      idiomnear:index idiomnear:kerne idiomnear:main idiomnear:night idiomnear:not idiomnear:prefi idiomnear:promp
      idiomnear:run idiomnear:runs idiomnear:runti idiomnear:shape idiomnear:test idiomnear:three idiomnear:when
      idiomnear:worst idiomnext:all idiomnext:appea idiomnext:conte idiomnext:i idiomnext:runs idiomto<>slowe inverse<<#
      inverse<<at inverse>>of inverse>of inverseis:# inversenear:# inversenear:V inversenear:again inversenear:at
      label:, label:= label:cache label:causa label:creat label:e label:eleme label:img label:matri label:measu label:s
      label:throu label:tpot label:weigh left<<# left<<<over left<<V left<<batch left<<does left<<down left<<epoch
      left<<gemm left<<gener left<<runs left<<same left<<tenso left<gener+at left<is+at left>>>!it left>>>i left>>>there
      left>>fp left>>same left>>what left>of+that left>of+what left>speed left>speed+of leftabout<>of leftat<>speed
      leftnear:batch leftnear:down leftnear:epoch leftnear:fp leftnear:gemm leftnear:gener leftnear:in leftnear:tenso
      leftnear:their leftnear:trans leftnext:= leftnext:back leftnext:from leftnext:m leftnext:switc lost:<>$ lost<:
      lost<<<after lost<<<model lost<<<switc lost<<and lost<<api lost<<are lost<<commi lost<<cost lost<<cuts lost<<fell
      lost<<image lost<<laten lost<<lora lost<<notic lost<<out lost<<perfo lost<<reduc lost<<rough lost<<run lost<<switc
      lost<<to lost<<was lost<V+is lost<^+rough lost<in lost<lost lost<needs lost<on+V+is lost<rough lost<was lost>>/
      lost>>>model lost>>V lost>>commi lost>>fewer lost>>had lost>>new lost>>per lost>>s lost>>than lost>>token
      lost>fewer lost>on+V lost>regre lost>regre+in lost>time lostby<>$ lostnear:/ lostnear:D lostnear:api lostnear:b
      lostnear:confi lostnear:cost lostnear:cuts lostnear:fell lostnear:fewer lostnear:going lostnear:ident
      lostnear:lora lostnear:mfu lostnear:new lostnear:notic lostnear:out lostnear:outpu lostnear:proce lostnear:reduc
      lostnear:rough lostnear:s lostnear:switc lostnear:was lostnear:wheel lostnear:works lostnear:x lostnext:appea
      lostnext:are lostnext:kerne lostnext:out lostnext:reduc lostnext:run lostnext:same lostnext:when lostnext:win
      output_sided&among_4 output_sided&in_ output_sided&in_token/s output_unsided&in_B/s output_unsided&in_TFLOPS
      output_unsided&in_img/s output_unsided&in_sample/s pair&bad_first&apart_0 pair&good_first&apart_5
      regression&labels_differ sentence_sided&among_1 sentence_sided&of_4 sentence_unsided&in_img/s
      sentence_unsided&in_sample/s size<# size<#+takes size<:++ size<:+- size<</ size<<<% size<<<+ size<<<- size<<<affec
      size<<<after size<<<aroun size<<<both size<<<by size<<<d size<<<geome size<<<laten size<<<n size<<<resne
      size<<<switc size<<<throu size<<<two size<<<x size<<adapt size<<again size<<b size<<been size<<commi size<<cumsu
      size<<extra size<<finis size<<from size<<gemm size<<gradi size<<int size<<it's size<<kerne size<<lose size<<new
      size<<on size<<perfo size<<produ size<<run size<<ttft size<<worst size<<xpu size<been size<by+about size<compi+is
      size<costs size<finis+in size<gives size<has+been size<is+aroun size<is+at size<laten+:++ size<mobil size<needs
      size<on+V+is size<proce size<ratio size<runs+at size<time+is size<we size>>= size>>>- size>>>= size>>>has
      size>>>it size>>>main size>>>up size>>backe size>>behin size>>confi size>>down size>>eager size>>fewer size>>inste
      size>>last size>>longe size>>m size>>penal size>>perfo size>>prefi size>>regre size>>relat size>>relea size>>runni
      size>>runti size>>s size>>same size>>secon size>>trans size>behin size>down size>fewer size>for+# size>it
      size>laten size>longe size>more+time+per size>of+V size>runti size>slowe+in size>slowe+with size>that sizeabout<>,
      sizeat<>speed sizegives<>speed sizeis:facto+of+# sizeis:lost+third+of sizeis:twice+as+long sizeis:two+third
      sizeis<>for sizenear:( sizenear:- sizenear:adapt sizenear:aotin sizenear:backe sizenear:been sizenear:build
      sizenear:cumsu sizenear:cupy sizenear:dense sizenear:does sizenear:extra sizenear:f sizenear:faste sizenear:fewer
      sizenear:flash sizenear:gemm sizenear:gradi sizenear:in sizenear:int sizenear:it's sizenear:last sizenear:linea
      sizenear:longe sizenear:lose sizenear:m sizenear:main sizenear:mean sizenear:n sizenear:nativ sizenear:of
      sizenear:on sizenear:over sizenear:penal sizenear:prefi sizenear:produ sizenear:relat sizenear:row sizenear:runni
      sizenear:runs sizenear:speed sizenear:swin sizenear:that sizenear:ttft sizenear:worst sizenear:xpu sizenext:%
      sizenext:at sizenext:back sizenext:clean sizenext:compi sizenext:eleme sizenext:in sizenext:is sizenext:lengt
      sizenext:need sizenext:off sizenext:only sizenext:out sizenext:rever sizenext:win sizetakes<>as sizeto<>slowe
      whole<<is whole<<laten wholenear:is wholenext:#
    4: >-
      added<<<, added<<<first added<<<for added<<<it's added<<<on added<<<slow added<<atten added<<memor added<<obser
      added<<of added<<takes added<<time added<<we added<throu+by added>>% added>>>, added>>laten added>>slowe
      added>>step added>>token added>>x addedis:fifth addednear:- addednear:atten addednear:in addednear:memor
      addednear:obser addednear:preci addednear:s addednear:slowe addednear:with addednext:every addednext:forwa
      addednext:on addednext:to addednext:with as_added&title_lower as_inverse&title as_lost as_whole&title
      aside_unsided&of_2 bad,<>at bad,<>today bad:<>, bad<<!more bad<<!than bad<<<!Q bad<<<answe bad<<<bandw bad<<<best
      bad<<<build bad<<<card bad<<<code bad<<<comma bad<<<confi bad<<<copie bad<<<cost bad<<<decod bad<<<deplo
      bad<<<down bad<<<drop bad<<<falls bad<<<fast bad<<<float bad<<<gpt bad<<<gpu bad<<<idx bad<<<int bad<<<inter
      bad<<<itera bad<<<label bad<<<measu bad<<<media bad<<<merge bad<<<model bad<<<night bad<<<off bad<<<prepr
      bad<<<pytho bad<<<qps bad<<<rebui bad<<<sdxl bad<<<segme bad<<<shard bad<<<since bad<<<state bad<<<step
      bad<<<swapp bad<<<test bad<<<they bad<<<time bad<<<true bad<<<turni bad<<<used bad<<<xpu bad<<= bad<<again
      bad<<can bad<<class bad<<commi bad<<concu bad<<dilat bad<<dropp bad<<dtens bad<<gcd bad<<gemm bad<<gone bad<<i'm
      bad<<int bad<<manag bad<<matmu bad<<media bad<<memor bad<<next bad<<paren bad<<print bad<<produ bad<<reach
      bad<<round bad<<save bad<<savin bad<<steps bad<<then bad<<there bad<<they bad<<token bad<<total bad<<uses bad<Q+->
      bad<V+: bad<V+spend bad<^+i+get bad<avera bad<infer+takes bad<it+is bad<laten+is bad<manag bad<needs+about
      bad<only bad<print bad<reach bad<see bad<serve bad<ubunt+and bad<we+see bad>)+$ bad>,+and+all bad>,+and+it
      bad>,+so bad>>>!it bad>>>: bad>>>= bad>>>V bad>>>at bad>>>both bad>>>compa bad>>>does bad>>>float bad>>>forwa
      bad>>>gpu bad>>>lapto bad>>>memor bad>>>mostl bad>>>ms bad>>>other bad>>>over bad>>>pause bad>>>preci bad>>>prior
      bad>>>promp bad>>>reque bad>>>run bad>>>using bad>>>versu bad>>>windo bad>>all bad>>as bad>>befor bad>>bf
      bad>>commi bad>>does bad>>enabl bad>>its bad>>last bad>>n bad>>neede bad>>of bad>>relea bad>>reque bad>>s
      bad>>than bad>>that bad>>when bad>after+$ bad>befor bad>for bad>for+batch bad>frame bad>in bad>on+V+$
      bad>outpu+token bad>outpu+token+/ bad>today bad>today+$ bad>token+, bad>using bad>versu bad>when+i bad>when+it
      bad>where+# bad>with+V+and bad_first=inste+of bad_label:any bad_label:conc bad_label:count bad_label:decod
      bad_label:elaps bad_label:eleme bad_label:enabl bad_label:eval bad_label:kerne bad_label:max bad_label:mb
      bad_label:n bad_label:num bad_label:out bad_label:pp bad_label:qwen bad_label:sampl bad_label:sort bad_label:sum
      bad_label:week badabout<>for badat<>, badat<>for badfrom<>on badgener<>$ badget<>$ badget<>, badhave<>$ badit's<>$
      badmeasu<>$ badnear:!more badnear:any badnear:built badnear:by badnear:can badnear:comes badnear:does
      badnear:dtens badnear:enabl badnear:gcd badnear:gemm badnear:i'm badnear:in badnear:index badnear:input
      badnear:int badnear:into badnear:last badnear:local badnear:maste badnear:matmu badnear:neede badnear:next
      badnear:once badnear:only badnear:paren badnear:passe badnear:per badnear:print badnear:round badnear:save
      badnear:savin badnear:singl badnear:they badnear:time badnear:user badnear:versu badnear:vs badnear:yield
      badneeds<>, badneeds<>and badnext:!is badnext:after badnext:also badnext:aroun badnext:becom badnext:card
      badnext:clust badnext:commi badnext:confi badnext:d badnext:disk badnext:eager badnext:equiv badnext:exact
      badnext:exclu badnext:fixes badnext:for badnext:four badnext:g badnext:gets badnext:give badnext:hand badnext:has
      badnext:hurts badnext:i'm badnext:idle badnext:into badnext:it's badnext:keep badnext:kerne badnext:level
      badnext:nativ badnext:nearl badnext:net badnext:new badnext:outpu badnext:per badnext:previ badnext:ptx
      badnext:queue badnext:rate badnext:reach badnext:recom badnext:recov badnext:rocpr badnext:sever badnext:slot
      badnext:stabl badnext:text badnext:took badnext:traff badnext:tried badnext:w badnext:went badnext:where
      badnext:whole badtakes<>in badtakes<>where badto<>) badto<>, badto<>by badto<>for badwas<>on bare<,+compa+with
      bare<,+down+from bare<<# bare<<<!, bare<<<, bare<<<: bare<<<D bare<<<at bare<<<best bare<<<build bare<<<dashb
      bare<<<decod bare<<<epoch bare<<<file bare<<<gpt bare<<<had bare<<<if bare<<<llama bare<<<media bare<<<merge
      bare<<<model bare<<<moved bare<<<new bare<<<now bare<<<promp bare<<<s bare<<<serve bare<<<shows bare<<<since
      bare<<<time bare<<<updat bare<<= bare<<D bare<<bench bare<<bf bare<<by bare<<class bare<<core bare<<did bare<<i'm
      bare<<it's bare<<manag bare<<not bare<<offli bare<<other bare<<p bare<<peopl bare<<print bare<<promp bare<<round
      bare<<run bare<<runs bare<<ryzen bare<<serve bare<<steps bare<<than bare<<which bare<Q+rathe+than bare<Q+to
      bare<V+to bare<after bare<and bare<compa+with bare<compl bare<did bare<does bare<from bare<from+Q+to bare<gave
      bare<manag bare<on+V+to bare<print bare<rathe+than bare>,+so bare>>+ bare>>>half bare>>>is bare>>>memor
      bare>>>over bare>>>reach bare>>>windo bare>>>with bare>>>x bare>>does bare>>image bare>>infer bare>>same
      bare>>this bare>>today bare>>went bare>befor+$ bare>by bare>frame bare>on+D+$ bare>outpu+token+/ bare>with+V+and
      bareabout<>$ bareand<>on baredoes<>, barefrom<>$ barefrom<>on bareget<>$ barenear:= barenear:along barenear:avera
      barenear:behin barenear:bf barenear:class barenear:core barenear:did barenear:down barenear:first barenear:have
      barenear:hours barenear:i'm barenear:in barenear:it's barenear:linux barenear:manag barenear:node barenear:offli
      barenear:other barenear:peopl barenear:print barenear:round barenear:ryzen barenear:serve barenear:to
      barenear:today barenear:total barenear:ultra barenear:when barenear:which barenear:windo barenext:!is barenext:%
      barenext:= barenext:aroun barenext:becom barenext:bf barenext:by barenext:chang barenext:close barenext:core
      barenext:data barenext:error barenext:every barenext:exclu barenext:faste barenext:gpu barenext:i'm barenext:insta
      barenext:keep barenext:lengt barenext:like barenext:machi barenext:off barenext:relea barenext:sente
      barenext:shoul barenext:size barenext:updat barethan<>$ bareto<>by between:any between:app between:aroun
      between:bandw between:behin between:best between:by between:card between:close between:clust between:compa
      between:cost between:disk between:eager between:equiv between:hand between:hours between:http between:i
      between:image between:janua between:launc between:merge between:nativ between:neede between:night between:of
      between:only between:paren between:passe between:peopl between:per between:preci between:previ between:room
      between:seems between:shows between:slot between:start between:that between:today between:took between:touch
      between:turne between:updat between:upgra between:uses between:using between:usual between:very between:wsl
      between:yeste both<#+, both<#+: both<#+takes both<about both<avera both<gener both<get both<is both>and both>for
      both>on+V both>under both>when claim&plain_False claimed&one_of_2 factor<<<, factor<<<of factor<<D factor<<d
      factor<<new factor<<ratio factor<<tenso factor<V+gives factor>># factor>>= factor>>singl factor>>throu factor>as
      factor>in factor>in+V factor>in+V+$ factor>that factor>that+of factor>throu factornear:d factornear:preci
      factornear:ratio factornear:singl factornear:tenso factornear:throu factornear:with factornext:for factornext:on
      figure:<>at figure:<>on figure<#+is figure<#+runs+in figure<: figure<<!get figure<<!i figure<<<add figure<<<answe
      figure<<<aoti figure<<<bert figure<<<code figure<<<cost figure<<<down figure<<<drop figure<<<dtens figure<<<eval
      figure<<<file figure<<<float figure<<<gener figure<<<had figure<<<has figure<<<hour figure<<<loop figure<<<measu
      figure<<<moved figure<<<nativ figure<<<night figure<<<previ figure<<<run figure<<<segme figure<<<small
      figure<<<speed figure<<<test figure<<<torch figure<<<true figure<<<ttft figure<<<turni figure<<<two figure<<<used
      figure<<<versi figure<<<when figure<<<writi figure<<<x figure<<as figure<<b figure<<becau figure<<case
      figure<<class figure<<clean figure<<comfy figure<<deliv figure<<did figure<<dtens figure<<eager figure<<eval
      figure<<extra figure<<gemm figure<<goes figure<<got figure<<half figure<<hand figure<<held figure<<index
      figure<<into figure<<itera figure<<jacob figure<<milli figure<<mobil figure<<needs figure<<paren figure<<passe
      figure<<produ figure<<repor figure<<retur figure<<save figure<<servi figure<<spent figure<<start figure<<step
      figure<<suite figure<<t figure<<those figure<<throu figure<<tutor figure<<ubunt figure<<up figure<<vs figure<<xpu
      figure<Q+again figure<Q+versu figure<Q+vs figure<^ figure<and+takes figure<call+takes figure<compi+is
      figure<compl+in figure<deliv figure<did figure<finis+in figure<float+#+: figure<fp+# figure<from+Q+to
      figure<goes+from figure<i+get figure<infer+takes figure<it's figure<laten+is figure<neede figure<only figure<print
      figure<reach figure<repor figure<serve figure<shows figure<spent figure<start+in figure<train+at figure<up+from
      figure<vs figure>/ figure>/+# figure>>>= figure>>>done figure>>>durin figure>>>enabl figure>>>forwa figure>>>gives
      figure>>>http figure>>>insid figure>>>mostl figure>>>not figure>>>or figure>>>other figure>>>preci figure>>>this
      figure>>>two figure>>>uncha figure>>>using figure>>>versu figure>>>yield figure>>V figure>>all figure>>card
      figure>>chann figure>>dense figure>>enabl figure>>gave figure>>get figure>>host figure>>i figure>>if figure>>it's
      figure>>its figure>>minut figure>>n figure>>paren figure>>qwen figure>>relea figure>>than figure>>today figure>>tp
      figure>>updat figure>>upgra figure>>using figure>again figure>again+Q figure>again+Q+for figure>but
      figure>for+batch figure>if figure>inste figure>inste+of figure>now figure>now+, figure>on+D+$ figure>on+paren
      figure>on+ubunt figure>to+# figure>to+Q+) figure>today figure>using figure>when+it figure>where+# figure>with
      figure>with+it figure>with+same figureabout<>for figureand<>for figureand<>not figureand<>under figureand<>when
      figureat<>for figurefrom<>on figuregives<>for figurenear:!get figurenear:!i figurenear:: figurenear:becau
      figurenear:boxes figurenear:by figurenear:case figurenear:chann figurenear:comfy figurenear:deliv figurenear:dtens
      figurenear:eager figurenear:enabl figurenear:eval figurenear:extra figurenear:five figurenear:flag figurenear:four
      figurenear:funct figurenear:gemm figurenear:gener figurenear:give figurenear:goes figurenear:hand figurenear:held
      figurenear:i figurenear:index figurenear:input figurenear:jacob figurenear:janua figurenear:llama figurenear:local
      figurenear:machi figurenear:maste figurenear:milli figurenear:mobil figurenear:paren figurenear:produ
      figurenear:repor figurenear:retur figurenear:save figurenear:scree figurenear:serve figurenear:spent
      figurenear:stead figurenear:suite figurenear:t figurenear:tag figurenear:thing figurenear:those figurenear:three
      figurenear:today figurenear:turns figurenear:until figurenear:updat figurenear:us figurenear:use_d
      figurenear:worke figurenear:wrapp figurenear:xpu figureneeds<>, figurenext:accur figurenext:acros figurenext:added
      figurenext:app figurenext:batch figurenext:cards figurenext:clust figurenext:colab figurenext:conta figurenext:cpu
      figurenext:disk figurenext:equiv figurenext:fine figurenext:flag figurenext:g figurenext:graph figurenext:i
      figurenext:i'm figurenext:idle figurenext:if figurenext:index figurenext:insta figurenext:into figurenext:just
      figurenext:machi figurenext:mask figurenext:nativ figurenext:node figurenext:or figurenext:per figurenext:perfo
      figurenext:plan figurenext:post figurenext:prelo figurenext:proje figurenext:promp figurenext:recov
      figurenext:resto figurenext:resul figurenext:shows figurenext:somet figurenext:split figurenext:token
      figurenext:trace figurenext:turne figurenext:using figurenext:we've figurenext:write figureof<>$
      figures_in_a_sentence&behind_1 figures_in_a_sentence&one_of_3 figureshows<>$ figuretakes<>where figureto<>on
      figureyield<>$ gap&loosely_worded gap&within_noise good:<>on good<#+and good<,+from good<: good<<!get good<<!i
      good<<<- good<<<add good<<<bandw good<<<bf good<<<call good<<<commi good<<<day good<<<dtens good<<<falls
      good<<<first good<<<k good<<<lengt good<<<lstsq good<<<media good<<<nativ good<<<new good<<<next good<<<repli
      good<<<see good<<<steps good<<<today good<<<tp good<<<ubunt good<<<unet good<<<using good<<<w good<<<would
      good<<<yield good<<app good<<b good<<cachi good<<class good<<compa good<<compi good<<deliv good<<embed good<<eval
      good<<files good<<finis good<<float good<<four good<<full good<<gone good<<got good<<have good<<held good<<hours
      good<<int good<<it's good<<jacob good<<jit good<<k good<<lists good<<manua good<<milli good<<off good<<or
      good<<other good<<over good<<p good<<peopl good<<plain good<<rank good<<relea good<<round good<<run good<<ryzen
      good<<savin good<<singl good<<slot good<<spent good<<steps good<<suite good<<t good<<threa good<<tok good<<train
      good<<turns good<<tutor good<<us good<<whole good<<windo good<<wsl good<D+gave good<V+( good<^+D+: good<after
      good<answe+in good<compl+in good<deliv good<float+#+: good<fp+# good<gave good<gives good<goes+from good<gone+from
      good<has+gone+from good<in good<it+and good<it+was good<me good<or good<print good<reach good<runs+at
      good<speed+is good<spent good<start+in good<than good<up+from good<usual good<with+it+and good>(+V good>(+V+)
      good>,+#+of good>,+V good>,+and good>/ good>/+# good>>+ good>>>-> good>>>at good>>>bf good>>>durin good>>>enabl
      good>>>insid good>>>pause good>>>same good>>>this good>>>token good>>>two good>>avera good>>chann good>>gave
      good>>gives good>>gpu good>>hour good>>if good>>in good>>loade good>>ms good>>not good>>older good>>one
      good>>paren good>>preci good>>prior good>>since good>>tag good>>three good>>ubunt good>>until good>>was good>>went
      good>>when good>again+$ good>befor+$ good>not+$ good>on+V good>on+older good>on+paren good>on+same good>on+ubunt
      good>outpu+token+/ good>per good>to+Q+) good>under good>until good_figure&said_good&version_True&device_True
      good_first= good_label:( good_label:) good_label:, good_label:conc good_label:count good_label:creat
      good_label:dtype good_label:e good_label:eval good_label:f good_label:iter good_label:np good_label:num
      good_label:out good_label:qwen good_label:sampl good_label:sort good_label:sum good_label:week goodagain<>for
      goodand<>in goodat<>on gooddid<>$ gooddoes<>, goodfrom<>$ goodgets<>on goodgives<>, goodgives<>and goodin<>,
      goodnear:!get goodnear:!i goodnear:!it goodnear:+ goodnear:= goodnear:about goodnear:avera goodnear:bench
      goodnear:boxes goodnear:cachi goodnear:chann goodnear:class goodnear:close goodnear:deliv goodnear:devic
      goodnear:disab goodnear:embed goodnear:epoch goodnear:eval goodnear:four goodnear:full goodnear:gave goodnear:gone
      goodnear:held goodnear:into goodnear:jacob goodnear:janua goodnear:jit goodnear:linux goodnear:lists
      goodnear:loade goodnear:manua goodnear:measu goodnear:minut goodnear:older goodnear:p goodnear:paren
      goodnear:peopl goodnear:pipel goodnear:prior goodnear:rank goodnear:round goodnear:ryzen goodnear:savin
      goodnear:singl goodnear:slot goodnear:steps goodnear:strea goodnear:suite goodnear:test goodnear:turns
      goodnear:upgra goodnear:were goodnear:what goodnear:whole goodnear:worke goodneede<>$ goodnext:!chang
      goodnext:!effec goodnext:acros goodnext:after goodnext:api goodnext:app goodnext:are goodnext:b goodnext:by
      goodnext:colle goodnext:comma goodnext:confi goodnext:conta goodnext:core goodnext:descr goodnext:eager
      goodnext:error goodnext:exact goodnext:fine goodnext:fp goodnext:graph goodnext:have goodnext:idle goodnext:indic
      goodnext:into goodnext:jobs goodnext:later goodnext:level goodnext:looks goodnext:max goodnext:minut
      goodnext:nearl goodnext:newer goodnext:old goodnext:or goodnext:outpu goodnext:pause goodnext:perfo goodnext:rank
      goodnext:recov goodnext:rocpr goodnext:runti goodnext:sente goodnext:shoul goodnext:some goodnext:spars
      goodnext:take goodnext:that goodnext:traff goodnext:uncha goodnext:updat goodnext:we've goodshows<>$ goodtakes<>on
      goodusual<>$ goodversu<>on goodwas<>$ goodwith<>for goodyield<>$ idiom<: idiom<<<after idiom<<<enabl idiom<<<in
      idiom<<<we idiom<<and idiom<<befor idiom<<bench idiom<<betwe idiom<<confi idiom<<dashb idiom<<decod idiom<<fp
      idiom<<gives idiom<<index idiom<<it idiom<<just idiom<<lost idiom<<op idiom<<produ idiom<<run idiom<<runni
      idiom<<s idiom<<see idiom<<step idiom<<up idiom<<xpu idiom<^+is idiom<betwe+#+and idiom<fell idiom<just idiom<only
      idiom<reach+only idiom>) idiom>>% idiom>>) idiom>>- idiom>>= idiom>>>) idiom>>>- idiom>>>= idiom>>again
      idiom>>behin idiom>>bf idiom>>fp idiom>>index idiom>>its idiom>>laten idiom>>main idiom>>mode idiom>>moved
      idiom>>new idiom>>on idiom>>runni idiom>>shape idiom>>slowd idiom>>speed idiom>>start idiom>>than idiom>>that
      idiom>at idiom>behin idiom>faste+$ idiom>longe+$ idiom>of+fp idiom>of+fp+# idiom>of+its idiom>of+perfo
      idiom>on+V+$ idiom>slowd idiom>slowe+$ idiom>slowe+than+on idiom>throu idiom>with idiomabout<>slowe idiomby<>$
      idiomis:#+perce idiomis:five+times idiomis:tripl idiomis:twice+as+slow idiomis<>of idiomjust<>of idiomnear:/
      idiomnear:again idiomnear:as idiomnear:befor idiomnear:bench idiomnear:bf idiomnear:confi idiomnear:dashb
      idiomnear:decod idiomnear:gives idiomnear:its idiomnear:just idiomnear:layer idiomnear:lost idiomnear:moved
      idiomnear:new idiomnear:now idiomnear:op idiomnear:perfo idiomnear:produ idiomnear:relea idiomnear:searc
      idiomnear:secon idiomnear:see idiomnear:set idiomnear:start idiomnear:take idiomnear:tenso idiomnear:than
      idiomnear:token idiomnear:up idiomnear:we idiomnear:xpu idiomnext:bring idiomnext:commi idiomnext:do
      idiomnext:float idiomnext:ident idiomnext:rever idiomnext:that idiomonly<>of inverse<<ratio inverse>>V
      inversenear:ratio label:algbw label:float label:fwd label:gb label:hrnet label:i label:matmu label:media
      label:mobil label:sampl label:xpu labels_differ left<<<= left<<<for left<<i left<<multi left<<outpu left<<reach
      left<<with left<reach left>>>= left>>>is left>>>left left>>>not left>>>so left>>card left>>m left>>nativ
      left>>previ left>>qwen left>of+previ leftis:tenth leftnear:# leftnear:V leftnear:card leftnear:for leftnear:i
      leftnear:multi leftnear:nativ leftnear:outpu leftnear:previ leftnear:produ leftnear:qwen leftnear:reach
      leftnear:runs leftnear:what leftnext:about leftnext:mode leftnext:start leftreach<>of lost<<<and lost<<<are
      lost<<<eight lost<<<has lost<<<in lost<<<m lost<<<with lost<<<worke lost<<= lost<<V lost<<at lost<<movin
      lost<<paral lost<<secon lost<<that lost<V+costs+us lost<costs+us lost>$ lost>, lost>>>- lost>>>to lost>>behin
      lost>>for lost>>is lost>>it lost>>on lost>>time lost>>wheel lost>behin lost>with lostat<>$ lostby<>with
      lostis:#+/+# lostnear:V lostnear:are lostnear:at lostnear:behin lostnear:down lostnear:every lostnear:had
      lostnear:movin lostnear:paral lostnear:perfo lostnear:prefi lostnear:than lostnext:at lostnext:build lostnext:does
      lostnext:expec lostnext:is lostnext:large lostnext:on lostnext:too lostnext:us lostnext:versi lostnext:withi
      output_sided&among_1 output_sided&in_B/s output_sided&of_5 pair&table&table&together_True
      read_another_way&one_of_4 rounds_the_figures said_as_a_gain size:<>$ size<<- size<<<accep size<<<be size<<<bench
      size<<<but size<<<expec size<<<facto size<<<newer size<<<night size<<<than size<<<we size<<= size<<about
      size<<argma size<<at size<<batch size<<compi size<<confi size<<convn size<<docke size<<does size<<eager
      size<<enabl size<<epoch size<<get size<<got size<<has size<<k size<<logpr size<<mean size<<old size<<outpu
      size<<reach size<<resul size<<rough size<<scrip size<<secon size<<see size<<take size<<throu size<<to size<<weigh
      size<D+by size<V+gives size<^+is size<are size<gener+at size<got size<it's size<lose size<obser size<rough
      size<speed+of size<take size<throu+by size<was size<we+lose size>) size>>>!it size>>>( size>>>) size>>>b
      size>>>batch size>>>i size>>>just size>>>left size>>>so size>>basel size>>bf size>>dense size>>end size>>had
      size>>image size>>in size>>main size>>n size>>nativ size>>new size>>night size>>norma size>>ones size>>rate
      size>>set size>>slowd size>>sycl size>>three size>>week size>>what size>>wheel size>as+long size>end size>faste+$
      size>in+V size>in+V+$ size>longe+$ size>of+V+$ size>of+fp size>of+fp+# size>of+nativ size>of+throu+$
      size>of+throu+with size>over size>slowd size>slowe+in+V size>slowe+than+on size>slowe+than+with size>speed+of
      size>that+of size>throu+of sizearoun<>$ sizeby<>on sizefrom<>in sizeis:fifth sizeis:five+times
      sizeis:twice+as+slow sizeis<>as sizeis<>behin sizenear:about sizenear:affec sizenear:argma sizenear:basel
      sizenear:befor sizenear:behin sizenear:compi sizenear:convn sizenear:d sizenear:dlrm sizenear:docke sizenear:enabl
      sizenear:every sizenear:finis sizenear:from sizenear:geome sizenear:get sizenear:gguf sizenear:had sizenear:handw
      sizenear:ident sizenear:index sizenear:logpr sizenear:long sizenear:norma sizenear:ones sizenear:point
      sizenear:range sizenear:reach sizenear:refer sizenear:repla sizenear:rough sizenear:scrip sizenear:searc
      sizenear:see sizenear:sycl sizenear:test sizenear:than sizenear:three sizenear:to sizenear:trans sizenear:week
      sizenear:works sizenext:also sizenext:as sizenext:bring sizenext:build sizenext:built sizenext:conte sizenext:do
      sizenext:expec sizenext:fast sizenext:gpu sizenext:group sizenext:ident sizenext:insta sizenext:local sizenext:n
      sizenext:norma sizenext:own sizenext:sampl sizenext:versi sizenext:when steps_unsided steps_unsided&among_4
      steps_unsided&title_compares_True whole>>V wholenear:V wholenear:laten wholenear:with
    -4: >-
      added-<>$ added<- added<<are added<<cpu added<<cuts added<<down added<<fell added<<for added<<only added<<per
      added<<proce added<<to added<<with added<and added<fell+by added<is+about added>$ added>>>Q added>>at added>>below
      added>>is added>>speed added>>to added>below addednear:% addednear:below addednear:concu addednear:cpu
      addednear:cuts addednear:down addednear:fell addednear:only addednear:proce addednear:rate addednear:secon
      addednear:speed addednext:# addednext:- addednext:are addednext:from addednext:that aside_sided&in_
      aside_sided&in_it/s aside_unsided&of_5 bad<#+at bad<,+#+, bad</ bad<<<) bad<<<are bad<<<b bad<<<be bad<<<been
      bad<<<cpu bad<<<d bad<<<do bad<<<encod bad<<<geome bad<<<got bad<<<is bad<<<limit bad<<<looku bad<<<new
      bad<<<nodes bad<<<only bad<<<pictu bad<<<power bad<<<queue bad<<<repor bad<<<sched bad<<<scori bad<<<secon
      bad<<<size bad<<<slow bad<<<slowe bad<<<spend bad<<<threa bad<<<traci bad<<<under bad<<<vecto bad<<<video
      bad<<<width bad<<anoth bad<<block bad<<by bad<<card bad<<chang bad<<clip bad<<d bad<<detec bad<<dynam bad<<files
      bad<<flux bad<<gpu bad<<have bad<<laten bad<<minut bad<<moved bad<<must bad<<nonze bad<<off bad<<qwen bad<<ran
      bad<<reads bad<<sync bad<<trace bad<<two bad<<upsca bad<<use bad<<versi bad<<we bad<<went bad<<where bad<<whole
      bad<<width bad<<withi bad<= bad<=+#+takes bad<D+: bad<Q+at+batch bad<Q+for bad<Q+with bad<^+D+: bad<^+Q+->
      bad<^+it+needs bad<^+we+get bad<all bad<anoth bad<at+batch bad<clip+takes bad<file+takes bad<got bad<i+have
      bad<need bad<of bad<out+of bad<step+is bad<took bad<ttft+is bad<two bad<versi+takes bad<we+get bad<withi bad>,+V
      bad>,+then bad>->+Q bad>>>aroun bad>>>batch bad>>>betwe bad>>>clear bad>>>decod bad>>>first bad>>>gives bad>>>kv
      bad>>>layer bad>>>pin bad>>>s bad>>>slow bad>>>usage bad>>>which bad>>b bad>>build bad>>calls bad>>chang
      bad>>check bad>>compi bad>>dynam bad>>each bad>>eithe bad>>every bad>>finis bad>>has bad>>milli bad>>ms bad>>prefi
      bad>>ram bad>>so bad>>then bad>>there bad>>threa bad>>w bad>are bad>concu bad>epoch bad>for+#+m bad>milli
      bad>on+D+and bad>so bad>steps bad>threa bad>to+compi bad>token bad>x bad_first=, bad_first=on+D+and bad_label:all
      bad_label:avg bad_label:b bad_label:conv bad_label:dense bad_label:jit bad_label:len bad_label:runni
      bad_label:uniqu badbatch<>$ badby<>, badin<>and badis<>$ badnear:affec badnear:as badnear:be badnear:budge
      badnear:cache badnear:check badnear:code badnear:conte badnear:cut badnear:d badnear:decod badnear:eithe
      badnear:files badnear:first badnear:flag badnear:gb badnear:graph badnear:h badnear:ident badnear:induc
      badnear:itera badnear:kerne badnear:laten badnear:loadi badnear:logpr badnear:milli badnear:must badnear:nearl
      badnear:night badnear:old badnear:paral badnear:photo badnear:prefi badnear:pytho badnear:qwen badnear:ram
      badnear:reads badnear:reduc badnear:shard badnear:sizes badnear:slow badnear:speec badnear:state badnear:take
      badnear:this badnear:times badnear:timin badnear:trace badnear:upsca badnear:versi badnear:vocod badnear:w
      badnear:we badnear:whole badnear:width badnear:withi badnear:x badnear:zero badneed<>$ badnext:!D badnext:!down
      badnext:!expec badnext:!speed badnext:/ badnext:above badnext:activ badnext:adds badnext:anoth badnext:b
      badnext:backw badnext:build badnext:c badnext:chip badnext:day badnext:did badnext:every badnext:few badnext:forwa
      badnext:fp badnext:get badnext:gpus badnext:guard badnext:how badnext:i've badnext:infer badnext:layer
      badnext:minut badnext:moved badnext:peaks badnext:post badnext:preci badnext:selec badnext:still badnext:take
      badnext:than badnext:week badnext:workl badtakes<>to bare(<>, bare,<>and bare<# bare<( bare<,+windo bare<<<backw
      bare<<<batch bare<<<been bare<<<conta bare<<<fine bare<<<insta bare<<<job bare<<<layer bare<<<mode bare<<<pip
      bare<<<regre bare<<<runs bare<<<so bare<<<than bare<<<trace bare<<<tune bare<<<two bare<<<under bare<<<value
      bare<<<what bare<<<width bare<<<x bare<<anyth bare<<at bare<<b bare<<back bare<<cache bare<<conta bare<<every
      bare<<got bare<<graph bare<<head bare<<i bare<<input bare<<m bare<<model bare<<moved bare<<near bare<<outpu
      bare<<pytho bare<<reque bare<<schem bare<<slowe bare<<still bare<<there bare<<tried bare<<use bare<<versi
      bare<Q+at+batch bare<V+, bare<all bare<at+batch bare<for bare<had bare<i+use bare<near bare<on bare<over
      bare<width bare>,+# bare>,+#+) bare>,+#+, bare>,+#+and bare>,+with bare>>% bare>>>( bare>>>, bare>>>- bare>>>about
      bare>>>i bare>>>ident bare>>>it bare>>>still bare>>>them bare>>as bare>>batch bare>>both bare>>calls bare>>check
      bare>>concu bare>>cpu bare>>epoch bare>>equal bare>>gb bare>>gives bare>>it bare>>like bare>>milli bare>>of
      bare>>out bare>>run bare>are bare>concu bare>epoch bare>gives bare>gpus bare>layer bare>milli bare>on+both bare>so
      bare>w bare>worke barebatch<>$ barebatch<>, barebetwe<>and bareis<>on barenear:affec barenear:anyth barenear:as
      barenear:behav barenear:betwe barenear:calls barenear:came barenear:conta barenear:conte barenear:cut barenear:day
      barenear:equal barenear:finis barenear:graph barenear:head barenear:i barenear:input barenear:lasts barenear:later
      barenear:m barenear:max barenear:memor barenear:milli barenear:moved barenear:near barenear:nearl barenear:need
      barenear:pytho barenear:schem barenear:shoul barenear:sizes barenear:than barenear:there barenear:threa
      barenear:trace barenear:tried barenear:use barenear:versi barenear<>$ barenext:back barenext:count barenext:eight
      barenext:fast barenext:layer barenext:me barenext:memor barenext:need barenext:ops barenext:peak barenext:peaks
      barenext:rever barenext:runs barenext:than barenext:was barenext:weigh barenext:what bareto<>on between:%
      between:and between:answe between:anyth between:back between:been between:both between:budge between:case
      between:check between:clien between:clip between:const between:costs between:creat between:datal between:dynam
      between:epoch between:event between:exper between:fine between:flag between:forwa between:gpu between:hf
      between:indic between:itsel between:last between:layer between:loss between:outpu between:peak between:pip
      between:prior between:qwen between:reduc between:refre between:runti between:say between:sd between:slow
      between:state between:takin between:than between:then between:topk between:trans between:u between:users
      between:video both</ both<costs both<runs both<throu both>,+# both>on+D both>x bothlisted>, claim&near_comparison
      factor<<- factor<<<after factor<<fit factor<<this factor>>>and factor>>at factor>>per factor>>we factor>>with
      factor>per factor>preci factoris:facto+# factorit<>per factornear:at factornear:fit factornear:frame
      factornear:host factornear:model factornear:per factornear:size factornear:this factornear:use factornext:each
      figure(<>) figure,<>at figure-><>x figure<#+was figure<(+)+takes figure<)+: figure<<<!, figure<<<!V figure<<<!from
      figure<<<back figure<<<be figure<<<build figure<<<corre figure<<<dashb figure<<<final figure<<<got figure<<<graph
      figure<<<i'm figure<<<limit figure<<<m figure<<<new figure<<<norma figure<<<or figure<<<p figure<<<queue
      figure<<<reque figure<<<resul figure<<<scori figure<<<size figure<<<slow figure<<<still figure<<<suite
      figure<<<than figure<<<traci figure<<<varia figure<<<vecto figure<<<video figure<<and figure<<atten figure<<bert
      figure<<bit figure<<by figure<<compu figure<<contr figure<<copie figure<<d figure<<datal figure<<done
      figure<<encod figure<<exper figure<<face figure<<file figure<<follo figure<<h figure<<infer figure<<its
      figure<<itsel figure<<laten figure<<loss figure<<makes figure<<must figure<<nonze figure<<of figure<<out
      figure<<prepr figure<<reduc figure<<regre figure<<resne figure<<resto figure<<runs figure<<shard figure<<size
      figure<<so figure<<state figure<<steps figure<<sync figure<<takes figure<<this figure<<warm figure<<went
      figure<<withi figure<Q+x+-> figure<V+gave figure<^+it+costs figure<^+it+needs figure<^+we+get figure<clip+takes
      figure<done+in figure<forwa figure<forwa+is figure<have figure<i+have figure<it figure<it+costs figure<on+D+:
      figure<promp+in figure<regre+from figure<resto figure<runti figure<step figure<step+is figure<tp+= figure<trans
      figure<two figure<versi+takes figure<we+get figure<withi figure<x+-> figure>,+backw figure>,+with figure>->+Q
      figure>->+Q+$ figure>>( figure>>-> figure>>>!it figure>>>/ figure>>>are figure>>>devic figure>>>file
      figure>>>finis figure>>>insta figure>>>norma figure>>>prefi figure>>>slowe figure>>>than figure>>>that
      figure>>>trans figure>>and figure>>are figure>>at figure>>audio figure>>bench figure>>cache figure>>chang
      figure>>chunk figure>>core figure>>cpu figure>>dynam figure>>epoch figure>>have figure>>it figure>>kerne
      figure>>loadi figure>>longe figure>>or figure>>p figure>>prepr figure>>repli figure>>run figure>>so figure>>steps
      figure>>take figure>>there figure>>train figure>>up figure>>which figure>>write figure>and+i figure>and+p
      figure>and+write figure>at+batch figure>at+batch+# figure>for+#+m figure>for+Q figure>more figure>on+D+and
      figure>so figure>to+Q+$ figure>to+compi figure>x figure>x+-> figure>x+->+Q figure^<>clip figureabout<>,
      figureat<>and figuredecod<>$ figurefor<>, figureit<>$ figurelisted<, figurenear:after figurenear:atten
      figurenear:bert figurenear:bit figurenear:build figurenear:chunk figurenear:code figurenear:contr figurenear:copie
      figurenear:d figurenear:datal figurenear:docum figurenear:done figurenear:dropp figurenear:encod figurenear:equal
      figurenear:exper figurenear:file figurenear:follo figurenear:fp figurenear:h figurenear:hf figurenear:it
      figurenear:line figurenear:longe figurenear:loss figurenear:makes figurenear:must figurenear:node figurenear:reduc
      figurenear:regre figurenear:relat figurenear:reque figurenear:resne figurenear:resto figurenear:resum
      figurenear:run figurenear:runs figurenear:s figurenear:secon figurenear:two figurenear:vocod figurenear:warm
      figurenear:week figurenear:went figurenear:when figurenear:withi figurenear:write figurenear:x figurenext:!D
      figurenext:!down figurenext:!expec figurenext:!speed figurenext:adds figurenext:backw figurenext:c
      figurenext:cachi figurenext:compu figurenext:cores figurenext:expen figurenext:few figurenext:final
      figurenext:forwa figurenext:fp figurenext:gives figurenext:gpus figurenext:guard figurenext:had figurenext:happe
      figurenext:int figurenext:itsel figurenext:of figurenext:penal figurenext:preci figurenext:run figurenext:steps
      figurenext:succe figurenext:swap figurenext:takin figurenext:than figurenext:they figurenext:users figurenext:vae
      figurenext:we figurenext:workl figurerough<>$ figuresampl<>, figurethrou<>, figureunder<>$ figurewithi<>$
      gap&rounds_the_figures good<#+for good<<<!V good<<<!from good<<<V good<<<as good<<<behav good<<<build good<<<compl
      good<<<corre good<<<detec good<<<every good<<<frame good<<<got good<<<have good<<<i'm good<<<indic good<<<itera
      good<<<loadi good<<<memor good<<<more good<<<ms good<<<queue good<<<regre good<<<reque good<<<resul good<<<runs
      good<<<ryzen good<<<sente good<<<spend good<<<suite good<<<than good<<<two good<<<upsca good<<= good<<anyth
      good<<bert good<<betwe good<<budge good<<copie good<<costs good<<data good<<decod good<<draft good<<evalu
      good<<exper good<<face good<<follo good<<forwa good<<geome good<<hf good<<input good<<kv good<<loss good<<near
      good<<need good<<profi good<<reduc good<<regre good<<remov good<<reque good<<resto good<<slowe good<<state
      good<<them good<<times good<D+gives good<Q+on good<after+is good<at good<betwe good<by good<costs good<done+in
      good<i+use good<more+than good<moved+from good<near good<on+D+: good<promp+in good<regre+from good<resto good<runs
      good<runs+in good<spend good<step good<they+take good<throu good>,+#+, good>,+#+and good>,+and+i good>>:
      good>>>about good>>>batch good>>>cache good>>>decod good>>>devic good>>>engin good>>>i good>>>input good>>>it
      good>>>kv good>>>machi good>>>norma good>>>not good>>>prefi good>>>prior good>>>shape good>>>slowe good>>>than
      good>>>to good>>>usage good>>>was good>>bench good>>block good>>cache good>>check good>>cpu good>>equal
      good>>finis good>>had good>>kerne good>>later good>>layer good>>rathe good>>repli good>>slow good>>so good>>to
      good>>two good>>w good>>where good>>which good>>x good>and+#+$ good>and+i good>and+p good>for+# good>for+Q
      good>gives good>image good>it good>more+$ good>out good>out+of good>rathe good>rathe+than good>so good>threa
      good>to+#+on good>token good>w good>with+# good>x good_first=out+of good_first=with good_label:ascen
      good_label:avg good_label:basic good_label:compl good_label:index good_label:len good_label:of good_label:true
      good_label:uniqu goodabout<>, goodaroun<>, gooddecod<>$ goodfor<>, goodfrom<>to goodgives<>$ goodgives<>on
      goodlisted<and goodnear:add goodnear:answe goodnear:anyth goodnear:back goodnear:bert goodnear:check
      goodnear:copie goodnear:costs goodnear:data goodnear:datal goodnear:detec goodnear:draft goodnear:evalu
      goodnear:exper goodnear:firmw goodnear:follo goodnear:geome goodnear:going goodnear:h goodnear:input
      goodnear:itsel goodnear:kv goodnear:logpr goodnear:loss goodnear:n goodnear:near goodnear:or goodnear:overl
      goodnear:profi goodnear:reduc goodnear:regre goodnear:relat goodnear:resto goodnear:runs goodnear:shoul
      goodnear:slow goodnear:slowd goodnear:thous goodnear:tried goodnear:video goodnear:w goodnear<>$ goodnext:!D
      goodnext:!expec goodnext:( goodnext:/ goodnext:at goodnext:c goodnext:card goodnext:cases goodnext:decod
      goodnext:expen goodnext:fast goodnext:gpus goodnext:guard goodnext:happe goodnext:infer goodnext:manag goodnext:me
      goodnext:misse goodnext:ops goodnext:param goodnext:peak goodnext:peaks goodnext:repor goodnext:reque goodnext:run
      goodnext:same goodnext:succe goodnext:swap goodnext:them goodnext:times goodnext:u goodnext:users goodnext:w
      goodnext:workl goodrough<>$ goodspend<>in goodthrou<>, idiom<<% idiom<<- idiom<<<, idiom<<<are idiom<<<as
      idiom<<<infer idiom<<<of idiom<<<perf idiom<<after idiom<<also idiom<<batch idiom<<gener idiom<<lora idiom<<lstm
      idiom<<that idiom<D+takes idiom<^+it's idiom<costs+about idiom<cpu+is idiom<dropp idiom<gener+speed idiom<laten
      idiom>-> idiom>->+Q idiom>->+Q+x idiom>>-> idiom>>>on idiom>>bump idiom>>card idiom>>commi idiom>>going
      idiom>>much idiom>>ones idiom>>s idiom>after idiom>after+V idiom>as+long+as idiom>slowe+on idiom>slowe+on+D
      idiomis:x+# idiomis<>slowe idiomnear:also idiomnear:bump idiomnear:commi idiomnear:deter idiomnear:going
      idiomnear:it idiomnear:lora idiomnear:lstm idiomnear:much idiomnear:old idiomnear:ones idiomnear:servi
      idiomnear:their idiomnext:: idiomnext:after idiomnext:first idiomnext:for idiomnext:shoul idiomnext:switc
      idiomnext:xpu idiomspeed<>after idiomup<>of label:convn label:d label:it label:llama label:on label:outpu
      label:reque label:size label:to label:up left<+ left<<% left<<<, left<<gpu left<<of left<<resne left<<rough
      left<<up left<^+lost left<rough left<up left>># left>>% left>>>% left>>>and left>>is left>>per left>>run
      left>>token left>slowe leftby<>$ leftis<>of leftlost<>of leftnear:data leftnear:image leftnear:over leftnear:resne
      leftnear:rough leftnear:run leftnear:step leftnear:train leftnear:up leftnext:i leftnext:is leftnext:not
      leftnext:on leftnext:we leftrough<>of lost+<>$ lost<<<, lost<<<answe lost<<<first lost<<<for lost<<<input
      lost<<<it lost<<almos lost<<aroun lost<<deliv lost<<detec lost<<does lost<<gemm lost<<it's lost<<obser lost<<peak
      lost<<raise lost<<resne lost<<train lost<<turni lost<<uses lost<<utili lost<almos lost<aroun lost<get
      lost<takes+about lost<up lost>># lost>>% lost>>>V lost>>>k lost>>as lost>>laten lost>>model lost>>not lost>>over
      lost>>run lost>>step lost>>takes lost>laten lost>longe+per lost>of lost>of+D lostabout<>longe lostabout<>slowe
      lostnear:almos lostnear:aroun lostnear:deliv lostnear:detec lostnear:each lostnear:first lostnear:gemm
      lostnear:gener lostnear:just lostnear:minut lostnear:not lostnear:obser lostnear:over lostnear:preci
      lostnear:raise lostnear:resne lostnear:since lostnear:turni lostnear:uses lostnear:vram lostnear:xpu
      lostnext:about lostnext:all lostnext:also lostnext:and lostnext:becau lostnext:each lostnext:every lostnext:more
      lostnext:much lostnext:of lostnext:see lostnext:so lostnext:with losttakes<>of output_sided&of_1
      pair&same_metric_False&apart_5 printed_figures&one_of_2 regression&agrees_with_a_claim size<#+d+is size<<<)
      size<<<batch size<<<does size<<<each size<<<from size<<<infer size<<<needs size<<<one size<<<perf size<<<runs
      size<<<step size<<<that size<<<torch size<<<up size<<after size<<api size<<can size<<data size<<dtype size<<durin
      size<<each size<<eats size<<encod size<<fit size<<goes size<<going size<<gpus size<<have size<<hover size<<idle
      size<<induc size<<issue size<<lstm size<<matmu size<<more size<<near size<<net size<<of size<<one size<<reser
      size<<says size<<size size<<tacot size<<teach size<<that size<<that' size<<they size<<under size<<wait
      size<D+takes size<^+it's size<at size<at+about size<cpu+is size<d+is size<dtype size<eager+:++ size<expec
      size<gener+speed size<hover+at size<is+only size<laten size<near size<shows size<sits+at size<time size<under
      size>,+and size>-> size>->+Q size>->+Q+x size>>-> size>>>epoch size>>>from size>>>model size>>>than size>>>which
      size>>atten size>>batch size>>expec size>>first size>>gpu size>>large size>>lengt size>>linux size>>minut
      size>>month size>>much size>>numbe size>>profi size>>thres size>>total size>>train size>after+V size>but size>cpu
      size>minut size>of+sampl+in size>of+step size>per size^<>is sizein<>$ sizeis:facto+# sizeis:x+# sizeit<>per
      sizenear:% sizenear:atten sizenear:becau sizenear:bigge sizenear:busy sizenear:can sizenear:core sizenear:devic
      sizenear:dtype sizenear:durin sizenear:eats sizenear:encod sizenear:fit sizenear:frame sizenear:goes
      sizenear:going sizenear:have sizenear:host sizenear:hover sizenear:image sizenear:induc sizenear:issue
      sizenear:large sizenear:lengt sizenear:lstm sizenear:month sizenear:most sizenear:much sizenear:near sizenear:net
      sizenear:one sizenear:quest sizenear:reser sizenear:sampl sizenear:says sizenear:scatt sizenear:servi sizenear:so
      sizenear:tacot sizenear:teach sizenear:they sizenear:thres sizenear:video sizenear:wait sizenear<>$ sizenext:!in
      sizenext:cpu sizenext:data sizenext:days sizenext:first sizenext:gpus sizenext:guess sizenext:launc sizenext:new
      sizenext:numbe sizenext:on sizenext:one sizenext:quick sizenext:respo sizenext:throu sizenext:was sizenext:which
      sizenext:whole sizenext:xpu sizespeed<>after steps_sided&in_ steps_sided&of_0 steps_unsided&among_3
      steps_unsided&of_2 table_or_steps&behind_2 whole<<# wholenear:#
    -8: >-
      added<# added<<% added<<<# added<<<Q added<<V added<<infer added<<is added<<throu added<<token added<in added>>>%
      added>>D added>>throu added>of+time addedis:third addednear:are addednear:from addednear:infer addednext:of
      as_added&title as_added&title_None as_listed&title_None aside_sided&among_4 aside_sided&of_2 aside_unsided&among_0
      bad(<>) bad<#+and bad<)+: bad<,+#+and bad<<<about bad<<<awq bad<<<behav bad<<<docs bad<<<does bad<<<each
      bad<<<good bad<<<graph bad<<<hf bad<<<hits bad<<<infer bad<<<it bad<<<large bad<<<layer bad<<<make bad<<<manag
      bad<<<pp bad<<<print bad<<<promp bad<<<qwen bad<<<same bad<<<searc bad<<<shows bad<<<than bad<<<this bad<<<throu
      bad<<<train bad<<<tried bad<<<we bad<<<went bad<<<what bad<<add bad<<all bad<<answe bad<<as bad<<avg bad<<b
      bad<<befor bad<<bench bad<<bit bad<<call bad<<coale bad<<cold bad<<every bad<<execu bad<<file bad<<flag bad<<for
      bad<<forwa bad<<frame bad<<induc bad<<kv bad<<m bad<<need bad<<night bad<<param bad<<prepr bad<<profi bad<<promp
      bad<<sampl bad<<scori bad<<shard bad<<size bad<<so bad<<still bad<<that bad<<trans bad<<ttft bad<<warmu bad<<weigh
      bad<<x bad<<yolo bad<V+gives bad<^+at bad<as bad<batch bad<by bad<execu+in bad<from+#+to bad<gener+throu+: bad<has
      bad<promp+execu+in bad<runs bad<size bad<throu+: bad<under bad<windo bad># bad>,+with bad>: bad>>: bad>>># bad>>>(
      bad>>>/ bad>>>code bad>>>entir bad>>>model bad>>>more bad>>>much bad>>>now bad>>>queue bad>>>resul bad>>>slowe
      bad>>>still bad>>>takes bad>>>them bad>>>to bad>>>up bad>>about bad>>clip bad>>cpu bad>>epoch bad>>ident
      bad>>later bad>>pin bad>>runs bad>>sampl bad>>slow bad>>step bad>>steps bad>>takes bad>>this bad>>token bad>later
      bad>of bad>on+cpu bad>on+it bad>to+#+$ bad>with+# bad_figure&said_None&version_False&device_False bad_first=
      bad_first=with bad_label:avera bad_label:bench bad_label:d bad_label:finis bad_label:last bad_label:layer
      bad_label:nodes bad_label:not bad_label:outpu bad_label:prefi bad_label:req bad_label:reque bad_label:seq
      bad_label:shape bad_label:to bad_label:total bad_label:treat bad_label:vulka bad_label:xpu badanoth<>$ badas<>$
      badat<>$ badcosts<>$ badfrom<>to badlisted>and badnear:about badnear:add badnear:anoth badnear:avg badnear:bench
      badnear:bit badnear:block badnear:calls badnear:case badnear:clien badnear:coale badnear:cold badnear:compu
      badnear:cpu badnear:detec badnear:dynam badnear:epoch badnear:execu badnear:file badnear:finis badnear:forwa
      badnear:fp badnear:got badnear:gpu badnear:half badnear:init_ badnear:kv badnear:lande badnear:later badnear:loop
      badnear:mask badnear:metri badnear:ms badnear:nonze badnear:p badnear:param badnear:pass badnear:pin badnear:profi
      badnear:quick badnear:reque badnear:say badnear:scori badnear:seque badnear:size badnear:still badnear:sync
      badnear:ttft badnear:under badnear:unrol badnear:use badnear:warmu badnear:was badnear:weigh badnear:work
      badnear:year badnear:yolo badneeds<>to badnext:!from badnext:) badnext:about badnext:any badnext:at badnext:bottl
      badnext:calls badnext:can badnext:count badnext:feels badnext:gives badnext:i badnext:itsel badnext:logs
      badnext:need badnext:of badnext:run badnext:slowe badnext:stude badnext:tell badnext:them badnext:they badnext:too
      badnext:train badnext:usage badnext:wait badnext:was badnext:you badspend<>in badtakes<>for bare<#+and bare<,
      bare<,+#+, bare<,+#+and bare<<( bare<<<( bare<<<awq bare<<<b bare<<<behav bare<<<compi bare<<<does bare<<<gradi
      bare<<<have bare<<<input bare<<<large bare<<<lengt bare<<<memor bare<<<nodes bare<<<of bare<<<size bare<<<slow
      bare<<<slowe bare<<<tried bare<<above bare<<of bare<<only bare<<plain bare<<so bare<<that bare<<width bare<above
      bare<batch bare<batch+size bare<betwe bare<has bare<use bare># bare>) bare>>) bare>>: bare>>># bare>>>now
      bare>>>slow bare>>>slowe bare>>are bare>>at bare>>each bare>>finis bare>>had bare>>ident bare>>in bare>>is
      bare>>layer bare>>model bare>>not bare>>slow bare>>than bare>>threa bare>>times bare>>w bare>and+#+$ bare>clien
      bare>clien+$ bare>threa bare>times bare>to+# bare>to+#+$ bare>to+#+on bare>token barefrom<>to barenear:%
      barenear:( barenear:) barenear:above barenear:at barenear:b barenear:back barenear:be barenear:both barenear:cache
      barenear:check barenear:clien barenear:every barenear:flag barenear:from barenear:gb barenear:gives barenear:got
      barenear:ident barenear:layer barenear:only barenear:plain barenear:reque barenear:same barenear:slow
      barenear:slowd barenear:still barenear:times barenear:train barenear:w barenear:width barenext:above
      barenext:batch barenext:did barenext:from barenext:gives barenext:manag barenext:same barenext:step barenext:them
      barenext:then barewith<>clien barewith<>threa between:- between:above between:at between:atten between:audio
      between:batch between:bench between:block between:build between:chang between:core between:cpu between:detec
      between:entir between:every between:files between:have between:insta between:kerne between:limit between:longe
      between:mask between:max between:promp between:regio between:reque between:runs between:shoul between:takes
      between:they between:this between:time between:times between:token between:train between:ultra between:went
      between:x both<: both<at both<execu+in both<promp+execu+in both<throu+: both<to both>to claim_of_6 factor<<activ
      factor<<batch factor<<bug factor<<needs factor<<of factor<<peak factor<^ factor<it factor<needs factor>>>Q
      factor>>is factor>>memor factor>>ram factor>>to factor>memor factor>to factoris:halve factornear:-
      factornear:batch factornear:be factornear:bug factornear:for factornear:memor factornear:needs factornear:peak
      factornear:ram factornear:to factornear:we factornext:# factornext:are factornext:than factoruses<>memor
      figure,<>after figure:<>$ figure<#+at figure<</ figure<<<and figure<<<docs figure<<<encod figure<<<good
      figure<<<hits figure<<<infer figure<<<loadi figure<<<looku figure<<<param figure<<<pp figure<<<print
      figure<<<recog figure<<<regre figure<<<sampl figure<<<sleep figure<<<spend figure<<<start figure<<<this
      figure<<<train figure<<anoth figure<<avg figure<<be figure<<befor figure<<bench figure<<block figure<<cache
      figure<<calls figure<<captu figure<<coale figure<<cold figure<<data figure<<do figure<<dropp figure<<evalu
      figure<<execu figure<<find figure<<first figure<<gave figure<<have figure<<hf figure<<image figure<<k figure<<kv
      figure<<limit figure<<loadi figure<<log figure<<long figure<<maybe figure<<minut figure<<more figure<<need
      figure<<next figure<<night figure<<node figure<<over figure<<packa figure<<param figure<<pass figure<<pp
      figure<<prefi figure<<promp figure<<reads figure<<remov figure<<sampl figure<<send figure<<sente figure<<shows
      figure<<spend figure<<staye figure<<tg figure<<than figure<<them figure<<times figure<<token figure<<trans
      figure<<under figure<<warmu figure<<weigh figure<<which figure<<would figure<<yolo figure<anoth figure<be+done+in
      figure<bf+#+: figure<decod figure<execu+in figure<for figure<gave figure<gener+throu+: figure<has figure<in+under
      figure<infer+, figure<is+about figure<it+in figure<maybe figure<more+than figure<promp+execu+in figure<runs
      figure<runs+it+in figure<sampl figure<say figure<spend figure<staye+at figure<still+takes figure<throu+:
      figure<times figure>$ figure>,+so figure>: figure>>: figure>>>!, figure>>># figure>>>anoth figure>>>b
      figure>>>backw figure>>>batch figure>>>costs figure>>>cpu figure>>>decod figure>>>entir figure>>>first
      figure>>>for figure>>>gener figure>>>it figure>>>last figure>>>layer figure>>>more figure>>>over figure>>>queue
      figure>>>shape figure>>>them figure>>>throu figure>>about figure>>clien figure>>conne figure>>each figure>>eithe
      figure>>first figure>>gpu figure>>image figure>>is figure>>lande figure>>later figure>>limit figure>>line
      figure>>mask figure>>more figure>>runs figure>>sampl figure>>slowe figure>>takes figure>>was figure>>week
      figure>>when figure>and+p+# figure>clip figure>later figure>on+# figure>on+it+and figure>or figure>run
      figureanoth<>$ figurearoun<>, figurecosts<>$ figuredoes<>on figurefrom<>to figurelisted>, figurenear:(
      figurenear:- figurenear:/ figurenear:add figurenear:anoth figurenear:answe figurenear:are figurenear:avg
      figurenear:be figurenear:befor figurenear:bench figurenear:block figurenear:calls figurenear:captu
      figurenear:chang figurenear:clip figurenear:coale figurenear:cold figurenear:compu figurenear:conne
      figurenear:data figurenear:detec figurenear:do figurenear:eithe figurenear:evalu figurenear:execu figurenear:find
      figurenear:frame figurenear:gpu figurenear:half figurenear:have figurenear:kv figurenear:lande figurenear:later
      figurenear:log figurenear:long figurenear:mask figurenear:maybe figurenear:metri figurenear:next figurenear:night
      figurenear:nonze figurenear:or figurenear:packa figurenear:param figurenear:pass figurenear:pin figurenear:pp
      figurenear:prefi figurenear:promp figurenear:reads figurenear:remov figurenear:sampl figurenear:sdk
      figurenear:send figurenear:shows figurenear:size figurenear:sizes figurenear:slowe figurenear:spend
      figurenear:staye figurenear:steps figurenear:sync figurenear:take figurenear:takes figurenear:tg figurenear:them
      figurenear:times figurenear:to figurenear:warmu figurenear:weigh figurenear:work figurenear:yolo figureneed<>$
      figureneeds<>to figurenext:) figurenext:any figurenext:at figurenext:bottl figurenext:calls figurenext:chang
      figurenext:chip figurenext:count figurenext:day figurenext:each figurenext:loss figurenext:train figurenext:up
      figurenext:usage figurenext:wait figurenext:warmu figureruns<>$ figuretakes<>to figuretoken<>to good,<>, good,<>at
      good<#+at good<<% good<<<# good<<<% good<<<about good<<<alloc good<<<backw good<<<calls good<<<final good<<<fine
      good<<<gradi good<<<host good<<<m good<<<param good<<<per good<<<reads good<<<same good<<<sampl good<<<servi
      good<<<size good<<<slow good<<<step good<<<trace good<<<tried good<<<tune good<<above good<<add good<<after
      good<<all good<<are good<<atten good<<avg good<<calls good<<clien good<<dashb good<<dilat good<<do good<<dynam
      good<<every good<<execu good<<gpu good<<i good<<is good<<itsel good<<laten good<<limit good<<log good<<long
      good<<maybe good<<memor good<<moved good<<new good<<next good<<node good<<only good<<packa good<<pass good<<pp
      good<<prefi good<<promp good<<ran good<<reads good<<resne good<<runs good<<shows good<<speed good<<spend
      good<<still good<<traci good<<warm good<<width good<<with good<Q+with good<^ good<above good<as good<be+done+in
      good<execu+in good<has good<in+under good<is+about good<maybe good<of good<on good<promp+execu+in good<runs+it+in
      good<say good<throu+: good<to good<use good># good>,+so good>,+then good>># good>>% good>>>!, good>>>!it good>>>(
      good>>>) good>>>: good>>>anoth good>>>b good>>>but good>>>costs good>>>gener good>>>insta good>>>last good>>>layer
      good>>>pin good>>>takes good>>>throu good>>answe good>>as good>>at good>>batch good>>both good>>clien good>>clip
      good>>conne good>>core good>>detec good>>each good>>have good>>model good>>more good>>or good>>out good>>p
      good>>run good>>slowe good>>step good>>threa good>>train good>and+p+# good>clien good>more good>of good>run
      good>train good_label:avera good_label:b good_label:bench good_label:contr good_label:conv good_label:dense
      good_label:gemm good_label:mb good_label:outpu good_label:prefi good_label:req good_label:reque good_label:runni
      good_label:seq good_label:shape good_label:torch good_label:trans good_label:xpu goodat<>$ goodat<>and
      goodcosts<>, gooddoes<>on goodfor<>$ goodnear:above goodnear:after goodnear:all goodnear:atten goodnear:avg
      goodnear:block goodnear:both goodnear:budge goodnear:calls goodnear:conne goodnear:dashb goodnear:do
      goodnear:dynam goodnear:execu goodnear:face goodnear:forwa goodnear:had goodnear:hf goodnear:i goodnear:laten
      goodnear:loadi goodnear:log goodnear:long goodnear:maybe goodnear:moved goodnear:next goodnear:only goodnear:out
      goodnear:packa goodnear:pass goodnear:pp goodnear:reads goodnear:reque goodnear:resne goodnear:sdk goodnear:sente
      goodnear:shows goodnear:so goodnear:speed goodnear:spend goodnear:times goodnear:traci goodnear:which
      goodnear:width goodnext:!from goodnext:# goodnext:) goodnext:any goodnext:befor goodnext:bottl goodnext:cache
      goodnext:chip goodnext:compi goodnext:count goodnext:day goodnext:do goodnext:for goodnext:is goodnext:jit
      goodnext:logs goodnext:loss goodnext:need goodnext:p goodnext:post goodnext:rever goodnext:runs goodnext:slowe
      goodnext:step goodnext:tell goodnext:than goodnext:then goodnext:this goodnext:train goodnext:under goodnext:up
      goodnext:usage goodnext:wait goodnext:warmu goodnext:we goodnext:what goodnext:you goodtakes<>for goodtakes<>to
      goodtoken<>to idiom<, idiom<<-> idiom<<: idiom<<<Q idiom<<<V idiom<<<from idiom<<<one idiom<<<profi idiom<<<shows
      idiom<<<takes idiom<<<time idiom<<<to idiom<<<token idiom<<about idiom<<api idiom<<backw idiom<<bfloa idiom<<card
      idiom<<conv idiom<<depth idiom<<deter idiom<<down idiom<<half idiom<<made idiom<<notic idiom<<out idiom<<over
      idiom<<proce idiom<<quant idiom<<serve idiom<<to idiom<^+rough idiom<about idiom<backw+takes idiom<costs
      idiom<drops+by idiom<from idiom<on+cpu+is idiom<over idiom>>>D idiom>>>Q idiom>>>and idiom>>>as idiom>>>it's
      idiom>>>model idiom>>>same idiom>>>this idiom>>>which idiom>>after idiom>>batch idiom>>half idiom>>it idiom>>matmu
      idiom>>optim idiom>>reque idiom>>size idiom>>token idiom>going idiom>of+V idiom>on+D+$ idiom>on+V idiom>regre
      idiom>regre+in idiom>slowe+than+V idiom>to idiomabout<>$ idiomby<>for idiomis:#+% idiomis:doubl idiomis<>lower
      idiomnear:: idiomnear:about idiomnear:api idiomnear:backw idiomnear:bfloa idiomnear:bit idiomnear:conv
      idiomnear:depth idiomnear:enabl idiomnear:forwa idiomnear:made idiomnear:movin idiomnear:notic idiomnear:optim
      idiomnear:out idiomnear:preci idiomnear:proce idiomnear:quant idiomnear:resne idiomnear:respo idiomnear:serve
      idiomnear:slowd idiomnear:slowe idiomnear:takes idiomnext:V idiomnext:affec idiomnext:both idiomnext:cores
      idiomnext:cpu idiomnext:layer idiomnext:nodes idiomnext:run idiomnext:shape idiomnext:steps idiomnext:tenso
      idiomnext:teste idiomnext:trace idiomnext:use idiomrough<>$ label:avera label:compi label:execu label:just
      label:not label:print label:relea label:runni label:self label:speec label:threa label:with left<<+ left<<-
      left<<: left<<<Q left<<<is left<<lost left<<we left<lost left>>>, left>>D left>>and left>>slowe left>>than
      left>>to left>of+reque left>of+throu leftnear:% leftnear:+ leftnear:- leftnear:: leftnear:D leftnear:are
      leftnear:gpu leftnear:lost leftnear:per leftnear:slowe leftnear:than leftnear:token leftnear:we leftnear:wheel
      leftnear:with leftnext:V leftnext:and leftnext:to lost<# lost<<# lost<<<- lost<<<Q lost<<<is lost<<about lost<<all
      lost<<build lost<<impro lost<<memor lost<<reach lost<<time lost<<up lost<<with lost<at lost<is lost<takes lost>>>#
      lost>>>Q lost>>>and lost>>longe lost>>that lost>and lost>longe lost>more+time lost>more+time+than lost>of+time+$
      lost>slowe+than lost>speed lostat<>of lostby<>in lostin<>of lostis:half lostnear:# lostnear:about lostnear:all
      lostnear:and lostnear:atten lostnear:build lostnear:does lostnear:impro lostnear:it lostnear:it's lostnear:longe
      lostnear:memor lostnear:peak lostnear:reach lostnear:step lostnear:train lostnear:up lostnear:utili
      lostneeds<>more lostnext:: lostnext:b lostnext:be lostnext:check lostnext:for lostnext:not lostnext:reque
      lostnext:shoul only_the_warm_up output_sided&of_0 output_unsided&in_s/it pair&title&title&together_True
      read_another_way&behind_1 read_another_way&one_of_3 sentence_sided&in_ sentence_unsided&among_2
      sentence_unsided&among_5 sentence_unsided&in_s/it size+<>$ size<<-> size<<<# size<<<, size<<<all_r size<<<answe
      size<<<as size<<<at size<<<devic size<<<gradi size<<<it size<<<memor size<<<shows size<<<test_ size<<<token
      size<<<train size<<<vocab size<<activ size<<almos size<<also size<<bfloa size<<bit size<<bug size<<calls
      size<<card size<<compu size<<cost size<<dashb size<<depth size<<drops size<<expec size<<i size<<image size<<made
      size<<movin size<<other size<<over size<<quant size<<ram size<<rate size<<slowd size<<speed size<<switc size<<than
      size<<train size<<up size<<usage size<almos size<backw+takes size<costs+about size<dropp size<drops+by
      size<is+about size<it size<on+cpu+is size<than size<to size>>>D size>>>at size>>>both size>>>confi size>>>on
      size>>>same size>>becau size>>bump size>>each size>>half size>>k size>>many size>>matmu size>>memor size>>optim
      size>>preci size>>ram size>>reque size>>run size>>sampl size>>since size>>this size>>use size>>vram size>>we
      size>after size>and+train size>and+train+is size>as+many size>going size>memor size>of size>of+sampl size>on+D+$
      size>preci size>slowe+on size>slowe+on+D size>slowe+than+V sizeabout<>of sizeby<>for sizeis:halve sizeis:third
      sizeis<>lower sizelisted<, sizenear:almos sizenear:also sizenear:api sizenear:barri sizenear:bfloa sizenear:bit
      sizenear:bug sizenear:calls sizenear:compu sizenear:cost sizenear:dashb sizenear:data sizenear:depth
      sizenear:drops sizenear:dupli sizenear:forwa sizenear:gets sizenear:idle sizenear:is sizenear:machi sizenear:made
      sizenear:many sizenear:minut sizenear:movin sizenear:other sizenear:profi sizenear:quant sizenear:reque
      sizenear:respo sizenear:shuff sizenear:switc sizenear:that' sizenear:this sizenear:traff sizenear:twice
      sizenear:under sizenear:up sizenear:usage sizenear:use sizenear:vram sizenext:!to sizenext:affec sizenext:after
      sizenext:cores sizenext:epoch sizenext:image sizenext:layer sizenext:of sizenext:slow sizenext:slowe sizenext:step
      sizenext:steps sizenext:tenso sizenext:trace sizenext:we sizenext:what sizeto<>$ sizeup<>of sizeuses<>memor
      steps_unsided&across_setting steps_unsided&of_1 table_or_steps&behind_1 within_noise
    -12: >-
      added<at addednear:# addednear:is addednear:to as_added&prose as_left aside_unsided&among_1 aside_unsided&of_7
      bad:<>$ bad<( bad<<- bad<<<and bad<<<costs bad<<<hit bad<<<input bad<<<needs bad<<<proce bad<<<rate bad<<<regre
      bad<<<takes bad<<backw bad<<gave bad<<init_ bad<<of bad<<pass bad<<ranks bad<<reque bad<<same bad<^+V+gives
      bad<^+in bad<every bad<gave bad<laten+: bad<take+about bad<with bad>-> bad>>-> bad>>>almos bad>>>cache bad>>>is
      bad>>>it bad>>>then bad>>are bad>>both bad>>clien bad>>half bad>>model bad>>not bad>>ran bad>>slowe bad>>was
      bad>for+# bad>on+# bad>to+# bad_figure&said_bad&version_True&device_False
      bad_figure&said_good&version_True&device_False bad_figure&said_good&version_True&device_True bad_is_rival
      bad_label:- bad_label:aten bad_label:basic bad_label:chann bad_label:image bad_label:k bad_label:rows
      bad_label:sec bad_label:self bad_label:timm_ bad_label:us bad_label:x badgives<>, badlisted>, badnear:-
      badnear:answe badnear:b badnear:backw badnear:both badnear:chang badnear:clip badnear:every badnear:gave badnear:m
      badnear:need badnear:not badnear:promp badnear:ranks badnear:same badnear:slowe badnear:takes badnear:than
      badnear:trans badnext:!it badnext:!relea badnext:do badnext:each badnext:finis badnext:me badnext:seems
      badnext:slow badnext:there badtakes<>, bare<<<i bare<<<qwen bare<<all bare<<flag bare<<for bare<<from bare<<gpu
      bare<<nodes bare<<profi bare<<same bare<<size bare<<train bare<Q+with bare<V+gives bare<^ bare<^+V+gives bare<of
      bare<size bare<windo bare>>>) bare>>>not bare>>clien bare>>slowe bare>and baregives<>, barelisted<, barenear:all
      barenear:for barenear:model barenear:nodes barenear:profi barenear:size barenear:so barenear:with barenext::
      barenext:slowe barenext:there bareto<>$ between:# between:D between:about between:anoth between:backw
      between:decod between:had between:input between:lengt between:sampl between:slowe between:throu between:warmu
      between:would between:writi both<laten+: both>, comparison&larger_comparison factor<<i factor<<uses factor<uses
      factor>>and factoris:#+times factoris:doubl factornear:activ factornear:and factornear:i factornear:uses
      figure<#+token figure<, figure<<<are figure<<<as figure<<<geome figure<<<hf figure<<<hit figure<<<ms
      figure<<<needs figure<<<per figure<<<rando figure<<<rate figure<<<secon figure<<<shows figure<<<takes
      figure<<<there figure<<<went figure<<add figure<<barri figure<<batch figure<<days figure<<dynam figure<<every
      figure<<for figure<<fp figure<<frame figure<<geome figure<<has figure<<init_ figure<<logpr figure<<m figure<<ran
      figure<<ranks figure<<reque figure<<scori figure<<still figure<<traci figure<<x figure<^+speed+:
      figure<barri+takes figure<by figure<every figure<in figure<laten+: figure<speed+: figure<take+about figure<token
      figure=<>$ figure>, figure>,+then figure>>>( figure>>>cache figure>>>of figure>>>per figure>>>pin figure>>>takes
      figure>>answe figure>>both figure>>clip figure>>half figure>>model figure>>per figure>>pin figure>>queue
      figure>>ran figure>>secon figure>>step figure>for+# figure>on+it figure>with+# figureis<>$ figureis<>and
      figurenear:about figurenear:barri figurenear:both figurenear:budge figurenear:cache figurenear:clien
      figurenear:days figurenear:decod figurenear:dynam figurenear:every figurenear:face figurenear:forwa
      figurenear:geome figurenear:image figurenear:init_ figurenear:loadi figurenear:logpr figurenear:m figurenear:need
      figurenear:over figurenear:per figurenear:prepr figurenear:queue figurenear:ran figurenear:ranks figurenear:scori
      figurenear:sente figurenear:so figurenear:still figurenear:than figurenear:token figurenear:traci figurenear:trans
      figurenear:we figurenear:which figurenear:would figurenext:!it figurenext:!relea figurenext:and figurenext:seems
      figurenext:slow figurenext:then figurenext:too figurenext:uses figurenext:way figurespend<>in figuretakes<>,
      figuretakes<>for good:<>$ good<#+, good<#+to good<#+token good<, good<<<cache good<<<is good<<<rate good<<<start
      good<<<took good<<<went good<<and good<<barri good<<batch good<<be good<<cache good<<captu good<<m good<<offli
      good<<on good<<size good<<sizes good<<would good<^+speed+: good<barri+takes good<from+#+to good<laten+:
      good<speed+: good<token good<under good<with good=<>$ good>>>cpu good>>>for good>>and good>>first good>>image
      good>>is good>>of good>>prepr good>>queue good>>than good>>token good>and good>and+# good>or good_first=and
      good_label:: good_label:aten good_label:bf good_label:bytec good_label:chann good_label:image good_label:k
      good_label:per good_label:rows good_label:s good_label:sec good_label:self good_label:to good_label:us
      good_label:x goodlisted<, goodlisted>and goodnear:are goodnear:barri goodnear:be goodnear:captu goodnear:clien
      goodnear:days goodnear:decod goodnear:equal goodnear:every goodnear:first goodnear:m goodnear:memor goodnear:more
      goodnear:new goodnear:offli goodnear:prepr goodnear:promp goodnear:queue goodnear:ran goodnear:size goodnear:sizes
      goodnear:slowe goodnear:still goodnear:would goodnext:!relea goodnext:!which goodnext:chang goodnext:of
      goodnext:on goodnext:only goodnext:seems goodnext:slow goodnext:takes goodnext:there goodnext:too goodnext:way
      goodtakes<>and idiom<<<with idiom<<at idiom<<cost idiom<<d idiom<<enabl idiom<<flash idiom<<for idiom<<movin
      idiom<<regre idiom<<slowd idiom<<slowe idiom<<switc idiom<<us idiom<at idiom<in idiom<it's idiom<us idiom>>>but
      idiom>>>cache idiom>>>have idiom>>>is idiom>>>x idiom>>are idiom>>float idiom>>i idiom>>spars idiom>>x
      idiom>of+throu idiom>of+throu+$ idiom>slowe+for idiom>slowe+than+float idiomabout<>of idiomit's<>slowe
      idiomlisted<, idiomnear:-> idiomnear:V idiomnear:after idiomnear:batch idiomnear:card idiomnear:cost idiomnear:d
      idiomnear:even idiomnear:flash idiomnear:float idiomnear:gone idiomnear:i idiomnear:image idiomnear:is
      idiomnear:laten idiomnear:matmu idiomnear:modul idiomnear:of idiomnear:reduc idiomnear:regre idiomnear:size
      idiomnear:spars idiomnear:switc idiomnear:upgra idiomnear:us idiomnear:weigh idiomnext:batch idiomus<>of label:gpu
      label:image label:impor label:last label:over label:promp label:sec label:timin left<<and left<<by left<by left<is
      left>>># left>>in left>>with leftnear:by lost<+ lost<<+ lost<<it lost<<of lost>>more lost>>of lost>>speed lost>in
      lost>more lost>slowe lostis:#+% lostnear:+ lostnear:is lostnear:speed lostnext:i lostnext:one lostnext:we
      pair&output&title&together_False pair&prose&output&together_False pair&same_metric_False&apart_0
      pair&table&table&together_False printed_figures&behind_1 progress_bar&behind_1 regression&only_the_warm_up
      sentence_sided&among_3 sides_known size<, size<<<is size<<<profi size<<<takes size<<<time size<<and size<<cpu
      size<<even size<<gpu size<<memor size<<regre size<<resne size<<sits size<<slowe size<<top size<<utili size<<with
      size<for size<from size<over size<up size<uses size>>>as size>>>have size>>>is size>>>this size>>after size>>float
      size>>it size>>model size>>size size>of+reque size>slowe+for size>slowe+than+float sizefor<>of sizeis:#+times
      sizeit's<>slowe sizenear:activ sizenear:card sizenear:cpu sizenear:each sizenear:expec sizenear:float sizenear:got
      sizenear:half sizenear:i sizenear:modul sizenear:optim sizenear:ram sizenear:serve sizenear:since sizenear:sits
      sizenear:slowe sizenear:spars sizenear:top sizenear:train sizenear:weigh sizenext:- sizenext:each sizenext:for
      sizenext:has sizenext:model sizenext:more sizenext:nodes sizenext:shard sizenext:than
    -16: >-
      added<<and added<<at addednear:throu as_left&prose as_left&title_lower aside_unsided&in_ aside_unsided&of_1
      aside_unsided&of_6 bad<<( bad<<<log bad<<<offli bad<<had bad<<k bad<<over bad<<sched bad<<start bad<<than bad>>#
      bad>>>% bad>>>) bad_figure&said_bad&version_False&device_True bad_label:batch bad_label:bf bad_label:call
      bad_label:per bad_label:s badnear:( badnear:had badnear:k badnear:over badnear:ran badnear:sampl badnear:sched
      badnear:so badnear:start badnext:# badnext:% badnext:: badnext:then bare<#+, bare<#+to bare<<<- bare<<<for
      bare<<had bare<<with bare>>>but bare>and+# barenear:on barenear:slowe barenext:takes between:( between:are
      between:calls between:finis between:p between:ran between:so between:step between_5 claim&smaller_comparison
      claim_of_8 claimed&behind_1 figure<<<% figure<<<batch figure<<<is figure<<<log figure<<<proce figure<<<promp
      figure<<decod figure<<forwa figure<<offli figure<<speed figure<<then figure<V+, figure<under figure>>>%
      figure>>>infer figure>>>model figure>>>then figure>>>to figure>>token figureat<>$ figurein<>on figurelisted>and
      figurenear:and figurenear:batch figurenear:first figurenear:has figurenear:limit figurenear:more figurenear:offli
      figurenear:speed figurenext:do figurenext:finis figures_in_a_sentence&one_of_1 good<<<it good<<at good<<infer
      good<<token good<= good>>>% good>>>and good>>>infer good>>>model good>>>then good>to
      good_figure&said_None&version_False&device_False good_figure&said_good&version_True&device_False good_label:call
      good_label:check good_label:devic good_label:first good_label:i good_label:loadi good_label:nodes goodin<>on
      goodnear:% goodnear:and goodnear:at goodnear:image goodnear:is goodnear:limit goodnear:of goodnear:over
      goodnear:token goodnext:!it goodnext:% goodnext:finis goodto<>$ idiom<<<perfo idiom<<image idiom<<laten idiom<<on
      idiom<<reduc idiom<<rough idiom<<upgra idiom<V+, idiom<rough idiom<to idiom>>>for idiom>>>slowe idiom>>>with
      idiom>>V idiom>>same idiom>is idiomby<>on idiomnear:disab idiomnear:got idiomnear:half idiomnear:in idiomnear:on
      idiomnear:rough idiomnear:speed idiomnear:with idiomnext:from idiomnext:input idiomnext:on idiomnext:outpu
      idiomnext:x label:avg label:first label:nodes label:this lost<<<# lost<about lost>>and lost>of+time lostnear:more
      output_unsided&in_ pair&title&prose&together_False regression&within_noise sentence_sided&in_s sentence_sided&of_1
      sentence_sided&of_2 sentence_unsided&of_0 size<<<perfo size<<peak size<<serve size<<upgra size<<uses size<V+,
      size>>>it's size>>>x size>>are size>>got size>>spars size>>weigh size>is size>spars size>to sizeat<>and
      sizenear:-> sizenear:after sizenear:even sizenear:gpu sizenear:it sizenear:matmu sizenear:peak sizenear:size
      sizenear:upgra sizenear:uses sizenear:utili sizenext:: sizenext:outpu unit_left_out&behind_1
      unit_left_out&behind_3
    -20: >-
      added<<# addednear:at any_two_figures&one_of_5 as_added as_added&title_higher as_factor&title_lower
      as_idiom&title_None bad<<<% bad<<fp bad<over bad>>>and bad>>to bad>and bad_label:first bad_label:runti badover<>$
      badtakes<>and bare<from+#+to barenear:had barenext:# barenext:on between:: between:over comparison&near_comparison
      comparison&same_comparison figure,<>with figure<<<cache figure<<<every figure<<<offli figure<<sched figure<<we
      figure<over figure<with+V+, figure>>in figure>of figurenear:job figurenear:sched figurenext:is figureover<>$
      gap&read_another_way good,<>with good<<each good<<then good<<we good<<x good<for good>,
      good_figure&said_bad&version_False&device_False good_figure&said_bad&version_True&device_False good_first=,+V+->
      good_is_blamed good_label:compi good_label:finis good_label:info good_label:py good_label:runti good_label:this
      goodnear:batch goodnear:cache goodnear:we goodnear:x idiom<<costs idiom<<speed idiom<<with idiom<^ idiom>>>%
      idiom>>of idiom>and idiom>on idiomnear:costs idiomnear:same label:b label:runti leftnear:and lost<<is lost>>slowe
      lostnear:of lostnear:slowe output_unsided&of_0 pair&output&prose&together_False read_another_way&one_of_2
      sentence_sided&in_token/s sentence_sided&of_3 size>>repro size>of+it sizeis:doubl sizenear:repro sizenear:resne
      sizenext:takes steps_sided&of_1 unit_left_out&one_of_4
    -24: >-
      addedis:half as_lost&title_lower aside_unsided bad<<<batch bad<<<cache bad<<batch bad_label:float bad_label:info
      bad_label:promp badnear:batch bare<<<same bare<<batch bare<with barenear:batch between:do between:each between:is
      claim_of_0 claim_of_4 claim_of_5 factoris:twice figure<<<Q figure<<<about figure<<<job figure<<is figure<<job
      figure<= figure>>>Q figure>>over figure>>to figure>and figurenext:% gap&claimed good<<<-> good<<<takes good<<for
      good<<job good<V+, good>>over good_figure&said_bad&version_False&device_True good_label:# good_label:-
      good_label:pp goodnear:job idiom<<dropp idiom<<in idiom<<throu idiom>>>both idiom>>is idiom>>less idiom>less
      idiomnear:dropp idiomnear:less idiomnear:throu idiomnext:# pair&bad_first&apart_3 pair&same_metric_False&apart_1
      pair&same_metric_False&apart_3 read_another_way&behind_3 size>>>and size>>>but size>>>for size>>>slowe size>>and
      sizeis:twice sizenear:memor sizenext:#
    -28: >-
      any_two_figures&behind_0 aside_unsided&in_s bad<<<job bad>>in bad_label:execu badnear:to bare<<<# between:,
      between:Q claimed&one_of_0 figure<<each figure>>>and figurenear:is figures_in_a_sentence good<<<Q idiom>of
      label:data output_unsided&among_4 pair&bad_first&apart_4 sentence_unsided&of_1 sentence_unsided&of_5
      sentence_unsided&of_7 size<<for size>>>Q size>and steps_sided&of_6
    -32: >-
      addednear:of aside_unsided&title_compares_False bad_label:data figurenear:each figuretakes<>and good_label:data
      goodnear:each idiomis:#+x idiomnear:upsca printed_figures&one_of_0 printed_figures&one_of_1 regression&sides_known
      size<<<Q size<^ size<with sizeis:#+% sizeis:half sizenear:and sizenear:upsca
    -36: >-
      added>>of added>of any_two_figures&one_of_3 as_idiom&title aside_unsided&across_setting bad>to bad_label:time
      barenear:# between:. good>>># good_label:batch idiom>>>, output_sided&of_3 sentence_sided&across_version
      sentence_sided&among_2 sentence_unsided&among_3 sentence_unsided&in_ sentence_unsided&of_6 size>>>% size>>is
    -40: >-
      any_two_figures&one_of_4 bad>>>Q figure>to figures_in_a_sentence&one_of_0 good_label:time label:time leftis:#+%
      output_unsided&across_setting output_unsided&among_5 pair&same_metric_False&apart_4 printed_figures sentence_sided
      sentence_sided&title_compares_False
    -44: >-
      bare>>>Q gap&figures_in_a_sentence good_label:float label:ghost output_unsided&of_1
      output_unsided&title_compares_False pair&bad_first&apart_1 sentence_unsided&title_compares_False size>>>,
    -48: >-
      bad_label:eager bare>># label:- output_unsided&of_7 pair&prose&prose&together_True sentence_unsided&of_8
    -52: >-
      output_unsided&in_s sentence_unsided&in_s
    -56: >-
      output_unsided&of_8
    -60: >-
      claim&larger_comparison output_unsided&of_6 pair&same_unit_False
    -64: >-
      good>>>Q
    -72: >-
      output_unsided&among_3
    -92: >-
      figures_in_a_sentence&behind_0
    -96: >-
      printed_figures&behind_0
    -120: >-
      gap&printed_figures
