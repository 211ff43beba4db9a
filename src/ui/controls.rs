//! The few controls that every screen is made of.

use leptos::prelude::*;

use super::icon::{Glyph, Icon};
use super::shell::{send, t};
use crate::session::{Action, Device, Event, Question, Route};
use crate::text::Msg;

/// What a control does when it is used.
#[derive(Clone)]
pub enum Press {
    Send(Event),
    Call(fn()),
}

impl Press {
    fn run(&self) {
        match self {
            Self::Send(event) => send(event.clone()),
            Self::Call(call) => call(),
        }
    }
}

impl From<Event> for Press {
    fn from(event: Event) -> Self {
        Self::Send(event)
    }
}

impl From<Action> for Press {
    fn from(action: Action) -> Self {
        Self::Send(Event::Act(action))
    }
}

/// ARIA wants the words, where a `bool` attribute would be empty or absent.
pub fn aria(state: bool) -> &'static str {
    if state { "true" } else { "false" }
}

#[component]
pub fn Button(
    #[prop(into)] label: String,
    #[prop(into)] press: Press,
    #[prop(default = "button")] class: &'static str,
    /// Shown in place of the label, which screen readers still get.
    #[prop(optional)]
    icon: Option<Glyph>,
    /// Makes the button a switch, in this state.
    #[prop(optional)]
    checked: Option<bool>,
    /// Takes the focus when the focused control goes away.
    #[prop(optional)]
    takes_focus: bool,
    /// The label's language, if it is not the page's.
    #[prop(optional)]
    lang: Option<&'static str>,
    /// The same, for anything that is not an icon.
    #[prop(optional)]
    picture: Option<AnyView>,
) -> AnyView {
    let picture = picture.or(icon.map(|glyph| view! { <Icon glyph /> }.into_any()));
    let label_class = if picture.is_some() { "unseen" } else { "label" };
    view! {
        <button
            class=class
            role=checked.map(|_| "switch")
            aria-checked=checked.map(aria)
            data-focus=takes_focus
            lang=lang
            on:click=move |_| press.run()
        >
            <Text class=label_class text=label />
            {picture}
        </button>
    }
    .into_any()
}

#[component]
pub fn Link(
    to: Route,
    #[prop(into)] label: String,
    #[prop(default = "link")] class: &'static str,
    #[prop(optional, into)] detail: String,
) -> AnyView {
    view! {
        <a class=class href=to.fragment()>
            <Text class="label" text=label />
            <Text class="detail" text=detail />
        </a>
    }
    .into_any()
}

#[component]
pub fn Text(
    class: &'static str,
    #[prop(into)] text: String,
    /// Screen readers say it whenever it changes.
    #[prop(optional)]
    is_live: bool,
) -> AnyView {
    // Leptos draws an empty string as a space, which would defeat `:empty`.
    let text = (!text.is_empty()).then_some(text);
    view! { <span class=class aria-live=is_live.then_some("polite")>{text}</span> }.into_any()
}

/// A plain box around some views.
pub fn group(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{children}</div> }.into_any()
}

pub fn text(class: &'static str, text: &str) -> AnyView {
    view! { <Text class text /> }.into_any()
}

/// A section's heading. With an `id`, an address can lead to it.
pub fn heading(content: AnyView, id: Option<&'static str>) -> AnyView {
    view! { <h2 id=id tabindex="-1">{content}</h2> }.into_any()
}

/// A headline and its detail.
pub fn saying([headline, detail]: [String; 2], is_live: bool) -> AnyView {
    let line = |class, text: String| view! { <Text class text is_live /> }.into_any();
    group("saying", vec![line("headline", headline), line("detail", detail)])
}

/// A button that clears something, once the player has confirmed.
pub fn clearing(device: &Device, what: Question, label: Msg, question: Msg) -> AnyView {
    if device.question() == Some(what) {
        view! { <Confirm question no=(Msg::ReplaceNo, Event::Answer(false)) yes=(Msg::ClearYes, Event::Answer(true)) /> }.into_any()
    } else {
        view! { <Button class="quiet" label=t(label) press=Event::Ask(what) /> }.into_any()
    }
}

/// A question with two answers. The safe one has the focus.
#[component]
pub fn Confirm(question: Msg, no: (Msg, Event), yes: (Msg, Event)) -> AnyView {
    view! {
        <section class="question" role="alertdialog" aria-label=t(question)>
            <Text class="label" text=t(question) />
            <div class="row">
                <Button label=t(no.0) press=no.1 takes_focus=true />
                <Button class="button primary" label=t(yes.0) press=yes.1 />
            </div>
        </section>
    }
    .into_any()
}

/// A sentence in a box, perhaps with one thing to do about it.
#[component]
pub fn Banner(
    #[prop(into)] text: String,
    #[prop(optional)] action: Option<(Msg, fn())>,
) -> AnyView {
    view! {
        <div class="banner">
            <Text class="label" text />
            {action.map(|(label, call)| view! { <Button label=t(label) press=Press::Call(call) /> })}
        </div>
    }
    .into_any()
}
