//! A page of the live board, without a browser.

use dara::rules::{Game, Setup, Turn};
use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::Message as Frame;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

use crate::harness::Stage;
use crate::standin::{Member, Message, PATIENCE};

/// The most that a WebSocket frame of this size adds to its message.
const FRAME_BYTES: usize = 8;

pub struct Page {
    socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
    pub welcome: Value,
    /// Every part of the game, as it was last sent.
    pub view: Value,
    pub turns: Vec<Turn>,
    pub notices: Vec<String>,
    /// Sent and received so far.
    pub bytes: usize,
}

/// Why a page's connection ended: the key of the text that it would show.
pub type Closed = String;

/// A stage whose bot will serve the live board, on another port at each start.
pub async fn live_stage() -> Stage {
    let mut stage = Stage::new().await;
    stage.settings.push(("DARA_WEB_ADDR", "127.0.0.1:0".into()));
    stage
}

pub fn address(stage: &Stage) -> String {
    stage.last_logged("and listens on ").expect("the live board is off")
}

pub fn secret_in(message: &Message) -> Option<String> {
    Some(message.text.split_once("/#")?.1.split_once(')')?.0.to_owned())
}

pub async fn ask_for_link(member: &Member) -> String {
    let reply = member.run("/dara live").await.private();
    secret_in(&reply).unwrap_or_else(|| panic!("no link in {reply:?}"))
}

impl Page {
    pub async fn of(stage: &Stage, member: &Member) -> Page {
        Page::open(stage, &ask_for_link(member).await).await.unwrap()
    }

    pub async fn open(stage: &Stage, secret: &str) -> Result<Page, Closed> {
        Page::connect(stage, secret, true).await
    }

    /// Returns once it shows a game.
    pub async fn connect(stage: &Stage, secret: &str, is_visible: bool) -> Result<Page, Closed> {
        let url = format!("ws://{}/socket", address(stage));
        let connected = tokio_tungstenite::connect_async_with_config(url, None, true).await;
        let (socket, _) = connected.map_err(|error| error.to_string())?;
        let (welcome, view, turns, notices) = Default::default();
        let mut page = Page { socket, welcome, view, turns, notices, bytes: 0 };
        page.send(json!({ "type": "hello", "secret": secret })).await;
        page.send(json!({ "type": "look", "visible": is_visible })).await;
        page.wait(|page| !page.view.is_null()).await?;
        Ok(page)
    }

    /// A failure shows at the next wait.
    pub async fn send(&mut self, message: Value) {
        let text = message.to_string();
        self.bytes += text.len() + FRAME_BYTES;
        self.socket.send(Frame::Text(text)).await.ok();
    }

    pub async fn look(&mut self) {
        self.send(json!({ "type": "look", "visible": true })).await;
    }

    /// Says that the board has been drawn.
    pub async fn shown(&mut self) {
        self.send(json!({ "type": "shown", "stamp": self.view["stamp"] })).await;
    }

    pub async fn act(&mut self, act: Value) {
        let (game, stamp) = (&self.view["game"], &self.view["stamp"]);
        self.send(json!({ "type": "act", "game": game, "stamp": stamp, "act": act })).await;
    }

    pub async fn press(&mut self, kind: &str) {
        self.act(json!({ "kind": kind })).await;
    }

    pub async fn play(&mut self, turn: impl ToString) {
        self.act(json!({ "kind": "turn", "squares": turn.to_string() })).await;
    }

    pub async fn wait(&mut self, is_there: impl Fn(&Page) -> bool) -> Result<(), Closed> {
        while !is_there(self) {
            let frame = timeout(PATIENCE, self.socket.next()).await;
            match frame.unwrap_or_else(|_| panic!("waited in vain at {}", self.view)) {
                Some(Ok(Frame::Text(text))) => self.take_in(&text),
                Some(Ok(Frame::Close(Some(frame)))) => return Err(frame.reason.into()),
                _ => return Err("web-offline".into()),
            }
        }
        Ok(())
    }

    pub async fn until(&mut self, is_there: impl Fn(&Page) -> bool) {
        if let Err(reason) = self.wait(is_there).await {
            panic!("{reason} at {}, after {:?}", self.view, self.notices);
        }
    }

    pub async fn until_turns(&mut self, count: usize) {
        self.until(|page| page.turns.len() == count).await;
    }

    pub async fn notice(&mut self) -> String {
        self.until(|page| !page.notices.is_empty()).await;
        self.notices.remove(0)
    }

    pub async fn closed(&mut self) -> Closed {
        self.wait(|_| false).await.unwrap_err()
    }

    pub fn replay(&self, setup: Setup) -> Game {
        let mut game = Game::new(setup.start());
        self.turns.iter().for_each(|&turn| game.play(turn).unwrap());
        game
    }

    fn take_in(&mut self, text: &str) {
        self.bytes += text.len() + FRAME_BYTES;
        let message: Value = text.parse().unwrap();
        match message["type"].as_str().unwrap() {
            "welcome" => self.welcome = message,
            "notice" => self.notices.push(message["text"].as_str().unwrap().into()),
            _ => {
                if let Some(frames) = message["frames"].as_array() {
                    self.turns
                        .truncate(message["kept"].as_u64().unwrap().saturating_sub(1) as usize);
                    let turns = frames.iter().filter_map(|frame| frame["turn"]["text"].as_str());
                    self.turns.extend(turns.map(|turn| turn.parse::<Turn>().unwrap()));
                }
                for (name, part) in message.as_object().unwrap() {
                    self.view[name] = part.clone();
                }
            }
        }
    }
}
