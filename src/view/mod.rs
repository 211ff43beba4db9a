//! Turns the model into plain, comparable data for each screen: its words, its buttons, its board.
//!
//! Everything that a screen shows is decided here. `ui` only lays it out.

mod actions;
mod announcement;
mod bar;
mod board;
mod cards;
mod controls;
mod face;
mod finale;
mod home;
mod invite;
mod learn;
mod play;
mod puzzles;
mod record;
mod review;
mod room;
mod scoreboard;
mod settings;
#[cfg(test)]
mod tests;
mod words;

pub use actions::{ActionsView, PanelView};
pub use announcement::announcement;
pub use bar::BarView;
pub use board::{BoardState, BoardView, SquareView};
pub use cards::{CardView, CardsView};
pub use controls::{
    AskingView, BannerView, ButtonView, Caption, Icon, LinkView, QuestionView, Variant,
};
pub use face::{FaceView, MatchupView, Picture};
pub use finale::{EndView, FinaleView};
pub use home::{HomeView, StartView};
pub use invite::InviteView;
pub use learn::{BlockView, ExerciseView, LearnView, LessonView};
pub use play::{Layout, PlayView, StatusView};
pub use puzzles::{LadderView, PuzzleView, RungView};
pub use record::{RecordView, SectionView, TallyView};
pub use review::{ReviewControls, ReviewView};
pub use room::{InvitationView, Term};
pub use scoreboard::{Count, GameView, Highlight, PlayerView, ReactionView};
pub use settings::{ChoiceView, SettingView, SettingsView};

// What the views are made of, so that `ui` need look no further.
pub use crate::model::{Action, Ending, Event, Mood, OnlineEvent, TeachingEvent};
pub use crate::rules::{Mark, Square};
pub use crate::text::{Language, Msg};

use crate::model::{Model, PageEvent, Route};
use crate::text::Phrase;
use words::Named;

/// All that the app shows.
#[derive(Clone, Debug, PartialEq)]
pub struct AppView {
    pub language: Language,
    /// The tab's title.
    pub title: String,
    pub notice: Option<BannerView>,
    pub screen: Screen,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Screen {
    Home(Box<HomeView>),
    Play(Box<PlayView>),
    Invitation(Box<InvitationView>),
    Review(Box<ReviewView>),
    Learn(Box<LearnView>),
    Ladder(Box<LadderView>),
    Puzzle(Box<PuzzleView>),
    Record(Box<RecordView>),
    /// Nothing, while the browser is on its way to another screen.
    Blank,
}

pub fn app(model: &Model) -> AppView {
    let language = model.language();
    AppView { language, title: title(model), notice: notice(model), screen: screen(model) }
}

fn notice(model: &Model) -> Option<BannerView> {
    let language = model.language();
    let (text, dismiss) = match (model.notice(), model.page().failed_language()) {
        (Some(notice), _) => (notice.name(language).into(), Event::DismissNotice),
        (None, Some(failed)) => {
            let text = language.say(Phrase::LanguageFailed { name: failed.own_name() });
            (text, PageEvent::DismissFailure.into())
        }
        (None, None) => return None,
    };
    Some(BannerView { text, buttons: vec![ButtonView::plain(language.get(Msg::Dismiss), dismiss)] })
}

fn screen(model: &Model) -> Screen {
    let shown = match model.route() {
        Route::Home => Some(Screen::Home(home::view(model).into())),
        Route::Play | Route::Watch => {
            model.current_match().map(|current| Screen::Play(play::view(model, current).into()))
        }
        Route::Room(_) => model.online().room().map(|room| room::screen(model, room)),
        Route::CutInvite => Some(Screen::Invitation(room::cut_off(model).into())),
        Route::Review => {
            let review = model.teaching().review();
            review.map(|review| Screen::Review(review::view(model, review).into()))
        }
        Route::Learn(_) => Some(Screen::Learn(learn::view(model).into())),
        Route::Puzzles => Some(Screen::Ladder(puzzles::ladder(model).into())),
        Route::Puzzle(puzzle) => Some(Screen::Puzzle(puzzles::view(model, puzzle).into())),
        Route::Record => Some(Screen::Record(record::view(model).into())),
    };
    shown.unwrap_or(Screen::Blank)
}

fn title(model: &Model) -> String {
    let (language, mut rooms) = (model.language(), model.online().listed());
    let name = language.get(Msg::AppName);
    if rooms.any(|room| room.is_your_turn() || room.is_asked_for_seat()) {
        format!("{} · {name}", language.get(Msg::YourTurn))
    } else {
        name.into()
    }
}
