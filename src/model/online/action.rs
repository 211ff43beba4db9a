use crate::rules::Square;

/// What a log entry's body means. Each names its moment, and counts nowhere else.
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
    Leave,
}

impl RoomAction {
    pub fn parse(body: &str) -> Option<Self> {
        let mut words = body.split(' ');
        let verb = words.next()?;
        // As `u32`, so that 32-bit and 64-bit readers agree.
        let mut number = || Some(words.next()?.parse::<u32>().ok()? as usize);
        let action = match verb {
            "move" => Self::Move {
                round: number()?,
                game: number()?,
                number: number()?,
                square: Square::from_index(number()?)?,
            },
            "rematch" => Self::Rematch { round: number()? },
            "leave" => Self::Leave,
            _ => return None,
        };
        words.next().is_none().then_some(action)
    }

    pub fn body(self) -> String {
        match self {
            Self::Move { round, game, number, square } => {
                format!("move {round} {game} {number} {}", square.index())
            }
            Self::Rematch { round } => format!("rematch {round}"),
            Self::Leave => "leave".into(),
        }
    }
}
