use super::privacy::erase;
use super::world::*;
use crate::chat::{Input, Scope, ServerId, User, UserId, UserKind, Value};

#[tokio::test]
async fn an_inspection_gives_facts_from_this_server_alone() {
    let (world, [amina, bello, chidi]) = (World::new().await, members());
    let moderator = chidi.moderator();
    world.run(&chidi, "admin inspect member:@1").await.refuses("Manage Server");
    world.run(&moderator, "admin inspect member:@1").await.says("no games");
    world.run(&amina, "play side:white").await;
    world.resign(&amina, "").await;
    world.beat(&amina, &bello).await;
    world.beat(&chidi, &amina).await;
    world.skip(MINUTE);
    world.open(&amina, &bello, "").await;
    for place in [amina.clone(), amina.at(Scope::Server(ServerId(2)), 20)] {
        world.skip(MINUTE);
        world.run(&place, "play side:white").await;
    }
    world.skip(MINUTE);
    world.resign(&bello, "").await;
    world.run(&bello, "review game:4").await;

    let facts = world.run(&moderator, "admin inspect member:@1").await;
    facts
        .says("latest 5 games")
        .says("2 W · 0 D · 1 L")
        .says("- Bello, 2 games: 2 W")
        .lacks("Chidi");
    facts.says("2 won: #4, #2").says("1 lost: #3").says("accuracy on average: #4 ");
    assert!(facts.says("during a rated game:** 1\n- #5 during #4").private);
}

#[tokio::test]
async fn every_ruling_is_logged_and_no_refused_one() {
    let (world, [amina, bello, _]) = (World::new().await, members());
    let moderator = amina.moderator();
    world.run(&bello, "admin log").await.refuses("Manage Server");
    world.run(&moderator, "admin log").await.says("No ruling");
    world.open(&amina, &bello, "").await;
    for ruling in ["end game:1", "end game:1 winner:black", "void game:1", "bar member:@2"] {
        world.rule(ruling).await;
    }
    world.rule("bar member:@2").await.says("barred already");
    world.run(&moderator, "admin unbar member:@2").await;
    for _ in 0..11 {
        world.rule("season").await;
    }
    let log = world.run(&moderator, "admin log").await;
    log.says(&format!("<@{}> ended season 11", amina.id()))
        .says("gave game 1 to Black")
        .says("game 1 void");
    assert_eq!(log.says("lifted the bar").message.text.matches("barred").count(), 1);
    world.press(&bello, &log, "Next").await.refuses("Manage Server");
    world.press(&moderator, &log, "Next").await.says("closed game 1");
    world.run(&moderator.at(Scope::Server(ServerId(2)), 20), "admin log").await.says("No ruling");
}

#[tokio::test]
async fn a_bar_promises_only_what_it_does() {
    let (world, [amina, bello, chidi]) = (World::new().await, members());
    let moderator = amina.moderator();
    world.beat(&bello, &amina).await;
    world.beat(&chidi, &amina).await;
    erase(&world, &bello).await;
    world
        .run(&moderator, "admin bar member:@2")
        .await
        .says("no rating changes")
        .lacks("recomputed");
    world.rule("bar member:@2").await.says("no rating has changed");
    world.run(&amina, "profile player:@2").await.says("Barred");
    world.run(&moderator, "admin unbar member:@2").await.says("no rating has changed");
    world.rule("bar member:@3").await.says("have been recomputed");
    world
        .run(&chidi, "leaderboard")
        .await
        .says("Chidi, a moderator has barred you")
        .lacks("this table");

    for kind in [UserKind::ThisBot, UserKind::OtherBot] {
        let mut bar = invocation("admin bar");
        bar.options
            .push(("member".into(), Value::User(User { id: UserId(5), name: "Bot".into(), kind })));
        let reply = world.ask(&moderator, Input::Command(bar)).await;
        world.show(&moderator, reply, None).await.refuses("cannot be barred");
    }
}
