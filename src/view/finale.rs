//! The celebration at the end of a match. It comes over the board, once that has been seen.

use super::face::{self, Expression, Picture};
use super::{SlotView, scoreboard, words};
use crate::model::{Ending, Match, Mood};
use crate::text::{Language, Msg};

#[derive(Clone, Debug, PartialEq)]
pub struct FinaleView {
    pub mood: Mood,
    /// Whoever it is for.
    pub faces: Vec<Picture>,
    pub prize: Picture,
    pub title: &'static str,
    pub score: String,
    pub games: Vec<SlotView>,
}

pub(super) fn view(language: Language, current: &Match) -> Option<FinaleView> {
    let (mood, near) = (current.match_mood()?, current.mode().near());
    let (marks, prize, title) = match (current.result()?, mood) {
        (Ending::Drawn, Mood::Win) => (vec![near], "medal", Msg::FinaleUnbeaten),
        (Ending::Drawn, _) => (vec![near, !near], "balance", Msg::FinaleDrawn),
        (Ending::Won(_), Mood::Loss) => (vec![near, !near], "sprout", Msg::FinaleLost),
        (Ending::Won(winner), _) => (vec![winner], "trophy", Msg::FinaleWon),
    };
    let face = |mark| {
        let has_won = current.result() == Some(Ending::Won(mark));
        let expression = has_won.then_some(Expression::Feeling(Mood::Win));
        face::picture_when(current.player(mark), expression)
    };
    let picture = |slot| SlotView { review: None, is_current: false, ..slot };
    Some(FinaleView {
        mood,
        score: words::play::score(language, current, marks[0]),
        faces: marks.into_iter().map(face).collect(),
        prize,
        title: language.get(title),
        games: scoreboard::slots(language, current).into_iter().map(picture).collect(),
    })
}
