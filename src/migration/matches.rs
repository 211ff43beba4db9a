//! `match:<table>`, version 4, and `match` and `watch` before it.

use serde::Deserialize;

use super::settings::Choices;
use super::{Old, pair};
use crate::players::{Mode, SavedMatch, Table};
use crate::rules::{Format, Series, Square};
use crate::saves::Save;
use crate::slug::Slug;

#[derive(Deserialize)]
struct Record {
    seed: u32,
    mode: String,
    mark: String,
    level: String,
    games: String,
    opening: String,
    moves: String,
    showing: usize,
    paused: bool,
    // Version 1 ends here.
    faces: Option<[String; 2]>,
    hinted: Option<usize>,
    // Version 3 ends here.
    seen: Option<bool>,
}

pub fn take(old: &mut Old, choices: &mut Choices) -> Vec<(Table, SavedMatch)> {
    let mut tables = Vec::new();
    for name in old.names("match:") {
        tables.extend(old.take(&format!("match:{name}"), 4, convert).map(|it| (table_of(&it), it)));
    }
    for key in ["match", "watch"] {
        // The last release kept here what it had already taken from there.
        let taken = old.take(&format!("taken:{key}"), 4, convert);
        let Some(mut older) = old.take(key, 4, convert).filter(|it| Some(it) != taken.as_ref())
        else {
            continue;
        };
        if let Mode::Bot { .. } = older.mode {
            older.players[0] = choices.heir;
        }
        let table = table_of(&older);
        for player in table.players() {
            choices.last_partners[player.index()] =
                table.players().into_iter().find(|&it| it != player);
        }
        tables.retain(|(at, newer)| *at != table || !may_replace(newer, &older));
        if tables.iter().all(|(at, _)| *at != table) {
            tables.push((table, older));
        }
    }
    tables
}

/// Unless `newer` has got further, or would be lost.
fn may_replace(newer: &SavedMatch, older: &SavedMatch) -> bool {
    let reach = |saved: &SavedMatch| (saved.series.moves().count(), saved.showing);
    if newer.seed == older.seed { reach(newer) < reach(older) } else { !newer.has_moves_to_lose() }
}

fn table_of(saved: &SavedMatch) -> Table {
    let [near, far] = saved.players;
    match saved.mode {
        Mode::Phone { .. } => Table::new(near, far),
        Mode::Watch { .. } => Table::Bots,
        Mode::Bot { .. } | Mode::Online { .. } => Table::Alone(near),
    }
}

fn convert(record: Record) -> Option<SavedMatch> {
    let (mark, level) = (Slug::from_slug(&record.mark)?, Slug::from_slug(&record.level));
    let mode = match record.mode.as_str() {
        "bot" => Mode::Bot { level: level?, person: mark },
        "phone" => Mode::Phone { first: mark },
        "watch" => Mode::Watch { level: level? },
        _ => return None,
    };
    let format = Format {
        length: Slug::from_slug(&record.games)?,
        opening: Slug::from_slug(&record.opening)?,
    };
    let saved = SavedMatch {
        players: pair(record.faces)?,
        seed: record.seed,
        mode,
        series: replay(format, &record.moves)?,
        showing: record.showing,
        paused: record.paused && matches!(mode, Mode::Watch { .. }),
        hinted: record.hinted,
        is_result_seen: record.seen.unwrap_or_default(),
    };
    saved.is_sound().then_some(saved)
}

/// `moves` has one digit a move.
pub fn replay(format: Format, moves: &str) -> Option<Series> {
    let mut series = Series::new(format);
    for digit in moves.chars() {
        series.play(Square::from_index(digit.to_digit(10)? as usize)?).ok()?;
    }
    Some(series)
}
