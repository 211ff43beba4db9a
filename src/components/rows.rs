//! Parts that come and go. Each is built once, and follows its value for as long as it stays, so
//! that it keeps its focus and what has been typed in it.

use std::hash::Hash;

use leptos::prelude::*;

/// Its children, while there is a value.
#[component]
pub fn Maybe<T, F, C, V>(of: F, children: C) -> impl IntoView
where
    T: Clone + PartialEq + Send + Sync + 'static,
    F: Fn() -> Option<T> + Send + Sync + 'static,
    C: Fn(Signal<T>) -> V + Send + 'static,
    V: IntoView + 'static,
{
    let value = Memo::new(move |_| of());
    let is_there = Memo::new(move |_| value.read().is_some());
    move || is_there.get().then(|| children(kept(move || value.get())).into_any())
}

/// Its children for each row, which `key` tells from the others.
#[component]
pub fn Each<T, K, F, C, V>(of: F, key: fn(&T) -> K, children: C) -> impl IntoView
where
    T: Clone + PartialEq + Send + Sync + 'static,
    K: Clone + Eq + Hash + Send + Sync + 'static,
    F: Fn() -> Vec<T> + Send + Sync + 'static,
    C: Fn(Signal<T>) -> V + Clone + Send + 'static,
    V: IntoView + 'static,
{
    let rows = Memo::new(move |_| of());
    let row =
        move |id: K| children(kept(move || rows.read().iter().find(|row| key(row) == id).cloned()));
    view! { <For each=move || Vec::from_iter(rows.read().iter().map(key)) key=K::clone children=row /> }
}

/// A part can be asked for its value once more before it is removed, so that value stays.
fn kept<T>(find: impl Fn() -> Option<T> + Send + Sync + 'static) -> Signal<T>
where
    T: Clone + PartialEq + Send + Sync + 'static,
{
    Memo::new(move |last| find().or_else(|| last.cloned()).expect("it was there to be shown"))
        .into()
}
