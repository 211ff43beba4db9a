use crate::model::{Face, Match, Mode, Slug};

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

    pub(in crate::model) fn of(played: &Match) -> Self {
        let [near, far] = played.faces;
        Self::new(near, if matches!(played.mode, Mode::Phone { .. }) { far } else { near })
    }

    pub(super) fn all() -> impl Iterator<Item = Self> {
        let with =
            |first: Face| Face::ALL[first as usize..].iter().map(move |&it| Self::new(first, it));
        Face::ALL.into_iter().flat_map(with)
    }

    pub(in crate::model) fn faces(self) -> [Face; 2] {
        match self {
            Self::Bot(face) => [face, face],
            Self::Pair(first, second) => [first, second],
        }
    }

    pub(in crate::model) fn renamed(self, old: Face, new: Face) -> Self {
        let [first, second] = self.faces().map(|face| face.renamed(old, new));
        Self::new(first, second)
    }

    /// `tiger`, or `tiger-panda`.
    pub(in crate::model) fn name(self) -> String {
        match self {
            Self::Bot(face) => face.slug().into(),
            Self::Pair(first, second) => format!("{}-{}", first.slug(), second.slug()),
        }
    }

    pub(in crate::model) fn parse(name: &str) -> Option<Self> {
        let (first, second) = name.split_once('-').unwrap_or((name, name));
        Some(Self::new(Face::from_slug(first)?, Face::from_slug(second)?))
    }
}
