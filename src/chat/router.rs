//! Which handler answers each command and each control.

use super::admin::GameRuling;
use super::context::Placement::{Private, Update};
use super::context::{Answer, Context, log_game};
use super::input::{
    BoardSize, Command, Control, GameAction, LanguageChoice, MemberCommand, OptionValue, Order,
    SideChoice, normalise, normalise_turn, read_table,
};
use super::learning::{analysis, daily, guide, help, lessons, mistakes, puzzles, review};
use super::members::{blocks, privacy, settings};
use super::play::challenges::{self, begin};
use super::play::{games, inviting, live, offers, turns};
use super::protocol::{Invocation, Item};
use super::standings::{history, leaderboard, profile, recap};
use super::text::say;
use super::{admin, lobby, oversight, play, tournaments};
use crate::club::{ClubError, GameOptions, Result, Setting};
use crate::model::{
    ChannelAccess, GameId, GamesPerPairing, HostedGame, Refusal, TournamentOptions, User,
};
use crate::render::Theme;
use crate::rules::Game;

pub async fn command(
    cx: &Context,
    invocation: &Invocation,
    access: &[ChannelAccess],
) -> Result<Answer> {
    let options =
        |variant, board: Option<BoardSize>, side: Option<SideChoice>, position| GameOptions {
            position,
            variant,
            board: board.map(|board| board.0),
            side: side.map(|side| side.0),
            ..GameOptions::default()
        };
    if let Ok(command) = invocation.command.parse() {
        let member = OptionValue::given(invocation, "member")?;
        return match command {
            MemberCommand::Challenge => inviting::ask_pace(cx, member, Private).await,
            MemberCommand::Profile => profile::show(cx, Some(member)).await,
        };
    }
    match Command::parse(invocation)? {
        Command::Challenge { opponent, variant, board, side, rated, clock, position } => {
            let clock = clock.map(|clock| clock.0);
            let options = GameOptions { rated, clock, ..options(variant, board, side, position) };
            challenges::challenge(cx, opponent, &options).await
        }
        Command::Play { level, variant, board, side, position } => {
            let options = options(variant, board, side, position);
            Ok(begin(cx, cx.club.games().play_computer(&cx.caller, level, &options).await?).await)
        }
        Command::Analyse { game, position, file, variant, board } => {
            analysis::open(cx, game, file, &options(variant, board, None, position)).await
        }
        Command::Move { turn, game } => {
            turns::type_turn(cx, &turn.squares, turn.form, game.or(turn.game)).await
        }
        Command::Board { game } => on_game(cx, GameAction::Board, game).await,
        Command::Live { game } => {
            on_game(cx, GameAction::Live, live::game_meant(cx, game).await?).await
        }
        Command::Games {} => games::list(cx).await,
        Command::Lobby {} => lobby::open(cx).await,
        Command::History { player, opponent } => history::open(cx, player, opponent).await,
        Command::Resign { game } => on_game(cx, GameAction::Resign, game).await,
        Command::Draw { game } => on_game(cx, GameAction::Draw, game).await,
        Command::Undo { game } => on_game(cx, GameAction::Undo, game).await,
        Command::Export { game } => on_game(cx, GameAction::Export, game).await,
        Command::Leaderboard { variant } => leaderboard::open(cx, variant).await,
        Command::Profile { player } => profile::show(cx, player).await,
        Command::Rules { variant } => Ok(Private.of(guide::rules(cx, variant).await?)),
        Command::Help {} => Ok(Private.of(help::page(cx.private_text, help::Topic::Start))),
        Command::Hint { game } => on_game(cx, GameAction::Hint, game).await,
        Command::Review { game } => on_game(cx, GameAction::Review, game).await,
        Command::Replay { game } => on_game(cx, GameAction::Replay, game).await,
        Command::Learn {} => lessons::resume(cx).await,
        Command::Puzzle {} => Ok(Private.of(puzzles::next(cx).await?)),
        Command::Settings {} => settings::open(cx).await,
        Command::Privacy {} => privacy::show(cx).await,

        Command::Channels { allow, disallow, everywhere } => {
            let cleared =
                everywhere.filter(|&everywhere| everywhere).map(|_| Setting::AllowEverywhere);
            let changes =
                [cleared, allow.map(Setting::AllowChannel), disallow.map(Setting::DisallowChannel)];
            admin::configure(cx, &Vec::from_iter(changes.into_iter().flatten())).await
        }
        Command::Threads { enabled } => admin::configure(cx, &[Setting::Threads(enabled)]).await,
        Command::DefaultVariant { variant } => {
            admin::configure(cx, &[Setting::Variant(variant)]).await
        }
        Command::DefaultClock { clock } => admin::configure(cx, &[Setting::Clock(clock.0)]).await,
        Command::ServerLanguage { language } => admin::set_language(cx, language.0).await,
        Command::Timezone { zone } => admin::set_zone(cx, &zone).await,
        Command::End { game, winner } => {
            let decision = winner.map_or(GameRuling::End, |winner| GameRuling::Winner(winner.0));
            admin::ask_about_game(cx, game, decision).await
        }
        Command::Void { game } => admin::ask_about_game(cx, game, GameRuling::Void).await,
        Command::Bar { member } => admin::ask_to_bar(cx, member).await,
        Command::Home { channel } => admin::set_home(cx, channel, access).await,
        Command::Inspect { member } => oversight::inspect(cx, member),
        Command::Log {} => Ok(Private.of(oversight::log(cx, 0).await?)),
        Command::Check {} => super::check::sample(cx).await,
        Command::Unbar { member } => admin::unbar(cx, member.id),
        Command::Season {} => admin::ask_to_end_season(cx).await,
        Command::CreateTournament {
            name,
            format,
            variant,
            board,
            clock,
            rounds,
            games,
            minutes,
            every,
            starts,
            rated,
        } => {
            ChannelAccess::find(access, cx.channel.id).ensure_can_hold_tournament()?;
            let tournament = TournamentOptions {
                name: name.0,
                format,
                clock: clock.map(|clock| clock.0),
                rounds: rounds.map(|rounds| rounds.0),
                games: games.map(|games| {
                    if games.0 == 1 { GamesPerPairing::One } else { GamesPerPairing::Two }
                }),
                minutes: minutes.map(|minutes| minutes.0),
                every_days: every.map(|every| every.0),
                rated: rated.unwrap_or(true),
            };
            tournaments::create(
                cx,
                &options(variant, board, None, None),
                &tournament,
                starts.as_deref(),
            )
            .await
        }
        Command::StartTournament { tournament } => {
            tournaments::start(cx, tournament.as_deref()).await
        }
        Command::RescheduleTournament { starts, tournament } => {
            tournaments::reschedule(cx, tournament.as_deref(), &starts).await
        }
        Command::PauseTournament { tournament } => {
            tournaments::pause(cx, tournament.as_deref()).await
        }
        Command::ResumeTournament { tournament } => {
            tournaments::resume(
                cx,
                tournament.as_deref(),
                &ChannelAccess::find(access, cx.channel.id),
            )
            .await
        }
        Command::ReadmitEntrant { member, tournament } => {
            tournaments::readmit(cx, tournament.as_deref(), member.id).await
        }
        Command::CancelTournament { tournament } => {
            tournaments::ask(cx, tournament.as_deref(), Order::Cancel).await
        }
        Command::RemoveEntrant { member, tournament } => {
            tournaments::ask(cx, tournament.as_deref(), Order::Remove { member: member.id }).await
        }
        Command::ExportTournament { table, tournament } => {
            tournaments::export(cx, tournament.as_deref(), table).await
        }
    }
}

/// A command that is still being typed may lack anything, so it is never parsed whole.
pub async fn suggest(cx: &Context, invocation: &Invocation, focused: &str) -> Result<Vec<Item>> {
    let typed = <Option<String>>::given(invocation, focused)?.unwrap_or_default();
    match focused {
        "turn" => {
            play::suggest_turns(
                cx,
                OptionValue::given(invocation, "game")?,
                &normalise_turn(&typed),
            )
            .await
        }
        "game" => play::suggest_games(cx, invocation, &normalise(&typed)).await,
        "tournament" => tournaments::suggest(cx, invocation, &typed).await,
        "starts" => tournaments::suggest_starts(cx, &typed).await,
        "zone" => Ok(admin::suggest_zones(&typed)),
        _ => Ok(Vec::new()),
    }
}

/// Finds the game that a command means, or asks.
async fn on_game(cx: &Context, action: GameAction, named: Option<GameId>) -> Result<Answer> {
    match cx.club.games().find(&cx.caller, named, action.fallback()).await {
        Err(ClubError::Refused(Refusal::WhichGame(ids))) => {
            games::ask_which(cx, &ids, |game| Control::action(action, game)).await
        }
        game => perform(cx, action, game?).await,
    }
}

async fn perform(cx: &Context, action: GameAction, game: HostedGame) -> Result<Answer> {
    log_game(game.id);
    match action {
        GameAction::Board => games::bring_down(cx, &game).await,
        GameAction::More => games::more(cx, &game).await,
        GameAction::Compact => games::set_compact(cx, &game, true).await,
        GameAction::CompactOff => games::set_compact(cx, &game, false).await,
        GameAction::Resign => games::ask_to_resign(cx, &game),
        GameAction::ConfirmResign => games::resign(cx, game.id).await,
        GameAction::Draw => offers::offer_draw(cx, game).await,
        GameAction::Undo => offers::ask_undo(cx, game.id, game.stamp()).await,
        GameAction::Describe => Ok(games::describe(cx, &game)),
        GameAction::NextLevel => {
            Ok(begin(cx, cx.club.games().play_next_level(&cx.caller, &game).await?).await)
        }
        GameAction::Live => live::give_link(cx, &game).await,
        GameAction::ReplaceLinks => live::replace_links(cx, &game).await,
        GameAction::Claim => games::claim(cx, game.id).await,
        GameAction::Hint => Ok(review::hint(cx, game)),
        GameAction::Export => Ok(games::export(cx, &game)),
        GameAction::Review => review::open(cx, game).await,
        GameAction::Analyse => analysis::open_hosted(cx, &game, usize::MAX).await,
        GameAction::Replay => games::replay(cx, game).await,
        GameAction::Rematch => challenges::rematch(cx, game.id).await,
    }
}

/// For a control that cannot be read. A card's message gets the present controls, so that no
/// release's ids need a reader of their own.
async fn renew(cx: &Context) -> Result<Answer> {
    let pressed = cx.pressed.ok_or(Refusal::OldControl)?;
    let card =
        cx.club.outbox().card_in(pressed).await?.filter(|card| cx.caller.sees(&card.channel));
    Ok(Update.card(card.ok_or(Refusal::OldControl)?.subject))
}

pub async fn pick_member(cx: &Context, control: &str, member: User) -> Result<Answer> {
    match Control::read(control) {
        Some(Control::PickFriend) => inviting::ask_pace(cx, member, Update).await,
        _ => renew(cx).await,
    }
}

/// `value` is what was chosen in a select.
pub async fn press(
    cx: &Context,
    control: &str,
    value: &str,
    access: &[ChannelAccess],
) -> Result<Answer> {
    let unknown = Refusal::UnknownInput;
    let Some(control) = Control::read(control) else { return renew(cx).await };
    match control {
        Control::Tap { game, version, draft } => {
            turns::tap(cx, cx.keyed_game(game).await?, version, &draft).await
        }
        Control::Typed { game, version, draft, form } => {
            turns::play_typed(cx, version, cx.keyed_game(game).await?, &draft, form).await
        }
        Control::Game { action, game } => perform(cx, action, cx.keyed_game(game).await?).await,
        Control::Undo { game, version } => {
            offers::ask_undo(cx, cx.keyed_game(game).await?.id, version).await
        }
        Control::Challenge { rsvp, id } => challenges::answer(cx, rsvp, id).await,
        Control::Offer { game, number, accept } => {
            offers::answer(cx, cx.keyed_game(game).await?.id, number, accept).await
        }
        Control::Page { owner, table, page } => leaderboard::turn(cx, owner, table, page).await,
        Control::PickTable { owner } => {
            leaderboard::turn(cx, owner, read_table(value).ok_or(unknown)?, 0).await
        }
        Control::Week => Ok(recap::week_so_far(cx)),
        Control::Lobby { action } => lobby::act(cx, action).await,
        Control::Daily { day } => Ok(Private.of(puzzles::daily(cx, day).await?)),
        Control::ShareDaily { day } => daily::share(cx, day).await,
        Control::ChallengeMember { member } => challenges::challenge_member(cx, member, None).await,
        Control::Friend => Ok(inviting::ask_whom(cx)),
        Control::PickFriend => Err(unknown.into()),
        Control::Invite { member, pace } => inviting::invite(cx, member, pace).await,
        Control::MakeHome => admin::set_home(cx, Some(cx.channel.id), access).await,
        Control::OpenHistory { player } => {
            Ok(Private.of(history::page(cx, player, None, 0).await?))
        }
        Control::History { player, opponent, page } => {
            Ok(Update.of(history::page(cx, player, opponent, page).await?))
        }
        Control::Block { member, on } => blocks::set(cx, member, on).await,
        Control::Blocks => Ok(Private.of(blocks::list(cx).await?)),
        Control::Log { page } => Ok(Update.of(oversight::log(cx, page).await?)),
        Control::Rules { variant } => Ok(Private.of(guide::rules(cx, Some(variant)).await?)),
        Control::PickRules => Ok(Update.of(guide::rules(cx, Some(value.parse()?)).await?)),
        Control::Review { game, turn, .. } => {
            review::step(cx, cx.keyed_game(game).await?, turn).await
        }
        Control::Why { game, turns } => mistakes::why(cx, game, turns).await,
        Control::Retry { game, turns, drill, draft } => {
            mistakes::retry(cx, game, turns, drill, draft).await
        }
        Control::Better { game, turns, drill } => mistakes::better(cx, game, turns, drill).await,
        Control::Mistakes { in_place } => {
            mistakes::next(cx, if in_place { Update } else { Private }).await
        }
        Control::AnalyseGame { game, turns } => {
            analysis::open_hosted(cx, &cx.keyed_game(game).await?, turns).await
        }
        Control::AnalysePosition { position } => analysis::open_on(cx, &Game::new(position)).await,
        Control::StudyStep { study, turns, .. } => analysis::step(cx, study, turns).await,
        Control::StudyTap { study, turns, tapping, draft } => {
            analysis::tap(cx, study, turns, tapping, draft).await
        }
        Control::StudyRestore { study } => analysis::restore(cx, study).await,
        Control::Share { position } => analysis::share(cx, position).await,
        Control::PlayFrom { level, position } => {
            Ok(begin(cx, cx.club.games().play_from(&cx.caller, level, position).await?).await)
        }
        Control::Play { level } => {
            Ok(begin(cx, cx.club.games().play_taught_game(&cx.caller, Some(level)).await?).await)
        }
        Control::PlayNext => {
            Ok(begin(cx, cx.club.games().play_taught_game(&cx.caller, None).await?).await)
        }
        Control::Learn => lessons::resume(cx).await,
        Control::Lesson { lesson } => lessons::go_to(cx, lesson).await,
        Control::LessonTap { lesson, step, draft } => lessons::tap(cx, lesson, step, draft).await,
        Control::NextPuzzle => Ok(Update.of(puzzles::next(cx).await?)),
        Control::PuzzleTap { attempt, turns, draft } => {
            puzzles::tap(cx, attempt, turns, draft).await
        }
        Control::Reveal { attempt } => puzzles::reveal(cx, attempt).await,
        Control::Set { switch, on } => settings::set_switch(cx, switch, on).await,
        Control::PickTheme => settings::set_theme(cx, Theme::named(value).ok_or(unknown)?).await,
        Control::PickLanguage => {
            settings::set_language(cx, LanguageChoice::named(value).ok_or(unknown)?.0).await
        }
        Control::PickHelp => {
            Ok(Update.of(help::page(cx.private_text, value.parse().or(Err(unknown))?)))
        }
        Control::Erase { confirmed: false } => Ok(privacy::ask_to_erase(cx)),
        Control::Erase { confirmed: true } => Ok(privacy::erase(cx)),
        Control::Rule { ruling } => admin::rule(cx, ruling),
        Control::Tournament { action, id } => tournaments::press(cx, action, id, value).await,
        Control::TournamentPage { table, id, page } => {
            tournaments::turn_page(cx, id, table, page).await
        }
        Control::Organise { id, pass, order } => tournaments::confirm(cx, id, pass, order).await,
        Control::Postpone { id, pass, to } => tournaments::postpone(cx, id, pass, to).await,
        Control::Dismiss => Ok(Update.of(say!(cx.private_text, "dismissed"))),
        Control::Idle { .. } => Err(Refusal::Outdated.into()),
    }
}
