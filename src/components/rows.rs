//! Parts that come and go. Each is built once, and follows its value for as long as it stays, so
//! that it keeps its focus and what has been typed in it.
//!
//! Leptos's own `For` gives a row its value only once, and its `Show` gives none. The closures are
//! boxed so that those two are compiled once, and not wherever they are used.

use std::sync::{Arc, Mutex};

use leptos::prelude::*;

/// Its children, while something is so.
#[component]
pub fn When(#[prop(into)] is: Signal<bool>, children: ChildrenFn) -> impl IntoView {
    show(Arc::new(move || is.get()), children)
}

/// Its children, while there is a value.
#[component]
pub fn Maybe<T, C, V>(
    of: impl Fn() -> Option<T> + Send + Sync + 'static,
    children: C,
) -> impl IntoView
where
    T: Clone + Send + Sync + 'static,
    C: Fn(Kept<T>) -> V + Send + Sync + 'static,
    V: IntoView + 'static,
{
    maybe(Arc::new(of), Arc::new(move |value| children(value).into_any()))
}

/// Its children for each row, which `key` tells from the others.
#[component]
pub fn Each<T, C, V>(
    of: impl Fn() -> Vec<T> + Send + Sync + 'static,
    key: fn(&T) -> String,
    children: C,
) -> impl IntoView
where
    T: Clone + PartialEq + Send + Sync + 'static,
    C: Fn(Memo<T>) -> V + Send + Sync + 'static,
    V: IntoView + 'static,
{
    let rows = Memo::new(move |_| of());
    let row = move |id: String| {
        let find =
            move |last: Option<&T>| rows.read().iter().find(|row| key(row) == id).or(last).cloned();
        children(Memo::new(move |last| find(last).expect("it was there to be shown"))).into_any()
    };
    list(Arc::new(move || rows.read().iter().map(key).collect()), Arc::new(row))
}

type Source<T> = Arc<dyn Fn() -> T + Send + Sync>;
type Builder<T> = Arc<dyn Fn(T) -> AnyView + Send + Sync>;

fn show(is: Source<bool>, children: ChildrenFn) -> AnyView {
    let is = Memo::new(move |_| is());
    (move || is.get().then(|| children())).into_any()
}

fn maybe<T: Clone + Send + Sync + 'static>(
    of: Source<Option<T>>,
    children: Builder<Kept<T>>,
) -> AnyView {
    let find = of.clone();
    show(Arc::new(move || of().is_some()), Arc::new(move || children(Kept::new(find.clone()))))
}

fn list(keys: Source<Vec<String>>, row: Builder<String>) -> AnyView {
    view! { <For each=move || keys() key=String::clone children=move |key| row(key) /> }.into_any()
}

/// The value of a [`Maybe`]. A part can be asked for it once more before it is removed, so the last stays.
pub struct Kept<T: 'static>(StoredValue<Source<T>>);

impl<T: Clone + Send + Sync> Kept<T> {
    fn new(find: Source<Option<T>>) -> Self {
        let last = Mutex::new(untrack(&*find).expect("it was there to be shown"));
        Self(StoredValue::new(Arc::new(move || {
            let mut last = last.lock().expect("a page has one thread");
            if let Some(value) = find() {
                *last = value;
            }
            last.clone()
        })))
    }

    pub fn get(self) -> T {
        self.0.get_value()()
    }
}

impl<T> Clone for Kept<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Kept<T> {}

impl<T: Clone + Send + Sync> From<Kept<T>> for Signal<T> {
    fn from(kept: Kept<T>) -> Self {
        Self::derive(move || kept.get())
    }
}
