//! Parts that come and go. Each is built once, and follows its value for as long as it stays, so
//! that it keeps its focus and what has been typed in it.
//!
//! Leptos's own `Show` and `For` are compiled anew wherever they are used. These are compiled once.

use std::sync::Arc;

use leptos::prelude::*;

/// Its children, while something is so.
#[component]
pub fn When(#[prop(into)] is: Signal<bool>, children: ChildrenFn) -> impl IntoView {
    show(is, children)
}

/// Its children, while there is a value.
#[component]
pub fn Maybe<T, C, V>(of: impl Fn() -> Option<T> + Send + Sync + 'static, children: C) -> impl IntoView
where
    T: Clone + PartialEq + Send + Sync + 'static,
    C: Fn(Signal<T>) -> V + Send + Sync + 'static,
    V: IntoView + 'static,
{
    maybe(Arc::new(of), Arc::new(move |value| children(value).into_any()))
}

/// Its children for each row, which `key` tells from the others.
#[component]
pub fn Each<T, C, V>(of: impl Fn() -> Vec<T> + Send + Sync + 'static, key: fn(&T) -> String, children: C) -> impl IntoView
where
    T: Clone + PartialEq + Send + Sync + 'static,
    C: Fn(Signal<T>) -> V + Send + Sync + 'static,
    V: IntoView + 'static,
{
    let rows = Memo::new(move |_| of());
    let row = move |id: String| {
        children(kept(Arc::new(move || rows.read().iter().find(|row| key(row) == id).cloned()))).into_any()
    };
    list(Arc::new(move || rows.read().iter().map(key).collect()), Arc::new(row))
}

type Source<T> = Arc<dyn Fn() -> T + Send + Sync>;
type Builder<T> = Arc<dyn Fn(T) -> AnyView + Send + Sync>;

fn show(is: Signal<bool>, children: ChildrenFn) -> AnyView {
    let is = Memo::new(move |_| is.get());
    (move || is.get().then(|| children())).into_any()
}

fn maybe<T: Clone + PartialEq + Send + Sync + 'static>(of: Source<Option<T>>, children: Builder<Signal<T>>) -> AnyView {
    let find = of.clone();
    show(Signal::derive(move || of().is_some()), Arc::new(move || children(kept(find.clone()))))
}

fn list(keys: Source<Vec<String>>, row: Builder<String>) -> AnyView {
    view! { <For each=move || keys() key=String::clone children=move |key| row(key) /> }.into_any()
}

/// A part can be asked for its value once more before it is removed, so that value stays.
fn kept<T: Clone + PartialEq + Send + Sync + 'static>(find: Source<Option<T>>) -> Signal<T> {
    Memo::new(move |last| find().or_else(|| last.cloned()).expect("it was there to be shown")).into()
}
