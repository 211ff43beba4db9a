use leptos::prelude::*;

use super::bar::Bar;
use super::controls::{Banner, Button, Link, Text};
use super::settings::SettingsForm;
use super::shell::{language, t};
use crate::platform::page::{self, InstallOffer};
use crate::session::{Device, Event, Mode, Route, Table};
use crate::text::Msg;

/// The game page.
#[component]
pub fn Home<'a>(device: &'a Device) -> AnyView {
    let settings = device.settings();
    let unfinished = device.unfinished().map(|table| {
        view! { <Link class="card" to=Route::Play label=t(Msg::Continue) detail=summary(table) /> }
    });
    let start = if device.is_asking_to_replace() {
        view! { <ReplaceQuestion /> }
    } else {
        view! { <Button class="button primary" label=t(Msg::Play) press=Event::Play /> }
    };
    view! {
        <div class="home">
            <Bar title=t(Msg::AppName) settings is_home=true />
            <div class="offers">{unfinished} {settings.has_played.then(install_offer)}</div>
            <SettingsForm settings />
            <div class="start">
                {start} <nav><Link to=Route::Watch label=t(Msg::WatchTheBots) /></nav>
            </div>
        </div>
    }
    .into_any()
}

fn summary(table: &Table) -> String {
    let opponent = match table.mode() {
        Mode::Phone { .. } => t(Msg::OnThisPhone).into(),
        mode => language().player(mode, !mode.near()),
    };
    language().fill(
        Msg::MatchSummary,
        &[&opponent, &language().progress(table), &language().score(table)],
    )
}

#[component]
fn ReplaceQuestion() -> AnyView {
    view! {
        <div class="question" role="alertdialog" aria-label=t(Msg::ReplaceQuestion)>
            <Text class="label" text=t(Msg::ReplaceQuestion) />
            <div class="row">
                <Button label=t(Msg::ReplaceNo) press=Event::Replace(false) takes_focus=true />
                <Button class="button primary" label=t(Msg::ReplaceYes) press=Event::Replace(true) />
            </div>
        </div>
    }
    .into_any()
}

fn install_offer() -> Option<AnyView> {
    match page::install_offer() {
        InstallOffer::Prompt => Some(
            view! { <Banner text=t(Msg::InstallOffer) action=(Msg::Install, page::install) /> }
                .into_any(),
        ),
        InstallOffer::ShareMenu => Some(view! { <Banner text=t(Msg::InstallOnIos) /> }.into_any()),
        _ => None,
    }
}
