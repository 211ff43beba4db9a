use leptos::prelude::*;

use crate::ui::components::{
    Asking, Banner, Bar, Diagram, Div, Link, LinkStyle, Matchup, MaybeButton, Settings, Step, Text,
};
use crate::ui::part::Part;
use crate::ui::region::{list, maybe, region};
use crate::view::{CardView, CardsView, HomeView, StartView};

/// The game page.
#[component]
pub fn Home(view: Part<HomeView>) -> AnyView {
    let sign = region(view.narrow(|home| &home.sign), |sign| {
        view! {
            <Text class="tagline" text=sign.tagline />
            <Matchup view=sign.matchup />
        }
    });
    let step = region(view.narrow(|home| &home.step), |view| view! { <Step view /> });
    let tiles = region(view.narrow(|home| &home.tiles), |tiles| {
        list(tiles, |view| view! { <Link view style=LinkStyle::Tile /> })
    });
    let install = region(view.narrow(|home| &home.install), |install| {
        maybe(install, |view| view! { <Banner view /> })
    });
    view! {
        <Div class="home">
            <Div class="sign"><Bar view=view.narrow(|home| &home.bar) /> {sign}</Div>
            <Div class="tiles">{step} {tiles}</Div>
            <Cards view=view.narrow(|home| &home.cards) />
            <Settings view=view.narrow(|home| &home.settings) />
            <Start view=view.narrow(|home| &home.start) />
            {install}
        </Div>
    }
    .into_any()
}

#[component]
fn Cards(view: Part<CardsView>) -> AnyView {
    region(view, |cards| {
        view! {
            <Div class="offers">
                {list(cards.cards, |view| view! { <Card view /> })}
                <MaybeButton view=cards.more />
            </Div>
        }
    })
}

#[component]
fn Card(view: CardView) -> AnyView {
    view! {
        <Div class="offer">
            <Link view=view.link style=LinkStyle::Card { is_urgent: view.is_urgent } />
            <Diagram view=view.miniature />
            {maybe(view.withdraw, |view| view! { <Asking view /> })}
        </Div>
    }
    .into_any()
}

#[component]
fn Start(view: Part<StartView>) -> AnyView {
    region(view, |start| {
        view! {
            <Div class="start">
                <Text class="fault" text=start.fault is_live=true />
                <Asking view=start.play />
                <nav>{list(start.links, |view| view! { <Link view /> })}</nav>
            </Div>
        }
    })
}
