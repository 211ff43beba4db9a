//! The coach in words. It says what a player *could* do, since they may not have done it.

use super::{Caption, Named, board};
use crate::coach::{
    Cause, Fault, Idea, KeyPosition, Kind, Merit, Plan, Puzzle, Remark, Rung, Theme, Tip,
};
use crate::players::KeyProgress;

use crate::rules::{Position, Square};
use crate::text::{Language, Msg, Phrase};

/// Names a move: takes the win, blocks, forks, and so on.
pub fn describe(language: Language, remark: Remark) -> String {
    let mark = remark.mover().letter();
    let square = remark.square.name(language);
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
pub fn judge(language: Language, remark: Remark) -> String {
    let mark = remark.mover().letter();
    let opponent = (!remark.mover()).letter();
    language.say(match remark.fault {
        None => return describe(language, remark),
        Some(Fault::GivesUpWin) => Phrase::GaveUpWin { mark, opponent },
        Some(Fault::Loses(Cause::PassedUpLine)) => Phrase::PassedUpLine { mark, opponent },
        Some(Fault::Loses(Cause::MissedBlock)) => Phrase::MissedBlock { mark, opponent },
        Some(Fault::Loses(Cause::AllowedFork)) => Phrase::AllowedFork { mark, opponent },
        Some(Fault::Loses(Cause::Trap)) => Phrase::FellInTrap { mark, opponent },
    })
}

/// What the opponent could do about a bad move.
pub fn reply(language: Language, remark: Remark) -> String {
    let Some(plan) = remark.reply() else { return String::new() };

    let mark = (!remark.mover()).letter();
    let square = plan.square().name(language);
    language.say(match plan {
        Plan::Win(_) => Phrase::CouldWin { mark, square },
        Plan::Fork(_) => Phrase::CouldFork { mark, square },
        // It is told move by move, as it is played out.
        Plan::Trap(_) => return String::new(),
        Plan::QuietTrap(_) => Phrase::CouldTrapQuietly { mark, square },
        Plan::Hold(_) => Phrase::CouldHold { mark, square },
    })
}

/// What is wrong with a move that is not sound, said to whoever made it.
pub fn own_error(language: Language, remark: Remark) -> &'static str {
    remark.mistake().map_or(language.get(Msg::YouGaveUpWin), |cause| cause.name(language))
}

/// Why a move works, said to whoever made it.
pub fn reason(language: Language, remark: Remark) -> String {
    let opponent = (!remark.mover()).letter();
    let their_marks = remark.before.held_by(!remark.mover());
    let opening = their_marks.first().filter(|_| remark.before.legal_moves().len() == 8);
    match (remark.merit(), opening) {
        (None, _) => String::new(),
        (_, Some(Square::Middle)) => language.get(Msg::FigureAnswerMiddle).into(),
        (_, Some(Square::Top | Square::Left | Square::Right | Square::Bottom)) => {
            language.get(Msg::AnswerEdge).into()
        }
        (_, Some(_)) => language.get(Msg::FigureAnswerCorner).into(),
        (Some(Merit::Line), _) => language.get(Msg::MeritLine).into(),
        (Some(Merit::Fork), _) => language.say(Phrase::MeritFork { opponent }),
        (Some(Merit::Trap), _) => language.say(Phrase::MeritTrap { opponent }),
        (Some(Merit::QuietTrap), _) => language.say(Phrase::MeritQuietTrap { opponent }),
        (Some(Merit::Block), _) => language.say(Phrase::MeritBlock { opponent }),
        (Some(Merit::LateBlock), _) => language.say(Phrase::MeritLateBlock { opponent }),
        (Some(Merit::SafeThreat), _) => language.say(Phrase::MeritSafeThreat { opponent }),
        (Some(Merit::Safe), _) => language.say(Phrase::MeritSafe { opponent }),
    }
}

/// The words for [`Remark::better_scene`].
pub fn better(language: Language, remark: Remark) -> Caption {
    let is_key = matches!(remark.mistake(), Some(Cause::AllowedFork | Cause::Trap));
    let tip = if is_key { Tip::of(remark.before).name(language) } else { "" };
    Caption::new(&was_better(language, remark, &board::list(language, remark.better())), tip)
}

/// That `square` was the cure for `error`. It stays true however the game goes on.
pub fn put_right(language: Language, error: Remark, square: Square) -> String {
    let cure = Remark::on(error.before, square);
    if cure.merit() == Some(Merit::LateBlock) {
        return reason(language, cure);
    }
    was_better(language, error, square.name(language))
}

fn was_better(language: Language, error: Remark, squares: &str) -> String {
    language.say(match error.mistake() {
        None | Some(Cause::PassedUpLine) => Phrase::WouldWin { squares },
        Some(Cause::MissedBlock) => Phrase::WouldBlock { squares },
        Some(Cause::AllowedFork | Cause::Trap) => Phrase::WouldHold { squares },
    })
}

/// Why the best move is best, said of whoever is to move.
pub fn best(language: Language, position: Position, idea: Idea, square: Square) -> String {
    let mark = position.mover().letter();
    let opponent = (!position.mover()).letter();
    let square = square.name(language);
    language.say(match idea {
        Idea::Win => Phrase::BestWin { mark, square },
        Idea::Lost => Phrase::BestLost { opponent, mark },
        Idea::Block => Phrase::BestBlock { mark, square },
        Idea::Fork => Phrase::BestFork { square, mark },
        Idea::Trap | Idea::QuietTrap => Phrase::BestTrap { square, mark },
        Idea::OpenInCorner => Phrase::BestCorner { opponent },
        Idea::Beware => Phrase::BestBeware { opponent },
        Idea::AllSafe => Phrase::BestSafe { mark },
    })
}

/// Whether an answer is right, and why.
pub fn verdict(language: Language, answer: Remark) -> Caption {
    if answer.is_sound() {
        return Caption::new(language.get(Msg::Correct), &reason(language, answer));
    }
    let why = [own_error(language, answer).into(), reply(language, answer)];
    Caption::new(language.get(Msg::NotQuite), &language.sentences(&why))
}

pub fn puzzle_title(language: Language, puzzle: Puzzle) -> String {
    language.say(Phrase::PuzzleNumber { number: &language.number(puzzle.number()) })
}

pub fn task(language: Language, puzzle: Puzzle) -> String {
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
    let place = match square.map(|square| square.name(language)) {
        Some(square) if idea == Idea::Lost => language.say(Phrase::HintLastStand { square }),
        Some(square) => language.say(Phrase::HintSquare { square }),
        None => String::new(),
    };
    language.sentences(&[idea.name(language).into(), place])
}

pub fn commonest(language: Language, cause: Cause) -> String {
    language.say(Phrase::Commonest { mistake: habit(language, cause) })
}

/// A mistake, as something that is done often.
pub fn habit(language: Language, cause: Cause) -> &'static str {
    language.get(match cause {
        Cause::PassedUpLine => Msg::MissingWins,
        Cause::MissedBlock => Msg::MissingBlocks,
        Cause::AllowedFork => Msg::AllowingForks,
        Cause::Trap => Msg::FallingInTraps,
    })
}

/// "12 of 45 known", or the same of one theme.
pub fn keys_known(language: Language, keys: &KeyProgress, theme: Option<Theme>) -> String {
    let (known, all) = match theme {
        Some(theme) => (keys.known_in(theme), theme.keys().count()),
        None => (keys.known(), KeyPosition::all().len()),
    };
    language.say(Phrase::KeysKnown { count: &super::count(language, known, all) })
}
