use super::Plan;
use super::scene::threats;
use crate::rules::{Mark, Position, Square, Squares};

/// What the player to move should be thinking about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Idea {
    Win,
    /// The opponent can force a win, whatever is played.
    Lost,
    Block,
    Fork,
    /// A threat, whose block allows a fork.
    Trap,
    /// A move that threatens nothing, yet leaves no defence.
    QuietTrap,
    OpenInCorner,
    /// Some squares would let the opponent force a fork.
    Beware,
    AllSafe,
}

impl Idea {
    /// The idea, and a best square that carries it out. `None` once the game is over.
    pub fn of(position: Position) -> Option<(Self, Square)> {
        let plan = Plan::of(position)?;
        let block = position.winning_squares(!position.mover()).first();
        let legal = position.legal_moves();
        let best = position.best_moves();
        let idea = match plan {
            Plan::Win(square) => return Some((Self::Win, square)),
            _ if position.value().is_loss() => Self::Lost,
            _ if block.is_some() => Self::Block,
            Plan::Fork(_) => Self::Fork,
            Plan::Trap(_) => Self::Trap,
            Plan::QuietTrap(_) => Self::QuietTrap,
            Plan::Hold(_) if legal.len() == 9 => Self::OpenInCorner,
            Plan::Hold(_) if best == legal => Self::AllSafe,
            Plan::Hold(_) => Self::Beware,
        };
        Some((idea, block.unwrap_or(plan.square())))
    }

    /// Where to look, short of the square to play: the marks that the idea is about.
    pub fn focus(self, position: Position, square: Square) -> Squares {
        let mover = position.mover();
        let threatening = |position: Position, mark: Mark| -> Squares {
            threats(position, mark).into_iter().flat_map(|line| line.squares()).collect()
        };
        let own = position.held_by(mover);
        match self {
            Self::Win => threatening(position, mover) & own,
            Self::Block => threatening(position, !mover) & position.held_by(!mover),
            Self::Fork | Self::Trap => threatening(position.after(square), mover) & own,
            Self::QuietTrap => own,
            Self::Lost | Self::Beware => position.held_by(!mover),
            Self::OpenInCorner => Squares::ALL.filter(|at| at.row() != 1 && at.column() != 1),
            Self::AllSafe => position.legal_moves(),
        }
    }
}
