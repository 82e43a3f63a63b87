//! The lines that a tournament's card and its pages share.

use crate::chat::text::*;
use crate::model::*;

/// Discord allows a message 4,000 characters.
pub const LONGEST_TEXT: usize = 3800;
pub const CHAMPIONS_NAMED: usize = 5;

/// Its name, and its number as a link. Discord shows a label's backslashes, and an emoji can break
/// the link, so the name stays out of the label.
pub fn linked_name(tournament: &Tournament) -> String {
    let (name, number) = (escape(&tournament.plan.name), tournament.id.id);
    format!("{name}\u{a0}([#{number}]({}))", link(&tournament.card))
}

pub fn format_name(text: Language, tournament: &Tournament) -> String {
    match tournament.plan.programme {
        Programme::Swiss { rounds: Some(rounds) } => say!(text, "format-swiss-rounds", rounds),
        Programme::League { days } => say!(text, "format-league", days),
        Programme::Arena { minutes } => say!(text, "format-arena-minutes", minutes),
        programme => {
            say!(text, format!("format-{}", <&str>::from(programme.format_and_length().0)))
        }
    }
}

pub fn repeats_warning(text: Language, tournament: &Tournament) -> Option<String> {
    let rounds = tournament.rounds_without_repeats()?;
    Some(say!(text, "tournament-repeats", players = tournament.places_taken(), rounds))
}

/// Adds as many lines as leave `reserve` characters free, and says how many that was.
pub fn add_what_fits(
    lines: &mut Vec<String>,
    more: impl IntoIterator<Item = String>,
    reserve: usize,
) -> usize {
    let length = |line: &String| line.encode_utf16().count() + 1;
    let (mut used, before) = (reserve + lines.iter().map(length).sum::<usize>(), lines.len());
    lines.extend(more.into_iter().take_while(|line| {
        used += length(line);
        used <= LONGEST_TEXT
    }));
    lines.len() - before
}

/// Quarter points, as tie-breaks are counted.
pub fn quarters(count: u32) -> f64 {
    f64::from(count) / 4.0
}

pub fn standing(text: Language, tournament: &Tournament, placing: &Placing) -> String {
    let entrant = &tournament.entrants[placing.entrant];
    let facts = [text.name(&entrant.seat), format!("**{}**", points(placing.points))];
    let rank = match ["🥇", "🥈", "🥉"].get(placing.rank - 1) {
        Some(&medal) if placing.has_medal => medal.to_owned(),
        _ => format!("`{:>2}.`", placing.rank),
    };
    let mut line = format!("{rank} {}", text.dotted(facts));
    if !placing.tie_breaks.is_empty() {
        let breaks = placing.tie_breaks.iter().map(|&count| quarters(count).to_string());
        line += &format!(" ({})", text.dotted(breaks));
    }
    let is_running = tournament.stage == TournamentStage::Running;
    let note = match entrant.absence {
        Some(Absence::Removed) => "entrant-removed",
        _ if entrant.is_barred() => "entrant-barred",
        _ if placing.is_no_show => "entrant-no-show",
        Some(Absence::Withdrawn | Absence::Dropped) => "entrant-withdrawn",
        None if entrant.ready_since.is_some() && is_running => "entrant-ready",
        None => return line,
    };
    format!("{line} · {}", say!(text, note))
}

pub fn champions(record: &TournamentRecord) -> Vec<&Seat> {
    record.competition.winners().into_iter().map(|place| &record.entrants[place].seat).collect()
}

/// Who has won. `name` gives each winner's name.
pub fn verdict(text: Language, champions: &[&Seat], name: impl Fn(&Seat) -> String) -> String {
    let mut names = Vec::from_iter(champions.iter().take(CHAMPIONS_NAMED).map(|seat| name(seat)));
    names.extend((champions.len() > names.len()).then(|| "…".to_owned()));
    say!(text, "tournament-won", count = champions.len(), winners = text.listed(names))
}

/// For a moderator who is about to rule on a game of the tournament with this name.
pub fn ruling_effect(text: Language, name: &str, effect: &RulingEffect) -> String {
    let name = escape(name);
    match effect {
        RulingEffect::FinalStandings(record) => {
            let verdict = verdict(text, &champions(record), |seat| text.name(seat));
            say!(text, "admin-effect-final", name, verdict)
        }
        RulingEffect::RoundStands => say!(text, "admin-effect-round-stands", name),
        RulingEffect::DecidesPairing => say!(text, "admin-effect-pairing", name),
        RulingEffect::ChangesStandings => say!(text, "admin-effect-standings", name),
    }
}

pub fn public_language(tournament: &Tournament) -> Language {
    Language::of(&tournament.card.channel.locale)
}

/// What the figures in brackets are, or how a knock-out ranks.
pub fn ranking_note(text: Language, tournament: &TournamentRecord) -> String {
    let name = |kind: &TieBreak| match kind {
        TieBreak::Buchholz => say!(text, "tie-break-buchholz"),
        TieBreak::SonnebornBerger => say!(text, "tie-break-sonneborn-berger"),
        TieBreak::HeadToHead => say!(text, "tie-break-head-to-head"),
    };
    match Vec::from_iter(tournament.competition.tie_breaks().iter().map(name)).join(" · ") {
        names if names.is_empty() => say!(text, "tournament-by-round"),
        names => say!(text, "tournament-tie-breaks", names),
    }
}

/// A pairing with its score so far, and a link to each of its games.
pub fn pairing(text: Language, tournament: &TournamentRecord, index: usize) -> String {
    let pairing = &tournament.competition.pairings()[index];
    let name = |entrant: usize| text.name(&tournament.entrants[entrant].seat);
    let Some(black) = pairing.black else {
        let sits_out = tournament.plan.programme.format_and_length().0 == Format::RoundRobin;
        return say!(
            text,
            if sits_out { "pairing-sits-out" } else { "pairing-bye" },
            player = name(pairing.white)
        );
    };
    let mut parts = vec![if pairing.games.iter().any(|&status| status != GameStatus::Running) {
        let [(white, first), (black, second)] = [pairing.white, black]
            .map(|place| (text.apart(&name(place)), text.apart(&points(pairing.points(place)))));
        format!("{white} **{first}–{second}** {black}")
    } else {
        say!(text, "board-players", white = name(pairing.white), black = name(black))
    }];
    for (game, status) in tournament.games[index].iter().zip(&pairing.games) {
        let board = game.map(|game| {
            let home = &tournament.card.channel;
            // A thread's link stays true when the board is posted again.
            let link =
                link_to(home.scope, game.channel, game.message.filter(|_| game.channel == home.id));
            let number = say!(text, "board-number", game = game.id.0);
            if game.message.is_some() { format!("[{number}]({link})") } else { number }
        });
        let note = match status {
            GameStatus::WonByForfeit(_) | GameStatus::BothForfeited => {
                Some(say!(text, "pairing-forfeit"))
            }
            GameStatus::Void => Some(say!(text, "pairing-void")),
            GameStatus::Running | GameStatus::Won(_) | GameStatus::Drawn => None,
        };
        parts.push(Vec::from_iter(board.into_iter().chain(note)).join(" "));
    }
    parts.join(" · ")
}
