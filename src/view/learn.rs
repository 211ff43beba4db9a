//! "How to play": its contents, and one lesson.

use super::list::{self, ItemView, ListView, SectionKind, SectionView, Standing, TileView};
use super::study::{self, HeadView, StudyView, WordsView};
use super::words::{self, Named};
use super::{
    Arrows, ButtonView, Caption, Icon, LinkView, Mood, Picture, Variant, board, book, path, puzzles,
};
use crate::coach::{Illustration, Lesson, Scene};
use crate::model::{Event, Model, Route, Slug};
use crate::text::{Language, Msg};

pub(super) fn contents(model: &Model) -> ListView {
    let language = model.language();
    let tile = |&(lesson, _): &(Lesson, _)| {
        ItemView::Tile(TileView {
            board: Some(board::diagram(language, &scene(lesson))),
            link: Some(LinkView::new(Route::Lesson(lesson), lesson.name(language), "")),
            ..TileView::new(Standing::Open, "")
        })
    };
    let section = |(heading, lessons): (Msg, &[_])| {
        let tiles = lessons.iter().map(tile).collect();
        SectionView::new(SectionKind::Lessons, language.get(heading), tiles)
    };
    let tactics = place(Lesson::Win);
    let reference = place(Lesson::Settings);
    let chapters = [
        (Msg::ChapterRules, &Lesson::SLUGS[..tactics]),
        (Msg::ChapterTactics, &Lesson::SLUGS[tactics..reference]),
        (Msg::ChapterReference, &Lesson::SLUGS[reference..]),
    ];
    let mut sections = Vec::from_iter(chapters.into_iter().map(section));
    sections.push(book::section(language));
    ListView::new(model, Msg::HowToPlay, sections)
}

fn place(lesson: Lesson) -> usize {
    lesson as usize
}

fn scene(lesson: Lesson) -> Scene {
    match lesson.illustration() {
        Illustration::Figure(figure) => figure.scene(),
        Illustration::Exercise(puzzle) => Scene::of(puzzle.position),
    }
}

pub(super) fn view(model: &Model, lesson: Lesson) -> StudyView {
    let language = model.language();
    let task = model.teaching().task();
    let at = |index: usize| Lesson::SLUGS.get(index).map(|&(lesson, _)| lesson);
    let earlier = place(lesson).checked_sub(1).and_then(at);
    let later = at(place(lesson) + 1);
    let show = |other: Option<Lesson>| Event::Redirect(Route::Lesson(other.unwrap_or(lesson)));
    let arrow = |icon, other: Option<Lesson>, label| {
        study::arrow(icon, other.is_none(), language.get(label), show(other))
    };
    let head = HeadView {
        earlier: arrow(Icon::Back, earlier, Msg::EarlierLesson),
        mark: None,
        title: lesson.name(language).into(),
        place: list::count(language, place(lesson) + 1, Lesson::SLUGS.len()),
        later: arrow(Icon::Forward, later, Msg::LaterLesson),
        is_live: true,
    };
    let mood = task.and_then(|task| Some(study::mood(task.answer()?.is_sound())));
    let text = words::lessons::text(lesson);
    let paragraphs = if mood == Some(Mood::Win) { text.answer } else { text.paragraphs };
    let mut next = match later {
        Some(_) => {
            ButtonView::primary(language.get(Msg::Next), show(later)).with_picture(Picture::Play)
        }
        None => path::way_there(model),
    };
    // Until an exercise is solved, the board is the thing to tap.
    if task.is_some() && mood != Some(Mood::Win) {
        (next.variant, next.picture) = (Variant::Plain, None);
    }
    let words = WordsView {
        caption: match (model.route().puzzle(), task) {
            (Some(puzzle), Some(task)) => words::coaching::puzzle(language, puzzle, task),
            _ => Caption::new(text.caption.map_or("", |caption| language.get(caption)), ""),
        },
        paragraphs: paragraphs.iter().map(|&each| paragraph(language, each)).collect(),
        primary: Some(next),
        secondary: task.and_then(|task| puzzles::try_again(language, task)),
        asides: vec![
            book::way_there(language, scene(lesson).position),
            study::share(language, Route::ShareLesson(lesson)),
        ],
        switches: Vec::new(),
    };
    let scene = task.map_or_else(|| scene(lesson), |task| task.scene().clone());
    let mut study = StudyView::new(model, language.get(Msg::HowToPlay), head, &scene, words);
    match task {
        Some(task) => {
            study.board = study.board.seen_by(Some(task.position().mover()));
            study = study.playing_out(language, task.playout());
        }
        None => (study.board, study.is_diagram) = (board::diagram(language, &scene), true),
    }
    study.board.arrows = if scene.playable.is_empty() || study.is_diagram {
        Arrows::Screen
    } else {
        Arrows::FocusedSquare
    };
    StudyView { mood, ..study }
}

/// The words before a colon are its lead.
fn paragraph(language: Language, message: Msg) -> (&'static str, &'static str) {
    let text = language.get(message);
    text.split_at(text.find(':').map_or(0, |colon| colon + 1))
}
