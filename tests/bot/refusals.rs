//! When Discord refuses something, the bot sends the plainer form, or says what it lacks.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::{Duration, Instant};

use dara::rules::Setup;

use crate::board::Board;
use crate::database::Database;
use crate::harness::Stage;
use crate::standin::permission::*;
use crate::standin::{Fault, Member, Message, PATIENCE, Place, Route, World};
use crate::table::{Table, options};

#[tokio::test]
async fn a_wide_board_is_played_as_text_where_uploads_are_limited() {
    let (stage, bot) = Stage::with_bot().await;
    let place = stage.discord.server();
    stage.discord.world().uploads_limited.extend(place.server);
    let wide = Setup::all().max_by_key(|setup| setup.files()).unwrap();
    let players = place.pair();
    let mut table = Table::between(players, &options(wide)).await;
    assert!(table.board.message.text.contains("/dara-admin check"));
    table.tap(table.any_turn()).await;
    table.type_turn(table.any_turn()).await;
    let again = table.mover().run("/dara board").await.public();
    assert!(again.file.is_none() && !again.text.contains("/dara-admin check"), "{again:?}");
    assert_eq!(Board::read(&again).position, *table.game.position());
    assert!(table.mover().run("/dara export").await.private().text.contains("refuses my files"));

    // One reply and one post have tried a picture.
    assert_eq!(stage.discord.world().calls.iter().filter(|call| call.status == 403).count(), 2);
    assert_eq!(bot.output().matches("Discord refuses files here").count(), 2);
}

#[tokio::test]
async fn the_computers_turn_is_shown_as_text_where_an_edit_may_upload_no_picture() {
    let (stage, _bot) = Stage::with_bot().await;
    stage.discord.world().refuses_pictures_in_edits = true;
    let amina = stage.discord.server().member("Amina");
    let board = amina.run("/dara play level:1 side:white").await.public();
    assert!(board.file.is_some());
    let mut database = Database::of(&stage).await;
    database.until_outbox_is_empty().await;
    database.execute("UPDATE cards SET revision = revision + 1, due_at = 0").await;
    let plain =
        stage.discord.until_message(board.id, "the edit", |board| board.file.is_none()).await;
    assert_eq!(Board::read(&plain).position, Board::read(&board).position);
}

/// Starts a game in a server that gives each its own thread, and gives the thread's id.
async fn start_in_thread(place: &Place) -> (u64, [Member; 2]) {
    let (amina, bello) = (place.moderator(), place.member("Bello"));
    amina.run("/dara-admin threads enabled:true").await;
    let start = bello.press(&amina.run("/dara challenge").await.public(), "Accept").await.update();
    (start.id, [amina, bello])
}

#[tokio::test]
async fn a_board_is_posted_as_text_without_attach_files_and_its_players_join_its_thread() {
    let (stage, _bot) = Stage::with_bot().await;
    let place = stage.discord.server();
    stage.discord.world().channel(place.channel).denied = ATTACH_FILES;
    let (thread, players) = start_in_thread(&place).await;
    let board = stage
        .discord
        .until("the board", |world| world.messages_in(thread).find_map(Board::find))
        .await;
    assert!(board.message.file.is_none());
    let both = BTreeSet::from(players.map(|player| player.id));
    stage
        .discord
        .until("its members", |world| (world.channels[&thread].members == both).then_some(()))
        .await;
}

#[tokio::test]
async fn a_board_does_not_wait_minutes_for_its_thread() {
    let (stage, _bot) = Stage::with_bot().await;
    let wait = Fault::SharedLimit(Duration::from_secs(280));
    stage.discord.world().inject(move |call| (call.route == Route::OpenThread).then_some(wait));
    let (start, _) = start_in_thread(&stage.discord.server()).await;
    let board = stage.discord.until("the board", |world| Board::find(&world.message(start)?)).await;
    assert!(!board.message.text.contains("thread"));
}

#[tokio::test]
async fn a_post_that_met_a_rate_limit_is_not_looked_for() {
    let (stage, _bot) = Stage::with_bot().await;
    let wait = Fault::RateLimited(Duration::from_mins(5));
    stage.discord.world().inject(move |call| (call.route == Route::Post).then_some(wait));
    Table::just_begun(stage.discord.server().pair(), "variant:dara").await;
    let mut database = Database::of(&stage).await;
    database.until("SELECT count(*) FROM cards WHERE tries > 0").await;
    assert_eq!(database.number("SELECT count(*) FROM errands WHERE chore = 'find-post'").await, 0);
}

#[tokio::test]
async fn a_tournament_or_a_home_is_refused_where_the_bot_cannot_post() {
    let (stage, _bot) = Stage::with_bot().await;
    let place = stage.discord.server();
    let (moderator, other) = (place.moderator(), place.neighbour().channel);
    let (create, home) = (
        "/dara-tournament create name:Cup format:swiss",
        format!("/dara-admin home channel:{other}"),
    );
    for (denied, name) in [
        (VIEW_CHANNEL, "View Channel"),
        (SEND_MESSAGES, "Send Messages"),
        (SEND_MESSAGES_IN_THREADS, "in Threads"),
    ] {
        stage.discord.world().channel(place.channel).denied = denied;
        assert!(moderator.run(create).await.private().text.contains(name), "{name}");
    }
    stage.discord.world().channel(other).denied = SEND_MESSAGES;
    assert!(moderator.run(&home).await.private().text.contains("**Send Messages**"));
    stage.discord.world().channel(other).denied = 0;
    stage.discord.world().channel(other).is_forum = true;
    assert!(moderator.run(&home).await.private().text.contains("forum"));
    assert_eq!(Database::of(&stage).await.number("SELECT count(*) FROM cards").await, 0);

    // Pictures and threads have plainer forms.
    stage.discord.world().channel(place.channel).denied = ATTACH_FILES | CREATE_PUBLIC_THREADS;
    moderator.run(create).await.public();
}

/// Runs `/dara-admin check`, and gives its report.
async fn check(moderator: &Member) -> Arc<Message> {
    let reply = moderator.run("/dara-admin check").await.private();
    moderator
        .place
        .discord
        .until_message(reply.id, "the report", |report| report.text.contains("Deleting"))
        .await
}

#[tokio::test]
async fn the_check_tries_everything_and_clears_up() {
    let stage = Stage::new().await;
    stage.discord.world().takes_emoji = true;
    let _bot = stage.start_bot().await;
    let place = stage.discord.server();
    let moderator = place.moderator();
    assert!(place.member("Amina").run("/dara-admin check").await.private().rows.is_empty());
    // The emoji are registered in the background.
    let began = Instant::now();
    let mut report = check(&moderator).await;
    while report.text.contains("not registered") && began.elapsed() < 3 * PATIENCE {
        tokio::time::sleep(Duration::from_secs(3)).await;
        report = check(&moderator).await;
    }
    assert_eq!(report.text.matches('✅').count(), 9, "{}", report.text);
    assert!(report.file.is_some() && report.controls().count() == 31);
    let world = stage.discord.world();
    assert!(world.shown.iter().any(|message| message.pinged == [moderator.id]));
    for (&id, channel) in &world.channels {
        assert!(
            world.messages_in(id).next().is_none() && (id == place.channel || channel.archived)
        );
    }
}

#[tokio::test]
async fn the_check_says_what_failed_what_happens_instead_and_how_to_mend_it() {
    let (stage, _bot) = Stage::with_bot().await;
    let place = stage.discord.server();
    stage.discord.world().channel(place.channel).denied = ATTACH_FILES | CREATE_PUBLIC_THREADS;
    stage.discord.world().keeps_files = false;
    let report = check(&place.moderator()).await;
    for words in [
        "✅ A picture in a reply",
        "❌ Keeping a picture in an edit: 50035",
        "❌ A picture in a post: 50013",
        "allow the bot Attach Files in",
        "✅ A ping",
        "allow the bot Create Public Threads in",
        "✅ Deleting",
    ] {
        assert!(report.text.contains(words), "{words}: {}", report.text);
    }
    assert!(place.messages().is_empty());

    // The longest report: nothing works but replies without a picture.
    stage.discord.world().channel(place.channel).forbidden = true;
    stage.discord.world().uploads_limited.extend(place.server);
    let report = check(&place.moderator()).await;
    assert!(report.text.contains("❌ A picture in a reply: 400001") && !report.text.contains('✅'));
    assert!(
        report.text.contains("allow the bot View Channel in") && report.text.contains("not tried")
    );
}

#[tokio::test]
async fn a_tournament_that_loses_its_permission_or_channel_is_held_and_its_organiser_is_told() {
    for is_deleted in [false, true] {
        let (stage, _bot) = Stage::with_bot().await;
        let place = stage.discord.server();
        let (amina, bello, elsewhere) =
            (place.moderator(), place.member("Bello"), place.neighbour());
        let card =
            amina.run("/dara-tournament create name:Cup format:knockout games:1").await.public();
        for member in [&amina, &bello] {
            member.press(&card, "Join").await;
        }
        stage.discord.world().channel(place.channel).denied = SEND_MESSAGES;
        amina.run("/dara-tournament start").await;
        let direct = |world: &World| {
            world.messages_in(*world.direct_channels.get(&amina.id)?).next().cloned()
        };
        let told = stage.discord.until("word to the organiser", direct).await;
        assert!(told.text.contains("paused") && told.text.contains("cannot post"), "{told:?}");
        let mut database = Database::of(&stage).await;
        let is_waiting = "SELECT count(held_since) * count(paused_at) FROM tournaments, games";
        assert_eq!(database.number(is_waiting).await, 1);
        let resume = "/dara-tournament resume tournament:#1";
        assert!(amina.run(resume).await.private().text.contains("Send Messages"));

        let goes_on_in = if is_deleted {
            stage.discord.world().delete_channel(place.channel);
            database.until("SELECT revision != shown_revision AND due_at IS NULL FROM cards WHERE topic = 'tournament'").await;
            &elsewhere
        } else {
            stage.discord.world().channel(place.channel).denied = 0;
            &place
        };
        assert!(amina.at(goes_on_in).run(resume).await.private().text.contains("resumed"));
        let call = goes_on_in.until_posted("the call", |message| message.pinged.len() == 2).await;
        stage
            .discord
            .until("the board", |world| world.messages_in(call.id).find_map(Board::find))
            .await;
        goes_on_in.until_posted("the card", |message| message.control("Pause").is_some()).await;
        database.until("SELECT paused_at IS NULL AND reason IS NULL FROM games").await;
    }
}
