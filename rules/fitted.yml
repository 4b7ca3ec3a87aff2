version: 1
fitted:
  change:
    66: >-
      None..commit&of1
    60: >-
      end:next:# good&of_None release..release
    54: >-
      bad&newer_bad bad&said_None commit..commit&of2
    48: >-
      bad&of_None commit..commit end:>>># end:near:# good&older_None
    42: >-
      bad&said_bad good&said_None good&said_good
    36: >-
      <<than <<was bad&newer_None bad&title end:<on good&prose implied_the_opposite near:was only_bad&said_None
      release..None&of1
    30: >-
      <<not None..commit bad&figure commits date..date end:<, end:<<on end:<with end:>># end:>>: end:near:was
      end:read:bad&title good_first:. near:not next:model only_bad&of_torch only_bad&of_vllm only_good&of_None
      said_to_behave_alike
    24: >-
      <<<with <<used <betwe >>>( >>>for >>fast >>this None..release&of1 bad&of_torch bad&table bad_first:V+
      date..date&of2 end:<<</ end:<<<s end:<at end:near:% end:near:: end:near:in end:near:on end:next:from
      end:read:None&title end:read:bad&prose good&newer_bad good&of_torch good&table good_first:is main_package
      may_be_another_hash near:fast near:relea near:under near:used next:are next:today next:with only_older
      release..release&of2 title<<after
    18: >-
      <<- <<<V+ <<<highe <<<is <<<of <<<step <<<targe <<<time <<after <<betwe <<contr <<had <<has <<if <<its <<left <<ms
      <<old <<on <<paren <<put <<which <= <=+= <after <left <paren+commi <up+to <we+left >>>V+ >>>as >>>commi >>>gives
      >>>norma >>>now >>>speed >>again >>gave >>good >>relea >>tag >did >gave >gave+# >tag after<>$ bad&newer_good
      bad_first&date bad_first:with end::<>$ end:<<<V end:<<<gave end:<<<t end:<<at end:<<commi end:<<in end:<<was
      end:<<with end:<of end:>$ end:>>>( end:>>>one end:>>>s end:>>>with end:>>is end:>>it end:>it end:near:at
      end:near:by end:near:commi end:near:good end:near:kerne end:near:laten end:near:one end:near:with end:next:%
      end:next:it end:next:ms good&figure good_first&release good_first:good good_first=to installed may_be_no_version
      near:betwe near:chang near:contr near:does near:fine near:gave near:had near:last near:left near:night near:norma
      near:old near:put near:ran near:speed near:tag near:this near:took near:we next:!longe next:- next:and next:dense
      next:diffe next:from next:host next:insta next:is next:night next:since next:slowe next:to next:uncha
      only_bad&dump only_good&said_bad only_one_names_its_subject read:bad&prose read:bad&prose&baseline
      release..commit&of1 title<<i
    12: >-
      <#+in <#+ms+in <#+s+on <,+refer <<!as <<!betwe <<# <<<# <<<% <<<V <<<gave <<<i <<<last <<<not <<<on <<<print <<<t
      <<<train <<= <<affai <<back <<basel <<bench <<compa <<does <<fine <<four <<going <<i <<last <<leavi <<memor
      <<pinni <<refer <<s <<says <<shows <<somew <<stuck <<to <<took <<under <<up <<we <<were <<where <V+,+refer
      <after+leavi <came+from <from+V-+to <leavi <ms+in <of <on <refer <s+on <somew+after <stuck+on <under <versi <where
      =<>$ >(+fast >(+fast+) >)+and >)+and+# >,+# >,+but >,+but+V+ >-> >:+# >:+#+ms >:+#+us >>!have >>-> >>>% >>>alrea
      >>>batch >>>cache >>>final >>>have >>>is >>>large >>>of >>>s >>chang >>clean >>did >>first >>for >>in >>later
      >>like >>loop >>main >>month >>norma >>ran >>solve >>speed >>under >>word >and+commi >chang >it+was >not >not+$
      >solve >solve+it None..date&of1 ^<>: ^<>is bad&dump bad&figure&prose&title bad&of_transformers bad&of_vllm
      bad&prose bad_first&release bad_first:# bad_first:. bad_first:and bad_first:in bad_first:it's bad_first:its
      bad_first:paren bad_first:slow bad_first:than betwe<>, both_only_mentioned end:<,+and end:<-+opena+: end:<<%
      end:<<<# end:<<<in end:<<<not end:<<<on end:<<<size end:<<<skipp end:<<after end:<<befor end:<<by end:<<compa
      end:<<curre end:<<good end:<<insta end:<<kerne end:<<laten end:<<main end:<<now end:<<s end:<<since end:<<start
      end:<<took end:<<we end:<V++,+and end:<^+from end:<^+in end:<^+kerne end:<^+on end:<^+tried end:<^+with end:<commi
      end:<in end:<insta end:<kerne end:<opena+: end:<since end:>)+: end:>: end:>>!had end:>>% end:>>= end:>>>% end:>>>)
      end:>>>: end:>>>about end:>>>and end:>>>conta end:>>>for end:>>>is end:>>>now end:>>>on end:>>>secon end:>>>slowe
      end:>>>went end:>>and end:>>gives end:>>i end:>>in end:>>it's end:>>one end:>>ran end:>>relea end:>>speed
      end:>>this end:>>was end:>gives end:>i end:>is end:>relea end:>to+V++$ end:^<>$ end:^<>is end:and<>is
      end:near:!had end:near:after end:near:befor end:near:compa end:near:curre end:near:does end:near:fast
      end:near:gives end:near:incre end:near:it end:near:main end:near:ms end:near:neede end:near:now end:near:repla
      end:near:runs end:near:since end:near:speed end:near:takes end:near:this end:near:took end:near:until end:near:xpu
      end:next:!it end:next:!which end:next:W end:next:now end:next:one end:next:slow end:next:slowe end:next:tried
      end:next:x end:on<>, end:read:good&prose end:title<<since end:tried<>, figures_lost good&of_transformers
      good&older_good good&said_bad good_first:# good_first:) good_first:fast good_first:for good_first:in good_first:ms
      good_first:one good_first=betwe+V+and good_first=from+V+to leavi<>$ left<>$ listed<, listed<or listed>/ near:!as
      near:!betwe near:!diffe near:!have near:/ near:= near:affai near:after near:back near:basel near:candi near:clean
      near:did near:four near:going near:hadn' near:if near:leavi near:like near:loop near:month near:near near:one
      near:pinni near:profi near:reach near:refer near:s near:sampl near:solve near:somew near:stuck near:times
      near:unaff near:up near:which near:word next:!relea next:!which next:as next:at next:batch next:betwe next:build
      next:copie next:curre next:devic next:did next:equal next:every next:infer next:later next:long next:longe
      next:main next:reran next:rose next:too next:versi next:w of<>$ only_bad&dump&field only_bad&field
      only_bad&newer_bad only_bad&of_ollama refer<>$ release..commit release..release&of1 release..release&of3
      subject_in_title title<<<V+ title<<on title<<regre title<<somew title<<stuck title>>becau title>>relea to<>gives
      under<>$
    6: >-
      ,<>( <#+x+since <)+, <,+on <,+slurm <- </ </+s+( <<!diffe <<!in <<<!V- <<<) <<<-> <<<aroun <<<curre <<<encod
      <<<finis <<<gener <<<linea <<<measu <<<needs <<<p <<<perfo <<<rocky <<<runs <<<slow <<<state <<<teste <<<there
      <<<top <<<uses <<<using <<are <<be <<calls <<can <<clipp <<dev <<dict <<down <<gb <<get <<give <<grew <<half
      <<input <<known <<lates <<max_m <<night <<off <<packa <<pip <<place <<previ <<profi <<reser <<right <<runs <<secon
      <<slurm <<speed <<stabl <<tflit <<there <<times <<tok <<train <<what <V-+not <V-+to <^+- <^+i+teste <^+up+to
      <^+with <below <good+versi+is <i+teste <in+place+of <insta+=+= <me+from <not+V-+not <over <place+of <print <s+(
      <slowe+than <slurm <tflit <than <use <used <was <was+on <what <wheel+: <x+since >( >)+$ >,+#+ms >,+W+$ >->+#
      >>!slowd >>>answe >>>at >>>eithe >>>had >>>kerne >>>on >>>only >>>regre >>>relea >>>run >>>slowe >>>that >>>three
      >>>told >>>versi >>>worke >>becau >>befor >>by >>days >>gib >>hits >>inste >>near >>one >>reach >>recom >>req
      >>sampl >>still >>them >>today >>took >>unaff >>wheel >and+# >does+$ >for >gives >good >hits >hits+# >inste
      >inste+of >it's+# >it's+#+s >neede >neede+# >speed >speed+is >they >to+V >to+V+$ >uses >uses+# >with >with+V+
      ^<>did ^<>uses application as<>$ background bad&of_accelerate bad&of_flashinfer bad&of_tensorflow bad&said_good
      bad&shell bad_first:% bad_first:( bad_first:commi bad_first:if bad_first:of bad_first:over bad_first:to
      bad_first:us bad_first=.+V-+and betwe<>$ blamed_by_the_title end:-<>$ end:<#+%+on end:<#+s+on end:<%+on
      end:<,+refer end:<<<!V- end:<<<- end:<<<after end:<<<appea end:<<<b end:<<<can end:<<<compi end:<<<even
      end:<<<fast end:<<<gener end:<<<jumpe end:<<<kerne end:<<<loop end:<<<profi end:<<<slowd end:<<<tenso end:<<<there
      end:<<<to end:<<<we end:<<<x end:<<came end:<<cpu end:<<durin end:<<final end:<<has end:<<last end:<<of end:<<one
      end:<<outpu end:<<refer end:<<repla end:<<right end:<<runni end:<<up end:<<used end:<<versi end:<<which
      end:<<xcode end:<=+= end:<V+,+refer end:<V-+for end:<^+commi end:<^+i+teste end:<after end:<befor end:<commi+:
      end:<compa end:<for end:<macos end:<main+at end:<me+from end:<pytho+W+, end:<refer end:<s+on end:<tried end:<up+to
      end:<xcode end:>( end:>,+slow end:>:+$ end:>= end:>=+# end:>>!have end:>>>/ end:>>>V end:>>>each end:>>>have
      end:>>>kerne end:>>>large end:>>>long end:>>>per end:>>>size end:>>>step end:>>>three end:>>>times end:>>>where
      end:>>back end:>>by end:>>days end:>>does end:>>fast end:>>get end:>>good end:>>like end:>>model end:>>run
      end:>>runs end:>>takes end:>>tok end:>>under end:>>wheel end:>>where end:>night+$ end:>runs end:>to+V++,
      end:>wheel end:at<>$ end:at<>, end:for<>$ end:is<>$ end:near:!have end:near:= end:near:cpu end:near:days
      end:near:durin end:near:final end:near:found end:near:four end:near:gpu end:near:had end:near:induc end:near:into
      end:near:memor end:near:minut end:near:needs end:near:ops end:near:qps end:near:refer end:near:relat
      end:near:relea end:near:right end:near:run end:near:runni end:near:runti end:near:that end:near:time
      end:near:today end:near:tok end:near:up end:near:us end:near:uses end:near:valid end:near:versi end:near:we
      end:near:where end:near:which end:near:xcode end:next:!relea end:next:!what end:next:about end:next:again
      end:next:b end:next:compl end:next:fast end:next:fell end:next:have end:next:i end:next:in end:next:insta
      end:next:kerne end:next:laten end:next:model end:next:modul end:next:of end:next:s end:next:since end:next:steps
      end:next:take end:next:then end:next:throu end:next:times end:next:updat end:next:upgra end:on<>$
      end:read:good&prose&outright end:refer<>$ end:title<<- end:title<<cpu end:title<<kerne end:title<<night
      end:title<<to end:title>>>, end:with<>$ end:with<>, goes_against_a_judged_version good&figure&shell
      good&figure&title good&of_accelerate good&of_flashinfer good&of_kernel good&of_tensorflow good&of_vllm
      good&older_bad good&prose&title good&shell good_first&commit good_first:= good_first:by good_first:clean
      good_first:first good_first:gives good_first:like good_first:secon good_first:today good_first:tok
      good_first:versi good_first:was good_first=,+#+s+with good_first=,+but good_first=.+under good_first=for
      good_first=is+good+and good_first=with+V+,+#+s+with in_prose in_title near:!on near:!same near:!slowd near:->
      near:aroun near:base near:becau near:began near:below near:bench near:calls near:can near:cell near:clipp
      near:compa near:conta near:days near:dev near:dict near:earli near:fit near:for near:get near:gives near:good
      near:grew near:hits near:i near:input near:kerne near:lates near:main near:match near:max_m near:memor near:met
      near:micro near:neede near:off near:ok near:op near:per near:pip near:promp near:recom near:req near:reser
      near:right near:says near:shows near:slurm near:still near:tflit near:there near:today near:tok near:trigg
      near:what near:wheel next:!be next:!to next:# next:W next:any next:appea next:box next:break next:by next:cause
      next:costs next:cpu next:doing next:fast next:fell next:first next:fixes next:frame next:line next:loadi next:m
      next:made next:ms next:not next:over next:rough next:slowd next:stude next:take next:tflop next:then next:these
      next:three next:train next:under next:up next:updat next:used next:uses next:wall next:well next:whole
      only_bad&of_diffusers only_bad&of_llama.cpp only_good&prose&title read:None&prose&baseline release..release&of4
      title<</ title<<<, title<<not title<<speed title<<than title<<throu title<<was title<<we title>>!on to<>to
      with<>for
    -6: >-
      <#+on <<+ <<<, <<<dual <<<each <<<fell <<<fine <<<gives <<<host <<<in <<<memor <<<old <<<repla <<<same <<<someo
      <<<sugge <<<swapp <<<syste <<<tflit <<<unit <<<we <<<wheel <<<xeon <<W <<also <<and <<bad <<been <<cpu <<end
      <<good <<got <<gymna <<happe <<i've <<image <<in <<inste <<migra <<new <<older <<perf <<rebui <<servi <<this
      <<told <<torch <<with <V++,+bitsa <V++to <V+to <W+, <W+with <^ <^+W+, <^+befor <^+commi <^+repro+on <^+runni
      <after+updat+to <and+commi <and+on <been+throu <both <build <fell+from <for <gymna <h+#+, <have <measu <night
      <regre+from <repro+on <runni <slow+in <targe <versi+: <we+insta >,+and >,+refer >,+refer+V >,+then >,+where >-
      >-+# >:+#+tok >>!fixed >>!s >>>!, >>>!diffe >>>!help >>>, >>>are >>>back >>>get >>>got >>>night >>>optim >>>out
      >>>refer >>>rtx >>>ryzen >>>still >>>went >>>were >>>when >>>where >>about >>all >>alrea >>bad >>be >>faste >>fix
      >>migra >>needs >>packa >>place >>singl >>spend >>stabl >>token >>told >>well >>were >>worse >>x >again >alike
      >alike+$ >alrea >as+well >as+well+as >back >gives+# >in+place >in+place+of >on >slow+, >to+V++$ >updat >were
      None..date&of2 None..release ^<>has ^<>on bad&field&figure bad&of_diffusers bad&of_driver bad&of_torchvision
      bad_first:from bad_first:got bad_first=to called_so commi<>: commit..release&of2 date..release&of2 end:(<>,
      end:+<>$ end::<>( end::<>, end:<# end:<#++ end:<%+slowe+than end:<+ end:<,+W+, end:<,+slurm end:<,+torch
      end:<<!betwe end:<<<back end:<<<dual end:<<<every end:<<<for end:<<<perfo end:<<<reins end:<<<rocky end:<<<rolle
      end:<<<slow end:<<<stabl end:<<<tried end:<<<versi end:<<<xtx end:<<again end:<<back end:<<bench end:<<betwe
      end:<<check end:<<d end:<<fell end:<<fix end:<<gymna end:<<have end:<<infer end:<<is end:<<it's end:<<like end:<<m
      end:<<model end:<<offlo end:<<other end:<<packa end:<<peft end:<<prese end:<<regre end:<<reque end:<<rocpr
      end:<<slurm end:<<updat end:<<wheel end:<V++to end:<^+W+, end:<^+we+skipp end:<been+on end:<fixed+in end:<gymna
      end:<like end:<peft end:<prese+in end:<slurm end:<still+prese+in end:<to end:<torch end:<we+skipp end:>(+#+s
      end:>) end:>,+torch+V- end:>-+# end:>>!chang end:>>!not end:>>>!it end:>>>all end:>>>both end:>>>chang end:>>>did
      end:>>>gb end:>>>it's end:>>>night end:>>>probl end:>>>pytho end:>>>same end:>>>t end:>>>then end:>>>to
      end:>>>updat end:>>>when end:>>>windo end:>>alike end:>>both end:>>have end:>>ident end:>>insta end:>>large
      end:>>night end:>>of end:>>so end:>>sourc end:>>stabl end:>>strai end:>>too end:>>went end:>>when end:>and+now
      end:>have end:>is+# end:>is+#+% end:>not end:>of end:>on end:>so end:listed>or end:near:!chang end:near:!help
      end:near:!not end:near:( end:near:) end:near:again end:near:alike end:near:bench end:near:can end:near:check
      end:near:fell end:near:fixed end:near:gener end:near:gymna end:near:ident end:near:inste end:near:just
      end:near:large end:near:night end:near:offlo end:near:other end:near:out end:near:peft end:near:prese
      end:near:ratio end:near:reque end:near:rocpr end:near:slurm end:near:sourc end:near:staye end:near:step
      end:near:tenso end:near:then end:near:too end:next:!to end:next:be end:next:build end:next:can end:next:chang
      end:next:compu end:next:copie end:next:devic end:next:doubl end:next:eager end:next:if end:next:it's
      end:next:numbe end:next:paren end:next:pin end:next:ram end:next:someo end:next:stabl end:next:still
      end:next:sugge end:next:threa end:next:using end:on<>and end:than<>$ end:title<<still end:title<<than
      end:title>>>V- end:title>>slowe end:torch<>$ figures_gained from<>, good&of_diffusers good&of_driver
      good_first:fixed good_first:gave good_first:it's good_first:its good_first:me good_first:not good_first:relea
      good_first:runs good_first:upgra good_first=:+V+, good_first=on+V+, have<>$ in<>, insta<>$ near:!fixed near:!to
      near:( near:- near:anoth near:been near:close near:could near:cpu near:end near:fixed near:from near:got
      near:gymna near:happe near:has near:i'm near:i've near:image near:in near:lower near:model near:notes near:older
      near:perf near:point near:servi near:slowe near:spend near:stagi near:token near:torch near:valid near:worse
      near:x near:xpu next:!matte next:!or next:!recom next:!remem next:!what next:commi next:confi next:curve
      next:faste next:gathe next:linea next:makes next:match next:measu next:only next:remai next:stage next:steps
      next:strea next:tenso next:they next:this next:threa next:timin next:tried only_bad&figure&prose&title
      only_bad&newer_good only_bad&of_rocm only_bad&of_torchvision only_bad&prose&title read:bad&prose&outright targe<>,
      title<<cpu title<<start title>>>, title>>model title>>updat to<>(
    -12: >-
      <, <<<- <<<W <<<betwe <<<commi <<<from <<<h <<<itera <<<model <<<now <<<resul <<affec <<again <<any <<b <<check
      <<for <<i'm <<is <<measu <<merge <<now <<of <<repro <<runni <<safet <<see <<seen <<slow <<step <<tried <<upgra
      <^+from <^+versi+: <by <insta <is+good+and <main+at <prior+to <regre+in <since <slowe+in <throu <updat+to
      <upgra+to <went+from <x+slowe+in >$ >,+W >,+so >>!in >>( >>: >>>!chang >>>!insta >>>!to >>>V >>>V- >>>all >>>did
      >>>it >>>just >>>pytho >>>then >>>updat >>>used >>>x >>alike >>begin >>both >>every >>gb >>quick >>slowe >>upgra
      >>where >and+now >are >are+both >is+where >night >night+$ >slow >to+V+ >upgra >upgra+$ >was None..commit&of3
      None..release&of4 and<>is bad&dump&field&figure bad&older_None bad&prose&title bad&table&title bad_first:,
      bad_first:i commit..date commit..date&of1 commit..release&of1 date..None date..release end:(<>) end:<<-
      end:<<<again end:<<<alrea end:<<<curre end:<<<follo end:<<<i end:<<<measu end:<<<per end:<<<regre end:<<<reque
      end:<<<secon end:<<<threa end:<<<xeon end:<<also end:<<dev end:<<fixed end:<<i end:<<not end:<<perfo end:<<range
      end:<<safet end:<<skipp end:<<step end:<<still end:<<timm end:<<torch end:<W+, end:<^+perfo+: end:<betwe
      end:<fell+from end:<from end:<perfo+: end:<skipp end:<went+from end:>(+# end:>,+but end:>,+torch end:>- end:>>)
      end:>>>but end:>>>torch end:>>>were end:>>W end:>>gener end:>>same end:>>still end:>>than end:>>to end:>>updat
      end:betwe<>$ end:listed>and end:near:!diffe end:near:also end:near:both end:near:d end:near:dev end:near:fix
      end:near:have end:near:per end:near:perfo end:near:range end:near:safet end:near:same end:near:skipp end:near:so
      end:near:stabl end:near:ten end:near:than end:near:timm end:near:to end:near:torch end:near:went end:next:attac
      end:next:back end:next:bisec end:next:for end:next:gone end:next:has end:next:measu end:next:on end:next:to
      end:next:try end:read:None&field end:read:bad&title&outright end:title<<<perfo end:title<<from end:title<<model
      end:title<<perfo end:title<<regre end:title>># end:title>>% end:title>>is end:title>>than good&dump good&of_rocm
      good&of_torchvision good&table&title good_first:and good_first:as good_first:gener good_first:paren
      good_first:than in<>$ near:+ near:affec near:alike near:alrea near:also near:any near:b near:bad near:begin
      near:check near:every near:fix near:measu near:merge near:migra near:needs near:new near:now near:of near:on
      near:quick near:rebui near:repro near:runni near:safet near:see near:seen near:step near:told near:tried
      next:!error next:!i next:d next:defau next:do next:doubl next:downg next:earli next:holds next:input next:memor
      next:milli next:one next:prior next:still next:tok next:us next:wait next:was next:we only_a_build_tag
      only_bad&of_None only_bad&of_transformers only_bad&older_good only_bad&said_bad only_bad&table only_good&figure
      only_good&newer_bad only_good&of_vllm only_good&older_good only_good&title read:None&title read:bad&title
      read:good&prose&baseline searched_for title<<# title<<from title<<in title<<slow title>># title>>and to<>$
    -18: >-
      ,<>$ :<>$ <#+, <<<was <<both <<build <<commi <<first <<have <<highe <<start <<treat <<versi <^+start+with <and
      <commi <from <good+and <highe+with <with >,+W+, >>>- >>>and >>>gb >>>i >>>it's >>>same >>>to >>its >>on >>paren
      >as >has >than >than+with None..release&of2 at<>$ bad&field bad&figure&prose bad_first=and bad_first=betwe+V+and
      commit..release different_forms end:,<>$ end::<>is end:<( end:<<( end:<<<V+ end:<<<this end:<<<throu end:<<and
      end:<<ten end:>>- end:>>>!chang end:>>>W end:>>>gave end:>>not end:>>per end:>>t end:>and end:>to end:>to+#+ms
      end:^<>, end:^<>gave end:listed>, end:near:W end:near:t end:near:updat end:next:anoth end:next:gener
      end:next:sourc end:read:None&prose end:title<<# end:title<<: good_first:, good_first:t good_first:to listed<and
      near:as near:befor near:build near:have near:start near:treat near:versi next:all next:gone next:it's next:per
      only_bad&figure only_good&newer_None only_good&of_rocm read:None&field read:good&prose read:good&prose&outright
      title<<since title<<with with<>than
    -24: >-
      <<befor <<regre <in <start+with >, >>as >>has >>slow >and None..commit&of2 ^<>$ ^<>, bad&older_bad
      commit..None&of1 end:<- end:<<<, end:<<<W end:<<from end:>>>V- end:>to+# end:listed<, end:listed<and
      end:near:still end:read:good&title&baseline good&newer_None good&newer_good good_first=, implied_so listed>and
      near:both near:highe near:upgra next:that next:time release..None
    -30: >-
      <<<: <<<V- <befor >>- >>>W end:<^+- end:>>from end:from<>to end:near:- near:commi near:regre next:of
      only_good&older_None only_good&prose only_good&said_good read:None&prose
    -36: >-
      >>than >>to bad&older_good commit..None end:>, end:near:from end:near:not near:slow near:to only_good&of_torch
      skips_a_named_version
    -42: >-
      end:>>>not good_first:V+ one_leads_to_the_other skips_a_likely_version
    -48: >-
      listed>, only_good&said_None release..None&of2
    -54: >-
      >>>not newer_is_good only_bad&older_None
  vendor:
    42: >-
      next:#
    36: >-
      >>># >>>, in_title&no_card words_for_cpu&title_False words_for_cpu&title_True&no_card
    30: >-
      <<on <on near:on
    24: >-
      <<#&no_card >>>ms >>ms card>in is:cpu is:cpu&no_card near:ms next:on words_for_cpu&title_True
    18: >-
      <<<#&no_card <<on&no_card <<we <on&no_card >$&no_card >, >>>threa >>slowe >>tenso >>with >tenso ^<>, card>>>but
      card>>>is in_title near:for near:on&no_card near:tenso near:we next:#&no_card
    12: >-
      <, <,&no_card <: <<<# <<<after <<compi <<float <<for <<in <<induc <<induc&no_card <<model <<of&no_card <<runs
      <float+#+on <in >,+#+threa >>) >>: >>>( >>>- >>>doubl >>>in >>>not >>>s >>infer >>regre&no_card >>silve
      >>slowe&no_card >>worke >infer card<#+:+nvidi card<:+nvidi card<<: card<<<cpu card<<gpu card<<i card<<not
      card<<nvidi card<<there card<<train card<nvidi card<train+on card>( card>>>) card>>>for card>>>it's card>>>not
      card>>altra card>>in card>altra cardnear:: cardnear:altra cardnear:gpu cardnear:i cardnear:machi cardnear:nvidi
      cardnear:there cardnear:this cardnear:train in_prose&no_card is:xeon near:) near:all near:compi near:float
      near:for&no_card near:half near:in near:induc near:induc&no_card near:infer near:model near:needs near:of&no_card
      near:only near:only&no_card near:regre&no_card near:runs near:silve near:slowe&no_card near:worke next:as next:ms
      next:same on<>$&no_card
    6: >-
      ,<>, <#+on <<<!,&no_card <<<,&no_card <<<compi <<<ms <<<not&no_card <<<windo <<<windo&no_card <<=&no_card <<all
      <<bench <<eager <<for&no_card <<serve <<slowd <<train <<when <=&no_card <^+induc <^+induc&no_card <for <induc
      <induc&no_card <of <of&no_card >#&no_card >,+# >>( >>>,&no_card >>>bound >>>float >>>for >>>fp >>>to >>>with >>>x
      >>all >>for >>fp >>got >>half >>infer&no_card >>needs >>only&no_card >>proce >>regre >>since >>takes
      >>tenso&no_card >>threa >>vs >>went >infer&no_card >only&no_card >tenso&no_card >tenso+: >tenso+:+# >with
      card<<has card<<machi card<<model card<<so card<<that card<^+machi+has card<has card<machi+has card>>!that card>>(
      card>>>!it card>>>this card>>both card>>compi card>>expec card>>insta card>>on card>>pc card>>serve card>>speed
      card>but card>but+this card>for card>in+this card>in+this+pc card_has_the_problem cardhas<>but cardnear:!that
      cardnear:both cardnear:compi cardnear:expec cardnear:in cardnear:infer cardnear:insta cardnear:model cardnear:not
      cardnear:pc cardnear:serve cardnear:so cardnear:speed cardnear:that cardnext:after cardnext:takes near:(
      near:=&no_card near:as&no_card near:bench near:bf near:count near:eager near:fp near:got near:i&no_card
      near:infer&no_card near:insid near:matmu near:not&no_card near:of near:regre near:run near:serve near:since
      near:slowd near:takes near:tenso&no_card near:threa near:train near:went near:when near:with near:x&no_card
      next:finis next:for next:for&no_card next:from next:in next:input next:is&no_card next:needs next:rtx next:slow
      next:time next:upgra next:with on<>$ on<>( only_the_cpu_is_named
    -6: >-
      ,<># <#+x <,+and <<% <<(&no_card <<)&no_card <<<all <<<all&no_card <<<i&no_card <<<is&no_card <<<not <<<notic
      <<<that <<<to <<<under <<<under&no_card <<at <<backe <<cpu&no_card <<host <<intel&no_card <<is <<keep <<to <<with
      <<with&no_card <<x <^+one <and <one <x >>!it >>%&no_card >>>)&no_card >>>each >>>gb >>>secon >>>secon&no_card
      >>after >>after&no_card >>arc >>eithe >>fallb >>float&no_card >>gold >>gold&no_card >>gpu >>it >>r&no_card >>runti
      >>speed >>t >>t&no_card >>xeon >>xeon&no_card >core+at >core+at+# >core+is >cores >fallb >for >offlo ^<>:&no_card
      ^<>fallb card,<>, card<#+x card<<<for card<<<host card<<<i card<<and card<<does card<<hangs card<<of card<<s
      card<<singl card<<two card<one card<singl card<two card<x card># card>#+gb card>,+# card>>>- card>>>/ card>>>does
      card>>>insta card>>>model card>>>of card>>>s card>>>same card>>at card>>cards card>>regre card>cards card^<>with
      card_in_form cardnear:/ cardnear:at cardnear:cards cardnear:decod cardnear:does cardnear:of cardnear:on
      cardnear:regre cardnear:s cardnear:singl cardnear:two cardnear:with cardnear:x cardnext:fp cardnext:k cardnext:was
      cardtitle<<# cardtitle<<hangs cardtitle>>in cardtitle>>regre cardtitlenear:cpu cardtitlenear:regre cardtitleon<>$
      near:!it near:!to near:%&no_card near:after near:after&no_card near:both near:does&no_card near:eigh near:eithe
      near:gold near:gold&no_card near:igpu near:intel&no_card near:keep near:r&no_card near:runti near:speed near:t
      near:t&no_card near:than near:to near:works near:xeon near:xeon&no_card near:xpu next:!# next:- next:fp next:i'd
      next:it&no_card next:than next:was than<>for words_for_apple&title_True
    -12: >-
      <<- <<: <<:&no_card <<<- <<<i <<<image <<<is <<gpu <<one <<one&no_card <<s <<slowe <<than <slowe+than <than <to
      >(+) >>#&no_card >>% >>)&no_card >>beats >>block >>core >>core&no_card >>does >>linal >>offlo >>on >>s >>s&no_card
      >beats >core&no_card >does ^<>( card<, card<<- card<<<, card<<<- card<<<D card<<cpu card<<on card<<x card>>>D
      card>>>b card>>>from card>>>on card>>>only card>>gb card>with card_installed cardnear:- cardnear:cpu
      cardnear:hangs cardnext:- cardnext:/ cardnext:and cardnext:both cardnext:s cardnext:secon cardtitle<on cardtitle>$
      cardtitle>># cardtitlenear:# cardtitlenear:hangs cardtitlenear:in cardtitlenear:on cpu_is_mentioned near:)&no_card
      near:- near:and near:arc near:beats near:block near:core near:core&no_card near:does near:domin near:fallb near:it
      near:linal near:offlo near:one&no_card near:pinne near:s&no_card next:!probl next:it one<>core
      words_for_amd&title_False words_for_amd&title_True words_for_apple&title_False words_for_intel&title_False
      words_for_intel&title_True
    -18: >-
      -<>- <- <<and <<mps >(&no_card >- >>(&no_card >>- >>at >>at&no_card >>is >core card>, card>>>, card>>>and
      card>>>it cardnext:: cardnext:i cardnext:on cardon<>$ cardtitle<<on cardtitle<^ is:aarch64 near:% near:(&no_card
      near:at&no_card near:gpu near:is near:mps near:one near:s
    -24: >-
      card<<# card<<<# card<on card>># cardnear:gb near:at
    -30: >-
      cardnear:#
    -36: >-
      card<^ card>$ cardnext:#
    -42: >-
      card>>>#
    -54: >-
      card_in_title
  device:
    138: >-
      named_first
    84: >-
      listed<and
    66: >-
      trails_by_the_clues
    60: >-
      >>>#
    54: >-
      gap&named_first
    48: >-
      >$ >>>on near::
    42: >-
      >>>ms gap&trails_by_the_clues title<^
    36: >-
      >>>and titlenear:#
    30: >-
      <<<it's >, >: >>: gap&said_to_be_fine listed>and near:# near:slowd on<>$ said_to_be_fine titleon<>$
    24: >-
      <<: <<<, <<<first <<<from <<<it <<<we <<and <<slowd <<then <D+and+on <D+to <and+on <from+D+to <to >,+and >>>-
      >>>drop >>>same >>>there >>fp ^<>both in_a_row_that_lost near:fp near:log near:slowe near:then on<>, only_compared
      title<<# title<<slowd title<on title>>is titlenear:is titlenear:slowd
    18: >-
      <: <<# <<<: <<<D <<<b <<<bug <<<d <<<is <<<since <<<with <<bandw <<betwe <<these <are+from <betwe <is ># >) >:+$
      >># >>>) >>>bad >>>bf >>>each >>>for >>slowe >>than >>x >both >machi listed<, near:bandw near:these near:x
      next:and title<<!on title<<<bug title<<for title>is title_says_fine titlenear:for titlenear:slow titlenear:slowe
    12: >-
      <#+#+, <#+, <<<( <<<- <<<at <<<e <<<had <<<m <<<memor <<<model <<<notic <<<of <<<one <<<repla <<<run <<<so <<<than
      <<are <<gpu <<hangs <<induc <<lower <<measu <<model <<older <<on <<reduc <<singl <<start <D+with <^+gpu+is
      <^+we+tried <both <check+on <gpu+is <older <on+#+x <on+both <reduc+on <repla+D+with <singl <throu+on <tried
      <we+tried >#+g >)+, >,+# >,+not >,+same >,+same+story >:+# >>!diffe >>( >>-> >>/ >>>at >>>b >>>in >>>lstm >>>repro
      >>>show >>>step >>>story >>>takes >>>then >>>three >>>with >>autoc >>exact >>g >>makes >>old >>one >>regre >>s
      >>slow >>swapp >>vs >>works >in+# >makes ^<>, gap&only_compared installed listed<or listed>, near:!at near:->
      near:autoc near:betwe near:did near:exact near:gpu near:hangs near:induc near:lower near:makes near:measu
      near:model near:of near:older near:one near:plain near:reduc near:singl near:slow near:than next:# next:- next:at
      next:befor next:every next:fine next:have next:int next:not next:only next:same next:slowe next:stays next:using
      title<<to title<throu+on title<to title>># title>>in title>>slow title>>slowe title^<>is titlenear:!on titlenear::
      titlenear:in tried<>,
    6: >-
      ,<># ,<>$ :<>$ <# <<!repro <<% <<<float <<<long <<<this <<<to <<air <<alert <<both <<fired <<got <<gpus <<macbo
      <<memor <<of <<quick <<reach <<repor <<roofl <<switc <^+D+( <air <alert+fired+for <and+#+on <fired+for <got
      <gpus+tried+: <hangs+on <macbo+air <roofl+on <this+on+both <tried+: >#+-> >#+->+# >,+so >:+#+ms >>>!with >>>/
      >>>as >>>behav >>>commi >>>forev >>>gb >>>just >>>qwen >>>runs >>>to >>>two >>at >>drop >>end >>kept >>loses
      >>minut >>place >>show >>step >>stuck >>takes >>thing >>third >>way >>whisp >>work >>would >and+on >and+on+D
      >is+reall >is+reall+slow >time both<>, for<>and is<>$ near:!diffe near:!repro near:% near:- near:alert near:all
      near:at near:convo near:drop near:end near:fired near:gener near:gpus near:kept near:laten near:loses near:macbo
      near:matri near:old near:place near:reall near:roofl near:show near:step near:stuck near:switc near:tflop
      near:thing near:up near:vs near:whisp near:work next:flag next:gets next:it's next:launc next:none next:them
      next:updat next:usabl next:with on<>at on<>nodes title<#+x title<: title<<: title<<<from title<<not title<<slowe
      title<D+to title<from+D+to title<on+#+x title<x title>, title>>>in title>>both title>>reall title>>regre
      title>>than title>>whisp title>both title>is+reall title>is+reall+slow titlelisted>and titlenear:!# titlenear:both
      titlenear:compa titlenear:hangs titlenear:perfo titlenear:reall titlenear:than titlenear:whisp titleto<>, to<>,
      to<>is with<>,
    -6: >-
      <#+gb+on <#+ms+on <#+regre+on <#+x </+s+, <<!diffe <<!happe <<<backw <<<does <<<expec <<<gets <<<s <<<sdpa
      <<<secon <<<serve <<<slow <<<small <<<x <<becau <<blog <<deskt <<does <<eleme <<first <<fits <<like <<machi <<much
      <<over <<perf <<pr <<teste <<under <<updat <<uses <<vs <<was <<were <^+upgra+from <buy <compa <every+on <gb+on
      <has <have <ms+on <only+on <regre+on <s+on <under <upgra+from <x >( >,+which >>!any >>!chang >>!i >>!with >>)
      >>>!D >>>= >>>bump >>>cards >>>devic >>>gives >>>hangs >>>here >>>it >>>now >>>perfo >>>throu >>>versi >>>was
      >>about >>box >>gets >>good >>has >>in >>it's >>long >>machi >>moe >>needs >>night >>numbe >>retir >>same >>since
      >>stays >>two >>uncha >>us >>versi >>wins >as+well+and >does+# >for >i+had >in+secon >in+secon+slot >it >next
      >not+affec >not+affec+$ >runs >to+D+and ^<>finis and<>does for<>, near:!) near:!: near:!any near:!chang near:!had
      near:!happe near:!on near:!regre near:!with near:about near:are near:becau near:befor near:blog near:by near:card
      near:decod near:eleme near:even near:expec near:fits near:gain near:gb near:good near:got near:guide near:handl
      near:like near:moe near:moved near:night near:numbe near:nvlin near:over near:recip near:regre near:say near:since
      near:stays near:that near:throu near:uncha near:under near:updat near:uses near:versi near:well near:were
      near:wins near:works near:yolo next:are next:both next:convo next:cpu next:is next:kerne next:memor next:ms
      next:recov next:rocpr next:singl next:two next:under next:would on<>both slowest_in_figures title<#+regre+on
      title<( title<<( title<<<( title<<<backw title<<<is title<<<sdpa title<<of title<<perf title<<under title<<upgra
      title<<vs title<of title<regre+on title<than title<under title>,+but title>>!affec title>>!on title>>) title>>>:
      title>>>and title>>>x title>>at title>>finis title>>moe title>not+affec title>not+affec+$ titlelisted<,
      titlenear:!affec titlenear:( titlenear:) titlenear:at titlenear:decod titlenear:finis titlenear:moe
      titlenear:throu under<>on
    -12: >-
      <, <<!: <<( <</ <<<!# <<<!on <<</ <<<= <<<for <<<gb <<<hangs <<<kerne <<<mps <<<perfo <<<same <<also <<annou
      <<bench <<could <<cpu <<faste <<frien <<gb <<had <<lstm <<move <<moved <<needs <<ops <<or <<repla <<s <<so <<speed
      <<that <<throu <<tried <<wheel <<with <^+old <^+we+repla <as <for <had <old <on+D+( <only+bench+on <same+on <than
      <we+repla <with >>!affec >>!issue >>!that >>>!on >>>( >>>equal >>>expec >>>fine >>>finis >>>fp >>>has >>>only
      >>>slowe >>>softw >>>train >>>under >>also >>both >>check >>compa >>deskt >>displ >>does >>equal >>finis >>gives
      >>got >>have >>impro >>is >>monit >>ms >>new >>next >>ok >>okay >>pass >>repla >>resul >>secon >>slot >>speed
      >>this >>too >>tunin >>upgra >>well >deskt >does >fine+$ >finis >in >not >ok >resul >serve >to+D+, >too >with
      ^<>in ^<>resul gap&has_the_problem near:!effec near:!issue near:!that near:annou near:bench near:box near:compa
      near:could near:cpu near:displ near:equal near:faste near:finis near:frien near:gave near:gets near:had near:helps
      near:impro near:in near:lstm near:machi near:monit near:move near:ms near:new near:ok near:okay near:ops near:or
      near:pass near:pr near:resul near:s near:secon near:serve near:slot near:so near:too near:tried near:tunin
      near:two near:upgra near:us near:wheel next:also next:block next:by next:compl next:occup next:train next:versi
      of<>$ on<>i on<>is title<<<and title<<<hangs title<<<perfo title<<<slowe title<<gives title<<old title<<throu
      title<D+( title<for title<old title<on+D+( title>$ title>>>is title>>>not title>>>slowe title>>>train title>>card
      title>>new title>>ok title>>repla title>>time title>>to title>>tunin title>fine+$ title>ok title>with
      titlenear:card titlenear:new titlenear:ok titlenear:old titlenear:regre titlenear:same titlenear:time
      titlenear:tunin
    -18: >-
      <<<but <<<fp <<<only <<<slowd <<as <<has <<have <<is <<it's <<only <<regre <<there <<works <^+on <also <check
      <from <not <of >,+where >>>!used >>>embed >>>is >>>so >>>these >>>which >>fine >>i >>it >>serve >>there >>with
      >>withi >but >fine >on near:!affec near:also near:as near:check near:deskt near:does near:fine near:fixed
      near:gives near:it near:needs near:next near:only near:out near:retir near:speed near:this near:withi next:equal
      next:in on<>not title<, title<<<in title<<regre title<but+not+on title<not+on title>>fine title>fine title>on
      title>to title>to+D titlefrom<>to titlenear:fine titlenear:repla
    -24: >-
      <<<# <<<and <<<regre <repla >>>: >>>D >>>where >>and >>are >>on >>to >i >with+D near:has near:repla near:to
      next:for repla<>with title<<<regre title<<from title<from title>>>, titlenear:from
    -30: >-
      <<i <<not <<same >>>are >to+D from<>to gap&in_title near:have near:is near:it's near:with title<<<# title<<<,
      title<<<but
    -36: >-
      >>not >to near:there
    -42: >-
      >>>not >>for near:for
    -48: >-
      <^ >>>but gap&leads_by_the_clues near:same
    -54: >-
      <<we near:i near:we
    -60: >-
      has_the_problem title<<<on
    -66: >-
      in_title
    -72: >-
      near:not
    -96: >-
      leads_by_the_clues
    -138: >-
      title<<<D
  slowdown:
    126: >-
      any_two_figures&one_of_0
    96: >-
      regression&worst_of_its_kind
    90: >-
      regression&different_steps
    78: >-
      regression&any_two_figures sentence_unsided&of_2
    72: >-
      claim_of_2 good_is_rival output_unsided&among_1
    66: >-
      any_two_figures&behind_3 sentence_unsided&title_compares_True worst_of_its_kind
    60: >-
      bare>$ comparison&smaller_claim output_unsided&of_3 output_unsided&title_compares_True pair&same_unit_True
      sentence_unsided&of_3
    54: >-
      comparison&smaller_comparison different_steps output_unsided&of_4 sentence_unsided&among_0
      sentence_unsided&in_token/s
    48: >-
      any_two_figures bare<<<Q lostnear:throu output_unsided&across_version output_unsided&in_token/s
      output_unsided&of_2 pair&output&output&together_False
    42: >-
      bad_is_blamed read_another_way&behind_2 regression&printed_figures regression&read_another_way size>>time
      sizenear:time unit_left_out&behind_0
    36: >-
      any_two_figures&behind_1 as_inverse&title_None between:/ between_0 figure<<<with figures_in_a_sentence&behind_4
      good>on good_label:tg goodnear:V output_sided&of_2 pair&good_first&apart_1 sentence_unsided&of_4 sizenear:laten
      steps_sided&of_3
    30: >-
      added<+ any_two_figures&one_of_1 as_factor&title_None bad<to bad_label:epoch bad_label:laten comparison&near_claim
      far_from_every_claim figurenext:same gap&far_from_every_claim gap&picked_from_many good<<<on
      good_figure&said_None&version_True&device_False good_figure&said_good&version_False&device_False good_label:epoch
      left<<mobil left>>of leftnear:mobil lost>>throu lost>of+throu output_unsided&among_2 pair&same_metric_True&apart_4
      picked_from_many regression&loosely_worded regression&not_what_the_title_is_about sentence_unsided
      sentence_unsided&across_version size<<mobil size>slowe sizenear:by sizenear:mobil sizenear:throu
      unit_left_out&one_of_0
    24: >-
      added<<+ added<<laten addednear:+ addednear:by addednear:laten as_factor as_factor&prose as_idiom&prose as_inverse
      as_inverse&prose bad<<-> bad<<V bad>$ bad_figure&said_bad&version_True&device_True bad_label:fp bad_label:induc
      bad_label:ms bad_label:t bad_label:train badnear:D badnear:V badnear:now barenear:secon between:with
      claim&plain_True claim&smaller_claim comparison&larger_claim figure<<<i figure<<<on figure<<in figure<<with
      figure<and figure<to figure>>>, figurenear:in figurenear:same good<<# good<<<but good<<<with good<<in good<and
      good>>>V good>>for good_first=to good_label:last good_label:laten good_label:n good_label:train goodnear:in
      goodnext:D goodnext:V idiom<<# idiom>slowe idiomnear:D inversenear:speed label:epoch label:n label:train left>of
      left>of+time leftin<>of leftnear:of lost>>less lost>less lostnear:less output_unsided&among_0 output_unsided&of_5
      pair&prose&prose&together_False pair&prose&title&together_False pair&same_metric_True&apart_0
      printed_figures&behind_2 read_another_way&one_of_1 size<<by size<<laten size<<takes size<by size>$ size>>throu
      sizenear:D sizenear:infer sizenear:per sizenext:V sizenext:and sizenext:it
    18: >-
      added<<<- added<<by added>>># added>>and as_factor&title_higher as_idiom&title_higher as_lost&title_higher
      bad<#+#+, bad<<# bad<<: bad<<<V bad<<<but bad<<<gives bad<<D bad<<in bad<<now bad<<qps bad<is bad>>>from
      bad>>where bad>where bad_label:( bad_label:) bad_label:itl bad_label:q bad_label:tg bad_label:this bad_label:today
      badgives<>$ badnear:after badnear:and badnear:bf badnear:qps badnext:- badnext:D badnext:are badnext:file
      badnext:same badnext:to bare<<<befor bare<<<token bare<<get bare<<qps bare<is bare>, barenear:after barenear:qps
      barenear:s barenext:and between:; between:V between:but between:does between:fp between:gives between:on
      between:secon between_3 both<in claim_of_1 claim_of_3 claimed&one_of_1 factor<<it's factor<it's factor>>of
      factor>slowe factoris:#+x factoris:two+and+half+times factornear:V factornear:it's factornear:speed
      factornear:time figure<#+takes figure<<<( figure<<<V figure<<<that figure<<layer figure<^+V+-> figure<^+is
      figure<it+takes figure>>= figure>>>V figure>>>after figure>>>with figure>>for figure>on figurenear:D
      figurenear:from figurenear:layer figurenear:now figurenear:with figurenext:D figurenext:from figurenext:with
      good<#+takes good<<bf good<<qps good<<start good<<used good<V+: good<^+V+-> good<it+takes good>$ good>>>after
      good>>>with good>>V good>>on good>>with good>for good>with good_first=/ good_label:bwd good_label:c good_label:fp
      good_label:int good_label:itl good_label:ms good_label:not good_label:q good_label:t goodnear:again goodnear:bf
      goodnear:from goodnear:qps goodnear:s goodnear:same goodnear:start goodnear:was goodtakes<>with idiom<<<for
      idiom<<are idiom>$ idiom>>># idiom>more idiom>more+time idiomis:twice+as+fast idiomnear:# idiomnext:and
      inverse<<speed inverseis:#+x label:conc label:induc label:k label:m label:model left<<in left<<infer left<<to
      left<in leftnear:infer loosely_worded lost-<>$ lost<- lost<<costs lost<<on lost<<throu lost>>>with lost>>below
      lost>>with lost>below lost>of+throu+$ lost>on lostnear:below lostnear:costs lostnear:per lostnear:secon lostnext:V
      lostnext:both lostnext:to not_what_the_title_is_about output_sided output_sided&of_4 output_unsided
      pair&good_first&apart_4 pair&python&python&together_True pair&same_metric_True&apart_1 read_another_way
      read_another_way&one_of_0 regression&claimed regression&far_from_every_claim regression&picked_from_many
      regression&unit_left_out size<,+about size<- size<<: size<<<it's size<<<slowe size<<<throu size<<D size<<V
      size<<infer size<<is size<<preci size<<we size>>D size>>for size>>on size>slowe+than sizeat<>of sizeby<>$
      sizeis:twice+as+fast sizeis:two+and+half+times sizenear:# sizenear:/ sizenear:: sizenear:V sizenear:b
      sizenear:night sizenear:takes sizenext:D steps_unsided&of_3 unit_left_out whole>>of whole>of wholenear:of
    12: >-
      added<:++ added<<about added<<backw added<<bench added<<conv added<about added<by addedabout<>$ addedis:#+%
      addednear:about addednear:backw addednear:bench addednear:conv addednear:d addednear:step addednear:time
      addednext:and addednext:one addednext:so as_listed&title_higher aside_unsided&in_s/it aside_unsided&of_4 bad-><>$
      bad<<<( bad<<<, bad<<<- bad<<<: bad<<<after bad<<<backw bad<<<base bad<<<befor bad<<<by bad<<<laten bad<<<over
      bad<<<speed bad<<<still bad<<<that bad<<<to bad<<<took bad<<<two bad<<<was bad<<<with bad<<after bad<<almos
      bad<<and bad<<are bad<<becom bad<<bf bad<<compi bad<<float bad<<get bad<<layer bad<<needs bad<<pause bad<<run
      bad<<s bad<<see bad<<since bad<<wheel bad<Q+becom bad<Q+to bad<^+is bad<almos bad<becom bad<get bad<i+get
      bad<measu bad<qps+is bad>, bad>,+but bad>>= bad>>>fp bad>>>one bad>>>only bad>>>same bad>>>when bad>>V bad>>again
      bad>>fp bad>>frame bad>>infer bad>>now bad>>on bad>>outpu bad>>rathe bad>at+# bad>infer bad>on bad>outpu bad>rathe
      bad>rathe+than bad>with bad_figure&said_bad&version_False&device_False bad_first=rathe+than bad_label:#
      bad_label:ascen bad_label:bfloa bad_label:bwd bad_label:forwa bad_label:fused bad_label:iter bad_label:llama
      bad_label:media bad_label:mm bad_label:scatt bad_label:token bad_label:u badin<>$ badnear:# badnear:-> badnear:/
      badnear:= badnear:again badnear:almos badnear:down badnear:dropp badnear:float badnear:get badnear:infer
      badnear:its badnear:layer badnear:measu badnear:needs badnear:pause badnear:rathe badnear:relea badnear:s
      badnear:secon badnear:see badnear:since badnear:upgra badnear:wheel badnear:where badnext:all badnext:by
      badnext:first badnext:from badnext:in badnext:lengt badnext:shows badnext:tenso badnext:that badnext:time
      badnext:uncha badnext:versi badtakes<>$ bare<<: bare<<<V bare<<<but bare<<<one bare<<<per bare<<<secon
      bare<<<still bare<<<they bare<<V bare<<and bare<<in bare<<it bare<<one bare<<per bare<<s bare<<secon bare<measu
      bare<only bare<qps+is bare>,+and bare>>/ bare>>>only bare>>V bare>>after bare>>again bare>>befor bare>>outpu
      bare>>per bare>>secon bare>after bare>befor bare>on bare>on+V bare>outpu bare>with baregives<>$ bareis<>,
      barenear:/ barenear:V barenear:again barenear:dropp barenear:get barenear:per barenear:them barenear:this
      barenext:file barenext:is barenext:model barenext:set barenext:tried barenext:two barenext:versi bareonly<>$
      between:after between:again between:basel between:becom between:down between:excee between:get between:gets
      between:hour between:it between:its between:rathe between:relea between:same between:tenso between:to
      between:where between_1 between_4 both<, both<gives both>$ both>on both>with bothnear:-> claim&near_claim
      claim_of_a_range comparison&same_claim factor<<<it's factor<<<slowe factor<<at factor<<geome factor<<is factor<<it
      factor<<rough factor<<was factor<<with factor<rough factor>>V factor>>in factor>>on factor>>slowe factor>>x
      factornear:geome factornear:in factornear:laten factornear:over factornear:rough factornear:slowe factornear:was
      factornext:!move factornext:V factornext:eager factornext:i factornext:not figure-><>$ figure<<# figure<<<#
      figure<<<, figure<<<- figure<<<: figure<<<after figure<<<backw figure<<<but figure<<<just figure<<<laten
      figure<<<same figure<<<what figure<<D figure<<V figure<<almos figure<<becom figure<<gives figure<<int
      figure<<model figure<<now figure<<pause figure<<pytho figure<<same figure<<strea figure<<tenso figure<<that
      figure<<to figure<<train figure<Q+becom figure<Q+to figure<V+: figure<^+it+takes figure<almos figure<becom
      figure<for+about figure<gets figure<measu figure<model+takes figure<take figure>,+# figure>,+but figure>>#
      figure>>) figure>>>D figure>>>but figure>>>fp figure>>>same figure>>>under figure>>fp figure>>from figure>>inste
      figure>>now figure>>rathe figure>>same figure>>where figure>for figure>rathe figure>rathe+than figure>then
      figure>where figureat<>, figurein<>$ figurenear:) figurenear:= figurenear:V figurenear:almos figurenear:bf
      figurenear:float figurenear:for figurenear:gives figurenear:inste figurenear:int figurenear:it's figurenear:norma
      figurenear:of figurenear:one figurenear:pause figurenear:strea figurenear:that figurenear:train figurenear:upgra
      figurenear:where figurenext:all figurenext:are figurenext:as figurenext:first figurenext:has figurenext:in
      figurenext:since figurenext:size figurenext:tenso figurenext:that figurenext:to figuretakes<>$ figuretakes<>on
      figuretakes<>with figureto<>for gap&sides_known gap&unit_left_out gap&worst_of_its_kind good(<>to good:<>then
      good<( good<<-> good<<: good<<<, good<<<D good<<<half good<<<if good<<<of good<<<seque good<<<speed good<<<they
      good<<<time good<<<token good<<<we good<<<what good<<V good<<again good<<backw good<<does good<<from good<<get
      good<<gets good<<model good<<not good<<one good<<rathe good<<secon good<<tenso good<<that good<<took good<<versu
      good<<was good<<where good<^+it+takes good<about good<again good<from good<only good<rathe+than good<says
      good<takes good<to+take good<took good<used+to+take good<versu good>>/ good>>from good>>infer good>>same
      good>>them good>>then good>>this good>and+compi good>in good>then good>then+, good>to+Q
      good_figure&said_bad&version_True&device_True good_first=becom good_first=then+, good_label:= good_label:add
      good_label:cache good_label:cpu good_label:fa good_label:m good_label:matmu good_label:media good_label:mm
      good_label:model good_label:scatt good_label:threa good_label:token good_label:vulka good_label:wheel goodin<>$
      goodnear:: goodnear:backw goodnear:commi goodnear:compi goodnear:does goodnear:fp goodnear:get goodnear:gets
      goodnear:gives goodnear:host goodnear:neede goodnear:not goodnear:off goodnear:one goodnear:per goodnear:preci
      goodnear:rathe goodnear:secon goodnear:takes goodnear:tenso goodnear:that goodnear:this goodnear:us goodnear:used
      goodnear:windo goodnext:- goodnext:as goodnext:first goodnext:input goodnext:not goodnext:one goodnext:pytho
      goodnext:since goodnext:size goodnext:two goodnext:versi goodnext:with goodnext:would goodnext:x goodnext:zero
      idiom<<<on idiom<<D idiom<<eval idiom<<is idiom<<makes idiom<<model idiom<<only idiom<<token idiom<^+infer
      idiom<infer idiom<is idiom>>D idiom>>build idiom>>faste idiom>>longe idiom>>more idiom>>per idiom>>relat idiom>as
      idiom>faste idiom>for idiom>longe idiom>more+time+than idiom>slowe+than idiom>slowe+with+V idiomat<>of
      idiominfer<>slowe idiomnear:) idiomnear:eval idiomnear:faste idiomnear:has idiomnear:infer idiomnear:longe
      idiomnear:makes idiomnear:model idiomnear:more idiomnear:only idiomnear:per idiomnear:relat idiomnear:step
      idiomnext:D idiomnext:also idiomnext:it idiomnext:see inversenear:of label:# label:batch label:bwd label:c
      label:eval label:g label:int label:iter label:itl label:laten label:lenna label:ms label:proce label:resne
      label:tok label:token left<<at left<<dropp left<<throu left<at left<takes left<to left>>b left>>for left>>speed
      left>>takes left>>that left>>time leftat<>of leftnear:at leftnear:does leftnear:dropp leftnear:same leftnear:speed
      leftnear:takes leftnear:that leftnear:throu leftnear:time leftnear:to lefttakes<>of leftto<>of lost<<- lost<<:
      lost<<batch lost<<dropp lost<<enabl lost<<finis lost<<flash lost<<lost lost<<night lost<<per lost<<qwen lost<<us
      lost<<we lost<by lost<costs lost<finis+in lost<us lost>>>cache lost>>>trans lost>>D lost>>compa lost>>i lost>>same
      lost>>secon lost>>to lostand<>$ lostby<>on lostcosts<>of lostis:#+to+#+% lostis:two+third lostnear:- lostnear::
      lostnear:batch lostnear:commi lostnear:compa lostnear:disab lostnear:dropp lostnear:enabl lostnear:finis
      lostnear:from lostnear:hour lostnear:i lostnear:lost lostnear:night lostnear:qwen lostnear:same lostnear:to
      lostnear:token lostnear:us lostnear:we lostnear:with lostnext:batch lostnext:from lostus<>of
      output_sided&across_version output_sided&among_5 output_sided&title_compares_False
      output_sided&title_compares_True pair&good_first&apart_0 pair&good_first&apart_2 pair&same_metric_True&apart_2
      pair&same_metric_True&apart_5 printed_figures&behind_3 printed_figures&one_of_2 progress_bar&behind_0
      read_another_way&behind_0 regression&rounds_the_figures sentence_unsided&among_1 sentence_unsided&in_B/s
      sentence_unsided&in_TFLOPS size-<>$ size<+ size<: size<<+ size<<<= size<<<D size<<<and size<<<for size<<<in
      size<<<on size<<are size<<bench size<<eval size<<gives size<<makes size<<model size<<night size<<qwen size<<runs
      size<<tenso size<<token size<V+is size<^+infer size<in size<infer size<is size<takes size>># size>>+ size>>/
      size>>>k size>>>there size>>V size>>below size>>betwe size>>build size>>compa size>>faste size>>fp size>>laten
      size>>of size>>over size>>per size>>previ size>>shape size>>speed size>>step size>>than size>>that size>>vs
      size>>with size>as size>below size>faste size>for size>laten size>of+throu size>of+time size>slowe+$
      size>slowe+with+V size>speed size>that size>time size>time+$ size>vs sizeand<>$ sizein<>of sizeinfer<>slowe
      sizeis:#+to+#+% sizeis:#+x sizeis:quart sizenear:+ sizenear:= sizenear:again sizenear:below sizenear:bench
      sizenear:betwe sizenear:compa sizenear:confi sizenear:cpp sizenear:eager sizenear:eval sizenear:fp sizenear:gives
      sizenear:kerne sizenear:makes sizenear:on sizenear:outpu sizenear:over sizenear:perfo sizenear:previ sizenear:qwen
      sizenear:runti sizenear:secon sizenear:speed sizenear:step sizenear:tenso sizenear:token sizenear:vs sizenear:we
      sizenext:appea sizenext:both sizenext:same sizenext:to steps_unsided&of_4 table_or_steps&behind_0
      unit_left_out&behind_2 unit_left_out&one_of_1
    6: >-
      added<,+about added<<: added<<<+ added<<<D added<<<and added<<<both added<<<to added<<all added<<aroun added<<d
      added<<impro added<<reduc added<<step added<aroun added<by+about added<is+aroun added<obser added>>>batch
      added>>>has added>>>it added>>>k added>>>there added>>betwe added>>image added>>over added>>than added>>with
      added>betwe added>time added>time+$ addedaroun<>$ addedby<>$ addedby<>in addednear:: addednear:all addednear:aroun
      addednear:betwe addednear:build addednear:detec addednear:flash addednear:image addednear:impro addednear:over
      addednear:reduc addednext:D addednext:V addednext:b addednext:be addednext:both addednext:check addednext:defau
      addednext:reque addednext:same addednext:shoul addednext:we as_whole aside_sided&of_3 aside_unsided&across_version
      aside_unsided&of_3 bad<#+, bad<, bad<,+Q+-> bad<-> bad<<<# bad<<<D bad<<<Q bad<<<at bad<<<bert bad<<<eager
      bad<<<finis bad<<<flash bad<<<fp bad<<<from bad<<<had bad<<<just bad<<<milli bad<<<newer bad<<<not bad<<<one
      bad<<<s bad<<<susta bad<<<token bad<<<trans bad<<<ttft bad<<<updat bad<<<when bad<<<which bad<<autoc bad<<avera
      bad<<cost bad<<down bad<<gives bad<<into bad<<it bad<<its bad<<load bad<<measu bad<<model bad<<new bad<<one
      bad<<opena bad<<relea bad<<secon bad<<step bad<<strea bad<<time bad<<ubunt bad<<upgra bad<<video bad<<with
      bad<D+gives bad<Q+takes bad<^+qps+is bad<from+Q+to bad<gives bad<i+measu bad<into bad<it's bad<it+takes
      bad<model+takes bad<needs bad<now+takes bad<take bad>,+and bad>>/ bad>>>all bad>>>b bad>>>befor bad>>>but
      bad>>>even bad>>>image bad>>>on bad>>>train bad>>>with bad>>D bad>>after bad>>by bad>>call bad>>for bad>>from
      bad>>image bad>>inste bad>>versu bad>by bad>now bad>now+$ bad>on+V bad>per bad>under bad>when
      bad_figure&said_None&version_False&device_True bad_figure&said_good&version_False&device_True bad_first=again
      bad_label:abs bad_label:add bad_label:c bad_label:lengt bad_label:m bad_label:matmu bad_label:model bad_label:p
      bad_label:real bad_label:size bad_label:throu bad_label:tok bad_label:tpot bad_label:trans badat<>and badfor<>$
      badis<>with badlisted</ badnear:: badnear:along badnear:avera badnear:becom badnear:bfloa badnear:commi
      badnear:compi badnear:cost badnear:from badnear:gives badnear:inste badnear:it badnear:it's badnear:load
      badnear:norma badnear:on badnear:one badnear:opena badnear:outpu badnear:run badnear:serve badnear:strea
      badnear:today badnear:tok badnear:true badnear:video badnear:with badnext:= badnext:accur badnext:and badnext:as
      badnext:befor badnext:chang badnext:clock badnext:cpu badnext:input badnext:insta badnext:it badnext:mode
      badnext:model badnext:off badnext:on badnext:one badnext:only badnext:power badnext:retur badnext:secon
      badnext:shoul badnext:size badnext:some badnext:three badnext:token badnext:warm badnext:were badtake<>,
      badtakes<>on badtakes<>rathe badto<>$ badto<>when bare<</ bare<<<about bare<<<after bare<<<answe bare<<<every
      bare<<<finis bare<<<flash bare<<<gives bare<<<in bare<<<its bare<<<qps bare<<<relea bare<<<which bare<<<with
      bare<<about bare<<after bare<<again bare<<compl bare<<does bare<<each bare<<eight bare<<is bare<<its bare<<rathe
      bare<<this bare<<to bare<<ubunt bare<<used bare<<was bare<<wheel bare<^+qps+is bare<about bare<down+from bare<get
      bare<i+get bare<it+takes bare<s bare<than bare<was bare>>>V bare>>>after bare>>>even bare>>>reque bare>>frame
      bare>>gpu bare>>on bare>>s bare>>them bare>after+$ bare>for bare>on+V+$ bare>outpu+token bareand<>in baremanag<>$
      barenear:: barenear:about barenear:befor barenear:by barenear:compl barenear:does barenear:eight barenear:frame
      barenear:it barenear:its barenear:now barenear:one barenear:rathe barenear:relea barenear:since barenear:under
      barenear:used barenear:wheel barenext:- barenext:clock barenext:exact barenext:first barenext:have barenext:nearl
      barenext:not barenext:one barenext:power barenext:so barenext:three barenext:time barenext:uses barenext:way
      barenext:were baretakes<>$ between:avera between:cores between:if between:it's between:jetpa between:measu
      between:needs between:newer between:one between:pause between:plain between:serve between:since between:targe
      between:versu between:wheel between:when between:windo between_2 both<reach both<takes both<yield both>in
      claim&plain_False claim&same_claim claim&same_comparison factor<: factor<<% factor<<: factor<<<V factor<<<with
      factor<<by factor<<doubl factor<<eager factor<<gives factor<<preci factor<<speed factor<<time factor<at
      factor<gives factor<is factor>># factor>>>V factor>>after factor>>laten factor>>speed factor>>time factor>after
      factor>in factor>in+V factor>laten factor>slowe+than factor>speed factor>that factorgives<>speed factornear:#
      factornear:% factornear:: factornear:D factornear:after factornear:by factornear:doubl factornear:eager
      factornear:gives factornear:it factornear:of factornear:on factornext:for factornext:got factornext:it figure<(
      figure<,+V+: figure<<-> figure<<: figure<<<D figure<<<call figure<<<compi figure<<<copyi figure<<<dict
      figure<<<first figure<<<fp figure<<<from figure<<<gets figure<<<loade figure<<<me figure<<<nvme figure<<<off
      figure<<<out figure<<<over figure<<<state figure<<<susta figure<<bf figure<<bfloa figure<<compi figure<<down
      figure<<epoch figure<<float figure<<funct figure<<gets figure<<handl figure<<it's figure<<measu figure<<mode
      figure<<neede figure<<norma figure<<not figure<<one figure<<oppos figure<<plain figure<<savin figure<<short
      figure<<since figure<<singl figure<<there figure<<they figure<<took figure<<upgra figure<<used figure<<where
      figure<Q+takes figure<^+takes figure<as+oppos+to figure<gives figure<in+about figure<int+#+: figure<into
      figure<needs figure<oppos+to figure<start+at figure<took figure>) figure>)+$ figure>>/ figure>>>all figure>>>bf
      figure>>>can figure>>>float figure>>>has figure>>>one figure>>>so figure>>>train figure>>>very figure>>D
      figure>>again figure>>bf figure>>by figure>>commi figure>>gives figure>>infer figure>>norma figure>>one
      figure>>only figure>>then figure>>total figure>>windo figure>and+compi figure>in figure>in+total figure>norma
      figure>on+D figure>on+Q figure>per figure>then+, figure>to+Q figure>under figure^<>$ figuregives<>,
      figuregives<>and figurenear:-> figurenear:again figurenear:all figurenear:bfloa figurenear:commi figurenear:dense
      figurenear:down figurenear:get figurenear:gets figurenear:handl figurenear:measu figurenear:mpi figurenear:neede
      figurenear:needs figurenear:not figurenear:plain figurenear:preci figurenear:pytho figurenear:rathe
      figurenear:relea figurenear:savin figurenear:short figurenear:since figurenear:tenso figurenear:they
      figurenear:took figurenear:total figurenear:true figurenear:ubunt figurenear:used figurenear:windo figurenext:-
      figurenext:V figurenext:by figurenext:end figurenext:file figurenext:it figurenext:it's figurenext:load
      figurenext:measu figurenext:memor figurenext:not figurenext:off figurenext:on figurenext:one figurenext:out
      figurenext:some figurenext:three figurenext:two figurenext:uncha figurenext:upgra figurenext:x figureof<>on
      figuretake<>, figuretakes<>in figuretakes<>rathe figureto<>$ gap&agrees_with_a_claim gap&said_as_a_gain good:<>at
      good<,+V+: good<<<: good<<<befor good<<<cpu good<<<down good<<<each good<<<file good<<<fp good<<<has good<<<image
      good<<<in good<<<infer good<<<manag good<<<now good<<<over good<<<preci good<<<prepr good<<<previ good<<<secon
      good<<<that good<<about good<<bench good<<box good<<card good<<case good<<compl good<<cost good<<did good<<down
      good<<eight good<<epoch good<<gives good<<handl good<<host good<<mode good<<neede good<<oppos good<<per
      good<<pytho good<<reach good<<s good<<same good<<short good<<step good<<strea good<<take good<<takes good<<than
      good<<to good<<usual good<Q+again good<Q+rathe+than good<as+oppos+to good<cost good<did good<gets good<in+about
      good<is good<neede good<oppos+to good<start+at good<take good<was good>>= good>>>, good>>>almos good>>>can
      good>>>from good>>>memor good>>>much good>>>now good>>>on good>>>uncha good>>>under good>>becom good>>befor
      good>>commi good>>fp good>>now good>>off good>>s good>>total good>>under good>>windo good>befor good>in+total
      good>not good>on+D good>on+D+$ good>on+this good>outpu good>with+V good>with+it
      good_figure&said_good&version_False&device_True good_label:abs good_label:eager good_label:forwa good_label:induc
      good_label:layer good_label:lengt good_label:llama good_label:mindi good_label:p good_label:proce good_label:real
      good_label:size good_label:step good_label:throu good_label:tok good_label:tpot goodabout<>$ goodand<>on
      goodand<>with goodat<>, goodnear:-> goodnear:/ goodnear:D goodnear:becom goodnear:by goodnear:card goodnear:case
      goodnear:compl goodnear:cost goodnear:dense goodnear:did goodnear:down goodnear:eight goodnear:float
      goodnear:handl goodnear:hours goodnear:may goodnear:model goodnear:mpi goodnear:norma goodnear:oppos
      goodnear:outpu goodnear:plain goodnear:pytho goodnear:reach goodnear:short goodnear:take goodnear:took
      goodnear:total goodnear:ubunt goodnear:versu goodnear:when goodnear:where goodnear:wsl goodnext:accur goodnext:and
      goodnext:betwe goodnext:bf goodnext:end goodnext:epoch goodnext:evalu goodnext:expec goodnext:from goodnext:get
      goodnext:gradi goodnext:i goodnext:it's goodnext:keep goodnext:lengt goodnext:load goodnext:moved goodnext:out
      goodnext:rate goodnext:relea goodnext:shows goodnext:upgra goodnext:where goodnext:whole goodof<>$ goodonly<>$
      goodtake<>$ goodtakes<>$ goodto<>for idiom<#+takes idiom<- idiom<<( idiom<<<# idiom<<<= idiom<<<D idiom<<<by
      idiom<<<it's idiom<<<n idiom<<<slowe idiom<<<throu idiom<<build idiom<<get idiom<<has idiom<<infer idiom<<kerne
      idiom<<of idiom<<reach idiom<<runs idiom<<take idiom<<we idiom<<x idiom<get idiom<runs+at idiom>>at idiom>>down
      idiom>>eager idiom>>in idiom>>over idiom>>perfo idiom>>step idiom>>to idiom>>when idiom>>with idiom>down idiom>in
      idiom>more+time+per idiom>slowe+in idiom>slowe+with idiomis:lost+third+of idiomis<>faste idiomnear:( idiomnear:are
      idiomnear:betwe idiomnear:build idiomnear:deliv idiomnear:get idiomnear:incre idiomnear:index idiomnear:kerne
      idiomnear:promp idiomnear:reach idiomnear:runni idiomnear:runs idiomnear:runti idiomnear:when idiomneeds<>more
      idiomnext:all idiomnext:appea idiomnext:conte idiomnext:i idiomnext:in idiomnext:only idiomnext:runs
      idiomto<>slowe inverse<<is inverse>$ inverse>>of inverse>of inversenear:again inversenear:is label:, label:=
      label:cache label:causa label:concu label:creat label:e label:eleme label:real label:throu label:took label:tpot
      label:x left<<# left<<batch left<<does left<<down left<<gener left<<takes left<gener+at left>of+that
      left>of+time+$ left>of+what left>speed left>speed+of leftabout<>of leftat<>speed leftis:quart leftnear:b
      leftnear:batch leftnear:gener leftnear:in leftnear:their leftnext:switc lost<:+- lost<<and lost<<api lost<<b
      lost<<by lost<<cuts lost<<from lost<<laten lost<<lora lost<<lose lost<<notic lost<<out lost<<reduc lost<<rough
      lost<and lost<cost+us lost<lose lost<on lost<rough lost>>/ lost>>V lost>>fewer lost>>gone lost>>per lost>>regre
      lost>>s lost>>than lost>>token lost>>x lost>fewer lost>on+V lost>regre lost>regre+in lostis:quart lostnear:/
      lostnear:D lostnear:b lostnear:confi lostnear:cuts lostnear:fewer lostnear:flash lostnear:gone lostnear:lora
      lostnear:lose lostnear:loss lostnear:mfu lostnear:notic lostnear:on lostnear:out lostnear:outpu lostnear:proce
      lostnear:reduc lostnear:regre lostnear:rough lostnear:s lostnear:wheel lostnext:appea lostnext:are lostnext:kerne
      lostnext:reduc lostnext:run lostnext:same lostnext:x lostrough<>of output_sided&across_device output_sided&among_4
      output_sided&in_ output_unsided&in_B/s pair&good_first&apart_5 pair&output&output&together_True
      sentence_sided&of_4 sentence_unsided&in_img/s sentence_unsided&in_it/s size<# size<#+, size<#+takes size<:+-
      size<<# size<</ size<<<% size<<<aroun size<<<both size<<<by size<<<eight size<<<much size<<<n size<<<worst size<<=
      size<<at size<<b size<<commi size<<cumsu size<<doubl size<<eager size<<extra size<<gemm size<<geome size<<gradi
      size<<int size<<it size<<it's size<<kerne size<<lose size<<lost size<<per size<<produ size<<rough size<<see
      size<<to size<<used size<<was size<<xpu size<costs size<gives size<is+at size<laten+:++ size<mobil size<on
      size<ratio size<rough size<runs+at size<was size>>= size>>># size>>>- size>>>= size>>>it size>>>staye size>>>up
      size>>again size>>b size>>behin size>>confi size>>down size>>eager size>>last size>>longe size>>outpu size>>prefi
      size>>relat size>>relea size>>runti size>>s size>>same size>>secon size>behin size>betwe size>down size>in size>it
      size>longe size>more+time size>more+time+per size>of+V size>of+outpu size>of+previ size>runti size>step
      size>step+time size>throu sizegives<>speed sizeis:facto+of+# sizeis:lost+third+of sizeis<>faste sizeis<>for
      sizelose<>of sizenear:( sizenear:aotin sizenear:at sizenear:build sizenear:commi sizenear:cumsu sizenear:doubl
      sizenear:down sizenear:extra sizenear:faste sizenear:flash sizenear:gemm sizenear:geome sizenear:gradi
      sizenear:has sizenear:hour sizenear:in sizenear:int sizenear:it's sizenear:last sizenear:longe sizenear:lost
      sizenear:mean sizenear:n sizenear:new sizenear:of sizenear:produ sizenear:relat sizenear:relea sizenear:rough
      sizenear:runni sizenear:runs sizenear:s sizenear:same sizenear:see sizenear:shape sizenear:swin sizenear:that
      sizenear:to sizenear:used sizenext:at sizenext:back sizenext:eager sizenext:got sizenext:i sizenext:is
      sizenext:lengt sizenext:old sizenext:only sizenext:rever sizenext:so sizenext:win sizetakes<>as sizeto<>slowe
      steps_unsided&across_version whole>>time wholeis:#+% wholenear:time
    -6: >-
      added<<% added<<<# added<<V added<<is added<<throu added<in added>>D added>>throu addednear:are addednear:infer
      addednear:is as_added&title as_added&title_None aside_unsided&among_1 bad(<>) bad:<>$ bad<#+and bad<( bad<)+:
      bad<<<and bad<<<awq bad<<<docs bad<<<does bad<<<each bad<<<hf bad<<<infer bad<<<input bad<<<it bad<<<make
      bad<<<needs bad<<<pp bad<<<promp bad<<<rate bad<<<regre bad<<<than bad<<<this bad<<<throu bad<<<went bad<<answe
      bad<<as bad<<b bad<<befor bad<<bench bad<<bit bad<<call bad<<coale bad<<cold bad<<every bad<<execu bad<<flag
      bad<<forwa bad<<frame bad<<gave bad<<init_ bad<<kv bad<<need bad<<profi bad<<promp bad<<ranks bad<<sampl
      bad<<scori bad<<size bad<<so bad<<still bad<<that bad<<trans bad<<warmu bad<^+V+gives bad<as bad<batch
      bad<execu+in bad<from+#+to bad<has bad<laten+: bad<promp+execu+in bad<runs bad<size bad<windo bad<with bad>->
      bad>: bad>>># bad>>>( bad>>>entir bad>>>much bad>>>now bad>>>queue bad>>>slowe bad>>>still bad>>>then bad>>>to
      bad>>both bad>>clien bad>>epoch bad>>later bad>>pin bad>>runs bad>>slowe bad>>takes bad>>this bad>>token bad>>was
      bad>for+# bad>of bad>on+it bad>to+# bad>with+# bad_label:= bad_label:avera bad_label:basic bad_label:bench
      bad_label:chann bad_label:nodes bad_label:outpu bad_label:req bad_label:reque bad_label:rows bad_label:seq
      bad_label:shape bad_label:timm_ bad_label:total badas<>$ badcosts<>$ badfrom<>to badgives<>, badlisted>and
      badnear:- badnear:about badnear:anoth badnear:answe badnear:backw badnear:bench badnear:bit badnear:block
      badnear:both badnear:case badnear:chang badnear:clien badnear:coale badnear:cold badnear:detec badnear:dynam
      badnear:execu badnear:file badnear:finis badnear:fp badnear:gave badnear:half badnear:init_ badnear:kv
      badnear:later badnear:m badnear:mask badnear:need badnear:nonze badnear:not badnear:pass badnear:pin badnear:profi
      badnear:promp badnear:same badnear:scori badnear:size badnear:slowe badnear:still badnear:takes badnear:than
      badnear:trans badnear:warmu badnear:weigh badnear:work badneeds<>to badnext:about badnext:any badnext:at
      badnext:bottl badnext:count badnext:finis badnext:gives badnext:i badnext:need badnext:seems badnext:slowe
      badnext:tell badnext:them badnext:too badnext:train badnext:wait badnext:you badtakes<>, bare<#+and bare<<(
      bare<<<( bare<<<awq bare<<<behav bare<<<does bare<<<input bare<<<lengt bare<<<memor bare<<<nodes bare<<<qwen
      bare<<<size bare<<<tried bare<<all bare<<flag bare<<nodes bare<<profi bare<<width bare<Q+with bare<V+gives
      bare<^+V+gives bare<batch bare<has bare<of bare<size bare<use bare<windo bare>>) bare>>: bare>>># bare>>are
      bare>>clien bare>>each bare>>in bare>>is bare>>model bare>>slowe bare>>than bare>>threa bare>threa baregives<>,
      barelisted<, barenear:( barenear:) barenear:at barenear:clien barenear:for barenear:from barenear:got
      barenear:ident barenear:layer barenear:only barenear:profi barenear:reque barenear:size barenear:so barenear:train
      barenear:width barenext:: barenext:did barenext:manag barenext:them barenext:then between:- between:above
      between:atten between:block between:decod between:detec between:entir between:every between:input between:kerne
      between:limit between:mask between:reque between:sampl between:shoul between:takes between:they between:throu
      between:time between:train between:went between:writi between:x both<: both<execu+in both<laten+:
      both<promp+execu+in both<to both>, both>to factor<<<at factor<<<for factor<<activ factor<<batch factor<<bug
      factor<<from factor<<of factor<<peak factor<<uses factor<from factor<it factor<uses factor>>>Q factor>>and
      factor>>at factor>>to factornear:- factornear:and factornear:be factornear:bug factornear:from factornear:memor
      factornear:peak factornear:ram factornear:to factornear:uses factornext:are figure:<>$ figure<#+at figure<</
      figure<<<are figure<<<as figure<<<encod figure<<<good figure<<<infer figure<<<ms figure<<<pp figure<<<rando
      figure<<<rate figure<<<regre figure<<<secon figure<<<shows figure<<<sleep figure<<<spend figure<<<there
      figure<<<this figure<<befor figure<<cache figure<<calls figure<<captu figure<<coale figure<<cold figure<<data
      figure<<days figure<<dropp figure<<dynam figure<<every figure<<execu figure<<first figure<<fp figure<<frame
      figure<<have figure<<hf figure<<log figure<<logpr figure<<long figure<<m figure<<maybe figure<<need figure<<night
      figure<<over figure<<packa figure<<pass figure<<pp figure<<reads figure<<remov figure<<scori figure<<tg
      figure<<times figure<<token figure<<trans figure<<under figure<<warmu figure<<weigh figure<<which figure<<x
      figure<be+done+in figure<by figure<decod figure<every figure<execu+in figure<for figure<gave figure<has
      figure<is+about figure<maybe figure<more+than figure<promp+execu+in figure<runs figure>,+so figure>: figure>>>#
      figure>>>anoth figure>>>b figure>>>cache figure>>>costs figure>>>decod figure>>>entir figure>>>for figure>>>it
      figure>>>layer figure>>>of figure>>>per figure>>>queue figure>>>takes figure>>>throu figure>>answe figure>>clien
      figure>>conne figure>>each figure>>gpu figure>>is figure>>lande figure>>later figure>>limit figure>>mask
      figure>>model figure>>pin figure>>queue figure>>step figure>clip figure>later figure>on+# figureanoth<>$
      figureis<>and figurelisted>, figurenear:( figurenear:- figurenear:about figurenear:add figurenear:answe
      figurenear:are figurenear:befor figurenear:block figurenear:calls figurenear:captu figurenear:clien
      figurenear:clip figurenear:coale figurenear:cold figurenear:conne figurenear:data figurenear:days figurenear:detec
      figurenear:dynam figurenear:execu figurenear:face figurenear:frame figurenear:gpu figurenear:half figurenear:lande
      figurenear:log figurenear:logpr figurenear:long figurenear:m figurenear:mask figurenear:maybe figurenear:need
      figurenear:nonze figurenear:over figurenear:packa figurenear:pin figurenear:pp figurenear:prefi figurenear:prepr
      figurenear:promp figurenear:reads figurenear:remov figurenear:sampl figurenear:scori figurenear:size
      figurenear:sizes figurenear:so figurenear:steps figurenear:tg figurenear:to figurenear:trans figurenear:warmu
      figurenear:weigh figurenear:work figurenear:would figureneeds<>to figurenext:) figurenext:and figurenext:bottl
      figurenext:chang figurenext:chip figurenext:count figurenext:each figurenext:seems figurenext:too figurenext:train
      figurenext:wait figurenext:warmu figureruns<>$ figuretakes<>, figuretakes<>to figuretoken<>to good,<>, good,<>at
      good<#+at good<<% good<<<# good<<<% good<<<about good<<<backw good<<<final good<<<is good<<<rate good<<<size
      good<<<start good<<after good<<and good<<are good<<atten good<<be good<<captu good<<dashb good<<dynam good<<every
      good<<execu good<<gpu good<<i good<<is good<<laten good<<log good<<maybe good<<memor good<<moved good<<new
      good<<next good<<on good<<pp good<<promp good<<ran good<<reads good<<speed good<<still good<<traci good<<with
      good<<would good<as good<be+done+in good<execu+in good<has good<is+about good<laten+: good<maybe good<of
      good<promp+execu+in good<to good>,+so good>,+then good>>>!, good>>>!it good>>>( good>>>) good>>>: good>>>anoth
      good>>>b good>>>but good>>>costs good>>>for good>>>insta good>>>last good>>>layer good>>>pin good>>>takes
      good>>>throu good>>and good>>answe good>>as good>>at good>>conne good>>each good>>image good>>is good>>more
      good>>or good>>queue good>>slowe good>and+# good>more good>of good>or good_label:aten good_label:avera
      good_label:b good_label:bench good_label:conv good_label:gemm good_label:mb good_label:req good_label:rows
      good_label:seq good_label:shape good_label:torch good_label:trans goodat<>$ goodfor<>$ goodlisted<, goodnear:all
      goodnear:atten goodnear:block goodnear:budge goodnear:captu goodnear:conne goodnear:dashb goodnear:dynam
      goodnear:equal goodnear:every goodnear:execu goodnear:face goodnear:forwa goodnear:had goodnear:i goodnear:laten
      goodnear:loadi goodnear:log goodnear:maybe goodnear:moved goodnear:new goodnear:next goodnear:only goodnear:out
      goodnear:pp goodnear:promp goodnear:queue goodnear:ran goodnear:reads goodnear:resne goodnear:sente goodnear:shows
      goodnear:so goodnear:speed goodnear:times goodnear:traci goodnext:) goodnext:bottl goodnext:chang goodnext:chip
      goodnext:compi goodnext:count goodnext:do goodnext:is goodnext:jit goodnext:logs goodnext:of goodnext:post
      goodnext:seems goodnext:takes goodnext:this goodnext:under goodnext:usage goodnext:wait goodnext:warmu goodnext:we
      goodnext:you goodtakes<>to goodtoken<>to idiom<<<Q idiom<<<profi idiom<<<takes idiom<<<time idiom<<<with
      idiom<<api idiom<<backw idiom<<bfloa idiom<<card idiom<<conv idiom<<d idiom<<depth idiom<<notic idiom<<on
      idiom<<out idiom<<proce idiom<<quant idiom<<regre idiom<<serve idiom<<slowd idiom<<slowe idiom<<vs idiom<<was
      idiom<^+rough idiom<about idiom<backw+takes idiom<from idiom<it's idiom<over idiom<us idiom<was idiom>>>D
      idiom>>>but idiom>>>cache idiom>>>have idiom>>>is idiom>>>it's idiom>>>same idiom>>>this idiom>>after idiom>>and
      idiom>>are idiom>>half idiom>>it idiom>>matmu idiom>>optim idiom>>size idiom>from idiom>of+V idiom>of+throu+$
      idiom>on+V idiom>regre idiom>regre+in idiom>slowe+for idiom>slowe+than+V idiomabout<>$ idiomby<>for
      idiomit's<>slowe idiomnear:api idiomnear:backw idiomnear:bfloa idiomnear:bit idiomnear:conv idiomnear:d
      idiomnear:depth idiomnear:enabl idiomnear:forwa idiomnear:half idiomnear:image idiomnear:is idiomnear:laten
      idiomnear:modul idiomnear:movin idiomnear:notic idiomnear:on idiomnear:optim idiomnear:out idiomnear:proce
      idiomnear:quant idiomnear:resne idiomnear:respo idiomnear:serve idiomnear:size idiomnear:takes idiomnear:was
      idiomnext:affec idiomnext:both idiomnext:cores idiomnext:layer idiomnext:nodes idiomnext:point idiomnext:run
      idiomnext:steps idiomnext:tenso idiomnext:teste idiomnext:trace idiomnext:use idiomrough<>$ idiomus<>of
      label:avera label:compi label:execu label:gpu label:last label:over label:relea label:runni label:self label:threa
      left<<- left<<<is left<by left>>># left>>>, left>>and left>>than left>>to leftnear:% leftnear:- leftnear:D
      leftnear:than leftnear:token leftnear:with leftnext:V leftnext:to lost<# lost<<# lost<<<- lost<<<Q lost<<about
      lost<<build lost<<reach lost<<time lost<at lost<takes lost>>>Q lost>>>and lost>>longe lost>>that lost>and lost>in
      lost>longe lost>more+time lost>more+time+than lost>of+time+$ lost>slowe+than lostin<>of lostis:half lostis:third
      lostnear:about lostnear:and lostnear:build lostnear:longe lostnear:memor lostnear:reach lostneeds<>more lostnext::
      lostnext:be lostnext:check lostnext:reque lostnext:we output_sided&of_0 output_unsided&in_s/it
      pair&output&title&together_False pair&title&title&together_True read_another_way&behind_1 sentence_sided&among_3
      sentence_sided&in_ sentence_unsided&among_2 sentence_unsided&among_5 size+<>$ size<<-> size<<<all_r size<<<answe
      size<<<is size<<<memor size<<<profi size<<<shows size<<<test_ size<<<token size<<<train size<<<vocab size<<activ
      size<<bfloa size<<bit size<<bug size<<calls size<<card size<<cpu size<<depth size<<i size<<image size<<made
      size<<movin size<<quant size<<regre size<<says size<<slowe size<<train size<<up size<<usage size<<utili size<<x
      size<backw+takes size<drops+by size<is+about size<it size<over size<to size<uses size>>>D size>>>as size>>>at
      size>>>both size>>>confi size>>>have size>>>on size>>>same size>>>this size>>becau size>>from size>>half
      size>>matmu size>>memor size>>month size>>optim size>>preci size>>reque size>>size size>>this size>>we
      size>and+train size>and+train+is size>from size>per size>preci size>slowe+than+V sizeabout<>of sizeby<>for
      sizefor<>of sizeis:halve sizelisted<, sizenear:api sizenear:barri sizenear:bfloa sizenear:bit sizenear:bug
      sizenear:calls sizenear:compu sizenear:cpu sizenear:depth sizenear:dupli sizenear:forwa sizenear:gets sizenear:got
      sizenear:is sizenear:it sizenear:made sizenear:matmu sizenear:minut sizenear:month sizenear:quant sizenear:respo
      sizenear:says sizenear:shuff sizenear:this sizenear:traff sizenear:twice sizenear:up sizenear:usage sizenear:vram
      sizenear:weigh sizenear:x sizenext:affec sizenext:after sizenext:cores sizenext:each sizenext:epoch sizenext:layer
      sizenext:more sizenext:step sizenext:tenso sizenext:trace sizenext:what sizeup<>of steps_unsided&of_1 within_noise
    -12: >-
      added<<# added<<and added<<at added<at addednear:# addednear:throu addednear:to any_two_figures&one_of_5
      as_added&prose as_idiom&title_None as_left as_left&prose as_left&title_lower aside_unsided&in_ aside_unsided&of_1
      aside_unsided&of_6 aside_unsided&of_7 bad<<- bad<<<% bad<<<costs bad<<<hit bad<<<log bad<<<offli bad<<<proce
      bad<<<takes bad<<add bad<<backw bad<<had bad<<k bad<<of bad<<over bad<<pass bad<<reque bad<<same bad<<sched
      bad<<start bad<<than bad<^+in bad<every bad<gave bad<take+about bad>># bad>>-> bad>>: bad>>>% bad>>>) bad>>>almos
      bad>>>cache bad>>>is bad>>>it bad>>are bad>>half bad>>model bad>>not bad>>ran bad>>to bad>and bad>on+#
      bad_figure&said_None&version_False&device_False bad_figure&said_bad&version_False&device_True
      bad_figure&said_good&version_True&device_False bad_figure&said_good&version_True&device_True bad_is_rival
      bad_label:- bad_label:aten bad_label:batch bad_label:bf bad_label:call bad_label:finis bad_label:image bad_label:k
      bad_label:s bad_label:sec bad_label:self bad_label:us bad_label:x badlisted>, badnear:( badnear:add badnear:b
      badnear:clip badnear:every badnear:had badnear:k badnear:over badnear:ran badnear:ranks badnear:sampl
      badnear:sched badnear:so badnear:start badnext:!it badnext:!relea badnext:# badnext:% badnext:: badnext:do
      badnext:each badnext:me badnext:slow badnext:then badnext:there bare<#+, bare<#+to bare<<<- bare<<<for bare<<<i
      bare<<for bare<<from bare<<gpu bare<<had bare<<same bare<<size bare<<train bare<<with bare<^ bare>>>) bare>>>but
      bare>>>not bare>and bare>and+# barenear:all barenear:model barenear:nodes barenear:on barenear:slowe barenear:with
      barenext:slowe barenext:takes barenext:there bareto<>$ between:# between:( between:D between:about between:anoth
      between:are between:backw between:calls between:finis between:had between:lengt between:p between:ran
      between:slowe between:so between:step between:warmu between:would between_5 claim&smaller_comparison claim_of_8
      comparison&near_comparison factor<<i factor<<x factor>>>x factoris:#+times factoris:doubl factornear:activ
      factornear:i figure,<>with figure<#+token figure<, figure<<<% figure<<<batch figure<<<every figure<<<geome
      figure<<<hf figure<<<hit figure<<<is figure<<<log figure<<<needs figure<<<per figure<<<proce figure<<<promp
      figure<<<takes figure<<<went figure<<add figure<<barri figure<<batch figure<<decod figure<<for figure<<forwa
      figure<<geome figure<<has figure<<init_ figure<<offli figure<<ran figure<<ranks figure<<reque figure<<sched
      figure<<speed figure<<still figure<<then figure<<traci figure<V+, figure<^+speed+: figure<barri+takes figure<in
      figure<laten+: figure<speed+: figure<take+about figure<token figure<under figure<with+V+, figure=<>$ figure>,
      figure>,+then figure>>>% figure>>>( figure>>>infer figure>>>model figure>>>pin figure>>>then figure>>>to
      figure>>both figure>>clip figure>>half figure>>in figure>>per figure>>ran figure>>secon figure>>token figure>for+#
      figure>on+it figure>with+# figureat<>$ figurein<>on figureis<>$ figurelisted>and figurenear:and figurenear:barri
      figurenear:batch figurenear:both figurenear:budge figurenear:cache figurenear:decod figurenear:every
      figurenear:first figurenear:forwa figurenear:geome figurenear:has figurenear:image figurenear:init_
      figurenear:limit figurenear:loadi figurenear:more figurenear:offli figurenear:per figurenear:queue figurenear:ran
      figurenear:ranks figurenear:sched figurenear:sente figurenear:speed figurenear:still figurenear:than
      figurenear:token figurenear:traci figurenear:we figurenear:which figurenext:!it figurenext:!relea figurenext:do
      figurenext:finis figurenext:slow figurenext:then figurenext:uses figurenext:way figures_in_a_sentence&one_of_1
      figurespend<>in figuretakes<>for gap&read_another_way good:<>$ good<#+, good<#+to good<#+token good<, good<<<cache
      good<<<it good<<<took good<<<went good<<at good<<barri good<<batch good<<cache good<<infer good<<m good<<offli
      good<<size good<<sizes good<<token good<= good<^+speed+: good<barri+takes good<from+#+to good<speed+: good<token
      good<under good<with good=<>$ good>, good>>>% good>>>and good>>>cpu good>>>infer good>>>model good>>>then
      good>>first good>>of good>>prepr good>>than good>>token good>and good>to
      good_figure&said_good&version_True&device_False good_first=and good_is_blamed good_label:# good_label::
      good_label:bf good_label:bytec good_label:call good_label:chann good_label:check good_label:compi good_label:devic
      good_label:first good_label:i good_label:image good_label:k good_label:loadi good_label:per good_label:s
      good_label:sec good_label:self good_label:this good_label:to good_label:us good_label:x goodin<>on goodlisted>and
      goodnear:% goodnear:and goodnear:are goodnear:at goodnear:barri goodnear:be goodnear:cache goodnear:clien
      goodnear:days goodnear:decod goodnear:first goodnear:image goodnear:is goodnear:limit goodnear:m goodnear:memor
      goodnear:more goodnear:of goodnear:offli goodnear:over goodnear:prepr goodnear:size goodnear:sizes goodnear:slowe
      goodnear:still goodnear:token goodnear:would goodnext:!it goodnext:!relea goodnext:!which goodnext:%
      goodnext:finis goodnext:on goodnext:only goodnext:slow goodnext:there goodnext:too goodnext:way goodtakes<>and
      goodto<>$ idiom<<<perfo idiom<<at idiom<<cost idiom<<costs idiom<<eager idiom<<enabl idiom<<flash idiom<<for
      idiom<<image idiom<<laten idiom<<movin idiom<<over idiom<<reduc idiom<<rough idiom<<switc idiom<<to idiom<<upgra
      idiom<<us idiom<V+, idiom<at idiom<in idiom<rough idiom>>>and idiom>>>for idiom>>>slowe idiom>>>with idiom>>>x
      idiom>>V idiom>>i idiom>>same idiom>>spars idiom>and idiom>is idiom>of+throu idiomabout<>of idiomby<>on
      idiomlisted<, idiomnear:-> idiomnear:V idiomnear:after idiomnear:batch idiomnear:card idiomnear:cost
      idiomnear:costs idiomnear:disab idiomnear:even idiomnear:flash idiomnear:gone idiomnear:got idiomnear:i
      idiomnear:in idiomnear:of idiomnear:reduc idiomnear:regre idiomnear:rough idiomnear:same idiomnear:spars
      idiomnear:switc idiomnear:upgra idiomnear:us idiomnear:weigh idiomnear:with idiomnear:x idiomnext:V idiomnext:at
      idiomnext:batch idiomnext:from idiomnext:input idiomnext:on idiomnext:outpu idiomnext:x label:avg label:first
      label:image label:impor label:nodes label:promp label:sec label:this label:timin left<<and left<<by left<is
      left>>in left>>with leftnear:by lost<+ lost<<+ lost<<<# lost<<is lost<<it lost<<of lost<about lost>>and lost>>more
      lost>>of lost>>speed lost>more lost>of+time lost>slowe lostis:#+% lostnear:+ lostnear:is lostnear:more
      lostnear:speed lostnext:i lostnext:one output_unsided&in_ pair&output&prose&together_False
      pair&prose&output&together_False pair&same_metric_False&apart_0 pair&table&table&together_False
      pair&title&prose&together_False printed_figures&behind_1 progress_bar&behind_1 regression&only_the_warm_up
      regression&within_noise sentence_sided&in_s sentence_sided&of_1 sentence_sided&of_2 sentence_sided&of_3
      sentence_unsided&of_0 sides_known size<, size<<<# size<<<at size<<<perfo size<<<takes size<<<time size<<and
      size<<even size<<gpu size<<memor size<<peak size<<resne size<<serve size<<sits size<<top size<<upgra size<<uses
      size<<with size<V+, size<for size<from size<up size>>>is size>>>it's size>>>since size>>are size>>got size>>it
      size>>model size>>repro size>>spars size>>weigh size>is size>of size>of+reque size>slowe+for size>spars size>to
      sizeat<>and sizeis:#+times sizeis:third sizeit's<>slowe sizenear:-> sizenear:activ sizenear:card sizenear:each
      sizenear:even sizenear:expec sizenear:gpu sizenear:i sizenear:modul sizenear:optim sizenear:peak sizenear:ram
      sizenear:repro sizenear:serve sizenear:sits sizenear:size sizenear:slowe sizenear:spars sizenear:top
      sizenear:train sizenear:upgra sizenear:uses sizenear:utili sizenext:- sizenext:: sizenext:for sizenext:has
      sizenext:nodes sizenext:outpu sizenext:shard sizenext:takes sizenext:than unit_left_out&behind_1
      unit_left_out&behind_3 unit_left_out&one_of_4
    -18: >-
      addedis:half addednear:at as_added as_added&title_higher as_factor&title_lower as_lost&title_lower bad<<(
      bad<<<batch bad<<<cache bad<<batch bad<<fp bad<over bad>>>and bad_label:first bad_label:info bad_label:per
      bad_label:promp bad_label:runti badnear:batch badover<>$ badtakes<>and bare<<<same bare<<batch bare<from+#+to
      bare<with barenear:batch barenear:had barenext:# barenext:on between:: between:do between:each between:is
      between:over claim_of_0 claim_of_4 claim_of_5 comparison&same_comparison factor>>># figure<<<Q figure<<<about
      figure<<<cache figure<<<job figure<<<offli figure<<is figure<<job figure<<we figure<= figure<over figure>>>Q
      figure>>over figure>>to figure>and figure>of figurenear:job figurenext:% figurenext:is figureover<>$ gap&claimed
      good,<>with good<<<-> good<<<takes good<<each good<<for good<<job good<<then good<<we good<<x good<V+, good<for
      good>>over good_figure&said_None&version_False&device_False good_figure&said_bad&version_False&device_False
      good_figure&said_bad&version_False&device_True good_first=,+V+-> good_label:- good_label:finis good_label:float
      good_label:info good_label:nodes good_label:pp good_label:py good_label:runti goodnear:batch goodnear:job
      goodnear:we goodnear:x idiom<<in idiom<<throu idiom<<with idiom<^ idiom<to idiom>>>% idiom>>>both idiom>>is
      idiom>>less idiom>>of idiom>>x idiom>less idiom>of idiom>on idiomnear:less idiomnear:throu idiomnext:# label:b
      label:runti leftnear:and lost>>slowe lostnear:of lostnear:slowe output_unsided&of_0 pair&bad_first&apart_3
      pair&same_metric_False&apart_1 pair&same_metric_False&apart_3 read_another_way&one_of_2 sentence_sided&in_token/s
      sentence_unsided&of_1 size>>>and size>>>but size>>>for size>>>slowe size>>and size>of+it sizeis:doubl
      sizenear:memor sizenear:resne sizenext:# steps_sided&of_1
    -24: >-
      addednear:of any_two_figures&behind_0 as_idiom&title aside_unsided aside_unsided&in_s
      aside_unsided&title_compares_False bad<<<job bad>>in bad_label:data bad_label:execu badnear:to bare<<<# between:,
      between:. between:Q claimed&one_of_0 factoris:twice figure<<each figure>>>and figurenear:each figurenear:is
      figures_in_a_sentence figuretakes<>and good<<<Q good_label:data goodnear:each idiom<<dropp idiom<<speed
      idiomis:#+x idiomnear:dropp idiomnear:speed idiomnear:upsca label:data output_unsided&among_4
      pair&bad_first&apart_4 read_another_way&behind_3 regression&sides_known sentence_unsided&in_ sentence_unsided&of_5
      sentence_unsided&of_7 size<<<Q size<<for size<with size>>>Q size>>>x size>and sizeis:half sizeis:twice
      sizenear:upsca steps_sided&of_6
    -30: >-
      added>>of added>of any_two_figures&one_of_4 aside_unsided&across_setting bad>>>Q bad>to bad_label:time barenear:#
      figures_in_a_sentence&one_of_0 good>>># good_label:batch good_label:time idiom>>>, label:time leftis:#+%
      output_sided&of_3 output_unsided&across_setting output_unsided&among_5 output_unsided&of_8 printed_figures
      printed_figures&one_of_0 sentence_sided sentence_sided&across_version sentence_sided&among_2
      sentence_sided&title_compares_False sentence_unsided&among_3 sentence_unsided&of_6 size<^ size>>>% size>>is
      sizeis:#+% sizenear:and
    -36: >-
      any_two_figures&one_of_3 bad_label:eager bare>># bare>>>Q figure>to gap&figures_in_a_sentence label:- label:ghost
      output_unsided&of_1 output_unsided&of_7 pair&bad_first&apart_1 pair&prose&prose&together_True
      pair&same_metric_False&apart_4 printed_figures&one_of_1 sentence_unsided&title_compares_False size>>>,
    -42: >-
      claim&larger_comparison output_unsided&in_s output_unsided&title_compares_False sentence_unsided&in_s
      sentence_unsided&of_8
    -48: >-
      output_unsided&among_3 output_unsided&of_6 pair&same_unit_False
    -54: >-
      good>>>Q
    -72: >-
      printed_figures&behind_0
    -78: >-
      figures_in_a_sentence&behind_0
    -90: >-
      gap&printed_figures
