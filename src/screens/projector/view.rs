use leptos::prelude::*;

use super::data::{LiveBoard, PupilRow, Stage};
use super::{Data, Event, Layer};
use crate::components::{
    Bar, Button, Diagram, Dialog, Each, FriendFace, Invite, Look, Maybe, Name, Picture, Portrait,
    Question, Switch, Text, When, Wood, label, use_language,
};
use crate::screens::common::BookButton;
use crate::screens::common::way_to_book;
use crate::text::{Msg, Phrase};

pub fn projector(data: ReadSignal<Data>, send: Callback<Event>) -> impl IntoView {
    let language = use_language();
    let is_at = move |stage| data.read().stage == stage;
    let stage = move || match data.read().stage {
        Stage::Gathering => "gathering",
        Stage::Playing => "playing",
        Stage::Over => "over",
    };
    // The styles size the boards and the pupils by how many there are.
    let crowd = move || {
        [6, 12, 24, 40].into_iter().find(|&most| data.read().pupils.len() <= most).unwrap_or(60)
    };
    let pairing = move || {
        language.get().get(if data.read().is_pairing { Msg::StopPairing } else { Msg::PairUp })
    };
    view! {
        <div class="projector" data-stage=stage data-crowd=move || crowd().to_string()>
            <Bar title=Msg::Class />
            <div class="door">
                <Door data send />
                <When is=move || !is_at(Stage::Gathering)>
                    <Button
                        label=Msg::ShowCode
                        look=Look::Quiet
                        picture=Picture::Qr
                        on_press=move || send.run(Event::Open(Layer::Poster))
                    />
                    <When is=move || data.read().layer == Some(Layer::Poster)>
                        <Enlarged name=label(Msg::ClassCode) send>
                            <Door data send />
                        </Enlarged>
                    </When>
                </When>
            </div>
            <div class="desk">
                <h2 aria-live="polite">
                    <Text words=move || data.read().headline.clone() />
                </h2>
                <Button
                    label=pairing
                    look=move || if data.read().is_pairing { Look::Plain } else { Look::Primary }
                    is_weighty=true
                    on_press=move || send.run(Event::Pairing(!data.read_untracked().is_pairing))
                />
                <Switch
                    label=Msg::CloseClass
                    is_on=move || data.read().is_closed
                    on_switch=move |is_on| send.run(Event::Close(is_on))
                />
                <Maybe of=move || data.read().mistake.clone() let:mistake>
                    <div class="class-mistake">
                        <Text words=move || mistake.get().0 />
                        <BookButton go=move || way_to_book(mistake.get().1) />
                    </div>
                </Maybe>
            </div>
            <div class="classroom">
                <When is=move || is_at(Stage::Over)>
                    <Celebration data />
                </When>
                <ul class="live-boards">
                    <Each
                        of=move || data.read().boards.clone()
                        key=|board| board.pair.to_string()
                        let:board
                    >
                        <BoardTile board data send />
                    </Each>
                </ul>
                <p class="in-the-lead">
                    <Text words=move || data.read().lead.clone() />
                </p>
                <ul class="pupils" aria-label=label(Msg::Pupils)>
                    <Each
                        of=move || data.read().pupils.clone()
                        key=|pupil| pupil.seat.0.to_string()
                        let:pupil
                    >
                        <PupilChip pupil data send />
                    </Each>
                </ul>
            </div>
        </div>
    }
}

/// The ways in: a QR code, an address and a code.
#[component]
fn Door(data: ReadSignal<Data>, send: Callback<Event>) -> impl IntoView {
    view! {
        <div class="ways-in">
            <Invite
                shape="for-class"
                look=Look::Plain
                link=move || data.read().link.clone()
                lead=Msg::ScanToJoin
                link_name=Msg::ClassLink
                qr_name=Msg::LinkQrCode
                on_press=move |event| send.run(Event::Invite(event))
            />
            <p class="class-address" aria-hidden="true">
                <Text words=move || data.with(|data| site_of(&data.link.address).to_owned()) />
            </p>
            <input
                class="class-code"
                type="text"
                readonly=true
                aria-label=label(Msg::ClassCode)
                value=move || data.read().code.clone()
            />
        </div>
    }
}

/// As much of a link as a pupil has to type to reach the game page.
fn site_of(link: &str) -> &str {
    let site = link.split(['?', '#']).next().unwrap_or(link).trim_end_matches('/');
    site.split("//").last().unwrap_or(site)
}

#[component]
fn Enlarged(
    #[prop(into)] name: leptos::text_prop::TextProp,
    send: Callback<Event>,
    children: Children,
) -> impl IntoView {
    view! {
        <Dialog name class="enlarged">
            {children()}
            <Button
                label=Msg::Dismiss
                takes_focus=true
                on_press=move || send.run(Event::Answer(false))
            />
        </Dialog>
    }
}

#[component]
fn BoardTile(
    #[prop(into)] board: Signal<LiveBoard>,
    data: ReadSignal<Data>,
    send: Callback<Event>,
) -> impl IntoView {
    let language = use_language();
    let pair = board.read_untracked().pair;
    let layer = Layer::Board(pair);
    let name = move || {
        let [first, second] = &board.read().rivals;
        language.get().say(Phrase::Pair { first: &first.name, second: &second.name })
    };
    view! {
        <li data-table=true>
            <Table board />
            <button aria-label=name on:click=move |_| send.run(Event::Open(layer)) />
            <When is=move || data.read().layer == Some(layer)>
                <Enlarged name send>
                    <Table board wood=Wood::Plank />
                    <Button
                        label=Msg::EndMatch
                        look=Look::Quiet
                        is_weighty=true
                        on_press=move || send.run(Event::EndMatch(pair))
                    />
                </Enlarged>
            </When>
        </li>
    }
}

#[component]
fn Table(
    #[prop(into)] board: Signal<LiveBoard>,
    #[prop(default = Wood::Plain)] wood: Wood,
) -> impl IntoView {
    let side = move |side: usize| {
        let rival = Signal::derive(move || board.read().rivals[side].clone());
        view! {
            <div class="sitter">
                <Portrait rival />
                <Name name=move || rival.read().name.clone() />
            </div>
        }
    };
    view! {
        <div class="live-board">
            {side(0)} <Diagram scene=move || board.read().scene.clone() wood /> {side(1)}
            <Text class="games-won" words=move || board.read().score.clone() />
        </div>
    }
}

#[component]
fn PupilChip(
    #[prop(into)] pupil: Signal<PupilRow>,
    data: ReadSignal<Data>,
    send: Callback<Event>,
) -> impl IntoView {
    let language = use_language();
    let layer = Layer::Removing(pupil.read_untracked().seat);
    let points = move || language.get().number(pupil.read().points as usize);
    view! {
        <li

            class:absent=move || !pupil.read().is_here
            data-pupil=move || pupil.read().name.clone()
            data-points=move || pupil.read().points.to_string()
        >
            <button on:click=move |_| send.run(Event::Open(layer))>
                <FriendFace
                    picture=move || pupil.read().picture
                    number=move || pupil.read().number
                />
                <When is=move || pupil.read().is_leader>{Picture::Crown.draw("crowned")}</When>
                <Text class="unseen" words=Msg::Remove />
                <bdi>
                    <Text words=move || pupil.read().label.clone() />
                </bdi>
                // No points are shown as none, and never as a nought.
                <When is=move || pupil.read().points != 0>
                    <Text class="unseen" words=Msg::Points />
                    <Text class="points" words=points />
                </When>
            </button>
            <When is=move || data.read().layer == Some(layer)>
                <Question
                    words=move || {
                        language
                            .get()
                            .say(Phrase::RemoveQuestion {
                                name: &pupil.read().label,
                            })
                    }
                    no=Msg::LetThemStay
                    yes=Msg::RemoveYes
                    on_answer=move |is_yes| send.run(Event::Answer(is_yes))
                />
            </When>
        </li>
    }
}

/// The leaders' faces. The sentence under it names them.
#[component]
fn Celebration(data: ReadSignal<Data>) -> impl IntoView {
    let leaders = move || {
        let data = data.read();
        data.pupils
            .iter()
            .filter(|pupil| pupil.is_leader)
            .map(|pupil| pupil.picture.draw(""))
            .collect_view()
    };
    view! {
        <div class="class-finale" data-finale="win" role="status">
            {Picture::Trophy.draw("")}
            {leaders}
            <strong>
                <Text words=Msg::WellPlayedAll />
            </strong>
            {Picture::Confetti.draw("festive")}
        </div>
    }
}
