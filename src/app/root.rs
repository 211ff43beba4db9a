//! The root component: the warnings, and whichever screen is open.

use leptos::prelude::*;

use super::screen::{AnySignal, set_if_new};
use super::shell::Shell;
use super::{AnyData, Event, Frame};
use crate::components::{
    AwardCard, Banner, BarData, Button, Look, Maybe, WayTo, provide_bar, provide_go,
    provide_language,
};
use crate::text::{Language, Msg};

/// What the markup follows. The components' memos work out what has changed within it.
#[derive(Clone, Copy)]
pub struct Signals {
    frame: RwSignal<Frame>,
    /// Each kind of screen gets a signal of its own as it opens. A signal remembers all that has
    /// ever read it, so one that they shared would grow for as long as the page lives.
    screen: RwSignal<Option<OnShow>>,
}

#[derive(Clone)]
struct OnShow {
    data: AnySignal,
    bar: ArcRwSignal<(Language, BarData)>,
}

impl Signals {
    pub fn new(frame: Frame) -> Self {
        Self { frame: RwSignal::new(frame), screen: RwSignal::new(None) }
    }

    /// False if the screen is as it was.
    pub fn show_screen(self, data: Option<AnyData>, frame: &Frame) -> bool {
        let bar = (frame.language, frame.bar);
        let another = match (self.screen.get_untracked(), data) {
            (None, None) => return false,
            (Some(open), Some(data)) => match open.data.show(data) {
                Ok(is_new) => return set_if_new(&open.bar, bar) || is_new,
                Err(data) => Some(data),
            },
            (_, data) => data,
        };
        self.screen.set(
            another.map(|data| OnShow { data: data.into_signal(), bar: ArcRwSignal::new(bar) }),
        );
        true
    }

    /// False if the frame is as it was.
    pub fn show_frame(self, frame: &Frame) -> bool {
        let is_new = *self.frame.read_untracked() != *frame;
        if is_new {
            self.frame.set(frame.clone());
        }
        is_new
    }
}

#[component]
pub fn App() -> impl IntoView {
    let (Signals { frame, screen }, send) = Shell::start();
    provide_language(memo!(frame.language).into());
    provide_go(Callback::new(move |go| send.run(Event::Go(go))));

    let is_playing =
        Memo::new(move |_| matches!(*screen.read(), Some(OnShow { data: AnySignal::Play(_), .. })));
    // Leptos would patch one screen's markup into the next's, but it builds a closure afresh.
    let open_screen = move || screen.get().map(|shown| move || untrack(|| mount(&shown, send)));
    view! {
        <main class:in-play=is_playing>
            <div role="alert">
                <Maybe of=move || frame.read().warning.clone() let:warning>
                    <Banner class="warning" words=move || warning.get().0>
                        <Button label=Msg::Dismiss on_press=move || send.run(warning.get().1) />
                    </Banner>
                </Maybe>
                <Maybe of=move || frame.read().left_class let:go>
                    <Banner class="warning" words=Msg::LeftClass>
                        <WayTo go label=Msg::BackToClass look=Look::Primary />
                        <Button label=Msg::LeaveYes on_press=move || send.run(Event::StayAway) />
                    </Banner>
                </Maybe>
                // The play screen has a place of its own for this, clear of the scores.
                <Maybe of=move || frame.read().award.filter(|_| !is_playing.get()) let:award>
                    <AwardCard award />
                </Maybe>
            </div>
            {open_screen}
        </main>
    }
}

fn mount(shown: &OnShow, send: UnsyncCallback<Event>) -> AnyView {
    let bar = ReadSignal::from(shown.bar.read_only());
    provide_language(Memo::new(move |_| bar.read().0).into());
    provide_bar(
        Signal::derive(move || bar.read().1),
        Callback::new(move |event| send.run(Event::Bar(event))),
    );
    shown.data.view(Callback::new(move |event| send.run(Event::Screen(event))))
}
