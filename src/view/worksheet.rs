//! A rung of puzzles to print, for a class with no phones.

use super::list::{ItemView, ListView, SectionKind, SectionView, Standing, TileView};
use super::words::{self, Named};
use super::{ButtonView, board, puzzles};
use crate::coach::{Puzzle, Remark, Rung, Scene};
use crate::model::{Model, PageEvent};
use crate::text::{Language, Msg, Phrase};

pub(super) fn view(model: &Model, rung: Rung) -> ListView {
    let language = model.language();
    let name = rung.name(language);
    let sheet = |heading: &str, scene: fn(Puzzle) -> Scene| {
        let tiles = rung.puzzles().map(|puzzle| tile(language, puzzle, &scene(puzzle)));
        SectionView::new(SectionKind::Sheet, heading, tiles.collect())
    };
    let sections = vec![
        print_button(language),
        sheet(name, |puzzle| Scene::of(puzzle.position)).with_note(language.get(Msg::SheetTask)),
        sheet(&language.say(Phrase::AnswersTo { name }), answer)
            .with_note(language.get(Msg::SheetAnswers)),
    ];
    ListView::new(model, Msg::Worksheet, sections)
}

pub(super) fn print_button(language: Language) -> SectionView {
    SectionView::of_button(ButtonView::plain(language.get(Msg::Print), PageEvent::Print))
}

fn answer(Puzzle { position, .. }: Puzzle) -> Scene {
    let good = position.legal_moves().filter(|square| Remark::on(position, square).is_sound());
    Scene { good, ..Scene::of(position) }
}

fn tile(language: Language, puzzle: Puzzle, scene: &Scene) -> ItemView {
    let task = words::coaching::task(language, puzzle);
    ItemView::Tile(TileView {
        board: Some(board::diagram(language, scene)),
        name: format!("{}. {task}", puzzles::number(language, puzzle)),
        ..TileView::new(Standing::Open, "")
    })
}
