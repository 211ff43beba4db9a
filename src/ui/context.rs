//! What every component can reach without being handed it.

use leptos::prelude::*;

use super::part::Part;
use crate::view::{Event, Language, Msg};

/// Sends events to the model.
#[derive(Clone, Copy)]
pub struct Dispatch(pub UnsyncCallback<Event>);

impl Dispatch {
    pub fn send(self, event: impl Into<Event>) {
        self.0.run(event.into());
    }
}

pub fn use_dispatch() -> Dispatch {
    use_context().expect("`App` provides it")
}

/// A label that no state decides. It follows the player's language.
pub fn label(message: Msg) -> impl Fn() -> &'static str + Clone + Send {
    let language: Part<Language> = use_context().expect("`App` provides it");
    move || language.get().get(message)
}
