//! What the app says in a class's log. `docs/protocol.md` has when each counts.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::players::{Face, clean_name};
use crate::rules::Square;
use crate::slug::Slug;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Body {
    /// The teacher starts or stops pairing.
    Pairing(bool),
    /// The teacher ends the match of this pair, as a draw.
    End(u32),
    /// Who is in the seat.
    Pupil { face: Face, name: String },
    /// The pupil is free, after so many matches.
    Ready(u32),
    /// They have waited so long since, that their opponent need not be somebody new.
    Anybody(u32),
    /// `pair` counts the class's matches from 1, and `number` that match's moves from 0.
    Move { pair: u32, number: u32, square: Square },
}

impl Body {
    pub fn parse(text: &str) -> Option<Self> {
        let read = |word: &str| word.parse::<u32>().ok();
        Some(match Vec::from_iter(text.split(' '))[..] {
            ["pair"] => Self::Pairing(true),
            ["stop"] => Self::Pairing(false),
            ["end", pair] => Self::End(read(pair)?),
            ["pupil", face, ref name @ ..] => Self::Pupil {
                face: Slug::from_slug(face)?,
                name: clean_name(&name.join(" ")).unwrap_or_default(),
            },
            ["ready", matches] => Self::Ready(read(matches)?),
            ["anybody", matches] => Self::Anybody(read(matches)?),
            ["move", pair, number, square] => Self::Move {
                pair: read(pair)?,
                number: read(number)?,
                square: Square::from_index(read(square)? as usize)?,
            },
            _ => return None,
        })
    }
}

impl fmt::Display for Body {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Pairing(is_on) => out.write_str(if *is_on { "pair" } else { "stop" }),
            Self::Pupil { face, name } => write!(out, "pupil {} {name}", face.slug()),
            Self::End(pair) => write!(out, "end {pair}"),
            Self::Ready(matches) => write!(out, "ready {matches}"),
            Self::Anybody(matches) => write!(out, "anybody {matches}"),
            Self::Move { pair, number, square } => {
                write!(out, "move {pair} {number} {}", square.index())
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
