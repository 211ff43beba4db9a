use leptos::prelude::*;

use super::{Button, ConfirmButton, standing_name};
use crate::ui::memos::text;
use crate::view::StepView;

/// A step of the path, with its medal.
#[component]
pub fn Step(
    view: Memo<StepView>,
    /// Tells it from the other steps on the screen.
    number: usize,
) -> impl IntoView {
    let id = format!("step-{number}");
    view! {
        <div class="trail-step" class:part=move || view.read().is_stage data-standing=move || standing_name(view.read().standing)>
            <ConfirmButton view=Memo::new(move |_| view.read().button.clone()) class="wide below">
                <Button view=move || view.read().button.button.clone() described_by=id.clone()>
                    // It describes the button, and is no part of its name.
                    <small
                        id=id
                        aria-hidden="true"
                        prop:textContent=text(move || view.read().detail.clone())
                    />
                </Button>
            </ConfirmButton>
        </div>
    }
}
