//! What is shown and said around whichever screen is open.

use super::{AnyData, Event, Model};
use crate::components::BarData;
use crate::context::{Award, Context, PageEvent};
use crate::navigation::{Go, Route};
use crate::online::{NoticeEvent, OnlineEvent};
use crate::text::{Language, Msg, Phrase};
use crate::words::Named;

#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    pub language: Language,
    /// The tab's title.
    pub title: String,
    pub bar: BarData,
    /// Something that has gone wrong, and the event that dismisses it.
    pub warning: Option<(String, Event)>,
    /// The way back to a class that is playing on without the pupil.
    pub left_class: Option<Go>,
    pub award: Option<Award>,
    /// What is read aloud. It is spoken whenever it changes, and an empty line only ends the last.
    pub speech: String,
    /// What is said of a new medal, once that has been.
    pub award_speech: String,
}

impl Model {
    /// All that there is to show: the screen's own data, and its frame.
    pub fn data(&self) -> (Option<AnyData>, Frame) {
        let context = &self.context;
        let (language, settings) = (context.language(), context.settings());
        let screen = self.screen.as_ref().map(|screen| screen.data(context));
        let reads_aloud = context.page.has_voice().then_some(settings.reads_aloud);
        let is_heard = reads_aloud == Some(true) && !context.device.is_hidden;
        let award = context.award();
        let speech = screen.as_ref().filter(|_| is_heard).map(|screen| screen.speech(language));
        let award_speech =
            award.filter(|_| is_heard).map(|award| [award.title.into(), award.name.into()]);
        let left_class =
            context.online.left_class.filter(|&(who, _)| who == context.device.player());
        let frame = Frame {
            language,
            title: title(context),
            bar: BarData {
                back: context
                    .history
                    .way_back()
                    .filter(|_| context.history.route() != Route::Home)
                    .map(name_of_way_back),
                has_update: context.page.has_update(),
                reads_aloud,
                has_sound: context.device.phone().sound,
            },
            warning: warning(context),
            left_class: left_class.map(|(_, code)| Go::Open(Route::Class(Some(code)))),
            award,
            speech: language.sentences(&speech.unwrap_or_default()),
            award_speech: language.sentences(&award_speech.unwrap_or_default()),
        };
        (screen, frame)
    }
}

fn title(context: &Context) -> String {
    let language = context.language();
    let name = language.get(Msg::AppName);
    if context.online.rooms().any(|room| room.is_listed() && room.needs_player()) {
        format!("{} · {name}", language.get(Msg::YourTurn))
    } else {
        name.into()
    }
}

fn name_of_way_back(to: Route) -> Msg {
    match to {
        Route::Home => Msg::GamePage,
        Route::Path => Msg::BackToPath,
        Route::Puzzles => Msg::AllPuzzles,
        Route::Lessons => Msg::AllLessons,
        Route::Play | Route::Watch | Route::Room(_) => Msg::BackToMatch,
        Route::Class(_) => Msg::BackToClass,
        Route::Review(_) => Msg::BackToReview,
        Route::Book(_) => Msg::BackToBook,
        _ => Msg::Back,
    }
}

fn warning(context: &Context) -> Option<(String, Event)> {
    let language = context.language();
    if let Some(warning) = context.device.saves.warning() {
        return Some((warning.name(language).into(), Event::DismissWarning));
    }
    if let Some(why) = context.online.notices().lapse() {
        let words = language.say(Phrase::NoticesGoneOff { why: why.name(language) });
        return Some((words, Event::Online(OnlineEvent::Notices(NoticeEvent::LapseRead))));
    }
    let name = context.page.failed_language()?.own_name();
    Some((language.say(Phrase::LanguageFailed { name }), Event::Page(PageEvent::DismissFailure)))
}
