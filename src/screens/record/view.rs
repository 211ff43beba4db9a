use leptos::prelude::*;
use leptos::text_prop::TextProp;

use super::{Data, Event, FriendRow, PairRow, Whose};
use crate::bots::Level;
use crate::components::When;
use crate::components::{
    Art, Button, ButtonGroup, Each, FriendFace, Look, Maybe, NameBox, Note, Page, Paste, Picture,
    Question, Section, Shelf, Text, WayTo, use_language,
};
use crate::context::InstallOffer;
use crate::navigation::{Go, Route, Shared};
use crate::players::{Player, Table};
use crate::screens::common::NotifyMe;
use crate::slug::Slug;
use crate::text::{Msg, Phrase};
use crate::words::{self};

pub fn record(data: ReadSignal<Data>, send: Callback<Event>) -> impl IntoView {
    let language = use_language();
    let bot = move |level: Level| {
        let counts = move || data.read().bots[level as usize].counts();
        let count = move |index: usize| move || counts()[index].to_string();
        view! {
            <li
                class="tally"
                data-level=level.slug()
                data-won=count(0)
                data-drawn=count(1)
                data-lost=count(2)
            >
                <p>
                    {Picture::of(&Player::Bot(level)).draw("")}
                    <Text words=move || words::play::name(language.get(), &Player::Bot(level)) />
                </p>
                <Counts columns=[Msg::Won, Msg::Drawn, Msg::Lost].map(TextProp::from) counts />
            </li>
        }
    };
    view! {
        <Page title=Msg::Record>

            <When is=move || !data.read().friends.is_empty()>
                <Section title=Msg::FriendsOnline>
                    <ul class="rows friends">
                        <Each
                            of=move || data.read().friends.clone()
                            key=|friend| friend.id.0.to_string()
                            let:friend
                        >
                            <Friend friend send />
                        </Each>
                    </ul>
                    <div class="notices">
                        <NotifyMe
                            switch=move || data.read().notify
                            on_switch=move |is_on| send.run(Event::Notify(is_on))
                        />
                    </div>
                </Section>
            </When>
            <Me data send />
            <div class="holdings">
                <div class="column">
                    <Shelf medals=move || data.read().medals.clone() />
                    <When is=move || data.read().has_certificate>
                        <ButtonGroup>
                            <WayTo
                                go=Go::Open(Route::Certificate)
                                label=Msg::MyCertificate
                                picture=Picture::Trophy
                            />
                        </ButtonGroup>
                    </When>
                </div>
                <div class="column">
                    <Section title=Msg::RecordTitle>
                        <ul class="rows">{Level::ALL.map(bot).collect_view()}</ul>
                    </Section>
                    <When is=move || !data.read().rivalries.is_empty()>
                        <Section title=Msg::RivalriesTitle>
                            <ul class="rows">
                                <Each
                                    of=move || data.read().rivalries.clone()
                                    key=|rivalry| {
                                        Table::new(rivalry.players[0], rivalry.players[1]).key()
                                    }
                                    let:rivalry
                                >
                                    <Pair rivalry />
                                </Each>
                            </ul>
                        </Section>
                    </When>
                </div>
            </div>
            <ButtonGroup>
                <When is=move || data.read().install == Some(InstallOffer::Prompt)>
                    <Button
                        label=Msg::Install
                        picture=Picture::Phone
                        on_press=move || send.run(Event::Install)
                    />
                </When>
                <When is=move || data.read().install == Some(InstallOffer::ShareMenu)>
                    <Note words=Msg::InstallOnIos />
                </When>
                <WayTo
                    go=Go::Open(Route::Share(Shared::Player))
                    label=Msg::MovePhone
                    picture=Picture::Qr
                />
                <Paste
                    name=Msg::PasteMovingLink
                    fault=move || data.read().bad_paste
                    on_input=move |text| send.run(Event::Paste(text))
                />
                <WayTo go=Go::Open(Route::Clear) label=Msg::ChangeOrClear look=Look::Quiet />
            </ButtonGroup>
        </Page>
    }
}

/// The player, with a box for their name.
#[component]
fn Me(data: ReadSignal<Data>, send: Callback<Event>) -> impl IntoView {
    let language = use_language();
    let note = move || if data.read().is_name_too_long { Msg::LongName } else { Msg::MyNameNote };
    view! {
        <section class="me">
            <Art picture=move || Picture::Animal(data.read().medals.person.face) />
            <NameBox
                label=Msg::MyName
                placeholder=Msg::MyName
                name=move || data.read().medals.person.name.clone()
                described_by="my-name-note"
                on_input=move |name| send.run(Event::Name(Whose::Own, name))
            />
            <p id="my-name-note" aria-live="polite">
                <Text words=move || language.get().get(note()) />
            </p>
        </section>
    }
}

/// A friend online, with a box for what the player calls them.
#[component]
fn Friend(#[prop(into)] friend: Signal<FriendRow>, send: Callback<Event>) -> impl IntoView {
    let language = use_language();
    let id = friend.read_untracked().id;
    let detail = move || {
        let (language, friend) = (language.get(), friend.read());
        if friend.is_name_too_long {
            return language.get(Msg::LongName).into();
        }
        let [own, theirs] =
            &[friend.tally.own, friend.tally.theirs].map(|won| language.number(won as usize));
        language.say(Phrase::FriendTally {
            own,
            theirs,
            name: &words::play::person(language, &friend.person),
        })
    };
    view! {
        <li
            class="friend"
            data-friendship=move || {
                friend.with(|it| format!("{}-{}", it.tally.own, it.tally.theirs))
            }
        >
            <FriendFace
                picture=move || friend.read().picture
                number=move || friend.read().person.number
            />
            <NameBox
                label=move || {
                    language
                        .get()
                        .say(Phrase::NameFor {
                            name: &friend.read().own_name,
                        })
                }
                placeholder=move || friend.read().own_name.clone()
                name=move || friend.read().nickname.clone()
                on_input=move |name| send.run(Event::Name(Whose::Friend(id), name))
            />
            <p aria-live="polite">
                <Text words=detail />
            </p>
            <Button label=Msg::PlayAgain on_press=move || send.run(Event::PlayAgain(id)) />
            <div>
                <Button
                    label=Msg::Forget
                    look=Look::Quiet
                    on_press=move || send.run(Event::Forget(id))
                />
                <Maybe of=move || friend.read().question.clone() let:question>
                    <Question
                        words=move || question.get()
                        no=Msg::KeepIt
                        yes=Msg::ForgetYes
                        on_answer=move |is_yes| send.run(Event::Answer(is_yes))
                    />
                </Maybe>
            </div>
        </li>
    }
}

#[component]
fn Pair(#[prop(into)] rivalry: Signal<PairRow>) -> impl IntoView {
    let language = use_language();
    let name =
        move |index: usize| words::play::person(language.get(), &rivalry.read().people[index]);
    let face = move |index: usize| Picture::Animal(rivalry.read().people[index].face);
    view! {
        <li class="tally">
            <p>
                <Art picture=move || face(0) />
                <Art picture=move || face(1) />
                <Text words=move || {
                    language
                        .get()
                        .say(Phrase::Pair {
                            first: &name(0),
                            second: &name(1),
                        })
                } />
            </p>
            <Counts
                columns=[(move || name(0)).into(), Msg::Drawn.into(), (move || name(1)).into()]
                counts=move || rivalry.read().counts
            />
        </li>
    }
}

#[component]
fn Counts(
    columns: [TextProp; 3],
    counts: impl Fn() -> [u32; 3] + Copy + Send + Sync + 'static,
) -> impl IntoView {
    let language = use_language();
    let column = move |(index, name): (usize, TextProp)| {
        view! {
            <div>
                <dt>
                    <Text words=name />
                </dt>
                <dd>
                    <Text words=move || language.get().number(counts()[index] as usize) />
                </dd>
            </div>
        }
    };
    view! { <dl>{columns.into_iter().enumerate().map(column).collect_view()}</dl> }
}
