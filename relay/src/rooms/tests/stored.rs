//! A room through a store and back.

use super::*;

#[test]
fn what_a_move_stores_stays_short_and_the_runs_give_back_the_log() {
    let (mut whole, mut stored) = (Table::joined(), Table::joined());
    let mut runs = Vec::new();
    for seq in 0..2_000 {
        whole.append(HOST, seq);
        stored.append(HOST, seq);
        for (number, run) in stored.room.take_runs() {
            assert_eq!(
                (number as usize, run.len() < 10 * RUN_ENTRIES as usize),
                (runs.len(), true)
            );
            runs.push(run);
        }
        let text = stored.room.encode();
        assert!(text.len() < 320 + 10 * RUN_ENTRIES as usize, "{text}");
        assert_eq!(Room::decode(&text, None).as_ref(), Some(&stored.room));
    }
    let log = Log::decode(&runs).unwrap().joined(stored.room.log());
    assert_eq!(log.as_ref(), Some(whole.room.log()));
    runs.remove(1);
    assert_eq!(Log::decode(&runs), None);
}

#[test]
fn a_view_from_a_part_names_the_entry_that_it_needs() {
    let mut table = Table::hosted();
    (0..20).for_each(|seq| table.append(HOST, seq));
    let whole = table.room.log().clone();
    table.room.take_runs();
    let view_with = |held| {
        let mut connection = connect(HOST);
        let ping = Request::Ping { room: None, held };
        apply(&mut connection, Some(&table.room), &ping, 0).unwrap();
        connection
            .view_from(&table.room, table.room.log(), Seats::default(), 0)
            .map(|reply| view_of_two(reply).from)
    };
    let held = [15, 16, 20].map(|length| whole.cursor_at(length).unwrap());
    assert_eq!(held.map(view_with), [Err(15), Ok(16), Ok(20)]);
    assert_eq!([Cursor(18, 7), Cursor(21, 7)].map(view_with), [Err(0), Err(0)]);
}

#[test]
fn a_room_from_a_later_release_is_not_read() {
    let text = Table::hosted().room.encode();
    assert_eq!(Room::decode(&text.replace(r#""version":4"#, r#""version":5"#), None), None);
}
