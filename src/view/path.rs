//! "My path": its steps and their medals, and the wall of key positions.

use super::list::{
    self, ItemView, ListView, SectionKind, SectionView, Standing, StepView, TileView,
};
use super::words::Named;
use super::{ButtonView, ConfirmButtonView, Picture, Variant, board, summit};
use crate::coach::{Key, Scene, Theme};
use crate::model::{Deck, Event, Goal, KeyStatus, Model, Prize, Question, Route, Step};
use crate::rules::Mark;
use crate::text::{Msg, Phrase};

/// A medal or a star that has just been earned.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AwardView {
    pub picture: Picture,
    pub title: &'static str,
    pub name: &'static str,
}

pub(super) fn view(model: &Model) -> ListView {
    let language = model.language();
    let progress = model.progress();
    let mut items = Vec::new();
    for each in Step::all() {
        if each == Step::Keys {
            items.extend(Theme::ALL.map(|theme| ItemView::Step(stage(model, theme))));
        }
        items.push(ItemView::Step(step(model, each, detail(model, each))));
    }
    let mut steps = SectionView::new(SectionKind::Trail, language.get(Msg::PathTitle), items);
    steps.count = list::count(language, progress.medals().len(), Step::all().count());
    if !progress.slips().is_empty() {
        steps.button = Some(ConfirmButtonView::from(practise_slips(model)));
    }
    let mut sections = Vec::from_iter(summit::way_to_certificate(model));
    if progress.next_step().is_none() {
        sections.insert(0, summit::sure_wins(model));
    }
    sections.push(steps);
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
        is_stage: false,
        standing: match progress.next_step() {
            _ if progress.medals().contains(&step) => Standing::Done,
            // One of its stages is the thing to do.
            Some(Step::Keys) if progress.keys().next_stage().is_some() => Standing::Open,
            Some(next) if next == step => Standing::Begun,
            _ => Standing::Open,
        },
    }
}

fn stage(model: &Model, theme: Theme) -> StepView {
    let language = model.language();
    let keys = model.progress().keys();
    let is_next =
        model.progress().next_step() == Some(Step::Keys) && keys.next_stage() == Some(theme);
    let open = Event::Open(Route::Drill(Deck::Stage(theme)));
    let button = ButtonView::new(Variant::Step, theme.name(language), open);
    StepView {
        button: button.with_picture(Picture::Star).into(),
        detail: if keys.knows(theme) {
            language.get(Msg::StarWon).into()
        } else {
            keys_known(model, Some(theme))
        },
        is_stage: true,
        standing: if is_next {
            Standing::Begun
        } else if keys.has_star(theme) {
            Standing::Done
        } else {
            Standing::Open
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
        Goal::KnowKeys => keys_known(model, None),
        Goal::StayUnbeaten => language.get(Msg::FiveAgainstHard).into(),
    }
}

/// "12 of 45 known", or the same of one theme.
pub(super) fn keys_known(model: &Model, theme: Option<Theme>) -> String {
    let language = model.language();
    let keys = model.progress().keys();
    let (known, all) = match theme {
        Some(theme) => (keys.known_in(theme), theme.keys().count()),
        None => (keys.known(), Key::all().len()),
    };
    language.say(Phrase::KeysKnown { count: &list::count(language, known, all) })
}

/// What the key positions are, and then each theme's boards.
pub(super) fn wall(model: &Model) -> Vec<SectionView> {
    let language = model.language();
    let progress = model.progress();
    let tile = |key: Key| {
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
        let tiles = theme.keys().map(tile);
        let section = SectionView::new(SectionKind::Wall, theme.name(language), tiles.collect());
        section.counted(language)
    };
    let knows_all = progress.keys().knows_all();
    let about = SectionView {
        count: keys_known(model, None),
        note: language.get(if knows_all { Msg::KeysProved } else { Msg::KeysPromise }).into(),
        ..SectionView::new(SectionKind::Rows, Step::Keys.name(language), Vec::new())
    };
    [about].into_iter().chain(Theme::ALL.into_iter().map(theme)).collect()
}

pub(super) fn award(model: &Model) -> Option<AwardView> {
    let language = model.language();
    let (picture, title, name) = match model.teaching().award()? {
        Prize::Star(theme) => (Picture::Star, Msg::NewStar, theme.name(language)),
        Prize::Medal(step) => (Picture::Medal(step), Msg::NewMedal, step.name(language)),
        // It has a whole screen.
        Prize::Summit => return None,
    };
    Some(AwardView { picture, title: language.get(title), name })
}

/// A button to the path's next step, or else to the path.
pub(super) fn way_on(model: &Model) -> ButtonView {
    let Some(step) = model.progress().next_step() else { return way_there(model) };
    let label = model.language().get(Msg::NextStep);
    ButtonView::primary(label, Event::TakeStep(step)).with_picture(Picture::Medal(step))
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
