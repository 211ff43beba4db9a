//! A class in words.

use relay::Reason;

use super::{Named, play};
use crate::online::{Class, CutShort, Problem, Pupil};
use crate::players::{Face, Match, Person};
use crate::text::{Language, Msg, Phrase};

/// The second of two pupils with one name has a number after it. One who was removed has only their animal.
pub fn person(language: Language, pupil: &Pupil) -> Person {
    let face = pupil.face.unwrap_or(Face::Tiger);
    let name = match pupil.number {
        _ if pupil.face.is_none() => language.get(Msg::Who).into(),
        2.. if !pupil.name.is_empty() => {
            format!("{}\u{a0}({})", pupil.name, language.number(pupil.number as usize))
        }
        _ => pupil.name.clone(),
    };
    Person { face, name, number: pupil.number }
}

pub fn name(language: Language, pupil: &Pupil) -> String {
    play::person(language, &person(language, pupil))
}

/// The pupil's own.
pub fn current_match(language: Language, class: &Class) -> Option<Match> {
    class.current_match(|pupil| person(language, pupil))
}

pub fn problem(class: &Class) -> Option<Msg> {
    Some(match class.problem()? {
        Problem::Refused(Reason::UnknownCode | Reason::UnknownRoom) => Msg::UnknownClass,
        Problem::Refused(Reason::WrongCodes) => Msg::WrongCodes,
        problem => problem.message(),
    })
}

/// The line under the status of a pupil's match.
pub fn detail(language: Language, class: &Class, current: &Match) -> String {
    match (problem(class), class.pair().and_then(|pair| pair.cut_short)) {
        (Some(problem), _) if class.is_sending_move() => {
            format!("{} {}", language.get(Msg::NotSentYet), language.get(problem))
        }
        (Some(problem), _) => language.get(problem).into(),
        (None, Some(CutShort::LeftBy(mark))) if mark == current.mode().near() => {
            language.get(Msg::YouWereAway).into()
        }
        (None, Some(CutShort::LeftBy(_))) => language.get(Msg::OpponentLeft).into(),
        (None, Some(CutShort::ByTeacher)) => language.get(Msg::EndedByTeacher).into(),
        (None, None) if class.is_sending_move() => language.get(Msg::Sending).into(),
        (None, None) if current.series().moves().count() < 2 => language.say(Phrase::ClassMatch {
            name: &play::name_in(language, current, !current.mode().near()),
        }),
        (None, None) => play::status_detail(language, current),
    }
}
