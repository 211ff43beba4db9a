use relay::Token;

use super::book::address;
use super::invite::{BadInvite, find_invite, unescape};
use super::{BadParcel, Deck, Parcel, Picking, Slug, Table};
use crate::coach::{Illustration, Lesson, Puzzle, Rung, Sketch, Theme};

/// A screen, as named by the address's fragment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Route {
    /// The game page.
    Home,
    /// The match that the present player last played in.
    Play,
    /// Another of their matches. It leads to [`Route::Play`].
    Resume(Table),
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
    /// A rung of puzzles to print.
    Worksheet(Rung),
    /// The exercise book. It has no sketch if its address could not be read.
    Book(Option<Sketch>),
    ShareBook(Sketch),
    Path,
    Certificate,
    Drill(Deck),
    Record,
    /// The buttons that clear parts of the record.
    Clear,
    Picker(Picking),
    /// The present player's moving link, and its QR code.
    Move,
    /// A moving link, opened.
    Bring(Result<Parcel, BadParcel>),
}

/// What the board on a screen belongs to. Most decisions need no more of a route than this.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Board {
    PlayedMatch,
    WatchedMatch,
    Room(Token),
    Review,
    /// A puzzle, or a lesson's exercise.
    Puzzle(Puzzle),
    Drill(Deck),
    Book(Sketch),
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
            "play" => {
                let name = format!("{rest}-{last}");
                Table::parse(&name).or(Table::parse(rest)).map_or(Self::Play, Self::Resume)
            }
            "watch" => Self::Watch,
            "review" => Self::Review,
            "record" => match rest {
                "clear" => Self::Clear,
                "animal" => Self::Picker(Picking::Unused),
                "link" => Self::Move,
                _ => Self::Record,
            },
            "players" if rest == "other" => Self::Picker(Picking::Other),
            "players" => Self::Picker(Picking::Own),
            "move" => Self::Bring(Parcel::find(fragment).map_err(|fault| match fault {
                BadParcel::Newer => fault,
                BadParcel::NoLink | BadParcel::Broken | BadParcel::TooLong => BadParcel::Broken,
            })),
            "path" => match rest {
                "keys" => Self::Drill(Theme::from_slug(last).map_or(Deck::Keys, Deck::Stage)),
                "certificate" => Self::Certificate,
                "slips" => Self::Drill(Deck::Slips),
                _ => Self::Path,
            },
            "learn" => match Lesson::from_slug(rest) {
                Some(lesson) if is_shared => Self::ShareLesson(lesson),
                Some(lesson) => Self::Lesson(lesson),
                None => Self::Lessons,
            },
            "puzzles" if rest == "print" => {
                Rung::from_slug(last).map_or(Self::Puzzles, Self::Worksheet)
            }
            "puzzles" => rest.parse().map_or(Self::Puzzles, |code| Self::of_code(code, is_shared)),
            "book" => match address::read(fragment) {
                Some(sketch) if is_shared => Self::ShareBook(sketch),
                sketch => Self::Book(sketch),
            },
            _ if invite == Err(BadInvite::CutOff) => Self::CutInvite,
            _ => Self::Home,
        }
    }

    /// The puzzle with this code. Any other board opens in the exercise book.
    fn of_code(code: u32, is_shared: bool) -> Self {
        match (Puzzle::find(code), Sketch::from_code(code)) {
            (Some(puzzle), _) if is_shared => Self::SharePuzzle(puzzle),
            (Some(puzzle), _) => Self::Puzzle(puzzle),
            (None, None) => Self::Puzzles,
            (None, sketch) => Self::Book(sketch),
        }
    }

    pub fn fragment(self) -> String {
        match self {
            Self::Home => "#/".into(),
            Self::Play => "#/play".into(),
            Self::Resume(table) => format!("#/play/{}", table.name()),
            Self::Watch => "#/watch".into(),
            Self::Room(room) => format!("#/room/{}", room.as_str()),
            Self::CutInvite => "#/room/".into(),
            Self::Review => "#/review".into(),
            Self::Lessons => "#/learn".into(),
            Self::Lesson(lesson) => format!("#/learn/{}", lesson.slug()),
            Self::Puzzles => "#/puzzles".into(),
            Self::Puzzle(puzzle) => format!("#/puzzles/{}", puzzle.code()),
            Self::ShareLesson(lesson) => Self::Lesson(lesson).fragment() + "/share",
            Self::SharePuzzle(puzzle) => Self::Puzzle(puzzle).fragment() + "/share",
            Self::Worksheet(rung) => format!("#/puzzles/print/{}", rung.slug()),
            Self::Book(sketch) => sketch.map_or("#/book/-".into(), address::write),
            Self::ShareBook(sketch) => address::write(sketch) + "/share",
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
            Self::Move => "#/record/link".into(),
            Self::Bring(Ok(parcel)) => format!("#/move/{}", parcel.text()),
            Self::Bring(Err(BadParcel::Newer)) => "#/move/09".into(),
            Self::Bring(Err(_)) => "#/move/".into(),
        }
    }

    /// `None` where there is no board to play on.
    pub(super) fn board(self) -> Option<Board> {
        match self {
            Self::Play => Some(Board::PlayedMatch),
            Self::Watch => Some(Board::WatchedMatch),
            Self::Room(room) => Some(Board::Room(room)),
            Self::Review => Some(Board::Review),
            Self::Puzzle(puzzle) => Some(Board::Puzzle(puzzle)),
            Self::Lesson(lesson) => match lesson.illustration() {
                Illustration::Exercise(puzzle) => Some(Board::Puzzle(puzzle)),
                Illustration::Figure(_) => None,
            },
            Self::Drill(deck) => Some(Board::Drill(deck)),
            Self::Book(sketch) => Some(Board::Book(sketch.unwrap_or(Sketch::EMPTY))),
            Self::Home
            | Self::ShareBook(_)
            | Self::CutInvite
            | Self::Lessons
            | Self::Puzzles
            | Self::ShareLesson(_)
            | Self::SharePuzzle(_)
            | Self::Worksheet(_)
            | Self::Path
            | Self::Certificate
            | Self::Resume(_)
            | Self::Record
            | Self::Clear
            | Self::Picker(_)
            | Self::Move
            | Self::Bring(_) => None,
        }
    }

    /// Where the link leads that this screen passes on.
    pub fn shared(self) -> Option<Self> {
        match self {
            Self::Room(_) => Some(self),
            Self::ShareLesson(lesson) => Some(Self::Lesson(lesson)),
            Self::SharePuzzle(puzzle) => Some(Self::Puzzle(puzzle)),
            Self::ShareBook(sketch) => Some(Self::Book(Some(sketch))),
            Self::Home
            | Self::Book(_)
            | Self::Play
            | Self::Watch
            | Self::CutInvite
            | Self::Review
            | Self::Lessons
            | Self::Lesson(_)
            | Self::Puzzles
            | Self::Puzzle(_)
            | Self::Worksheet(_)
            | Self::Path
            | Self::Certificate
            | Self::Drill(_)
            | Self::Resume(_)
            | Self::Record
            | Self::Clear
            | Self::Picker(_)
            | Self::Move
            | Self::Bring(_) => None,
        }
    }

    /// Whether a visit here leaves the screen before it as it was reached.
    pub(super) fn is_side_trip(self) -> bool {
        let only_shares = self.shared().is_some_and(|shared| shared != self);
        only_shares || matches!(self, Self::Book(_) | Self::Certificate)
    }

    /// Whether a review can lead here, and be come back to.
    pub(super) fn may_follow_review(self) -> bool {
        self.is_side_trip() || matches!(self, Self::Lesson(_) | Self::Drill(_))
    }

    /// The puzzle on this screen, which may be a lesson's exercise.
    pub fn puzzle(self) -> Option<Puzzle> {
        let Board::Puzzle(puzzle) = self.board()? else { return None };
        Some(puzzle)
    }

    pub fn room(self) -> Option<Token> {
        let Board::Room(room) = self.board()? else { return None };
        Some(room)
    }
}
