//! How a screen is cut into regions, each of which follows its own memo.

use leptos::prelude::*;

use super::part::{Data, Part};

/// Draws `data` now and at each change. Leptos patches only the nodes that differ.
///
/// Behind the box all regions are one type, and so one copy of Leptos's code in the wasm.
pub fn region<T: Data, V: IntoAny>(
    data: Part<T>,
    draw: impl Fn(T) -> V + Send + 'static,
) -> AnyView {
    let redraw: Box<dyn FnMut() -> AnyView + Send> = Box::new(move || draw(data.get()).into_any());
    redraw.into_any()
}

/// Draws each of `items`. For the same reason, all lists are one type.
pub fn list<T, V: IntoAny>(items: Vec<T>, draw: impl Fn(T) -> V) -> AnyView {
    Vec::from_iter(items.into_iter().map(|item| draw(item).into_any())).into_any()
}

/// Draws `item` if there is one, and keeps its place if not.
pub fn maybe<T, V: IntoAny>(item: Option<T>, draw: impl FnOnce(T) -> V) -> AnyView {
    match item {
        Some(item) => draw(item).into_any(),
        None => ().into_any(),
    }
}
