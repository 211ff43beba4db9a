//! The game page's five settings.

use leptos::prelude::*;

use super::{Data, Event};
use crate::bots::Level;
use crate::components::{Paste, Picture, Text, use_language};
use crate::players::{Choice, Opponents, Player, Settings};
use crate::rules::{Length, Mark, Opening};
use crate::slug::Slug;
use crate::text::Msg;
use crate::words::Named;

/// One setting, as a group of radios.
pub struct Group {
    name: &'static str,
    pub legend: Msg,
    pub choices: &'static [Choice],
    chosen: fn(Settings) -> Choice,
    /// Whether it changes what "Play" does.
    pub matters: fn(Settings) -> bool,
}

pub const GROUPS: [Group; 5] = [
    Group {
        name: "players",
        legend: Msg::WhoIsPlaying,
        choices: &[
            Choice::Opponents(Opponents::Bots),
            Choice::Opponents(Opponents::Phone),
            Choice::Opponents(Opponents::Online),
        ],
        chosen: |settings| Choice::Opponents(settings.opponents),
        matters: |_| true,
    },
    Group {
        name: "mark",
        legend: Msg::YourMark,
        choices: &[Choice::Mark(Mark::X), Choice::Mark(Mark::O)],
        chosen: |settings| Choice::Mark(settings.mark),
        matters: |_| true,
    },
    Group {
        name: "games",
        legend: Msg::Games,
        choices: &[
            Choice::Length(Length::One),
            Choice::Length(Length::Three),
            Choice::Length(Length::Five),
        ],
        chosen: |settings| Choice::Length(settings.length),
        matters: |_| true,
    },
    Group {
        name: "level",
        legend: Msg::Difficulty,
        choices: &[
            Choice::Level(Level::Easy),
            Choice::Level(Level::Medium),
            Choice::Level(Level::Hard),
        ],
        chosen: |settings| Choice::Level(settings.level),
        matters: |settings| settings.opponents == Opponents::Bots,
    },
    Group {
        name: "opening",
        legend: Msg::WhoOpens,
        choices: &[Choice::Opening(Opening::EachInTurn), Choice::Opening(Opening::WhoeverLost)],
        chosen: |settings| Choice::Opening(settings.opening),
        matters: |settings| settings.length != Length::One,
    },
];

#[component]
pub fn SettingsForm(data: ReadSignal<Data>, send: Callback<Event>) -> impl IntoView {
    let language = use_language();

    let [opponents, mark, length, level, opening] =
        GROUPS.map(|group| view! { <Setting group data send /> });
    view! {
        // Each choice takes effect as it is made, so there is nothing to submit.
        <form class="settings" autocomplete="off" on:submit=|event| event.prevent_default()>
            {opponents}
            {mark}
            {length}
            // The two share a place, and the styles hide the difficulty while the box is there.
            <Paste
                name=Msg::PasteInvite
                hint=Msg::InviteOrCode
                is_hidden=move || data.read().settings.opponents != Opponents::Online
                fault=move || data.read().fault
                on_input=move |text| send.run(Event::Paste(text))
            />
            {level}
            {opening}
            // Screen readers have each setting's own.
            <small class="caption" aria-hidden="true">
                <Text words=move || {
                    data.read().last_choice.map_or("", |choice| language.get().get(meaning(choice)))
                } />
            </small>
        </form>
    }
}

#[component]
fn Setting(group: Group, data: ReadSignal<Data>, send: Callback<Event>) -> impl IntoView {
    let language = use_language();
    let chosen = move || (group.chosen)(data.read().settings);
    let radio = |&choice: &Choice| {
        let (slug, name) = names(choice);
        let picture = picture(choice);
        view! {
            <label>
                <input
                    type="radio"
                    name=group.name
                    value=slug
                    prop:checked=move || chosen() == choice
                    on:change=move |_| send.run(Event::Choose(choice))
                />
                <span class="choice" class:illustrated=picture.is_some()>
                    {picture.map(|picture| picture.draw(""))}
                    <Text words=name />
                </span>
            </label>
        }
    };
    view! {
        <fieldset
            class="setting"
            class:dimmed=move || !(group.matters)(data.read().settings)
            name=group.name
        >
            <legend>
                <Text words=group.legend />
            </legend>
            <div class="choices">{group.choices.iter().map(radio).collect_view()}</div>
            <small class="unseen">
                <Text words=move || language.get().get(meaning(chosen())) />
            </small>
        </fieldset>
    }
}

/// A choice's value in the form, and its label.
fn names(choice: Choice) -> (&'static str, Msg) {
    match choice {
        Choice::Opponents(opponents) => (opponents.slug(), opponents.message()),
        Choice::Mark(mark) => (mark.slug(), mark.message()),
        Choice::Length(length) => (length.slug(), length.message()),
        Choice::Level(level) => (level.slug(), level.message()),
        Choice::Opening(opening) => (opening.slug(), opening.message()),
    }
}

fn picture(choice: Choice) -> Option<Picture> {
    match choice {
        Choice::Opponents(Opponents::Bots) => Some(Picture::of(&Player::Bot(Level::Medium))),
        Choice::Opponents(Opponents::Phone) => Some(Picture::Phone),
        Choice::Opponents(Opponents::Online) => Some(Picture::Online),
        Choice::Level(level) => Some(Picture::of(&Player::Bot(level))),
        Choice::Mark(_) | Choice::Length(_) | Choice::Opening(_) => None,
    }
}

fn meaning(choice: Choice) -> Msg {
    match choice {
        Choice::Opponents(Opponents::Bots) => Msg::WithBotsHint,
        Choice::Opponents(Opponents::Phone) => Msg::OnThisPhoneHint,
        Choice::Opponents(Opponents::Online) => Msg::FriendsOnlineHint,
        Choice::Mark(Mark::X) => Msg::MarkXHint,
        Choice::Mark(Mark::O) => Msg::MarkOHint,
        Choice::Length(Length::One) => Msg::OneGameHint,
        Choice::Length(Length::Three | Length::Five) => Msg::ManyGamesHint,
        Choice::Level(Level::Easy) => Msg::EasyHint,
        Choice::Level(Level::Medium) => Msg::MediumHint,
        Choice::Level(Level::Hard) => Msg::HardHint,
        Choice::Opening(Opening::EachInTurn) => Msg::EachInTurnHint,
        Choice::Opening(Opening::WhoeverLost) => Msg::WhoeverLostHint,
    }
}
