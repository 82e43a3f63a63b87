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
#   forfeit: incomparecencia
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
command-dara-undo = Deshaz tu última jugada, en una partida no puntuable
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
option-level = La fuerza de la máquina, de 1 a 8 (por defecto: 3)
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
command-dara-tournament-cancel = Cancela un torneo
command-dara-tournament-remove = Expulsa a un miembro de un torneo
command-dara-tournament-export = Obtén la clasificación o las partidas de un torneo en hoja de cálculo
option-name = El nombre del torneo
option-format = Cómo se hacen los emparejamientos
option-rounds = En un suizo: el número de rondas (por defecto: según los participantes)
option-games = Partidas por emparejamiento; con 2, cada cual lleva las blancas una vez
option-minutes = En una arena: cuánto dura (por defecto: 30)
option-every = En un todos contra todos: abre las rondas por calendario, y así es una liga
option-starts = Como 45m, 2d o 2027-03-05 19:00 +01:00 (por defecto: al pulsar Iniciar)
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
button-board = Bajar el tablero
button-resign = Rendirse
button-draw = Ofrecer tablas
button-undo = Deshacer
button-claim = Reclamar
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
button-step-through = Ver jugada a jugada
button-turning-point = Siguiente momento clave
button-overview = Resumen
button-skip = Saltar
button-next-lesson = Siguiente lección
button-first-game = Jugar el nivel 1
button-start-over = Reiniciar
button-next-puzzle = Otro problema
button-reveal = Ver la solución
button-erase = Borrar mis datos
button-erase-now = Borrar para siempre
button-admin-end = Terminar la partida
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
button-entrants = Participantes
button-standings = Clasificación
button-games = Partidas
button-cancel-tournament = Cancelar el torneo
button-remove-entrant = Expulsar al miembro
pick-no-computer = La máquina no participa
pick-computer = Participa { $level }, sin puntuar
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

## Challenges

challenge-open = ¡**{ $challenger }** desafía a cualquiera a una partida!
challenge-named = { $opponent }, ¡**{ $challenger }** te desafía a una partida!
challenge-rematch = { $opponent }, ¡**{ $challenger }** quiere la revancha!
challenge-side = { $challenger } juega con { $side }
challenge-random-side = bandos por sorteo
challenge-lapses = -# Caduca { $when }.
challenge-newcomer = ¿No conoces el juego? `/dara learn` te lo enseña en cinco minutos.
challenge-declined = { $opponent } rechazó el desafío de { $challenger }.
challenge-cancelled = { $challenger } canceló su desafío.
challenge-lapsed = El desafío de { $challenger } ya no está abierto.
accepted = { $challenger }, { $opponent } aceptó tu desafío: empieza la [partida { $game }]({ $link }).
game-in-thread =
    ### { $players }
    Partida { $game } · { $terms }. El tablero está en el hilo de este mensaje.
over-daily-limit = -# Ya jugaste tus 10 partidas puntuables de hoy con esta persona, así que esta no es puntuable.
challenge-series = La serie hasta ahora, con { $challenger } primero: **{ $own }–{ $other }**

## The board

board-players = { $white } vs. { $black }
board-number = Partida { $game }
board-assisted = con ayuda, así que no cuenta para la escalera
board-last-turn = { $player } jugó `{ $turn }`.
board-to-play = Juega { $player }. { $prompt }
board-thinking = { $player } está pensando…
board-deadline = ⏱️ El tiempo se acaba { $when }.
board-newcomer = -# ¿Tu primera partida? `/dara learn` te enseña en cinco minutos.
board-ratings = Puntuaciones: { $changes }
board-barred = -# Ninguna puntuación cambió, porque uno de los jugadores está excluido de la clasificación.
board-private = -# Discord no deja que esta app publique aquí para todos, así que solo tú ves este tablero.
superseded = -# Este mensaje está desactualizado.
board-moved = -# La partida { $game } está en [este tablero]({ $link }).
prompt-drop = Coloca una ficha{ $controls ->
        [files] : elige su columna.
       *[squares] : elige su casilla.
    }
prompt-first-drop = Coloca dos fichas{ $controls ->
        [files] : elige la columna de la primera.
       *[squares] : elige la casilla de la primera.
    }
prompt-second-drop = Una está en { $first }{ $controls ->
        [files] : elige la columna de la segunda.
       *[squares] : elige la casilla de la segunda.
    }
prompt-counter = Elige qué ficha mover.
prompt-target = ¿Adónde mueves { $from }?
prompt-victim = ¡`{ $slide }` captura! { $count ->
        [one] ¿Qué ficha capturas?
       *[other] ¿Qué ficha capturas primero?
    }
more = ¿Qué quieres hacer en la partida { $game }?
done-elsewhere = Hecho. [El tablero]({ $link }) sigue en su propio canal.
turn-reminder = { $player }, es tu turno en la [partida { $game }]({ $link }).
claim-offer = { $player }, { $opponent } lleva siete días sin jugar en la [partida { $game }]({ $link }). Puedes reclamar la victoria o seguir esperando.
ended = { $players }: la [partida { $game }]({ $link }) terminó.
board-series = serie { $white }–{ $black }
board-first-deadline = ⏱️ El plazo para la primera jugada vence { $when }.
board-clock-running = { $side } **se queda sin tiempo { $when }**
time-warning = { $player }, te queda poco tiempo en la [partida { $game }]({ $link }).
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
board-held = { $player } espera: esta posición se parece demasiado a una partida puntuable o de torneo que su rival está jugando. Seguirá cuando esa partida termine.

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
end-removal = 🏆 **Gana { $winner }** por incomparecencia: se expulsó a { $loser } del torneo.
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
alt-replay = Una animación de las { $turns } jugadas de la partida. Última posición: { $position }
alt-chances = Un gráfico de las probabilidades de ganar de las blancas tras cada una de las { $turns } jugadas.
alt-ratings = Un gráfico de la puntuación de { $variant } a lo largo de { $games ->
        [one] una partida
       *[other] { $games } partidas
    }, que termina en { $rating }.
alt-bracket = El cuadro de la eliminatoria, con el marcador de cada emparejamiento. El botón Partidas muestra lo mismo.
alt-cross-table = El cuadro cruzado: los líderes por puesto, con sus resultados y puntos. El botón Partidas muestra lo mismo.
alt-table = Una imagen de la clasificación, que el mensaje también da en texto.

