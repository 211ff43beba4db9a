//! The stored formats, which `docs/formats.md` describes.
//!
//! A save holds only choices and moves. Reading replays them through the rules, so an impossible
//! state cannot be loaded.

use serde::{Deserialize, Serialize};

use super::code::{read_moves, write_moves};
use super::{Coded, Mode, Notice, Settings, Table};
use crate::rules::Format;

pub const VERSION: u32 = 1;
/// Several times any real save. It also bounds the parser's recursion, which has no limit itself.
const MAX_BYTES: usize = 1024;

/// A value that is kept between visits, as a JSON record with a `version`.
pub trait Save: Sized {
    type Record<'a>: Serialize + Deserialize<'a>;

    fn to_record(&self) -> Self::Record<'_>;
    fn from_record(record: Self::Record<'_>) -> Option<Self>;

    fn encode(&self) -> String {
        let mut buffer = [0; MAX_BYTES];
        let length =
            serde_json_core::to_slice(&self.to_record(), &mut buffer).expect("a save fits");
        str::from_utf8(&buffer[..length]).unwrap_or_default().into()
    }

    fn decode(text: &str) -> Result<Self, Notice> {
        check_version(text)?;
        let record = serde_json_core::from_str(text).ok();
        record.and_then(|(record, _)| Self::from_record(record)).ok_or(Notice::DamagedSave)
    }
}

/// Every version has its number first, so nothing else of a newer format need be understood.
fn check_version(text: &str) -> Result<(), Notice> {
    let mut words =
        text.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let version = words.find(|&word| word == "version").and(words.next());
    match version.and_then(|version| version.parse().ok()) {
        Some(VERSION) if text.len() <= MAX_BYTES => Ok(()),
        Some(version) if version > VERSION => Err(Notice::NewerSave),
        _ => Err(Notice::DamagedSave),
    }
}

#[derive(Serialize, Deserialize)]
pub struct SettingsRecord<'a> {
    version: u32,
    players: &'a str,
    mark: &'a str,
    games: &'a str,
    level: &'a str,
    opening: &'a str,
    sound: bool,
    flat: bool,
    played: bool,
}

impl Save for Settings {
    type Record<'a> = SettingsRecord<'a>;

    fn to_record(&self) -> SettingsRecord<'_> {
        SettingsRecord {
            version: VERSION,
            players: self.players.code(),
            mark: self.mark.code(),
            games: self.length.code(),
            level: self.level.code(),
            opening: self.opening.code(),
            sound: self.sound,
            flat: self.flat,
            played: self.has_played,
        }
    }

    fn from_record(record: SettingsRecord) -> Option<Self> {
        Some(Self {
            players: Coded::from_code(record.players)?,
            mark: Coded::from_code(record.mark)?,
            length: Coded::from_code(record.games)?,
            level: Coded::from_code(record.level)?,
            opening: Coded::from_code(record.opening)?,
            sound: record.sound,
            flat: record.flat,
            has_played: record.played,
        })
    }
}

#[derive(Serialize, Deserialize)]
pub struct TableRecord<'a> {
    version: u32,
    seed: u32,
    mode: &'a str,
    mark: &'a str,
    level: &'a str,
    games: &'a str,
    opening: &'a str,
    moves: String,
    showing: u32,
    paused: bool,
}

impl Save for Table {
    type Record<'a> = TableRecord<'a>;

    fn to_record(&self) -> TableRecord<'_> {
        let (mode, level) = match self.mode {
            Mode::Bot { level, .. } => ("bot", level.code()),
            Mode::Phone { .. } => ("phone", ""),
            Mode::Watch { level } => ("watch", level.code()),
            Mode::Online { .. } => unreachable!("a room has a save of its own"),
        };
        TableRecord {
            version: VERSION,
            seed: self.seed,
            mode,
            mark: self.mode.near().code(),
            level,
            games: self.series.format().length.code(),
            opening: self.series.format().opening.code(),
            moves: write_moves(self.series.moves()),
            showing: self.showing as u32,
            paused: self.paused,
        }
    }

    fn from_record(record: TableRecord) -> Option<Self> {
        let (mark, level) = (Coded::from_code(record.mark)?, Coded::from_code(record.level));
        let mode = match record.mode {
            "bot" => Mode::Bot { level: level?, person: mark },
            "phone" => Mode::Phone { first: mark },
            "watch" => Mode::Watch { level: level? },
            _ => return None,
        };
        let format = Format {
            length: Coded::from_code(record.games)?,
            opening: Coded::from_code(record.opening)?,
        };
        let mut table = Self::new(record.seed, mode, format);
        for square in read_moves(&record.moves) {
            table.series.play(square?).ok()?;
        }
        table.showing = record.showing as usize;
        table.paused = record.paused && matches!(mode, Mode::Watch { .. });
        (table.showing < table.series.games().len()).then_some(table)
    }
}

/// The language that the player chose. The page's loader reads this save too.
#[derive(Clone, Serialize, Deserialize)]
pub struct ChosenLanguage {
    version: u32,
    pub language: String,
}

impl ChosenLanguage {
    pub fn new(code: &str) -> Self {
        Self { version: VERSION, language: code.into() }
    }
}

impl Save for ChosenLanguage {
    type Record<'a> = Self;

    fn to_record(&self) -> Self {
        self.clone()
    }

    fn from_record(record: Self) -> Option<Self> {
        Some(record)
    }
}
