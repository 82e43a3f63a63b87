# The bot's words in English, in Fluent's syntax. Texts are Discord markdown.
# docs/languages.md says how to correct a translation, or add one.

## Commands: at most 100 characters each

command-dara = Play Dara, the Nigerian game of rows of three, and its relatives
command-dara-challenge = Challenge a member, or anyone, to a game
command-dara-play = Play against the computer
command-dara-move = Type a turn, such as c3, c3-c4 or c3-c4xe5
command-dara-board = Post your game's board again
command-dara-games = List your games, those waiting on you first
command-dara-resign = Give up a game
command-dara-draw = Offer a draw
command-dara-undo = Take back your last turn. A person has to agree
command-dara-export = Get a game's record as a text file
command-dara-leaderboard = See this server's standings
command-dara-profile = See a player's ratings, record and recent games
command-dara-rules = Read a variant's rules, with tips
command-dara-help = See what this bot can do
command-dara-hint = Get a good turn, in a game against the computer
command-dara-review = See where a finished game was won and lost
command-dara-replay = Share a game as an animation
command-dara-learn = Learn to play in five minutes
command-dara-puzzle = Solve today's puzzle, then more at your level
command-dara-settings = Choose your language, reminders, controls and theme
command-dara-privacy = See, download or erase what is stored about you
menu-challenge = Challenge to Dara
menu-profile = Dara profile
command-dara-admin = Manage Dara in this server
command-dara-admin-channels = Limit games to chosen channels and their threads, or show the settings
command-dara-admin-threads = Give each game its own thread
command-dara-admin-variant = Set the variant that is played by default
command-dara-admin-end = End a stuck game, or name a game's winner
command-dara-admin-void = Make a game count for nothing, and recompute the ratings
command-dara-admin-bar = Bar a member from the leaderboard, and recompute the ratings
command-dara-admin-unbar = Lift a member's bar, and recompute the ratings
command-dara-admin-season = Start a new season; the old standings stay viewable
option-opponent = The opponent (default: anyone)
option-variant = Dara, or one of its relatives
option-board = The board's size, where the variant has several
option-side = Your side (default: random; against the computer from a position, the side to move)
option-rated = Whether the game counts for the leaderboard (default: yes)
option-clock = The time for the whole game, or for each turn
option-level = How strong the computer is, from 1 to 8 (default: the next that you have to beat)
option-turn = Such as c3, c3-c4 or c3-c4xe5
option-game = The game's number
option-player = The member (default: you)
option-allow = A channel to allow games in
option-disallow = A channel to take off the list
option-everywhere = Clear the list, so that games are allowed everywhere
option-enabled = On or off
option-member = The member
command-dara-admin-clock = Set the clock for challenges that name none
option-winner = Who wins (default: nobody, and the game has no result)
command-dara-tournament = Organise tournaments and leagues that run themselves
command-dara-tournament-create = Post a tournament for members to join
command-dara-tournament-start = Start a tournament now
command-dara-tournament-reschedule = Give a tournament another start. Its entrants stay
command-dara-tournament-pause = Hold a tournament's start or its next round
command-dara-tournament-resume = Let a paused tournament go on
command-dara-tournament-readmit = Let a member whom you removed back in
command-dara-admin-timezone = Set the zone of times that are typed without one
option-zone = Such as Africa/Lagos, Paris or UTC+1
command-dara-tournament-cancel = Cancel a tournament
command-dara-tournament-remove = Remove a member from a tournament
command-dara-tournament-export = Get a tournament's standings or games as a spreadsheet
option-name = The tournament's name
option-format = How players are paired
option-rounds = For a Swiss: the number of rounds (default: to suit the field)
option-games = Games in each pairing; with 2, both players have White once
option-minutes = For an arena: how many minutes it lasts (default: 30)
option-every = For a round robin: open its rounds by the calendar, which makes it a league
option-starts = Such as 45m, 19:00, tomorrow 6pm, friday 19:00 WAT or 2027-03-05 19:00
option-tournament = The tournament (default: this channel's)
option-table = What to export
command-dara-analyse = Explore a finished game, a position, a record or the opening with the engine
option-position = A position to begin from, as one line of text
option-file = A game record, as /dara export gives it
command-dara-admin-language = Set the language of the bot's public messages
option-language = A language, or Automatic, with which a board follows its players

## Names

side-white = White
side-black = Black
side-random = Random
level = { $name } (level { $number })
level-1 = Hare
level-2 = Goat
level-3 = Ram
level-4 = Jackal
level-5 = Hyena
level-6 = Leopard
level-7 = Lion
level-8 = Tortoise
clock-none = No clock
clock-1m = 1 minute a turn
clock-5m = 5 minutes a turn
clock-1h = 1 hour a turn
clock-1d = 1 day a turn
clock-3d = 3 days a turn
rated = rated
unrated = unrated
anonymous = Anonymous
anyone = anyone
game-label = Game { $game } · { $setup } · { $opponent }
pairing = Game { $game }: { $white } v { $black }
tally = { $wins } W · { $draws } D · { $losses } L
theme-wood = Carved wood
theme-sand = Sand
theme-contrast = High contrast
side-draw = A draw
clock-total = { $clock }: { $minutes } minutes each, and { $seconds } seconds more a turn
from-position = from a position
language-name = English
language-auto = Automatic language

## Buttons and selects: at most 80 characters each

button-accept = Accept
button-decline = Decline
button-cancel = Cancel
button-cancel-challenge = Cancel challenge { $number }
button-back = Back
button-more = More
button-board = Bring the board down
button-resign = Resign
button-draw = Offer a draw
button-undo = Undo
button-claim = Claim
button-hint = Hint
button-rules = Rules
button-rematch = Rematch
button-review = Review
button-replay = Replay
button-dismiss = Never mind
button-previous = Previous
button-next = Next
button-learn = Learn to play
button-play = Play the computer
button-challenge-friend = Challenge a friend
button-now = Play now
button-over-days = Over days
button-make-home = Make this home
button-step-through = Step through the game
button-turning-point = Next turning point
button-overview = Overview
button-skip = Skip
button-next-lesson = Next lesson
button-first-game = Play level 1
button-start-over = Start over
button-next-puzzle = Next puzzle
button-reveal = Show the solution
button-erase = Erase my data
button-erase-now = Erase for good
button-admin-end = End the game
button-admin-change = Change the result
button-admin-void = Void the game
button-admin-bar = Bar the member
button-admin-season = Start a new season
pick-table = Other tables and seasons
pick-variant = Other variants
pick-theme = The board's theme
switch-reminders = Reminders: { $state ->
        [on] on
       *[off] off
    }
switch-challenges = Challenges: { $state ->
        [on] on
       *[off] off
    }
switch-animation = Animation: { $state ->
        [on] on
       *[off] off
    }
switch-compact = Controls: { $state ->
        [on] compact
       *[off] grid
    }
button-resign-or-more = Resign, or more…
button-draw-offered = Draw offered: answer…
button-undo-asked = Undo asked: answer…
button-compact-controls = Compact controls
button-usual-controls = Usual controls
button-describe = The board as text
button-next-level = Next: { $level }
key-file = File { $file }
key-rank = Rank { $rank }
key-drop = Drop on { $square }
key-slide = Slide { $square }
key-take = Take { $square }
key-left = { $square ->
        [none] Left
       *[other] Left to { $square }
    }
key-up = { $square ->
        [none] Up
       *[other] Up to { $square }
    }
key-down = { $square ->
        [none] Down
       *[other] Down to { $square }
    }
key-right = { $square ->
        [none] Right
       *[other] Right to { $square }
    }
button-join = Join
button-leave = Leave
button-come-back = Come back
button-ready = Ready
button-pause = Pause
button-start = Start
button-pause-arena = Pause the arena
button-pause-tournament = Pause
button-resume = Resume
button-reschedule = Reschedule
button-later-quarter = 15 minutes later
button-later-hour = An hour later
button-later-day = A day later
button-later-week = A week later
button-entrants = Entrants
button-standings = Standings
button-games = Games
button-cancel-tournament = Cancel the tournament
button-remove-entrant = Remove the member
pick-no-computer = No computer takes part
pick-computer = { $level } takes part, unrated
button-why = Why?
button-retry = Try again
button-better = Better turn
button-play-from = Play from here
button-back-to-review = Back to the review
button-mistakes = My mistakes
button-next-mistake = Next mistake
button-analyse = Analyse
button-first = First
button-last = Last
button-tap-turns = Tap turns
button-steps = Step back, and more
button-share = Share
button-restore = Back to the game
pick-language = Your language
pick-topic = More help, by topic
pick-member = Choose a member

## Challenges

challenge-open = { $challenger } challenges anyone to a game of Dara!
challenge-named = { $opponent }, { $challenger } challenges you to a game of Dara!
challenge-rematch = { $opponent }, { $challenger } wants a rematch!
challenge-side = { $challenger } plays { $side }
challenge-random-side = sides drawn by lot
challenge-lapses = -# Lapses { $when }.
challenge-newcomer = New to the game? `/dara learn` teaches it in five minutes.
challenge-declined = { $opponent } declined { $challenger }'s challenge.
challenge-cancelled = { $challenger } cancelled their challenge.
challenge-lapsed = { $challenger }'s challenge is no longer open.
accepted = { $challenger }, { $opponent } accepted your challenge, so your Dara game is on.
game-in-thread =
    ### { $players }
    Game { $game } · { $terms }. The board is in this message's thread.
over-daily-limit = -# You two have had your 10 rated games for today, so this one is unrated.
challenge-series = The series so far, { $challenger } first: **{ $own }–{ $other }**
invite-whom = Whom do you want to play?
invite-pace =
    When do you want to play { $member }?
    - **Now**: { $now }
    - **Over days**: { $days }

## The board

board-players = { $white } v { $black }
board-number = Game { $game }
board-assisted = not for the ladder
board-last-turn = { $player } played `{ $turn }`.
board-mover = { $player } to play
board-draw-offered = 🤝 **{ $player } offers a draw**
board-undo-asked = ↩️ **{ $player } asks to undo**
board-time-short = ⚠️ **{ $player }, time is short**
board-own-turn = last `{ $turn }`
board-your-turn-is-next = Your turn is next.
board-thinking = { $player } is thinking…
# This stands in for a prompt.
board-newcomer = Drop a counter, or try `/dara learn`.
board-ratings = Ratings: { $changes }
board-barred = -# No rating changed, because a player is barred from the leaderboard.
board-private = -# Discord does not let this app post in public here, so only you can see this board.
superseded = -# This message is out of date.
board-moved = -# Game { $game } is on [this board]({ $link }).
# A prompt must fit on one line of a phone, which holds 40 characters at most.
prompt-drop = Drop a counter{ $controls ->
        [files] : choose its file.
       *[squares] : choose its square.
    }
prompt-first-drop = First of two drops{ $controls ->
        [files] : choose its file.
       *[squares] : choose its square.
    }
prompt-second-drop = { $first }, and one more{ $controls ->
        [files] : choose its file.
       *[squares] : choose its square.
    }
prompt-counter = Choose a counter to slide.
prompt-target = Where does { $from } slide to?
prompt-victim = { $count ->
        [one] Which counter do you take?
       *[other] Which counter do you take first?
    }
more = What would you like to do in game { $game }?
controls-changed = Done. Every board has those controls on your turns.
done-elsewhere = Done. [The board]({ $link }) stays in its own channel.
turn-reminder = { $player }, it is your turn in Dara: { $opponent } played { $turn }.
turn-reminder-first = { $player }, it is your turn to begin your Dara game against { $opponent }.
claim-warning = { $player }, it is still your turn in Dara. You have at most { $time } before { $opponent } may claim the win.
ping-time-left = You have at most { $time }.
ping-first-turn = Each first turn has { $time }.
game-ended = { $players }, your Dara game { $game } is over: { $ending }
ping-winner = { $winner } beat { $loser }.
ping-draw = it is a draw.
ping-no-result = it has no result.
span-minutes = { $count ->
        [one] 1 minute
       *[other] { $count } minutes
    }
span-hours = { $count ->
        [one] 1 hour
       *[other] { $count } hours
    }
span-days = { $count ->
        [one] 1 day
       *[other] { $count } days
    }
claim-offer = { $player }, { $opponent } has not played for seven days. You may claim the win, or go on waiting.
board-series = series { $white }–{ $black }
time-warning = { $player }, your time is short against { $opponent }: you have at most { $time } left.
words-title = Game { $game } after { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    }, with { $side } next. White has { $white } in hand, and Black { $black }.
words-rank = Rank { $rank }: { $squares }.
words-square = { $square } { $owner ->
        [white] white
        [black] black
       *[none] empty
    }{ $frozen ->
        [yes] {" "}and frozen
       *[no] {""}
    }
board-held = { $player } waits: this position is too close to a rated game or tournament game that is still running. It plays on when that game has ended.

## Endings

end-too-few-counters = 🏆 **{ $winner } wins**: { $loser } has fewer than three counters.
end-trapped = 🏆 **{ $winner } wins**: { $loser } is trapped, with no legal turn.
end-three-rows = 🏆 **{ $winner } wins** outright, with three rows before { $loser } made one.
end-repetition = 🤝 **A draw**: the same position stood for the third time.
end-no-captures = 🤝 **A draw**: 100 slides went by without a capture.
end-resignation = 🏆 **{ $winner } wins**: { $loser } resigned.
end-agreement = 🤝 **A draw**, by agreement.
end-timeout = 🏆 **{ $winner } wins**: { $loser } ran out of time.
end-claim = 🏆 **{ $winner } wins**: { $loser } did not play for seven days.
end-idle = **Closed without a result**: nobody played for 30 days.
end-moderator = **Closed without a result** by a moderator.
end-too-short =
    ~~{ $ending }~~
    The game is void, because it ended before both had played twice.
end-void =
    ~~{ $ending }~~
    A moderator has made the game void.
end-no-show = **Closed without a result**: { $loser } did not play a first turn in time.
end-adjudication = 🏆 **{ $winner } wins**, by a moderator's ruling.
end-adjudication-draw = 🤝 **A draw**, by a moderator's ruling.
end-forfeit = 🏆 **{ $winner } wins** by forfeit: { $loser } did not play a first turn in time.
end-double-forfeit = **Both forfeit**: neither came to play in this round.
ruled = { $players }: a moderator has ruled on [game { $game }]({ $link }).
ruled-in-tournament = -# It counts this way in { $occasion }.
end-removal = 🏆 **{ $winner } wins** by forfeit: { $loser } was removed from the tournament.
end-cancellation = **Closed without a result**: the tournament was cancelled.

## Alt text

alt-none = none
alt-to-play = { $side } is to play on this { $setup } board, where White has { $white ->
        [one] 1 counter
       *[other] { $white } counters
    } and Black { $black }.
alt-over = The game is over on this { $setup } board, where White has { $white ->
        [one] 1 counter
       *[other] { $white } counters
    } and Black { $black }.
alt-side = { $side }: { $squares }; { $hand } in hand, { $lost } lost.
alt-frozen = Frozen: { $squares }.
alt-last-turn = Last turn: { $turn }.
alt-arrow = Suggested turn: { $turn }.
alt-position = Position: { $position }
alt-replay = An animation of the game's { $turns ->
        [one] only turn
       *[other] { $turns } turns
    }. Last position: { $position }
alt-chances = A graph of White's winning chances after { $turns ->
        [one] the only turn
       *[other] each of the { $turns } turns
    }.
alt-ratings = A graph of the { $variant } rating over { $games ->
        [one] one game
       *[other] { $games } games
    }, ending at { $rating }.
alt-bracket = The knock-out's bracket, with each pairing's score. The Games button lists the same.
alt-cross-table = The cross-table: the leaders by rank, with their results and points. The Games button lists the same.

## Offers, resigning, and lists of games

offer-draw = { $player } offers you a draw.
offer-undo = { $player } asks to take back their last turn.
offer-undo-both = { $player } asks to take back their last turn, and with it your answer. Both turns would be removed.
offer-in-board = Your offer is shown on the board.
offer-accepted = You accepted. The board shows it.
offer-declined = You declined, and the game goes on.
offer-undo-accepted = { $player } allowed the undo in [game { $game }]({ $link }).
offer-draw-declined = { $player } declined the draw in game { $game }.
offer-undo-declined = { $player } declined the undo in game { $game }.
offer-lapsed = That offer no longer stands.
computer-accepts-draw = The computer accepts your draw.
computer-declines-draw = The computer declines the draw, and plays on.
resign-question-void = Resign game { $game } against { $opponent }? It will be void, with no winner, because you have not both played twice.
resign-question = Resign game { $game } against { $opponent }?
dismissed = Very well: this question is closed.
export = The record of game { $game }.
replay = **Game { $game }**: { $players }
games-title = ## Your games
games-line = - { $game } · { $setup } · { $opponent } · { $turn ->
        [yours] **your turn**
       *[theirs] their turn
    }
games-invitation = - { $challenger } [has challenged you]({ $link }) · { $setup }
games-challenge = - Challenge { $number }, to { $opponent } · { $setup }

## Standings

table-ratings = { $variant } leaderboard
table-season = { $variant } leaderboard, season { $season }
table-ladder = Computer ladder
table-dailies = Daily puzzles
leaderboard-empty = Nobody is here yet. One rated game puts you on it: `/dara challenge`.
ladder-empty = Nobody has beaten the computer here yet: `/dara play`.
dailies-empty = Nobody has solved a daily puzzle here yet: `/dara puzzle`.
leaderboard-own = Your place: { $line }
leaderboard-absent = { $player }, you are not on this table yet.
leaderboard-unranked = **A rank after { $games } games**
leaderboard-week = { $points } in 7 days
leaderboard-ladder = { $player }, on the computer ladder you have beaten **{ $level }**. A rated game against a member puts you on this table.
leaderboard-ladder-unbegun = { $player }, on the computer ladder you begin with **{ $level }**. A rated game against a member puts you on this table.
leaderboard-provisional = -# A rating with ? is provisional: it rests on few games, or on old ones.
leaderboard-page = -# Page { $page } of { $pages }
dailies-score = **{ $solved }** solved · streak { $streak }
profile-empty = No finished games here yet.
profile-barred = -# Barred from this server's leaderboard.
profile-people = Against people: { $record }
profile-computer = Against the computer: { $record }
profile-streak-wins = Streak: { $count ->
        [one] 1 win
       *[other] { $count } wins
    }
profile-streak-draws = Streak: { $count ->
        [one] 1 draw
       *[other] { $count } draws
    }
profile-streak-losses = Streak: { $count ->
        [one] 1 loss
       *[other] { $count } losses
    }
profile-ladder = Strongest computer beaten: { $level }
profile-puzzles = Puzzle rating: **{ $rating }** · daily streak { $streak }
profile-recent = ### Recent games
profile-game = - Game { $game } · { $setup } · { $result ->
        [win] won against
        [loss] lost to
        [draw] drew with
       *[void] void, against
    } { $opponent }
profile-title = 🏆 Won **{ $name }**, { $when }
profile-more-titles = 🏆 And { $count ->
        [one] one earlier tournament
       *[other] { $count } earlier tournaments
    }
command-dara-history = Page through a member's finished games
leaderboard-provisional-heading = Provisional
leaderboard-barred = { $player }, a moderator has barred you from this server's tables.
leaderboard-missed = { $player }, you had no rated game on this table.
leaderboard-unplayed = No rated game of this variant was played in that season.
profile-rank = rank { $rank } of { $players }
profile-unranked = a rank after { $games } games
profile-peak = peak { $rating }
profile-peak-settled = peak { $rating }, early games aside
profile-reader = Against { $reader }: { $record }
history-title = ## { $player }'s games
history-against = ## { $player }'s games against { $opponent }
history-count = { $count ->
        [0] No finished games here yet.
        [one] 1 finished game
       *[other] { $count } finished games
    }
button-challenge = Challenge
button-history = All games
button-review-game = Review { $game }

## Help and rules

rules-origin-dara = The game of the Dakarkari people of Nigeria, played with stones in hollows in the ground.
rules-origin-derrah = A Nigerian form of Dara, in which drops are free and captures can be double.
rules-origin-wari = Dara's relative from Ghana. It plays as Derrah does, and is not the mancala game of the same name.
rules-origin-dala = Dara's relative from Sudan, where the centre is filled first.
rules-origin-alkarhat = One of Dara's relatives from across the Sahara and Sudan: Derrah with a thirteenth counter.
rules-origin-shiva = One of Dara's relatives from across the Sahara and Sudan, also called Kare or Karnun.
rules-origin-dra = Dara as the Tamacheq people of the Sahara play it. It is also called Dili, Wali or Kyoti.
rules-common =
    - **Drop.** Each side has { $counters } counters (board: { $boards }). White begins, and you take turns putting them on empty squares. A drop never captures.
    - **Slide.** Once your hand is empty, move a counter one square up, down, left or right.
    - **Capture.** Slide into a row of exactly three, across or upright, and take an enemy counter of your choice. Four in a line is no row.
rules-own-dara =
    - **In Dara**, a drop may not put three in a line, and a turn captures once. A counter in a row is **protected**, unless all its side's counters are in rows.
rules-own-derrah =
    - **In Derrah**, you may drop into lines, though they capture nothing until broken and made again. Two rows in one slide capture two counters.
rules-own-wari =
    - **In Wari**, you may drop into lines, though they capture nothing until broken and made again. Two rows in one slide capture two counters.
rules-own-dala =
    - **In Dala**, you drop two counters a turn, the four centre squares first, and may drop into lines. Sliding out of a longer line so that three remain captures too. A slide captures up to two.
rules-own-alkarhat =
    - **In Alkarhat**, you may drop into lines, though they capture nothing until broken and made again. Two rows in one slide capture two counters.
rules-own-shiva =
    - **In Shiva**, a drop may not put three in a line, nor a slide four. A row that you make **freezes** for good. Two rows at once capture two, and three rows before your opponent's first win outright.
rules-own-dra =
    - **In Dra**, a drop may not put three in a line, nor a slide four. A turn captures once.
rules-end =
    - **Win** by leaving your opponent two counters, or no legal turn. The same position three times, or 100 slides without a capture, is a draw (house rules).
rules-tips =
    ### Tips
    - The drop phase is half the game: the first capture usually decides who wins.
    - The centre touches the most rows.
    - Threaten two rows at once. Only one can be blocked.
rules-tip-four = - A fourth counter in a line is wasted.
rules-tip-protection = - A row is protection, so open yours only when you can close it again.
rules-tip-no-protection = - Here rows give no protection, so capture from your opponent's.
rules-picture-dara = -# Below, White has made a row on rank 3, and may take any ringed counter. Black's row is protected.
rules-picture-derrah = -# Below, one slide to d3 has made two rows, so White takes two counters.
rules-picture-wari = -# Below, one slide to c3 has made two rows, so White takes two counters.
rules-picture-dala = -# Below, White has slid out of a line of four. The three that remain capture.
rules-picture-alkarhat = -# Below, White has made a row on rank 3, and may take any counter, even from Black's row.
rules-picture-shiva = -# Below, White has made a second row. Both are frozen, and a third would win.
rules-picture-dra = -# Below, White has made a row on rank 3, and may take any counter, even from Black's row.
rules-origin-doki = Dara as most written accounts give it, under another of its names.
rules-own-doki =
    - **Doki differs from Dara in two ways.** You may drop into a row of three, though it captures nothing until broken and made again. And a line of four is forbidden, by a drop or a slide, where in Dara it is only wasted.
    - As in Dara, a turn captures once, and a counter in a row is **protected**, unless all its side's counters are in rows.
rules-picture-doki = -# Below, White has made a row on rank 3, and may take any ringed counter. Black's row is protected.
topic-start = Getting started
topic-playing = Playing
topic-learning = Getting better
topic-standings = Standings and profiles
topic-tournaments = Tournaments
topic-settings = Language, settings and privacy
topic-moderators = For moderators
help-start =
    ## Dara
    Drop your counters, slide them into rows of three, and capture with each row.
    Tap below to play the computer or a friend, or learn the rules in five minutes.
welcome =
    ## Dara is here
    Drop your counters, slide them into rows of three, and capture with each row. Tap below for a first game, or see `/dara help`.
    -# Moderators: a home channel gets a lobby, a leaderboard and a daily puzzle. Make it this one below, or choose another with `/dara-admin home`.
help-playing =
    ## Playing
    - `/dara challenge` invites a friend, or anyone. `/dara lobby` finds you a game, or one to watch.
    - `/dara play` starts a game against the computer, at one of 8 levels.
    - Tap the buttons under the board, or type a turn: `/dara move c3`.
    - `/dara live` opens the board in a browser, where the host has turned that on.
    - `/dara games` lists your games, and `/dara board` brings one down.
    - `/dara draw`, `/dara undo` and `/dara resign` are also in the menu under each board.
help-learning =
    ## Getting better
    - `/dara learn` is a five-minute course, and `/dara rules` explains all 8 variants.
    - `/dara puzzle` has a new puzzle each day, and then more at your level.
    - `/dara hint` helps in a game against the computer.
    - `/dara review` shows where a game was won and lost, and lets you try again.
    - `/dara analyse` explores a game, a position or the opening.
    - `/dara replay` shares a game as an animation, and `/dara export` gives its record.
help-standings =
    ## Standings and profiles
    - Games between members are rated, for each variant and season.
    - `/dara leaderboard` has the ratings, the computer ladder and the daily puzzles.
    - `/dara profile` shows a member's rank, titles and score against you.
    - `/dara history` lists their finished games.
help-tournaments =
    ## Tournaments
    To take part, join on a tournament's message or in `/dara lobby`. You are mentioned when a game of yours begins.
    With the Manage Events permission:
    - `/dara-tournament create` posts a Swiss, a round robin, a knock-out or an arena, which then runs itself.
    - `/dara-tournament start` starts it, and `/dara-tournament cancel` calls it off.
    - `/dara-tournament reschedule` moves its start. `/dara-tournament pause` holds it, until `/dara-tournament resume`.
    - `/dara-tournament remove` takes a member out, and `/dara-tournament readmit` lets them back in.
    - `/dara-tournament export` gives a spreadsheet.
help-settings =
    ## Language, settings and privacy
    - `/dara settings` chooses your language, reminders, controls and theme, and lists whom you have blocked.
    - `/dara privacy` shows what is stored about you, and erases it.
help-moderators =
    ## For moderators
    With the Manage Server permission:
    - `/dara-admin home` keeps a live lobby, a leaderboard and the daily puzzle in a channel.
    - `/dara-admin channels` and `/dara-admin threads` say where games are played.
    - `/dara-admin language`, `/dara-admin timezone`, `/dara-admin variant` and `/dara-admin clock` set the server's defaults.
    - `/dara-admin inspect` gives facts about a member, and `/dara-admin log` lists the rulings.
    - `/dara-admin check` tries what the bot needs in a channel.
    - `/dara-admin end` and `/dara-admin void` rule on a game, and `/dara-admin bar` and `/dara-admin unbar` on a member.
    - `/dara-admin season` starts the ratings afresh.

## Hints and reviews

hint =
    💡 Try `{ $turn }`: it { $reason }.
    -# With a hint, this game does not count for the ladder.
hint-wins = wins the game
hint-wins-next-turn = wins on your next turn, whatever the answer
hint-captures = makes a row and captures
hint-only-turn = is your only legal turn
hint-blocks = blocks the row on { $line }
hint-double-threat = threatens two rows at once
hint-threatens = threatens a row on { $line }
hint-prepares = sets up a row on { $line }, for when the sliding begins
hint-spoils = takes the square that your opponent's two on { $line } need for a row
hint-pairs = makes two of a row on { $line }
hint-centre = takes the centre, which touches the most rows
hint-position = leads to the position that the engine likes best
line-file = the { $file } file
line-rank = rank { $rank }
review-working =
    🔎 Reviewing game { $game }: { $percent }% done.
    -# If this stands still, ask for the review again.
review-title = ### Review of game { $game }: { $players }
review-accuracy = { $player }: **{ $percent }%** accuracy
review-steady = No single turn decided this game.
review-turning-points = **Turning points**
review-step = ### Review of game { $game }
review-chance = White's winning chances: { $before }% → **{ $after }%**
verdict-best = { $player } played `{ $turn }`, the best turn.
verdict-good = { $player } played `{ $turn }`, a good turn.
verdict-inaccuracy = { $player } played `{ $turn }`, an **inaccuracy**.
verdict-mistake = { $player } played `{ $turn }`, a **mistake**.
verdict-blunder = { $player } played `{ $turn }`, a **blunder**.

## Lessons, as named in assets/lessons.json

lesson-title = ### Lesson { $number } of { $count }: { $title }
lesson-try-again = ❌ { $why }
course-done = 🎓 **That is the whole game.** Ready for a real one? Level 1 is made for first games.
lesson-drop = Dropping
lesson-drop-task-1 = You are White, with 12 counters in hand. Players take turns to drop one on an empty square. The centre touches the most rows: **drop on c3.**
lesson-drop-wrong-1 = That is legal, but c3 is the square that we want.
lesson-drop-task-2 = ✅ Black answered with c4. You will win by making rows of three, and a pair is a start: **drop to the left or right of your counter.**
lesson-drop-wrong-2 = That is not beside c3 on the same rank. Try b3 or d3.
lesson-drop-done = ✅ A pair. The drops go on until both hands are empty.
first-drop-note = -# Lesson 1 begins on c3, which is easy to build on. Hints and the opening guide may begin elsewhere: the engine plans for the slides, and can rate another square a little higher.
lesson-ban = No rows yet
lesson-ban-task-1 = A drop may never put three in a line, so a3 and d3 are crossed out. But you can get ready: **drop next to a crossed square**, so that you can slide into it later.
lesson-ban-wrong-1 = From there, no single step leads to a3 or d3. Look above, below or beside them.
lesson-ban-done = ✅ Now a row is one slide away. Games are won by such preparation.
lesson-slide = Sliding
lesson-slide-task-1 = With your hand empty, you slide one counter a turn: one square up, down, left or right. Black's pair on rank 3 wants c3. **Slide a counter there first**: tap it, then the square.
lesson-slide-wrong-1 = That leaves c3 open. Your counter on c2 is one step from it.
lesson-slide-done = ✅ Blocked. There are no jumps and no diagonals, so a counter in the way stays in the way.
lesson-capture = Rows capture
lesson-capture-task-1 = Slide into a row of three, across or upright, and you take an enemy counter. Here any will do; later you will see which are protected. **Make a row, then choose your capture.**
lesson-capture-wrong-1 = That makes no row. Leave a3 and b3 where they are: which other counter can reach c3?
lesson-capture-done = ✅ Captured. Leave your opponent only two counters, and you win. You may slide out of a row and back in to capture again.
lesson-four = Four is no row
lesson-four-task-1 = Only exactly three count. Three of your counters can reach c3. **Choose the one that captures.**
lesson-four-wrong-1 = That makes no row of exactly three. Sliding c2 to c3 makes a line of four, and sliding b3 there leaves a gap. Which counter is left?
lesson-four-done = ✅ Exactly three. A fourth counter in a line is wasted.
lesson-protection = Protection
lesson-protection-task-1 = Counters in a row of three glow gold, and cannot be captured. **Make your row, and take the one counter that you may.**
lesson-protection-wrong-1 = That makes no row. Slide c2 up to c3.
lesson-protection-done = ✅ Black's row was safe, and now yours is too. Only when all of a player's counters stand in rows can one of those be taken.
lesson-double = The double threat
lesson-double-task-1 = One threat can be blocked, but two cannot. **Find the slide that threatens a row at both ends of rank 3.**
lesson-double-wrong-1 = That makes one threat at most. Build a pair in the middle of rank 3, so that a2 and e3 can each complete it.
lesson-double-task-2 = ✅ Black blocked d3, but could not block both. **Make the other row.**
lesson-double-wrong-2 = The row is still there to be made, on a3.
lesson-double-done = ✅ That is how good players win counters.
lesson-trap = Trapping
lesson-trap-task-1 = A player with no legal turn loses, however many counters they have. **Close Black's last way out.**
lesson-trap-wrong-1 = Black can still slide. The way out is c6.
lesson-trap-done = ✅ Trapped, and you win.

## Puzzles

puzzle-daily = ### Today's puzzle, { $date }
puzzle-title = ### Puzzle { $number }
puzzle-facts = -# { $setup } · difficulty { $difficulty } · your puzzle rating { $rating }
goal-win-counter = { $side } to play and **win a counter** { $turns ->
        [one] at once
       *[other] in { $turns } turns
    }, losing none in return.
goal-defend = { $side } to play: find **the only defence** against losing a counter.
goal-trap = { $side } to play and **trap** the opponent { $turns ->
        [one] at once
       *[other] in { $turns } turns
    }.
goal-win = { $side } to play and **win** { $turns ->
        [one] at once
       *[other] in { $turns } turns
    }.
puzzle-wrong = ❌ `{ $turn }` does not do it. Try again.
puzzle-right = ✅ Right. The reply is `{ $reply }`: go on.
puzzle-solved = 🎉 **Solved!**
puzzle-solution = The solution: { $turns }
puzzle-rating = Puzzle rating: { $change }
puzzle-streak = 🔥 Daily streak: { $days ->
        [one] 1 day
       *[other] { $days } days
    }
goal-best-drop = { $side } to play: find **a drop that is far better** than the rest.
puzzle-judged = -# Accepted: { $drops }. That is the engine's judgement, since drops cannot be proved.

## Settings and privacy

settings =
    ## Your settings
    Tap one to change it. They hold in every server, and a shared board follows the player whose turn it is.
    -# Reminders mention you when a turn or a game's end finds you away, and when your time is short. With challenges off, nobody can challenge you by name. Compact controls go step by step, with full names for a screen reader.
privacy =
    ## What is stored about you
    - Your Discord id, and your name in each server where you have used the bot.
    - Your settings and language, your challenges, and your games: their turns, times, results and channel.
    - Your ratings, and your progress in lessons and puzzles.
    - The tournaments that you have entered, won or organised.
    - Your latest analysis boards, and your blunders in games that were reviewed.
    - Your links to the live board.
    - Whom you have blocked, where you asked to be mentioned, and moderators' rulings by you or about you.
    No message of yours is read or stored. A server's data goes 30 days after it removes the bot, or a year after its last use if it only added the commands. The file below is your copy.
privacy-policy = The host's privacy policy: { $link }
erase-question =
    Erase your data in every server? This cannot be undone.
    - Your running games are resigned, and you leave your tournaments.
    - Your id, name, settings, ratings, titles, puzzles, analyses, blocks, requests for mentions and games against the computer are deleted.
    - Your games against people, and all your tournament games, stay under an anonymous key, so that others' ratings and standings still add up.
    - If a moderator has barred you, a member has blocked you, or you were removed from an unfinished tournament, that keeps your id.
erased = Your data has been erased. If you use the bot again, you start afresh.
erased-but-backed-up = Earlier backups hold it until they are deleted, which by default takes about a week.
erased-but-barred = One thing remains: a moderator's bar from a leaderboard, which holds your id.

## Moderators

admin-title = ## Dara in this server, season { $season }
admin-everywhere = - Games are allowed in every channel.
admin-channels = - Games are allowed in { $channels }, and in their threads.
admin-threads-on = - Each game gets its own thread.
admin-threads-off = - Games stay in the channel where they begin.
admin-variant = - The default variant is { $variant }.
admin-end-question = End game { $game } ({ $players }) without a result?
admin-void-question = Void game { $game } ({ $players })?
admin-bar-question = Bar { $member } from the leaderboard? Ratings are recomputed, in every season, as if their games had never been played. `/dara-admin unbar` reverses it.
admin-season-question = End season { $season }? Everyone's rating starts afresh, and the old standings stay viewable. This cannot be undone.
admin-end-done = Game { $game } has been ended.
admin-void-done = Game { $game } is void, and counts for no rating or standing.
admin-bar-done = { $member } is barred, and the ratings have been recomputed.
admin-unbar-done = { $member } is no longer barred, and the ratings have been recomputed.
admin-season-done = Season { $season } has begun.
admin-clock = - The default clock: { $clock }.
admin-win-question = Give game { $game } ({ $players }) to { $winner }?
admin-draw-question = Make game { $game } ({ $players }) a draw?
admin-effect-stops = Play stops for good.
admin-effect-ratings = Ratings follow the ruling.
admin-effect-ratings-undone = Ratings are recomputed as if it had never been played.
admin-effect-no-ratings = No rating changes.
admin-effect-too-short = No rating changes: it becomes unrated, since not both have played twice.
admin-effect-reversible = `/dara-admin end` with a `winner` can still give it a result later.
admin-effect-final = The final standings of **{ $name }** follow. After this ruling: { $verdict }
admin-effect-round-stands = In **{ $name }** its points change, but not who went on.
admin-effect-pairing = In **{ $name }** it counts toward who goes on. A level pairing plays up to two more games.
admin-effect-standings = The standings of **{ $name }** follow. The game is not played again.
admin-effect-bar = Until the bar is lifted, they forfeit their tournament games and rank last, and their titles and medals pass to the next.
admin-zone = - Times that are typed without a zone are in { $zone }.
admin-clear-question = Game { $game } is damaged, and cannot be read. Close it without a result? This cannot be undone.
admin-decide-done = Game { $game } has its result.
admin-language = - Public messages are in this language: { $language }.
admin-language-auto = - A board follows its players when they share a language. Other public messages are in the server's Discord language.

## Illegal turns

turn-unreadable = I cannot read that as a turn. Write a drop as `c3`, a slide as `c3-c4`, and a capture as `c3-c4xe5`.
turn-incomplete = That turn is not whole. Type all of it, such as `c3-c4xe5`, or tap it on [the board]({ $link }).
turn-too-long = A turn has at most { $most } characters.
illegal-game-over = The game is over.
illegal-off-board = { $square } is not on the board.
illegal-must-drop = You still have counters in hand, so drop one on a single square, such as `c3`.
illegal-must-drop-pair = You still have counters in hand, so drop two, such as `c3,d4`.
illegal-must-slide = Your hand is empty, so you slide: first one of your counters, then the square that it goes to.
illegal-occupied = { $square } is occupied.
illegal-named-twice = { $square } is named twice.
illegal-centre-first = The centre comes first: c3, c4, d3 and d4 must be filled before any other square.
illegal-drop-joins-three = A drop on { $square } would put three or more in a line, which no drop may do in this variant.
illegal-no-counter = There is no counter on { $square }.
illegal-not-yours = The counter on { $square } is your opponent's.
illegal-frozen = The counter on { $square } is frozen, because it was part of a row.
illegal-stuck = The counter on { $square } has nowhere to slide.
illegal-not-adjacent = A counter slides one square up, down, left or right, and { $to } is not next to { $from }.
illegal-slide-joins-four = A slide to { $square } would put four or more in a line, which this variant forbids.
illegal-no-row = That slide makes no row of exactly three, so it captures nothing.
illegal-must-capture = That slide makes a row, so it must capture.
illegal-too-many-captures = That slide captures only { $count ->
        [one] one counter
       *[other] { $count } counters
    }.
illegal-not-enemy = There is no enemy counter on { $square }.
illegal-protected = { $square } stands in a row of three, so it is protected.
illegal-drop-joins-four = A drop on { $square } would put four or more in a line, which this variant forbids.

## Refusals

working = Working on it…{ $queued ->
        [0] {""}
        [one] {" "}One search is in the queue.
       *[other] {" "}{ $queued } searches are in the queue.
    }
busy = I am busy right now, and nothing was changed. Please try again.
sorry = Sorry, something went wrong on my side. Your games are safe: please try again.
diagram-key = { $side }: `{ $letter }`, { $hand } in hand
diagram-frozen = small letters are frozen
picture-refused = -# Discord refuses my pictures here, so they come as text. `/dara-admin check` tells a moderator why.
file-refused = Discord refuses my files here. `/dara-admin check` tells a moderator why.
forum = { $channel } is a forum, which takes no messages. Choose a text channel.
bot-lacks = I cannot post in { $channel } without **{ $permissions }**. Allow me that under Edit Channel → Permissions, or choose another channel.
permission =
    { $name ->
        [view-channel] View Channel
        [send-messages] Send Messages
        [attach-files] Attach Files
        [create-public-threads] Create Public Threads
       *[send-messages-in-threads] Send Messages in Threads
    }
check-no-discord = A sample board. This is not Discord, so there is nothing to try.
check-running = Checking this channel. This sample board takes no turns.
check-ping = Dara's check pings you, { $name }. This message removes itself.
check-thread-name = Dara's check
check-lacks-nothing = No permission is missing.
check-lacks = Missing here: { $permissions }
check-probe =
    { $probe ->
        [reply] A picture in a reply
        [edit-reply] A picture by editing a reply
        [keep-picture] Keeping a picture in an edit
        [emoji] The bot's own emoji
        [post] A picture in a post
        [edit-post] A picture by editing a post
        [ping] A ping
        [thread] A thread
       *[delete] Deleting
    }
check-not-tried = { $what }: not tried
check-instead = Instead: { $probe ->
        [keep-picture] each step uploads the picture again.
        [emoji] boards have standard emoji.
        [post] boards are posted as text, if at all. Replies still work.
        [ping] nobody is reminded, and no tournament can run here.
        [thread] boards stay in the channel, if no thread can be started.
        [delete] an old board is edited down to one line.
       *[other] the board comes as text, with the same buttons.
    }
check-mend = To mend: { $cause ->
        [permission] allow the bot { $permissions } in this channel.
        [uploads-limited] Discord has limited this server's uploads. Ask Discord's support.
        [passing] Discord was slow or busy. Check again in a few minutes.
        [no-emoji] they are registered soon after a start. If this lasts, the bot's log says why.
       *[other] nothing here. Please put this in a bug report.
    }
check-look = -# The sample should have a picture, six rows of five buttons, and counters that you can see. It takes no turns. You should have had one ping. A thread that was started is left empty and archived, since I may not delete it.
answer-refused = Discord would not show my answer, but what you did still counts. `/dara board` shows a game as it stands.
card-gone = That message is no longer needed, and will be removed.
card-follows = What you did counts. Its message will catch up in a moment.
too-fast = That is more than 100 commands and taps in a burst. Wait a moment: you get two more each second.
unknown-input = I do not know that command or control. `/dara help` lists what I can do.
old-control = That control is old, so nothing was changed. `/dara games` lists your games, and `/dara help` what I can do.
bad-option = That is not a value that `{ $option }` takes. Choose one from its list.
missing-option = This command needs its `{ $option }` option.
bad-game-number = `game` is a game's number, such as 12. `/dara games` lists yours.
no-such-variant = The variants are { $variants }.
no-such-board = { $variant } is played on { $boards } only.
no-such-game = There is no game { $game } here.
no-running-game = You have no running game here. Start one with `/dara challenge` or `/dara play`.
no-finished-game = You have no finished game here yet.
which-game = You have several games here. Which one do you mean?
not-a-player = You are not playing in this game. Start your own with `/dara challenge` or `/dara play`.
not-your-turn = It is not your turn yet.
drops-are-over = The drops are over, so two squares were not played as a slide. To slide, put a dash between them, as in `c3-c4`.
game-over = Game { $game } is over.
out-of-time = The time has run out in game { $game }.
still-running = Game { $game } is still running, and this is for finished games only.
outdated = Things have moved on since that button was made, so nothing was changed. `/dara board` shows a game as it stands.
wrong-channel = In this server, games are played in { $channels }.
servers-only = That works only in a server that has added the bot.
channels-only = That works only in a channel.
nobody-to-challenge = There is nobody else here. Challenge someone in a server, or play me with `/dara play`.
cannot-be-public = Discord does not let this app post in public here, so nobody would see your challenge. A moderator can allow external apps, or add the bot.
no-clocks-for-guests = Clocks work only in a server that has added the bot. Challenge again without one.
no-clock-against-computer = Games against the computer have no clock. Leave `clock` out, or use `/dara play`.
self-challenge = You cannot challenge yourself. Name someone else, or play the computer with `/dara play`.
bot-challenge = Other bots cannot play. Challenge a person, or play me with `/dara play`.
bot-profile = Bots have no profile.
challenges-off = That member has turned challenges off.
too-many-games = You have { $most } running games, which is the limit. Finish one first.
challenger-has-too-many-games = The challenger has too many running games to start another.
too-many-challenges = You have { $most } open challenges, which is the limit. `/dara games` lets you cancel one.
challenged-too-often = You have challenged that member five times within the hour. Give them time to answer.
challenges-too-often = { $most } of your challenges have gone unaccepted within the hour, which is the limit. Try again later.
challenge-closed = That challenge is no longer open.
challenge-not-for-you = That challenge is not addressed to you. Make your own with `/dara challenge`.
own-challenge = That is your own challenge. Wait for an answer, or cancel it.
challenger-only = Only the challenger can cancel a challenge.
rematch-offered = You have already offered this rematch.
rematched = This game's rematch has already begun.
opponent-erased = Your opponent has erased their data, so there can be no rematch.
already-offered = That offer of yours still stands.
own-offer = That is your own offer. It is for your opponent to answer.
nothing-to-undo = You have not played a turn yet.
too-early-to-claim = You can claim a game without a clock once your opponent has not played for { $days } days.
hints-only-against-computer = Hints are only for games against the computer.
no-turns-played = No turn was played in that game.
one-review-at-a-time = You can have one review made at a time. Your last one is still on its way.
no-such-puzzle = That puzzle is closed. `/dara puzzle` gives you the next.
no-such-season = This server has had no such season.
not-a-moderator = That needs the Manage Server permission.
too-many-channels = Games can be limited to { $most } channels at most.
channel-not-listed = That channel is not on the list. `allow` the channels that you want, and all others are ruled out.
already-void = Game { $game } is void already.
already-barred = That member is barred already.
not-barred = That member is not barred.
ask-later = This is taking too long to show here, though I am still on it. Ask again in a few minutes.
damaged-game = Game { $game } is damaged, and cannot be played or shown. While it runs, a moderator can close it with `/dara-admin end`.
other-game = That button was made for a game that I no longer have, so nothing was changed. `/dara games` lists yours.
already-started = You have just started that game, as game { $game }. `/dara board` brings it down.
draw-too-soon = You can offer a draw once in { $turns } turns of your own.
undo-declined = Your opponent has declined to undo this turn.
too-many-undos = { $most } of your requests to undo were not granted, which is the limit for one game.
same-result = Game { $game } has that result already.
out-of-range = That takes a whole number from { $least } to { $most }.
no-such-tournament = There is no such tournament in this server.
no-tournament-here = This channel has no tournament. Name one with `tournament`, or make one with `/dara-tournament create`.
which-tournament = This channel has several unfinished tournaments. Name one with `tournament`.
too-many-tournaments = This server has { $most } unfinished tournaments, which is the limit. Let one finish, or cancel one.
bad-tournament-name = A tournament's name has 1 to { $most } characters.
option-of-other-format = `{ $option }` is only for `format:{ $format }`.
tournament-needs-clock = A tournament needs a clock, or one game could hold up a round for ever. Choose one, or leave `clock` out.
bad-start = I cannot read that as a start. Type a delay such as `45m`, or a time such as `19:00`, `tomorrow 6pm` or `2027-03-05 19:00 Africa/Lagos`. A day needs its time.
start-in-past = That is { $when }, which has passed. A time without a zone is in the one that `/dara-admin timezone` has set, or else in UTC.
start-passed = That has passed: { $when }
start-examples = Such as 45m, 19:00, tomorrow 6pm or 2027-03-05 19:00
ambiguous-start = That could be { $first } or { $second }. Choose one of the suggestions, or write it as in `20:00`, `in 20h` or `2027-03-05 20:00`.
ambiguous-zone = { $zone } stands for several zones. Name a city, such as `Europe/London`.
no-such-zone = I do not know that zone. Name a large city, such as `Africa/Lagos`, or an offset, such as `UTC+1`.
clocks-change = The clocks change then, so that time comes twice or not at all. Add an offset, such as `+01:00`.
start-too-far = A tournament can start at most { $most } days from now.
organiser-only = That is for the tournament's organiser, and for members with Manage Events.
tournament-begun = That tournament has already begun.
tournament-over = That tournament is over.
tournament-paused = That tournament is paused. `/dara-tournament resume` lets it go on.
tournament-held =
    I have paused your tournament { $name }, so that nobody forfeits a game that they could not play.
    { $cause ->
        [cannot-post] I cannot post in { $channel }. `/dara-admin check` there says what to allow me.
        [channel-deleted] Its channel has been deleted. It can go on in another.
        [bot-removed] The server has removed me. I have to be added again.
       *[outage] I was offline, and its players may have left. Tell them when it goes on.
    }
    Then use `/dara-tournament resume tournament:#{ $number }` in the channel where it is to go on.
tournament-not-paused = That tournament is not paused.
already-removed = That member was removed already. `/dara-tournament readmit` lets them back in.
not-removed = That member was not removed from the tournament.
wait-for-white = It is not your turn yet, but I have noted that you are here. If White does not come, you win by forfeit.
too-few-entrants = A tournament needs at least two entrants. The computer can be one: choose a level on the tournament's message.
tournament-full = That tournament is full: its limit is { $most } entrants.
entry-closed = That tournament takes no more entrants.
already-entered = You have already joined that tournament.
not-entered = You are not taking part in that tournament.
not-an-entrant = That member is not taking part in the tournament.
removed-from-tournament = You were removed from that tournament. Only its organiser can let you back in.
barred-from-tournaments = A moderator has barred you from this server's standings, which include its tournaments.
arena-not-on = That arena is not pairing players now.
finish-game-first = You have a game running in this arena. Press Ready once it is over.
no-help-in-tournament = A tournament game has no hints and no undo.

## Tournaments

format-swiss = Swiss
format-round-robin = Round robin
format-knockout = Knock-out
format-arena = Arena
format-swiss-rounds = Swiss, { $rounds ->
        [one] one round
       *[other] { $rounds } rounds
    }
format-league = League, a round { $days ->
        [one] every day
       *[other] every { $days } days
    }
format-arena-minutes = Arena, { $minutes ->
        [one] one minute
       *[other] { $minutes } minutes
    }
every-days = { $days ->
        [one] Every day
       *[other] Every { $days } days
    }
tournament-two-games = two games a pairing
tournament-starts = Starts { $when }, { $wait }.
tournament-starts-by-hand = Starts when the organiser presses Start.
tournament-entrants = **Entrants: { $count }** of { $most } at most
tournament-more = -# And { $count } more.
tournament-newcomer = -# You are mentioned when a game of yours begins. New to Dara? `/dara learn` teaches it in five minutes.
tournament-repeats = ⚠️ { $players } players can play { $rounds ->
        [one] one round
       *[other] { $rounds } rounds
    } without meeting twice, so some pairs will meet again.
tournament-round = ### Round { $round } of { $rounds }
tournament-next-round = Round { $round } opens { $when }.
tournament-tie-breaks = -# In brackets, what breaks ties: { $names }.
tournament-by-round = -# Ranked by the round reached.
tournament-won = { $count ->
        [0] It ended without a winner.
        [one] 🏆 { $winners } wins!
       *[other] 🏆 { $winners } share the win!
    }
tournament-result = { $name } is over. { $verdict }
tournament-cancelled = This tournament was cancelled.
tournament-too-few = This tournament was called off, because fewer than two had entered.
tournament-lapsed = This tournament has lapsed, because nobody started it within 30 days.
tournament-nothing-yet = There is nothing here yet.
tournament-occasion = { $name }, round { $round }
tournament-call =
    { $players }: this is your game in { $occasion }.
    -# Black: while White has yet to play, tap any square to show that you are here.
tournament-started = You have started { $name }.
tournament-joined = You have joined { $name }. You are mentioned when a game of yours begins.
tournament-left = You have left { $name }. A game of yours that has begun goes on.
tournament-cancel-question = Cancel **{ $name }**? It will have no winner. Games in which both have played twice go on, and the others are closed.
tournament-cancel-done = You have cancelled { $name }.
tournament-remove-question = Remove { $member } from **{ $name }**? They forfeit any running game and rank last. Only `/dara-tournament readmit` lets them back in.
tournament-remove-done = You have removed { $member } from { $name }.
tournament-readmitted = { $member } takes part in { $name } again. Games that they have forfeited stay lost.
tournament-removal-lifted = { $member } is no longer removed from { $name }, and may join it as any member may.
tournament-reminder = { $players }: { $name } starts { $when }, { $wait }.
tournament-reschedule-question = Start { $name } later than { $when }? For any other time, use `/dara-tournament reschedule`.
tournament-rescheduled = { $name } now starts { $when }. Its entrants stay, and are told.
tournament-pause-done = You have paused { $name }. Running games go on, and nothing new begins until you resume it.
tournament-resume-done = You have resumed { $name }. Its times are later by as long as it was paused.
tournament-paused-open = ⏸️ Paused. It does not start until the organiser resumes it.
tournament-paused-running = ⏸️ Paused. Running games go on, and no new one begins until the organiser resumes it.
tournament-export = From { $name }.
entrant-withdrawn = withdrawn
entrant-removed = removed
entrant-barred = barred
entrant-no-show = did not come
entrant-ready = ready
pairing-round = R{ $round }
pairing-bye = { $player } has a bye, which counts as a win
pairing-sits-out = { $player } sits out
pairing-forfeit = (forfeit)
pairing-void = (void)
arena-on =
    ### The arena closes { $when }
    Press Ready after each game, and you are paired again.
arena-closing = ### Time is up, and the last games are being played
arena-call = { $players }: { $name } has begun. Press Ready when you are here.
arena-ready = You have asked for a game in { $name }, and are mentioned when it begins. If ten minutes pass without one, press Ready again.
arena-paused = You have paused in { $name }. Press Ready to play on.
tie-break-buchholz = Buchholz
tie-break-sonneborn-berger = Sonneborn-Berger
tie-break-head-to-head = head to head
tournament-small-figures = -# In the picture, a small figure is the opponent's rank.

## Study: errors, the analysis board, positions and fair play

reason-wins-next-turn = wins a turn later, whatever the answer
reason-only-turn = is the only legal turn
reason-spoils = takes the square that the other side's two on { $line } need for a row
why-allowed = After `{ $turn }`, { $side }'s best answer is `{ $reply }`: it { $reason }.
why-line = The engine's line, whose first turns are numbered on the board: { $turns }
why-behind = By its end, { $side } is { $count ->
        [one] one counter
       *[other] { $count } counters
    } worse off than after the best turn.
why-ended = `{ $turn }` ended the game, when there was more to play for.
retry-task = { $side } to play. In the game it was `{ $turn }`: **find a better turn.**
retry-wrong = ❌ `{ $turn }` gives away too much. Try again.
retry-found = 🎉 **`{ $turn }` is the engine's choice too.**
retry-as-good = 🎉 **`{ $turn }` is good**, about as good as the engine's choice.
retry-best =
    Better than `{ $turn }` was `{ $best }`: it { $reason }.
    White's winning chances are **{ $kept }%** after it, and { $after }% after the game's turn.
mistakes-title = ### Your blunder in game { $game }
mistakes-left = -# { $count ->
        [one] This is your last one to mend.
       *[other] You have { $count } to mend.
    }
mistakes-comes-back = -# This one comes back until you find a good turn at the first try.
no-mistakes-left = You have no blunders to mend here. They are collected from your games once those are reviewed: try `/dara review`.
analysis-title = ### Analysis: { $setup }
analysis-guide = ### Opening guide: { $setup }
analysis-turns = Turns: { $turns }
analysis-variation = Your variation: { $turns }
analysis-to-play = { $side } to play.
analysis-won = { $side } has won.
analysis-drawn = The game is drawn.
analysis-best = - `{ $turn }`: chances ⚪ { $white }% · ⚫ { $black }%
analysis-shared = **{ $player }** shares a position of { $setup }.
one-thing-to-analyse = Give only one of `game`, `position` and `file`. For the opening guide give none, and perhaps `variant` and `board`.
no-such-study = That analysis board is closed: I keep your latest { $most }. `/dara analyse` opens another.
bad-record = I cannot read that file as a game record: { $cause }.
file-too-large = That file is larger than a game record may be, which is 1 MiB.
file-not-text = That file is not plain text. Save the record as UTF-8, or get it from `/dara export`.
file-not-from-discord = That file is not on a host that I may fetch from. Paste a position from it into `position` instead.
file-not-fetched = Discord did not give me that file. Please attach it again.
bad-position = That is not a position. { $cause }
position-fields = Write the variant, the board, the side to move, both hands and the slides since a capture, such as `dara ...../...../...../..w../...../..... b 11 12 0`. Shiva adds the rows that each side has made.
position-shape = The board is six ranks of equal width, joined by `/`.
position-symbol = The board holds “{ $symbol }”, but a square is `.`, `w` or `b`, or in Shiva a frozen `W` or `B`.
position-mover = The side to move is `w` or `b`, in lower case.
position-number = What follows the side to move must be small whole numbers: the hands, the slide count, and in Shiva the rows.
position-counters = A side has at most { $most } counters, board and hand together.
position-frozen = Only Shiva has frozen counters. Write `w` and `b` in lower case.
position-hands = The hands must be equal on White's turn. On Black's they are both empty, or Black's is one drop turn fuller.
position-odd-pairs = During Dala's drops, the hands and the empty centre squares are even in number.
position-over = In that position the game is already over.
position-of-other-setup = That position is of another variant or board. It names both itself, so leave `variant` and `board` out.
position-not-rated = A game from a position cannot be rated. Leave `rated` out.
near-own-rated-game = The engine stays silent here: that is too like a rated game or tournament game that you are playing. Ask again when that game has ended.
near-rated-game = The engine stays silent here: that is too like game { $game }, a rated game or tournament game that is still running. Ask again when it has moved on.
near-open-puzzle = The engine stays silent here: that is too like a puzzle on which your streak or rating still depends. Solve it first, or have its solution shown: `/dara puzzle`.

## The lobby

command-dara-lobby = See who wants a game, and what there is to watch or join
lobby-title = ## Lobby
lobby-challenges = ### Looking for a game
lobby-no-challenges = Nobody at the moment. **Find a game** puts you here.
lobby-side = plays { $side }
lobby-games = ### Being played
lobby-reach = -# This lists this channel, and the server's home channel if it has one.
lobby-reach-home = -# This lists what is in this channel, and keeps itself up to date.
button-lobby-accept = Accept { $number } · { $opponent }
button-lobby-watch = Watch game { $game }
button-lobby-seek = Find a game
button-lobby-more = See more
button-lobby-move = Move to the lobby
button-play-meanwhile = Play the computer meanwhile
button-alert-on = Mention me for games
button-alert-off = Stop mentioning me
alert-on = 🔔 You will be mentioned when someone wants a game here or in the home channel, at most once an hour.
alert-off = 🔕 You will no longer be mentioned when someone in this server wants a game.
challenge-alerts = -# 🔔 { $members }: you asked to hear of games. `/dara lobby` turns that off.
challenge-still-there = { $opponent }, { $challenger } wants the game that you asked for. Its clock is short, so accept if you are still there.
challenge-not-ready = { $opponent } was not ready for a game with { $challenger }.
challenge-elsewhere = Your challenge is [in the lobby's channel]({ $link }).
started-elsewhere = [Game { $game }]({ $link }) is on, in the channel where your opponent was waiting.
not-your-challenge = Only the challenger can move a challenge.
no-home = This server has no home channel in which games are played.
button-block = Block
button-unblock = Unblock
button-unblock-number = Unblock { $number }
button-blocks = Blocked members
blocks-done = You have blocked { $member }, in every server. You will not be matched, and neither of you can challenge the other. They are not told.
blocks-title = ## Members whom you have blocked
blocks-none = You have blocked nobody. **Block** is on a member's `/dara profile`.
cannot-pair = You cannot start a game with that member.
you-blocked = You have blocked that member. `/dara settings` lets you unblock them.
self-block = You cannot block yourself.
too-many-blocks = You have blocked { $most } members, which is the limit. `/dara settings` lets you unblock one.
lobby-tournaments = ### Tournaments
lobby-entrants = { $count ->
        [one] 1 entrant
       *[other] { $count } entrants
    }
lobby-starts = starts { $when }
lobby-under-way = under way
button-lobby-join = Join { $name }
button-lobby-position = See position { $number } · { $opponent }
already-seeking = You are looking for that game already. `/dara games` lets you cancel your challenge.

## The home channel and the daily puzzle

command-dara-admin-home = Choose the channel for a live lobby, a leaderboard and the daily puzzle
option-channel = A text channel that all members can see (default: none, which stops the posts)
admin-no-home = - There is no home channel, so I post nothing by myself. `/dara-admin home` chooses one.
admin-home = - The home channel is { $channel }. I keep a lobby and a leaderboard there for you to pin, and post the daily puzzle, a weekly recap and each season's podium. Every member's lobby lists that channel's challenges and games.
admin-home-lost = - ⚠️ I could not post there. Let me view that channel, send messages and attach files, and then choose it again.
admin-home-no-games = - ⚠️ Games are not allowed there, so its lobby stays empty. `/dara-admin channels` can allow them.
daily-title = ### The daily puzzle of { $date }
daily-facts = -# Difficulty { $difficulty } · deadline { $when }
daily-solvers = { $count ->
        [0] Nobody here has solved it yet.
        [one] **1** member has solved it.
       *[other] **{ $count }** members have solved it.
    }
daily-closed = Its day is over. { $count ->
        [0] Nobody here solved it.
        [one] **1** member solved it.
       *[other] **{ $count }** members solved it.
    }
daily-shared = 🧩 **{ $player }** solved the daily puzzle of { $date } { $tries ->
        [one] at the first try
       *[other] in { $tries } tries
    }.
daily-at-stake = -# Deadline for your streak: { $when }.{ $days ->
        [0] {""}
        [one] {" "}Showing the solution ends your streak of 1 day.
       *[other] {" "}Showing the solution ends your streak of { $days } days.
    }
daily-done = ✅ You have solved this one. Daily streak: { $days }
daily-late = -# This puzzle's day is over, so it no longer counts for a streak. `/dara puzzle` has today's.
daily-forfeited = -# You have seen this puzzle's solution, so it does not count, and your streak starts afresh tomorrow.
button-solve = Solve
button-share-result = Share my result
daily-over = That puzzle's day is over. `/dara puzzle` has today's.
nothing-to-share = You have not solved today's puzzle here. `/dara puzzle` opens it.
already-shared = You have already shared today's result.
recap-title = ## The week of { $date }
recap-so-far = ## The week of { $date }, so far
recap-play = { $games ->
        [0] No game was finished.
        [one] 1 game was finished.
       *[other] { $games } games were finished.
    }{ $players ->
        [0] {""}
        [one] {" "}1 member played.
       *[other] {" "}{ $players } members played.
    }
recap-climb = 📈 The biggest climb: **{ $player }**, +{ $points } in { $variant }.
recap-upset = ⚡ The biggest upset: { $winner } beat { $loser } in game { $game }.
recap-best = 🎬 The game of the week is game { $game }: { $players }
podium-title = ## The podium of season { $season }
podium-variant = ### { $variant }, { $players ->
        [one] 1 player
       *[other] { $players } players
    }
button-week = This week
button-my-place = My place, and other tables
admin-home-pending = - If nothing appears there, let me view that channel, send messages and attach files, and then choose it again.

## Inspections and the log of rulings

command-dara-admin-inspect = See facts about a member's rated games
command-dara-admin-check = Try, in this channel, each thing that the bot needs of Discord
command-dara-admin-log = Read the moderators' rulings
inspect-title = ## Facts about { $member }
inspect-games = { $count ->
        [0] They have no games in this server.
        [one] They have 1 game in this server. Rated: { $record }.
       *[other] Of their latest { $count } games in this server, the rated ones came to { $record }.
    }
inspect-opponents = **Opponents met in several rated games:** { $count }
inspect-opponent = - { $opponent }, { $count } games: { $record }
inspect-short = **Rated games decided in under { $turns } turns:** { $count }
inspect-short-wins = - { $count } won: { $games }
inspect-short-losses = - { $count } lost: { $games }
inspect-reviews = **Latest rated games that have a review:** { $count }
inspect-accuracy = - { $percent }% accuracy on average: { $games }
inspect-overlaps = **Games against the computer during a rated game:** { $count }
inspect-overlap = - #{ $computer } during #{ $rated }
inspect-caution = -# These are facts, and no verdict: friends meet often, and a slow game overlaps everything. `/dara review` adds a game's accuracy.
log-title = ## Rulings, latest first
log-empty = No ruling has been logged in this server.
log-end = { $moderator } closed game { $number } without a result.
log-void = { $moderator } made game { $number } void.
log-white = { $moderator } gave game { $number } to White.
log-black = { $moderator } gave game { $number } to Black.
log-draw = { $moderator } made game { $number } a draw.
log-bar = { $moderator } barred { $member }.
log-unbar = { $moderator } lifted the bar on { $member }.
log-season = { $moderator } ended season { $number }.
admin-bar-question-unrated = Bar { $member } from the leaderboard? They have no rated games here, so no rating changes, and their future games will not count. If they have erased their data, their old games are anonymous and out of a bar's reach: `/dara-admin void` removes those one by one.
admin-bar-done-unrated = { $member } is barred. They have no rated games here, so no rating has changed.
admin-unbar-done-unrated = { $member } is no longer barred. They have no rated games here, so no rating has changed.
bot-bar = Bots are on no leaderboard, so they cannot be barred.

## The live board: its links in Discord, and then its page's words, which are plain text

command-dara-live = Get a private link to the live board, to play or watch in a browser
button-live = Live board
button-watch = Watch live
button-replace-links = Replace my links
live-seat =
    ## [Play game { $game } on the live board]({ $link })
    Tap or drag the counters. The board here keeps working too.
    -# Keep this link to yourself: whoever has it plays as you. It lapses in { $days } days.
live-watch =
    ## [Watch game { $game } live]({ $link })
    -# This link can only watch. It lapses in { $days } days.
live-replaced = Your earlier links no longer work.
no-live-board = The live board is off. Whoever hosts this bot can turn it on by giving it a web address.
web-connecting = Connecting…
web-offline = No connection. Your game is safe, and this page will catch up by itself.
web-no-link = To open a game here, type /dara live in Discord, and follow its link.
web-dead-link = This link has lapsed, or has been replaced. Type /dara live in Discord for a new one.
web-no-game = This game can no longer be shown. /dara games in Discord lists yours.
web-too-many-pages = Too many pages are open with your links. Close one, and this one will go on.
web-crowded = The live board is full. This page keeps trying, and the board in Discord still works.
web-too-fast = This page sent too much at once. It will go on in a moment.
web-bad-message = This page sent something that cannot be read. Please reload it.
web-outdated = The game had moved on, so nothing was changed.
web-wrong-channel = Games are no longer allowed in this game's channel. Start the next one in Discord.
web-awaiting-opponent = You are ready. Your next game will appear here.
web-your-turn = Your turn
web-prompt-drop = Your turn: drop a counter.
web-prompt-pair = Your turn: drop two counters.
web-prompt-second = Drop the second counter.
web-prompt-counter = Your turn: slide a counter.
web-prompt-target = Where does { $square } slide to?
web-prompt-victim = A row! Choose a counter to take.
web-sending = Sending your turn…
web-to-play = { $player } to play.
web-held = { $player } waits until a rated game with a like position has ended.
web-played = { $player } played { $turn }.
web-start = The start of the game.
web-earlier = This is an earlier position: tap the board to return.
web-taken-back = A turn was taken back.
web-next-game = The next game has begun.
web-first-turn = first turn
# The next ten are buttons, three or four to a phone's width, so each is a word or two.
web-undo = Undo
web-draw = Offer a draw
web-resign = Resign
web-claim = Claim the win
web-rematch = Rematch
web-next-level = Next level
web-ready = Ready
web-offered = Offered…
web-accept = Accept
web-decline = Decline
web-cancel = Play on
web-resign-question = Resign this game?
web-draw-offer = Your opponent offers a draw.
web-undo-offer = Allow an undo?
web-rematch-offer = Your opponent wants a rematch.
web-declined = Your offer was not accepted.
# The rest are for screen readers.
web-board = The board
web-keys = The arrow keys move, Enter chooses a square, and Escape starts the turn again.
web-empty = empty
web-white = white
web-black = black
web-frozen = frozen
web-in-row = in a row
web-chosen = chosen
web-can-choose = can be chosen
web-can-take = can be taken
web-hand = In hand: { $count }
web-captives = Taken: { $count }
web-rows-made = Rows made: { $count }
web-turns = The turns
web-first = To the start
web-previous = One turn back
web-next = One turn forward
web-last = To the latest turn
web-sound = Sound

## The demo: its page's words, which are plain text but for `code`, and then its refusals

page-title = Dara demo
page-about = The real bot, on this computer. Nothing here goes to Discord.
page-language = Language
page-channels = Channels
page-messages = Messages
page-suggestions = Suggestions
page-stopped = The demo has stopped. Run `dara demo` to go on.
page-not-running = The demo is not running.
page-welcome = Welcome to Dara
page-introduction = A game from Nigeria: drop your counters, slide them into rows of three, and take one of your opponent's for each row. Start with a click, or type `/` for every command.
page-play = Play the computer
page-play-detail = Level 1 of 8, and you go first
page-live = Try the live board
page-live-detail = Follow the link, and tap or drag the counters
page-learn = Learn the game
page-learn-detail = Five minutes, on the real board
page-challenge = Challenge a friend
page-challenge-detail = Then switch member, below, to accept
page-tournament = Hold a tournament
page-tournament-detail = Join it, enter the computer, and press Start
page-tournament-name = Friday Cup
page-puzzle = Solve today's puzzle
page-puzzle-detail = A new one every day
page-leaderboard = See the leaderboard
page-leaderboard-detail = Ratings, the ladder and puzzles
page-show-commands = Show the commands
page-line = Message or command
page-line-hint = Type / for commands
page-send = Send
page-you-are = You are
page-moderator = A moderator, who may use /dara-admin and /dara-tournament
page-mentioned = (mentioned)
page-app = APP
page-used = { $member } used { $command }
page-silent = Posted silently
page-private = Only you can see this
page-dismiss = Dismiss
page-unknown = unknown
page-message-gone = That message is no longer here.
demo-needs-script = The demo needs JavaScript.
demo-own-page-only = The demo answers only its own page, on this computer.
demo-length = A message has 1 to { $most } characters.
demo-no-such-member = There is no such member.
demo-no-file = No file was chosen. End the line with “file:” to choose one.
demo-gone = That message or thread is no longer here.
demo-broke = The bot could not answer. Please try again.
demo-no-such-command = There is no such command. Type / to see them all.
demo-option-missing = “{ $option }” needs a value.
demo-option-twice = “{ $option }” is given twice.
demo-option-too-long = “{ $option }” takes at most { $most } characters.
demo-option-range = “{ $option }” is a number from { $least } to { $most }.
demo-option-choices = “{ $option }” is one of: { $choices }.
demo-option-stray = This command has no option for “{ $typed }”.

## Words that are read in a typed time, and are not all shown
# Each text lists the same meanings in the same order, between commas. A meaning's words stand between spaces.
# `typed-words` has: words to pass over, "in", the four units, noon, and what follows an hour.
# `typed-customs` is not translated: `day-first`, or `month-first` if 03/04 may be in March, or `hour-with-h` if 20h is 20:00.

typed-days = Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday, today tonight, tomorrow
typed-months = January, February, March, April, May, June, July, August, September, October, November, December
typed-words = at on of the, in, minutes, hours, days, weeks, noon midday, oclock o'clock
typed-customs = month-first
