//! A server with members and channels, in which messages are kept as a reader would see them.

use std::collections::{BTreeMap, HashSet, VecDeque};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use crate::chat::*;
use crate::club::Club;
use crate::model::{Card, Clock, GameId, HostedGame, Task, Time};
use crate::store::Store;

pub const SECOND: Duration = Duration::from_secs(1);
pub const MINUTE: Duration = Duration::from_mins(1);
pub use crate::model::{DAY, TIME_TO_ARRIVE};
pub const SERVER: ServerId = ServerId(1);
/// Four drops, after which a game counts.
pub const OPENING: [&str; 4] = ["a1", "e6", "c1", "c6"];

#[derive(Clone)]
pub struct Person {
    pub caller: Caller,
}

pub fn member(number: u64, name: &str) -> Person {
    let (user, locale) = (UserId(987_654_321_000 + number), "en-GB".to_owned());
    let place = Some(Place { channel: ChannelId(10), parent: None, locale: locale.clone() });
    let name = name.to_owned();
    Person {
        caller: Caller {
            user,
            name,
            locale,
            manages_server: false,
            manages_events: false,
            scope: Scope::Server(SERVER),
            place,
        },
    }
}

pub fn members() -> [Person; 3] {
    [member(1, "Amina"), member(2, "Bello"), member(3, "Chidi")]
}

impl Person {
    pub fn id(&self) -> UserId {
        self.caller.user
    }

    pub fn at(&self, scope: Scope, channel: u64) -> Person {
        let mut moved = Person { caller: Caller { scope, ..self.caller.clone() } };
        moved.place().channel = ChannelId(channel);
        moved
    }

    pub fn place(&mut self) -> &mut Place {
        self.caller.place.as_mut().unwrap()
    }

    pub fn moderator(&self) -> Person {
        Person { caller: Caller { manages_server: true, ..self.caller.clone() } }
    }
}

#[derive(Clone, Debug)]
pub struct Posted {
    pub id: MessageId,
    pub channel: ChannelId,
    pub private: bool,
    pub message: Message,
}

impl Posted {
    pub fn buttons(&self) -> Vec<&Button> {
        let rows = self.message.rows.iter();
        rows.flat_map(|row| if let Row::Buttons(buttons) = row { &buttons[..] } else { &[] })
            .collect()
    }

    #[track_caller]
    pub fn says(&self, words: &str) -> &Posted {
        assert!(self.message.text.contains(words), "{words:?} is not in {:?}", self.message.text);
        self
    }

    #[track_caller]
    pub fn refuses(&self, words: &str) {
        assert!(self.says(words).private && !self.message.text.contains('\n'));
    }

    /// The one that its picture shows.
    pub fn position(&self) -> crate::rules::Position {
        let alt_text = self.message.attachment.as_ref().unwrap().alt_text.as_ref().unwrap();
        alt_text.split_once("Position: ").unwrap().1.parse().unwrap()
    }

    #[track_caller]
    pub fn lacks(&self, words: &str) -> &Posted {
        assert!(!self.message.text.contains(words), "{words:?} is in {:?}", self.message.text);
        self
    }

    pub fn offers(&self, label: &str) -> bool {
        self.buttons().iter().any(|it| it.face == Face::Label(label.to_owned()))
    }

    pub fn file(&self) -> &str {
        str::from_utf8(&self.message.attachment.as_ref().unwrap().bytes).unwrap()
    }
}

#[derive(Default)]
pub struct Channels {
    pub messages: Mutex<BTreeMap<MessageId, Posted>>,
    /// What the next deliveries from the outbox meet.
    pub failures: Mutex<VecDeque<Failure>>,
    pub deliveries: Mutex<Vec<Delivery>>,
    last_id: Mutex<u64>,
}

impl Channels {
    fn post(&self, channel: ChannelId, private: bool, message: Message) -> MessageId {
        let mut last_id = self.last_id.lock().unwrap();
        *last_id += 1;
        let id = MessageId(1000 + *last_id);
        check_limits(&message);
        self.messages.lock().unwrap().insert(id, Posted { id, channel, private, message });
        id
    }

    fn edit(&self, id: MessageId, message: Message) -> Result<MessageId, Failure> {
        check_limits(&message);
        self.messages.lock().unwrap().get_mut(&id).ok_or(Failure::MessageGone)?.message = message;
        Ok(id)
    }
}

impl Courier for Channels {
    async fn deliver(&self, delivery: Delivery) -> Result<MessageId, Failure> {
        self.deliveries.lock().unwrap().push(delivery.clone());
        if let Some(failure) = self.failures.lock().unwrap().pop_front() {
            return Err(failure);
        }
        match delivery.action {
            Action::Post { message, .. } => Ok(self.post(delivery.channel, false, message)),
            Action::Edit(id, message) => self.edit(id, message),
            Action::Delete(id) => {
                self.messages.lock().unwrap().remove(&id).map(|_| id).ok_or(Failure::MessageGone)
            }
            Action::StartThread { from, .. } => Ok(from),
            Action::ArchiveThread => Ok(MessageId(delivery.channel.0)),
            Action::Find { .. } => Err(Failure::MessageGone),
        }
    }
}

fn check_limits(message: &Message) {
    let posted = Posted {
        id: MessageId(0),
        channel: ChannelId(0),
        private: false,
        message: message.clone(),
    };
    let buttons = posted.buttons();
    let selects = message.rows.iter().filter(|row| !matches!(row, Row::Buttons(_))).count();
    assert!(2 + message.rows.len() + buttons.len() + selects <= 40);
    assert!((1..=4000).contains(&message.text.chars().count()), "{}", message.text);
    assert!(buttons.iter().all(|it| it.id.len() <= 100));
    assert_eq!(buttons.iter().map(|it| &it.id).collect::<HashSet<_>>().len(), buttons.len());
    let alt_text = message.attachment.as_ref().and_then(|it| it.alt_text.as_ref());
    assert!(alt_text.is_none_or(|text| text.chars().count() <= 1024));
}

pub struct World {
    pub chat: Chat,
    pub channels: Channels,
    pub now: Arc<Mutex<Time>>,
    /// How far the host's clock is behind `now`.
    pub set_back: Arc<Mutex<Duration>>,
    pub database: PathBuf,
    _folder: tempfile::TempDir,
}

impl World {
    pub async fn new() -> World {
        let folder = tempfile::tempdir().unwrap();
        let database = folder.path().join("dara.db");
        let now = Arc::new(Mutex::new(Time::EPOCH + DAY * 20_000));
        let set_back = Arc::<Mutex<Duration>>::default();
        let clock = Clock::new({
            let now = Arc::clone(&now);
            let set_back = Arc::clone(&set_back);
            move || {
                let now = *now.lock().unwrap();
                (now - *set_back.lock().unwrap(), now.since(Time::EPOCH))
            }
        });
        let club = Club::new(Store::open(&database).await.unwrap(), clock, 1, NonZeroUsize::MIN);
        let mut chat = Chat::new(club);
        // The schedule runs only between requests here, so a reply would wait in vain.
        chat.wait_for_computer = Duration::ZERO;
        World { chat, channels: Channels::default(), now, set_back, database, _folder: folder }
    }

    /// Moves the clock without letting the bot do anything.
    pub fn skip(&self, time: Duration) {
        let mut now = self.now.lock().unwrap();
        *now = *now + time;
    }

    pub async fn wait(&self, time: Duration) {
        self.skip(time);
        self.run_tasks(|_| true).await;
        self.settle().await;
    }

    async fn run_tasks(&self, wanted: impl Fn(Task) -> bool) {
        let schedule = self.chat.club.schedule();
        for _ in 0..1000 {
            let due = schedule.due(1000).await.unwrap();
            let Some(&due) = due.iter().find(|due| wanted(due.task)) else { return };
            schedule.run(due).await.unwrap();
        }
        panic!("the schedule never empties");
    }

    /// Does all that is due but for games' alarms, and empties the outbox.
    pub async fn settle(&self) {
        self.run_tasks(|task| !matches!(task, Task::Alarm(_))).await;
        for _ in 0..1000 {
            let due =
                self.chat.club.outbox().due(1 + self.chat.holds.replies() as u32).await.unwrap();
            let Some(owed) = due.iter().find(|owed| !self.chat.holds.covers(owed)) else { return };
            self.chat.deliver(&self.channels, owed).await.unwrap();
        }
        panic!("the outbox never empties");
    }

    pub async fn ask(&self, member: &Person, input: Input) -> Reply {
        let mut caller = member.caller.clone();
        // Discord lets a command through only for those who may use it.
        caller.manages_events |=
            matches!(&input, Input::Command(given) if given.command == ORGANISERS_COMMAND);
        self.chat.answer(Request::new(caller, input)).await
    }

    /// Puts a response in the member's channel, without telling the bot.
    pub fn land(
        &self,
        member: &Person,
        response: Response,
        pressed: Option<MessageId>,
    ) -> Result<MessageId, Failure> {
        let (channels, channel) = (&self.channels, member.caller.channel().unwrap().id);
        match response {
            Response::Public(message) => Ok(channels.post(channel, false, message)),
            Response::Private(message) => Ok(channels.post(channel, true, message)),
            Response::Update(message) => channels.edit(pressed.unwrap(), message),
            Response::Suggestions(_) => panic!("suggestions are no message"),
        }
    }

    /// Shows a reply, and gives its message as it was before the outbox ran.
    pub async fn show(&self, member: &Person, reply: Reply, pressed: Option<MessageId>) -> Posted {
        let id = self.land(member, reply.response, pressed).unwrap();
        if let Some(receipt) = reply.receipt {
            self.chat.confirm(receipt, Ok(id)).await;
        }
        if let Some(mut later) = reply.later {
            while let Some(message) = later.next().await {
                self.channels.edit(id, message).unwrap();
            }
        }
        let posted = self.message(id);
        if let Some(menu) = pressed.filter(|_| reply.closes_menu) {
            self.channels.messages.lock().unwrap().retain(|&id, it| id != menu || !it.private);
        }
        self.settle().await;
        posted
    }

    /// Such as `play level:1 side:white`, or `admin bar member:@2`.
    pub async fn run(&self, member: &Person, line: &str) -> Posted {
        self.show(member, self.ask(member, Input::Command(invocation(line))).await, None).await
    }

    pub async fn send(
        &self,
        member: &Person,
        on: &Posted,
        control: &str,
        value: Option<&str>,
    ) -> Posted {
        let input = Input::Press {
            control: control.to_owned(),
            value: value.map(Into::into),
            message: on.id,
        };
        self.show(member, self.ask(member, input).await, Some(on.id)).await
    }

    pub async fn press(&self, member: &Person, on: &Posted, label: &str) -> Posted {
        let button = on.buttons().into_iter().find(|it| it.face == Face::Label(label.to_owned()));
        let button = button.unwrap_or_else(|| panic!("no {label:?} under {:?}", on.message.text));
        assert!(button.enabled, "{label} is disabled");
        self.send(member, on, &button.id, None).await
    }

    pub async fn choose(&self, member: &Person, on: &Posted, value: &str) -> Posted {
        let select = on.message.rows.iter().rfind(|row| matches!(row, Row::Select(_)));
        let Some(Row::Select(select)) = select else { panic!("no select") };
        assert!(select.items.iter().any(|item| item.value == value), "{value} is not offered");
        self.send(member, on, &select.id, Some(value)).await
    }

    /// Taps squares on a grid, one after another.
    pub async fn tap(&self, member: &Person, on: &Posted, squares: &str) -> Posted {
        let mut on = self.message(on.id);
        for square in crate::rules::typed_squares(squares).unwrap() {
            let button = on.buttons()[usize::from((5 - square.rank()) * 5 + square.file())].clone();
            assert!(button.enabled, "{square} is disabled");
            on = self.send(member, &on, &button.id, None).await;
        }
        on
    }

    pub fn message(&self, id: MessageId) -> Posted {
        self.channels.messages.lock().unwrap()[&id].clone()
    }

    pub fn has(&self, message: &Posted) -> bool {
        self.channels.messages.lock().unwrap().contains_key(&message.id)
    }

    pub fn containing(&self, words: &str) -> Vec<Posted> {
        let messages = self.channels.messages.lock().unwrap();
        messages
            .values()
            .filter(|it| !it.private && it.message.text.contains(words))
            .cloned()
            .collect()
    }

    /// The one public message that holds these words.
    #[track_caller]
    pub fn only(&self, words: &str) -> Posted {
        let found = self.containing(words);
        assert_eq!(
            found.len(),
            1,
            "{words:?} is in {:?}",
            Vec::from_iter(found.iter().map(|it| &it.message.text))
        );
        found[0].clone()
    }

    /// Runs a moderator's command, and confirms it.
    pub async fn rule(&self, line: &str) -> Posted {
        let moderator = members()[0].moderator();
        let question = self.run(&moderator, &format!("admin {line}")).await;
        self.send(&moderator, &question, &question.buttons()[0].id, None).await
    }

    /// The first game's boards that have buttons.
    pub fn live_boards(&self) -> Vec<Posted> {
        self.containing("Game 1 ·")
            .into_iter()
            .filter(|posted| !posted.buttons().is_empty())
            .collect()
    }

    pub async fn game(&self, viewer: &Person, number: u64) -> HostedGame {
        self.chat.club.games().get(&viewer.caller, GameId(number)).await.unwrap()
    }

    pub async fn board_card(&self, number: u64) -> Card {
        self.chat.club.games().board_card(GameId(number)).await.unwrap()
    }

    pub async fn board(&self, number: u64) -> Posted {
        self.message(self.board_card(number).await.message.unwrap())
    }

    /// Accepts a challenge, and gives the board, which has moved below the challenger's ping.
    pub async fn accept(&self, member: &Person, challenge: &Posted) -> Posted {
        let first = self.press(member, challenge, "Accept").await;
        let is_board = |posted: &Posted| posted.message.rows == first.message.rows;
        self.containing("").into_iter().rfind(is_board).unwrap()
    }

    /// Begins a game and plays its first four drops.
    pub async fn open(&self, white: &Person, black: &Person, options: &str) -> Posted {
        let invitation = self.run(white, &format!("challenge side:white {options}")).await;
        let mut board = self.accept(black, &invitation).await;
        for (square, player) in OPENING.into_iter().zip([white, black].into_iter().cycle()) {
            board = self.tap(player, &board, square).await;
        }
        board
    }

    pub async fn resign(&self, member: &Person, options: &str) -> Posted {
        self.press(member, &self.run(member, &format!("resign {options}")).await, "Resign").await
    }

    /// Plays a running game to its end, as level 5 would.
    pub async fn beat_the_computer(&self, member: &Person, number: u64) {
        let (mut engine, level) =
            (crate::engine::Engine::new(), crate::rules::Level::new(5).unwrap());
        loop {
            let game = self.game(member, number).await;
            let Some(turn) = engine.choose(&game.play, level, 1).filter(|_| game.finish.is_none())
            else {
                return;
            };
            self.skip(SECOND);
            self.run(member, &format!("move turn:{turn} game:{number}")).await;
        }
    }

    /// As many wins as give both a rank.
    pub async fn beat_for_a_rank(&self, winner: &Person, loser: &Person) {
        for _ in 0..crate::model::GAMES_FOR_A_RANK {
            self.beat(winner, loser).await;
        }
    }

    /// A game that counts, and its last board.
    pub async fn beat(&self, winner: &Person, loser: &Person) -> Posted {
        self.skip(MINUTE);
        self.open(winner, loser, "").await;
        self.resign(loser, "").await
    }
}

/// The `position` option, as [`invocation`] reads it.
pub fn at_position(position: impl ToString) -> String {
    format!("position:{}", position.to_string().replace(' ', "_"))
}

pub fn invocation(line: &str) -> Invocation {
    let (command, line) = match line.split_once(' ') {
        Some(("admin", rest)) => ("dara-admin", rest),
        Some(("tournament", rest)) => ("dara-tournament", rest),
        _ => ("dara", line),
    };
    let mut words = line.split_whitespace();
    let subcommand = words.next().unwrap().to_owned();
    let option = |word: &str| {
        let (name, text) = word.split_once(':').unwrap();
        let value = match (name, text.strip_prefix('@')) {
            (_, Some(number)) => {
                let known =
                    members().into_iter().nth(number.parse::<usize>().unwrap() - 1).unwrap();
                Value::User(User {
                    id: known.id(),
                    name: known.caller.name,
                    kind: UserKind::Person,
                })
            }
            ("level" | "rounds" | "games" | "minutes", _) => Value::Integer(text.parse().unwrap()),
            ("allow" | "disallow" | "channel", _) => {
                Value::Channel(ChannelId(text.parse().unwrap()))
            }
            _ => text.parse().map_or_else(|_| Value::Text(text.replace('_', " ")), Value::Boolean),
        };
        (name.to_owned(), value)
    };
    Invocation { command: command.to_owned(), subcommand, options: words.map(option).collect() }
}
