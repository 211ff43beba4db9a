//! The root component: the notice, and whichever screen the view has.

use std::mem::discriminant;

use leptos::prelude::*;

use super::components::{Award, Banner};
use super::part::{Data, Part};
use super::region::{maybe, region};
use super::screens::{Home, Invitation, List, Play, Share, Study};
use super::shell::Shell;
use crate::view::{AppView, Screen};

#[component]
pub fn App() -> AnyView {
    let (app, dispatch) = Shell::start();
    provide_context(dispatch);
    provide_context(Part::new(move |_| app.read().language));

    let notice = region(Part::new(move |_| app.read().notice.clone()), |notice| {
        maybe(notice, |view| view! { <Banner view /> })
    });
    let award = region(Part::new(move |_| app.read().award), |award| {
        maybe(award, |view| view! { <Award view /> })
    });
    // A screen's component runs once, when the app comes to that kind of screen.
    let kind = Part::new(move |_| app.with(|app| (app.kind, discriminant(&app.screen))));
    view! {
        <main>
            <div class="notices" role="alert">{notice} {award}</div>
            {region(kind, move |_| screen(app))}
        </main>
    }
    .into_any()
}

fn screen(app: RwSignal<AppView>) -> AnyView {
    /// Shows `$screen`'s component, with a memo of what is inside that variant.
    macro_rules! show {
        ($screen:ident) => {{
            let view = screen_memo(app, |screen| match screen {
                Screen::$screen(view) => Some(&**view),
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

/// Once the app has moved on, the memo keeps its last value until its screen is taken down.
fn screen_memo<T: Data>(app: RwSignal<AppView>, pick: fn(&Screen) -> Option<&T>) -> Part<T> {
    Part::new(move |last| pick(&app.read().screen).or(last).expect("it is on screen").clone())
}
