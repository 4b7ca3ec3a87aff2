# What the wording adds to a candidate's score in evidence.yml. Written by benchmarks/fit_facts.py: do not edit the weights.
#
# Each weight is in hundredths, and is followed by the signs that have it. Words are cut to five letters.
#
#   <a+b, >a+b, a<>b     the words just before a version, figure or device, just after it, and on both sides
#   <<a, >>a, near:a     a word of its clause: before it, after it, or either
#   <<<a, >>>a, next:a   a word in the rest of its sentence, or early in the next
#   !a                   a word after a denial
#   ^, $, #              the start and the end of a sentence, and any number
#   V, V-, V+, W         another version: any, an older one, a newer one, and one of something else
#   Q, D                 another figure, and another device
#   a&b                  where it stands among the other candidates, as in `bad&title`
#   called_so            a clue of evidence.yml, whose weight this adjusts
#
# A prefix says whose words they are, as in `title<<a` or `size>a`. For a version, a sign without one speaks for its being
# good and as much against its being bad, and one with `end:` for its being either end of the change.
version: 1
fitted:
  change:
    66: >-
      None..commit&of1
    60: >-
      release..release
    54: >-
      bad&newer_bad bad&said_None end:next:# good&of_None
    48: >-
      commit..commit commit..commit&of2 good&said_good
    42: >-
      bad&of_None bad&title good&older_None
    36: >-
      <<than bad&newer_None bad&said_bad end:<on end:>>># good&prose good&said_None implied_the_opposite
      only_bad&said_None release..None&of1
    30: >-
      <<not <<was bad&figure commits date..date date..date&of2 end:<<on end:<with end:>>: end:near:# end:near:on
      end:read:bad&title good&of_torch good_first:. near:not near:was next:model only_bad&of_torch only_bad&of_vllm
      release..release&of2 said_to_behave_alike
    24: >-
      <<<time <<<with <<contr >>>for None..commit None..release&of1 bad&table bad_first:V+ end:<, end:<<</ end:<<<s
      end:<<commi end:<at end:>$ end:>># end:near:: end:near:commi end:near:was end:next:from end:read:None&title
      good&figure good&newer_bad good_first:is main_package may_be_another_hash may_be_no_version near:contr near:fast
      near:speed near:we next:and next:is next:to next:today next:with only_good&of_None only_older
    18: >-
      <<# <<<V+ <<<highe <<<last <<<not <<<of <<<step <<<targe <<after <<had <<has <<its <<left <<ms <<on <<paren
      <<pinni <<to <<used <<we <= <=+= <after <betwe <paren+commi >>>% >>>V+ >>>as >>>gives >>>have >>>is >>>of >>>s
      >>fast >>for >>gave >>tag >>this >gave >gave+# >tag after<>$ bad&figure&prose&title bad&of_torch bad_first&date
      bad_first&release end::<>$ end:<<<V end:<<<gave end:<<<t end:<<at end:<<since end:<of end:>>>one end:>>i end:>>is
      end:near:% end:near:at end:near:curre end:near:good end:near:in end:near:it end:near:kerne end:near:since
      end:near:speed end:near:with end:next:% end:next:W end:next:it end:next:ms end:read:bad&prose good&said_bad
      good&table good_first&release good_first:for good_first:good installed near:/ near:does near:fine near:gave
      near:had near:last near:left near:norma near:pinni near:relea near:tag near:took near:used next:curre next:dense
      next:from next:insta next:night next:since next:slowe only_bad&dump only_one_names_its_subject read:bad&prose
      read:bad&prose&baseline release..commit&of1 release..release&of1 title<<after title<<i
    12: >-
      <#+in <,+refer <- <<!betwe <<!diffe <<- <<<# <<<% <<<V <<<gave <<<gener <<<is <<<on <<<train <<= <<basel <<bench
      <<betwe <<compa <<does <<fine <<i <<if <<last <<leavi <<memor <<night <<packa <<put <<refer <<s <<shows <<somew
      <<speed <<stabl <<stuck <<tflit <<under <<were <<which <V+,+refer <^+up+to <after+leavi <came+from <from+V-+to
      <leavi <left <of <refer <somew+after <stuck+on <tflit <than <under <up+to <versi <we+left =<>$ >,+but >,+but+V+
      >-> >:+# >:+#+ms >:+#+us >>-> >>>( >>>alrea >>>batch >>>commi >>>eithe >>>in >>>large >>>now >>>speed >>>told
      >>again >>chang >>clean >>first >>good >>it's >>later >>like >>loop >>main >>norma >>relea >>sampl >>solve >>speed
      >>still >>took >>with >>word >and+commi >chang >did >it+was >not >not+$ >solve >solve+it None..date&of1 ^<>is
      bad&dump bad&newer_good bad&of_transformers bad&of_vllm bad&prose bad_first:and bad_first:in bad_first:it's
      bad_first:its bad_first:paren bad_first:than bad_first:to bad_first:with blamed_by_the_title end:<,+and
      end:<-+opena+: end:<<% end:<<<# end:<<<- end:<<<gener end:<<<on end:<<<to end:<<<we end:<<after end:<<compa
      end:<<curre end:<<good end:<<in end:<<kerne end:<<last end:<<laten end:<<main end:<<refer end:<<took end:<<was
      end:<<with end:<V++,+and end:<^+on end:<^+with end:<commi end:<in end:<is end:<kerne end:<opena+: end:<since
      end:>: end:>>!had end:>>>% end:>>>( end:>>>V end:>>>and end:>>>conta end:>>>for end:>>>is end:>>>long end:>>>s
      end:>>>slowe end:>>>went end:>>>with end:>>and end:>>gives end:>>it end:>>speed end:>>was end:>gives end:>i
      end:>it end:>to+V++$ end:^<>$ end:^<>is end:at<>$ end:near:!had end:near:after end:near:befor end:near:by
      end:near:compa end:near:does end:near:gives end:near:had end:near:induc end:near:is end:near:laten end:near:main
      end:near:now end:near:one end:near:qps end:near:runs end:near:today end:near:took end:near:versi end:near:xpu
      end:next:and end:next:now end:next:one end:next:slow end:next:slowe end:next:throu end:next:x end:on<>,
      end:read:good&prose end:title<<to end:with<>, figures_lost good&of_transformers good&of_vllm good&older_good
      good&title good_first:V- good_first:in good_first:like good_first:one good_first:versi good_first=to in_prose
      in_title leavi<>$ left<>$ listed<or near:!diffe near:= near:after near:bench near:betwe near:candi near:cell
      near:chang near:clean near:did near:for near:good near:hadn' near:i near:if near:leavi near:like near:loop
      near:main near:night near:per near:put near:refer near:s near:sampl near:solve near:somew near:still near:stuck
      near:tflit near:this near:trigg near:unaff near:under near:wheel near:word next:!longe next:- next:are next:as
      next:at next:batch next:break next:build next:copie next:devic next:did next:every next:host next:infer next:laten
      next:later next:longe next:main next:more next:ms next:reran next:rose next:too next:uncha next:versi next:w
      nothing_said_of_it of<>$ only_bad&dump&field only_bad&field only_bad&newer_bad only_bad&of_ollama
      only_good&said_bad refer<>$ release..commit subject_in_title title<<<V+ title<<on title<<regre title<<somew
      title<<stuck title<<was title>>becau title>>relea to<>gives under<>$
    6: >-
      <#+ms+in <#+with <#+x+since <,+on </ </+s+( <<!in <<!of <</ <<: <<<!V- <<<and <<<aroun <<<curre <<<encod <<<finis
      <<<i <<<linea <<<measu <<<p <<<print <<<t <<<teste <<<top <<<uses <<<using <<are <<can <<clipp <<dev <<down <<ever
      <<facto <<fit <<gb <<give <<going <<grew <<half <<input <<known <<lates <<max_m <<off <<old <<pip <<place <<previ
      <<relea <<reser <<says <<there <<times <<tok <<took <<train <<up <V-+not <^+- <^+with <good+versi+is <in+place+of
      <insta+=+= <me+from <ms+in <not <not+V-+not <on <place+of <s+( <slowe+than <use <used <was <was+on <what <where
      <x+since >,+# >,+slow >->+# >>!have >>!shows >>!slowd >>>answe >>>cache >>>had >>>kerne >>>leavi >>>migra >>>new
      >>>norma >>>on >>>only >>>regre >>>relea >>>slow >>>slowe >>>three >>>versi >>>worke >>becau >>befor >>candi >>did
      >>do >>done >>gib >>hits >>month >>near >>one >>per >>reach >>recom >>req >>them >>they >>unaff >>we >>wheel >does
      >does+$ >for >gives >good >hits >hits+# >inste >inste+of >it's+# >it's+#+s >speed >to+# >to+V >uses >with >with+V+
      ^<>: ^<>did ^<>uses application bad&of_accelerate bad&of_flashinfer bad&said_good bad&shell bad_first:(
      bad_first:are bad_first:but bad_first:commi bad_first:if bad_first:it bad_first:of bad_first:us bad_first=.+V-+and
      betwe<>, end:-<>$ end:<#+%+on end:<%+on end:<,+refer end:<: end:<<<after end:<<<appea end:<<<in end:<<<is
      end:<<<not end:<<<time end:<<<train end:<<befor end:<<build end:<<came end:<<cpu end:<<final end:<<gb end:<<had
      end:<<induc end:<<insta end:<<it end:<<memor end:<<now end:<<of end:<<one end:<<opena end:<<repla end:<<slowe
      end:<<start end:<<time end:<<today end:<<used end:<<versi end:<=+= end:<V+,+refer end:<V-+for end:<^+commi
      end:<^+kerne end:<commi+: end:<for end:<macos end:<main+at end:<me+from end:<pytho+W+, end:<refer end:<versi+:
      end:>)+: end:>>% end:>>>V+ end:>>>about end:>>>each end:>>>ident end:>>>kerne end:>>>large end:>>>newer end:>>>now
      end:>>>size end:>>>step end:>>>three end:>>>times end:>>>us end:>>>versi end:>>b end:>>back end:>>does end:>>fast
      end:>>get end:>>good end:>>in end:>>it's end:>>like end:>>model end:>>relea end:>>run end:>>runs end:>>with
      end:>does end:>for end:>gives+# end:>is end:>night+$ end:>relea end:>runs end:>to+V++, end:for<>$ end:is<>$
      end:near:are end:near:b end:near:cpu end:near:fast end:near:final end:near:last end:near:loade end:near:memor
      end:near:minut end:near:ops end:near:overh end:near:refer end:near:relat end:near:relea end:near:repla
      end:near:sampl end:near:slowe end:near:start end:near:that end:near:this end:near:time end:near:until
      end:near:uses end:near:where end:next:again end:next:b end:next:chang end:next:fell end:next:i end:next:in
      end:next:insta end:next:kerne end:next:laten end:next:m end:next:model end:next:modul end:next:reque
      end:next:rerun end:next:since end:next:steps end:next:take end:next:that end:next:then end:next:times
      end:next:updat end:next:was end:next:with end:of<>$ end:on<>$ end:read:None&prose&baseline end:refer<>$
      end:title<<- end:title<<after end:title<<cpu end:title<<kerne end:title<<night end:title<<since end:title>>>,
      end:title>>on goes_against_a_judged_version good&figure&shell good&figure&title good&of_accelerate
      good&of_flashinfer good&older_bad good&prose&title good&shell good_first&commit good_first:) good_first:clean
      good_first:did good_first:gives good_first:same good_first:today good_first:under good_first:was
      good_first=,+#+s+with good_first=,+but good_first=.+under good_first=betwe+V+and good_first=for
      good_first=from+V+to good_first=is+good+and good_first=with+V+,+#+s+with listed<, near:!all near:!at near:!betwe
      near:!get near:!have near:!on near:!same near:!shows near:!slowd near:# near:basel near:becau near:began
      near:bette near:by near:can near:clipp near:curre near:dev near:do near:done near:earli near:ever near:facto
      near:fit near:gib near:gives near:going near:grew near:hits near:input near:kerne near:lates near:max_m near:memor
      near:met near:month near:near near:off near:ok near:old near:one near:packa near:pip near:previ near:profi
      near:promp near:ran near:reach near:recip near:recom near:req near:reser near:says near:shows near:than near:there
      near:times near:tok near:up near:what near:which near:with next:!be next:!to next:# next:W next:any next:appea
      next:b next:betwe next:box next:cause next:costs next:diffe next:doing next:fell next:fixes next:frame next:line
      next:loadi next:long next:m next:over next:pip next:resul next:rever next:same next:stude next:take next:tflop
      next:then next:train next:under next:up next:updat next:used next:uses next:wall next:well next:whole on<>$ on<>,
      only_bad&of_diffusers only_bad&of_llama.cpp only_good&prose&title read:None&prose&baseline release..release&of3
      release..release&of4 than<>$ title<</ title<<<, title<<it title<<not title<<speed title<<than title<<throu
      title<<we title>>!on title>>not with<>for
    -6: >-
      <#+on <( <<+ <<<( <<<W <<<by <<<commi <<<each <<<fine <<<gives <<<old <<<resul <<<rtx <<<someo <<<tenso <<<tflit
      <<<this <<<unit <<<was <<<wheel <<W <<also <<been <<end <<gymna <<happe <<i've <<inste <<merge <<movin <<older
      <<perf <<rebui <<servi <<since <<slow <<teste <<torch <<until <<with <V++,+bitsa <V++to <V+to <W+with <^+commi
      <^+repro+on <^+runni <after+updat+to <and+commi <and+on <been+throu <build <by <for <from <from+V++to <gymna
      <regre+from <repro+on <runni <since <slow+in <targe <throu <to <x+slowe+in >) >,+and >,+refer >,+refer+V >,+so
      >,+then >- >:+#+tok >>!fixed >>!s >>) >>>!, >>>!diffe >>>!help >>>, >>>all >>>back >>>it >>>night >>>out >>>refer
      >>>ryzen >>>still >>>takes >>>used >>>went >>>were >>>x >>alrea >>bad >>commi >>faste >>fix >>from >>migra >>place
      >>slowe >>spend >>stabl >>takes >>told >>were >>worse >>xpu >adds >alike >alike+$ >alrea >as+well >as+well+as
      >gives+# >in+place >in+place+of >on >slow+, >was None..release&of4 ^<>on and<>is bad&of_diffusers
      bad&of_torchvision bad_first:from bad_first:got bad_first:i bad_first=to called_so commit..release&of2
      date..release&of2 end:(<>, end:+<>$ end:<#++ end:<%+slowe+than end:<+ end:<,+torch end:<<<all end:<<<alrea
      end:<<<but end:<<<from end:<<<gre end:<<<i end:<<<reins end:<<<runs end:<<<slow end:<<<sourc end:<<<that
      end:<<<tried end:<<<with end:<<fix end:<<gymna end:<<have end:<<like end:<<other end:<<packa end:<<peft
      end:<<prese end:<<rc end:<<skipp end:<<teste end:<<wheel end:<V++to end:<^+we+skipp end:<been+on end:<fixed+in
      end:<gymna end:<like end:<peft end:<prese+in end:<skipp end:<still+prese+in end:<to end:<torch end:<we+skipp
      end:<went+from end:>(+#+s end:>,+torch+V- end:>-+# end:>->+V+ end:>>!not end:>>>, end:>>>all end:>>>chang
      end:>>>did end:>>>gb end:>>>it's end:>>>night end:>>>probl end:>>>then end:>>>updat end:>>>were end:>>>when
      end:>>>windo end:>>alike end:>>both end:>>insta end:>>large end:>>night end:>>same end:>>stabl end:>>steps
      end:>>than end:>>to end:>>too end:>>when end:>>would end:>and+now end:>did+not end:>have end:>is+# end:>not
      end:listed>or end:near:!help end:near:!not end:near:alike end:near:conta end:near:fixed end:near:flags
      end:near:gymna end:near:ident end:near:inste end:near:large end:near:other end:near:peft end:near:rc end:near:same
      end:near:skipp end:near:steps end:near:teste end:near:too end:next:!longe end:next:!to end:next:copie
      end:next:gone end:next:host end:next:if end:next:machi end:next:me end:next:numbe end:next:on end:next:paren
      end:next:ram end:next:rever end:next:still end:next:sugge end:read:good&prose&baseline end:than<>$
      end:title<<regre end:title<<still end:title<<than end:title>>>V- end:title>>slowe end:torch<>$ good&of_diffusers
      good_first:W good_first:fixed good_first:not good_first:runs good_first:step good_first:upgra good_first=:+V+,
      good_first=and good_first=on+V+, in<>, near:!fixed near:% near:- near:alrea near:also near:and near:anoth
      near:been near:close near:end near:fixed near:from near:gymna near:happe near:i've near:image near:in near:lower
      near:merge near:movin near:notes near:now near:overh near:perf near:point near:rebui near:servi near:slowe
      near:spend near:step near:teste near:torch near:valid near:where near:worse near:x next:!matte next:!or
      next:!recom next:!run next:!what next:commi next:confi next:faste next:gathe next:in next:linea next:makes
      next:match next:measu next:milli next:out next:remai next:stage next:strea next:tenso next:they next:this
      next:timin only_bad&figure&prose&title only_bad&of_rocm only_bad&of_torchvision only_bad&prose&title
      read:bad&prose&outright release..date targe<>, title<<check title<<cpu title<<start title<<to title>>>, title>>b
      title>>model title>>on
    -12: >-
      :<>$ <, <<% <<<betwe <<<h <<<in <<<itera <<<model <<<now <<<swapp <<affec <<again <<and <<any <<both <<check <<i'm
      <<in <<is <<measu <<now <<of <<repro <<runni <<safet <<see <<seen <<step <<tried <<upgra <is+good+and <main+at
      <prior+to <regre+in <slowe+in <updat+to <upgra+to <versi+: <went+from >,+W >>!in >>( >>: >>>!chang >>>!insta
      >>>!to >>>V >>>V- >>>did >>>gb >>>just >>>pytho >>>then >>>updat >>>when >>alike >>begin >>both >>every >>gb
      >>quick >>upgra >>where >and+now >are >are+both >has >is+where >night >night+$ >slow >to+V++$ >upgra >upgra+$
      None..commit&of3 None..date&of2 bad&dump&field&figure bad&figure&prose bad&of_driver bad&table&title bad_first:,
      commi<>: commit..date commit..date&of1 commit..release&of1 date..None date..release end:<( end:<,+W+, end:<<(
      end:<<- end:<<<, end:<<<curre end:<<<measu end:<<<per end:<<<perfo end:<<<regre end:<<<reque end:<<<secon
      end:<<<stabl end:<<<this end:<<<throu end:<<<versi end:<<<xtx end:<<also end:<<dev end:<<fixed end:<<i end:<<model
      end:<<offlo end:<<perfo end:<<range end:<<safet end:<<step end:<<still end:<<ten end:<<timm end:<<to end:<<torch
      end:<<tried end:<<went end:<^+W+, end:<^+perfo+: end:<from end:<perfo+: end:>(+# end:>,+torch end:>- end:>>-
      end:>>>but end:>>>same end:>>>to end:>>>torch end:>>gener end:>>s end:>>still end:>>updat end:>and end:>is+#+%
      end:>to end:>to+# end:>to+#+ms end:^<>, end:near:!diffe end:near:( end:near:W end:near:also end:near:betwe
      end:near:both end:near:dev end:near:fix end:near:gener end:near:have end:near:offlo end:near:perfo end:near:range
      end:near:ratio end:near:s end:near:safet end:near:stabl end:near:step end:near:ten end:near:than end:near:timm
      end:near:to end:near:torch end:near:tried end:near:updat end:near:went end:next:anoth end:next:attac end:next:back
      end:next:can end:next:gener end:next:has end:next:it's end:next:large end:next:measu end:next:pin end:next:someo
      end:next:sourc end:next:try end:read:None&field end:read:None&prose end:read:bad&title&outright end:title<<<perfo
      end:title<<from end:title<<model end:title<<perfo end:title>>% end:title>>is end:title>>than good&dump
      good&of_driver good&of_rocm good&of_torchvision good&table&title good_first:as good_first:its good_first:paren
      good_first:than in<>$ listed<and near:( near:+ near:affec near:alike near:any near:bad near:befor near:begin
      near:check near:every near:fix near:h near:have near:i'm near:measu near:migra near:needs near:new near:of
      near:older near:quick near:repro near:runni near:safet near:see near:seen near:start near:told near:tried near:xpu
      next:!error next:!i next:all next:d next:defau next:do next:doubl next:earli next:holds next:input next:memor
      next:one next:only next:per next:prior next:still next:tok next:us next:wait next:was next:we only_a_build_tag
      only_bad&of_None only_bad&of_transformers only_bad&older_good only_bad&said_bad only_bad&table only_bad&title
      only_good&figure only_good&newer_bad only_good&of_vllm only_good&older_good read:bad&title
      read:good&prose&baseline searched_for title<<# title<<from title<<in title<<slow title<<with title>>and to<>$
      to<>,
    -18: >-
      ,<>$ <#+, <<<- <<build <<commi <<first <<have <<highe <<start <<treat <<versi <^+start+with <^+versi+: <and <commi
      <good+and <highe+with <with >$ >,+W+, >>>- >>>and >>>i >>>it's >>has >>its >>paren >and >as >than >than+with
      >to+V+ None..release&of2 at<>$ bad&older_None bad_first=and bad_first=betwe+V+and commit..release different_forms
      end:,<>$ end::<>is end:<<and end:<<betwe end:<W+, end:>>>!chang end:>>>V- end:>>>W end:>>>gave end:>>t end:^<>gave
      end:betwe<>$ end:listed>, end:listed>and end:near:t end:title<<# end:title<<: good_first:, good_first:and
      good_first:gener good_first:t good_first:to good_first=, implied_so near:as near:on near:treat near:versi
      next:gone next:that only_bad&figure only_good&newer_None only_good&of_rocm only_good&title read:None&field
      read:None&title read:good&prose read:good&prose&outright title<<since title>># with<>than
    -24: >-
      <<befor <<regre <befor <in <start+with >>- >>>same >>>to >>as >>slow None..commit&of2 ^<>$ ^<>, bad&field
      bad&older_bad commit..None&of1 end:<- end:<<<W end:<<from end:<betwe end:>>from end:>>not end:from<>to
      end:listed<, end:near:still end:read:good&title&baseline good&newer_None good&newer_good near:both near:build
      near:highe near:to near:upgra next:it's next:of next:time only_good&older_None release..None
    -30: >-
      <<<: >, >>>W >>on >>than >>to bad&older_good end:<<<V+ end:<^+- end:listed<and end:near:- end:near:not listed>and
      near:commi near:regre near:slow only_good&prose read:None&prose
    -36: >-
      <<<V- commit..None end:>, end:>>>not end:near:from only_good&of_torch only_good&said_good skips_a_named_version
    -42: >-
      one_leads_to_the_other skips_a_likely_version
    -48: >-
      good_first:V+ listed>, only_good&said_None release..None&of2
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
    120: >-
      any_two_figures&one_of_0
    96: >-
      regression&different_steps regression&worst_of_its_kind
    78: >-
      output_unsided&among_1 regression&any_two_figures
    72: >-
      claim_of_2 good_is_rival sentence_unsided&of_2
    66: >-
      bare>$ sentence_unsided&title_compares_True
    60: >-
      any_two_figures&behind_3 different_steps worst_of_its_kind
    54: >-
      any_two_figures comparison&smaller_claim comparison&smaller_comparison output_unsided&across_version
      output_unsided&of_3 output_unsided&title_compares_True pair&same_unit_True sentence_unsided&among_0
      sentence_unsided&in_token/s sentence_unsided&of_3
    48: >-
      bad_is_blamed lostnear:throu output_unsided&in_token/s output_unsided&of_2 output_unsided&of_4
      pair&output&output&together_False
    42: >-
      bare<<<Q good_figure&said_None&version_True&device_False read_another_way&behind_2 regression&printed_figures
      regression&read_another_way size>>time sizenear:time
    36: >-
      any_two_figures&behind_1 between:/ between_0 figures_in_a_sentence&behind_4
      good_figure&said_good&version_False&device_False good_label:tg goodnear:V output_sided&of_2 output_unsided&among_2
      pair&good_first&apart_1 sizenear:laten steps_sided&of_3 unit_left_out&behind_0
    30: >-
      added<+ any_two_figures&one_of_1 as_factor&title_None as_inverse&title_None bad<to bad_label:epoch badnear:D
      comparison&near_claim far_from_every_claim figure<<<with figurenext:same gap&far_from_every_claim
      gap&picked_from_many good<<# good<<<on good>on good_label:epoch good_label:n label:n left<<mobil left>>of
      leftnear:mobil lost>>throu lost>of+throu pair&good_first&apart_4 pair&prose&prose&together_False
      pair&same_metric_True&apart_0 pair&same_metric_True&apart_4 picked_from_many
      regression&not_what_the_title_is_about sentence_unsided sentence_unsided&across_version size<<mobil size>slowe
      sizenear:by sizenear:mobil unit_left_out&one_of_0
    24: >-
      added<<+ added<<laten addednear:+ addednear:by addednear:laten as_factor as_factor&prose as_idiom&prose as_inverse
      as_inverse&prose bad<<<V bad<<<but bad<<V bad<<in bad_figure&said_bad&version_False&device_False bad_label:fp
      bad_label:induc bad_label:laten bad_label:ms bad_label:t bad_label:train badnear:V badnear:now bare>, between:with
      claim&plain_True claim&smaller_claim figure<<# figure<<<on figure<<in figure<<with figure<and figure<to figure>>>,
      figure>on good<<<but good<<in good<and good>>>V good>>for good_first=to good_label:last good_label:laten
      good_label:t good_label:train goodnear:in goodnext:V idiom<<# idiom>slowe idiomnear:D inversenear:speed
      label:epoch label:train left>of left>of+time leftin<>of leftnear:of lost>>less lost>less lostnear:less
      output_unsided&of_5 pair&prose&title&together_False regression&loosely_worded sentence_unsided&of_4 size<<by
      size<<laten size<<takes size<by size>$ size>>throu sizenear:D sizenear:throu sizenext:V sizenext:it
    18: >-
      added<<<- added<<by added>>># added>>and as_factor&title_higher as_idiom&title_higher as_lost&title_higher
      bad<#+#+, bad<<# bad<<: bad<<<gives bad<<<to bad<<<with bad<<D bad<<qps bad<is bad>$ bad>>>from bad>>on bad>where
      bad_figure&said_None&version_True&device_False bad_figure&said_bad&version_True&device_True bad_label:(
      bad_label:) bad_label:itl bad_label:q bad_label:tg bad_label:this badgives<>$ badnear:and badnear:bf badnear:qps
      badnear:s badnear:secon badnext:- badnext:D badnext:file badnext:in badnext:same badnext:to bare<<<token bare<<qps
      bare<is bare>,+and bareis<>, barenear:qps barenear:s barenear:secon between:V between:after between:but
      between:does between:fp between:where between_3 claim_of_1 claim_of_3 claimed&one_of_1 factor<<it's factor<it's
      factor>>of factor>slowe factoris:#+x factoris:two+and+half+times factornear:V factornear:it's factornear:speed
      factornear:time figure<<<V figure<<<but figure<<<i figure<<<that figure<<V figure<^+V+-> figure<it+takes figure>>=
      figure>>>V figure>>>but figure>>>with figure>>for figurenear:D figurenear:from figurenear:in figurenear:now
      figurenear:same figurenear:with figurenext:are figurenext:with good<#+takes good<<: good<<<D good<<<token
      good<<<with good<<V good<<bf good<<qps good<<used good<V+: good<^+V+-> good<it+takes good>$ good>>>after
      good>>>with good>>V good>>with good>for good>with good_first=/ good_label:= good_label:bwd good_label:c
      good_label:fp good_label:int good_label:itl good_label:ms good_label:not good_label:q goodnear:again goodnear:bf
      goodnear:from goodnear:one goodnear:qps goodnear:same goodnear:start goodnear:was goodnext:D goodnext:not
      goodtakes<>with idiom<<<for idiom<<are idiom>$ idiom>>># idiom>more idiom>more+time idiomis:twice+as+fast
      idiomnear:# idiomnext:and inverse<<speed inverseis:#+x label:# label:batch label:bwd label:conc label:induc
      label:k label:m label:model left<<in left<<infer left<<to left<in leftnear:infer loosely_worded lost<<costs
      lost<<on lost<<throu lost>>>with lost>>below lost>>with lost>below lost>of+throu+$ lost>on lostnear:below
      lostnear:costs lostnear:per lostnear:secon lostnext:V lostnext:both lostnext:to not_what_the_title_is_about
      output_sided output_sided&of_4 output_unsided output_unsided&among_0 pair&good_first&apart_0
      pair&same_metric_True&apart_1 printed_figures&behind_2 read_another_way read_another_way&behind_0
      read_another_way&one_of_0 read_another_way&one_of_1 regression&claimed regression&far_from_every_claim
      regression&picked_from_many sentence_unsided&among_1 size<,+about size<- size<<: size<<<it's size<<<slowe
      size<<<throu size<<D size<<V size<<infer size<<is size<<we size>>D size>>for size>>on size>for sizeat<>of
      sizeis:quart sizeis:twice+as+fast sizeis:two+and+half+times sizenear:# sizenear:/ sizenear:: sizenear:V sizenear:b
      sizenear:infer sizenear:night sizenear:per sizenear:takes sizenext:D sizenext:and unit_left_out
      unit_left_out&behind_2 whole>>of whole>of wholenear:of
    12: >-
      added<:++ added<<about added<<backw added<<bench added<<conv added<<raise added<about added<by added>>image
      added>for addedabout<>$ addednear:about addednear:backw addednear:bench addednear:conv addednear:d addednear:image
      addednear:raise addednear:step addednext:and addednext:one addednext:reque addednext:we any_two_figures&behind_2
      as_listed&title_higher aside_unsided&in_s/it aside_unsided&of_4 bad-><>$ bad<<-> bad<<<( bad<<<, bad<<<-
      bad<<<after bad<<<backw bad<<<base bad<<<by bad<<<laten bad<<<not bad<<<still bad<<<took bad<<<was bad<<almos
      bad<<and bad<<are bad<<bf bad<<compi bad<<float bad<<get bad<<layer bad<<needs bad<<now bad<<one bad<<run
      bad<<since bad<<wheel bad<Q+becom bad<Q+to bad<almos bad<from+Q+to bad<i+get bad<measu bad<qps+is bad<take bad>,
      bad>,+but bad>>>but bad>>>fp bad>>>only bad>>>when bad>>V bad>>again bad>>by bad>>for bad>>fp bad>>infer bad>>now
      bad>>outpu bad>>rathe bad>>secon bad>>where bad>infer bad>on bad>outpu
      bad_figure&said_None&version_False&device_True bad_label:ascen bad_label:bfloa bad_label:bwd bad_label:fused
      bad_label:iter bad_label:llama bad_label:media bad_label:mm bad_label:today bad_label:token badnear:/ badnear:=
      badnear:after badnear:again badnear:almos badnear:compi badnear:down badnear:dropp badnear:float badnear:get
      badnear:infer badnear:it badnear:it's badnear:its badnear:layer badnear:measu badnear:needs badnear:on badnear:one
      badnear:rathe badnear:relea badnear:since badnear:upgra badnear:wheel badnear:where badnext:all badnext:are
      badnext:by badnext:lengt badnext:model badnext:not badnext:on badnext:only badnext:shows badnext:three
      badnext:time badnext:token badnext:uncha badnext:versi badtakes<>$ badtakes<>on bare<<: bare<<<V bare<<<but
      bare<<<one bare<<<per bare<<<secon bare<<<still bare<<<they bare<<<which bare<<<with bare<<V bare<<and bare<<get
      bare<<in bare<<it bare<<one bare<<per bare<<s bare<<secon bare<only bare<qps+is bare>>/ bare>>>only bare>>V
      bare>>again bare>>gpu bare>>on bare>on bare>on+V bare>outpu baregives<>$ barenear:/ barenear:V barenear:after
      barenear:again barenear:dropp barenear:get barenear:it barenear:one barenear:per barenear:them barenear:this
      barenext:and barenext:is barenext:set barenext:tried barenext:two barenext:versi barenext:were bareonly<>$
      between:; between:again between:becom between:down between:get between:gets between:gives between:its between:on
      between:one between:rathe between:relea between:same between:secon between:tenso between:to between:under
      between:versu both<, both>on both>with claim&near_claim claim_of_a_range claimed&behind_0 comparison&larger_claim
      comparison&same_claim factor<<<it's factor<<<slowe factor<<at factor<<geome factor<<is factor<<it factor<<rough
      factor<<was factor<<with factor<rough factor>>V factor>>in factor>>on factor>>slowe factor>>x factornear:geome
      factornear:in factornear:laten factornear:over factornear:rough factornear:slowe factornear:was factornext:!move
      factornext:V factornext:eager factornext:i factornext:not figure-><>$ figure<#+takes figure<<<( figure<<<,
      figure<<<- figure<<<: figure<<<after figure<<<backw figure<<<compi figure<<<in figure<<<laten figure<<<of
      figure<<<same figure<<<state figure<<D figure<<almos figure<<compi figure<<int figure<<layer figure<<needs
      figure<<now figure<<one figure<<same figure<<strea figure<<tenso figure<<that figure<<to figure<Q+becom
      figure<Q+to figure<V+: figure<^+is figure<^+it+takes figure<gets figure<measu figure<take figure>,+# figure>>#
      figure>>) figure>>>D figure>>>after figure>>>fp figure>>>same figure>>>under figure>>fp figure>>from figure>>inste
      figure>>now figure>>rathe figure>>same figure>>then figure>>where figure>for figure>where figurein<>$ figurenear:)
      figurenear:V figurenear:almos figurenear:bf figurenear:float figurenear:i figurenear:int figurenear:layer
      figurenear:needs figurenear:norma figurenear:not figurenear:of figurenear:one figurenear:strea figurenear:that
      figurenear:this figurenear:upgra figurenear:where figurenext:D figurenext:all figurenext:as figurenext:from
      figurenext:in figurenext:not figurenext:tenso figurenext:that figurenext:to figuretakes<>on figuretakes<>with
      figureto<>for gap&sides_known gap&unit_left_out good(<>to good:<>then good<( good<<-> good<<<, good<<<half
      good<<<seque good<<<speed good<<<they good<<<time good<<<we good<<again good<<does good<<gets good<<model
      good<<not good<<one good<<rathe good<<secon good<<start good<<tenso good<<that good<<versu good<<was good<<where
      good<^+it+takes good<about good<again good<from good<in+about good<only good<to+take good<used+to+take good<versu
      good>>/ good>>from good>>infer good>>now good>>on good>>same good>>them good>>then good>>this good>and+compi
      good>in good>then good_first=becom good_label:add good_label:cache good_label:fa good_label:layer good_label:m
      good_label:media good_label:mm good_label:scatt good_label:threa good_label:throu good_label:tok good_label:token
      good_label:vulka good_label:wheel goodin<>$ goodnear:: goodnear:commi goodnear:does goodnear:fp goodnear:gets
      goodnear:host goodnear:not goodnear:off goodnear:rathe goodnear:s goodnear:secon goodnear:takes goodnear:tenso
      goodnear:that goodnear:this goodnear:ubunt goodnear:under goodnear:us goodnear:used goodnear:windo goodnext:-
      goodnext:as goodnext:input goodnext:pytho goodnext:two goodnext:versi goodnext:with goodnext:would goodnext:x
      idiom<<<on idiom<<D idiom<<eval idiom<<is idiom<<makes idiom<<model idiom<<only idiom<^+infer idiom<infer idiom<is
      idiom>>D idiom>>build idiom>>faste idiom>>longe idiom>>more idiom>>per idiom>>relat idiom>as idiom>faste idiom>for
      idiom>longe idiom>more+time+than idiom>slowe+than idiom>slowe+with+V idiomat<>of idiominfer<>slowe idiomnear:)
      idiomnear:eval idiomnear:faste idiomnear:has idiomnear:infer idiomnear:longe idiomnear:makes idiomnear:model
      idiomnear:more idiomnear:only idiomnear:per idiomnear:relat idiomnear:runni idiomnear:step idiomnext:D
      idiomnext:it idiomnext:see inversenear:of label:c label:concu label:eval label:g label:int label:iter label:itl
      label:laten label:lenna label:ms label:proce label:resne label:tok left<<at left<<dropp left<<takes left<<throu
      left<at left<takes left<to left>>b left>>speed left>>takes left>>that left>>time leftat<>of leftnear:at
      leftnear:does leftnear:dropp leftnear:same leftnear:speed leftnear:takes leftnear:that leftnear:throu
      leftnear:time leftnear:to lefttakes<>of leftto<>of lost-<>$ lost<- lost<<- lost<<: lost<<batch lost<<dropp
      lost<<enabl lost<<finis lost<<flash lost<<lost lost<<night lost<<per lost<<qwen lost<<us lost<<we lost<by
      lost<costs lost<finis+in lost<us lost>>>cache lost>>>trans lost>>D lost>>compa lost>>i lost>>same lost>>secon
      lost>>to lostand<>$ lostby<>on lostcosts<>of lostis:#+to+#+% lostis:two+third lostnear:- lostnear:: lostnear:batch
      lostnear:commi lostnear:compa lostnear:disab lostnear:dropp lostnear:enabl lostnear:finis lostnear:from
      lostnear:hour lostnear:i lostnear:lost lostnear:night lostnear:qwen lostnear:same lostnear:to lostnear:token
      lostnear:us lostnear:we lostnear:with lostnext:batch lostnext:from lostus<>of output_sided&across_device
      output_sided&across_version output_sided&among_5 output_sided&title_compares_False pair&good_first&apart_2
      pair&good_first&apart_5 pair&output&output&together_True pair&python&python&together_True
      pair&same_metric_True&apart_2 pair&same_metric_True&apart_5 printed_figures&behind_3 progress_bar&behind_0
      regression&rounds_the_figures regression&unit_left_out sentence_unsided&in_B/s sentence_unsided&in_TFLOPS size-<>$
      size<+ size<: size<<+ size<<<= size<<<D size<<<and size<<<for size<<<in size<<<on size<<are size<<bench size<<eval
      size<<gives size<<makes size<<model size<<night size<<preci size<<qwen size<<tenso size<<token size<V+is
      size<^+infer size<in size<infer size<is size<takes size>># size>>+ size>>/ size>>>k size>>>there size>>V
      size>>below size>>betwe size>>build size>>compa size>>faste size>>fp size>>laten size>>of size>>over size>>per
      size>>previ size>>shape size>>speed size>>step size>>than size>>that size>>vs size>>with size>as size>below
      size>faste size>laten size>of+throu size>slowe+$ size>slowe+than size>slowe+with+V size>speed size>that size>time
      size>time+$ size>vs sizeand<>$ sizeby<>$ sizein<>of sizeinfer<>slowe sizeis:#+to+#+% sizeis:#+x sizenear:+
      sizenear:= sizenear:again sizenear:below sizenear:bench sizenear:betwe sizenear:compa sizenear:confi sizenear:cpp
      sizenear:down sizenear:eager sizenear:eval sizenear:fp sizenear:gives sizenear:hour sizenear:kerne sizenear:makes
      sizenear:of sizenear:outpu sizenear:over sizenear:perfo sizenear:previ sizenear:qwen sizenear:runti sizenear:same
      sizenear:secon sizenear:speed sizenear:step sizenear:tenso sizenear:token sizenear:vs sizenear:we sizenext:appea
      sizenext:both sizenext:same sizenext:to steps_unsided steps_unsided&of_3 steps_unsided&of_4
      table_or_steps&behind_0 unit_left_out&one_of_1
    6: >-
      added<,+about added<<: added<<<+ added<<<D added<<<and added<<<both added<<<to added<<all added<<aroun added<<d
      added<<impro added<<reduc added<<step added<aroun added<by+about added<is+aroun added<obser added>>>batch
      added>>>has added>>>it added>>>k added>>>there added>>betwe added>>over added>>than added>>with added>betwe
      added>time added>time+$ addedaroun<>$ addedby<>in addedis:#+% addedis:fifth addednear:: addednear:all
      addednear:aroun addednear:betwe addednear:build addednear:detec addednear:flash addednear:half addednear:impro
      addednear:over addednear:reduc addednear:time addednext:b addednext:be addednext:both addednext:check
      addednext:defau addednext:it addednext:shoul addednext:so as_whole aside_sided&of_3 aside_unsided&of_3 bad<#+,
      bad<-> bad<<<!, bad<<<: bad<<<D bad<<<answe bad<<<at bad<<<befor bad<<<bert bad<<<dict bad<<<flash bad<<<fp
      bad<<<from bad<<<newer bad<<<off bad<<<one bad<<<over bad<<<speed bad<<<susta bad<<<that bad<<<token bad<<<two
      bad<<<updat bad<<<which bad<<= bad<<autoc bad<<becom bad<<bfloa bad<<cost bad<<down bad<<gives bad<<into bad<<it's
      bad<<its bad<<load bad<<measu bad<<new bad<<opena bad<<pause bad<<per bad<<relea bad<<s bad<<secon bad<<step
      bad<<strea bad<<throu bad<<time bad<<ubunt bad<<upgra bad<<video bad<<with bad<D+gives bad<Q+takes bad<^+is
      bad<^+qps+is bad<are+at bad<becom bad<get bad<gives bad<i+measu bad<it's bad<it+takes bad<needs bad>,+and bad>>/
      bad>>= bad>>>D bad>>>befor bad>>>even bad>>>for bad>>>image bad>>>on bad>>>one bad>>>same bad>>>train bad>>>with
      bad>>D bad>>after bad>>call bad>>from bad>>inste bad>>of bad>>s bad>>under bad>>versu bad>at+# bad>by bad>now
      bad>now+$ bad>on+V bad>per bad>rathe bad>rathe+than bad>under bad>when bad>with
      bad_figure&said_good&version_False&device_True bad_first=again bad_first=rathe+than bad_label:abs bad_label:add
      bad_label:c bad_label:lengt bad_label:m bad_label:model bad_label:nodes bad_label:p bad_label:scatt bad_label:size
      bad_label:throu bad_label:tok bad_label:tpot badat<>and badin<>$ badis<>with badnear:# badnear:-> badnear::
      badnear:along badnear:becom badnear:bfloa badnear:commi badnear:cost badnear:from badnear:gives badnear:inste
      badnear:load badnear:new badnear:norma badnear:opena badnear:outpu badnear:pause badnear:run badnear:serve
      badnear:strea badnear:throu badnear:tok badnear:true badnear:with badnext:= badnext:as badnext:chang badnext:clock
      badnext:cpu badnext:first badnext:input badnext:insta badnext:it badnext:mode badnext:nearl badnext:one
      badnext:power badnext:retur badnext:set badnext:shoul badnext:size badnext:some badnext:tenso badnext:that
      badnext:were badnext:whole badtake<>, badto<>$ badto<>when bare<<# bare<</ bare<<<after bare<<<befor bare<<<every
      bare<<<finis bare<<<flash bare<<<gives bare<<<newer bare<<<qps bare<<<relea bare<<about bare<<after bare<<again
      bare<<compl bare<<does bare<<down bare<<each bare<<host bare<<its bare<<rathe bare<<this bare<<throu bare<<to
      bare<<ubunt bare<<wheel bare<^+qps+is bare<about bare<down+from bare<from+Q+to bare<get bare<i+get bare<it+takes
      bare<measu bare<s bare<than bare<was bare>>>V bare>>>even bare>>>reque bare>>>when bare>>outpu bare>>per bare>>s
      bare>>secon bare>>them bare>after bare>again bare>for bare>on+V+$ bare>with bareand<>in bareat<>and barein<>$
      barenear:: barenear:about barenear:by barenear:compl barenear:does barenear:its barenear:rathe barenear:relea
      barenear:throu barenear:ubunt barenear:under barenear:wheel barenext:- barenext:betwe barenext:clock
      barenext:first barenext:model barenext:not barenext:power barenext:so barenext:uses barenext:way baretakes<>$
      bareto<>, between:= between:cores between:flash between:for between:hour between:i between:if between:it
      between:it's between:jetpa between:measu between:memor between:newer between:only between:pause between:serve
      between:upgra between:we between:wheel between:windo between_2 between_4 both<gives both<takes both>in bothnear:->
      claim&same_claim claim&same_comparison factor<: factor<<% factor<<: factor<<<V factor<<<with factor<<by
      factor<<doubl factor<<eager factor<<gives factor<<preci factor<<speed factor<<time factor<at factor<gives
      factor<is factor>># factor>>>V factor>>after factor>>laten factor>>speed factor>>time factor>after factor>in
      factor>in+V factor>laten factor>slowe+than factor>speed factor>that factorgives<>speed factornear:# factornear:%
      factornear:D factornear:after factornear:by factornear:doubl factornear:eager factornear:gives factornear:it
      factornear:of factornear:on factornext:for factornext:got factornext:it figure#<>$ figure:<>, figure<,+V+:
      figure<<-> figure<<: figure<<<# figure<<<= figure<<<D figure<<<dict figure<<<first figure<<<fp figure<<<gpu
      figure<<<has figure<<<if figure<<<int figure<<<just figure<<<loade figure<<<mode figure<<<nvme figure<<<out
      figure<<<over figure<<<susta figure<<<what figure<<becom figure<<bf figure<<bfloa figure<<eager figure<<float
      figure<<gets figure<<gives figure<<handl figure<<measu figure<<mode figure<<model figure<<neede figure<<norma
      figure<<not figure<<oppos figure<<pause figure<<plain figure<<pytho figure<<secon figure<<short figure<<since
      figure<<there figure<<train figure<<upgra figure<<used figure<Q+takes figure<^ figure<^+takes figure<almos
      figure<as+oppos+to figure<becom figure<for+about figure<gives figure<in+about figure<needs figure<oppos+to
      figure<start+at figure>) figure>)+$ figure>,+but figure>>/ figure>>>bf figure>>>from figure>>>one figure>>>so
      figure>>>train figure>>>very figure>>D figure>>again figure>>bf figure>>by figure>>commi figure>>infer
      figure>>norma figure>>only figure>>this figure>>under figure>>we figure>>windo figure>norma figure>on+D
      figure>on+Q figure>rathe figure>rathe+than figure>then figure>then+, figure>to+Q figure^<>$ figureat<>,
      figuregives<>, figurenear:-> figurenear:= figurenear:again figurenear:bfloa figurenear:card figurenear:class
      figurenear:commi figurenear:dense figurenear:down figurenear:eager figurenear:get figurenear:gets figurenear:gives
      figurenear:handl figurenear:inste figurenear:it's figurenear:measu figurenear:mpi figurenear:pause
      figurenear:plain figurenear:pytho figurenear:rathe figurenear:relea figurenear:secon figurenear:short
      figurenear:since figurenear:start figurenear:tenso figurenear:took figurenear:total figurenear:train
      figurenear:true figurenear:ubunt figurenear:used figurenear:using figurenear:windo figurenext:by figurenext:graph
      figurenext:has figurenext:it figurenext:it's figurenext:load figurenext:memor figurenext:one figurenext:out
      figurenext:since figurenext:some figurenext:three figurenext:two figurenext:uncha figurenext:upgra figurenext:x
      figureof<>on figuretake<>, figuretakes<>$ figuretakes<>in figureto<>$ gap&agrees_with_a_claim gap&any_two_figures
      gap&said_as_a_gain gap&worst_of_its_kind good:<>at good<,+V+: good<,+compa+with good<<<- good<<<after good<<<bert
      good<<<compi good<<<cpu good<<<down good<<<each good<<<fp good<<<has good<<<if good<<<image good<<<in good<<<infer
      good<<<manag good<<<now good<<<of good<<<over good<<<preci good<<<prepr good<<<previ good<<<what good<<backw
      good<<bench good<<card good<<case good<<compl good<<cost good<<dense good<<did good<<eager good<<epoch good<<from
      good<<get good<<gives good<<handl good<<host good<<linux good<<mode good<<oppos good<<per good<<pytho good<<s
      good<<short good<<step good<<strea good<<take good<<than good<<to good<<took good<Q+again good<^+takes
      good<as+oppos+to good<compa+with good<cost good<did good<gets good<oppos+to good<rathe+than good<says good<shows
      good<start+at good<take good<takes good<than good<took good>,+and good>>= good>>>, good>>>can good>>>from
      good>>>ms good>>>much good>>>uncha good>>>under good>>D good>>befor good>>commi good>>fp good>>off good>>s
      good>>total good>>under good>>when good>>windo good>befor good>in+total good>not good>on+D good>on+D+$
      good>on+this good>outpu good>then+, good>to+# good>to+Q good>with+V good>with+it
      good_figure&said_bad&version_True&device_True good_figure&said_good&version_False&device_True good_first=then+,
      good_label:abs good_label:creat good_label:eager good_label:induc good_label:lengt good_label:llama
      good_label:mindi good_label:model good_label:p good_label:proce good_label:real good_label:size good_label:step
      good_label:tpot goodabout<>$ goodand<>on goodand<>with goodnear:-> goodnear:/ goodnear:D goodnear:backw
      goodnear:befor goodnear:by goodnear:card goodnear:case goodnear:clean goodnear:compi goodnear:compl goodnear:cost
      goodnear:dense goodnear:did goodnear:down goodnear:eager goodnear:float goodnear:get goodnear:gives goodnear:handl
      goodnear:hours goodnear:may goodnear:mpi goodnear:neede goodnear:norma goodnear:oppos goodnear:outpu goodnear:per
      goodnear:plain goodnear:preci goodnear:pytho goodnear:short goodnear:strea goodnear:them goodnear:took
      goodnear:versu goodnear:when goodnear:where goodnext:and goodnext:are goodnext:betwe goodnext:bf goodnext:epoch
      goodnext:evalu goodnext:expec goodnext:first goodnext:from goodnext:get goodnext:i goodnext:insta goodnext:keep
      goodnext:lengt goodnext:load goodnext:moved goodnext:now goodnext:out goodnext:rate goodnext:relea goodnext:since
      goodnext:tried goodnext:upgra goodnext:where goodnext:whole goodof<>$ goodonly<>$ goodtake<>$ goodto<>for
      idiom<#+takes idiom<- idiom<<( idiom<<<# idiom<<<= idiom<<<D idiom<<<by idiom<<<it's idiom<<<n idiom<<<slowe
      idiom<<<throu idiom<<build idiom<<has idiom<<infer idiom<<kerne idiom<<of idiom<<reach idiom<<runs idiom<<take
      idiom<<token idiom<<we idiom<<x idiom<runs+at idiom>>as idiom>>at idiom>>down idiom>>eager idiom>>in idiom>>over
      idiom>>perfo idiom>>step idiom>>to idiom>>when idiom>>with idiom>down idiom>more+time+per idiom>slowe+in
      idiomis:lost+third+of idiomis<>faste idiomnear:( idiomnear:are idiomnear:betwe idiomnear:build idiomnear:deliv
      idiomnear:get idiomnear:incre idiomnear:index idiomnear:kerne idiomnear:promp idiomnear:reach idiomnear:runs
      idiomnear:runti idiomnear:when idiomneeds<>more idiomnext:all idiomnext:also idiomnext:appea idiomnext:conte
      idiomnext:i idiomnext:in idiomnext:only idiomnext:runs idiomto<>slowe inverse<<is inverse>$ inverse>>of inverse>of
      inversenear:again inversenear:is label:, label:= label:cache label:causa label:creat label:e label:eleme label:i
      label:real label:throu label:token label:took label:tpot label:x left<<# left<<batch left<<does left<<down
      left<<gener left<gener+at left>>for left>of+that left>of+time+$ left>of+what left>speed left>speed+of
      leftabout<>of leftat<>speed leftis:quart leftnear:b leftnear:batch leftnear:gener leftnear:in leftnear:their
      leftnext:switc lost<:+- lost<<and lost<<api lost<<b lost<<by lost<<cuts lost<<from lost<<laten lost<<lora
      lost<<lose lost<<notic lost<<out lost<<reduc lost<<rough lost<and lost<cost+us lost<lose lost<on lost<rough
      lost>>/ lost>>V lost>>fewer lost>>gone lost>>per lost>>regre lost>>s lost>>than lost>>token lost>>x lost>fewer
      lost>on+V lost>regre lost>regre+in lostis:quart lostnear:/ lostnear:D lostnear:b lostnear:confi lostnear:cuts
      lostnear:fewer lostnear:flash lostnear:gone lostnear:lora lostnear:lose lostnear:loss lostnear:mfu lostnear:notic
      lostnear:on lostnear:out lostnear:outpu lostnear:proce lostnear:reduc lostnear:regre lostnear:rough lostnear:s
      lostnear:wheel lostnext:appea lostnext:are lostnext:kerne lostnext:reduc lostnext:same lostnext:x lostrough<>of
      output_sided&among_4 output_sided&in_ output_sided&title_compares_True output_unsided&in_B/s sentence_sided&of_4
      sentence_unsided&in_img/s sentence_unsided&in_it/s size<# size<#+, size<#+takes size<:+- size<<# size<</ size<<<%
      size<<<aroun size<<<both size<<<by size<<<eight size<<<much size<<<n size<<<worst size<<= size<<at size<<b
      size<<commi size<<cumsu size<<doubl size<<eager size<<extra size<<gemm size<<geome size<<gradi size<<int
      size<<it's size<<kerne size<<lose size<<lost size<<per size<<produ size<<rough size<<runs size<<see size<<to
      size<<used size<<xpu size<costs size<gives size<is+at size<laten+:++ size<mobil size<on size<on+V+is size<ratio
      size<rough size<runs+at size<was size>>= size>>># size>>>- size>>>= size>>>it size>>>staye size>>>up size>>again
      size>>b size>>behin size>>confi size>>down size>>eager size>>image size>>last size>>longe size>>outpu size>>prefi
      size>>relat size>>relea size>>runti size>>s size>>same size>>secon size>behin size>betwe size>down size>in
      size>longe size>more+time size>more+time+per size>of+V size>of+outpu size>of+previ size>of+time size>runti
      size>step size>step+time size>throu sizegives<>speed sizeis:facto+of+# sizeis:fifth sizeis:lost+third+of
      sizeis<>faste sizeis<>for sizelose<>of sizenear:( sizenear:aotin sizenear:at sizenear:commi sizenear:cumsu
      sizenear:doubl sizenear:extra sizenear:faste sizenear:flash sizenear:gemm sizenear:geome sizenear:gradi
      sizenear:has sizenear:in sizenear:int sizenear:it's sizenear:last sizenear:longe sizenear:lost sizenear:mean
      sizenear:n sizenear:new sizenear:on sizenear:produ sizenear:relat sizenear:relea sizenear:rough sizenear:runni
      sizenear:runs sizenear:s sizenear:see sizenear:shape sizenear:swin sizenear:that sizenear:to sizenear:used
      sizenext:at sizenext:back sizenext:eager sizenext:got sizenext:i sizenext:is sizenext:lengt sizenext:only
      sizenext:rever sizenext:so sizenext:win sizetakes<>as sizeto<>slowe steps_unsided&in_s
      steps_unsided&title_compares_False whole>>time wholeis:#+% wholenear:time
    -6: >-
      added<<% added<<<# added<<V added<<is added<<throu added<in added>>D added>>throu added>of+time addednear:are
      addednear:infer addednear:is any_two_figures&one_of_5 as_added&title as_added&title_None aside_sided&among_4
      bad(<>) bad:<>$ bad<( bad<,+#+and bad<<- bad<<<about bad<<<and bad<<<each bad<<<geome bad<<<hf bad<<<infer
      bad<<<input bad<<<make bad<<<needs bad<<<pp bad<<<proce bad<<<promp bad<<<regre bad<<<secon bad<<<throu bad<<<went
      bad<<answe bad<<as bad<<b bad<<bench bad<<bit bad<<call bad<<coale bad<<cold bad<<every bad<<execu bad<<file
      bad<<flag bad<<forwa bad<<frame bad<<gave bad<<kv bad<<loop bad<<must bad<<night bad<<scori bad<<size bad<<so
      bad<<still bad<<than bad<<that bad<<trans bad<<warmu bad<<x bad<^+V+gives bad<as bad<every bad<execu+in bad<for
      bad<from+#+to bad<laten+: bad<promp+execu+in bad<runs bad<windo bad>,+with bad>: bad>>-> bad>>># bad>>>(
      bad>>>entir bad>>>much bad>>>queue bad>>>slowe bad>>>still bad>>>to bad>>are bad>>both bad>>clien bad>>first
      bad>>half bad>>ident bad>>model bad>>not bad>>pin bad>>slowe bad>>steps bad>>takes bad>>token bad>>was bad>for+#
      bad>to+# bad>with+# bad_figure&said_None&version_False&device_False
      bad_figure&said_good&version_False&device_False bad_figure&said_good&version_True&device_False
      bad_figure&said_good&version_True&device_True bad_label:- bad_label:avera bad_label:b bad_label:basic
      bad_label:bench bad_label:chann bad_label:finis bad_label:k bad_label:last bad_label:outpu bad_label:req
      bad_label:reque bad_label:rows bad_label:sec bad_label:self bad_label:seq bad_label:shape bad_label:timm_
      bad_label:us badas<>$ badcosts<>$ badfrom<>to badgives<>, badnear:- badnear:about badnear:answe badnear:befor
      badnear:bench badnear:bit badnear:block badnear:both badnear:chang badnear:clien badnear:coale badnear:cold
      badnear:cpu badnear:dynam badnear:execu badnear:file badnear:finis badnear:forwa badnear:fp badnear:gave
      badnear:half badnear:init_ badnear:kv badnear:loop badnear:m badnear:mask badnear:must badnear:need badnear:nonze
      badnear:not badnear:pass badnear:pin badnear:same badnear:scori badnear:size badnear:slowe badnear:still
      badnear:than badnear:trans badnear:warmu badnear:weigh badnear:withi badnear:work badnext:!from badnext::
      badnext:about badnext:any badnext:at badnext:bottl badnext:calls badnext:chip badnext:count badnext:finis
      badnext:get badnext:gives badnext:logs badnext:me badnext:need badnext:of badnext:seems badnext:slowe badnext:than
      badnext:them badnext:too badnext:train badnext:wait badnext:was badnext:you badtakes<>, bare<#+and bare<,+#+and
      bare<<<( bare<<<have bare<<<input bare<<<nodes bare<<<of bare<<<qwen bare<<<size bare<<<slowe bare<<<tried
      bare<<all bare<<flag bare<<for bare<<from bare<<gpu bare<<nodes bare<<profi bare<<train bare<<width bare<Q+with
      bare<V+gives bare<^ bare<^+V+gives bare<batch bare<has bare<size bare<use bare<windo bare>>) bare>>: bare>>>#
      bare>>are bare>>clien bare>>each bare>>ident bare>>model bare>>slowe bare>>than bare>>threa bare>threa bare>to+#
      baregives<>, barelisted<, barenear:) barenear:all barenear:be barenear:clien barenear:day barenear:for
      barenear:got barenear:ident barenear:layer barenear:nodes barenear:only barenear:profi barenear:size
      barenear:train barenear:width barenear:with barenext:: barenext:did barenext:manag barenext:slowe barenext:then
      between:# between:- between:above between:are between:atten between:been between:block between:build between:cpu
      between:decod between:detec between:entir between:every between:have between:input between:kerne between:limit
      between:mask between:now between:pip between:reduc between:reque between:sampl between:shoul between:slowe
      between:takes between:takin between:they between:throu between:would between:writi between:x both<at both<execu+in
      both<laten+: both<promp+execu+in both<to both>, both>to factor<<<at factor<<<for factor<<activ factor<<batch
      factor<<bug factor<<from factor<<of factor<<peak factor<<uses factor<from factor<it factor<uses factor>>>Q
      factor>>and factor>>at factor>>to factornear:- factornear:and factornear:batch factornear:be factornear:bug
      factornear:from factornear:memor factornear:peak factornear:ram factornear:to factornear:uses factornext:are
      factornext:than figure<</ figure<<<encod figure<<<geome figure<<<infer figure<<<ms figure<<<needs figure<<<pp
      figure<<<proce figure<<<rando figure<<<rate figure<<<regre figure<<<sampl figure<<<secon figure<<<shows
      figure<<<sleep figure<<<spend figure<<<takes figure<<<there figure<<<train figure<<and figure<<bench figure<<cache
      figure<<calls figure<<captu figure<<coale figure<<cold figure<<contr figure<<execu figure<<fp figure<<geome
      figure<<have figure<<hf figure<<log figure<<logpr figure<<m figure<<minut figure<<must figure<<need figure<<night
      figure<<of figure<<over figure<<pass figure<<pp figure<<promp figure<<reads figure<<remov figure<<shows figure<<tg
      figure<<token figure<<trans figure<<warmu figure<<weigh figure<<which figure<<withi figure<<x figure<be+done+in
      figure<by figure<every figure<execu+in figure<gave figure<has figure<is+about figure<promp+execu+in figure<runs
      figure<under figure<withi figure>$ figure>: figure>>># figure>>>anoth figure>>>b figure>>>cache figure>>>costs
      figure>>>decod figure>>>entir figure>>>of figure>>>per figure>>>pin figure>>>queue figure>>>throu figure>>answe
      figure>>build figure>>clien figure>>first figure>>gpu figure>>in figure>>lande figure>>limit figure>>mask
      figure>>pin figure>>queue figure>and+p+# figure>clip figure>for+# figure>on+# figureanoth<>$ figurefor<>,
      figurefrom<>to figurelisted>, figurenear:( figurenear:- figurenear:add figurenear:after figurenear:bench
      figurenear:block figurenear:build figurenear:calls figurenear:captu figurenear:clien figurenear:clip
      figurenear:coale figurenear:cold figurenear:compu figurenear:contr figurenear:detec figurenear:execu
      figurenear:face figurenear:geome figurenear:gpu figurenear:half figurenear:have figurenear:lande figurenear:log
      figurenear:logpr figurenear:long figurenear:m figurenear:mask figurenear:must figurenear:nonze figurenear:over
      figurenear:pass figurenear:pin figurenear:pp figurenear:prefi figurenear:prepr figurenear:reads figurenear:remov
      figurenear:shows figurenear:size figurenear:sizes figurenear:steps figurenear:takes figurenear:tg figurenear:to
      figurenear:trans figurenear:warmu figurenear:we figurenear:weigh figurenear:which figurenear:withi
      figurenear:would figurenext:) figurenext:bottl figurenext:calls figurenext:chang figurenext:chip figurenext:count
      figurenext:each figurenext:had figurenext:then figurenext:too figurenext:train figurenext:wait figurenext:warmu
      figurenext:way figureruns<>$ figuretakes<>, figuretakes<>for figuretakes<>to good,<>at good:<>$ good<<% good<<<%
      good<<<backw good<<<is good<<<rate good<<<size good<<<spend good<<<start good<<<took good<<and good<<are
      good<<atten good<<be good<<captu good<<dashb good<<dynam good<<every good<<execu good<<geome good<<infer
      good<<laten good<<log good<<memor good<<new good<<next good<<on good<<pass good<<pp good<<promp good<<reads
      good<<speed good<<still good<<traci good<<would good<as good<at good<be+done+in good<execu+in good<from+#+to
      good<has good<laten+: good<on good<promp+execu+in good<to good<use good=<>$ good>,+then good>># good>>>( good>>>)
      good>>>: good>>>and good>>>anoth good>>>b good>>>costs good>>>gener good>>>pin good>>>takes good>>>throu good>>and
      good>>answe good>>as good>>at good>>batch good>>both good>>clip good>>each good>>have good>>image good>>is
      good>>of good>>queue good>>step good>>than good>>to good>and+# good>and+p+# good>of good_label:aten
      good_label:avera good_label:bench good_label:check good_label:conv good_label:k good_label:req good_label:reque
      good_label:rows good_label:s good_label:sec good_label:self good_label:seq good_label:shape good_label:torch
      good_label:trans good_label:us good_label:x goodat<>$ goodis<>and goodnear:- goodnear:are goodnear:atten
      goodnear:block goodnear:both goodnear:budge goodnear:captu goodnear:dashb goodnear:decod goodnear:dynam
      goodnear:equal goodnear:every goodnear:execu goodnear:face goodnear:forwa goodnear:geome goodnear:had
      goodnear:image goodnear:laten goodnear:loadi goodnear:log goodnear:memor goodnear:more goodnear:new goodnear:next
      goodnear:pass goodnear:pp goodnear:prepr goodnear:promp goodnear:queue goodnear:reads goodnear:resne
      goodnear:sente goodnear:so goodnear:speed goodnear:traci goodnear:would goodnext:!from goodnext:) goodnext:bottl
      goodnext:cache goodnext:count goodnext:do goodnext:file goodnext:jit goodnext:me goodnext:post goodnext:same
      goodnext:takes goodnext:this goodnext:too goodnext:usage goodnext:wait goodnext:warmu goodnext:we goodnext:you
      goodtakes<>and idiom<<-> idiom<<<Q idiom<<<profi idiom<<<takes idiom<<<time idiom<<<with idiom<<api idiom<<backw
      idiom<<bfloa idiom<<card idiom<<conv idiom<<depth idiom<<half idiom<<made idiom<<movin idiom<<notic idiom<<out
      idiom<<proce idiom<<quant idiom<<regre idiom<<serve idiom<<slowd idiom<<slowe idiom<<vs idiom<<was idiom<^+rough
      idiom<about idiom<backw+takes idiom<from idiom<it's idiom<over idiom<us idiom<was idiom>>>D idiom>>>but
      idiom>>>cache idiom>>>have idiom>>>is idiom>>>it's idiom>>>same idiom>>>this idiom>>after idiom>>and idiom>>are
      idiom>>float idiom>>it idiom>>matmu idiom>>optim idiom>from idiom>of+V idiom>of+throu+$ idiom>on+V idiom>regre+in
      idiom>slowe+for idiom>slowe+than+V idiomabout<>$ idiomby<>for idiomis:#+% idiomit's<>slowe idiomnear:api
      idiomnear:backw idiomnear:bfloa idiomnear:conv idiomnear:depth idiomnear:enabl idiomnear:float idiomnear:forwa
      idiomnear:image idiomnear:is idiomnear:it idiomnear:laten idiomnear:made idiomnear:matmu idiomnear:modul
      idiomnear:movin idiomnear:notic idiomnear:optim idiomnear:out idiomnear:proce idiomnear:quant idiomnear:resne
      idiomnear:respo idiomnear:serve idiomnear:size idiomnear:takes idiomnear:was idiomnext:affec idiomnext:both
      idiomnext:cores idiomnext:layer idiomnext:nodes idiomnext:point idiomnext:run idiomnext:steps idiomnext:teste
      idiomnext:trace idiomnext:use idiomrough<>$ idiomus<>of label:avera label:compi label:execu label:last label:over
      label:runni label:sec label:threa left<<- left<<<is left<by left>>># left>>>, left>>and left>>than left>>to
      leftnear:% leftnear:- leftnear:D leftnear:than leftnear:token leftnear:with leftnext:V leftnext:to lost<# lost<<#
      lost<<<- lost<<<Q lost<<about lost<<build lost<<reach lost<at lost<takes lost>>>and lost>>longe lost>>that
      lost>and lost>in lost>longe lost>more+time lost>more+time+than lost>of+time+$ lost>slowe+than lostin<>of
      lostis:half lostis:third lostnear:about lostnear:and lostnear:build lostnear:longe lostnear:memor lostnear:reach
      lostneeds<>more lostnext:be lostnext:check lostnext:reque only_the_warm_up output_sided&of_0
      pair&output&title&together_False pair&prose&output&together_False pair&same_metric_False&apart_0
      pair&title&title&together_True printed_figures&behind_1 printed_figures&one_of_2 read_another_way&behind_1
      sentence_sided&among_3 sentence_unsided&among_5 sentence_unsided&in_s/it sides_known size+<>$ size<<->
      size<<<all_r size<<<answe size<<<devic size<<<is size<<<memor size<<<profi size<<<shows size<<<takes size<<<test_
      size<<<token size<<<train size<<<vocab size<<activ size<<almos size<<bfloa size<<bug size<<calls size<<card
      size<<depth size<<gpu size<<i size<<image size<<made size<<movin size<<quant size<<regre size<<says size<<slowe
      size<<than size<<train size<<up size<<utili size<<x size<almos size<backw+takes size<drops+by size<is+about
      size<it size<over size<than size<to size<uses size>>>D size>>>as size>>>at size>>>both size>>>confi size>>>have
      size>>>on size>>>same size>>>this size>>becau size>>float size>>from size>>matmu size>>memor size>>month
      size>>optim size>>preci size>>reque size>>run size>>size size>>this size>>we size>and+train size>and+train+is
      size>from size>preci size>slowe+than+V sizeabout<>of sizefor<>of sizeis:halve sizelisted<, sizenear:almos
      sizenear:api sizenear:barri sizenear:bfloa sizenear:bug sizenear:calls sizenear:depth sizenear:dupli
      sizenear:forwa sizenear:gets sizenear:got sizenear:half sizenear:is sizenear:it sizenear:made sizenear:minut
      sizenear:month sizenear:quant sizenear:respo sizenear:says sizenear:shuff sizenear:this sizenear:traff
      sizenear:twice sizenear:up sizenear:usage sizenear:vram sizenear:weigh sizenear:x sizenext:affec sizenext:after
      sizenext:cores sizenext:each sizenext:epoch sizenext:layer sizenext:step sizenext:tenso sizenext:trace
      sizenext:what sizeup<>of steps_unsided&of_1 table_or_steps&behind_1 within_noise
    -12: >-
      added<<# added<<and added<<at added<at addednear:# addednear:throu addednear:to as_added&prose as_idiom&title_None
      as_left as_left&prose as_left&title_lower aside_unsided&among_1 aside_unsided&in_ aside_unsided&of_1 bad<#+and
      bad<<( bad<<<% bad<<<costs bad<<<hit bad<<<it bad<<<log bad<<<offli bad<<<rate bad<<<takes bad<<add bad<<backw
      bad<<for bad<<fp bad<<had bad<<k bad<<of bad<<over bad<<pass bad<<ranks bad<<reque bad<<same bad<<sched bad<<start
      bad<gave bad<take+about bad<with bad>># bad>>: bad>>>% bad>>>) bad>>>almos bad>>>cache bad>>>is bad>>>it
      bad>>>then bad>>to bad>and bad>on+# bad_figure&said_bad&version_False&device_True
      bad_figure&said_bad&version_True&device_False bad_is_rival bad_label:: bad_label:aten bad_label:bf bad_label:call
      bad_label:conv bad_label:image bad_label:info bad_label:per bad_label:promp bad_label:py bad_label:s bad_label:x
      badlisted>, badnear:( badnear:add badnear:b badnear:backw badnear:clip badnear:every badnear:had badnear:k
      badnear:over badnear:ranks badnear:sampl badnear:sched badnear:so badnear:start badnear:takes badnext:# badnext:%
      badnext:do badnext:each badnext:slow badnext:then badnext:there bare<#+, bare<#+to bare<, bare<<( bare<<<-
      bare<<<for bare<<<i bare<<had bare<<same bare<<size bare<<with bare<of bare>>>) bare>>>but bare>>>not bare>>in
      bare>and bare>and+# barenear:( barenear:had barenear:model barenear:on barenear:slowe barenear:so barenext:on
      barenext:same barenext:takes barenext:there bareto<>$ between:( between:D between:about between:anoth
      between:backw between:calls between:finis between:had between:lengt between:p between:so between:step between:time
      between:warmu between_5 claim&smaller_comparison claimed&behind_1 comparison&larger_comparison factor<<i factor<<x
      factor>>>x factoris:#+times factoris:doubl factornear:activ factornear:i figure,<>with figure<, figure<<<%
      figure<<<as figure<<<batch figure<<<every figure<<<hf figure<<<hit figure<<<log figure<<<per figure<<<promp
      figure<<<went figure<<add figure<<barri figure<<batch figure<<decod figure<<dynam figure<<every figure<<forwa
      figure<<has figure<<init_ figure<<offli figure<<ranks figure<<reque figure<<sched figure<<scori figure<<speed
      figure<<still figure<<then figure<<traci figure<<we figure<V+, figure<^+speed+: figure<barri+takes figure<for
      figure<laten+: figure<speed+: figure<take+about figure<with+V+, figure=<>$ figure>, figure>,+then figure>>>%
      figure>>>( figure>>>infer figure>>>model figure>>>then figure>>>to figure>>both figure>>clip figure>>half
      figure>>per figure>>step figure>>token figure>with+# figureat<>$ figurein<>on figureis<>$ figureis<>and
      figurelisted>and figurenear:about figurenear:barri figurenear:batch figurenear:both figurenear:budge
      figurenear:cache figurenear:decod figurenear:dynam figurenear:every figurenear:first figurenear:forwa
      figurenear:has figurenear:init_ figurenear:limit figurenear:loadi figurenear:need figurenear:offli figurenear:per
      figurenear:queue figurenear:ranks figurenear:sched figurenear:scori figurenear:sente figurenear:speed
      figurenear:still figurenear:token figurenear:traci figurenext:and figurenext:do figurenext:finis figurenext:seems
      figurenext:slow figurenext:uses figures_in_a_sentence&one_of_1 figurespend<>in gap&read_another_way good<#+,
      good<#+to good<<<cache good<<<it good<<<went good<<at good<<barri good<<batch good<<cache good<<each good<<is
      good<<m good<<offli good<<size good<<sizes good<<then good<<token good<= good<^+speed+: good<barri+takes good<of
      good<speed+: good<with good>, good>>>% good>>>cpu good>>>for good>>>infer good>>>model good>>>then good>>first
      good>>prepr good>>token good>and good_figure&said_None&version_False&device_False
      good_figure&said_bad&version_False&device_False good_first=and good_label:: good_label:bf good_label:bytec
      good_label:call good_label:chann good_label:compi good_label:devic good_label:first good_label:i good_label:image
      good_label:info good_label:loadi good_label:mb good_label:per good_label:py good_label:this good_label:to
      goodin<>on goodlisted<, goodlisted>and goodnear:% goodnear:after goodnear:at goodnear:barri goodnear:be
      goodnear:cache goodnear:clien goodnear:first goodnear:limit goodnear:m goodnear:of goodnear:offli goodnear:size
      goodnear:sizes goodnear:slowe goodnear:still goodnear:token goodnear:we goodnext:% goodnext:chang goodnext:finis
      goodnext:is goodnext:only goodnext:seems goodnext:slow goodnext:there goodnext:way goodto<>$ idiom<<<perfo
      idiom<<at idiom<<cost idiom<<costs idiom<<d idiom<<eager idiom<<enabl idiom<<flash idiom<<for idiom<<image
      idiom<<laten idiom<<on idiom<<over idiom<<reduc idiom<<rough idiom<<switc idiom<<to idiom<<upgra idiom<<us
      idiom<V+, idiom<at idiom<in idiom<rough idiom>>>and idiom>>>for idiom>>>slowe idiom>>>with idiom>>>x idiom>>V
      idiom>>i idiom>>same idiom>>spars idiom>and idiom>is idiom>of+throu idiom>slowe+than+float idiomabout<>of
      idiomby<>on idiomlisted<, idiomnear:-> idiomnear:V idiomnear:after idiomnear:batch idiomnear:card idiomnear:cost
      idiomnear:costs idiomnear:d idiomnear:disab idiomnear:even idiomnear:flash idiomnear:gone idiomnear:got
      idiomnear:half idiomnear:i idiomnear:in idiomnear:of idiomnear:on idiomnear:reduc idiomnear:regre idiomnear:rough
      idiomnear:spars idiomnear:switc idiomnear:upgra idiomnear:us idiomnear:weigh idiomnear:with idiomnear:x
      idiomnext:V idiomnext:at idiomnext:batch idiomnext:from idiomnext:input idiomnext:on idiomnext:outpu idiomnext:x
      label:avg label:first label:gpu label:image label:promp label:this label:timin left<<and left<<by left<is left>>in
      left>>with leftnear:by lost<+ lost<<+ lost<<<# lost<<is lost<<it lost<<of lost<about lost>>and lost>>more lost>>of
      lost>>speed lost>more lost>of+time lost>slowe lostis:#+% lostnear:+ lostnear:is lostnear:more lostnear:speed
      lostnext:: lostnext:i lostnext:one lostnext:we pair&output&prose&together_False pair&table&table&together_False
      pair&title&prose&together_False progress_bar&behind_1 read_another_way&one_of_2 regression&only_the_warm_up
      regression&within_noise sentence_sided&in_s sentence_sided&of_1 sentence_sided&of_2 sentence_sided&of_3
      sentence_unsided&among_2 sentence_unsided&of_0 size<, size<<<# size<<<at size<<<perfo size<<<time size<<and
      size<<cpu size<<even size<<memor size<<peak size<<resne size<<serve size<<sits size<<top size<<upgra size<<uses
      size<<with size<V+, size<for size<from size<up size>>>is size>>>it's size>>>since size>>are size>>got size>>it
      size>>model size>>repro size>>spars size>>weigh size>is size>of size>of+reque size>slowe+for size>slowe+than+float
      size>spars size>to sizeat<>and sizeis:#+times sizeis:third sizeit's<>slowe sizenear:-> sizenear:activ
      sizenear:card sizenear:cpu sizenear:each sizenear:even sizenear:expec sizenear:float sizenear:gpu sizenear:i
      sizenear:matmu sizenear:modul sizenear:optim sizenear:peak sizenear:ram sizenear:repro sizenear:serve
      sizenear:sits sizenear:size sizenear:slowe sizenear:spars sizenear:top sizenear:train sizenear:upgra sizenear:uses
      sizenear:utili sizenext:- sizenext:: sizenext:for sizenext:has sizenext:more sizenext:nodes sizenext:outpu
      sizenext:shard sizenext:takes sizenext:than unit_left_out&behind_1 unit_left_out&behind_3 unit_left_out&one_of_2
      unit_left_out&one_of_4
    -18: >-
      addedis:half addednear:at any_two_figures&behind_0 as_added as_added&title_higher as_factor&title_lower
      as_lost&title_lower aside_unsided&of_6 bad<<<batch bad<<<cache bad<<batch bad<over bad>>>and bad>>in
      bad_label:batch bad_label:execu bad_label:first bad_label:runti badnear:batch badnear:to badover<>$ badtakes<>and
      bare<<<same bare<<batch bare<from+#+to bare<with barenear:batch barenext:# between:: between:do between:each
      between:is between:over claim_of_0 claim_of_4 claim_of_5 claim_of_8 comparison&near_comparison
      comparison&same_comparison factor>>># figure<<<about figure<<<cache figure<<<job figure<<for figure<<job figure<=
      figure<over figure>>>Q figure>>>and figure>>over figure>>to figure>and figure>of figurenear:and figurenear:each
      figurenear:job figurenext:% figureover<>$ gap&claimed good,<>with good<, good<<<-> good<<<takes good<<for
      good<<job good<<we good<<x good<V+, good<for good>>over good>to good_figure&said_bad&version_False&device_True
      good_figure&said_bad&version_True&device_False good_figure&said_good&version_True&device_False good_first=,+V+->
      good_is_blamed good_label:- good_label:finis good_label:pp good_label:runti goodnear:and goodnear:batch
      goodnear:each goodnear:is goodnear:job goodnear:over goodnear:x goodnext:on idiom<<in idiom<<throu idiom<<with
      idiom<^ idiom<to idiom>>>% idiom>>>both idiom>>is idiom>>less idiom>>of idiom>>x idiom>less idiom>of idiom>on
      idiomnear:less idiomnear:same idiomnear:throu idiomnext:# label:b label:runti leftnear:and lost>>slowe lostnear:of
      lostnear:slowe output_unsided&in_ output_unsided&of_0 pair&bad_first&apart_4 pair&same_metric_False&apart_1
      pair&same_metric_False&apart_4 printed_figures&one_of_0 read_another_way&behind_3 sentence_sided&in_token/s
      size>>>and size>>>but size>>>for size>>>slowe size>>and size>of+it sizeis:doubl sizenear:memor sizenear:resne
      sizenext:# steps_sided&of_1
    -24: >-
      addednear:of any_two_figures&one_of_4 as_idiom&title aside_unsided aside_unsided&across_setting aside_unsided&in_s
      aside_unsided&title_compares_False bad<<<job bad>to bad_label:data bad_label:float bad_label:time bare<<<#
      barenear:# between:, between:Q claimed&one_of_0 factoris:twice figure<<<Q figure<<each figure<<is figurenear:is
      figurenext:is figures_in_a_sentence figuretakes<>and good<<<Q good_label:# good_label:batch good_label:data
      idiom<<dropp idiom<<speed idiomis:#+x idiomnear:dropp idiomnear:speed idiomnear:upsca label:data
      output_unsided&among_4 output_unsided&of_8 pair&same_metric_False&apart_3 regression&sides_known
      sentence_sided&among_2 sentence_unsided&among_3 sentence_unsided&in_ sentence_unsided&of_1 sentence_unsided&of_5
      sentence_unsided&of_7 size<<<Q size<<for size<^ size<with size>>>Q size>>>x size>and sizeis:half sizeis:twice
      sizenear:upsca steps_sided&of_6
    -30: >-
      added>>of added>of bad>>>Q between:. figure>to figures_in_a_sentence&one_of_0 good>>># good_label:time idiom>>>,
      label:time leftis:#+% output_sided&of_3 output_unsided&among_5 output_unsided&of_7
      output_unsided&title_compares_False pair&bad_first&apart_3 pair&same_unit_False printed_figures
      printed_figures&one_of_1 sentence_sided sentence_sided&across_version sentence_sided&title_compares_False
      sentence_unsided&in_s sentence_unsided&of_6 size>>>% size>>is sizeis:#+% sizenear:and
    -36: >-
      any_two_figures&one_of_3 bad_label:eager bare>># bare>>>Q gap&figures_in_a_sentence good_label:float label:-
      label:ghost output_unsided&across_setting output_unsided&in_s output_unsided&of_1 pair&bad_first&apart_1
      pair&prose&prose&together_True sentence_unsided&title_compares_False size>>>,
    -48: >-
      claim&larger_comparison output_unsided&of_6
    -54: >-
      good>>>Q
    -60: >-
      output_unsided&among_3
    -72: >-
      figures_in_a_sentence&behind_0
    -78: >-
      printed_figures&behind_0
    -96: >-
      gap&printed_figures
