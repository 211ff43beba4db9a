use super::{ButtonView, Icon, Variant};
use crate::model::{Choice, Event, Model, PageEvent, Route};
use crate::text::Msg;

/// The top of every screen: the way back, the title and the switches.
#[derive(Clone, Debug, PartialEq)]
pub struct BarView {
    pub back: Option<ButtonView>,
    pub title: String,
    pub update: Option<ButtonView>,
    /// Only where the device has a voice for the language.
    pub speech: Option<ButtonView>,
    pub language: ButtonView,
    pub sound: ButtonView,
}

pub(super) fn view(model: &Model, title: &str) -> BarView {
    let language = model.language();
    let is_on = model.settings().sound;
    let other = language.id().next();
    let tool =
        |icon, label, event| ButtonView::new(Variant::Tool(icon), language.get(label), event);
    let back = model.parent().map(|parent| match parent {
        Route::Home => Msg::GamePage,
        Route::Path => Msg::BackToPath,
        Route::Puzzles => Msg::AllPuzzles,
        Route::Lessons => Msg::AllLessons,
        Route::Lesson(_) | Route::Puzzle(_) => Msg::Back,
        Route::Play | Route::Watch | Route::Room(_) => Msg::BackToMatch,
        Route::Review => Msg::BackToReview,
        Route::Book(_) => Msg::BackToBook,
        Route::Record | Route::Drill(_) | Route::Certificate => Msg::Back,
        // No screen is under these.
        Route::CutInvite
        | Route::Resume(_)
        | Route::ShareLesson(_)
        | Route::SharePuzzle(_)
        | Route::ShareBook(_)
        | Route::Worksheet(_)
        | Route::Clear
        | Route::Picker(_)
        | Route::Move
        | Route::Bring(_) => Msg::Back,
    });
    let has_update = model.page().has_update();
    BarView {
        back: back.map(|label| tool(Icon::Back, label, Event::Up)),
        title: title.into(),
        update: has_update.then(|| tool(Icon::Update, Msg::Update, PageEvent::Update.into())),
        speech: model.reads_aloud().map(|is_on| {
            let label = language.get(Msg::ReadAloud);
            ButtonView::new(
                Variant::ToolSwitch { icon: Icon::Speech, is_on },
                label,
                Choice::ReadAloud(!is_on),
            )
        }),
        language: ButtonView::new(
            Variant::Language(other.code()),
            other.own_name(),
            PageEvent::ChoseLanguage(other),
        ),
        sound: ButtonView::new(
            Variant::ToolSwitch { icon: Icon::Sound, is_on },
            language.get(Msg::Sound),
            Choice::Sound(!is_on),
        ),
    }
}
