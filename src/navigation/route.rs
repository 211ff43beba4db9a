//! Each screen's address.

use relay::{Code, Token};

use super::book_address;
use crate::coach::{Deck, Lesson, Puzzle, Rung, Sketch, Theme};
use crate::online::{BadInvite, code_in_link, find_invite};
use crate::pasted::unescape;
use crate::players::Face;
use crate::slug::Slug;

/// A screen, as named by the address's fragment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Route {
    /// The game page.
    Home,
    /// The match that the present player last played in.
    Play,
    /// Another of their matches, by its two animals, or by one twice. It leads to [`Route::Play`].
    Resume([Face; 2]),
    Watch,
    Room(Token),
    /// An invite that lost its end on the way.
    CutInvite,
    /// It has no code if its address has lost that.
    Class(Option<Code>),
    /// Of this game of the match below it. The address does not say which.
    Review(Option<usize>),
    /// The contents of "How to play".
    Lessons,
    Lesson(Lesson),
    Puzzles,
    Puzzle(Puzzle),
    Teachers,
    /// A rung of puzzles to print.
    Worksheet(Rung),
    /// The exercise book. It has no sketch if its address could not be read.
    Book(Option<Sketch>),

    Path,
    Certificate,
    Drill(Deck),
    Record,
    /// Changing animal, and clearing.
    Clear,
    Picker(Picking),
    /// A link, and its QR code.
    Share(Shared),
    /// A moving link, opened. The link is too long for a route, so the [`super::History`] has it.
    MovingLink,
}

/// What a link is being passed on for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shared {
    Lesson(Lesson),
    Puzzle(Puzzle),
    Book(Sketch),
    /// The present player, on their way to another phone.
    Player,
}

/// What an animal is being picked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Picking {
    /// To be the present player.
    Own,
    /// To share the phone with them.
    Other,
    /// To take over all that they have.
    Unused,
}

impl Route {
    /// Reads a fragment. Tracking parameters are ignored, and anything unknown is the game page.
    pub fn parse(fragment: &str) -> Self {
        let invite = find_invite(fragment);
        if let Ok(room) = invite {
            return Self::Room(room);
        }
        let plain = unescape(fragment);
        let mut words = plain
            .split(|letter: char| !letter.is_ascii_alphanumeric())
            .filter(|word| !word.is_empty());
        let name = words.next().unwrap_or_default();
        let rest = words.next().unwrap_or_default();
        let last = words.next().unwrap_or_default();
        let is_shared = plain.ends_with("/share");
        match name {
            "play" => Face::from_slug(rest).map_or(Self::Play, |first| {
                Self::Resume([first, Face::from_slug(last).unwrap_or(first)])
            }),
            "watch" => Self::Watch,
            "teachers" => Self::Teachers,
            "class" => Self::Class(code_in_link(fragment).flatten()),
            "review" => Self::Review(None),
            "record" => match rest {
                "clear" => Self::Clear,
                "animal" => Self::Picker(Picking::Unused),
                "link" => Self::Share(Shared::Player),
                _ => Self::Record,
            },
            "players" if rest == "other" => Self::Picker(Picking::Other),
            "players" => Self::Picker(Picking::Own),
            "move" => Self::MovingLink,
            "path" => match rest {
                "keys" => Self::Drill(Theme::from_slug(last).map_or(Deck::Keys, Deck::Stage)),
                "certificate" => Self::Certificate,
                "slips" => Self::Drill(Deck::Slips),
                _ => Self::Path,
            },
            "learn" => match Lesson::from_slug(rest) {
                Some(lesson) if is_shared => Self::Share(Shared::Lesson(lesson)),
                Some(lesson) => Self::Lesson(lesson),
                None => Self::Lessons,
            },
            "puzzles" if rest == "print" => {
                Rung::from_slug(last).map_or(Self::Puzzles, Self::Worksheet)
            }
            "puzzles" => rest.parse().map_or(Self::Puzzles, |code| Self::of_code(code, is_shared)),
            "book" => match book_address::read(fragment) {
                Some(sketch) if is_shared => Self::Share(Shared::Book(sketch)),
                sketch => Self::Book(sketch),
            },
            _ if invite == Err(BadInvite::CutOff) => Self::CutInvite,
            _ => Self::Home,
        }
    }

    /// The puzzle with this code. Any other board opens in the exercise book.
    fn of_code(code: u32, is_shared: bool) -> Self {
        match (Puzzle::find(code), Sketch::from_code(code)) {
            (Some(puzzle), _) if is_shared => Self::Share(Shared::Puzzle(puzzle)),
            (Some(puzzle), _) => Self::Puzzle(puzzle),
            (None, None) => Self::Puzzles,
            (None, sketch) => Self::Book(sketch),
        }
    }

    pub fn fragment(self) -> String {
        match self {
            Self::Home => "#/".into(),
            Self::Play => "#/play".into(),
            Self::Resume([first, second]) if first == second => format!("#/play/{}", first.slug()),
            Self::Resume([first, second]) => format!("#/play/{}-{}", first.slug(), second.slug()),
            Self::Watch => "#/watch".into(),
            Self::Room(room) => format!("#/room/{}", room.as_str()),
            Self::CutInvite => "#/room/".into(),
            Self::Class(code) => format!("#/class/{}", code.as_ref().map_or("", Code::as_str)),
            Self::Review(_) => "#/review".into(),
            Self::Lessons => "#/learn".into(),
            Self::Teachers => "#/teachers".into(),
            Self::Lesson(lesson) => format!("#/learn/{}", lesson.slug()),
            Self::Puzzles => "#/puzzles".into(),
            Self::Puzzle(puzzle) => format!("#/puzzles/{}", puzzle.code()),
            Self::Share(Shared::Lesson(lesson)) => Self::Lesson(lesson).fragment() + "/share",
            Self::Share(Shared::Puzzle(puzzle)) => Self::Puzzle(puzzle).fragment() + "/share",
            Self::Worksheet(rung) => format!("#/puzzles/print/{}", rung.slug()),
            Self::Book(sketch) => sketch.map_or("#/book/-".into(), book_address::write),
            Self::Share(Shared::Book(sketch)) => book_address::write(sketch) + "/share",
            Self::Certificate => "#/path/certificate".into(),
            Self::Drill(Deck::Stage(theme)) => format!("#/path/keys/{}", theme.slug()),
            Self::Path => "#/path".into(),
            Self::Drill(Deck::Keys) => "#/path/keys".into(),
            Self::Drill(Deck::Slips) => "#/path/slips".into(),
            Self::Record => "#/record".into(),
            Self::Clear => "#/record/clear".into(),
            Self::Picker(Picking::Own) => "#/players".into(),
            Self::Picker(Picking::Other) => "#/players/other".into(),
            Self::Picker(Picking::Unused) => "#/record/animal".into(),
            Self::Share(Shared::Player) => "#/record/link".into(),
            Self::MovingLink => "#/move/".into(),
        }
    }

    pub fn room(self) -> Option<Token> {
        if let Self::Room(room) = self { Some(room) } else { None }
    }
}
