use super::online::{BadInvite, find_invite};
use crate::protocol::Token;

/// A screen, as named by the address's fragment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    /// The game page.
    Home,
    Play,
    Watch,
    Room(Token),
    /// An invite that lost its end on the way.
    CutInvite,
}

impl Route {
    /// Reads a fragment. Tracking parameters are ignored, and anything unknown is the game page.
    pub fn parse(fragment: &str) -> Self {
        let mut words = fragment
            .split(|letter: char| !letter.is_ascii_alphanumeric())
            .filter(|word| !word.is_empty());
        match (find_invite(fragment), words.next()) {
            (Ok(room), _) => Self::Room(room),
            (_, Some("play")) => Self::Play,
            (_, Some("watch")) => Self::Watch,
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
        };
        ["#/", name, rest].concat()
    }

    pub fn room(self) -> Option<Token> {
        match self {
            Self::Room(room) => Some(room),
            _ => None,
        }
    }
}
