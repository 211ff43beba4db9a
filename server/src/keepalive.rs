//! Finds out whether a silent socket is still there. A hidden page's timers hardly run, but its
//! browser answers a ping frame.

use std::time::Duration;

use super::http::PATIENCE;

/// Well within the 60 s after which nginx closes an idle socket.
const PING_AFTER: Duration = Duration::from_secs(25);

pub struct Keepalive {
    /// When the present silence began, or when it was pinged.
    since: Duration,
    awaited: Option<Awaited>,
}

#[derive(PartialEq)]
enum Awaited {
    FirstRequest,
    Pong,
}

#[derive(Debug, PartialEq)]
pub enum Step {
    Wait,
    Ping,
    Close,
}

impl Keepalive {
    pub fn new(now: Duration) -> Self {
        Self { since: now, awaited: Some(Awaited::FirstRequest) }
    }

    /// Whether the socket has yet to make a request.
    pub fn is_new(&self) -> bool {
        self.awaited == Some(Awaited::FirstRequest)
    }

    pub fn heard_request(&mut self, now: Duration) {
        *self = Self { since: now, awaited: None };
    }

    /// Any other frame keeps only a socket that has made a request.
    pub fn heard_frame(&mut self, now: Duration) {
        if !self.is_new() {
            self.heard_request(now);
        }
    }

    /// When there is next anything to do.
    pub fn due(&self) -> Duration {
        self.since + if self.awaited.is_some() { PATIENCE } else { PING_AFTER }
    }

    pub fn step(&mut self, now: Duration) -> Step {
        if now < self.due() {
            Step::Wait
        } else if self.awaited.is_some() {
            Step::Close
        } else {
            *self = Self { since: now, awaited: Some(Awaited::Pong) };
            Step::Ping
        }
    }
}

#[test]
fn a_socket_lives_on_pongs_once_it_has_made_a_request() {
    use Step::{Close, Ping, Wait};

    let at = Duration::from_secs;
    let mut keepalive = Keepalive::new(at(0));
    keepalive.heard_frame(at(10));
    assert_eq!([14, 15].map(|time| keepalive.step(at(time))), [Wait, Close]);
    keepalive.heard_request(at(10));
    assert_eq!([34, 35, 49].map(|time| keepalive.step(at(time))), [Wait, Ping, Wait]);
    keepalive.heard_frame(at(49));
    assert_eq!([73, 74, 88, 89].map(|time| keepalive.step(at(time))), [Wait, Ping, Wait, Close]);
}
