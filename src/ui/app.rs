//! The root component: the notices, and whichever screen the view has.

use std::mem::discriminant;

use leptos::prelude::*;

use super::components::{Award, Banner};
use super::memos::kept;
use super::screens::{Home, Invitation, List, Play, Share, Study};
use super::shell::Shell;
use crate::view::{AppView, Screen};

#[component]
pub fn App() -> impl IntoView {
    let (app, dispatch) = Shell::start();
    provide_context(dispatch);
    provide_context(Memo::new(move |_| app.read().language));

    let notice = Memo::new(move |_| app.read().notice.clone());
    let award = Memo::new(move |_| app.read().award);
    let kind = Memo::new(move |_| app.with(|app| (app.kind, discriminant(&app.screen))));
    view! {
        <main class:in-play=move || matches!(app.read().screen, Screen::Play(_))>
            <div role="alert">
                <Show when=move || notice.read().is_some()>
                    <Banner class="notice" view=kept(move || notice.get()) />
                </Show>
                <ShowLet some=award let:view>
                    <Award view />
                </ShowLet>
            </div>
            // The key mounts each kind of screen afresh, even where two share a layout.
            <For each=move || [kind.get()] key=|&kind| kind children=move |_| screen(app) />
        </main>
    }
}

fn screen(app: RwSignal<AppView>) -> AnyView {
    /// Shows `$screen`'s component, with a memo of what is inside that variant.
    macro_rules! show {
        ($screen:ident) => {{
            let view = kept(move || match &app.read().screen {
                Screen::$screen(view) => Some((**view).clone()),
                _ => None,
            });
            view! { <$screen view=view /> }.into_any()
        }};
    }

    match app.read_untracked().screen {
        Screen::Home(_) => show!(Home),
        Screen::Play(_) => show!(Play),
        Screen::Invitation(_) => show!(Invitation),
        Screen::Study(_) => show!(Study),
        Screen::List(_) => show!(List),
        Screen::Share(_) => show!(Share),
        Screen::Blank => ().into_any(),
    }
}
