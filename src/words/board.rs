//! A board in words, for a screen reader.

use super::Named;
use crate::coach::Scene;
use crate::rules::{Line, Mark, Position, Square, Squares};
use crate::text::{Language, Msg, Phrase};

/// A square's place and content.
pub fn square(language: Language, square: Square, mark: Option<Mark>) -> String {
    language.say(Phrase::SquareHolds {
        square: square.name(language),
        content: content(language, mark),
    })
}

/// The whole board, row by row.
pub fn rows(language: Language, position: Position) -> String {
    language.sentences(&[Line::TopRow, Line::MiddleRow, Line::BottomRow].map(|row| {
        let [left, middle, right] =
            row.squares().map(|square| content(language, position.mark_at(square)));
        language.say(Phrase::RowHolds { row: row.name(language), left, middle, right })
    }))
}

fn content(language: Language, mark: Option<Mark>) -> &'static str {
    mark.map_or(language.get(Msg::Empty), Mark::letter)
}

/// A diagram: its marks, then all that is drawn over them.
pub fn scene(language: Language, scene: &Scene) -> String {
    let mut parts = vec![rows(language, scene.position)];
    for line in scene.struck() {
        parts.push(language.say(Phrase::LineStruck { line: line.name(language) }));
    }
    parts.push(threats(language, scene));
    if scene.shows_good() {
        parts.push(language.say(Phrase::GoodSquares { squares: &list(language, scene.good) }));
    }
    language.sentences(&parts)
}

pub fn threats(language: Language, scene: &Scene) -> String {
    let threat = |line: &Line| language.say(Phrase::LineThreatened { line: line.name(language) });
    language.sentences(&Vec::from_iter(scene.threats.iter().map(threat)))
}

pub fn list(language: Language, squares: Squares) -> String {
    Vec::from_iter(squares.iter().map(|square| square.name(language))).join(", ")
}
