//! Two kinds of `Memo` that many components need.

use leptos::prelude::*;

/// The words of an element, for its `prop:textContent`.
///
/// A page translator swaps text nodes for its own, and Leptos would go on writing to the old ones.
/// So text is given as an element's whole content, which each change replaces.
pub fn text<T: Into<String>>(words: impl Fn() -> T + Send + Sync + 'static) -> Memo<String> {
    Memo::new(move |_| words().into())
}

/// Something that can go away. It keeps its last value until its `<Show>` or `<For>` removes the
/// component that reads it.
pub fn kept<T>(find: impl Fn() -> Option<T> + Send + Sync + 'static) -> Memo<T>
where
    T: Clone + PartialEq + Send + Sync + 'static,
{
    Memo::new(move |last| find().or_else(|| last.cloned()).expect("it was there to be shown"))
}
