use super::{Match, Mode};
use crate::players::Face;
use crate::slug::Slug;

/// Whose match it is. Each table keeps one, so that starting a match never costs anyone else theirs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Table {
    Bot(Face),
    /// In the order of [`Face::ALL`], whoever sits nearest.
    Pair(Face, Face),
}

impl Table {
    /// The table of two people, or of one against a bot if they are the same.
    pub fn new(first: Face, second: Face) -> Self {
        match (first as usize).cmp(&(second as usize)) {
            std::cmp::Ordering::Equal => Self::Bot(first),
            std::cmp::Ordering::Less => Self::Pair(first, second),
            std::cmp::Ordering::Greater => Self::Pair(second, first),
        }
    }

    /// Where a match in `mode` is kept. A bot takes the second face's place.
    pub fn for_match(mode: Mode, [near, far]: [Face; 2]) -> Self {
        Self::new(near, if matches!(mode, Mode::Phone { .. }) { far } else { near })
    }

    pub fn of(played: &Match) -> Self {
        Self::for_match(played.mode, played.faces)
    }

    pub fn faces(self) -> [Face; 2] {
        match self {
            Self::Bot(face) => [face, face],
            Self::Pair(first, second) => [first, second],
        }
    }

    pub fn renamed(self, old: Face, new: Face) -> Self {
        let [first, second] = self.faces().map(|face| face.renamed(old, new));
        Self::new(first, second)
    }

    /// `tiger`, or `tiger-panda`.
    pub fn name(self) -> String {
        match self {
            Self::Bot(face) => face.slug().into(),
            Self::Pair(first, second) => format!("{}-{}", first.slug(), second.slug()),
        }
    }

    pub fn parse(name: &str) -> Option<Self> {
        let (first, second) = name.split_once('-').unwrap_or((name, name));
        Some(Self::new(Face::from_slug(first)?, Face::from_slug(second)?))
    }
}
