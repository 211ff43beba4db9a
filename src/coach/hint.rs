use super::Plan;
use crate::rules::{Position, Square};

/// What the player to move should be thinking about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Idea {
    Win,
    /// The opponent can force a win, whatever is played.
    Lost,
    Block,
    Fork,
    Trap,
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
            Plan::Trap(_) | Plan::QuietTrap(_) => Self::Trap,
            Plan::Hold(_) if legal.len() == 9 => Self::OpenInCorner,
            Plan::Hold(_) if best == legal => Self::AllSafe,
            Plan::Hold(_) => Self::Beware,
        };
        Some((idea, block.unwrap_or(plan.square())))
    }
}
