//! Who gets into a class, and what its log says of them.

use super::*;
use crate::protocol::SeatEvent::{Away, Joined, Removed, Said};
use crate::protocol::{ClassEntry, ClassView, SeatNumber};

const TEACHER: u8 = 0;

/// Each person is named by a number, which is their seat's if they join in order.
pub struct Lesson {
    pub room: Room,
    presence: Presence,
}

fn secret(person: u8) -> Token {
    Token::parse(&format!("{person:032x}")).unwrap()
}

fn hello_of(person: u8) -> Request {
    let (secret, held, create) = (Some(secret(person)), Cursor::default(), Some("setup".into()));
    Request::Hello {
        version: VERSION,
        room: token(1),
        secret,
        held,
        create,
        class: true,
        quiet: false,
    }
}

fn connection_of(person: u8) -> Connection {
    Connection::from_hello(&hello_of(person)).unwrap()
}

fn remove(seat: u8) -> Request {
    Request::Remove { room: None, seat: SeatNumber(seat) }
}

fn away(seat: u8) -> Request {
    Request::Away { room: None, seat: SeatNumber(seat) }
}

fn close(closed: bool) -> Request {
    Request::Close { room: None, closed }
}

pub fn seats(numbers: &[u8]) -> Seats {
    numbers.iter().copied().map(SeatNumber).collect()
}

impl Lesson {
    pub fn with_pupils(count: u8) -> Self {
        let room =
            apply(&mut connection_of(TEACHER), None, &hello_of(TEACHER), 0).unwrap().unwrap();
        let mut lesson = Self { room, presence: Presence::default() };
        (1..=count).for_each(|pupil| assert_eq!(lesson.join(pupil), Ok(true)));
        lesson
    }

    /// Gives whether the room changed.
    fn send(&mut self, person: u8, request: Request) -> Result<bool, Refusal> {
        let change =
            connection_of(person).apply(Some(&self.room), self.presence, &request, 0, &mut || 1)?;
        Ok(change.map(|room| self.room = room).is_some())
    }

    fn join(&mut self, person: u8) -> Result<bool, Refusal> {
        self.send(person, Request::Join { room: None, secret: secret(person) })
    }

    fn view(&self, person: u8) -> ClassView {
        match connection_of(person).view(&self.room, self.presence.here, 0) {
            Reply::Class(view) => view,
            other => panic!("{other:?}"),
        }
    }
}

#[test]
fn creating_and_joining_again_change_nothing() {
    let mut lesson = Lesson::with_pupils(2);
    assert_eq!(lesson.send(TEACHER, hello_of(TEACHER)), Ok(false));
    assert_eq!([TEACHER, 2].map(|person| lesson.join(person)), [Ok(false); 2]);
    let seats = [TEACHER, 1, 2, 3].map(|person| lesson.view(person).seat.map(|seat| seat.0));
    assert_eq!(seats, [Some(0), Some(1), Some(2), None]);
    assert_eq!(lesson.view(3).code.as_str(), "00000000");
}

#[test]
fn the_log_has_every_event_in_order_and_a_body_is_never_taken_for_one() {
    let mut lesson = Lesson::with_pupils(2);
    lesson.presence.gone = seats(&[2]);
    for (person, request) in
        [(1, append(0, "removed")), (1, away(2)), (TEACHER, append(0, "")), (TEACHER, remove(2))]
    {
        assert_eq!(lesson.send(person, request), Ok(true));
    }
    let expected = [
        (1, Joined),
        (2, Joined),
        (1, Said("removed".into())),
        (2, Away),
        (0, Said(String::new())),
        (2, Removed),
    ];
    let view = lesson.view(9);
    assert_eq!(view.entries, expected.map(|(seat, event)| ClassEntry(SeatNumber(seat), event)));
    assert_eq!(view.entries.iter().fold(Cursor::default(), Cursor::after_class_entry), view.end);
    assert_eq!(Room::decode(&lesson.room.encode(), None), Some(lesson.room));
}

#[test]
fn a_removed_pupil_is_told_so_cannot_come_back_and_leaves_a_place() {
    let mut lesson = Lesson::with_pupils(60);
    lesson.presence.here = seats(&[6, 7]);
    assert_eq!(lesson.join(61), refused(Reason::PupilsPerClass.at(60)));
    assert_eq!([(); 2].map(|()| lesson.send(TEACHER, remove(7))), [Ok(true), Ok(false)]);
    let view = lesson.view(7);
    assert_eq!((view.seat, view.removed, view.present), (None, true, seats(&[6])));
    assert!(!lesson.view(6).removed);
    let tries = [lesson.join(7), lesson.send(7, append(0, "back")), lesson.send(7, away(6))];
    assert_eq!(tries, [refused(Reason::Removed); 3]);
    assert_eq!((lesson.join(61), lesson.view(61).seat), (Ok(true), Some(SeatNumber(61))));
    assert_eq!(lesson.join(62), refused(Reason::PupilsPerClass.at(60)));
}

#[test]
fn a_class_runs_out_of_numbers_after_127_pupils() {
    let mut lesson = Lesson::with_pupils(1);
    for pupil in 1..127 {
        assert_eq!([lesson.send(TEACHER, remove(pupil)), lesson.join(pupil + 1)], [Ok(true); 2]);
    }
    assert_eq!(lesson.join(128), refused(Reason::JoinsPerClass.at(127)));
    lesson.presence.here = seats(&[127]);
    assert_eq!(lesson.view(127).present, seats(&[127]));
    assert_eq!(Room::decode(&lesson.room.encode(), None), Some(lesson.room));
}

#[test]
fn only_the_teacher_removes_and_closes_and_only_a_pupil_is_removed() {
    let mut lesson = Lesson::with_pupils(2);
    for request in [remove(2), close(true)] {
        assert_eq!(lesson.send(1, request.clone()), refused(Reason::NotTeacher));
        assert_eq!(lesson.send(9, request), refused(Reason::NoSeat));
    }
    for seat in [TEACHER, 3, 255] {
        assert_eq!(lesson.send(TEACHER, remove(seat)), refused(Reason::Malformed));
    }
    assert_eq!(Lesson::with_pupils(0).send(TEACHER, remove(1)), refused(Reason::Malformed));
}

#[test]
fn a_closed_class_refuses_only_newcomers() {
    let mut lesson = Lesson::with_pupils(1);
    let open = lesson.room.clone();
    assert_eq!([(); 2].map(|()| lesson.send(TEACHER, close(true))), [Ok(true), Ok(false)]);
    assert!(lesson.view(2).closed && !lesson.room.looks_like(&open));
    assert_eq!([2, 1].map(|pupil| lesson.join(pupil)), [refused(Reason::ClassClosed), Ok(false)]);
    assert_eq!(lesson.send(1, append(0, "plays on")), Ok(true));
    lesson.send(TEACHER, close(false)).unwrap();
    assert_eq!(lesson.join(2), Ok(true));
}

#[test]
fn only_a_seat_that_has_gone_is_marked_away_and_once_until_it_appends() {
    let mut lesson = Lesson::with_pupils(2);
    assert_eq!(lesson.send(1, away(2)), refused(Reason::NotAway));
    lesson.presence.gone = seats(&[2]);
    assert_eq!(lesson.send(2, away(2)), refused(Reason::NotAway));
    assert_eq!(lesson.send(9, away(2)), refused(Reason::NoSeat));
    assert_eq!([1, TEACHER].map(|person| lesson.send(person, away(2))), [Ok(true), Ok(false)]);
    assert_eq!(lesson.send(2, append(0, "back")), Ok(true));
    assert_eq!(lesson.send(TEACHER, away(2)), Ok(true));
}

#[test]
fn a_seat_that_has_used_up_its_entries_costs_nobody_else_theirs() {
    let mut lesson = Lesson::with_pupils(2);
    (0..2_000).for_each(|seq| assert_eq!(lesson.send(1, append(seq, "junk")), Ok(true)));
    assert_eq!(lesson.send(1, append(2_000, "junk")), refused(Reason::EntriesPerSeat.at(2_000)));
    let others =
        [lesson.send(2, append(0, "move")), lesson.join(3), lesson.send(TEACHER, remove(1))];
    assert_eq!(others, [Ok(true); 3]);
}

#[test]
fn each_kind_of_room_refuses_the_others_requests() {
    let mut lesson = Lesson::with_pupils(1);
    for request in [
        notify("endpoint"),
        Request::Ask { room: None, seat: Side::Host, secret: secret(9) },
        Request::Answer { room: None, petition: 1, allow: true },
        Request::Retract { room: None },
    ] {
        assert_eq!(lesson.send(1, request), refused(Reason::WrongKind));
    }
    for request in [remove(1), close(true), away(1)] {
        assert_eq!(Table::joined().send(HOST, request), refused(Reason::WrongKind));
    }
}
