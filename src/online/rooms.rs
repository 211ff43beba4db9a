//! All of a phone's rooms, and which of them the socket follows.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use relay::{ROOMS_PER_SOCKET, Reason, Request, Token, View};

use super::connection::Connection;
use super::notices::Notices;
use super::room::Attention;
use super::{NoticeCommand, Problem, Room, Setup};
use crate::players::{Device, PlayerId};
use crate::saves::Saves;

/// How many rooms a hidden page takes up again if it loses its socket. Notices cover the rest.
const HIDDEN_ROOMS: usize = 3;
/// A room that the relay did not know is asked for again at one heartbeat in so many.
const BEATS_BETWEEN_ASKING: u32 = 6;

#[derive(Default)]
pub struct Rooms {
    rooms: BTreeMap<Token, Room>,
    on_screen: Option<Token>,
    /// Those that this event may have changed. No other costs any time, but for the one on screen.
    touched: Vec<Token>,
    /// Those that the socket should follow. `None` if they have to be chosen again.
    followed: Option<Vec<Token>>,
    /// Why there is no socket, if one has failed.
    problem: Option<Problem>,
    beats: u32,
}

impl Rooms {
    pub fn iter(&self) -> impl Iterator<Item = &Room> {
        self.rooms.values()
    }

    /// First come those that pass `rank`'s first test, and so on. Of equals, the most recently used does.
    pub fn ranked(&self, rank: &dyn Fn(&Room) -> [bool; 3]) -> Vec<&Room> {
        let mut rooms = Vec::from_iter(
            self.iter()
                .enumerate()
                .map(|(place, room)| ((Reverse((rank(room), room.used())), place), room)),
        );
        rooms.sort_unstable_by_key(|&(order, _)| order);
        rooms.into_iter().map(|(_, room)| room).collect()
    }

    /// The present player's rooms with `friend`, and the invites that they have made for them.
    pub fn with(&self, friend: PlayerId, device: &Device) -> Vec<&Room> {
        let Some(friend) = device.friends().find(friend) else { return Vec::new() };
        let mut rooms = self.ranked(&|_| [true; 3]);
        rooms.retain(|room| {
            room.owner() == Some(device.player())
                && room.friend_id().is_some_and(|id| friend.has_id(id))
        });
        rooms
    }

    pub fn on_screen(&self) -> Option<&Room> {
        self.rooms.get(&self.on_screen?)
    }

    pub fn on_screen_mut(&mut self) -> Option<&mut Room> {
        self.rooms.get_mut(&self.on_screen?)
    }

    /// The room, as the latest tab has saved it.
    pub fn get_or_add(&mut self, id: Token, saves: &mut Saves) -> &mut Room {
        self.touched.push(id);
        let room = self.rooms.entry(id).or_insert_with(|| {
            self.followed = None;
            Room::new(id, self.problem)
        });
        room.read_save(saves);
        room
    }

    pub fn show(&mut self, id: Option<Token>, saves: &mut Saves) {
        let old = std::mem::replace(&mut self.on_screen, id);
        if old != id {
            self.followed = None;
            old.into_iter().chain(id).for_each(|id| _ = self.get_or_add(id, saves));
        }
    }

    pub fn host(&mut self, setup: Setup, invited: Option<PlayerId>, device: &mut Device) -> Token {
        let unused = self.iter().filter(|room| room.is_unused() && room.is_listed());
        let taken = Vec::from_iter(unused.map(Room::invite_number));
        let number = (1..).find(|number| !taken.contains(number)).unwrap_or_default();
        let id = Token::from_fn(&mut || device.random());
        self.get_or_add(id, &mut device.saves).create(setup, invited, number, device);
        id
    }

    pub fn touch_all(&mut self) {
        self.touched.extend(self.rooms.keys());
    }

    /// A socket has opened, which follows nothing yet.
    pub fn connect(&mut self) {
        self.followed = None;
        self.rooms.values_mut().for_each(Room::forget_socket);
    }

    pub fn disconnect(&mut self, problem: Option<Problem>) {
        self.problem = problem.or(self.problem);
        self.followed = None;
        self.rooms.values_mut().for_each(|room| room.disconnect(problem));
    }

    /// Sends the heartbeat, and lets each room try again at whatever has gone unanswered.
    pub fn beat(&mut self, connection: &mut Connection, has_clock_jumped: bool, device: &Device) {
        self.beats += 1;
        let ping = self.on_screen().and_then(Room::heartbeat);
        connection.send(&ping.unwrap_or(Request::Beat {}));
        let asks_for_missing = !device.is_hidden && self.beats.is_multiple_of(BEATS_BETWEEN_ASKING);
        for (&id, room) in &mut self.rooms {
            if room.retry(asks_for_missing, has_clock_jumped, device.now()) {
                self.touched.push(id);
            }
        }
    }

    /// True if it changes what is shown of the room.
    pub fn take_view(
        &mut self,
        view: &View,
        connection: &mut Connection,
        device: &mut Device,
    ) -> bool {
        self.problem = None;
        let now = device.now();
        self.rooms.contains_key(&view.id)
            && self.get_or_add(view.id, &mut device.saves).take_view(view, connection, now)
    }

    /// The same, for a refusal.
    pub fn take_refusal(
        &mut self,
        id: Token,
        reason: Reason,
        connection: &mut Connection,
        device: &mut Device,
    ) -> bool {
        self.problem = None;
        let now = device.now();
        self.rooms.contains_key(&id)
            && self.get_or_add(id, &mut device.saves).take_refusal(reason, connection, now)
    }

    /// Whether what `room` last sent was the subscription that this browser has now.
    pub fn was_offering(&self, room: Option<Token>, notices: &Notices) -> bool {
        room.and_then(|id| self.rooms.get(&id)).is_some_and(|room| room.is_offering(notices))
    }

    /// Follows every event. Each room is saved before anything of its is sent.
    pub fn sync(
        &mut self,
        connection: &mut Connection,
        has_class: bool,
        notices: &Notices,
        device: &mut Device,
    ) -> Option<NoticeCommand> {
        let followed = self.followed.take().unwrap_or_else(|| self.choose(device.is_hidden));
        connection.want(has_class || !followed.is_empty());
        let mut opened = None;
        for id in self.on_screen.into_iter().chain(std::mem::take(&mut self.touched)) {
            let Some(room) = self.rooms.get_mut(&id) else { continue };
            let is_on_screen = self.on_screen == Some(id);
            let is_own = room.owner().is_none_or(|owner| owner == device.player());
            let attention = match is_on_screen {
                true if is_own && !device.is_hidden => Attention::LookedAt,
                true => Attention::OnScreen,
                false => Attention::Elsewhere,
            };
            if room.attend(attention, connection, device.now()) {
                opened = Some(NoticeCommand::Close(id));
            }
            room.settle(device);
            room.send(followed.contains(&id), notices, connection, device.phone().notifies);
        }
        self.followed = Some(followed);
        opened
    }

    /// The rooms to follow: the one on screen, any with something to send or show, and then the latest.
    /// They are touched in that order, and so are asked for in it.
    fn choose(&mut self, is_hidden: bool) -> Vec<Token> {
        let is_on_screen = |room: &Room| self.on_screen == Some(room.id());
        let mut rooms =
            self.ranked(&|room| [is_on_screen(room), room.has_unsent(), room.is_listed()]);
        rooms.retain(|room| room.is_kept() || is_on_screen(room));
        let rooms = rooms.into_iter().enumerate().take(ROOMS_PER_SOCKET as usize);
        let is_cheap =
            |place, room: &Room| !is_hidden || place < HIDDEN_ROOMS || room.is_followed();
        let chosen = Vec::from_iter(
            rooms.filter(|&(place, room)| is_cheap(place, room)).map(|(_, room)| room.id()),
        );

        let dropped = self.iter().filter(|room| room.is_followed() && !chosen.contains(&room.id()));
        let is_new = |id: &Token| !self.rooms[id].is_followed();
        let first =
            Vec::from_iter(dropped.map(Room::id).chain(chosen.iter().copied().filter(is_new)));
        self.touched.splice(..0, first);
        chosen
    }
}
