//! The celebration at the end of a match. It comes over the board, once that has been seen.

use super::picture::Expression;
use super::{Layout, Picture, face};
use crate::model::{Ending, Match, Mood, Step};
use crate::text::{Language, Msg};

#[derive(Clone, Debug, PartialEq)]
pub struct FinaleView {
    pub mood: Mood,
    /// One for each end of the phone that has a player at it, the near one last.
    pub ends: Vec<EndView>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct EndView {
    pub mood: Mood,
    /// The first is the one that `mood` is of.
    pub faces: Vec<Picture>,
    pub prize: Picture,
    pub title: &'static str,
}

pub(super) fn view(language: Language, current: &Match, layout: Layout) -> Option<FinaleView> {
    let result = current.result()?;
    let mood = current.match_mood()?;
    let near = current.mode().near();
    let own_end = |mark| end(language, current, result.mood_of(mark));
    let ends = match layout {
        Layout::Flat => vec![own_end(!near), own_end(near)],
        _ => vec![end(language, current, mood)],
    };
    Some(FinaleView { mood, ends })
}

fn end(language: Language, current: &Match, mood: Mood) -> EndView {
    let winner = current.result().and_then(Ending::winner);
    let own = winner.map(|winner| if mood == Mood::Loss { !winner } else { winner });
    let first = own.unwrap_or(current.mode().near());
    let (marks, prize, title) = match (mood, winner) {
        (Mood::Win, Some(_)) => (vec![first], Picture::Trophy, Msg::FinaleWon),
        (Mood::Win, None) => (vec![first], Picture::Medal(Step::Unbeaten), Msg::FinaleUnbeaten),
        (Mood::Draw, _) => (vec![first, !first], Picture::Balance, Msg::FinaleDrawn),
        (Mood::Loss, _) => (vec![first, !first], Picture::Sprout, Msg::FinaleLost),
    };
    let face = |mark| {
        let expression = if winner == Some(mark) { Expression::Winning } else { Expression::Calm };
        face::in_match(current, mark, expression)
    };
    EndView {
        mood,
        faces: marks.into_iter().map(face).collect(),
        prize,
        title: language.get(title),
    }
}
