//! Tests the real server from outside, through its flags, routes and protocol.

mod client;
mod hosting;
mod limits;
mod process;
mod rooms;
mod stores;
mod valkey;

use std::io::{Read, Write};

/// The whole response to a GET, in lower case.
fn get(server: &process::Server, path: &str, headers: &str) -> String {
    let mut stream = std::net::TcpStream::connect(&server.address).unwrap();
    write!(stream, "GET {path} HTTP/1.1\r\nhost: test\r\nconnection: close\r\n{headers}\r\n")
        .unwrap();
    let mut response = String::new();
    stream.read_to_string(&mut response).unwrap();
    response.to_lowercase()
}

/// Stores a room of `length` entries by the host, as an earlier run would have left it.
fn plant_room(server: &process::Server, length: Option<usize>) -> rusqlite::Connection {
    let mut room: serde_json::Value =
        serde_json::from_str(include_str!("../fixtures/room-v1.json")).unwrap();
    if let Some(length) = length {
        room["log"] = format!("h{}\n", "x".repeat(40)).repeat(length).into();
    }
    let database =
        rusqlite::Connection::open(server.folder.path().join("data/rooms.sqlite")).unwrap();
    let values = (client::token(client::ROOM), i64::MAX, room.to_string());
    database
        .execute("REPLACE INTO rooms (id, revision, expires, room) VALUES (?1, 7, ?2, ?3)", values)
        .unwrap();
    database
}
