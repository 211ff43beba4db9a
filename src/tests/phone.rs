//! A tab, with its end of a socket.

use std::collections::{BTreeMap, VecDeque};

use relay::Connection;

use super::*;

/// A socket. Nothing moves along it until the [`Network`] delivers it.
#[derive(Default)]
pub struct Wire {
    pub up: VecDeque<String>,
    pub down: VecDeque<SocketEvent>,
    /// The relay's side of each room that it follows.
    pub(super) connections: BTreeMap<Token, Connection>,
    /// Carries nothing, and tells nobody.
    pub is_dead: bool,
}

pub struct Phone {
    pub browser: Browser,
    pub tab: Tab,
    pub wire: Option<Wire>,
    /// No socket opens.
    pub is_offline: bool,
    /// How many milliseconds the socket's alarm has left.
    pub alarm: Option<u32>,
    /// How many sockets it has tried to open, and how many messages it has sent.
    pub sockets: usize,
    pub messages: usize,
    /// What a screen reader has been told.
    pub told: Vec<String>,
    /// Whatever else it has asked of the browser.
    pub effects: Vec<Effect>,
}

impl Phone {
    pub(super) fn new(browser: Browser, tab: Tab) -> Self {
        let mut phone = Self {
            browser,
            tab,
            wire: None,
            is_offline: false,
            alarm: None,
            sockets: 0,
            messages: 0,
            told: Vec::new(),
            effects: Vec::new(),
        };
        phone.send(Event::Started);
        phone
    }

    /// `tab`, which has yet to start, takes the place of the one that is open.
    pub(super) fn change_tab(&mut self, tab: Tab) {
        (self.tab, self.wire, self.alarm) = (tab, None, None);
        self.told.clear();
        self.effects.clear();
        self.send(Event::Started);
    }

    pub fn send(&mut self, input: impl Into<Input>) {
        for effect in self.tab.update(input) {
            match effect {
                Effect::Online(Command::Socket(command)) => self.run(command),
                Effect::Announce(news) => self.told.push(news),
                other => self.effects.push(other),
            }
        }
    }

    /// The room on screen.
    pub fn room(&self) -> &Room {
        self.tab.online.room().unwrap()
    }

    /// What it has asked about notices since this was last called, but for closing them.
    pub fn take_notice_commands(&mut self) -> Vec<NoticeCommand> {
        let command = |effect| match effect {
            Effect::Online(Command::Notices(NoticeCommand::Close(_))) => None,
            Effect::Online(Command::Notices(command)) => Some(command),
            _ => None,
        };
        self.effects.drain(..).filter_map(command).collect()
    }

    fn run(&mut self, command: SocketCommand) {
        match command {
            SocketCommand::Open => {
                let lost = SocketEvent::Lost(RelayStatus::Offline);
                let first = if self.is_offline { lost } else { SocketEvent::Opened };
                self.wire = Some(Wire { down: [first].into(), ..Wire::default() });
                self.sockets += 1;
            }
            SocketCommand::Close => (self.wire, self.alarm) = (None, None),
            SocketCommand::Send(text) => {
                self.wire.iter_mut().for_each(|wire| wire.up.push_back(text.clone()));
                self.messages += 1;
            }
            SocketCommand::Alarm(millis) => self.alarm = Some(millis),
        }
    }
}
