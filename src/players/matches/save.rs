//! A local match as it is stored: only choices and moves. Reading replays them through the rules,
//! so an impossible state cannot be loaded.

use serde::{Deserialize, Serialize};

use super::{Match, Mode};
use crate::players::Face;
use crate::rules::Format;
use crate::saves::{Save, from_json, to_json};
use crate::slug::{Slug, replay, write_moves};

#[derive(Serialize, Deserialize)]
struct Record<'a> {
    version: u32,
    seed: u32,
    mode: &'a str,
    mark: &'a str,
    level: &'a str,
    games: &'a str,
    opening: &'a str,
    moves: &'a str,
    showing: u32,
    paused: bool,
    #[serde(borrow)]
    faces: Option<(&'a str, &'a str)>,
    hinted: Option<u32>,
    seen: Option<bool>,
}

impl Save for Match {
    const VERSION: u32 = 4;

    fn encode(&self) -> Option<String> {
        let (mode, level) = match self.mode {
            Mode::Bot { level, .. } => ("bot", level.slug()),
            Mode::Phone { .. } => ("phone", ""),
            Mode::Watch { level } => ("watch", level.slug()),
            Mode::Online { .. } => unreachable!("a room has a save of its own"),
        };
        to_json(&Record {
            version: Self::VERSION,
            seed: self.seed,
            mode,
            mark: self.mode.near().slug(),
            level,
            games: self.series.format().length.slug(),
            opening: self.series.format().opening.slug(),
            moves: &write_moves(self.series.moves()),
            showing: self.showing as u32,
            paused: self.paused,
            faces: Some(self.faces.map(Face::slug).into()),
            hinted: self.hinted.map(|moves| moves as u32),
            seen: Some(self.is_result_seen),
        })
    }

    fn decode(_version: u32, text: &str) -> Option<Self> {
        // Version 1 has no `faces`, version 2 no `hinted`, and version 3 no `seen`.
        let record: Record = from_json(text)?;
        let mark = Slug::from_slug(record.mark)?;
        let level = Slug::from_slug(record.level);
        let mode = match record.mode {
            "bot" => Mode::Bot { level: level?, person: mark },
            "phone" => Mode::Phone { first: mark },
            "watch" => Mode::Watch { level: level? },
            _ => return None,
        };
        let format = Format {
            length: Slug::from_slug(record.games)?,
            opening: Slug::from_slug(record.opening)?,
        };
        let faces = record.faces.map_or(Some(Face::STANDARD), Face::pair)?;
        let mut saved = Self::new(record.seed, mode, faces, format);
        replay(&mut saved.series, record.moves)?;
        saved.showing = record.showing as usize;
        saved.hinted = record.hinted.map(|moves| moves as usize);
        saved.is_result_seen = record.seen.unwrap_or_default();
        saved.paused = record.paused && matches!(mode, Mode::Watch { .. });
        (saved.showing < saved.series.games().len()).then_some(saved)
    }
}
