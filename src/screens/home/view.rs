use leptos::prelude::*;

use super::settings::SettingsForm;
use super::{Card, Data, Event};
use crate::coach::{Figure, Scene};
use crate::components::{
    Art, Banner, Bar, Button, Confirm, Diagram, Each, FriendFace, Link, Look, Matchup, Maybe,
    Opens, Picture, Question, ReplaceQuestion, Sign, Text, Wood, use_language,
};
use crate::context::InstallOffer;
use crate::navigation::Route;
use crate::text::{Msg, Phrase};
use crate::words::Named;

pub fn home(data: Signal<Data>, send: Callback<Event>) -> impl IntoView {
    let language = use_language();
    let cards = Memo::new(move |_| data.read().cards.len());
    let lettering = move || match language.get().id().code() {
        "en" => Some(Picture::NameInEnglish.draw("lettering")),
        "ne" => Some(Picture::NameInNepali.draw("lettering")),
        _ => None,
    };
    view! {
        <div class="home" data-cards=move || cards.get().min(2).to_string()>
            <Sign class="home-sign">
                <Bar title=Msg::AppName>{lettering}</Bar>
                <p class="tagline">
                    <Text words=Msg::Tagline />
                </p>
                <Maybe of=move || data.read().install let:offer>
                    <Install offer send />
                </Maybe>
                <Matchup rivals=memo!(data.rivals) scene=Figure::Sample.scene() />
            </Sign>
            <Show when=move || cards.get() != 0>
                <Cards data send />
            </Show>
            <SettingsForm data send />
            <div class="start">
                <p class="fault" aria-live="polite">
                    <Text words=move || {
                        data.read().fault.map_or("", |fault| fault.name(language.get()))
                    } />
                </p>
                <Confirm>
                    <Button
                        label=Msg::Play
                        look=move || {
                            if data.read().fault.is_some() {
                                Look::Unavailable
                            } else {
                                Look::Primary
                            }
                        }
                        picture=Picture::Play
                        on_press=move || send.run(Event::Play)
                    />
                    <Maybe of=move || data.read().at_stake.clone() let:at_stake>
                        <ReplaceQuestion
                            at_stake
                            on_answer=move |is_yes| send.run(Event::Answer(is_yes))
                        />
                    </Maybe>
                </Confirm>
                <Link to=Route::Watch label=Msg::WatchTheBots />
            </div>
            <nav class="places">
                <Link to=Route::Path label=Msg::MyPath>
                    <Art picture=move || {
                        data.read().next_step.map_or(Picture::Path, Picture::Medal)
                    } />
                </Link>
                <Link to=Route::Lessons label=Msg::HowToPlay>
                    {Picture::Book.draw("")}
                </Link>
                <Link to=Route::Puzzles label=Msg::Puzzles>
                    {Picture::Puzzle.draw("")}
                </Link>
                <Link to=Route::Record label=Msg::Record>
                    {Picture::Trophy.draw("")}
                </Link>
            </nav>
        </div>
    }
}

#[component]
fn Install(offer: Signal<InstallOffer>, send: Callback<Event>) -> impl IntoView {
    let language = use_language();
    let has_prompt = move || offer.get() == InstallOffer::Prompt;
    view! {
        <Banner
            class="offer"
            words=move || {
                language.get().get(if has_prompt() { Msg::InstallOffer } else { Msg::InstallOnIos })
            }
        >
            <Button label=Msg::NoThanks on_press=move || send.run(Event::DeclineInstall) />
            <Show when=has_prompt>
                <Button label=Msg::Install on_press=move || send.run(Event::Install) />
            </Show>
        </Banner>
    }
}

#[component]
fn Cards(data: Signal<Data>, send: Callback<Event>) -> impl IntoView {
    let language = use_language();
    let more = move || {
        let language = language.get();
        language.say(Phrase::MoreCards { count: &language.number(data.read().hidden_cards) })
    };
    view! {
        <div class="cards">
            <ul>
                <Each of=move || data.read().cards.clone() key=|card| card.to.fragment() let:card>
                    <CardRow card send />
                </Each>
            </ul>
            <Show when=move || data.read().hidden_cards != 0>
                <Button
                    label=more
                    look=Look::Quiet
                    on_press=move || send.run(Event::ShowAllCards)
                />
            </Show>
        </div>
    }
}

#[component]
fn CardRow(card: Signal<Card>, send: Callback<Event>) -> impl IntoView {
    view! {
        <li>
            <a
                class="card"
                class:urgent=move || card.read().is_urgent
                href=card.read_untracked().to.fragment()
            >
                <FriendFace
                    picture=move || card.read().opponent
                    number=move || card.read().number
                />
                <Maybe of=move || card.read().owner let:owner>
                    <Art class="owner" picture=move || Picture::Animal(owner.get()) />
                </Maybe>
                <strong>
                    <Text words=move || card.read().headline.clone() />
                </strong>
                <small>
                    <Text words=move || card.read().detail.clone() />
                </small>
            </a>
            <Diagram scene=move || Scene::of(card.read().position) wood=Wood::Small />
            <Maybe of=move || card.read().reaction let:reaction>
                <span class="unread">
                    <Art picture=move || Picture::Reaction(reaction.get()) />
                </span>
            </Maybe>
            <Maybe of=move || card.read().unused_invite let:room>
                <Confirm opens=Opens::BelowIfUpright is_wide=true>
                    <Button
                        label=Msg::Withdraw
                        look=Look::Quiet
                        on_press=move || send.run(Event::Withdraw(room.get_untracked()))
                    />
                    <Show when=move || card.read().is_withdrawing>
                        <Question
                            words=Msg::WithdrawQuestion
                            no=Msg::KeepIt
                            yes=Msg::WithdrawYes
                            on_answer=move |is_yes| send.run(Event::Answer(is_yes))
                        />
                    </Show>
                </Confirm>
            </Maybe>
        </li>
    }
}
