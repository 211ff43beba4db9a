//! When a seat has gone.

use super::class::{Lesson, seats};
use super::*;

/// Looks at a class of `pupils` at each of `times`. Gives who has gone by the last.
fn look(
    attendance: &mut Attendance,
    pupils: u8,
    here: &[u8],
    times: impl IntoIterator<Item = u32>,
) -> Seats {
    let room = Lesson::with_pupils(pupils).room;
    times.into_iter().for_each(|now| attendance.look(&room, seats(here), now));
    attendance.presence().gone
}

#[test]
fn a_seat_has_gone_30_seconds_after_it_was_first_seen_to_be_absent() {
    let attendance = &mut Attendance::default();
    look(attendance, 1, &[0, 1], [1_000]);
    assert_eq!(look(attendance, 1, &[0], 1_005..=1_035), seats(&[]));
    assert_eq!(look(attendance, 1, &[0], [1_036]), seats(&[1]));
    assert_eq!(look(attendance, 1, &[0, 1], [1_037]), seats(&[]));
}

#[test]
fn time_when_nobody_looked_is_nobodys_absence() {
    let attendance = &mut Attendance::default();
    assert_eq!(look(attendance, 1, &[0], 1_000..=1_030), seats(&[]));
    assert_eq!(look(attendance, 1, &[0], 1_046..=1_076), seats(&[]));
    assert_eq!(look(attendance, 1, &[0], [1_077]), seats(&[1]));
}

#[test]
fn a_newcomer_was_not_absent_before_they_joined() {
    let attendance = &mut Attendance::default();
    look(attendance, 0, &[0], 1_000..1_100);
    assert_eq!(look(attendance, 1, &[0], 1_100..=1_130), seats(&[]));
}
