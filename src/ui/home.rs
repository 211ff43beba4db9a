use leptos::prelude::*;

use super::bar::Bar;
use super::controls::{Banner, Button, Confirm, Link, Text, group};
use super::settings::SettingsForm;
use super::shell::{language, t};
use crate::platform::page::{self, InstallOffer};
use crate::session::{Device, Event, Mode, Players, Question, Reach, Route, Table};
use crate::text::Msg;

/// The game page.
#[component]
pub fn Home<'a>(device: &'a Device) -> AnyView {
    let settings = device.settings();
    let local = device.unfinished().map(|table| (Route::Play, t(Msg::Continue), summary(table)));
    let online = device.unfinished_rooms().map(|room| {
        (
            Route::Room(room.room),
            language().room_headline(room),
            room.table().map(summary).unwrap_or_default(),
        )
    });
    let cards = local
        .into_iter()
        .chain(online)
        .map(|(to, label, detail)| view! { <Link class="card" to label detail /> }.into_any());
    let offers = cards.chain(settings.has_played.then(install_offer).flatten()).collect();
    let is_stranded = settings.players == Players::Online && device.reach() != Reach::Ready;
    let start = if device.question() == Some(Question::Replace) {
        view! { <Confirm question=Msg::ReplaceQuestion no=(Msg::ReplaceNo, Event::Answer(false)) yes=(Msg::ReplaceYes, Event::Answer(true)) /> }.into_any()
    } else {
        view! { <Button class=if is_stranded { "button primary stranded" } else { "button primary" } label=t(Msg::Play) press=Event::Play /> }.into_any()
    };
    let links = [
        (Route::Watch, Msg::WatchTheBots),
        (Route::Learn(None), Msg::HowToPlay),
        (Route::Puzzles, Msg::Puzzles),
        (Route::Record, Msg::Record),
    ];
    let links: Vec<_> = links
        .into_iter()
        .map(|(to, label)| view! { <Link to label=t(label) /> }.into_any())
        .collect();
    view! {
        <div class="home">
            <Bar title=t(Msg::AppName) device />
            {group("offers", offers)}
            <SettingsForm settings bad_paste=device.bad_paste() />
            <div class="start">
                <Text class="fault" text=if is_stranded { language().name(device.reach()) } else { "" } is_live=true />
                {start}
                <nav>{links}</nav>
            </div>
        </div>
    }
    .into_any()
}

fn summary(table: &Table) -> String {
    let opponent = match table.mode() {
        Mode::Phone { .. } => t(Msg::OnThisPhone).into(),
        Mode::Online { .. } => t(Msg::FriendsOnline).into(),
        mode => language().player(mode, !mode.near()),
    };
    language().fill(
        Msg::MatchSummary,
        &[&opponent, &language().progress(table), &language().score(table)],
    )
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
