use super::log::Log;
use super::room::{Change, Room};
use super::seat::{Fingerprint, Subscriber};
use crate::protocol::{
    Cursor, Entry, PAGE_BYTES, PAGE_ENTRIES, Petition, Reason, Refusal, Request, Side, Token, View,
};

/// One socket's standing in one room. Its seat is looked up from its secret every time.
pub struct Connection {
    /// The room's id.
    pub room: Token,
    key: Option<Fingerprint>,
    is_quiet: bool,
    /// The log that this socket has, or has been sent.
    held: Cursor,
    /// Until the hello has been answered in full.
    push_key: Option<String>,
    /// Kept with its subscription. See [`Subscriber::contact`].
    pub contact: Option<String>,
}

impl Connection {
    /// Starts from a hello, also for a room that is followed already. Pass that request to [`Connection::apply`] next.
    pub fn from_hello(request: &Request) -> Result<Self, Refusal> {
        let &Request::Hello { room, secret, held, quiet, .. } = request else {
            return Err(Reason::Malformed.into());
        };
        Ok(Self {
            room,
            key: secret.map(key_of),
            is_quiet: quiet,
            held,
            push_key: None,
            contact: None,
        })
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
            Request::Hello { .. } => {
                let welcomed = room.welcome(self.present_seat(room))?;
                Ok(self.lend_contact(welcomed.as_ref().unwrap_or(room), now).or(welcomed))
            }
            Request::Ping { held, .. } => {
                self.held = held;
                room.welcome(self.present_seat(room))
            }
            Request::Join { secret, .. } => room.join(*self.key.insert(key_of(secret)), now),
            Request::Ask { seat, secret, .. } => {
                room.ask(*self.key.insert(key_of(secret)), seat, present[seat.index()])
            }
            Request::Append { seq, ref body, .. } => room.append(seat?, seq, body, now),
            Request::Answer { petition, allow, .. } => {
                room.answer(seat?, petition, allow, present, now)
            }
            Request::Retract { .. } => room.retract(self.key),
            Request::Notify { ref to, .. } => {
                let new = to.clone().map(|to| Subscriber { to, contact: self.contact.clone() });
                room.subscribe(seat?, new, now)
            }
            Request::Bye { .. } | Request::Beat {} => Ok(None),
        }
    }

    /// A subscription that was stored with no contact gets one when its player is next here.
    fn lend_contact(&self, room: &Room, now: u32) -> Option<Room> {
        let (side, contact) = (self.seat(room)?, self.contact.as_ref()?);
        let old = room.subscriber(side).filter(|old| old.contact.is_none())?;
        let new = Subscriber { to: old.to.clone(), contact: Some(contact.clone()) };
        Some(room.with(|room| room.set_subscriber(side, Some(new), now)))
    }

    /// The room, with the next page of entries that this socket lacks. `room` must have its whole log.
    pub fn view(&mut self, room: &Room, present: [bool; 2], now: u32) -> View {
        self.view_from(room, &room.log, present, now).expect("the room has its whole log")
    }

    /// The same, from a `part` of the log. If that will not do, gives the index of the first entry
    /// that is needed. A socket whose log is not a beginning of the room's starts again from the first.
    pub fn view_from(
        &mut self,
        room: &Room,
        part: &Log,
        present: [bool; 2],
        now: u32,
    ) -> Result<View, u32> {
        let is_astray = part.cursor_at(self.held.0).is_some_and(|cursor| cursor != self.held);
        if is_astray || self.held.0 > room.end().0 {
            self.held = Cursor::default();
        }
        let from = self.held.0;
        part.cursor_at(from).ok_or(from)?;
        let mut bytes = 0;
        let lines = part.lines_from(from).take(PAGE_ENTRIES);
        let page = lines.filter_map(Side::of_line).take_while(|(_, body)| {
            bytes += body.len();
            bytes <= PAGE_BYTES
        });
        let entries: Vec<_> = page.map(|(side, body)| Entry(side, body.into())).collect();
        self.held = part.cursor_at(from + entries.len() as u32).ok_or(from)?;
        let (seat, end) = (self.seat(room), room.end());
        Ok(View {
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
        })
    }

    /// Whether `view` was not the last page.
    pub fn is_behind(&self, view: &View) -> bool {
        self.held != view.end
    }
}

fn key_of(secret: Token) -> Fingerprint {
    Fingerprint::of(secret.as_str())
}
