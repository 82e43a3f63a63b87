//! `dara demo` over HTTP. The page itself is tested in a browser, in tests/browser.

use std::fs;

use reqwest::{Method, RequestBuilder, StatusCode};
use serde_json::{Value, json};

use crate::harness::{Process, Stage};

const AMINA: u64 = 11;
const BELLO: u64 = 12;
const CHANNEL: u64 = 21;

pub struct Demo {
    pub process: Process,
    address: String,
    client: reqwest::Client,
}

impl Demo {
    pub async fn start(stage: &Stage) -> Demo {
        let process = stage.spawn(stage.command().args(["demo", "--port", "0", "--no-open"]));
        let address = process.until_logged("The demo is at ").await;
        Demo { process, address, client: reqwest::Client::builder().no_proxy().build().unwrap() }
    }

    fn request(&self, method: Method, path: &str, member: u64) -> RequestBuilder {
        self.client.request(method, format!("{}{path}?member={member}", self.address))
    }

    fn action(&self, path: &str, member: u64, body: Value) -> RequestBuilder {
        let request = self.request(Method::POST, path, member);
        request.header("content-type", "application/json").body(body.to_string())
    }

    pub fn typing(&self, member: u64, text: &str) -> RequestBuilder {
        self.action("/api/send", member, json!({ "channel": CHANNEL, "text": text }))
    }

    pub fn pressing(&self, member: u64, post: &Value, control: &Value) -> RequestBuilder {
        self.action(
            "/api/press",
            member,
            json!({ "message": post["id"], "control": control["id"] }),
        )
    }

    pub async fn posts(&self, member: u64) -> Vec<Value> {
        let mut events = self.request(Method::GET, "/api/posts", member).send().await.unwrap();
        let mut event = Vec::new();
        while !event.contains(&b'\n') {
            event.extend(events.chunk().await.unwrap().unwrap());
        }
        let line = event.split(|&byte| byte == b'\n').next().unwrap();
        serde_json::from_slice(line.strip_prefix(b"data: ").unwrap()).unwrap()
    }

    /// Gives the post that came of the request.
    pub async fn answer(&self, member: u64, request: RequestBuilder) -> Value {
        let text = request.send().await.unwrap().text().await.unwrap();
        let id: u64 = text.parse().expect(&text);
        self.posts(member).await.into_iter().find(|post| post["id"] == id).unwrap()
    }
}

async fn status(request: RequestBuilder) -> StatusCode {
    request.send().await.unwrap().status()
}

fn first_button(post: &Value) -> &Value {
    &post["content"]["rows"][0]["buttons"][0]
}

#[tokio::test]
async fn a_game_goes_on_from_its_buttons_after_a_kill() {
    let stage = Stage::new().await;
    let demo = Demo::start(&stage).await;
    let invitation = demo.answer(AMINA, demo.typing(AMINA, "/dara challenge side:white")).await;
    demo.answer(BELLO, demo.pressing(BELLO, &invitation, first_button(&invitation))).await;
    let board = demo.answer(AMINA, demo.typing(AMINA, "/dara move c3")).await;
    demo.process.kill().await;

    let demo = Demo::start(&stage).await;
    let picture = demo.request(Method::GET, &format!("/api/attachments/{}", board["id"]), BELLO);
    image::load_from_memory(&picture.send().await.unwrap().bytes().await.unwrap()).unwrap();
    let played = demo.answer(BELLO, demo.pressing(BELLO, &board, first_button(&board))).await;
    assert_eq!(played["id"], board["id"]);
    let export = demo.answer(AMINA, demo.typing(AMINA, "/dara export")).await;
    assert!(export["id"].as_u64() > board["id"].as_u64());
    let record = demo.request(Method::GET, &format!("/api/attachments/{}", export["id"]), AMINA);
    assert!(record.send().await.unwrap().text().await.unwrap().contains("1. c3 a6"));
    demo.process.stop().await;
}

#[tokio::test]
async fn the_hosted_bots_settings_and_database_are_left_alone() {
    let stage = Stage::new().await;
    fs::write(stage.folder().join(".env"), "not a setting").unwrap();
    fs::write(stage.database(), "the hosted games").unwrap();
    let demo = Demo::start(&stage).await;
    demo.answer(AMINA, demo.typing(AMINA, "/dara play")).await;
    demo.process.stop().await;
    assert_eq!(fs::read(stage.database()).unwrap(), b"the hosted games");
    assert!(stage.discord.world().calls.is_empty());
}

#[tokio::test]
async fn a_private_reply_is_its_members_alone() {
    let stage = Stage::new().await;
    let demo = Demo::start(&stage).await;
    let lesson = demo.answer(AMINA, demo.typing(AMINA, "/dara learn")).await;
    assert_eq!(demo.posts(BELLO).await, [] as [Value; 0]);
    let picture = format!("/api/attachments/{}", lesson["id"]);
    assert_eq!(status(demo.request(Method::GET, &picture, AMINA)).await, StatusCode::OK);
    for request in [
        demo.request(Method::GET, &picture, BELLO),
        demo.pressing(BELLO, &lesson, first_button(&lesson)),
        demo.action("/api/dismiss", BELLO, lesson["id"].clone()),
    ] {
        assert_eq!(status(request).await, StatusCode::NOT_FOUND);
    }
}

#[tokio::test]
async fn other_sites_and_oversized_messages_are_refused() {
    let stage = Stage::new().await;
    let demo = Demo::start(&stage).await;
    assert!(demo.address.starts_with("http://127.0.0.1:"));
    for (header, value) in [
        ("host", "other.example"),
        ("host", "localhost.other.example"),
        ("origin", "https://other.example"),
        ("origin", "http://127.0.0.1:1"),
        ("origin", "null"),
        ("sec-fetch-site", "cross-site"),
    ] {
        for request in [demo.typing(AMINA, "hello"), demo.request(Method::GET, "/api/posts", AMINA)]
        {
            assert_eq!(
                status(request.header(header, value)).await,
                StatusCode::FORBIDDEN,
                "{value}"
            );
        }
    }
    assert_eq!(status(demo.typing(AMINA, &"é".repeat(2001))).await, StatusCode::BAD_REQUEST);
    assert_eq!(demo.posts(AMINA).await, [] as [Value; 0]);
    let own = demo.typing(AMINA, &"é".repeat(2000)).header("origin", &demo.address);
    assert_eq!(status(own).await, StatusCode::OK);
}

#[tokio::test]
async fn a_port_in_use_is_explained() {
    let stage = Stage::new().await;
    let demo = Demo::start(&stage).await;
    let port = demo.address.rsplit(':').next().unwrap();
    let second = stage.spawn(stage.command().args(["demo", "--no-open", "--port", port]));
    let (status, output) = second.ended().await;
    assert_eq!(status.code(), Some(1));
    assert!(output.contains(&format!("port {port} is in use")), "{output}");
}
