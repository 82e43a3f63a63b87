//! One tournament after another, in each format by turns, and what must hold of them afterwards.

use std::cell::RefCell;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use tokio_util::sync::CancellationToken;

use super::audit::{Attempt, Ledger};
use crate::board::Board;
use crate::database::{Database, StoredGame};
use crate::harness::Stage;
use crate::standin::{Action, Member, PATIENCE, Place};
use crate::tournaments::SKIP_BREAKS;

const FORMATS: [&str; 4] = ["knockout", "swiss rounds:3", "arena minutes:1", "round-robin"];
const UNFINISHED: &str = "FROM tournaments WHERE stage IN ('open', 'running')";
const ENTRANTS: usize = 5;

/// Members who always come to their games. They look up what is due in the database, and act through Discord.
pub struct Entrants {
    members: [Member; ENTRANTS],
    database: Database,
}

impl Entrants {
    pub async fn new(stage: &Stage, server: &Place) -> Entrants {
        let place = server.neighbour();
        let members = ["Dauda", "Efe", "Femi", "Gimbiya", "Hauwa"].map(|name| place.member(name));
        Entrants { members, database: Database::of(stage).await }
    }

    pub fn channel(&self) -> u64 {
        self.members[0].place.channel
    }

    /// Once the faults have ended, they finish the tournament that is on.
    pub async fn play(&mut self, ledger: &RefCell<Ledger>, faults_ended: &CancellationToken) {
        let mut last_fault = Instant::now();
        loop {
            match self.database.number(&format!("SELECT coalesce(min(id), 0) {UNFINISHED}")).await {
                0 if faults_ended.is_cancelled() => return,
                0 => self.create().await,
                id => self.attend(id, ledger).await,
            }
            if !faults_ended.is_cancelled() {
                last_fault = Instant::now();
            }
            assert!(last_fault.elapsed() < 4 * PATIENCE, "a tournament never ends");
            tokio::time::sleep(Duration::from_millis(150)).await;
        }
    }

    async fn create(&mut self) {
        let format =
            FORMATS[self.database.number("SELECT count(*) % 4 FROM tournaments").await as usize];
        let create = format!("/dara-tournament create name:Friday games:1 format:{format}");
        self.members[0].attempt(Action::Command(&create)).await;
    }

    async fn attend(&mut self, id: i64, ledger: &RefCell<Ledger>) {
        if self
            .database
            .number(&format!("SELECT count(held_since) FROM tournaments WHERE id = {id}"))
            .await
            > 0
        {
            self.members[0]
                .attempt(Action::Command(&format!("/dara-tournament resume tournament:{id}")))
                .await;
            *ledger.borrow_mut().meddling.entry("tries to resume a tournament").or_default() += 1;
        }
        let card = format!(
            "SELECT coalesce(message_id, 0) FROM cards WHERE topic = 'tournament' AND part = '' AND topic_id = {id}"
        );
        let card = self.database.number(&card).await.cast_unsigned();
        let Some(card) = self.members[0].place.discord.world().message(card) else { return };
        let entered = self
            .database
            .number(&format!("SELECT count(*) FROM entrants WHERE tournament_id = {id}"))
            .await;
        let (face, members) = match entered as usize {
            ENTRANTS if card.control("Start").is_some() => ("Start", &self.members[..1]),
            ENTRANTS => ("Ready", &self.members[..]),
            _ => ("Join", &self.members[..]),
        };
        if let Some(button) = card.control(face) {
            join_all(members.iter().map(|member| member.attempt(Action::Press(&card, &button.id))))
                .await;
        }
        self.database.execute(SKIP_BREAKS).await;
        let games = self.database.games_where("tournament_id IS NOT NULL AND reason IS NULL").await;
        join_all(games.iter().map(|game| self.take_turn(game, ledger))).await;
    }

    /// After two turns each, Black resigns in every other game and White in the rest.
    async fn take_turn(&self, game: &StoredGame, ledger: &RefCell<Ledger>) -> Option<()> {
        let discord = &self.members[0].place.discord;
        let board = Board::find(&discord.world().message(game.message_id?)?)?;
        let mover = self
            .members
            .iter()
            .find(|member| board.message.text.contains(&format!("**{} to play", member.name)))?;
        let mover = mover.at(&Place::of(discord, game.channel_id));
        if game.version >= 4 + game.id as u32 % 2 {
            mover
                .attempt(Action::Press(
                    &board.message,
                    &format!("game:resign-now:{}", board.keyed()),
                ))
                .await;
            return None;
        }
        let turn = board.position.turns()[0];
        let answer = mover
            .attempt(Action::Command(&format!("/dara move turn:{turn} game:{}", game.id)))
            .await;
        ledger
            .borrow_mut()
            .note(Some(Attempt::typed(&board, turn)), answer.map(|answer| answer.reply));
        Some(())
    }

    /// Panics on a round, game or point that was lost or doubled, and says what was checked.
    pub async fn audit(&mut self) -> String {
        for (fault, rows) in [
            ("unfinished", "tournaments WHERE stage != 'finished'"),
            ("a forfeit", "pairing_games LEFT JOIN games g ON g.id = game_id WHERE reason IS NOT 'resignation'"),
            ("a game too many or too few", "pairings p WHERE (second_seed IS NOT NULL)
                != (SELECT count(*) FROM pairing_games g WHERE (g.tournament_id, g.pairing) = (p.tournament_id, p.pairing))"),
            ("paired twice in a round", "pairings a JOIN pairings b USING (tournament_id, round) WHERE a.pairing < b.pairing
                AND (a.first_seed IN (b.first_seed, b.second_seed) OR a.second_seed IN (b.first_seed, b.second_seed))"),
            ("met twice", "pairings a JOIN pairings b USING (tournament_id) JOIN tournaments ON id = tournament_id
                WHERE format != 'arena' AND a.pairing < b.pairing AND a.first_seed IN (b.first_seed, b.second_seed)
                AND a.second_seed IN (b.first_seed, b.second_seed)"),
            ("a round too many or too few", "tournaments WHERE CASE format WHEN 'knockout' THEN 4 WHEN 'swiss' THEN 6
                WHEN 'round-robin' THEN 10 END != (SELECT count(second_seed) FROM pairings WHERE tournament_id = id)"),
        ] {
            assert_eq!(self.database.number(&format!("SELECT count(*) FROM {rows}")).await, 0, "{fault}");
        }
        let (count, messages) = (
            self.database.number("SELECT count(*) FROM tournaments").await,
            self.members[0].place.messages(),
        );
        let games = self.database.number("SELECT count(*) FROM pairing_games").await;
        let with = |words: &str| {
            messages.iter().filter(|message| message.text.contains(words)).count() as i64
        };
        // A board that could have no thread takes its announcement's place.
        let without_thread = messages.iter().filter_map(Board::find).count() as i64;
        assert_eq!(with("The board is in this message's thread") + without_thread, games);
        let refused = "SELECT count(*) FROM cards WHERE part = 'result' AND message_id IS NULL";
        assert_eq!(with(" is over. ") + self.database.number(refused).await, count);
        assert!(games > 0 && with("### Round") + with("### The arena") == 0, "a card is behind");
        for id in 1..=count {
            let export = self.members[0]
                .run(&format!("/dara-tournament export table:standings tournament:{id}"))
                .await
                .private();
            let table = String::from_utf8_lossy(&export.file.as_ref().unwrap().bytes);
            let points: f64 = table
                .lines()
                .skip(1)
                .map(|row| row.split(',').nth(3).unwrap().parse::<f64>().unwrap())
                .sum();
            let due = format!(
                "SELECT count(iif(format = 'round-robin', second_seed, 1)) FROM pairings JOIN tournaments ON id = tournament_id WHERE id = {id}"
            );
            assert_eq!(points, self.database.number(&due).await as f64, "{table}");
        }
        format!("{count} tournaments finished, with {games} games and no forfeit")
    }
}
