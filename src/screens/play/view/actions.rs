//! The buttons under the board.

use leptos::prelude::*;

use crate::components::Kept;
use crate::components::When;
use crate::components::{
    Button, Invite, Layout, Look, Maybe, Picture, Question, ReplaceQuestion, Switch, Text,
    UnbiddenQuestion, label, use_language,
};
use crate::online::Reaction;
use crate::screens::common::NotifyMe;
use crate::screens::play::actions::{Asked, Panel};
use crate::screens::play::{Control, Data, Event};
use crate::slug::Slug;
use crate::text::{Msg, Phrase};
use crate::words::{self, Named};

#[component]
pub fn ActionsRow(data: ReadSignal<Data>, send: Callback<Event>) -> impl IntoView {
    let language = use_language();
    let actions = memo!(data.actions);
    let is_watched = move || data.read().is_watched;
    view! {
        <div
            class="actions"
            class:watched=is_watched
            class:in-game=move || actions.read().review.is_none()
            class:crowded=move || actions.read().has_ways_on() && !is_watched()
            data-layout=move || data.read().layout.name()
        >
            <Maybe of=move || actions.read().may_react let:may_react>
                <Reactions may_react send />
            </Maybe>
            <div class="row ways-on">
                <Maybe of=move || actions.read().waiting.clone() let:waiting>
                    <Button
                        label=move || {
                            let name = &words::play::person(language.get(), &waiting.get().friend);
                            language.get().say(Phrase::FriendIsWaiting { name })
                        }
                        look=move || {
                            if actions.read().review.is_none() {
                                Look::Primary
                            } else {
                                Look::Plain
                            }
                        }
                        picture=move || Picture::Animal(waiting.get().friend.face)
                        on_press=move || send.run(Event::GoTo(waiting.get().room))
                    />
                </Maybe>
                <Maybe of=move || actions.read().way_on let:control>
                    <ControlButton control look=Look::Primary class="way-on" send />
                </Maybe>
                <When is=move || actions.read().may_rematch>
                    <ControlButton
                        control=Control::Rematch
                        look=Look::Primary
                        class="way-on"
                        send
                    />
                </When>
                <Maybe of=move || actions.read().review.map(Control::Review) let:control>
                    <ControlButton control send />
                </Maybe>
                <Maybe of=move || actions.read().other let:other>
                    <ControlButton
                        control=move || other.get().0
                        picture=Signal::derive(move || other.get().1)
                        send
                    />
                </Maybe>
                <When is=move || actions.read().may_step>
                    <ControlButton control=Control::NextMove send />
                </When>
            </div>
            <NotifyMe
                switch=move || actions.read().notify
                on_switch=move |is_on| send.run(Event::Notify(is_on))
            />
            <div class="aside">
                <Maybe of=move || actions.read().link let:control>
                    <ControlButton control look=Look::Quiet send />
                </Maybe>
                <Maybe of=move || actions.read().lies_flat let:is_on>
                    <Switch
                        label=Msg::LayFlat
                        is_on
                        on_switch=move |is_on| send.run(Event::LayFlat(is_on))
                    />
                </Maybe>
                <Maybe of=move || actions.read().aside let:control>
                    <div>
                        <ControlButton
                            control
                            look=move || if is_watched() { Look::Plain } else { Look::Quiet }
                            send
                        />
                        <Asking data send />
                    </div>
                </Maybe>
                <ControlButton control=Control::ReadBoard look=Look::ForKeyboard send />
            </div>
            <Maybe of=move || actions.read().panel.clone() let:panel>
                <RoomPanel panel data send />
            </Maybe>
        </div>
    }
}

#[component]
fn ControlButton(
    #[prop(into)] control: Signal<Control>,
    #[prop(into, optional)] look: Signal<Look>,
    /// In the place of its own.
    #[prop(optional)]
    picture: Option<Signal<Option<Picture>>>,
    #[prop(optional)] class: &'static str,
    send: Callback<Event>,
) -> impl IntoView {
    let language = use_language();
    view! {
        <Button
            label=move || control.get().label(language.get())
            picture=picture.unwrap_or_else(|| Signal::derive(move || control.get().picture()))
            is_weighty=move || control.get().is_weighty()
            on_press=move || send.run(Event::Press(control.get_untracked()))
            look
            class
        />
    }
}

#[component]
fn Asking(data: ReadSignal<Data>, send: Callback<Event>) -> impl IntoView {
    let asked = move || data.read().actions.asked.clone();
    let on_answer = move |is_yes| send.run(Event::Answer(is_yes));
    let at_stake = move || match asked()? {
        Asked::Replace(at_stake) => Some(*at_stake),
        Asked::Leave | Asked::Withdraw => None,
    };
    view! {
        <Maybe of=at_stake let:at_stake>
            <ReplaceQuestion at_stake on_answer />
        </Maybe>
        <When is=move || asked() == Some(Asked::Leave)>
            <Question words=Msg::LeaveQuestion no=Msg::Stay yes=Msg::LeaveYes on_answer />
        </When>
        <When is=move || asked() == Some(Asked::Withdraw)>
            <Question words=Msg::WithdrawQuestion no=Msg::KeepIt yes=Msg::WithdrawYes on_answer />
        </When>
    }
}

#[component]
fn Reactions(may_react: Kept<bool>, send: Callback<Event>) -> impl IntoView {
    let button = move |&(reaction, _): &(Reaction, _)| {
        view! {
            <button
                class="reaction"
                aria-disabled=move || (!may_react.get()).then_some("true")
                on:click=move |_| send.run(Event::React(reaction))
            >
                {Picture::Reaction(reaction).draw("")}
                <Text class="unseen" words=reaction.message() />
            </button>
        }
    };
    view! {
        <div class="reactions" role="group" aria-label=label(Msg::React)>
            {Reaction::SLUGS.iter().map(button).collect_view()}
        </div>
    }
}

#[component]
fn RoomPanel(panel: Kept<Panel>, data: ReadSignal<Data>, send: Callback<Event>) -> impl IntoView {
    let language = use_language();
    let invite = move || match panel.get() {
        Panel::Invite { link, is_friend_away } => Some((link, is_friend_away)),
        Panel::Petition | Panel::Buttons(_) => None,
    };
    let has_buttons = move || matches!(panel.get(), Panel::Buttons(_));
    let button = move |control: Control| {
        let look = if control == Control::NewLink { Look::Primary } else { Look::Plain };
        view! {
            <When is=move || {
                matches!(panel.get(), Panel::Buttons(controls) if controls.contains(&control))
            }>
                <ControlButton control look send />
            </When>
        }
    };
    view! {
        <div class="panel">
            <When is=move || panel.get() == Panel::Petition>
                <UnbiddenQuestion
                    words=Msg::SeatQuestion
                    no=Msg::SeatNo
                    yes=Msg::SeatYes

                    on_answer=move |is_yes| send.run(Event::AllowPetition(is_yes))
                />
            </When>
            <Maybe of=invite let:invite>
                <Invite
                    shape=move || {
                        if data.read().layout == Layout::Inviting { "first" } else { "floating" }
                    }
                    link=move || invite.get().0
                    lead=Msg::SendTheLink
                    link_name=Msg::InviteLink
                    qr_name=Msg::QrCode
                    send_label=move || {
                        language.get().get(if invite.get().1 { Msg::Nudge } else { Msg::Share })
                    }
                    on_press=move |event| send.run(Event::Invite(event))
                />
            </Maybe>
            <When is=has_buttons>
                <div class="row">{Panel::BUTTONS.map(button).collect_view()}</div>
            </When>
        </div>
    }
}
