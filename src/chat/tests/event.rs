//! A tournament to test with, and the ways to play it.

use super::world::*;
use crate::chat::*;
use crate::model::{GameId, GameStatus, HostedGame, TournamentId, TournamentRecord};
use crate::rules::Side;

/// Long enough for a break, and for the card to be edited.
pub const A_WHILE: std::time::Duration = std::time::Duration::from_secs(25);

/// A tournament, with the people who entered it. The first of them organises it.
pub struct Event {
    pub world: World,
    pub people: Vec<Person>,
    pub id: TournamentId,
}

impl Event {
    pub async fn open(options: &str, count: usize) -> Event {
        let names = ["Amina", "Bello", "Chidi", "Dauda", "Efe", "Femi", "Gimbiya", "Hauwa"];
        let name = |at: usize| {
            names.get(at).map_or_else(|| format!("Guest {at}"), |&name| name.to_owned())
        };
        Event::of(options, (0..count).map(|at| member(at as u64 + 1, &name(at))).collect()).await
    }

    pub async fn of(options: &str, people: Vec<Person>) -> Event {
        let world = World::new().await;
        let card = world.run(&people[0], &format!("tournament create name:Friday {options}")).await;
        for person in &people {
            world.press(person, &card, "Join").await;
        }
        Event { world, people, id: TournamentId(1) }
    }

    pub async fn started(options: &str, count: usize) -> Event {
        let event = Event::open(options, count).await;
        event.press(0, "Start").await;
        event.world.wait(A_WHILE).await;
        event
    }

    pub async fn state(&self) -> TournamentRecord {
        self.world.chat.club.tournaments().by_id(self.id).await.unwrap().unwrap()
    }

    /// Once its rest is over.
    pub async fn card(&self) -> Posted {
        self.world.wait(4 * SECOND).await;
        if let Some(due) = self.state().await.card.due {
            self.world.wait(due.since(self.world.chat.club.now())).await;
        }
        self.world.message(self.state().await.card.message.unwrap())
    }

    pub async fn press(&self, person: usize, label: &str) -> Posted {
        self.world.press(&self.people[person], &self.card().await, label).await
    }

    pub async fn running(&self) -> Vec<HostedGame> {
        let (state, mut games) = (self.state().await, Vec::new());
        let ids = state
            .played()
            .filter(|(.., status)| *status == GameStatus::Running)
            .map(|(game, ..)| game.id);
        for GameId(number) in Vec::from_iter(ids) {
            games.push(self.world.game(&self.people[0], number).await);
        }
        games
    }

    pub fn place(&self, game: &HostedGame, side: Side) -> usize {
        self.people.iter().position(|person| Some(person.id()) == game.seats[side].user()).unwrap()
    }

    /// Both play twice, and then the loser resigns, or they agree a draw.
    pub async fn finish(&self, game: &HostedGame, winner: Option<Side>) {
        let (players, named) = (self.players(game).await, format!("game:{}", game.id));
        for _ in 0..4 {
            let now = self.world.game(&players[0], game.id.0).await;
            let turn = now.play.position().turns()[0];
            self.world.run(&players[now.mover()], &format!("move turn:{turn} {named}")).await;
        }
        match winner {
            Some(winner) => drop(self.world.resign(&players[!winner], &named).await),
            None => {
                for player in &players {
                    self.world.run(player, &format!("draw {named}")).await;
                }
            }
        }
    }

    /// Both players, in the game's thread.
    pub async fn players(&self, game: &HostedGame) -> [Person; 2] {
        let thread = self.world.board_card(game.id.0).await.channel.id;
        Side::BOTH
            .map(|side| self.people[self.place(game, side)].at(Scope::Server(SERVER), thread.0))
    }

    /// Whoever joined first wins every game.
    pub async fn play_games(&self) {
        for game in self.running().await {
            self.finish(&game, Side::BOTH.into_iter().min_by_key(|&side| self.place(&game, side)))
                .await;
        }
    }

    pub async fn play_out(&self) {
        for _ in 0..60 {
            self.play_games().await;
            self.world.wait(A_WHILE).await;
            if self.state().await.stage.is_over() {
                return;
            }
        }
        panic!("it never ends");
    }

    pub async fn organise(&self, line: &str, button: &str) -> Posted {
        let question = self.world.run(&self.people[0], line).await;
        self.world.press(&self.people[0], &question, button).await
    }

    pub async fn table(&self, table: &str) -> Vec<Vec<String>> {
        let export =
            self.world.run(&self.people[0], &format!("tournament export table:{table}")).await;
        let mut reader =
            csv::ReaderBuilder::new().has_headers(false).from_reader(export.file().as_bytes());
        reader.records().map(|row| row.unwrap().iter().map(str::to_owned).collect()).collect()
    }

    pub async fn column(&self, table: &str, index: usize) -> String {
        Vec::from_iter(self.table(table).await[1..].iter().map(|row| row[index].clone())).join(" ")
    }

    /// With `PICTURES` naming a folder, the picture is kept there to be looked at.
    pub async fn picture(&self, name: &str) -> Attachment {
        let picture = self.card().await.message.attachment.unwrap();
        if let Some(folder) = std::env::var_os("PICTURES") {
            std::fs::write(
                std::path::Path::new(&folder).join(format!("{name}.png")),
                &picture.bytes,
            )
            .unwrap();
        }
        picture
    }
}
