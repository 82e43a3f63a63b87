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
command-dara-undo = Desfaça seu último lance, em uma partida não ranqueada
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
option-level = A força do computador, de 1 a 8 (padrão: 3)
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
command-dara-tournament-cancel = Cancele um torneio
command-dara-tournament-remove = Remova um membro de um torneio
command-dara-tournament-export = Baixe a classificação ou as partidas de um torneio em planilha
option-name = O nome do torneio
option-format = Como os confrontos são definidos
option-rounds = No suíço: o número de rodadas (padrão: conforme os participantes)
option-games = Partidas por confronto; com 2, cada um joga de brancas uma vez
option-minutes = Na arena: quanto tempo dura (padrão: 30)
option-every = No todos contra todos: abre as rodadas pelo calendário, formando uma liga
option-starts = Como 45m, 2d ou 2027-03-05 19:00 +01:00 (padrão: quando você apertar Iniciar)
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

## Challenges

challenge-open = **{ $challenger }** desafia qualquer pessoa para uma partida!
challenge-named = { $opponent }, **{ $challenger }** desafia você para uma partida!
challenge-rematch = { $opponent }, **{ $challenger }** quer revanche!
challenge-side = { $challenger } joga de { $side }
challenge-random-side = lados por sorteio
challenge-lapses = -# Expira { $when }.
challenge-newcomer = Não conhece o jogo? `/dara learn` ensina em cinco minutos.
challenge-declined = { $opponent } recusou o desafio de { $challenger }.
challenge-cancelled = { $challenger } cancelou o desafio.
challenge-lapsed = O desafio de { $challenger } não está mais aberto.
accepted = { $challenger }, { $opponent } aceitou seu desafio: a [partida { $game }]({ $link }) começou.
game-in-thread =
    ### { $players }
    Partida { $game } · { $terms }. O tabuleiro está no tópico desta mensagem.
over-daily-limit = -# Vocês já jogaram entre si as 10 partidas ranqueadas de hoje, então esta não é ranqueada.
challenge-series = A série até agora, com { $challenger } primeiro: **{ $own }–{ $other }**

## The board

board-players = { $white } x { $black }
board-number = Partida { $game }
board-assisted = com ajuda, então não conta para a escada
board-last-turn = { $player } jogou `{ $turn }`.
board-to-play = Vez de { $player }. { $prompt }
board-thinking = { $player } está pensando…
board-deadline = ⏱️ O tempo acaba { $when }.
board-newcomer = -# Primeira partida? `/dara learn` ensina o jogo em cinco minutos.
board-ratings = Ratings: { $changes }
board-barred = -# Nenhum rating mudou, porque um dos jogadores está barrado da classificação.
board-private = -# O Discord não deixa este app publicar para todos aqui, então só você vê este tabuleiro.
superseded = -# Esta mensagem está desatualizada.
board-moved = -# A partida { $game } está [neste tabuleiro]({ $link }).
prompt-drop = Coloque uma peça{ $controls ->
        [files] : escolha a coluna.
       *[squares] : escolha a casa.
    }
prompt-first-drop = Coloque duas peças{ $controls ->
        [files] : escolha a coluna da primeira.
       *[squares] : escolha a casa da primeira.
    }
prompt-second-drop = Uma está em { $first }{ $controls ->
        [files] : escolha a coluna da segunda.
       *[squares] : escolha a casa da segunda.
    }
prompt-counter = Escolha uma peça para mover.
prompt-target = Para onde vai a peça de { $from }?
prompt-victim = `{ $slide }` captura! { $count ->
        [1] Qual peça você captura?
       *[other] Qual peça você captura primeiro?
    }
more = O que você quer fazer na partida { $game }?
done-elsewhere = Feito. [O tabuleiro]({ $link }) continua no canal dele.
turn-reminder = { $player }, é sua vez na [partida { $game }]({ $link }).
claim-offer = { $player }, { $opponent } não joga há sete dias na [partida { $game }]({ $link }). Você pode reivindicar a vitória ou continuar esperando.
ended = { $players }: a [partida { $game }]({ $link }) terminou.
board-series = série { $white }–{ $black }
board-first-deadline = ⏱️ O prazo do primeiro lance acaba { $when }.
board-clock-running = { $side } **fica sem tempo { $when }**
time-warning = { $player }, seu tempo está acabando na [partida { $game }]({ $link }).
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
board-held = { $player } espera: esta posição é parecida demais com uma partida ranqueada ou de torneio que seu oponente está jogando. Vai continuar quando aquela partida terminar.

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
alt-replay = Uma animação dos { $turns } lances da partida. Última posição: { $position }
alt-chances = Um gráfico das chances de vitória das brancas após cada um dos { $turns } lances.
alt-ratings = Um gráfico do rating de { $variant } ao longo de { $games ->
        [1] uma partida
       *[other] { $games } partidas
    }, terminando em { $rating }.
alt-bracket = A chave do mata-mata, com o placar de cada confronto. O botão Partidas lista o mesmo.
alt-cross-table = A tabela cruzada: os líderes em ordem, com seus resultados e pontos. O botão Partidas lista o mesmo.
alt-table = Uma imagem da tabela, que a mensagem também traz em texto.

