//! Keeps the screen on.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use leptos::prelude::document;
use wasm_bindgen::prelude::*;
use web_sys::js_sys::Promise;

use super::{on_gesture, spawn};

// web-sys has these only behind its flag for unstable APIs.
#[wasm_bindgen]
extern "C" {
    type Sentinel;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    fn request(kind: &str) -> Result<Promise, JsValue>;

    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);

    #[wasm_bindgen(method, getter)]
    fn released(this: &Sentinel) -> bool;
}

#[derive(Default)]
pub struct WakeLock {
    is_wanted: Cell<bool>,
    is_asking: Cell<bool>,
    held: RefCell<Option<Sentinel>>,
}

impl WakeLock {
    /// Safari refuses a page's first request unless a tap has just happened, so each tap asks again.
    pub fn start() -> Rc<Self> {
        let lock = Rc::new(Self::default());
        let asker = lock.clone();
        on_gesture(move |_| asker.hold(asker.is_wanted.get()));
        lock
    }

    /// A browser drops the lock when the page is hidden, so call this at each change of visibility
    /// too.
    pub fn hold(self: &Rc<Self>, is_wanted: bool) {
        self.is_wanted.set(is_wanted && !document().hidden());
        self.release_unless_wanted();
        let is_held = self.held.borrow().as_ref().is_some_and(|held| !held.released());
        if self.is_wanted.get() && !is_held && !self.is_asking.get() {
            self.ask();
        }
    }

    fn ask(self: &Rc<Self>) {
        let Ok(answer) = request("screen") else { return };
        self.is_asking.set(true);
        let lock = self.clone();
        spawn(async move {
            lock.held.replace(answer.await.ok().map(JsCast::unchecked_into));
            lock.is_asking.set(false);
            lock.release_unless_wanted();
        });
    }

    fn release_unless_wanted(&self) {
        if let Some(held) = self.held.borrow_mut().take_if(|_| !self.is_wanted.get()) {
            held.release();
        }
    }
}
