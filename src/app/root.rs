//! The root component: the warnings, and whichever screen is open.

use std::mem::discriminant;

use leptos::prelude::*;

use super::shell::Shell;
use super::{AnyData, Event, Frame};
use crate::components::{
    AwardCard, Banner, Button, Maybe, provide_bar, provide_go, provide_language,
};
use crate::text::Msg;

#[component]
pub fn App() -> impl IntoView {
    let (screen, frame, send) = Shell::start();
    provide_language(memo!(frame.language).into());
    provide_go(Callback::new(move |go| send.run(Event::Go(go))));

    let kind = Memo::new(move |_| screen.read().as_ref().map(discriminant));
    let is_playing = Memo::new(move |_| matches!(*screen.read(), Some(AnyData::Play(_))));
    let open_screen = move || {
        kind.track();
        untrack(|| mount(screen, frame, send))
    };
    view! {
        <main class:in-play=is_playing>
            <div role="alert">
                <Maybe of=move || frame.read().warning.clone() let:warning>
                    <Banner class="warning" words=move || warning.get().0>
                        <Button label=Msg::Dismiss on_press=move || send.run(warning.get_untracked().1) />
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

fn mount(
    screen: ReadSignal<Option<AnyData>>,
    frame: ReadSignal<Frame>,
    send: UnsyncCallback<Event>,
) -> Option<AnyView> {
    provide_language(memo!(frame.language).into());
    provide_bar(memo!(frame.bar).into(), Callback::new(move |event| send.run(Event::Bar(event))));
    let send = Callback::new(move |event| send.run(Event::Screen(event)));
    screen.get().map(|data| data.view(screen, send))
}
