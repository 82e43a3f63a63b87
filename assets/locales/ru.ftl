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
#   forfeit: техническая победа, техническое поражение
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
command-dara-challenge = Вызвать на партию участника или любого
command-dara-play = Сыграть с компьютером
command-dara-move = Ввести ход, например c3, c3-c4 или c3-c4xe5
command-dara-board = Снова показать доску вашей партии
command-dara-games = Ваши партии: сначала те, где ваш ход
command-dara-resign = Сдаться в партии
command-dara-draw = Предложить ничью
command-dara-undo = Вернуть свой последний ход в партии без рейтинга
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
option-level = Сила компьютера, от 1 до 8 (по умолчанию 3)
option-turn = Например, c3, c3-c4 или c3-c4xe5
option-game = Номер партии
option-player = Участник (по умолчанию вы)
option-allow = Канал, где разрешить партии
option-disallow = Канал, который убрать из списка
option-everywhere = Очистить список и разрешить партии везде
option-enabled = Вкл. или выкл.
option-member = Участник
command-dara-admin-clock = Задать контроль времени для вызовов, где он не указан
option-winner = Кто побеждает (по умолчанию никто: партия без результата)
command-dara-tournament = Устраивать турниры и лиги, которые идут сами
command-dara-tournament-create = Объявить турнир и открыть запись
command-dara-tournament-start = Начать турнир сейчас
command-dara-tournament-cancel = Отменить турнир
command-dara-tournament-remove = Исключить участника из турнира
command-dara-tournament-export = Выгрузить результаты или партии турнира в электронную таблицу
option-name = Название турнира
option-format = Как составлять пары
option-rounds = Для швейцарской системы: число туров (по умолчанию зависит от числа игроков)
option-games = Партий в каждой паре; если 2, оба игрока по разу играют белыми
option-minutes = Для арены: сколько она длится (по умолчанию 30)
option-every = Для круговой системы: открывать туры по календарю, и получится лига
option-starts = Например, 45m, 2d или 2027-03-05 19:00 +01:00 (по умолчанию по кнопке «Начать»)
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
clock-none = Без контроля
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
button-step-through = Смотреть по ходам
button-turning-point = Следующий перелом
button-overview = Сводка
button-skip = Пропустить
button-next-lesson = Следующий урок
button-first-game = Играть с уровнем 1
button-start-over = Начать заново
button-next-puzzle = Следующая задача
button-reveal = Показать решение
button-erase = Удалить мои данные
button-erase-now = Удалить навсегда
button-admin-end = Завершить партию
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
button-ready = К игре
button-pause = Пауза
button-start = Начать
button-entrants = Участники
button-standings = Таблица
button-games = Партии
button-cancel-tournament = Отменить турнир
button-remove-entrant = Исключить участника
pick-no-computer = Компьютер не участвует
pick-computer = { $level } участвует, без рейтинга
button-why = Почему?
button-retry = Ещё раз
button-better = Ход лучше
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

## Challenges

challenge-open = **{ $challenger }** вызывает на партию любого желающего!
challenge-named = { $opponent }, **{ $challenger }** вызывает вас на партию!
challenge-rematch = { $opponent }, **{ $challenger }** предлагает реванш!
challenge-side = { $challenger } — { $side }
challenge-random-side = стороны по жребию
challenge-lapses = -# Истекает { $when }.
challenge-newcomer = Не знаете правил? `/dara learn` научит за пять минут.
challenge-declined = { $challenger }, ваш вызов отклоняет { $opponent }.
challenge-cancelled = { $challenger } отменяет свой вызов.
challenge-lapsed = { $challenger }: вызов больше не действует.
accepted = { $challenger }, { $opponent } принимает ваш вызов: [партия { $game }]({ $link }) началась.
game-in-thread =
    ### { $players }
    Партия { $game } · { $terms }. Доска — в ветке этого сообщения.
over-daily-limit = -# Вы уже сыграли между собой 10 рейтинговых партий за сегодня, поэтому эта — без рейтинга.
challenge-series = Счёт встреч ({ $challenger } — слева): **{ $own }–{ $other }**

## The board

board-players = { $white } — { $black }
board-number = Партия { $game }
board-assisted = с помощью, поэтому вне зачёта против компьютера
board-last-turn = { $player } делает ход `{ $turn }`.
board-to-play = { $player }, ваш ход. { $prompt }
board-thinking = { $player } думает…
board-deadline = ⏱️ Время истекает { $when }.
board-newcomer = -# Первая партия? `/dara learn` научит играть за пять минут.
board-ratings = Рейтинги: { $changes }
board-barred = -# Рейтинги не изменились: для одного из игроков действует отстранение от таблицы лидеров.
board-private = -# Discord не разрешает этому приложению писать здесь публично, поэтому доску видите только вы.
superseded = -# Это сообщение устарело.
board-moved = -# Партия { $game } — на [этой доске]({ $link }).
prompt-drop = Выставьте фишку{ $controls ->
        [files] : выберите вертикаль.
       *[squares] : выберите поле.
    }
prompt-first-drop = Выставьте две фишки{ $controls ->
        [files] : выберите вертикаль для первой.
       *[squares] : выберите поле для первой.
    }
prompt-second-drop = Одна стоит на { $first }{ $controls ->
        [files] : выберите вертикаль для второй.
       *[squares] : выберите поле для второй.
    }
prompt-counter = Выберите, какую фишку сдвинуть.
prompt-target = Куда сдвинуть фишку с { $from }?
prompt-victim = `{ $slide }` — со взятием! { $count ->
        [1] Какую фишку берёте?
       *[other] Какую фишку берёте первой?
    }
more = Что вы хотите сделать в партии { $game }?
done-elsewhere = Готово. [Доска]({ $link }) остаётся в своём канале.
turn-reminder = { $player }, ваш ход в [партии { $game }]({ $link }).
claim-offer = { $player }, { $opponent } уже семь дней не делает ход в [партии { $game }]({ $link }). Можете засчитать себе победу или подождать ещё.
ended = { $players }: [партия { $game }]({ $link }) окончена.
board-series = счёт встреч { $white }–{ $black }
board-first-deadline = ⏱️ Время на первый ход истекает { $when }.
board-clock-running = { $side } **время истекает { $when }**
time-warning = { $player }, у вас мало времени в [партии { $game }]({ $link }).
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
board-held = { $player } ждёт: эта позиция слишком похожа на рейтинговую или турнирную партию, которую сейчас играет соперник. Игра продолжится, когда та партия закончится.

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
alt-table = Изображение таблицы, которая есть в сообщении и в виде текста.

