//! The markup of the cards, and of the offer to install, which has a card's place.

use leptos::prelude::*;

use super::{Card, Data, Event};
use crate::coach::Scene;
use crate::components::When;
use crate::components::{
    Art, Button, Diagram, Dialog, Each, FriendFace, Icon, IconImage, Look, Maybe, Picture,
    Question, Text, Wood, use_language,
};
use crate::text::{Msg, Phrase};

#[component]
pub fn CardList(data: ReadSignal<Data>, send: Callback<Event>) -> impl IntoView {
    let language = use_language();
    view! {
        <div class="cards" class:folded=move || data.read().card_count.is_some()>
            <ul>
                <Each of=move || data.read().cards.clone() key=|card| card.to.fragment() let:card>
                    <CardRow card send />
                </Each>
                <When is=move || data.read().offers_install>
                    <Offer data send />
                </When>
            </ul>
            <Maybe of=move || data.read().card_count.filter(|&count| count > 1) let:count>
                <button
                    class="more"
                    data-count=move || count.get().to_string()
                    aria-label=move || {
                        language
                            .get()
                            .say(Phrase::MoreCards {
                                count: &language.get().number(count.get()),
                            })
                    }
                    on:click=move |_| send.run(Event::ShowAllCards)
                >
                    <Text words=move || language.get().number(count.get()) />
                    <IconImage icon=Icon::Down />
                </button>
            </Maybe>
        </div>
    }
}

#[component]
fn CardRow(#[prop(into)] card: Signal<Card>, send: Callback<Event>) -> impl IntoView {
    view! {
        <li>
            <a
                class="card"
                class:with-board=move || card.read().unused_invite.is_none()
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
            <When is=move || card.read().unused_invite.is_none()>
                <Diagram scene=move || Scene::of(card.read().position) wood=Wood::Small />
            </When>
            <Maybe of=move || card.read().reaction let:reaction>
                <span class="unread">
                    <Art picture=move || Picture::Reaction(reaction.get()) />
                </span>
            </Maybe>
            <Maybe of=move || card.read().unused_invite let:room>
                <Button
                    label=Msg::Withdraw
                    look=Look::Quiet
                    on_press=move || send.run(Event::Withdraw(room.get()))
                />
                <When is=move || card.read().is_withdrawing>
                    <Question
                        words=Msg::WithdrawQuestion
                        no=Msg::KeepIt
                        yes=Msg::WithdrawYes
                        on_answer=move |is_yes| send.run(Event::Answer(is_yes))
                    />
                </When>
            </Maybe>
        </li>
    }
}

#[component]
fn Offer(data: ReadSignal<Data>, send: Callback<Event>) -> impl IntoView {
    view! {
        <li class="offer">
            <p>
                <Text words=Msg::InstallOffer />
            </p>
            <Button
                label=Msg::NoThanks
                look=Look::Quiet
                on_press=move || send.run(Event::DeclineInstall)
            />
            <Button label=Msg::Install on_press=move || send.run(Event::Install) />
            <When is=move || data.read().shows_install_steps>
                <Dialog name=Msg::Install>
                    <p>
                        <Text words=Msg::InstallOnIos />
                    </p>
                    <Button
                        label=Msg::Dismiss
                        takes_focus=true
                        on_press=move || send.run(Event::Answer(false))
                    />
                </Dialog>
            </When>
        </li>
    }
}
