//! What the app says in a room's log. `docs/protocol.md` has when each counts.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Reaction;
use crate::players::{Face, PlayerId, Wins, clean_name};
use crate::rules::Square;
use crate::slug::Slug;

/// An entry's body. Each that depends on the moment names it, and counts nowhere else.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Body {
    /// `round` counts matches in the room. It, `game` and `number` count from 0.
    Move {
        round: u32,
        game: u32,
        number: u32,
        square: Square,
    },
    /// Offers a rematch, or agrees to one.
    Rematch {
        round: u32,
    },
    /// A fresh offer, in the place of one that was made or declined. A round's first is number 1.
    Offer {
        round: u32,
        number: u32,
    },
    Decline {
        round: u32,
        offer: u32,
    },
    Leave,
    React(Reaction, Moment),
    /// Who is in the seat.
    Player {
        id: PlayerId,
        face: Face,
        name: String,
    },
    /// All that a player said of themselves before they had ids.
    Face(Face),
    /// Other things by which the friend may know them.
    Clues(Vec<u32>),
    /// The matches that the two have won in other rooms, by each room's fingerprint.
    Won(Vec<(u32, Wins)>),
}

/// A point in a room's play: a match, and how many moves it has had.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
pub struct Moment {
    pub round: u32,
    pub moves: u32,
}

impl Body {
    /// As many of each as fit one body.
    pub const MOST_CLUES: usize = 64;
    pub const MOST_ROOMS: usize = 20;

    pub fn parse(text: &str) -> Option<Self> {
        let read = |word: &str| word.parse::<u32>().ok();
        let words = Vec::from_iter(text.split(' '));
        Some(match words[..] {
            ["move", round, game, number, square] => Self::Move {
                round: read(round)?,
                game: read(game)?,
                number: read(number)?,
                square: Square::from_index(read(square)? as usize)?,
            },
            ["rematch", round] => Self::Rematch { round: read(round)? },
            ["offer", round, number] => Self::Offer { round: read(round)?, number: read(number)? },
            ["decline", round] => Self::Decline { round: read(round)?, offer: 1 },
            ["decline", round, offer] => Self::Decline { round: read(round)?, offer: read(offer)? },
            ["leave"] => Self::Leave,
            ["react", round, moves, reaction] => {
                let moment = Moment { round: read(round)?, moves: read(moves)? };
                Self::React(Slug::from_slug(reaction)?, moment)
            }
            ["player", id, face, ref name @ ..] => Self::Player {
                id: PlayerId(id.parse().ok()?),
                face: Slug::from_slug(face)?,
                name: clean_name(&name.join(" ")).unwrap_or_default(),
            },
            ["face", face] => Self::Face(Slug::from_slug(face)?),
            ["clues", ref clues @ ..] => {
                Self::Clues(clues.iter().copied().map(read).collect::<Option<_>>()?)
            }
            ["won", ref rooms @ ..] => {
                let (rooms, []) = rooms.as_chunks() else { return None };
                let room = |&[room, own, theirs]: &[&str; 3]| {
                    Some((read(room)?, Wins { own: read(own)?, theirs: read(theirs)? }))
                };
                Self::Won(rooms.iter().map(room).collect::<Option<_>>()?)
            }
            _ => return None,
        })
    }

    /// Whether the app says it by itself, so that the player is not shown it being sent.
    pub fn is_about_players(&self) -> bool {
        matches!(self, Self::Player { .. } | Self::Face(_) | Self::Clues(_) | Self::Won(_))
    }
}

impl fmt::Display for Body {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Move { round, game, number, square } => {
                write!(out, "move {round} {game} {number} {}", square.index())
            }
            Self::Rematch { round } => write!(out, "rematch {round}"),
            Self::Offer { round, number } => write!(out, "offer {round} {number}"),
            Self::Decline { round, offer: 1 } => write!(out, "decline {round}"),
            Self::Decline { round, offer } => write!(out, "decline {round} {offer}"),
            Self::Leave => write!(out, "leave"),
            Self::React(reaction, Moment { round, moves }) => {
                write!(out, "react {round} {moves} {}", reaction.slug())
            }
            Self::Player { id, face, name } => {
                out.write_str(format!("player {} {} {name}", id.0, face.slug()).trim_end())
            }
            Self::Face(face) => write!(out, "face {}", face.slug()),
            Self::Clues(clues) => {
                write!(out, "clues")?;
                clues.iter().try_for_each(|clue| write!(out, " {clue}"))
            }
            Self::Won(rooms) => {
                write!(out, "won")?;
                rooms
                    .iter()
                    .try_for_each(|(room, won)| write!(out, " {room} {} {}", won.own, won.theirs))
            }
        }
    }
}

impl From<Body> for String {
    fn from(body: Body) -> Self {
        body.to_string()
    }
}

impl TryFrom<String> for Body {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("not a body")
    }
}
