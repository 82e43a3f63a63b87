//! Each thing that can go wrong, as one line that names the cause.

use super::escape::escape;
use super::language::{Language, say};
use super::names::{channel_list, date_and_time, variant_name};
use crate::model::{
    BotPermission, CLAIM_AFTER_DAYS, MOST_REFUSED_UNDOS, Refusal, TURNS_BETWEEN_DRAWS,
};
use crate::rules::{
    Illegal, MAX_TYPED_CHARS, PositionError, SetupError, Square, TurnError, Variant,
};

/// A record's fault may quote the file.
const MOST_CAUSE_CHARS: usize = 400;

impl Language {
    /// As Discord's settings name them.
    pub fn permissions(self, permissions: &[BotPermission]) -> String {
        let name =
            |permission: &BotPermission| say!(self, "permission", name = <&str>::from(permission));
        Vec::from_iter(permissions.iter().map(name)).join(", ")
    }

    pub fn refusal(self, refusal: &Refusal) -> String {
        let key: &str = refusal.into();
        match *refusal {
            Refusal::Setup(SetupError::UnknownVariant) => {
                say!(self, "no-such-variant", variants = Variant::ALL.map(variant_name).join(", "))
            }
            Refusal::Setup(SetupError::NoSuchBoard(variant)) => {
                say!(
                    self,
                    "no-such-board",
                    variant = variant_name(variant),
                    boards = variant.boards()
                )
            }
            Refusal::UnreadableTurn(error) => self.unreadable_turn(error),
            Refusal::BadPosition(error) => say!(self, key, cause = self.position_fault(error)),
            Refusal::BadRecord(ref error) => {
                let cause = String::from_iter(error.to_string().chars().take(MOST_CAUSE_CHARS));
                say!(self, key, cause = escape(&cause))
            }
            Refusal::Illegal(rule) => self.illegal(rule),
            Refusal::BadOption(ref option) | Refusal::MissingOption(ref option) => {
                say!(self, key, option)
            }
            Refusal::NoSuchGame(game)
            | Refusal::GameOver(game)
            | Refusal::OutOfTime(game)
            | Refusal::StillRunning(game)
            | Refusal::AlreadyStarted(game)
            | Refusal::DamagedGame(game)
            | Refusal::SameResult(game)
            | Refusal::NearRatedGame(game)
            | Refusal::AlreadyVoid(game) => say!(self, key, game = game.to_string()),
            Refusal::TooManyGames(most)
            | Refusal::TooManyChallenges(most)
            | Refusal::ChallengesTooOften(most)
            | Refusal::TooManyTournaments(most)
            | Refusal::BadTournamentName(most)
            | Refusal::StartTooFar(most)
            | Refusal::TournamentFull(most)
            | Refusal::NoSuchStudy(most)
            | Refusal::TooManyBlocks(most)
            | Refusal::TooManyChannels(most) => say!(self, key, most),
            Refusal::Forum(channel) => say!(self, key, channel = channel_list(&[channel])),
            Refusal::BotLacks(channel, ref lacking) => {
                say!(
                    self,
                    key,
                    channel = channel_list(&[channel]),
                    permissions = self.permissions(lacking)
                )
            }
            Refusal::OutOfRange { least, most } => say!(self, key, least, most),
            Refusal::OptionOfOtherFormat { option, format } => say!(self, key, option, format),
            Refusal::AmbiguousStart(readings) => {
                let [first, second] = readings.map(date_and_time);
                say!(self, key, first, second)
            }
            Refusal::AmbiguousZone(ref zone) => say!(self, key, zone),
            Refusal::StartInPast(at) => say!(self, key, when = date_and_time(at)),
            Refusal::WrongChannel(ref allowed) => say!(self, key, channels = channel_list(allowed)),
            Refusal::DrawTooSoon => say!(self, key, turns = TURNS_BETWEEN_DRAWS),
            Refusal::TooManyUndos => say!(self, key, most = MOST_REFUSED_UNDOS),
            Refusal::TooEarlyToClaim => say!(self, key, days = CLAIM_AFTER_DAYS),
            _ => say!(self, key),
        }
    }

    pub fn illegal(self, rule: Illegal) -> String {
        let on = |key: &str, square: Square| say!(self, key, square = square.to_string());
        match rule {
            Illegal::GameOver => say!(self, "illegal-game-over"),
            Illegal::OffBoard(square) => on("illegal-off-board", square),
            Illegal::MustDrop => say!(self, "illegal-must-drop"),
            Illegal::MustDropPair => say!(self, "illegal-must-drop-pair"),
            Illegal::MustSlide => say!(self, "illegal-must-slide"),
            Illegal::Occupied(square) => on("illegal-occupied", square),
            Illegal::NamedTwice(square) => on("illegal-named-twice", square),
            Illegal::CentreFirst => say!(self, "illegal-centre-first"),
            Illegal::DropJoinsThree(square) => on("illegal-drop-joins-three", square),
            Illegal::DropJoinsFour(square) => on("illegal-drop-joins-four", square),
            Illegal::NoCounter(square) => on("illegal-no-counter", square),
            Illegal::NotYours(square) => on("illegal-not-yours", square),
            Illegal::Frozen(square) => on("illegal-frozen", square),
            Illegal::Stuck(square) => on("illegal-stuck", square),
            Illegal::NotAdjacent(from, to) => {
                say!(self, "illegal-not-adjacent", from = from.to_string(), to = to.to_string())
            }
            Illegal::SlideJoinsFour(square) => on("illegal-slide-joins-four", square),
            Illegal::NoRow => say!(self, "illegal-no-row"),
            Illegal::MustCapture => say!(self, "illegal-must-capture"),
            Illegal::TooManyCaptures(count) => {
                say!(self, "illegal-too-many-captures", count = count)
            }
            Illegal::NotEnemy(square) => on("illegal-not-enemy", square),
            Illegal::Protected(square) => on("illegal-protected", square),
        }
    }

    fn position_fault(self, error: PositionError) -> String {
        match error {
            PositionError::Setup(error) => self.refusal(&Refusal::Setup(error)),
            PositionError::TooLong | PositionError::Fields => say!(self, "position-fields"),
            PositionError::Shape => say!(self, "position-shape"),
            PositionError::Symbol(symbol) => {
                say!(self, "position-symbol", symbol = escape(&symbol.escape_debug().to_string()))
            }
            PositionError::Mover => say!(self, "position-mover"),
            PositionError::Number(_) => say!(self, "position-number"),
            PositionError::TooManyCounters(most) => say!(self, "position-counters", most),
            PositionError::Frozen => say!(self, "position-frozen"),
            PositionError::Hands => say!(self, "position-hands"),
            PositionError::OddPairs => say!(self, "position-odd-pairs"),
        }
    }

    fn unreadable_turn(self, error: TurnError) -> String {
        match error {
            TurnError::Unreadable => say!(self, "turn-unreadable"),
            TurnError::NoSuchSquare(file, rank) => {
                say!(self, "illegal-off-board", square = format!("{file}{rank}"))
            }
            TurnError::TooLong => say!(self, "turn-too-long", most = MAX_TYPED_CHARS),
        }
    }
}
