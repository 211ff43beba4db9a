use leptos::prelude::*;

use crate::ui::components::{Bar, Buttons, Matchup};
use crate::ui::memos::text;
use crate::view::{InvitationView, Term};

/// An online room before, or instead of, its match.
#[component]
pub fn Invitation(view: Memo<InvitationView>) -> impl IntoView {
    let terms = Memo::new(move |_| view.read().terms.clone());
    let term = |term: Term| {
        view! {
            <div>
                <dt prop:textContent=term.name />
                <dd prop:textContent=term.value />
            </div>
        }
    };
    view! {
        <section class="invitation">
            <Bar view=Memo::new(move |_| view.read().bar.clone()) />
            <div class="sign invitation-sign">
                <Matchup view=Memo::new(move |_| view.read().matchup.clone()) />
            </div>
            <p aria-live="polite" prop:textContent=text(move || view.read().headline.clone()) />
            <dl>{move || terms.get().into_iter().map(term).collect_view()}</dl>
            <div class="answers">
                <Buttons views=move || view.read().buttons.clone() />
            </div>
        </section>
    }
}
