use super::{Cause, Kind, Remark};
use crate::rules::{Position, Square};

/// How to find a safe square in a key position. Each is given only where following it works.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tip {
    /// The middle if it is free, and a corner if not.
    Opening,
    /// Every threat is safe.
    Threaten,
    /// A threat is safe unless its block is a fork, and there are some of each.
    ThreatenWithCare,
    /// There are threats to make, and every one loses.
    DoNotThreaten,
    LookAhead,
}

impl Tip {
    pub fn of(position: Position) -> Self {
        let moves = position.legal_moves();
        let remark = |square: Square| Remark::on(position, square);
        let threats =
            moves.filter(|square| matches!(remark(square).kind(), Kind::Threatens | Kind::Forks));
        let losing = threats.filter(|square| remark(square).mistake().is_some());
        let forked = threats.filter(|square| remark(square).mistake() == Some(Cause::AllowedFork));
        if moves.len() == 8 {
            Self::Opening
        } else if threats.is_empty() {
            Self::LookAhead
        } else if losing.is_empty() {
            Self::Threaten
        } else if losing == threats {
            Self::DoNotThreaten
        } else if losing == forked {
            Self::ThreatenWithCare
        } else {
            Self::LookAhead
        }
    }
}
