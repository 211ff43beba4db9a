use leptos::prelude::*;

use super::{Button, MaybeButton, Text};
use crate::ui::part::Part;
use crate::ui::region::region;
use crate::view::BarView;

/// The top of every screen.
#[component]
pub fn Bar(view: Part<BarView>) -> AnyView {
    region(view, |bar| {
        view! {
            <header class="bar">
                <MaybeButton view=bar.back />
                <h1 tabindex="-1"><Text class="label" text=bar.title /></h1>
                <MaybeButton view=bar.update />
                <MaybeButton view=bar.speech />
                <Button view=bar.language />
                <Button view=bar.sound />
            </header>
        }
    })
}
