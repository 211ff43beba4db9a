//! Keeps one socket alive: connecting, heartbeats and retries. It never gives up by itself.

use relay::Request;

const PING_MILLIS: u32 = 5_000;
const CONNECT_MILLIS: u32 = 10_000;
const FIRST_RETRY_MILLIS: u32 = 400;
const LONGEST_RETRY_MILLIS: u32 = 6_000;

/// For the shell to do to a room's socket.
#[derive(Clone, Debug, PartialEq)]
pub enum SocketCommand {
    /// Drop the socket, if there is one, and open another.
    Open,
    /// The same, but there is no hurry: it may wait for others to finish closing.
    OpenInBackground,
    Close,
    Send(String),
    /// Report [`SocketEvent::Alarm`] after this many milliseconds, instead of any earlier one.
    Alarm(u32),
}

/// From the shell, about a room's current socket.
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

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Phase {
    #[default]
    Closed,
    /// Between attempts.
    Waiting,
    /// From opening a socket until the first whole view of the room.
    Connecting,
    Live,
    /// Live, with a ping unanswered.
    Pinged,
}

#[derive(Default)]
pub struct Socket {
    phase: Phase,
    failures: u32,
    commands: Vec<SocketCommand>,
}

impl Socket {
    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn is_closed(&self) -> bool {
        self.phase == Phase::Closed
    }

    pub fn take_commands(&mut self) -> Vec<SocketCommand> {
        std::mem::take(&mut self.commands)
    }

    pub fn is_live(&self) -> bool {
        matches!(self.phase, Phase::Live | Phase::Pinged)
    }

    pub fn open(&mut self, is_on_screen: bool) {
        let open = if is_on_screen { SocketCommand::Open } else { SocketCommand::OpenInBackground };
        self.commands.push(open);
        self.enter(Phase::Connecting, CONNECT_MILLIS);
    }

    pub fn close(&mut self) {
        self.commands.push(SocketCommand::Close);
        self.phase = Phase::Closed;
    }

    /// Drops the socket and waits, longer each time. `luck` spreads out a crowd that lost the
    /// same server.
    pub fn retry_later(&mut self, luck: u32) {
        let longest = (FIRST_RETRY_MILLIS << self.failures.min(8)).min(LONGEST_RETRY_MILLIS);
        self.failures += 1;
        self.close();
        self.enter(Phase::Waiting, longest / 2 + luck % (longest / 2));
    }

    pub fn send(&mut self, request: &Request) {
        self.commands.push(SocketCommand::Send(request.encode()));
    }

    pub fn ping(&mut self, ping: &Request) {
        self.send(ping);
        self.enter(Phase::Pinged, PING_MILLIS);
    }

    /// The relay answered. Pings keep their own pace, since they renew this seat's presence.
    pub fn answered(&mut self) {
        self.failures = 0;
        if self.phase != Phase::Live {
            self.enter(Phase::Live, PING_MILLIS);
        }
    }

    fn enter(&mut self, phase: Phase, alarm_millis: u32) {
        self.phase = phase;
        self.commands.push(SocketCommand::Alarm(alarm_millis));
    }
}
