//! The coach in words. It says what a player *could* do, since they may not have done it.

use super::{Language, Msg, Named};
use crate::coach::{Cause, Fault, Idea, Plan, Puzzle, Remark, Rung, Scene};
use crate::rules::{Square, Squares};
use crate::session::Review;

impl Language {
    /// Names a move: takes the win, blocks, forks, and so on.
    pub fn caption(self, remark: Remark) -> String {
        self.fill(remark.kind().name(), &[remark.mover().letter(), self.name(remark.square)])
    }

    /// What is wrong with a move, in one sentence. A sound move gets its caption.
    fn verdict(self, remark: Remark) -> String {
        let message = match remark.fault {
            None => return self.caption(remark),
            Some(Fault::GivesUpWin) => Msg::GaveUpWin,
            Some(Fault::Loses(Cause::PassedUpLine)) => Msg::PassedUpLine,
            Some(Fault::Loses(Cause::MissedBlock)) => Msg::MissedBlock,
            Some(Fault::Loses(Cause::AllowedFork)) => Msg::AllowedFork,
            Some(Fault::Loses(Cause::Trap)) => Msg::FellInTrap,
        };
        self.fill(message, &[remark.mover().letter(), (!remark.mover()).letter()])
    }

    /// What the board shows of the opponent's reply to a fault.
    fn reply(self, remark: Remark) -> String {
        let Some(plan) = remark.reply() else { return String::new() };
        let mut values = vec![(!remark.mover()).letter()];
        values.extend(plan.moves().iter().map(|&square| self.name(square)));
        let message = match plan {
            Plan::Win(_) => Msg::CouldWin,
            Plan::Fork(_) => Msg::CouldFork,
            Plan::Trap(_) => Msg::CouldTrap,
            Plan::QuietTrap(_) => Msg::CouldTrapQuietly,
            Plan::Hold(_) => Msg::CouldHold,
        };
        self.fill(message, &values)
    }

    fn list(self, squares: Squares) -> String {
        squares.iter().map(|square| self.name(square)).collect::<Vec<_>>().join(", ")
    }

    /// The headline and the detail under a review's board.
    pub fn review(self, review: &Review) -> [String; 2] {
        let Some(remark) = review.remark() else {
            return [self.get(Msg::EmptyBoard).into(), String::new()];
        };
        if review.key().is_none() && review.step() == review.length() {
            return [self.get(Msg::PlayedPerfectly).into(), self.caption(remark)];
        }
        let better = match remark.fault {
            Some(Fault::Loses(_)) => self.fill(Msg::WouldHold, &[&self.list(remark.better())]),
            Some(Fault::GivesUpWin) => self.fill(Msg::WouldWin, &[&self.list(remark.better())]),
            None => String::new(),
        };
        [self.verdict(remark), self.sentences(&[self.reply(remark), better])]
    }

    /// The headline and the detail under a puzzle's board.
    pub fn puzzle(self, puzzle: Puzzle, guess: Option<Remark>) -> [String; 2] {
        match guess {
            None => {
                [self.fill(task(puzzle.rung), &[puzzle.position.mover().letter()]), String::new()]
            }
            Some(remark) if remark.fault.is_none() => {
                [self.get(Msg::Correct).into(), self.caption(remark)]
            }
            Some(remark) => [
                self.get(Msg::NotQuite).into(),
                self.sentences(&[self.verdict(remark), self.reply(remark)]),
            ],
        }
    }

    pub fn hint(self, idea: Idea, square: Option<Square>) -> String {
        match square {
            Some(square) => self.fill(
                if idea == Idea::Lost { Msg::HintLastStand } else { Msg::HintSquare },
                &[self.name(square)],
            ),
            None => self.name(idea).into(),
        }
    }

    /// A diagram for a screen reader: its marks, then all that is drawn over them.
    pub fn scene(self, scene: &Scene) -> String {
        let mut parts = vec![self.board(scene.position)];
        parts.extend(
            scene.struck().into_iter().map(|line| self.fill(Msg::LineStruck, &[self.name(line)])),
        );
        parts.push(self.threats(scene));
        if !scene.good.is_empty() {
            parts.push(self.fill(Msg::GoodSquares, &[&self.list(scene.good)]));
        }
        self.sentences(&parts)
    }

    pub fn threats(self, scene: &Scene) -> String {
        self.sentences(
            &scene
                .threats
                .iter()
                .map(|&line| self.fill(Msg::LineThreatened, &[self.name(line)]))
                .collect::<Vec<_>>(),
        )
    }
}

fn task(rung: Rung) -> Msg {
    match rung {
        Rung::Win => Msg::TaskWin,
        Rung::Block => Msg::TaskBlock,
        Rung::Fork => Msg::TaskFork,
        Rung::StopFork => Msg::TaskStopFork,
        Rung::Opening => Msg::TaskOpening,
        Rung::EveryWin => Msg::TaskEveryWin,
    }
}
