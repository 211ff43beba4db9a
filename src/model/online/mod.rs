//! Friends online: each room's log replayed through the rules, and the socket that keeps it fresh.

mod action;
mod invite;
mod room;
mod rooms;
mod saved;
mod sharing;
mod socket;
mod state;

pub use invite::{BadInvite, find_invite};
pub use room::{Presence, Problem, Room, SeatRequest};
#[cfg(test)]
pub use saved::SavedRoom;
pub use sharing::SharingEvent;
pub use socket::{RelayStatus, SocketCommand, SocketEvent};

use super::context::Context;
use super::saves::Saves;
use super::{Action, Effect, News, Players, Route, Sound};
use crate::protocol::Token;
use rooms::Rooms;
use sharing::Sharing;
use state::Setup;

#[derive(Clone, Debug, PartialEq)]
pub enum OnlineEvent {
    /// Make a room with the game page's settings.
    Host,
    /// Make another room like the one on screen.
    NewLink,
    /// The text in "Paste an invite".
    Pasted(String),
    Act(Action),
    Seat(SeatRequest),
    Leave,
    Sharing(SharingEvent),
    Socket(Token, SocketEvent),
    /// The answer to [`Effect::CheckRelay`].
    RelayChecked(RelayStatus),
}

pub struct Online {
    rooms: Rooms,
    sharing: Sharing,
    relay: RelayStatus,
    bad_paste: Option<BadInvite>,
    /// The friend in the room on screen, as the player last heard of them.
    announced: Option<Presence>,
}

impl Online {
    pub(super) fn new(site: String, can_share: bool) -> Self {
        Self {
            rooms: Rooms::default(),
            sharing: Sharing::new(site, can_share),
            relay: RelayStatus::Ready,
            bad_paste: None,
            announced: None,
        }
    }

    /// The room on screen, or behind a review.
    pub fn room(&self) -> Option<&Room> {
        self.rooms.on_screen()
    }

    /// The matches that the game page lists.
    pub fn unfinished(&self) -> impl Iterator<Item = &Room> {
        self.rooms.iter().filter(|room| room.is_unfinished())
    }

    pub fn sharing(&self) -> &Sharing {
        &self.sharing
    }

    pub fn relay(&self) -> RelayStatus {
        self.relay
    }

    pub fn bad_paste(&self) -> Option<BadInvite> {
        self.bad_paste
    }

    pub(super) fn read_saves(&mut self, saves: &mut Saves) {
        self.rooms.read_saves(saves);
    }

    pub(super) fn find_saved_rooms(&mut self, context: &mut Context) {
        self.rooms.find_saved(&mut context.saves);
    }

    pub(super) fn enter_screen(&mut self, context: &mut Context) {
        (self.bad_paste, self.announced) = (None, None);
        self.find_saved_rooms(context);
        self.rooms.show(context.route.room(), &mut context.saves);
        if let Some(room) = context.route.room() {
            self.sharing.enter_room(room, context);
        }
        self.check_relay(context);
    }

    pub(super) fn wake(&mut self, context: &mut Context) {
        self.rooms.wake();
        self.check_relay(context);
    }

    /// Asks after the relay while the game page has "Friends online" chosen.
    pub(super) fn check_relay(&self, context: &mut Context) {
        if (context.route, context.settings().players) == (Route::Home, Players::Online) {
            context.emit(Effect::CheckRelay);
        }
    }

    /// Gives the room to go to, if `event` leads to one.
    pub(super) fn update(&mut self, event: OnlineEvent, context: &mut Context) -> Option<Token> {
        match event {
            OnlineEvent::Host if self.relay != RelayStatus::Ready => self.check_relay(context),
            OnlineEvent::Host | OnlineEvent::NewLink => return Some(self.create_room(context)),
            OnlineEvent::Pasted(text) => match find_invite(&text) {
                Ok(room) => return Some(room),
                Err(fault) => self.bad_paste = (!text.is_empty()).then_some(fault),
            },
            OnlineEvent::Act(action) => self.rooms.on_screen_mut()?.act(action),
            OnlineEvent::Seat(request) => {
                self.rooms.on_screen_mut()?.request_seat(request, context.new_token());
            }
            OnlineEvent::Leave => {
                self.rooms.on_screen_mut()?.leave();
                context.emit(Effect::Back(Route::Home));
            }
            OnlineEvent::Sharing(event) => self.sharing.update(event, context),
            OnlineEvent::Socket(room, event) => {
                let luck = context.random();
                self.rooms.get_or_add(room, &mut context.saves).on_socket(event, luck);
            }
            OnlineEvent::RelayChecked(status) => self.relay = status,
        }
        None
    }

    /// Follows every event: saves each room, and then sends what is due.
    pub(super) fn sync(&mut self, context: &mut Context) {
        self.rooms.sync(context);
        self.announce_arrival(context);
    }

    /// The new room is like the one on screen, or else as the game page has it.
    fn create_room(&mut self, context: &mut Context) -> Token {
        let settings = context.settings();
        let chosen = Setup { host_mark: settings.mark, format: settings.format() };
        let setup = self.room().and_then(Room::setup).unwrap_or(chosen);
        let (id, secret) = (context.new_token(), context.new_token());
        self.rooms.get_or_add(id, &mut context.saves).create(secret, setup);
        id
    }

    fn announce_arrival(&mut self, context: &mut Context) {
        let friend = self.room().and_then(Room::opponent);
        let Some(friend) = friend.filter(|&friend| friend != Presence::Unknown) else { return };
        let before = self.announced.replace(friend);
        if friend == Presence::Here && matches!(before, Some(Presence::Away | Presence::NotJoined))
        {
            self.sharing.forget_copy();
            // The room behind a review keeps its news to itself.
            if context.route.room().is_some() {
                context.emit(Effect::Announce(News::FriendArrived));
                context.play_sound(Sound::FriendArrived);
            }
        }
    }
}
