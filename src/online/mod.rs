//! Friends online: each room's log replayed through the rules, and the one socket that follows them all.

mod body;
mod class;
mod connection;
mod invite;
mod notices;
mod reaction;
mod room;
mod rooms;
mod state;
#[cfg(test)]
mod tests;

pub use body::{Body, Moment};
pub use class::{
    Class, ClassState, CutShort, Pair, Pupil, SavedClass, code_in_link, is_part_of_code, typed_code,
};
pub use connection::{RelayStatus, SocketCommand, SocketEvent};
pub use invite::{BadInvite, find_invite};
pub use notices::{NoNotices, NoticeCommand, NoticeEvent};
pub use reaction::Reaction;
pub use room::{OwnPetition, Presence, Problem, Room, SavedRoom};
pub use state::{Offer, RoomState, Setup};

use connection::{Connection, Heard};
use notices::Notices;
use relay::{Code, Reason, Refusal, Reply, Token};
use rooms::Rooms;

use crate::players::{Device, PlayerId, Slot};
use crate::saves::Saves;

/// What the browser reports of the network.
#[derive(Clone, Debug, PartialEq)]
pub enum OnlineEvent {
    Socket(SocketEvent),
    Notices(NoticeEvent),
}

/// What the browser is asked to do on the network.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Socket(SocketCommand),
    Notices(NoticeCommand),
}

/// What has come of an [`OnlineEvent`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    /// No screen would look any different.
    Nothing,
    News,
    /// This room takes the place of the one on screen.
    NewRoom(Token),
    /// The class that the screen has made, or looked for, is there.
    ClassFound(Code),
}

pub struct Online {
    /// How the relay stood when the game page last asked.
    pub relay: RelayStatus,
    connection: Connection,
    rooms: Rooms,
    notices: Notices,
    /// "Play again" has led to this room, and waits to hear how it stands.
    playing_again: Option<Token>,
    class: Option<Class>,
    /// That class is not on screen yet.
    is_finding_class: bool,
    /// One that this pupil has left before its end, perhaps by a slip of the thumb.
    pub left_class: Option<(Slot, Code)>,
}

impl Online {
    pub fn new() -> Self {
        Self {
            relay: RelayStatus::Ready,
            connection: Connection::default(),
            rooms: Rooms::default(),
            notices: Notices::default(),
            playing_again: None,
            class: None,
            is_finding_class: false,
            left_class: None,
        }
    }

    /// The room on screen, or behind a review.
    pub fn room(&self) -> Option<&Room> {
        self.rooms.on_screen()
    }

    pub fn room_mut(&mut self) -> Option<&mut Room> {
        self.rooms.on_screen_mut()
    }

    pub fn rooms(&self) -> impl Iterator<Item = &Room> {
        self.rooms.iter()
    }

    /// The class on screen, or under it, or else the one that the screen is looking for.
    pub fn class(&self) -> Option<&Class> {
        self.class.as_ref()
    }

    pub fn class_mut(&mut self) -> Option<&mut Class> {
        self.class.as_mut()
    }

    /// Says which class is on screen now, or under it.
    pub fn show_class(&mut self, code: Option<Code>, device: &mut Device) {
        let is_it =
            |class: &Class| code.is_some() && class.code() == code && !class.is_anothers(device);
        if !self.class.as_ref().is_some_and(is_it) {
            self.follow_class(code.map(|code| Class::find(code, device)));
        }
        self.is_finding_class = false;
    }

    /// Looks for a class, and gives [`Outcome::ClassFound`] if it is there.
    pub fn find_class(&mut self, code: Code, device: &mut Device) {
        self.follow_class(Some(Class::find(code, device)));
    }

    /// The same, for a new one with the present player's settings.
    pub fn start_class(&mut self, device: &mut Device) {
        self.follow_class(Some(Class::create(Setup::of(device.settings()), device)));
    }

    /// True once after a pupil has been removed.
    pub fn take_removal(&mut self) -> bool {
        self.class.as_mut().is_some_and(Class::take_removal)
    }

    /// The matches that the game page lists: first those that wait for somebody, `player`'s own before a
    /// sibling's, and unused invites last.
    pub fn listed(&self, player: Slot) -> Vec<&Room> {
        let mut rooms = self
            .rooms
            .ranked(&|room| [room.needs_player(), !room.is_unused(), room.owner() == Some(player)]);
        rooms.retain(|room| room.is_listed());
        rooms
    }

    /// Whether "Notify me" is on: the relay knows where to send the notices of every room.
    pub fn is_notifying(&self, device: &Device) -> bool {
        self.notices.is_on(device) && self.rooms.iter().all(|room| room.has_told(&self.notices))
    }

    pub fn notices(&self) -> &Notices {
        &self.notices
    }

    /// Takes up what another tab has saved of the room on screen, before the player acts in it.
    pub fn read_room_on_screen(&mut self, saves: &mut Saves) {
        if let Some(room) = self.rooms.on_screen_mut() {
            room.read_save(saves);
        }
        if let Some(class) = &mut self.class {
            class.read_save(saves);
        }
    }

    /// Reads those of `keys` that are a room's.
    pub fn read_saves(&mut self, keys: &[String], saves: &mut Saves) {
        for id in keys.iter().filter_map(|key| SavedRoom::id_in(key)) {
            self.rooms.get_or_add(id, saves);
        }
    }

    /// Says which room is on screen now.
    pub fn show(&mut self, room: Option<Token>, saves: &mut Saves) {
        self.playing_again.take_if(|wanted| Some(*wanted) != room);
        self.rooms.show(room, saves);
    }

    /// A socket can die without a word while the page sleeps, and so can a subscription.
    pub fn wake(&mut self) {
        self.connection.restart();
        self.disconnect(None);
        self.notices.wake();
    }

    /// Makes a room with the present player's settings, for anybody.
    pub fn host(&mut self, device: &mut Device) -> Token {
        self.rooms.host(Setup::of(device.settings()), None, device)
    }

    /// Makes a room like the one on screen, for the friend who was in that.
    pub fn host_again(&mut self, device: &mut Device) -> Token {
        let Some(old) = self.rooms.on_screen() else { return self.host(device) };
        let setup = old.setup().unwrap_or(Setup::of(device.settings()));
        let friend = old.friend_id().filter(|_| old.owner() == Some(device.player()));
        self.rooms.host(setup, friend, device)
    }

    /// Leaves a match, or takes back an invite.
    pub fn leave(&mut self, room: Token, saves: &mut Saves) {
        self.rooms.get_or_add(room, saves).leave();
    }

    /// Ends every match between the present player and `friend`.
    pub fn forget_friend(&mut self, friend: PlayerId, device: &mut Device) {
        for id in Vec::from_iter(self.rooms.with(friend, device).into_iter().map(Room::id)) {
            self.rooms.get_or_add(id, &mut device.saves).forget();
        }
        device.change_friends(device.player(), |friends| friends.forget(friend));
    }

    /// The room to go to. Once it is on screen it gets a fresh offer, or gives way to a new link.
    pub fn play_again(&mut self, friend: PlayerId, device: &mut Device) -> Token {
        let rooms = self.rooms.with(friend, device);
        let usable =
            rooms.iter().filter(|room| !room.is_spent()).min_by_key(|room| room.is_unused());
        if let Some(room) = usable {
            return *self.playing_again.insert(room.id());
        }
        let setup = rooms.first().and_then(|room| room.setup());
        self.rooms.host(setup.unwrap_or(Setup::of(device.settings())), Some(friend), device)
    }

    /// The switch "Notify me".
    pub fn switch_notices(&mut self, is_on: bool, device: &mut Device) {
        self.notices.switch(is_on, device);
        self.rooms.touch_all();
    }

    pub fn update(&mut self, event: OnlineEvent, device: &mut Device) -> Outcome {
        let is_news = match event {
            OnlineEvent::Notices(event) => {
                self.notices.hear(event, device);
                self.rooms.touch_all();
                true
            }
            OnlineEvent::Socket(event) => {
                let heard = self.connection.hear(event, device);
                heard.is_some_and(|heard| self.take_up(heard, device))
            }
        };
        if let Some(code) = self
            .class
            .as_ref()
            .filter(|class| self.is_finding_class && class.state().is_some())
            .and_then(Class::code)
        {
            return Outcome::ClassFound(code);
        }
        match self.go_on_playing_again(device) {
            Some(room) => Outcome::NewRoom(room),
            None if is_news => Outcome::News,
            None => Outcome::Nothing,
        }
    }

    /// Follows every event: saves each room that it touched, and then gives what is due to be sent.
    pub fn sync(&mut self, device: &mut Device) -> Vec<Command> {
        let mut for_notices = self.notices.sync(device);
        for_notices.extend(self.rooms.sync(
            &mut self.connection,
            self.class.is_some(),
            &self.notices,
            device,
        ));
        if let Some(class) = &mut self.class {
            class.sync(&mut self.connection, device);
        }
        let for_socket = self.connection.take_commands().into_iter().map(Command::Socket);
        for_socket.chain(for_notices.into_iter().map(Command::Notices)).collect()
    }

    fn follow_class(&mut self, class: Option<Class>) {
        self.left_class.take_if(|_| class.is_some());
        if let Some(old) = std::mem::replace(&mut self.class, class) {
            self.left_class = old.player_in_it().zip(old.code()).filter(|_| self.class.is_none());
            old.leave(&mut self.connection);
        }
        self.is_finding_class = true;
    }

    fn disconnect(&mut self, problem: Option<Problem>) {
        self.rooms.disconnect(problem);
        self.class.iter_mut().for_each(|class| class.disconnect(problem));
    }

    /// True if it may have changed what is shown.
    fn take_up(&mut self, heard: Heard, device: &mut Device) -> bool {
        match heard {
            Heard::Opened => self.rooms.connect(),
            Heard::Lost(problem) => self.disconnect(Some(problem)),
            Heard::HeartbeatDue { has_clock_jumped } => {
                self.rooms.beat(&mut self.connection, has_clock_jumped, device);
                self.class
                    .iter_mut()
                    .for_each(|class| class.beat(&mut self.connection, device.is_hidden));
            }
            Heard::Reply(Reply::Class(view)) => {
                return self
                    .class
                    .as_mut()
                    .is_some_and(|class| class.take_view(&view, &mut self.connection));
            }
            Heard::Reply(Reply::Found { code, room }) => {
                self.class.iter_mut().for_each(|class| class.take_found(code, room))
            }
            Heard::Reply(Reply::Refused(refusal))
                if self.class().is_some_and(|class| class.is_about(refusal)) =>
            {
                return self.class.as_mut().is_some_and(|class| class.take_refusal(refusal.reason));
            }
            Heard::Reply(Reply::Room(mut view)) => {
                let is_new_key = view.push_key.take().is_some_and(|key| self.notices.set_key(key));
                return self.rooms.take_view(&view, &mut self.connection, device) || is_new_key;
            }
            Heard::Reply(Reply::Refused(Refusal {
                reason: reason @ (Reason::PushService | Reason::PushContact | Reason::PushGone),
                room,
                ..
            })) => {
                if self.rooms.was_offering(room, &self.notices) {
                    self.notices.take_refusal(reason, device);
                }
            }
            Heard::Reply(Reply::Refused(Refusal { reason, room: Some(id), .. })) => {
                return self.rooms.take_refusal(id, reason, &mut self.connection, device);
            }
            Heard::Reply(Reply::Refused(_) | Reply::Beat {}) => return false,
        }
        true
    }

    /// It waits until the relay has said how the room on screen stands.
    fn go_on_playing_again(&mut self, device: &mut Device) -> Option<Token> {
        let room =
            self.rooms.on_screen_mut().filter(|room| room.is_live() || room.is_dead_end())?;
        self.playing_again.take_if(|id| *id == room.id())?;
        if room.is_spent() {
            return Some(self.host_again(device));
        }
        room.offer_again();
        None
    }
}
