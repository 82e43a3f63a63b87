//! Which handler answers each command and each control.

use super::arguments::Arguments;
use super::commands::{MODERATORS, PLAYERS};
use super::control::{Control, Deed, read_table};
use super::visit::{Answer, Visit, log_game};
use super::words::say;
use super::{Input, Invocation, MessageId, Reply, Response};
use crate::club::{ClubError, Fallback, OfferKind, Refusal, StoredGame, Wish};
use crate::render::Theme;

impl Visit {
    pub(super) async fn route(&self, input: Input) -> Answer {
        match input {
            Input::Command(invocation) => self.command(&invocation).await,
            Input::Autocomplete { invocation, focused } => {
                let arguments = Arguments { invocation: &invocation, words: self.words };
                Ok(Response::Suggestions(self.suggest(&arguments, &focused).await?).into())
            }
            Input::Press { control, value, message } => {
                let control = Control::read(&control).ok_or_else(|| self.unknown_input())?;
                self.press(control, value.as_deref().unwrap_or_default(), message).await
            }
        }
    }

    async fn command(&self, invocation: &Invocation) -> Answer {
        let arguments = &Arguments { invocation, words: self.words };
        match (invocation.command.as_str(), invocation.subcommand.as_str()) {
            (MODERATORS, subcommand) => self.moderate(subcommand, arguments).await,
            (PLAYERS, "challenge") => self.challenge(arguments).await,
            (PLAYERS, "play") => self.play(arguments.level()?, &arguments.wish()?).await,
            (PLAYERS, "move") => self.type_turn(arguments).await,
            (PLAYERS, "games") => self.list_games().await,
            (PLAYERS, "leaderboard") => self.leaderboard(arguments.variant("variant")?).await,
            (PLAYERS, "profile") => self.profile(arguments.user("player")?).await,
            (PLAYERS, "rules") => {
                self.rules(arguments.variant("variant")?).await.map(Reply::private)
            }
            (PLAYERS, "help") => Ok(self.help()),
            (PLAYERS, "learn") => self.learn().await,
            (PLAYERS, "puzzle") => self.next_puzzle().await.map(Reply::private),
            (PLAYERS, "settings") => self.settings().await,
            (PLAYERS, "privacy") => self.privacy().await,
            (PLAYERS, subcommand) => {
                let deed = Deed::named(subcommand).ok_or_else(|| self.unknown_input())?;
                match self
                    .club()
                    .find_game(&self.visitor, arguments.game("game")?, deed.fallback())
                    .await
                {
                    Err(ClubError::Refused(Refusal::WhichGame(games))) => {
                        self.ask_which(&games, |game| Control::Game(deed, game.id)).await
                    }
                    game => self.perform(deed, game?).await,
                }
            }
            _ => Err(self.unknown_input()),
        }
    }

    async fn perform(&self, deed: Deed, game: StoredGame) -> Answer {
        log_game(game.id);
        match deed {
            Deed::Board => self.bring_down(&game).await,
            Deed::More => Ok(self.more(&game)),
            Deed::Resign => self.ask_to_resign(&game),
            Deed::ConfirmResign => self.resign(game.id).await,
            Deed::Draw => self.offer_draw(&game).await,
            Deed::Undo => self.offer(&game, game.version, OfferKind::Undo).await,
            Deed::Claim => self.claim(game.id).await,
            Deed::Hint => Ok(self.hint(game).await),
            Deed::Export => Ok(self.export(&game)),
            Deed::Review => self.review(game).await,
            Deed::Replay => self.replay(game).await,
            Deed::Rematch => self.rematch(game.id).await,
        }
    }

    /// `value` is what was chosen in a select.
    async fn press(&self, control: Control, value: &str, message: MessageId) -> Answer {
        let unknown = || self.unknown_input();
        match control {
            // These never replace the message, or see to it themselves.
            Control::Tap { .. } | Control::Game(..) => {}
            Control::Challenge(_, id) => self.club().may_replace(message, Some(id)).await?,
            _ => self.club().may_replace(message, None).await?,
        }
        match control {
            Control::Tap { game, version, draft } => self.tap(game, version, &draft, message).await,
            Control::Typed { game, version, draft } => {
                self.play_typed(self.club().game(&self.visitor, game).await?, version, &draft).await
            }
            Control::Game(deed, game) => {
                self.perform(deed, self.club().game(&self.visitor, game).await?).await
            }
            Control::Undo { game, version } => {
                self.offer(&self.club().game(&self.visitor, game).await?, version, OfferKind::Undo)
                    .await
            }
            Control::Challenge(rsvp, id) => self.answer_challenge(rsvp, id, message).await,
            Control::Offer { game, version, accept } => {
                self.answer_offer(game, version, accept).await
            }
            Control::Page { owner, table, page } => self.turn_page(owner, table, page).await,
            Control::PickTable { owner } => {
                self.turn_page(owner, read_table(value).ok_or_else(unknown)?, 0).await
            }
            Control::Rules(variant) => self.rules(Some(variant)).await.map(Reply::private),
            Control::PickRules => self.rules(Some(value.parse()?)).await.map(Reply::update),
            Control::Review { game, turn, .. } => self.step_review(game, turn).await,
            Control::Play(level) => self.play(level, &Wish::as_taught()).await,
            Control::Learn => self.learn().await,
            Control::Lesson(lesson) => self.go_to_lesson(lesson).await,
            Control::LessonTap { lesson, step, draft } => {
                self.tap_lesson(lesson, step, draft).await
            }
            Control::NextPuzzle => self.next_puzzle().await.map(Reply::update),
            Control::PuzzleTap { attempt, turns, draft } => {
                self.tap_puzzle(attempt, turns, draft).await
            }
            Control::Reveal(attempt) => self.reveal(attempt).await,
            Control::Set(switch, on) => self.set_switch(switch, on).await,
            Control::PickTheme => self.set_theme(Theme::named(value).ok_or_else(unknown)?).await,
            Control::Erase { confirmed: false } => Ok(self.ask_to_erase()),
            Control::Erase { confirmed: true } => Ok(self.erase().await),
            Control::Rule(ruling, subject) => self.rule(ruling, subject).await,
            Control::Dismiss => Ok(Reply::update(say!(self.words, "dismissed"))),
        }
    }
}

impl Deed {
    pub(super) fn fallback(self) -> Fallback {
        match self {
            Deed::Review => Fallback::Finished,
            Deed::Export | Deed::Replay => Fallback::RunningOrFinished,
            _ => Fallback::Running,
        }
    }
}
