use super::Slug;
use super::online::{BadInvite, find_invite, unescape};
use crate::coach::{Lesson, Puzzle};
use crate::protocol::Token;

/// A screen, as named by the address's fragment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Route {
    /// The game page.
    Home,
    Play,
    Watch,
    Room(Token),
    /// An invite that lost its end on the way.
    CutInvite,
    Review,
    /// "How to play", perhaps at one of its lessons.
    Learn(Option<Lesson>),
    Puzzles,
    Puzzle(Puzzle),
    Record,
}

impl Route {
    /// Reads a fragment. Tracking parameters are ignored, and anything unknown is the game page.
    pub fn parse(fragment: &str) -> Self {
        let plain = unescape(fragment);
        let mut words = plain
            .split(|letter: char| !letter.is_ascii_alphanumeric())
            .filter(|word| !word.is_empty());
        let (name, rest) = (words.next().unwrap_or_default(), words.next().unwrap_or_default());
        match (find_invite(fragment), name) {
            (Ok(room), _) => Self::Room(room),
            (_, "play") => Self::Play,
            (_, "watch") => Self::Watch,
            (_, "review") => Self::Review,
            (_, "record") => Self::Record,
            (_, "learn") => Self::Learn(Lesson::from_slug(rest)),
            (_, "puzzles") => {
                rest.parse().ok().and_then(Puzzle::find).map_or(Self::Puzzles, Self::Puzzle)
            }
            (Err(BadInvite::CutOff), _) => Self::CutInvite,
            _ => Self::Home,
        }
    }

    pub fn fragment(self) -> String {
        let (name, rest) = match &self {
            Self::Home => ("", ""),
            Self::Play => ("play", ""),
            Self::Watch => ("watch", ""),
            Self::Room(room) => ("room/", room.as_str()),
            Self::CutInvite => ("room/", ""),
            Self::Review => ("review", ""),
            Self::Learn(None) => ("learn", ""),
            Self::Learn(Some(lesson)) => ("learn/", lesson.slug()),
            Self::Puzzles => ("puzzles", ""),
            Self::Puzzle(puzzle) => ("puzzles/", &*puzzle.code().to_string()),
            Self::Record => ("record", ""),
        };
        ["#/", name, rest].concat()
    }

    /// Where the link leads that this screen passes on.
    pub fn shared(self) -> Option<Self> {
        self.room().map(Self::Room)
    }

    pub fn room(self) -> Option<Token> {
        match self {
            Self::Room(room) => Some(room),
            _ => None,
        }
    }
}
