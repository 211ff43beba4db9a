use leptos::prelude::*;

use crate::ui::components::{Bar, Buttons, Matchup, Text};
use crate::ui::part::Part;
use crate::ui::region::{list, region};
use crate::view::{InvitationView, Term};

/// An online room before, or instead of, its match.
#[component]
pub fn Invitation(view: Part<InvitationView>) -> impl IntoView {
    let term = |term: Term| {
        view! {
            <div class="term">
                <Text class="name" text=term.name />
                <Text class="value" text=term.value />
            </div>
        }
    };
    let content = region(view, move |invitation| {
        view! {
            <div class="sign"><Matchup view=invitation.matchup /></div>
            <Text class="headline" text=invitation.headline is_live=true />
            <div class="terms">{list(invitation.terms, term)}</div>
            <Buttons views=invitation.buttons />
        }
    });
    view! {
        <section class="invitation">
            <Bar view=view.narrow(|invitation| &invitation.bar) />
            {content}
        </section>
    }
}
