//! The root component: the warnings, and whichever screen is open.

use std::mem::discriminant;

use leptos::prelude::*;

use super::shell::Shell;
use super::{AnyData, Event, Frame};
use crate::components::{
    AwardCard, Banner, BarData, Button, Maybe, provide_bar, provide_go, provide_language,
};
use crate::text::{Language, Msg};

/// What the markup follows. The components' memos work out what has changed within it.
#[derive(Clone, Copy)]
pub struct Signals {
    frame: RwSignal<Frame>,
    /// Each kind of screen gets a signal of its own as it opens. A signal remembers all that has
    /// ever read it, so one that they shared would grow for as long as the page lives.
    screen: RwSignal<Option<ArcRwSignal<OnShow>>>,
}

#[derive(PartialEq)]
pub struct OnShow {
    pub data: AnyData,
    language: Language,
    bar: BarData,
}

impl Signals {
    pub fn new(frame: Frame) -> Self {
        Self { frame: RwSignal::new(frame), screen: RwSignal::new(None) }
    }

    /// False if the screen is as it was.
    pub fn show_screen(self, data: Option<AnyData>, frame: &Frame) -> bool {
        let new = data.map(|data| OnShow { data, language: frame.language, bar: frame.bar });
        let kind = |shown: &OnShow| discriminant(&shown.data);
        match (self.screen.get_untracked(), new) {
            (None, None) => return false,
            (Some(open), Some(new)) if *open.read_untracked() == new => return false,
            (Some(open), Some(new)) if open.with_untracked(kind) == kind(&new) => open.set(new),
            (_, new) => self.screen.set(new.map(ArcRwSignal::new)),
        }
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

    let is_play = |shown: &OnShow| matches!(shown.data, AnyData::Play(_));
    let is_playing =
        Memo::new(move |_| screen.get().is_some_and(|shown| shown.with_untracked(is_play)));
    // Leptos would patch one screen's markup into the next's, but it builds a closure afresh.
    let open_screen =
        move || screen.get().map(|shown| move || untrack(|| mount(shown.clone().into(), send)));
    view! {
        <main class:in-play=is_playing>
            <div role="alert">
                <Maybe of=move || frame.read().warning.clone() let:warning>
                    <Banner class="warning" words=move || warning.get().0>
                        <Button
                            label=Msg::Dismiss
                            on_press=move || send.run(warning.get_untracked().1)
                        />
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

fn mount(shown: RwSignal<OnShow>, send: UnsyncCallback<Event>) -> AnyView {
    provide_language(memo!(shown.language).into());
    provide_bar(memo!(shown.bar).into(), Callback::new(move |event| send.run(Event::Bar(event))));
    AnyData::view(shown, Callback::new(move |event| send.run(Event::Screen(event))))
}
