use super::attendance::Presence;
use super::class::Class;
use super::room::{Change, Room};
use super::seat::{Fingerprint, Subscriber};
use crate::protocol::{Code, Cursor, Reason, Refusal, Request, SeatNumber, Token};

/// One socket's standing in one room. Its seat is looked up from its secret every time.
pub struct Connection {
    /// The room's id.
    pub room: Token,
    pub(super) key: Option<Fingerprint>,
    is_quiet: bool,
    /// The log that this socket has, or has been sent.
    pub(super) held: Cursor,
    /// Until the hello has been answered in full.
    pub(super) push_key: Option<String>,
    /// Kept with its subscription. See [`Subscriber::contact`].
    pub contact: Option<String>,
}

impl Connection {
    /// Starts from a hello, also for a room that is followed already. Pass that request to
    /// [`Connection::apply`] next.
    pub fn from_hello(request: &Request) -> Result<Self, Refusal> {
        let &Request::Hello { room, secret, held, quiet, .. } = request else {
            return Err(Reason::Malformed.into());
        };
        let key = secret.map(key_of);
        Ok(Self { room, key, is_quiet: quiet, held, push_key: None, contact: None })
    }

    /// Puts the server's public key in each view, until this socket has caught up.
    pub fn offer_push_key(&mut self, key: String) {
        self.push_key = Some(key);
    }

    /// The seat that this socket's secret holds.
    pub fn seat(&self, room: &Room) -> Option<SeatNumber> {
        room.seat_of(self.key?)
    }

    /// The seat that this socket keeps present.
    pub fn present_seat(&self, room: &Room) -> Option<SeatNumber> {
        self.seat(room).filter(|_| !self.is_quiet)
    }

    pub(super) fn is_removed(&self, room: &Room) -> bool {
        self.key.is_some_and(|key| room.has_removed(key))
    }

    /// What `request` makes of `room` at the time `now`, in Unix seconds. A new class takes its
    /// code from `random`. It is safe to ask again with a fresher room.
    pub fn apply(
        &mut self,
        room: Option<&Room>,
        presence: Presence,
        request: &Request,
        now: u32,
        random: &mut dyn FnMut() -> u32,
    ) -> Change {
        let change = request.check().map_err(Refusal::from).and_then(|()| match room {
            Some(room) => self.change(room, presence, request, now),
            None => self.create(request, random),
        });
        change.map_err(|refusal| refusal.about(self.room))
    }

    fn create(&self, request: &Request, random: &mut dyn FnMut() -> u32) -> Change {
        let (Request::Hello { create: Some(setup), class, .. }, Some(key)) = (request, self.key)
        else {
            return Err(Reason::UnknownRoom.into());
        };
        let class = class.then(|| Class { code: Code::from_fn(random), is_closed: false });
        Ok(Some(Room { class, ..Room::new(key, setup) }))
    }

    fn change(&mut self, room: &Room, presence: Presence, request: &Request, now: u32) -> Change {
        let is_class = room.class.is_some();
        let lack = if self.is_removed(room) { Reason::Removed } else { Reason::NoSeat };
        let seat = self.seat(room).ok_or(lack);
        let side = seat.and_then(|seat| room.side_of(seat).ok_or(Reason::WrongKind));
        match *request {
            Request::Hello { .. } => {
                let welcomed = room.welcome(self.present_seat(room))?;
                Ok(self.lend_contact(welcomed.as_ref().unwrap_or(room), now).or(welcomed))
            }
            Request::Ping { held, .. } => {
                self.held = held;
                room.welcome(self.present_seat(room))
            }
            Request::Join { secret, .. } => {
                let key = *self.key.insert(key_of(secret));
                if is_class { room.admit(key) } else { room.join(key, now) }
            }
            Request::Append { seq, ref body, .. } => room.append(seat?, seq, body, now),
            Request::Bye { .. } | Request::Beat {} | Request::Find { .. } => Ok(None),

            Request::Ask { seat, secret, .. } if !is_class => {
                room.ask(*self.key.insert(key_of(secret)), seat, presence.here.contains(seat))
            }
            Request::Answer { petition, allow, .. } if !is_class => {
                room.answer(side?, petition, allow, presence.here, now)
            }
            Request::Retract { .. } if !is_class => room.retract(self.key),
            Request::Notify { ref to, .. } if !is_class => {
                let new = to.clone().map(|to| Subscriber { to, contact: self.contact.clone() });
                room.subscribe(side?, new, now)
            }

            Request::Remove { seat: pupil, .. } if is_class => room.remove(seat?, pupil),
            Request::Close { closed, .. } if is_class => room.close(seat?, closed),
            Request::Away { seat: other, .. } if is_class => {
                room.report_away(seat?, other, presence.gone)
            }
            _ => Err(Reason::WrongKind.into()),
        }
    }

    /// A subscription that was stored with no contact gets one when its player is next here.
    fn lend_contact(&self, room: &Room, now: u32) -> Option<Room> {
        let (side, contact) = (room.side_of(self.seat(room)?)?, self.contact.as_ref()?);
        let old = room.subscriber(side).filter(|old| old.contact.is_none())?;
        let new = Subscriber { to: old.to.clone(), contact: Some(contact.clone()) };
        Some(room.with(|room| room.set_subscriber(side, Some(new), now)))
    }
}

fn key_of(secret: Token) -> Fingerprint {
    Fingerprint::of(secret.as_str())
}
