# The bot's words in Brazilian Portuguese, model-written. docs/languages.md says how to correct them.
#
# Glossary
#   counter: peça
#   drop: colocar, colocação
#   slide: mover, movimento
#   row of three: trinca
#   line (of any length): linha
#   take, capture: capturar, captura
#   turn: lance (what is played), vez (whose it is)
#   square: casa
#   file: coluna
#   rank: fileira (of the board), lugar (in a table)
#   board: tabuleiro
#   hand: mão
#   side: lado
#   White, Black: brancas, pretas
#   trap: encurralar
#   frozen: congelada
#   game: partida
#   record (of a game): registro
#   opponent: oponente
#   the computer: o computador
#   engine: motor
#   draw: empate
#   resign: desistir
#   undo: desfazer
#   void: anular, anulada
#   forfeit: W.O.
#   rating: rating
#   rated, unrated: ranqueada, não ranqueada
#   leaderboard, standings: classificação
#   ladder: escada
#   challenge: desafio, desafiar
#   rematch: revanche
#   clock: relógio
#   hint: dica
#   puzzle: problema
#   streak: sequência
#   review: revisão, revisar
#   turning point: momento decisivo
#   inaccuracy: imprecisão
#   mistake: erro
#   blunder: erro grave
#   tournament: torneio
#   entrant: participante
#   round: rodada
#   pairing: confronto, emparceirar
#   bye: bye
#   Swiss: suíço
#   round robin: todos contra todos
#   knock-out: mata-mata
#   arena: arena
#   league: liga
#   lobby: lobby
#   home channel: canal principal
#   thread: tópico
#   season: temporada
#   ruling: decisão
#   bar (from the leaderboard): barrar
#   remove (from a tournament): remover
#   block: bloquear

## Commands: at most 100 characters each

command-dara = Jogue Dara, o jogo nigeriano de três em linha, e seus parentes
command-dara-challenge = Desafie um membro, ou qualquer pessoa
command-dara-play = Jogue contra o computador
command-dara-move = Digite um lance, como c3, c3-c4 ou c3-c4xe5
command-dara-board = Publique de novo o tabuleiro da sua partida
command-dara-games = Liste suas partidas, primeiro as que esperam por você
command-dara-resign = Desista de uma partida
command-dara-draw = Proponha empate
command-dara-undo = Desfaça seu último lance. Uma pessoa precisa aceitar
command-dara-export = Baixe o registro de uma partida em arquivo de texto
command-dara-leaderboard = Veja a classificação deste servidor
command-dara-profile = Veja os ratings, resultados e últimas partidas de alguém
command-dara-rules = Leia as regras de uma variante, com dicas
command-dara-help = Veja o que este bot faz
command-dara-hint = Peça um bom lance, em uma partida contra o computador
command-dara-review = Veja onde uma partida encerrada foi ganha e perdida
command-dara-replay = Compartilhe uma partida como animação
command-dara-learn = Aprenda a jogar em cinco minutos
command-dara-puzzle = Resolva o problema de hoje, e depois outros do seu nível
command-dara-settings = Escolha seu idioma, lembretes, controles e tema
command-dara-privacy = Veja, baixe ou apague o que é guardado sobre você
menu-challenge = Desafiar no Dara
menu-profile = Perfil do Dara
command-dara-admin = Gerencie o Dara neste servidor
command-dara-admin-channels = Limite as partidas a certos canais e seus tópicos, ou veja as configurações
command-dara-admin-threads = Dê a cada partida seu próprio tópico
command-dara-admin-variant = Defina a variante jogada por padrão
command-dara-admin-end = Encerre uma partida travada, ou decida quem vence uma
command-dara-admin-void = Anule uma partida e recalcule os ratings
command-dara-admin-bar = Barre um membro da classificação e recalcule os ratings
command-dara-admin-unbar = Readmita um membro barrado e recalcule os ratings
command-dara-admin-season = Inicie uma nova temporada; a classificação antiga segue visível
option-opponent = Oponente (padrão: qualquer pessoa)
option-variant = Dara, ou um de seus parentes
option-board = O tamanho do tabuleiro, se a variante tiver vários
option-side = Seu lado (padrão: aleatório; contra o computador a partir de uma posição, o lado da vez)
option-rated = Se a partida conta para a classificação (padrão: sim)
option-clock = O tempo para a partida toda, ou por lance
option-level = A força do computador, de 1 a 8 (padrão: o próximo a vencer)
option-turn = Como c3, c3-c4 ou c3-c4xe5
option-game = O número da partida
option-player = O membro (padrão: você)
option-allow = Um canal onde permitir partidas
option-disallow = Um canal para tirar da lista
option-everywhere = Limpe a lista, para permitir partidas em qualquer canal
option-enabled = Sim ou não
option-member = O membro
command-dara-admin-clock = Defina o relógio dos desafios que não indicam um
option-winner = Quem vence (padrão: ninguém, e a partida fica sem resultado)
command-dara-tournament = Organize torneios e ligas que funcionam sozinhos
command-dara-tournament-create = Publique um torneio para os membros entrarem
command-dara-tournament-start = Inicie um torneio agora
command-dara-tournament-reschedule = Remarque um torneio. Os participantes ficam
command-dara-tournament-pause = Pause o início ou a próxima rodada de um torneio
command-dara-tournament-resume = Retome um torneio pausado
command-dara-tournament-readmit = Readmita um membro removido
command-dara-admin-timezone = Defina o fuso dos horários digitados sem fuso
option-zone = Como America/Sao_Paulo ou UTC-3
command-dara-tournament-cancel = Cancele um torneio
command-dara-tournament-remove = Remova um membro de um torneio
command-dara-tournament-export = Baixe a classificação ou as partidas de um torneio em planilha
option-name = O nome do torneio
option-format = Como os confrontos são definidos
option-rounds = No suíço: o número de rodadas (padrão: conforme os participantes)
option-games = Partidas por confronto; com 2, cada um joga de brancas uma vez
option-minutes = Na arena: quantos minutos dura (padrão: 30)
option-every = No todos contra todos: abre as rodadas pelo calendário, formando uma liga
option-starts = Como 45m, 19:00, amanhã 18h, sexta 19:00 UTC ou 2027-03-05 19:00
option-tournament = O torneio (padrão: o deste canal)
option-table = O que exportar
command-dara-analyse = Explore com o motor uma partida encerrada, uma posição, um registro ou a abertura
option-position = Uma posição inicial, em uma linha de texto
option-file = Um registro de partida, como o de /dara export
command-dara-admin-language = Defina o idioma das mensagens públicas do bot
option-language = Um idioma, ou Automático, em que o tabuleiro segue seus jogadores

## Names

side-white = Brancas
side-black = Pretas
side-random = Aleatório
level = { $name } (nível { $number })
level-1 = Lebre
level-2 = Cabra
level-3 = Carneiro
level-4 = Chacal
level-5 = Hiena
level-6 = Leopardo
level-7 = Leão
level-8 = Jabuti
clock-none = Sem relógio
clock-1m = 1 minuto por lance
clock-5m = 5 minutos por lance
clock-1h = 1 hora por lance
clock-1d = 1 dia por lance
clock-3d = 3 dias por lance
rated = ranqueada
unrated = não ranqueada
anonymous = Anônimo
anyone = qualquer pessoa
game-label = Partida { $game } · { $setup } · { $opponent }
pairing = Partida { $game }: { $white } x { $black }
tally = { $wins } V · { $draws } E · { $losses } D
theme-wood = Madeira entalhada
theme-sand = Areia
theme-contrast = Alto contraste
side-draw = Empate
clock-total = { $clock }: { $minutes } minutos para cada lado, e mais { $seconds } segundos por lance
from-position = a partir de uma posição
language-name = Português (Brasil)
language-auto = Idioma automático

## Buttons and selects: at most 80 characters each

button-accept = Aceitar
button-decline = Recusar
button-cancel = Cancelar
button-cancel-challenge = Cancelar desafio { $number }
button-back = Voltar
button-more = Mais
button-board = Descer o tabuleiro
button-resign = Desistir
button-draw = Propor empate
button-undo = Desfazer
button-claim = Reivindicar
button-hint = Dica
button-rules = Regras
button-rematch = Revanche
button-review = Revisar
button-replay = Replay
button-dismiss = Deixa pra lá
button-previous = Anterior
button-next = Próximo
button-learn = Aprender a jogar
button-play = Enfrentar o computador
button-challenge-friend = Desafiar alguém
button-now = Jogar agora
button-over-days = Em vários dias
button-make-home = Tornar principal
button-step-through = Ver lance a lance
button-turning-point = Próximo momento decisivo
button-overview = Resumo
button-skip = Pular
button-next-lesson = Próxima lição
button-first-game = Jogar o nível 1
button-start-over = Recomeçar
button-next-puzzle = Próximo problema
button-reveal = Ver a solução
button-erase = Apagar meus dados
button-erase-now = Apagar de vez
button-admin-end = Encerrar a partida
button-admin-change = Mudar o resultado
button-admin-void = Anular a partida
button-admin-bar = Barrar o membro
button-admin-season = Iniciar nova temporada
pick-table = Outras tabelas e temporadas
pick-variant = Outras variantes
pick-theme = O tema do tabuleiro
switch-reminders = Lembretes: { $state ->
        [on] sim
       *[off] não
    }
switch-challenges = Desafios: { $state ->
        [on] sim
       *[off] não
    }
switch-animation = Animação: { $state ->
        [on] sim
       *[off] não
    }
switch-compact = Controles: { $state ->
        [on] compactos
       *[off] grade
    }
button-resign-or-more = Desistir, ou mais…
button-draw-offered = Empate proposto: responder…
button-undo-asked = Pedem para desfazer: responder…
button-compact-controls = Controles compactos
button-usual-controls = Controles normais
button-describe = O tabuleiro em texto
button-next-level = Próximo: { $level }
key-file = Coluna { $file }
key-rank = Fileira { $rank }
key-drop = Colocar em { $square }
key-slide = Mover { $square }
key-take = Capturar { $square }
key-left = { $square ->
        [none] Esquerda
       *[other] Esquerda, para { $square }
    }
key-up = { $square ->
        [none] Subir
       *[other] Subir para { $square }
    }
key-down = { $square ->
        [none] Descer
       *[other] Descer para { $square }
    }
key-right = { $square ->
        [none] Direita
       *[other] Direita, para { $square }
    }
button-join = Entrar
button-leave = Sair
button-come-back = Entrar de novo
button-ready = Quero jogar
button-pause = Pausar
button-start = Iniciar
button-pause-arena = Pausar a arena
button-pause-tournament = Pausar
button-resume = Retomar
button-reschedule = Remarcar
button-later-quarter = 15 minutos depois
button-later-hour = Uma hora depois
button-later-day = Um dia depois
button-later-week = Uma semana depois
button-entrants = Participantes
button-standings = Classificação
button-games = Partidas
button-cancel-tournament = Cancelar o torneio
button-remove-entrant = Remover o membro
pick-no-computer = O computador não participa
pick-computer = { $level } participa, sem valer rating
button-why = Por quê?
button-retry = Tentar de novo
button-better = Lance melhor
button-play-from = Jogar daqui
button-back-to-review = Voltar à revisão
button-mistakes = Meus erros
button-next-mistake = Próximo erro
button-analyse = Analisar
button-first = Início
button-last = Fim
button-tap-turns = Testar lances
button-steps = Retroceder, e mais
button-share = Compartilhar
button-restore = Voltar à partida
pick-language = Seu idioma
pick-topic = Mais ajuda, por assunto
pick-member = Escolha um membro

## Challenges

challenge-open = { $challenger } desafia qualquer pessoa para uma partida de Dara!
challenge-named = { $opponent }, { $challenger } desafia você para uma partida de Dara!
challenge-rematch = { $opponent }, { $challenger } quer revanche!
challenge-side = { $challenger } joga de { $side }
challenge-random-side = lados por sorteio
challenge-lapses = -# Expira { $when }.
challenge-newcomer = Não conhece o jogo? `/dara learn` ensina em cinco minutos.
challenge-declined = { $opponent } recusou o desafio de { $challenger }.
challenge-cancelled = { $challenger } cancelou o desafio.
challenge-lapsed = O desafio de { $challenger } não está mais aberto.
accepted = { $challenger }, { $opponent } aceitou seu desafio, e sua partida de Dara começou.
game-in-thread =
    ### { $players }
    Partida { $game } · { $terms }. O tabuleiro está no tópico desta mensagem.
over-daily-limit = -# Vocês já jogaram entre si as 10 partidas ranqueadas de hoje, então esta não é ranqueada.
challenge-series = A série até agora, com { $challenger } primeiro: **{ $own }–{ $other }**
invite-whom = Com quem você quer jogar?
invite-pace =
    Quando você quer jogar com { $member }?
    - **Agora**: { $now }
    - **Em vários dias**: { $days }

## The board

board-players = { $white } x { $black }
board-number = Partida { $game }
board-assisted = não vale para a escada
board-last-turn = { $player } jogou `{ $turn }`.
board-mover = Vez de { $player }
board-draw-offered = 🤝 **{ $player } propõe empate**
board-undo-asked = ↩️ **{ $player } pede para desfazer**
board-time-short = ⚠️ **{ $player }, resta pouco tempo**
board-own-turn = jogou `{ $turn }`
board-your-turn-is-next = Depois é a sua vez.
board-thinking = { $player } está pensando…
board-newcomer = Coloque uma peça, ou use `/dara learn`.
board-ratings = Ratings: { $changes }
board-barred = -# Nenhum rating mudou, porque um dos jogadores está barrado da classificação.
board-private = -# O Discord não deixa este app publicar para todos aqui, então só você vê este tabuleiro.
superseded = -# Esta mensagem está desatualizada.
board-moved = -# A partida { $game } está [neste tabuleiro]({ $link }).
prompt-drop = Coloque uma peça: { $controls ->
        [files] escolha a coluna.
       *[squares] escolha a casa.
    }
prompt-first-drop = Primeira de duas: { $controls ->
        [files] escolha a coluna.
       *[squares] escolha a casa.
    }
prompt-second-drop = { $first }, e mais uma: { $controls ->
        [files] escolha a coluna.
       *[squares] escolha a casa.
    }
prompt-counter = Escolha uma peça para mover.
prompt-target = Para onde vai a peça de { $from }?
prompt-victim = { $count ->
        [1] Qual peça você captura?
       *[other] Qual peça você captura primeiro?
    }
more = O que você quer fazer na partida { $game }?
controls-changed = Feito. Todos os tabuleiros terão esses controles na sua vez.
done-elsewhere = Feito. [O tabuleiro]({ $link }) continua no canal dele.
turn-reminder = { $player }, é a sua vez no Dara: { $opponent } jogou { $turn }.
turn-reminder-first = { $player }, é a sua vez de começar a partida de Dara contra { $opponent }.
claim-warning = { $player }, ainda é a sua vez no Dara. Você tem no máximo { $time } até que { $opponent } possa reivindicar a vitória.
ping-time-left = Você tem no máximo { $time }.
ping-first-turn = Cada lado tem { $time } para o primeiro lance.
game-ended = { $players }, a partida { $game } de Dara terminou: { $ending }
ping-winner = { $winner } venceu { $loser }.
ping-draw = deu empate.
ping-no-result = ficou sem resultado.
span-minutes = { $count ->
        [1] 1 minuto
       *[other] { $count } minutos
    }
span-hours = { $count ->
        [1] 1 hora
       *[other] { $count } horas
    }
span-days = { $count ->
        [1] 1 dia
       *[other] { $count } dias
    }
claim-offer = { $player }, { $opponent } não joga há sete dias. Você pode reivindicar a vitória, ou continuar esperando.
board-series = série { $white }–{ $black }
time-warning = { $player }, seu tempo está acabando contra { $opponent }: você tem no máximo { $time }.
words-title = Partida { $game } após { $turns ->
        [1] 1 lance
       *[other] { $turns } lances
    }, na vez das { $side }. As brancas têm { $white } na mão, e as pretas, { $black }.
words-rank = Fileira { $rank }: { $squares }.
words-square = { $square } { $owner ->
        [white] branca
        [black] preta
       *[none] vazia
    }{ $frozen ->
        [yes] {" "}e congelada
       *[no] {""}
    }
board-held = { $player } espera: esta posição é parecida demais com uma partida ranqueada ou de torneio que ainda está em andamento. O jogo continua quando aquela partida terminar.

## Endings

end-too-few-counters = 🏆 **{ $winner } vence**: { $loser } tem menos de três peças.
end-trapped = 🏆 **{ $winner } vence**: { $loser } está com as peças encurraladas, sem lance válido.
end-three-rows = 🏆 **{ $winner } vence** na hora, com três trincas antes de { $loser } formar uma.
end-repetition = 🤝 **Empate**: a mesma posição ocorreu pela terceira vez.
end-no-captures = 🤝 **Empate**: foram 100 movimentos sem captura.
end-resignation = 🏆 **{ $winner } vence**: { $loser } desistiu.
end-agreement = 🤝 **Empate**, de comum acordo.
end-timeout = 🏆 **{ $winner } vence**: o tempo de { $loser } acabou.
end-claim = 🏆 **{ $winner } vence**: { $loser } ficou sete dias sem jogar.
end-idle = **Encerrada sem resultado**: ninguém jogou por 30 dias.
end-moderator = **Encerrada sem resultado** pela moderação.
end-too-short =
    ~~{ $ending }~~
    A partida foi anulada, porque terminou antes de os dois lados jogarem duas vezes.
end-void =
    ~~{ $ending }~~
    A moderação anulou a partida.
end-no-show = **Encerrada sem resultado**: { $loser } não fez o primeiro lance a tempo.
end-adjudication = 🏆 **{ $winner } vence**, por decisão da moderação.
end-adjudication-draw = 🤝 **Empate**, por decisão da moderação.
end-forfeit = 🏆 **{ $winner } vence** por W.O.: { $loser } não fez o primeiro lance a tempo.
end-double-forfeit = **W.O. duplo**: ninguém apareceu para jogar nesta rodada.
ruled = { $players }: a moderação tomou uma decisão sobre a [partida { $game }]({ $link }).
ruled-in-tournament = -# É assim que ela conta em { $occasion }.
end-removal = 🏆 **{ $winner } vence** por W.O.: removeram { $loser } do torneio.
end-cancellation = **Encerrada sem resultado**: o torneio foi cancelado.

## Alt text

alt-none = nenhuma
alt-to-play = É a vez das { $side } neste tabuleiro de { $setup }. Peças brancas: { $white }; pretas: { $black }.
alt-over = A partida terminou neste tabuleiro de { $setup }. Peças brancas: { $white }; pretas: { $black }.
alt-side = { $side }: { $squares }; na mão: { $hand }, perdidas: { $lost }.
alt-frozen = Congeladas: { $squares }.
alt-last-turn = Último lance: { $turn }.
alt-arrow = Lance sugerido: { $turn }.
alt-position = Posição: { $position }
alt-replay = Uma animação { $turns ->
        [1] do único lance
       *[other] dos { $turns } lances
    } da partida. Última posição: { $position }
alt-chances = Um gráfico das chances de vitória das brancas após { $turns ->
        [1] o único lance
       *[other] cada um dos { $turns } lances
    }.
alt-ratings = Um gráfico do rating de { $variant } ao longo de { $games ->
        [1] uma partida
       *[other] { $games } partidas
    }, terminando em { $rating }.
alt-bracket = A chave do mata-mata, com o placar de cada confronto. O botão Partidas lista o mesmo.
alt-cross-table = A tabela cruzada: os líderes em ordem, com seus resultados e pontos. O botão Partidas lista o mesmo.

## Offers, resigning, and lists of games

offer-draw = { $player } propõe empate a você.
offer-undo = { $player } pede para desfazer o último lance que fez.
offer-undo-both = { $player } pede para desfazer o último lance que fez, e com ele a sua resposta. Os dois lances seriam removidos.
offer-in-board = Sua proposta aparece no tabuleiro.
offer-accepted = Você aceitou. O tabuleiro já mostra isso.
offer-declined = Você recusou, e a partida continua.
offer-undo-accepted = { $player } deixou desfazer o lance na [partida { $game }]({ $link }).
offer-draw-declined = { $player } recusou o empate na partida { $game }.
offer-undo-declined = { $player } não deixou desfazer o lance na partida { $game }.
offer-lapsed = Essa proposta não vale mais.
computer-accepts-draw = O computador aceita o empate.
computer-declines-draw = O computador recusa o empate e continua jogando.
resign-question-void = Desistir da partida { $game } contra { $opponent }? Ela será anulada, sem vencedor, porque vocês ainda não jogaram duas vezes cada.
resign-question = Desistir da partida { $game } contra { $opponent }?
dismissed = Tudo bem: fica como está.
export = O registro da partida { $game }.
replay = **Partida { $game }**: { $players }
games-title = ## Suas partidas
games-line = - { $game } · { $setup } · { $opponent } · { $turn ->
        [yours] **sua vez**
       *[theirs] vez do oponente
    }
games-invitation = - { $challenger } [desafiou você]({ $link }) · { $setup }
games-challenge = - Desafio { $number }, para { $opponent } · { $setup }

## Standings

table-ratings = Classificação de { $variant }
table-season = Classificação de { $variant }, temporada { $season }
table-ladder = Escada do computador
table-dailies = Problemas diários
leaderboard-empty = Ainda não há ninguém aqui. Basta uma partida ranqueada para entrar: `/dara challenge`.
ladder-empty = Ninguém venceu o computador aqui ainda: `/dara play`.
dailies-empty = Ninguém resolveu um problema diário aqui ainda: `/dara puzzle`.
leaderboard-own = Seu lugar: { $line }
leaderboard-absent = { $player }, você ainda não está nesta tabela.
leaderboard-unranked = **Um lugar após { $games } partidas**
leaderboard-week = { $points } em 7 dias
leaderboard-ladder = { $player }, na escada do computador você já venceu **{ $level }**. Uma partida ranqueada contra um membro coloca você nesta tabela.
leaderboard-ladder-unbegun = { $player }, na escada do computador você começa por **{ $level }**. Uma partida ranqueada contra um membro coloca você nesta tabela.
leaderboard-provisional = -# Um rating com ? é provisório: baseia-se em poucas partidas, ou em partidas antigas.
leaderboard-page = -# Página { $page } de { $pages }
dailies-score = resolvidos: **{ $solved }** · sequência: { $streak }
profile-empty = Ainda não há partidas encerradas aqui.
profile-barred = -# Membro barrado da classificação deste servidor.
profile-people = Contra pessoas: { $record }
profile-computer = Contra o computador: { $record }
profile-streak-wins = Sequência: { $count ->
        [1] 1 vitória
       *[other] { $count } vitórias
    }
profile-streak-draws = Sequência: { $count ->
        [1] 1 empate
       *[other] { $count } empates
    }
profile-streak-losses = Sequência: { $count ->
        [1] 1 derrota
       *[other] { $count } derrotas
    }
profile-ladder = Computador mais forte vencido: { $level }
profile-puzzles = Rating de problemas: **{ $rating }** · sequência diária: { $streak }
profile-recent = ### Últimas partidas
profile-game = - Partida { $game } · { $setup } · { $result ->
        [win] venceu
        [loss] perdeu para
        [draw] empatou com
       *[void] anulada, contra
    } { $opponent }
profile-title = 🏆 Venceu **{ $name }**, em { $when }
profile-more-titles = 🏆 E { $count ->
        [1] um torneio anterior
       *[other] { $count } torneios anteriores
    }
command-dara-history = Percorra as partidas encerradas de um membro
leaderboard-provisional-heading = Provisório
leaderboard-barred = { $player }, a moderação barrou você das tabelas deste servidor.
leaderboard-missed = { $player }, você não teve nenhuma partida ranqueada nesta tabela.
leaderboard-unplayed = Nenhuma partida ranqueada desta variante foi jogada nessa temporada.
profile-rank = { $rank }º lugar de { $players }
profile-unranked = um lugar após { $games } partidas
profile-peak = máximo: { $rating }
profile-peak-settled = máximo: { $rating }, fora as primeiras partidas
profile-reader = Contra { $reader }: { $record }
history-title = ## Partidas de { $player }
history-against = ## Partidas de { $player } contra { $opponent }
history-count = { $count ->
        [0] Ainda não há partidas encerradas aqui.
        [1] 1 partida encerrada
       *[other] { $count } partidas encerradas
    }
button-challenge = Desafiar
button-history = Todas as partidas
button-review-game = Revisar { $game }

## Help and rules

rules-origin-dara = O jogo do povo dakarkari, da Nigéria, disputado com pedras em covas no chão.
rules-origin-derrah = Uma forma nigeriana do Dara, em que a colocação é livre e as capturas podem ser duplas.
rules-origin-wari = O parente ganês do Dara. Joga-se como o Derrah, e não é o jogo de mancala de mesmo nome.
rules-origin-dala = O parente sudanês do Dara, em que o centro é preenchido primeiro.
rules-origin-alkarhat = Um dos parentes do Dara espalhados pelo Saara e pelo Sudão: o Derrah com treze peças.
rules-origin-shiva = Um dos parentes do Dara espalhados pelo Saara e pelo Sudão, também chamado Kare ou Karnun.
rules-origin-dra = O Dara como é jogado pelo povo tamacheq, do Saara. Também é chamado Dili, Wali ou Kyoti.
rules-common =
    - **Colocar.** Cada lado tem { $counters } peças (tabuleiro: { $boards }). As brancas começam, e vocês se revezam colocando as peças em casas vazias. Colocar nunca captura.
    - **Mover.** Quando sua mão estiver vazia, mova uma peça uma casa para cima, para baixo, para a esquerda ou para a direita.
    - **Capturar.** Mova formando uma trinca (exatamente três em linha, na horizontal ou na vertical) e capture uma peça adversária à sua escolha. Quatro em linha não é trinca.
rules-own-dara =
    - **No Dara**, não se pode alinhar três ao colocar, e cada lance captura uma só vez. Uma peça em trinca fica **protegida**, a menos que todas as da mesma cor estejam em trincas.
rules-own-derrah =
    - **No Derrah**, você pode formar linhas ao colocar, mas elas só capturam depois de desfeitas e refeitas. Duas trincas em um movimento capturam duas peças.
rules-own-wari =
    - **No Wari**, você pode formar linhas ao colocar, mas elas só capturam depois de desfeitas e refeitas. Duas trincas em um movimento capturam duas peças.
rules-own-dala =
    - **No Dala**, você coloca duas peças por vez, primeiro nas quatro casas centrais, e pode formar linhas ao colocar. Sair de uma linha mais longa deixando três também captura. Um movimento captura até duas.
rules-own-alkarhat =
    - **No Alkarhat**, você pode formar linhas ao colocar, mas elas só capturam depois de desfeitas e refeitas. Duas trincas em um movimento capturam duas peças.
rules-own-shiva =
    - **No Shiva**, não se pode alinhar três ao colocar, nem quatro ao mover. A trinca que você forma **congela** para sempre. Duas trincas de uma vez capturam duas peças, e três trincas antes da primeira do oponente vencem na hora.
rules-own-dra =
    - **No Dra**, não se pode alinhar três ao colocar, nem quatro ao mover. Cada lance captura uma só vez.
rules-end =
    - **Vença** deixando seu oponente com duas peças, ou sem lance válido. A mesma posição três vezes, ou 100 movimentos sem captura, é empate (regras da casa).
rules-tips =
    ### Dicas
    - A fase de colocação é metade do jogo: a primeira captura costuma decidi-lo.
    - É pelo centro que passam mais trincas.
    - Ameace duas trincas de uma vez. Só dá para bloquear uma.
rules-tip-four = - Uma quarta peça na linha é desperdício.
rules-tip-protection = - Trinca é proteção, então só abra a sua quando puder fechá-la de novo.
rules-tip-no-protection = - Aqui as trincas não protegem, então capture peças das trincas do oponente.
rules-picture-dara = -# Abaixo, as brancas formaram uma trinca na fileira 3 e podem capturar qualquer peça circulada. A trinca das pretas está protegida.
rules-picture-derrah = -# Abaixo, um só movimento para d3 formou duas trincas, então as brancas capturam duas peças.
rules-picture-wari = -# Abaixo, um só movimento para c3 formou duas trincas, então as brancas capturam duas peças.
rules-picture-dala = -# Abaixo, as brancas tiraram uma peça de uma linha de quatro. As três que ficam capturam.
rules-picture-alkarhat = -# Abaixo, as brancas formaram uma trinca na fileira 3 e podem capturar qualquer peça, até da trinca das pretas.
rules-picture-shiva = -# Abaixo, as brancas formaram uma segunda trinca. As duas estão congeladas, e uma terceira venceria.
rules-picture-dra = -# Abaixo, as brancas formaram uma trinca na fileira 3 e podem capturar qualquer peça, até da trinca das pretas.
rules-origin-doki = O Dara como a maioria das fontes escritas o descreve, sob outro de seus nomes.
rules-own-doki =
    - **O Doki difere do Dara em dois pontos.** Você pode formar uma trinca ao colocar, mas ela só captura depois de desfeita e refeita. E a linha de quatro é proibida, ao colocar ou ao mover, enquanto no Dara é só desperdício.
    - Como no Dara, cada lance captura uma só vez, e uma peça em trinca fica **protegida**, a menos que todas as da mesma cor estejam em trincas.
rules-picture-doki = -# Abaixo, as brancas formaram uma trinca na fileira 3 e podem capturar qualquer peça circulada. A trinca das pretas está protegida.
topic-start = Primeiros passos
topic-playing = Jogar
topic-learning = Melhorar
topic-standings = Classificação e perfis
topic-tournaments = Torneios
topic-settings = Idioma, configurações e privacidade
topic-moderators = Para a moderação
help-start =
    ## Dara
    Coloque suas peças, mova-as para formar trincas (três em linha) e capture a cada trinca.
    Toque abaixo para enfrentar o computador ou alguém, ou aprenda as regras em cinco minutos.
welcome =
    ## O Dara chegou
    Coloque suas peças, mova-as para formar trincas (três em linha) e capture a cada trinca. Toque abaixo para uma primeira partida, ou veja `/dara help`.
    -# Para a moderação: um canal principal recebe um lobby, uma classificação e um problema diário. Escolha este abaixo, ou outro com `/dara-admin home`.
help-playing =
    ## Jogar
    - `/dara challenge` convida alguém que você conhece, ou qualquer pessoa. `/dara lobby` acha uma partida para você jogar ou assistir.
    - `/dara play` inicia uma partida contra o computador, em um de 8 níveis.
    - Toque nos botões abaixo do tabuleiro, ou digite um lance: `/dara move c3`.
    - `/dara live` abre o tabuleiro em um navegador, se quem hospeda o bot tiver ativado isso.
    - `/dara games` lista suas partidas, e `/dara board` desce o tabuleiro de uma delas.
    - `/dara draw`, `/dara undo` e `/dara resign` também estão no menu abaixo de cada tabuleiro.
help-learning =
    ## Melhorar
    - `/dara learn` é um curso de cinco minutos, e `/dara rules` explica as 8 variantes.
    - `/dara puzzle` tem um problema novo por dia, e depois outros do seu nível.
    - `/dara hint` ajuda em uma partida contra o computador.
    - `/dara review` mostra onde uma partida foi ganha e perdida, e deixa você tentar de novo.
    - `/dara analyse` explora uma partida, uma posição ou a abertura.
    - `/dara replay` compartilha uma partida como animação, e `/dara export` dá o registro dela.
help-standings =
    ## Classificação e perfis
    - As partidas entre membros são ranqueadas, por variante e temporada.
    - `/dara leaderboard` tem os ratings, a escada do computador e os problemas diários.
    - `/dara profile` mostra o lugar de um membro, seus títulos e o placar contra você.
    - `/dara history` lista as partidas encerradas desse membro.
help-tournaments =
    ## Torneios
    Para participar, entre pela mensagem de um torneio ou em `/dara lobby`. Você recebe uma menção quando uma partida sua começa.
    Com a permissão Gerenciar eventos:
    - `/dara-tournament create` publica um suíço, um todos contra todos, um mata-mata ou uma arena, que depois funciona por conta própria.
    - `/dara-tournament start` inicia o torneio, e `/dara-tournament cancel` o cancela.
    - `/dara-tournament reschedule` remarca o início. `/dara-tournament pause` pausa o torneio, até `/dara-tournament resume`.
    - `/dara-tournament remove` remove um membro, e `/dara-tournament readmit` o readmite.
    - `/dara-tournament export` dá uma planilha.
help-settings =
    ## Idioma, configurações e privacidade
    - `/dara settings` define seu idioma, lembretes, controles e tema, e lista quem você bloqueou.
    - `/dara privacy` mostra o que é guardado sobre você, e apaga esses dados.
help-moderators =
    ## Para a moderação
    Com a permissão Gerenciar servidor:
    - `/dara-admin home` mantém em um canal um lobby ao vivo, uma classificação e o problema diário.
    - `/dara-admin channels` e `/dara-admin threads` dizem onde as partidas são jogadas.
    - `/dara-admin language`, `/dara-admin timezone`, `/dara-admin variant` e `/dara-admin clock` definem os padrões do servidor.
    - `/dara-admin inspect` dá fatos sobre um membro, e `/dara-admin log` lista as decisões.
    - `/dara-admin check` testa em um canal o que o bot precisa.
    - `/dara-admin end` e `/dara-admin void` decidem sobre uma partida, e `/dara-admin bar` e `/dara-admin unbar`, sobre um membro.
    - `/dara-admin season` reinicia os ratings.

## Hints and reviews

hint =
    💡 Tente `{ $turn }`: { $reason }.
    -# Com dica, esta partida não conta para a escada.
hint-wins = vence a partida
hint-wins-next-turn = vence no seu próximo lance, seja qual for a resposta
hint-captures = forma uma trinca e captura
hint-only-turn = é seu único lance válido
hint-blocks = bloqueia a trinca na { $line }
hint-double-threat = ameaça duas trincas de uma vez
hint-threatens = ameaça uma trinca na { $line }
hint-prepares = prepara uma trinca na { $line }, para quando os movimentos começarem
hint-spoils = ocupa a casa de que as duas peças do oponente na { $line } precisam para uma trinca
hint-pairs = junta duas peças de uma trinca na { $line }
hint-centre = ocupa o centro, por onde passam mais trincas
hint-position = leva à posição que o motor prefere
line-file = coluna { $file }
line-rank = fileira { $rank }
review-working =
    🔎 Revisando a partida { $game }: { $percent }% concluído.
    -# Se isto não avançar, peça a revisão de novo.
review-title = ### Revisão da partida { $game }: { $players }
review-accuracy = { $player }: **{ $percent }%** de precisão
review-steady = Nenhum lance decidiu sozinho esta partida.
review-turning-points = **Momentos decisivos**
review-step = ### Revisão da partida { $game }
review-chance = Chances de vitória das brancas: { $before }% → **{ $after }%**
verdict-best = { $player } jogou `{ $turn }`, o melhor lance.
verdict-good = { $player } jogou `{ $turn }`, um bom lance.
verdict-inaccuracy = { $player } jogou `{ $turn }`, uma **imprecisão**.
verdict-mistake = { $player } jogou `{ $turn }`, um **erro**.
verdict-blunder = { $player } jogou `{ $turn }`, um **erro grave**.

## Lessons, as named in assets/lessons.json

lesson-title = ### Lição { $number } de { $count }: { $title }
lesson-try-again = ❌ { $why }
course-done = 🎓 **O jogo é só isso.** Que tal uma partida de verdade? O nível 1 foi feito para quem está começando.
lesson-drop = Colocar
lesson-drop-task-1 = Você joga de brancas, com 12 peças na mão. Cada lado, na sua vez, coloca uma em uma casa vazia. É pelo centro que passam mais trincas: **coloque em c3.**
lesson-drop-wrong-1 = O lance é válido, mas a casa que queremos é c3.
lesson-drop-task-2 = ✅ As pretas responderam com c4. Você vence formando trincas (três em linha), e um par já é um começo: **coloque à esquerda ou à direita da sua peça.**
lesson-drop-wrong-2 = Essa casa não fica ao lado de c3 na mesma fileira. Tente b3 ou d3.
lesson-drop-done = ✅ Um par. A colocação continua até as duas mãos ficarem vazias.
first-drop-note = -# A lição 1 começa em c3, de onde é fácil construir. As dicas e o guia de aberturas podem começar em outra casa: o motor planeja os movimentos, e pode avaliar outra casa um pouco melhor.
lesson-ban = Ainda sem trincas
lesson-ban-task-1 = Nunca se pode alinhar três ao colocar, por isso a3 e d3 estão riscadas. Mas você pode se preparar: **coloque junto a uma casa riscada**, para poder mover para ela depois.
lesson-ban-wrong-1 = Daí não se chega a a3 nem a d3 em um passo. Olhe acima, abaixo ou ao lado delas.
lesson-ban-done = ✅ Agora falta só um movimento para a trinca. É com esse preparo que se ganham partidas.
lesson-slide = Mover
lesson-slide-task-1 = Com a mão vazia, você move uma peça por vez: uma casa para cima, para baixo, para a esquerda ou para a direita. O par das pretas na fileira 3 quer c3. **Mova uma peça para lá antes**: toque nela e depois na casa.
lesson-slide-wrong-1 = Isso deixa c3 livre. Sua peça em c2 está a um passo de lá.
lesson-slide-done = ✅ Bloqueado. Não há saltos nem diagonais, então uma peça no caminho continua no caminho.
lesson-capture = Trincas capturam
lesson-capture-task-1 = Mova formando uma trinca, na horizontal ou na vertical, e você captura uma peça adversária. Aqui qualquer uma serve; mais adiante você verá quais são protegidas. **Forme uma trinca e escolha sua captura.**
lesson-capture-wrong-1 = Isso não forma trinca. Deixe a3 e b3 onde estão: que outra peça chega a c3?
lesson-capture-done = ✅ Capturada. Deixe seu oponente com só duas peças, e você vence. Você pode sair de uma trinca e voltar para capturar de novo.
lesson-four = Quatro não é trinca
lesson-four-task-1 = Só valem exatamente três. Três peças suas podem chegar a c3. **Escolha a que captura.**
lesson-four-wrong-1 = Isso não alinha exatamente três. Mover c2 para c3 forma uma linha de quatro, e mover b3 para lá deixa um buraco. Que peça sobra?
lesson-four-done = ✅ Exatamente três. Uma quarta peça na linha é desperdício.
lesson-protection = Proteção
lesson-protection-task-1 = As peças de uma trinca têm um brilho dourado e não podem ser capturadas. **Forme sua trinca e capture a única peça que puder.**
lesson-protection-wrong-1 = Isso não forma trinca. Suba c2 para c3.
lesson-protection-done = ✅ A trinca das pretas estava a salvo, e agora a sua também está. Só quando todas as peças de um lado estão em trincas é que uma delas pode ser capturada.
lesson-double = A ameaça dupla
lesson-double-task-1 = Dá para bloquear uma ameaça, mas não duas. **Ache o movimento que ameaça uma trinca nas duas pontas da fileira 3.**
lesson-double-wrong-1 = Isso cria no máximo uma ameaça. Monte um par no meio da fileira 3, para que tanto a2 quanto e3 possam completá-lo.
lesson-double-task-2 = ✅ As pretas bloquearam d3, mas não podiam bloquear as duas. **Forme a outra trinca.**
lesson-double-wrong-2 = Ainda dá para formar a trinca, em a3.
lesson-double-done = ✅ É assim que bons jogadores ganham peças.
lesson-trap = Encurralar
lesson-trap-task-1 = Quem não tem lance válido perde, não importa quantas peças tenha. **Feche a última saída das pretas.**
lesson-trap-wrong-1 = As pretas ainda podem mover. A saída é c6.
lesson-trap-done = ✅ Estão encurraladas, e você vence.

## Puzzles

puzzle-daily = ### O problema de hoje, { $date }
puzzle-title = ### Problema { $number }
puzzle-facts = -# { $setup } · dificuldade { $difficulty } · seu rating de problemas: { $rating }
goal-win-counter = { $side } jogam e **ganham uma peça** { $turns ->
        [1] de imediato
       *[other] em { $turns } lances
    }, sem perder nenhuma em troca.
goal-defend = { $side } jogam: ache **a única defesa** para não perder uma peça.
goal-trap = { $side } jogam e **encurralam** o oponente { $turns ->
        [1] de imediato
       *[other] em { $turns } lances
    }.
goal-win = { $side } jogam e **vencem** { $turns ->
        [1] de imediato
       *[other] em { $turns } lances
    }.
puzzle-wrong = ❌ `{ $turn }` não resolve. Tente de novo.
puzzle-right = ✅ Certo. O oponente responde `{ $reply }`: continue.
puzzle-solved = 🎉 **Resolvido!**
puzzle-solution = A solução: { $turns }
puzzle-rating = Rating de problemas: { $change }
puzzle-streak = 🔥 Sequência diária: { $days ->
        [1] 1 dia
       *[other] { $days } dias
    }
goal-best-drop = { $side } jogam: ache **uma colocação muito melhor** que as outras.
puzzle-judged = -# Colocações aceitas: { $drops }. É a avaliação do motor, já que colocações não podem ser provadas.

## Settings and privacy

settings =
    ## Suas configurações
    Toque em uma para mudá-la. Elas valem em todos os servidores, e um tabuleiro compartilhado segue as de quem está na vez.
    -# Os lembretes mencionam você quando sua vez chega ou uma partida termina na sua ausência, e quando seu tempo está acabando. Com os desafios desativados, ninguém pode desafiar você pelo nome. Os controles compactos vão passo a passo, com nomes completos para leitores de tela.
privacy =
    ## O que é guardado sobre você
    - Seu ID do Discord, e seu nome em cada servidor onde você usou o bot.
    - Suas configurações e idioma, seus desafios e suas partidas: lances, horários, resultados e canal.
    - Seus ratings, e seu progresso em lições e problemas.
    - Os torneios em que você entrou, e os que venceu ou organizou.
    - Seus últimos tabuleiros de análise, e seus erros graves nas partidas revisadas.
    - Seus links para o tabuleiro ao vivo.
    - Quem você bloqueou, onde pediu menções, e as decisões de moderação tomadas por você ou sobre você.
    Nenhuma mensagem sua é lida ou guardada. Os dados de um servidor são apagados 30 dias depois que ele remove o bot, ou um ano após o último uso se ele só adicionou os comandos. O arquivo abaixo é a sua cópia.
privacy-policy = A política de privacidade de quem hospeda o bot: { $link }
erase-question =
    Apagar seus dados em todos os servidores? Isso não pode ser desfeito.
    - Você desiste das suas partidas em andamento, e sai dos seus torneios.
    - São apagados seu ID, nome, configurações, ratings, títulos, problemas, análises, bloqueios, pedidos de menção e partidas contra o computador.
    - Suas partidas contra pessoas, e todas as suas partidas de torneio, ficam sob uma chave anônima, para que os ratings e as classificações dos outros continuem corretos.
    - Se a moderação barrou você, um membro bloqueou você ou removeram você de um torneio não encerrado, esse registro mantém seu ID.
erased = Seus dados foram apagados. Se usar o bot de novo, você começa do zero.
erased-but-backed-up = Os backups anteriores guardam seus dados até serem excluídos, o que por padrão leva cerca de uma semana.
erased-but-barred = Resta uma coisa: a decisão da moderação que barrou você de uma classificação, e que guarda seu ID.

## Moderators

admin-title = ## Dara neste servidor, temporada { $season }
admin-everywhere = - Partidas são permitidas em todos os canais.
admin-channels = - Partidas são permitidas em { $channels } e em seus tópicos.
admin-threads-on = - Cada partida ganha seu próprio tópico.
admin-threads-off = - As partidas ficam no canal onde começam.
admin-variant = - A variante padrão é { $variant }.
admin-end-question = Encerrar a partida { $game } ({ $players }) sem resultado?
admin-void-question = Anular a partida { $game } ({ $players })?
admin-bar-question = Barrar { $member } da classificação? Os ratings são recalculados, em todas as temporadas, como se as partidas desse membro nunca tivessem sido jogadas. `/dara-admin unbar` reverte isso.
admin-season-question = Encerrar a temporada { $season }? O rating de todos recomeça, e a classificação antiga segue visível. Isso não pode ser desfeito.
admin-end-done = A partida { $game } foi encerrada.
admin-void-done = A partida { $game } foi anulada, e não conta para nenhum rating nem classificação.
admin-bar-done = Você barrou { $member }, e os ratings foram recalculados.
admin-unbar-done = Você readmitiu { $member }, e os ratings foram recalculados.
admin-season-done = A temporada { $season } começou.
admin-clock = - O relógio padrão: { $clock }.
admin-win-question = Dar a vitória na partida { $game } ({ $players }) a { $winner }?
admin-draw-question = Declarar empate na partida { $game } ({ $players })?
admin-effect-stops = O jogo para de vez.
admin-effect-ratings = Os ratings seguem a decisão.
admin-effect-ratings-undone = Os ratings são recalculados como se ela nunca tivesse sido jogada.
admin-effect-no-ratings = Nenhum rating muda.
admin-effect-too-short = Nenhum rating muda: ela passa a ser não ranqueada, porque os lados não jogaram duas vezes cada.
admin-effect-reversible = `/dara-admin end` com um `winner` ainda pode dar a ela um resultado depois.
admin-effect-final = A classificação final de **{ $name }** é ajustada. Após esta decisão: { $verdict }
admin-effect-round-stands = Em **{ $name }**, os pontos dela mudam, mas não quem avançou.
admin-effect-pairing = Em **{ $name }**, ela conta para decidir quem avança. Um confronto empatado tem até mais duas partidas.
admin-effect-standings = A classificação de **{ $name }** é ajustada. A partida não é jogada de novo.
admin-effect-bar = Enquanto estiver barrado, o membro perde suas partidas de torneio por W.O. e fica em último lugar, e seus títulos e medalhas passam ao próximo.
admin-zone = - Os horários digitados sem fuso ficam no fuso { $zone }.
admin-clear-question = A partida { $game } está corrompida e não pode ser lida. Encerrá-la sem resultado? Isso não pode ser desfeito.
admin-decide-done = A partida { $game } agora tem resultado.
admin-language = - As mensagens públicas ficam neste idioma: { $language }.
admin-language-auto = - Um tabuleiro usa o idioma dos jogadores, quando é o mesmo. As outras mensagens públicas usam o idioma do servidor no Discord.

## Illegal turns

turn-unreadable = Não consigo ler isso como um lance. Escreva uma colocação como `c3`, um movimento como `c3-c4` e uma captura como `c3-c4xe5`.
turn-incomplete = Esse lance está incompleto. Digite-o inteiro, como `c3-c4xe5`, ou use os botões [do tabuleiro]({ $link }).
turn-too-long = Um lance tem no máximo { $most } caracteres.
illegal-game-over = A partida terminou.
illegal-off-board = { $square } não está no tabuleiro.
illegal-must-drop = Você ainda tem peças na mão, então coloque uma em uma só casa, como `c3`.
illegal-must-drop-pair = Você ainda tem peças na mão, então coloque duas, como `c3,d4`.
illegal-must-slide = Sua mão está vazia, então você move: primeiro uma peça sua, depois a casa para onde ela vai.
illegal-occupied = { $square } está ocupada.
illegal-named-twice = { $square } aparece duas vezes.
illegal-centre-first = O centro vem primeiro: c3, c4, d3 e d4 devem ser preenchidas antes de qualquer outra casa.
illegal-drop-joins-three = Colocar em { $square } alinharia três ou mais, o que esta variante não permite ao colocar.
illegal-no-counter = Não há peça em { $square }.
illegal-not-yours = A peça em { $square } é do seu oponente.
illegal-frozen = A peça em { $square } está congelada, porque fez parte de uma trinca.
illegal-stuck = A peça em { $square } não tem para onde se mover.
illegal-not-adjacent = Uma peça se move uma casa para cima, para baixo, para a esquerda ou para a direita, e { $to } não é vizinha de { $from }.
illegal-slide-joins-four = Mover para { $square } alinharia quatro ou mais, o que esta variante proíbe.
illegal-no-row = Esse movimento não forma trinca (exatamente três), então não captura nada.
illegal-must-capture = Esse movimento forma uma trinca, então precisa capturar.
illegal-too-many-captures = Esse movimento captura só { $count ->
        [1] uma peça
       *[other] { $count } peças
    }.
illegal-not-enemy = Não há peça adversária em { $square }.
illegal-protected = A peça em { $square } está em uma trinca, então está protegida.
illegal-drop-joins-four = Colocar em { $square } alinharia quatro ou mais, o que esta variante proíbe.

## Refusals

working = Trabalhando nisso…{ $queued ->
        [0] {""}
        [1] {" "}Há uma busca na fila.
       *[other] {" "}Há { $queued } buscas na fila.
    }
busy = Estou ocupado agora, e nada foi alterado. Tente de novo.
sorry = Desculpe, algo deu errado do meu lado. Suas partidas estão a salvo: tente de novo.
diagram-key = { $side }: `{ $letter }`, { $hand } na mão
diagram-frozen = as minúsculas são peças congeladas
picture-refused = -# O Discord recusa minhas imagens aqui, então elas vêm como texto. `/dara-admin check` mostra o motivo à moderação.
file-refused = O Discord recusa meus arquivos aqui. `/dara-admin check` mostra o motivo à moderação.
forum = { $channel } é um fórum, que não aceita mensagens. Escolha um canal de texto.
bot-lacks = Não posso publicar em { $channel } sem **{ $permissions }**. Permita isso em Editar canal → Permissões, ou escolha outro canal.
permission =
    { $name ->
        [view-channel] Ver canal
        [send-messages] Enviar mensagens
        [attach-files] Anexar arquivos
        [create-public-threads] Criar tópicos públicos
       *[send-messages-in-threads] Enviar mensagens em tópicos
    }
check-no-discord = Um tabuleiro de exemplo. Isto não é o Discord, então não há nada para testar.
check-running = Verificando este canal. Este tabuleiro de exemplo não aceita lances.
check-ping = A verificação do Dara menciona você, { $name }. Esta mensagem se apaga sozinha.
check-thread-name = Verificação do Dara
check-lacks-nothing = Não falta nenhuma permissão.
check-lacks = Falta aqui: { $permissions }
check-probe =
    { $probe ->
        [reply] Uma imagem em uma resposta
        [edit-reply] Uma imagem ao editar uma resposta
        [keep-picture] Manter uma imagem ao editar
        [emoji] Os emojis do bot
        [post] Uma imagem em uma mensagem
        [edit-post] Uma imagem ao editar uma mensagem
        [ping] Uma menção
        [thread] Um tópico
       *[delete] Apagar
    }
check-not-tried = { $what }: sem teste
check-instead = Em vez disso: { $probe ->
        [keep-picture] cada passo envia a imagem de novo.
        [emoji] os tabuleiros usam emojis padrão.
        [post] os tabuleiros são publicados como texto, quando são. As respostas ainda funcionam.
        [ping] ninguém recebe lembretes, e não pode haver torneios aqui.
        [thread] os tabuleiros ficam no canal, se não for possível criar um tópico.
        [delete] um tabuleiro antigo é reduzido a uma linha.
       *[other] o tabuleiro vem como texto, com os mesmos botões.
    }
check-mend = Para corrigir: { $cause ->
        [permission] conceda ao bot { $permissions } neste canal.
        [uploads-limited] o Discord limitou os envios de arquivos deste servidor. Fale com o suporte do Discord.
        [passing] o Discord estava lento ou ocupado. Verifique de novo em alguns minutos.
        [no-emoji] eles são registrados logo após a inicialização. Se isso continuar, o log do bot diz por quê.
       *[other] nada a fazer aqui. Por favor, inclua isto em um relato de bug.
    }
check-look = -# O exemplo deve ter uma imagem, seis fileiras de cinco botões e peças visíveis. Ele não aceita lances. Você deve ter recebido uma menção. Se um tópico foi criado, ele fica vazio e arquivado, pois não tenho permissão para apagá-lo.
answer-refused = O Discord não quis mostrar minha resposta, mas o que você fez continua valendo. `/dara board` mostra como está uma partida.
card-gone = Essa mensagem não é mais necessária, e será removida.
card-follows = O que você fez valeu. A mensagem será atualizada em instantes.
too-fast = Foram mais de 100 comandos e toques de uma vez. Espere um pouco: você ganha mais dois a cada segundo.
unknown-input = Não conheço esse comando ou controle. `/dara help` lista o que sei fazer.
old-control = Esse controle é antigo, então nada mudou. `/dara games` lista suas partidas, e `/dara help`, o que eu sei fazer.
bad-option = `{ $option }` não aceita esse valor. Escolha um da lista.
missing-option = Este comando precisa da opção `{ $option }`.
bad-game-number = `game` é o número de uma partida, como 12. `/dara games` lista as suas.
no-such-variant = As variantes são { $variants }.
no-such-board = { $variant } só é jogado em { $boards }.
no-such-game = Não existe a partida { $game } aqui.
no-running-game = Você não tem partida em andamento aqui. Comece uma com `/dara challenge` ou `/dara play`.
no-finished-game = Você ainda não tem partida encerrada aqui.
which-game = Você tem várias partidas aqui. De qual está falando?
not-a-player = Você não está jogando esta partida. Comece a sua com `/dara challenge` ou `/dara play`.
not-your-turn = Ainda não é sua vez.
drops-are-over = A colocação já acabou, e essas duas casas não foram jogadas como um movimento. Para mover, ponha um hífen entre elas, como em `c3-c4`.
game-over = A partida { $game } terminou.
out-of-time = O tempo acabou na partida { $game }.
still-running = A partida { $game } ainda está em andamento, e isto é só para partidas encerradas.
outdated = Esse botão ficou desatualizado, então nada foi alterado. `/dara board` mostra como está uma partida.
wrong-channel = Neste servidor, as partidas são jogadas em { $channels }.
servers-only = Isso só funciona em um servidor que adicionou o bot.
channels-only = Isso só funciona em um canal.
nobody-to-challenge = Não há mais ninguém aqui. Desafie alguém em um servidor, ou jogue comigo com `/dara play`.
cannot-be-public = O Discord não deixa este app publicar para todos aqui, então ninguém veria seu desafio. A moderação pode permitir apps externos, ou adicionar o bot.
no-clocks-for-guests = Relógios só funcionam em um servidor que adicionou o bot. Desafie de novo sem relógio.
no-clock-against-computer = Partidas contra o computador não têm relógio. Omita `clock`, ou use `/dara play`.
self-challenge = Você não pode se desafiar. Indique outra pessoa, ou enfrente o computador com `/dara play`.
bot-challenge = Outros bots não podem jogar. Desafie uma pessoa, ou jogue comigo com `/dara play`.
bot-profile = Bots não têm perfil.
challenges-off = Esse membro desativou os desafios.
too-many-games = Você tem { $most } partidas em andamento, que é o limite. Termine uma primeiro.
challenger-has-too-many-games = Quem desafiou tem partidas demais em andamento para começar outra.
too-many-challenges = Você tem { $most } desafios abertos, que é o limite. `/dara games` permite cancelar um.
challenged-too-often = Você desafiou esse membro cinco vezes na última hora. Dê um tempo para a resposta.
challenges-too-often = Na última hora, { $most } desafios seus não foram aceitos, e esse é o limite. Tente mais tarde.
challenge-closed = Esse desafio não está mais aberto.
challenge-not-for-you = Esse desafio não é para você. Faça o seu com `/dara challenge`.
own-challenge = Esse desafio é seu. Espere uma resposta, ou cancele-o.
challenger-only = Só quem desafiou pode cancelar o desafio.
rematch-offered = Você já propôs esta revanche.
rematched = A revanche desta partida já começou.
opponent-erased = Seu oponente apagou os próprios dados, então não pode haver revanche.
already-offered = Essa sua proposta ainda está de pé.
own-offer = Essa proposta é sua. Quem responde é seu oponente.
nothing-to-undo = Você ainda não fez nenhum lance.
too-early-to-claim = Você pode reivindicar uma partida sem relógio quando seu oponente ficar { $days } dias sem jogar.
hints-only-against-computer = As dicas são só para partidas contra o computador.
no-turns-played = Nenhum lance foi feito nessa partida.
one-review-at-a-time = Você só pode pedir uma revisão por vez. A última ainda está a caminho.
no-such-puzzle = Esse problema está encerrado. `/dara puzzle` traz o próximo.
no-such-season = Este servidor não teve essa temporada.
not-a-moderator = Isso exige a permissão Gerenciar servidor.
too-many-channels = As partidas podem ser limitadas a no máximo { $most } canais.
channel-not-listed = Esse canal não está na lista. Permita com `allow` os canais que quiser, e todos os outros ficam de fora.
already-void = A partida { $game } já está anulada.
already-barred = Esse membro já está barrado.
not-barred = Esse membro não está barrado.
ask-later = Isto está demorando demais para aparecer aqui, mas continuo trabalhando. Peça de novo em alguns minutos.
damaged-game = A partida { $game } está corrompida, e não pode ser jogada nem exibida. Enquanto estiver em andamento, a moderação pode encerrá-la com `/dara-admin end`.
other-game = Esse botão era de uma partida que não tenho mais, então nada foi alterado. `/dara games` lista as suas.
already-started = Você acabou de começar essa partida: é a { $game }. `/dara board` desce o tabuleiro dela.
draw-too-soon = Você pode propor empate uma vez a cada { $turns } lances seus.
undo-declined = Seu oponente não deixou desfazer este lance.
too-many-undos = { $most } pedidos seus para desfazer não foram aceitos, e esse é o limite por partida.
same-result = A partida { $game } já tem esse resultado.
out-of-range = Precisa ser um número inteiro de { $least } a { $most }.
no-such-tournament = Esse torneio não existe neste servidor.
no-tournament-here = Este canal não tem torneio. Indique um com `tournament`, ou crie um com `/dara-tournament create`.
which-tournament = Este canal tem vários torneios não encerrados. Indique um com `tournament`.
too-many-tournaments = Este servidor tem { $most } torneios não encerrados, que é o limite. Espere um terminar, ou cancele um.
bad-tournament-name = O nome de um torneio tem de 1 a { $most } caracteres.
option-of-other-format = `{ $option }` é só para `format:{ $format }`.
tournament-needs-clock = Um torneio precisa de relógio, senão uma partida poderia travar uma rodada para sempre. Escolha um, ou omita `clock`.
bad-start = Não entendi isso como um horário de início. Digite um prazo como `45m`, ou um horário como `19:00`, `tomorrow 6pm` ou `2027-03-05 19:00 Africa/Lagos`. Um dia precisa de um horário.
start-in-past = Isso dá { $when }, que já passou. Um horário sem fuso fica no que foi definido com `/dara-admin timezone`, ou então em UTC.
start-passed = Isso já passou: { $when }
start-examples = Como 45m, 19:00, amanhã 18h ou 2027-03-05 19:00
ambiguous-start = Isso pode ser { $first } ou { $second }. Escolha uma das sugestões, ou escreva como em `20:00`, `in 20h` ou `2027-03-05 20:00`.
ambiguous-zone = { $zone } pode ser vários fusos. Indique uma cidade, como `Europe/London`.
no-such-zone = Não conheço esse fuso. Indique uma cidade grande, como `Africa/Lagos`, ou uma diferença de horas, como `UTC+1`.
clocks-change = Os relógios mudam nesse momento, então esse horário ocorre duas vezes ou nenhuma. Acrescente uma diferença de horas, como `+01:00`.
start-too-far = Um torneio pode começar no máximo daqui a { $most } dias.
organiser-only = Isso é para quem organiza o torneio e para membros com Gerenciar eventos.
tournament-begun = Esse torneio já começou.
tournament-over = Esse torneio terminou.
tournament-paused = Esse torneio está pausado. `/dara-tournament resume` o retoma.
tournament-held =
    Pausei seu torneio { $name }, para que ninguém perca por W.O. uma partida que não pôde jogar.
    { $cause ->
        [cannot-post] Não consigo publicar em { $channel }. Use `/dara-admin check` lá para ver quais permissões me dar.
        [channel-deleted] O canal dele foi excluído. Ele pode continuar em outro.
        [bot-removed] O servidor me removeu. É preciso me adicionar de novo.
       *[outage] Fiquei fora do ar, e os jogadores podem ter ido embora. Avise a eles quando o torneio continua.
    }
    Depois use `/dara-tournament resume tournament:#{ $number }` no canal onde ele deve continuar.
tournament-not-paused = Esse torneio não está pausado.
already-removed = Esse membro já foi removido. `/dara-tournament readmit` o readmite.
not-removed = Esse membro não foi removido do torneio.
wait-for-white = Ainda não é a sua vez, mas anotei que você está aqui. Se as brancas não aparecerem, você vence por W.O.
too-few-entrants = Um torneio precisa de pelo menos dois participantes. O computador pode ser um deles: escolha um nível na mensagem do torneio.
tournament-full = Esse torneio está lotado: o limite é de { $most } participantes.
entry-closed = Esse torneio não aceita mais participantes.
already-entered = Você já entrou nesse torneio.
not-entered = Você não participa desse torneio.
not-an-entrant = Esse membro não participa do torneio.
removed-from-tournament = Removeram você desse torneio. Só quem o organiza pode readmitir você.
barred-from-tournaments = A moderação barrou você da classificação deste servidor, o que inclui os torneios.
arena-not-on = Essa arena não está emparceirando jogadores agora.
finish-game-first = Você tem uma partida em andamento nesta arena. Aperte “Quero jogar” quando ela terminar.
no-help-in-tournament = Em partida de torneio não há dicas nem como desfazer.

## Tournaments

format-swiss = Suíço
format-round-robin = Todos contra todos
format-knockout = Mata-mata
format-arena = Arena
format-swiss-rounds = Suíço, { $rounds ->
        [1] uma rodada
       *[other] { $rounds } rodadas
    }
format-league = Liga, uma rodada { $days ->
        [1] por dia
       *[other] a cada { $days } dias
    }
format-arena-minutes = Arena, { $minutes ->
        [1] um minuto
       *[other] { $minutes } minutos
    }
every-days = { $days ->
        [1] Todo dia
       *[other] A cada { $days } dias
    }
tournament-two-games = duas partidas por confronto
tournament-starts = Início: { $when }, { $wait }.
tournament-starts-by-hand = Começa quando quem organiza apertar “Iniciar”.
tournament-entrants = **Participantes: { $count }** de no máximo { $most }
tournament-more = -# E mais { $count }.
tournament-newcomer = -# Você recebe uma menção quando uma partida sua começa. Não conhece o Dara? `/dara learn` ensina em cinco minutos.
tournament-repeats = ⚠️ { $players } jogadores só podem jogar { $rounds ->
        [1] uma rodada
       *[other] { $rounds } rodadas
    } sem se enfrentar duas vezes, então alguns confrontos vão se repetir.
tournament-round = ### Rodada { $round } de { $rounds }
tournament-next-round = A rodada { $round } abre { $when }.
tournament-tie-breaks = -# Entre parênteses, os critérios de desempate: { $names }.
tournament-by-round = -# Classificação pela rodada alcançada.
tournament-won = { $count ->
        [0] Ninguém venceu.
        [1] 🏆 { $winners } vence!
       *[other] 🏆 { $winners } dividem a vitória!
    }
tournament-result = { $name } terminou. { $verdict }
tournament-cancelled = Este torneio foi cancelado.
tournament-too-few = Este torneio foi cancelado, porque havia menos de dois participantes.
tournament-lapsed = Este torneio expirou, porque ninguém o iniciou em 30 dias.
tournament-nothing-yet = Ainda não há nada aqui.
tournament-occasion = { $name }, rodada { $round }
tournament-call =
    { $players }: esta é a sua partida em { $occasion }.
    -# Pretas: enquanto as brancas não jogam, toque em qualquer casa para mostrar que você está aqui.
tournament-started = Você iniciou { $name }.
tournament-joined = Você entrou em { $name }. Você recebe uma menção quando uma partida sua começa.
tournament-left = Você saiu de { $name }. Se uma partida sua já começou, ela continua.
tournament-cancel-question = Cancelar **{ $name }**? Ninguém vencerá. As partidas em que os dois lados já jogaram duas vezes continuam, e as outras são encerradas.
tournament-cancel-done = Você cancelou { $name }.
tournament-remove-question = Remover { $member } de **{ $name }**? Esse membro perde por W.O. qualquer partida em andamento e fica em último lugar. Só `/dara-tournament readmit` permite que ele volte.
tournament-remove-done = Você removeu { $member } de { $name }.
tournament-readmitted = { $member } volta a participar de { $name }. As partidas que perdeu por W.O. continuam perdidas.
tournament-removal-lifted = A remoção de { $member } de { $name } foi desfeita, e esse membro pode entrar como qualquer outro.
tournament-reminder = { $players }: o início de { $name } é { $when }, { $wait }.
tournament-reschedule-question = Adiar { $name }, com início marcado para { $when }? Para qualquer outro horário, use `/dara-tournament reschedule`.
tournament-rescheduled = Novo início de { $name }: { $when }. Os participantes ficam, e são avisados.
tournament-pause-done = Você pausou { $name }. As partidas em andamento continuam, e nada de novo começa até você retomar o torneio.
tournament-resume-done = Você retomou { $name }. Os horários foram adiados pelo tempo que a pausa durou.
tournament-paused-open = ⏸️ Pausado. Só começa quando quem organiza o retomar.
tournament-paused-running = ⏸️ Pausado. As partidas em andamento continuam, e nenhuma nova começa até que quem organiza o retome.
tournament-export = De { $name }.
entrant-withdrawn = saiu
entrant-removed = membro removido
entrant-barred = membro barrado
entrant-no-show = não apareceu
entrant-ready = quer jogar
pairing-round = R{ $round }
pairing-bye = { $player } fica de bye, o que conta como vitória
pairing-sits-out = { $player } folga
pairing-forfeit = (W.O.)
pairing-void = (anulada)
arena-on =
    ### A arena fecha { $when }
    Aperte “Quero jogar” após cada partida para receber um novo confronto.
arena-closing = ### O tempo acabou, e as últimas partidas estão em andamento
arena-call = { $players }: { $name } começou. Aperte “Quero jogar” quando estiver aqui.
arena-ready = Você pediu uma partida em { $name }, e recebe uma menção quando ela começar. Se passarem dez minutos sem partida, aperte “Quero jogar” de novo.
arena-paused = Você está em pausa em { $name }. Aperte “Quero jogar” para continuar.
tie-break-buchholz = Buchholz
tie-break-sonneborn-berger = Sonneborn-Berger
tie-break-head-to-head = confronto direto
tournament-small-figures = -# Na imagem, o número pequeno é o lugar do oponente na classificação.

## Study: errors, the analysis board, positions and fair play

reason-wins-next-turn = vence um lance depois, seja qual for a resposta
reason-only-turn = é o único lance válido
reason-spoils = ocupa a casa de que as duas peças do outro lado na { $line } precisam para uma trinca
why-allowed = Após `{ $turn }`, a melhor resposta das { $side } é `{ $reply }`: { $reason }.
why-line = A continuação do motor, com os primeiros lances numerados no tabuleiro: { $turns }
why-behind = No fim dela, as { $side } ficam com um saldo { $count ->
        [1] uma peça
       *[other] { $count } peças
    } pior do que após o melhor lance.
why-ended = `{ $turn }` encerrou a partida, quando ainda havia o que disputar.
retry-task = { $side } jogam. Na partida, o lance foi `{ $turn }`: **ache um melhor.**
retry-wrong = ❌ `{ $turn }` cede demais. Tente de novo.
retry-found = 🎉 **`{ $turn }` também é a escolha do motor.**
retry-as-good = 🎉 **`{ $turn }` é bom**, mais ou menos tão bom quanto a escolha do motor.
retry-best =
    Melhor que `{ $turn }` era `{ $best }`: { $reason }.
    As chances de vitória das brancas são de **{ $kept }%** após ele, e de { $after }% após o lance da partida.
mistakes-title = ### Seu erro grave na partida { $game }
mistakes-left = -# { $count ->
        [1] Este é o último que falta corrigir.
       *[other] Você tem { $count } para corrigir.
    }
mistakes-comes-back = -# Este volta até você achar um bom lance de primeira.
no-mistakes-left = Você não tem erros graves para corrigir aqui. Eles vêm das suas partidas, depois de revisadas: tente `/dara review`.
analysis-title = ### Análise: { $setup }
analysis-guide = ### Guia de aberturas: { $setup }
analysis-turns = Lances: { $turns }
analysis-variation = Sua alternativa: { $turns }
analysis-to-play = { $side } jogam.
analysis-won = As { $side } venceram.
analysis-drawn = A partida terminou empatada.
analysis-best = - `{ $turn }`: chances ⚪ { $white }% · ⚫ { $black }%
analysis-shared = **{ $player }** compartilha uma posição de { $setup }.
one-thing-to-analyse = Informe só uma opção entre `game`, `position` e `file`. Para o guia de aberturas, não informe nenhuma e, se quiser, use `variant` e `board`.
no-such-study = Esse tabuleiro de análise está fechado: guardo os seus { $most } mais recentes. `/dara analyse` abre outro.
bad-record = Não consigo ler esse arquivo como registro de partida: { $cause }.
file-too-large = Esse arquivo passa do tamanho máximo de um registro de partida, que é 1 MiB.
file-not-text = Esse arquivo não é texto simples. Salve o registro em UTF-8, ou obtenha-o com `/dara export`.
file-not-from-discord = Esse arquivo não está em um site de onde eu possa baixar. Em vez disso, cole uma posição dele em `position`.
file-not-fetched = O Discord não me entregou esse arquivo. Anexe-o de novo.
bad-position = Isso não é uma posição. { $cause }
position-fields = Escreva a variante, o tabuleiro, o lado da vez, as duas mãos e os movimentos desde a última captura, como `dara ...../...../...../..w../...../..... b 11 12 0`. O Shiva acrescenta as trincas que cada lado formou.
position-shape = O tabuleiro são seis fileiras de mesma largura, unidas por `/`.
position-symbol = O tabuleiro contém “{ $symbol }”, mas uma casa é `.`, `w` ou `b`, ou, no Shiva, uma peça congelada `W` ou `B`.
position-mover = O lado da vez é `w` ou `b`, em minúscula.
position-number = Depois do lado da vez devem vir números inteiros pequenos: as mãos, a contagem de movimentos e, no Shiva, as trincas.
position-counters = Um lado tem no máximo { $most } peças, somando tabuleiro e mão.
position-frozen = Só o Shiva tem peças congeladas. Escreva `w` e `b` em minúscula.
position-hands = Na vez das brancas, as mãos devem ser iguais. Na das pretas, ou as duas estão vazias, ou a das pretas tem um lance de colocação a mais.
position-odd-pairs = Durante a colocação no Dala, as peças de cada mão e as casas centrais vazias são em número par.
position-over = Nessa posição a partida já terminou.
position-of-other-setup = Essa posição é de outra variante ou tabuleiro. Ela mesma indica os dois, então omita `variant` e `board`.
position-not-rated = Uma partida a partir de uma posição não pode ser ranqueada. Omita `rated`.
near-own-rated-game = O motor não opina aqui: isso é parecido demais com uma partida ranqueada ou de torneio que você está jogando. Pergunte de novo quando ela terminar.
near-rated-game = O motor não opina aqui: isso é parecido demais com a partida { $game }, que é ranqueada ou de torneio e ainda está em andamento. Pergunte de novo quando ela tiver avançado.
near-open-puzzle = O motor não opina aqui: isso é parecido demais com um problema do qual sua sequência ou seu rating ainda depende. Resolva-o primeiro, ou veja a solução: `/dara puzzle`.

## The lobby

command-dara-lobby = Veja quem quer jogar, o que assistir e onde entrar
lobby-title = ## Lobby
lobby-challenges = ### Procurando partida
lobby-no-challenges = Ninguém no momento. **Procurar partida** põe você aqui.
lobby-side = joga de { $side }
lobby-games = ### Em andamento
lobby-reach = -# Esta lista cobre este canal, e o canal principal do servidor, se houver.
lobby-reach-home = -# Esta lista mostra o que há neste canal, e se atualiza sozinha.
button-lobby-accept = Aceitar { $number } · { $opponent }
button-lobby-watch = Ver partida { $game }
button-lobby-seek = Procurar partida
button-lobby-more = Ver mais
button-lobby-move = Levar para o lobby
button-play-meanwhile = Esperar jogando com o computador
button-alert-on = Me mencionar para jogar
button-alert-off = Parar de me mencionar
alert-on = 🔔 Você vai receber uma menção quando alguém quiser jogar aqui ou no canal principal, no máximo uma vez por hora.
alert-off = 🔕 Você não vai mais receber menções quando alguém quiser jogar neste servidor.
challenge-alerts = -# 🔔 { $members }: você pediu avisos de partidas. `/dara lobby` desativa isso.
challenge-still-there = { $opponent }, { $challenger } quer a partida que você pediu. O relógio é curto, então aceite se ainda estiver aí.
challenge-not-ready = { $opponent } não estava disponível para jogar com { $challenger }.
challenge-elsewhere = Seu desafio está [no canal do lobby]({ $link }).
started-elsewhere = A [partida { $game }]({ $link }) começou, no canal onde seu oponente esperava.
not-your-challenge = Só quem desafiou pode mudar o desafio de lugar.
no-home = Este servidor não tem um canal principal onde se joguem partidas.
button-block = Bloquear
button-unblock = Desbloquear
button-unblock-number = Desbloquear { $number }
button-blocks = Membros bloqueados
blocks-done = Você bloqueou { $member }, em todos os servidores. Vocês não serão emparceirados, nem poderão se desafiar. A pessoa não é avisada.
blocks-title = ## Membros que você bloqueou
blocks-none = Você não bloqueou ninguém. **Bloquear** fica no `/dara profile` de cada membro.
cannot-pair = Você não pode começar uma partida com esse membro.
you-blocked = Você bloqueou esse membro. `/dara settings` permite desbloqueá-lo.
self-block = Você não pode se bloquear.
too-many-blocks = Você bloqueou { $most } membros, que é o limite. `/dara settings` permite desbloquear um.
lobby-tournaments = ### Torneios
lobby-entrants = { $count ->
        [1] 1 participante
       *[other] { $count } participantes
    }
lobby-starts = começa { $when }
lobby-under-way = em andamento
button-lobby-join = Entrar em { $name }
button-lobby-position = Ver posição { $number } · { $opponent }
already-seeking = Você já está procurando essa partida. `/dara games` permite cancelar seu desafio.

## The home channel and the daily puzzle

command-dara-admin-home = Escolha o canal para um lobby ao vivo, uma classificação e o problema diário
option-channel = Um canal de texto visível a todos (padrão: nenhum, o que interrompe as publicações)
admin-no-home = - Não há canal principal, então não publico nada por conta própria. Escolha um com `/dara-admin home`.
admin-home = - O canal principal é { $channel }. Mantenho lá um lobby e uma classificação para você fixar, e publico o problema diário, um resumo semanal e o pódio de cada temporada. Os desafios e as partidas desse canal aparecem no lobby de cada membro.
admin-home-lost = - ⚠️ Não consegui publicar lá. Permita que eu veja esse canal, envie mensagens e anexe arquivos, e depois escolha-o de novo.
admin-home-no-games = - ⚠️ Partidas não são permitidas lá, então o lobby dele fica vazio. `/dara-admin channels` pode permiti-las.
daily-title = ### O problema diário de { $date }
daily-facts = -# Dificuldade { $difficulty } · fim do prazo: { $when }
daily-solvers = { $count ->
        [0] Ninguém aqui o resolveu ainda.
        [1] **1** membro já o resolveu.
       *[other] **{ $count }** membros já o resolveram.
    }
daily-closed = O dia dele já passou. { $count ->
        [0] Ninguém aqui o resolveu.
        [1] **1** membro o resolveu.
       *[other] **{ $count }** membros o resolveram.
    }
daily-shared = 🧩 **{ $player }** resolveu o problema diário de { $date } { $tries ->
        [1] de primeira
       *[other] em { $tries } tentativas
    }.
daily-at-stake = -# Fim do prazo para sua sequência: { $when }.{ $days ->
        [0] {""}
        [1] {" "}Ver a solução encerra sua sequência de 1 dia.
       *[other] {" "}Ver a solução encerra sua sequência de { $days } dias.
    }
daily-done = ✅ Você já resolveu este. Sequência diária: { $days }
daily-late = -# O dia deste problema já passou, então ele não conta mais para a sequência. `/dara puzzle` tem o de hoje.
daily-forfeited = -# Você viu a solução deste problema, então ele não conta, e sua sequência recomeça amanhã.
button-solve = Resolver
button-share-result = Compartilhar resultado
daily-over = O dia desse problema já passou. `/dara puzzle` tem o de hoje.
nothing-to-share = Você não resolveu aqui o problema de hoje. Abra-o com `/dara puzzle`.
already-shared = Você já compartilhou o resultado de hoje.
recap-title = ## A semana de { $date }
recap-so-far = ## A semana de { $date }, até agora
recap-play = { $games ->
        [0] Nenhuma partida terminou.
        [1] 1 partida terminou.
       *[other] { $games } partidas terminaram.
    }{ $players ->
        [0] {""}
        [1] {" "}1 membro jogou.
       *[other] {" "}{ $players } membros jogaram.
    }
recap-climb = 📈 A maior subida: **{ $player }**, +{ $points } em { $variant }.
recap-upset = ⚡ A maior zebra: { $winner } venceu { $loser } na partida { $game }.
recap-best = 🎬 A partida da semana é a { $game }: { $players }
podium-title = ## O pódio da temporada { $season }
podium-variant = ### { $variant }, { $players ->
        [1] 1 jogador
       *[other] { $players } jogadores
    }
button-week = Esta semana
button-my-place = Meu lugar e outras tabelas
admin-home-pending = - Se nada aparecer lá, permita que eu veja esse canal, envie mensagens e anexe arquivos, e depois escolha-o de novo.

## Inspections and the log of rulings

command-dara-admin-inspect = Veja fatos sobre as partidas ranqueadas de um membro
command-dara-admin-check = Teste neste canal tudo o que o bot precisa do Discord
command-dara-admin-log = Leia as decisões da moderação
inspect-title = ## Fatos sobre { $member }
inspect-games = { $count ->
        [0] Não tem partidas neste servidor.
        [1] Tem 1 partida neste servidor. Ranqueadas: { $record }.
       *[other] Das últimas { $count } partidas desse membro neste servidor, as ranqueadas somam { $record }.
    }
inspect-opponents = **Oponentes que enfrentou em várias partidas ranqueadas:** { $count }
inspect-opponent = - { $opponent }, { $count } partidas: { $record }
inspect-short = **Partidas ranqueadas decididas em menos de { $turns } lances:** { $count }
inspect-short-wins = - Venceu { $count }: { $games }
inspect-short-losses = - Perdeu { $count }: { $games }
inspect-reviews = **Últimas partidas ranqueadas com revisão:** { $count }
inspect-accuracy = - { $percent }% de precisão em média: { $games }
inspect-overlaps = **Partidas contra o computador durante uma ranqueada:** { $count }
inspect-overlap = - #{ $computer } durante #{ $rated }
inspect-caution = -# São fatos, não um veredito: amigos se enfrentam com frequência, e uma partida lenta coincide com tudo. `/dara review` acrescenta a precisão de uma partida.
log-title = ## Decisões, das mais recentes às mais antigas
log-empty = Nenhuma decisão foi registrada neste servidor.
log-end = { $moderator } encerrou a partida { $number } sem resultado.
log-void = { $moderator } anulou a partida { $number }.
log-white = { $moderator } deu às brancas a vitória na partida { $number }.
log-black = { $moderator } deu às pretas a vitória na partida { $number }.
log-draw = { $moderator } declarou empate na partida { $number }.
log-bar = { $moderator } barrou { $member }.
log-unbar = { $moderator } readmitiu { $member }.
log-season = { $moderator } encerrou a temporada { $number }.
admin-bar-question-unrated = Barrar { $member } da classificação? Esse membro não tem partidas ranqueadas aqui, então nenhum rating muda, e as próximas partidas dele não vão contar. Se ele apagou os próprios dados, as partidas antigas são anônimas, e barrá-lo não as afeta: `/dara-admin void` as anula uma a uma.
admin-bar-done-unrated = Você barrou { $member }. Esse membro não tem partidas ranqueadas aqui, então nenhum rating mudou.
admin-unbar-done-unrated = Você readmitiu { $member }. Esse membro não tem partidas ranqueadas aqui, então nenhum rating mudou.
bot-bar = Bots não estão em nenhuma classificação, então não podem ser barrados.

## The live board: its links in Discord, and then its page's words, which are plain text

command-dara-live = Receba um link privado para jogar ou assistir ao vivo no navegador
button-live = Tabuleiro ao vivo
button-watch = Assistir ao vivo
button-replace-links = Substituir meus links
live-seat =
    ## [Jogue a partida { $game } no tabuleiro ao vivo]({ $link })
    Toque nas peças ou arraste-as. O tabuleiro daqui também continua funcionando.
    -# Não compartilhe este link: quem o tiver joga como você. Ele expira em { $days } dias.
live-watch =
    ## [Assista à partida { $game } ao vivo]({ $link })
    -# Este link só serve para assistir. Ele expira em { $days } dias.
live-replaced = Seus links anteriores não funcionam mais.
no-live-board = O tabuleiro ao vivo está desativado. Quem hospeda este bot pode ativá-lo dando a ele um endereço web.
web-connecting = Conectando…
web-offline = Sem conexão. Sua partida está a salvo, e esta página vai se atualizar sozinha.
web-no-link = Para abrir uma partida aqui, digite /dara live no Discord e siga o link.
web-dead-link = Este link expirou ou foi substituído. Digite /dara live no Discord para receber outro.
web-no-game = Esta partida não pode mais ser exibida. No Discord, /dara games lista as suas.
web-too-many-pages = Há páginas demais abertas com seus links. Feche uma, e esta vai continuar.
web-crowded = O tabuleiro ao vivo está lotado. Esta página continua tentando, e o tabuleiro no Discord ainda funciona.
web-too-fast = Esta página enviou coisas demais de uma vez. Ela continua em instantes.
web-bad-message = Esta página enviou algo que não pode ser lido. Recarregue-a.
web-outdated = A partida já tinha avançado, então nada mudou.
web-wrong-channel = Não é mais permitido jogar no canal desta partida. Comece a próxima no Discord.
web-awaiting-opponent = Você está na fila. Sua próxima partida vai aparecer aqui.
web-your-turn = Sua vez
web-prompt-drop = Sua vez: coloque uma peça.
web-prompt-pair = Sua vez: coloque duas peças.
web-prompt-second = Coloque a segunda peça.
web-prompt-counter = Sua vez: mova uma peça.
web-prompt-target = Para onde vai a peça de { $square }?
web-prompt-victim = Trinca! Escolha qual peça capturar.
web-sending = Enviando seu lance…
web-to-play = Vez de { $player }.
web-held = { $player } espera o fim de uma partida ranqueada com posição parecida.
web-played = { $player } jogou { $turn }.
web-start = O início da partida.
web-earlier = Esta é uma posição anterior: toque no tabuleiro para voltar.
web-taken-back = Um lance foi desfeito.
web-next-game = A próxima partida começou.
web-first-turn = primeiro lance
web-undo = Desfazer
web-draw = Propor empate
web-resign = Desistir
web-claim = Reivindicar
web-rematch = Revanche
web-next-level = Próximo nível
web-ready = Quero jogar
web-offered = Proposto…
web-accept = Aceitar
web-decline = Recusar
web-cancel = Continuar
web-resign-question = Desistir desta partida?
web-draw-offer = Seu oponente propõe empate.
web-undo-offer = Permitir desfazer o lance?
web-rematch-offer = Seu oponente quer revanche.
web-declined = Sua proposta não foi aceita.
web-board = O tabuleiro
web-keys = As setas navegam, Enter escolhe uma casa e Esc recomeça o lance.
web-empty = vazia
web-white = branca
web-black = preta
web-frozen = congelada
web-in-row = em uma trinca
web-chosen = escolhida
web-can-choose = pode ser escolhida
web-can-take = pode ser capturada
web-hand = Na mão: { $count }
web-captives = Capturadas: { $count }
web-rows-made = Trincas formadas: { $count }
web-turns = Os lances
web-first = Ir ao início
web-previous = Lance anterior
web-next = Próximo lance
web-last = Ir ao último lance
web-sound = Som

## The demo: its page's words, which are plain text but for `code`, and then its refusals

page-title = Demo do Dara
page-about = O bot de verdade, neste computador. Nada daqui vai para o Discord.
page-language = Idioma
page-channels = Canais
page-messages = Mensagens
page-suggestions = Sugestões
page-stopped = A demo parou. Execute `dara demo` para continuar.
page-not-running = A demo não está em execução.
page-welcome = Boas-vindas ao Dara
page-introduction = Um jogo da Nigéria: coloque suas peças, mova-as para formar trincas (três em linha) e capture uma do oponente a cada trinca. Comece com um clique, ou digite `/` para ver todos os comandos.
page-play = Enfrente o computador
page-play-detail = Nível 1 de 8, e você começa
page-live = Experimente o tabuleiro ao vivo
page-live-detail = Siga o link, e toque nas peças ou arraste-as
page-learn = Aprenda o jogo
page-learn-detail = Cinco minutos, no tabuleiro de verdade
page-challenge = Desafie alguém
page-challenge-detail = Depois troque de membro, abaixo, para aceitar
page-tournament = Organize um torneio
page-tournament-detail = Entre, inscreva o computador e aperte “Iniciar”
page-tournament-name = Copa de Sexta
page-puzzle = Resolva o problema de hoje
page-puzzle-detail = Um novo a cada dia
page-leaderboard = Veja a classificação
page-leaderboard-detail = Ratings, escada e problemas
page-show-commands = Mostrar os comandos
page-line = Mensagem ou comando
page-line-hint = Digite / para comandos
page-send = Enviar
page-you-are = Você é
page-moderator = Modera o servidor, e pode usar /dara-admin e /dara-tournament
page-mentioned = (com menção)
page-app = APP
page-used = { $member } usou { $command }
page-silent = Publicado sem notificação
page-private = Só você pode ver isto
page-dismiss = Ignorar
page-unknown = desconhecido
page-message-gone = Essa mensagem não está mais aqui.
demo-needs-script = A demo precisa de JavaScript.
demo-own-page-only = A demo só responde à sua própria página, neste computador.
demo-length = Uma mensagem tem de 1 a { $most } caracteres.
demo-no-such-member = Esse membro não existe.
demo-no-file = Nenhum arquivo foi escolhido. Termine a linha com “file:” para escolher um.
demo-gone = Essa mensagem ou tópico não está mais aqui.
demo-broke = O bot não conseguiu responder. Tente de novo.
demo-no-such-command = Esse comando não existe. Digite / para ver todos.
demo-option-missing = “{ $option }” precisa de um valor.
demo-option-twice = “{ $option }” aparece duas vezes.
demo-option-too-long = “{ $option }” aceita no máximo { $most } caracteres.
demo-option-range = “{ $option }” é um número de { $least } a { $most }.
demo-option-choices = “{ $option }” é um destes valores: { $choices }.
demo-option-stray = Este comando não tem opção para “{ $typed }”.

## Words that are read in a typed time: en-US.ftl explains them

typed-days = segunda-feira segunda, terça-feira terça, quarta-feira quarta, quinta-feira quinta, sexta-feira sexta, sábado, domingo, hoje, amanhã amanha
typed-months = janeiro, fevereiro, março, abril, maio, junho, julho, agosto, setembro, outubro, novembro, dezembro
typed-words = às as de, em daqui, minutos minuto, horas hora, dias dia, semanas semana, meio-dia, hs
typed-customs = hour-with-h
