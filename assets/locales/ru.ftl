# The bot's words in Russian, model-written. docs/languages.md says how to correct them.
#
# Glossary
#   counter: фишка
#   hand: запас
#   drop: выставить, выставление
#   slide: сдвинуть, сдвиг
#   row of three: тройка
#   line: линия
#   take, capture: взять, взятие
#   protected: под защитой
#   frozen: заморожена
#   trap: запереть
#   turn: ход
#   square: поле
#   file: вертикаль
#   rank (of the board): горизонталь
#   board: доска
#   game: партия
#   record (of a game): запись
#   variant: вариант
#   White, Black: белые, чёрные
#   draw: ничья
#   resign: сдаться
#   undo: вернуть ход, возврат хода
#   claim: засчитать победу
#   forfeit: техническая победа, техническое поражение, технический результат
#   void: аннулировать
#   rating: рейтинг
#   rated, unrated: рейтинговая, без рейтинга
#   leaderboard: таблица лидеров
#   standings: таблица
#   computer ladder: зачёт против компьютера
#   challenge: вызов
#   rematch: реванш
#   clock: контроль времени
#   hint: подсказка
#   puzzle: задача
#   daily puzzle: задача дня
#   streak: серия
#   review: разбор
#   analysis: анализ
#   engine: движок
#   inaccuracy, mistake, blunder: неточность, ошибка, зевок
#   round: тур
#   pairing: пара
#   bye: без пары
#   Swiss: швейцарская система
#   round robin: круговая система
#   knock-out: на выбывание
#   arena: арена
#   Ready (in an arena): Хочу играть
#   league: лига
#   lobby: лобби
#   home channel: главный канал
#   thread: ветка
#   season: сезон
#   member, entrant: участник
#   bar: отстранить, отстранение
#   remove (from a tournament): исключить
#   block (a member): заблокировать
#   ruling: решение
#
# The reader is «вы». A player's name cannot be declined and has no known gender, so it stands
# in the nominative, with a verb in the present tense. So does $side.

## Commands: at most 100 characters each

command-dara = Играть в Dara, нигерийскую игру «три в ряд», и родственные игры
command-dara-challenge = Вызвать на партию участника или любого желающего
command-dara-play = Сыграть с компьютером
command-dara-move = Ввести ход, например c3, c3-c4 или c3-c4xe5
command-dara-board = Снова показать доску вашей партии
command-dara-games = Ваши партии: сначала те, где ваш ход
command-dara-resign = Сдаться в партии
command-dara-draw = Предложить ничью
command-dara-undo = Вернуть свой последний ход. Человек должен согласиться
command-dara-export = Получить запись партии в текстовом файле
command-dara-leaderboard = Таблица лидеров этого сервера
command-dara-profile = Рейтинги, результаты и последние партии игрока
command-dara-rules = Правила варианта и советы
command-dara-help = Что умеет этот бот
command-dara-hint = Узнать хороший ход в партии с компьютером
command-dara-review = Узнать, где решился исход сыгранной партии
command-dara-replay = Поделиться анимацией партии
command-dara-learn = Научиться играть за пять минут
command-dara-puzzle = Решить задачу дня, а затем другие вашего уровня
command-dara-settings = Выбрать язык, напоминания, управление и тему
command-dara-privacy = Посмотреть, скачать или удалить данные о вас
menu-challenge = Вызвать на партию в Dara
menu-profile = Профиль в Dara
command-dara-admin = Управлять Dara на этом сервере
command-dara-admin-channels = Разрешить партии только в выбранных каналах и их ветках или показать настройки
command-dara-admin-threads = Создавать ветку для каждой партии
command-dara-admin-variant = Выбрать вариант по умолчанию
command-dara-admin-end = Завершить зависшую партию или назначить победителя
command-dara-admin-void = Аннулировать партию и пересчитать рейтинги
command-dara-admin-bar = Отстранить участника от таблицы лидеров и пересчитать рейтинги
command-dara-admin-unbar = Снять отстранение и пересчитать рейтинги
command-dara-admin-season = Начать новый сезон; старые таблицы останутся доступны
option-opponent = Соперник (по умолчанию любой)
option-variant = Dara или родственная игра
option-board = Размер доски, если у варианта их несколько
option-side = Ваша сторона (по умолчанию случайная; с компьютером из позиции — та, чей ход)
option-rated = Учитывать ли партию в таблице лидеров (по умолчанию да)
option-clock = Время на всю партию или на каждый ход
option-level = Сила компьютера, от 1 до 8 (по умолчанию следующий непобеждённый уровень)
option-turn = Например, c3, c3-c4 или c3-c4xe5
option-game = Номер партии
option-player = Участник (по умолчанию вы)
option-allow = Канал, где разрешить партии
option-disallow = Канал, который нужно убрать из списка
option-everywhere = Очистить список и разрешить партии везде
option-enabled = Вкл. или выкл.
option-member = Участник
command-dara-admin-clock = Задать контроль времени для вызовов, где он не указан
option-winner = Кто побеждает (по умолчанию никто: партия без результата)
command-dara-tournament = Устраивать турниры и лиги, которые идут сами
command-dara-tournament-create = Объявить турнир и открыть запись
command-dara-tournament-start = Начать турнир сейчас
command-dara-tournament-reschedule = Перенести начало турнира. Участники останутся
command-dara-tournament-pause = Приостановить начало турнира или следующий тур
command-dara-tournament-resume = Возобновить турнир после паузы
command-dara-tournament-readmit = Вернуть исключённого участника
command-dara-admin-timezone = Задать часовой пояс по умолчанию
option-zone = Например, Africa/Lagos, Moscow или UTC+1
command-dara-tournament-cancel = Отменить турнир
command-dara-tournament-remove = Исключить участника из турнира
command-dara-tournament-export = Выгрузить результаты или партии турнира в электронную таблицу
option-name = Название турнира
option-format = Как составлять пары
option-rounds = Для швейцарской системы: число туров (по умолчанию зависит от числа игроков)
option-games = Партий в каждой паре; если 2, оба игрока по разу играют белыми
option-minutes = Для арены: сколько минут она длится (по умолчанию 30)
option-every = Для круговой системы: открывать туры по календарю, и получится лига
option-starts = Например, 45m, 19:00, завтра 18:00, пятница 19:00 WAT, 2027-03-05 19:00
option-tournament = Турнир (по умолчанию турнир этого канала)
option-table = Что выгрузить
command-dara-analyse = Изучить с движком сыгранную партию, позицию, запись или дебют
option-position = Начальная позиция, одной строкой текста
option-file = Запись партии, как её выдаёт /dara export
command-dara-admin-language = Выбрать язык публичных сообщений бота
option-language = Язык или «Автовыбор языка», при котором доска говорит на языке игроков

## Names

side-white = Белые
side-black = Чёрные
side-random = Случайно
level = { $name } (уровень { $number })
level-1 = Заяц
level-2 = Коза
level-3 = Баран
level-4 = Шакал
level-5 = Гиена
level-6 = Леопард
level-7 = Лев
level-8 = Черепаха
clock-none = Без контроля времени
clock-1m = 1 минута на ход
clock-5m = 5 минут на ход
clock-1h = 1 час на ход
clock-1d = 1 день на ход
clock-3d = 3 дня на ход
rated = рейтинговая
unrated = без рейтинга
anonymous = Аноним
anyone = любой
game-label = Партия { $game } · { $setup } · { $opponent }
pairing = Партия { $game }: { $white } — { $black }
tally = { $wins } В · { $draws } Н · { $losses } П
theme-wood = Резное дерево
theme-sand = Песок
theme-contrast = Высокий контраст
side-draw = Ничья
clock-total = { $clock }: по { $minutes } мин каждому и ещё { $seconds } с за ход
from-position = из позиции
language-name = Русский
language-auto = Автовыбор языка

## Buttons and selects: at most 80 characters each

button-accept = Принять
button-decline = Отклонить
button-cancel = Отменить
button-cancel-challenge = Отменить вызов { $number }
button-back = Назад
button-more = Ещё
button-board = Перенести доску вниз
button-resign = Сдаться
button-draw = Предложить ничью
button-undo = Вернуть ход
button-claim = Засчитать победу
button-hint = Подсказка
button-rules = Правила
button-rematch = Реванш
button-review = Разбор
button-replay = Повтор
button-dismiss = Не надо
button-previous = Назад
button-next = Вперёд
button-learn = Научиться играть
button-play = Играть с компьютером
button-challenge-friend = Вызвать друга
button-now = Играть сейчас
button-over-days = По переписке
button-make-home = Сделать главным
button-step-through = Смотреть по ходам
button-turning-point = К переломному моменту
button-overview = Сводка
button-skip = Пропустить
button-next-lesson = Следующий урок
button-first-game = Играть на уровне 1
button-start-over = Начать заново
button-next-puzzle = Следующая задача
button-reveal = Показать решение
button-erase = Удалить мои данные
button-erase-now = Удалить навсегда
button-admin-end = Завершить партию
button-admin-change = Изменить результат
button-admin-void = Аннулировать партию
button-admin-bar = Отстранить участника
button-admin-season = Начать новый сезон
pick-table = Другие таблицы и сезоны
pick-variant = Другие варианты
pick-theme = Тема доски
switch-reminders = Напоминания: { $state ->
        [on] вкл.
       *[off] выкл.
    }
switch-challenges = Вызовы: { $state ->
        [on] вкл.
       *[off] выкл.
    }
switch-animation = Анимация: { $state ->
        [on] вкл.
       *[off] выкл.
    }
switch-compact = Управление: { $state ->
        [on] компактное
       *[off] сетка
    }
button-resign-or-more = Сдаться и другое…
button-draw-offered = Ничья? Ответить…
button-undo-asked = Возврат хода? Ответить…
button-compact-controls = Компактное управление
button-usual-controls = Обычное управление
button-describe = Доска текстом
button-next-level = Далее: { $level }
key-file = Вертикаль { $file }
key-rank = Горизонталь { $rank }
key-drop = Выставить на { $square }
key-slide = Сдвинуть { $square }
key-take = Взять { $square }
key-left = { $square ->
        [none] Влево
       *[other] Влево на { $square }
    }
key-up = { $square ->
        [none] Вверх
       *[other] Вверх на { $square }
    }
key-down = { $square ->
        [none] Вниз
       *[other] Вниз на { $square }
    }
key-right = { $square ->
        [none] Вправо
       *[other] Вправо на { $square }
    }
button-join = Записаться
button-leave = Выйти
button-come-back = Вернуться
button-ready = Хочу играть
button-pause = Пауза
button-start = Начать
button-pause-arena = Приостановить арену
button-pause-tournament = Приостановить
button-resume = Возобновить
button-reschedule = Перенести
button-later-quarter = На 15 минут позже
button-later-hour = На час позже
button-later-day = На день позже
button-later-week = На неделю позже
button-entrants = Участники
button-standings = Таблица
button-games = Партии
button-cancel-tournament = Отменить турнир
button-remove-entrant = Исключить участника
pick-no-computer = Компьютер не участвует
pick-computer = { $level } участвует, без рейтинга
button-why = Почему?
button-retry = Ещё раз
button-better = Ход получше
button-play-from = Играть отсюда
button-back-to-review = Назад к разбору
button-mistakes = Мои ошибки
button-next-mistake = Следующая ошибка
button-analyse = Анализ
button-first = В начало
button-last = В конец
button-tap-turns = Делать ходы
button-steps = Шаг назад и другое
button-share = Поделиться
button-restore = Назад к партии
pick-language = Ваш язык
pick-topic = Справка по темам
pick-member = Выберите участника

## Challenges

challenge-open = { $challenger } вызывает любого желающего на партию в Dara!
challenge-named = { $opponent }, { $challenger } вызывает вас на партию в Dara!
challenge-rematch = { $opponent }, { $challenger } предлагает реванш!
challenge-side = { $challenger } — { $side }
challenge-random-side = стороны по жребию
challenge-lapses = -# Истекает { $when }.
challenge-newcomer = Не знаете правил? `/dara learn` научит за пять минут.
challenge-declined = { $opponent } отклоняет вызов игрока { $challenger }.
challenge-cancelled = { $challenger } отменяет свой вызов.
challenge-lapsed = Вызов игрока { $challenger } больше не действует.
accepted = { $challenger }, { $opponent } принимает ваш вызов: партия в Dara началась.
game-in-thread =
    ### { $players }
    Партия { $game } · { $terms }. Доска — в ветке этого сообщения.
over-daily-limit = -# Вы уже сыграли между собой 10 рейтинговых партий за сегодня, поэтому эта — без рейтинга.
challenge-series = Счёт встреч ({ $challenger } — слева): **{ $own }–{ $other }**
invite-whom = С кем вы хотите сыграть?
invite-pace =
    Когда вы хотите сыграть с участником { $member }?
    - **Сейчас**: { $now }
    - **По переписке**: { $days }

## The board

board-players = { $white } — { $black }
board-number = Партия { $game }
board-assisted = вне зачёта
board-last-turn = { $player } делает ход `{ $turn }`.
board-mover = Ходит { $player }
board-draw-offered = 🤝 **{ $player } предлагает ничью**
board-undo-asked = ↩️ **{ $player } просит вернуть ход**
board-time-short = ⚠️ **{ $player }, мало времени**
board-own-turn = было `{ $turn }`
board-your-turn-is-next = Следующий ход — ваш.
board-thinking = { $player } думает…
board-newcomer = Выставьте фишку. Уроки: `/dara learn`
board-ratings = Рейтинги: { $changes }
board-barred = -# Рейтинги не изменились: для одного из игроков действует отстранение от таблицы лидеров.
board-private = -# Discord не разрешает этому приложению писать здесь публично, поэтому доску видите только вы.
superseded = -# Это сообщение устарело.
board-moved = -# Партия { $game } — на [этой доске]({ $link }).
prompt-drop = Выставьте фишку{ $controls ->
        [files] : выберите вертикаль.
       *[squares] : выберите поле.
    }
prompt-first-drop = Фишка 1 из 2{ $controls ->
        [files] : выберите вертикаль.
       *[squares] : выберите поле.
    }
prompt-second-drop = { $first } и ещё одна{ $controls ->
        [files] : выберите вертикаль.
       *[squares] : выберите поле.
    }
prompt-counter = Выберите, какую фишку сдвинуть.
prompt-target = Куда сдвинуть фишку с { $from }?
prompt-victim = { $count ->
        [1] Какую фишку берёте?
       *[other] Какую фишку берёте первой?
    }
more = Что вы хотите сделать в партии { $game }?
controls-changed = Готово. В ваш ход такое управление будет на каждой доске.
done-elsewhere = Готово. [Доска]({ $link }) остаётся в своём канале.
turn-reminder = { $player }, ваш ход в Dara: { $opponent } играет { $turn }.
turn-reminder-first = { $player }, вам начинать партию в Dara. Соперник: { $opponent }.
claim-warning = { $player }, в Dara всё ещё ваш ход. У вас максимум { $time }, после чего { $opponent } сможет засчитать себе победу.
ping-time-left = У вас максимум { $time }.
ping-first-turn = На первый ход у каждой стороны { $time }.
game-ended = { $players }, ваша партия { $game } в Dara окончена: { $ending }
ping-winner = { $winner } побеждает, { $loser } проигрывает.
ping-draw = ничья.
ping-no-result = без результата.
span-minutes = { $count ->
        [one] { $count } минута
        [few] { $count } минуты
       *[other] { $count } минут
    }
span-hours = { $count ->
        [one] { $count } час
        [few] { $count } часа
       *[other] { $count } часов
    }
span-days = { $count ->
        [one] { $count } день
        [few] { $count } дня
       *[other] { $count } дней
    }
claim-offer = { $player }, { $opponent } уже семь дней не делает ход. Можете засчитать себе победу или подождать ещё.
board-series = счёт встреч { $white }–{ $black }
time-warning = { $player }, у вас мало времени в партии против игрока { $opponent }: максимум { $time }.
words-title = Партия { $game } после { $turns ->
        [one] { $turns } хода
        [few] { $turns } ходов
       *[other] { $turns } ходов
    }, ходят { $side }. Фишек в запасе: у белых { $white }, у чёрных { $black }.
words-rank = Горизонталь { $rank }: { $squares }.
words-square = { $square } { $owner ->
        [white] белая
        [black] чёрная
       *[none] пусто
    }{ $frozen ->
        [yes] {" "}замороженная
       *[no] {""}
    }
board-held = { $player } ждёт: эта позиция слишком похожа на рейтинговую или турнирную партию, которая ещё идёт. Игра продолжится, когда та партия закончится.

## Endings

end-too-few-counters = 🏆 **{ $winner } побеждает**: { $loser } остаётся менее чем с тремя фишками.
end-trapped = 🏆 **{ $winner } побеждает**: { $loser } не может сделать ход, фишки заперты.
end-three-rows = 🏆 **{ $winner } побеждает** досрочно: построены три тройки, а { $loser } остаётся без единой.
end-repetition = 🤝 **Ничья**: одна и та же позиция возникла в третий раз.
end-no-captures = 🤝 **Ничья**: 100 сдвигов прошло без взятий.
end-resignation = 🏆 **{ $winner } побеждает**: { $loser } сдаётся.
end-agreement = 🤝 **Ничья** по соглашению.
end-timeout = 🏆 **{ $winner } побеждает**: { $loser } проигрывает по времени.
end-claim = 🏆 **{ $winner } побеждает**: { $loser } семь дней не делает ход.
end-idle = **Закрыта без результата**: 30 дней не было ходов.
end-moderator = **Закрыта без результата** модератором.
end-too-short =
    ~~{ $ending }~~
    Партия аннулирована: она закончилась раньше, чем обе стороны сделали по два хода.
end-void =
    ~~{ $ending }~~
    Партия аннулирована модератором.
end-no-show = **Закрыта без результата**: { $loser } не делает первый ход вовремя.
end-adjudication = 🏆 **{ $winner } побеждает** по решению модератора.
end-adjudication-draw = 🤝 **Ничья** по решению модератора.
end-forfeit = 🏆 **{ $winner } получает техническую победу**: { $loser } не делает первый ход вовремя.
end-double-forfeit = **Техническое поражение обеим сторонам**: в этом туре никто из них не пришёл играть.
ruled = { $players }: по [партии { $game }]({ $link }) вынесено решение модератора.
ruled-in-tournament = -# Так она и засчитывается в турнире { $occasion }.
end-removal = 🏆 **{ $winner } получает техническую победу**: { $loser } выбывает из-за исключения из турнира.
end-cancellation = **Закрыта без результата**: турнир отменён.

## Alt text

alt-none = нет
alt-to-play = Доска { $setup }, ходят { $side }. Фишек на доске: у белых { $white }, у чёрных { $black }.
alt-over = Доска { $setup }, партия окончена. Фишек на доске: у белых { $white }, у чёрных { $black }.
alt-side = { $side }: { $squares }; в запасе { $hand }, потеряно { $lost }.
alt-frozen = Заморожены: { $squares }.
alt-last-turn = Последний ход: { $turn }.
alt-arrow = Предлагаемый ход: { $turn }.
alt-position = Позиция: { $position }
alt-replay = Анимация партии, ходов: { $turns }. Последняя позиция: { $position }
alt-chances = График шансов белых на победу после каждого хода. Всего ходов: { $turns }.
alt-ratings = График рейтинга в { $variant } за { $games ->
        [one] { $games } партию
        [few] { $games } партии
       *[other] { $games } партий
    }, последнее значение — { $rating }.
alt-bracket = Сетка турнира на выбывание со счётом в каждой паре. То же самое покажет кнопка «Партии».
alt-cross-table = Турнирная таблица: лидеры по местам, их результаты и очки. То же самое покажет кнопка «Партии».

## Offers, resigning, and lists of games

offer-draw = { $player } предлагает вам ничью.
offer-undo = { $player } просит вернуть свой последний ход.
offer-undo-both = { $player } просит вернуть свой последний ход, а с ним и ваш ответ. Будут отменены оба хода.
offer-in-board = Ваше предложение показано на доске.
offer-accepted = Вы согласились. Это видно на доске.
offer-declined = Вы отказались, партия продолжается.
offer-undo-accepted = { $player } разрешает вернуть ход в [партии { $game }]({ $link }).
offer-draw-declined = { $player } отклоняет ничью в партии { $game }.
offer-undo-declined = { $player } не разрешает вернуть ход в партии { $game }.
offer-lapsed = Это предложение больше не действует.
computer-accepts-draw = Компьютер соглашается на ничью.
computer-declines-draw = Компьютер отклоняет ничью и продолжает игру.
resign-question-void = Сдаться в партии { $game } (соперник: { $opponent })? Она будет аннулирована без победителя, потому что ещё не обе стороны сделали по два хода.
resign-question = Сдаться в партии { $game } (соперник: { $opponent })?
dismissed = Хорошо, этот вопрос снят.
export = Запись партии { $game }.
replay = **Партия { $game }**: { $players }
games-title = ## Ваши партии
games-line = - { $game } · { $setup } · { $opponent } · { $turn ->
        [yours] **ваш ход**
       *[theirs] ход соперника
    }
games-invitation = - { $challenger } [вызывает вас]({ $link }) · { $setup }
games-challenge = - Вызов { $number }, соперник: { $opponent } · { $setup }

## Standings

table-ratings = Таблица лидеров { $variant }
table-season = Таблица лидеров { $variant }, сезон { $season }
table-ladder = Зачёт против компьютера
table-dailies = Задачи дня
leaderboard-empty = Здесь пока никого нет. Чтобы попасть в таблицу, хватит одной рейтинговой партии: `/dara challenge`.
ladder-empty = Здесь ещё никому не удалось обыграть компьютер: `/dara play`.
dailies-empty = Здесь ещё никому не удалось решить задачу дня: `/dara puzzle`.
leaderboard-own = Ваше место: { $line }
leaderboard-absent = { $player }, вас пока нет в этой таблице.
leaderboard-unranked = **Место — после { $games ->
        [one] { $games } партии
        [few] { $games } партий
       *[other] { $games } партий
    }**
leaderboard-week = { $points } за 7 дней
leaderboard-ladder = { $player }, ваша лучшая победа в зачёте против компьютера — **{ $level }**. Чтобы попасть в эту таблицу, сыграйте рейтинговую партию с участником.
leaderboard-ladder-unbegun = { $player }, ваш первый соперник в зачёте против компьютера — **{ $level }**. Чтобы попасть в эту таблицу, сыграйте рейтинговую партию с участником.
leaderboard-provisional = -# Рейтинг со знаком ? — предварительный: партий мало или они давние.
leaderboard-page = -# Страница { $page } из { $pages }
dailies-score = решено **{ $solved }** · серия { $streak }
profile-empty = Завершённых партий здесь пока нет.
profile-barred = -# Действует отстранение от таблицы лидеров этого сервера.
profile-people = Против людей: { $record }
profile-computer = Против компьютера: { $record }
profile-streak-wins = Серия: { $count ->
        [one] { $count } победа
        [few] { $count } победы
       *[other] { $count } побед
    }
profile-streak-draws = Серия: { $count ->
        [one] { $count } ничья
        [few] { $count } ничьи
       *[other] { $count } ничьих
    }
profile-streak-losses = Серия: { $count ->
        [one] { $count } поражение
        [few] { $count } поражения
       *[other] { $count } поражений
    }
profile-ladder = Сильнейший побеждённый компьютер: { $level }
profile-puzzles = Рейтинг в задачах: **{ $rating }** · серия задач дня: { $streak }
profile-recent = ### Последние партии
profile-game = - Партия { $game } · { $setup } · { $result ->
        [win] победа
        [loss] поражение
        [draw] ничья
       *[void] аннулирована
    }, соперник: { $opponent }
profile-title = 🏆 Победа в турнире **{ $name }**, { $when }
profile-more-titles = 🏆 И ещё { $count ->
        [one] { $count } турнир
        [few] { $count } турнира
       *[other] { $count } турниров
    } до этого
command-dara-history = Листать завершённые партии участника
leaderboard-provisional-heading = Предварительный рейтинг
leaderboard-barred = { $player }, решением модератора вы отстранены от таблиц этого сервера.
leaderboard-missed = { $player }, у вас не было рейтинговых партий в этой таблице.
leaderboard-unplayed = В том сезоне не было рейтинговых партий в этом варианте.
profile-rank = место { $rank } из { $players }
profile-unranked = место — после { $games ->
        [one] { $games } партии
        [few] { $games } партий
       *[other] { $games } партий
    }
profile-peak = максимум { $rating }
profile-peak-settled = максимум { $rating } без учёта первых партий
profile-reader = Против игрока { $reader }: { $record }
history-title = ## Партии игрока { $player }
history-against = ## Партии игрока { $player } против игрока { $opponent }
history-count = { $count ->
        [0] Завершённых партий здесь пока нет.
        [one] { $count } завершённая партия
        [few] { $count } завершённые партии
       *[other] { $count } завершённых партий
    }
button-challenge = Вызвать
button-history = Все партии
button-review-game = Разбор { $game }

## Help and rules

rules-origin-dara = Игра нигерийского народа дакаркари. В неё играют камешками в лунках на земле.
rules-origin-derrah = Нигерийская разновидность Dara, где фишки выставляют без ограничений, а взятия бывают двойными.
rules-origin-wari = Родственница Dara из Ганы. Правила те же, что в Derrah; это не одноимённая манкала.
rules-origin-dala = Родственница Dara из Судана, в которой сначала заполняют центр.
rules-origin-alkarhat = Одна из родственных Dara игр Сахары и Судана: Derrah с тринадцатой фишкой.
rules-origin-shiva = Одна из родственных Dara игр Сахары и Судана. Её также называют Kare или Karnun.
rules-origin-dra = Dara, как в неё играет сахарский народ тамашек. Её также называют Dili, Wali или Kyoti.
rules-common =
    - **Выставление.** У каждой стороны { $counters } фишек (доска: { $boards }). Начинают белые; игроки по очереди выставляют фишки на пустые поля. При выставлении взятий не бывает.
    - **Сдвиг.** Когда запас кончится, сдвигайте фишку на одно поле вверх, вниз, влево или вправо.
    - **Взятие.** Постройте сдвигом тройку — ровно три фишки в ряд по горизонтали или вертикали — и возьмите фишку соперника на выбор. Четыре в линию — не тройка.
rules-own-dara =
    - **В Dara** нельзя выставлять три фишки в линию, а за ход бывает только одно взятие. Фишка в тройке **под защитой**, если только в тройках не стоят все фишки этой стороны.
rules-own-derrah =
    - **В Derrah** можно выставлять фишки в линию, но взятия она не даст, пока её не разомкнуть и не построить заново. Две тройки одним сдвигом берут две фишки.
rules-own-wari =
    - **В Wari** можно выставлять фишки в линию, но взятия она не даст, пока её не разомкнуть и не построить заново. Две тройки одним сдвигом берут две фишки.
rules-own-dala =
    - **В Dala** выставляют по две фишки за ход, сначала на четыре центральных поля, и выставлять в линию можно. Сдвиг из более длинной линии, после которого в ней остаются три фишки, тоже даёт взятие. Один сдвиг берёт до двух фишек.
rules-own-alkarhat =
    - **В Alkarhat** можно выставлять фишки в линию, но взятия она не даст, пока её не разомкнуть и не построить заново. Две тройки одним сдвигом берут две фишки.
rules-own-shiva =
    - **В Shiva** нельзя выставлением собрать в линию три фишки, а сдвигом — четыре. Построенная тройка **замораживается** навсегда. Две тройки сразу берут две фишки, а три тройки раньше первой тройки соперника дают досрочную победу.
rules-own-dra =
    - **В Dra** нельзя выставлением собрать в линию три фишки, а сдвигом — четыре. За ход бывает только одно взятие.
rules-end =
    - **Чтобы победить**, оставьте соперника с двумя фишками или без ходов. Троекратное повторение позиции или 100 сдвигов без взятий — ничья (правила этого бота).
rules-tips =
    ### Советы
    - Выставление — половина партии: обычно её решает первое взятие.
    - Через центр проходит больше всего троек.
    - Угрожайте двумя тройками сразу. Перекрыть можно только одну.
rules-tip-four = - Четвёртая фишка в линии пропадает зря.
rules-tip-protection = - Тройка — это защита, поэтому размыкайте свою, только если сможете замкнуть её снова.
rules-tip-no-protection = - Здесь тройки не защищают, поэтому берите фишки из троек соперника.
rules-picture-dara = -# Ниже белые построили тройку на горизонтали 3 и могут взять любую обведённую фишку. Тройка чёрных под защитой.
rules-picture-derrah = -# Ниже один сдвиг на d3 построил две тройки, поэтому белые берут две фишки.
rules-picture-wari = -# Ниже один сдвиг на c3 построил две тройки, поэтому белые берут две фишки.
rules-picture-dala = -# Ниже белые сдвинули фишку из линии в четыре фишки. Оставшиеся три дают взятие.
rules-picture-alkarhat = -# Ниже белые построили тройку на горизонтали 3 и могут взять любую фишку, даже из тройки чёрных.
rules-picture-shiva = -# Ниже белые построили вторую тройку. Обе заморожены, а третья принесёт победу.
rules-picture-dra = -# Ниже белые построили тройку на горизонтали 3 и могут взять любую фишку, даже из тройки чёрных.
rules-origin-doki = Dara в том виде, в каком её описывает большинство источников, под другим её названием.
rules-own-doki =
    - **У Doki два отличия от Dara.** Тройку можно выставить, но взятия она не даст, пока её не разомкнуть и не построить заново. А линия из четырёх фишек запрещена и при выставлении, и при сдвиге, тогда как в Dara она лишь бесполезна.
    - Как и в Dara, за ход бывает только одно взятие, а фишка в тройке **под защитой**, если только в тройках не стоят все фишки этой стороны.
rules-picture-doki = -# Ниже белые построили тройку на горизонтали 3 и могут взять любую обведённую фишку. Тройка чёрных под защитой.
topic-start = С чего начать
topic-playing = Игра
topic-learning = Как играть сильнее
topic-standings = Таблицы и профили
topic-tournaments = Турниры
topic-settings = Язык, настройки и конфиденциальность
topic-moderators = Для модераторов
help-start =
    ## Dara
    Выставляйте фишки, сдвигайте их в тройки — по три в ряд — и за каждую тройку берите фишку соперника.
    Нажмите кнопку ниже, чтобы сыграть с компьютером или другом либо выучить правила за пять минут.
welcome =
    ## Dara теперь здесь
    Выставляйте фишки, сдвигайте их в тройки — по три в ряд — и за каждую тройку берите фишку соперника. Нажмите кнопку ниже, чтобы сыграть первую партию, или загляните в `/dara help`.
    -# Модераторам: в главном канале появятся лобби, таблица лидеров и задача дня. Сделайте главным этот канал кнопкой ниже или выберите другой командой `/dara-admin home`.
help-playing =
    ## Игра
    - `/dara challenge` вызывает друга или любого желающего. `/dara lobby` найдёт партию, чтобы сыграть или посмотреть.
    - `/dara play` начинает партию с компьютером на одном из 8 уровней.
    - Нажимайте кнопки под доской или вводите ход: `/dara move c3`.
    - `/dara live` открывает доску в браузере, если владелец бота это включил.
    - `/dara games` показывает ваши партии, а `/dara board` переносит доску вниз.
    - `/dara draw`, `/dara undo` и `/dara resign` есть и в меню под каждой доской.
help-learning =
    ## Как играть сильнее
    - `/dara learn` — пятиминутный курс, а `/dara rules` объясняет все 8 вариантов.
    - `/dara puzzle` каждый день даёт новую задачу, а затем другие вашего уровня.
    - `/dara hint` помогает в партии с компьютером.
    - `/dara review` показывает, где решился исход партии, и даёт попробовать ещё раз.
    - `/dara analyse` позволяет изучить партию, позицию или дебют.
    - `/dara replay` публикует анимацию партии, а `/dara export` выдаёт её запись.
help-standings =
    ## Таблицы и профили
    - Партии между участниками идут в рейтинг, отдельный для каждого варианта и сезона.
    - В `/dara leaderboard` есть рейтинги, зачёт против компьютера и задачи дня.
    - `/dara profile` показывает место участника, титулы и счёт встреч с вами.
    - `/dara history` показывает завершённые партии участника.
help-tournaments =
    ## Турниры
    Чтобы участвовать, запишитесь в сообщении турнира или в `/dara lobby`. Когда начнётся ваша партия, вас упомянут.
    С правом «Управление событиями»:
    - `/dara-tournament create` объявляет турнир по швейцарской или круговой системе, на выбывание или арену; дальше он идёт сам.
    - `/dara-tournament start` начинает его, а `/dara-tournament cancel` отменяет.
    - `/dara-tournament reschedule` переносит начало. `/dara-tournament pause` приостанавливает турнир до команды `/dara-tournament resume`.
    - `/dara-tournament remove` исключает участника, а `/dara-tournament readmit` возвращает.
    - `/dara-tournament export` выдаёт электронную таблицу.
help-settings =
    ## Язык, настройки и конфиденциальность
    - В `/dara settings` можно выбрать язык, напоминания, управление и тему и увидеть, кого вы заблокировали.
    - `/dara privacy` показывает, какие данные о вас хранятся, и позволяет их удалить.
help-moderators =
    ## Для модераторов
    С правом «Управлять сервером»:
    - `/dara-admin home` ведёт в канале обновляемое лобби, таблицу лидеров и задачу дня.
    - `/dara-admin channels` и `/dara-admin threads` определяют, где идут партии.
    - `/dara-admin language`, `/dara-admin timezone`, `/dara-admin variant` и `/dara-admin clock` задают настройки сервера по умолчанию.
    - `/dara-admin inspect` даёт факты об участнике, а `/dara-admin log` — список решений.
    - `/dara-admin check` проверяет в канале всё, что нужно боту.
    - `/dara-admin end` и `/dara-admin void` выносят решение по партии, а `/dara-admin bar` и `/dara-admin unbar` — по участнику.
    - `/dara-admin season` начинает отсчёт рейтингов заново.

## Hints and reviews

hint =
    💡 Попробуйте `{ $turn }`: этот ход { $reason }.
    -# С подсказкой эта партия не идёт в зачёт против компьютера.
hint-wins = выигрывает партию
hint-wins-next-turn = даёт вам победу на следующем ходу при любом ответе
hint-captures = строит тройку и берёт фишку
hint-only-turn = у вас единственно возможный
hint-blocks = перекрывает тройку на { $line }
hint-double-threat = угрожает сразу двумя тройками
hint-threatens = угрожает тройкой на { $line }
hint-prepares = готовит тройку на { $line } к началу сдвигов
hint-spoils = занимает поле, которое нужно для тройки двум фишкам соперника на { $line }
hint-pairs = создаёт пару для будущей тройки на { $line }
hint-centre = занимает центр, через который проходит больше всего троек
hint-position = ведёт к позиции, которую движок считает лучшей
line-file = вертикали { $file }
line-rank = горизонтали { $rank }
review-working =
    🔎 Идёт разбор партии { $game }: готово { $percent }%.
    -# Если число не меняется, запросите разбор ещё раз.
review-title = ### Разбор партии { $game }: { $players }
review-accuracy = { $player }: точность **{ $percent }%**
review-steady = Ни один отдельный ход не решил исход этой партии.
review-turning-points = **Переломные моменты**
review-step = ### Разбор партии { $game }
review-chance = Шансы белых на победу: { $before }% → **{ $after }%**
verdict-best = { $player } играет `{ $turn }` — лучший ход.
verdict-good = { $player } играет `{ $turn }` — хороший ход.
verdict-inaccuracy = { $player } играет `{ $turn }` — **неточность**.
verdict-mistake = { $player } играет `{ $turn }` — **ошибка**.
verdict-blunder = { $player } играет `{ $turn }` — **зевок**.

## Lessons, as named in assets/lessons.json

lesson-title = ### Урок { $number } из { $count }: { $title }
lesson-try-again = ❌ { $why }
course-done = 🎓 **Вот и вся игра.** Готовы к настоящей партии? Уровень 1 создан как раз для первых партий.
lesson-drop = Выставление
lesson-drop-task-1 = Вы играете белыми, в запасе у вас 12 фишек. Игроки по очереди выставляют по одной на пустое поле. Через центр проходит больше всего троек: **выставьте фишку на c3.**
lesson-drop-wrong-1 = Так ходить можно, но нам нужно поле c3.
lesson-drop-task-2 = ✅ Чёрные ответили c4. Чтобы победить, нужно строить тройки — по три фишки в ряд, — а начинают с пары: **выставьте фишку слева или справа от своей.**
lesson-drop-wrong-2 = Это поле не соседствует с c3 по горизонтали. Попробуйте b3 или d3.
lesson-drop-done = ✅ Пара. Выставление продолжается, пока у обоих игроков не кончится запас.
first-drop-note = -# Урок 1 начинается с c3: от этого поля легко строить игру. Подсказки и дебютный справочник могут начинать иначе: движок готовится к сдвигам и может оценить другое поле чуть выше.
lesson-ban = Пока без троек
lesson-ban-task-1 = Выставлять три фишки в линию нельзя, поэтому a3 и d3 зачёркнуты. Но можно подготовиться: **выставьте фишку рядом с зачёркнутым полем**, чтобы потом сдвинуть её туда.
lesson-ban-wrong-1 = Оттуда за один шаг не попасть ни на a3, ни на d3. Ищите над ними, под ними или сбоку.
lesson-ban-done = ✅ Теперь до тройки один сдвиг. Такой подготовкой и выигрывают партии.
lesson-slide = Сдвиг
lesson-slide-task-1 = Когда запас кончился, за ход вы сдвигаете одну фишку: на одно поле вверх, вниз, влево или вправо. Паре чёрных на горизонтали 3 нужно поле c3. **Сдвиньте туда фишку раньше них**: нажмите на неё, затем на поле.
lesson-slide-wrong-1 = Так c3 остаётся свободным. Ваша фишка на c2 — в одном шаге от него.
lesson-slide-done = ✅ Перекрыто. Прыжков и ходов по диагонали нет, так что фишка на пути остаётся преградой.
lesson-capture = Тройка даёт взятие
lesson-capture-task-1 = Постройте сдвигом тройку по горизонтали или вертикали — и возьмёте одну фишку соперника. Здесь подойдёт любая; какие бывают под защитой, вы увидите позже. **Постройте тройку, затем выберите, что взять.**
lesson-capture-wrong-1 = Так тройки не выходит. Оставьте a3 и b3 на месте: какая ещё фишка может попасть на c3?
lesson-capture-done = ✅ Фишка взята. Оставьте сопернику всего две фишки — и вы победили. Можно сдвинуть фишку из тройки и обратно, чтобы взять ещё раз.
lesson-four = Четыре — не тройка
lesson-four-task-1 = Считаются только ровно три фишки. На c3 могут попасть три ваши фишки. **Выберите ту, что даст взятие.**
lesson-four-wrong-1 = Так не выходит ровно трёх в ряд. Сдвиг с c2 на c3 даёт линию из четырёх, а сдвиг туда же с b3 оставляет разрыв. Какая фишка осталась?
lesson-four-done = ✅ Ровно три. Четвёртая фишка в линии пропадает зря.
lesson-protection = Защита
lesson-protection-task-1 = Фишки в тройке светятся золотым, и взять их нельзя. **Постройте свою тройку и возьмите единственную доступную фишку.**
lesson-protection-wrong-1 = Так тройки не выходит. Сдвиньте c2 вверх на c3.
lesson-protection-done = ✅ Тройка чёрных была под защитой, а теперь и ваша тоже. Взять фишку из тройки можно, только когда в тройках стоят все фишки игрока.
lesson-double = Двойная угроза
lesson-double-task-1 = Одну угрозу можно перекрыть, а две — нет. **Найдите сдвиг, который угрожает тройкой с обоих концов горизонтали 3.**
lesson-double-wrong-1 = Так выходит самое большее одна угроза. Постройте пару в середине горизонтали 3, чтобы её могла дополнить и a2, и e3.
lesson-double-task-2 = ✅ Чёрные перекрыли d3, но обе угрозы перекрыть не смогли. **Постройте другую тройку.**
lesson-double-wrong-2 = Тройку всё ещё можно построить — на a3.
lesson-double-done = ✅ Так сильные игроки и выигрывают фишки.
lesson-trap = Запирание
lesson-trap-task-1 = Игрок, у которого нет ходов, проигрывает, сколько бы фишек ни осталось. **Закройте чёрным последний выход.**
lesson-trap-wrong-1 = Чёрные ещё могут сдвинуть фишку. Их выход — c6.
lesson-trap-done = ✅ Чёрные заперты, вы победили.

## Puzzles

puzzle-daily = ### Сегодняшняя задача, { $date }
puzzle-title = ### Задача { $number }
puzzle-facts = -# { $setup } · сложность { $difficulty } · ваш рейтинг в задачах { $rating }
goal-win-counter = { $side } начинают и **выигрывают фишку** { $turns ->
        [1] сразу
        [one] за { $turns } ход
        [few] за { $turns } хода
       *[other] за { $turns } ходов
    }, не теряя своих.
goal-defend = { $side } начинают: найдите **единственную защиту** от потери фишки.
goal-trap = { $side } начинают и **запирают** соперника { $turns ->
        [1] сразу
        [one] за { $turns } ход
        [few] за { $turns } хода
       *[other] за { $turns } ходов
    }.
goal-win = { $side } начинают и **выигрывают** { $turns ->
        [1] сразу
        [one] за { $turns } ход
        [few] за { $turns } хода
       *[other] за { $turns } ходов
    }.
puzzle-wrong = ❌ `{ $turn }` не решает задачу. Попробуйте ещё раз.
puzzle-right = ✅ Верно. Соперник отвечает `{ $reply }`: продолжайте.
puzzle-solved = 🎉 **Решено!**
puzzle-solution = Решение: { $turns }
puzzle-rating = Рейтинг в задачах: { $change }
puzzle-streak = 🔥 Серия задач дня: { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[other] { $days } дней
    }
goal-best-drop = { $side } начинают: найдите **выставление, которое намного лучше** остальных.
puzzle-judged = -# Засчитывается: { $drops }. Это оценка движка: для выставлений строгое доказательство невозможно.

## Settings and privacy

settings =
    ## Ваши настройки
    Нажмите на настройку, чтобы изменить её. Настройки действуют на всех серверах, а общая доска следует настройкам игрока, чей сейчас ход.
    -# Напоминания — это упоминания, когда в ваше отсутствие наступает ваш ход или заканчивается партия, а также когда у вас мало времени. Если вызовы выключены, никто не сможет вызвать вас лично. Компактное управление — пошаговое, с полными названиями для программ чтения с экрана.
privacy =
    ## Какие данные о вас хранятся
    - Ваш ID в Discord и ваше имя на каждом сервере, где вы пользовались ботом.
    - Ваши настройки и язык, ваши вызовы и ваши партии: их ходы, время, результаты и канал.
    - Ваши рейтинги и ваш прогресс в уроках и задачах.
    - Турниры, в которые вы записывались, которые выиграли или организовали.
    - Ваши последние доски анализа и ваши зевки в разобранных партиях.
    - Ваши ссылки на онлайн-доску.
    - Кого вы заблокировали, где просили вас упоминать, а также модераторские решения, принятые вами или о вас.
    Ваши сообщения не читаются и не хранятся. Данные сервера удаляются через 30 дней после удаления с него бота или через год после последнего использования, если на сервер добавлены только команды. Файл ниже — ваша копия.
privacy-policy = Политика конфиденциальности владельца бота: { $link }
erase-question =
    Удалить ваши данные на всех серверах? Это нельзя отменить.
    - Вы сдадитесь в текущих партиях и выйдете из своих турниров.
    - Будут удалены ваши ID, имя, настройки, рейтинги, титулы, задачи, доски анализа, блокировки, просьбы об упоминаниях и партии с компьютером.
    - Ваши партии с людьми и все ваши турнирные партии останутся под анонимным ключом, чтобы рейтинги и таблицы остальных по-прежнему сходились.
    - Если вы отстранены модератором, заблокированы участником или исключены из незавершённого турнира, в этой записи сохранится ваш ID.
erased = Ваши данные удалены. Если снова воспользуетесь ботом, начнёте с чистого листа.
erased-but-backed-up = Данные останутся в прежних резервных копиях, пока те не будут удалены: по умолчанию это около недели.
erased-but-barred = Осталось одно: отстранение от таблицы лидеров по решению модератора, в котором хранится ваш ID.

## Moderators

admin-title = ## Dara на этом сервере, сезон { $season }
admin-everywhere = - Партии разрешены во всех каналах.
admin-channels = - Партии разрешены в этих каналах и их ветках: { $channels }.
admin-threads-on = - Для каждой партии создаётся своя ветка.
admin-threads-off = - Партии остаются в канале, где начались.
admin-variant = - Вариант по умолчанию: { $variant }.
admin-end-question = Завершить партию { $game } ({ $players }) без результата?
admin-void-question = Аннулировать партию { $game } ({ $players })?
admin-bar-question = Отстранить участника { $member } от таблицы лидеров? Рейтинги всех сезонов будут пересчитаны так, будто партий этого участника не было. Отменить это можно командой `/dara-admin unbar`.
admin-season-question = Завершить сезон { $season }? Все рейтинги начнутся заново, а старые таблицы останутся доступны. Это нельзя отменить.
admin-end-done = Партия { $game } завершена.
admin-void-done = Партия { $game } аннулирована и не учитывается ни в рейтингах, ни в таблицах.
admin-bar-done = { $member }: отстранение вступило в силу, рейтинги пересчитаны.
admin-unbar-done = { $member }: отстранение снято, рейтинги пересчитаны.
admin-season-done = Начался сезон { $season }.
admin-clock = - Контроль времени по умолчанию: { $clock }.
admin-win-question = Присудить победу в партии { $game } ({ $players }) игроку { $winner }?
admin-draw-question = Присудить ничью в партии { $game } ({ $players })?
admin-effect-stops = Игра прекратится окончательно.
admin-effect-ratings = Решение отразится на рейтингах.
admin-effect-ratings-undone = Рейтинги будут пересчитаны так, будто этой партии не было.
admin-effect-no-ratings = Рейтинги не изменятся.
admin-effect-too-short = Рейтинги не изменятся: партия останется без рейтинга, так как не обе стороны сделали по два хода.
admin-effect-reversible = Позже ей ещё можно назначить результат: `/dara-admin end` с параметром `winner`.
admin-effect-final = Решение отразится на итоговой таблице турнира **{ $name }**. Итог будет таким: { $verdict }
admin-effect-round-stands = В турнире **{ $name }** изменятся очки за эту партию, но не то, кто прошёл дальше.
admin-effect-pairing = В турнире **{ $name }** партия влияет на то, кто пройдёт дальше. При равном счёте пара играет ещё до двух партий.
admin-effect-standings = Решение отразится на таблице турнира **{ $name }**. Партия не переигрывается.
admin-effect-bar = Пока отстранение не снято, участник получает технические поражения в турнирных партиях и занимает последнее место, а титулы и медали переходят к следующим в таблице.
admin-zone = - Время, введённое без часового пояса, считается по { $zone }.
admin-clear-question = Партия { $game } повреждена и не читается. Закрыть её без результата? Это нельзя отменить.
admin-decide-done = Результат партии { $game } записан.
admin-language = - Язык публичных сообщений: { $language }.
admin-language-auto = - Доска говорит на языке игроков, если он у них общий. Остальные публичные сообщения — на языке сервера в Discord.

## Illegal turns

turn-unreadable = Не могу прочитать это как ход. Выставление пишется как `c3`, сдвиг — как `c3-c4`, а взятие — как `c3-c4xe5`.
turn-incomplete = Ход неполный. Введите его целиком, например `c3-c4xe5`, или сделайте кнопками на [доске]({ $link }).
turn-too-long = Ход не может быть длиннее { $most ->
        [one] { $most } символа
        [few] { $most } символов
       *[other] { $most } символов
    }.
illegal-game-over = Партия окончена.
illegal-off-board = Поля { $square } нет на доске.
illegal-must-drop = У вас ещё есть фишки в запасе, поэтому выставьте одну на одно поле, например `c3`.
illegal-must-drop-pair = У вас ещё есть фишки в запасе, поэтому выставьте две, например `c3,d4`.
illegal-must-slide = Ваш запас кончился, поэтому нужен сдвиг: сначала укажите свою фишку, затем поле, куда она идёт.
illegal-occupied = Поле { $square } занято.
illegal-named-twice = Поле { $square } указано дважды.
illegal-centre-first = Сначала центр: c3, c4, d3 и d4 нужно заполнить раньше всех остальных полей.
illegal-drop-joins-three = Выставление на { $square } соберёт в линию три фишки или больше, а в этом варианте так выставлять нельзя.
illegal-no-counter = На { $square } нет фишки.
illegal-not-yours = На { $square } стоит фишка соперника.
illegal-frozen = Фишка на { $square } заморожена, потому что входила в тройку.
illegal-stuck = Фишку на { $square } некуда сдвинуть.
illegal-not-adjacent = Фишка сдвигается на одно поле вверх, вниз, влево или вправо, а { $to } не соседствует с { $from }.
illegal-slide-joins-four = Сдвиг на { $square } соберёт в линию четыре фишки или больше, а в этом варианте это запрещено.
illegal-no-row = Этот сдвиг не строит ряда ровно из трёх фишек, поэтому взятия нет.
illegal-must-capture = Этот сдвиг строит тройку, поэтому взятие обязательно.
illegal-too-many-captures = Этот сдвиг берёт только { $count ->
        [1] одну фишку
        [one] { $count } фишку
        [few] { $count } фишки
       *[other] { $count } фишек
    }.
illegal-not-enemy = На { $square } нет фишки соперника.
illegal-protected = Фишка на { $square } стоит в тройке, поэтому она под защитой.
illegal-drop-joins-four = Выставление на { $square } соберёт в линию четыре фишки или больше, а в этом варианте это запрещено.

## Refusals

working = Работаю…{ $queued ->
        [0] {""}
        [one] {" "}В очереди { $queued } расчёт.
        [few] {" "}В очереди { $queued } расчёта.
       *[other] {" "}В очереди { $queued } расчётов.
    }
busy = Я сейчас занят, ничего не изменилось. Попробуйте ещё раз.
sorry = Извините, у меня что-то пошло не так. Ваши партии в сохранности: попробуйте ещё раз.
diagram-key = { $side }: `{ $letter }`, в запасе { $hand }
diagram-frozen = строчные буквы — замороженные фишки
picture-refused = -# Discord не принимает здесь мои картинки, поэтому вместо них текст. Причину модератору покажет `/dara-admin check`.
file-refused = Discord не принимает здесь мои файлы. Причину модератору покажет `/dara-admin check`.
forum = { $channel } — это форум, туда нельзя отправлять сообщения. Выберите текстовый канал.
bot-lacks = Я не могу писать в { $channel }, не хватает прав: **{ $permissions }**. Выдайте их мне в разделе «Настроить канал» → «Права доступа» или выберите другой канал.
permission =
    { $name ->
        [view-channel] Просмотр канала
        [send-messages] Отправлять сообщения
        [attach-files] Прикреплять файлы
        [create-public-threads] Создать публичные ветки
       *[send-messages-in-threads] Отправлять сообщения в ветках
    }
check-no-discord = Образец доски. Это не Discord, поэтому проверять нечего.
check-running = Проверяю этот канал. На этом образце доски ходить нельзя.
check-ping = { $name }, это проверочное упоминание от Dara. Сообщение удалится само.
check-thread-name = Проверка Dara
check-lacks-nothing = Все нужные права есть.
check-lacks = Здесь не хватает прав: { $permissions }
check-probe =
    { $probe ->
        [reply] Картинка в ответе
        [edit-reply] Картинка при изменении ответа
        [keep-picture] Сохранение картинки при изменении
        [emoji] Собственные эмодзи бота
        [post] Картинка в сообщении
        [edit-post] Картинка при изменении сообщения
        [ping] Упоминание
        [thread] Ветка
       *[delete] Удаление
    }
check-not-tried = { $what }: не проверялось
check-instead = Вместо этого: { $probe ->
        [keep-picture] картинка загружается заново на каждом шаге.
        [emoji] на досках стандартные эмодзи.
        [post] доски публикуются текстом или не публикуются вовсе. Ответы по-прежнему работают.
        [ping] напоминаний нет, и турниры здесь проводить нельзя.
        [thread] доски остаются в канале, если ветку создать не удаётся.
        [delete] старая доска сокращается до одной строки.
       *[other] доска приходит текстом, с теми же кнопками.
    }
check-mend = Как исправить: { $cause ->
        [permission] выдайте боту в этом канале права: { $permissions }.
        [uploads-limited] Discord ограничил загрузку файлов на этом сервере. Обратитесь в поддержку Discord.
        [passing] Discord отвечал медленно или был перегружен. Повторите проверку через несколько минут.
        [no-emoji] они регистрируются вскоре после запуска. Если это не пройдёт, причина будет в журнале бота.
       *[other] здесь никак. Пожалуйста, укажите это в сообщении об ошибке.
    }
check-look = -# У образца должны быть картинка, шесть рядов по пять кнопок и хорошо видные фишки. Ходить на нём нельзя. Вам должно было прийти одно упоминание. Если была создана ветка, она останется пустой в архиве: удалять её мне нельзя.
answer-refused = Discord не показал мой ответ, но ваше действие засчитано. `/dara board` покажет текущее состояние партии.
card-gone = Это сообщение больше не нужно и будет удалено.
card-follows = Ваше действие засчитано. Сообщение сейчас обновится.
too-fast = Это больше 100 команд и нажатий подряд. Подождите немного: каждую секунду вам доступны ещё два действия.
unknown-input = Я не знаю такой команды или кнопки. `/dara help` покажет, что я умею.
old-control = Этот элемент управления устарел, поэтому ничего не изменилось. `/dara games` покажет ваши партии, а `/dara help` — что я умею.
bad-option = Параметр `{ $option }` не принимает такое значение. Выберите из списка.
missing-option = Этой команде нужен параметр `{ $option }`.
bad-game-number = `game` — это номер партии, например 12. `/dara games` покажет ваши партии.
no-such-variant = Есть такие варианты: { $variants }.
no-such-board = В { $variant } играют только на { $boards }.
no-such-game = Здесь нет партии { $game }.
no-running-game = У вас здесь нет текущих партий. Начните новую: `/dara challenge` или `/dara play`.
no-finished-game = У вас здесь пока нет завершённых партий.
which-game = У вас здесь несколько партий. Какую вы имеете в виду?
not-a-player = Вы не играете в этой партии. Начните свою: `/dara challenge` или `/dara play`.
not-your-turn = Пока не ваш ход.
drops-are-over = Выставление закончилось, а два поля не были засчитаны как сдвиг. Для сдвига поставьте между ними дефис, например `c3-c4`.
game-over = Партия { $game } окончена.
out-of-time = В партии { $game } время истекло.
still-running = Партия { $game } ещё идёт, а это доступно только для завершённых.
outdated = Эта кнопка уже устарела, поэтому нажатие ничего не изменило. `/dara board` покажет текущее состояние партии.
wrong-channel = На этом сервере играют в { $channels }.
servers-only = Это работает только на сервере, куда добавлен бот.
channels-only = Это работает только в канале.
nobody-to-challenge = Здесь больше никого нет. Вызовите кого-нибудь на сервере или сыграйте со мной: `/dara play`.
cannot-be-public = Discord не разрешает этому приложению писать здесь публично, поэтому ваш вызов никто не увидит. Модератор может разрешить внешние приложения или добавить бота.
no-clocks-for-guests = Контроль времени работает только на сервере, куда добавлен бот. Повторите вызов без него.
no-clock-against-computer = В партиях с компьютером нет контроля времени. Не указывайте `clock` или используйте `/dara play`.
self-challenge = Нельзя вызвать себя. Укажите кого-нибудь другого или сыграйте с компьютером: `/dara play`.
bot-challenge = Другие боты играть не умеют. Вызовите человека или сыграйте со мной: `/dara play`.
bot-profile = У ботов нет профиля.
challenges-off = У этого участника выключены вызовы.
too-many-games = Текущих партий у вас уже { $most }, это предел. Сначала закончите одну из них.
challenger-has-too-many-games = У автора вызова слишком много текущих партий, чтобы начать ещё одну.
too-many-challenges = Открытых вызовов у вас уже { $most }, это предел. Отменить вызов можно в `/dara games`.
challenged-too-often = За последний час вы вызвали этого участника пять раз. Дайте время на ответ.
challenges-too-often = Непринятых вызовов за последний час у вас уже { $most }, это предел. Попробуйте позже.
challenge-closed = Этот вызов больше не действует.
challenge-not-for-you = Этот вызов адресован не вам. Создайте свой: `/dara challenge`.
own-challenge = Это ваш собственный вызов. Дождитесь ответа или отмените его.
challenger-only = Отменить вызов может только его автор.
rematch-offered = Вы уже предложили этот реванш.
rematched = Реванш за эту партию уже начался.
opponent-erased = Данные вашего соперника удалены, поэтому реванш невозможен.
already-offered = Ваше предложение ещё в силе.
own-offer = Это ваше собственное предложение. Ответ за соперником.
nothing-to-undo = Вы ещё не сделали ни одного хода.
too-early-to-claim = В партии без контроля времени можно засчитать себе победу, если соперник не делает ход { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[other] { $days } дней
    }.
hints-only-against-computer = Подсказки доступны только в партиях с компьютером.
no-turns-played = В этой партии не было ни одного хода.
one-review-at-a-time = Одновременно можно запросить только один разбор. Предыдущий ещё готовится.
no-such-puzzle = Эта задача закрыта. `/dara puzzle` даст следующую.
no-such-season = На этом сервере не было такого сезона.
not-a-moderator = Для этого нужно право «Управлять сервером».
too-many-channels = Каналов в списке для партий может быть не больше { $most }.
channel-not-listed = Этого канала нет в списке. Разрешите нужные каналы через `allow`, и все остальные будут исключены.
already-void = Партия { $game } уже аннулирована.
already-barred = Для этого участника уже действует отстранение.
not-barred = У этого участника нет отстранения.
ask-later = Это занимает слишком много времени, чтобы показать результат здесь, но я продолжаю работу. Повторите запрос через несколько минут.
damaged-game = Партия { $game } повреждена: её нельзя ни продолжить, ни показать. Пока она идёт, модератор может закрыть её командой `/dara-admin end`.
other-game = Эта кнопка относится к партии, которой у меня больше нет, поэтому ничего не изменилось. `/dara games` покажет ваши партии.
already-started = Вы только что начали эту партию, её номер — { $game }. `/dara board` перенесёт доску вниз.
draw-too-soon = Предлагать ничью можно раз в { $turns ->
        [one] { $turns } ваш ход
        [few] { $turns } ваших хода
       *[other] { $turns } ваших ходов
    }.
undo-declined = Просьба вернуть этот ход уже отклонена соперником.
too-many-undos = Ваших просьб вернуть ход, оставшихся без согласия, уже { $most }, это предел для одной партии.
same-result = У партии { $game } уже такой результат.
out-of-range = Нужно целое число от { $least } до { $most }.
no-such-tournament = На этом сервере нет такого турнира.
no-tournament-here = В этом канале нет турнира. Укажите его в `tournament` или создайте: `/dara-tournament create`.
which-tournament = В этом канале несколько незавершённых турниров. Укажите нужный в `tournament`.
too-many-tournaments = Незавершённых турниров на этом сервере уже { $most }, это предел. Дождитесь конца одного из них или отмените его.
bad-tournament-name = Символов в названии турнира должно быть от 1 до { $most }.
option-of-other-format = `{ $option }` подходит только для `format:{ $format }`.
tournament-needs-clock = Турниру нужен контроль времени, иначе одна партия может задержать тур навсегда. Выберите контроль или не указывайте `clock`.
bad-start = Не могу прочитать это как время начала. Введите задержку вроде `45m` или время вроде `19:00`, `tomorrow 6pm` или `2027-03-05 19:00 Africa/Lagos`. Вместе с днём нужно указать время.
start-in-past = Это время уже прошло: { $when }. Время без часового пояса считается по поясу из `/dara-admin timezone`, а если он не задан — по UTC.
start-passed = Это время уже прошло: { $when }
start-examples = Например, 45m, 19:00, завтра 18:00 или 2027-03-05 19:00
ambiguous-start = Это может быть { $first } или { $second }. Выберите одну из подсказок или напишите по образцу: `20:00`, `in 20h` или `2027-03-05 20:00`.
ambiguous-zone = { $zone } обозначает несколько часовых поясов. Укажите город, например `Europe/London`.
no-such-zone = Я не знаю такого часового пояса. Укажите крупный город, например `Africa/Lagos`, или смещение, например `UTC+1`.
clocks-change = В этот момент переводят часы, поэтому такое время наступает дважды или не наступает вовсе. Добавьте смещение, например `+01:00`.
start-too-far = Турнир может начаться самое позднее через { $most ->
        [one] { $most } день
        [few] { $most } дня
       *[other] { $most } дней
    }.
organiser-only = Это доступно организатору турнира и участникам сервера с правом «Управление событиями».
tournament-begun = Этот турнир уже начался.
tournament-over = Этот турнир окончен.
tournament-paused = Этот турнир приостановлен. `/dara-tournament resume` возобновит его.
tournament-held =
    Я приостановил ваш турнир { $name }, чтобы никто не получил техническое поражение в партии, которую нельзя было сыграть.
    { $cause ->
        [cannot-post] Я не могу писать в { $channel }. Команда `/dara-admin check` в том канале покажет, какие права мне нужны.
        [channel-deleted] Его канал удалён. Турнир можно продолжить в другом.
        [bot-removed] Меня удалили с сервера. Нужно добавить меня снова.
       *[outage] Я был не в сети, и игроки могли разойтись. Сообщите им, когда турнир продолжится.
    }
    Затем введите `/dara-tournament resume tournament:#{ $number }` в канале, где он должен продолжиться.
tournament-not-paused = Этот турнир не приостановлен.
already-removed = Этого участника уже исключили. Вернуть можно командой `/dara-tournament readmit`.
not-removed = Этого участника не исключали из турнира.
wait-for-white = Пока не ваш ход, но я отметил, что вы здесь. Если белые не придут, вы получите техническую победу.
too-few-entrants = Турниру нужны хотя бы два участника. Одним из них может быть компьютер: выберите уровень в сообщении турнира.
tournament-full = В этом турнире нет мест: участников может быть не больше { $most }.
entry-closed = Запись в этот турнир закрыта.
already-entered = Вы уже записались в этот турнир.
not-entered = Вы не участвуете в этом турнире.
not-an-entrant = Этот участник не играет в турнире.
removed-from-tournament = Вы исключены из этого турнира. Вернуть вас может только организатор.
barred-from-tournaments = Решением модератора вы отстранены от таблиц этого сервера, а значит, и от его турниров.
arena-not-on = Эта арена сейчас не составляет пары.
finish-game-first = У вас идёт партия на этой арене. Когда она закончится, нажмите «Хочу играть».
no-help-in-tournament = В турнирной партии нет ни подсказок, ни возврата ходов.

## Tournaments

format-swiss = Швейцарская система
format-round-robin = Круговая система
format-knockout = На выбывание
format-arena = Арена
format-swiss-rounds = Швейцарская система, { $rounds ->
        [one] { $rounds } тур
        [few] { $rounds } тура
       *[other] { $rounds } туров
    }
format-league = Лига, тур { $days ->
        [1] каждый день
        [one] раз в { $days } день
        [few] раз в { $days } дня
       *[other] раз в { $days } дней
    }
format-arena-minutes = Арена, { $minutes ->
        [one] { $minutes } минута
        [few] { $minutes } минуты
       *[other] { $minutes } минут
    }
every-days = { $days ->
        [1] Каждый день
        [one] Раз в { $days } день
        [few] Раз в { $days } дня
       *[other] Раз в { $days } дней
    }
tournament-two-games = по две партии в паре
tournament-starts = Начало: { $when }, { $wait }.
tournament-starts-by-hand = Начнётся, когда организатор нажмёт «Начать».
tournament-entrants = **Участников: { $count }**, максимум { $most }
tournament-more = -# И ещё { $count }.
tournament-newcomer = -# Когда начнётся ваша партия, вас упомянут. Не знаете правил Dara? `/dara learn` научит за пять минут.
tournament-repeats = ⚠️ Игроков: { $players }. Без повторных встреч они могут сыграть { $rounds ->
        [one] { $rounds } тур
        [few] { $rounds } тура
       *[other] { $rounds } туров
    }, поэтому некоторые пары встретятся снова.
tournament-round = ### Тур { $round } из { $rounds }
tournament-next-round = Тур { $round } начнётся { $when }.
tournament-tie-breaks = -# В скобках — показатели при равенстве очков: { $names }.
tournament-by-round = -# Места — по достигнутому туру.
tournament-won = { $count ->
        [0] Турнир завершился без победителя.
        [1] 🏆 { $winners } побеждает!
       *[other] 🏆 { $winners } делят победу!
    }
tournament-result = Турнир { $name } окончен. { $verdict }
tournament-cancelled = Этот турнир отменён.
tournament-too-few = Этот турнир отменён: записалось меньше двух участников.
tournament-lapsed = Этот турнир не состоялся: его не начали в течение 30 дней.
tournament-nothing-yet = Здесь пока ничего нет.
tournament-occasion = { $name }, тур { $round }
tournament-call =
    { $players }: это ваша партия в турнире { $occasion }.
    -# Чёрные: пока белые не сделали ход, нажмите на любое поле, чтобы показать, что вы здесь.
tournament-started = Вы начали турнир { $name }.
tournament-joined = Вы записались в турнир { $name }. Когда начнётся ваша партия, вас упомянут.
tournament-left = Вы вышли из турнира { $name }. Если ваша партия уже началась, она продолжается.
tournament-cancel-question = Отменить турнир **{ $name }**? Победителя не будет. Партии, где обе стороны сделали по два хода, продолжатся, а остальные будут закрыты.
tournament-cancel-done = Вы отменили турнир { $name }.
tournament-remove-question = Исключить участника { $member } из турнира **{ $name }**? Это означает техническое поражение в текущих партиях и последнее место. Вернуть участника можно только командой `/dara-tournament readmit`.
tournament-remove-done = Вы исключили участника { $member } из турнира { $name }.
tournament-readmitted = { $member } снова участвует в турнире { $name }. Технические поражения остаются в силе.
tournament-removal-lifted = { $member }: исключение из турнира { $name } отменено, можно записаться на общих основаниях.
tournament-reminder = { $players }: турнир { $name } начнётся { $when }, { $wait }.
tournament-reschedule-question = Начать турнир { $name } позже, чем { $when }? Любое другое время можно задать командой `/dara-tournament reschedule`.
tournament-rescheduled = Теперь турнир { $name } начнётся { $when }. Участники остаются в нём и получат уведомление.
tournament-pause-done = Вы приостановили турнир { $name }. Текущие партии продолжаются, а новые не начнутся, пока вы его не возобновите.
tournament-resume-done = Вы возобновили турнир { $name }. Его сроки сдвинуты на длительность паузы.
tournament-paused-open = ⏸️ Пауза. Турнир не начнётся, пока организатор его не возобновит.
tournament-paused-running = ⏸️ Пауза. Текущие партии продолжаются, а новые не начнутся, пока организатор не возобновит турнир.
tournament-export = Данные турнира { $name }.
entrant-withdrawn = выход из турнира
entrant-removed = исключение
entrant-barred = отстранение
entrant-no-show = неявка
entrant-ready = ждёт партию
pairing-round = Т{ $round }
pairing-bye = { $player } остаётся без пары, это засчитывается как победа
pairing-sits-out = { $player } пропускает тур
pairing-forfeit = (технический результат)
pairing-void = (аннулирована)
arena-on =
    ### Арена закроется { $when }
    После каждой партии нажимайте «Хочу играть», и вам снова подберут пару.
arena-closing = ### Время вышло, доигрываются последние партии
arena-call = { $players }: турнир { $name } начался. Нажмите «Хочу играть», когда будете на месте.
arena-ready = Вы запросили партию в турнире { $name }; когда она начнётся, вас упомянут. Если за десять минут партии не будет, нажмите «Хочу играть» ещё раз.
arena-paused = Вы взяли паузу в турнире { $name }. Чтобы продолжить, нажмите «Хочу играть».
tie-break-buchholz = коэффициент Бухгольца
tie-break-sonneborn-berger = коэффициент Зоннеборна — Бергера
tie-break-head-to-head = личная встреча
tournament-small-figures = -# Маленькое число на картинке — место соперника.

## Study: errors, the analysis board, positions and fair play

reason-wins-next-turn = даёт победу на следующем ходу при любом ответе
reason-only-turn = здесь единственно возможный
reason-spoils = занимает поле, которое нужно для тройки двум фишкам другой стороны на { $line }
why-allowed = После `{ $turn }` { $side } могут ответить `{ $reply }`, и это сильнейший ответ: этот ход { $reason }.
why-line = Продолжение движка, первые ходы которого пронумерованы на доске: { $turns }
why-behind = В итоге { $side } стоят на { $count ->
        [1] одну фишку
        [one] { $count } фишку
        [few] { $count } фишки
       *[other] { $count } фишек
    } хуже, чем после лучшего хода.
why-ended = Ход `{ $turn }` закончил партию, хотя ещё было за что бороться.
retry-task = Ходят { $side }. В партии было `{ $turn }`: **найдите ход лучше.**
retry-wrong = ❌ `{ $turn }` слишком ухудшает позицию. Попробуйте ещё раз.
retry-found = 🎉 **Движок тоже выбирает `{ $turn }`.**
retry-as-good = 🎉 **`{ $turn }` — хороший ход**, примерно равный выбору движка.
retry-best =
    Вместо `{ $turn }` лучше было `{ $best }`: этот ход { $reason }.
    Шансы белых на победу после него — **{ $kept }%**, а после хода в партии — { $after }%.
mistakes-title = ### Ваш зевок в партии { $game }
mistakes-left = -# { $count ->
        [1] Осталось исправить только этот зевок.
       *[other] Осталось исправить: { $count }.
    }
mistakes-comes-back = -# Эта позиция будет возвращаться, пока вы не найдёте хороший ход с первой попытки.
no-mistakes-left = У вас здесь нет зевков, которые нужно исправить. Они собираются из ваших партий после разбора: попробуйте `/dara review`.
analysis-title = ### Анализ: { $setup }
analysis-guide = ### Дебютный справочник: { $setup }
analysis-turns = Ходы: { $turns }
analysis-variation = Ваше продолжение: { $turns }
analysis-to-play = Ходят { $side }.
analysis-won = { $side } победили.
analysis-drawn = Партия закончилась вничью.
analysis-best = - `{ $turn }`: шансы ⚪ { $white }% · ⚫ { $black }%
analysis-shared = **{ $player }** делится позицией из { $setup }.
one-thing-to-analyse = Укажите что-то одно: `game`, `position` или `file`. Для дебютного справочника не указывайте ничего из этого, но можно задать `variant` и `board`.
no-such-study = Эта доска анализа закрыта: я храню только ваши последние, не больше { $most }. `/dara analyse` откроет новую.
bad-record = Не могу прочитать этот файл как запись партии: { $cause }.
file-too-large = Этот файл слишком велик: запись партии может занимать не больше 1 МиБ.
file-not-text = Этот файл — не простой текст. Сохраните запись в UTF-8 или получите её через `/dara export`.
file-not-from-discord = Этот файл лежит на хосте, откуда мне нельзя скачивать. Вместо этого вставьте позицию из него в `position`.
file-not-fetched = Discord не передал мне этот файл. Прикрепите его ещё раз.
bad-position = Это не позиция. { $cause }
position-fields = Укажите вариант, доску, очередь хода, оба запаса и число сдвигов после взятия, например `dara ...../...../...../..w../...../..... b 11 12 0`. В Shiva добавляется число троек, построенных каждой стороной.
position-shape = Доска — это шесть горизонталей одинаковой ширины, разделённых знаком `/`.
position-symbol = На доске есть «{ $symbol }», но поле обозначается как `.`, `w` или `b`, а замороженная фишка в Shiva — как `W` или `B`.
position-mover = Очередь хода — это `w` или `b`, строчной буквой.
position-number = После очереди хода должны идти небольшие целые числа: запасы, число сдвигов, а в Shiva ещё и число троек.
position-counters = Фишек у стороны может быть не больше { $most }, на доске и в запасе вместе.
position-frozen = Замороженные фишки есть только в Shiva. Пишите `w` и `b` строчными буквами.
position-hands = При ходе белых запасы должны быть равны. При ходе чёрных либо оба пусты, либо запас чёрных больше на один ход выставления.
position-odd-pairs = Во время выставления в Dala число фишек в каждом запасе и число пустых центральных полей должны быть чётными.
position-over = В этой позиции партия уже окончена.
position-of-other-setup = Это позиция другого варианта или другой доски. То и другое в ней уже задано, поэтому не указывайте `variant` и `board`.
position-not-rated = Партия из позиции не может быть рейтинговой. Не указывайте `rated`.
near-own-rated-game = Здесь движок молчит: это слишком похоже на рейтинговую или турнирную партию, которую вы сейчас играете. Спросите снова, когда она закончится.
near-rated-game = Здесь движок молчит: это слишком похоже на партию { $game }, рейтинговую или турнирную, которая ещё идёт. Спросите снова, когда она продвинется дальше.
near-open-puzzle = Здесь движок молчит: это слишком похоже на задачу, от которой ещё зависит ваша серия или рейтинг. Сначала решите её или откройте решение: `/dara puzzle`.

## The lobby

command-dara-lobby = Кто ищет партию, что посмотреть и куда записаться
lobby-title = ## Лобби
lobby-challenges = ### Ищут партию
lobby-no-challenges = Сейчас никого. Нажмите **Найти партию**, и вы появитесь здесь.
lobby-side = сторона: { $side }
lobby-games = ### Идут сейчас
lobby-reach = -# Здесь показаны этот канал и главный канал сервера, если он есть.
lobby-reach-home = -# Здесь показано то, что есть в этом канале. Список обновляется сам.
button-lobby-accept = Принять { $number } · { $opponent }
button-lobby-watch = Смотреть партию { $game }
button-lobby-seek = Найти партию
button-lobby-more = Показать ещё
button-lobby-move = Перенести в лобби
button-play-meanwhile = Пока сыграть с компьютером
button-alert-on = Звать меня на партии
button-alert-off = Больше не звать
alert-on = 🔔 Вас упомянут, когда кто-нибудь будет искать партию здесь или в главном канале, но не чаще раза в час.
alert-off = 🔕 Вас больше не будут упоминать, когда кто-нибудь на этом сервере ищет партию.
challenge-alerts = -# 🔔 { $members }: вы просили сообщать о партиях. Отключить это можно в `/dara lobby`.
challenge-still-there = { $opponent }, { $challenger } хочет сыграть партию, которую вы искали. Контроль времени короткий, поэтому принимайте, если вы ещё здесь.
challenge-not-ready = { $challenger }, партия не состоялась: { $opponent } не подтверждает готовность.
challenge-elsewhere = Ваш вызов — [в канале лобби]({ $link }).
started-elsewhere = [Партия { $game }]({ $link }) началась в канале, где вас ждёт соперник.
not-your-challenge = Перенести вызов может только его автор.
no-home = На этом сервере нет главного канала, в котором можно играть.
button-block = Заблокировать
button-unblock = Разблокировать
button-unblock-number = Разблокировать { $number }
button-blocks = Заблокированные
blocks-done = Вы заблокировали участника { $member } на всех серверах. Вас не поставят в пару, и вы не сможете вызывать друг друга. Участник не получит уведомления.
blocks-title = ## Участники, которых вы заблокировали
blocks-none = Вы никого не заблокировали. Кнопка **Заблокировать** есть в профиле участника: `/dara profile`.
cannot-pair = Вы не можете начать партию с этим участником.
you-blocked = Вы заблокировали этого участника. Разблокировать можно в `/dara settings`.
self-block = Нельзя заблокировать себя.
too-many-blocks = Заблокированных участников у вас уже { $most }, это предел. Разблокировать кого-нибудь можно в `/dara settings`.
lobby-tournaments = ### Турниры
lobby-entrants = { $count ->
        [one] { $count } участник
        [few] { $count } участника
       *[other] { $count } участников
    }
lobby-starts = начало { $when }
lobby-under-way = уже идёт
button-lobby-join = Записаться: { $name }
button-lobby-position = Смотреть позицию { $number } · { $opponent }
already-seeking = Вы уже ищете такую партию. Отменить свой вызов можно в `/dara games`.

## The home channel and the daily puzzle

command-dara-admin-home = Выбрать канал для обновляемого лобби, таблицы лидеров и задачи дня
option-channel = Текстовый канал, видимый всем (по умолчанию никакой: публикации прекратятся)
admin-no-home = - Главного канала нет, поэтому сам я ничего не публикую. Выбрать его можно командой `/dara-admin home`.
admin-home = - Главный канал — { $channel }. Я веду там лобби и таблицу лидеров, которые вы можете закрепить, и публикую задачу дня, итоги недели и призёров каждого сезона. Вызовы и партии этого канала видны в лобби у каждого участника.
admin-home-lost = - ⚠️ Мне не удалось туда написать. Разрешите мне просматривать этот канал, отправлять сообщения и прикреплять файлы, а затем выберите его снова.
admin-home-no-games = - ⚠️ Партии там не разрешены, поэтому лобби остаётся пустым. Разрешить их можно командой `/dara-admin channels`.
daily-title = ### Задача дня за { $date }
daily-facts = -# Сложность { $difficulty } · срок: { $when }
daily-solvers = { $count ->
        [0] Здесь её ещё никому не удалось решить.
        [one] Решена **{ $count }** участником.
        [few] Решена **{ $count }** участниками.
       *[other] Решена **{ $count }** участниками.
    }
daily-closed = Её день закончился. { $count ->
        [0] Здесь её никому не удалось решить.
        [one] Решена **{ $count }** участником.
        [few] Решена **{ $count }** участниками.
       *[other] Решена **{ $count }** участниками.
    }
daily-shared = 🧩 **{ $player }** решает задачу дня за { $date } { $tries ->
        [1] с первой попытки
       *[other] с { $tries }-й попытки
    }.
daily-at-stake = -# Срок для вашей серии истекает { $when }.{ $days ->
        [0] {""}
        [one] {" "}Если открыть решение, ваша серия в { $days } день прервётся.
        [few] {" "}Если открыть решение, ваша серия в { $days } дня прервётся.
       *[other] {" "}Если открыть решение, ваша серия в { $days } дней прервётся.
    }
daily-done = ✅ Эту задачу вы решили. Серия задач дня: { $days }
daily-late = -# День этой задачи закончился, поэтому в серию она уже не идёт. Сегодняшняя — в `/dara puzzle`.
daily-forfeited = -# Вы видели решение этой задачи, поэтому она не засчитывается, а ваша серия завтра начнётся заново.
button-solve = Решать
button-share-result = Поделиться результатом
daily-over = День этой задачи закончился. Сегодняшняя — в `/dara puzzle`.
nothing-to-share = Вы ещё не решили здесь сегодняшнюю задачу. `/dara puzzle` откроет её.
already-shared = Вы уже поделились сегодняшним результатом.
recap-title = ## Неделя с { $date }
recap-so-far = ## Неделя с { $date }, на данный момент
recap-play = { $games ->
        [0] Ни одна партия не завершена.
        [one] Завершена { $games } партия.
        [few] Завершены { $games } партии.
       *[other] Завершено { $games } партий.
    }{ $players ->
        [0] {""}
       *[other] {" "}Игравших участников: { $players }.
    }
recap-climb = 📈 Самый большой прирост рейтинга: **{ $player }**, +{ $points } в { $variant }.
recap-upset = ⚡ Главная сенсация: в партии { $game } { $winner } побеждает, а { $loser } проигрывает.
recap-best = 🎬 Партия недели — партия { $game }: { $players }
podium-title = ## Призёры сезона { $season }
podium-variant = ### { $variant }, { $players ->
        [one] { $players } игрок
        [few] { $players } игрока
       *[other] { $players } игроков
    }
button-week = Эта неделя
button-my-place = Моё место и другие таблицы
admin-home-pending = - Если там ничего не появится, разрешите мне просматривать этот канал, отправлять сообщения и прикреплять файлы, а затем выберите его снова.

## Inspections and the log of rulings

command-dara-admin-inspect = Факты о рейтинговых партиях участника
command-dara-admin-check = Проверить в этом канале всё, что нужно боту от Discord
command-dara-admin-log = Журнал решений модераторов
inspect-title = ## Факты об участнике { $member }
inspect-games = { $count ->
        [0] У участника нет партий на этом сервере.
        [1] У участника 1 партия на этом сервере. Рейтинговые: { $record }.
       *[other] Учтено последних партий на этом сервере: { $count }. Итог рейтинговых среди них: { $record }.
    }
inspect-opponents = **Соперники, с которыми было несколько рейтинговых партий:** { $count }
inspect-opponent = - { $opponent }, { $count ->
        [one] { $count } партия
        [few] { $count } партии
       *[other] { $count } партий
    }: { $record }
inspect-short = **Рейтинговые партии, решённые менее чем за { $turns ->
        [one] { $turns } ход
        [few] { $turns } хода
       *[other] { $turns } ходов
    }:** { $count }
inspect-short-wins = - Выиграно { $count }: { $games }
inspect-short-losses = - Проиграно { $count }: { $games }
inspect-reviews = **Последние рейтинговые партии с разбором:** { $count }
inspect-accuracy = - Средняя точность { $percent }%: { $games }
inspect-overlaps = **Партии с компьютером во время рейтинговой партии:** { $count }
inspect-overlap = - #{ $computer } во время #{ $rated }
inspect-caution = -# Это факты, а не приговор: друзья часто играют между собой, а медленная партия пересекается по времени со всем подряд. `/dara review` добавит сюда данные о точности игры в партии.
log-title = ## Решения, начиная с последних
log-empty = На этом сервере не записано ни одного решения.
log-end = { $moderator } закрывает партию { $number } без результата.
log-void = { $moderator } аннулирует партию { $number }.
log-white = { $moderator } присуждает белым победу в партии { $number }.
log-black = { $moderator } присуждает чёрным победу в партии { $number }.
log-draw = { $moderator } присуждает ничью в партии { $number }.
log-bar = { $moderator } отстраняет участника { $member }.
log-unbar = { $moderator } снимает отстранение с участника { $member }.
log-season = { $moderator } завершает сезон { $number }.
admin-bar-question-unrated = Отстранить участника { $member } от таблицы лидеров? Рейтинговых партий у участника здесь нет, поэтому рейтинги не изменятся, а будущие партии не будут учитываться. Если данные участника удалены, старые партии анонимны и отстранение их не затронет: `/dara-admin void` убирает их по одной.
admin-bar-done-unrated = { $member }: отстранение вступило в силу. Рейтинговых партий у участника здесь нет, поэтому рейтинги не изменились.
admin-unbar-done-unrated = { $member }: отстранение снято. Рейтинговых партий у участника здесь нет, поэтому рейтинги не изменились.
bot-bar = Ботов нет в таблицах лидеров, поэтому отстранить их нельзя.

## The live board: its links in Discord, and then its page's words, which are plain text

command-dara-live = Личная ссылка на онлайн-доску: играть или смотреть в браузере
button-live = Онлайн-доска
button-watch = Смотреть онлайн
button-replace-links = Заменить мои ссылки
live-seat =
    ## [Играть партию { $game } на онлайн-доске]({ $link })
    Нажимайте на фишки или перетаскивайте их. Доска здесь тоже продолжает работать.
    -# Никому не давайте эту ссылку: любой, у кого она есть, играет за вас. Она истечёт через { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[other] { $days } дней
    }.
live-watch =
    ## [Смотреть партию { $game } онлайн]({ $link })
    -# По этой ссылке можно только смотреть. Она истечёт через { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[other] { $days } дней
    }.
live-replaced = Ваши прежние ссылки больше не работают.
no-live-board = Онлайн-доска выключена. Владелец бота может включить её, задав ему веб-адрес.
web-connecting = Подключение…
web-offline = Нет связи. Ваша партия в сохранности, а страница обновится сама.
web-no-link = Чтобы открыть здесь партию, введите в Discord /dara live и перейдите по ссылке.
web-dead-link = Эта ссылка истекла или была заменена. Чтобы получить новую, введите в Discord /dara live.
web-no-game = Эту партию больше нельзя показать. Список ваших партий — в /dara games в Discord.
web-too-many-pages = По вашим ссылкам открыто слишком много страниц. Закройте одну, и эта продолжит работу.
web-crowded = На онлайн-доске нет мест. Страница продолжает попытки, а доска в Discord по-прежнему работает.
web-too-fast = Эта страница отправила слишком много сразу. Сейчас она продолжит работу.
web-bad-message = Эта страница отправила данные, которые не удалось прочитать. Перезагрузите её.
web-outdated = Партия уже ушла вперёд, поэтому ничего не изменилось.
web-wrong-channel = В канале этой партии больше нельзя играть. Начните следующую в Discord.
web-awaiting-opponent = Вы готовы. Ваша следующая партия появится здесь.
web-your-turn = Ваш ход
web-prompt-drop = Ваш ход: выставьте фишку.
web-prompt-pair = Ваш ход: выставьте две фишки.
web-prompt-second = Выставьте вторую фишку.
web-prompt-counter = Ваш ход: сдвиньте фишку.
web-prompt-target = Куда сдвинуть фишку с { $square }?
web-prompt-victim = Тройка! Выберите, какую фишку взять.
web-sending = Ваш ход отправляется…
web-to-play = Ходит { $player }.
web-held = { $player } ждёт конца рейтинговой партии с похожей позицией.
web-played = { $player } делает ход { $turn }.
web-start = Начало партии.
web-earlier = Это прошлая позиция: нажмите на доску, чтобы вернуться.
web-taken-back = Ход возвращён.
web-next-game = Началась следующая партия.
web-first-turn = первый ход
web-undo = Вернуть ход
web-draw = Ничья?
web-resign = Сдаться
web-claim = Засчитать победу
web-rematch = Реванш
web-next-level = Следующий уровень
web-ready = Хочу играть
web-offered = Предложено…
web-accept = Принять
web-decline = Отклонить
web-cancel = Играть дальше
web-resign-question = Сдаться в этой партии?
web-draw-offer = Соперник предлагает ничью.
web-undo-offer = Разрешить вернуть ход?
web-rematch-offer = Соперник предлагает реванш.
web-declined = Ваше предложение не принято.
web-board = Доска
web-keys = Стрелки перемещают по доске, Enter выбирает поле, а Escape начинает ход заново.
web-empty = пусто
web-white = белая
web-black = чёрная
web-frozen = заморожена
web-in-row = в тройке
web-chosen = выбрано
web-can-choose = можно выбрать
web-can-take = можно взять
web-hand = В запасе: { $count }
web-captives = Взято: { $count }
web-rows-made = Построено троек: { $count }
web-turns = Ходы
web-first = В начало
web-previous = На ход назад
web-next = На ход вперёд
web-last = К последнему ходу
web-sound = Звук

## The demo: its page's words, which are plain text but for `code`, and then its refusals

page-title = Демо Dara
page-about = Настоящий бот на этом компьютере. Отсюда ничего не уходит в Discord.
page-language = Язык
page-channels = Каналы
page-messages = Сообщения
page-suggestions = Подсказки для ввода
page-stopped = Демо остановлено. Чтобы продолжить, запустите `dara demo`.
page-not-running = Демо не запущено.
page-welcome = Добро пожаловать в Dara
page-introduction = Игра из Нигерии: выставляйте фишки, сдвигайте их в тройки — по три в ряд — и за каждую тройку берите фишку соперника. Выберите, с чего начать, или введите `/`, чтобы увидеть все команды.
page-play = Сыграть с компьютером
page-play-detail = Уровень 1 из 8, первый ход ваш
page-live = Попробовать онлайн-доску
page-live-detail = Перейдите по ссылке и нажимайте на фишки или перетаскивайте их
page-learn = Научиться играть
page-learn-detail = Пять минут на настоящей доске
page-challenge = Вызвать друга
page-challenge-detail = Затем смените участника внизу, чтобы принять вызов
page-tournament = Провести турнир
page-tournament-detail = Запишитесь, добавьте компьютер и нажмите «Начать»
page-tournament-name = Пятничный кубок
page-puzzle = Решить задачу дня
page-puzzle-detail = Каждый день новая
page-leaderboard = Открыть таблицу лидеров
page-leaderboard-detail = Рейтинги, зачёт против компьютера и задачи
page-show-commands = Показать команды
page-line = Сообщение или команда
page-line-hint = Команды: введите /
page-send = Отправить
page-you-are = Вы —
page-moderator = Модератор: может использовать /dara-admin и /dara-tournament
page-mentioned = (есть упоминание)
page-app = ПРИЛОЖЕНИЕ
page-used = { $member } использует { $command }
page-silent = Отправлено без звука
page-private = Это видите только вы
page-dismiss = Скрыть
page-unknown = неизвестно
page-message-gone = Этого сообщения здесь больше нет.
demo-needs-script = Для демо нужен JavaScript.
demo-own-page-only = Демо отвечает только своей странице на этом компьютере.
demo-length = Символов в сообщении должно быть от 1 до { $most }.
demo-no-such-member = Такого участника нет.
demo-no-file = Файл не выбран. Чтобы выбрать его, допишите в конце строки «file:».
demo-gone = Этого сообщения или ветки здесь больше нет.
demo-broke = Бот не смог ответить. Попробуйте ещё раз.
demo-no-such-command = Такой команды нет. Введите /, чтобы увидеть все.
demo-option-missing = Параметру «{ $option }» нужно значение.
demo-option-twice = Параметр «{ $option }» указан дважды.
demo-option-too-long = Символов в параметре «{ $option }» может быть не больше { $most }.
demo-option-range = «{ $option }» — это число от { $least } до { $most }.
demo-option-choices = «{ $option }» принимает одно из значений: { $choices }.
demo-option-stray = У этой команды нет параметра для «{ $typed }».

## Words that are read in a typed time: en-US.ftl explains them

typed-days = понедельник пн, вторник вт, среда среду ср, четверг чт, пятница пятницу пт, суббота субботу сб, воскресенье вс, сегодня, завтра
typed-months = января, февраля, марта, апреля, мая, июня, июля, августа, сентября, октября, ноября, декабря
typed-words = в во, через, минут минуты минуту мин м, часов часа час ч, дней дня день д, недель недели неделю, полдень, ровно
typed-customs = day-first
