//! What is asked before something is lost. The answer that loses nothing is the easy one.

use leptos::prelude::*;
use leptos::text_prop::TextProp;

use super::{Button, Look, Matchup, Picture, Rival, Sign, Text};
use crate::coach::Scene;
use crate::text::Msg;

/// Which side of its button a question opens on.
#[derive(Clone, Copy, Default)]
pub enum Opens {
    #[default]
    Above,
    Below,
    BelowIfUpright,
}

/// A button, and then the question that it asks. That opens beside the button and never in its
/// place, so no second tap can answer it.
#[component]
pub fn Confirm(
    #[prop(optional)] opens: Opens,
    /// The question is as wide as whatever holds the button.
    #[prop(optional)]
    is_wide: bool,
    children: Children,
) -> impl IntoView {
    let class = match opens {
        Opens::Above => "confirm",
        Opens::Below => "confirm below",
        Opens::BelowIfUpright => "confirm below-if-upright",
    };
    view! {
        <div class=class class:wide=is_wide>
            {children()}
        </div>
    }
}

/// A question with two answers. No is the safe one, and has the focus.
#[component]
pub fn Question(
    #[prop(into)] words: TextProp,
    no: Msg,
    #[prop(into)] yes: TextProp,
    #[prop(into)] on_answer: Callback<bool>,
    /// It comes from a friend, and not from a tap on this phone. Yes is then the likely answer.
    #[prop(optional)]
    is_unbidden: bool,
    /// A picture of what is at stake.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let name = words.clone();
    let [no_look, yes_look] =
        if is_unbidden { [Look::Plain, Look::Primary] } else { [Look::Primary, Look::Plain] };
    // Only the safe answer has a picture, so a child who cannot read taps that one.
    let picture = children.is_some().then_some(Picture::Play);
    view! {
        <section
            class="question"
            class:unbidden=is_unbidden
            role="alertdialog"
            aria-label=move || name.get()
        >
            {children.map(|children| children())}
            <p>
                <Text words />
            </p>
            <div class="row">
                <Button
                    label=no
                    look=no_look
                    picture
                    is_weighty=true
                    takes_focus=true
                    on_press=move || on_answer.run(false)
                />
                <Button
                    label=yes
                    look=yes_look
                    is_weighty=true
                    on_press=move || on_answer.run(true)
                />
            </div>
        </section>
    }
}

/// The match that a new one would replace.
#[derive(Clone, Debug, PartialEq)]
pub struct AtStake {
    pub words: String,
    pub rivals: [Rival; 2],
    pub scene: Scene,
}

#[component]
pub fn ReplaceQuestion(
    #[prop(into)] at_stake: Signal<AtStake>,
    #[prop(into)] on_answer: Callback<bool>,
) -> impl IntoView {
    view! {
        <Question
            words=move || at_stake.read().words.clone()
            no=Msg::ReplaceNo
            yes=Msg::ReplaceYes
            on_answer
        >
            <Sign class="at-stake">
                <Matchup rivals=memo!(at_stake.rivals) scene=memo!(at_stake.scene) />
            </Sign>
        </Question>
    }
}
