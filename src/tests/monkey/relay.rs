//! The real room logic, for any number of rooms. Unlike a `Network`, it answers at once.

use std::collections::HashMap;

use relay::{Connection, Reply, Request, Room, Side, Token};

#[derive(Default)]
pub struct Relay {
    rooms: HashMap<Token, Room>,
    /// Each with the phone at its other end.
    sockets: Vec<(usize, Connection)>,
    /// Replies that have yet to be delivered, each to a phone's socket for a room.
    pub outbox: Vec<(usize, Token, Reply)>,
}

impl Relay {
    pub fn receive(&mut self, phone: usize, room: Token, text: &str) {
        let request = Request::decode(text.as_bytes()).unwrap();
        let present = self.present(room);
        if let Ok(connection) = Connection::from_hello(&request) {
            self.sockets.push((phone, connection));
        }
        let index = self.find(phone, room).expect("a hello comes first");
        match self.sockets[index].1.apply(self.rooms.get(&room), present, &request, 0) {
            Err(refusal) => self.outbox.push((phone, room, Reply::Refused(refusal))),
            Ok(changed) => {
                self.rooms.extend(changed.map(|changed| (room, changed)));
                self.show(room);
            }
        }
    }

    pub fn close(&mut self, phone: usize, room: Token) {
        self.outbox.retain(|&(to, about, _)| to != phone || about != room);
        if let Some(index) = self.find(phone, room) {
            self.sockets.remove(index);
            self.show(room);
        }
    }

    fn find(&self, phone: usize, room: Token) -> Option<usize> {
        self.sockets.iter().position(|(each, socket)| *each == phone && socket.room == room)
    }

    fn present(&self, id: Token) -> [bool; 2] {
        let Some(room) = self.rooms.get(&id) else { return [false; 2] };
        let sockets = self.sockets.iter().filter(|(_, socket)| socket.room == id);
        let seats: Vec<_> = sockets.filter_map(|(_, socket)| socket.present_seat(room)).collect();
        Side::ALL.map(|side| seats.contains(&side))
    }

    /// Sends the room to everybody in it, a page at a time.
    fn show(&mut self, id: Token) {
        let present = self.present(id);
        let Some(room) = self.rooms.get(&id) else { return };
        for (phone, socket) in self.sockets.iter_mut().filter(|(_, socket)| socket.room == id) {
            let mut is_behind = true;
            while is_behind {
                let view = socket.view(room, present, 0);
                is_behind = socket.is_behind(&view);
                self.outbox.push((*phone, id, Reply::Room(view)));
            }
        }
    }
}
