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
command-dara-undo = Ku janye tafiyarku ta ƙarshe, a wasan da ba na maki ba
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
option-level = Ƙarfin kwamfuta, daga 1 zuwa 8 (asali: 3)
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
command-dara-tournament-cancel = Ku soke gasa
command-dara-tournament-remove = Ku cire mamba daga gasa
command-dara-tournament-export = Ku sami matsayi ko wasannin gasa a fayil ɗin jadawali
option-name = Sunan gasar
option-format = Yadda ake haɗa 'yan wasa
option-rounds = A tsarin Swiss: yawan zagaye (asali: gwargwadon yawan 'yan gasa)
option-games = Yawan wasanni a kowace karawa; idan 2 ne, kowa zai yi Fari sau ɗaya
option-minutes = A fage: tsawon lokacinsa (asali: 30)
option-every = A kowa-da-kowa: a riƙa buɗe zagaye bisa kalanda, sai gasar ta zama lig
option-starts = Kamar 45m, 2d, ko 2027-03-05 19:00 +01:00 (asali: idan kun danna Fara)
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
button-admin-void = Rushe wasan
button-admin-bar = Dakatar da mamban
button-admin-season = Fara sabuwar kaka
pick-table = Sauran tebura da kakanni na wasa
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
button-entrants = 'Yan gasa
button-standings = Matsayi
button-games = Wasanni
button-cancel-tournament = Soke gasar
button-remove-entrant = Cire mamban
pick-no-computer = Kwamfuta ba za ta shiga ba
pick-computer = Da { $level } za a yi, ba na maki ba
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

## Challenges

challenge-open = **{ $challenger }** na ƙalubalantar kowa a yi wasa!
challenge-named = { $opponent }, **{ $challenger }** na ƙalubalantar ku a yi wasa!
challenge-rematch = { $opponent }, **{ $challenger }** na so a sake wasa!
challenge-side = { $challenger } ke da { $side }
challenge-random-side = za a raba ɓangarori da ƙuri'a
challenge-lapses = -# Wa'adinsa zai ƙare { $when }.
challenge-newcomer = Ba ku san wasan ba? `/dara learn` zai koya muku cikin minti biyar.
challenge-declined = Ƙalubalen { $challenger } bai sami karɓuwa wurin { $opponent } ba.
challenge-cancelled = An soke wannan ƙalubale bisa buƙatar { $challenger }.
challenge-lapsed = Ƙalubalen { $challenger } ya rufe.
accepted = { $challenger }, ƙalubalenku ya sami karɓuwa wurin { $opponent }: an fara [wasa { $game }]({ $link }).
game-in-thread =
    ### { $players }
    Wasa { $game } · { $terms }. Allon yana cikin zaren wannan saƙo.
over-daily-limit = -# Ku biyun kun cika wasanninku 10 na maki a yau, don haka wannan ba na maki ba ne.
challenge-series = Jimillar wasanni zuwa yanzu, ta { $challenger } da farko: **{ $own }–{ $other }**

## The board

board-players = { $white } da { $black }
board-number = Wasa { $game }
board-assisted = da taimako, don haka ba zai shiga tsani ba
board-last-turn = Tafiyar { $player }: `{ $turn }`.
board-to-play = Yin { $player } ne. { $prompt }
board-thinking = { $player } na tunani…
board-deadline = ⏱️ Lokaci zai ƙare { $when }.
board-newcomer = -# Wasanku na farko ne? `/dara learn` zai koya muku cikin minti biyar.
board-ratings = Maki: { $changes }
board-barred = -# Maki bai canza ba, domin an dakatar da ɗaya daga 'yan wasan daga teburin gwanaye.
board-private = -# Discord ba ya barin wannan manhaja ta saka saƙo a fili a nan, don haka ku kaɗai ke ganin wannan allo.
superseded = -# Wannan saƙo ya tsufa.
board-moved = -# Wasa { $game } yana kan [wannan allo]({ $link }).
prompt-drop = Ku dasa ɗa{ $controls ->
        [files] : ku zaɓi ginshiƙinsa.
       *[squares] : ku zaɓi gidansa.
    }
prompt-first-drop = Ku dasa 'ya'ya biyu{ $controls ->
        [files] : ku zaɓi ginshiƙin na farko.
       *[squares] : ku zaɓi gidan na farko.
    }
prompt-second-drop = Ɗaya yana { $first }{ $controls ->
        [files] : ku zaɓi ginshiƙin na biyu.
       *[squares] : ku zaɓi gidan na biyu.
    }
prompt-counter = Ku zaɓi ɗan da za ku tura.
prompt-target = Ina za ku tura { $from }?
prompt-victim = `{ $slide }` ya kawo ci! { $count ->
        [one] Wane ɗa za ku ci?
       *[other] Wane ɗa za ku fara ci?
    }
more = Me kuke so ku yi a wasa { $game }?
done-elsewhere = An yi. [Allon]({ $link }) yana nan a tasharsa.
turn-reminder = { $player }, yinku ne a [wasa { $game }]({ $link }).
claim-offer = { $player }, kwana bakwai ke nan babu tafiya daga { $opponent } a [wasa { $game }]({ $link }). Kuna iya karɓar nasara, ko ku ci gaba da jira.
ended = { $players }: [wasa { $game }]({ $link }) ya ƙare.
board-series = jimilla { $white }–{ $black }
board-first-deadline = ⏱️ Wa'adin tafiya ta farko zai cika { $when }.
board-clock-running = { $side } **lokaci zai ƙare { $when }**
time-warning = { $player }, lokacinku ya kusa ƙarewa a [wasa { $game }]({ $link }).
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
board-held = { $player } na jira: wannan yanayi ya yi kusa sosai da wani wasan maki ko na gasa da abokin wasan ke yi. Kwamfutar za ta ci gaba idan wancan wasan ya ƙare.

## Endings

end-too-few-counters = 🏆 **{ $winner } ke da nasara**: 'ya'yan { $loser } sun gaza uku.
end-trapped = 🏆 **{ $winner } ke da nasara**: an kulle { $loser }, babu tafiyar da doka ta yarda.
end-three-rows = 🏆 **{ $winner } ke da nasara** kai tsaye, da jeri uku kafin jerin farko na { $loser }.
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
alt-replay = Hoto mai motsi na tafiya { $turns } na wasan. Yanayi na ƙarshe: { $position }
alt-chances = Zanen damar nasarar Fari bayan kowace ɗaya daga tafiya { $turns }.
alt-ratings = Zanen makin { $variant } a cikin { $games ->
        [one] wasa ɗaya
       *[other] wasanni { $games }
    }, wanda ya tsaya a { $rating }.
alt-bracket = Jadawalin sili-ɗaya-ƙwale, da sakamakon kowace karawa. Maɓallin Wasanni ma yana nuna haka.
alt-cross-table = Teburin karawa: waɗanda ke kan gaba bisa matsayi, da sakamakonsu da makinsu. Maɓallin Wasanni ma yana nuna haka.
alt-table = Hoton teburin, wanda saƙon ya kawo a rubuce ma.

