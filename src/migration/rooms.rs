//! `seat:<id>`, version 3, and `room:<id>` before it. Each held its friend, who had no id, and none said
//! whose seat it was.

use percent_encoding::percent_decode_str;
use relay::{Side, Token};
use serde::Deserialize;

use super::matches::replay;
use super::settings::Choices;
use super::{Old, original_of};
use crate::online::{Body, Offer, OwnPetition, RoomState, SavedRoom, Setup};
use crate::players::add_new;
use crate::players::{Face, Friend, Friends, PlayerId, Slot, Wins, fingerprint};
use crate::slug::Slug;

#[derive(Deserialize)]
struct Record {
    secret: Token,
    seat: Option<Side>,
    created: bool,
    joined: bool,
    closed: bool,
    setup: String,
    round: u32,
    moves: String,
    offered: Option<Side>,
    left: Option<Side>,
    /// Bodies, each ended by `;`.
    pending: String,
    showing: (u32, usize),
    // Version 1 ends here.
    claim: Option<OwnPetition>,
    used: Option<u32>,
    moved: Option<u32>,
    missing: Option<u32>,
    /// Each seat's face and latest reaction, as bodies.
    said: Option<[String; 2]>,
    won: Option<[u32; 2]>,
    // Version 2 ends here.
    declined: Option<bool>,
    made: Option<u32>,
    /// Percent-encoded.
    name: Option<String>,
    face: Option<String>,
    number: Option<u32>,
    earlier: Option<[u32; 2]>,
    seen: Option<String>,
    rewound: Option<bool>,
    forgotten: Option<bool>,
}

/// The room, and what was kept of its friend.
struct Seat {
    room: SavedRoom,
    face: Option<Face>,
    name: String,
    /// In the rooms whose place it took.
    earlier: Wins,
}

/// Each room with its new key, and each player's friends. `known` are those who have played here.
pub fn take(
    old: &mut Old,
    choices: &Choices,
    known: &[Slot],
) -> (Vec<(String, SavedRoom)>, [Friends; Slot::COUNT]) {
    let id_in = |key: &str| {
        let key = original_of(key).unwrap_or(key);
        key.strip_prefix("seat:").or(key.strip_prefix("room:"))?.parse().ok()
    };
    let mut ids = Vec::<Token>::new();
    add_new(&mut ids, &Vec::from_iter(old.texts.keys().filter_map(|key| id_in(key))));
    let (mut rooms, mut friends) = (Vec::new(), <[Friends; Slot::COUNT]>::default());
    for id in ids {
        let older = format!("room:{id}");
        let keys = [format!("seat:{id}"), older.clone()].into_iter().chain(old.copies_of(&older));
        let Some(mut seat) = keys.filter_map(|key| old.take(&key, 3, convert)).reduce(either)
        else {
            continue;
        };
        let owner = owner(id, &seat.room, choices, known);
        seat.room.owner = Some(owner);
        if let Some(friend) = friend(id, &seat) {
            let place =
                if seat.room.is_joined { &mut seat.room.friend } else { &mut seat.room.invited };
            *place = Some(friend.id);
            friends[owner.index()].add(friend);
        }
        rooms.push((SavedRoom::key(id), seat.room));
    }
    (rooms, friends)
}

/// The newer, with the older's unsent moves. But only the older may hold the seat.
fn either(mut newer: Seat, older: Seat) -> Seat {
    if newer.room.secret == older.room.secret {
        newer.room.pending.extend(older.room.pending);
        newer.room.apply_pending();
    } else if newer.room.seat.is_none() && older.room.seat.is_some() {
        return older;
    }
    newer
}

/// The seat's animal was its player's, unless the host had that and the guest was given another.
fn owner(id: Token, room: &SavedRoom, choices: &Choices, known: &[Slot]) -> Slot {
    let state = &room.confirmed;
    let own = room.seat.and_then(|seat| state.sitter(seat).face);
    let Some(own) = own.filter(|_| choices.is_saved || known.len() > 1) else {
        return choices.heir;
    };
    let luck: usize = id.as_str().bytes().map(usize::from).sum();
    let hosts = state.face_of(Side::Host);
    let given = Face::ALL[(hosts as usize + 1 + luck % (Slot::COUNT - 1)) % Slot::COUNT];
    let was_given = room.seat == Some(Side::Guest) && own == given;
    Slot::first_of(if was_given && known.contains(&Slot::first_of(hosts)) { hosts } else { own })
}

fn friend(id: Token, seat: &Seat) -> Option<Friend> {
    let room = &seat.room;
    let side = room.seat.filter(|_| !room.is_forgotten)?;
    let face = if room.is_joined { room.confirmed.face_of(!side) } else { seat.face? };
    let wins = [
        (fingerprint(&[id.as_str()]), room.confirmed.wins(side)),
        (fingerprint(&[id.as_str(), "earlier"]), seat.earlier),
    ];
    Some(Friend {
        lacks_id: true,
        old_rooms: vec![id],
        nickname: seat.name.clone(),
        number: room.invite_number,
        wins: wins.into(),
        ..Friend::new(PlayerId(id), face)
    })
}

fn convert(record: Record) -> Option<Seat> {
    let setup = Setup::parse(&record.setup)?;
    let series = replay(setup.format, &record.moves)?;
    let mut state = RoomState { round: record.round, series, ..RoomState::new(setup) };
    let (said, won) = (record.said.unwrap_or_default(), record.won.unwrap_or_default());
    for side in Side::ALL {
        state.sitter_mut(side).matches_won = won[side.index()];
        bodies(&said[side.index()])?.iter().for_each(|body| _ = state.apply(side, body));
    }
    let is_declined = record.declined.unwrap_or_default();
    state.offer = record.offered.map(|by| Offer { by, number: 1, is_declined });
    state.left_by = record.left;
    let seen = match record.seen.as_deref().map(Body::parse) {
        Some(Some(Body::React(reaction, moment))) => Some((reaction, moment)),
        Some(_) => None,
        None => record.seat.and_then(|seat| state.sitter(!seat).reaction),
    };
    let [own, theirs] = record.earlier.unwrap_or_default();
    Some(Seat {
        face: record.face.and_then(|face| Face::from_slug(&face)),
        name: percent_decode_str(&record.name.unwrap_or_default()).decode_utf8_lossy().into(),
        earlier: Wins { own, theirs },
        room: SavedRoom {
            secret: Some(record.secret),
            seat: record.seat,
            invite_number: record.number.unwrap_or_default().max(1),
            pending: bodies(&record.pending)?,
            showing: record.showing,
            petition: record.claim,
            seen,
            used: record.used.unwrap_or_default(),
            since: record.moved.or(record.made),
            missing_since: record.missing,
            is_created: record.created,
            is_joined: record.joined,
            is_closed: record.closed,
            is_rewound: record.rewound.unwrap_or_default(),
            is_forgotten: record.forgotten.unwrap_or_default(),
            ..SavedRoom::new(state)
        },
    })
}

fn bodies(text: &str) -> Option<Vec<Body>> {
    text.split_terminator(';').map(Body::parse).collect()
}
