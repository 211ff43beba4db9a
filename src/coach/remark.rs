use super::plan::{Plan, forks};
use crate::rules::{Game, Mark, Outcome, Position, Square, Squares};

/// What a move does, at a glance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Wins,
    MissesWin,
    MissesBlock,
    /// Blocks, but the opponent has another winning square.
    BlocksOne,
    BlocksAndForks,
    Blocks,
    Forks,
    Threatens,
    Quiet,
}

/// Why a move loses a position that could be held: the first of these that applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cause {
    PassedUpLine,
    MissedBlock,
    AllowedFork,
    Trap,
}

impl Cause {
    /// The plainest first.
    pub const ALL: [Self; 4] =
        [Self::PassedUpLine, Self::MissedBlock, Self::AllowedFork, Self::Trap];
}

/// Why a move that is no mistake works.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Merit {
    Line,
    Fork,
    /// It forces a block, and a fork follows.
    Trap,
    /// It threatens nothing, yet no reply stops a fork.
    QuietTrap,
    Block,
    /// It blocks, in a position that is already lost.
    LateBlock,
    /// It forces a block, and that block is no fork.
    SafeThreat,
    /// It leaves the opponent no fork, and no way to force one.
    Safe,
}

/// How a move makes the result worse.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    Loses(Cause),
    GivesUpWin,
}

/// The coach's view of one legal move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Remark {
    pub before: Position,
    pub square: Square,
    pub fault: Option<Fault>,
}

impl Remark {
    pub fn on(before: Position, square: Square) -> Self {
        let was = before.value();
        let is = before.value_of(square);
        let fault = if is.is_loss() && !was.is_loss() {
            Some(Fault::Loses(cause(before, square)))
        } else {
            (was.is_win() && !is.is_win()).then_some(Fault::GivesUpWin)
        };
        Self { before, square, fault }
    }

    /// One remark a move, and the index of the one that decided the game: the loser's last move
    /// from a position that could be held, or in a draw the last that gave up a forced win.
    ///
    /// Only a fault changes what the result will be, so either way that is the game's last fault.
    pub fn on_game(game: &Game) -> (Vec<Self>, Option<usize>) {
        let mut position = Position::new(game.opener());
        let remark = |&square: &Square| {
            let remark = Self::on(position, square);
            position = remark.after();
            remark
        };
        let remarks: Vec<_> = game.moves().iter().map(remark).collect();
        let key = remarks.iter().rposition(|remark| remark.fault.is_some());
        (remarks, key)
    }

    pub fn mover(self) -> Mark {
        self.before.mover()
    }

    pub fn after(self) -> Position {
        self.before.after(self.square)
    }

    pub fn kind(self) -> Kind {
        let mover = self.mover();
        let after = self.after();
        let had_threat = |mark| !self.before.winning_squares(mark).is_empty();
        let blocks = self.before.winning_squares(!mover).contains(self.square);
        let is_fork = || forks(self.before).contains(self.square);
        match after.outcome() {
            Some(Outcome::Won { .. }) => Kind::Wins,
            _ if had_threat(mover) => Kind::MissesWin,
            _ if had_threat(!mover) && !blocks => Kind::MissesBlock,
            _ if !after.winning_squares(!mover).is_empty() => Kind::BlocksOne,
            _ if blocks && is_fork() => Kind::BlocksAndForks,
            _ if blocks => Kind::Blocks,
            _ if is_fork() => Kind::Forks,
            _ if !after.winning_squares(mover).is_empty() => Kind::Threatens,
            _ => Kind::Quiet,
        }
    }

    /// What a player who means never to lose must not do: a losing move, or any other that passes
    /// up three in a row or ignores the one threat on the board.
    pub fn mistake(self) -> Option<Cause> {
        let threats = self.before.winning_squares(!self.mover());
        if let Some(Fault::Loses(cause)) = self.fault {
            return Some(cause);
        }
        match self.kind() {
            Kind::MissesWin => Some(Cause::PassedUpLine),
            Kind::MissesBlock if threats.len() == 1 => Some(Cause::MissedBlock),
            _ => None,
        }
    }

    /// Whether it is no mistake, and gives up no sure win either.
    pub fn is_sound(self) -> bool {
        self.fault.is_none() && self.mistake().is_none()
    }

    /// `None` for a mistake, and for a move that does nothing about a lost position.
    pub fn merit(self) -> Option<Merit> {
        if self.mistake().is_some() {
            return None;
        }
        let value = self.before.value_of(self.square);
        let threatens = !self.after().winning_squares(self.mover()).is_empty();
        Some(match self.kind() {
            Kind::Wins => Merit::Line,
            Kind::Forks | Kind::BlocksAndForks => Merit::Fork,
            _ if value.is_win() && threatens => Merit::Trap,
            _ if value.is_win() => Merit::QuietTrap,
            Kind::Blocks if value.is_loss() => Merit::LateBlock,
            Kind::Blocks => Merit::Block,
            _ if value.is_loss() => return None,
            _ if threatens => Merit::SafeThreat,
            _ => Merit::Safe,
        })
    }

    /// The squares that would have put the move right.
    pub fn better(self) -> Squares {
        let instead = |square| Self::on(self.before, square);
        let legal = self.before.legal_moves();
        if self.mistake().is_some() {
            legal.filter(|square| instead(square).mistake().is_none())
        } else if self.fault.is_some() {
            legal.filter(|square| instead(square).is_sound())
        } else {
            Squares::NONE
        }
    }

    /// What the opponent could do about a move that is not sound, unless they lose anyway.
    pub fn reply(self) -> Option<Plan> {
        Plan::of(self.after()).filter(|_| !self.is_sound() && !self.after().value().is_loss())
    }
}

fn cause(before: Position, square: Square) -> Cause {
    if !before.winning_squares(before.mover()).is_empty() {
        return Cause::PassedUpLine;
    }
    match Plan::of(before.after(square)) {
        Some(Plan::Win(_)) => Cause::MissedBlock,
        Some(Plan::Fork(_)) => Cause::AllowedFork,
        _ => Cause::Trap,
    }
}
