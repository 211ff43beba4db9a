//! The wall of key positions.

use leptos::prelude::*;

use super::{Diagram, Note, Section, Standing, Text, Tile, Wood, use_language};
use crate::coach::{KeyPosition, Scene, Theme};
use crate::players::{KeyProgress, KeyStatus, Step};
use crate::rules::Mark;
use crate::text::{Language, Msg, Phrase};
use crate::words::{self, Named};

/// What the key positions are, and then each theme's boards.
#[component]
pub fn Wall(#[prop(into)] keys: Signal<KeyProgress>) -> impl IntoView {
    let language = use_language();
    let promise = move || {
        language.get().get(if keys.read().knows_all() { Msg::KeysProved } else { Msg::KeysPromise })
    };
    let theme = move |theme: Theme| {
        let count =
            move || words::count(language.get(), keys.read().known_in(theme), theme.keys().count());
        view! {
            <Section title=theme.message() count>
                <ul class="boards wall">
                    {theme.keys().map(|key| view! { <Brick key keys /> }).collect_view()}
                </ul>
            </Section>
        }
    };
    view! {
        <Section
            title=Step::Keys.message()
            count=move || keys_known(language.get(), &keys.read(), None)
        >
            <Note words=promise />
        </Section>
        {Theme::ALL.map(theme).collect_view()}
    }
}

#[component]
fn Brick(key: KeyPosition, keys: Signal<KeyProgress>) -> impl IntoView {
    let language = use_language();
    let status = Memo::new(move |_| keys.read().status(key.shape));
    let standing = move || match status.get() {
        KeyStatus::Untried => Standing::Open,
        KeyStatus::Missed => Standing::Missed,
        KeyStatus::SafeOnce => Standing::Begun,
        KeyStatus::Known => Standing::Done,
    };
    let wood = move || if status.get() == KeyStatus::Known { Wood::Plain } else { Wood::Faded };
    view! {
        <Tile standing>
            <Diagram scene=Scene::of(key.shape.position(Mark::X)) wood />
            <Text class="unseen" words=move || status.get().name(language.get()) />
        </Tile>
    }
}

/// "12 of 45 known", or the same of one theme.
pub fn keys_known(language: Language, keys: &KeyProgress, theme: Option<Theme>) -> String {
    let (known, all) = match theme {
        Some(theme) => (keys.known_in(theme), theme.keys().count()),
        None => (keys.known(), KeyPosition::all().len()),
    };
    language.say(Phrase::KeysKnown { count: &words::count(language, known, all) })
}
