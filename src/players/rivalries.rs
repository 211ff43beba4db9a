//! The tallies of matches between two people on this phone.

use serde::{Deserialize, Serialize};

use super::Face;
use crate::saves::{Save, from_json, to_json};
use crate::slug::Slug;

#[derive(Clone, Default, PartialEq)]
pub struct Rivalries {
    /// Most recently played first.
    pairs: Vec<Rivalry>,
    /// The id of the latest match counted.
    counted: Option<(u32, u32)>,
}

/// The matches that two faces have played against each other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rivalry {
    pub faces: [Face; 2],
    /// In the order of the faces.
    pub wins: [u32; 2],
    pub draws: u32,
}

impl Rivalries {
    pub(super) const NONE: Self = Self { pairs: Vec::new(), counted: None };

    pub fn all(&self) -> &[Rivalry] {
        &self.pairs
    }

    pub fn between(&self, faces: [Face; 2]) -> Rivalry {
        let found = self.pairs.iter().find(|rivalry| rivalry.is_between(faces));
        found.copied().unwrap_or(Rivalry { faces, wins: [0; 2], draws: 0 })
    }

    pub(super) fn count(&mut self, id: (u32, u32), faces: [Face; 2], winner: Option<Face>) {
        if self.counted.replace(id) != Some(id) {
            self.add(faces, winner, 1);
        }
    }

    /// Adds the matches that `other` has beyond `seen`.
    pub(super) fn take_up(&mut self, other: &Self, seen: &Self) {
        for rivalry in other.pairs.iter().rev() {
            let [first, second] = rivalry.faces;
            for winner in [Some(first), Some(second), None] {
                let before = seen.between(rivalry.faces).won_by(winner);
                if rivalry.won_by(winner) > before {
                    self.add(rivalry.faces, winner, rivalry.won_by(winner) - before);
                }
            }
        }
    }

    pub(super) fn rename(&mut self, old: Face, new: Face) {
        for rivalry in &mut self.pairs {
            rivalry.faces = rivalry.faces.map(|face| face.renamed(old, new));
        }
    }

    fn add(&mut self, faces: [Face; 2], winner: Option<Face>, matches: u32) {
        let mut rivalry = self.between(faces);
        let count = match rivalry.place_of(winner) {
            Some(place) => &mut rivalry.wins[place],
            None => &mut rivalry.draws,
        };
        *count = count.saturating_add(matches);
        self.pairs.retain(|rivalry| !rivalry.is_between(faces));
        self.pairs.insert(0, rivalry);
    }
}

impl Rivalry {
    /// The matches that `winner` has won, or with none the draws.
    pub fn won_by(self, winner: Option<Face>) -> u32 {
        self.place_of(winner).map_or(self.draws, |place| self.wins[place])
    }

    fn is_between(self, faces: [Face; 2]) -> bool {
        faces.iter().all(|face| self.faces.contains(face))
    }

    fn place_of(self, face: Option<Face>) -> Option<usize> {
        self.faces.iter().position(|&each| Some(each) == face)
    }

    /// `tiger panda 2 1 0;`
    fn text(self) -> String {
        let [first, second] = self.faces.map(Face::slug);
        let [won, lost] = self.wins;
        format!("{first} {second} {won} {lost} {};", self.draws)
    }

    fn parse(text: &str) -> Option<Self> {
        let mut words = text.split(' ');
        let faces = Face::pair((words.next()?, words.next()?))?;
        let mut number = || words.next()?.parse().ok();
        Some(Self { faces, wins: [number()?, number()?], draws: number()? })
    }
}

#[derive(Serialize, Deserialize)]
struct Record<'a> {
    version: u32,
    counted: Option<(u32, u32)>,
    rivalries: Option<&'a str>,
}

impl Save for Rivalries {
    /// Up to version 3 they were part of the phone's progress.
    const VERSION: u32 = 4;

    fn encode(&self) -> Option<String> {
        let pairs: String = self.pairs.iter().map(|rivalry| rivalry.text()).collect();
        to_json(&Record { version: Self::VERSION, counted: self.counted, rivalries: Some(&pairs) })
    }

    fn decode(_version: u32, text: &str) -> Option<Self> {
        let record: Record = from_json(text)?;
        let pairs = record.rivalries.unwrap_or_default().split_terminator(';');
        Some(Self {
            pairs: pairs.map(Rivalry::parse).collect::<Option<_>>()?,
            counted: record.counted,
        })
    }
}
