# The bot's words in Spanish, model-written. docs/languages.md says how to correct them.
#
# Glossary
#   counter: ficha
#   drop: colocar, colocación
#   slide: mover, movimiento
#   row of three: trío
#   line (of any length): línea
#   take, capture: capturar, captura
#   turn: jugada (what is played), turno (whose it is)
#   square: casilla
#   file: columna
#   rank: fila (of the board), puesto (in a table)
#   board: tablero
#   hand: mano
#   side: bando
#   White, Black: blancas, negras
#   trap: encerrar
#   frozen: congelada
#   game: partida
#   record (of a game): registro
#   opponent: rival
#   the computer: la máquina
#   engine: motor
#   draw: tablas
#   resign: rendirse
#   undo: deshacer
#   void: anular, anulada
#   forfeit: incomparecencia, descalificación (of a removed entrant)
#   rating: puntuación
#   rated, unrated: puntuable, no puntuable
#   leaderboard, standings, table: clasificación
#   ladder: escalera
#   challenge: desafío, desafiar
#   rematch: revancha
#   clock: reloj
#   hint: pista
#   puzzle: problema
#   streak: racha
#   review: revisión, revisar
#   turning point: momento clave
#   inaccuracy: imprecisión
#   mistake: error
#   blunder: error grave
#   tournament: torneo
#   entrant: participante
#   round: ronda
#   pairing: emparejamiento
#   bye: bye
#   Swiss: suizo
#   round robin: todos contra todos
#   knock-out: eliminatoria
#   arena: arena
#   league: liga
#   lobby: sala
#   home channel: canal principal
#   season: temporada
#   ruling: decisión
#   bar (from the leaderboard): excluir, exclusión
#   remove (from a tournament): expulsar
#   block: bloquear

## Commands: at most 100 characters each

command-dara = Juega al Dara, el juego nigeriano de tres en línea, y a sus parientes
command-dara-challenge = Desafía a un miembro, o a cualquiera
command-dara-play = Juega contra la máquina
command-dara-move = Escribe una jugada, como c3, c3-c4 o c3-c4xe5
command-dara-board = Vuelve a publicar el tablero de tu partida
command-dara-games = Mira tus partidas, primero las que te esperan
command-dara-resign = Ríndete en una partida
command-dara-draw = Ofrece tablas
command-dara-undo = Deshaz tu última jugada. Un rival humano debe aceptar
command-dara-export = Obtén el registro de una partida en un archivo de texto
command-dara-leaderboard = Mira la clasificación de este servidor
command-dara-profile = Mira las puntuaciones, resultados y últimas partidas de alguien
command-dara-rules = Lee las reglas de una variante, con consejos
command-dara-help = Mira qué puede hacer este bot
command-dara-hint = Pide una buena jugada, en una partida contra la máquina
command-dara-review = Mira dónde se ganó y se perdió una partida terminada
command-dara-replay = Comparte una partida como animación
command-dara-learn = Aprende a jugar en cinco minutos
command-dara-puzzle = Resuelve el problema de hoy, y luego más de tu nivel
command-dara-settings = Elige tu idioma, recordatorios, controles y tema
command-dara-privacy = Mira, descarga o borra lo que se guarda sobre ti
menu-challenge = Desafiar al Dara
menu-profile = Perfil de Dara
command-dara-admin = Gestiona Dara en este servidor
command-dara-admin-channels = Limita las partidas a ciertos canales y sus hilos, o muestra los ajustes
command-dara-admin-threads = Da a cada partida su propio hilo
command-dara-admin-variant = Elige la variante que se juega por defecto
command-dara-admin-end = Termina una partida atascada, o decide quién gana una
command-dara-admin-void = Anula una partida y recalcula las puntuaciones
command-dara-admin-bar = Excluye a un miembro de la clasificación y recalcula las puntuaciones
command-dara-admin-unbar = Levanta una exclusión y recalcula las puntuaciones
command-dara-admin-season = Inicia otra temporada; la clasificación anterior sigue visible
option-opponent = Tu rival (por defecto: cualquiera)
option-variant = Dara, o uno de sus parientes
option-board = El tamaño del tablero, si la variante tiene varios
option-side = Tu bando (por defecto: al azar; contra la máquina desde una posición, el que tiene el turno)
option-rated = Si la partida cuenta para la clasificación (por defecto: sí)
option-clock = El tiempo para toda la partida, o por jugada
option-level = La fuerza de la máquina, de 1 a 8 (por defecto: el siguiente por vencer)
option-turn = Como c3, c3-c4 o c3-c4xe5
option-game = El número de la partida
option-player = El miembro (por defecto: tú)
option-allow = Un canal donde permitir partidas
option-disallow = Un canal que quitar de la lista
option-everywhere = Vacía la lista, para permitir partidas en todas partes
option-enabled = Sí o no
option-member = El miembro
command-dara-admin-clock = Elige el reloj de los desafíos que no indiquen uno
option-winner = Quién gana (por defecto: nadie, y la partida queda sin resultado)
command-dara-tournament = Organiza torneos y ligas que funcionan solos
command-dara-tournament-create = Publica un torneo para que los miembros se unan
command-dara-tournament-start = Inicia un torneo ahora
command-dara-tournament-reschedule = Cambia el inicio de un torneo, sin perder inscritos
command-dara-tournament-pause = Pausa el inicio o la próxima ronda de un torneo
command-dara-tournament-resume = Reanuda un torneo en pausa
command-dara-tournament-readmit = Readmite a un miembro expulsado
command-dara-admin-timezone = Elige la zona horaria de las horas escritas sin ella
option-zone = Como Africa/Lagos, Madrid o UTC+1
command-dara-tournament-cancel = Cancela un torneo
command-dara-tournament-remove = Expulsa a un miembro de un torneo
command-dara-tournament-export = Obtén la clasificación o las partidas de un torneo en hoja de cálculo
option-name = El nombre del torneo
option-format = Cómo se hacen los emparejamientos
option-rounds = En un suizo: el número de rondas (por defecto: según los participantes)
option-games = Partidas por emparejamiento; con 2, cada cual lleva las blancas una vez
option-minutes = En una arena: cuántos minutos dura (por defecto: 30)
option-every = En un todos contra todos: abre las rondas por fechas, lo que lo convierte en liga
option-starts = Como 45m, 19:00, mañana 18:00, viernes 19:00 UTC o 2027-03-05 19:00
option-tournament = El torneo (por defecto: el de este canal)
option-table = Qué exportar
command-dara-analyse = Explora con el motor una partida terminada, una posición, un registro o la apertura
option-position = Una posición de inicio, en una línea de texto
option-file = Un registro de partida, como lo da /dara export
command-dara-admin-language = Elige el idioma de los mensajes públicos del bot
option-language = Un idioma, o Automático, con el que cada tablero sigue a sus jugadores

## Names

side-white = Blancas
side-black = Negras
side-random = Al azar
level = { $name } (nivel { $number })
level-1 = Liebre
level-2 = Cabra
level-3 = Carnero
level-4 = Chacal
level-5 = Hiena
level-6 = Leopardo
level-7 = León
level-8 = Tortuga
clock-none = Sin reloj
clock-1m = 1 minuto por jugada
clock-5m = 5 minutos por jugada
clock-1h = 1 hora por jugada
clock-1d = 1 día por jugada
clock-3d = 3 días por jugada
rated = puntuable
unrated = no puntuable
anonymous = Anónimo
anyone = cualquiera
game-label = Partida { $game } · { $setup } · { $opponent }
pairing = Partida { $game }: { $white } vs. { $black }
tally = { $wins } V · { $draws } T · { $losses } D
theme-wood = Madera tallada
theme-sand = Arena
theme-contrast = Alto contraste
side-draw = Tablas
clock-total = { $clock }: { $minutes } minutos por bando, y { $seconds } segundos más por jugada
from-position = desde una posición
language-name = Español
language-auto = Idioma automático

## Buttons and selects: at most 80 characters each

button-accept = Aceptar
button-decline = Rechazar
button-cancel = Cancelar
button-cancel-challenge = Cancelar desafío { $number }
button-back = Atrás
button-more = Más
button-board = Traer el tablero abajo
button-resign = Rendirse
button-draw = Ofrecer tablas
button-undo = Deshacer
button-claim = Reclamar victoria
button-hint = Pista
button-rules = Reglas
button-rematch = Revancha
button-review = Revisar
button-replay = Repetición
button-dismiss = Mejor no
button-previous = Anterior
button-next = Siguiente
button-learn = Aprender a jugar
button-play = Jugar con la máquina
button-challenge-friend = Desafiar a alguien
button-now = Jugar ahora
button-over-days = En varios días
button-make-home = Usar como principal
button-step-through = Ver jugada a jugada
button-turning-point = Siguiente momento clave
button-overview = Resumen
button-skip = Saltar
button-next-lesson = Siguiente lección
button-first-game = Jugar el nivel 1
button-start-over = Reiniciar
button-next-puzzle = Siguiente problema
button-reveal = Ver la solución
button-erase = Borrar mis datos
button-erase-now = Borrar para siempre
button-admin-end = Terminar la partida
button-admin-change = Cambiar el resultado
button-admin-void = Anular la partida
button-admin-bar = Excluir al miembro
button-admin-season = Iniciar otra temporada
pick-table = Otras clasificaciones y temporadas
pick-variant = Otras variantes
pick-theme = El tema del tablero
switch-reminders = Recordatorios: { $state ->
        [on] sí
       *[off] no
    }
switch-challenges = Desafíos: { $state ->
        [on] sí
       *[off] no
    }
switch-animation = Animación: { $state ->
        [on] sí
       *[off] no
    }
switch-compact = Controles: { $state ->
        [on] compactos
       *[off] cuadrícula
    }
button-resign-or-more = Rendirse, o más…
button-draw-offered = Ofrecen tablas: responder…
button-undo-asked = Piden deshacer: responder…
button-compact-controls = Controles compactos
button-usual-controls = Controles normales
button-describe = El tablero en texto
button-next-level = Siguiente: { $level }
key-file = Columna { $file }
key-rank = Fila { $rank }
key-drop = Colocar en { $square }
key-slide = Mover { $square }
key-take = Capturar { $square }
key-left = { $square ->
        [none] Izquierda
       *[other] Izquierda, a { $square }
    }
key-up = { $square ->
        [none] Arriba
       *[other] Arriba, a { $square }
    }
key-down = { $square ->
        [none] Abajo
       *[other] Abajo, a { $square }
    }
key-right = { $square ->
        [none] Derecha
       *[other] Derecha, a { $square }
    }
button-join = Unirse
button-leave = Salir
button-come-back = Volver a entrar
button-ready = A jugar
button-pause = Pausa
button-start = Iniciar
button-pause-arena = Pausar la arena
button-pause-tournament = Pausar
button-resume = Reanudar
button-reschedule = Reprogramar
button-later-quarter = 15 minutos después
button-later-hour = Una hora después
button-later-day = Un día después
button-later-week = Una semana después
button-entrants = Participantes
button-standings = Clasificación
button-games = Partidas
button-cancel-tournament = Cancelar el torneo
button-remove-entrant = Expulsar al miembro
pick-no-computer = La máquina no participa
pick-computer = Participa { $level }, en partidas no puntuables
button-why = ¿Por qué?
button-retry = Reintentar
button-better = Jugada mejor
button-play-from = Jugar desde aquí
button-back-to-review = Volver a la revisión
button-mistakes = Mis errores
button-next-mistake = Siguiente error
button-analyse = Analizar
button-first = Inicio
button-last = Final
button-tap-turns = Probar jugadas
button-steps = Retroceder, y más
button-share = Compartir
button-restore = Volver a la partida
pick-language = Tu idioma
pick-topic = Más ayuda, por temas
pick-member = Elige un miembro

## Challenges

challenge-open = ¡{ $challenger } desafía a cualquiera a una partida de Dara!
challenge-named = { $opponent }, ¡{ $challenger } te desafía a una partida de Dara!
challenge-rematch = { $opponent }, ¡{ $challenger } quiere la revancha!
challenge-side = { $challenger } juega con { $side }
challenge-random-side = bandos por sorteo
challenge-lapses = -# Caduca { $when }.
challenge-newcomer = ¿No conoces el juego? `/dara learn` te lo enseña en cinco minutos.
challenge-declined = { $opponent } rechazó el desafío de { $challenger }.
challenge-cancelled = { $challenger } canceló su desafío.
challenge-lapsed = El desafío de { $challenger } ya no está abierto.
accepted = { $challenger }, { $opponent } aceptó tu desafío, así que empieza tu partida de Dara.
game-in-thread =
    ### { $players }
    Partida { $game } · { $terms }. El tablero está en el hilo de este mensaje.
over-daily-limit = -# Ya has jugado tus 10 partidas puntuables de hoy con este rival, así que esta no es puntuable.
challenge-series = La serie hasta ahora, con los puntos de { $challenger } a la izquierda: **{ $own }–{ $other }**
invite-whom = ¿Con quién quieres jugar?
invite-pace =
    ¿Cuándo quieres jugar con { $member }?
    - **Ahora**: { $now }
    - **En varios días**: { $days }

## The board

board-players = { $white } vs. { $black }
board-number = Partida { $game }
board-assisted = no cuenta para la escalera
board-last-turn = { $player } jugó `{ $turn }`.
board-mover = Juega { $player }
board-draw-offered = 🤝 **{ $player } ofrece tablas**
board-undo-asked = ↩️ **{ $player } pide deshacer**
board-time-short = ⚠️ **{ $player }, queda poco tiempo**
board-own-turn = jugó `{ $turn }`
board-your-turn-is-next = Después te toca a ti.
board-thinking = { $player } está pensando…
board-newcomer = Coloca una ficha, o usa `/dara learn`.
board-ratings = Puntuaciones: { $changes }
board-barred = -# Ninguna puntuación cambió, porque uno de los jugadores está excluido de la clasificación.
board-private = -# Discord no deja que esta app publique aquí para todos, así que solo tú ves este tablero.
superseded = -# Este mensaje está desactualizado.
board-moved = -# La partida { $game } está en [este tablero]({ $link }).
prompt-drop = Coloca una ficha: { $controls ->
        [files] elige su columna.
       *[squares] elige su casilla.
    }
prompt-first-drop = Primera de dos fichas: { $controls ->
        [files] elige su columna.
       *[squares] elige su casilla.
    }
prompt-second-drop = { $first }, y una más: { $controls ->
        [files] elige su columna.
       *[squares] elige su casilla.
    }
prompt-counter = Elige qué ficha mover.
prompt-target = ¿Adónde mueves { $from }?
prompt-victim = { $count ->
        [one] ¿Qué ficha capturas?
       *[other] ¿Qué ficha capturas primero?
    }
more = ¿Qué quieres hacer en la partida { $game }?
controls-changed = Hecho. Todos los tableros tendrán esos controles en tu turno.
done-elsewhere = Hecho. [El tablero]({ $link }) sigue en su propio canal.
turn-reminder = { $player }, es tu turno en Dara: { $opponent } jugó { $turn }.
turn-reminder-first = { $player }, te toca empezar tu partida de Dara contra { $opponent }.
claim-warning = { $player }, sigue siendo tu turno en Dara. Tienes como máximo { $time } antes de que { $opponent } pueda reclamar la victoria.
ping-time-left = Tienes como máximo { $time }.
ping-first-turn = Cada bando tiene { $time } para su primera jugada.
game-ended = { $players }, la partida { $game } de Dara terminó: { $ending }
ping-winner = { $winner } venció a { $loser }.
ping-draw = son tablas.
ping-no-result = quedó sin resultado.
span-minutes = { $count ->
        [one] 1 minuto
       *[other] { $count } minutos
    }
span-hours = { $count ->
        [one] 1 hora
       *[other] { $count } horas
    }
span-days = { $count ->
        [one] 1 día
       *[other] { $count } días
    }
claim-offer = { $player }, { $opponent } lleva siete días sin jugar. Puedes reclamar la victoria, o seguir esperando.
board-series = serie { $white }–{ $black }
time-warning = { $player }, te queda poco tiempo contra { $opponent }: tienes como máximo { $time }.
words-title = Partida { $game } tras { $turns ->
        [one] 1 jugada
       *[other] { $turns } jugadas
    }; juegan { $side }. Las blancas tienen { $white } en la mano, y las negras { $black }.
words-rank = Fila { $rank }: { $squares }.
words-square = { $square } { $owner ->
        [white] blanca
        [black] negra
       *[none] vacía
    }{ $frozen ->
        [yes] {" "}y congelada
       *[no] {""}
    }
board-held = { $player } espera: esta posición se parece demasiado a una partida puntuable o de torneo que sigue en curso. El juego se reanudará cuando esa partida termine.

## Endings

end-too-few-counters = 🏆 **Gana { $winner }**: { $loser } tiene menos de tres fichas.
end-trapped = 🏆 **Gana { $winner }**: { $loser } tiene sus fichas encerradas, sin jugada legal.
end-three-rows = 🏆 **Gana { $winner }** directamente, con tres tríos antes de que { $loser } formara uno.
end-repetition = 🤝 **Tablas**: se dio la misma posición por tercera vez.
end-no-captures = 🤝 **Tablas**: pasaron 100 movimientos sin capturas.
end-resignation = 🏆 **Gana { $winner }**: { $loser } se rindió.
end-agreement = 🤝 **Tablas**, de mutuo acuerdo.
end-timeout = 🏆 **Gana { $winner }**: { $loser } se quedó sin tiempo.
end-claim = 🏆 **Gana { $winner }**: { $loser } pasó siete días sin jugar.
end-idle = **Cerrada sin resultado**: nadie jugó en 30 días.
end-moderator = **Cerrada sin resultado** por un moderador.
end-too-short =
    ~~{ $ending }~~
    La partida queda anulada, porque terminó antes de que ambos bandos jugaran dos veces.
end-void =
    ~~{ $ending }~~
    Un moderador anuló la partida.
end-no-show = **Cerrada sin resultado**: { $loser } no hizo su primera jugada a tiempo.
end-adjudication = 🏆 **Gana { $winner }**, por decisión de un moderador.
end-adjudication-draw = 🤝 **Tablas**, por decisión de un moderador.
end-forfeit = 🏆 **Gana { $winner }** por incomparecencia: { $loser } no hizo su primera jugada a tiempo.
end-double-forfeit = **Doble incomparecencia**: nadie se presentó a jugar en esta ronda.
ruled = { $players }: un moderador tomó una decisión sobre la [partida { $game }]({ $link }).
ruled-in-tournament = -# Así cuenta en { $occasion }.
end-removal = 🏆 **Gana { $winner }** por descalificación: se expulsó a { $loser } del torneo.
end-cancellation = **Cerrada sin resultado**: el torneo se canceló.

## Alt text

alt-none = ninguna
alt-to-play = Juegan { $side } en este tablero de { $setup }. Fichas blancas: { $white }; negras: { $black }.
alt-over = La partida terminó en este tablero de { $setup }. Fichas blancas: { $white }; negras: { $black }.
alt-side = { $side }: { $squares }; en la mano: { $hand }, perdidas: { $lost }.
alt-frozen = Congeladas: { $squares }.
alt-last-turn = Última jugada: { $turn }.
alt-arrow = Jugada sugerida: { $turn }.
alt-position = Posición: { $position }
alt-replay = Una animación de { $turns ->
        [one] la única jugada
       *[other] las { $turns } jugadas
    } de la partida. Última posición: { $position }
alt-chances = Un gráfico de las probabilidades de ganar de las blancas tras { $turns ->
        [one] la única jugada
       *[other] cada una de las { $turns } jugadas
    }.
alt-ratings = Un gráfico de la puntuación de { $variant } a lo largo de { $games ->
        [one] una partida
       *[other] { $games } partidas
    }, que termina en { $rating }.
alt-bracket = El cuadro de la eliminatoria, con el marcador de cada emparejamiento. El botón Partidas muestra lo mismo.
alt-cross-table = El cuadro cruzado: los líderes por puesto, con sus resultados y puntos. El botón Partidas muestra lo mismo.

## Offers, resigning, and lists of games

offer-draw = { $player } te ofrece tablas.
offer-undo = { $player } pide deshacer su última jugada.
offer-undo-both = { $player } pide deshacer su última jugada, y con ella tu respuesta. Se quitarían las dos jugadas.
offer-in-board = Tu propuesta aparece en el tablero.
offer-accepted = Aceptaste. Ya se ve en el tablero.
offer-declined = Rechazaste la propuesta, y la partida sigue.
offer-undo-accepted = { $player } permitió deshacer la jugada en la [partida { $game }]({ $link }).
offer-draw-declined = { $player } rechazó las tablas en la partida { $game }.
offer-undo-declined = { $player } no permitió deshacer la jugada en la partida { $game }.
offer-lapsed = Esa oferta ya no sigue en pie.
computer-accepts-draw = La máquina acepta tus tablas.
computer-declines-draw = La máquina rechaza las tablas y sigue jugando.
resign-question-void = ¿Rendirte en la partida { $game } contra { $opponent }? Quedará anulada, sin ganador, porque aún no han jugado dos veces ambos bandos.
resign-question = ¿Te rindes en la partida { $game } contra { $opponent }?
dismissed = De acuerdo: esta pregunta queda cerrada.
export = El registro de la partida { $game }.
replay = **Partida { $game }**: { $players }
games-title = ## Tus partidas
games-line = - { $game } · { $setup } · { $opponent } · { $turn ->
        [yours] **tu turno**
       *[theirs] su turno
    }
games-invitation = - { $challenger } [te desafió]({ $link }) · { $setup }
games-challenge = - Desafío { $number }, a { $opponent } · { $setup }

## Standings

table-ratings = Clasificación de { $variant }
table-season = Clasificación de { $variant }, temporada { $season }
table-ladder = Escalera de la máquina
table-dailies = Problemas diarios
leaderboard-empty = Aún no hay nadie aquí. Basta una partida puntuable para entrar: `/dara challenge`.
ladder-empty = Aquí nadie le ha ganado aún a la máquina: `/dara play`.
dailies-empty = Aquí nadie ha resuelto aún un problema diario: `/dara puzzle`.
leaderboard-own = Tu puesto: { $line }
leaderboard-absent = { $player }, aún no estás en esta clasificación.
leaderboard-unranked = **Con puesto tras { $games } partidas**
leaderboard-week = { $points } en 7 días
leaderboard-ladder = { $player }, en la escalera de la máquina has vencido a **{ $level }**. Con una partida puntuable contra un miembro entras en esta clasificación.
leaderboard-ladder-unbegun = { $player }, en la escalera de la máquina empiezas por **{ $level }**. Con una partida puntuable contra un miembro entras en esta clasificación.
leaderboard-provisional = -# Una puntuación con ? es provisional: se basa en pocas partidas, o en partidas antiguas.
leaderboard-page = -# Página { $page } de { $pages }
dailies-score = resueltos: **{ $solved }** · racha: { $streak }
profile-empty = Aún no hay partidas terminadas aquí.
profile-barred = -# Miembro excluido de la clasificación de este servidor.
profile-people = Contra personas: { $record }
profile-computer = Contra la máquina: { $record }
profile-streak-wins = Racha: { $count ->
        [one] 1 victoria
       *[other] { $count } victorias
    }
profile-streak-draws = Racha: { $count ->
        [one] 1 partida en tablas
       *[other] { $count } partidas en tablas
    }
profile-streak-losses = Racha: { $count ->
        [one] 1 derrota
       *[other] { $count } derrotas
    }
profile-ladder = Máquina más fuerte vencida: { $level }
profile-puzzles = Puntuación de problemas: **{ $rating }** · racha diaria: { $streak }
profile-recent = ### Últimas partidas
profile-game = - Partida { $game } · { $setup } · { $result ->
        [win] victoria contra
        [loss] derrota contra
        [draw] tablas con
       *[void] anulada, contra
    } { $opponent }
profile-title = 🏆 Ganó **{ $name }**, el { $when }
profile-more-titles = 🏆 Y { $count ->
        [one] un torneo anterior
       *[other] { $count } torneos anteriores
    }
command-dara-history = Recorre las partidas terminadas de un miembro
leaderboard-provisional-heading = Provisional
leaderboard-barred = { $player }, un moderador te excluyó de las clasificaciones de este servidor.
leaderboard-missed = { $player }, no tuviste ninguna partida puntuable en esta clasificación.
leaderboard-unplayed = En esa temporada no se jugó ninguna partida puntuable de esta variante.
profile-rank = puesto { $rank } de { $players }
profile-unranked = con puesto tras { $games } partidas
profile-peak = máximo: { $rating }
profile-peak-settled = máximo: { $rating }, sin las primeras partidas
profile-reader = Contra { $reader }: { $record }
history-title = ## Partidas de { $player }
history-against = ## Partidas de { $player } contra { $opponent }
history-count = { $count ->
        [0] Aún no hay partidas terminadas aquí.
        [one] 1 partida terminada
       *[other] { $count } partidas terminadas
    }
button-challenge = Desafiar
button-history = Historial
button-review-game = Revisar { $game }

## Help and rules

rules-origin-dara = El juego del pueblo dakarkari de Nigeria, que se juega con piedras en hoyos hechos en el suelo.
rules-origin-derrah = Una forma nigeriana del Dara, en la que se coloca libremente y las capturas pueden ser dobles.
rules-origin-wari = El pariente ghanés del Dara. Se juega como el Derrah, y no es el juego de mancala del mismo nombre.
rules-origin-dala = El pariente sudanés del Dara, en el que primero se llena el centro.
rules-origin-alkarhat = Uno de los parientes del Dara repartidos por el Sahara y Sudán: un Derrah con trece fichas.
rules-origin-shiva = Uno de los parientes del Dara repartidos por el Sahara y Sudán, también llamado Kare o Karnun.
rules-origin-dra = El Dara tal como lo juega el pueblo tamacheq del Sahara. También se llama Dili, Wali o Kyoti.
rules-common =
    - **Colocar.** Cada bando tiene { $counters } fichas (tablero: { $boards }). Empiezan las blancas, y las fichas se colocan por turnos en casillas vacías. Al colocar nunca se captura.
    - **Mover.** Cuando tu mano esté vacía, mueve una ficha una casilla hacia arriba, hacia abajo, a la izquierda o a la derecha.
    - **Capturar.** Si al mover formas un trío (exactamente tres en línea, en horizontal o vertical), capturas la ficha rival que elijas. Cuatro en línea no son un trío.
rules-own-dara =
    - **En el Dara** no se pueden alinear tres al colocar, y cada jugada captura una sola vez. Una ficha en un trío está **protegida**, salvo que todas las de su bando estén en tríos.
rules-own-derrah =
    - **En el Derrah** puedes formar líneas al colocar, pero no capturan hasta que se rompen y se vuelven a formar. Dos tríos en un movimiento capturan dos fichas.
rules-own-wari =
    - **En el Wari** puedes formar líneas al colocar, pero no capturan hasta que se rompen y se vuelven a formar. Dos tríos en un movimiento capturan dos fichas.
rules-own-dala =
    - **En el Dala** colocas dos fichas por turno, primero en las cuatro casillas centrales, y puedes formar líneas al colocar. También capturas si sacas una ficha de una línea más larga y quedan tres. Un movimiento captura hasta dos.
rules-own-alkarhat =
    - **En el Alkarhat** puedes formar líneas al colocar, pero no capturan hasta que se rompen y se vuelven a formar. Dos tríos en un movimiento capturan dos fichas.
rules-own-shiva =
    - **En el Shiva** no se pueden alinear tres al colocar, ni cuatro al mover. Cada trío que formas **se congela** para siempre. Dos tríos a la vez capturan dos, y tres tríos antes del primero de tu rival ganan directamente.
rules-own-dra =
    - **En el Dra** no se pueden alinear tres al colocar, ni cuatro al mover. Cada jugada captura una sola vez.
rules-end =
    - **Ganas** si dejas a tu rival con dos fichas, o sin jugada legal. La misma posición tres veces, o 100 movimientos sin capturas, son tablas (reglas de la casa).
rules-tips =
    ### Consejos
    - La fase de colocación es media partida: la primera captura suele decidirla.
    - Por el centro es por donde pasan más tríos.
    - Amenaza dos tríos a la vez. Solo se puede bloquear uno.
rules-tip-four = - Una cuarta ficha en una línea se desperdicia.
rules-tip-protection = - Un trío protege, así que abre el tuyo solo si puedes volver a cerrarlo.
rules-tip-no-protection = - Aquí los tríos no protegen, así que captura fichas de los tríos rivales.
rules-picture-dara = -# Abajo, las blancas formaron un trío en la fila 3 y pueden capturar cualquier ficha marcada con un aro. El trío de las negras está protegido.
rules-picture-derrah = -# Abajo, un solo movimiento a d3 formó dos tríos, así que las blancas capturan dos fichas.
rules-picture-wari = -# Abajo, un solo movimiento a c3 formó dos tríos, así que las blancas capturan dos fichas.
rules-picture-dala = -# Abajo, las blancas sacaron una ficha de una línea de cuatro. Las tres que quedan capturan.
rules-picture-alkarhat = -# Abajo, las blancas formaron un trío en la fila 3 y pueden capturar cualquier ficha, incluso del trío de las negras.
rules-picture-shiva = -# Abajo, las blancas formaron un segundo trío. Los dos están congelados, y un tercero ganaría.
rules-picture-dra = -# Abajo, las blancas formaron un trío en la fila 3 y pueden capturar cualquier ficha, incluso del trío de las negras.
rules-origin-doki = El Dara tal como lo describen casi todas las fuentes escritas, con otro de sus nombres.
rules-own-doki =
    - **El Doki se diferencia del Dara en dos cosas.** Puedes formar un trío al colocar, pero no captura hasta que se rompe y se vuelve a formar. Y la línea de cuatro está prohibida, al colocar o al mover, mientras que en el Dara solo se desperdicia.
    - Como en el Dara, cada jugada captura una sola vez, y una ficha en un trío está **protegida**, salvo que todas las de su bando estén en tríos.
rules-picture-doki = -# Abajo, las blancas formaron un trío en la fila 3 y pueden capturar cualquier ficha marcada con un aro. El trío de las negras está protegido.
topic-start = Primeros pasos
topic-playing = Jugar
topic-learning = Mejorar
topic-standings = Clasificaciones y perfiles
topic-tournaments = Torneos
topic-settings = Idioma, ajustes y privacidad
topic-moderators = Para moderadores
help-start =
    ## Dara
    Coloca tus fichas, muévelas para formar tríos (tres en línea) y captura con cada trío.
    Pulsa abajo para jugar con la máquina o con alguien, o aprende las reglas en cinco minutos.
welcome =
    ## Dara ya está aquí
    Coloca tus fichas, muévelas para formar tríos (tres en línea) y captura con cada trío. Pulsa abajo para tu primera partida, o mira `/dara help`.
    -# Para moderadores: un canal principal recibe una sala, una clasificación y un problema diario. Elige este abajo, u otro con `/dara-admin home`.
help-playing =
    ## Jugar
    - `/dara challenge` invita a alguien que conoces, o a cualquiera. `/dara lobby` te busca una partida para jugar o para mirar.
    - `/dara play` inicia una partida contra la máquina, en uno de 8 niveles.
    - Pulsa los botones bajo el tablero, o escribe una jugada: `/dara move c3`.
    - `/dara live` abre el tablero en un navegador, si quien aloja el bot lo ha activado.
    - `/dara games` muestra tus partidas, y `/dara board` trae abajo el tablero de una.
    - `/dara draw`, `/dara undo` y `/dara resign` también están en el menú bajo cada tablero.
help-learning =
    ## Mejorar
    - `/dara learn` es un curso de cinco minutos, y `/dara rules` explica las 8 variantes.
    - `/dara puzzle` tiene un problema nuevo cada día, y luego más de tu nivel.
    - `/dara hint` te ayuda en una partida contra la máquina.
    - `/dara review` muestra dónde se ganó y se perdió una partida, y te deja reintentarlo.
    - `/dara analyse` explora una partida, una posición o la apertura.
    - `/dara replay` comparte una partida como animación, y `/dara export` da su registro.
help-standings =
    ## Clasificaciones y perfiles
    - Las partidas entre miembros son puntuables, por variante y temporada.
    - `/dara leaderboard` tiene las puntuaciones, la escalera de la máquina y los problemas diarios.
    - `/dara profile` muestra el puesto de un miembro, sus títulos y su marcador contra ti.
    - `/dara history` muestra sus partidas terminadas.
help-tournaments =
    ## Torneos
    Para participar, únete en el mensaje de un torneo o en `/dara lobby`. Recibes una mención cuando empieza una partida tuya.
    Con el permiso Gestionar eventos:
    - `/dara-tournament create` publica un suizo, un todos contra todos, una eliminatoria o una arena, que luego funciona por su cuenta.
    - `/dara-tournament start` inicia el torneo, y `/dara-tournament cancel` lo cancela.
    - `/dara-tournament reschedule` cambia su inicio. `/dara-tournament pause` lo detiene, hasta `/dara-tournament resume`.
    - `/dara-tournament remove` expulsa a un miembro, y `/dara-tournament readmit` lo readmite.
    - `/dara-tournament export` da una hoja de cálculo.
help-settings =
    ## Idioma, ajustes y privacidad
    - `/dara settings` te deja elegir idioma, recordatorios, controles y tema, y muestra a quién has bloqueado.
    - `/dara privacy` muestra lo que se guarda sobre ti, y lo borra.
help-moderators =
    ## Para moderadores
    Con el permiso Gestionar servidor:
    - `/dara-admin home` mantiene en un canal una sala en vivo, una clasificación y el problema diario.
    - `/dara-admin channels` y `/dara-admin threads` indican dónde se juega.
    - `/dara-admin language`, `/dara-admin timezone`, `/dara-admin variant` y `/dara-admin clock` fijan los valores por defecto del servidor.
    - `/dara-admin inspect` da datos sobre un miembro, y `/dara-admin log` muestra las decisiones.
    - `/dara-admin check` prueba en un canal lo que el bot necesita.
    - `/dara-admin end` y `/dara-admin void` deciden sobre una partida, y `/dara-admin bar` y `/dara-admin unbar`, sobre un miembro.
    - `/dara-admin season` reinicia las puntuaciones.

## Hints and reviews

hint =
    💡 Prueba `{ $turn }`: { $reason }.
    -# Con una pista, esta partida no cuenta para la escalera.
hint-wins = gana la partida
hint-wins-next-turn = gana en tu próximo turno, sea cual sea la respuesta
hint-captures = forma un trío y captura
hint-only-turn = es tu única jugada legal
hint-blocks = bloquea el trío en { $line }
hint-double-threat = amenaza dos tríos a la vez
hint-threatens = amenaza un trío en { $line }
hint-prepares = prepara un trío en { $line }, para cuando se empiece a mover
hint-spoils = ocupa la casilla que las dos fichas de tu rival en { $line } necesitan para un trío
hint-pairs = junta dos fichas de un trío en { $line }
hint-centre = ocupa el centro, por donde pasan más tríos
hint-position = lleva a la posición que prefiere el motor
line-file = la columna { $file }
line-rank = la fila { $rank }
review-working =
    🔎 Revisando la partida { $game }: { $percent }% completado.
    -# Si esto no avanza, vuelve a pedir la revisión.
review-title = ### Revisión de la partida { $game }: { $players }
review-accuracy = { $player }: **{ $percent }%** de precisión
review-steady = Ninguna jugada decidió por sí sola esta partida.
review-turning-points = **Momentos clave**
review-step = ### Revisión de la partida { $game }
review-chance = Probabilidades de ganar de las blancas: { $before }% → **{ $after }%**
verdict-best = { $player } jugó `{ $turn }`, la mejor jugada.
verdict-good = { $player } jugó `{ $turn }`, una buena jugada.
verdict-inaccuracy = { $player } jugó `{ $turn }`, una **imprecisión**.
verdict-mistake = { $player } jugó `{ $turn }`, un **error**.
verdict-blunder = { $player } jugó `{ $turn }`, un **error grave**.

## Lessons, as named in assets/lessons.json

lesson-title = ### Lección { $number } de { $count }: { $title }
lesson-try-again = ❌ { $why }
course-done = 🎓 **Ese es todo el juego.** ¿Te animas a jugar de verdad? El nivel 1 está pensado para las primeras partidas.
lesson-drop = Colocar
lesson-drop-task-1 = Llevas las blancas, con 12 fichas en la mano. Por turnos, cada cual coloca una en una casilla vacía. Por el centro pasan más tríos: **coloca en c3.**
lesson-drop-wrong-1 = Es legal, pero la casilla que buscamos es c3.
lesson-drop-task-2 = ✅ Las negras respondieron con c4. Ganarás formando tríos (tres en línea), y un par es un comienzo: **coloca a la izquierda o a la derecha de tu ficha.**
lesson-drop-wrong-2 = Eso no está junto a c3 en la misma fila. Prueba b3 o d3.
lesson-drop-done = ✅ Un par. Se sigue colocando hasta que las dos manos quedan vacías.
first-drop-note = -# La lección 1 empieza en c3, desde donde es fácil construir. Las pistas y la guía de aperturas pueden empezar en otra casilla: el motor planea los movimientos, y puede valorar otra casilla un poco más.
lesson-ban = Aún sin tríos
lesson-ban-task-1 = Al colocar nunca se pueden alinear tres, por eso a3 y d3 están tachadas. Pero puedes prepararte: **coloca junto a una casilla tachada**, para poder mover a ella más tarde.
lesson-ban-wrong-1 = Desde ahí no se llega a a3 ni a d3 en un paso. Mira encima, debajo o al lado de ellas.
lesson-ban-done = ✅ Ahora el trío está a un movimiento. Con preparativos así se ganan las partidas.
lesson-slide = Mover
lesson-slide-task-1 = Con la mano vacía, mueves una ficha por turno: una casilla hacia arriba, hacia abajo, a la izquierda o a la derecha. El par negro de la fila 3 quiere c3. **Mueve antes una ficha ahí**: pulsa la ficha y luego la casilla.
lesson-slide-wrong-1 = Eso deja c3 libre. Tu ficha de c2 está a un paso.
lesson-slide-done = ✅ Bloqueado. No hay saltos ni diagonales, así que una ficha que estorba sigue estorbando.
lesson-capture = Los tríos capturan
lesson-capture-task-1 = Si al mover formas un trío, en horizontal o vertical, capturas una ficha rival. Aquí vale cualquiera; más adelante verás cuáles están protegidas. **Forma un trío y elige tu captura.**
lesson-capture-wrong-1 = Eso no forma un trío. Deja a3 y b3 donde están: ¿qué otra ficha puede llegar a c3?
lesson-capture-done = ✅ Capturada. Deja a tu rival con solo dos fichas y ganas. Puedes salir de un trío y volver a entrar para capturar otra vez.
lesson-four = Cuatro no son un trío
lesson-four-task-1 = Tienen que ser exactamente tres. Tres de tus fichas pueden llegar a c3. **Elige la que captura.**
lesson-four-wrong-1 = Eso no alinea exactamente tres. Mover c2 a c3 forma una línea de cuatro, y mover b3 ahí deja un hueco. ¿Qué ficha queda?
lesson-four-done = ✅ Exactamente tres. Una cuarta ficha en una línea se desperdicia.
lesson-protection = Protección
lesson-protection-task-1 = Las fichas de un trío tienen un brillo dorado y no se pueden capturar. **Forma tu trío y captura la única ficha que puedes.**
lesson-protection-wrong-1 = Eso no forma un trío. Sube c2 a c3.
lesson-protection-done = ✅ El trío de las negras estaba a salvo, y ahora el tuyo también. Solo si todas las fichas de un bando están en tríos se puede capturar una de ellas.
lesson-double = La doble amenaza
lesson-double-task-1 = Una amenaza se puede bloquear, pero dos no. **Encuentra el movimiento que amenaza un trío por los dos extremos de la fila 3.**
lesson-double-wrong-1 = Eso crea una amenaza como mucho. Forma un par en medio de la fila 3, para que tanto a2 como e3 puedan completarlo.
lesson-double-task-2 = ✅ Las negras bloquearon d3, pero no podían bloquear los dos. **Forma el otro trío.**
lesson-double-wrong-2 = Aún puedes formar el trío, en a3.
lesson-double-done = ✅ Así ganan fichas los buenos jugadores.
lesson-trap = Encerrar
lesson-trap-task-1 = Quien no tiene jugada legal pierde, tenga las fichas que tenga. **Cierra la última salida de las negras.**
lesson-trap-wrong-1 = Las negras aún pueden mover. La salida es c6.
lesson-trap-done = ✅ Están encerradas, y ganas.

## Puzzles

puzzle-daily = ### El problema de hoy, { $date }
puzzle-title = ### Problema { $number }
puzzle-facts = -# { $setup } · dificultad { $difficulty } · tu puntuación de problemas: { $rating }
goal-win-counter = Juegan { $side } y **ganan una ficha** { $turns ->
        [one] de inmediato
       *[other] en { $turns } jugadas
    }, sin perder ninguna a cambio.
goal-defend = Juegan { $side }: encuentra **la única defensa** para no perder una ficha.
goal-trap = Juegan { $side } y **encierran** a su rival { $turns ->
        [one] de inmediato
       *[other] en { $turns } jugadas
    }.
goal-win = Juegan { $side } y **ganan** { $turns ->
        [one] de inmediato
       *[other] en { $turns } jugadas
    }.
puzzle-wrong = ❌ `{ $turn }` no lo consigue. Inténtalo de nuevo.
puzzle-right = ✅ Correcto. Tu rival responde `{ $reply }`: sigue.
puzzle-solved = 🎉 **¡Resuelto!**
puzzle-solution = La solución: { $turns }
puzzle-rating = Puntuación de problemas: { $change }
puzzle-streak = 🔥 Racha diaria: { $days ->
        [one] 1 día
       *[other] { $days } días
    }
goal-best-drop = Juegan { $side }: encuentra **una colocación mucho mejor** que las demás.
puzzle-judged = -# Se acepta: { $drops }. Es el criterio del motor, ya que las colocaciones no se pueden demostrar.

## Settings and privacy

settings =
    ## Tus ajustes
    Pulsa uno para cambiarlo. Valen en todos los servidores, y un tablero compartido sigue los de quien tiene el turno.
    -# Los recordatorios te mencionan cuando llega tu turno o termina una partida y no estás, y cuando te queda poco tiempo. Con los desafíos desactivados, nadie puede desafiarte por tu nombre. Los controles compactos van paso a paso, con nombres completos para lectores de pantalla.
privacy =
    ## Qué se guarda sobre ti
    - Tu ID de Discord, y tu nombre en cada servidor donde has usado el bot.
    - Tus ajustes e idioma, tus desafíos y tus partidas: sus jugadas, tiempos, resultados y canal.
    - Tus puntuaciones, y tu progreso en lecciones y problemas.
    - Los torneos en los que te has inscrito, y los que has ganado u organizado.
    - Tus últimos tableros de análisis, y tus errores graves en las partidas revisadas.
    - Tus enlaces al tablero en vivo.
    - A quién has bloqueado, dónde pediste menciones, y las decisiones de moderación tomadas por ti o sobre ti.
    Ningún mensaje tuyo se lee ni se guarda. Los datos de un servidor se borran 30 días después de que quite el bot, o un año después de su último uso si solo añadió los comandos. El archivo de abajo es tu copia.
privacy-policy = La política de privacidad de quien aloja el bot: { $link }
erase-question =
    ¿Borrar tus datos en todos los servidores? No se puede deshacer.
    - Te rindes en tus partidas en curso, y sales de tus torneos.
    - Se borran tu ID, nombre, ajustes, puntuaciones, títulos, problemas, análisis, bloqueos, peticiones de menciones y partidas contra la máquina.
    - Tus partidas contra personas, y todas tus partidas de torneo, quedan bajo una clave anónima, para que las puntuaciones y clasificaciones de los demás sigan cuadrando.
    - Si un moderador te excluyó, un miembro te bloqueó o te expulsaron de un torneo sin terminar, ahí se conserva tu ID.
erased = Tus datos se borraron. Si vuelves a usar el bot, empiezas de cero.
erased-but-backed-up = Las copias de seguridad anteriores conservan tus datos hasta que se eliminan, lo que por defecto tarda cerca de una semana.
erased-but-barred = Queda una cosa: la exclusión de una clasificación por un moderador, que conserva tu ID.

## Moderators

admin-title = ## Dara en este servidor, temporada { $season }
admin-everywhere = - Se permiten partidas en todos los canales.
admin-channels = - Se permiten partidas en { $channels } y en sus hilos.
admin-threads-on = - Cada partida tiene su propio hilo.
admin-threads-off = - Las partidas se quedan en el canal donde empiezan.
admin-variant = - La variante por defecto es { $variant }.
admin-end-question = ¿Terminar la partida { $game } ({ $players }) sin resultado?
admin-void-question = ¿Anular la partida { $game } ({ $players })?
admin-bar-question = ¿Excluir a { $member } de la clasificación? Las puntuaciones se recalculan, en todas las temporadas, como si sus partidas nunca se hubieran jugado. `/dara-admin unbar` lo revierte.
admin-season-question = ¿Terminar la temporada { $season }? Todas las puntuaciones se reinician, y la clasificación anterior sigue visible. No se puede deshacer.
admin-end-done = Se dio por terminada la partida { $game }.
admin-void-done = La partida { $game } queda anulada, y no cuenta para ninguna puntuación ni clasificación.
admin-bar-done = Se excluyó a { $member } y se recalcularon las puntuaciones.
admin-unbar-done = Se levantó la exclusión de { $member } y se recalcularon las puntuaciones.
admin-season-done = Empezó la temporada { $season }.
admin-clock = - El reloj por defecto: { $clock }.
admin-win-question = ¿Dar la partida { $game } ({ $players }) a { $winner }?
admin-draw-question = ¿Declarar tablas la partida { $game } ({ $players })?
admin-effect-stops = El juego se detiene para siempre.
admin-effect-ratings = Las puntuaciones se ajustan a la decisión.
admin-effect-ratings-undone = Las puntuaciones se recalculan como si nunca se hubiera jugado.
admin-effect-no-ratings = Ninguna puntuación cambia.
admin-effect-too-short = Ninguna puntuación cambia: pasa a ser no puntuable, porque no han jugado dos veces ambos bandos.
admin-effect-reversible = `/dara-admin end` con un `winner` aún puede darle un resultado más tarde.
admin-effect-final = La clasificación final de **{ $name }** se ajusta. Tras esta decisión: { $verdict }
admin-effect-round-stands = En **{ $name }** cambian sus puntos, pero no quién pasó de ronda.
admin-effect-pairing = En **{ $name }** cuenta para decidir quién pasa de ronda. Un emparejamiento igualado juega hasta dos partidas más.
admin-effect-standings = La clasificación de **{ $name }** se ajusta. La partida no se repite.
admin-effect-bar = Mientras dure la exclusión, pierde sus partidas de torneo por descalificación y queda en último puesto, y sus títulos y medallas pasan al siguiente.
admin-zone = - Las horas escritas sin zona horaria se entienden en { $zone }.
admin-clear-question = La partida { $game } está dañada y no se puede leer. ¿Cerrarla sin resultado? No se puede deshacer.
admin-decide-done = Se fijó el resultado de la partida { $game }.
admin-language = - Los mensajes públicos están en este idioma: { $language }.
admin-language-auto = - Cada tablero usa el idioma de sus jugadores, si tienen el mismo. Los demás mensajes públicos usan el idioma del servidor en Discord.

## Illegal turns

turn-unreadable = No entiendo eso como jugada. Escribe una colocación como `c3`, un movimiento como `c3-c4` y una captura como `c3-c4xe5`.
turn-incomplete = Esa jugada está incompleta. Escríbela entera, como `c3-c4xe5`, o hazla con los botones [del tablero]({ $link }).
turn-too-long = Una jugada tiene como máximo { $most } caracteres.
illegal-game-over = La partida terminó.
illegal-off-board = { $square } no está en el tablero.
illegal-must-drop = Aún tienes fichas en la mano, así que coloca una en una sola casilla, como `c3`.
illegal-must-drop-pair = Aún tienes fichas en la mano, así que coloca dos, como `c3,d4`.
illegal-must-slide = Tu mano está vacía, así que te toca mover: primero una de tus fichas, y luego la casilla a la que va.
illegal-occupied = { $square } está ocupada.
illegal-named-twice = { $square } aparece dos veces.
illegal-centre-first = Primero va el centro: hay que llenar c3, c4, d3 y d4 antes que cualquier otra casilla.
illegal-drop-joins-three = Colocar en { $square } alinearía tres o más, y en esta variante eso no se permite al colocar.
illegal-no-counter = No hay ninguna ficha en { $square }.
illegal-not-yours = La ficha de { $square } es de tu rival.
illegal-frozen = La ficha de { $square } está congelada, porque formó parte de un trío.
illegal-stuck = La ficha de { $square } no tiene adónde moverse.
illegal-not-adjacent = Una ficha se mueve una casilla hacia arriba, hacia abajo, a la izquierda o a la derecha, y { $to } no está junto a { $from }.
illegal-slide-joins-four = Mover a { $square } alinearía cuatro o más, y esta variante lo prohíbe.
illegal-no-row = Ese movimiento no forma un trío (exactamente tres), así que no captura nada.
illegal-must-capture = Ese movimiento forma un trío, así que debe capturar.
illegal-too-many-captures = Ese movimiento solo captura { $count ->
        [one] una ficha
       *[other] { $count } fichas
    }.
illegal-not-enemy = No hay ninguna ficha rival en { $square }.
illegal-protected = La ficha de { $square } está en un trío, así que está protegida.
illegal-drop-joins-four = Colocar en { $square } alinearía cuatro o más, y esta variante lo prohíbe.

## Refusals

working = Estoy en ello…{ $queued ->
        [0] {""}
        [one] {" "}Hay una búsqueda en cola.
       *[other] {" "}Hay { $queued } búsquedas en cola.
    }
busy = Ahora mismo tengo mucho trabajo, y no se cambió nada. Inténtalo de nuevo.
sorry = Lo siento, algo falló de mi lado. Tus partidas están a salvo: inténtalo de nuevo.
diagram-key = { $side }: `{ $letter }`, { $hand } en la mano
diagram-frozen = las minúsculas son fichas congeladas
picture-refused = -# Discord rechaza mis imágenes aquí, así que llegan como texto. `/dara-admin check` le dice a un moderador por qué.
file-refused = Discord rechaza mis archivos aquí. `/dara-admin check` le dice a un moderador por qué.
forum = { $channel } es un foro, que no admite mensajes. Elige un canal de texto.
bot-lacks = No puedo publicar en { $channel } sin **{ $permissions }**. Permítemelo en Editar canal → Permisos, o elige otro canal.
permission =
    { $name ->
        [view-channel] Ver canal
        [send-messages] Enviar mensajes
        [attach-files] Adjuntar archivos
        [create-public-threads] Crear hilos públicos
       *[send-messages-in-threads] Enviar mensajes en hilos
    }
check-no-discord = Un tablero de muestra. Esto no es Discord, así que no hay nada que probar.
check-running = Comprobando este canal. Este tablero de muestra no admite jugadas.
check-ping = La comprobación de Dara te menciona, { $name }. Este mensaje se borra solo.
check-thread-name = Comprobación de Dara
check-lacks-nothing = No falta ningún permiso.
check-lacks = Aquí falta: { $permissions }
check-probe =
    { $probe ->
        [reply] Una imagen en una respuesta
        [edit-reply] Una imagen al editar una respuesta
        [keep-picture] Conservar una imagen al editar
        [emoji] Los emojis del bot
        [post] Una imagen en un mensaje
        [edit-post] Una imagen al editar un mensaje
        [ping] Una mención
        [thread] Un hilo
       *[delete] Borrar
    }
check-not-tried = { $what }: sin probar
check-instead = En su lugar: { $probe ->
        [keep-picture] cada paso vuelve a subir la imagen.
        [emoji] los tableros llevan emojis estándar.
        [post] los tableros se publican como texto, si es que se publican. Las respuestas siguen funcionando.
        [ping] nadie recibe recordatorios, y aquí no puede haber torneos.
        [thread] los tableros se quedan en el canal, si no se puede crear un hilo.
        [delete] un tablero antiguo se reduce a una línea.
       *[other] el tablero llega como texto, con los mismos botones.
    }
check-mend = Para arreglarlo: { $cause ->
        [permission] concede al bot { $permissions } en este canal.
        [uploads-limited] Discord ha limitado las subidas de este servidor. Consulta al soporte de Discord.
        [passing] Discord iba lento o estaba ocupado. Vuelve a comprobarlo en unos minutos.
        [no-emoji] se registran poco después del arranque. Si esto sigue, el log del bot dice por qué.
       *[other] nada que hacer aquí. Por favor, incluye esto en un informe de error.
    }
check-look = -# La muestra debería tener una imagen, seis filas de cinco botones y fichas que se vean. No admite jugadas. Deberías haber recibido una mención. Si se creó un hilo, queda vacío y archivado, porque no tengo permiso para borrarlo.
answer-refused = Discord no quiso mostrar mi respuesta, pero lo que hiciste cuenta igual. `/dara board` muestra cómo está una partida.
card-gone = Ese mensaje ya no hace falta, y se borrará.
card-follows = Lo que hiciste cuenta. Su mensaje se actualizará en un momento.
too-fast = Son más de 100 comandos y pulsaciones de golpe. Espera un momento: recuperas dos cada segundo.
unknown-input = No conozco ese comando o control. `/dara help` muestra lo que puedo hacer.
old-control = Ese control es antiguo, así que no cambió nada. `/dara games` muestra tus partidas, y `/dara help`, lo que puedo hacer.
bad-option = `{ $option }` no admite ese valor. Elige uno de su lista.
missing-option = Este comando necesita su opción `{ $option }`.
bad-game-number = `game` es el número de una partida, como 12. `/dara games` muestra las tuyas.
no-such-variant = Las variantes son { $variants }.
no-such-board = { $variant } solo se juega en { $boards }.
no-such-game = Aquí no existe la partida { $game }.
no-running-game = No tienes ninguna partida en curso aquí. Empieza una con `/dara challenge` o `/dara play`.
no-finished-game = Aún no tienes ninguna partida terminada aquí.
which-game = Tienes varias partidas aquí. ¿A cuál te refieres?
not-a-player = No juegas en esta partida. Empieza la tuya con `/dara challenge` o `/dara play`.
not-your-turn = Aún no es tu turno.
drops-are-over = La colocación ya terminó, y esas dos casillas no se jugaron como un movimiento. Para mover, pon un guion entre ellas, como en `c3-c4`.
game-over = La partida { $game } terminó.
out-of-time = Se acabó el tiempo en la partida { $game }.
still-running = La partida { $game } sigue en curso, y esto es solo para partidas terminadas.
outdated = Ese botón se quedó desactualizado, así que no se cambió nada. `/dara board` muestra cómo está una partida.
wrong-channel = En este servidor, las partidas se juegan en { $channels }.
servers-only = Eso solo funciona en un servidor que haya añadido el bot.
channels-only = Eso solo funciona en un canal.
nobody-to-challenge = Aquí no hay nadie más. Desafía a alguien en un servidor, o juega conmigo con `/dara play`.
cannot-be-public = Discord no deja que esta app publique aquí para todos, así que nadie vería tu desafío. Un moderador puede permitir las apps externas, o añadir el bot.
no-clocks-for-guests = Los relojes solo funcionan en un servidor que haya añadido el bot. Vuelve a desafiar sin reloj.
no-clock-against-computer = Las partidas contra la máquina no tienen reloj. Omite `clock`, o usa `/dara play`.
self-challenge = No puedes ser tu propio rival. Desafía a otra persona, o juega contra la máquina con `/dara play`.
bot-challenge = Los demás bots no pueden jugar. Desafía a una persona, o juega conmigo con `/dara play`.
bot-profile = Los bots no tienen perfil.
challenges-off = Ese miembro desactivó los desafíos.
too-many-games = Tienes { $most } partidas en curso, que es el límite. Termina una primero.
challenger-has-too-many-games = Quien lanzó el desafío tiene demasiadas partidas en curso para empezar otra.
too-many-challenges = Tienes { $most } desafíos abiertos, que es el límite. `/dara games` te deja cancelar uno.
challenged-too-often = Desafiaste a ese miembro cinco veces en la última hora. Dale tiempo para responder.
challenges-too-often = { $most } de tus desafíos quedaron sin aceptar en la última hora, que es el límite. Inténtalo más tarde.
challenge-closed = Ese desafío ya no está abierto.
challenge-not-for-you = Ese desafío no es para ti. Lanza el tuyo con `/dara challenge`.
own-challenge = Ese desafío es tuyo. Espera una respuesta, o cancélalo.
challenger-only = Solo quien lanzó un desafío puede cancelarlo.
rematch-offered = Ya ofreciste esta revancha.
rematched = La revancha de esta partida ya empezó.
opponent-erased = Tu rival borró sus datos, así que no puede haber revancha.
already-offered = Esa oferta tuya sigue en pie.
own-offer = Esa oferta es tuya. Le toca responder a tu rival.
nothing-to-undo = Aún no has hecho ninguna jugada.
too-early-to-claim = Puedes reclamar una partida sin reloj cuando tu rival lleve { $days } días sin jugar.
hints-only-against-computer = Las pistas son solo para partidas contra la máquina.
no-turns-played = En esa partida no se hizo ninguna jugada.
one-review-at-a-time = Solo puedes pedir una revisión a la vez. La última aún está en camino.
no-such-puzzle = Ese problema está cerrado. `/dara puzzle` te da el siguiente.
no-such-season = Este servidor no ha tenido esa temporada.
not-a-moderator = Eso requiere el permiso Gestionar servidor.
too-many-channels = Las partidas se pueden limitar a { $most } canales como máximo.
channel-not-listed = Ese canal no está en la lista. Permite con `allow` los canales que quieras, y los demás quedan descartados.
already-void = La partida { $game } ya está anulada.
already-barred = Ese miembro ya está excluido.
not-barred = Ese miembro no está excluido.
ask-later = Esto tarda demasiado para mostrarlo aquí, aunque sigo en ello. Vuelve a pedirlo en unos minutos.
damaged-game = La partida { $game } está dañada, y no se puede jugar ni mostrar. Mientras siga en curso, un moderador puede cerrarla con `/dara-admin end`.
other-game = Ese botón era de una partida que ya no tengo, así que no se cambió nada. `/dara games` muestra las tuyas.
already-started = Acabas de empezar esa partida: es la { $game }. `/dara board` trae abajo su tablero.
draw-too-soon = Puedes ofrecer tablas una vez cada { $turns } jugadas tuyas.
undo-declined = Tu rival no permitió deshacer esta jugada.
too-many-undos = { $most } de tus peticiones de deshacer no se concedieron, que es el límite por partida.
same-result = La partida { $game } ya tiene ese resultado.
out-of-range = Debe ser un número entero de { $least } a { $most }.
no-such-tournament = Ese torneo no existe en este servidor.
no-tournament-here = Este canal no tiene ningún torneo. Indica uno con `tournament`, o crea uno con `/dara-tournament create`.
which-tournament = Este canal tiene varios torneos sin terminar. Indica uno con `tournament`.
too-many-tournaments = Este servidor tiene { $most } torneos sin terminar, que es el límite. Deja que termine uno, o cancela uno.
bad-tournament-name = El nombre de un torneo tiene de 1 a { $most } caracteres.
option-of-other-format = `{ $option }` es solo para `format:{ $format }`.
tournament-needs-clock = Un torneo necesita reloj; si no, una partida podría frenar una ronda para siempre. Elige uno, u omite `clock`.
bad-start = No entiendo eso como hora de inicio. Escribe un plazo como `45m`, o una hora como `19:00`, `tomorrow 6pm` o `2027-03-05 19:00 Africa/Lagos`. Un día necesita su hora.
start-in-past = Eso es el { $when }, que ya pasó. Una hora sin zona horaria se entiende en la fijada con `/dara-admin timezone`, o si no, en UTC.
start-passed = Eso ya pasó: { $when }
start-examples = Como 45m, 19:00, mañana 18:00 o 2027-03-05 19:00
ambiguous-start = Eso podría ser { $first } o { $second }. Elige una de las sugerencias, o escríbelo como en `20:00`, `in 20h` o `2027-03-05 20:00`.
ambiguous-zone = { $zone } designa varias zonas horarias. Indica una ciudad, como `Europe/London`.
no-such-zone = No conozco esa zona horaria. Indica una ciudad grande, como `Africa/Lagos`, o una diferencia horaria, como `UTC+1`.
clocks-change = En ese momento hay cambio de hora, así que esa hora se da dos veces o ninguna. Añade una diferencia horaria, como `+01:00`.
start-too-far = Un torneo puede empezar como máximo dentro de { $most } días.
organiser-only = Eso es para quien organiza el torneo y para los miembros con Gestionar eventos.
tournament-begun = Ese torneo ya empezó.
tournament-over = Ese torneo terminó.
tournament-paused = Ese torneo está en pausa. `/dara-tournament resume` lo reanuda.
tournament-held =
    Pausé tu torneo { $name }, para que nadie pierda por incomparecencia una partida que no podía jugar.
    { $cause ->
        [cannot-post] No puedo publicar en { $channel }. Usa ahí `/dara-admin check` para ver qué permisos darme.
        [channel-deleted] Su canal se eliminó. Puede seguir en otro.
        [bot-removed] El servidor me quitó. Hay que volver a añadirme.
       *[outage] Estuve sin conexión, y puede que sus jugadores se hayan ido. Avísales de cuándo sigue.
    }
    Luego usa `/dara-tournament resume tournament:#{ $number }` en el canal donde deba seguir.
tournament-not-paused = Ese torneo no está en pausa.
already-removed = Ese miembro ya fue expulsado. `/dara-tournament readmit` lo readmite.
not-removed = Ese miembro no fue expulsado del torneo.
wait-for-white = Aún no es tu turno, pero he anotado que estás aquí. Si las blancas no se presentan, ganas por incomparecencia.
too-few-entrants = Un torneo necesita al menos dos participantes. La máquina puede ser uno: elige un nivel en el mensaje del torneo.
tournament-full = Ese torneo está lleno: su límite es de { $most } participantes.
entry-closed = Ese torneo no admite más participantes.
already-entered = Ya te uniste a ese torneo.
not-entered = No participas en ese torneo.
not-an-entrant = Ese miembro no participa en el torneo.
removed-from-tournament = Te expulsaron de ese torneo. Solo quien lo organiza puede readmitirte.
barred-from-tournaments = Un moderador te excluyó de las clasificaciones de este servidor, lo que incluye sus torneos.
arena-not-on = Esa arena no está haciendo emparejamientos ahora.
finish-game-first = Tienes una partida en curso en esta arena. Pulsa «A jugar» cuando termine.
no-help-in-tournament = En una partida de torneo no hay pistas ni se puede deshacer.

## Tournaments

format-swiss = Suizo
format-round-robin = Todos contra todos
format-knockout = Eliminatoria
format-arena = Arena
format-swiss-rounds = Suizo, { $rounds ->
        [one] una ronda
       *[other] { $rounds } rondas
    }
format-league = Liga, una ronda { $days ->
        [one] cada día
       *[other] cada { $days } días
    }
format-arena-minutes = Arena, { $minutes ->
        [one] un minuto
       *[other] { $minutes } minutos
    }
every-days = { $days ->
        [one] Cada día
       *[other] Cada { $days } días
    }
tournament-two-games = dos partidas por emparejamiento
tournament-starts = Empieza el { $when }, { $wait }.
tournament-starts-by-hand = Empieza cuando quien lo organiza pulse «Iniciar».
tournament-entrants = **Participantes: { $count }** de { $most } como máximo
tournament-more = -# Y { $count } más.
tournament-newcomer = -# Recibes una mención cuando empieza una partida tuya. ¿No conoces el Dara? `/dara learn` te lo enseña en cinco minutos.
tournament-repeats = ⚠️ { $players } jugadores solo pueden jugar { $rounds ->
        [one] una ronda
       *[other] { $rounds } rondas
    } sin enfrentarse dos veces, así que algunos emparejamientos se repetirán.
tournament-round = ### Ronda { $round } de { $rounds }
tournament-next-round = La ronda { $round } se abre { $when }.
tournament-tie-breaks = -# Entre paréntesis, los desempates: { $names }.
tournament-by-round = -# Clasificación según la ronda alcanzada.
tournament-won = { $count ->
        [0] Nadie lo ganó.
        [one] 🏆 ¡Gana { $winners }!
       *[other] 🏆 ¡{ $winners } comparten la victoria!
    }
tournament-result = { $name } terminó. { $verdict }
tournament-cancelled = Este torneo se canceló.
tournament-too-few = Este torneo se canceló, porque había menos de dos participantes.
tournament-lapsed = Este torneo caducó, porque nadie lo inició en 30 días.
tournament-nothing-yet = Aún no hay nada aquí.
tournament-occasion = { $name }, ronda { $round }
tournament-call =
    { $players }: esta es la partida que toca jugar en { $occasion }.
    -# Negras: mientras las blancas no hayan jugado, pulsa cualquier casilla para mostrar que estás aquí.
tournament-started = Iniciaste { $name }.
tournament-joined = Te uniste a { $name }. Recibes una mención cuando empieza una partida tuya.
tournament-left = Saliste de { $name }. Si tienes una partida empezada, esta sigue en curso.
tournament-cancel-question = ¿Cancelar **{ $name }**? Nadie lo ganará. Las partidas en las que ambos bandos ya jugaron dos veces continúan, y las demás se cierran.
tournament-cancel-done = Cancelaste { $name }.
tournament-remove-question = ¿Expulsar a { $member } de **{ $name }**? Pierde por descalificación cualquier partida en curso y queda en último puesto. Solo `/dara-tournament readmit` le permite volver.
tournament-remove-done = Expulsaste a { $member } de { $name }.
tournament-readmitted = { $member } vuelve a participar en { $name }. Las partidas que perdió por incomparecencia o descalificación siguen perdidas.
tournament-removal-lifted = Se levantó la expulsión de { $member } de { $name }, y puede unirse como cualquier miembro.
tournament-reminder = { $players }: { $name } empieza el { $when }, { $wait }.
tournament-reschedule-question = ¿Aplazar { $name }, previsto para el { $when }? Para cualquier otra hora, usa `/dara-tournament reschedule`.
tournament-rescheduled = Nuevo inicio de { $name }: { $when }. Sus participantes se mantienen, y reciben un aviso.
tournament-pause-done = Pausaste { $name }. Las partidas en curso siguen, y no empieza nada nuevo hasta que reanudes el torneo.
tournament-resume-done = Reanudaste { $name }. Sus horarios se retrasan lo que duró la pausa.
tournament-paused-open = ⏸️ En pausa. No empieza hasta que quien lo organiza lo reanude.
tournament-paused-running = ⏸️ En pausa. Las partidas en curso siguen, y no empieza ninguna nueva hasta que quien lo organiza lo reanude.
tournament-export = De { $name }.
entrant-withdrawn = se retiró
entrant-removed = se le expulsó
entrant-barred = se le excluyó
entrant-no-show = no se presentó
entrant-ready = espera partida
pairing-round = R{ $round }
pairing-bye = { $player } tiene un bye, que cuenta como victoria
pairing-sits-out = { $player } descansa
pairing-forfeit = (incomparecencia)
pairing-void = (anulada)
arena-on =
    ### La arena cierra { $when }
    Pulsa «A jugar» después de cada partida, y se te empareja de nuevo.
arena-closing = ### Se acabó el tiempo, y se están jugando las últimas partidas
arena-call = { $players }: { $name } ya empezó. Pulsa «A jugar» cuando estés aquí.
arena-ready = Pediste una partida en { $name }, y recibirás una mención cuando empiece. Si pasan diez minutos sin partida, vuelve a pulsar «A jugar».
arena-paused = Estás en pausa en { $name }. Pulsa «A jugar» para seguir.
tie-break-buchholz = Buchholz
tie-break-sonneborn-berger = Sonneborn-Berger
tie-break-head-to-head = enfrentamiento directo
tournament-small-figures = -# En la imagen, el número pequeño es el puesto del rival.

## Study: errors, the analysis board, positions and fair play

reason-wins-next-turn = gana un turno después, sea cual sea la respuesta
reason-only-turn = es la única jugada legal
reason-spoils = ocupa la casilla que las dos fichas del otro bando en { $line } necesitan para un trío
why-allowed = Tras `{ $turn }`, la mejor respuesta de las { $side } es `{ $reply }`: { $reason }.
why-line = La continuación del motor, con sus primeras jugadas numeradas en el tablero: { $turns }
why-behind = Al final, las { $side } quedan { $count ->
        [one] una ficha
       *[other] { $count } fichas
    } peor que tras la mejor jugada.
why-ended = `{ $turn }` terminó la partida, cuando aún había algo por lo que luchar.
retry-task = Juegan { $side }. En la partida se jugó `{ $turn }`: **encuentra una jugada mejor.**
retry-wrong = ❌ `{ $turn }` concede demasiado. Inténtalo de nuevo.
retry-found = 🎉 **`{ $turn }` es también la elección del motor.**
retry-as-good = 🎉 **`{ $turn }` es buena**, más o menos tanto como la elección del motor.
retry-best =
    Mejor que `{ $turn }` era `{ $best }`: { $reason }.
    Las probabilidades de ganar de las blancas son del **{ $kept }%** tras ella, y del { $after }% tras la jugada de la partida.
mistakes-title = ### Tu error grave en la partida { $game }
mistakes-left = -# { $count ->
        [one] Es el último que te queda por corregir.
       *[other] Te quedan { $count } por corregir.
    }
mistakes-comes-back = -# Este volverá hasta que encuentres una buena jugada al primer intento.
no-mistakes-left = Aquí no tienes errores graves por corregir. Se sacan de tus partidas cuando se revisan: prueba `/dara review`.
analysis-title = ### Análisis: { $setup }
analysis-guide = ### Guía de aperturas: { $setup }
analysis-turns = Jugadas: { $turns }
analysis-variation = Tu alternativa: { $turns }
analysis-to-play = Juegan { $side }.
analysis-won = Ganan { $side }.
analysis-drawn = La partida es tablas.
analysis-best = - `{ $turn }`: probabilidades ⚪ { $white }% · ⚫ { $black }%
analysis-shared = **{ $player }** comparte una posición de { $setup }.
one-thing-to-analyse = Indica solo una opción entre `game`, `position` y `file`. Para la guía de aperturas no indiques ninguna, y si quieres añade `variant` y `board`.
no-such-study = Ese tablero de análisis está cerrado: guardo tus últimos { $most }. `/dara analyse` abre otro.
bad-record = No puedo leer ese archivo como registro de partida: { $cause }.
file-too-large = Ese archivo supera el tamaño máximo de un registro de partida, que es 1 MiB.
file-not-text = Ese archivo no es texto sin formato. Guarda el registro como UTF-8, u obtenlo con `/dara export`.
file-not-from-discord = Ese archivo no está en un sitio del que pueda descargar. En su lugar, pega una de sus posiciones en `position`.
file-not-fetched = Discord no me entregó ese archivo. Vuelve a adjuntarlo.
bad-position = Eso no es una posición. { $cause }
position-fields = Escribe la variante, el tablero, el bando que juega, las dos manos y los movimientos desde la última captura, como `dara ...../...../...../..w../...../..... b 11 12 0`. En el Shiva se añaden los tríos que ha formado cada bando.
position-shape = El tablero son seis filas del mismo ancho, unidas con `/`.
position-symbol = El tablero contiene «{ $symbol }», pero una casilla es `.`, `w` o `b`, o en el Shiva una `W` o `B` congelada.
position-mover = El bando que juega es `w` o `b`, en minúscula.
position-number = Tras el bando que juega deben ir números enteros pequeños: las manos, la cuenta de movimientos y, en el Shiva, los tríos.
position-counters = Un bando tiene como máximo { $most } fichas, entre tablero y mano.
position-frozen = Solo el Shiva tiene fichas congeladas. Escribe `w` y `b` en minúscula.
position-hands = En el turno de las blancas, las manos deben ser iguales. En el de las negras, o ambas están vacías, o la de las negras tiene un turno de colocación más.
position-odd-pairs = Durante la colocación del Dala, el número de fichas de cada mano y el de casillas centrales vacías son pares.
position-over = En esa posición la partida ya terminó.
position-of-other-setup = Esa posición es de otra variante u otro tablero. Ella misma indica ambos, así que omite `variant` y `board`.
position-not-rated = Una partida desde una posición no puede ser puntuable. Omite `rated`.
near-own-rated-game = El motor no opina aquí: se parece demasiado a una partida puntuable o de torneo que estás jugando. Vuelve a preguntar cuando termine.
near-rated-game = El motor no opina aquí: se parece demasiado a la partida { $game }, que es puntuable o de torneo y sigue en curso. Vuelve a preguntar cuando haya avanzado.
near-open-puzzle = El motor no opina aquí: se parece demasiado a un problema del que aún depende tu racha o tu puntuación. Resuélvelo primero, o mira su solución: `/dara puzzle`.

## The lobby

command-dara-lobby = Mira quién busca partida, qué ver y a qué unirte
lobby-title = ## Sala
lobby-challenges = ### Buscan partida
lobby-no-challenges = Nadie por ahora. **Buscar partida** te pone aquí.
lobby-side = juega con { $side }
lobby-games = ### En juego
lobby-reach = -# Aquí aparece lo de este canal, y lo del canal principal del servidor si lo tiene.
lobby-reach-home = -# Esta lista muestra lo que hay en este canal, y se actualiza sola.
button-lobby-accept = Aceptar { $number } · { $opponent }
button-lobby-watch = Ver partida { $game }
button-lobby-seek = Buscar partida
button-lobby-more = Ver más
button-lobby-move = Trasladar a la sala
button-play-meanwhile = Jugar con la máquina mientras
button-alert-on = Mencionarme para jugar
button-alert-off = Dejar de mencionarme
alert-on = 🔔 Recibirás una mención cuando alguien busque partida aquí o en el canal principal, como mucho una vez por hora.
alert-off = 🔕 Ya no recibirás menciones cuando alguien busque partida en este servidor.
challenge-alerts = -# 🔔 { $members }: pediste avisos de partidas. `/dara lobby` los desactiva.
challenge-still-there = { $opponent }, { $challenger } quiere la partida que pediste. El reloj es corto, así que acepta si sigues ahí.
challenge-not-ready = { $opponent } no estaba disponible para jugar con { $challenger }.
challenge-elsewhere = Tu desafío está [en el canal de la sala]({ $link }).
started-elsewhere = Empieza la [partida { $game }]({ $link }), en el canal donde esperaba tu rival.
not-your-challenge = Solo quien lanzó un desafío puede trasladarlo.
no-home = Este servidor no tiene un canal principal en el que se jueguen partidas.
button-block = Bloquear
button-unblock = Desbloquear
button-unblock-number = Desbloquear { $number }
button-blocks = Miembros bloqueados
blocks-done = Bloqueaste a { $member }, en todos los servidores. No se te emparejará con esa persona, y no podrás desafiarla ni ella a ti. No se le avisa.
blocks-title = ## Miembros que has bloqueado
blocks-none = No has bloqueado a nadie. **Bloquear** está en el `/dara profile` de cada miembro.
cannot-pair = No puedes empezar una partida con ese miembro.
you-blocked = Bloqueaste a ese miembro. `/dara settings` te deja desbloquearlo.
self-block = No puedes bloquear tu propia cuenta.
too-many-blocks = Has bloqueado a { $most } miembros, que es el límite. `/dara settings` te deja desbloquear a uno.
lobby-tournaments = ### Torneos
lobby-entrants = { $count ->
        [one] 1 participante
       *[other] { $count } participantes
    }
lobby-starts = empieza { $when }
lobby-under-way = en curso
button-lobby-join = Unirse a { $name }
button-lobby-position = Ver posición { $number } · { $opponent }
already-seeking = Ya estás buscando esa partida. `/dara games` te deja cancelar tu desafío.

## The home channel and the daily puzzle

command-dara-admin-home = Elige el canal para una sala en vivo, una clasificación y el problema diario
option-channel = Un canal de texto visible para todos (por defecto: ninguno, y no se publica más)
admin-no-home = - No hay canal principal, así que no publico nada por mi cuenta. Elige uno con `/dara-admin home`.
admin-home = - El canal principal es { $channel }. Ahí mantengo una sala y una clasificación para que las fijes, y publico el problema diario, un resumen semanal y el podio de cada temporada. Los desafíos y partidas de ese canal aparecen en la sala de cada miembro.
admin-home-lost = - ⚠️ No pude publicar ahí. Permíteme ver ese canal, enviar mensajes y adjuntar archivos, y vuelve a elegirlo.
admin-home-no-games = - ⚠️ Ahí no se permiten partidas, así que su sala queda vacía. `/dara-admin channels` puede permitirlas.
daily-title = ### El problema diario del { $date }
daily-facts = -# Dificultad { $difficulty } · fin del plazo: { $when }
daily-solvers = { $count ->
        [0] Aquí nadie lo ha resuelto aún.
        [one] **1** miembro lo ha resuelto.
       *[other] **{ $count }** miembros lo han resuelto.
    }
daily-closed = Su día ya pasó. { $count ->
        [0] Aquí nadie lo resolvió.
        [one] **1** miembro lo resolvió.
       *[other] **{ $count }** miembros lo resolvieron.
    }
daily-shared = 🧩 **{ $player }** resolvió el problema diario del { $date } { $tries ->
        [one] al primer intento
       *[other] en { $tries } intentos
    }.
daily-at-stake = -# Fin del plazo para tu racha: { $when }.{ $days ->
        [0] {""}
        [one] {" "}Ver la solución corta tu racha de 1 día.
       *[other] {" "}Ver la solución corta tu racha de { $days } días.
    }
daily-done = ✅ Ya resolviste este. Racha diaria: { $days }
daily-late = -# El día de este problema ya pasó, así que ya no cuenta para la racha. `/dara puzzle` tiene el de hoy.
daily-forfeited = -# Viste la solución de este problema, así que no cuenta, y tu racha empieza de cero mañana.
button-solve = Resolver
button-share-result = Compartir resultado
daily-over = El día de ese problema ya pasó. `/dara puzzle` tiene el de hoy.
nothing-to-share = No has resuelto aquí el problema de hoy. `/dara puzzle` lo abre.
already-shared = Ya compartiste el resultado de hoy.
recap-title = ## La semana del { $date }
recap-so-far = ## La semana del { $date }, hasta ahora
recap-play = { $games ->
        [0] No terminó ninguna partida.
        [one] Terminó 1 partida.
       *[other] Terminaron { $games } partidas.
    }{ $players ->
        [0] {""}
        [one] {" "}Jugó 1 miembro.
       *[other] {" "}Jugaron { $players } miembros.
    }
recap-climb = 📈 La mayor subida: **{ $player }**, +{ $points } en { $variant }.
recap-upset = ⚡ La mayor sorpresa: { $winner } venció a { $loser } en la partida { $game }.
recap-best = 🎬 La partida de la semana es la { $game }: { $players }
podium-title = ## El podio de la temporada { $season }
podium-variant = ### { $variant }, { $players ->
        [one] 1 jugador
       *[other] { $players } jugadores
    }
button-week = Esta semana
button-my-place = Mi puesto y otras clasificaciones
admin-home-pending = - Si ahí no aparece nada, permíteme ver ese canal, enviar mensajes y adjuntar archivos, y vuelve a elegirlo.

## Inspections and the log of rulings

command-dara-admin-inspect = Mira datos de las partidas puntuables de un miembro
command-dara-admin-check = Prueba en este canal todo lo que el bot necesita de Discord
command-dara-admin-log = Lee las decisiones de los moderadores
inspect-title = ## Datos sobre { $member }
inspect-games = { $count ->
        [0] No tiene partidas en este servidor.
        [one] Tiene 1 partida en este servidor. Puntuables: { $record }.
       *[other] De sus últimas { $count } partidas en este servidor, las puntuables suman { $record }.
    }
inspect-opponents = **Rivales con quienes jugó varias partidas puntuables:** { $count }
inspect-opponent = - { $opponent }, { $count } partidas: { $record }
inspect-short = **Partidas puntuables decididas en menos de { $turns } jugadas:** { $count }
inspect-short-wins = - Ganó { $count }: { $games }
inspect-short-losses = - Perdió { $count }: { $games }
inspect-reviews = **Últimas partidas puntuables con revisión:** { $count }
inspect-accuracy = - { $percent }% de precisión media: { $games }
inspect-overlaps = **Partidas contra la máquina durante una puntuable:** { $count }
inspect-overlap = - #{ $computer } durante #{ $rated }
inspect-caution = -# Son datos, no un veredicto: los amigos se enfrentan a menudo, y una partida lenta coincide con todo. `/dara review` añade la precisión de una partida.
log-title = ## Decisiones, las más recientes primero
log-empty = No hay ninguna decisión registrada en este servidor.
log-end = { $moderator } cerró la partida { $number } sin resultado.
log-void = { $moderator } anuló la partida { $number }.
log-white = { $moderator } dio a las blancas la victoria en la partida { $number }.
log-black = { $moderator } dio a las negras la victoria en la partida { $number }.
log-draw = { $moderator } declaró tablas la partida { $number }.
log-bar = { $moderator } excluyó a { $member }.
log-unbar = { $moderator } levantó la exclusión de { $member }.
log-season = { $moderator } terminó la temporada { $number }.
admin-bar-question-unrated = ¿Excluir a { $member } de la clasificación? No tiene partidas puntuables aquí, así que ninguna puntuación cambia, y sus próximas partidas no contarán. Si borró sus datos, sus partidas antiguas son anónimas y la exclusión no las alcanza: `/dara-admin void` las anula una por una.
admin-bar-done-unrated = Se excluyó a { $member }. No tiene partidas puntuables aquí, así que ninguna puntuación cambió.
admin-unbar-done-unrated = Se levantó la exclusión de { $member }. No tiene partidas puntuables aquí, así que ninguna puntuación cambió.
bot-bar = Los bots no están en ninguna clasificación, así que no se pueden excluir.

## The live board: its links in Discord, and then its page's words, which are plain text

command-dara-live = Obtén un enlace privado para jugar o mirar en vivo en un navegador
button-live = Tablero en vivo
button-watch = Mirar en vivo
button-replace-links = Reemplazar mis enlaces
live-seat =
    ## [Juega la partida { $game } en el tablero en vivo]({ $link })
    Toca o arrastra las fichas. El tablero de aquí también sigue funcionando.
    -# No compartas este enlace: quien lo tenga juega en tu nombre. Caduca en { $days } días.
live-watch =
    ## [Mira la partida { $game } en vivo]({ $link })
    -# Este enlace solo sirve para mirar. Caduca en { $days } días.
live-replaced = Tus enlaces anteriores ya no funcionan.
no-live-board = El tablero en vivo está desactivado. Quien aloja este bot puede activarlo dándole una dirección web.
web-connecting = Conectando…
web-offline = Sin conexión. Tu partida está a salvo, y esta página se pondrá al día sola.
web-no-link = Para abrir aquí una partida, escribe /dara live en Discord y sigue el enlace.
web-dead-link = Este enlace caducó o fue reemplazado. Escribe /dara live en Discord para obtener otro.
web-no-game = Esta partida ya no se puede mostrar. En Discord, /dara games muestra las tuyas.
web-too-many-pages = Hay demasiadas páginas abiertas con tus enlaces. Cierra una, y esta continuará.
web-crowded = El tablero en vivo está lleno. Esta página sigue intentándolo, y el tablero de Discord aún funciona.
web-too-fast = Esta página envió demasiado de golpe. Continuará en un momento.
web-bad-message = Esta página envió algo que no se puede leer. Vuelve a cargarla.
web-outdated = La partida ya había avanzado, así que no cambió nada.
web-wrong-channel = Ya no se permite jugar en el canal de esta partida. Empieza la siguiente en Discord.
web-awaiting-opponent = Estás esperando rival. Tu próxima partida aparecerá aquí.
web-your-turn = Tu turno
web-prompt-drop = Tu turno: coloca una ficha.
web-prompt-pair = Tu turno: coloca dos fichas.
web-prompt-second = Coloca la segunda ficha.
web-prompt-counter = Tu turno: mueve una ficha.
web-prompt-target = ¿Adónde mueves { $square }?
web-prompt-victim = ¡Trío! Elige qué ficha capturar.
web-sending = Enviando tu jugada…
web-to-play = Juega { $player }.
web-held = { $player } espera a que termine una partida puntuable con una posición parecida.
web-played = { $player } jugó { $turn }.
web-start = El inicio de la partida.
web-earlier = Es una posición anterior: toca el tablero para volver.
web-taken-back = Se deshizo una jugada.
web-next-game = Empezó la siguiente partida.
web-first-turn = primera jugada
web-undo = Deshacer
web-draw = Ofrecer tablas
web-resign = Rendirse
web-claim = Reclamar
web-rematch = Revancha
web-next-level = Siguiente nivel
web-ready = A jugar
web-offered = Propuesto…
web-accept = Aceptar
web-decline = Rechazar
web-cancel = Seguir
web-resign-question = ¿Rendirte en esta partida?
web-draw-offer = Tu rival ofrece tablas.
web-undo-offer = ¿Permites deshacer la jugada?
web-rematch-offer = Tu rival quiere la revancha.
web-declined = Tu propuesta no fue aceptada.
web-board = El tablero
web-keys = Las flechas sirven para desplazarse, Intro elige una casilla y Escape reinicia la jugada.
web-empty = vacía
web-white = blanca
web-black = negra
web-frozen = congelada
web-in-row = en un trío
web-chosen = elegida
web-can-choose = se puede elegir
web-can-take = se puede capturar
web-hand = En la mano: { $count }
web-captives = Capturadas: { $count }
web-rows-made = Tríos formados: { $count }
web-turns = Las jugadas
web-first = Ir al inicio
web-previous = Jugada anterior
web-next = Jugada siguiente
web-last = Ir a la última jugada
web-sound = Sonido

## The demo: its page's words, which are plain text but for `code`, and then its refusals

page-title = Demo de Dara
page-about = El bot de verdad, en este equipo. Nada de esto llega a Discord.
page-language = Idioma
page-channels = Canales
page-messages = Mensajes
page-suggestions = Sugerencias
page-stopped = La demo se detuvo. Ejecuta `dara demo` para seguir.
page-not-running = La demo no está en marcha.
page-welcome = Te damos la bienvenida a Dara
page-introduction = Un juego de Nigeria: coloca tus fichas, muévelas para formar tríos (tres en línea) y captura una de tu rival por cada trío. Empieza con un clic, o escribe `/` para ver todos los comandos.
page-play = Juega contra la máquina
page-play-detail = Nivel 1 de 8, y empiezas tú
page-live = Prueba el tablero en vivo
page-live-detail = Sigue el enlace, y toca o arrastra las fichas
page-learn = Aprende a jugar
page-learn-detail = Cinco minutos, en el tablero de verdad
page-challenge = Desafía a alguien
page-challenge-detail = Luego cambia de miembro, abajo, para aceptar
page-tournament = Organiza un torneo
page-tournament-detail = Únete, inscribe a la máquina y pulsa «Iniciar»
page-tournament-name = Copa del Viernes
page-puzzle = Resuelve el problema de hoy
page-puzzle-detail = Uno nuevo cada día
page-leaderboard = Mira la clasificación
page-leaderboard-detail = Puntuaciones, escalera y problemas
page-show-commands = Mostrar los comandos
page-line = Mensaje o comando
page-line-hint = Escribe / para comandos
page-send = Enviar
page-you-are = Eres
page-moderator = Modera el servidor, y puede usar /dara-admin y /dara-tournament
page-mentioned = (con mención)
page-app = APP
page-used = { $member } usó { $command }
page-silent = Publicado sin notificación
page-private = Solo tú puedes ver esto
page-dismiss = Descartar
page-unknown = desconocido
page-message-gone = Ese mensaje ya no está aquí.
demo-needs-script = La demo necesita JavaScript.
demo-own-page-only = La demo solo responde a su propia página, en este equipo.
demo-length = Un mensaje tiene de 1 a { $most } caracteres.
demo-no-such-member = Ese miembro no existe.
demo-no-file = No se eligió ningún archivo. Termina la línea con «file:» para elegir uno.
demo-gone = Ese mensaje o hilo ya no está aquí.
demo-broke = El bot no pudo responder. Inténtalo de nuevo.
demo-no-such-command = Ese comando no existe. Escribe / para verlos todos.
demo-option-missing = «{ $option }» necesita un valor.
demo-option-twice = «{ $option }» aparece dos veces.
demo-option-too-long = «{ $option }» admite como máximo { $most } caracteres.
demo-option-range = «{ $option }» es un número de { $least } a { $most }.
demo-option-choices = «{ $option }» es uno de estos valores: { $choices }.
demo-option-stray = Este comando no tiene ninguna opción para «{ $typed }».

## Words that are read in a typed time: en-US.ftl explains them

typed-days = lunes, martes, miércoles miercoles, jueves, viernes, sábado sabado, domingo, hoy, mañana
typed-months = enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre, diciembre
typed-words = a las la el de, en dentro, minutos minuto, horas hora, días día dias dia, semanas semana, mediodía, hs
typed-customs = hour-with-h
