use super::invite::{BadInvite, find_invite, unescape};
use super::{Deck, Slug};
use crate::coach::{Illustration, Lesson, Puzzle};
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
    /// The contents of "How to play".
    Lessons,
    Lesson(Lesson),
    Puzzles,
    Puzzle(Puzzle),
    /// The link to a lesson, and its QR code.
    ShareLesson(Lesson),
    SharePuzzle(Puzzle),
    Path,
    Drill(Deck),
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
        let is_shared = plain.ends_with("/share");
        match (find_invite(fragment), name) {
            (Ok(room), _) => Self::Room(room),
            (_, "play") => Self::Play,
            (_, "watch") => Self::Watch,
            (_, "review") => Self::Review,
            (_, "record") => Self::Record,
            (_, "path") => match rest {
                "keys" => Self::Drill(Deck::Keys),
                "slips" => Self::Drill(Deck::Slips),
                _ => Self::Path,
            },
            (_, "learn") => match Lesson::from_slug(rest) {
                Some(lesson) if is_shared => Self::ShareLesson(lesson),
                Some(lesson) => Self::Lesson(lesson),
                None => Self::Lessons,
            },
            (_, "puzzles") => match rest.parse().ok().and_then(Puzzle::find) {
                Some(puzzle) if is_shared => Self::SharePuzzle(puzzle),
                Some(puzzle) => Self::Puzzle(puzzle),
                None => Self::Puzzles,
            },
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
            Self::Lessons => ("learn", ""),
            Self::Lesson(lesson) => ("learn/", lesson.slug()),
            Self::Puzzles => ("puzzles", ""),
            Self::Puzzle(puzzle) => ("puzzles/", &*puzzle.code().to_string()),
            Self::ShareLesson(lesson) => return Self::Lesson(*lesson).fragment() + "/share",
            Self::SharePuzzle(puzzle) => return Self::Puzzle(*puzzle).fragment() + "/share",
            Self::Path => ("path", ""),
            Self::Drill(Deck::Keys) => ("path/", "keys"),
            Self::Drill(Deck::Slips) => ("path/", "slips"),
            Self::Record => ("record", ""),
        };
        ["#/", name, rest].concat()
    }

    /// Where the link leads that this screen passes on.
    pub fn shared(self) -> Option<Self> {
        match self {
            Self::Room(_) => Some(self),
            Self::ShareLesson(lesson) => Some(Self::Lesson(lesson)),
            Self::SharePuzzle(puzzle) => Some(Self::Puzzle(puzzle)),
            _ => None,
        }
    }

    /// The puzzle on this screen, which may be a lesson's exercise.
    pub fn puzzle(self) -> Option<Puzzle> {
        match self {
            Self::Puzzle(puzzle) => Some(puzzle),
            Self::Lesson(lesson) => match lesson.illustration() {
                Illustration::Exercise(puzzle) => Some(puzzle),
                Illustration::Figure(_) => None,
            },
            _ => None,
        }
    }

    pub fn room(self) -> Option<Token> {
        match self {
            Self::Room(room) => Some(room),
            _ => None,
        }
    }
}
