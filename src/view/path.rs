//! "My path": its steps and their medals, and the wall of key positions.

use super::list::{
    self, ItemView, ListView, SectionKind, SectionView, Standing, StepView, TileView,
};
use super::words::Named;
use super::{ButtonView, ConfirmButtonView, Picture, Variant, board};
use crate::coach::{Key, Scene, Theme};
use crate::model::{Deck, Event, Goal, KeyStatus, Model, Question, Route, Step};
use crate::rules::Mark;
use crate::text::{Msg, Phrase};

/// A medal that has just been earned.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AwardView {
    pub picture: Picture,
    pub title: &'static str,
    pub name: &'static str,
}

pub(super) fn view(model: &Model) -> ListView {
    let language = model.language();
    let progress = model.progress();
    let steps = Step::all().map(|each| ItemView::Step(step(model, each, detail(model, each))));
    let mut steps =
        SectionView::new(SectionKind::Trail, language.get(Msg::PathTitle), steps.collect());
    if !progress.slips().is_empty() {
        steps.button = Some(ConfirmButtonView::from(practise_slips(model)));
    }
    let mut sections = vec![steps.counted(language)];
    sections.extend(wall(model));
    ListView {
        keys_known: Some(progress.keys().known()),
        ..ListView::new(model, Msg::MyPath, sections)
    }
}

fn step(model: &Model, step: Step, detail: String) -> StepView {
    let progress = model.progress();
    let button = ButtonView::new(Variant::Step, step.name(model.language()), Event::TakeStep(step));
    StepView {
        button: ConfirmButtonView::new(
            model,
            button.with_picture(Picture::Medal(step)),
            Question::ReplaceFor(step),
        ),
        detail,
        standing: match progress.next_step() {
            _ if progress.medals().contains(&step) => Standing::Done,
            Some(next) if next == step => Standing::Begun,
            _ => Standing::Open,
        },
    }
}

fn detail(model: &Model, step: Step) -> String {
    let language = model.language();
    let progress = model.progress();
    match step.goal() {
        _ if progress.medals().contains(&step) => language.get(Msg::MedalWon).into(),
        Goal::Solve(rung) => {
            let solved = rung.puzzles().filter(|&puzzle| progress.has_solved(puzzle)).count();
            language.say(Phrase::PuzzlesSolved {
                count: &list::count(language, solved, rung.puzzles().count()),
            })
        }
        Goal::Beat(_) => language.get(Msg::WinOneGame).into(),
        Goal::KnowKeys => keys_known(model),
        Goal::StayUnbeaten => language.get(Msg::FiveAgainstHard).into(),
    }
}

/// "12 of 45 known".
pub(super) fn keys_known(model: &Model) -> String {
    let language = model.language();
    let known = model.progress().keys().known();
    language.say(Phrase::KeysKnown { count: &list::count(language, known, Key::all().len()) })
}

/// What the key positions are, and then each theme's boards.
pub(super) fn wall(model: &Model) -> Vec<SectionView> {
    let language = model.language();
    let progress = model.progress();
    let tile = |&key: &Key| {
        let status = progress.keys().status(key.shape);
        let standing = match status {
            KeyStatus::Untried => Standing::Open,
            KeyStatus::Missed => Standing::Missed,
            KeyStatus::SafeOnce => Standing::Begun,
            KeyStatus::Known => Standing::Done,
        };
        let board = Some(board::diagram(language, &Scene::of(key.shape.position(Mark::X))));
        ItemView::Tile(TileView { board, ..TileView::new(standing, status.name(language)) })
    };
    let theme = |theme: Theme| {
        let tiles = Key::all().iter().filter(|key| key.theme == theme).map(tile);
        let section = SectionView::new(SectionKind::Wall, theme.name(language), tiles.collect());
        section.counted(language).with_note(language.get(super::words::coaching::idea(theme)))
    };
    let has_medal = progress.medals().contains(&Step::Keys);
    let about = SectionView {
        count: keys_known(model),
        note: language.get(if has_medal { Msg::KeysProved } else { Msg::KeysPromise }).into(),
        ..SectionView::new(SectionKind::Rows, Step::Keys.name(language), Vec::new())
    };
    [about].into_iter().chain(Theme::ALL.into_iter().map(theme)).collect()
}

pub(super) fn award(model: &Model) -> Option<AwardView> {
    let language = model.language();
    let step = model.teaching().award()?;
    Some(AwardView {
        picture: Picture::Medal(step),
        title: language.get(Msg::NewMedal),
        name: step.name(language),
    })
}

/// A button from a puzzle, a lesson or a drill to the path.
pub(super) fn way_there(model: &Model) -> ButtonView {
    let is_up = model.parent() == Some(Route::Path);
    let event = if is_up { Event::Up } else { Event::Redirect(Route::Path) };
    ButtonView::primary(model.language().get(Msg::MyPath), event).with_picture(Picture::Path)
}

fn practise_slips(model: &Model) -> ButtonView {
    let event = Event::Open(Route::Drill(Deck::Slips));
    ButtonView::plain(model.language().get(Msg::MySlips), event).with_picture(Picture::Fix)
}
