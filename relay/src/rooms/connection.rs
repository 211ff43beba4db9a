use super::room::{Change, Room, SeatKey};
use crate::protocol::{
    Cursor, Entry, PAGE_BYTES, PAGE_ENTRIES, Petition, Reason, Refusal, Request, Side, Token, View,
};

/// One socket's standing in one room. Its seat is looked up from its secret every time.
pub struct Connection {
    /// The room's id.
    pub room: Token,
    key: Option<SeatKey>,
    is_quiet: bool,
    /// The log that this socket has, or has been sent.
    held: Cursor,
    /// Until the hello has been answered in full.
    push_key: Option<String>,
}

impl Connection {
    /// Starts from a hello, also for a room that is followed already. Pass that request to [`Connection::apply`] next.
    pub fn from_hello(request: &Request) -> Result<Self, Refusal> {
        let &Request::Hello { room, secret, held, quiet, .. } = request else {
            return Err(Reason::Malformed.into());
        };
        Ok(Self { room, key: secret.map(SeatKey::of), is_quiet: quiet, held, push_key: None })
    }

    /// Puts the server's public key in each view, until this socket has caught up.
    pub fn offer_push_key(&mut self, key: String) {
        self.push_key = Some(key);
    }

    /// The seat that this socket's secret holds.
    pub fn seat(&self, room: &Room) -> Option<Side> {
        room.seat_of(self.key?)
    }

    /// The seat that this socket keeps present.
    pub fn present_seat(&self, room: &Room) -> Option<Side> {
        self.seat(room).filter(|_| !self.is_quiet)
    }

    /// What `request` makes of `room` at the time `now`, in Unix seconds. It is safe to ask again
    /// with a fresher room.
    pub fn apply(
        &mut self,
        room: Option<&Room>,
        present: [bool; 2],
        request: &Request,
        now: u32,
    ) -> Change {
        self.change(room, present, request, now).map_err(|refusal| refusal.about(self.room))
    }

    fn change(
        &mut self,
        room: Option<&Room>,
        present: [bool; 2],
        request: &Request,
        now: u32,
    ) -> Change {
        request.check()?;
        let Some(room) = room else {
            if let Request::Hello { create: Some(setup), .. } = request
                && let Some(host) = self.key
            {
                return Ok(Some(Room::new(host, setup)));
            }
            return Err(Reason::UnknownRoom.into());
        };
        let seat = self.seat(room).ok_or(Reason::NoSeat);
        match *request {
            Request::Hello { .. } => room.welcome(self.present_seat(room)),
            Request::Ping { held, .. } => {
                self.held = held;
                room.welcome(self.present_seat(room))
            }
            Request::Join { secret, .. } => room.join(*self.key.insert(SeatKey::of(secret))),
            Request::Ask { seat, secret, .. } => {
                room.ask(*self.key.insert(SeatKey::of(secret)), seat, present[seat.index()])
            }
            Request::Append { seq, ref body, .. } => room.append(seat?, seq, body, now),
            Request::Answer { petition, allow, .. } => room.answer(seat?, petition, allow, present),
            Request::Retract { .. } => room.retract(self.key),
            Request::Notify { ref to, .. } => room.subscribe(seat?, to.as_ref()),
            Request::Bye { .. } | Request::Beat {} => Ok(None),
        }
    }

    /// The room, with the next page of entries that this socket lacks. A socket whose log is not
    /// a beginning of the room's starts again from the first.
    pub fn view(&mut self, room: &Room, present: [bool; 2], now: u32) -> View {
        let from = if room.log.cursor_at(self.held.0) == self.held { self.held.0 } else { 0 };
        let mut bytes = 0;
        let page = room.log.entries_from(from).take(PAGE_ENTRIES).take_while(|(_, body)| {
            bytes += body.len();
            bytes <= PAGE_BYTES
        });
        let entries: Vec<_> = page.map(|(side, body)| Entry(side, body.into())).collect();
        self.held = room.log.cursor_at(from + entries.len() as u32);
        let (seat, end) = (self.seat(room), room.end());
        View {
            id: self.room,
            setup: room.setup.clone(),
            seat,
            joined: room.is_joined(),
            present,
            petition: room.petition.map(|open| Petition {
                id: open.id,
                seat: open.seat,
                yours: self.key == Some(open.key),
            }),
            from,
            entries,
            end,
            push_key: if self.held == end { self.push_key.take() } else { self.push_key.clone() },
            notified: seat.is_some_and(|seat| room.subscription(seat).is_some()),
            // Another server's clock may be ahead of this one's.
            ages: room.times.iter().map(|&time| now.saturating_sub(time)).collect(),
        }
    }

    /// Whether `view` was not the last page.
    pub fn is_behind(&self, view: &View) -> bool {
        self.held != view.end
    }
}
