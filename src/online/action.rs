use super::Reaction;
use crate::players::Face;
use crate::rules::Square;
use crate::slug::Slug;

/// What a log entry's body means. Each that depends on the moment names it, and counts nowhere
/// else.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RoomAction {
    /// `round` counts matches in the room. It, `game` and `number` count from 0.
    Move {
        round: usize,
        game: usize,
        number: usize,
        square: Square,
    },
    Rematch {
        round: usize,
    },
    /// No to that round's offer. It changes only what is shown, since older apps pass over it.
    Decline {
        round: usize,
    },
    Leave,
    Face(Face),
    React(Reaction, Moment),
}

/// A point in a room's play: a match, and how many moves it has had.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Moment {
    pub round: usize,
    pub moves: usize,
}

impl RoomAction {
    pub fn parse(body: &str) -> Option<Self> {
        // As `u32`, so that 32-bit and 64-bit readers agree.
        let read = |word: &str| Some(word.parse::<u32>().ok()? as usize);
        let words: Vec<_> = body.split(' ').collect();
        Some(match words[..] {
            ["move", round, game, number, square] => Self::Move {
                round: read(round)?,
                game: read(game)?,
                number: read(number)?,
                square: Square::from_index(read(square)?)?,
            },
            ["rematch", round] => Self::Rematch { round: read(round)? },
            ["decline", round] => Self::Decline { round: read(round)? },
            ["leave"] => Self::Leave,
            ["face", face] => Self::Face(Slug::from_slug(face)?),
            ["react", round, moves, reaction] => {
                let moment = Moment { round: read(round)?, moves: read(moves)? };
                Self::React(Slug::from_slug(reaction)?, moment)
            }
            _ => return None,
        })
    }

    pub fn body(self) -> String {
        match self {
            Self::Move { round, game, number, square } => {
                format!("move {round} {game} {number} {}", square.index())
            }
            Self::Rematch { round } => format!("rematch {round}"),
            Self::Decline { round } => format!("decline {round}"),
            Self::Leave => "leave".into(),
            Self::Face(face) => format!("face {}", face.slug()),
            Self::React(reaction, Moment { round, moves }) => {
                format!("react {round} {moves} {}", reaction.slug())
            }
        }
    }
}
