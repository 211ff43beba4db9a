use std::any::Any;
use std::marker::PhantomData;

use leptos::prelude::*;

/// Plain data that a memo can hold.
pub trait Data: Clone + PartialEq + Send + Sync + 'static {}

impl<T: Clone + PartialEq + Send + Sync + 'static> Data for T {}

type AnyData = Box<dyn Any + Send + Sync>;

/// A `Memo` of one part of the view. Whatever reads it runs again only when that part has changed.
///
/// The memo holds its value in a box, because Leptos compiles each `Memo<T>` anew, at about 200
/// bytes of download a type.
pub struct Part<T> {
    memo: Memo<AnyData>,
    data: PhantomData<fn() -> T>,
}

impl<T> Clone for Part<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Part<T> {}

impl<T: Data> Part<T> {
    /// As `Memo::new`: `compute` is given its last value.
    pub fn new(compute: impl Fn(Option<&T>) -> T + Send + Sync + 'static) -> Self {
        let update: Box<dyn Fn(Option<AnyData>) -> (AnyData, bool) + Send + Sync> =
            Box::new(move |last| {
                let last = last.as_ref().and_then(|last| last.downcast_ref());
                let value = compute(last);
                let has_changed = last != Some(&value);
                (Box::new(value), has_changed)
            });
        Self { memo: Memo::new_owning(update), data: PhantomData }
    }

    /// A memo of a smaller part.
    pub fn narrow<U: Data>(self, pick: fn(&T) -> &U) -> Part<U> {
        Part::new(move |_| self.with(|whole| pick(whole).clone()))
    }

    pub fn with<U>(self, read: impl FnOnce(&T) -> U) -> U {
        read(self.memo.read().downcast_ref().expect("a part holds its own type"))
    }

    pub fn get(self) -> T {
        self.with(T::clone)
    }
}
