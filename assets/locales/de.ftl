# The bot's words in German, model-written. docs/languages.md says how to correct them.
#
# Glossary
#   you: du
#   counter: Stein
#   drop: setzen, Setzzug
#   slide: schieben, Schiebezug
#   row of three: Dreierreihe, or Reihe for short
#   line (of any length): Linie
#   file: Spalte
#   rank (of the board): Zeile
#   take/capture: schlagen
#   protected: geschützt
#   frozen: eingefroren
#   trap: einschließen
#   turn: Zug
#   square: Feld
#   board: Brett
#   position: Stellung
#   game: Partie (one that is played), Spiel (Dara itself)
#   game record: Partieprotokoll
#   opponent: Gegenüber, Gegenseite
#   draw: Remis
#   resign: aufgeben
#   undo: zurücknehmen, Rücknahme
#   rematch: Revanche
#   series (of rematches): Duell
#   hint: Tipp
#   level: Stufe
#   rating: Wertung
#   rated, unrated: gewertet, ungewertet
#   leaderboard: Rangliste
#   ladder: Computer-Rangliste
#   standings, table: Tabelle
#   rank (in a table): Platz
#   challenge: Herausforderung, herausfordern
#   claim (a win): beanspruchen
#   clock: Uhr, Bedenkzeit
#   puzzle, daily puzzle: Rätsel, Tagesrätsel
#   streak: Serie
#   review: Auswertung, auswerten
#   analysis: Analyse
#   variation: Abspiel
#   inaccuracy, mistake, blunder: Ungenauigkeit, Fehler, Patzer
#   round: Runde
#   pairing: Paarung
#   bye: Freilos
#   by forfeit: kampflos
#   Swiss: Schweizer System
#   round robin: Rundenturnier
#   knock-out: K.-o.-Turnier
#   join, leave (a tournament): sich anmelden, sich abmelden
#   organiser: Turnierleitung
#   lobby: Lobby
#   home channel: Stammkanal
#   season: Saison
#   moderator: Moderation
#   ruling: Entscheidung
#   void: annullieren
#   bar: sperren, Sperre
#   block: blockieren

## Commands: at most 100 characters each

command-dara = Spiele Dara, Nigerias Spiel der Dreierreihen, und seine Verwandten
command-dara-challenge = Fordere ein Mitglied oder alle heraus
command-dara-play = Spiele gegen den Computer
command-dara-move = Gib einen Zug ein, etwa c3, c3-c4 oder c3-c4xe5
command-dara-board = Poste das Brett deiner Partie erneut
command-dara-games = Zeige deine Partien, zuerst die, in denen du am Zug bist
command-dara-resign = Gib eine Partie auf
command-dara-draw = Biete Remis an
command-dara-undo = Nimm deinen letzten Zug zurück. Menschen müssen zustimmen
command-dara-export = Hol dir ein Partieprotokoll als Textdatei
command-dara-leaderboard = Zeige die Tabellen dieses Servers
command-dara-profile = Zeige Wertungen, Bilanz und letzte Partien einer Person
command-dara-rules = Lies die Regeln einer Variante, mit Tipps
command-dara-help = Sieh, was dieser Bot kann
command-dara-hint = Hol dir gegen den Computer einen guten Zug als Tipp
command-dara-review = Sieh, wo eine beendete Partie entschieden wurde
command-dara-replay = Teile eine Partie als Animation
command-dara-learn = Lerne das Spiel in fünf Minuten
command-dara-puzzle = Löse das Tagesrätsel, dann weitere auf deinem Niveau
command-dara-settings = Wähle Sprache, Erinnerungen, Steuerung und Design
command-dara-privacy = Deine gespeicherten Daten ansehen, herunterladen oder löschen
menu-challenge = Zu Dara herausfordern
menu-profile = Dara-Profil
command-dara-admin = Verwalte Dara auf diesem Server
command-dara-admin-channels = Beschränke Partien auf Kanäle samt Threads oder zeige die Einstellungen
command-dara-admin-threads = Gib jeder Partie einen eigenen Thread
command-dara-admin-variant = Lege die Standardvariante fest
command-dara-admin-end = Beende eine hängende Partie oder bestimme, wer gewinnt
command-dara-admin-void = Annulliere eine Partie und berechne die Wertungen neu
command-dara-admin-bar = Sperre ein Mitglied für die Rangliste und berechne die Wertungen neu
command-dara-admin-unbar = Entsperre ein Mitglied und berechne die Wertungen neu
command-dara-admin-season = Starte eine neue Saison; die alten Tabellen bleiben sichtbar
option-opponent = Dein Gegenüber (Standard: alle)
option-variant = Dara oder ein verwandtes Spiel
option-board = Die Brettgröße, wenn die Variante mehrere hat
option-side = Deine Seite (Standard: Zufall; gegen den Computer aus einer Stellung: die Seite am Zug)
option-rated = Ob die Partie für die Rangliste zählt (Standard: ja)
option-clock = Die Bedenkzeit für die ganze Partie oder pro Zug
option-level = Die Stärke des Computers, 1 bis 8 (Standard: die nächste unbesiegte Stufe)
option-turn = Etwa c3, c3-c4 oder c3-c4xe5
option-game = Die Nummer der Partie
option-player = Das Mitglied (Standard: du)
option-allow = Ein Kanal, in dem gespielt werden darf
option-disallow = Ein Kanal, der von der Liste soll
option-everywhere = Leere die Liste, sodass Partien überall erlaubt sind
option-enabled = An oder aus
option-member = Das Mitglied
command-dara-admin-clock = Lege die Bedenkzeit für Herausforderungen ohne Angabe fest
option-winner = Wer gewinnt (Standard: niemand, die Partie bleibt ohne Ergebnis)
command-dara-tournament = Veranstalte Turniere und Ligen, die von selbst laufen
command-dara-tournament-create = Schreibe ein Turnier für Mitglieder aus
command-dara-tournament-start = Starte ein Turnier sofort
command-dara-tournament-reschedule = Verlege den Turnierbeginn. Die Anmeldungen bleiben
command-dara-tournament-pause = Halte den Turnierstart oder die nächste Runde an
command-dara-tournament-resume = Setze ein pausiertes Turnier fort
command-dara-tournament-readmit = Lass ein entferntes Mitglied wieder zu
command-dara-admin-timezone = Lege die Zeitzone für Zeiten ohne Zone fest
option-zone = Etwa Africa/Lagos, Berlin oder UTC+1
command-dara-tournament-cancel = Sage ein Turnier ab
command-dara-tournament-remove = Entferne ein Mitglied aus einem Turnier
command-dara-tournament-export = Hol dir Tabelle oder Partien eines Turniers als Tabellendatei
option-name = Der Name des Turniers
option-format = Wie die Paarungen gebildet werden
option-rounds = Im Schweizer System: die Rundenzahl (Standard: je nach Teilnehmerzahl)
option-games = Partien pro Paarung; bei 2 haben beide einmal Weiß
option-minutes = Für eine Arena: die Dauer in Minuten (Standard: 30)
option-every = Für ein Rundenturnier: Runden nach Kalender starten, also als Liga
option-starts = Etwa 45m, 19:00, morgen 18 Uhr, Freitag 19:00 WAT oder 2027-03-05 19:00
option-tournament = Das Turnier (Standard: das dieses Kanals)
option-table = Was exportiert wird
command-dara-analyse = Untersuche beendete Partien, Stellungen, Protokolle oder die Eröffnung mit der Engine
option-position = Eine Ausgangsstellung, als eine Textzeile
option-file = Ein Partieprotokoll, wie es /dara export liefert
command-dara-admin-language = Lege die Sprache der öffentlichen Bot-Nachrichten fest
option-language = Eine Sprache oder „Automatische Sprache“: Dann folgt ein Brett den Spielenden

## Names

side-white = Weiß
side-black = Schwarz
side-random = Zufall
level = { $name } (Stufe { $number })
level-1 = Hase
level-2 = Ziege
level-3 = Widder
level-4 = Schakal
level-5 = Hyäne
level-6 = Leopard
level-7 = Löwe
level-8 = Schildkröte
clock-none = Ohne Uhr
clock-1m = 1 Minute pro Zug
clock-5m = 5 Minuten pro Zug
clock-1h = 1 Stunde pro Zug
clock-1d = 1 Tag pro Zug
clock-3d = 3 Tage pro Zug
rated = gewertet
unrated = ungewertet
anonymous = Anonym
anyone = alle
game-label = Partie { $game } · { $setup } · { $opponent }
pairing = Partie { $game }: { $white } – { $black }
tally = { $wins } S · { $draws } R · { $losses } N
theme-wood = Geschnitztes Holz
theme-sand = Sand
theme-contrast = Hoher Kontrast
side-draw = Remis
clock-total = { $clock }: je { $minutes } Minuten, plus { $seconds } Sekunden pro Zug
from-position = aus einer Stellung
language-name = Deutsch
language-auto = Automatische Sprache

## Buttons and selects: at most 80 characters each

button-accept = Annehmen
button-decline = Ablehnen
button-cancel = Absagen
button-cancel-challenge = Nr. { $number } absagen
button-back = Zurück
button-more = Mehr
button-board = Brett nach unten
button-resign = Aufgeben
button-draw = Remis bieten
button-undo = Rücknahme
button-claim = Sieg beanspruchen
button-hint = Tipp
button-rules = Regeln
button-rematch = Revanche
button-review = Auswerten
button-replay = Replay
button-dismiss = Doch nicht
button-previous = Zurück
button-next = Weiter
button-learn = Spiel lernen
button-play = Gegen Computer
button-challenge-friend = Freunde herausfordern
button-now = Jetzt spielen
button-over-days = Über Tage
button-make-home = Als Stammkanal
button-step-through = Zug für Zug
button-turning-point = Nächster Wendepunkt
button-overview = Übersicht
button-skip = Auslassen
button-next-lesson = Nächste Lektion
button-first-game = Gegen Stufe 1
button-start-over = Von vorn
button-next-puzzle = Neues Rätsel
button-reveal = Lösung zeigen
button-erase = Daten löschen
button-erase-now = Endgültig löschen
button-admin-end = Partie beenden
button-admin-change = Ergebnis ändern
button-admin-void = Annullieren
button-admin-bar = Mitglied sperren
button-admin-season = Neue Saison
pick-table = Andere Tabellen und Saisons
pick-variant = Andere Varianten
pick-theme = Design des Bretts
switch-reminders = Erinnern: { $state ->
        [on] an
       *[off] aus
    }
switch-challenges = Herausforderungen: { $state ->
        [on] an
       *[off] aus
    }
switch-animation = Animation: { $state ->
        [on] an
       *[off] aus
    }
switch-compact = Steuerung: { $state ->
        [on] kompakt
       *[off] Raster
    }
button-resign-or-more = Aufgeben & mehr…
button-draw-offered = Remis? Antworten…
button-undo-asked = Rücknahme? Antworten…
button-compact-controls = Kompakte Steuerung
button-usual-controls = Normale Steuerung
button-describe = Brett als Text
button-next-level = Weiter: { $level }
key-file = Spalte { $file }
key-rank = Zeile { $rank }
key-drop = Setze auf { $square }
key-slide = Schiebe { $square }
key-take = Schlage { $square }
key-left = { $square ->
        [none] Links
       *[other] Links auf { $square }
    }
key-up = { $square ->
        [none] Hoch
       *[other] Hoch auf { $square }
    }
key-down = { $square ->
        [none] Runter
       *[other] Runter auf { $square }
    }
key-right = { $square ->
        [none] Rechts
       *[other] Rechts auf { $square }
    }
button-join = Anmelden
button-leave = Abmelden
button-come-back = Wieder dabei
button-ready = Bereit
button-pause = Pause
button-start = Start
button-pause-arena = Arena pausieren
button-pause-tournament = Pausieren
button-resume = Fortsetzen
button-reschedule = Verlegen
button-later-quarter = 15 Minuten später
button-later-hour = 1 Stunde später
button-later-day = 1 Tag später
button-later-week = 1 Woche später
button-entrants = Startliste
button-standings = Tabelle
button-games = Partien
button-cancel-tournament = Turnier absagen
button-remove-entrant = Mitglied entfernen
pick-no-computer = Kein Computer spielt mit
pick-computer = { $level } spielt mit, ungewertet
button-why = Warum?
button-retry = Noch mal
button-better = Besserer Zug
button-play-from = Ab hier spielen
button-back-to-review = Zur Auswertung
button-mistakes = Meine Fehler
button-next-mistake = Nächster Fehler
button-analyse = Analyse
button-first = Anfang
button-last = Ende
button-tap-turns = Züge antippen
button-steps = Zug zurück & mehr
button-share = Teilen
button-restore = Zur Partie
pick-language = Deine Sprache
pick-topic = Mehr Hilfe, nach Thema
pick-member = Wähle ein Mitglied

## Challenges

challenge-open = { $challenger } fordert alle zu einer Partie Dara heraus!
challenge-named = { $opponent }, { $challenger } fordert dich zu einer Partie Dara heraus!
challenge-rematch = { $opponent }, { $challenger } will eine Revanche!
challenge-side = { $challenger } spielt { $side }
challenge-random-side = Seiten werden ausgelost
challenge-lapses = -# Verfällt { $when }.
challenge-newcomer = Neu im Spiel? Mit `/dara learn` lernst du es in fünf Minuten.
challenge-declined = { $opponent } hat die Herausforderung von { $challenger } abgelehnt.
challenge-cancelled = { $challenger } hat die Herausforderung abgesagt.
challenge-lapsed = Die Herausforderung von { $challenger } ist nicht mehr offen.
accepted = { $challenger }, { $opponent } hat deine Herausforderung angenommen: Eure Dara-Partie läuft.
game-in-thread =
    ### { $players }
    Partie { $game } · { $terms }. Das Brett steht im Thread dieser Nachricht.
over-daily-limit = -# Ihr beide hattet heute schon eure 10 gewerteten Partien, daher ist diese ungewertet.
challenge-series = Stand im Duell, aus Sicht von { $challenger }: **{ $own }–{ $other }**
invite-whom = Gegen wen möchtest du spielen?
invite-pace =
    Wann möchtest du gegen { $member } spielen?
    - **Jetzt**: { $now }
    - **Über Tage**: { $days }

## The board

board-players = { $white } gegen { $black }
board-number = Partie { $game }
board-assisted = nicht für die Rangliste
board-last-turn = { $player } hat `{ $turn }` gespielt.
board-mover = { $player } am Zug
board-draw-offered = 🤝 **{ $player } bietet Remis**
board-undo-asked = ↩️ **{ $player } bittet um Rücknahme**
board-time-short = ⚠️ **{ $player }, die Zeit ist knapp**
board-own-turn = zuletzt `{ $turn }`
board-your-turn-is-next = Gleich bist du am Zug.
board-thinking = { $player } denkt nach…
board-newcomer = Setze einen Stein. Neu? `/dara learn`
board-ratings = Wertungen: { $changes }
board-barred = -# Keine Wertung hat sich geändert, weil eine Seite für die Rangliste gesperrt ist.
board-private = -# Discord lässt diese App hier nicht öffentlich posten, daher siehst nur du dieses Brett.
superseded = -# Diese Nachricht ist veraltet.
board-moved = -# Partie { $game } steht auf [diesem Brett]({ $link }).
prompt-drop = Setze einen Stein{ $controls ->
        [files] : Wähle die Spalte.
       *[squares] : Wähle das Feld.
    }
prompt-first-drop = Stein 1 von 2{ $controls ->
        [files] : Wähle die Spalte.
       *[squares] : Wähle das Feld.
    }
prompt-second-drop = { $first } und noch einer{ $controls ->
        [files] : Wähle die Spalte.
       *[squares] : Wähle das Feld.
    }
prompt-counter = Wähle einen Stein zum Schieben.
prompt-target = Wohin schiebst du { $from }?
prompt-victim = { $count ->
        [one] Welchen Stein schlägst du?
       *[other] Welchen Stein schlägst du zuerst?
    }
more = Was möchtest du in Partie { $game } tun?
controls-changed = Erledigt. Wenn du am Zug bist, hat jedes Brett diese Steuerung.
done-elsewhere = Erledigt. [Das Brett]({ $link }) bleibt in seinem Kanal.
turn-reminder = { $player }, du bist bei Dara am Zug: { $opponent } hat { $turn } gespielt.
turn-reminder-first = { $player }, du hast den ersten Zug in deiner Dara-Partie gegen { $opponent }.
claim-warning = { $player }, du bist bei Dara immer noch am Zug. Du hast höchstens { $time }, bis { $opponent } den Sieg beanspruchen darf.
ping-time-left = Du hast höchstens { $time }.
ping-first-turn = Für den ersten Zug hat jede Seite { $time }.
game-ended = { $players }, die Dara-Partie { $game } ist vorbei: { $ending }
ping-winner = { $winner } hat gegen { $loser } gewonnen.
ping-draw = Sie endete remis.
ping-no-result = Sie bleibt ohne Ergebnis.
span-minutes = { $count ->
        [one] 1 Minute
       *[other] { $count } Minuten
    }
span-hours = { $count ->
        [one] 1 Stunde
       *[other] { $count } Stunden
    }
span-days = { $count ->
        [one] 1 Tag
       *[other] { $count } Tage
    }
claim-offer = { $player }, { $opponent } hat seit sieben Tagen nicht gezogen. Du kannst den Sieg beanspruchen oder weiter warten.
board-series = Duell { $white }–{ $black }
time-warning = { $player }, deine Zeit gegen { $opponent } wird knapp: Du hast höchstens noch { $time }.
words-title = Partie { $game } nach { $turns ->
        [one] 1 Zug
       *[other] { $turns } Zügen
    }, { $side } am Zug. Weiß hat { $white } auf der Hand, Schwarz { $black }.
words-rank = Zeile { $rank }: { $squares }.
words-square = { $square } { $owner ->
        [white] weiß
        [black] schwarz
       *[none] leer
    }{ $frozen ->
        [yes] {" "}und eingefroren
       *[no] {""}
    }
board-held = { $player } wartet: Diese Stellung ist zu nah an einer gewerteten Partie oder Turnierpartie, die noch läuft. Es geht weiter, sobald jene Partie beendet ist.

## Endings

end-too-few-counters = 🏆 **{ $winner } gewinnt**: { $loser } hat weniger als drei Steine.
end-trapped = 🏆 **{ $winner } gewinnt**: { $loser } ist eingeschlossen und hat keinen erlaubten Zug.
end-three-rows = 🏆 **{ $winner } gewinnt** sofort, mit drei Reihen, bevor { $loser } eine gebildet hat.
end-repetition = 🤝 **Remis**: Dieselbe Stellung stand zum dritten Mal auf dem Brett.
end-no-captures = 🤝 **Remis**: 100 Schiebezüge lang wurde nicht geschlagen.
end-resignation = 🏆 **{ $winner } gewinnt**: { $loser } hat aufgegeben.
end-agreement = 🤝 **Remis** durch Einigung.
end-timeout = 🏆 **{ $winner } gewinnt**: { $loser } hat die Zeit überschritten.
end-claim = 🏆 **{ $winner } gewinnt**: { $loser } hat sieben Tage lang nicht gezogen.
end-idle = **Ohne Ergebnis beendet**: 30 Tage lang hat niemand gezogen.
end-moderator = **Ohne Ergebnis beendet** durch die Moderation.
end-too-short =
    ~~{ $ending }~~
    Die Partie ist annulliert, weil sie endete, bevor beide zweimal gezogen hatten.
end-void =
    ~~{ $ending }~~
    Die Moderation hat die Partie annulliert.
end-no-show = **Ohne Ergebnis beendet**: { $loser } hat den ersten Zug nicht rechtzeitig gemacht.
end-adjudication = 🏆 **{ $winner } gewinnt** durch Entscheidung der Moderation.
end-adjudication-draw = 🤝 **Remis** durch Entscheidung der Moderation.
end-forfeit = 🏆 **{ $winner } gewinnt** kampflos: { $loser } hat den ersten Zug nicht rechtzeitig gemacht.
end-double-forfeit = **Beide verlieren kampflos**: Keine Seite ist in dieser Runde angetreten.
ruled = { $players }: Die Moderation hat über [Partie { $game }]({ $link }) entschieden.
ruled-in-tournament = -# So zählt sie bei { $occasion }.
end-removal = 🏆 **{ $winner } gewinnt** kampflos: { $loser } wurde aus dem Turnier entfernt.
end-cancellation = **Ohne Ergebnis beendet**: Das Turnier wurde abgesagt.

## Alt text

alt-none = keine
alt-to-play = { $side } ist auf diesem Brett ({ $setup }) am Zug. Steine: Weiß { $white }, Schwarz { $black }.
alt-over = Die Partie auf diesem Brett ({ $setup }) ist vorbei. Steine: Weiß { $white }, Schwarz { $black }.
alt-side = { $side }: { $squares }; { $hand } auf der Hand, { $lost } verloren.
alt-frozen = Eingefroren: { $squares }.
alt-last-turn = Letzter Zug: { $turn }.
alt-arrow = Zugvorschlag: { $turn }.
alt-position = Stellung: { $position }
alt-replay = Eine Animation { $turns ->
        [one] des einzigen Zugs
       *[other] der { $turns } Züge
    } der Partie. Endstellung: { $position }
alt-chances = Ein Diagramm der Gewinnchancen von Weiß nach { $turns ->
        [one] dem einzigen Zug
       *[other] jedem der { $turns } Züge
    }.
alt-ratings = Ein Diagramm der Wertung in { $variant } über { $games ->
        [one] eine Partie
       *[other] { $games } Partien
    }, zuletzt { $rating }.
alt-bracket = Der K.-o.-Turnierbaum mit dem Stand jeder Paarung. Der Button „Partien“ listet dasselbe auf.
alt-cross-table = Die Kreuztabelle: die Führenden nach Platz, mit Ergebnissen und Punkten. Der Button „Partien“ listet dasselbe auf.

## Offers, resigning, and lists of games

offer-draw = { $player } bietet dir Remis an.
offer-undo = { $player } möchte den eigenen letzten Zug zurücknehmen.
offer-undo-both = { $player } möchte den eigenen letzten Zug zurücknehmen und damit auch deine Antwort. Beide Züge würden gestrichen.
offer-in-board = Dein Angebot wird am Brett angezeigt.
offer-accepted = Du hast angenommen. Das Brett zeigt es an.
offer-declined = Du hast abgelehnt, und die Partie geht weiter.
offer-undo-accepted = { $player } hat die Rücknahme in [Partie { $game }]({ $link }) erlaubt.
offer-draw-declined = { $player } hat das Remis in Partie { $game } abgelehnt.
offer-undo-declined = { $player } hat die Rücknahme in Partie { $game } abgelehnt.
offer-lapsed = Dieses Angebot gilt nicht mehr.
computer-accepts-draw = Der Computer nimmt dein Remisangebot an.
computer-declines-draw = Der Computer lehnt das Remis ab und spielt weiter.
resign-question-void = Partie { $game } gegen { $opponent } aufgeben? Sie wird annulliert und niemand gewinnt, weil ihr noch nicht beide zweimal gezogen habt.
resign-question = Partie { $game } gegen { $opponent } aufgeben?
dismissed = Alles klar, die Frage hat sich erledigt.
export = Das Protokoll von Partie { $game }.
replay = **Partie { $game }**: { $players }
games-title = ## Deine Partien
games-line = - { $game } · { $setup } · { $opponent } · { $turn ->
        [yours] **du bist am Zug**
       *[theirs] Gegenseite am Zug
    }
games-invitation = - { $challenger } [hat dich herausgefordert]({ $link }) · { $setup }
games-challenge = - Herausforderung Nr. { $number }, an { $opponent } · { $setup }

## Standings

table-ratings = { $variant }-Rangliste
table-season = { $variant }-Rangliste, Saison { $season }
table-ladder = Computer-Rangliste
table-dailies = Tagesrätsel
leaderboard-empty = Hier steht noch niemand. Mit einer gewerteten Partie bist du dabei: `/dara challenge`.
ladder-empty = Hier hat noch niemand den Computer besiegt: `/dara play`.
dailies-empty = Hier hat noch niemand ein Tagesrätsel gelöst: `/dara puzzle`.
leaderboard-own = Dein Platz: { $line }
leaderboard-absent = { $player }, du stehst noch nicht in dieser Tabelle.
leaderboard-unranked = **Platzierung nach { $games } Partien**
leaderboard-week = { $points } in 7 Tagen
leaderboard-ladder = { $player }, in der Computer-Rangliste hast du **{ $level }** besiegt. Mit einer gewerteten Partie gegen ein Mitglied kommst du in diese Tabelle.
leaderboard-ladder-unbegun = { $player }, in der Computer-Rangliste beginnst du mit **{ $level }**. Mit einer gewerteten Partie gegen ein Mitglied kommst du in diese Tabelle.
leaderboard-provisional = -# Eine Wertung mit ? ist vorläufig: Sie beruht auf wenigen oder alten Partien.
leaderboard-page = -# Seite { $page } von { $pages }
dailies-score = **{ $solved }** gelöst · Serie { $streak }
profile-empty = Hier gibt es noch keine beendeten Partien.
profile-barred = -# Für die Rangliste dieses Servers gesperrt.
profile-people = Gegen Menschen: { $record }
profile-computer = Gegen den Computer: { $record }
profile-streak-wins = Serie: { $count ->
        [one] 1 Sieg
       *[other] { $count } Siege
    }
profile-streak-draws = Serie: { $count ->
        [one] 1 Remis
       *[other] { $count } Remis
    }
profile-streak-losses = Serie: { $count ->
        [one] 1 Niederlage
       *[other] { $count } Niederlagen
    }
profile-ladder = Stärkster besiegter Computer: { $level }
profile-puzzles = Rätselwertung: **{ $rating }** · Tagesserie { $streak }
profile-recent = ### Letzte Partien
profile-game = - Partie { $game } · { $setup } · { $result ->
        [win] Sieg gegen
        [loss] Niederlage gegen
        [draw] Remis gegen
       *[void] annulliert, gegen
    } { $opponent }
profile-title = 🏆 Turniersieg: **{ $name }**, { $when }
profile-more-titles = 🏆 Und { $count ->
        [one] ein früheres Turnier
       *[other] { $count } frühere Turniere
    }
command-dara-history = Blättere durch die beendeten Partien eines Mitglieds
leaderboard-provisional-heading = Vorläufig
leaderboard-barred = { $player }, die Moderation hat dich für die Tabellen dieses Servers gesperrt.
leaderboard-missed = { $player }, du hattest in dieser Tabelle keine gewertete Partie.
leaderboard-unplayed = In jener Saison wurde keine gewertete Partie dieser Variante gespielt.
profile-rank = Platz { $rank } von { $players }
profile-unranked = Platzierung nach { $games } Partien
profile-peak = Bestwert { $rating }
profile-peak-settled = Bestwert { $rating }, ohne die ersten Partien
profile-reader = Gegen { $reader }: { $record }
history-title = ## Partien von { $player }
history-against = ## Partien von { $player } gegen { $opponent }
history-count = { $count ->
        [0] Hier gibt es noch keine beendeten Partien.
        [one] 1 beendete Partie
       *[other] { $count } beendete Partien
    }
button-challenge = Herausfordern
button-history = Alle Partien
button-review-game = { $game } auswerten

## Help and rules

rules-origin-dara = Das Spiel der Dakarkari in Nigeria, gespielt mit Steinen in Mulden im Boden.
rules-origin-derrah = Eine nigerianische Form von Dara, bei der frei gesetzt wird und doppelt geschlagen werden kann.
rules-origin-wari = Daras Verwandter aus Ghana. Es wird wie Derrah gespielt und ist nicht das gleichnamige Mancala-Spiel.
rules-origin-dala = Daras Verwandter aus dem Sudan, bei dem zuerst das Zentrum besetzt wird.
rules-origin-alkarhat = Einer von Daras Verwandten aus der Sahara und dem Sudan: Derrah mit einem dreizehnten Stein.
rules-origin-shiva = Einer von Daras Verwandten aus der Sahara und dem Sudan, auch Kare oder Karnun genannt.
rules-origin-dra = Dara, wie es das Volk der Tamascheq in der Sahara spielt. Es heißt auch Dili, Wali oder Kyoti.
rules-common =
    - **Setzen.** Jede Seite hat { $counters } Steine (Brett: { $boards }). Weiß beginnt, und ihr setzt sie abwechselnd auf leere Felder. Beim Setzen wird nie geschlagen.
    - **Schieben.** Sobald deine Hand leer ist, schiebst du einen Stein ein Feld nach oben, unten, links oder rechts.
    - **Schlagen.** Bilde durch Schieben eine Reihe aus genau drei Steinen, waagerecht oder senkrecht, und schlage einen gegnerischen Stein deiner Wahl. Vier in einer Linie sind keine Reihe.
rules-own-dara =
    - **Bei Dara** darf ein Setzzug nicht drei in eine Linie bringen, und ein Zug schlägt nur einmal. Ein Stein in einer Reihe ist **geschützt**, außer wenn alle Steine seiner Seite in Reihen stehen.
rules-own-derrah =
    - **Bei Derrah** darfst du schon beim Setzen Linien bilden. Sie schlagen aber erst, wenn sie geöffnet und neu gebildet werden. Zwei Reihen in einem Schiebezug schlagen zwei Steine.
rules-own-wari =
    - **Bei Wari** darfst du schon beim Setzen Linien bilden. Sie schlagen aber erst, wenn sie geöffnet und neu gebildet werden. Zwei Reihen in einem Schiebezug schlagen zwei Steine.
rules-own-dala =
    - **Bei Dala** setzt du zwei Steine pro Zug, zuerst auf die vier Zentrumsfelder, und darfst dabei Linien bilden. Du schlägst auch, wenn du einen Stein so aus einer längeren Linie schiebst, dass drei übrig bleiben. Ein Schiebezug schlägt bis zu zwei Steine.
rules-own-alkarhat =
    - **Bei Alkarhat** darfst du schon beim Setzen Linien bilden. Sie schlagen aber erst, wenn sie geöffnet und neu gebildet werden. Zwei Reihen in einem Schiebezug schlagen zwei Steine.
rules-own-shiva =
    - **Bei Shiva** darf ein Setzzug nicht drei in eine Linie bringen und ein Schiebezug nicht vier. Eine Reihe, die du bildest, wird für immer **eingefroren**. Zwei Reihen auf einmal schlagen zwei Steine, und drei Reihen vor der ersten der Gegenseite gewinnen sofort.
rules-own-dra =
    - **Bei Dra** darf ein Setzzug nicht drei in eine Linie bringen und ein Schiebezug nicht vier. Ein Zug schlägt nur einmal.
rules-end =
    - **Du gewinnst**, wenn der Gegenseite nur zwei Steine bleiben oder kein erlaubter Zug. Bei dreimal derselben Stellung oder 100 Schiebezügen ohne Schlagen ist die Partie remis (Hausregeln).
rules-tips =
    ### Tipps
    - Die Setzphase ist die halbe Partie: Meist entscheidet der erste geschlagene Stein.
    - Durch das Zentrum laufen die meisten Dreierreihen.
    - Drohe mit zwei Reihen zugleich. Nur eine lässt sich blockieren.
rules-tip-four = - Ein vierter Stein in einer Linie ist verschenkt.
rules-tip-protection = - Eine Reihe schützt, also öffne deine nur, wenn du sie wieder schließen kannst.
rules-tip-no-protection = - Hier schützen Reihen nicht, also schlage Steine aus denen der Gegenseite.
rules-picture-dara = -# Unten hat Weiß in Zeile 3 eine Reihe gebildet und darf einen beliebigen umkreisten Stein schlagen. Die schwarze Reihe ist geschützt.
rules-picture-derrah = -# Unten hat ein Schiebezug nach d3 zwei Reihen gebildet, also schlägt Weiß zwei Steine.
rules-picture-wari = -# Unten hat ein Schiebezug nach c3 zwei Reihen gebildet, also schlägt Weiß zwei Steine.
rules-picture-dala = -# Unten hat Weiß einen Stein aus einer Viererlinie geschoben. Die drei übrigen schlagen.
rules-picture-alkarhat = -# Unten hat Weiß in Zeile 3 eine Reihe gebildet und darf einen beliebigen Stein schlagen, auch aus der schwarzen Reihe.
rules-picture-shiva = -# Unten hat Weiß eine zweite Reihe gebildet. Beide sind eingefroren, und eine dritte würde gewinnen.
rules-picture-dra = -# Unten hat Weiß in Zeile 3 eine Reihe gebildet und darf einen beliebigen Stein schlagen, auch aus der schwarzen Reihe.
rules-origin-doki = Dara, wie es die meisten schriftlichen Quellen beschreiben, unter einem anderen seiner Namen.
rules-own-doki =
    - **Doki unterscheidet sich in zwei Punkten von Dara.** Du darfst schon beim Setzen eine Dreierreihe bilden. Sie schlägt aber erst, wenn sie geöffnet und neu gebildet wird. Und eine Viererlinie ist beim Setzen wie beim Schieben verboten, während sie bei Dara nur nichts bringt.
    - Wie bei Dara schlägt ein Zug nur einmal, und ein Stein in einer Reihe ist **geschützt**, außer wenn alle Steine seiner Seite in Reihen stehen.
rules-picture-doki = -# Unten hat Weiß in Zeile 3 eine Reihe gebildet und darf einen beliebigen umkreisten Stein schlagen. Die schwarze Reihe ist geschützt.
topic-start = Erste Schritte
topic-playing = Spielen
topic-learning = Besser werden
topic-standings = Tabellen und Profile
topic-tournaments = Turniere
topic-settings = Sprache, Einstellungen und Datenschutz
topic-moderators = Für die Moderation
help-start =
    ## Dara
    Setze deine Steine, schiebe sie zu Dreierreihen zusammen und schlage mit jeder Reihe.
    Tippe unten, um gegen den Computer oder mit Freunden zu spielen, oder lerne die Regeln in fünf Minuten.
welcome =
    ## Dara ist da
    Setze deine Steine, schiebe sie zu Dreierreihen zusammen und schlage mit jeder Reihe. Tippe unten für eine erste Partie, oder sieh dir `/dara help` an.
    -# Für die Moderation: Ein Stammkanal bekommt eine Lobby, eine Rangliste und ein Tagesrätsel. Mach unten diesen Kanal dazu, oder wähle mit `/dara-admin home` einen anderen.
help-playing =
    ## Spielen
    - `/dara challenge` lädt eine bestimmte Person oder alle ein. `/dara lobby` findet eine Partie zum Mitspielen oder Zuschauen.
    - `/dara play` startet eine Partie gegen den Computer, auf einer von 8 Stufen.
    - Tippe auf die Buttons unter dem Brett oder gib einen Zug ein: `/dara move c3`.
    - `/dara live` öffnet das Brett im Browser, sofern das für diesen Bot eingeschaltet ist.
    - `/dara games` listet deine Partien auf, und `/dara board` holt eine davon nach unten.
    - `/dara draw`, `/dara undo` und `/dara resign` findest du auch im Menü unter jedem Brett.
help-learning =
    ## Besser werden
    - `/dara learn` ist ein Fünf-Minuten-Kurs, und `/dara rules` erklärt alle 8 Varianten.
    - `/dara puzzle` hat jeden Tag ein neues Rätsel und danach weitere auf deinem Niveau.
    - `/dara hint` hilft in einer Partie gegen den Computer.
    - `/dara review` zeigt, wo eine Partie entschieden wurde, und lässt es dich noch mal versuchen.
    - `/dara analyse` untersucht eine Partie, eine Stellung oder die Eröffnung.
    - `/dara replay` teilt eine Partie als Animation, und `/dara export` liefert ihr Protokoll.
help-standings =
    ## Tabellen und Profile
    - Partien zwischen Mitgliedern werden gewertet, getrennt nach Variante und Saison.
    - `/dara leaderboard` zeigt die Wertungen, die Computer-Rangliste und die Tagesrätsel.
    - `/dara profile` zeigt Platz und Titel eines Mitglieds und seine Bilanz gegen dich.
    - `/dara history` listet seine beendeten Partien auf.
help-tournaments =
    ## Turniere
    Zum Mitspielen meldest du dich in der Nachricht eines Turniers oder in `/dara lobby` an. Du wirst erwähnt, wenn eine deiner Partien beginnt.
    Mit der Berechtigung „Events verwalten“:
    - `/dara-tournament create` schreibt ein Turnier im Schweizer System, ein Rundenturnier, ein K.-o.-Turnier oder eine Arena aus. Es läuft dann von selbst.
    - `/dara-tournament start` startet es, und `/dara-tournament cancel` sagt es ab.
    - `/dara-tournament reschedule` verlegt den Beginn. `/dara-tournament pause` hält es an, bis `/dara-tournament resume` es fortsetzt.
    - `/dara-tournament remove` entfernt ein Mitglied, und `/dara-tournament readmit` lässt es wieder zu.
    - `/dara-tournament export` liefert eine Tabellendatei.
help-settings =
    ## Sprache, Einstellungen und Datenschutz
    - Mit `/dara settings` wählst du Sprache, Erinnerungen, Steuerung und Design und siehst, wen du blockiert hast.
    - `/dara privacy` zeigt, was über dich gespeichert ist, und löscht es.
help-moderators =
    ## Für die Moderation
    Mit der Berechtigung „Server verwalten“:
    - `/dara-admin home` führt in einem Kanal eine Live-Lobby, eine Rangliste und das Tagesrätsel.
    - `/dara-admin channels` und `/dara-admin threads` bestimmen, wo gespielt wird.
    - `/dara-admin language`, `/dara-admin timezone`, `/dara-admin variant` und `/dara-admin clock` legen die Standards des Servers fest.
    - `/dara-admin inspect` liefert Fakten zu einem Mitglied, und `/dara-admin log` listet die Entscheidungen auf.
    - `/dara-admin check` testet, was der Bot in einem Kanal braucht.
    - `/dara-admin end` und `/dara-admin void` entscheiden über eine Partie, `/dara-admin bar` und `/dara-admin unbar` über ein Mitglied.
    - `/dara-admin season` lässt die Wertungen von vorn beginnen.

## Hints and reviews

hint =
    💡 Versuch `{ $turn }`: Der Zug { $reason }.
    -# Mit einem Tipp zählt diese Partie nicht für die Computer-Rangliste.
hint-wins = gewinnt die Partie
hint-wins-next-turn = führt unabhängig von der Antwort mit deinem nächsten Zug zum Sieg
hint-captures = bildet eine Reihe und schlägt
hint-only-turn = ist deine einzige erlaubte Möglichkeit
hint-blocks = blockiert die Reihe in { $line }
hint-double-threat = droht mit zwei Reihen zugleich
hint-threatens = droht mit einer Reihe in { $line }
hint-prepares = bereitet für die Schiebephase eine Reihe in { $line } vor
hint-spoils = besetzt das Feld, das den zwei gegnerischen Steinen in { $line } zu einer Reihe fehlt
hint-pairs = bringt in { $line } zwei Steine für eine Reihe zusammen
hint-centre = besetzt das Zentrum, durch das die meisten Reihen laufen
hint-position = führt zu der Stellung, die der Engine am besten gefällt
line-file = Spalte { $file }
line-rank = Zeile { $rank }
review-working =
    🔎 Partie { $game } wird ausgewertet: { $percent } % fertig.
    -# Wenn es nicht weitergeht, fordere die Auswertung erneut an.
review-title = ### Auswertung von Partie { $game }: { $players }
review-accuracy = { $player }: **{ $percent } %** Genauigkeit
review-steady = Kein einzelner Zug hat diese Partie entschieden.
review-turning-points = **Wendepunkte**
review-step = ### Auswertung von Partie { $game }
review-chance = Gewinnchancen von Weiß: { $before } % → **{ $after } %**
verdict-best = { $player } spielte `{ $turn }`: der beste Zug.
verdict-good = { $player } spielte `{ $turn }`: ein guter Zug.
verdict-inaccuracy = { $player } spielte `{ $turn }`: eine **Ungenauigkeit**.
verdict-mistake = { $player } spielte `{ $turn }`: ein **Fehler**.
verdict-blunder = { $player } spielte `{ $turn }`: ein **Patzer**.

## Lessons, as named in assets/lessons.json

lesson-title = ### Lektion { $number } von { $count }: { $title }
lesson-try-again = ❌ { $why }
course-done = 🎓 **Das ist das ganze Spiel.** Bereit für eine echte Partie? Stufe 1 ist für den Einstieg gemacht.
lesson-drop = Setzen
lesson-drop-task-1 = Du hast Weiß und 12 Steine auf der Hand. Ihr setzt abwechselnd einen auf ein leeres Feld. Durch das Zentrum laufen die meisten Reihen: **Setze auf c3.**
lesson-drop-wrong-1 = Das ist erlaubt, aber wir wollen nach c3.
lesson-drop-task-2 = ✅ Schwarz hat mit c4 geantwortet. Du gewinnst mit Dreierreihen, und ein Paar ist ein Anfang: **Setze links oder rechts neben deinen Stein.**
lesson-drop-wrong-2 = Das liegt nicht in derselben Zeile neben c3. Versuch b3 oder d3.
lesson-drop-done = ✅ Ein Paar. Gesetzt wird, bis beide keine Steine mehr auf der Hand haben.
first-drop-note = -# Lektion 1 beginnt auf c3, weil sich darauf leicht aufbauen lässt. Tipps und der Eröffnungsführer beginnen vielleicht woanders: Die Engine plant für die Schiebephase und kann ein anderes Feld etwas höher bewerten.
lesson-ban = Noch keine Reihen
lesson-ban-task-1 = Ein Setzzug darf nie drei in eine Linie bringen, deshalb sind a3 und d3 durchgekreuzt. Aber du kannst vorsorgen: **Setze neben ein durchgekreuztes Feld**, damit du den Stein später dorthin schieben kannst.
lesson-ban-wrong-1 = Von dort führt kein einzelner Schritt nach a3 oder d3. Schau darüber, darunter oder daneben.
lesson-ban-done = ✅ Jetzt fehlt zur Reihe nur ein Schiebezug. Mit solcher Vorbereitung gewinnt man Partien.
lesson-slide = Schieben
lesson-slide-task-1 = Ist deine Hand leer, schiebst du pro Zug einen Stein: ein Feld nach oben, unten, links oder rechts. Das schwarze Paar in Zeile 3 braucht c3. **Schiebe vorher einen Stein dorthin**: Tippe auf ihn, dann auf das Feld.
lesson-slide-wrong-1 = So bleibt c3 frei. Dein Stein auf c2 ist nur einen Schritt entfernt.
lesson-slide-done = ✅ Blockiert. Es gibt keine Sprünge und keine Diagonalen: Ein Stein, der im Weg steht, bleibt im Weg.
lesson-capture = Reihen schlagen Steine
lesson-capture-task-1 = Bildest du durch Schieben eine Dreierreihe, waagerecht oder senkrecht, schlägst du einen gegnerischen Stein. Hier darf es jeder sein; welche geschützt sind, siehst du später. **Bilde eine Reihe und wähle dann, welchen Stein du schlägst.**
lesson-capture-wrong-1 = Das ergibt keine Reihe. Lass a3 und b3 stehen: Welcher andere Stein erreicht c3?
lesson-capture-done = ✅ Geschlagen. Bleiben der Gegenseite nur zwei Steine, gewinnst du. Du darfst einen Stein aus einer Reihe heraus- und wieder hineinschieben, um erneut zu schlagen.
lesson-four = Vier sind keine Reihe
lesson-four-task-1 = Nur genau drei zählen. Drei deiner Steine erreichen c3. **Wähle den, der schlägt.**
lesson-four-wrong-1 = Das ergibt keine Reihe aus genau drei Steinen. Schiebst du c2 nach c3, entsteht eine Viererlinie, und schiebst du b3 dorthin, bleibt eine Lücke. Welcher Stein ist übrig?
lesson-four-done = ✅ Genau drei. Ein vierter Stein in einer Linie ist verschenkt.
lesson-protection = Schutz
lesson-protection-task-1 = Steine in einer Dreierreihe leuchten golden und können nicht geschlagen werden. **Bilde deine Reihe und schlage den einzigen Stein, den du schlagen darfst.**
lesson-protection-wrong-1 = Das ergibt keine Reihe. Schiebe c2 hoch nach c3.
lesson-protection-done = ✅ Die schwarze Reihe war sicher, und deine ist es jetzt auch. Nur wenn alle Steine einer Seite in Reihen stehen, kann einer davon geschlagen werden.
lesson-double = Die Doppeldrohung
lesson-double-task-1 = Eine Drohung lässt sich blockieren, zwei nicht. **Finde den Schiebezug, der an beiden Enden von Zeile 3 mit einer Reihe droht.**
lesson-double-wrong-1 = Das ergibt höchstens eine Drohung. Bilde ein Paar in der Mitte von Zeile 3, sodass a2 und e3 es jeweils vervollständigen können.
lesson-double-task-2 = ✅ Schwarz hat d3 blockiert, konnte aber nicht beides verhindern. **Bilde die andere Reihe.**
lesson-double-wrong-2 = Die Reihe lässt sich immer noch bilden, auf a3.
lesson-double-done = ✅ Wer gut spielt, gewinnt so Steine.
lesson-trap = Einschließen
lesson-trap-task-1 = Wer keinen erlaubten Zug hat, verliert, egal mit wie vielen Steinen. **Versperre Schwarz den letzten Ausweg.**
lesson-trap-wrong-1 = Schwarz kann noch schieben. Der Ausweg ist c6.
lesson-trap-done = ✅ Eingeschlossen, und du gewinnst.

## Puzzles

puzzle-daily = ### Das heutige Rätsel, { $date }
puzzle-title = ### Rätsel { $number }
puzzle-facts = -# { $setup } · Schwierigkeit { $difficulty } · deine Rätselwertung { $rating }
goal-win-counter = { $side } zieht und **gewinnt einen Stein** { $turns ->
        [one] mit diesem Zug
       *[other] in { $turns } Zügen
    }, ohne selbst einen zu verlieren.
goal-defend = { $side } am Zug: Finde **die einzige Verteidigung** gegen einen Steinverlust.
goal-trap = { $side } am Zug: Die Gegenseite lässt sich { $turns ->
        [one] sofort
       *[other] in { $turns } Zügen
    } **einschließen**.
goal-win = { $side } zieht und **gewinnt** { $turns ->
        [one] sofort
       *[other] in { $turns } Zügen
    }.
puzzle-wrong = ❌ Mit `{ $turn }` klappt es nicht. Versuch es noch mal.
puzzle-right = ✅ Richtig. Der Gegenzug ist `{ $reply }`: Mach weiter.
puzzle-solved = 🎉 **Gelöst!**
puzzle-solution = Die Lösung: { $turns }
puzzle-rating = Rätselwertung: { $change }
puzzle-streak = 🔥 Tagesserie: { $days ->
        [one] 1 Tag
       *[other] { $days } Tage
    }
goal-best-drop = { $side } am Zug: Finde **einen Setzzug, der weit besser ist** als die übrigen.
puzzle-judged = -# Als richtig gilt: { $drops }. Das ist das Urteil der Engine, denn Setzzüge lassen sich nicht beweisen.

## Settings and privacy

settings =
    ## Deine Einstellungen
    Tippe auf eine, um sie zu ändern. Sie gelten auf jedem Server, und ein gemeinsames Brett richtet sich nach der Person, die am Zug ist.
    -# Erinnerungen erwähnen dich, wenn du in deiner Abwesenheit an den Zug kommst oder eine Partie endet, und wenn deine Zeit knapp wird. Sind Herausforderungen aus, kann dich niemand namentlich herausfordern. Die kompakte Steuerung geht Schritt für Schritt vor, mit vollen Bezeichnungen für Screenreader.
privacy =
    ## Was über dich gespeichert ist
    - Deine Discord-ID und dein Name auf jedem Server, auf dem du den Bot benutzt hast.
    - Deine Einstellungen und Sprache, deine Herausforderungen und deine Partien: ihre Züge, Zeiten, Ergebnisse und ihr Kanal.
    - Deine Wertungen und dein Fortschritt bei Lektionen und Rätseln.
    - Die Turniere, zu denen du dich angemeldet oder die du gewonnen oder veranstaltet hast.
    - Deine letzten Analysebretter und deine Patzer in ausgewerteten Partien.
    - Deine Links zum Live-Brett.
    - Wen du blockiert hast, wo du erwähnt werden wolltest, und Entscheidungen der Moderation, die von dir stammen oder dich betreffen.
    Keine deiner Nachrichten wird gelesen oder gespeichert. Die Daten eines Servers werden 30 Tage nach dem Entfernen des Bots gelöscht, oder ein Jahr nach der letzten Nutzung, wenn er nur die Befehle hinzugefügt hat. Die Datei unten ist deine Kopie.
privacy-policy = Die Datenschutzerklärung für den Betrieb dieses Bots: { $link }
erase-question =
    Deine Daten auf allen Servern löschen? Das lässt sich nicht rückgängig machen.
    - Deine laufenden Partien werden aufgegeben, und du wirst von deinen Turnieren abgemeldet.
    - Gelöscht werden deine ID, dein Name, deine Einstellungen, Wertungen, Titel, Rätsel, Analysen, Blockierungen, Erwähnungswünsche und Partien gegen den Computer.
    - Deine Partien gegen Menschen und alle deine Turnierpartien bleiben unter einem anonymen Schlüssel erhalten, damit die Wertungen und Tabellen der anderen weiter stimmen.
    - Wurdest du von der Moderation gesperrt, von einem Mitglied blockiert oder aus einem noch nicht beendeten Turnier entfernt, bleibt deine ID dafür gespeichert.
erased = Deine Daten wurden gelöscht. Wenn du den Bot wieder benutzt, fängst du von vorn an.
erased-but-backed-up = Ältere Sicherungen enthalten die Daten noch, bis sie gelöscht werden. Das dauert standardmäßig etwa eine Woche.
erased-but-barred = Eines bleibt: eine Ranglistensperre durch die Moderation, die deine ID enthält.

## Moderators

admin-title = ## Dara auf diesem Server, Saison { $season }
admin-everywhere = - Partien sind in jedem Kanal erlaubt.
admin-channels = - Partien sind in { $channels } und den zugehörigen Threads erlaubt.
admin-threads-on = - Jede Partie bekommt einen eigenen Thread.
admin-threads-off = - Partien bleiben in dem Kanal, in dem sie beginnen.
admin-variant = - Die Standardvariante ist { $variant }.
admin-end-question = Partie { $game } ({ $players }) ohne Ergebnis beenden?
admin-void-question = Partie { $game } ({ $players }) annullieren?
admin-bar-question = { $member } für die Rangliste sperren? Die Wertungen aller Saisons werden neu berechnet, als wären die Partien dieses Mitglieds nie gespielt worden. `/dara-admin unbar` macht das rückgängig.
admin-season-question = Saison { $season } beenden? Alle Wertungen beginnen von vorn, und die alten Tabellen bleiben sichtbar. Das lässt sich nicht rückgängig machen.
admin-end-done = Partie { $game } wurde beendet.
admin-void-done = Partie { $game } ist annulliert und zählt für keine Wertung und keine Tabelle.
admin-bar-done = { $member } ist gesperrt, und die Wertungen wurden neu berechnet.
admin-unbar-done = { $member } ist nicht mehr gesperrt, und die Wertungen wurden neu berechnet.
admin-season-done = Saison { $season } hat begonnen.
admin-clock = - Die Standardbedenkzeit: { $clock }.
admin-win-question = Den Sieg in Partie { $game } ({ $players }) an { $winner } vergeben?
admin-draw-question = Partie { $game } ({ $players }) für remis erklären?
admin-effect-stops = Die Partie endet damit endgültig.
admin-effect-ratings = Die Wertungen folgen der Entscheidung.
admin-effect-ratings-undone = Die Wertungen werden neu berechnet, als wäre die Partie nie gespielt worden.
admin-effect-no-ratings = Keine Wertung ändert sich.
admin-effect-too-short = Keine Wertung ändert sich: Die Partie bleibt ungewertet, weil nicht beide zweimal gezogen haben.
admin-effect-reversible = `/dara-admin end` mit `winner` kann ihr später noch ein Ergebnis geben.
admin-effect-final = Die Abschlusstabelle von **{ $name }** wird angepasst. Nach dieser Entscheidung gilt: { $verdict }
admin-effect-round-stands = Bei **{ $name }** ändern sich die Punkte dieser Partie, aber nicht, wer weitergekommen ist.
admin-effect-pairing = Bei **{ $name }** entscheidet die Partie mit darüber, wer weiterkommt. Bei Gleichstand spielt die Paarung bis zu zwei weitere Partien.
admin-effect-standings = Die Tabelle von **{ $name }** wird angepasst. Die Partie wird nicht wiederholt.
admin-effect-bar = Bis die Sperre aufgehoben ist, verliert das Mitglied seine Turnierpartien kampflos und steht auf dem letzten Platz. Seine Titel und Medaillen gehen an die Nächstplatzierten.
admin-zone = - Für Zeiten, die ohne Zeitzone eingegeben werden, gilt { $zone }.
admin-clear-question = Partie { $game } ist beschädigt und nicht lesbar. Ohne Ergebnis beenden? Das lässt sich nicht rückgängig machen.
admin-decide-done = Partie { $game } hat nun ihr Ergebnis.
admin-language = - Die Sprache öffentlicher Nachrichten: { $language }.
admin-language-auto = - Ein Brett folgt den Spielenden, wenn sie dieselbe Sprache haben. Andere öffentliche Nachrichten erscheinen in der Discord-Sprache des Servers.

## Illegal turns

turn-unreadable = Das kann ich nicht als Zug lesen. Schreibe `c3` zum Setzen, `c3-c4` zum Schieben und `c3-c4xe5` zum Schlagen.
turn-incomplete = Der Zug ist unvollständig. Gib ihn ganz ein, etwa `c3-c4xe5`, oder spiele ihn mit den Buttons [am Brett]({ $link }).
turn-too-long = Ein Zug hat höchstens { $most } Zeichen.
illegal-game-over = Die Partie ist vorbei.
illegal-off-board = { $square } liegt nicht auf dem Brett.
illegal-must-drop = Du hast noch Steine auf der Hand, also setze einen auf ein einzelnes Feld, etwa `c3`.
illegal-must-drop-pair = Du hast noch Steine auf der Hand, also setze zwei, etwa `c3,d4`.
illegal-must-slide = Deine Hand ist leer, also schiebst du: Wähle erst einen deiner Steine, dann sein Zielfeld.
illegal-occupied = { $square } ist besetzt.
illegal-named-twice = { $square } ist doppelt angegeben.
illegal-centre-first = Das Zentrum geht vor: c3, c4, d3 und d4 müssen vor allen anderen Feldern besetzt werden.
illegal-drop-joins-three = Ein Stein auf { $square } brächte drei oder mehr in eine Linie, und das ist in dieser Variante beim Setzen nicht erlaubt.
illegal-no-counter = Auf { $square } steht kein Stein.
illegal-not-yours = Der Stein auf { $square } gehört der Gegenseite.
illegal-frozen = Der Stein auf { $square } ist eingefroren, weil er Teil einer Reihe war.
illegal-stuck = Der Stein auf { $square } lässt sich nirgendwohin schieben.
illegal-not-adjacent = Ein Stein wird ein Feld nach oben, unten, links oder rechts geschoben, und { $to } liegt nicht neben { $from }.
illegal-slide-joins-four = Ein Schiebezug nach { $square } brächte vier oder mehr in eine Linie, und das verbietet diese Variante.
illegal-no-row = Dieser Schiebezug bildet keine Reihe aus genau drei Steinen, also schlägt er nichts.
illegal-must-capture = Dieser Schiebezug bildet eine Reihe, also muss er schlagen.
illegal-too-many-captures = Dieser Schiebezug schlägt nur { $count ->
        [one] einen Stein
       *[other] { $count } Steine
    }.
illegal-not-enemy = Auf { $square } steht kein gegnerischer Stein.
illegal-protected = { $square } steht in einer Dreierreihe und ist daher geschützt.
illegal-drop-joins-four = Ein Setzzug auf { $square } brächte vier oder mehr in eine Linie, und das verbietet diese Variante.

## Refusals

working = Ich arbeite daran…{ $queued ->
        [0] {""}
        [one] {" "}Eine Berechnung ist in der Warteschlange.
       *[other] {" "}{ $queued } Berechnungen sind in der Warteschlange.
    }
busy = Ich bin gerade ausgelastet, und es wurde nichts geändert. Bitte versuch es noch mal.
sorry = Entschuldige, bei mir ist etwas schiefgegangen. Deine Partien sind sicher: Bitte versuch es noch mal.
diagram-key = { $side }: `{ $letter }`, { $hand } auf der Hand
diagram-frozen = Kleinbuchstaben sind eingefroren
picture-refused = -# Discord lehnt meine Bilder hier ab, daher kommen sie als Text. `/dara-admin check` nennt der Moderation den Grund.
file-refused = Discord lehnt meine Dateien hier ab. `/dara-admin check` nennt der Moderation den Grund.
forum = { $channel } ist ein Forum und nimmt keine Nachrichten an. Wähle einen Textkanal.
bot-lacks = Ohne **{ $permissions }** kann ich in { $channel } nicht posten. Erlaube mir das unter „Kanal bearbeiten“ → „Berechtigungen“ oder wähle einen anderen Kanal.
permission =
    { $name ->
        [view-channel] Kanal anzeigen
        [send-messages] Nachrichten senden
        [attach-files] Dateien anhängen
        [create-public-threads] Öffentliche Threads erstellen
       *[send-messages-in-threads] Nachrichten in Threads senden
    }
check-no-discord = Ein Beispielbrett. Das hier ist nicht Discord, also gibt es nichts zu testen.
check-running = Dieser Kanal wird geprüft. Auf diesem Beispielbrett lässt sich nicht ziehen.
check-ping = Der Dara-Test erwähnt dich, { $name }. Diese Nachricht löscht sich selbst.
check-thread-name = Dara-Test
check-lacks-nothing = Es fehlt keine Berechtigung.
check-lacks = Hier fehlt: { $permissions }
check-probe =
    { $probe ->
        [reply] Ein Bild in einer Antwort
        [edit-reply] Ein Bild durch Bearbeiten einer Antwort
        [keep-picture] Ein Bild beim Bearbeiten behalten
        [emoji] Die eigenen Emojis des Bots
        [post] Ein Bild in einer Nachricht
        [edit-post] Ein Bild durch Bearbeiten einer Nachricht
        [ping] Eine Erwähnung
        [thread] Ein Thread
       *[delete] Löschen
    }
check-not-tried = { $what }: nicht getestet
check-instead = Stattdessen: { $probe ->
        [keep-picture] Jeder Schritt lädt das Bild erneut hoch.
        [emoji] Bretter haben Standard-Emojis.
        [post] Bretter werden höchstens als Text gepostet. Antworten funktionieren weiterhin.
        [ping] Niemand wird erinnert, und hier kann kein Turnier laufen.
        [thread] Bretter bleiben im Kanal, wenn sich kein Thread erstellen lässt.
        [delete] Ein altes Brett wird auf eine Zeile gekürzt.
       *[other] Das Brett kommt als Text, mit denselben Buttons.
    }
check-mend = Abhilfe: { $cause ->
        [permission] Erlaube dem Bot in diesem Kanal { $permissions }.
        [uploads-limited] Discord hat die Uploads dieses Servers eingeschränkt. Wende dich an den Discord-Support.
        [passing] Discord war langsam oder ausgelastet. Teste in ein paar Minuten noch mal.
        [no-emoji] Sie werden kurz nach dem Start registriert. Bleibt es dabei, steht der Grund im Log des Bots.
       *[other] Hier lässt sich nichts tun. Bitte gib das in einem Fehlerbericht an.
    }
check-look = -# Das Beispiel sollte ein Bild, sechs Zeilen mit je fünf Buttons und gut sichtbare Steine haben. Ziehen lässt sich darauf nicht. Du solltest einmal erwähnt worden sein. Wurde ein Thread erstellt, bleibt er leer und archiviert zurück, weil ich ihn nicht löschen darf.
answer-refused = Discord wollte meine Antwort nicht anzeigen, aber deine Aktion zählt trotzdem. `/dara board` zeigt den aktuellen Stand einer Partie.
card-gone = Diese Nachricht wird nicht mehr gebraucht und daher entfernt.
card-follows = Deine Aktion zählt. Die Nachricht dazu wird gleich aktualisiert.
too-fast = Das waren mehr als 100 Befehle und Klicks am Stück. Warte kurz: Pro Sekunde bekommst du zwei weitere.
unknown-input = Diesen Befehl oder dieses Bedienelement kenne ich nicht. `/dara help` zeigt, was ich kann.
old-control = Dieses Bedienelement ist veraltet, daher wurde nichts geändert. `/dara games` listet deine Partien auf, und `/dara help` zeigt, was ich kann.
bad-option = Das ist kein gültiger Wert für `{ $option }`. Wähle einen aus der Liste.
missing-option = Dieser Befehl braucht die Option `{ $option }`.
bad-game-number = `game` ist die Nummer einer Partie, etwa 12. `/dara games` listet deine auf.
no-such-variant = Die Varianten sind { $variants }.
no-such-board = { $variant } wird nur auf { $boards } gespielt.
no-such-game = Hier gibt es keine Partie { $game }.
no-running-game = Du hast hier keine laufende Partie. Starte eine mit `/dara challenge` oder `/dara play`.
no-finished-game = Du hast hier noch keine beendete Partie.
which-game = Du hast hier mehrere Partien. Welche meinst du?
not-a-player = Du spielst in dieser Partie nicht mit. Starte deine eigene mit `/dara challenge` oder `/dara play`.
not-your-turn = Du bist noch nicht am Zug.
drops-are-over = Die Setzphase ist vorbei, und die zwei Felder wurden nicht als Schiebezug gespielt. Zum Schieben gehört ein Bindestrich dazwischen, etwa `c3-c4`.
game-over = Partie { $game } ist vorbei.
out-of-time = In Partie { $game } ist die Zeit abgelaufen.
still-running = Partie { $game } läuft noch, und das geht nur bei beendeten Partien.
outdated = Dieser Button ist inzwischen überholt, daher wurde nichts geändert. `/dara board` zeigt den aktuellen Stand einer Partie.
wrong-channel = Auf diesem Server wird in { $channels } gespielt.
servers-only = Das geht nur auf einem Server, der den Bot hinzugefügt hat.
channels-only = Das geht nur in einem Kanal.
nobody-to-challenge = Hier ist sonst niemand. Fordere jemanden auf einem Server heraus oder spiele mit `/dara play` gegen mich.
cannot-be-public = Discord lässt diese App hier nicht öffentlich posten, also sähe niemand deine Herausforderung. Die Moderation kann externe Apps erlauben oder den Bot hinzufügen.
no-clocks-for-guests = Uhren gibt es nur auf einem Server, der den Bot hinzugefügt hat. Fordere noch mal ohne Uhr heraus.
no-clock-against-computer = Partien gegen den Computer haben keine Uhr. Lass `clock` weg oder nutze `/dara play`.
self-challenge = Du kannst dich nicht selbst herausfordern. Nenne jemand anderen oder spiele mit `/dara play` gegen den Computer.
bot-challenge = Andere Bots können nicht spielen. Fordere einen Menschen heraus oder spiele mit `/dara play` gegen mich.
bot-profile = Bots haben kein Profil.
challenges-off = Dieses Mitglied hat Herausforderungen ausgeschaltet.
too-many-games = Du hast { $most } laufende Partien, mehr geht nicht. Beende erst eine.
challenger-has-too-many-games = Die herausfordernde Person hat zu viele laufende Partien, um noch eine zu beginnen.
too-many-challenges = Du hast { $most } offene Herausforderungen, mehr geht nicht. Mit `/dara games` kannst du eine absagen.
challenged-too-often = Du hast dieses Mitglied in der letzten Stunde fünfmal herausgefordert. Lass ihm Zeit zu antworten.
challenges-too-often = In der letzten Stunde wurden { $most } deiner Herausforderungen nicht angenommen, mehr geht nicht. Versuch es später noch mal.
challenge-closed = Diese Herausforderung ist nicht mehr offen.
challenge-not-for-you = Diese Herausforderung gilt nicht dir. Erstelle deine eigene mit `/dara challenge`.
own-challenge = Das ist deine eigene Herausforderung. Warte auf eine Antwort oder sag sie ab.
challenger-only = Nur wer herausgefordert hat, kann die Herausforderung absagen.
rematch-offered = Du hast diese Revanche schon angeboten.
rematched = Die Revanche zu dieser Partie hat schon begonnen.
opponent-erased = Dein Gegenüber hat seine Daten gelöscht, daher ist keine Revanche möglich.
already-offered = Dein Angebot gilt noch.
own-offer = Das ist dein eigenes Angebot. Darauf muss dein Gegenüber antworten.
nothing-to-undo = Du hast noch keinen Zug gemacht.
too-early-to-claim = In einer Partie ohne Uhr kannst du den Sieg beanspruchen, sobald dein Gegenüber { $days } Tage lang nicht gezogen hat.
hints-only-against-computer = Tipps gibt es nur in Partien gegen den Computer.
no-turns-played = In dieser Partie wurde kein Zug gemacht.
one-review-at-a-time = Du kannst immer nur eine Partie auf einmal auswerten lassen. Deine letzte Auswertung läuft noch.
no-such-puzzle = Dieses Rätsel ist geschlossen. `/dara puzzle` gibt dir das nächste.
no-such-season = Diese Saison gab es auf diesem Server nicht.
not-a-moderator = Dafür brauchst du die Berechtigung „Server verwalten“.
too-many-channels = Partien lassen sich auf höchstens { $most } Kanäle beschränken.
channel-not-listed = Dieser Kanal steht nicht auf der Liste. Erlaube mit `allow` die gewünschten Kanäle, dann sind alle anderen ausgeschlossen.
already-void = Partie { $game } ist schon annulliert.
already-barred = Dieses Mitglied ist schon gesperrt.
not-barred = Dieses Mitglied ist nicht gesperrt.
ask-later = Das dauert zu lange, um es hier zu zeigen, aber ich arbeite weiter daran. Frag in ein paar Minuten noch mal.
damaged-game = Partie { $game } ist beschädigt und lässt sich weder spielen noch anzeigen. Solange sie läuft, kann die Moderation sie mit `/dara-admin end` beenden.
other-game = Dieser Button gehört zu einer Partie, die ich nicht mehr habe, daher wurde nichts geändert. `/dara games` listet deine auf.
already-started = Du hast diese Partie gerade erst gestartet, als Partie { $game }. `/dara board` holt sie nach unten.
draw-too-soon = Du kannst nur einmal in { $turns } eigenen Zügen Remis anbieten.
undo-declined = Dein Gegenüber hat die Rücknahme dieses Zugs abgelehnt.
too-many-undos = { $most } deiner Bitten um Rücknahme wurden nicht erfüllt, mehr geht in einer Partie nicht.
same-result = Partie { $game } hat dieses Ergebnis schon.
out-of-range = Dafür braucht es eine ganze Zahl von { $least } bis { $most }.
no-such-tournament = Dieses Turnier gibt es auf diesem Server nicht.
no-tournament-here = In diesem Kanal gibt es kein Turnier. Gib mit `tournament` eines an oder erstelle eines mit `/dara-tournament create`.
which-tournament = In diesem Kanal gibt es mehrere nicht beendete Turniere. Gib mit `tournament` eines an.
too-many-tournaments = Dieser Server hat { $most } nicht beendete Turniere, mehr geht nicht. Warte, bis eines endet, oder sag eines ab.
bad-tournament-name = Ein Turniername hat 1 bis { $most } Zeichen.
option-of-other-format = `{ $option }` gibt es nur bei `format:{ $format }`.
tournament-needs-clock = Ein Turnier braucht eine Uhr, sonst könnte eine Partie eine Runde ewig aufhalten. Wähle eine oder lass `clock` weg.
bad-start = Das kann ich nicht als Beginn lesen. Gib eine Wartezeit wie `45m` ein oder eine Zeit wie `19:00`, `tomorrow 6pm` oder `2027-03-05 19:00 Africa/Lagos`. Zu einem Tag gehört eine Uhrzeit.
start-in-past = Das wäre am { $when }, also in der Vergangenheit. Ohne Zeitzonenangabe gilt die mit `/dara-admin timezone` festgelegte Zone, sonst UTC.
start-passed = Das ist schon vorbei: { $when }
start-examples = Etwa 45m, 19:00, morgen 18 Uhr oder 2027-03-05 19:00
ambiguous-start = Das kann { $first } oder { $second } heißen. Wähle einen der Vorschläge oder schreibe es wie `20:00`, `in 20h` oder `2027-03-05 20:00`.
ambiguous-zone = { $zone } steht für mehrere Zeitzonen. Nenne eine Stadt, etwa `Europe/London`.
no-such-zone = Diese Zeitzone kenne ich nicht. Nenne eine Großstadt, etwa `Africa/Lagos`, oder den Abstand zu UTC, etwa `UTC+1`.
clocks-change = Dann wird die Uhr umgestellt, also gibt es diese Zeit zweimal oder gar nicht. Ergänze den Abstand zu UTC, etwa `+01:00`.
start-too-far = Ein Turnier kann spätestens in { $most } Tagen beginnen.
organiser-only = Das dürfen nur die Turnierleitung und Mitglieder mit „Events verwalten“.
tournament-begun = Dieses Turnier hat schon begonnen.
tournament-over = Dieses Turnier ist vorbei.
tournament-paused = Dieses Turnier ist pausiert. `/dara-tournament resume` setzt es fort.
tournament-held =
    Ich habe dein Turnier { $name } pausiert, damit niemand kampflos eine Partie verliert, die sich nicht spielen ließ.
    { $cause ->
        [cannot-post] Ich kann in { $channel } nicht posten. `/dara-admin check` sagt dir dort, was du mir erlauben musst.
        [channel-deleted] Sein Kanal wurde gelöscht. Es kann in einem anderen weitergehen.
        [bot-removed] Ich wurde vom Server entfernt und muss wieder hinzugefügt werden.
       *[outage] Ich war offline, und die Teilnehmenden sind vielleicht nicht mehr da. Sag ihnen, wann es weitergeht.
    }
    Nutze dann `/dara-tournament resume tournament:#{ $number }` in dem Kanal, in dem es weitergehen soll.
tournament-not-paused = Dieses Turnier ist nicht pausiert.
already-removed = Dieses Mitglied wurde schon entfernt. `/dara-tournament readmit` lässt es wieder zu.
not-removed = Dieses Mitglied wurde nicht aus dem Turnier entfernt.
wait-for-white = Du bist noch nicht am Zug, aber ich habe vermerkt, dass du da bist. Kommt Weiß nicht, gewinnst du kampflos.
too-few-entrants = Ein Turnier braucht mindestens zwei Teilnehmende. Der Computer kann dazugehören: Wähle in der Nachricht des Turniers eine Stufe.
tournament-full = Dieses Turnier ist voll: Es hat Platz für { $most } Teilnehmende.
entry-closed = Dieses Turnier nimmt keine Anmeldungen mehr an.
already-entered = Du bist für dieses Turnier schon angemeldet.
not-entered = Du nimmst an diesem Turnier nicht teil.
not-an-entrant = Dieses Mitglied nimmt am Turnier nicht teil.
removed-from-tournament = Du wurdest aus diesem Turnier entfernt. Nur die Turnierleitung kann dich wieder zulassen.
barred-from-tournaments = Die Moderation hat dich für die Tabellen dieses Servers gesperrt, und dazu zählen auch seine Turniere.
arena-not-on = In dieser Arena gibt es gerade keine neuen Paarungen.
finish-game-first = Du hast in dieser Arena eine laufende Partie. Drücke „Bereit“, sobald sie vorbei ist.
no-help-in-tournament = In einer Turnierpartie gibt es weder Tipps noch Rücknahmen.

## Tournaments

format-swiss = Schweizer System
format-round-robin = Rundenturnier
format-knockout = K.-o.-Turnier
format-arena = Arena
format-swiss-rounds = Schweizer System, { $rounds ->
        [one] eine Runde
       *[other] { $rounds } Runden
    }
format-league = Liga, { $days ->
        [one] jeden Tag
       *[other] alle { $days } Tage
    } eine Runde
format-arena-minutes = Arena, { $minutes ->
        [one] eine Minute
       *[other] { $minutes } Minuten
    }
every-days = { $days ->
        [one] Jeden Tag
       *[other] Alle { $days } Tage
    }
tournament-two-games = zwei Partien pro Paarung
tournament-starts = Beginn: { $when }, { $wait }.
tournament-starts-by-hand = Beginnt, wenn die Turnierleitung „Start“ drückt.
tournament-entrants = **Teilnehmende: { $count }** von höchstens { $most }
tournament-more = -# Und { $count } mehr.
tournament-newcomer = -# Du wirst erwähnt, wenn eine deiner Partien beginnt. Neu bei Dara? Mit `/dara learn` lernst du es in fünf Minuten.
tournament-repeats = ⚠️ { $players } Teilnehmende können nur { $rounds ->
        [one] eine Runde
       *[other] { $rounds } Runden
    } ohne doppelte Paarung spielen, daher treffen manche erneut aufeinander.
tournament-round = ### Runde { $round } von { $rounds }
tournament-next-round = Runde { $round } beginnt { $when }.
tournament-tie-breaks = -# In Klammern, was bei Gleichstand entscheidet: { $names }.
tournament-by-round = -# Geordnet nach erreichter Runde.
tournament-won = { $count ->
        [0] Niemand hat gewonnen.
        [one] 🏆 { $winners } gewinnt!
       *[other] 🏆 { $winners } teilen sich den Sieg!
    }
tournament-result = { $name } ist vorbei. { $verdict }
tournament-cancelled = Dieses Turnier wurde abgesagt.
tournament-too-few = Dieses Turnier wurde abgesagt, weil es weniger als zwei Anmeldungen gab.
tournament-lapsed = Dieses Turnier ist verfallen, weil es niemand innerhalb von 30 Tagen gestartet hat.
tournament-nothing-yet = Hier gibt es noch nichts.
tournament-occasion = { $name }, Runde { $round }
tournament-call =
    { $players }: Das ist eure Partie bei { $occasion }.
    -# Schwarz: Solange Weiß noch nicht gezogen hat, tippe auf ein beliebiges Feld, um zu zeigen, dass du da bist.
tournament-started = Du hast { $name } gestartet.
tournament-joined = Du hast dich für { $name } angemeldet. Du wirst erwähnt, wenn eine deiner Partien beginnt.
tournament-left = Du hast dich von { $name } abgemeldet. Hat eine deiner Partien schon begonnen, läuft sie weiter.
tournament-cancel-question = **{ $name }** absagen? Dann gewinnt niemand das Turnier. Partien, in denen beide zweimal gezogen haben, laufen weiter, die anderen werden beendet.
tournament-cancel-done = Du hast { $name } abgesagt.
tournament-remove-question = { $member } aus **{ $name }** entfernen? Das Mitglied verliert jede laufende Partie kampflos und kommt auf den letzten Platz. Nur `/dara-tournament readmit` lässt es wieder zu.
tournament-remove-done = Du hast { $member } aus { $name } entfernt.
tournament-readmitted = { $member } nimmt wieder an { $name } teil. Kampflos verlorene Partien bleiben verloren.
tournament-removal-lifted = { $member } ist nicht mehr von { $name } ausgeschlossen und kann sich wie jedes Mitglied anmelden.
tournament-reminder = { $players }: { $name } beginnt am { $when }, { $wait }.
tournament-reschedule-question = Soll { $name } später beginnen als am { $when }? Für jede andere Zeit nutze `/dara-tournament reschedule`.
tournament-rescheduled = { $name } beginnt jetzt am { $when }. Die Teilnehmenden bleiben angemeldet und werden benachrichtigt.
tournament-pause-done = Du hast { $name } pausiert. Laufende Partien gehen weiter, und nichts Neues beginnt, bis du das Turnier fortsetzt.
tournament-resume-done = Du hast { $name } fortgesetzt. Alle Termine verschieben sich um die Dauer der Pause.
tournament-paused-open = ⏸️ Pausiert. Das Turnier beginnt erst, wenn die Turnierleitung es fortsetzt.
tournament-paused-running = ⏸️ Pausiert. Laufende Partien gehen weiter, neue beginnen erst, wenn die Turnierleitung das Turnier fortsetzt.
tournament-export = Aus { $name }.
entrant-withdrawn = abgemeldet
entrant-removed = entfernt
entrant-barred = gesperrt
entrant-no-show = nicht angetreten
entrant-ready = bereit
pairing-round = R{ $round }
pairing-bye = { $player } hat ein Freilos, das als Sieg zählt
pairing-sits-out = { $player } setzt aus
pairing-forfeit = (kampflos)
pairing-void = (annulliert)
arena-on =
    ### Die Arena schließt { $when }
    Drücke nach jeder Partie „Bereit“, dann bekommst du eine neue Paarung.
arena-closing = ### Die Zeit ist um, die letzten Partien laufen noch
arena-call = { $players }: { $name } hat begonnen. Drücke „Bereit“, wenn du da bist.
arena-ready = Du hast bei { $name } um eine Partie gebeten und wirst erwähnt, wenn sie beginnt. Kommt in zehn Minuten keine zustande, drücke erneut „Bereit“.
arena-paused = Du machst bei { $name } Pause. Drücke „Bereit“, um weiterzuspielen.
tie-break-buchholz = Buchholz
tie-break-sonneborn-berger = Sonneborn-Berger
tie-break-head-to-head = direkter Vergleich
tournament-small-figures = -# Im Bild ist eine kleine Zahl der Platz des Gegenübers.

## Study: errors, the analysis board, positions and fair play

reason-wins-next-turn = führt unabhängig von der Antwort einen Zug später zum Sieg
reason-only-turn = ist die einzige erlaubte Möglichkeit
reason-spoils = besetzt das Feld, das den zwei Steinen der anderen Seite in { $line } zu einer Reihe fehlt
why-allowed = Nach `{ $turn }` ist `{ $reply }` die beste Antwort für { $side }: Der Zug { $reason }.
why-line = Die Zugfolge der Engine, deren erste Züge auf dem Brett nummeriert sind: { $turns }
why-behind = An ihrem Ende steht { $side } um { $count ->
        [one] einen Stein
       *[other] { $count } Steine
    } schlechter als nach dem besten Zug.
why-ended = `{ $turn }` hat die Partie beendet, obwohl noch mehr drin war.
retry-task = { $side } am Zug. In der Partie kam `{ $turn }`: **Finde einen besseren Zug.**
retry-wrong = ❌ `{ $turn }` verschenkt zu viel. Versuch es noch mal.
retry-found = 🎉 **`{ $turn }` ist auch die Wahl der Engine.**
retry-as-good = 🎉 **`{ $turn }` ist gut**, etwa so gut wie die Wahl der Engine.
retry-best =
    Besser als `{ $turn }` war `{ $best }`: Der Zug { $reason }.
    Die Gewinnchancen von Weiß liegen danach bei **{ $kept } %**, nach dem Partiezug bei { $after } %.
mistakes-title = ### Dein Patzer in Partie { $game }
mistakes-left = -# { $count ->
        [one] Das ist der letzte, den du noch ausbessern musst.
       *[other] Du hast noch { $count } auszubessern.
    }
mistakes-comes-back = -# Dieser kommt wieder, bis du im ersten Versuch einen guten Zug findest.
no-mistakes-left = Du hast hier keine Patzer auszubessern. Sie werden aus deinen Partien gesammelt, sobald diese ausgewertet sind: Versuch `/dara review`.
analysis-title = ### Analyse: { $setup }
analysis-guide = ### Eröffnungsführer: { $setup }
analysis-turns = Züge: { $turns }
analysis-variation = Dein Abspiel: { $turns }
analysis-to-play = { $side } am Zug.
analysis-won = { $side } hat gewonnen.
analysis-drawn = Die Partie ist remis.
analysis-best = - `{ $turn }`: Chancen ⚪ { $white } % · ⚫ { $black } %
analysis-shared = **{ $player }** teilt eine Stellung aus { $setup }.
one-thing-to-analyse = Gib nur eines von `game`, `position` und `file` an. Für den Eröffnungsführer gib keines davon an, bei Bedarf aber `variant` und `board`.
no-such-study = Dieses Analysebrett ist geschlossen: Ich behalte deine letzten { $most }. `/dara analyse` öffnet ein neues.
bad-record = Ich kann diese Datei nicht als Partieprotokoll lesen: { $cause }.
file-too-large = Diese Datei ist größer als die 1 MiB, die ein Partieprotokoll haben darf.
file-not-text = Diese Datei ist kein reiner Text. Speichere das Protokoll als UTF-8 oder hol es dir mit `/dara export`.
file-not-from-discord = Diese Datei liegt auf einem Host, von dem ich nichts laden darf. Füge stattdessen eine Stellung daraus bei `position` ein.
file-not-fetched = Discord hat mir diese Datei nicht gegeben. Bitte häng sie noch mal an.
bad-position = Das ist keine Stellung. { $cause }
position-fields = Schreibe die Variante, das Brett, die Seite am Zug, die Zahl der Steine auf der Hand für beide Seiten und die Schiebezüge seit dem letzten Schlagen, etwa `dara ...../...../...../..w../...../..... b 11 12 0`. Bei Shiva kommen die Reihen hinzu, die jede Seite gebildet hat.
position-shape = Das Brett besteht aus sechs gleich breiten Zeilen, verbunden durch `/`.
position-symbol = Das Brett enthält „{ $symbol }“, aber ein Feld ist `.`, `w` oder `b`, bei Shiva auch ein eingefrorenes `W` oder `B`.
position-mover = Die Seite am Zug ist `w` oder `b`, kleingeschrieben.
position-number = Auf die Seite am Zug müssen kleine ganze Zahlen folgen: die Steine auf der Hand, die Zahl der Schiebezüge und bei Shiva die Reihen.
position-counters = Eine Seite hat höchstens { $most } Steine, Brett und Hand zusammen.
position-frozen = Nur bei Shiva gibt es eingefrorene Steine. Schreibe `w` und `b` klein.
position-hands = Ist Weiß am Zug, müssen beide gleich viele Steine auf der Hand haben. Ist Schwarz am Zug, haben beide keine mehr, oder Schwarz hat Steine für einen Setzzug mehr.
position-odd-pairs = In der Setzphase von Dala müssen die Steine auf jeder Hand und die leeren Zentrumsfelder jeweils eine gerade Zahl ergeben.
position-over = In dieser Stellung ist die Partie schon vorbei.
position-of-other-setup = Diese Stellung gehört zu einer anderen Variante oder einem anderen Brett. Sie nennt beides selbst, also lass `variant` und `board` weg.
position-not-rated = Eine Partie aus einer Stellung kann nicht gewertet werden. Lass `rated` weg.
near-own-rated-game = Hier schweigt die Engine: Das ist einer gewerteten Partie oder Turnierpartie zu ähnlich, die du gerade spielst. Frag noch mal, wenn sie beendet ist.
near-rated-game = Hier schweigt die Engine: Das ist Partie { $game } zu ähnlich, einer gewerteten Partie oder Turnierpartie, die noch läuft. Frag noch mal, wenn sie weiter fortgeschritten ist.
near-open-puzzle = Hier schweigt die Engine: Das ist einem Rätsel zu ähnlich, von dem deine Serie oder Wertung noch abhängt. Löse es zuerst oder lass dir die Lösung zeigen: `/dara puzzle`.

## The lobby

command-dara-lobby = Sieh, wer spielen will und wo du zuschauen oder mitmachen kannst
lobby-title = ## Lobby
lobby-challenges = ### Auf Partiesuche
lobby-no-challenges = Gerade niemand. Mit **Partie suchen** stehst du hier.
lobby-side = spielt { $side }
lobby-games = ### Laufende Partien
lobby-reach = -# Diese Liste umfasst diesen Kanal und den Stammkanal des Servers, falls es einen gibt.
lobby-reach-home = -# Diese Liste umfasst diesen Kanal und aktualisiert sich selbst.
button-lobby-accept = { $number } annehmen · { $opponent }
button-lobby-watch = Partie { $game } sehen
button-lobby-seek = Partie suchen
button-lobby-more = Mehr
button-lobby-move = In die Lobby verlegen
button-play-meanwhile = Solange gegen Computer
button-alert-on = Bei Partien erwähnen
button-alert-off = Nicht mehr erwähnen
alert-on = 🔔 Du wirst erwähnt, wenn hier oder im Stammkanal jemand eine Partie sucht, höchstens einmal pro Stunde.
alert-off = 🔕 Du wirst nicht mehr erwähnt, wenn auf diesem Server jemand eine Partie sucht.
challenge-alerts = -# 🔔 { $members }: Du wolltest von Partien erfahren. Mit `/dara lobby` schaltest du das aus.
challenge-still-there = { $opponent }, { $challenger } will die Partie spielen, die du gesucht hast. Die Bedenkzeit ist kurz, also nimm an, wenn du noch da bist.
challenge-not-ready = { $opponent } war nicht bereit für eine Partie gegen { $challenger }.
challenge-elsewhere = Deine Herausforderung steht [im Kanal der Lobby]({ $link }).
started-elsewhere = [Partie { $game }]({ $link }) läuft in dem Kanal, in dem dein Gegenüber gewartet hat.
not-your-challenge = Nur wer herausgefordert hat, kann die Herausforderung in einen anderen Kanal verlegen.
no-home = Dieser Server hat keinen Stammkanal, in dem gespielt wird.
button-block = Blockieren
button-unblock = Freigeben
button-unblock-number = { $number } freigeben
button-blocks = Blockierte
blocks-done = Du hast { $member } auf allen Servern blockiert. Ihr werdet einander nicht zugeteilt und könnt euch nicht gegenseitig herausfordern. Das Mitglied wird nicht benachrichtigt.
blocks-title = ## Von dir blockierte Mitglieder
blocks-none = Du hast niemanden blockiert. **Blockieren** findest du im `/dara profile` eines Mitglieds.
cannot-pair = Mit diesem Mitglied kannst du keine Partie beginnen.
you-blocked = Du hast dieses Mitglied blockiert. Mit `/dara settings` kannst du es wieder freigeben.
self-block = Du kannst dich nicht selbst blockieren.
too-many-blocks = Du hast { $most } Mitglieder blockiert, mehr geht nicht. Mit `/dara settings` kannst du eines wieder freigeben.
lobby-tournaments = ### Turniere
lobby-entrants = { $count ->
        [one] 1 Anmeldung
       *[other] { $count } Anmeldungen
    }
lobby-starts = beginnt { $when }
lobby-under-way = läuft
button-lobby-join = Anmelden: { $name }
button-lobby-position = Stellung { $number } sehen · { $opponent }
already-seeking = Du suchst schon eine solche Partie. Mit `/dara games` kannst du deine Herausforderung absagen.

## The home channel and the daily puzzle

command-dara-admin-home = Wähle den Kanal für Live-Lobby, Rangliste und Tagesrätsel
option-channel = Ein für alle sichtbarer Textkanal (Standard: keiner, dann wird nichts mehr gepostet)
admin-no-home = - Es gibt keinen Stammkanal, also poste ich nichts von selbst. Mit `/dara-admin home` wählst du einen.
admin-home = - Der Stammkanal ist { $channel }. Dort führe ich eine Lobby und eine Rangliste, die du anheften kannst, und poste das Tagesrätsel, einen Wochenrückblick und das Podium jeder Saison. Die Herausforderungen und Partien dieses Kanals stehen in der Lobby jedes Mitglieds.
admin-home-lost = - ⚠️ Ich konnte dort nicht posten. Erlaube mir, den Kanal anzuzeigen, Nachrichten zu senden und Dateien anzuhängen, und wähle ihn dann erneut.
admin-home-no-games = - ⚠️ Partien sind dort nicht erlaubt, daher bleibt die Lobby dort leer. Mit `/dara-admin channels` kannst du sie erlauben.
daily-title = ### Das Tagesrätsel vom { $date }
daily-facts = -# Schwierigkeit { $difficulty } · Fristende { $when }
daily-solvers = { $count ->
        [0] Hier hat es noch niemand gelöst.
        [one] **1** Mitglied hat es gelöst.
       *[other] **{ $count }** Mitglieder haben es gelöst.
    }
daily-closed = Der Tag dieses Rätsels ist vorbei. { $count ->
        [0] Hier hat es niemand gelöst.
        [one] **1** Mitglied hat es gelöst.
       *[other] **{ $count }** Mitglieder haben es gelöst.
    }
daily-shared = 🧩 **{ $player }** hat das Tagesrätsel vom { $date } { $tries ->
        [one] im ersten Versuch
       *[other] in { $tries } Versuchen
    } gelöst.
daily-at-stake = -# Fristende für deine Serie: { $when }.{ $days ->
        [0] {""}
        [one] {" "}Lässt du dir die Lösung zeigen, endet deine Serie von 1 Tag.
       *[other] {" "}Lässt du dir die Lösung zeigen, endet deine Serie von { $days } Tagen.
    }
daily-done = ✅ Dieses hast du gelöst. Tagesserie: { $days }
daily-late = -# Der Tag dieses Rätsels ist vorbei, daher zählt es nicht mehr für eine Serie. `/dara puzzle` hat das heutige.
daily-forfeited = -# Du hast die Lösung dieses Rätsels gesehen, daher zählt es nicht, und deine Serie beginnt morgen von vorn.
button-solve = Lösen
button-share-result = Ergebnis teilen
daily-over = Der Tag dieses Rätsels ist vorbei. `/dara puzzle` hat das heutige.
nothing-to-share = Du hast das heutige Rätsel hier nicht gelöst. `/dara puzzle` öffnet es.
already-shared = Du hast dein heutiges Ergebnis schon geteilt.
recap-title = ## Die Woche vom { $date }
recap-so-far = ## Die Woche vom { $date }, bisher
recap-play = { $games ->
        [0] Keine Partie wurde beendet.
        [one] 1 Partie wurde beendet.
       *[other] { $games } Partien wurden beendet.
    }{ $players ->
        [0] {""}
        [one] {" "}1 Mitglied hat gespielt.
       *[other] {" "}{ $players } Mitglieder haben gespielt.
    }
recap-climb = 📈 Der größte Aufstieg: **{ $player }**, +{ $points } in { $variant }.
recap-upset = ⚡ Die größte Überraschung: { $winner } hat in Partie { $game } gegen { $loser } gewonnen.
recap-best = 🎬 Die Partie der Woche ist Partie { $game }: { $players }
podium-title = ## Das Podium der Saison { $season }
podium-variant = ### { $variant }, { $players ->
        [one] 1 Person
       *[other] { $players } Personen
    }
button-week = Diese Woche
button-my-place = Mein Platz & Tabellen
admin-home-pending = - Falls dort nichts erscheint, erlaube mir, den Kanal anzuzeigen, Nachrichten zu senden und Dateien anzuhängen, und wähle ihn dann erneut.

## Inspections and the log of rulings

command-dara-admin-inspect = Zeige Fakten zu den gewerteten Partien eines Mitglieds
command-dara-admin-check = Teste in diesem Kanal alles, was der Bot von Discord braucht
command-dara-admin-log = Lies die Entscheidungen der Moderation
inspect-title = ## Fakten zu { $member }
inspect-games = { $count ->
        [0] Das Mitglied hat auf diesem Server keine Partien.
        [one] Das Mitglied hat auf diesem Server 1 Partie. Gewertet: { $record }.
       *[other] Von den letzten { $count } Partien des Mitglieds auf diesem Server ergaben die gewerteten { $record }.
    }
inspect-opponents = **Personen, gegen die es mehrere gewertete Partien gab:** { $count }
inspect-opponent = - { $opponent }, { $count } Partien: { $record }
inspect-short = **Gewertete Partien, entschieden in unter { $turns } Zügen:** { $count }
inspect-short-wins = - { $count } gewonnen: { $games }
inspect-short-losses = - { $count } verloren: { $games }
inspect-reviews = **Letzte gewertete Partien mit Auswertung:** { $count }
inspect-accuracy = - { $percent } % Genauigkeit im Schnitt: { $games }
inspect-overlaps = **Partien gegen den Computer während einer gewerteten Partie:** { $count }
inspect-overlap = - #{ $computer } während #{ $rated }
inspect-caution = -# Das sind Fakten, kein Urteil: Freunde spielen oft miteinander, und eine langsame Partie überschneidet sich mit allem. `/dara review` ergänzt die Genauigkeit einer Partie.
log-title = ## Entscheidungen, neueste zuerst
log-empty = Auf diesem Server wurde keine Entscheidung verzeichnet.
log-end = { $moderator } hat Partie { $number } ohne Ergebnis beendet.
log-void = { $moderator } hat Partie { $number } annulliert.
log-white = { $moderator } hat den Sieg in Partie { $number } an Weiß vergeben.
log-black = { $moderator } hat den Sieg in Partie { $number } an Schwarz vergeben.
log-draw = { $moderator } hat Partie { $number } für remis erklärt.
log-bar = { $moderator } hat { $member } gesperrt.
log-unbar = { $moderator } hat die Sperre für { $member } aufgehoben.
log-season = { $moderator } hat Saison { $number } beendet.
admin-bar-question-unrated = { $member } für die Rangliste sperren? Das Mitglied hat hier keine gewerteten Partien, also ändert sich keine Wertung, und seine künftigen Partien zählen nicht. Falls es seine Daten gelöscht hat, sind seine alten Partien anonym, und eine Sperre erfasst sie nicht: `/dara-admin void` entfernt sie einzeln.
admin-bar-done-unrated = { $member } ist gesperrt. Das Mitglied hat hier keine gewerteten Partien, also hat sich keine Wertung geändert.
admin-unbar-done-unrated = { $member } ist nicht mehr gesperrt. Das Mitglied hat hier keine gewerteten Partien, also hat sich keine Wertung geändert.
bot-bar = Bots stehen in keiner Rangliste und lassen sich daher nicht sperren.

## The live board: its links in Discord, and then its page's words, which are plain text

command-dara-live = Hol dir einen privaten Link zum Live-Brett, zum Spielen oder Zusehen
button-live = Live-Brett
button-watch = Live zusehen
button-replace-links = Links ersetzen
live-seat =
    ## [Partie { $game } am Live-Brett spielen]({ $link })
    Tippe die Steine an oder zieh sie. Das Brett hier funktioniert weiterhin.
    -# Behalte diesen Link für dich: Wer ihn hat, spielt in deinem Namen. Er verfällt in { $days } Tagen.
live-watch =
    ## [Partie { $game } live verfolgen]({ $link })
    -# Mit diesem Link kann man nur zusehen. Er verfällt in { $days } Tagen.
live-replaced = Deine früheren Links funktionieren nicht mehr.
no-live-board = Das Live-Brett ist ausgeschaltet. Wer diesen Bot betreibt, kann ihm eine Webadresse geben und es so einschalten.
web-connecting = Verbindung wird hergestellt…
web-offline = Keine Verbindung. Deine Partie ist sicher, und diese Seite aktualisiert sich von selbst.
web-no-link = Um hier eine Partie zu öffnen, gib in Discord /dara live ein und folge dem Link.
web-dead-link = Dieser Link ist verfallen oder wurde ersetzt. Mit /dara live bekommst du in Discord einen neuen.
web-no-game = Diese Partie lässt sich nicht mehr anzeigen. /dara games listet in Discord deine auf.
web-too-many-pages = Mit deinen Links sind zu viele Seiten geöffnet. Schließe eine, dann geht es hier weiter.
web-crowded = Das Live-Brett ist voll. Diese Seite versucht es weiter, und das Brett in Discord funktioniert nach wie vor.
web-too-fast = Diese Seite hat zu viel auf einmal gesendet. Gleich geht es weiter.
web-bad-message = Diese Seite hat etwas Unlesbares gesendet. Bitte lade sie neu.
web-outdated = Die Partie war schon weiter, daher wurde nichts geändert.
web-wrong-channel = Im Kanal dieser Partie darf nicht mehr gespielt werden. Starte die nächste in Discord.
web-awaiting-opponent = Du bist bereit. Deine nächste Partie erscheint hier.
web-your-turn = Du bist am Zug
web-prompt-drop = Dein Zug: Setze einen Stein.
web-prompt-pair = Dein Zug: Setze zwei Steine.
web-prompt-second = Setze den zweiten Stein.
web-prompt-counter = Dein Zug: Schiebe einen Stein.
web-prompt-target = Wohin schiebst du { $square }?
web-prompt-victim = Eine Reihe! Schlage einen Stein.
web-sending = Dein Zug wird gesendet…
web-to-play = { $player } ist am Zug.
web-held = { $player } wartet, bis eine gewertete Partie mit ähnlicher Stellung beendet ist.
web-played = { $player } hat { $turn } gespielt.
web-start = Der Anfang der Partie.
web-earlier = Eine frühere Stellung: Tippe aufs Brett, um zurückzukehren.
web-taken-back = Ein Zug wurde zurückgenommen.
web-next-game = Die nächste Partie hat begonnen.
web-first-turn = erster Zug
web-undo = Rücknahme
web-draw = Remis bieten
web-resign = Aufgeben
web-claim = Sieg fordern
web-rematch = Revanche
web-next-level = Nächste Stufe
web-ready = Bereit
web-offered = Angeboten…
web-accept = Annehmen
web-decline = Ablehnen
web-cancel = Weiterspielen
web-resign-question = Diese Partie aufgeben?
web-draw-offer = Dein Gegenüber bietet Remis an.
web-undo-offer = Rücknahme erlauben?
web-rematch-offer = Dein Gegenüber will eine Revanche.
web-declined = Dein Angebot wurde nicht angenommen.
web-board = Das Brett
web-keys = Die Pfeiltasten wechseln das Feld, die Eingabetaste wählt es aus, und Escape beginnt den Zug von vorn.
web-empty = leer
web-white = weiß
web-black = schwarz
web-frozen = eingefroren
web-in-row = in einer Reihe
web-chosen = ausgewählt
web-can-choose = wählbar
web-can-take = kann geschlagen werden
web-hand = Auf der Hand: { $count }
web-captives = Geschlagen: { $count }
web-rows-made = Gebildete Reihen: { $count }
web-turns = Die Züge
web-first = Zum Anfang
web-previous = Einen Zug zurück
web-next = Einen Zug vor
web-last = Zum letzten Zug
web-sound = Ton

## The demo: its page's words, which are plain text but for `code`, and then its refusals

page-title = Dara-Demo
page-about = Der echte Bot, auf diesem Computer. Nichts hiervon geht an Discord.
page-language = Sprache
page-channels = Kanäle
page-messages = Nachrichten
page-suggestions = Vorschläge
page-stopped = Die Demo wurde beendet. Führe `dara demo` aus, um weiterzumachen.
page-not-running = Die Demo läuft nicht.
page-welcome = Willkommen bei Dara
page-introduction = Ein Spiel aus Nigeria: Setze deine Steine, schiebe sie zu Dreierreihen zusammen und schlage für jede Reihe einen gegnerischen Stein. Starte mit einem Klick oder gib `/` ein, um alle Befehle zu sehen.
page-play = Gegen den Computer
page-play-detail = Stufe 1 von 8, und du beginnst
page-live = Live-Brett ausprobieren
page-live-detail = Folge dem Link und tippe die Steine an oder zieh sie
page-learn = Spiel lernen
page-learn-detail = Fünf Minuten, am echten Brett
page-challenge = Freunde herausfordern
page-challenge-detail = Zum Annehmen dann unten das Mitglied wechseln
page-tournament = Turnier veranstalten
page-tournament-detail = Melde dich und den Computer an und drücke „Start“
page-tournament-name = Freitagspokal
page-puzzle = Tagesrätsel lösen
page-puzzle-detail = Jeden Tag ein neues
page-leaderboard = Rangliste ansehen
page-leaderboard-detail = Wertungen, Computer-Rangliste und Rätsel
page-show-commands = Befehle zeigen
page-line = Nachricht oder Befehl
page-line-hint = Für Befehle / eingeben
page-send = Senden
page-you-are = Du bist
page-moderator = Gehört zur Moderation und darf /dara-admin und /dara-tournament nutzen
page-mentioned = (erwähnt)
page-app = APP
page-used = { $member } hat { $command } verwendet
page-silent = Stumm gesendet
page-private = Nur du kannst das sehen
page-dismiss = Verwerfen
page-unknown = unbekannt
page-message-gone = Diese Nachricht gibt es nicht mehr.
demo-needs-script = Die Demo braucht JavaScript.
demo-own-page-only = Die Demo antwortet nur ihrer eigenen Seite, auf diesem Computer.
demo-length = Eine Nachricht hat 1 bis { $most } Zeichen.
demo-no-such-member = Dieses Mitglied gibt es nicht.
demo-no-file = Es wurde keine Datei gewählt. Beende die Zeile mit „file:“, um eine zu wählen.
demo-gone = Diese Nachricht oder diesen Thread gibt es nicht mehr.
demo-broke = Der Bot konnte nicht antworten. Bitte versuch es noch mal.
demo-no-such-command = Diesen Befehl gibt es nicht. Gib / ein, um alle zu sehen.
demo-option-missing = „{ $option }“ braucht einen Wert.
demo-option-twice = „{ $option }“ ist doppelt angegeben.
demo-option-too-long = „{ $option }“ erlaubt höchstens { $most } Zeichen.
demo-option-range = „{ $option }“ ist eine Zahl von { $least } bis { $most }.
demo-option-choices = „{ $option }“ ist einer dieser Werte: { $choices }.
demo-option-stray = Dieser Befehl hat keine Option für „{ $typed }“.

## Words that are read in a typed time: en-US.ftl explains them

typed-days = Montag, Dienstag, Mittwoch, Donnerstag, Freitag, Samstag Sonnabend, Sonntag, heute, morgen
typed-months = Januar Jänner, Februar, März, April, Mai, Juni, Juli, August, September, Oktober, November, Dezember
typed-words = um den, in, Minuten, Stunden Stunde Std, Tagen Tage Tag, Wochen Woche, Mittag, Uhr
typed-customs = hour-with-h
