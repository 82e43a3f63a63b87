//! Holds what the players did and saw against what is stored.

use std::collections::{BTreeMap, HashMap};

use dara::rules::{Game, Position, Side, Turn};
use futures_util::future::join_all;

use super::players::Pair;
use super::reach::{self, Outages};
use crate::board::{Board, number_in, spellings};
use crate::database::{Database, StoredGame};
use crate::harness::Stage;
use crate::standin::{Member, Reply};
use crate::table::Table;
use crate::tactics::{dice, lopsided};

/// Words in the answers that neither show a turn nor refuse it.
const SILENT: [&str; 4] =
    ["would not show my answer", "stays in its own channel", "will catch up", "is damaged"];

/// An input that would complete a turn.
#[derive(Debug)]
pub struct Attempt {
    game: u64,
    turn: Turn,
    /// For a tap, which turn of the game its board was waiting for. A typed turn is for any.
    number: Option<usize>,
    /// For a tap, the position that it would make.
    after: Option<Position>,
    /// The position that it would make on the board that its player saw.
    meant: Option<Position>,
}

#[derive(Default)]
pub struct Ledger {
    /// With the position that the answer showed.
    shown: Vec<(Attempt, Position)>,
    /// These may have been played, or not.
    unanswered: Vec<Attempt>,
    /// With the text of the answer, and its position if it was a board.
    refused: Vec<(Attempt, String, Option<Position>)>,
    pub outages: Outages,
    shown_on_pages: usize,
    pub meddling: BTreeMap<&'static str, u32>,
}

impl Attempt {
    pub fn typed(board: &Board, turn: Turn) -> Attempt {
        Attempt {
            game: board.game,
            turn,
            number: None,
            after: None,
            meant: board.position.play(turn).ok(),
        }
    }

    pub fn on_page(game: u64, number: usize, turn: Turn, after: Position) -> Attempt {
        Attempt { game, turn, number: Some(number), after: Some(after), meant: Some(after) }
    }

    /// `None` if the button only begins a turn.
    pub fn tapped(board: &Board, button: &str) -> Option<Attempt> {
        let [_, _, number, chosen] = button.split(':').collect::<Vec<_>>()[..] else { return None };
        let is_chosen = |&turn: &Turn| spellings(turn).iter().any(|squares| squares == chosen);
        let turn = board.position.turns().iter().copied().find(is_chosen)?;
        let (number, after) =
            (number_in(number).map(|number| number as usize), board.position.play(turn).ok());
        Some(Attempt { game: board.game, turn, number, after, meant: after })
    }

    /// A typed turn is read by its squares, so one that comes late can be another kind of turn.
    fn names(&self, turn: Turn) -> bool {
        self.turn == turn || (self.number.is_none() && self.turn.squares().eq(turn.squares()))
    }

    /// A typed square is the answer to a turn that another input has begun, if there is one.
    fn may_end(&self, turn: Turn) -> bool {
        let typed = Vec::from_iter(self.turn.squares());
        self.number.is_none() && Vec::from_iter(turn.squares()).ends_with(&typed)
    }

    fn fits(&self, game: u64, number: usize, turn: Turn) -> bool {
        self.game == game
            && (self.names(turn) || self.may_end(turn))
            && self.number.is_none_or(|awaited| awaited == number)
    }
}

impl Ledger {
    pub fn note(&mut self, attempt: Option<Attempt>, reply: Option<Reply>) {
        let Some(attempt) = attempt else { return };
        let is_silent = |reply: &Reply| {
            reply
                .message()
                .is_some_and(|message| SILENT.iter().any(|words| message.text.contains(words)))
        };
        let Some(reply) = reply.filter(|reply| !is_silent(reply)) else {
            return self.unanswered.push(attempt);
        };
        // A stale tap is answered with the current board, whose last turn may be to the same square.
        let is_its_own = |board: &Board| {
            attempt
                .after
                .is_none_or(|after| after == board.position || leads_to(after, board.position))
        };
        match reply.message().and_then(Board::find).filter(is_its_own) {
            // A drop that was typed late may only have chosen the counter that was dropped there last.
            Some(board) if attempt.number.is_none() && board.message.text.contains("slide to?") => {
                self.unanswered.push(attempt);
            }
            Some(board) if own_turn(&board).is_some_and(|turn| attempt.names(turn)) => {
                self.shown.push((attempt, board.position));
            }
            // A typed turn is refused in a line. A board may show it as a part of a turn, or not name
            // it, as when the computer's answer has ended the game.
            Some(_) if attempt.number.is_none() => self.unanswered.push(attempt),
            // The opponent was so quick that the answer shows their turn instead.
            Some(board) if attempt.meant.is_some_and(|meant| leads_to(meant, board.position)) => {
                self.unanswered.push(attempt);
            }
            // That includes a board that answers a stale tap.
            _ => {
                let answer = reply.message().unwrap();
                let seen = Board::find(answer).map(|board| board.position);
                self.refused.push((attempt, answer.text.clone(), seen));
            }
        }
    }

    /// With the position that a page showed, or what it said instead.
    pub fn note_on_page(&mut self, attempt: Attempt, answer: Result<Position, String>) {
        self.shown_on_pages += usize::from(answer.is_ok());
        match answer {
            Ok(position) => self.shown.push((attempt, position)),
            Err(text) => self.refused.push((attempt, text, None)),
        }
    }

    /// Each stored turn of a person's has one attempt of its own, which was not refused, and no
    /// attempt that was shown as played is left over.
    fn assert_matches(&self, games: &[StoredGame]) -> usize {
        let mut shown: Vec<_> = self.shown.iter().collect();
        // Only a tap's answer can show a turn that another input played.
        shown.sort_by_key(|(attempt, _)| attempt.number.is_some());
        let mut unanswered: Vec<_> = self.unanswered.iter().collect();
        // A tap fits one turn only, so it is used up before a typed turn that could fit another.
        unanswered.sort_by_key(|attempt| attempt.number.is_none());
        let mut count = 0;
        for game in games {
            let (turns, history) = (game.replay().turns().to_vec(), positions(game));
            let steps = turns.into_iter().zip(history.iter().copied().skip(1)).enumerate();
            for (number, (turn, after)) in steps.step_by(if game.level.is_some() { 2 } else { 1 }) {
                let fits = |attempt: &Attempt| attempt.fits(game.id, number, turn);
                // The computer's answer can come in the same update.
                let shows_it = |seen: &Position| {
                    *seen == after || game.level.is_some() && leads_to(after, *seen)
                };
                // While the answer to a tap waits for the computer, its player can play on elsewhere.
                // It then shows that next turn, or the computer's answer to it.
                let was_overtaken = |(attempt, _, seen): &(Attempt, String, Option<Position>)| {
                    let mut next = history.iter().skip(number + 3).take(2);
                    game.level.is_some() && fits(attempt) && next.any(|it| Some(*it) == *seen)
                };
                if let Some(at) =
                    shown.iter().position(|(attempt, seen)| fits(attempt) && shows_it(seen))
                {
                    shown.remove(at);
                    // A repeat of the tap may bring a stuck board up to date, and so show the turn too.
                    shown.retain(|(attempt, seen)| {
                        !(attempt.number.is_some() && fits(attempt) && shows_it(seen))
                    });
                } else if let Some(at) = unanswered.iter().position(|attempt| fits(attempt)) {
                    unanswered.remove(at);
                } else if !self.refused.iter().any(was_overtaken) {
                    let refusals =
                        self.refused.iter().filter(|(attempt, ..)| attempt.game == game.id);
                    let refusals = Vec::from_iter(refusals);
                    panic!("turn {number} was refused or never made: {refusals:?} in {game:?}");
                }
                count += 1;
            }
        }
        assert!(shown.is_empty(), "shown as played, and not stored for that input: {shown:#?}");
        count
    }
}

/// The latest turn of a person's that a board names.
fn own_turn(board: &Board) -> Option<Turn> {
    let text = &board.message.text;
    text.split_once("last `").or(text.split_once("played `"))?.1.split_once('`')?.0.parse().ok()
}

fn leads_to(from: Position, to: Position) -> bool {
    from.turns().into_iter().any(|turn| from.play(turn) == Ok(to))
}

/// Every position of a game, from the empty board on.
fn positions(game: &StoredGame) -> Vec<Position> {
    let play = game.replay();
    let mut positions = vec![play.position().setup().start()];
    for &turn in play.turns() {
        positions.push(positions.last().unwrap().play(turn).unwrap());
    }
    positions
}

/// Panics on anything that was lost, doubled or left behind, and otherwise says what was checked.
pub async fn audit(stage: &Stage, ledger: &Ledger, pairs: &[Pair]) -> String {
    let mut database = Database::of(stage).await;
    // From here on the players take their time.
    database.execute("UPDATE games SET clock_seconds = NULL WHERE reason IS NULL").await;
    let lost_on_time = reach::audit(stage, &ledger.outages).await.unwrap();
    // A damaged card is set aside for good, and so stays due.
    let owed = "SELECT (SELECT count(due_at) FROM cards WHERE topic != '?') + (SELECT count(*) FROM errands WHERE chore != 'archive') + count(*) FROM schedule WHERE task IN ('computer-turn', 'reshow')";
    // A retry that has backed off far is as good as due.
    database.execute("UPDATE cards SET due_at = 0 WHERE tries > 0; UPDATE errands SET due_at = 0 WHERE tries > 0").await;
    database.until(&format!("SELECT ({owed}) = 0")).await;
    let games = database.games().await;
    let turns = ledger.assert_matches(&games);
    assert!(turns > 0 && !ledger.refused.is_empty(), "the players never got to play");
    assert!(ledger.shown_on_pages > 0, "nobody got to play on a page");
    let boards = assert_every_board_was_true(stage, &games);
    let mut live = 0;
    let mut running = Vec::from_iter(pairs.iter().map(|pair| (&pair.players, Vec::new())));
    for game in &games {
        if game.tournament_id.is_some() {
            assert_live_board_is_current(stage, game);
            live += 1;
            continue;
        }
        let pair = pair_of(game, &mut database, pairs).await;
        if !(pairs[pair].is_meddled_with && is_out_of_reach(stage, game)) {
            assert_live_board_is_current(stage, game);
            live += 1;
        }
        if game.reason.is_none() {
            running[pair].1.push(game);
        }
    }

    let duplicates = count_duplicates(stage, &games, pairs);
    // One game at a time for each pair, whose games share their allowance of commands.
    let played_out = join_all(running.into_iter().map(async |(players, games)| {
        for game in &games {
            play_out(game, players).await;
        }
        games.len()
    }));
    let played_out: usize = played_out.await.into_iter().sum();
    for game in database.games().await {
        assert!(game.replay().outcome().is_none() || game.reason.is_some(), "{game:?}");
    }
    assert_eq!(database.number("SELECT count(*) FROM games WHERE reason IS NULL").await, 0);
    let rated = database.assert_ratings_add_up().await;
    database.assert_sound().await;
    format!(
        "Meddling: {:?}\n{} games; {turns} turns of people's stored ({} shown, {} of them on a page, the rest unanswered); \
         {} attempts refused; {boards} boards true; {live} live boards current, {duplicates} duplicates left; {played_out} games \
         played out afterwards; {rated} rated games add up; {lost_on_time} games lost on time, each within reach",
        ledger.meddling,
        games.len(),
        ledger.shown.len(),
        ledger.shown_on_pages,
        ledger.refused.len()
    )
}

/// No board ever showed a position that its game has not been through.
fn assert_every_board_was_true(stage: &Stage, games: &[StoredGame]) -> usize {
    let histories: HashMap<_, _> = games.iter().map(|game| (game.id, positions(game))).collect();
    let shown = stage.discord.world().shown.clone();
    let boards = shown.iter().filter_map(Board::find);
    boards
        .inspect(|board| assert!(histories[&board.game].contains(&board.position), "{board:#?}"))
        .count()
}

/// Counts the boards that duplicate their game's live one, in channels that the bot could always
/// reach. One can be left only if its reply's token died while the bot was away, which takes 15 minutes.
fn count_duplicates(stage: &Stage, games: &[StoredGame], pairs: &[Pair]) -> usize {
    let undisturbed = pairs.iter().filter(|pair| !pair.is_meddled_with);
    let boards = undisturbed.flat_map(|pair| pair.players[0].place.messages());
    let boards = boards.filter(|message| message.viewer.is_none());
    let is_duplicate =
        |board: &Board| games.iter().all(|game| game.message_id != Some(board.message.id));
    let duplicates =
        Vec::from_iter(boards.filter_map(|message| Board::find(&message)).filter(is_duplicate));
    for duplicate in &duplicates {
        assert!(
            stage.discord.world().has_dead_token(duplicate.message.id),
            "a duplicate is left: {duplicate:#?}"
        );
    }
    duplicates.len()
}

/// Whether the live board has been deleted, of which Discord tells the bot nothing, or the bot's last
/// try at it was refused. Either way, the game's next change or `/dara board` brings a new one.
fn is_out_of_reach(stage: &Stage, game: &StoredGame) -> bool {
    let is_deleted = |id| stage.discord.world().message(id).is_none();
    !game.is_shown || game.message_id.is_some_and(is_deleted)
}

fn assert_live_board_is_current(stage: &Stage, game: &StoredGame) {
    let message = game.message_id.and_then(|id| stage.discord.world().message(id));
    let board = message.as_ref().and_then(Board::find);
    let seen = board.map(|board| (board.game, board.position, board.is_over));
    let stored = (game.id, *game.replay().position(), game.reason.is_some());
    assert_eq!(seen, Some(stored), "{game:?} is shown as {message:#?}");
}

/// The index of the pair whose game it is.
async fn pair_of(game: &StoredGame, database: &mut Database, pairs: &[Pair]) -> usize {
    let white = "SELECT user_id FROM players JOIN games ON white = players.id WHERE games.id =";
    let white = database.number(&format!("{white} {}", game.id)).await.cast_unsigned();
    pairs.iter().position(|pair| pair.players[0].id == white).unwrap()
}

/// Plays a game to its end in a new channel, where it is its players' only one.
async fn play_out(stored: &StoredGame, players: &[Member; 2]) {
    let place = players[0].place.neighbour();
    let black = usize::from(stored.level.is_none());
    let players = [0, black].map(|seat| players[seat].at(&place));
    let board = players[0].run(&format!("/dara board game:{}", stored.id)).await.public();
    let game: Game = stored.replay();
    let (mut table, mut dice) = (Table::at(players, &board, game), dice(stored.id));
    while !table.is_over() {
        if stored.level.is_some() && table.game.position().mover() == Side::Black {
            table.await_computer().await;
        } else {
            let turn = lopsided(table.game.position(), &mut dice);
            table.type_as(&format!("{turn} game:{}", stored.id), turn).await;
        }
    }
}

#[tokio::test]
async fn a_pair_typed_after_the_drops_is_counted_as_refused() {
    let (stage, _bot) = Stage::with_bot().await;
    let place = stage.discord.server();
    let players = place.pair();
    let (table, mut ledger) = (Table::between(players, "variant:dala").await, Ledger::default());
    let pairs = "c4,d4 c3,d3 b5,e5 a2,c1 b2,b3 a1,b4 e6,f5 a5,d5 a6,d6 c5,e4 e2,f3 c2,f6 e2,f2";
    for (pair, player) in pairs.split(' ').zip(table.players.iter().cycle()) {
        let reply = player.run(&format!("/dara move turn:{pair}")).await;
        ledger.note(Some(Attempt::typed(&table.board, pair.parse().unwrap())), Some(reply));
    }
    let games = Database::of(&stage).await.games().await;
    assert_eq!(games[0].replay().turns().len(), 12);
    assert_eq!(ledger.assert_matches(&games), 12);
}
