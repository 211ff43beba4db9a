//! The path's steps and medals.

use leptos::prelude::*;

use super::{Art, Asking, Div, Text};
use crate::view::{AwardView, Standing, StepView};

#[component]
pub fn Step(view: StepView) -> AnyView {
    let class = match view.standing {
        Standing::Open | Standing::Missed => "step",
        Standing::Begun => "step begun",
        Standing::Done => "step done",
    };
    view! {
        <Div class=class>
            <Asking view=view.button />
            <Text class="detail" text=view.detail />
        </Div>
    }
    .into_any()
}

#[component]
pub fn Award(view: AwardView) -> AnyView {
    view! {
        <Div class="award">
            <Art class="medal" picture=view.picture />
            <Text class="title" text=view.title />
            <Text class="name" text=view.name />
        </Div>
    }
    .into_any()
}
