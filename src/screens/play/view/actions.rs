//! The buttons under the board.

use leptos::prelude::*;

use crate::components::When;
use crate::components::{
    Button, Each, Invite, Layout, Look, Maybe, Picture, Question, ReplaceQuestion, Switch, Text, UnbiddenQuestion,
    label, use_language,
};
use crate::online::Reaction;
use crate::screens::common::NotifyMe;
use crate::screens::play::actions::{Actions, Asked, Panel};
use crate::screens::play::{Control, Event};
use crate::slug::Slug;
use crate::text::{Msg, Phrase};
use crate::words::{self, Named};

#[component]
pub fn ActionsRow(
    #[prop(into)] actions: Signal<Actions>,
    #[prop(into)] layout: Signal<Layout>,
    #[prop(into)] is_watched: Signal<bool>,
    send: Callback<Event>,
) -> impl IntoView {
    let language = use_language();
    view! {
        <div
            class="actions"
            class:watched=is_watched
            class:in-game=move || actions.read().review.is_none()
            class:crowded=move || actions.read().has_ways_on() && !is_watched.get()
            data-layout=move || layout.get().name()
        >
            <Maybe of=move || actions.read().may_react let:may_react>
                <Reactions may_react send />
            </Maybe>
            <div class="row ways-on">
                <Maybe of=move || actions.read().waiting.clone() let:waiting>
                    <Button
                        label=move || {
                            let name = &words::play::person(language.get(), &waiting.read().friend);
                            language.get().say(Phrase::FriendIsWaiting { name })
                        }
                        look=move || if actions.read().review.is_none() { Look::Primary } else { Look::Plain }
                        picture=move || Picture::Animal(waiting.read().friend.face)
                        on_press=move || send.run(Event::GoTo(waiting.get_untracked().room))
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
            <NotifyMe switch=memo!(actions.notify) on_switch=move |is_on| send.run(Event::Notify(is_on)) />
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
                            look=move || if is_watched.get() { Look::Plain } else { Look::Quiet }
                            send
                        />
                        <Asking asked=memo!(actions.asked) send />
                    </div>
                </Maybe>
                <ControlButton control=Control::ReadBoard look=Look::ForKeyboard send />
            </div>
            <Maybe of=move || actions.read().panel.clone() let:panel>
                <RoomPanel panel layout send />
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
fn Asking(#[prop(into)] asked: Signal<Option<Asked>>, send: Callback<Event>) -> impl IntoView {
    let on_answer = move |is_yes| send.run(Event::Answer(is_yes));
    let at_stake = move || match asked.get()? {
        Asked::Replace(at_stake) => Some(*at_stake),
        Asked::Leave | Asked::Withdraw => None,
    };
    view! {
        <Maybe of=at_stake let:at_stake>
            <ReplaceQuestion at_stake on_answer />
        </Maybe>
        <When is=move || asked.get() == Some(Asked::Leave)>
            <Question words=Msg::LeaveQuestion no=Msg::Stay yes=Msg::LeaveYes on_answer />
        </When>
        <When is=move || asked.get() == Some(Asked::Withdraw)>
            <Question words=Msg::WithdrawQuestion no=Msg::KeepIt yes=Msg::WithdrawYes on_answer />
        </When>
    }
}

#[component]
fn Reactions(may_react: Signal<bool>, send: Callback<Event>) -> impl IntoView {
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
fn RoomPanel(panel: Signal<Panel>, layout: Signal<Layout>, send: Callback<Event>) -> impl IntoView {
    let language = use_language();
    let invite = move || match panel.get() {
        Panel::Invite { link, is_friend_away } => Some((link, is_friend_away)),
        Panel::Petition | Panel::Buttons(_) => None,
    };
    let buttons = move || match panel.get() {
        Panel::Buttons(controls) => Some(controls),
        Panel::Petition | Panel::Invite { .. } => None,
    };
    view! {
        <div class="panel">
            <When is=move || *panel.read() == Panel::Petition>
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
                        if layout.get() == Layout::Inviting { "first" } else { "floating" }
                    }
                    link=move || invite.get().0
                    lead=Msg::SendTheLink
                    link_name=Msg::InviteLink
                    qr_name=Msg::QrCode
                    send_label=move || {
                        language.get().get(if invite.read().1 { Msg::Nudge } else { Msg::Share })
                    }
                    on_press=move |event| send.run(Event::Invite(event))
                />
            </Maybe>
            <Maybe of=buttons let:controls>
                <div class="row">
                    <Each of=move || controls.get() key=|control| format!("{control:?}") let:control>
                        <ControlButton
                            control
                            look=move || if control.get() == Control::NewLink { Look::Primary } else { Look::Plain }
                            send
                        />
                    </Each>
                </div>
            </Maybe>
        </div>
    }
}
