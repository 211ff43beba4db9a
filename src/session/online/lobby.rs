//! All of a device's rooms: which are followed, when each is saved, and what the player is told.

use super::client::{Client, Friend, Gesture};
use super::kept::Kept;
use super::link::{Phase, Signal};
use super::standing::{Setup, Standing};
use crate::protocol::{Side, Token};
use crate::session::storage::{Shelf, Slot};
use crate::session::{Action, Effect, News, Table};

const KEY_PREFIX: &str = "room:";

struct Room {
    client: Client,
    slot: Slot<Kept>,
    /// The table and the opponent, as the player last heard of them.
    told: (Option<Table>, Option<Friend>),
}

#[derive(Default)]
pub struct Lobby {
    rooms: Vec<Room>,
    on_screen: Option<Token>,
}

impl Lobby {
    pub fn on_screen(&self) -> Option<&Client> {
        self.rooms
            .iter()
            .map(|room| &room.client)
            .find(|client| Some(client.room) == self.on_screen)
    }

    /// The matches that the game page lists.
    pub fn unfinished(&self) -> impl Iterator<Item = &Client> {
        self.rooms.iter().map(|room| &room.client).filter(|client| is_unfinished(client))
    }

    /// Finds rooms that earlier visits and other tabs have saved.
    pub fn discover(&mut self, shelf: &Shelf) {
        for key in shelf.keys() {
            if let Some(id) = key.strip_prefix(KEY_PREFIX).and_then(Token::parse) {
                self.room(id);
            }
        }
    }

    /// Takes up what other tabs have saved. A room that is over is read only when it is opened.
    pub fn refresh(&mut self, shelf: &mut Shelf) {
        for Room { client, slot, .. } in &mut self.rooms {
            let is_over =
                client.is_quiet && client.kept.as_ref().is_some_and(|kept| kept.is_closed);
            if !is_over && slot.refresh(shelf) {
                let old = std::mem::replace(&mut client.kept, slot.get().cloned());
                // Another tab took a seat, and the relay has yet to see its secret on this socket.
                let seat = |kept: &Option<Kept>| kept.as_ref().map(|kept| (kept.secret, kept.seat));
                if client.link.phase != Phase::Closed && seat(&old) != seat(&client.kept) {
                    client.link.open();
                }
                client.proceed();
            }
        }
    }

    pub fn show(&mut self, id: Option<Token>) {
        self.on_screen = id;
        if let Some(id) = id {
            self.room(id);
        }
    }

    pub fn create(&mut self, id: Token, secret: Token, setup: Setup) {
        let kept = Kept {
            secret: Some(secret),
            seat: Some(Side::Host),
            ..Kept::new(Standing::new(setup, 0))
        };
        self.room(id).kept = Some(kept);
    }

    pub fn act(&mut self, action: Action) {
        if let Some(id) = self.on_screen {
            self.room(id).act(action);
        }
    }

    pub fn gesture(&mut self, gesture: Gesture, fresh_secret: Token) {
        if let Some(id) = self.on_screen {
            self.room(id).gesture(gesture, fresh_secret);
        }
    }

    pub fn leave(&mut self) {
        if let Some(id) = self.on_screen {
            self.room(id).leave();
        }
    }

    pub fn signal(&mut self, id: Token, signal: Signal, luck: u32) {
        self.room(id).signal(signal, luck);
    }

    /// A socket can die without a word while a phone sleeps, so each is replaced on waking.
    pub fn wake(&mut self) {
        for Room { client, .. } in &mut self.rooms {
            if client.link.phase != Phase::Closed || !client.is_quiet {
                client.link.open();
            }
        }
    }

    /// Follows every event. It saves before it hands over anything to be sent.
    pub fn conclude(&mut self, shelf: &mut Shelf) -> Vec<Effect> {
        let mut effects = Vec::new();
        for room in &mut self.rooms {
            let is_shown = Some(room.client.room) == self.on_screen;
            if room.client.kept.is_none() && room.slot.refresh(shelf) {
                room.client.kept = room.slot.get().cloned();
            }
            room.client.proceed();
            room.save(shelf, is_shown);
            room.follow(is_shown);
            effects.extend(room.news(is_shown).into_iter().flatten().map(Effect::Tell));
            let id = room.client.room;
            effects.extend(
                room.client.link.commands.drain(..).map(|command| Effect::Link(id, command)),
            );
        }
        effects
    }

    fn room(&mut self, id: Token) -> &mut Client {
        let index =
            self.rooms.iter().position(|room| room.client.room == id).unwrap_or_else(|| {
                let slot = Slot::new(&[KEY_PREFIX, id.as_str()].concat());
                self.rooms.push(Room { client: Client::new(id), slot, told: (None, None) });
                self.rooms.len() - 1
            });
        &mut self.rooms[index].client
    }
}

impl Room {
    fn save(&mut self, shelf: &mut Shelf, is_shown: bool) {
        let client = &mut self.client;
        let is_over = client.is_over();
        let Some(kept) = client.kept.as_mut().filter(|kept| kept.secret.is_some()) else { return };
        if is_shown && (is_over || client.link.is_live()) {
            kept.is_closed = is_over;
        }
        if self.slot.get() != Some(kept) {
            self.slot.set(shelf, kept.clone());
        }
    }

    /// The room on screen has a socket, and so, quietly, has each that may yet need the player.
    fn follow(&mut self, is_shown: bool) {
        let client = &mut self.client;
        let was_shown = !std::mem::replace(&mut client.is_quiet, !is_shown);
        let is_awaited = (is_unfinished(client) || client.is_sending()) && !client.is_dead_end();
        let is_open = client.link.phase != Phase::Closed;
        if !is_shown && !is_awaited {
            if is_open {
                client.link.close();
            }
        } else if is_shown != was_shown || !(is_open || is_shown) {
            client.link.open();
        }
    }

    fn news(&mut self, is_shown: bool) -> [Option<News>; 2] {
        let table = self.client.table().filter(|_| is_shown);
        let opponent =
            self.client.opponent().filter(|&friend| friend != Friend::Unknown).or(self.told.1);
        let (old_table, old_opponent) =
            std::mem::replace(&mut self.told, (table.cloned(), opponent));
        let has_arrived = matches!(
            (old_opponent, opponent),
            (Some(Friend::Away | Friend::NotJoined), Some(Friend::Here))
        );
        [
            table.and_then(|table| table.news_since(old_table.as_ref())),
            has_arrived.then_some(News::FriendArrived),
        ]
    }
}

fn is_unfinished(client: &Client) -> bool {
    let is_open = client.kept.as_ref().is_some_and(|kept| kept.is_created && !kept.is_closed);
    is_open && client.seat().is_some() && client.left_by() != client.seat()
}
