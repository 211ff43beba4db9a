//! All of a device's rooms, and which of them have a socket.

use std::cmp::Reverse;

use relay::{Subscription, Token};

use super::{Command, Room};
use crate::players::Device;
use crate::saves::{Saves, original_of};

/// One more is kept for the room on screen, so that it never waits for another to close.
const BACKGROUND_SOCKETS: usize = 2;
/// How many of the finished matches are visited, in case of a rematch.
const FINISHED_VISITED: usize = 10;

#[derive(Default)]
pub struct Rooms {
    /// Most recently used first.
    rooms: Vec<Room>,
    on_screen: Option<Token>,
    /// The rooms that an event can change: those on screen, with a socket, or just handed out by
    /// [`Rooms::get_or_add`]. No other costs any time.
    active: Vec<Token>,
}

impl Rooms {
    pub fn iter(&self) -> impl Iterator<Item = &Room> {
        self.rooms.iter()
    }

    pub fn on_screen(&self) -> Option<&Room> {
        let id = self.on_screen?;
        self.rooms.iter().find(|room| room.id() == id)
    }

    pub fn on_screen_mut(&mut self) -> Option<&mut Room> {
        let id = self.on_screen?;
        self.rooms.iter_mut().find(|room| room.id() == id)
    }

    /// Makes the room active. Those that were so already have just read their saves.
    pub fn get_or_add(&mut self, id: Token, saves: &mut Saves) -> &mut Room {
        let index = self.rooms.iter().position(|room| room.id() == id).unwrap_or_else(|| {
            self.rooms.insert(0, Room::new(id));
            0
        });
        if !self.active.contains(&id) {
            self.active.push(id);
            self.rooms[index].read_save(saves);
        }
        &mut self.rooms[index]
    }

    pub fn show(&mut self, id: Option<Token>, saves: &mut Saves) {
        self.on_screen = id;
        if let Some(id) = id {
            self.get_or_add(id, saves);
        }
    }

    /// Takes up the save under `key`, if it is a room's, or an older tab's copy of one.
    pub fn take_up(&mut self, key: &str, saves: &mut Saves) {
        if let Some(id) = Room::id_in(key) {
            self.get_or_add(id, saves);
        } else if let Some(id) = original_of(key).and_then(Room::id_in)
            && let Some(copy) = saves.peek(key)
            && self.get_or_add(id, saves).adopt(&copy, saves)
        {
            saves.remove(key);
        }
    }

    pub fn read_active_saves(&mut self, saves: &mut Saves) {
        for room in self.rooms.iter_mut().filter(|room| self.active.contains(&room.id())) {
            room.read_save(saves);
        }
    }

    /// A socket can die without a word while the page sleeps, so each is replaced, and every room is
    /// due a visit.
    pub fn wake(&mut self) {
        self.rooms.iter_mut().for_each(Room::wake);
    }

    /// Follows every event. Each room is saved before anything of its is sent.
    pub fn sync(&mut self, notices_to: Option<&Subscription>, device: &mut Device) -> Vec<Command> {
        if self.active.is_empty() {
            return Vec::new();
        }
        self.number_friends();
        for room in self.rooms.iter_mut().filter(|room| self.active.contains(&room.id())) {
            room.sync(Some(room.id()) == self.on_screen, notices_to, device);
        }
        self.rooms.sort_by_key(|room| Reverse(room.used()));
        self.assign_sockets(device.now())
    }

    /// Gives each new friend, and each invite, the lowest number that no other with that face has.
    fn number_friends(&mut self) {
        for index in 0..self.rooms.len() {
            let Some(face) = self.rooms[index].unnumbered_face() else { continue };
            let is_taken = |number: &u32| {
                let others =
                    self.rooms.iter().filter(|room| room.has_friend() || room.left_by().is_none());
                others.filter_map(Room::friend).any(|it| it.face == face && it.number == *number)
            };
            let number = (1..).find(|number| !is_taken(number)).unwrap_or_default();
            self.rooms[index].change_friend(|friend| {
                friend.face = face;
                friend.number = number;
            });
        }
    }

    /// A subscription has come or gone, so each room is to tell the relay.
    pub fn renew_visits(&mut self) {
        self.rooms.iter_mut().for_each(Room::forget_visit);
    }

    fn assign_sockets(&mut self, now: u32) -> Vec<Command> {
        let mut commands = Vec::new();
        let chosen = self.background_rooms(now);
        let changed = std::mem::replace(&mut self.active, chosen.clone());
        self.active.extend(self.on_screen);
        // Those that close come first.
        let closing = changed.into_iter().filter(|id| !self.active.contains(id));
        for id in closing.chain(self.active.iter().copied()) {
            if let Some(room) = self.rooms.iter_mut().find(|room| room.id() == id) {
                let queued = room.connect(chosen.contains(&id));
                commands.extend(queued.into_iter().map(|command| Command::Socket(id, command)));
            }
        }
        commands
    }

    /// The rooms off screen that should have a socket now.
    fn background_rooms(&self, now: u32) -> Vec<Token> {
        let others = || self.rooms.iter().filter(|room| Some(room.id()) != self.on_screen);
        // A browser connects to a server one socket at a time, and the room on screen goes first.
        if self.on_screen().is_some_and(Room::is_first_connecting) {
            let live = others().filter(|room| room.is_live());
            return live.map(Room::id).take(BACKGROUND_SOCKETS).collect();
        }
        let mut finished = 0;
        let worth_a_visit = Vec::from_iter(others().filter(|room| {
            finished += usize::from(room.is_finished());
            !room.is_finished() || finished <= FINISHED_VISITED || room.has_unsent()
        }));
        let mut chosen = Vec::new();
        while chosen.len() < BACKGROUND_SOCKETS {
            let rest = || worth_a_visit.iter().filter(|room| !chosen.contains(&room.id()));
            let unsent = || rest().find(|room| room.has_unsent());
            let watched = || rest().find(|room| room.is_watched(now));
            let due = || rest().filter(|room| room.is_due(now)).min_by_key(|room| room.visited());
            // The first socket stays with the latest room, and the other visits the rest in turn.
            let next = if chosen.is_empty() {
                unsent().or_else(watched).or_else(due)
            } else {
                unsent().or_else(due).or_else(watched)
            };
            let Some(next) = next else { break };
            chosen.push(next.id());
        }
        chosen
    }
}
