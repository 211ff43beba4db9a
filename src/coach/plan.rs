use crate::rules::{Position, Square, Squares};

/// What the player to move could do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Plan {
    Win(Square),
    Fork(Square),
    /// A threat, the block that it forces, and then a fork.
    Trap([Square; 3]),
    /// A move that threatens nothing, yet leaves no way to stop a fork.
    QuietTrap(Square),
    /// There is no win to force, and this is the best there is.
    Hold(Square),
}

impl Plan {
    /// `None` once the game is over.
    pub fn of(position: Position) -> Option<Self> {
        let mover = position.turn()?;
        let trap = |threat: Square| {
            let threatened = position.after(threat);
            let block = threatened.winning_squares(mover).first()?;
            Some(Self::Trap([threat, block, forks(threatened.after(block)).first()?]))
        };
        let best = position.best_moves();
        if let Some(square) = position.winning_squares(mover).first() {
            Some(Self::Win(square))
        } else if let Some(square) = forks(position).first() {
            Some(Self::Fork(square))
        } else if position.value().is_win() {
            best.iter().find_map(trap).or(best.first().map(Self::QuietTrap))
        } else {
            best.first().map(Self::Hold)
        }
    }

    /// The plan's first move.
    pub fn square(self) -> Square {
        match self {
            Self::Win(square)
            | Self::Fork(square)
            | Self::Trap([square, ..])
            | Self::QuietTrap(square)
            | Self::Hold(square) => square,
        }
    }
}

/// The moves that leave their player two different winning squares, and the opponent none.
pub(super) fn forks(position: Position) -> Squares {
    let mover = position.mover();
    position.legal_moves().filter(|square| {
        let after = position.after(square);
        after.winning_squares(mover).len() >= 2 && after.winning_squares(!mover).is_empty()
    })
}
