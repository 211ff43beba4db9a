//! What no step may do to a browser's saves.

use std::collections::BTreeMap;

use crate::rules::Series;
use crate::tests::*;

/// Each key's text, at one moment.
#[derive(Debug, PartialEq)]
pub struct Snapshot(BTreeMap<String, String>);

impl Snapshot {
    pub fn of(browser: &Browser) -> Self {
        Self(browser.contents().texts.clone())
    }

    /// No match has lost a move, unless it was over or the player agreed. No secret has changed.
    pub fn assert_kept_in(&self, later: &Self, agrees_to_replace: bool) {
        for (key, old) in &self.0 {
            let Some(new) = later.0.get(key) else {
                let is_forgotten = agrees_to_replace || old.contains(r#""is_forgotten":true"#);
                let is_nobodys = || Profile::read(old).is_ok_and(|old| old.progress.is_empty());
                assert!(is_forgotten || is_nobodys(), "{key} has gone");
                continue;
            };
            if new == old {
                continue;
            }
            let is_kept = match key.as_str() {
                "match/bots" => true,
                key if key.starts_with("match/") => agrees_to_replace || keeps_match(old, new),
                key if key.starts_with("room/") => keeps_room(old, new),
                _ => true,
            };
            assert!(is_kept, "{key} was {old}\nand is now {new}");
        }
    }
}

fn keeps_match(old: &str, new: &str) -> bool {
    let [old, new] = [old, new].map(|text| SavedMatch::read(text).unwrap());
    !old.has_moves_to_lose() || continues(&old.series, &new.series)
}

fn keeps_room(old: &str, new: &str) -> bool {
    let [old, new] = [old, new].map(|text| SavedRoom::read(text).unwrap());
    let is_rematch = new.confirmed.round > old.confirmed.round;
    new.secret == old.secret
        && (is_rematch || continues(&old.confirmed.series, &new.confirmed.series))
}

fn continues(old: &Series, new: &Series) -> bool {
    write_moves(new.moves()).starts_with(&write_moves(old.moves()))
}
