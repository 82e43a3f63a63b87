# The bot's words in French, model-written. docs/languages.md says how to correct them.
#
# Glossary
#   counter: pion
#   hand: main
#   drop: pose, poser
#   slide: déplacement, déplacer
#   row of three: rangée de trois
#   take, capture: prendre, capturer
#   protected: protégé
#   frozen: figé
#   trap: enfermer, enfermement
#   turn: coup
#   to play: trait (aux Blancs, aux Noirs)
#   side: camp
#   square: case
#   file: colonne
#   rank (of the board): ligne
#   rank (in standings): rang
#   board: plateau
#   game: partie
#   game record: notation
#   variant: variante
#   draw: nulle, partie nulle
#   resign: abandonner
#   undo: reprendre un coup, reprise
#   claim: réclamer
#   rematch: revanche
#   challenge: défi, défier
#   clock: pendule
#   rating: cote
#   rated: classée
#   leaderboard, standings: classement
#   ladder: échelle
#   record (wins, draws, losses): bilan
#   season: saison
#   puzzle: problème
#   daily puzzle: problème du jour
#   streak, series: série
#   hint: indice
#   engine: moteur
#   review: revue, passer en revue
#   replay: rediffusion
#   analysis, analysis board: analyse, plateau d'analyse
#   variation, the engine's line: suite
#   turning point: tournant
#   inaccuracy: imprécision
#   mistake: erreur
#   blunder: gaffe
#   tournament: tournoi
#   entrant: inscrit
#   round: ronde
#   pairing: appariement
#   bye: exemption
#   forfeit: forfait
#   tie-break: départage
#   Swiss: système suisse
#   round robin: toutes rondes
#   league: championnat
#   knock-out: élimination directe
#   arena: arène
#   ready: disponible
#   remove (from a tournament): retirer
#   lobby: hall
#   channel: salon
#   home channel: salon d'accueil
#   thread: fil
#   settings: réglages
#   command: commande
#   controls: contrôles
#   moderator: la modération
#   ruling: décision
#   close (without a result): clore
#   void, cancel: annuler
#   bar: exclure, exclusion
#   block: bloquer
#   you: vous

## Commands: at most 100 characters each

command-dara = Jouez au dara, le jeu nigérian des rangées de trois, et à ses cousins
command-dara-challenge = Défier un membre, ou qui voudra
command-dara-play = Jouer contre l'ordinateur
command-dara-move = Écrire un coup, comme c3, c3-c4 ou c3-c4xe5
command-dara-board = Réafficher le plateau de votre partie
command-dara-games = Lister vos parties, d'abord celles qui vous attendent
command-dara-resign = Abandonner une partie
command-dara-draw = Proposer la nulle
command-dara-undo = Reprendre votre dernier coup, avec l'accord adverse
command-dara-export = Obtenir la notation d'une partie dans un fichier texte
command-dara-leaderboard = Voir le classement de ce serveur
command-dara-profile = Voir les cotes, le bilan et les dernières parties d'un joueur
command-dara-rules = Lire les règles d'une variante, avec des conseils
command-dara-help = Voir ce que ce bot sait faire
command-dara-hint = Obtenir un bon coup, dans une partie contre l'ordinateur
command-dara-review = Voir à quel moment une partie terminée a basculé
command-dara-replay = Partager une partie sous forme d'animation
command-dara-learn = Apprendre à jouer en cinq minutes
command-dara-puzzle = Résoudre le problème du jour, puis d'autres à votre niveau
command-dara-settings = Choisir langue, rappels, contrôles et thème
command-dara-privacy = Voir, télécharger ou effacer vos données
menu-challenge = Défier au dara
menu-profile = Profil de dara
command-dara-admin = Gérer le dara sur ce serveur
command-dara-admin-channels = Limiter les parties à certains salons et à leurs fils, ou voir les réglages
command-dara-admin-threads = Donner à chaque partie son propre fil
command-dara-admin-variant = Choisir la variante jouée par défaut
command-dara-admin-end = Clore une partie bloquée, ou désigner qui gagne
command-dara-admin-void = Annuler une partie et recalculer les cotes
command-dara-admin-bar = Exclure un membre du classement et recalculer les cotes
command-dara-admin-unbar = Lever l'exclusion d'un membre et recalculer les cotes
command-dara-admin-season = Ouvrir une nouvelle saison ; l'ancien classement reste consultable
option-opponent = L'adversaire (par défaut : qui voudra)
option-variant = Le dara, ou l'un de ses cousins
option-board = La taille du plateau, si la variante en a plusieurs
option-side = Votre camp (par défaut : au hasard ; contre l'ordinateur depuis une position, le camp au trait)
option-rated = Si la partie compte pour le classement (par défaut : oui)
option-clock = Le temps pour toute la partie, ou par coup
option-level = La force de l'ordinateur, de 1 à 8 (par défaut : le prochain à battre)
option-turn = Par exemple c3, c3-c4 ou c3-c4xe5
option-game = Le numéro de la partie
option-player = Le membre (par défaut : vous)
option-allow = Un salon où autoriser les parties
option-disallow = Un salon à retirer de la liste
option-everywhere = Vider la liste, pour autoriser les parties partout
option-enabled = Activé ou non
option-member = Le membre
command-dara-admin-clock = Choisir la pendule par défaut des défis
option-winner = Qui gagne (par défaut : personne, et la partie est sans résultat)
command-dara-tournament = Organiser des tournois et championnats qui se gèrent seuls
command-dara-tournament-create = Publier un tournoi où les membres s'inscrivent
command-dara-tournament-start = Lancer un tournoi maintenant
command-dara-tournament-reschedule = Reprogrammer un tournoi. Ses inscrits restent
command-dara-tournament-pause = Suspendre le début ou la prochaine ronde d'un tournoi
command-dara-tournament-resume = Reprendre un tournoi en pause
command-dara-tournament-readmit = Réadmettre un membre retiré
command-dara-admin-timezone = Choisir le fuseau des heures saisies sans fuseau
option-zone = Comme Africa/Lagos, Paris ou UTC+1
command-dara-tournament-cancel = Annuler un tournoi
command-dara-tournament-remove = Retirer un membre d'un tournoi
command-dara-tournament-export = Obtenir le classement ou les parties d'un tournoi, pour un tableur
option-name = Le nom du tournoi
option-format = Le mode d'appariement
option-rounds = En système suisse : le nombre de rondes (par défaut : selon les inscrits)
option-games = Parties par appariement ; avec 2, chacun a une fois les Blancs
option-minutes = Pour une arène : sa durée en minutes (par défaut : 30)
option-every = En toutes rondes : ouvrir les rondes selon un calendrier, ce qui en fait un championnat
option-starts = Comme 45m, 19:00, demain 18h, vendredi 19:00 WAT ou 2027-03-05 19:00
option-tournament = Le tournoi (par défaut : celui de ce salon)
option-table = Ce qu'il faut exporter
command-dara-analyse = Analyser avec le moteur une partie terminée, une position, une notation ou l'ouverture
option-position = Une position de départ, en une ligne de texte
option-file = La notation d'une partie, issue de /dara export
command-dara-admin-language = Choisir la langue des messages publics du bot
option-language = Une langue, ou Langue automatique : un plateau suit alors celle de ses joueurs

## Names

side-white = Blancs
side-black = Noirs
side-random = Au hasard
level = { $name } (niveau { $number })
level-1 = Lièvre
level-2 = Chèvre
level-3 = Bélier
level-4 = Chacal
level-5 = Hyène
level-6 = Léopard
level-7 = Lion
level-8 = Tortue
clock-none = Sans pendule
clock-1m = 1 minute par coup
clock-5m = 5 minutes par coup
clock-1h = 1 heure par coup
clock-1d = 1 jour par coup
clock-3d = 3 jours par coup
rated = classée
unrated = non classée
anonymous = Anonyme
anyone = qui voudra
game-label = Partie { $game } · { $setup } · { $opponent }
pairing = Partie { $game } : { $white } – { $black }
tally = { $wins } V · { $draws } N · { $losses } D
theme-wood = Bois sculpté
theme-sand = Sable
theme-contrast = Contraste élevé
side-draw = Partie nulle
clock-total = { $clock } : { $minutes } minutes chacun, plus { $seconds } secondes par coup
from-position = depuis une position
language-name = Français
language-auto = Langue automatique

## Buttons and selects: at most 80 characters each

button-accept = Accepter
button-decline = Refuser
button-cancel = Annuler
button-cancel-challenge = Annuler le défi { $number }
button-back = Retour
button-more = Plus
button-board = Réafficher le plateau
button-resign = Abandonner
button-draw = Proposer la nulle
button-undo = Reprendre le coup
button-claim = Réclamer
button-hint = Indice
button-rules = Règles
button-rematch = Revanche
button-review = Revue
button-replay = Rediffusion
button-dismiss = Laisser tomber
button-previous = Précédent
button-next = Suivant
button-learn = Apprendre à jouer
button-play = Jouer contre l'ordinateur
button-challenge-friend = Défier un ami
button-now = Jouer maintenant
button-over-days = Sur plusieurs jours
button-make-home = En faire l'accueil
button-step-through = Parcourir la partie
button-turning-point = Tournant suivant
button-overview = Vue d'ensemble
button-skip = Passer
button-next-lesson = Leçon suivante
button-first-game = Jouer au niveau 1
button-start-over = Recommencer
button-next-puzzle = Problème suivant
button-reveal = Voir la solution
button-erase = Effacer mes données
button-erase-now = Effacer pour de bon
button-admin-end = Clore la partie
button-admin-change = Changer le résultat
button-admin-void = Annuler la partie
button-admin-bar = Exclure le membre
button-admin-season = Ouvrir une nouvelle saison
pick-table = Autres classements et saisons
pick-variant = Autres variantes
pick-theme = Le thème du plateau
switch-reminders = Rappels : { $state ->
        [on] oui
       *[off] non
    }
switch-challenges = Défis : { $state ->
        [on] oui
       *[off] non
    }
switch-animation = Animation : { $state ->
        [on] oui
       *[off] non
    }
switch-compact = Contrôles : { $state ->
        [on] compacts
       *[off] grille
    }
button-resign-or-more = Abandonner, ou plus…
button-draw-offered = Nulle proposée : répondre…
button-undo-asked = Reprise demandée : répondre…
button-compact-controls = Contrôles compacts
button-usual-controls = Contrôles habituels
button-describe = Le plateau en texte
button-next-level = Suivant : { $level }
key-file = Colonne { $file }
key-rank = Ligne { $rank }
key-drop = Poser en { $square }
key-slide = Déplacer { $square }
key-take = Prendre { $square }
key-left = { $square ->
        [none] À gauche
       *[other] À gauche, en { $square }
    }
key-up = { $square ->
        [none] En haut
       *[other] En haut, en { $square }
    }
key-down = { $square ->
        [none] En bas
       *[other] En bas, en { $square }
    }
key-right = { $square ->
        [none] À droite
       *[other] À droite, en { $square }
    }
button-join = S'inscrire
button-leave = Quitter
button-come-back = Revenir
button-ready = Disponible
button-pause = Pause
button-start = Lancer
button-pause-arena = Suspendre l'arène
button-pause-tournament = Suspendre
button-resume = Reprendre
button-reschedule = Reprogrammer
button-later-quarter = 15 minutes plus tard
button-later-hour = Une heure plus tard
button-later-day = Un jour plus tard
button-later-week = Une semaine plus tard
button-entrants = Inscrits
button-standings = Classement
button-games = Parties
button-cancel-tournament = Annuler le tournoi
button-remove-entrant = Retirer le membre
pick-no-computer = Aucun ordinateur ne participe
pick-computer = { $level } participe, en parties non classées
button-why = Pourquoi ?
button-retry = Réessayer
button-better = Meilleur coup
button-play-from = Jouer d'ici
button-back-to-review = Retour à la revue
button-mistakes = Mes erreurs
button-next-mistake = Erreur suivante
button-analyse = Analyser
button-first = Début
button-last = Fin
button-tap-turns = Jouer des coups
button-steps = Reculer, et plus
button-share = Partager
button-restore = Retour à la partie
pick-language = Votre langue
pick-topic = Plus d'aide, par sujet
pick-member = Choisissez un membre

## Challenges

challenge-open = { $challenger } défie qui voudra au dara !
challenge-named = { $opponent }, { $challenger } vous défie au dara !
challenge-rematch = { $opponent }, { $challenger } vous propose une revanche !
challenge-side = { $challenger } a les { $side }
challenge-random-side = camps tirés au sort
challenge-lapses = -# Expire { $when }.
challenge-newcomer = Vous découvrez le jeu ? `/dara learn` l'enseigne en cinq minutes.
challenge-declined = { $opponent } a refusé le défi de { $challenger }.
challenge-cancelled = { $challenger } a annulé son défi.
challenge-lapsed = Le défi de { $challenger } n'est plus ouvert.
accepted = { $challenger }, { $opponent } a accepté votre défi : votre partie de dara commence.
game-in-thread =
    ### { $players }
    Partie { $game } · { $terms }. Le plateau est dans le fil de ce message.
over-daily-limit = -# Vous avez déjà joué ensemble vos 10 parties classées du jour : celle-ci n'est pas classée.
challenge-series = Le score de la série, { $challenger } en premier : **{ $own }–{ $other }**
invite-whom = Contre qui voulez-vous jouer ?
invite-pace =
    Quand voulez-vous jouer contre { $member } ?
    - **Maintenant** : { $now }
    - **Sur plusieurs jours** : { $days }

## The board

board-players = { $white } contre { $black }
board-number = Partie { $game }
board-assisted = hors échelle
board-last-turn = { $player } a joué `{ $turn }`.
board-mover = { $player } joue
board-draw-offered = 🤝 **{ $player } propose la nulle**
board-undo-asked = ↩️ **{ $player } veut rejouer son coup**
board-time-short = ⚠️ **{ $player }, le temps presse**
board-own-turn = a joué `{ $turn }`
board-your-turn-is-next = Ensuite, c'est à vous.
board-thinking = { $player } réfléchit…
board-newcomer = Posez un pion, ou essayez `/dara learn`.
board-ratings = Cotes : { $changes }
board-barred = -# Aucune cote n'a changé, car un joueur est exclu du classement.
board-private = -# Discord n'autorise pas cette application à publier ici : ce plateau n'est visible que par vous.
superseded = -# Ce message n'est plus à jour.
board-moved = -# La partie { $game } est sur [ce plateau]({ $link }).
prompt-drop = Posez un pion : { $controls ->
        [files] choisissez sa colonne.
       *[squares] choisissez sa case.
    }
prompt-first-drop = Pose 1 sur 2 : { $controls ->
        [files] choisissez sa colonne.
       *[squares] choisissez sa case.
    }
prompt-second-drop = { $first }, et un autre : { $controls ->
        [files] dans quelle colonne ?
       *[squares] sur quelle case ?
    }
prompt-counter = Choisissez un pion à déplacer.
prompt-target = Où va le pion { $from } ?
prompt-victim = { $count ->
        [one] Quel pion prenez-vous ?
       *[other] Quel pion prenez-vous d'abord ?
    }
more = Que voulez-vous faire dans la partie { $game } ?
controls-changed = C'est fait. Tous les plateaux auront ces contrôles quand ce sera à vous.
done-elsewhere = C'est fait. [Le plateau]({ $link }) reste dans son salon.
turn-reminder = { $player }, c'est à vous de jouer au dara : { $opponent } a joué { $turn }.
turn-reminder-first = { $player }, c'est à vous de commencer votre partie de dara contre { $opponent }.
claim-warning = { $player }, c'est toujours à vous de jouer au dara. Il vous reste au plus { $time } avant que { $opponent } puisse réclamer la victoire.
ping-time-left = Il vous reste au plus { $time }.
ping-first-turn = Chaque camp a { $time } pour son premier coup.
game-ended = { $players }, votre partie de dara { $game } est terminée : { $ending }
ping-winner = { $winner } a battu { $loser }.
ping-draw = elle est nulle.
ping-no-result = elle est sans résultat.
span-minutes = { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
span-hours = { $count ->
        [one] { $count } heure
       *[other] { $count } heures
    }
span-days = { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
claim-offer = { $player }, { $opponent } n'a pas joué depuis sept jours. Vous pouvez réclamer la victoire, ou attendre encore.
board-series = série { $white }–{ $black }
time-warning = { $player }, le temps presse contre { $opponent } : il vous reste au plus { $time }.
words-title = Partie { $game } après { $turns ->
        [one] { $turns } coup
       *[other] { $turns } coups
    }, trait aux { $side }. Pions en main : { $white } pour les Blancs, { $black } pour les Noirs.
words-rank = Ligne { $rank } : { $squares }.
words-square = { $square } { $owner ->
        [white] blanc
        [black] noir
       *[none] vide
    }{ $frozen ->
        [yes] {" "}et figé
       *[no] {""}
    }
board-held = { $player } attend : cette position est trop proche d'une partie classée ou de tournoi encore en cours. Le jeu reprendra à la fin de cette autre partie.

## Endings

end-too-few-counters = 🏆 **{ $winner } gagne** : { $loser } a moins de trois pions.
end-trapped = 🏆 **{ $winner } gagne** par enfermement : { $loser } n'a plus aucun coup légal.
end-three-rows = 🏆 **{ $winner } gagne** d'emblée, avec trois rangées avant la première de { $loser }.
end-repetition = 🤝 **Partie nulle** : la même position s'est présentée trois fois.
end-no-captures = 🤝 **Partie nulle** : 100 déplacements sans capture.
end-resignation = 🏆 **{ $winner } gagne** : { $loser } a abandonné.
end-agreement = 🤝 **Partie nulle**, d'un commun accord.
end-timeout = 🏆 **{ $winner } gagne** : { $loser } a dépassé son temps.
end-claim = 🏆 **{ $winner } gagne** : { $loser } n'a pas joué pendant sept jours.
end-idle = **Close sans résultat** : personne n'a joué pendant 30 jours.
end-moderator = **Close sans résultat** par la modération.
end-too-short =
    ~~{ $ending }~~
    La partie est annulée, car elle s'est terminée avant que chacun ait joué deux fois.
end-void =
    ~~{ $ending }~~
    La modération a annulé la partie.
end-no-show = **Close sans résultat** : { $loser } n'a pas joué son premier coup à temps.
end-adjudication = 🏆 **{ $winner } gagne**, sur décision de la modération.
end-adjudication-draw = 🤝 **Partie nulle**, sur décision de la modération.
end-forfeit = 🏆 **{ $winner } gagne** par forfait : { $loser } n'a pas joué son premier coup à temps.
end-double-forfeit = **Double forfait** : personne n'est venu jouer à cette ronde.
ruled = { $players } : la modération a statué sur la [partie { $game }]({ $link }).
ruled-in-tournament = -# Cette décision vaut pour le tournoi { $occasion }.
end-removal = 🏆 **{ $winner } gagne** par forfait : on a retiré { $loser } du tournoi.
end-cancellation = **Close sans résultat** : le tournoi a été annulé.

## Alt text

alt-none = aucun
alt-to-play = Trait aux { $side } sur ce plateau ({ $setup }). Pions : { $white } pour les Blancs, { $black } pour les Noirs.
alt-over = La partie est terminée sur ce plateau ({ $setup }). Pions : { $white } pour les Blancs, { $black } pour les Noirs.
alt-side = { $side } : { $squares } ; en main : { $hand }, perdus : { $lost }.
alt-frozen = Figés : { $squares }.
alt-last-turn = Dernier coup : { $turn }.
alt-arrow = Coup conseillé : { $turn }.
alt-position = Position : { $position }
alt-replay = Une animation { $turns ->
        [one] du seul coup
       *[other] des { $turns } coups
    } de la partie. Dernière position : { $position }
alt-chances = Une courbe des chances de gain des Blancs après { $turns ->
        [one] le seul coup
       *[other] chacun des { $turns } coups
    }.
alt-ratings = Une courbe de la cote en variante { $variant } sur { $games ->
        [one] une partie
       *[other] { $games } parties
    }, qui finit à { $rating }.
alt-bracket = Le tableau à élimination directe, avec le score de chaque appariement. Le bouton Parties en donne la liste.
alt-cross-table = La grille du tournoi : les premiers par rang, avec leurs résultats et leurs points. Le bouton Parties en donne la liste.

## Offers, resigning, and lists of games

offer-draw = { $player } vous propose la nulle.
offer-undo = { $player } demande à reprendre son dernier coup.
offer-undo-both = { $player } demande à reprendre son dernier coup, et donc aussi votre réponse. Les deux coups seraient retirés.
offer-in-board = Votre proposition est affichée sur le plateau.
offer-accepted = Vous avez accepté. Le plateau l'indique.
offer-declined = Vous avez refusé, et la partie continue.
offer-undo-accepted = { $player } a accepté la reprise du coup dans la [partie { $game }]({ $link }).
offer-draw-declined = { $player } a refusé la nulle dans la partie { $game }.
offer-undo-declined = { $player } a refusé la reprise du coup dans la partie { $game }.
offer-lapsed = Cette proposition ne tient plus.
computer-accepts-draw = L'ordinateur accepte la nulle.
computer-declines-draw = L'ordinateur refuse la nulle et continue.
resign-question-void = Abandonner la partie { $game } contre { $opponent } ? Elle sera annulée, sans vainqueur, car vous n'avez pas encore joué deux fois chacun.
resign-question = Abandonner la partie { $game } contre { $opponent } ?
dismissed = Très bien : restons-en là.
export = La notation de la partie { $game }.
replay = **Partie { $game }** : { $players }
games-title = ## Vos parties
games-line = - { $game } · { $setup } · { $opponent } · { $turn ->
        [yours] **à vous**
       *[theirs] à l'adversaire
    }
games-invitation = - { $challenger } [vous a lancé un défi]({ $link }) · { $setup }
games-challenge = - Défi { $number }, à { $opponent } · { $setup }

## Standings

table-ratings = Classement : { $variant }
table-season = Classement : { $variant }, saison { $season }
table-ladder = Échelle contre l'ordinateur
table-dailies = Problèmes du jour
leaderboard-empty = Personne pour l'instant. Une partie classée suffit pour y entrer : `/dara challenge`.
ladder-empty = Personne n'a encore battu l'ordinateur ici : `/dara play`.
dailies-empty = Personne n'a encore résolu de problème du jour ici : `/dara puzzle`.
leaderboard-own = Votre place : { $line }
leaderboard-absent = { $player }, vous n'êtes pas encore dans ce classement.
leaderboard-unranked = **Un rang après { $games } parties**
leaderboard-week = { $points } en 7 jours
leaderboard-ladder = { $player }, sur l'échelle contre l'ordinateur, vous avez battu **{ $level }**. Une partie classée contre un membre vous fait entrer dans ce classement.
leaderboard-ladder-unbegun = { $player }, sur l'échelle contre l'ordinateur, vous commencez par **{ $level }**. Une partie classée contre un membre vous fait entrer dans ce classement.
leaderboard-provisional = -# Une cote suivie de ? est provisoire : elle repose sur peu de parties, ou sur des parties anciennes.
leaderboard-page = -# Page { $page } sur { $pages }
dailies-score = résolus : **{ $solved }** · série : { $streak }
profile-empty = Aucune partie terminée ici pour l'instant.
profile-barred = -# Membre exclu du classement de ce serveur.
profile-people = Contre des personnes : { $record }
profile-computer = Contre l'ordinateur : { $record }
profile-streak-wins = Série : { $count ->
        [one] 1 victoire
       *[other] { $count } victoires
    }
profile-streak-draws = Série : { $count ->
        [one] 1 nulle
       *[other] { $count } nulles
    }
profile-streak-losses = Série : { $count ->
        [one] 1 défaite
       *[other] { $count } défaites
    }
profile-ladder = Plus fort ordinateur battu : { $level }
profile-puzzles = Cote aux problèmes : **{ $rating }** · série quotidienne : { $streak }
profile-recent = ### Dernières parties
profile-game = - Partie { $game } · { $setup } · { $result ->
        [win] victoire
        [loss] défaite
        [draw] nulle
       *[void] annulée,
    } contre { $opponent }
profile-title = 🏆 A remporté **{ $name }**, le { $when }
profile-more-titles = 🏆 Et { $count ->
        [one] un tournoi plus ancien
       *[other] { $count } tournois plus anciens
    }
command-dara-history = Parcourir les parties terminées d'un membre
leaderboard-provisional-heading = Cotes provisoires
leaderboard-barred = { $player }, la modération a prononcé votre exclusion des classements de ce serveur.
leaderboard-missed = { $player }, vous n'avez joué aucune partie classée comptant pour ce classement.
leaderboard-unplayed = Aucune partie classée de cette variante n'a été jouée cette saison-là.
profile-rank = rang { $rank } sur { $players }
profile-unranked = un rang après { $games } parties
profile-peak = record { $rating }
profile-peak-settled = record { $rating }, hors premières parties
profile-reader = Contre { $reader } : { $record }
history-title = ## Parties de { $player }
history-against = ## Parties de { $player } contre { $opponent }
history-count = { $count ->
        [0] Aucune partie terminée ici pour l'instant.
        [one] 1 partie terminée
       *[other] { $count } parties terminées
    }
button-challenge = Défier
button-history = Toutes les parties
button-review-game = Revue { $game }

## Help and rules

rules-origin-dara = Le jeu des Dakarkari du Nigeria, qui se joue avec des cailloux dans des creux du sol.
rules-origin-derrah = Une forme nigériane du dara, où la pose est libre et où les captures peuvent être doubles.
rules-origin-wari = Le cousin ghanéen du dara. Il se joue comme le derrah, et n'est pas le jeu de semailles du même nom.
rules-origin-dala = Le cousin soudanais du dara, où l'on remplit d'abord le centre.
rules-origin-alkarhat = L'un des cousins du dara, du Sahara au Soudan : le derrah avec un treizième pion.
rules-origin-shiva = L'un des cousins du dara, du Sahara au Soudan, aussi appelé kare ou karnun.
rules-origin-dra = Le dara des Tamacheq du Sahara. On l'appelle aussi dili, wali ou kyoti.
rules-common =
    - **Poser.** Chaque camp a { $counters } pions (plateau : { $boards }). Les Blancs commencent, et chacun pose à son tour sur une case vide. Une pose ne capture jamais.
    - **Déplacer.** Une fois votre main vide, déplacez un pion d'une case : en haut, en bas, à gauche ou à droite.
    - **Capturer.** Formez par un déplacement une rangée d'exactement trois pions, horizontale ou verticale, et prenez un pion adverse au choix. Quatre alignés ne font pas une rangée.
rules-own-dara =
    - **Au dara**, une pose ne peut pas aligner trois pions, et un coup capture une seule fois. Un pion dans une rangée est **protégé**, sauf si tous ceux de son camp sont dans des rangées.
rules-own-derrah =
    - **Au derrah**, on peut aligner en posant, mais ces rangées ne capturent qu'une fois défaites puis refaites. Deux rangées en un coup prennent deux pions.
rules-own-wari =
    - **Au wari**, on peut aligner en posant, mais ces rangées ne capturent qu'une fois défaites puis refaites. Deux rangées en un coup prennent deux pions.
rules-own-dala =
    - **Au dala**, on pose deux pions par coup, d'abord sur les quatre cases centrales, et l'on peut aligner en posant. Quitter une ligne plus longue en y laissant trois pions capture aussi. Un coup prend jusqu'à deux pions.
rules-own-alkarhat =
    - **À l'alkarhat**, on peut aligner en posant, mais ces rangées ne capturent qu'une fois défaites puis refaites. Deux rangées en un coup prennent deux pions.
rules-own-shiva =
    - **Au shiva**, une pose ne peut pas aligner trois pions, ni un déplacement quatre. Une rangée formée est **figée** pour de bon. Deux rangées à la fois prennent deux pions, et trois rangées avant la première de l'adversaire gagnent d'emblée.
rules-own-dra =
    - **Au dra**, une pose ne peut pas aligner trois pions, ni un déplacement quatre. Un coup capture une seule fois.
rules-end =
    - **Gagnez** en ne laissant à l'adversaire que deux pions, ou aucun coup légal. Trois fois la même position, ou 100 déplacements sans capture, font nulle (règles maison).
rules-tips =
    ### Conseils
    - La pose fait la moitié de la partie : la première capture décide en général de la victoire.
    - C'est par le centre que passent le plus de rangées de trois.
    - Menacez deux rangées à la fois. Une seule peut être bloquée.
rules-tip-four = - Un quatrième pion dans une ligne est gaspillé.
rules-tip-protection = - Une rangée protège : n'ouvrez la vôtre que si vous pouvez la refermer.
rules-tip-no-protection = - Ici les rangées ne protègent pas : capturez dans celles de l'adversaire.
rules-picture-dara = -# Ci-dessous, les Blancs ont formé une rangée sur la ligne 3 et peuvent prendre tout pion cerclé. La rangée noire est protégée.
rules-picture-derrah = -# Ci-dessous, un déplacement en d3 a formé deux rangées : les Blancs prennent deux pions.
rules-picture-wari = -# Ci-dessous, un déplacement en c3 a formé deux rangées : les Blancs prennent deux pions.
rules-picture-dala = -# Ci-dessous, les Blancs ont quitté une ligne de quatre. Les trois pions qui restent capturent.
rules-picture-alkarhat = -# Ci-dessous, les Blancs ont formé une rangée sur la ligne 3 et peuvent prendre tout pion, même dans la rangée noire.
rules-picture-shiva = -# Ci-dessous, les Blancs ont formé une deuxième rangée. Les deux sont figées, et une troisième gagnerait.
rules-picture-dra = -# Ci-dessous, les Blancs ont formé une rangée sur la ligne 3 et peuvent prendre tout pion, même dans la rangée noire.
rules-origin-doki = Le dara tel que le décrivent la plupart des sources écrites, sous un autre de ses noms.
rules-own-doki =
    - **Le doki diffère du dara sur deux points.** On peut former une rangée de trois en posant, mais elle ne capture qu'une fois défaite puis refaite. Et aligner quatre pions est interdit, en posant comme en déplaçant, alors qu'au dara ce n'est que du gaspillage.
    - Comme au dara, un coup capture une seule fois, et un pion dans une rangée est **protégé**, sauf si tous ceux de son camp sont dans des rangées.
rules-picture-doki = -# Ci-dessous, les Blancs ont formé une rangée sur la ligne 3 et peuvent prendre tout pion cerclé. La rangée noire est protégée.
topic-start = Premiers pas
topic-playing = Jouer
topic-learning = Progresser
topic-standings = Classements et profils
topic-tournaments = Tournois
topic-settings = Langue, réglages et confidentialité
topic-moderators = Pour la modération
help-start =
    ## Dara
    Posez vos pions, déplacez-les pour former des rangées de trois, et capturez à chaque rangée.
    Appuyez ci-dessous pour jouer contre l'ordinateur ou un ami, ou pour apprendre les règles en cinq minutes.
welcome =
    ## Le dara est arrivé
    Posez vos pions, déplacez-les pour former des rangées de trois, et capturez à chaque rangée. Appuyez ci-dessous pour une première partie, ou consultez `/dara help`.
    -# Pour la modération : un salon d'accueil reçoit un hall, un classement et le problème du jour. Désignez celui-ci ci-dessous, ou un autre avec `/dara-admin home`.
help-playing =
    ## Jouer
    - `/dara challenge` invite un ami, ou qui voudra. `/dara lobby` vous trouve une partie à jouer ou à regarder.
    - `/dara play` lance une partie contre l'ordinateur, à l'un des 8 niveaux.
    - Appuyez sur les boutons sous le plateau, ou écrivez un coup : `/dara move c3`.
    - `/dara live` ouvre le plateau dans un navigateur, si l'hébergeur l'a activé.
    - `/dara games` liste vos parties, et `/dara board` en réaffiche une.
    - `/dara draw`, `/dara undo` et `/dara resign` sont aussi dans le menu sous chaque plateau.
help-learning =
    ## Progresser
    - `/dara learn` est un cours de cinq minutes, et `/dara rules` explique les 8 variantes.
    - `/dara puzzle` propose un nouveau problème chaque jour, puis d'autres à votre niveau.
    - `/dara hint` vous aide dans une partie contre l'ordinateur.
    - `/dara review` passe une partie en revue, montre où elle a basculé, et vous laisse réessayer.
    - `/dara analyse` permet d'analyser une partie, une position ou l'ouverture.
    - `/dara replay` partage une partie sous forme d'animation, et `/dara export` en donne la notation.
help-standings =
    ## Classements et profils
    - Les parties entre membres sont classées, par variante et par saison.
    - `/dara leaderboard` donne les cotes, l'échelle contre l'ordinateur et les problèmes du jour.
    - `/dara profile` montre le rang d'un membre, ses titres et son score contre vous.
    - `/dara history` liste ses parties terminées.
help-tournaments =
    ## Tournois
    Pour participer, inscrivez-vous sur le message d'un tournoi ou dans `/dara lobby`. Vous recevez une mention quand une de vos parties commence.
    Avec la permission « Gérer les événements » :
    - `/dara-tournament create` publie un tournoi suisse, toutes rondes, à élimination directe ou en arène, qui se gère ensuite seul.
    - `/dara-tournament start` le lance, et `/dara-tournament cancel` l'annule.
    - `/dara-tournament reschedule` en déplace le début. `/dara-tournament pause` le suspend, jusqu'à `/dara-tournament resume`.
    - `/dara-tournament remove` retire un membre, et `/dara-tournament readmit` le réadmet.
    - `/dara-tournament export` donne un fichier pour tableur.
help-settings =
    ## Langue, réglages et confidentialité
    - `/dara settings` règle votre langue, vos rappels, vos contrôles et votre thème, et liste les membres que vous avez bloqués.
    - `/dara privacy` montre les données conservées à votre sujet, et permet de les effacer.
help-moderators =
    ## Pour la modération
    Avec la permission « Gérer le serveur » :
    - `/dara-admin home` tient dans un salon un hall en direct, un classement et le problème du jour.
    - `/dara-admin channels` et `/dara-admin threads` indiquent où se jouent les parties.
    - `/dara-admin language`, `/dara-admin timezone`, `/dara-admin variant` et `/dara-admin clock` fixent les réglages par défaut du serveur.
    - `/dara-admin inspect` donne des faits sur un membre, et `/dara-admin log` liste les décisions.
    - `/dara-admin check` teste dans un salon ce dont le bot a besoin.
    - `/dara-admin end` et `/dara-admin void` statuent sur une partie, `/dara-admin bar` et `/dara-admin unbar` sur un membre.
    - `/dara-admin season` réinitialise les cotes.

## Hints and reviews

hint =
    💡 Essayez `{ $turn }` : ce coup { $reason }.
    -# Avec un indice, cette partie ne compte pas pour l'échelle.
hint-wins = gagne la partie
hint-wins-next-turn = gagne à votre prochain coup, quelle que soit la réponse
hint-captures = forme une rangée et capture
hint-only-turn = est le seul légal
hint-blocks = bloque la rangée sur { $line }
hint-double-threat = menace deux rangées à la fois
hint-threatens = menace une rangée sur { $line }
hint-prepares = prépare une rangée sur { $line }, pour le début des déplacements
hint-spoils = prend la case qui manque aux deux pions adverses sur { $line } pour former une rangée
hint-pairs = place deux pions d'une rangée sur { $line }
hint-centre = prend le centre, qui touche le plus de rangées
hint-position = mène à la position que le moteur préfère
line-file = la colonne { $file }
line-rank = la ligne { $rank }
review-working =
    🔎 Revue de la partie { $game } : { $percent } % effectués.
    -# Si cela n'avance plus, redemandez la revue.
review-title = ### Revue de la partie { $game } : { $players }
review-accuracy = { $player } : **{ $percent } %** de précision
review-steady = Aucun coup n'a décidé à lui seul de cette partie.
review-turning-points = **Les tournants**
review-step = ### Revue de la partie { $game }
review-chance = Chances de gain des Blancs : { $before } % → **{ $after } %**
verdict-best = { $player } a joué `{ $turn }`, le meilleur coup.
verdict-good = { $player } a joué `{ $turn }`, un bon coup.
verdict-inaccuracy = { $player } a joué `{ $turn }`, une **imprécision**.
verdict-mistake = { $player } a joué `{ $turn }`, une **erreur**.
verdict-blunder = { $player } a joué `{ $turn }`, une **gaffe**.

## Lessons, as named in assets/lessons.json

lesson-title = ### Leçon { $number } sur { $count } : { $title }
lesson-try-again = ❌ { $why }
course-done = 🎓 **Vous connaissez tout le jeu.** Envie d'une vraie partie ? Le niveau 1 est fait pour débuter.
lesson-drop = La pose
lesson-drop-task-1 = Vous avez les Blancs, et 12 pions en main. Chacun en pose un à son tour sur une case vide. Le centre touche le plus de rangées : **posez en c3.**
lesson-drop-wrong-1 = C'est légal, mais nous voulons c3.
lesson-drop-task-2 = ✅ Les Noirs ont répondu c4. On gagne en formant des rangées de trois, et une paire est un début : **posez à gauche ou à droite de votre pion.**
lesson-drop-wrong-2 = Cette case n'est pas à côté de c3 sur la même ligne. Essayez b3 ou d3.
lesson-drop-done = ✅ Une paire. La pose continue jusqu'à ce que les deux mains soient vides.
first-drop-note = -# La leçon 1 commence en c3, d'où il est facile de construire. Les indices et le guide des ouvertures peuvent commencer ailleurs : le moteur prépare les déplacements, et peut juger une autre case un peu meilleure.
lesson-ban = Pas encore de rangée
lesson-ban-task-1 = Une pose ne peut jamais aligner trois pions : a3 et d3 sont donc barrées. Mais vous pouvez vous préparer : **posez à côté d'une case barrée**, pour y glisser plus tard.
lesson-ban-wrong-1 = De là, aucun pas ne mène à a3 ni à d3. Regardez au-dessus, au-dessous ou à côté d'elles.
lesson-ban-done = ✅ La rangée n'est plus qu'à un déplacement. C'est par une telle préparation que les parties se gagnent.
lesson-slide = Le déplacement
lesson-slide-task-1 = La main vide, vous déplacez un pion par coup, d'une case : en haut, en bas, à gauche ou à droite. La paire noire de la ligne 3 convoite c3. **Déplacez-y un pion avant elle** : touchez le pion, puis la case.
lesson-slide-wrong-1 = c3 reste libre. Votre pion en c2 en est à un pas.
lesson-slide-done = ✅ Bloqué. Sans sauts ni diagonales, un pion qui gêne continue de gêner.
lesson-capture = Les rangées capturent
lesson-capture-task-1 = Formez par un déplacement une rangée de trois, horizontale ou verticale, et vous prenez un pion adverse. Ici, n'importe lequel convient ; vous verrez plus tard lesquels sont protégés. **Formez une rangée, puis choisissez votre prise.**
lesson-capture-wrong-1 = Cela ne forme aucune rangée. Laissez a3 et b3 en place : quel autre pion peut atteindre c3 ?
lesson-capture-done = ✅ Capturé. Ne laissez que deux pions à l'adversaire, et vous gagnez. Vous pouvez sortir d'une rangée et y revenir pour capturer encore.
lesson-four = Quatre ne font pas une rangée
lesson-four-task-1 = Il en faut exactement trois. Trois de vos pions peuvent atteindre c3. **Choisissez celui qui capture.**
lesson-four-wrong-1 = Cela ne forme aucune rangée d'exactement trois pions. Déplacer c2 en c3 en aligne quatre, et y déplacer b3 laisse un trou. Quel pion reste-t-il ?
lesson-four-done = ✅ Exactement trois. Un quatrième pion dans une ligne est gaspillé.
lesson-protection = La protection
lesson-protection-task-1 = Les pions d'une rangée de trois brillent d'or et ne peuvent pas être pris. **Formez votre rangée, et prenez le seul pion permis.**
lesson-protection-wrong-1 = Cela ne forme aucune rangée. Montez c2 en c3.
lesson-protection-done = ✅ La rangée noire était à l'abri, et la vôtre l'est à son tour. On n'y prend un pion que si tous ceux de son camp sont dans des rangées.
lesson-double = La double menace
lesson-double-task-1 = On peut bloquer une menace, mais pas deux. **Trouvez le déplacement qui menace une rangée aux deux bouts de la ligne 3.**
lesson-double-wrong-1 = Cela crée une menace au plus. Formez une paire au milieu de la ligne 3, que a2 et e3 pourront chacun compléter.
lesson-double-task-2 = ✅ Les Noirs ont bloqué d3, mais ne pouvaient pas tout bloquer. **Formez l'autre rangée.**
lesson-double-wrong-2 = La rangée vous attend toujours, en a3.
lesson-double-done = ✅ Voilà comment les bons joueurs gagnent des pions.
lesson-trap = L'enfermement
lesson-trap-task-1 = Qui n'a plus de coup légal perd, quel que soit son nombre de pions. **Fermez la dernière issue des Noirs.**
lesson-trap-wrong-1 = Les Noirs peuvent encore bouger. Leur issue est c6.
lesson-trap-done = ✅ Enfermés : vous gagnez.

## Puzzles

puzzle-daily = ### Problème du jour, { $date }
puzzle-title = ### Problème { $number }
puzzle-facts = -# { $setup } · difficulté { $difficulty } · votre cote aux problèmes { $rating }
goal-win-counter = Trait aux { $side } : **gagnez un pion** { $turns ->
        [one] tout de suite
       *[other] en { $turns } coups
    }, sans en perdre en retour.
goal-defend = Trait aux { $side } : trouvez **la seule défense** contre la perte d'un pion.
goal-trap = Trait aux { $side } : **enfermez** l'adversaire { $turns ->
        [one] tout de suite
       *[other] en { $turns } coups
    }.
goal-win = Trait aux { $side } : **gagnez** { $turns ->
        [one] tout de suite
       *[other] en { $turns } coups
    }.
puzzle-wrong = ❌ `{ $turn }` ne suffit pas. Réessayez.
puzzle-right = ✅ Juste. L'adversaire répond `{ $reply }` : continuez.
puzzle-solved = 🎉 **Résolu !**
puzzle-solution = La solution : { $turns }
puzzle-rating = Cote aux problèmes : { $change }
puzzle-streak = 🔥 Série quotidienne : { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
goal-best-drop = Trait aux { $side } : trouvez **une pose bien meilleure** que les autres.
puzzle-judged = -# Poses acceptées : { $drops }. C'est l'avis du moteur, car la valeur d'une pose ne se démontre pas.

## Settings and privacy

settings =
    ## Vos réglages
    Appuyez sur un réglage pour le changer. Vos réglages valent sur tous les serveurs, et un plateau partagé suit ceux du joueur au trait.
    -# Les rappels vous mentionnent quand votre tour ou la fin d'une partie arrive en votre absence, et quand il vous reste peu de temps. Si les défis sont désactivés, personne ne peut vous défier nommément. Les contrôles compacts procèdent par étapes, avec des noms complets pour un lecteur d'écran.
privacy =
    ## Les données conservées à votre sujet
    - Votre identifiant Discord, et votre nom sur chaque serveur où vous avez utilisé le bot.
    - Vos réglages et votre langue, vos défis et vos parties : leurs coups, leurs horaires, leurs résultats et leur salon.
    - Vos cotes, et votre progression dans les leçons et les problèmes.
    - Les tournois que vous avez rejoints, gagnés ou organisés.
    - Vos derniers plateaux d'analyse, et vos gaffes dans les parties passées en revue.
    - Vos liens vers le plateau en direct.
    - Les membres que vous avez bloqués, les endroits où vous avez demandé des mentions, et les décisions de modération prises par vous ou à votre sujet.
    Aucun de vos messages n'est lu ni conservé. Les données d'un serveur sont supprimées 30 jours après qu'il a retiré le bot, ou un an après sa dernière utilisation s'il n'a ajouté que les commandes. Le fichier ci-dessous est votre copie.
privacy-policy = La politique de confidentialité de l'hébergeur : { $link }
erase-question =
    Effacer vos données sur tous les serveurs ? C'est irréversible.
    - Vous abandonnez vos parties en cours, et quittez vos tournois.
    - Vos identifiant, nom, réglages, cotes, titres, problèmes, analyses, blocages, demandes de mention et parties contre l'ordinateur sont supprimés.
    - Vos parties contre des personnes, et toutes vos parties de tournoi, restent sous une clé anonyme, pour que les cotes et les classements des autres restent justes.
    - Une exclusion par la modération, un blocage par un membre ou un retrait d'office d'un tournoi non terminé conserve votre identifiant.
erased = Vos données ont été effacées. Si vous utilisez à nouveau le bot, vous repartez de zéro.
erased-but-backed-up = Les sauvegardes antérieures gardent vos données jusqu'à leur suppression, soit environ une semaine par défaut.
erased-but-barred = Une seule chose demeure : une exclusion d'un classement par la modération, qui contient votre identifiant.

## Moderators

admin-title = ## Le dara sur ce serveur, saison { $season }
admin-everywhere = - Les parties sont autorisées dans tous les salons.
admin-channels = - Les parties sont autorisées dans { $channels }, et dans leurs fils.
admin-threads-on = - Chaque partie a son propre fil.
admin-threads-off = - Les parties restent dans le salon où elles commencent.
admin-variant = - La variante par défaut est { $variant }.
admin-end-question = Clore la partie { $game } ({ $players }) sans résultat ?
admin-void-question = Annuler la partie { $game } ({ $players }) ?
admin-bar-question = Exclure { $member } du classement ? Les cotes de toutes les saisons sont recalculées comme si ses parties n'avaient jamais eu lieu. `/dara-admin unbar` revient en arrière.
admin-season-question = Clore la saison { $season } ? Toutes les cotes sont réinitialisées, et l'ancien classement reste consultable. C'est irréversible.
admin-end-done = La partie { $game } est close.
admin-void-done = La partie { $game } est annulée, et ne compte pour aucune cote ni aucun classement.
admin-bar-done = L'exclusion de { $member } est en vigueur, et les cotes ont été recalculées.
admin-unbar-done = L'exclusion de { $member } est levée, et les cotes ont été recalculées.
admin-season-done = La saison { $season } a commencé.
admin-clock = - La pendule par défaut : { $clock }.
admin-win-question = Attribuer la partie { $game } ({ $players }) à { $winner } ?
admin-draw-question = Déclarer nulle la partie { $game } ({ $players }) ?
admin-effect-stops = Le jeu s'arrête pour de bon.
admin-effect-ratings = Les cotes suivent la décision.
admin-effect-ratings-undone = Les cotes sont recalculées comme si elle n'avait jamais été jouée.
admin-effect-no-ratings = Aucune cote ne change.
admin-effect-too-short = Aucune cote ne change : elle devient non classée, car les joueurs n'ont pas joué deux fois chacun.
admin-effect-reversible = `/dara-admin end` avec un `winner` pourra encore lui donner un résultat.
admin-effect-final = Le classement final du tournoi **{ $name }** en tient compte. Après cette décision : { $verdict }
admin-effect-round-stands = Dans le tournoi **{ $name }**, ses points changent, mais pas les qualifiés.
admin-effect-pairing = Dans le tournoi **{ $name }**, elle compte pour la qualification. En cas d'égalité, l'appariement joue jusqu'à deux parties de plus.
admin-effect-standings = Le classement du tournoi **{ $name }** en tient compte. La partie n'est pas rejouée.
admin-effect-bar = Tant que dure l'exclusion, ce membre perd ses parties de tournoi par forfait et occupe le dernier rang, et ses titres et médailles passent au suivant.
admin-zone = - Les heures saisies sans fuseau sont dans le fuseau { $zone }.
admin-clear-question = La partie { $game } est endommagée et illisible. La clore sans résultat ? C'est irréversible.
admin-decide-done = Le résultat de la partie { $game } est fixé.
admin-language = - Les messages publics sont dans cette langue : { $language }.
admin-language-auto = - Un plateau suit la langue de ses joueurs quand ils ont la même. Les autres messages publics sont dans la langue Discord du serveur.

## Illegal turns

turn-unreadable = Je ne reconnais pas ce coup. Écrivez une pose `c3`, un déplacement `c3-c4` et une capture `c3-c4xe5`.
turn-incomplete = Ce coup est incomplet. Écrivez-le en entier, comme `c3-c4xe5`, ou jouez-le sur [le plateau]({ $link }).
turn-too-long = Un coup compte au plus { $most } caractères.
illegal-game-over = La partie est terminée.
illegal-off-board = { $square } n'est pas sur le plateau.
illegal-must-drop = Il vous reste des pions en main : posez-en un sur une seule case, comme `c3`.
illegal-must-drop-pair = Il vous reste des pions en main : posez-en deux, comme `c3,d4`.
illegal-must-slide = Votre main est vide, il faut donc déplacer : désignez d'abord l'un de vos pions, puis la case où il va.
illegal-occupied = { $square } est occupée.
illegal-named-twice = { $square } est citée deux fois.
illegal-centre-first = Le centre d'abord : c3, c4, d3 et d4 doivent être remplies avant toute autre case.
illegal-drop-joins-three = Une pose en { $square } alignerait trois pions ou plus, ce qu'aucune pose ne peut faire dans cette variante.
illegal-no-counter = Il n'y a pas de pion en { $square }.
illegal-not-yours = Le pion en { $square } est à l'adversaire.
illegal-frozen = Le pion en { $square } est figé, car il a fait partie d'une rangée.
illegal-stuck = Le pion en { $square } ne peut aller nulle part.
illegal-not-adjacent = Un pion se déplace d'une case en haut, en bas, à gauche ou à droite, et { $to } ne touche pas { $from }.
illegal-slide-joins-four = Un déplacement en { $square } alignerait quatre pions ou plus, ce que cette variante interdit.
illegal-no-row = Ce déplacement ne forme pas de rangée d'exactement trois pions : il ne capture rien.
illegal-must-capture = Ce déplacement forme une rangée : il doit capturer.
illegal-too-many-captures = Ce déplacement ne capture { $count ->
        [one] qu'un pion
       *[other] que { $count } pions
    }.
illegal-not-enemy = Il n'y a pas de pion adverse en { $square }.
illegal-protected = Le pion en { $square } est dans une rangée de trois : il est protégé.
illegal-drop-joins-four = Une pose en { $square } alignerait quatre pions ou plus, ce que cette variante interdit.

## Refusals

working = J'y travaille…{ $queued ->
        [0] {""}
        [one] {" "}Une recherche est en attente.
       *[other] {" "}{ $queued } recherches sont en attente.
    }
busy = Je suis occupé pour le moment, et rien n'a été modifié. Veuillez réessayer.
sorry = Désolé, un problème est survenu de mon côté. Vos parties sont intactes : veuillez réessayer.
diagram-key = { $side } : `{ $letter }`, { $hand } en main
diagram-frozen = les minuscules sont des pions figés
picture-refused = -# Discord refuse mes images ici : elles sont remplacées par du texte. `/dara-admin check` en donne la raison à la modération.
file-refused = Discord refuse mes fichiers ici. `/dara-admin check` en donne la raison à la modération.
forum = { $channel } est un forum, qui n'accepte pas de messages. Choisissez un salon textuel.
bot-lacks = Je ne peux pas publier dans { $channel } sans **{ $permissions }**. Accordez-moi cela dans Modifier le salon → Permissions, ou choisissez un autre salon.
permission =
    { $name ->
        [view-channel] Voir le salon
        [send-messages] Envoyer des messages
        [attach-files] Joindre des fichiers
        [create-public-threads] Créer des fils publics
       *[send-messages-in-threads] Envoyer des messages dans les fils
    }
check-no-discord = Un plateau d'exemple. Nous ne sommes pas sur Discord : il n'y a rien à tester.
check-running = Vérification de ce salon. Ce plateau d'exemple n'accepte aucun coup.
check-ping = La vérification de Dara vous mentionne, { $name }. Ce message se supprime tout seul.
check-thread-name = Vérification de Dara
check-lacks-nothing = Aucune permission ne manque.
check-lacks = Il manque ici : { $permissions }
check-probe =
    { $probe ->
        [reply] Une image dans une réponse
        [edit-reply] Une image en modifiant une réponse
        [keep-picture] Garder une image lors d'une modification
        [emoji] Les émojis du bot
        [post] Une image dans un message
        [edit-post] Une image en modifiant un message
        [ping] Une mention
        [thread] Un fil
       *[delete] La suppression
    }
check-not-tried = { $what } : test non effectué
check-instead = À défaut : { $probe ->
        [keep-picture] l'image est renvoyée à chaque étape.
        [emoji] les plateaux ont des émojis standard.
        [post] les plateaux sont publiés en texte, voire pas du tout. Les réponses fonctionnent toujours.
        [ping] personne ne reçoit de rappel, et aucun tournoi ne peut se tenir ici.
        [thread] les plateaux restent dans le salon, si aucun fil ne peut être créé.
        [delete] un ancien plateau est réduit à une ligne.
       *[other] le plateau s'affiche en texte, avec les mêmes boutons.
    }
check-mend = Pour y remédier : { $cause ->
        [permission] accordez au bot { $permissions } dans ce salon.
        [uploads-limited] Discord a limité les envois de fichiers de ce serveur. Contactez son assistance.
        [passing] Discord était lent ou occupé. Vérifiez de nouveau dans quelques minutes.
        [no-emoji] ils sont enregistrés peu après le démarrage. Si cela dure, le journal du bot en donne la raison.
       *[other] rien à faire ici. Veuillez joindre ceci à un rapport de bug.
    }
check-look = -# L'exemple doit montrer une image, six lignes de cinq boutons et des pions bien visibles. Il n'accepte aucun coup. Vous devriez avoir reçu une mention. Si un fil a été créé, il reste vide et archivé, car je n'ai pas le droit de le supprimer.
answer-refused = Discord a refusé d'afficher ma réponse, mais votre action compte quand même. `/dara board` montre où en est une partie.
card-gone = Ce message ne sert plus, et va être supprimé.
card-follows = Votre action compte. Son message sera à jour dans un instant.
too-fast = Cela fait plus de 100 commandes et clics d'affilée. Patientez un instant : vous en regagnez deux par seconde.
unknown-input = Je ne connais pas cette commande ou ce bouton. `/dara help` liste ce que je sais faire.
old-control = Ce contrôle est périmé : rien n'a été modifié. `/dara games` liste vos parties, et `/dara help` ce que je sais faire.
bad-option = `{ $option }` n'accepte pas cette valeur. Choisissez-en une dans sa liste.
missing-option = Cette commande a besoin de son option `{ $option }`.
bad-game-number = `game` est un numéro de partie, comme 12. `/dara games` liste les vôtres.
no-such-variant = Les variantes sont { $variants }.
no-such-board = { $variant } ne se joue que sur { $boards }.
no-such-game = Il n'y a pas de partie { $game } ici.
no-running-game = Vous n'avez pas de partie en cours ici. Lancez-en une avec `/dara challenge` ou `/dara play`.
no-finished-game = Vous n'avez pas encore de partie terminée ici.
which-game = Vous avez plusieurs parties ici. De laquelle s'agit-il ?
not-a-player = Vous ne jouez pas dans cette partie. Lancez la vôtre avec `/dara challenge` ou `/dara play`.
not-your-turn = Ce n'est pas encore à vous.
drops-are-over = La pose est terminée, et ces deux cases n'ont pas été jouées comme un déplacement. Pour déplacer, reliez-les par un tiret, comme `c3-c4`.
game-over = La partie { $game } est terminée.
out-of-time = Le temps est écoulé dans la partie { $game }.
still-running = La partie { $game } est en cours, et ceci ne vaut que pour les parties terminées.
outdated = Les choses ont changé depuis la création de ce bouton : rien n'a été modifié. `/dara board` montre une partie telle qu'elle est.
wrong-channel = Sur ce serveur, les parties se jouent dans { $channels }.
servers-only = Cela ne fonctionne que sur un serveur qui a ajouté le bot.
channels-only = Cela ne fonctionne que dans un salon.
nobody-to-challenge = Il n'y a personne d'autre ici. Défiez quelqu'un sur un serveur, ou jouez contre moi avec `/dara play`.
cannot-be-public = Discord n'autorise pas cette application à publier ici : personne ne verrait votre défi. La modération peut autoriser les applications externes, ou ajouter le bot.
no-clocks-for-guests = Les pendules ne fonctionnent que sur un serveur qui a ajouté le bot. Relancez le défi sans pendule.
no-clock-against-computer = Les parties contre l'ordinateur n'ont pas de pendule. Omettez `clock`, ou utilisez `/dara play`.
self-challenge = Vous ne pouvez pas vous défier vous-même. Nommez quelqu'un d'autre, ou jouez contre l'ordinateur avec `/dara play`.
bot-challenge = Les autres bots ne peuvent pas jouer. Défiez une personne, ou jouez contre moi avec `/dara play`.
bot-profile = Les bots n'ont pas de profil.
challenges-off = Ce membre a désactivé les défis.
too-many-games = Vous avez { $most } parties en cours, ce qui est la limite. Terminez-en une d'abord.
challenger-has-too-many-games = L'auteur du défi a trop de parties en cours pour en commencer une autre.
too-many-challenges = Vous avez { $most } défis ouverts, ce qui est la limite. `/dara games` permet d'en annuler un.
challenged-too-often = Vous avez défié ce membre cinq fois en une heure. Laissez-lui le temps de répondre.
challenges-too-often = Depuis une heure, { $most } de vos défis n'ont pas été acceptés, ce qui est la limite. Réessayez plus tard.
challenge-closed = Ce défi n'est plus ouvert.
challenge-not-for-you = Ce défi ne vous est pas adressé. Lancez le vôtre avec `/dara challenge`.
own-challenge = C'est votre propre défi. Attendez une réponse, ou annulez-le.
challenger-only = Seul l'auteur d'un défi peut l'annuler.
rematch-offered = Vous avez déjà proposé cette revanche.
rematched = La revanche de cette partie a déjà commencé.
opponent-erased = Votre adversaire a effacé ses données : la revanche est impossible.
already-offered = Votre proposition tient toujours.
own-offer = C'est votre propre proposition. C'est à l'adversaire d'y répondre.
nothing-to-undo = Vous n'avez pas encore joué.
too-early-to-claim = Vous pouvez réclamer une partie sans pendule quand l'adversaire n'a pas joué depuis { $days } jours.
hints-only-against-computer = Les indices sont réservés aux parties contre l'ordinateur.
no-turns-played = Aucun coup n'a été joué dans cette partie.
one-review-at-a-time = Une seule revue à la fois. La précédente est encore en cours.
no-such-puzzle = Ce problème est clos. `/dara puzzle` vous donne le suivant.
no-such-season = Ce serveur n'a pas eu cette saison.
not-a-moderator = Il faut pour cela la permission « Gérer le serveur ».
too-many-channels = Les parties peuvent être limitées à { $most } salons au plus.
channel-not-listed = Ce salon n'est pas dans la liste. Autorisez avec `allow` ceux que vous voulez, et tous les autres seront exclus.
already-void = La partie { $game } est déjà annulée.
already-barred = Ce membre est déjà exclu.
not-barred = Ce membre n'est pas exclu.
ask-later = Cela prend trop de temps pour s'afficher ici, mais j'y travaille toujours. Redemandez dans quelques minutes.
damaged-game = La partie { $game } est endommagée : impossible de la jouer ou de l'afficher. Tant qu'elle est en cours, la modération peut la clore avec `/dara-admin end`.
other-game = Ce bouton a été créé pour une partie que je n'ai plus : rien n'a été modifié. `/dara games` liste les vôtres.
already-started = Vous venez de lancer cette partie, sous le numéro { $game }. `/dara board` la réaffiche.
draw-too-soon = Vous pouvez proposer la nulle une fois tous les { $turns } coups que vous jouez.
undo-declined = Votre adversaire a refusé la reprise de ce coup.
too-many-undos = { $most } de vos demandes de reprise n'ont pas été acceptées, ce qui est la limite pour une partie.
same-result = La partie { $game } a déjà ce résultat.
out-of-range = Il faut un nombre entier de { $least } à { $most }.
no-such-tournament = Ce tournoi n'existe pas sur ce serveur.
no-tournament-here = Ce salon n'a pas de tournoi. Indiquez-en un avec `tournament`, ou créez-en un avec `/dara-tournament create`.
which-tournament = Ce salon a plusieurs tournois non terminés. Indiquez-en un avec `tournament`.
too-many-tournaments = Ce serveur a { $most } tournois non terminés, ce qui est la limite. Attendez la fin de l'un d'eux, ou annulez-en un.
bad-tournament-name = Le nom d'un tournoi compte de 1 à { $most } caractères.
option-of-other-format = `{ $option }` ne vaut que pour `format:{ $format }`.
tournament-needs-clock = Un tournoi exige une pendule, sinon une seule partie pourrait bloquer une ronde indéfiniment. Choisissez-en une, ou omettez `clock`.
bad-start = Je ne comprends pas cette heure de début. Écrivez un délai comme `45m`, ou une heure comme `19:00`, `tomorrow 6pm` ou `2027-03-05 19:00 Africa/Lagos`. Un jour doit être accompagné d'une heure.
start-in-past = Cela donne { $when }, qui est déjà passé. Une heure sans fuseau est dans celui choisi avec `/dara-admin timezone`, ou sinon en UTC.
start-passed = C'est déjà passé : { $when }
start-examples = Comme 45m, 19:00, demain 18h ou 2027-03-05 19:00
ambiguous-start = Cela peut être { $first } ou { $second }. Choisissez l'une des suggestions, ou écrivez par exemple `20:00`, `in 20h` ou `2027-03-05 20:00`.
ambiguous-zone = { $zone } désigne plusieurs fuseaux. Indiquez une ville, comme `Europe/London`.
no-such-zone = Je ne connais pas ce fuseau. Indiquez une grande ville, comme `Africa/Lagos`, ou un décalage, comme `UTC+1`.
clocks-change = C'est le moment du changement d'heure : cette heure-là survient deux fois, ou pas du tout. Ajoutez un décalage, comme `+01:00`.
start-too-far = Un tournoi peut commencer au plus tard dans { $most } jours.
organiser-only = C'est réservé à la personne qui organise le tournoi, et aux membres ayant la permission « Gérer les événements ».
tournament-begun = Ce tournoi a déjà commencé.
tournament-over = Ce tournoi est terminé.
tournament-paused = Ce tournoi est en pause. `/dara-tournament resume` le fait reprendre.
tournament-held =
    J'ai mis en pause votre tournoi { $name }, pour que personne ne perde par forfait une partie impossible à jouer.
    { $cause ->
        [cannot-post] Je ne peux pas publier dans { $channel }. Lancez-y `/dara-admin check` pour savoir quoi m'autoriser.
        [channel-deleted] Son salon a été supprimé. Il peut continuer dans un autre.
        [bot-removed] Le serveur m'a retiré. Il faut m'ajouter de nouveau.
       *[outage] J'étais hors ligne, et ses joueurs sont peut-être partis. Dites-leur quand il reprendra.
    }
    Utilisez ensuite `/dara-tournament resume tournament:#{ $number }` dans le salon où il doit continuer.
tournament-not-paused = Ce tournoi n'est pas en pause.
already-removed = Ce membre a déjà été retiré. `/dara-tournament readmit` permet de le réadmettre.
not-removed = Ce membre n'a pas été retiré du tournoi.
wait-for-white = Ce n'est pas encore à vous, mais j'ai noté votre présence. Si les Blancs ne viennent pas, vous gagnez par forfait.
too-few-entrants = Un tournoi exige au moins deux inscrits. L'ordinateur peut en être un : choisissez un niveau sur le message du tournoi.
tournament-full = Ce tournoi est complet : sa limite est de { $most } inscrits.
entry-closed = Ce tournoi n'accepte plus d'inscriptions.
already-entered = Vous participez déjà à ce tournoi.
not-entered = Vous ne participez pas à ce tournoi.
not-an-entrant = Ce membre ne participe pas au tournoi.
removed-from-tournament = On a prononcé votre retrait de ce tournoi. Seule la personne qui l'organise peut vous réadmettre.
barred-from-tournaments = La modération a prononcé votre exclusion des classements de ce serveur, tournois compris.
arena-not-on = Cette arène ne fait pas d'appariements pour le moment.
finish-game-first = Vous avez une partie en cours dans cette arène. Appuyez sur Disponible quand elle sera terminée.
no-help-in-tournament = Une partie de tournoi n'a ni indices ni reprises.

## Tournaments

format-swiss = Système suisse
format-round-robin = Toutes rondes
format-knockout = Élimination directe
format-arena = Arène
format-swiss-rounds = Système suisse, { $rounds ->
        [one] { $rounds } ronde
       *[other] { $rounds } rondes
    }
format-league = Championnat, une ronde { $days ->
        [one] par jour
       *[other] tous les { $days } jours
    }
format-arena-minutes = Arène, { $minutes ->
        [one] une minute
       *[other] { $minutes } minutes
    }
every-days = { $days ->
        [one] Tous les jours
       *[other] Tous les { $days } jours
    }
tournament-two-games = deux parties par appariement
tournament-starts = Début : { $when }, { $wait }.
tournament-starts-by-hand = Commence quand la personne qui l'organise appuie sur Lancer.
tournament-entrants = **Inscrits : { $count }** sur { $most } au plus
tournament-more = -# Et { $count } de plus.
tournament-newcomer = -# Vous recevez une mention quand une de vos parties commence. Vous découvrez le dara ? `/dara learn` l'enseigne en cinq minutes.
tournament-repeats = ⚠️ { $players } joueurs peuvent disputer au plus { $rounds ->
        [one] { $rounds } ronde
       *[other] { $rounds } rondes
    } sans se rencontrer deux fois : certains se retrouveront donc.
tournament-round = ### Ronde { $round } sur { $rounds }
tournament-next-round = La ronde { $round } s'ouvre { $when }.
tournament-tie-breaks = -# Entre parenthèses, les départages : { $names }.
tournament-by-round = -# Classement selon la ronde atteinte.
tournament-won = { $count ->
        [0] Il s'est achevé sans vainqueur.
        [one] 🏆 { $winners } gagne !
       *[other] 🏆 { $winners } se partagent la victoire !
    }
tournament-result = Le tournoi { $name } est terminé. { $verdict }
tournament-cancelled = Ce tournoi a été annulé.
tournament-too-few = Ce tournoi a été annulé, car il avait moins de deux inscrits.
tournament-lapsed = Ce tournoi a expiré, car personne ne l'a lancé dans les 30 jours.
tournament-nothing-yet = Il n'y a encore rien ici.
tournament-occasion = { $name }, ronde { $round }
tournament-call =
    { $players } : voici votre partie du tournoi { $occasion }.
    -# Noirs : tant que les Blancs n'ont pas joué, appuyez sur une case pour signaler votre présence.
tournament-started = Vous avez lancé le tournoi { $name }.
tournament-joined = Vous participez au tournoi { $name }. Vous recevez une mention quand une de vos parties commence.
tournament-left = Vous avez quitté le tournoi { $name }. Si une de vos parties a commencé, elle continue.
tournament-cancel-question = Annuler le tournoi **{ $name }** ? Il n'aura pas de vainqueur. Les parties où chacun a joué deux fois continuent, et les autres sont closes.
tournament-cancel-done = Vous avez annulé le tournoi { $name }.
tournament-remove-question = Retirer { $member } du tournoi **{ $name }** ? Ce membre perd par forfait toute partie en cours et occupe le dernier rang. Seul `/dara-tournament readmit` permet de le réadmettre.
tournament-remove-done = Vous avez retiré { $member } du tournoi { $name }.
tournament-readmitted = { $member } participe de nouveau au tournoi { $name }. Ses parties perdues par forfait le restent.
tournament-removal-lifted = Le retrait de { $member } du tournoi { $name } est levé : ce membre peut s'y inscrire comme tout autre.
tournament-reminder = { $players } : le tournoi { $name } commence le { $when }, { $wait }.
tournament-reschedule-question = Repousser le tournoi { $name }, prévu le { $when } ? Pour toute autre heure, utilisez `/dara-tournament reschedule`.
tournament-rescheduled = Nouveau début du tournoi { $name } : { $when }. Ses inscrits restent, et sont prévenus.
tournament-pause-done = Vous avez mis en pause le tournoi { $name }. Les parties en cours continuent, et rien de nouveau ne commence avant que vous le repreniez.
tournament-resume-done = Vous avez repris le tournoi { $name }. Ses horaires sont décalés de la durée de la pause.
tournament-paused-open = ⏸️ En pause. Il ne commencera pas avant que la personne qui l'organise le reprenne.
tournament-paused-running = ⏸️ En pause. Les parties en cours continuent, et aucune autre ne commence avant que la personne qui l'organise le reprenne.
tournament-export = Données du tournoi { $name }.
entrant-withdrawn = désistement
entrant-removed = retrait d'office
entrant-barred = exclusion
entrant-no-show = absence
entrant-ready = disponible
pairing-round = R{ $round }
pairing-bye = { $player } a une exemption, qui vaut une victoire
pairing-sits-out = { $player } ne joue pas cette ronde
pairing-forfeit = (forfait)
pairing-void = (annulée)
arena-on =
    ### L'arène ferme { $when }
    Appuyez sur Disponible après chaque partie pour un nouvel appariement.
arena-closing = ### Le temps est écoulé, et les dernières parties se jouent
arena-call = { $players } : le tournoi { $name } a commencé. Appuyez sur Disponible quand vous êtes là.
arena-ready = Vous avez demandé une partie dans le tournoi { $name }, et recevrez une mention quand elle commencera. Sans partie au bout de dix minutes, appuyez de nouveau sur Disponible.
arena-paused = Vous êtes en pause dans le tournoi { $name }. Appuyez sur Disponible pour continuer.
tie-break-buchholz = Buchholz
tie-break-sonneborn-berger = Sonneborn-Berger
tie-break-head-to-head = confrontation directe
tournament-small-figures = -# Sur l'image, un petit chiffre indique le rang de l'adversaire.

## Study: errors, the analysis board, positions and fair play

reason-wins-next-turn = gagne au coup suivant, quelle que soit la réponse
reason-only-turn = est le seul légal
reason-spoils = prend la case qui manque aux deux pions de l'autre camp sur { $line } pour former une rangée
why-allowed = Après `{ $turn }`, la meilleure réponse des { $side } est `{ $reply }` : ce coup { $reason }.
why-line = La suite du moteur, dont les premiers coups sont numérotés sur le plateau : { $turns }
why-behind = Au bout de cette suite, les { $side } sont moins bien lotis { $count ->
        [one] d'un pion
       *[other] de { $count } pions
    } qu'après le meilleur coup.
why-ended = `{ $turn }` a mis fin à la partie, alors qu'il y avait mieux à espérer.
retry-task = Trait aux { $side }. Le coup de la partie était `{ $turn }` : **trouvez un meilleur coup.**
retry-wrong = ❌ `{ $turn }` concède trop. Réessayez.
retry-found = 🎉 **`{ $turn }` est aussi le choix du moteur.**
retry-as-good = 🎉 **`{ $turn }` est bon**, à peu près autant que le choix du moteur.
retry-best =
    Plutôt que `{ $turn }`, mieux valait `{ $best }` : ce coup { $reason }.
    Les chances de gain des Blancs sont de **{ $kept } %** après ce coup, et de { $after } % après celui de la partie.
mistakes-title = ### Votre gaffe dans la partie { $game }
mistakes-left = -# { $count ->
        [1] C'est la dernière à corriger.
       *[other] Il vous en reste { $count } à corriger.
    }
mistakes-comes-back = -# Celle-ci reviendra jusqu'à ce que vous trouviez un bon coup dès le premier essai.
no-mistakes-left = Vous n'avez aucune gaffe à corriger ici. Elles sont relevées dans vos parties, une fois celles-ci passées en revue : essayez `/dara review`.
analysis-title = ### Analyse : { $setup }
analysis-guide = ### Guide des ouvertures : { $setup }
analysis-turns = Coups : { $turns }
analysis-variation = Votre suite : { $turns }
analysis-to-play = Trait aux { $side }.
analysis-won = Les { $side } ont gagné.
analysis-drawn = La partie est nulle.
analysis-best = - `{ $turn }` : chances ⚪ { $white } % · ⚫ { $black } %
analysis-shared = **{ $player }** partage une position ({ $setup }).
one-thing-to-analyse = N'indiquez qu'une option parmi `game`, `position` et `file`. Pour le guide des ouvertures, n'en indiquez aucune, et précisez au besoin `variant` et `board`.
no-such-study = Ce plateau d'analyse est fermé : je garde vos { $most } derniers. `/dara analyse` en ouvre un autre.
bad-record = Je ne peux pas lire ce fichier comme une notation de partie : { $cause }.
file-too-large = Ce fichier dépasse la taille permise pour une notation de partie, soit 1 Mio.
file-not-text = Ce fichier n'est pas du texte brut. Enregistrez la notation en UTF-8, ou obtenez-la avec `/dara export`.
file-not-from-discord = Ce fichier n'est pas sur un hôte d'où j'ai le droit de télécharger. Collez plutôt une de ses positions dans `position`.
file-not-fetched = Discord ne m'a pas transmis ce fichier. Veuillez le joindre de nouveau.
bad-position = Ce n'est pas une position. { $cause }
position-fields = Écrivez la variante, le plateau, le camp au trait, les deux mains et les déplacements depuis la dernière capture, comme `dara ...../...../...../..w../...../..... b 11 12 0`. Au shiva s'ajoutent les rangées formées par chaque camp.
position-shape = Le plateau se compose de six lignes de même largeur, reliées par `/`.
position-symbol = Le plateau contient « { $symbol } », mais une case s'écrit `.`, `w` ou `b`, ou au shiva `W` ou `B` pour un pion figé.
position-mover = Le camp au trait s'écrit `w` ou `b`, en minuscule.
position-number = Après le camp au trait, il faut de petits nombres entiers : les mains, le nombre de déplacements et, au shiva, les rangées.
position-counters = Un camp a au plus { $most } pions, plateau et main réunis.
position-frozen = Seul le shiva a des pions figés. Écrivez `w` et `b` en minuscules.
position-hands = Quand le trait est aux Blancs, les mains doivent être égales. Quand il est aux Noirs, les deux sont vides, ou celle des Noirs a un coup de pose en plus.
position-odd-pairs = Pendant la pose au dala, les pions de chaque main et les cases centrales vides sont en nombre pair.
position-over = Dans cette position, la partie est déjà terminée.
position-of-other-setup = Cette position relève d'une autre variante ou d'un autre plateau. Elle indique elle-même les deux : omettez `variant` et `board`.
position-not-rated = Une partie depuis une position ne peut pas être classée. Omettez `rated`.
near-own-rated-game = Le moteur se tait ici : cela ressemble trop à une partie classée ou de tournoi que vous jouez. Redemandez quand elle sera terminée.
near-rated-game = Le moteur se tait ici : cela ressemble trop à la partie { $game }, une partie classée ou de tournoi encore en cours. Redemandez quand elle aura avancé.
near-open-puzzle = Le moteur se tait ici : cela ressemble trop à un problème dont dépend encore votre série ou votre cote. Résolvez-le d'abord, ou affichez sa solution : `/dara puzzle`.

## The lobby

command-dara-lobby = Voir qui veut jouer, et quoi regarder ou rejoindre
lobby-title = ## Hall
lobby-challenges = ### En quête d'une partie
lobby-no-challenges = Personne pour le moment. **Trouver une partie** vous place ici.
lobby-side = a les { $side }
lobby-games = ### Parties en cours
lobby-reach = -# Cette liste couvre ce salon, et le salon d'accueil du serveur s'il en a un.
lobby-reach-home = -# Cette liste couvre ce salon, et se met à jour toute seule.
button-lobby-accept = Accepter { $number } · { $opponent }
button-lobby-watch = Regarder la partie { $game }
button-lobby-seek = Trouver une partie
button-lobby-more = Voir plus
button-lobby-move = Transférer au hall
button-play-meanwhile = Jouer contre l'ordinateur en attendant
button-alert-on = Me mentionner pour jouer
button-alert-off = Ne plus me mentionner
alert-on = 🔔 Vous recevrez une mention quand quelqu'un voudra jouer ici ou dans le salon d'accueil, au plus une fois par heure.
alert-off = 🔕 Vous ne recevrez plus de mention quand quelqu'un voudra jouer sur ce serveur.
challenge-alerts = -# 🔔 { $members } : vous avez demandé qu'on vous signale les parties. `/dara lobby` permet de désactiver cela.
challenge-still-there = { $opponent }, { $challenger } veut jouer la partie que vous avez demandée. Sa pendule est courte : acceptez si vous êtes toujours là.
challenge-not-ready = { $opponent } n'était pas disponible pour une partie avec { $challenger }.
challenge-elsewhere = Votre défi est [dans le salon du hall]({ $link }).
started-elsewhere = La [partie { $game }]({ $link }) commence, dans le salon où votre adversaire attendait.
not-your-challenge = Seul l'auteur d'un défi peut le transférer.
no-home = Ce serveur n'a pas de salon d'accueil où se jouent des parties.
button-block = Bloquer
button-unblock = Débloquer
button-unblock-number = Débloquer { $number }
button-blocks = Membres bloqués
blocks-done = Vous avez bloqué { $member }, sur tous les serveurs. Il n'y aura pas de mise en relation entre vous, et aucun de vous ne peut défier l'autre. Ce membre n'en est pas informé.
blocks-title = ## Les membres que vous avez bloqués
blocks-none = Vous n'avez bloqué personne. **Bloquer** se trouve sur le `/dara profile` d'un membre.
cannot-pair = Vous ne pouvez pas commencer de partie avec ce membre.
you-blocked = Vous avez bloqué ce membre. `/dara settings` permet de le débloquer.
self-block = Vous ne pouvez pas vous bloquer vous-même.
too-many-blocks = Vous avez bloqué { $most } membres, ce qui est la limite. `/dara settings` permet d'en débloquer un.
lobby-tournaments = ### Tournois
lobby-entrants = { $count ->
        [one] { $count } inscrit
       *[other] { $count } inscrits
    }
lobby-starts = commence { $when }
lobby-under-way = en cours
button-lobby-join = S'inscrire : { $name }
button-lobby-position = Voir la position { $number } · { $opponent }
already-seeking = Vous cherchez déjà cette partie. `/dara games` permet d'annuler votre défi.

## The home channel and the daily puzzle

command-dara-admin-home = Choisir le salon du hall en direct, du classement et du problème du jour
option-channel = Un salon textuel visible de tous (par défaut : aucun, ce qui arrête les publications)
admin-no-home = - Il n'y a pas de salon d'accueil : je ne publie donc rien de moi-même. `/dara-admin home` permet d'en choisir un.
admin-home = - Le salon d'accueil est { $channel }. J'y tiens un hall et un classement que vous pouvez épingler, et j'y publie le problème du jour, un résumé de la semaine et le podium de chaque saison. Le hall de chaque membre liste les défis et les parties de ce salon.
admin-home-lost = - ⚠️ Je n'ai pas pu y publier. Autorisez-moi à voir ce salon, à envoyer des messages et à joindre des fichiers, puis choisissez-le de nouveau.
admin-home-no-games = - ⚠️ Les parties n'y sont pas autorisées : son hall reste donc vide. `/dara-admin channels` peut les autoriser.
daily-title = ### Le problème du { $date }
daily-facts = -# Difficulté { $difficulty } · échéance { $when }
daily-solvers = { $count ->
        [0] Personne ici ne l'a encore résolu.
        [one] **1** membre l'a résolu.
       *[other] **{ $count }** membres l'ont résolu.
    }
daily-closed = Son jour est passé. { $count ->
        [0] Personne ici ne l'a résolu.
        [one] **1** membre l'a résolu.
       *[other] **{ $count }** membres l'ont résolu.
    }
daily-shared = 🧩 **{ $player }** a résolu le problème du { $date } { $tries ->
        [one] au premier essai
       *[other] en { $tries } essais
    }.
daily-at-stake = -# Échéance pour votre série : { $when }.{ $days ->
        [0] {""}
        [one] {" "}Voir la solution met fin à votre série d'un jour.
       *[other] {" "}Voir la solution met fin à votre série de { $days } jours.
    }
daily-done = ✅ Vous avez résolu celui-ci. Série quotidienne : { $days }
daily-late = -# Le jour de ce problème est passé : il ne compte plus pour une série. `/dara puzzle` donne celui d'aujourd'hui.
daily-forfeited = -# Vous avez vu la solution de ce problème : il ne compte pas, et votre série repart de zéro demain.
button-solve = Résoudre
button-share-result = Partager mon résultat
daily-over = Le jour de ce problème est passé. `/dara puzzle` donne celui d'aujourd'hui.
nothing-to-share = Vous n'avez pas résolu le problème du jour ici. `/dara puzzle` l'ouvre.
already-shared = Vous avez déjà partagé votre résultat du jour.
recap-title = ## La semaine du { $date }
recap-so-far = ## La semaine du { $date }, jusqu'ici
recap-play = { $games ->
        [0] Aucune partie n'a été terminée.
        [one] 1 partie a été terminée.
       *[other] { $games } parties ont été terminées.
    }{ $players ->
        [0] {""}
        [one] {" "}1 membre a joué.
       *[other] {" "}{ $players } membres ont joué.
    }
recap-climb = 📈 La plus forte progression : **{ $player }**, +{ $points } en variante { $variant }.
recap-upset = ⚡ La plus grosse surprise : { $winner } a battu { $loser } dans la partie { $game }.
recap-best = 🎬 La partie de la semaine est la partie { $game } : { $players }
podium-title = ## Le podium de la saison { $season }
podium-variant = ### { $variant }, { $players ->
        [one] { $players } joueur
       *[other] { $players } joueurs
    }
button-week = Cette semaine
button-my-place = Ma place, et autres classements
admin-home-pending = - Si rien n'y apparaît, autorisez-moi à voir ce salon, à envoyer des messages et à joindre des fichiers, puis choisissez-le de nouveau.

## Inspections and the log of rulings

command-dara-admin-inspect = Voir des faits sur les parties classées d'un membre
command-dara-admin-check = Tester dans ce salon tout ce que le bot demande à Discord
command-dara-admin-log = Lire les décisions de la modération
inspect-title = ## Faits concernant { $member }
inspect-games = { $count ->
        [0] Ce membre n'a aucune partie sur ce serveur.
        [one] Ce membre a 1 partie sur ce serveur. En parties classées : { $record }.
       *[other] Parmi ses { $count } dernières parties sur ce serveur, le bilan des parties classées est de { $record }.
    }
inspect-opponents = **Adversaires rencontrés dans plusieurs parties classées :** { $count }
inspect-opponent = - { $opponent }, { $count } parties : { $record }
inspect-short = **Parties classées décidées en moins de { $turns } coups :** { $count }
inspect-short-wins = - { $count ->
        [one] { $count } gagnée
       *[other] { $count } gagnées
    } : { $games }
inspect-short-losses = - { $count ->
        [one] { $count } perdue
       *[other] { $count } perdues
    } : { $games }
inspect-reviews = **Dernières parties classées passées en revue :** { $count }
inspect-accuracy = - { $percent } % de précision en moyenne : { $games }
inspect-overlaps = **Parties contre l'ordinateur pendant une partie classée :** { $count }
inspect-overlap = - #{ $computer } pendant #{ $rated }
inspect-caution = -# Ce sont des faits, pas un verdict : des amis se rencontrent souvent, et une partie lente chevauche tout le reste. `/dara review` ajoute la précision d'une partie.
log-title = ## Décisions, les plus récentes d'abord
log-empty = Aucune décision n'a été consignée sur ce serveur.
log-end = { $moderator } a clos la partie { $number } sans résultat.
log-void = { $moderator } a annulé la partie { $number }.
log-white = { $moderator } a attribué la partie { $number } aux Blancs.
log-black = { $moderator } a attribué la partie { $number } aux Noirs.
log-draw = { $moderator } a déclaré nulle la partie { $number }.
log-bar = { $moderator } a exclu { $member } du classement.
log-unbar = { $moderator } a levé l'exclusion de { $member }.
log-season = { $moderator } a clos la saison { $number }.
admin-bar-question-unrated = Exclure { $member } du classement ? Ce membre n'a aucune partie classée ici : aucune cote ne change, et ses prochaines parties ne compteront pas. S'il a effacé ses données, ses anciennes parties sont anonymes et échappent à l'exclusion : `/dara-admin void` les annule une à une.
admin-bar-done-unrated = L'exclusion de { $member } est en vigueur. Ce membre n'a aucune partie classée ici : aucune cote n'a changé.
admin-unbar-done-unrated = L'exclusion de { $member } est levée. Ce membre n'a aucune partie classée ici : aucune cote n'a changé.
bot-bar = Les bots ne figurent dans aucun classement : on ne peut donc pas les exclure.

## The live board: its links in Discord, and then its page's words, which are plain text

command-dara-live = Obtenir un lien privé pour jouer ou regarder en direct dans un navigateur
button-live = Plateau en direct
button-watch = Voir en direct
button-replace-links = Remplacer mes liens
live-seat =
    ## [Jouer la partie { $game } sur le plateau en direct]({ $link })
    Touchez ou faites glisser les pions. Le plateau d'ici fonctionne toujours.
    -# Gardez ce lien pour vous : quiconque l'a joue à votre place. Il expire dans { $days } jours.
live-watch =
    ## [Regarder la partie { $game } en direct]({ $link })
    -# Ce lien ne permet que de regarder. Il expire dans { $days } jours.
live-replaced = Vos anciens liens ne fonctionnent plus.
no-live-board = Le plateau en direct est désactivé. La personne qui héberge ce bot peut l'activer en lui donnant une adresse web.
web-connecting = Connexion…
web-offline = Pas de connexion. Votre partie est intacte, et cette page se mettra à jour toute seule.
web-no-link = Pour ouvrir une partie ici, tapez /dara live dans Discord, et suivez le lien.
web-dead-link = Ce lien a expiré, ou a été remplacé. Tapez /dara live dans Discord pour en obtenir un autre.
web-no-game = Cette partie ne peut plus être affichée. Dans Discord, /dara games liste les vôtres.
web-too-many-pages = Trop de pages sont ouvertes avec vos liens. Fermez-en une, et celle-ci reprendra.
web-crowded = Le plateau en direct est complet. Cette page continue d'essayer, et le plateau dans Discord fonctionne toujours.
web-too-fast = Cette page a envoyé trop de choses à la fois. Elle reprendra dans un instant.
web-bad-message = Cette page a envoyé quelque chose d'illisible. Veuillez la recharger.
web-outdated = La partie avait avancé : rien n'a été modifié.
web-wrong-channel = Les parties ne sont plus autorisées dans le salon de celle-ci. Lancez la suivante dans Discord.
web-awaiting-opponent = Vous êtes disponible. Votre prochaine partie apparaîtra ici.
web-your-turn = À vous
web-prompt-drop = À vous : posez un pion.
web-prompt-pair = À vous : posez deux pions.
web-prompt-second = Posez le second pion.
web-prompt-counter = À vous : déplacez un pion.
web-prompt-target = Où va le pion { $square } ?
web-prompt-victim = Une rangée ! Prenez un pion.
web-sending = Envoi de votre coup…
web-to-play = À { $player } de jouer.
web-held = { $player } attend la fin d'une partie classée dont la position est proche.
web-played = { $player } a joué { $turn }.
web-start = Le début de la partie.
web-earlier = Position antérieure : touchez le plateau pour revenir.
web-taken-back = Un coup a été repris.
web-next-game = La partie suivante a commencé.
web-first-turn = premier coup
web-undo = Reprendre
web-draw = Nulle ?
web-resign = Abandonner
web-claim = Réclamer
web-rematch = Revanche
web-next-level = Niveau suivant
web-ready = Disponible
web-offered = Proposé…
web-accept = Accepter
web-decline = Refuser
web-cancel = Continuer
web-resign-question = Abandonner cette partie ?
web-draw-offer = Votre adversaire propose la nulle.
web-undo-offer = Accepter la reprise du coup ?
web-rematch-offer = Votre adversaire propose une revanche.
web-declined = Votre proposition n'a pas été acceptée.
web-board = Le plateau
web-keys = Les flèches servent à se déplacer, Entrée à choisir une case, et Échap à recommencer le coup.
web-empty = vide
web-white = blanc
web-black = noir
web-frozen = figé
web-in-row = dans une rangée
web-chosen = sélection actuelle
web-can-choose = choix possible
web-can-take = prise possible
web-hand = En main : { $count }
web-captives = Pris : { $count }
web-rows-made = Rangées formées : { $count }
web-turns = Les coups
web-first = Au début
web-previous = Coup précédent
web-next = Coup suivant
web-last = Au dernier coup
web-sound = Son

## The demo: its page's words, which are plain text but for `code`, and then its refusals

page-title = Démo de Dara
page-about = Le vrai bot, sur cet ordinateur. Rien ici n'est envoyé à Discord.
page-language = Langue
page-channels = Salons
page-messages = Messages
page-suggestions = Suggestions
page-stopped = La démo s'est arrêtée. Lancez `dara demo` pour continuer.
page-not-running = La démo n'est pas lancée.
page-welcome = Bienvenue dans Dara
page-introduction = Un jeu du Nigeria : posez vos pions, déplacez-les pour former des rangées de trois, et prenez un pion adverse à chaque rangée. Commencez d'un clic, ou tapez `/` pour voir toutes les commandes.
page-play = Jouer contre l'ordinateur
page-play-detail = Niveau 1 sur 8, et vous commencez
page-live = Essayer le plateau en direct
page-live-detail = Suivez le lien, puis touchez ou faites glisser les pions
page-learn = Apprendre le jeu
page-learn-detail = Cinq minutes, sur le vrai plateau
page-challenge = Défier un ami
page-challenge-detail = Puis changez de membre, ci-dessous, pour accepter
page-tournament = Organiser un tournoi
page-tournament-detail = Inscrivez-vous, ajoutez l'ordinateur et appuyez sur Lancer
page-tournament-name = Coupe du vendredi
page-puzzle = Résoudre le problème du jour
page-puzzle-detail = Un nouveau chaque jour
page-leaderboard = Voir le classement
page-leaderboard-detail = Cotes, échelle et problèmes
page-show-commands = Afficher les commandes
page-line = Message ou commande
page-line-hint = Commandes : tapez /
page-send = Envoyer
page-you-are = Vous êtes
page-moderator = Membre de la modération, qui peut utiliser /dara-admin et /dara-tournament
page-mentioned = (mention reçue)
page-app = APP
page-used = { $member } a utilisé { $command }
page-silent = Publié sans notification
page-private = Visible uniquement par vous
page-dismiss = Masquer
page-unknown = inconnu
page-message-gone = Ce message n'est plus là.
demo-needs-script = La démo a besoin de JavaScript.
demo-own-page-only = La démo ne répond qu'à sa propre page, sur cet ordinateur.
demo-length = Un message compte de 1 à { $most } caractères.
demo-no-such-member = Ce membre n'existe pas.
demo-no-file = Aucun fichier n'a été choisi. Terminez la ligne par « file: » pour en choisir un.
demo-gone = Ce message ou ce fil n'est plus là.
demo-broke = Le bot n'a pas pu répondre. Veuillez réessayer.
demo-no-such-command = Cette commande n'existe pas. Tapez / pour les voir toutes.
demo-option-missing = « { $option } » a besoin d'une valeur.
demo-option-twice = « { $option } » figure deux fois.
demo-option-too-long = « { $option } » accepte au plus { $most } caractères.
demo-option-range = « { $option } » est un nombre de { $least } à { $most }.
demo-option-choices = « { $option } » accepte l'une de ces valeurs : { $choices }.
demo-option-stray = Cette commande n'a pas d'option pour « { $typed } ».

## Words that are read in a typed time: en-US.ftl explains them

typed-days = lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche, aujourd'hui, demain
typed-months = janvier, février fevrier, mars, avril, mai, juin, juillet, août aout, septembre, octobre, novembre, décembre decembre
typed-words = à le, dans, minutes, heures heure, jours jour, semaines semaine, midi, pile
typed-customs = hour-with-h
