//! A link to a lesson, a puzzle, a page of the book or a player's medals, with a QR code large
//! enough for a class to scan.

use leptos::prelude::*;

use super::Screen;
use super::common::Sharing;
use crate::components::{Bar, Invite, InviteEvent, InviteLink, use_language};
use crate::context::{Context, Report};
use crate::navigation::{Route, Shared};

#[cfg(test)]
use crate::tests::Offers;
use crate::text::{Msg, Phrase};
use crate::words::{self, Named};

pub struct Share {
    shared: Shared,
    sharing: Sharing,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Data {
    pub title: String,
    pub link: InviteLink,
    pub is_moving_link: bool,
}

impl Share {
    pub fn open(shared: Shared) -> Self {
        Self { shared, sharing: Sharing::default() }
    }
}

impl Screen for Share {
    type Event = InviteEvent;
    type Data = Data;

    fn update(&mut self, event: InviteEvent, context: &mut Context) {
        let text = if self.shared == Shared::Player { Msg::MovingText } else { Msg::ShareText };
        self.sharing.update(event, text, context);
    }

    fn hear(&mut self, report: Report, context: &mut Context) {
        self.sharing.hear(report, context);
    }

    fn follow(&mut self, context: &mut Context) {
        let fragment = match self.shared {
            Shared::Lesson(lesson) => Route::Lesson(lesson).fragment(),
            Shared::Puzzle(puzzle) => Route::Puzzle(puzzle).fragment(),
            Shared::Book(sketch) => Route::Book(Some(sketch)).fragment(),
            Shared::Player => context.device.moving_link().fragment(),
        };
        self.sharing.lead_to(&fragment, context);
    }

    fn data(&self, context: &Context) -> Data {
        let language = context.language();
        let title = match self.shared {
            Shared::Lesson(lesson) => lesson.name(language).into(),
            Shared::Puzzle(puzzle) => words::coaching::puzzle_title(language, puzzle),
            Shared::Book(_) => language.get(Msg::ExerciseBook).into(),
            Shared::Player => language.say(Phrase::MedalsOf {
                name: &words::play::person(language, &context.device.person()),
            }),
        };
        Data {
            title,
            link: self.sharing.link(context),
            is_moving_link: self.shared == Shared::Player,
        }
    }

    fn view(data: ReadSignal<Data>, send: Callback<InviteEvent>) -> impl IntoView {
        let language = use_language();
        let either = move |moving, other| {
            move || language.get().get(if data.read().is_moving_link { moving } else { other })
        };
        view! {
            <div class="sharing">
                <Bar title=move || data.read().title.clone() />
                <Invite
                    shape="poster"
                    link=move || data.read().link.clone()
                    lead=either(Msg::MovingLead, Msg::ScanToOpen)
                    link_name=either(Msg::MovingLink, Msg::Link)
                    qr_name=Msg::LinkQrCode
                    on_press=send
                />
            </div>
        }
    }

    #[cfg(test)]
    fn offers(_: &Data) -> Offers<InviteEvent> {
        Offers::likely([InviteEvent::Copy, InviteEvent::Send])
    }
}
