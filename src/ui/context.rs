//! What every component can reach without being handed it.

use leptos::prelude::*;

use super::memos::text;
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
    expect_context()
}

/// A label that no state decides. It follows the player's language.
pub fn label(message: Msg) -> Memo<String> {
    let language: Memo<Language> = expect_context();
    text(move || language.get().get(message))
}
