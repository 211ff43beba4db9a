use leptos::prelude::*;

use super::controls::Text;
use super::invite::PasteInvite;
use super::shell::{send, t};
use crate::bots::Level;
use crate::rules::{Length, Mark, Opening};
use crate::session::{BadInvite, Coded, Event, Players, Settings};
use crate::text::{Msg, Named};

/// The five settings. One that would not change what "Play" does is dimmed.
#[component]
pub fn SettingsForm(settings: Settings, bad_paste: Option<BadInvite>) -> AnyView {
    let players = match settings.players {
        Players::Bots => Msg::WithBotsHint,
        Players::Phone => Msg::OnThisPhoneHint,
        Players::Online => Msg::FriendsOnlineHint,
    };
    let mark = match settings.mark {
        Mark::X => Msg::MarkXHint,
        Mark::O => Msg::MarkOHint,
    };
    let is_one_game = settings.length == Length::One;
    let length = if is_one_game { Msg::OneGameHint } else { Msg::ManyGamesHint };
    let level = match settings.level {
        Level::Easy => Msg::EasyHint,
        Level::Medium => Msg::MediumHint,
        Level::Hard => Msg::HardHint,
    };
    let opening = match settings.opening {
        Opening::EachInTurn => Msg::EachInTurnHint,
        Opening::WhoeverLost => Msg::WhoeverLostHint,
    };
    view! {
        <div class="settings">
            <Setting name="players" legend=Msg::WhoIsPlaying hint=players choices=choices(settings, |all| &mut all.players) />
            {(settings.players == Players::Online).then(|| view! { <PasteInvite fault=bad_paste /> })}
            <Setting name="mark" legend=Msg::YourMark hint=mark choices=choices(settings, |all| &mut all.mark) />
            <Setting name="games" legend=Msg::Games hint=length choices=choices(settings, |all| &mut all.length) />
            <Setting
                name="level"
                legend=Msg::Difficulty
                hint=level
                choices=choices(settings, |all| &mut all.level)
                is_dimmed=settings.players != Players::Bots
            />
            <Setting
                name="opening"
                legend=Msg::WhoOpens
                hint=opening
                choices=choices(settings, |all| &mut all.opening)
                is_dimmed=is_one_game
            />
        </div>
    }
    .into_any()
}

struct Choice {
    code: &'static str,
    label: Msg,
    is_chosen: bool,
    /// The settings with this choice made.
    outcome: Settings,
}

fn choices<T: Coded + Named>(
    settings: Settings,
    field: fn(&mut Settings) -> &mut T,
) -> Vec<Choice> {
    let choice = |&(value, code): &(T, &'static str)| {
        let mut outcome = settings;
        let is_chosen = std::mem::replace(field(&mut outcome), value) == value;
        Choice { code, label: value.name(), is_chosen, outcome }
    };
    T::CODES.iter().map(choice).collect()
}

#[component]
fn Setting(
    name: &'static str,
    legend: Msg,
    hint: Msg,
    choices: Vec<Choice>,
    #[prop(optional)] is_dimmed: bool,
) -> AnyView {
    let radio = |choice: Choice| {
        view! {
            <label>
                <input
                    type="radio"
                    name=name
                    value=choice.code
                    prop:checked=choice.is_chosen
                    on:change=move |_| send(Event::Chose(choice.outcome))
                />
                <Text class="label" text=t(choice.label) />
            </label>
        }
    };
    view! {
        <fieldset class=if is_dimmed { "setting dimmed" } else { "setting" } name=name>
            <legend>{t(legend)}</legend>
            <div class="choices">{choices.into_iter().map(radio).collect_view()}</div>
            <Text class="hint" text=t(hint) />
        </fieldset>
    }
    .into_any()
}
