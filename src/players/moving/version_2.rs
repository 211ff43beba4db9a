//! Today's moving link: [`Packed`] in postcard's encoding, then its checksum, in base 32.

use base32::Alphabet;
use serde::{Deserialize, Serialize};

use super::{MovingLink, checksum, key_shapes, puzzle_codes};
use crate::coach::{Shape, Theme};
use crate::players::{
    Answer, Face, KeyStatus, PlayerId, Progress, Slip, Step, Tallies, clean_name,
};

const ALPHABET: Alphabet = Alphabet::Rfc4648Lower { padding: false };
/// Base 32 has eight digits for every five bytes.
const GROUP_BYTES: usize = 5;
const GROUP_DIGITS: usize = 8;

/// A link has to fit a QR code that a cheap camera can read. So each time is counted back from the
/// latest, and lists that every phone knows are left out.
#[derive(Serialize, Deserialize)]
struct Packed {
    ids: Vec<PlayerId>,
    face: Face,
    name: String,
    medals: Vec<Step>,
    stars: Vec<Theme>,
    games: Vec<(u32, Tallies)>,
    /// A bit for each puzzle.
    solved: u128,
    latest: u32,
    /// For each key position: its status, its latest answer and its latest miss.
    keys: Vec<(KeyStatus, Age, Age)>,
    slips: Vec<(Shape, bool, Age)>,
}

/// Seconds before the latest time, plus one. Zero is no time at all.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Age(u32);

pub fn write(link: &MovingLink) -> String {
    let mut bytes = postcard::to_allocvec(&pack(link)).expect("a link is plain data");
    bytes.extend(checksum(&bytes).to_be_bytes());
    bytes.resize(bytes.len().next_multiple_of(GROUP_BYTES), 0);
    base32::encode(ALPHABET, &bytes)
}

/// `digits` may run on into the words after the link, since the bytes say where they end.
pub fn read(digits: &[u8]) -> Option<MovingLink> {
    let groups = digits.chunks_exact(GROUP_DIGITS);
    let groups = groups.map_while(|group| base32::decode(ALPHABET, str::from_utf8(group).ok()?));
    let bytes = Vec::from_iter(groups.flatten());
    let (packed, rest) = postcard::take_from_bytes(&bytes).ok()?;
    let contents = &bytes[..bytes.len() - rest.len()];
    rest.starts_with(&checksum(contents).to_be_bytes()).then(|| unpack(packed))?
}

fn pack(link: &MovingLink) -> Packed {
    let Progress { games, solved, medals, keys, slips, .. } = &link.progress;
    let times = keys.answers.iter().map(|answer| answer.at).chain(slips.iter().map(|slip| slip.at));
    let latest = times.max().unwrap_or_default();
    let age = |time: u32| Age(if time == 0 { 0 } else { latest.saturating_sub(time) + 1 });
    let key = |shape| {
        let Answer { status, at, missed_at, .. } = keys.answer_to(shape);
        (status, age(at), age(missed_at))
    };
    let bits =
        (0..).zip(puzzle_codes()).map(|(bit, code)| u128::from(solved.contains(&code)) << bit);
    Packed {
        ids: link.ids.clone(),
        face: link.face,
        name: link.name.clone(),
        medals: medals.clone(),
        stars: keys.stars.clone(),
        games: games.clone().into_iter().collect(),
        solved: bits.sum(),
        latest,
        keys: key_shapes().map(key).collect(),
        slips: slips.iter().map(|slip| (slip.shape, slip.is_mended, age(slip.at))).collect(),
    }
}

fn unpack(packed: Packed) -> Option<MovingLink> {
    let Packed { ids, face, name, medals, stars, games, solved, latest, keys, slips } = packed;
    let time = |Age(age)| age.checked_sub(1).map_or(0, |age| latest.saturating_sub(age));
    let answers = key_shapes().zip(keys).map(|(shape, (status, at, missed_at))| Answer {
        shape,
        status,
        at: time(at),
        missed_at: time(missed_at),
    });
    let slip = |(shape, is_mended, at)| Slip { shape, is_mended, at: time(at) };
    let codes = (0..).zip(puzzle_codes()).filter(|(bit, _)| solved >> bit & 1 == 1);
    let mut progress = Progress {
        solved: codes.map(|(_, code)| code).collect(),
        medals,
        slips: slips.into_iter().map(slip).collect(),
        ..Progress::new(0)
    };
    progress.keys.answers.extend(answers.filter(|answer| answer.status != KeyStatus::Untried));
    progress.keys.stars = stars;
    progress.games.extend(games);
    (!ids.is_empty()).then_some(MovingLink { ids, face, name: clean_name(&name)?, progress })
}
