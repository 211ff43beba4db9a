//! The relay's real room logic, driven as the server drives it.

use std::collections::BTreeMap;

use relay::{Attendance, Connection, Reason, Refusal, Reply, Request, Room, Seats, Token};

use super::SocketEvent;
use super::phone::Wire;

#[derive(Default)]
pub struct Relay {
    pub rooms: BTreeMap<Token, Room>,
    pub is_store_down: bool,
    /// Its answer to every subscription.
    pub push_refusal: Option<Reason>,
    /// In seconds.
    pub now: u32,
    /// Who was last said to be in each room.
    shown: BTreeMap<Token, Seats>,
    /// A restart forgets it.
    pub attendance: BTreeMap<Token, Attendance>,
}

impl Relay {
    /// Carries out what the wire at `from` has sent.
    pub fn receive(&mut self, text: &str, from: usize, wires: &mut [&mut Wire]) {
        let request = Request::decode(text.as_bytes()).unwrap();
        if let Request::Find { code } = request {
            let found = self.rooms.iter().find(|(_, room)| room.code() == Some(code));
            let unknown =
                Reply::Refused(Refusal { code: Some(code), ..Reason::UnknownCode.into() });
            return send(
                wires[from],
                &found.map_or(unknown, |(&room, _)| Reply::Found { code, room }),
            );
        }
        let Some(id) = request.room() else { return send(wires[from], &Reply::Beat {}) };
        if let Request::Bye { .. } = request {
            wires[from].connections.remove(&id);
            return;
        }
        let present = self.present(id, wires);
        match self.apply(id, &request, present, wires[from]) {
            Err(refusal) => {
                if refusal.reason == Reason::UnknownRoom || matches!(request, Request::Hello { .. })
                {
                    wires[from].connections.remove(&id);
                }
                send(wires[from], &Reply::Refused(refusal.about(id)));
            }
            // As the server does, it tells of a change first, and then of who is here now.
            Ok(Some(changed)) => {
                self.rooms.insert(id, changed);
                wires.iter_mut().for_each(|wire| self.show(id, present, wire));
            }
            Ok(None) => self.show(id, self.present(id, wires), wires[from]),
        }
    }

    /// Tells each room's followers of whoever has come or gone. True if anybody has.
    pub fn show_presence(&mut self, wires: &mut [&mut Wire]) -> bool {
        let now = self.rooms.keys().map(|&id| (id, self.present(id, wires)));
        let changes =
            Vec::from_iter(now.filter(|(id, present)| self.shown.get(id) != Some(present)));
        for &(id, present) in &changes {
            self.shown.insert(id, present);
            wires.iter_mut().for_each(|wire| self.show(id, present, wire));
        }
        !changes.is_empty()
    }

    fn apply(
        &mut self,
        id: Token,
        request: &Request,
        present: Seats,
        wire: &mut Wire,
    ) -> Result<Option<Room>, Refusal> {
        if let Ok(mut connection) = Connection::from_hello(request) {
            connection.offer_push_key("key".into());
            wire.connections.insert(id, connection);
        }
        let connection = wire.connections.get_mut(&id).ok_or(Reason::NotFollowed)?;
        match (request, self.push_refusal) {
            _ if self.is_store_down => Err(Reason::StoreUnavailable.into()),
            (Request::Notify { to: Some(_), .. }, Some(reason)) => Err(reason.into()),
            _ => {
                let (room, attendance) =
                    (self.rooms.get(&id), self.attendance.entry(id).or_default());
                room.inspect(|room| attendance.look(room, present, self.now));
                let mut luck = fastrand::Rng::with_seed(self.rooms.len() as u64);
                connection
                    .apply(room, attendance.presence(), request, self.now, &mut || luck.u32(..))
            }
        }
    }

    fn present(&self, id: Token, wires: &[&mut Wire]) -> Seats {
        let seat = |wire: &&mut Wire| wire.connections.get(&id)?.present_seat(self.rooms.get(&id)?);
        wires.iter().filter_map(seat).collect()
    }

    /// Sends a follower the room, a page at a time.
    fn show(&self, id: Token, present: Seats, wire: &mut Wire) {
        while let Some(connection) = wire.connections.get_mut(&id) {
            let view = connection.view(&self.rooms[&id], present, self.now);
            let is_behind = connection.is_behind(&self.rooms[&id]);
            send(wire, &view);
            if !is_behind {
                return;
            }
        }
    }
}

fn send(wire: &mut Wire, reply: &Reply) {
    wire.down.push_back(SocketEvent::Received(reply.encode()));
}
