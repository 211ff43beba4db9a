use leptos::prelude::*;

use crate::ui::components::{Asking, Banner, Bar, Link, LinkStyle, MaybeButton, Settings, Text};
use crate::ui::part::Part;
use crate::ui::region::{list, maybe, region};
use crate::view::{CardView, HomeView, StartView};

/// The game page.
#[component]
pub fn Home(view: Part<HomeView>) -> impl IntoView {
    let cards = region(view.narrow(|home| &home.cards), |cards| {
        list(cards, |view| view! { <Card view /> })
    });
    let more = region(view.narrow(|home| &home.more), |view| view! { <MaybeButton view /> });
    let install = region(view.narrow(|home| &home.install), |install| {
        maybe(install, |view| view! { <Banner view /> })
    });
    view! {
        <div class="home">
            <Bar view=view.narrow(|home| &home.bar) />
            <div class="offers">{cards} {more}</div>
            <Settings view=view.narrow(|home| &home.settings) />
            <Start view=view.narrow(|home| &home.start) />
            {install}
        </div>
    }
}

#[component]
fn Card(view: CardView) -> impl IntoView {
    view! {
        <div class="offer">
            <Link view=view.link style=LinkStyle::Card />
            {maybe(view.withdraw, |view| view! { <Asking view /> })}
        </div>
    }
}

#[component]
fn Start(view: Part<StartView>) -> AnyView {
    region(view, |start| {
        view! {
            <div class="start">
                <Text class="fault" text=start.fault is_live=true />
                <Asking view=start.play />
                <nav>{list(start.links, |view| view! { <Link view /> })}</nav>
            </div>
        }
    })
}
