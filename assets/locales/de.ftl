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
#   challenge: Herausforderung, herausfordern (fordern on a button)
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
command-dara-undo = Nimm in einer ungewerteten Partie deinen letzten Zug zurück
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
option-level = Die Stärke des Computers, von 1 bis 8 (Standard: 3)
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
command-dara-tournament-cancel = Sage ein Turnier ab
command-dara-tournament-remove = Entferne ein Mitglied aus einem Turnier
command-dara-tournament-export = Hol dir Tabelle oder Partien eines Turniers als Tabellendatei
option-name = Der Name des Turniers
option-format = Wie gepaart wird
option-rounds = Im Schweizer System: die Rundenzahl (Standard: je nach Teilnehmerzahl)
option-games = Partien pro Paarung; bei 2 haben beide einmal Weiß
option-minutes = Für eine Arena: die Dauer (Standard: 30)
option-every = Für ein Rundenturnier: Runden nach Kalender starten, also als Liga
option-starts = Etwa 45m, 2d oder 2027-03-05 19:00 +01:00 (Standard: wenn du „Start“ drückst)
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
button-claim = Sieg holen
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
button-tap-turns = Züge tippen
button-steps = Zug zurück & mehr
button-share = Teilen
button-restore = Zur Partie
pick-language = Deine Sprache
pick-topic = Mehr Hilfe, nach Thema

## Challenges

challenge-open = **{ $challenger }** fordert alle zu einer Partie heraus!
challenge-named = { $opponent }, **{ $challenger }** fordert dich zu einer Partie heraus!
challenge-rematch = { $opponent }, **{ $challenger }** will eine Revanche!
challenge-side = { $challenger } spielt { $side }
challenge-random-side = Seiten werden ausgelost
challenge-lapses = -# Verfällt { $when }.
challenge-newcomer = Neu im Spiel? Mit `/dara learn` lernst du es in fünf Minuten.
challenge-declined = { $opponent } hat die Herausforderung von { $challenger } abgelehnt.
challenge-cancelled = { $challenger } hat die Herausforderung abgesagt.
challenge-lapsed = Die Herausforderung von { $challenger } ist nicht mehr offen.
accepted = { $challenger }, { $opponent } hat deine Herausforderung angenommen: [Partie { $game }]({ $link }) läuft.
game-in-thread =
    ### { $players }
    Partie { $game } · { $terms }. Das Brett steht im Thread dieser Nachricht.
over-daily-limit = -# Ihr beide hattet heute schon eure 10 gewerteten Partien, daher ist diese ungewertet.
challenge-series = Stand im Duell, aus Sicht von { $challenger }: **{ $own }–{ $other }**

## The board

board-players = { $white } gegen { $black }
board-number = Partie { $game }
board-assisted = mit Hilfe, zählt also nicht für die Computer-Rangliste
board-last-turn = { $player } hat `{ $turn }` gespielt.
board-to-play = { $player } ist am Zug. { $prompt }
board-thinking = { $player } denkt nach…
board-deadline = ⏱️ Die Zeit läuft { $when } ab.
board-newcomer = -# Erste Partie? Mit `/dara learn` lernst du das Spiel in fünf Minuten.
board-ratings = Wertungen: { $changes }
board-barred = -# Keine Wertung hat sich geändert, weil eine Seite für die Rangliste gesperrt ist.
board-private = -# Discord lässt diese App hier nicht öffentlich posten, daher siehst nur du dieses Brett.
superseded = -# Diese Nachricht ist veraltet.
board-moved = -# Partie { $game } steht auf [diesem Brett]({ $link }).
prompt-drop = Setze einen Stein{ $controls ->
        [files] : Wähle die Spalte.
       *[squares] : Wähle das Feld.
    }
prompt-first-drop = Setze zwei Steine{ $controls ->
        [files] : Wähle die Spalte für den ersten.
       *[squares] : Wähle das Feld für den ersten.
    }
prompt-second-drop = Einer steht auf { $first }{ $controls ->
        [files] : Wähle die Spalte für den zweiten.
       *[squares] : Wähle das Feld für den zweiten.
    }
prompt-counter = Wähle einen Stein zum Schieben.
prompt-target = Wohin schiebst du { $from }?
prompt-victim = `{ $slide }` schlägt! { $count ->
        [one] Welchen Stein schlägst du?
       *[other] Welchen Stein schlägst du zuerst?
    }
more = Was möchtest du in Partie { $game } tun?
done-elsewhere = Erledigt. [Das Brett]({ $link }) bleibt in seinem Kanal.
turn-reminder = { $player }, du bist in [Partie { $game }]({ $link }) am Zug.
claim-offer = { $player }, { $opponent } hat in [Partie { $game }]({ $link }) seit sieben Tagen nicht gezogen. Du kannst dir den Sieg holen oder weiter warten.
ended = { $players }: [Partie { $game }]({ $link }) ist vorbei.
board-series = Duell { $white }–{ $black }
board-first-deadline = ⏱️ Der erste Zug ist { $when } fällig.
board-clock-running = { $side } **läuft { $when } ab**
time-warning = { $player }, deine Zeit in [Partie { $game }]({ $link }) wird knapp.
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
board-held = { $player } wartet: Diese Stellung ist zu nah an einer gewerteten Partie oder Turnierpartie, die die Gegenseite gerade spielt. Es geht weiter, sobald jene Partie beendet ist.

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
alt-replay = Eine Animation der { $turns } Züge der Partie. Endstellung: { $position }
alt-chances = Ein Diagramm der Gewinnchancen von Weiß nach jedem der { $turns } Züge.
alt-ratings = Ein Diagramm der Wertung in { $variant } über { $games ->
        [one] eine Partie
       *[other] { $games } Partien
    }, zuletzt { $rating }.
alt-bracket = Der K.-o.-Turnierbaum mit dem Stand jeder Paarung. Der Button „Partien“ listet dasselbe auf.
alt-cross-table = Die Kreuztabelle: die Führenden nach Platz, mit Ergebnissen und Punkten. Der Button „Partien“ listet dasselbe auf.
alt-table = Ein Bild der Tabelle, die auch als Text in der Nachricht steht.
