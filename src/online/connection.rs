//! Keeps the page's one socket alive: connecting, heartbeats and retries.

use relay::{Reason, Refusal, Reply, Request};

use super::Problem;
use crate::players::Device;

/// Between heartbeats, and for the answer to one.
const BEAT_MILLIS: u32 = 5_000;
/// Nobody is waiting on a hidden page, and its player's data may be dear.
const HIDDEN_BEAT_MILLIS: u32 = 120_000;
const CONNECT_MILLIS: u32 = 10_000;
const FIRST_RETRY_MILLIS: u32 = 400;
const LONGEST_RETRY_MILLIS: u32 = 6_000;
const HIDDEN_RETRY_MILLIS: u32 = 150_000;
/// Two heartbeats of a page in view are never so far apart, unless its clock has been set.
const CLOCK_JUMP_SECONDS: u32 = 60;

/// For the shell to do to the socket.
#[derive(Clone, Debug, PartialEq)]
pub enum SocketCommand {
    /// Drop the socket, if there is one, and open another.
    Open,
    Close,
    Send(String),
    /// Report [`SocketEvent::Alarm`] after this many milliseconds, instead of any earlier one.
    Alarm(u32),
}

/// From the shell, about the current socket.
#[derive(Clone, Debug, PartialEq)]
pub enum SocketEvent {
    Opened,
    Received(String),
    Lost(RelayStatus),
    Alarm,
}

/// Whether the relay can be reached, and if not, why.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RelayStatus {
    Ready,
    Offline,
    NoRelay,
    NoAnswer,
}

/// What an event means to the rooms.
pub enum Heard {
    Opened,
    Reply(Reply),
    HeartbeatDue { has_clock_jumped: bool },
    Lost(Problem),
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Phase {
    #[default]
    Closed,
    /// Between attempts.
    Waiting,
    Connecting,
    /// Open, and the relay owes an answer.
    Asked,
    Live,
    /// The relay speaks another version, so trying again cannot help.
    Refused,
}

#[derive(Default)]
pub struct Connection {
    phase: Phase,
    failures: u32,
    /// The time of this socket's last heartbeat, in Unix seconds.
    last_beat: Option<u32>,
    commands: Vec<SocketCommand>,
}

impl Connection {
    pub fn is_open(&self) -> bool {
        matches!(self.phase, Phase::Asked | Phase::Live)
    }

    pub fn take_commands(&mut self) -> Vec<SocketCommand> {
        std::mem::take(&mut self.commands)
    }

    pub fn want(&mut self, is_wanted: bool) {
        match (self.phase, is_wanted) {
            (Phase::Closed, true) => self.open(),
            (_, true) => {}
            (_, false) => self.restart(),
        }
    }

    /// Drops the socket, so that another is opened if one is wanted.
    pub fn restart(&mut self) {
        if self.phase != Phase::Closed {
            self.close(Phase::Closed);
        }
    }

    pub fn send(&mut self, request: &Request) {
        if self.is_open() {
            self.commands.push(SocketCommand::Send(request.encode()));
        }
    }

    pub fn hear(&mut self, event: SocketEvent, device: &mut Device) -> Option<Heard> {
        Some(match (event, self.phase) {
            (_, Phase::Closed | Phase::Refused) => return None,
            (SocketEvent::Opened, _) => {
                self.enter(Phase::Asked, CONNECT_MILLIS);
                Heard::Opened
            }
            (SocketEvent::Received(text), _) => match Reply::decode(&text)? {
                Reply::Refused(Refusal { reason, room: None, code: None, .. })
                    if reason != Reason::MessagesPerSecond =>
                {
                    self.lose(Problem::Refused(reason), device)
                }
                reply => {
                    self.take_answer(device.is_hidden);
                    Heard::Reply(reply)
                }
            },
            (SocketEvent::Lost(status), _) => self.lose(Problem::Unreachable(status), device),
            (SocketEvent::Alarm, Phase::Waiting) => {
                self.open();
                return None;
            }
            (SocketEvent::Alarm, Phase::Live) => {
                self.enter(Phase::Asked, BEAT_MILLIS);
                let gap =
                    self.last_beat.replace(device.now()).map(|then| then.abs_diff(device.now()));
                Heard::HeartbeatDue {
                    has_clock_jumped: !device.is_hidden && gap > Some(CLOCK_JUMP_SECONDS),
                }
            }
            (SocketEvent::Alarm, Phase::Connecting | Phase::Asked) => {
                self.lose(Problem::Unreachable(RelayStatus::NoAnswer), device)
            }
        })
    }

    fn open(&mut self) {
        self.last_beat = None;
        self.commands.push(SocketCommand::Open);
        self.enter(Phase::Connecting, CONNECT_MILLIS);
    }

    fn close(&mut self, phase: Phase) {
        self.commands.push(SocketCommand::Close);
        self.phase = phase;
    }

    /// Heartbeats keep their own pace whatever else is said, since they renew a seat's presence.
    fn take_answer(&mut self, is_hidden: bool) {
        self.failures = 0;
        if self.phase == Phase::Asked {
            self.enter(Phase::Live, if is_hidden { HIDDEN_BEAT_MILLIS } else { BEAT_MILLIS });
        }
    }

    /// Drops the socket and waits, longer each time. Luck spreads out a crowd that lost the same server.
    fn lose(&mut self, problem: Problem, device: &mut Device) -> Heard {
        self.close(Phase::Refused);
        if problem != Problem::Refused(Reason::Version) {
            let in_view = (FIRST_RETRY_MILLIS << self.failures.min(8)).min(LONGEST_RETRY_MILLIS);
            let longest = if device.is_hidden { HIDDEN_RETRY_MILLIS } else { in_view };
            self.failures += 1;
            self.enter(Phase::Waiting, longest / 2 + device.random() % (longest / 2));
        }
        Heard::Lost(problem)
    }

    fn enter(&mut self, phase: Phase, alarm_millis: u32) {
        self.phase = phase;
        self.commands.push(SocketCommand::Alarm(alarm_millis));
    }
}
