use leptos::prelude::*;

use crate::ui::components::{
    Asking, Banner, Bar, Diagram, Link, LinkStyle, Matchup, MaybeButton, Settings, Text,
};
use crate::ui::part::Part;
use crate::ui::region::{list, maybe, region};
use crate::view::{CardView, CardsView, HomeView, StartView};

/// The game page.
#[component]
pub fn Home(view: Part<HomeView>) -> impl IntoView {
    let sign = region(view.narrow(|home| &home.sign), |sign| {
        view! {
            <Text class="tagline" text=sign.tagline />
            <Matchup view=sign.matchup />
        }
    });
    let tiles = region(view.narrow(|home| &home.tiles), |tiles| {
        list(tiles, |view| view! { <Link view style=LinkStyle::Tile /> })
    });
    let install = region(view.narrow(|home| &home.install), |install| {
        maybe(install, |view| view! { <Banner view /> })
    });
    view! {
        <div class="home">
            <div class="sign"><Bar view=view.narrow(|home| &home.bar) /> {sign}</div>
            <div class="tiles">{tiles}</div>
            <Cards view=view.narrow(|home| &home.cards) />
            <Settings view=view.narrow(|home| &home.settings) />
            <Start view=view.narrow(|home| &home.start) />
            {install}
        </div>
    }
}

#[component]
fn Cards(view: Part<CardsView>) -> AnyView {
    region(view, |cards| {
        view! {
            <div class="offers">
                {list(cards.cards, |view| view! { <Card view /> })}
                <MaybeButton view=cards.more />
            </div>
        }
    })
}

#[component]
fn Card(view: CardView) -> impl IntoView {
    view! {
        <div class="offer">
            <Link view=view.link style=LinkStyle::Card { is_urgent: view.is_urgent } />
            <Diagram view=view.miniature />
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
