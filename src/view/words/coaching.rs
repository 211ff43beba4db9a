//! The coach in words. It says what a player *could* do, since they may not have done it.

use super::{Named, board};
use crate::coach::{Cause, Fault, Idea, Kind, Plan, Puzzle, Remark, Rung};
use crate::model::Review;
use crate::rules::Square;
use crate::text::{Language, Msg, Phrase};
use crate::view::Caption;

/// Names a move: takes the win, blocks, forks, and so on.
pub fn describe(language: Language, remark: Remark) -> String {
    let (mark, square) = (remark.mover().letter(), remark.square.name(language));
    language.say(match remark.kind() {
        Kind::Wins => Phrase::KindWins { mark, square },
        Kind::MissesWin => Phrase::KindMissesWin { mark, square },
        Kind::MissesBlock => Phrase::KindMissesBlock { mark, square },
        Kind::BlocksOne => Phrase::KindBlocksOne { mark, square },
        Kind::BlocksAndForks => Phrase::KindBlocksAndForks { mark, square },
        Kind::Blocks => Phrase::KindBlocks { mark, square },
        Kind::Forks => Phrase::KindForks { mark, square },
        Kind::Threatens => Phrase::KindThreatens { mark, square },
        Kind::Quiet => Phrase::KindQuiet { mark, square },
    })
}

/// What is wrong with a move, in one sentence. A sound move is only described.
fn judge(language: Language, remark: Remark) -> String {
    let (mark, opponent) = (remark.mover().letter(), (!remark.mover()).letter());
    language.say(match remark.fault {
        None => return describe(language, remark),
        Some(Fault::GivesUpWin) => Phrase::GaveUpWin { mark, opponent },
        Some(Fault::Loses(Cause::PassedUpLine)) => Phrase::PassedUpLine { mark, opponent },
        Some(Fault::Loses(Cause::MissedBlock)) => Phrase::MissedBlock { mark, opponent },
        Some(Fault::Loses(Cause::AllowedFork)) => Phrase::AllowedFork { mark, opponent },
        Some(Fault::Loses(Cause::Trap)) => Phrase::FellInTrap { mark, opponent },
    })
}

/// What the board shows of the opponent's reply to a fault.
fn reply(language: Language, remark: Remark) -> String {
    let Some(plan) = remark.reply() else { return String::new() };
    let (mark, square) = ((!remark.mover()).letter(), plan.moves()[0].name(language));
    language.say(match plan {
        Plan::Win(_) => Phrase::CouldWin { mark, square },
        Plan::Fork(_) => Phrase::CouldFork { mark, square },
        Plan::Trap(squares) => {
            let [threat, block, fork] = squares.map(|square| square.name(language));
            Phrase::CouldTrap { mark, threat, block, fork }
        }
        Plan::QuietTrap(_) => Phrase::CouldTrapQuietly { mark, square },
        Plan::Hold(_) => Phrase::CouldHold { mark, square },
    })
}

pub fn review(language: Language, review: &Review) -> Caption {
    let Some(remark) = review.remark() else {
        return Caption::new(language.get(Msg::EmptyBoard), "");
    };
    if review.key().is_none() && review.step() == review.length() {
        return Caption::new(language.get(Msg::PlayedPerfectly), &describe(language, remark));
    }
    let squares = &board::list(language, remark.better());
    let better = match remark.fault {
        Some(Fault::Loses(_)) => language.say(Phrase::WouldHold { squares }),
        Some(Fault::GivesUpWin) => language.say(Phrase::WouldWin { squares }),
        None => String::new(),
    };
    Caption::new(&judge(language, remark), &language.sentences(&[reply(language, remark), better]))
}

pub fn puzzle(language: Language, puzzle: Puzzle, guess: Option<Remark>) -> Caption {
    match guess {
        None => Caption::new(&task(language, puzzle), ""),
        Some(guess) if guess.fault.is_none() => {
            Caption::new(language.get(Msg::Correct), &describe(language, guess))
        }
        Some(guess) => {
            let why = language.sentences(&[judge(language, guess), reply(language, guess)]);
            Caption::new(language.get(Msg::NotQuite), &why)
        }
    }
}

fn task(language: Language, puzzle: Puzzle) -> String {
    let mark = puzzle.position.mover().letter();
    language.say(match puzzle.rung {
        Rung::Win => Phrase::TaskWin { mark },
        Rung::Block => Phrase::TaskBlock { mark },
        Rung::Fork => Phrase::TaskFork { mark },
        Rung::StopFork => Phrase::TaskStopFork { mark },
        Rung::Opening => Phrase::TaskOpening { mark },
        Rung::EveryWin => Phrase::TaskEveryWin { mark },
    })
}

pub fn hint(language: Language, idea: Idea, square: Option<Square>) -> String {
    match square.map(|square| square.name(language)) {
        Some(square) if idea == Idea::Lost => language.say(Phrase::HintLastStand { square }),
        Some(square) => language.say(Phrase::HintSquare { square }),
        None => idea.name(language).into(),
    }
}
