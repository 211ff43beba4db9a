use super::plan::{Plan, forks};
use super::scene::{Scene, threats};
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
        let (was, is) = (before.value(), before.value_of(square));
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
        let (mover, after) = (self.mover(), self.after());
        let had_threat = |mark| !self.before.winning_squares(mark).is_empty();
        let blocks = self.before.winning_squares(!mover).contains(self.square);
        let is_fork = forks(self.before).contains(self.square);
        match after.outcome() {
            Some(Outcome::Won { .. }) => Kind::Wins,
            _ if had_threat(mover) => Kind::MissesWin,
            _ if had_threat(!mover) && !blocks => Kind::MissesBlock,
            _ if !after.winning_squares(!mover).is_empty() => Kind::BlocksOne,
            _ if blocks && is_fork => Kind::BlocksAndForks,
            _ if blocks => Kind::Blocks,
            _ if is_fork => Kind::Forks,
            _ if !after.winning_squares(mover).is_empty() => Kind::Threatens,
            _ => Kind::Quiet,
        }
    }

    /// The squares that would have avoided the fault.
    pub fn better(self) -> Squares {
        self.before.legal_moves().filter(|square| match self.fault {
            Some(Fault::Loses(_)) => !self.before.value_of(square).is_loss(),
            Some(Fault::GivesUpWin) => self.before.value_of(square).is_win(),
            None => false,
        })
    }

    /// What the opponent could do about the fault.
    pub fn reply(self) -> Option<Plan> {
        self.fault.and_then(|_| Plan::of(self.after()))
    }

    /// The board after the move, with the opponent's reply to a fault, or else the mover's threats.
    pub fn scene(self) -> Scene {
        let mut scene = Scene { ringed: Some(self.square), ..Scene::of(self.after()) };
        match self.reply() {
            Some(plan) => plan.sketch(&mut scene),
            None => scene.threats = threats(self.after(), self.mover()),
        }
        scene
    }
}

fn cause(before: Position, square: Square) -> Cause {
    match Plan::of(before.after(square)) {
        _ if !before.winning_squares(before.mover()).is_empty() => Cause::PassedUpLine,
        Some(Plan::Win(_)) => Cause::MissedBlock,
        Some(Plan::Fork(_)) => Cause::AllowedFork,
        _ => Cause::Trap,
    }
}
