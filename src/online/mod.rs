//! Friends online: each room's log replayed through the rules, and the socket that keeps it fresh.

mod action;
mod invite;
mod notices;
mod reaction;
mod room;
mod rooms;
mod saved;
mod socket;
mod state;
#[cfg(test)]
mod tests;

pub use action::Moment;
pub use invite::{BadInvite, find_invite};
pub use notices::NoNotices;
pub use reaction::Reaction;
pub use room::{Presence, Problem, Room};
pub use saved::OwnPetition;
#[cfg(test)]
pub use saved::SavedRoom;
pub use socket::{RelayStatus, SocketCommand, SocketEvent};

use notices::Notices;
use relay::{Subscription, Token};
use rooms::Rooms;
use state::Setup;

use crate::players::{Action, Device, Friend};
use crate::saves::Saves;

/// What the browser reports of the network.
#[derive(Clone, Debug, PartialEq)]
pub enum OnlineEvent {
    Socket(Token, SocketEvent),
    /// The answer to [`Command::Subscribe`].
    Subscribed {
        answer: Result<Subscription, NoNotices>,
        was_asked_for: bool,
    },
    /// A notice has named this room.
    Noticed(Token),
}

/// What the browser is asked to do on the network.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Socket(Token, SocketCommand),
    /// Subscribe to the relay's notices. Only a tap on the switch may ask the player.
    Subscribe {
        key: String,
        may_ask: bool,
    },
    Unsubscribe,
}

pub struct Online {
    /// How the relay stood when the game page last asked.
    pub relay: RelayStatus,
    rooms: Rooms,
    notices: Notices,
    /// "Play again" has led to this room, and waits to hear how it stands.
    playing_again: Option<Token>,
    commands: Vec<Command>,
}

impl Online {
    pub fn new() -> Self {
        Self {
            relay: RelayStatus::Ready,
            rooms: Rooms::default(),
            notices: Notices::default(),
            playing_again: None,
            commands: Vec::new(),
        }
    }

    /// The room on screen, or behind a review.
    pub fn room(&self) -> Option<&Room> {
        self.rooms.on_screen()
    }

    pub fn room_mut(&mut self) -> Option<&mut Room> {
        self.rooms.on_screen_mut()
    }

    /// The matches that the game page lists, most recently used first.
    pub fn listed(&self) -> impl Iterator<Item = &Room> {
        self.rooms.iter().filter(|room| room.is_listed())
    }

    pub fn friends(&self) -> impl Iterator<Item = &Room> {
        self.rooms.iter().filter(|room| room.has_friend())
    }

    pub fn notices(&self) -> &Notices {
        &self.notices
    }

    /// Takes up what other tabs have saved of the rooms in use.
    pub fn read_active_saves(&mut self, saves: &mut Saves) {
        self.rooms.read_active_saves(saves);
    }

    /// Reads those of `keys` that are a room's.
    pub fn read_saves(&mut self, keys: &[String], saves: &mut Saves) {
        for key in keys {
            self.rooms.take_up(key, saves);
        }
    }

    /// Says which room is on screen now.
    pub fn show(&mut self, room: Option<Token>, saves: &mut Saves) {
        self.playing_again.take_if(|wanted| Some(*wanted) != room);
        self.rooms.show(room, saves);
    }

    pub fn wake(&mut self) {
        self.rooms.wake();
        self.notices.wake();
    }

    /// Makes a room. It is like the one on screen, whose friend it takes over, or else as the game
    /// page has it.
    pub fn host(&mut self, device: &mut Device) -> Token {
        let settings = device.settings();
        let chosen = Setup { host_mark: settings.mark, format: settings.format() };
        let setup = self.room().and_then(Room::setup).unwrap_or(chosen);
        let mut friend = Friend::default();
        if let Some(old) = self.rooms.on_screen_mut().filter(|old| old.has_friend()) {
            let earlier_wins = old.tally().unwrap_or_default();
            friend = Friend { earlier_wins, ..old.friend().cloned().unwrap_or_default() };
            old.forget();
        }
        let [id, secret] = [(); 2].map(|()| Token::from_fn(&mut || device.random()));
        let now = device.now();
        self.rooms.get_or_add(id, &mut device.saves).create(secret, setup, friend, now);
        device.saves.mark_worth_keeping();
        id
    }

    /// Leaves a match, or takes back an invite.
    pub fn leave(&mut self, room: Token, saves: &mut Saves) {
        self.rooms.get_or_add(room, saves).leave();
    }

    pub fn name_friend(&mut self, room: Token, name: String, saves: &mut Saves) {
        self.rooms.get_or_add(room, saves).change_friend(|friend| friend.name = name);
    }

    pub fn forget_friend(&mut self, room: Token, saves: &mut Saves) {
        let room = self.rooms.get_or_add(room, saves);
        room.leave();
        room.forget();
    }

    /// Once `room` is on screen, offers a rematch there if it can have one, and otherwise makes a
    /// new link.
    pub fn play_again(&mut self, room: Token) {
        self.playing_again = Some(room);
    }

    /// The switch "Notify me".
    pub fn switch_notices(&mut self, is_on: bool, device: &mut Device) {
        self.commands.extend(self.notices.switch(is_on, device));
        self.rooms.renew_visits();
    }

    /// Gives the room that takes the place of the one on screen, if `event` leads to one.
    pub fn update(&mut self, event: OnlineEvent, device: &mut Device) -> Option<Token> {
        match event {
            OnlineEvent::Subscribed { answer, was_asked_for } => {
                self.notices.take_answer(answer, was_asked_for, device);
                self.rooms.renew_visits();
            }
            OnlineEvent::Noticed(room) => {
                let now = device.now();
                self.rooms.get_or_add(room, &mut device.saves).touch(now);
            }
            OnlineEvent::Socket(room, event) => {
                let room = self.rooms.get_or_add(room, &mut device.saves);
                room.on_socket(event, &mut self.notices, device);
                return self.go_on_playing_again(device);
            }
        }
        None
    }

    /// Follows every event: saves each room, and then gives what is due to be sent.
    pub fn sync(&mut self, device: &mut Device) -> Vec<Command> {
        let mut commands = std::mem::take(&mut self.commands);
        commands.extend(self.notices.sync(device));
        commands.extend(self.rooms.sync(self.notices.subscription(), device));
        commands
    }

    /// It waits until the relay has said how the room on screen stands.
    fn go_on_playing_again(&mut self, device: &mut Device) -> Option<Token> {
        let room =
            self.rooms.on_screen_mut().filter(|room| room.is_live() || room.is_dead_end())?;
        self.playing_again.take_if(|id| *id == room.id())?;
        room.derive();
        if room.is_spent() {
            return Some(self.host(device));
        }
        room.act(Action::Rematch);
        None
    }
}
