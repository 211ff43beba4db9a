//! Tests the real server from outside, through its flags, routes and protocol.

mod absence;
mod backups;
mod classes;
mod client;
mod connections;
mod crowd;
mod delivery;
mod following;
mod hosting;
mod limits;
mod logs;
mod members;
mod migration;
mod notices;
mod pacing;
mod preview;
mod process;
mod push_key;
mod push_service;
mod recovery;
mod rooms;
mod small_disk;
mod stores;
mod tls;
mod valkey;

use std::io::{Read, Write};

use process::within;

/// The response's head and body.
fn request(server: &process::Server, method: &str, path: &str, headers: &str) -> (String, Vec<u8>) {
    let mut stream = std::net::TcpStream::connect(&server.address).unwrap();
    write!(stream, "{method} {path} HTTP/1.1\r\nhost: test\r\nconnection: close\r\n{headers}\r\n")
        .unwrap();
    let mut head = Vec::new();
    stream.read_to_end(&mut head).unwrap();
    let body = head.split_off(head.windows(4).position(|four| four == b"\r\n\r\n").unwrap() + 4);
    (String::from_utf8(head).unwrap(), body)
}

/// The whole response to a GET, in lower case.
fn get(server: &process::Server, path: &str, headers: &str) -> String {
    let (head, body) = request(server, "GET", path, headers);
    (head + str::from_utf8(&body).unwrap()).to_lowercase()
}

fn status(server: &process::Server, path: &str) -> u16 {
    get(server, path, "").split(' ').nth(1).unwrap().parse().unwrap()
}

/// Whether to skip a test that needs `what`. CI never skips one.
fn lacks(what: &str, is_present: bool) -> bool {
    if !is_present {
        assert!(std::env::var_os("CI").is_none(), "this test needs {what}");
        // Straight to the stream, since a passing test's `eprintln!` is hidden.
        _ = writeln!(std::io::stderr(), "Skipped: a test needs {what}");
    }
    !is_present
}
