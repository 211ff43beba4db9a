//! The celebration at the end of a match. It comes over the board, once that has been seen.

use crate::components::{Expression, Layout, Picture};
use crate::players::{Ending, Match, Mood, Step};
use crate::text::Msg;

#[derive(Clone, Debug, PartialEq)]
pub struct Finale {
    pub mood: Mood,
    /// One for each end of the phone that has a player at it, the near one last.
    pub ends: Vec<End>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct End {
    pub mood: Mood,
    /// The first is the one that `mood` is of.
    pub faces: Vec<Picture>,
    pub prize: Picture,
    pub title: Msg,
}

pub fn of(current: &Match, layout: Layout) -> Option<Finale> {
    let result = current.result()?;
    let mood = current.match_mood()?;
    let near = current.mode().near();
    let own_end = |mark| {
        let face = Picture::in_match(current, mark, Expression::Calm);
        End { faces: vec![face], ..end(current, result.mood_of(mark)) }
    };
    let ends = match layout {
        Layout::Flat => vec![own_end(!near), own_end(near)],
        _ => vec![end(current, mood)],
    };
    Some(Finale { mood, ends })
}

fn end(current: &Match, mood: Mood) -> End {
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
        Picture::in_match(
            current,
            mark,
            if winner == Some(mark) { Expression::Winning } else { Expression::Calm },
        )
    };
    End { mood, faces: marks.into_iter().map(face).collect(), prize, title }
}
