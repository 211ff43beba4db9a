use std::collections::VecDeque;
use std::sync::Mutex;

use relay::Token;
use tokio::sync::Notify;

use super::locked::Locked;

/// The rooms that one socket is to be shown, oldest first. Each waits once, however often it changes.
pub struct Inbox {
    /// Names the socket, also among those of other servers.
    pub socket: u64,
    rooms: Mutex<VecDeque<Token>>,
    added: Notify,
}

impl Inbox {
    pub fn new() -> Self {
        Self { socket: fastrand::u64(..), rooms: Mutex::default(), added: Notify::new() }
    }

    pub fn add(&self, room: Token) {
        let mut rooms = self.rooms.locked();
        if !rooms.contains(&room) {
            rooms.push_back(room);
            self.added.notify_one();
        }
    }

    /// Loses no room if it is cancelled.
    pub async fn next(&self) -> Token {
        loop {
            if let Some(room) = self.rooms.locked().pop_front() {
                return room;
            }
            self.added.notified().await;
        }
    }
}
