use serde::{Deserialize, Serialize};

use super::{Face, Mode, Table};
use crate::bots::Level;
use crate::rules::{Format, Length, Mark, Opening};
use crate::saves::{Save, from_json, to_json};
use crate::slug::Slug;

/// The answer to "Who is playing".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponents {
    Bots,
    Phone,
    Online,
}

impl Slug for Opponents {
    const SLUGS: &'static [(Self, &'static str)] =
        &[(Self::Bots, "bots"), (Self::Phone, "phone"), (Self::Online, "online")];
}

/// The game page's five settings, and the switches that the device remembers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub opponents: Opponents,
    pub mark: Mark,
    pub length: Length,
    pub level: Level,
    pub opening: Opening,
    /// The present player's, then that of whoever shares the phone. They always differ.
    pub faces: [Face; 2],
    /// Where each of [`Face::ALL`] last played.
    pub last_tables: [Table; Face::ALL.len()],
    /// Who is given what older releases save.
    pub heir: Option<Face>,
    /// Sound and vibration.
    pub sound: bool,
    pub reads_aloud: bool,
    /// "Notify me", for every online match.
    pub notifies: bool,
    /// The phone lies between two players.
    pub flat: bool,
    /// A match has been played to its end here, so the app is worth offering to install.
    pub has_played: bool,
    /// The player has said no to that.
    pub has_declined_install: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            opponents: Opponents::Bots,
            mark: Mark::X,
            length: Length::Five,
            level: Level::Medium,
            opening: Opening::EachInTurn,
            faces: Face::STANDARD,
            last_tables: Face::ALL.map(Table::Bot),
            heir: None,
            sound: true,
            reads_aloud: false,
            notifies: false,
            flat: false,
            has_played: false,
            has_declined_install: false,
        }
    }
}

/// A new value for one of the game page's five settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Opponents(Opponents),
    Mark(Mark),
    Length(Length),
    Level(Level),
    Opening(Opening),
}

impl Settings {
    pub fn choose(&mut self, choice: Choice) {
        match choice {
            Choice::Opponents(opponents) => self.opponents = opponents,
            Choice::Mark(mark) => self.mark = mark,
            Choice::Length(length) => self.length = length,
            Choice::Level(level) => self.level = level,
            Choice::Opening(opening) => self.opening = opening,
        }
    }

    /// Taking the other's face swaps the two.
    pub fn choose_face(&mut self, person: usize, face: Face) {
        if self.faces[person] != face && self.faces.contains(&face) {
            self.faces.reverse();
        }
        self.faces[person] = face;
    }

    /// The present player, who was `old`, has taken everything to `new`.
    pub(super) fn rename(&mut self, old: Face, new: Face) {
        self.choose_face(0, new);
        self.heir = self.heir.map(|heir| heir.renamed(old, new));
        self.last_tables.swap(old as usize, new as usize);
        self.last_tables = self.last_tables.map(|table| table.renamed(old, new));
    }

    /// Where the present player last played.
    pub fn last_table(self) -> Table {
        self.last_tables[self.faces[0] as usize]
    }

    pub fn format(self) -> Format {
        Format { length: self.length, opening: self.opening }
    }

    /// The match that "Play" starts on this device, unless it is to be online.
    pub fn local_mode(self) -> Option<Mode> {
        match self.opponents {
            Opponents::Bots => Some(Mode::Bot { level: self.level, person: self.mark }),
            Opponents::Phone => Some(Mode::Phone { first: self.mark }),
            Opponents::Online => None,
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Record<'a> {
    version: u32,
    players: &'a str,
    mark: &'a str,
    games: &'a str,
    level: &'a str,
    opening: &'a str,
    sound: bool,
    flat: bool,
    played: bool,
    declined: Option<bool>,
    #[serde(borrow)]
    faces: Option<(&'a str, &'a str)>,
    aloud: Option<bool>,
    tables: Option<&'a str>,
    heir: Option<&'a str>,
    notify: Option<bool>,
}

impl Save for Settings {
    const VERSION: u32 = 4;

    fn encode(&self) -> Option<String> {
        to_json(&Record {
            version: Self::VERSION,
            players: self.opponents.slug(),
            mark: self.mark.slug(),
            games: self.length.slug(),
            level: self.level.slug(),
            opening: self.opening.slug(),
            sound: self.sound,
            flat: self.flat,
            played: self.has_played,
            declined: Some(self.has_declined_install),
            faces: Some(self.faces.map(Face::slug).into()),
            aloud: Some(self.reads_aloud),
            tables: Some(&self.last_tables.map(Table::name).join(" ")),
            heir: self.heir.map(Face::slug),
            notify: Some(self.notifies),
        })
    }

    fn decode(_version: u32, text: &str) -> Option<Self> {
        // Version 1 has no `declined` and no `faces`, version 2 no `aloud`, and version 3 ends
        // there.
        let record: Record = from_json(text)?;
        let mut last_tables = Face::ALL.map(Table::Bot);
        let names = record.tables.unwrap_or_default().split_terminator(' ');
        for (table, name) in last_tables.iter_mut().zip(names) {
            *table = Table::parse(name)?;
        }
        Some(Self {
            opponents: Slug::from_slug(record.players)?,
            mark: Slug::from_slug(record.mark)?,
            length: Slug::from_slug(record.games)?,
            level: Slug::from_slug(record.level)?,
            opening: Slug::from_slug(record.opening)?,
            faces: record.faces.map_or(Some(Face::STANDARD), Face::pair)?,
            last_tables,
            heir: record.heir.and_then(Face::from_slug),
            notifies: record.notify.unwrap_or_default(),
            sound: record.sound,
            reads_aloud: record.aloud.unwrap_or_default(),
            flat: record.flat,
            has_played: record.played,
            has_declined_install: record.declined.unwrap_or_default(),
        })
    }
}
