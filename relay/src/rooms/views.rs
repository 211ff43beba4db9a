//! What one socket is shown of its room.

use super::class::Class;
use super::connection::Connection;
use super::log::Log;
use super::room::Room;
use crate::protocol::{
    ClassEntry, ClassView, Cursor, Entry, PAGE_BYTES, PAGE_ENTRIES, Petition, Reply, Seats, Side,
    View,
};

/// The lines of some entries, and the index of the first.
struct Page<'a> {
    from: u32,
    lines: Vec<&'a str>,
}

impl Connection {
    /// The room's view, with the next page of entries that this socket lacks. `room` must have its
    /// whole log.
    pub fn view(&mut self, room: &Room, present: Seats, now: u32) -> Reply {
        self.view_from(room, &room.log, present, now).expect("the room has its whole log")
    }

    /// The same, from a `part` of the log. If that will not do, gives the index of the first entry
    /// that is needed.
    pub fn view_from(
        &mut self,
        room: &Room,
        part: &Log,
        present: Seats,
        now: u32,
    ) -> Result<Reply, u32> {
        let page = self.next_page(room, part)?;
        Ok(match room.class {
            Some(class) => Reply::Class(self.view_of_class(room, class, page, present)),
            None => Reply::Room(self.view_of_two(room, page, present, now)),
        })
    }

    /// Whether the last view of `room` was not its last page.
    pub fn is_behind(&self, room: &Room) -> bool {
        self.held != room.end()
    }

    /// A socket whose log is not a beginning of the room's starts again from the first entry.
    fn next_page<'a>(&mut self, room: &Room, part: &'a Log) -> Result<Page<'a>, u32> {
        let is_astray = part.cursor_at(self.held.0).is_some_and(|cursor| cursor != self.held);
        if is_astray || self.held.0 > room.end().0 {
            self.held = Cursor::default();
        }
        let from = self.held.0;
        part.cursor_at(from).ok_or(from)?;
        let mut bytes = 0;
        let fits = |line: &&str| {
            bytes += line.len();
            bytes <= PAGE_BYTES
        };
        let lines: Vec<_> = part.lines_from(from).take(PAGE_ENTRIES).take_while(fits).collect();
        self.held = part.cursor_at(from + lines.len() as u32).ok_or(from)?;
        Ok(Page { from, lines })
    }

    fn view_of_two(&mut self, room: &Room, page: Page, present: Seats, now: u32) -> View {
        let seat = self.seat(room).and_then(|seat| room.side_of(seat));
        let entries = page.lines.into_iter().filter_map(Side::of_line);
        View {
            id: self.room,
            setup: room.setup.clone(),
            seat,
            joined: room.is_joined(),
            present: Side::ALL.map(|side| present.contains(side)),
            petition: room.petition.map(|open| Petition {
                id: open.id,
                seat: open.seat,
                yours: self.key == Some(open.key),
            }),
            from: page.from,
            entries: entries.map(|(side, body)| Entry(side, body.into())).collect(),
            end: room.end(),
            push_key: if self.is_behind(room) {
                self.push_key.clone()
            } else {
                self.push_key.take()
            },
            notified: seat.is_some_and(|seat| room.subscription(seat).is_some()),
            // Another server's clock may be ahead of this one's.
            ages: room.times.iter().map(|&time| now.saturating_sub(time)).collect(),
        }
    }

    fn view_of_class(&self, room: &Room, class: Class, page: Page, present: Seats) -> ClassView {
        ClassView {
            id: self.room,
            setup: room.setup.clone(),
            code: class.code,
            seat: self.seat(room),
            removed: self.is_removed(room),
            closed: class.is_closed,
            // A removed pupil's presence has yet to lapse.
            present: present & room.members(),
            from: page.from,
            entries: page.lines.into_iter().filter_map(ClassEntry::of_line).collect(),
            end: room.end(),
        }
    }
}
