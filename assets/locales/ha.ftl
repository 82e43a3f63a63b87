# The bot's words in Hausa, model-written. docs/languages.md says how to correct them.
#
# Glossary
#   counter: ɗa, ɗan dara (plural 'ya'ya)
#   square: gida (plural gidaje)
#   board: allo
#   rank, file: sahu, ginshiƙi
#   drop: dasa (noun dashe)
#   slide: tura (noun turi)
#   row of three: jerin uku, jeri
#   line, of any length: layi
#   take, capture: ci
#   turn, the thing played: tafiya
#   turn, whose it is: yi (yinku ne)
#   side: ɓangare (Fari, Baƙi)
#   position: yanayi
#   protection: kariya
#   frozen: daskararre (verb daskare)
#   trap: kulle
#   threat: barazana
#   block a row: tare
#   variant: nau'i
#   opponent: abokin wasa
#   win, loss: nasara, rashin nasara
#   draw: canjaras
#   resign: yi saranda
#   undo: janye tafiya
#   forfeit: ɓagas
#   void: rushe
#   cancel: soke
#   rating: maki
#   rated, unrated: na maki, ba na maki ba
#   challenge: ƙalubale
#   rematch: sake wasa
#   clock: agogo
#   level: mataki
#   hint: shawara
#   puzzle: kacici-kacici
#   streak: jerantawa, a jere
#   review: bita
#   analysis: nazari
#   engine: inji
#   inaccuracy, mistake, blunder: ƙaramin kuskure, kuskure, babban kuskure
#   game record: rubutun wasa
#   leaderboard: teburin gwanaye
#   standings, place: matsayi
#   ladder: tsani
#   season: kaka
#   tournament: gasa
#   round: zagaye
#   pairing: karawa
#   bye: wucewa kyauta
#   Swiss: tsarin Swiss
#   round robin: kowa-da-kowa
#   knock-out: sili-ɗaya-ƙwale
#   arena: fage
#   league: lig
#   lobby: dandali
#   server, channel, thread: saba, tasha, zare
#   home channel: babbar tasha
#   moderator: mai kula
#   bar a member: dakatar
#   block a member: toshe
#   default: na asali, asali
#   the reader: ku; a button's label is the bare verb

## Commands: at most 100 characters each

command-dara = Ku yi Dara, wasan jerin uku na Najeriya, da danginta
command-dara-challenge = Ku ƙalubalanci mamba, ko kowa, a yi wasa
command-dara-play = Ku yi wasa da kwamfuta
command-dara-move = Ku rubuta tafiya, kamar c3, c3-c4 ko c3-c4xe5
command-dara-board = Ku sake saka allon wasanku
command-dara-games = Ku ga wasanninku, masu jiran ku da farko
command-dara-resign = Ku yi saranda a wasa
command-dara-draw = Ku yi tayin canjaras
command-dara-undo = Ku janye tafiyarku ta ƙarshe. Da mutum, sai an yarda
command-dara-export = Ku sami rubutun wasa a fayil ɗin rubutu
command-dara-leaderboard = Ku ga matsayin 'yan wasan wannan saba
command-dara-profile = Ku ga makin ɗan wasa, sakamako da wasannin kwanan nan
command-dara-rules = Ku karanta dokokin wani nau'i, da dabaru
command-dara-help = Ku ga abin da wannan bot ke iya yi
command-dara-hint = Ku sami tafiya mai kyau, a wasa da kwamfuta
command-dara-review = Ku ga inda aka yi nasara ko aka rasa ta a wasan da ya ƙare
command-dara-replay = Ku yaɗa wasa a hoto mai motsi
command-dara-learn = Ku koyi wasan cikin minti biyar
command-dara-puzzle = Ku warware kacici-kacicin yau, sannan wasu daidai da ku
command-dara-settings = Ku zaɓi harshenku, tunatarwa, maɓallai da salo
command-dara-privacy = Ku duba, ku sauke ko ku goge bayananku da aka adana
menu-challenge = Ƙalubalanta a Dara
menu-profile = Bayanan ɗan wasan Dara
command-dara-admin = Ku kula da Dara a wannan saba
command-dara-admin-channels = Ku taƙaita wasanni ga zaɓaɓɓun tashoshi da zarurrukansu, ko ku ga saituna
command-dara-admin-threads = Ku ba kowane wasa nasa zaren
command-dara-admin-variant = Ku saita nau'in wasa na asali
command-dara-admin-end = Ku rufe wasan da ya maƙale, ko ku ayyana mai nasara
command-dara-admin-void = Ku rushe wasa don kada a ƙirga shi, a sake lissafa maki
command-dara-admin-bar = Ku dakatar da mamba daga teburin gwanaye, a sake lissafa maki
command-dara-admin-unbar = Ku ɗage dakatarwar mamba, a sake lissafa maki
command-dara-admin-season = Ku fara sabuwar kaka; za a iya ganin tsohon matsayi
option-opponent = Abokin wasa (asali: kowa)
option-variant = Dara, ko ɗaya daga danginta
option-board = Girman allo, idan nau'in yana da fiye da ɗaya
option-side = Ɓangarenku (asali: ƙuri'a; a wasa da kwamfuta daga wani yanayi, ɓangaren da ke da yi)
option-rated = Ko za a ƙirga wasan a teburin gwanaye (asali: e)
option-clock = Lokacin dukan wasan, ko na kowace tafiya
option-level = Ƙarfin kwamfuta, daga 1 zuwa 8 (asali: mataki na gaba da za ku doke)
option-turn = Kamar c3, c3-c4 ko c3-c4xe5
option-game = Lambar wasan
option-player = Mamban (asali: ku)
option-allow = Tashar da za a yarda a yi wasa
option-disallow = Tashar da za a cire daga jerin tashoshi
option-everywhere = Ku share jerin tashoshi, don a iya yin wasa ko'ina
option-enabled = A kunne ko a kashe
option-member = Mamban
command-dara-admin-clock = Ku saita agogo ga ƙalubalen da ba a zaɓa wa agogo ba
option-winner = Mai nasara (asali: babu, kuma wasan ba shi da sakamako)
command-dara-tournament = Ku shirya gasanni da lig masu gudanar da kansu
command-dara-tournament-create = Ku saka gasa don mambobi su shiga
command-dara-tournament-start = Ku fara gasa yanzu
command-dara-tournament-reschedule = Ku sauya lokacin fara gasa. 'Yan gasa suna nan
command-dara-tournament-pause = Ku tsayar da fara gasa ko zagayenta na gaba
command-dara-tournament-resume = Ku ci gaba da gasar da aka tsayar
command-dara-tournament-readmit = Ku dawo da mamban da kuka cire
command-dara-admin-timezone = Ku saita yankin lokaci na asali
option-zone = Kamar Africa/Lagos, Paris ko UTC+1
command-dara-tournament-cancel = Ku soke gasa
command-dara-tournament-remove = Ku cire mamba daga gasa
command-dara-tournament-export = Ku sami matsayi ko wasannin gasa a fayil ɗin jadawali
option-name = Sunan gasar
option-format = Yadda ake haɗa 'yan wasa
option-rounds = A tsarin Swiss: yawan zagaye (asali: gwargwadon yawan 'yan gasa)
option-games = Yawan wasanni a kowace karawa; idan 2 ne, kowa zai yi Fari sau ɗaya
option-minutes = A fage: yawan mintunan da zai ɗauka (asali: 30)
option-every = A kowa-da-kowa: a riƙa buɗe zagaye bisa kalanda, sai gasar ta zama lig
option-starts = Kamar 45m, 19:00, gobe 18:00, Juma'a 19:00 WAT ko 2027-03-05 19:00
option-tournament = Gasar (asali: ta wannan tasha)
option-table = Abin da za a fitar
command-dara-analyse = Ku yi nazari da inji kan wasan da ya ƙare, yanayi, rubutun wasa ko farkon wasa
option-position = Yanayin da za a fara daga shi, a layin rubutu ɗaya
option-file = Rubutun wasa, yadda /dara export ke bayarwa
command-dara-admin-language = Ku saita harshen saƙonnin bot da kowa ke gani
option-language = Harshe, ko Harshe na atomatik, inda allo ke bin 'yan wasansa

## Names

side-white = Fari
side-black = Baƙi
side-random = Ƙuri'a
level = { $name } (mataki { $number })
level-1 = Zomo
level-2 = Akuya
level-3 = Rago
level-4 = Dila
level-5 = Kura
level-6 = Damisa
level-7 = Zaki
level-8 = Kunkuru
clock-none = Babu agogo
clock-1m = Minti 1 kowace tafiya
clock-5m = Minti 5 kowace tafiya
clock-1h = Awa 1 kowace tafiya
clock-1d = Kwana 1 kowace tafiya
clock-3d = Kwana 3 kowace tafiya
rated = na maki
unrated = ba na maki ba
anonymous = Ba suna
anyone = kowa
game-label = Wasa { $game } · { $setup } · { $opponent }
pairing = Wasa { $game }: { $white } da { $black }
tally = { $wins } N · { $draws } C · { $losses } R
theme-wood = Sassaƙaƙƙen itace
theme-sand = Yashi
theme-contrast = Launuka masu bambanci sosai
side-draw = Canjaras
clock-total = { $clock }: minti { $minutes } ga kowa, da ƙarin daƙiƙa { $seconds } kowace tafiya
from-position = daga wani yanayi
language-name = Hausa
language-auto = Harshe na atomatik

## Buttons and selects: at most 80 characters each

button-accept = Karɓa
button-decline = Ƙi
button-cancel = Soke
button-cancel-challenge = Soke ƙalubale { $number }
button-back = Koma
button-more = Ƙari
button-board = Sauko da allo
button-resign = Yi saranda
button-draw = Tayin canjaras
button-undo = Janye
button-claim = Karɓi nasara
button-hint = Shawara
button-rules = Dokoki
button-rematch = Sake wasa
button-review = Bita
button-replay = Sake kallo
button-dismiss = A bar shi
button-previous = Baya
button-next = Gaba
button-learn = Koyi wasan
button-play = Wasa da kwamfuta
button-challenge-friend = Ƙalubalanci aboki
button-now = Yi wasa yanzu
button-over-days = Cikin kwanaki
button-make-home = Mai da ita babbar tasha
button-step-through = Bi wasan daki-daki
button-turning-point = Juyin wasa na gaba
button-overview = A taƙaice
button-skip = Tsallake
button-next-lesson = Darasi na gaba
button-first-game = Wasa da mataki 1
button-start-over = Sake farawa
button-next-puzzle = Kacici-kacici na gaba
button-reveal = Nuna amsa
button-erase = Goge bayanaina
button-erase-now = Goge har abada
button-admin-end = Rufe wasan
button-admin-change = Canza sakamako
button-admin-void = Rushe wasan
button-admin-bar = Dakatar da mamban
button-admin-season = Fara sabuwar kaka
pick-table = Sauran tebura da kakannin wasa
pick-variant = Sauran nau'o'i
pick-theme = Salon allo
switch-reminders = Tunatarwa: { $state ->
        [on] a kunne
       *[off] a kashe
    }
switch-challenges = Ƙalubale: { $state ->
        [on] a kunne
       *[off] a kashe
    }
switch-animation = Motsin hoto: { $state ->
        [on] a kunne
       *[off] a kashe
    }
switch-compact = Maɓallai: { $state ->
        [on] taƙaitattu
       *[off] gida-gida
    }
button-resign-or-more = Saranda, ko ƙari…
button-draw-offered = Tayin canjaras: amsa…
button-undo-asked = Neman janyewa: amsa…
button-compact-controls = Maɓallai taƙaitattu
button-usual-controls = Maɓallan da aka saba
button-describe = Allo a rubuce
button-next-level = Na gaba: { $level }
key-file = Ginshiƙi { $file }
key-rank = Sahu { $rank }
key-drop = Dasa a { $square }
key-slide = Tura { $square }
key-take = Ci { $square }
key-left = { $square ->
        [none] Hagu
       *[other] Hagu zuwa { $square }
    }
key-up = { $square ->
        [none] Sama
       *[other] Sama zuwa { $square }
    }
key-down = { $square ->
        [none] Ƙasa
       *[other] Ƙasa zuwa { $square }
    }
key-right = { $square ->
        [none] Dama
       *[other] Dama zuwa { $square }
    }
button-join = Shiga
button-leave = Fita
button-come-back = Dawo
button-ready = Na shirya
button-pause = Huta
button-start = Fara
button-pause-arena = Tsayar da fage
button-pause-tournament = Dakatar
button-resume = Ci gaba
button-reschedule = Sauya lokaci
button-later-quarter = Ɗaga da minti 15
button-later-hour = Ɗaga da awa 1
button-later-day = Ɗaga da kwana 1
button-later-week = Ɗaga da mako 1
button-entrants = 'Yan gasa
button-standings = Matsayi
button-games = Wasanni
button-cancel-tournament = Soke gasar
button-remove-entrant = Cire mamban
pick-no-computer = Kwamfuta ba za ta shiga ba
pick-computer = { $level } na cikin 'yan gasa, a wasannin da ba na maki ba
button-why = Me ya sa?
button-retry = Sake gwadawa
button-better = Tafiyar da ta fi
button-play-from = Yi wasa daga nan
button-back-to-review = Koma ga bita
button-mistakes = Kurakuraina
button-next-mistake = Kuskure na gaba
button-analyse = Nazari
button-first = Farko
button-last = Ƙarshe
button-tap-turns = Danna tafiya
button-steps = Koma baya, da ƙari
button-share = Yaɗa
button-restore = Koma ga wasan
pick-language = Harshenku
pick-topic = Ƙarin taimako, bisa batu
pick-member = Zaɓi mamba

## Challenges

challenge-open = { $challenger } na ƙalubalantar kowa a yi wasan Dara!
challenge-named = { $opponent }, { $challenger } na ƙalubalantar ku a yi wasan Dara!
challenge-rematch = { $opponent }, { $challenger } na so a sake wasa!
challenge-side = { $challenger } ke da { $side }
challenge-random-side = za a raba ɓangarori da ƙuri'a
challenge-lapses = -# Wa'adinsa zai ƙare { $when }.
challenge-newcomer = Ba ku san wasan ba? `/dara learn` zai koya muku cikin minti biyar.
challenge-declined = Ƙalubalen { $challenger } bai sami karɓuwa wurin { $opponent } ba.
challenge-cancelled = An soke wannan ƙalubale bisa buƙatar { $challenger }.
challenge-lapsed = Ƙalubalen { $challenger } ya rufe.
accepted = { $challenger }, ƙalubalenku ya sami karɓuwa wurin { $opponent }, don haka an fara wasanku na Dara.
game-in-thread =
    ### { $players }
    Wasa { $game } · { $terms }. Allon yana cikin zaren wannan saƙo.
over-daily-limit = -# Ku biyun kun cika wasanninku 10 na maki a yau, don haka wannan ba na maki ba ne.
challenge-series = Jimillar sakamako zuwa yanzu, ta { $challenger } da farko: **{ $own }–{ $other }**
invite-whom = Da wa kuke so ku yi wasa?
invite-pace =
    Yaushe kuke so ku yi wasa da { $member }?
    - **Yanzu**: { $now }
    - **Cikin kwanaki**: { $days }

## The board

board-players = { $white } da { $black }
board-number = Wasa { $game }
board-assisted = ba na tsani ba
board-last-turn = Tafiyar { $player }: `{ $turn }`.
board-mover = Yin { $player } ne
board-draw-offered = 🤝 **{ $player } na tayin canjaras**
board-undo-asked = ↩️ **{ $player } na neman janyewa**
board-time-short = ⚠️ **{ $player }, lokaci na ƙurewa**
board-own-turn = ta baya `{ $turn }`
board-your-turn-is-next = Yinku ne na gaba.
board-thinking = { $player } na tunani…
board-newcomer = Ku dasa ɗa, ko ku gwada `/dara learn`.
board-ratings = Maki: { $changes }
board-barred = -# Maki bai canza ba, domin an dakatar da ɗaya daga 'yan wasan daga teburin gwanaye.
board-private = -# Discord ba ya barin wannan manhaja ta saka saƙo a fili a nan, don haka ku kaɗai ke ganin wannan allo.
superseded = -# Wannan saƙo ya tsufa.
board-moved = -# Wasa { $game } yana kan [wannan allo]({ $link }).
prompt-drop = Ku dasa ɗa{ $controls ->
        [files] : ku zaɓi ginshiƙinsa.
       *[squares] : ku zaɓi gidansa.
    }
prompt-first-drop = Dashe na 1 cikin 2{ $controls ->
        [files] : ku zaɓi ginshiƙi.
       *[squares] : ku zaɓi gida.
    }
prompt-second-drop = { $first }, saura ɗaya{ $controls ->
        [files] : ku zaɓi ginshiƙi.
       *[squares] : ku zaɓi gida.
    }
prompt-counter = Ku zaɓi ɗan da za ku tura.
prompt-target = Ina za ku tura { $from }?
prompt-victim = { $count ->
        [one] Wane ɗa za ku ci?
       *[other] Wane ɗa za ku fara ci?
    }
more = Me kuke so ku yi a wasa { $game }?
controls-changed = An yi. Kowane allo zai nuna waɗannan maɓallai idan yinku ne.
done-elsewhere = An yi. [Allon]({ $link }) yana nan a tasharsa.
turn-reminder = { $player }, yinku ne a Dara: tafiyar { $opponent } ita ce { $turn }.
turn-reminder-first = { $player }, yinku ne ku fara wasanku na Dara da { $opponent }.
claim-warning = { $player }, har yanzu yinku ne a Dara. Bai wuce { $time } ba kafin damar karɓar nasara ta buɗe ga { $opponent }.
ping-time-left = Lokacin da ya rage muku bai wuce { $time } ba.
ping-first-turn = Kowa na da { $time } don tafiyar farko.
game-ended = { $players }, wasanku na Dara mai lamba { $game } ya ƙare: { $ending }
ping-winner = { $winner } ke da nasara a kan { $loser }.
ping-draw = an tashi canjaras.
ping-no-result = ba shi da sakamako.
span-minutes = { $count ->
        [one] minti 1
       *[other] minti { $count }
    }
span-hours = { $count ->
        [one] awa 1
       *[other] awa { $count }
    }
span-days = { $count ->
        [one] kwana 1
       *[other] kwana { $count }
    }
claim-offer = { $player }, kwana bakwai ke nan babu tafiya daga { $opponent }. Kuna iya karɓar nasara, ko ku ci gaba da jira.
board-series = jimilla { $white }–{ $black }
time-warning = { $player }, lokacinku ya kusa ƙarewa a wasa da { $opponent }: abin da ya rage bai wuce { $time } ba.
words-title = Wasa { $game } bayan { $turns ->
        [one] tafiya 1
       *[other] tafiya { $turns }
    }, yanzu yin { $side } ne. Fari yana da { $white } a hannu, Baƙi kuma { $black }.
words-rank = Sahu { $rank }: { $squares }.
words-square = { $square } { $owner ->
        [white] fari
        [black] baƙi
       *[none] babu kome
    }{ $frozen ->
        [yes] {" "}kuma daskararre
       *[no] {""}
    }
board-held = { $player } na jira: wannan yanayi ya yi kusa sosai da wani wasan maki ko na gasa da bai ƙare ba. Kwamfutar za ta ci gaba idan wancan wasan ya ƙare.

## Endings

end-too-few-counters = 🏆 **{ $winner } ke da nasara**: 'ya'yan { $loser } sun gaza uku.
end-trapped = 🏆 **{ $winner } ke da nasara**: an kulle { $loser }, babu tafiyar da doka ta yarda.
end-three-rows = 🏆 **{ $winner } ke da nasara** kai tsaye, da haɗa jeri sau uku kafin jerin farko na { $loser }.
end-repetition = 🤝 **Canjaras**: yanayi iri ɗaya ya bayyana a karo na uku.
end-no-captures = 🤝 **Canjaras**: an yi turi 100 babu ci.
end-resignation = 🏆 **{ $winner } ke da nasara**: saranda daga { $loser }.
end-agreement = 🤝 **Canjaras**, bisa yarjejeniya.
end-timeout = 🏆 **{ $winner } ke da nasara**: lokacin { $loser } ya ƙare.
end-claim = 🏆 **{ $winner } ke da nasara**: kwana bakwai babu tafiya daga { $loser }.
end-idle = **An rufe ba tare da sakamako ba**: kwana 30 babu wanda ya yi tafiya.
end-moderator = **An rufe ba tare da sakamako ba**, bisa hukuncin mai kula.
end-too-short =
    ~~{ $ending }~~
    Wasan ya rushe, domin ya ƙare kafin kowanne ya yi tafiya sau biyu.
end-void =
    ~~{ $ending }~~
    An rushe wasan bisa hukuncin mai kula.
end-no-show = **An rufe ba tare da sakamako ba**: tafiyar farko ta { $loser } ba ta zo a kan lokaci ba.
end-adjudication = 🏆 **{ $winner } ke da nasara**, bisa hukuncin mai kula.
end-adjudication-draw = 🤝 **Canjaras**, bisa hukuncin mai kula.
end-forfeit = 🏆 **{ $winner } ke da nasara** a ɓagas: tafiyar farko ta { $loser } ba ta zo a kan lokaci ba.
end-double-forfeit = **Duka biyun sun faɗi a ɓagas**: babu wanda ya zo wasa a wannan zagaye.
ruled = { $players }: an sami hukuncin mai kula kan [wasa { $game }]({ $link }).
ruled-in-tournament = -# Haka za a ƙirga shi a { $occasion }.
end-removal = 🏆 **{ $winner } ke da nasara** a ɓagas: an cire { $loser } daga gasar.
end-cancellation = **An rufe ba tare da sakamako ba**: an soke gasar.

## Alt text

alt-none = babu
alt-to-play = Yin { $side } ne a wannan allon { $setup }, inda Fari ke da 'ya'ya { $white }, Baƙi kuma { $black }.
alt-over = Wasa ya ƙare a wannan allon { $setup }, inda Fari ke da 'ya'ya { $white }, Baƙi kuma { $black }.
alt-side = { $side }: { $squares }; { $hand } a hannu, ya rasa { $lost }.
alt-frozen = Daskararru: { $squares }.
alt-last-turn = Tafiya ta ƙarshe: { $turn }.
alt-arrow = Tafiyar da aka ba da shawara: { $turn }.
alt-position = Yanayi: { $position }
alt-replay = Hoto mai motsi na { $turns ->
        [one] tafiya ɗaya
       *[other] tafiye-tafiye { $turns }
    } na wasan. Yanayi na ƙarshe: { $position }
alt-chances = Zanen damar nasarar Fari bayan { $turns ->
        [one] tafiya ɗaya
       *[other] kowace ɗaya daga cikin tafiye-tafiye { $turns }
    }.
alt-ratings = Zanen makin { $variant } a cikin { $games ->
        [one] wasa ɗaya
       *[other] wasanni { $games }
    }, wanda ya tsaya a { $rating }.
alt-bracket = Jadawalin sili-ɗaya-ƙwale, da sakamakon kowace karawa. Maɓallin Wasanni ma yana nuna haka.
alt-cross-table = Teburin karawa: waɗanda ke kan gaba bisa matsayi, da sakamakonsu da makinsu. Maɓallin Wasanni ma yana nuna haka.

## Offers, resigning, and lists of games

offer-draw = { $player } na yi muku tayin canjaras.
offer-undo = Ana neman yardarku a janye tafiyar { $player } ta ƙarshe.
offer-undo-both = Ana neman yardarku a janye tafiyar { $player } ta ƙarshe, tare da martaninku. Za a cire duka tafiye-tafiyen biyu.
offer-in-board = An nuna tayinku a kan allon.
offer-accepted = Kun karɓa. Allon ya nuna hakan.
offer-declined = Kun ƙi, kuma wasa zai ci gaba.
offer-undo-accepted = An janye tafiyar da yardar { $player } a [wasa { $game }]({ $link }).
offer-draw-declined = Tayin canjaras bai sami karɓuwa wurin { $player } ba a wasa { $game }.
offer-undo-declined = Neman janye tafiya bai sami karɓuwa wurin { $player } ba a wasa { $game }.
offer-lapsed = Wannan tayin ya wuce.
computer-accepts-draw = Kwamfuta ta karɓi tayinku na canjaras.
computer-declines-draw = Kwamfuta ta ƙi canjaras, za ta ci gaba da wasa.
resign-question-void = Za ku yi saranda a wasa { $game } da { $opponent }? Wasan zai rushe, babu mai nasara, domin ba kowannenku ne ya yi tafiya sau biyu ba.
resign-question = Za ku yi saranda a wasa { $game } da { $opponent }?
dismissed = To, shi ke nan: an rufe wannan tambaya.
export = Rubutun wasa { $game }.
replay = **Wasa { $game }**: { $players }
games-title = ## Wasanninku
games-line = - { $game } · { $setup } · { $opponent } · { $turn ->
        [yours] **yinku ne**
       *[theirs] yin abokin wasa ne
    }
games-invitation = - { $challenger } [na ƙalubalantar ku]({ $link }) · { $setup }
games-challenge = - Ƙalubale { $number }, zuwa ga { $opponent } · { $setup }

## Standings

table-ratings = Teburin gwanayen { $variant }
table-season = Teburin gwanayen { $variant }, kaka ta { $season }
table-ladder = Tsanin kwamfuta
table-dailies = Kacici-kacicin kullum
leaderboard-empty = Babu kowa a nan tukuna. Wasan maki ɗaya zai sa ku a ciki: `/dara challenge`.
ladder-empty = Babu wanda ya doke kwamfuta a nan tukuna: `/dara play`.
dailies-empty = Babu wanda ya warware kacici-kacicin kullum a nan tukuna: `/dara puzzle`.
leaderboard-own = Matsayinku: { $line }
leaderboard-absent = { $player }, ba ku shiga wannan tebur ba tukuna.
leaderboard-unranked = **Matsayi sai bayan wasanni { $games }**
leaderboard-week = { $points } a kwana 7
leaderboard-ladder = { $player }, a tsanin kwamfuta kun doke **{ $level }**. Wasan maki ɗaya da wani mamba zai sa ku a wannan tebur.
leaderboard-ladder-unbegun = { $player }, a tsanin kwamfuta za ku fara da **{ $level }**. Wasan maki ɗaya da wani mamba zai sa ku a wannan tebur.
leaderboard-provisional = -# Maki mai alamar ? na wucin gadi ne: ya dogara da wasanni kaɗan, ko tsofaffi.
leaderboard-page = -# Shafi { $page } cikin { $pages }
dailies-score = an warware **{ $solved }** · { $streak } a jere
profile-empty = Babu wasan da ya ƙare a nan tukuna.
profile-barred = -# An dakatar da wannan mamba daga teburin gwanayen wannan saba.
profile-people = Wasa da mutane: { $record }
profile-computer = Wasa da kwamfuta: { $record }
profile-streak-wins = A jere: { $count ->
        [one] nasara 1
       *[other] nasara { $count }
    }
profile-streak-draws = A jere: { $count ->
        [one] canjaras 1
       *[other] canjaras { $count }
    }
profile-streak-losses = A jere: { $count ->
        [one] rashin nasara 1
       *[other] rashin nasara { $count }
    }
profile-ladder = Kwamfuta mafi ƙarfi da aka doke: { $level }
profile-puzzles = Makin kacici-kacici: **{ $rating }** · kwana { $streak } a jere
profile-recent = ### Wasannin kwanan nan
profile-game = - Wasa { $game } · { $setup } · { $result ->
        [win] nasara a kan
        [loss] rashin nasara a hannun
        [draw] canjaras da
       *[void] rusasshen wasa da
    } { $opponent }
profile-title = 🏆 Nasara a **{ $name }**, { $when }
profile-more-titles = 🏆 Da { $count ->
        [one] gasa ɗaya ta baya
       *[other] gasanni { $count } na baya
    }
command-dara-history = Ku duba wasannin mamba da suka ƙare
leaderboard-provisional-heading = Na wucin gadi
leaderboard-barred = { $player }, an dakatar da ku daga teburan wannan saba bisa hukuncin mai kula.
leaderboard-missed = { $player }, ba ku yi wasan maki a wannan tebur ba.
leaderboard-unplayed = Ba a yi wasan maki na wannan nau'i a waccan kakar ba.
profile-rank = matsayi na { $rank } cikin { $players }
profile-unranked = matsayi sai bayan wasanni { $games }
profile-peak = ƙololuwa { $rating }
profile-peak-settled = ƙololuwa { $rating }, ban da wasannin farko
profile-reader = Wasa da { $reader }: { $record }
history-title = ## Wasannin { $player }
history-against = ## Wasannin { $player } a karawa da { $opponent }
history-count = { $count ->
        [0] Babu wasan da ya ƙare a nan tukuna.
        [one] Wasa 1 da ya ƙare
       *[other] Wasanni { $count } da suka ƙare
    }
button-challenge = Ƙalubalanta
button-history = Duk wasanni
button-review-game = Bitar { $game }

## Help and rules

rules-origin-dara = Wasan Dakarkari na Najeriya, wanda ake yi da duwatsu a cikin ramuka a ƙasa.
rules-origin-derrah = Wani nau'in Dara na Najeriya, inda babu ƙaidi a dashe kuma ana iya cin biyu lokaci guda.
rules-origin-wari = Dangin Dara daga Ghana. Ana yin sa kamar Derrah, kuma ba shi ne wasan mancala mai wannan suna ba.
rules-origin-dala = Dangin Dara daga Sudan, inda ake fara cika tsakiya.
rules-origin-alkarhat = Ɗaya daga dangin Dara na faɗin Sahara da Sudan: Derrah ne da ƙarin ɗa na goma sha uku.
rules-origin-shiva = Ɗaya daga dangin Dara na faɗin Sahara da Sudan, ana kuma kiran sa Kare ko Karnun.
rules-origin-dra = Dara yadda Abzinawa (Tamacheq) na Sahara ke yin ta. Ana kuma kiran ta Dili, Wali ko Kyoti.
rules-common =
    - **Dashe.** Kowane ɓangare yana da 'ya'ya { $counters } (allo: { $boards }). Fari ke farawa, sai ku riƙa dasa su bi da bi a gidajen da babu kome. Dashe ba ya ci sam.
    - **Turi.** Idan 'ya'yan hannunku sun ƙare, ku tura ɗa gida ɗaya sama, ƙasa, hagu ko dama.
    - **Ci.** Ku tura ɗa ya haɗa jerin uku cif, a kwance ko a tsaye, sai ku ci ɗan abokin wasa da kuka zaɓa. Huɗu a layi ba jeri ba ne.
rules-own-dara =
    - **A Dara**, ba a haɗa uku a layi da dashe, kuma ci ɗaya ake yi a tafiya. Ɗan da ke cikin jeri yana da **kariya**, sai dai idan duk 'ya'yan ɓangarensa suna cikin jeri.
rules-own-derrah =
    - **A Derrah**, kuna iya haɗa layi da dashe, amma ba zai ci kome ba sai an buɗe shi an sake haɗawa. Jeri biyu a turi ɗaya suna cin 'ya'ya biyu.
rules-own-wari =
    - **A Wari**, kuna iya haɗa layi da dashe, amma ba zai ci kome ba sai an buɗe shi an sake haɗawa. Jeri biyu a turi ɗaya suna cin 'ya'ya biyu.
rules-own-dala =
    - **A Dala**, 'ya'ya biyu kuke dasawa a kowace tafiya, a gidaje huɗu na tsakiya da farko, kuma kuna iya haɗa layi da dashe. Fitar da ɗa daga layin da ya wuce uku har a bar uku ma yana ci. Turi ɗaya na iya cin har biyu.
rules-own-alkarhat =
    - **A Alkarhat**, kuna iya haɗa layi da dashe, amma ba zai ci kome ba sai an buɗe shi an sake haɗawa. Jeri biyu a turi ɗaya suna cin 'ya'ya biyu.
rules-own-shiva =
    - **A Shiva**, ba a haɗa uku a layi da dashe, kuma ba a haɗa huɗu da turi. Jerin da kuka haɗa yana **daskarewa** har abada. Jeri biyu lokaci guda suna cin biyu, kuma haɗa jeri sau uku kafin abokin wasanku ya haɗa ko ɗaya nasara ce kai tsaye.
rules-own-dra =
    - **A Dra**, ba a haɗa uku a layi da dashe, kuma ba a haɗa huɗu da turi. Ci ɗaya ake yi a tafiya.
rules-end =
    - **Nasara** taku ce idan kun bar abokin wasanku da 'ya'ya biyu, ko babu tafiyar da doka ta yarda. Yanayi iri ɗaya sau uku, ko turi 100 babu ci, canjaras ne (dokokin wannan bot).
rules-tips =
    ### Dabaru
    - Dashe rabin wasa ne: yawanci cin farko ke raba gardama.
    - Jerin uku sun fi bi ta tsakiya.
    - Ku yi barazanar jeri biyu lokaci guda. Ɗaya kaɗai za a iya tarewa.
rules-tip-four = - Ɗa na huɗu a layi ya tashi a banza.
rules-tip-protection = - Jeri kariya ne, don haka kada ku buɗe naku sai idan za ku iya sake rufe shi.
rules-tip-no-protection = - A nan jeri ba ya ba da kariya, don haka ku ci daga jerin abokin wasanku.
rules-picture-dara = -# A ƙasa, Fari ya haɗa jeri a sahu 3, kuma yana iya cin duk ɗan da aka zagaye. Jerin Baƙi yana da kariya.
rules-picture-derrah = -# A ƙasa, turi ɗaya zuwa d3 ya haɗa jeri biyu, don haka Fari zai ci 'ya'ya biyu.
rules-picture-wari = -# A ƙasa, turi ɗaya zuwa c3 ya haɗa jeri biyu, don haka Fari zai ci 'ya'ya biyu.
rules-picture-dala = -# A ƙasa, Fari ya fitar da ɗa daga layin huɗu. Ukun da suka rage sun kawo ci.
rules-picture-alkarhat = -# A ƙasa, Fari ya haɗa jeri a sahu 3, kuma yana iya cin kowane ɗa, har daga jerin Baƙi.
rules-picture-shiva = -# A ƙasa, Fari ya haɗa jeri na biyu. Duka biyun sun daskare, kuma na uku zai kawo nasara.
rules-picture-dra = -# A ƙasa, Fari ya haɗa jeri a sahu 3, kuma yana iya cin kowane ɗa, har daga jerin Baƙi.
rules-origin-doki = Dara yadda yawancin rubuce-rubuce suka bayyana ta, da wani daga cikin sunayenta.
rules-own-doki =
    - **Doki ya bambanta da Dara ta hanya biyu.** Kuna iya haɗa jerin uku da dashe, amma ba zai ci kome ba sai an buɗe shi an sake haɗawa. Kuma an hana layin huɗu, da dashe ko da turi, alhali a Dara tashi a banza kawai yake yi.
    - Kamar a Dara, ci ɗaya ake yi a tafiya, kuma ɗan da ke cikin jeri yana da **kariya**, sai dai idan duk 'ya'yan ɓangarensa suna cikin jeri.
rules-picture-doki = -# A ƙasa, Fari ya haɗa jeri a sahu 3, kuma yana iya cin duk ɗan da aka zagaye. Jerin Baƙi yana da kariya.
topic-start = Yadda za a fara
topic-playing = Yin wasa
topic-learning = Ƙara ƙwarewa
topic-standings = Matsayi da bayanan 'yan wasa
topic-tournaments = Gasanni
topic-settings = Harshe, saituna da sirri
topic-moderators = Don masu kula
help-start =
    ## Dara
    Ku dasa 'ya'yanku, ku tura su su haɗa jerin uku, ku ci da kowane jeri.
    Ku danna ƙasa don yin wasa da kwamfuta ko aboki, ko ku koyi dokokin cikin minti biyar.
welcome =
    ## Dara ta iso
    Ku dasa 'ya'yanku, ku tura su su haɗa jerin uku, ku ci da kowane jeri. Ku danna ƙasa don wasan farko, ko ku duba `/dara help`.
    -# Masu kula: babbar tasha tana samun dandali, teburin gwanaye da kacici-kacicin kullum. Ku zaɓi wannan tasha a ƙasa, ko wata da `/dara-admin home`.
help-playing =
    ## Yin wasa
    - `/dara challenge` yana gayyatar aboki, ko kowa. `/dara lobby` yana nemo muku wasan da za ku yi, ko ku kalla.
    - `/dara play` yana fara wasa da kwamfuta, a ɗaya daga matakai 8.
    - Ku danna maɓallan da ke ƙarƙashin allo, ko ku rubuta tafiya: `/dara move c3`.
    - `/dara live` yana buɗe allon a burauza, idan mai gudanar da bot ɗin ya kunna hakan.
    - `/dara games` yana nuna wasanninku, `/dara board` kuma yana sauko da allon ɗayansu.
    - Akwai `/dara draw`, `/dara undo` da `/dara resign` a menun da ke ƙarƙashin kowane allo ma.
help-learning =
    ## Ƙara ƙwarewa
    - `/dara learn` kwas ne na minti biyar, `/dara rules` kuma yana bayanin duk nau'o'i 8.
    - `/dara puzzle` yana da sabon kacici-kacici kowace rana, sannan wasu daidai da ƙwarewarku.
    - `/dara hint` yana taimakawa a wasa da kwamfuta.
    - `/dara review` yana nuna inda aka yi nasara ko aka rasa ta a wasa, kuma yana ba ku damar sake gwadawa.
    - `/dara analyse` yana nazarin wasa, yanayi ko farkon wasa.
    - `/dara replay` yana yaɗa wasa a hoto mai motsi, `/dara export` kuma yana ba da rubutunsa.
help-standings =
    ## Matsayi da bayanan 'yan wasa
    - Wasanni tsakanin mambobi na maki ne, kowane nau'i da kowace kaka daban.
    - `/dara leaderboard` yana da maki, tsanin kwamfuta da kacici-kacicin kullum.
    - `/dara profile` yana nuna matsayin mamba, kofunan da aka lashe da sakamakon wasa da ku.
    - `/dara history` yana nuna wasannin mamban da suka ƙare.
help-tournaments =
    ## Gasanni
    Don a yi da ku, ku shiga ta saƙon gasar ko a `/dara lobby`. Za a ambace ku idan wasanku ya fara.
    Ga masu izinin Gudanar da Taruka (Manage Events):
    - `/dara-tournament create` yana saka gasar tsarin Swiss, kowa-da-kowa, sili-ɗaya-ƙwale ko fage, sannan ta gudanar da kanta.
    - `/dara-tournament start` yana fara ta, `/dara-tournament cancel` kuma yana soke ta.
    - `/dara-tournament reschedule` yana sauya lokacin fara ta. `/dara-tournament pause` yana tsayar da ita, har sai an yi `/dara-tournament resume`.
    - `/dara-tournament remove` yana cire mamba, `/dara-tournament readmit` kuma yana dawo da mamban.
    - `/dara-tournament export` yana ba da fayil ɗin jadawali.
help-settings =
    ## Harshe, saituna da sirri
    - A `/dara settings` kuke zaɓar harshenku, tunatarwa, maɓallai da salo, ku kuma ga waɗanda kuka toshe.
    - `/dara privacy` yana nuna bayananku da aka adana, kuma yana goge su.
help-moderators =
    ## Don masu kula
    Ga masu izinin Gudanar da Saba (Manage Server):
    - `/dara-admin home` yana ajiye dandali mai sabunta kansa, teburin gwanaye da kacici-kacicin kullum a wata tasha.
    - `/dara-admin channels` da `/dara-admin threads` suna tsara inda ake yin wasanni.
    - `/dara-admin language`, `/dara-admin timezone`, `/dara-admin variant` da `/dara-admin clock` suna tsara saitunan asali na sabar.
    - `/dara-admin inspect` yana ba da bayanai game da mamba, `/dara-admin log` kuma yana nuna hukunce-hukunce.
    - `/dara-admin check` yana gwada abin da bot ke buƙata a tasha.
    - `/dara-admin end` da `/dara-admin void` suna yanke hukunci kan wasa, `/dara-admin bar` da `/dara-admin unbar` kuma kan mamba.
    - `/dara-admin season` yana sake fara maki daga farko.

## Hints and reviews

hint =
    💡 Ku gwada `{ $turn }`: tafiyar { $reason }.
    -# Da yake an ba da shawara, ba za a ƙirga wannan wasa a tsani ba.
hint-wins = tana kawo nasara a wasan
hint-wins-next-turn = tana kawo nasara a tafiyarku ta gaba, ko da wane martani aka mayar
hint-captures = tana haɗa jeri ta ci
hint-only-turn = ita kaɗai ce doka ta yarda ku yi
hint-blocks = tana tare jeri a { $line }
hint-double-threat = tana barazanar jeri biyu lokaci guda
hint-threatens = tana barazanar jeri a { $line }
hint-prepares = tana shirya jeri a { $line }, don lokacin da za a fara turi
hint-spoils = tana kama gidan da 'ya'ya biyu na abokin wasanku a { $line } ke buƙata don jeri
hint-pairs = tana haɗa 'ya'ya biyu na jeri a { $line }
hint-centre = tana kama tsakiya, wadda ta fi shiga jeri da yawa
hint-position = tana kaiwa ga yanayin da inji ya fi so
line-file = ginshiƙin { $file }
line-rank = sahu { $rank }
review-working =
    🔎 Ana bitar wasa { $game }: an gama { $percent }%.
    -# Idan wannan ya tsaya cak, ku sake neman bitar.
review-title = ### Bitar wasa { $game }: { $players }
review-accuracy = { $player }: daidaito **{ $percent }%**
review-steady = Babu wata tafiya guda da ta raba gardama a wannan wasa.
review-turning-points = **Wuraren juyin wasa**
review-step = ### Bitar wasa { $game }
review-chance = Damar nasarar Fari: { $before }% → **{ $after }%**
verdict-best = Tafiyar { $player }, `{ $turn }`, ita ce mafi kyau.
verdict-good = Tafiyar { $player }, `{ $turn }`, tana da kyau.
verdict-inaccuracy = Tafiyar { $player }, `{ $turn }`, **ƙaramin kuskure** ne.
verdict-mistake = Tafiyar { $player }, `{ $turn }`, **kuskure** ne.
verdict-blunder = Tafiyar { $player }, `{ $turn }`, **babban kuskure** ne.

## Lessons, as named in assets/lessons.json

lesson-title = ### Darasi { $number } cikin { $count }: { $title }
lesson-try-again = ❌ { $why }
course-done = 🎓 **Wasan ke nan gaba ɗaya.** Kun shirya yin na gaske? An yi mataki 1 ne don wasannin farko.
lesson-drop = Dashe
lesson-drop-task-1 = Ku ne Fari, da 'ya'ya 12 a hannu. 'Yan wasa suna dasa ɗaya-ɗaya bi da bi a gidan da babu kome. Tsakiya ta fi shiga jeri da yawa: **ku dasa a c3.**
lesson-drop-wrong-1 = Doka ta yarda da hakan, amma c3 ne gidan da muke so.
lesson-drop-task-2 = ✅ Baƙi ya mayar da martani da c4. Da haɗa jerin uku za ku yi nasara, kuma da biyu ake farawa: **ku dasa a hagu ko dama da ɗanku.**
lesson-drop-wrong-2 = Wannan ba ya gefen c3 a sahu ɗaya. Ku gwada b3 ko d3.
lesson-drop-done = ✅ Kun haɗa biyu. Za a ci gaba da dashe har 'ya'yan hannun kowa su ƙare.
first-drop-note = -# Darasi 1 yana farawa a c3, domin yana da sauƙin ginawa a kai. Shawarwari da jagoran farkon wasa na iya farawa a wani gida: inji yana shiri ne don turi, kuma yana iya ganin wani gida ya ɗan fi.
lesson-ban = Ba jeri tukuna
lesson-ban-task-1 = Ba a haɗa uku a layi da dashe sam, shi ya sa aka sa wa a3 da d3 alamar hani. Amma kuna iya yin shiri: **ku dasa kusa da gida mai alamar hani**, don ku tura ɗan zuwa cikinsa daga baya.
lesson-ban-wrong-1 = Daga can, taku ɗaya ba zai kai a3 ko d3 ba. Ku duba samansu, ƙasansu ko gefensu.
lesson-ban-done = ✅ Yanzu turi ɗaya ya rage a haɗa jeri. Da irin wannan shiri ake yin nasara.
lesson-slide = Turi
lesson-slide-task-1 = Idan 'ya'yan hannunku sun ƙare, ɗa ɗaya kuke turawa a kowace tafiya: gida ɗaya sama, ƙasa, hagu ko dama. 'Ya'yan Baƙi biyu a sahu 3 suna neman c3. **Ku riga shi tura ɗa can**: ku danna ɗan, sannan gidan.
lesson-slide-wrong-1 = Hakan ya bar c3 a buɗe. Ɗanku da ke c2 yana da taku ɗaya zuwa wurin.
lesson-slide-done = ✅ Kun tare. Babu tsalle kuma babu tafiya ta kusurwa, don haka ɗan da ya tare hanya ya tare ke nan.
lesson-capture = Jeri yana ci
lesson-capture-task-1 = Ku tura ɗa ya haɗa jerin uku, a kwance ko a tsaye, sai ku ci ɗa ɗaya na abokin wasa. A nan kuna iya cin kowanne; daga baya za ku ga waɗanda suke da kariya. **Ku haɗa jeri, sannan ku zaɓi ɗan da za ku ci.**
lesson-capture-wrong-1 = Hakan bai haɗa jeri ba. Ku bar a3 da b3 inda suke: wane ɗa ne kuma zai iya kaiwa c3?
lesson-capture-done = ✅ Kun ci. Idan kun bar abokin wasanku da 'ya'ya biyu kacal, kun yi nasara. Kuna iya fitar da ɗa daga jeri ku mayar da shi don ku sake ci.
lesson-four = Huɗu ba jeri ba ne
lesson-four-task-1 = Uku cif kaɗai ake ƙirgawa. Uku daga 'ya'yanku na iya kaiwa c3. **Ku zaɓi wanda zai ci.**
lesson-four-wrong-1 = Hakan bai haɗa jerin uku cif ba. Tura c2 zuwa c3 yana haɗa layin huɗu, tura b3 can kuma yana barin giɓi. Wane ɗa ya rage?
lesson-four-done = ✅ Uku cif. Ɗa na huɗu a layi ya tashi a banza.
lesson-protection = Kariya
lesson-protection-task-1 = 'Ya'yan da ke cikin jerin uku suna haske kamar zinari, kuma ba a iya cin su. **Ku haɗa jerinku, ku ci ɗa ɗaya tilo da aka yarda ku ci.**
lesson-protection-wrong-1 = Hakan bai haɗa jeri ba. Ku tura c2 sama zuwa c3.
lesson-protection-done = ✅ Jerin Baƙi ya tsira, yanzu naku ma haka. Sai idan duk 'ya'yan ɗan wasa suna cikin jeri ne ake iya cin ɗayansu.
lesson-double = Barazana biyu
lesson-double-task-1 = Ana iya tare barazana ɗaya, amma ban da biyu. **Ku nemo turin da ke barazanar jeri a duka gefe biyu na sahu 3.**
lesson-double-wrong-1 = Hakan bai wuce barazana ɗaya ba. Ku haɗa 'ya'ya biyu a tsakiyar sahu 3, yadda kowanne daga a2 da e3 zai iya cika jerin.
lesson-double-task-2 = ✅ Baƙi ya tare d3, amma bai iya tare duka biyun ba. **Ku haɗa ɗaya jerin.**
lesson-double-wrong-2 = Har yanzu za a iya haɗa jerin, a a3.
lesson-double-done = ✅ Haka gwanaye ke cin 'ya'ya.
lesson-trap = Kulle
lesson-trap-task-1 = Duk wanda ya rasa tafiyar da doka ta yarda ya faɗi, kome yawan 'ya'yansa. **Ku rufe mafitar Baƙi ta ƙarshe.**
lesson-trap-wrong-1 = Har yanzu Baƙi na iya turi. Mafitar ita ce c6.
lesson-trap-done = ✅ Kun kulle shi, kun yi nasara.

## Puzzles

puzzle-daily = ### Kacici-kacicin yau, { $date }
puzzle-title = ### Kacici-kacici { $number }
puzzle-facts = -# { $setup } · wahala { $difficulty } · makinku na kacici-kacici { $rating }
goal-win-counter = Yin { $side } ne: ku **ci ɗa** { $turns ->
        [one] nan take
       *[other] cikin tafiya { $turns }
    }, ba tare da kun rasa naku ko ɗaya ba.
goal-defend = Yin { $side } ne: ku nemo **hanya ɗaya tilo** ta tsira daga rasa ɗa.
goal-trap = Yin { $side } ne: ku **kulle** abokin wasa { $turns ->
        [one] nan take
       *[other] cikin tafiya { $turns }
    }.
goal-win = Yin { $side } ne: ku **yi nasara** { $turns ->
        [one] nan take
       *[other] cikin tafiya { $turns }
    }.
puzzle-wrong = ❌ `{ $turn }` ba ta biya buƙata ba. Ku sake gwadawa.
puzzle-right = ✅ Daidai. An mayar da martani da `{ $reply }`: ku ci gaba.
puzzle-solved = 🎉 **Kun warware!**
puzzle-solution = Amsa: { $turns }
puzzle-rating = Makin kacici-kacici: { $change }
puzzle-streak = 🔥 Jerantawar kullum: { $days ->
        [one] kwana 1
       *[other] kwana { $days }
    }
goal-best-drop = Yin { $side } ne: ku nemo **dashen da ya fi sauran kyau nesa ba kusa ba**.
puzzle-judged = -# Waɗanda ake karɓa: { $drops }. Wannan ra'ayin inji ne, domin ba a iya tabbatar da ingancin dashe.

## Settings and privacy

settings =
    ## Saitunanku
    Ku danna ɗaya don canza shi. Suna aiki a kowace saba, kuma allon da ake amfani da shi tare yana bin saitunan mai yi.
    -# Tunatarwa tana ambaton ku idan yinku ya zo ko wasa ya ƙare ba kwa nan, da kuma idan lokacinku ya kusa ƙarewa. Idan ƙalubale yana kashe, babu mai iya ƙalubalantar ku da suna. Maɓallai taƙaitattu suna bi daki-daki, da cikakkun sunaye don manhajar karanta fuskar na'ura.
privacy =
    ## Bayananku da aka adana
    - Lambarku ta Discord (id), da sunanku a kowace saba da kuka yi amfani da bot ɗin.
    - Saitunanku da harshenku, ƙalubalenku, da wasanninku: tafiye-tafiyensu, lokutansu, sakamakonsu da tasharsu.
    - Makinku, da ci gabanku a darussa da kacici-kacici.
    - Gasannin da kuka shiga, kuka lashe ko kuka shirya.
    - Allunan nazarinku na kwanan nan, da manyan kurakuranku a wasannin da aka yi bitarsu.
    - Hanyoyinku na allon kai tsaye.
    - Waɗanda kuka toshe, inda kuka nemi a ambace ku, da hukunce-hukuncen da kuka yanke a matsayin mai kula, ko masu kula suka yanke a kanku.
    Ba a karanta ko adana wani saƙonku. Ana goge bayanan saba kwana 30 bayan ta cire bot ɗin, ko shekara guda bayan amfaninta na ƙarshe idan umarnan kawai ta ƙara. Fayil ɗin da ke ƙasa kwafinku ne.
privacy-policy = Manufar sirri ta mai gudanar da bot ɗin: { $link }
erase-question =
    A goge bayananku a kowace saba? Ba za a iya dawo da su ba.
    - Za a yi muku saranda a wasanninku da ke gudana, kuma za ku fita daga gasanninku.
    - Za a goge lambarku (id), suna, saituna, maki, kofuna, kacici-kacici, nazarce-nazarce, toshe-toshe, buƙatun ambato da wasanninku da kwamfuta.
    - Wasanninku da mutane, da duk wasanninku na gasa, za su zauna ƙarƙashin wata alama mara suna, don lissafin maki da matsayin sauran ya ci gaba da zama daidai.
    - Idan masu kula sun dakatar da ku, ko wani mamba ya toshe ku, ko an cire ku daga gasar da ba ta ƙare ba, lambarku (id) za ta zauna a wannan bayanin.
erased = An goge bayananku. Idan kun sake amfani da bot ɗin, za ku fara daga farko.
erased-but-backed-up = Bayanan za su zauna a tsofaffin kwafin ajiya har sai an goge kwafin, wanda a saitin asali kan ɗauki kusan mako guda.
erased-but-barred = Abu ɗaya ya rage: dakatarwar mai kula daga teburin gwanaye, wadda ke ɗauke da lambarku (id).

## Moderators

admin-title = ## Dara a wannan saba, kaka ta { $season }
admin-everywhere = - An yarda a yi wasa a kowace tasha.
admin-channels = - An yarda a yi wasa a { $channels }, da zarurrukansu.
admin-threads-on = - Kowane wasa yana samun nasa zaren.
admin-threads-off = - Wasanni suna zama a tashar da aka fara su.
admin-variant = - Nau'i na asali shi ne { $variant }.
admin-end-question = A rufe wasa { $game } ({ $players }) ba tare da sakamako ba?
admin-void-question = A rushe wasa { $game } ({ $players })?
admin-bar-question = A dakatar da { $member } daga teburin gwanaye? Za a sake lissafa maki, a kowace kaka, kamar ba a taɓa yin wasannin mamban ba. `/dara-admin unbar` yana ɗage dakatarwar.
admin-season-question = A rufe kaka ta { $season }? Makin kowa zai fara daga farko, kuma za a iya ganin tsohon matsayi. Ba za a iya janye wannan ba.
admin-end-done = An rufe wasa { $game }.
admin-void-done = An rushe wasa { $game }, kuma ba za a ƙirga shi a maki ko matsayi ba.
admin-bar-done = An dakatar da { $member }, kuma an sake lissafa maki.
admin-unbar-done = An ɗage dakatarwar { $member }, kuma an sake lissafa maki.
admin-season-done = An fara kaka ta { $season }.
admin-clock = - Agogo na asali: { $clock }.
admin-win-question = A ba { $winner } nasarar wasa { $game } ({ $players })?
admin-draw-question = A mayar da wasa { $game } ({ $players }) canjaras?
admin-effect-stops = Wasan zai tsaya har abada.
admin-effect-ratings = Maki zai bi hukuncin.
admin-effect-ratings-undone = Za a sake lissafa maki kamar ba a taɓa yin sa ba.
admin-effect-no-ratings = Maki ba zai canza ba.
admin-effect-too-short = Maki ba zai canza ba: wasan zai koma ba na maki ba, domin ba kowanne ne ya yi tafiya sau biyu ba.
admin-effect-reversible = `/dara-admin end` tare da `winner` na iya ba shi sakamako daga baya.
admin-effect-final = Matsayin ƙarshe na **{ $name }** zai bi hukuncin. Bayan wannan hukunci: { $verdict }
admin-effect-round-stands = A **{ $name }** makin wasan zai canza, amma wanda ya tsallake ba zai canza ba.
admin-effect-pairing = A **{ $name }** za a ƙirga shi wajen sanin wanda zai tsallake. Idan karawa ta zo kunnen doki, za a ƙara wasanni da ba su wuce biyu ba.
admin-effect-standings = Matsayi a **{ $name }** zai bi hukuncin. Ba za a sake yin wasan ba.
admin-effect-bar = Har sai an ɗage dakatarwar, mamban zai rasa wasanninsa na gasa a ɓagas ya koma matsayi na ƙarshe, kofunansa da lambobin yabonsa kuma su koma ga mai bi masa.
admin-zone = - Lokacin da aka rubuta ba tare da yanki ba yana bin { $zone }.
admin-clear-question = Wasa { $game } ya lalace, ba a iya karanta shi. A rufe shi ba tare da sakamako ba? Ba za a iya janye wannan ba.
admin-decide-done = Wasa { $game } ya sami sakamakonsa.
admin-language = - Saƙonnin da kowa ke gani suna cikin wannan harshe: { $language }.
admin-language-auto = - Allo yana bin 'yan wasansa idan harshensu ɗaya ne. Sauran saƙonnin da kowa ke gani suna cikin harshen sabar na Discord.

## Illegal turns

turn-unreadable = Ban gane wannan a matsayin tafiya ba. Ku rubuta dashe kamar `c3`, turi kamar `c3-c4`, ci kuma kamar `c3-c4xe5`.
turn-incomplete = Wannan tafiyar ba ta cika ba. Ku rubuta ta duka, kamar `c3-c4xe5`, ko ku danna ta a kan [allon]({ $link }).
turn-too-long = Tafiya ba ta wuce haruffa { $most }.
illegal-game-over = Wasan ya ƙare.
illegal-off-board = Babu { $square } a kan allon.
illegal-must-drop = Har yanzu kuna da 'ya'ya a hannu, don haka ku dasa ɗaya a gida ɗaya, kamar `c3`.
illegal-must-drop-pair = Har yanzu kuna da 'ya'ya a hannu, don haka ku dasa biyu, kamar `c3,d4`.
illegal-must-slide = 'Ya'yan hannunku sun ƙare, don haka turi za ku yi: da farko ɗaya daga 'ya'yanku, sannan gidan da zai je.
illegal-occupied = Akwai ɗa a { $square }.
illegal-named-twice = An ambaci { $square } sau biyu.
illegal-centre-first = Da tsakiya ake farawa: dole a cika c3, c4, d3 da d4 kafin kowane gida.
illegal-drop-joins-three = Dashe a { $square } zai haɗa uku ko fiye a layi, kuma wannan nau'i bai yarda a yi haka da dashe ba.
illegal-no-counter = Babu ɗa a { $square }.
illegal-not-yours = Ɗan da ke { $square } na abokin wasanku ne.
illegal-frozen = Ɗan da ke { $square } ya daskare, domin ya taɓa shiga jeri.
illegal-stuck = Babu inda za a tura ɗan da ke { $square }.
illegal-not-adjacent = Gida ɗaya ake tura ɗa, sama, ƙasa, hagu ko dama, kuma { $to } ba ya maƙwabtaka da { $from }.
illegal-slide-joins-four = Turi zuwa { $square } zai haɗa huɗu ko fiye a layi, kuma wannan nau'i ya hana haka.
illegal-no-row = Wannan turin bai haɗa jerin uku cif ba, don haka ba zai ci kome ba.
illegal-must-capture = Wannan turin ya haɗa jeri, don haka dole ya ci.
illegal-too-many-captures = Wannan turin yana cin { $count ->
        [one] ɗa ɗaya
       *[other] 'ya'ya { $count }
    } ne kawai.
illegal-not-enemy = Babu ɗan abokin wasa a { $square }.
illegal-protected = { $square } yana cikin jerin uku, don haka yana da kariya.
illegal-drop-joins-four = Dashe a { $square } zai haɗa huɗu ko fiye a layi, kuma wannan nau'i ya hana haka.

## Refusals

working = Ina aiki a kai…{ $queued ->
        [0] {""}
        [one] {" "}Akwai bincike ɗaya a layin jira.
       *[other] {" "}Akwai bincike { $queued } a layin jira.
    }
busy = Aiki ya yi mini yawa yanzu, kuma ba a canza kome ba. Don Allah ku sake gwadawa.
sorry = Ku yi haƙuri, an sami matsala daga wajena. Wasanninku suna nan lafiya: don Allah ku sake gwadawa.
diagram-key = { $side }: `{ $letter }`, { $hand } a hannu
diagram-frozen = ƙananan haruffa daskararru ne
picture-refused = -# Discord ya ƙi karɓar hotunana a nan, don haka a rubuce suke zuwa. `/dara-admin check` zai gaya wa mai kula dalili.
file-refused = Discord ya ƙi karɓar fayilolina a nan. `/dara-admin check` zai gaya wa mai kula dalili.
forum = { $channel } zauren tattaunawa (forum) ne, wanda ba ya karɓar saƙonni. Ku zaɓi tashar rubutu.
bot-lacks = Ba zan iya saka saƙo a { $channel } ba sai da **{ $permissions }**. Ku ba ni wannan izini a Edit Channel → Permissions, ko ku zaɓi wata tasha.
permission =
    { $name ->
        [view-channel] Ganin Tasha (View Channel)
        [send-messages] Aika Saƙonni (Send Messages)
        [attach-files] Maƙala Fayiloli (Attach Files)
        [create-public-threads] Buɗe Zaren Kowa (Create Public Threads)
       *[send-messages-in-threads] Aika Saƙonni a Zare (Send Messages in Threads)
    }
check-no-discord = Allon misali. Nan ba Discord ba ne, don haka babu abin gwadawa.
check-running = Ana duba wannan tasha. Wannan allon misali ba ya karɓar tafiya.
check-ping = Binciken Dara yana ambaton ku, { $name }. Wannan saƙo zai goge kansa.
check-thread-name = Binciken Dara
check-lacks-nothing = Babu izinin da aka rasa.
check-lacks = Izinin da babu a nan: { $permissions }
check-probe =
    { $probe ->
        [reply] Hoto a cikin amsa
        [edit-reply] Hoto ta hanyar gyara amsa
        [keep-picture] Barin hoto yayin gyara
        [emoji] Emoji na bot ɗin kansa
        [post] Hoto a cikin saƙo
        [edit-post] Hoto ta hanyar gyara saƙo
        [ping] Ambato
        [thread] Zare
       *[delete] Gogewa
    }
check-not-tried = { $what }: ba a gwada ba
check-instead = Maimakon haka: { $probe ->
        [keep-picture] za a sake ɗora hoton a kowane taku.
        [emoji] alluna za su yi amfani da emoji na yau da kullum.
        [post] za a saka alluna a rubuce, idan ma an saka. Amsoshi suna aiki har yanzu.
        [ping] ba za a tunatar da kowa ba, kuma ba za a iya yin gasa a nan ba.
        [thread] alluna za su zauna a tashar, idan ba a iya buɗe zare ba.
        [delete] za a rage tsohon allo zuwa layi ɗaya.
       *[other] allon zai zo a rubuce, da maɓallansa na kullum.
    }
check-mend = Don gyarawa: { $cause ->
        [permission] ku ba bot ɗin izinin { $permissions } a wannan tasha.
        [uploads-limited] Discord ya taƙaita ɗora fayiloli a wannan saba. Ku tuntuɓi sashen taimako na Discord.
        [passing] Discord ya yi jinkiri ko aiki ya yi masa yawa. Ku sake dubawa bayan 'yan mintuna.
        [no-emoji] ana yi musu rajista jim kaɗan bayan an kunna bot. Idan hakan ya daɗe, kundin bot ɗin (log) zai nuna dalili.
       *[other] babu abin yi a nan. Don Allah ku saka wannan a rahoton matsala.
    }
check-look = -# Ya kamata misalin ya zo da hoto, sahu shida na maɓallai biyar-biyar, da 'ya'yan da kuke iya gani. Ba ya karɓar tafiya. Ya kamata an ambace ku sau ɗaya. Zaren da aka buɗe zai zauna a rufe babu kome, domin ba ni da izinin goge shi.
answer-refused = Discord ya ƙi nuna amsata, amma abin da kuka yi ya shiga. `/dara board` yana nuna wasa yadda yake yanzu.
card-gone = Ba a buƙatar wannan saƙo yanzu, kuma za a cire shi.
card-follows = Abin da kuka yi ya shiga. Saƙonsa zai sabunta nan da ɗan lokaci.
too-fast = Kun wuce umarni da dannawa 100 a lokaci guda. Ku ɗan jira: kuna samun ƙarin biyu kowace daƙiƙa.
unknown-input = Ban san wannan umarni ko maɓalli ba. `/dara help` yana nuna abin da nake iya yi.
old-control = Wannan maɓalli ya tsufa, don haka ba a canza kome ba. `/dara games` yana nuna wasanninku, `/dara help` kuma abin da nake iya yi.
bad-option = `{ $option }` ba ya karɓar wannan. Ku zaɓi ɗaya daga jerin zaɓinsa.
missing-option = Wannan umarni yana buƙatar zaɓinsa na `{ $option }`.
bad-game-number = `game` lambar wasa ce, kamar 12. `/dara games` yana nuna naku.
no-such-variant = Nau'o'in su ne { $variants }.
no-such-board = A kan { $boards } kaɗai ake yin { $variant }.
no-such-game = Babu wasa { $game } a nan.
no-running-game = Ba ku da wasan da ke gudana a nan. Ku fara ɗaya da `/dara challenge` ko `/dara play`.
no-finished-game = Ba ku da wasan da ya ƙare a nan tukuna.
which-game = Kuna da wasanni fiye da ɗaya a nan. Wanne kuke nufi?
not-a-player = Ba kwa cikin wannan wasa. Ku fara naku da `/dara challenge` ko `/dara play`.
not-your-turn = Yinku bai zo ba tukuna.
drops-are-over = An gama dashe, kuma ba a ɗauki gidajen biyu a matsayin turi ba. Don yin turi, ku sa karan ɗori a tsakaninsu, kamar `c3-c4`.
game-over = Wasa { $game } ya ƙare.
out-of-time = Lokaci ya ƙare a wasa { $game }.
still-running = Wasa { $game } yana gudana har yanzu, wannan kuwa na wasannin da suka ƙare ne kawai.
outdated = Abubuwa sun sauya tun da aka yi wannan maɓalli, don haka ba a canza kome ba. `/dara board` yana nuna wasa yadda yake yanzu.
wrong-channel = A wannan saba, ana yin wasanni a { $channels }.
servers-only = Wannan yana aiki ne kawai a sabar da ta ƙara bot ɗin.
channels-only = Wannan yana aiki ne kawai a cikin tasha.
nobody-to-challenge = Babu kowa a nan sai ku. Ku ƙalubalanci wani a wata saba, ko ku yi wasa da ni ta `/dara play`.
cannot-be-public = Discord ba ya barin wannan manhaja ta saka saƙo a fili a nan, don haka babu wanda zai ga ƙalubalenku. Mai kula na iya ba manhajojin waje izini, ko ƙara bot ɗin.
no-clocks-for-guests = Agogo yana aiki ne kawai a sabar da ta ƙara bot ɗin. Ku sake ƙalubalen ba tare da agogo ba.
no-clock-against-computer = Wasa da kwamfuta ba shi da agogo. Kada ku saka `clock`, ko ku yi amfani da `/dara play`.
self-challenge = Ba za ku iya ƙalubalantar kanku ba. Ku ambaci wani, ko ku yi wasa da kwamfuta ta `/dara play`.
bot-challenge = Sauran bot ba sa iya wasa. Ku ƙalubalanci mutum, ko ku yi wasa da ni ta `/dara play`.
bot-profile = Bot ba shi da bayanan ɗan wasa.
challenges-off = Ƙalubale a kashe yake a saitunan wannan mamba.
too-many-games = Kuna da wasanni { $most } da ke gudana, kuma iyakar ke nan. Ku gama ɗaya tukuna.
challenger-has-too-many-games = Wasannin mai ƙalubalen da ke gudana sun yi yawa, ba damar fara wani.
too-many-challenges = Kuna da ƙalubale { $most } a buɗe, kuma iyakar ke nan. Kuna iya soke ɗaya a `/dara games`.
challenged-too-often = Kun ƙalubalanci wannan mamba sau biyar cikin awa ɗaya. Ku ba da lokaci a amsa muku.
challenges-too-often = Ba a karɓi ƙalubalenku { $most } ba cikin awa ɗaya, kuma iyakar ke nan. Ku sake gwadawa an jima.
challenge-closed = Wannan ƙalubalen ya rufe.
challenge-not-for-you = Ba ku aka yi wa wannan ƙalubalen ba. Ku yi naku da `/dara challenge`.
own-challenge = Wannan ƙalubalenku ne. Ku jira amsa, ko ku soke shi.
challenger-only = Mai ƙalubale kaɗai ke iya soke shi.
rematch-offered = Kun riga kun yi tayin sake wannan wasa.
rematched = An riga an fara sake wannan wasa.
opponent-erased = An goge bayanan abokin wasanku bisa buƙatar mai su, don haka ba za a iya sake wasa ba.
already-offered = Wannan tayin naku yana nan har yanzu.
own-offer = Wannan tayinku ne. Abokin wasanku ne ke da ikon amsawa.
nothing-to-undo = Ba ku yi wata tafiya ba tukuna.
too-early-to-claim = Kuna iya karɓar nasara a wasa mara agogo idan an yi kwana { $days } babu tafiya daga abokin wasanku.
hints-only-against-computer = A wasa da kwamfuta kaɗai ake ba da shawara.
no-turns-played = Ba a yi ko tafiya ɗaya a wannan wasan ba.
one-review-at-a-time = Bita ɗaya ake yi muku a lokaci guda. Wadda kuka nema ta ƙarshe tana tafe.
no-such-puzzle = An rufe wannan kacici-kacici. `/dara puzzle` zai ba ku na gaba.
no-such-season = Ba a taɓa yin wannan kaka a wannan saba ba.
not-a-moderator = Wannan yana buƙatar izinin Gudanar da Saba (Manage Server).
too-many-channels = Tashoshin da za a taƙaita wasanni gare su ba sa wuce { $most }.
channel-not-listed = Wannan tasha ba ta cikin jerin tashoshi. Ku sa tashoshin da kuke so da `allow`, sai a hana duk sauran.
already-void = An riga an rushe wasa { $game }.
already-barred = An riga an dakatar da wannan mamba.
not-barred = Ba a dakatar da wannan mamba ba.
ask-later = Wannan ya ɗauki lokaci fiye da yadda za a iya nuna shi a nan, amma har yanzu ina aiki a kai. Ku sake tambaya bayan 'yan mintuna.
damaged-game = Wasa { $game } ya lalace, ba a iya yin sa ko nuna shi. Muddin bai ƙare ba, mai kula na iya rufe shi da `/dara-admin end`.
other-game = An yi wannan maɓalli ne don wasan da ba ya wurina yanzu, don haka ba a canza kome ba. `/dara games` yana nuna naku.
already-started = Yanzun nan kuka fara wannan wasa, shi ne wasa { $game }. `/dara board` zai sauko da allonsa.
draw-too-soon = Sau ɗaya kuke iya tayin canjaras a duk tafiye-tafiyenku guda { $turns }.
undo-declined = Neman janye wannan tafiya bai sami karɓuwa wurin abokin wasanku ba.
too-many-undos = Sau { $most } kuna neman janye tafiya ba a yarda ba, kuma iyakar wasa ɗaya ke nan.
same-result = Tun da ma wannan ne sakamakon wasa { $game }.
out-of-range = Ana buƙatar cikakkiyar lamba daga { $least } zuwa { $most }.
no-such-tournament = Babu wannan gasa a wannan saba.
no-tournament-here = Babu gasa a wannan tasha. Ku ambaci wata da `tournament`, ko ku shirya wata da `/dara-tournament create`.
which-tournament = Wannan tasha tana da gasanni fiye da ɗaya da ba su ƙare ba. Ku ambaci ɗaya da `tournament`.
too-many-tournaments = Wannan saba tana da gasanni { $most } da ba su ƙare ba, kuma iyakar ke nan. Ku jira ɗaya ta ƙare, ko ku soke ɗaya.
bad-tournament-name = Sunan gasa yana ɗaukar haruffa 1 zuwa { $most }.
option-of-other-format = `{ $option }` na `format:{ $format }` ne kawai.
tournament-needs-clock = Gasa tana buƙatar agogo, in ba haka ba wasa ɗaya na iya tsayar da zagaye har abada. Ku zaɓi ɗaya, ko kada ku saka `clock`.
bad-start = Ban gane wannan a matsayin lokacin farawa ba. Ku rubuta tsawon jira kamar `45m`, ko lokaci kamar `19:00`, `tomorrow 6pm` ko `2027-03-05 19:00 Africa/Lagos`. Idan kun ambaci rana, sai kun sa ƙarfe nawa.
start-in-past = Wannan { $when } ke nan, kuma ya wuce. Lokacin da ba a sa wa yanki ba yana bin yankin da aka saita da `/dara-admin timezone`, in babu kuma UTC.
start-passed = Wannan ya wuce: { $when }
start-examples = Kamar 45m, 19:00, gobe 18:00 ko 2027-03-05 19:00
ambiguous-start = Wannan na iya nufin { $first } ko { $second }. Ku zaɓi ɗaya daga shawarwarin, ko ku rubuta shi kamar `20:00`, `in 20h` ko `2027-03-05 20:00`.
ambiguous-zone = { $zone } na nufin yankunan lokaci da dama. Ku ambaci birni, kamar `Europe/London`.
no-such-zone = Ban san wannan yankin lokaci ba. Ku ambaci babban birni, kamar `Africa/Lagos`, ko bambancin lokaci, kamar `UTC+1`.
clocks-change = A lokacin ne ake sauya agogo, don haka wannan lokaci zai zo sau biyu ko ba zai zo ba sam. Ku ƙara bambancin lokaci, kamar `+01:00`.
start-too-far = Dole gasa ta fara cikin kwana { $most } daga yanzu.
organiser-only = Wannan na mai shirya gasar ne, da mambobi masu izinin Gudanar da Taruka (Manage Events).
tournament-begun = An riga an fara wannan gasa.
tournament-over = Wannan gasa ta ƙare.
tournament-paused = An tsayar da wannan gasa. `/dara-tournament resume` zai sa ta ci gaba.
tournament-held =
    Na tsayar da gasarku ta { $name }, don kada wani ya faɗi a ɓagas a wasan da bai sami damar yi ba.
    { $cause ->
        [cannot-post] Ba na iya saka saƙo a { $channel }. `/dara-admin check` a can zai nuna izinin da nake buƙata.
        [channel-deleted] An goge tasharta. Tana iya ci gaba a wata.
        [bot-removed] Sabar ta cire ni. Sai an sake ƙara ni.
       *[outage] Na katse na ɗan lokaci, kuma wataƙila 'yan wasanta sun tafi. Ku sanar da su lokacin da za ta ci gaba.
    }
    Sannan ku yi amfani da `/dara-tournament resume tournament:#{ $number }` a tashar da za ta ci gaba.
tournament-not-paused = Ba a tsayar da wannan gasa ba.
already-removed = An riga an cire wannan mamba. `/dara-tournament readmit` zai dawo da mamban.
not-removed = Ba a cire wannan mamba daga gasar ba.
wait-for-white = Yinku bai zo ba tukuna, amma na rubuta cewa kun zo. Idan Fari bai zo ba, za ku yi nasara a ɓagas.
too-few-entrants = Gasa tana buƙatar aƙalla 'yan gasa biyu. Kwamfuta na iya zama ɗaya: ku zaɓi mataki a saƙon gasar.
tournament-full = Wannan gasa ta cika: iyakarta 'yan gasa { $most }.
entry-closed = An rufe shiga wannan gasa.
already-entered = Kun riga kun shiga wannan gasa.
not-entered = Ba kwa cikin wannan gasa.
not-an-entrant = Babu wannan mamba a cikin gasar.
removed-from-tournament = An cire ku daga wannan gasa. Mai shirya ta kaɗai ke iya dawo da ku.
barred-from-tournaments = Bisa hukuncin mai kula, an dakatar da ku daga teburan matsayi na wannan saba, har da gasanninta.
arena-not-on = Ba a haɗa 'yan wasa a wannan fage yanzu.
finish-game-first = Kuna da wasan da ke gudana a wannan fage. Ku danna “Na shirya” idan ya ƙare.
no-help-in-tournament = Babu shawara kuma babu janye tafiya a wasan gasa.

## Tournaments

format-swiss = Tsarin Swiss
format-round-robin = Kowa-da-kowa
format-knockout = Sili-ɗaya-ƙwale
format-arena = Fage
format-swiss-rounds = Tsarin Swiss, { $rounds ->
        [one] zagaye ɗaya
       *[other] zagaye { $rounds }
    }
format-league = Lig, zagaye ɗaya { $days ->
        [one] kowace rana
       *[other] duk kwana { $days }
    }
format-arena-minutes = Fage, { $minutes ->
        [one] minti ɗaya
       *[other] minti { $minutes }
    }
every-days = { $days ->
        [one] Kowace rana
       *[other] Duk kwana { $days }
    }
tournament-two-games = wasa biyu a kowace karawa
tournament-starts = Za a fara { $when }, { $wait }.
tournament-starts-by-hand = Mai shirya gasar ke fara ta, ta hanyar danna Fara.
tournament-entrants = **'Yan gasa: { $count }**, iyaka { $most }
tournament-more = -# Da ƙarin { $count }.
tournament-newcomer = -# Za a ambace ku idan wasanku ya fara. Ba ku san Dara ba? `/dara learn` zai koya muku cikin minti biyar.
tournament-repeats = ⚠️ 'Yan wasa { $players } na iya yin { $rounds ->
        [one] zagaye ɗaya
       *[other] zagaye { $rounds }
    } ne kawai ba tare da haɗuwa sau biyu ba, don haka wasu za su sake haɗuwa.
tournament-round = ### Zagaye na { $round } cikin { $rounds }
tournament-next-round = Zagaye na { $round } zai buɗe { $when }.
tournament-tie-breaks = -# A cikin baka, abin da ke raba masu maki iri ɗaya: { $names }.
tournament-by-round = -# An ba da matsayi bisa zagayen da aka kai.
tournament-won = { $count ->
        [0] Ta ƙare babu mai nasara.
        [one] 🏆 { $winners } ke da nasara!
       *[other] 🏆 { $winners } sun yi nasara tare!
    }
tournament-result = Gasar { $name } ta ƙare. { $verdict }
tournament-cancelled = An soke wannan gasa.
tournament-too-few = An fasa wannan gasa, domin waɗanda suka shiga ba su kai biyu ba.
tournament-lapsed = Wa'adin wannan gasa ya wuce, domin ba a fara ta cikin kwana 30 ba.
tournament-nothing-yet = Babu kome a nan tukuna.
tournament-occasion = { $name }, zagaye na { $round }
tournament-call =
    { $players }: ga wasanku a { $occasion }.
    -# Baƙi: kafin Fari ya yi tafiya, ku danna kowane gida don nuna cewa kun zo.
tournament-started = Kun fara { $name }.
tournament-joined = Kun shiga { $name }. Za a ambace ku idan wasanku ya fara.
tournament-left = Kun fita daga { $name }. Wasanku da aka riga aka fara zai ci gaba.
tournament-cancel-question = A soke **{ $name }**? Gasar ba za ta sami mai nasara ba. Wasannin da kowanne ya yi tafiya sau biyu za su ci gaba, sauran kuma za a rufe su.
tournament-cancel-done = Kun soke { $name }.
tournament-remove-question = A cire { $member } daga **{ $name }**? Hakan na nufin rasa duk wasan da ke gudana da zama a matsayi na ƙarshe. `/dara-tournament readmit` kaɗai ke iya dawo da mamban.
tournament-remove-done = Kun cire { $member } daga { $name }.
tournament-readmitted = An dawo da { $member } cikin { $name }. Wasannin da aka rasa a ɓagas ba za su dawo ba.
tournament-removal-lifted = An janye cirewar { $member } daga { $name }, kuma mamban na iya shiga kamar kowa.
tournament-reminder = { $players }: za a fara { $name } { $when }, { $wait }.
tournament-reschedule-question = A ɗaga fara { $name } zuwa bayan { $when }? Don wani lokaci daban, ku yi amfani da `/dara-tournament reschedule`.
tournament-rescheduled = Yanzu za a fara { $name } { $when }. 'Yan gasar suna nan, kuma za a sanar da su.
tournament-pause-done = Kun tsayar da { $name }. Wasannin da ke gudana za su ci gaba, amma ba za a fara sabon abu ba sai kun ci gaba da ita.
tournament-resume-done = Kun ci gaba da { $name }. An ɗaga lokutanta gwargwadon tsawon tsayawarta.
tournament-paused-open = ⏸️ An tsayar. Ba za a fara ba sai da umarnin mai shirya gasar.
tournament-paused-running = ⏸️ An tsayar. Wasannin da ke gudana za su ci gaba, amma ba za a fara sabo ba sai da umarnin mai shirya gasar.
tournament-export = Daga { $name }.
entrant-withdrawn = an fita
entrant-removed = an cire
entrant-barred = an dakatar
entrant-no-show = ba a zo ba
entrant-ready = a shirye
pairing-round = Z{ $round }
pairing-bye = { $player } na da wucewa kyauta, wadda ake ƙirgawa a matsayin nasara
pairing-sits-out = { $player } na hutawa
pairing-forfeit = (ɓagas)
pairing-void = (an rushe)
arena-on =
    ### Za a rufe fagen { $when }
    Ku danna “Na shirya” bayan kowane wasa, sai a sake haɗa ku da wani.
arena-closing = ### Lokaci ya cika, ana yin wasannin ƙarshe
arena-call = { $players }: an fara { $name }. Ku danna “Na shirya” idan kun iso.
arena-ready = Kun nemi wasa a { $name }, kuma za a ambace ku idan ya fara. Idan minti goma sun wuce babu wasa, ku sake danna “Na shirya”.
arena-paused = Kuna hutawa a { $name }. Ku danna “Na shirya” don ci gaba.
tie-break-buchholz = Buchholz
tie-break-sonneborn-berger = Sonneborn-Berger
tie-break-head-to-head = karawa da juna
tournament-small-figures = -# A hoton, ƙaramar lamba ita ce matsayin abokin wasa.

## Study: errors, the analysis board, positions and fair play

reason-wins-next-turn = tana kawo nasara a tafiya ta gaba, ko da wane martani aka mayar
reason-only-turn = ita kaɗai ce doka ta yarda a yi
reason-spoils = tana kama gidan da 'ya'ya biyu na ɗaya ɓangaren a { $line } ke buƙata don jeri
why-allowed = Bayan `{ $turn }`, martanin { $side } mafi kyau shi ne `{ $reply }`: tafiyar { $reason }.
why-line = Tafiye-tafiyen da inji ya hango, na farkonsu da lambobi a kan allo: { $turns }
why-behind = A ƙarshensu, { $side } ya yi baya da { $count ->
        [one] ɗa ɗaya
       *[other] 'ya'ya { $count }
    } idan an kwatanta da tafiya mafi kyau.
why-ended = `{ $turn }` ta kawo ƙarshen wasan, alhali da sauran dama.
retry-task = Yin { $side } ne. A wasan `{ $turn }` aka yi: **ku nemo tafiyar da ta fi.**
retry-wrong = ❌ `{ $turn }` tana jawo asara da yawa. Ku sake gwadawa.
retry-found = 🎉 **`{ $turn }` ce zaɓin inji ma.**
retry-as-good = 🎉 **`{ $turn }` tana da kyau**, kusan daidai da zaɓin inji.
retry-best =
    Wadda ta fi `{ $turn }` ita ce `{ $best }`: tafiyar { $reason }.
    Damar nasarar Fari **{ $kept }%** ce bayanta, kuma { $after }% bayan tafiyar da aka yi a wasan.
mistakes-title = ### Babban kuskurenku a wasa { $game }
mistakes-left = -# { $count ->
        [one] Wannan ne na ƙarshe da za ku gyara.
       *[other] Kuna da { $count } da za ku gyara.
    }
mistakes-comes-back = -# Wannan zai riƙa dawowa har sai kun sami tafiya mai kyau a gwajin farko.
no-mistakes-left = Ba ku da manyan kurakuran da za ku gyara a nan. Ana tattara su daga wasanninku bayan an yi bitarsu: ku gwada `/dara review`.
analysis-title = ### Nazari: { $setup }
analysis-guide = ### Jagoran farkon wasa: { $setup }
analysis-turns = Tafiye-tafiye: { $turns }
analysis-variation = Hanyar da kuka bi: { $turns }
analysis-to-play = Yin { $side } ne.
analysis-won = { $side } ya yi nasara.
analysis-drawn = An tashi canjaras.
analysis-best = - `{ $turn }`: damar nasara ⚪ { $white }% · ⚫ { $black }%
analysis-shared = **{ $player }** na nuna muku wani yanayi na { $setup }.
one-thing-to-analyse = Ku ba da ɗaya kawai cikin `game`, `position` da `file`. Don jagoran farkon wasa kada ku ba da ko ɗaya, sai dai `variant` da `board` idan kuna so.
no-such-study = An rufe wannan allon nazari: naku { $most } na ƙarshe nake adanawa. `/dara analyse` zai buɗe wani.
bad-record = Na kasa karanta wannan fayil a matsayin rubutun wasa: { $cause }.
file-too-large = Wannan fayil ya wuce iyakar girman rubutun wasa, wato 1 MiB.
file-not-text = Wannan fayil ba rubutu zalla ba ne. Ku adana rubutun wasan a UTF-8, ko ku samo shi daga `/dara export`.
file-not-from-discord = Wannan fayil ba ya wurin da aka yarda in ɗauko fayil. Maimakon haka, ku liƙa wani yanayi daga cikinsa a `position`.
file-not-fetched = Discord bai ba ni wannan fayil ba. Don Allah ku sake maƙala shi.
bad-position = Wannan ba yanayin wasa ba ne. { $cause }
position-fields = Ku rubuta nau'i, allo, ɓangaren da ke da yi, 'ya'yan hannun kowanne da yawan turi tun cin ƙarshe, kamar `dara ...../...../...../..w../...../..... b 11 12 0`. A Shiva ana ƙara yawan jerin da kowane ɓangare ya haɗa.
position-shape = Allo sahu shida ne masu faɗi iri ɗaya, waɗanda aka haɗa da `/`.
position-symbol = Akwai “{ $symbol }” a allon, amma gida `.` ne, ko `w` ko `b`, ko kuma a Shiva daskararren `W` ko `B`.
position-mover = Ɓangaren da ke da yi `w` ne ko `b`, da ƙaramin harafi.
position-number = Abin da ke bin ɓangaren da ke da yi dole ya zama ƙananan cikakkun lambobi: 'ya'yan hannu, yawan turi, a Shiva kuma yawan jeri.
position-counters = 'Ya'yan ɓangare ba sa wuce { $most }, na allo da na hannu gaba ɗaya.
position-frozen = A Shiva kaɗai ake da daskararrun 'ya'ya. Ku rubuta `w` da `b` da ƙananan haruffa.
position-hands = Dole 'ya'yan hannun ɓangarorin su zama daidai a yin Fari. A yin Baƙi, ko dai sun ƙare duka, ko na Baƙi sun fi da dashen tafiya ɗaya.
position-odd-pairs = Lokacin dashe a Dala, yawan 'ya'yan hannu da na gidajen tsakiya da babu kome lambobi ne da ke rabuwa biyu daidai.
position-over = A wannan yanayi wasan ya riga ya ƙare.
position-of-other-setup = Wannan yanayi na wani nau'i ne ko wani allo. Yana ambaton duka biyun da kansa, don haka kada ku saka `variant` da `board`.
position-not-rated = Wasan da aka fara daga wani yanayi ba zai zama na maki ba. Kada ku saka `rated`.
near-own-rated-game = Inji ba zai ce kome a nan ba: wannan ya yi kama sosai da wani wasan maki ko na gasa da kuke yi. Ku sake tambaya idan wancan wasan ya ƙare.
near-rated-game = Inji ba zai ce kome a nan ba: wannan ya yi kama sosai da wasa { $game }, wasan maki ko na gasa da ke gudana. Ku sake tambaya idan wasan ya yi gaba.
near-open-puzzle = Inji ba zai ce kome a nan ba: wannan ya yi kama sosai da kacici-kacicin da jerantawarku ko makinku ke dogara a kai har yanzu. Ku warware shi tukuna, ko ku sa a nuna amsarsa: `/dara puzzle`.

## The lobby

command-dara-lobby = Ku ga masu neman wasa, da abin da za ku kalla ko ku shiga
lobby-title = ## Dandali
lobby-challenges = ### Masu neman wasa
lobby-no-challenges = Babu kowa a yanzu. **Nemi wasa** zai sa ku a nan.
lobby-side = ke da { $side }
lobby-games = ### Wasannin da ake yi
lobby-reach = -# Wannan yana nuna abin da ke wannan tasha, da babbar tashar sabar idan akwai.
lobby-reach-home = -# Wannan yana nuna abin da ke wannan tasha, kuma yana sabunta kansa.
button-lobby-accept = Karɓi { $number } · { $opponent }
button-lobby-watch = Kalli wasa { $game }
button-lobby-seek = Nemi wasa
button-lobby-more = Duba ƙari
button-lobby-move = Kai shi dandali
button-play-meanwhile = Wasa da kwamfuta kafin nan
button-alert-on = A ambace ni don wasa
button-alert-off = A daina ambatona
alert-on = 🔔 Za a ambace ku idan wani yana neman wasa a nan ko a babbar tasha, ba fiye da sau ɗaya a awa ba.
alert-off = 🔕 Ba za a ƙara ambaton ku ba idan wani a wannan saba yana neman wasa.
challenge-alerts = -# 🔔 { $members }: kun nemi a sanar da ku wasanni. Kuna iya kashe wannan a `/dara lobby`.
challenge-still-there = { $opponent }, { $challenger } na son wasan da kuka nema. Lokacin agogonsa gajere ne, don haka ku karɓa idan har yanzu kuna nan.
challenge-not-ready = Ba a sami { $opponent } a shirye don wasa da { $challenger } ba.
challenge-elsewhere = Ƙalubalenku yana [tashar dandali]({ $link }).
started-elsewhere = An fara [wasa { $game }]({ $link }), a tashar da abokin wasanku ke jira.
not-your-challenge = Mai ƙalubale kaɗai ke iya sauya masa wuri.
no-home = Wannan saba ba ta da babbar tashar da ake yin wasanni a ciki.
button-block = Toshe
button-unblock = Cire toshewa
button-unblock-number = Cire toshewa { $number }
button-blocks = Mambobin da aka toshe
blocks-done = Kun toshe { $member }, a kowace saba. Ba za a haɗa ku wasa da juna ba, kuma ba za ku iya ƙalubalantar juna ba. Ba za a sanar da mamban ba.
blocks-title = ## Mambobin da kuka toshe
blocks-none = Ba ku toshe kowa ba. Maɓallin **Toshe** yana kan `/dara profile` na mamba.
cannot-pair = Ba za ku iya fara wasa da wannan mamba ba.
you-blocked = Kun toshe wannan mamba. Kuna iya cire toshewar a `/dara settings`.
self-block = Ba za ku iya toshe kanku ba.
too-many-blocks = Kun toshe mambobi { $most }, kuma iyakar ke nan. Kuna iya cire toshewar ɗaya a `/dara settings`.
lobby-tournaments = ### Gasanni
lobby-entrants = { $count ->
        [one] ɗan gasa 1
       *[other] 'yan gasa { $count }
    }
lobby-starts = za a fara { $when }
lobby-under-way = tana gudana
button-lobby-join = Shiga { $name }
button-lobby-position = Duba yanayi { $number } · { $opponent }
already-seeking = Tun da ma kuna neman irin wannan wasa. Kuna iya soke ƙalubalenku a `/dara games`.

## The home channel and the daily puzzle

command-dara-admin-home = Ku zaɓi tasha don dandali mai sabunta kansa, teburin gwanaye da kacici-kacicin kullum
option-channel = Tashar rubutu da duk mambobi ke gani (asali: babu, sai a daina saka saƙonnin)
admin-no-home = - Babu babbar tasha, don haka ba na saka kome da kaina. Ana zaɓar ta da `/dara-admin home`.
admin-home = - Babbar tasha ita ce { $channel }. A can nake ajiye dandali da teburin gwanaye don ku kafe su, kuma nake saka kacici-kacicin kullum, taƙaitaccen labarin mako da zakarun kowace kaka. Dandalin kowane mamba yana nuna ƙalubale da wasannin tashar.
admin-home-lost = - ⚠️ Na kasa saka saƙo a can. Ku ba ni izinin ganin tashar, aika saƙonni da maƙala fayiloli, sannan ku sake zaɓar ta.
admin-home-no-games = - ⚠️ Ba a yarda a yi wasa a can ba, don haka dandalinta zai zauna babu kowa. Ana iya ba da izini da `/dara-admin channels`.
daily-title = ### Kacici-kacicin ranar { $date }
daily-facts = -# Wahala { $difficulty } · wa'adi { $when }
daily-solvers = { $count ->
        [0] Babu wanda ya warware shi a nan tukuna.
        [one] Mutum **1** ya warware shi.
       *[other] Mambobi **{ $count }** sun warware shi.
    }
daily-closed = Ranarsa ta wuce. { $count ->
        [0] Babu wanda ya warware shi a nan.
        [one] Mutum **1** ne ya warware shi.
       *[other] Mambobi **{ $count }** ne suka warware shi.
    }
daily-shared = 🧩 Kacici-kacicin ranar { $date } ya warware a hannun **{ $player }** { $tries ->
        [one] a gwajin farko
       *[other] cikin gwaji { $tries }
    }.
daily-at-stake = -# Wa'adin jerantawarku: { $when }.{ $days ->
        [0] {""}
        [one] {" "}Nuna amsa zai katse jerantawarku ta kwana 1.
       *[other] {" "}Nuna amsa zai katse jerantawarku ta kwana { $days }.
    }
daily-done = ✅ Kun warware wannan. Jerantawar kullum: { $days }
daily-late = -# Ranar wannan kacici-kacici ta wuce, don haka ba za a ƙirga shi a jerantawa ba. Na yau yana `/dara puzzle`.
daily-forfeited = -# Kun ga amsar wannan kacici-kacici, don haka ba za a ƙirga shi ba, kuma jerantawarku za ta fara daga farko gobe.
button-solve = Warware
button-share-result = Yaɗa sakamakona
daily-over = Ranar wannan kacici-kacici ta wuce. Na yau yana `/dara puzzle`.
nothing-to-share = Ba ku warware kacici-kacicin yau a nan ba. `/dara puzzle` zai buɗe shi.
already-shared = Kun riga kun yaɗa sakamakon yau.
recap-title = ## Makon { $date }
recap-so-far = ## Makon { $date }, zuwa yanzu
recap-play = { $games ->
        [0] Ba a gama ko wasa ɗaya ba.
        [one] An gama wasa 1.
       *[other] An gama wasanni { $games }.
    }{ $players ->
        [0] {""}
        [one] {" "}Mutum 1 ya yi wasa.
       *[other] {" "}Mambobi { $players } sun yi wasa.
    }
recap-climb = 📈 Ƙarin maki mafi yawa: **{ $player }**, +{ $points } a { $variant }.
recap-upset = ⚡ Ba-zata mafi girma: nasarar { $winner } a kan { $loser } a wasa { $game }.
recap-best = 🎬 Fitaccen wasan mako shi ne wasa { $game }: { $players }
podium-title = ## Zakarun kaka ta { $season }
podium-variant = ### { $variant }, { $players ->
        [one] ɗan wasa 1
       *[other] 'yan wasa { $players }
    }
button-week = Wannan mako
button-my-place = Matsayina, da sauran tebura
admin-home-pending = - Idan babu abin da ya bayyana a can, ku ba ni izinin ganin tashar, aika saƙonni da maƙala fayiloli, sannan ku sake zaɓar ta.

## Inspections and the log of rulings

command-dara-admin-inspect = Ku ga bayanai kan wasannin maki na mamba
command-dara-admin-check = Ku gwada duk abin da bot ke buƙata daga Discord a wannan tasha
command-dara-admin-log = Ku karanta hukunce-hukuncen masu kula
inspect-title = ## Bayanai game da { $member }
inspect-games = { $count ->
        [0] Babu wasan wannan mamba a wannan saba.
        [one] Akwai wasa 1 na wannan mamba a wannan saba. Na maki: { $record }.
       *[other] Cikin wasanni { $count } na ƙarshe na wannan mamba a wannan saba, sakamakon na maki shi ne { $record }.
    }
inspect-opponents = **Abokan wasan da aka yi wasan maki da su fiye da sau ɗaya:** { $count }
inspect-opponent = - { $opponent }, wasanni { $count }: { $record }
inspect-short = **Wasannin maki da aka sami mai nasara a ƙasa da tafiya { $turns }:** { $count }
inspect-short-wins = - Nasara { $count }: { $games }
inspect-short-losses = - Rashin nasara { $count }: { $games }
inspect-reviews = **Wasannin maki na kwanan nan da ke da bita:** { $count }
inspect-accuracy = - Matsakaicin daidaito { $percent }%: { $games }
inspect-overlaps = **Wasanni da kwamfuta yayin da wasan maki ke gudana:** { $count }
inspect-overlap = - #{ $computer } yayin #{ $rated }
inspect-caution = -# Waɗannan bayanai ne, ba hukunci ba: abokai sukan haɗu sau da yawa, kuma wasa mai daɗewa yakan zo lokaci ɗaya da kome. Idan an yi bitar wasa da `/dara review`, za a saka daidaitonsa a nan.
log-title = ## Hukunce-hukunce, sababbi da farko
log-empty = Ba a rubuta wani hukunci a wannan saba ba.
log-end = { $moderator }: an rufe wasa { $number } ba tare da sakamako ba.
log-void = { $moderator }: an rushe wasa { $number }.
log-white = { $moderator }: an ba Fari nasarar wasa { $number }.
log-black = { $moderator }: an ba Baƙi nasarar wasa { $number }.
log-draw = { $moderator }: an mayar da wasa { $number } canjaras.
log-bar = { $moderator }: an dakatar da { $member }.
log-unbar = { $moderator }: an ɗage dakatarwar { $member }.
log-season = { $moderator }: an rufe kaka ta { $number }.
admin-bar-question-unrated = A dakatar da { $member } daga teburin gwanaye? Babu wasan maki na mamban a nan, don haka maki ba zai canza ba, kuma ba za a ƙirga wasannin mamban na nan gaba ba. Idan an goge bayanan mamban, tsofaffin wasannin ba su da suna kuma dakatarwa ba ta shafe su ba: `/dara-admin void` yana cire su ɗaya bayan ɗaya.
admin-bar-done-unrated = An dakatar da { $member }. Babu wasan maki na mamban a nan, don haka maki bai canza ba.
admin-unbar-done-unrated = An ɗage dakatarwar { $member }. Babu wasan maki na mamban a nan, don haka maki bai canza ba.
bot-bar = Bot ba ya shiga teburin gwanaye, don haka ba a iya dakatar da shi.

## The live board: its links in Discord, and then its page's words, which are plain text

command-dara-live = Ku sami mahaɗinku na allon kai tsaye, don wasa ko kallo a burauza
button-live = Allon kai tsaye
button-watch = Kalla kai tsaye
button-replace-links = Sauya mahaɗaina
live-seat =
    ## [Yi wasa { $game } a allon kai tsaye]({ $link })
    Ku danna ko ku ja 'ya'yan. Allon da ke nan ma zai ci gaba da aiki.
    -# Kada ku ba kowa wannan mahaɗi: duk wanda ke da shi zai yi wasa da sunanku. Wa'adinsa zai ƙare nan da kwana { $days }.
live-watch =
    ## [Kalli wasa { $game } kai tsaye]({ $link })
    -# Wannan mahaɗi na kallo ne kawai. Wa'adinsa zai ƙare nan da kwana { $days }.
live-replaced = Mahaɗanku na baya sun daina aiki.
no-live-board = Allon kai tsaye a kashe yake. Mai gudanar da wannan bot na iya kunna shi ta hanyar ba shi adireshin yanar gizo.
web-connecting = Ana haɗawa…
web-offline = Babu intanet. Wasanku yana nan lafiya, kuma wannan shafi zai sabunta kansa.
web-no-link = Don buɗe wasa a nan, ku rubuta /dara live a Discord, ku bi mahaɗinsa.
web-dead-link = Wa'adin wannan mahaɗi ya ƙare, ko an sauya shi. Ku rubuta /dara live a Discord don samun sabo.
web-no-game = Ba za a iya nuna wannan wasa ba kuma. /dara games a Discord yana nuna naku.
web-too-many-pages = Shafukan da aka buɗe da mahaɗanku sun yi yawa. Ku rufe ɗaya, sai wannan ya ci gaba.
web-crowded = Allon kai tsaye ya cika. Wannan shafi zai ci gaba da gwadawa, kuma allon Discord yana aiki har yanzu.
web-too-fast = Wannan shafi ya aika abubuwa da yawa lokaci guda. Zai ci gaba nan da ɗan lokaci.
web-bad-message = Wannan shafi ya aika abin da ba a iya karantawa. Don Allah ku sake loda shi.
web-outdated = Wasan ya riga ya yi gaba, don haka ba a canza kome ba.
web-wrong-channel = An daina yarda a yi wasa a tashar wannan wasa. Ku fara na gaba a Discord.
web-awaiting-opponent = Kun shirya. Wasanku na gaba zai bayyana a nan.
web-your-turn = Yinku ne
web-prompt-drop = Yinku ne: ku dasa ɗa.
web-prompt-pair = Yinku ne: ku dasa 'ya'ya biyu.
web-prompt-second = Ku dasa ɗa na biyu.
web-prompt-counter = Yinku ne: ku tura ɗa.
web-prompt-target = Ina za ku tura { $square }?
web-prompt-victim = Jeri! Ku zaɓi ɗan da za ku ci.
web-sending = Ana aika tafiyarku…
web-to-play = Yin { $player } ne.
web-held = { $player } na jira har wani wasan maki mai irin wannan yanayi ya ƙare.
web-played = Tafiyar { $player }: { $turn }.
web-start = Farkon wasan.
web-earlier = Wannan yanayin baya ne: ku danna allon don komawa.
web-taken-back = An janye tafiya.
web-next-game = An fara wasa na gaba.
web-first-turn = tafiyar farko
web-undo = Janye
web-draw = Tayin canjaras
web-resign = Yi saranda
web-claim = Karɓi nasara
web-rematch = Sake wasa
web-next-level = Mataki na gaba
web-ready = Na shirya
web-offered = An yi tayi…
web-accept = Karɓa
web-decline = Ƙi
web-cancel = Ci gaba
web-resign-question = Za ku yi saranda a wannan wasa?
web-draw-offer = Abokin wasanku na tayin canjaras.
web-undo-offer = Kun yarda a janye tafiya?
web-rematch-offer = Abokin wasanku na so a sake wasa.
web-declined = Ba a karɓi tayinku ba.
web-board = Allo
web-keys = Maɓallan kibiya suna motsawa, Enter yana zaɓar gida, Escape kuma yana sake fara tafiyar.
web-empty = babu kome
web-white = fari
web-black = baƙi
web-frozen = daskararre
web-in-row = a cikin jeri
web-chosen = an zaɓa
web-can-choose = ana iya zaɓa
web-can-take = ana iya ci
web-hand = A hannu: { $count }
web-captives = An ci: { $count }
web-rows-made = Jerin da aka haɗa: { $count }
web-turns = Tafiye-tafiye
web-first = Zuwa farko
web-previous = Tafiya ɗaya baya
web-next = Tafiya ɗaya gaba
web-last = Zuwa tafiya ta ƙarshe
web-sound = Sauti

## The demo: its page's words, which are plain text but for `code`, and then its refusals

page-title = Gwajin Dara
page-about = Ainihin bot ɗin, a wannan kwamfuta. Babu abin da ke zuwa Discord daga nan.
page-language = Harshe
page-channels = Tashoshi
page-messages = Saƙonni
page-suggestions = Shawarwari
page-stopped = Gwajin ya tsaya. Ku gudanar da `dara demo` don ci gaba.
page-not-running = Gwajin ba ya gudana.
page-welcome = Barka da zuwa Dara
page-introduction = Wasa daga Najeriya: ku dasa 'ya'yanku, ku tura su su haɗa jerin uku, ku ci ɗan abokin wasanku ɗaya a kowane jeri. Ku fara da dannawa, ko ku rubuta `/` don ganin duk umarnai.
page-play = Wasa da kwamfuta
page-play-detail = Mataki 1 cikin 8, kuma ku za ku fara
page-live = Gwada allon kai tsaye
page-live-detail = Ku bi mahaɗin, ku danna ko ku ja 'ya'yan
page-learn = Koyi wasan
page-learn-detail = Minti biyar, a kan ainihin allon
page-challenge = Ƙalubalanci aboki
page-challenge-detail = Sannan ku sauya mamba, a ƙasa, don karɓa
page-tournament = Shirya gasa
page-tournament-detail = Ku shiga, ku saka kwamfuta, ku danna Fara
page-tournament-name = Kofin Juma'a
page-puzzle = Warware kacici-kacicin yau
page-puzzle-detail = Sabo kowace rana
page-leaderboard = Duba teburin gwanaye
page-leaderboard-detail = Maki, tsani da kacici-kacici
page-show-commands = Nuna umarnai
page-line = Saƙo ko umarni
page-line-hint = Ku rubuta / don umarnai
page-send = Aika
page-you-are = Ku ne
page-moderator = Mai kula, mai ikon amfani da /dara-admin da /dara-tournament
page-mentioned = (an ambata)
page-app = MANHAJA
page-used = { $command } daga { $member }
page-silent = An saka ba tare da sanarwa ba
page-private = Ku kaɗai ke ganin wannan
page-dismiss = Kawar
page-unknown = ba a sani ba
page-message-gone = Wannan saƙo ba ya nan yanzu.
demo-needs-script = Gwajin yana buƙatar JavaScript.
demo-own-page-only = Gwajin yana amsa wa shafinsa ne kawai, a wannan kwamfuta.
demo-length = Saƙo yana ɗaukar haruffa 1 zuwa { $most }.
demo-no-such-member = Babu wannan mamba.
demo-no-file = Ba a zaɓi fayil ba. Ku ƙare layin da “file:” don zaɓar ɗaya.
demo-gone = Wannan saƙo ko zare ba ya nan yanzu.
demo-broke = Bot ɗin ya kasa amsawa. Don Allah ku sake gwadawa.
demo-no-such-command = Babu wannan umarni. Ku rubuta / don ganin su duka.
demo-option-missing = Dole a cike “{ $option }”.
demo-option-twice = An ba da “{ $option }” sau biyu.
demo-option-too-long = “{ $option }” ba ya ɗaukar fiye da haruffa { $most }.
demo-option-range = “{ $option }” lamba ce daga { $least } zuwa { $most }.
demo-option-choices = “{ $option }” ɗaya ne daga: { $choices }.
demo-option-stray = Wannan umarni ba shi da zaɓi don “{ $typed }”.

## Words that are read in a typed time: en-US.ftl explains them

typed-days = Litinin, Talata, Laraba, Alhamis, Juma'a Jumma'a, Asabar, Lahadi, yau, gobe
typed-months = Janairu, Fabrairu, Maris, Afrilu, Mayu, Yuni, Yuli, Agusta, Satumba, Oktoba, Nuwamba, Disamba
typed-words = da ƙarfe karfe ran ranar ga, bayan, minti mintuna, awa awanni, kwana kwanaki, mako makonni, tsakar-rana, daidai
typed-customs = day-first
