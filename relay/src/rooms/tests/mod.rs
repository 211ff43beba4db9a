mod attendance;
mod class;
mod stored;
mod telling;

use super::*;
use crate::protocol::{
    Cursor, MAX_BODY_BYTES, PAGE_ENTRIES, Reason, Refusal, Reply, Request, Seats, Side,
    Subscription, Token, VERSION, View,
};

const HOST: u32 = 0xa;
const GUEST: u32 = 0xb;
const STRANGER: u32 = 0xc;

fn token(digit: u32) -> Token {
    Token::from_fn(&mut || digit)
}

fn subscription(endpoint: &str) -> Subscription {
    Subscription { endpoint: endpoint.into(), p256dh: "key".into(), auth: "auth".into() }
}

fn notify(endpoint: &str) -> Request {
    Request::Notify { room: None, to: Some(subscription(endpoint)) }
}

fn refused(refusal: impl Into<Refusal>) -> Result<bool, Refusal> {
    Err(refusal.into().about(token(1)))
}

fn append(seq: u32, body: &str) -> Request {
    Request::Append { room: None, seq, body: body.into() }
}

fn hello(secret: u32, create: Option<String>) -> Request {
    let (secret, held) = (Some(token(secret)), Cursor::default());
    Request::Hello {
        version: VERSION,
        room: token(1),
        secret,
        held,
        create,
        class: false,
        quiet: true,
    }
}

fn connect(secret: u32) -> Connection {
    Connection::from_hello(&hello(secret, None)).unwrap()
}

/// With nobody present.
fn apply(connection: &mut Connection, room: Option<&Room>, request: &Request, now: u32) -> Change {
    connection.apply(room, Presence::default(), request, now, &mut || 0)
}

fn view_of_two(reply: Reply) -> View {
    let Reply::Room(view) = reply else { panic!("{reply:?}") };
    view
}

/// A room, and the server's clock.
struct Table {
    room: Room,
    now: u32,
}

impl Table {
    fn hosted() -> Self {
        Self { room: Room::new(seat::Fingerprint::of(token(HOST).as_str()), "setup"), now: 1_000 }
    }

    fn joined() -> Self {
        let mut table = Self::hosted();
        table.send(GUEST, Request::Join { room: None, secret: token(GUEST) }).unwrap();
        table
    }

    /// Gives whether the room changed.
    fn send(&mut self, secret: u32, request: Request) -> Result<bool, Refusal> {
        let change = apply(&mut connect(secret), Some(&self.room), &request, self.now)?;
        Ok(change.map(|room| self.room = room).is_some())
    }

    fn append(&mut self, secret: u32, seq: u32) {
        assert_eq!(self.send(secret, append(seq, &seq.to_string())), Ok(true));
    }

    fn ask_for_the_guests_seat(&mut self) {
        let ask = Request::Ask { room: None, seat: Side::Guest, secret: token(STRANGER) };
        assert_eq!(self.send(STRANGER, ask), Ok(true));
    }

    fn view(&self, secret: u32) -> View {
        view_of_two(connect(secret).view(&self.room, Seats::default(), self.now))
    }
}

#[test]
fn only_a_seat_subscribes_for_itself_and_a_repeat_changes_nothing() {
    let mut table = Table::joined();
    assert_eq!(table.send(STRANGER, notify("one")), refused(Reason::NoSeat));
    let requests = [notify("one"), notify("one"), notify("two")];
    assert_eq!(requests.map(|request| table.send(HOST, request)), [Ok(true), Ok(false), Ok(true)]);
    assert_eq!([HOST, GUEST, STRANGER].map(|who| table.view(who).notified), [true, false, false]);

    let forgotten = [(); 2].map(|()| table.send(HOST, Request::Notify { room: None, to: None }));
    assert_eq!((forgotten, table.view(HOST).notified), ([Ok(true), Ok(false)], false));
}

#[test]
fn a_subscription_goes_only_when_its_seat_changes_hands() {
    let mut table = Table::joined();
    table.send(HOST, notify("the host's")).unwrap();
    table.send(GUEST, notify("the guest's")).unwrap();
    for (petition, allow) in [(1, false), (2, true)] {
        table.ask_for_the_guests_seat();
        table.send(HOST, Request::Answer { room: None, petition, allow }).unwrap();
        assert_eq!(Side::ALL.map(|side| table.room.subscription(side).is_some()), [true, !allow]);
    }
}

#[test]
fn only_its_maker_retracts_a_petition() {
    let mut table = Table::joined();
    table.ask_for_the_guests_seat();
    let outcomes = [HOST, GUEST, 0xd, STRANGER, STRANGER]
        .map(|who| table.send(who, Request::Retract { room: None }).unwrap());
    assert_eq!(outcomes, [false, false, false, true, false]);
    assert_eq!(
        table.send(HOST, Request::Answer { room: None, petition: 1, allow: true }),
        Ok(false)
    );
}

#[test]
fn the_latest_eight_entries_have_ages_and_none_is_in_the_future() {
    let mut table = Table::hosted();
    assert!(table.view(HOST).ages.is_empty());
    for seq in 0..10 {
        table.append(HOST, seq);
        table.now += 10;
    }
    assert_eq!(table.view(STRANGER).ages, [80, 70, 60, 50, 40, 30, 20, 10]);
    table.now -= 65;
    assert_eq!(table.view(STRANGER).ages, [15, 5, 0, 0, 0, 0, 0, 0]);
}

#[test]
fn the_push_key_is_on_each_page_that_answers_the_hello_and_no_other() {
    let mut table = Table::hosted();
    (0..=PAGE_ENTRIES as u32).for_each(|seq| table.append(HOST, seq));
    let mut connection = connect(HOST);
    connection.offer_push_key("key".into());
    let keys =
        [(); 3].map(|()| view_of_two(connection.view(&table.room, Seats::default(), 0)).push_key);
    assert_eq!(keys, [Some("key".into()), Some("key".into()), None]);
}

#[test]
fn a_body_is_any_short_text_with_no_control_character() {
    let mut table = Table::hosted();
    for body in ["a\ngforged", "\t", "\u{7f}", "\u{85}", &"é".repeat(385)] {
        assert_eq!(table.send(HOST, append(0, body)), refused(Reason::Malformed), "{body:?}");
    }
    let bodies = ["", "\"आशा\" \\ 👩\u{200d}👧", &"é".repeat(384)];
    for (seq, body) in (0..).zip(bodies) {
        assert_eq!(table.send(HOST, append(seq, body)), Ok(true));
    }
    assert_eq!(table.room.entries(), bodies.map(|body| (Side::Host, body)));
}

#[test]
fn a_setup_or_a_subscription_that_is_not_short_and_plain_is_refused() {
    for setup in ["é".into(), "\"".into(), "x".repeat(41)] {
        let hello = hello(HOST, Some(setup));
        let made = apply(&mut connect(HOST), None, &hello, 0);
        assert_eq!(made.map(|room| room.is_some()), refused(Reason::Malformed));
    }
    for endpoint in [&"x".repeat(1_801), "back\\slash", "é"] {
        assert_eq!(Table::hosted().send(HOST, notify(endpoint)), refused(Reason::PushService));
    }
}

#[test]
fn each_seat_has_its_own_bytes_to_the_last_one() {
    let mut table = Table::joined();
    for seq in 0..160 {
        assert_eq!(table.send(HOST, append(seq, &"é".repeat(250))), Ok(true));
    }
    assert_eq!(table.send(HOST, append(160, "x")), refused(Reason::BytesPerSeat.at(80_000)));
    table.append(GUEST, 0);
}

#[test]
fn long_bodies_make_short_pages() {
    let mut table = Table::hosted();
    for seq in 0..12 {
        table.send(HOST, append(seq, &"x".repeat(MAX_BODY_BYTES))).unwrap();
    }
    let mut connection = connect(HOST);
    let pages = [(); 3].map(|()| view_of_two(connection.view(&table.room, Seats::default(), 0)));
    assert_eq!(pages.map(|page| (page.from, page.entries.len())), [(0, 5), (5, 5), (10, 2)]);
}
