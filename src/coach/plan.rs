use super::scene::{Scene, completed, threats};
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
        (position.winning_squares(mover).first().map(Self::Win))
            .or_else(|| forks(position).first().map(Self::Fork))
            .or_else(|| best.iter().filter(|_| position.value().is_win()).find_map(trap))
            .or_else(|| {
                best.first().map(if position.value().is_win() {
                    Self::QuietTrap
                } else {
                    Self::Hold
                })
            })
    }

    pub fn moves(&self) -> &[Square] {
        match self {
            Self::Win(square)
            | Self::Fork(square)
            | Self::QuietTrap(square)
            | Self::Hold(square) => std::slice::from_ref(square),
            Self::Trap(squares) => squares,
        }
    }

    /// Draws the plan's moves on `scene`, with the lines that they would make or threaten.
    pub(super) fn sketch(self, scene: &mut Scene) {
        let (mut position, mover) = (scene.position, scene.position.mover());
        for &square in self.moves() {
            scene.ghosts.push((square, position.mover()));
            position = position.after(square);
        }
        scene.threats = match self {
            Self::Win(_) => completed(position),
            Self::Fork(_) | Self::Trap(_) => threats(position, mover),
            Self::QuietTrap(_) | Self::Hold(_) => Vec::new(),
        };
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
