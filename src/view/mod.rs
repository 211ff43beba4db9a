//! Turns the model into plain, comparable data for each screen: its words, its buttons, its board.
//!
//! Everything that a screen shows is decided here. `ui` only lays it out.

mod actions;
mod announcement;
mod bar;
mod board;
mod book;
mod cards;
mod clearing;
mod controls;
mod drill;
mod face;
mod finale;
mod friends;
mod home;
mod invite;
mod learn;
mod list;
mod moving;
mod path;
mod picker;
mod picture;
mod play;
mod puzzles;
mod question;
mod record;
mod review;
mod room;
mod room_actions;
mod scoreboard;
mod settings;
mod share;
mod speech;
mod study;
mod summit;
#[cfg(test)]
mod tests;
mod words;
mod worksheet;

use std::mem::{Discriminant, discriminant};

pub use actions::ActionsView;
pub use announcement::announcement;
pub use bar::BarView;
pub use board::{Arrows, BoardState, BoardView, SquareView};
pub use cards::{CardView, CardsView};
pub use controls::{BannerView, ButtonView, Caption, Icon, LinkView, Variant};
pub use face::{FaceView, MatchupView};
pub use finale::{EndView, FinaleView};
pub use friends::FriendView;
pub use home::{HomeView, StartView};
pub use invite::InviteView;
pub use list::{
    ItemView, ListView, SectionKind, SectionView, Standing, StepView, TallyView, TileView,
};
pub use path::AwardView;
pub use picker::AnimalView;
pub use picture::Picture;
pub use play::{Layout, PlayView, StatusView};
pub use question::{ConfirmButtonView, QuestionView};
pub use room::{InvitationView, Term};
pub use room_actions::PanelView;
pub use scoreboard::{Count, GameView, Highlight, MiniatureView, PlayerView, ReactionView};
pub use settings::{ChoiceView, SettingView, SettingsView};
pub use share::ShareView;
pub use study::{HeadView, StudyView, WordsView};

// What the views are made of, so that `ui` need look no further.
pub use crate::model::{Action, Ending, Event, Mood, OnlineEvent, PlayerEvent};
pub use crate::rules::{Mark, Square};
pub use crate::text::{Language, Msg};

use crate::model::{Model, PageEvent, Room, Route};
use crate::text::Phrase;
use words::Named;

/// All that the app shows.
#[derive(Clone, Debug, PartialEq)]
pub struct AppView {
    pub language: Language,
    /// The tab's title.
    pub title: String,
    pub notice: Option<BannerView>,
    /// The play screen has a place of its own for this, clear of the scores.
    pub award: Option<AwardView>,
    /// What is read aloud.
    pub speech: String,
    /// What is said of a new medal, once that has been.
    pub medal_speech: String,
    /// What the service worker words its notices with.
    pub notice_words: String,
    /// Tells apart screens that share a layout.
    pub kind: Discriminant<Route>,
    pub screen: Screen,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Screen {
    Home(Box<HomeView>),
    Play(Box<PlayView>),
    Invitation(Box<InvitationView>),
    Study(Box<StudyView>),
    List(Box<ListView>),
    Share(Box<ShareView>),
    /// Nothing, while the browser is on its way to another screen.
    Blank,
}

impl AppView {
    /// What there is before the model's first event.
    pub fn blank(model: &Model) -> Self {
        Self::around(Screen::Blank, model)
    }

    fn around(screen: Screen, model: &Model) -> Self {
        Self {
            language: model.language(),
            title: title(model),
            notice: notice(model),
            award: path::award(model).filter(|_| !matches!(screen, Screen::Play(_))),
            speech: speech::line(model, &screen),
            medal_speech: speech::medal(model),
            notice_words: friends::notice_words(model),
            kind: discriminant(&model.route()),
            screen,
        }
    }
}

pub fn app(model: &Model) -> AppView {
    AppView::around(screen(model).unwrap_or(Screen::Blank), model)
}

fn notice(model: &Model) -> Option<BannerView> {
    let language = model.language();
    let banner = |text, dismiss: Event| BannerView {
        text,
        buttons: vec![ButtonView::plain(language.get(Msg::Dismiss), dismiss)],
    };
    if let Some(notice) = model.notice() {
        return Some(banner(notice.name(language).into(), Event::DismissNotice));
    }
    let name = model.page().failed_language()?.own_name();
    Some(banner(language.say(Phrase::LanguageFailed { name }), PageEvent::DismissFailure.into()))
}

fn screen(model: &Model) -> Option<Screen> {
    let teaching = model.teaching();
    let study = |view: StudyView| Screen::Study(view.into());
    let list = |view: ListView| Screen::List(view.into());
    Some(match model.route() {
        Route::Home => Screen::Home(home::view(model).into()),
        Route::Play | Route::Watch => {
            Screen::Play(play::view(model, model.current_match()?).into())
        }
        Route::Room(_) => room::screen(model, model.online().room()?),
        Route::CutInvite => Screen::Invitation(room::cut_off(model).into()),
        Route::Review => study(review::view(model, teaching.review()?)),
        Route::Lessons => list(learn::contents(model)),
        Route::Lesson(lesson) => study(learn::view(model, lesson)),
        Route::Puzzles => list(puzzles::ladder(model)),
        Route::Puzzle(puzzle) => study(puzzles::view(model, puzzle, teaching.task()?)),
        Route::ShareLesson(_) | Route::SharePuzzle(_) | Route::ShareBook(_) | Route::Move => {
            Screen::Share(share::view(model).into())
        }
        Route::Path => list(path::view(model)),
        Route::Drill(_) => match teaching.task() {
            Some(task) => study(drill::view(model, teaching.round()?, task)),
            None => list(drill::summary(model, teaching.round()?)),
        },
        Route::Record => list(record::view(model)),
        Route::Worksheet(rung) => list(worksheet::view(model, rung)),
        Route::Book(sketch) => study(book::view(model, sketch)),
        Route::Certificate => list(summit::certificate(model)),
        Route::Clear => list(clearing::view(model)),
        Route::Picker(picking) => list(picker::view(model, picking)),
        Route::Bring(parcel) => list(moving::view(model, parcel)),
        Route::Resume(_) => return None,
    })
}

fn title(model: &Model) -> String {
    let language = model.language();
    let mut rooms = model.online().listed();
    let name = language.get(Msg::AppName);
    if rooms.any(Room::needs_player) {
        format!("{} · {name}", language.get(Msg::YourTurn))
    } else {
        name.into()
    }
}
