use leptos::prelude::*;

use crate::ui::components::{Bar, Buttons, Matchup};
use crate::ui::memos::text;
use crate::view::InvitationView;

/// An online room before, or instead of, its match.
#[component]
pub fn Invitation(view: Memo<InvitationView>) -> impl IntoView {
    view! {
        <section class="invitation">
            <Bar view=Memo::new(move |_| view.read().bar.clone()) />
            <div class="sign invitation-sign">
                <Matchup view=Memo::new(move |_| view.read().matchup.clone()) />
            </div>
            <p aria-live="polite" prop:textContent=text(move || view.read().headline.clone()) />
            <dl>
                <For each=move || view.read().terms.clone() key=|&term| term let:term>
                    <div>
                        <dt prop:textContent=term.name />
                        <dd prop:textContent=term.value />
                    </div>
                </For>
            </dl>
            <div class="answers">
                <Buttons views=move || view.read().buttons.clone() />
            </div>
        </section>
    }
}
