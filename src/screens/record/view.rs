use leptos::prelude::*;
use leptos::text_prop::TextProp;

use super::{Data, Event, FriendRow};
use crate::bots::Level;
use crate::components::{
    Button, ButtonGroup, Confirm, Each, FriendFace, Look, Maybe, Page, Paste, Picture, Question,
    Section, Shelf, Text, WayTo, use_language,
};
use crate::navigation::{Go, Picking, Route, Shared};
use crate::players::{Player, Rivalry};
use crate::text::{Msg, Phrase};
use crate::words::{self, Named};

pub fn record(data: Signal<Data>, send: Callback<Event>) -> impl IntoView {
    let language = use_language();
    let bot = move |level: Level| {
        let bot = Player::Bot(level);
        view! {
            <Tally
                pictures=vec![Picture::of(bot)]
                name=move || words::play::name(language.get(), bot)
                columns=[Msg::Won, Msg::Drawn, Msg::Lost]
                counts=move || data.read().bots[level as usize].counts()
            />
        }
    };
    view! {
        <Page title=Msg::Record>
            <Shelf medals=memo!(data.medals) />
            <Show when=move || data.read().has_certificate>
                <ButtonGroup>
                    <WayTo
                        go=Go::Open(Route::Certificate)
                        label=Msg::MyCertificate
                        picture=Picture::Trophy
                    />
                </ButtonGroup>
            </Show>
            <Section title=Msg::RecordTitle>
                <ul class="rows">{Level::ALL.map(bot).collect_view()}</ul>
            </Section>
            <Show when=move || !data.read().friends.is_empty()>
                <Section title=Msg::FriendsOnline>
                    <ul class="rows">
                        <Each
                            of=move || data.read().friends.clone()
                            key=|friend| friend.room
                            let:friend
                        >
                            <Friend friend send />
                        </Each>
                    </ul>
                </Section>
            </Show>
            <Show when=move || !data.read().rivalries.is_empty()>
                <Section title=Msg::RivalriesTitle>
                    <ul class="rows">
                        <Each
                            of=move || data.read().rivalries.clone()
                            key=|rivalry| rivalry.faces
                            let:rivalry
                        >
                            <Pair rivalry />
                        </Each>
                    </ul>
                </Section>
            </Show>
            <ButtonGroup>
                <WayTo
                    go=Go::Open(Route::Picker(Picking::Unused))
                    label=Msg::BecomeAnimal
                    look=Look::Quiet
                />
                <WayTo go=Go::Open(Route::Clear) label=Msg::ClearSomething look=Look::Quiet />
                <WayTo
                    go=Go::Open(Route::Share(Shared::Player))
                    label=Msg::MovePhone
                    look=Look::Quiet
                    picture=Picture::Qr
                />
                <Paste
                    name=Msg::PasteMovingLink
                    fault=move || {
                        data.read().bad_paste.map_or("", |fault| fault.name(language.get()))
                    }
                    on_input=move |text| send.run(Event::Paste(text))
                />
            </ButtonGroup>
        </Page>
    }
}

/// A friend online, with a box for what the player calls them.
#[component]
fn Friend(friend: Signal<FriendRow>, send: Callback<Event>) -> impl IntoView {
    let language = use_language();
    // The box is filled once, and then keeps what is being typed.
    let FriendRow { room, name, .. } = friend.get_untracked();
    view! {
        <li class="friend">
            <FriendFace
                picture=move || Picture::Animal(friend.read().face)
                number=move || friend.read().number
            />
            <div class="naming">
                <input
                    type="text"
                    autocomplete="off"
                    aria-label=move || {
                        language
                            .get()
                            .say(Phrase::NameFor {
                                name: &friend.read().animal,
                            })
                    }
                    placeholder=move || friend.read().animal.clone()
                    prop:value=name
                    on:input:target=move |input| send.run(Event::Name(room, input.target().value()))
                />
                {Picture::Pencil.draw("")}
            </div>
            <p aria-live="polite">
                <Text words=move || friend.read().detail.clone() />
            </p>
            <Button label=Msg::PlayAgain on_press=move || send.run(Event::PlayAgain(room)) />
            <Confirm is_wide=true>
                <Button
                    label=Msg::Forget
                    look=Look::Quiet
                    on_press=move || send.run(Event::Forget(room))
                />
                <Maybe of=move || friend.read().question.clone() let:question>
                    <Question
                        words=question
                        no=Msg::KeepIt
                        yes=Msg::ForgetYes
                        on_answer=move |is_yes| send.run(Event::Answer(is_yes))
                    />
                </Maybe>
            </Confirm>
        </li>
    }
}

/// The matches between two faces on this phone.
#[component]
fn Pair(rivalry: Signal<Rivalry>) -> impl IntoView {
    let language = use_language();
    let faces = rivalry.get_untracked().faces;
    let name = move || {
        let [first, second] = faces.map(|face| face.name(language.get()));
        language.get().say(Phrase::Pair { first, second })
    };
    view! {
        <Tally
            pictures=faces.map(Picture::Animal).into()
            name
            columns=[faces[0].message(), Msg::Drawn, faces[1].message()]
            counts=move || rivalry.with(|it| [it.wins[0], it.draws, it.wins[1]])
        />
    }
}

#[component]
fn Tally(
    pictures: Vec<Picture>,
    #[prop(into)] name: TextProp,
    columns: [Msg; 3],
    #[prop(into)] counts: Signal<[u32; 3]>,
) -> impl IntoView {
    let language = use_language();
    let column = move |(index, name): (usize, Msg)| {
        view! {
            <div>
                <dt>
                    <Text words=name />
                </dt>
                <dd>
                    <Text words=move || language.get().number(counts.get()[index] as usize) />
                </dd>
            </div>
        }
    };
    view! {
        <li class="tally">
            <p>
                {pictures.into_iter().map(|picture| picture.draw("")).collect_view()}
                <Text words=name />
            </p>
            <dl>{columns.into_iter().enumerate().map(column).collect_view()}</dl>
        </li>
    }
}
