//! Who wins a tournament, whatever moderators and entrants do.

use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

use super::event::*;
use super::world::*;
use crate::chat::Action;
use crate::model::{GameStatus, TournamentStage};
use crate::rules::Side;

impl Event {
    /// The result by which one of its people would lose a game.
    async fn against(&self, person: usize, game: u64) -> String {
        let side = self.world.game(&self.people[0], game).await.side_of(self.people[person].id());
        format!("end game:{game} winner:{}", (!side.unwrap()).name())
    }

    async fn question(&self, line: &str) -> Posted {
        self.world.run(&self.people[0].moderator(), &format!("admin {line}")).await
    }

    async fn has_title(&self, person: usize) -> bool {
        self.world.run(&self.people[person], "profile").await.message.text.contains("Won **Friday")
    }
}

#[tokio::test]
async fn a_final_that_a_ruling_makes_level_still_has_one_winner_and_all_are_told() {
    let event = Event::started("format:knockout", 2).await;
    let Event { world, people, .. } = &event;
    event.play_out().await;
    let question = event.question(&event.against(0, 1).await).await;
    question.says("Ratings follow").says("After this ruling: 🏆 Amina wins!");
    assert!(question.offers("Change the result"));
    world.rule(&event.against(0, 1).await).await;
    event.card().await.says("🥇 Amina").says("🥈 Bello");
    world.only("a moderator has ruled on").says("Bello wins");
    let deliveries = world.channels.deliveries.lock().unwrap().clone();
    assert!(deliveries.iter().any(|delivery| matches!(&delivery.action,
        Action::Post { message, .. } if message.text.contains("has ruled") && message.pings.len() == 2)));

    let question = event.question("void game:2").await;
    question.says("Bello wins!").says("can still give it a result").lacks("cannot be undone");
    world.rule("void game:2").await;
    event.card().await.says("🥇 Bello").says("🥈 Amina");
    world.wait(A_WHILE).await;
    assert_eq!(world.only("is over. 🏆").message.pings, [people[1].id()]);
    assert_eq!((event.has_title(0).await, event.has_title(1).await), (false, true));
}

#[tokio::test]
async fn a_question_says_what_becomes_of_the_rating_and_of_the_bracket() {
    let event = Event::started("format:knockout games:1", 4).await;
    let question = event.question("end game:1 winner:white").await;
    question
        .says("Play stops")
        .says("it becomes unrated")
        .says("who goes on")
        .lacks("Ratings follow");
    event.play_games().await;
    event.world.wait(A_WHILE).await;
    event
        .question("void game:1")
        .await
        .says("not who went on")
        .says("recomputed")
        .lacks("Play stops");
}

#[tokio::test]
async fn a_barred_champions_title_passes_on_until_the_bar_is_lifted() {
    for format in ["knockout games:1", "round-robin", "swiss"] {
        let event = Event::started(&format!("format:{format}"), 2).await;
        event.play_out().await;
        event.world.rule("bar member:@1").await;
        event.card().await.says("Bello wins!").says("🥇 Bello").says("barred").lacks("🥈");
        assert!(event.has_title(1).await);
        event.question("unbar member:@1").await;
        event.card().await.says("🥇 Amina").says("🥈 Bello");
        assert_eq!((event.has_title(0).await, event.has_title(1).await), (true, false));
    }
}

#[tokio::test]
async fn whoever_stays_in_a_round_robin_gets_the_leavers_forfeits() {
    let event = Event::started("format:round-robin", 3).await;
    event.play_games().await;
    event.card().await.says("Amina sits out");
    for leaver in [1, 2] {
        event.press(leaver, "Leave").await;
    }
    event.card().await.says("🥇 Amina · **2**");
}

#[tokio::test]
async fn only_those_who_came_have_medals_and_a_forfeit_is_no_game_on_a_profile() {
    let event = Event::open("format:swiss rounds:1", 7).await;
    let Event { world, people, .. } = &event;
    event.organise("tournament remove member:@3", "Remove the member").await;
    event.press(0, "Start").await;
    let games = event.running().await;
    event.finish(&games[0], Some(Side::White)).await;
    let waiting = &event.players(&games[1]).await[Side::Black];
    world.tap(waiting, &world.board(2).await, "c3").await.refuses("noted that you are here");
    world.wait(3 * MINUTE).await;
    event.card().await.says("did not come").lacks("Chidi");
    let standings = event.state().await.competition.standings();
    let medallists = standings.iter().filter(|row| row.has_medal).map(|row| row.entrant);
    let state = event.state().await;
    let mut medallists = Vec::from_iter(medallists.map(|place| state.entrants[place].seat.user()));
    assert_eq!(medallists.pop(), Some(games[0].seats[Side::Black].user()));
    assert!(medallists.len() == 2 && medallists.contains(&Some(waiting.id())));
    world.run(waiting, "profile").await.lacks("Against people").lacks("Streak");
    world.run(&people[0], "profile").await.says("Streak: 1 win");
}

#[tokio::test]
async fn a_bar_ends_with_the_unbar_and_a_removal_only_when_the_organiser_lifts_it() {
    let event = Event::started("format:round-robin", 4).await;
    let Event { world, people, .. } = &event;
    world.rule("bar member:@2").await;
    event.card().await.says("barred");
    event.question("unbar member:@2").await;
    event.card().await.lacks("barred").lacks("removed");

    event.organise("tournament remove member:@3", "Remove the member").await;
    world.rule("bar member:@3").await;
    event.question("unbar member:@3").await;
    event.card().await.says("removed");
    world.run(&people[0], "tournament remove member:@3").await.refuses("readmit");
    world.run(&people[0], "tournament readmit member:@2").await.refuses("not removed");
    world.run(&people[0], "tournament readmit member:@3").await.says("takes part");
    event.play_games().await;
    world.wait(A_WHILE).await;
    assert_eq!((event.state().await.round, event.running().await.len()), (2, 2));
}

#[tokio::test]
async fn a_removal_outlasts_an_erasure_and_the_start() {
    let event = Event::open("format:swiss", 4).await;
    let Event { world, people, .. } = &event;
    event.organise("tournament remove member:@2", "Remove the member").await;
    world.send(&people[1], &world.run(&people[1], "privacy").await, "erase:true", None).await;
    event.press(0, "Start").await;
    event.press(1, "Join").await.refuses("were removed");
    world.run(&people[0], "tournament readmit member:@2").await.says("may join");
    event.press(1, "Join").await.says("joined");
}

/// Does one thing that a moderator, an organiser or an entrant might.
async fn interfere(event: &Event, rng: &mut SmallRng) {
    let (state, number) = (event.state().await, rng.random_range(2..=3));
    let game = rng.random_range(1..=state.played().count().max(1));
    let line = match rng.random_range(0..7) {
        0 => format!("admin bar member:@{number}"),
        1 => format!("admin unbar member:@{number}"),
        2 => format!("admin void game:{game}"),
        3 => format!("admin end game:{game} winner:black"),
        4 => format!("tournament remove member:@{number}"),
        5 => format!("tournament readmit member:@{number}"),
        _ => {
            let (leaver, leave) = (&event.people[number], format!("tournament:leave:{}", state.id));
            event.world.send(leaver, &event.card().await, &leave, None).await;
            return;
        }
    };
    let moderator = event.people[0].moderator();
    let answer = event.world.run(&moderator, &line).await;
    if let Some(confirm) = answer.buttons().first() {
        event.world.send(&moderator, &answer, &confirm.id, None).await;
    }
}

#[tokio::test]
async fn card_profile_and_export_agree_on_the_winner_whatever_happens() {
    for seed in 0..8 {
        let mut rng = SmallRng::seed_from_u64(seed);
        let format =
            ["knockout games:1", "round-robin", "swiss", "arena minutes:2"][seed as usize % 4];
        let event = Event::open(&format!("format:{format} rated:false"), 4).await;
        interfere(&event, &mut rng).await;
        event.press(0, "Start").await;
        while !event.state().await.stage.is_over() {
            interfere(&event, &mut rng).await;
            event.play_games().await;
            event.world.wait(A_WHILE).await;
        }
        for _ in 0..3 {
            interfere(&event, &mut rng).await;
            let (card, state) = (event.card().await, event.state().await);
            assert_eq!(state.stage, TournamentStage::Finished);
            assert!(state.played().all(|(.., status)| status != GameStatus::Running));
            let table = event.table("standings").await;
            let first = Vec::from_iter(table.iter().filter(|row| row[0] == "1"));
            assert_eq!(first.is_empty(), card.message.text.contains("without a winner"), "{seed}");
            assert_eq!(first.len(), card.message.text.matches('🥇').count(), "{seed}");
            assert!(first.iter().all(|row| row[8] != "removed"), "{seed}");
            for (index, person) in event.people.iter().enumerate() {
                let is_first = first.iter().any(|row| row[2] == person.caller.name);
                assert_eq!(event.has_title(index).await, is_first, "{seed}");
            }
        }
    }
}
