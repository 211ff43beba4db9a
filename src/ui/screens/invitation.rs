use leptos::prelude::*;

use crate::ui::components::{Bar, Buttons, Div, Matchup, Text};
use crate::ui::part::Part;
use crate::ui::region::{list, region};
use crate::view::{InvitationView, Term};

/// An online room before, or instead of, its match.
#[component]
pub fn Invitation(view: Part<InvitationView>) -> AnyView {
    let term = |term: Term| {
        view! {
            <Div class="term">
                <Text class="name" text=term.name />
                <Text class="value" text=term.value />
            </Div>
        }
    };
    let content = region(view, move |invitation| {
        view! {
            <Div class="sign"><Matchup view=invitation.matchup /></Div>
            <Text class="headline" text=invitation.headline is_live=true />
            <Div class="terms">{list(invitation.terms, term)}</Div>
            <Buttons views=invitation.buttons />
        }
    });
    view! {
        <section class="invitation">
            <Bar view=view.narrow(|invitation| &invitation.bar) />
            {content}
        </section>
    }
    .into_any()
}
