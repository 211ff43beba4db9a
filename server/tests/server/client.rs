//! A client written from `docs/protocol.md`, sharing no code with the app's.

use std::future::ready;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt, TryStreamExt};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::{Message, client::IntoClientRequest};
use tokio_tungstenite::{WebSocketStream, client_async};

pub use crate::process::ROOM;
use crate::process::Server;

const PATIENCE: Duration = Duration::from_secs(20);

/// The origin of the page that a client's socket comes from.
pub const PAGE: &str = "https://page.example";

pub const HOST: char = 'a';
pub const GUEST: char = 'b';
pub const STRANGER: char = 'c';

pub fn token(digit: char) -> String {
    digit.to_string().repeat(32)
}

/// A room's id, for a test that needs many.
pub fn id(number: usize) -> String {
    format!("{number:032x}")
}

pub fn refusal(reason: &str, limit: impl Into<Option<u32>>) -> Value {
    json!({"reason": reason, "limit": limit.into()})
}

pub struct Client {
    pub socket: WebSocketStream<TcpStream>,
    /// The log, as the replies so far have built it.
    pub log: Vec<Value>,
}

impl Client {
    pub async fn connect(server: &Server) -> Self {
        Self::connect_for(server, "192.0.2.1").await
    }

    /// Connects as a proxy would, on behalf of `address`.
    pub async fn connect_for(server: &Server, address: &str) -> Self {
        Self::upgrade(TcpStream::connect(&server.address).await.unwrap(), address).await
    }

    pub async fn connect_from(server: &Server, page: &str) -> Self {
        Self::open(TcpStream::connect(&server.address).await.unwrap(), "192.0.2.1", page).await
    }

    pub async fn upgrade(stream: TcpStream, address: &str) -> Self {
        Self::open(stream, address, PAGE).await
    }

    async fn open(stream: TcpStream, address: &str, page: &str) -> Self {
        let mut request = "ws://test/ws".into_client_request().unwrap();
        request.headers_mut().insert("x-forwarded-for", address.parse().unwrap());
        request.headers_mut().insert("origin", page.parse().unwrap());
        let upgrading = tokio::time::timeout(PATIENCE, client_async(request, stream));
        Self { socket: upgrading.await.expect("an upgrade").unwrap().0, log: Vec::new() }
    }

    pub async fn hello(server: &Server, room: char, secret: Option<char>) -> Self {
        let mut client = Self::connect(server).await;
        client
            .send(
                json!({"hello": {"version": 2, "room": token(room), "secret": secret.map(token)}}),
            )
            .await;
        client
    }

    /// Follows a room, or makes it, without counting as present.
    pub async fn quiet(server: &Server, room: char, secret: char) -> Self {
        let mut client = Self::connect(server).await;
        let hello = json!({"version": 2, "room": token(room), "secret": token(secret), "create": "setup", "quiet": true});
        client.send(json!({ "hello": hello })).await;
        client
    }

    pub async fn create(mut self, room: char) -> Self {
        self.send(json!({"hello": {"version": 2, "room": token(room), "secret": token(HOST), "create": "setup"}})).await;
        self
    }

    pub async fn host(server: &Server, room: char) -> Self {
        let mut host = Self::connect(server).await.create(room).await;
        host.until(|view| view["seat"] == "host").await;
        host
    }

    pub async fn guest(server: &Server, room: char) -> Self {
        let mut guest = Self::hello(server, room, None).await;
        guest.send(json!({"join": {"secret": token(GUEST)}})).await;
        guest.until(|view| view["seat"] == "guest").await;
        guest
    }

    pub async fn send(&mut self, request: Value) {
        // A refused socket may be closed already, with its refusal still to be read.
        _ = self.socket.send(Message::text(request.to_string())).await;
    }

    /// Sends `request`, and gives the next reply.
    pub async fn ask(&mut self, request: Value) -> Value {
        self.send(request).await;
        self.next().await
    }

    pub async fn append(&mut self, seq: usize, body: &str) {
        self.send(json!({"append": {"seq": seq, "body": body}})).await;
    }

    /// Appends, and waits until the entry is stored.
    pub async fn play(&mut self, seq: usize, body: &str) {
        self.append(seq, body).await;
        self.sees(body).await;
    }

    /// Sends a `notify`, and waits until the server holds the subscription.
    pub async fn subscribe(&mut self, request: Value) -> Value {
        self.send(request).await;
        self.until(|view| view["notified"] == true).await
    }

    pub async fn sees(&mut self, body: &str) {
        while !self.holds(body) {
            self.next().await;
        }
    }

    fn holds(&self, body: &str) -> bool {
        self.log.iter().rev().any(|entry| entry[1] == body || entry[1]["said"] == body)
    }

    pub async fn next(&mut self) -> Value {
        let mut texts = (&mut self.socket).try_filter(|message| ready(!message.is_ping()));
        let message = tokio::time::timeout(PATIENCE, texts.next()).await.expect("a reply");
        let reply: Value = serde_json::from_slice(&message.unwrap().unwrap().into_data()).unwrap();
        let view = reply.get("class").unwrap_or(&reply["room"]);
        if let Some(entries) = view["entries"].as_array() {
            self.log.truncate(view["from"].as_u64().unwrap() as usize);
            self.log.extend_from_slice(entries);
        }
        reply
    }

    /// The first view of the room, or the class, that passes `test`.
    pub async fn until(&mut self, test: impl Fn(&Value) -> bool) -> Value {
        loop {
            let mut reply = self.next().await;
            let kind = if reply["class"].is_object() { "class" } else { "room" };
            let view = reply[kind].take();
            if view.is_object() && test(&view) {
                return view;
            }
        }
    }

    /// Appends as the app does, again after each refusal, until the entry is stored.
    pub async fn insist(&mut self, seq: usize, body: &str) {
        let is_stored = async || {
            self.append(seq, body).await;
            self.next().await;
            self.holds(body)
        };
        crate::within(20, "play resumes", is_stored).await;
    }

    /// The next refusal, whatever its room.
    pub async fn refused(&mut self) -> Value {
        loop {
            if let Value::Object(mut refusal) = self.next().await["refused"].take() {
                refusal.remove("room");
                return refusal.into();
            }
        }
    }
}
