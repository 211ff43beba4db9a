//! Web Push, by way of `web/notices.js`.

use std::cell::RefCell;

use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use web_sys::js_sys::Promise;

use super::{Tell, has, spawn};
use crate::online::{NoNotices, OnlineEvent};
use relay::{Subscription, Token};

#[wasm_bindgen(raw_module = "katakut:page")]
extern "C" {
    /// Gives the endpoint and its two keys with spaces between, or nothing without permission.
    #[wasm_bindgen(js_name = subscribe)]
    fn ask_browser(key: &str, may_ask: bool) -> Promise;

    pub fn unsubscribe();

    #[wasm_bindgen(js_name = keepNoticeWords)]
    fn keep_words(words: &str);

    /// Tells `listener` the room of each notice that has come.
    #[wasm_bindgen(js_name = onNotice)]
    fn on_notice(listener: JsValue);
}

thread_local! {
    static WORDS: RefCell<String> = const { RefCell::new(String::new()) };
}

/// What is known to be lacking, without asking the player.
pub fn lack() -> Option<NoNotices> {
    if !has(&window(), "isSecureContext") {
        Some(NoNotices::Insecure)
    } else if !has(&window(), "PushManager") || !has(&window().navigator(), "serviceWorker") {
        Some(NoNotices::Unsupported)
    } else {
        None
    }
}

pub fn follow(tell: Tell<OnlineEvent>) {
    let listener = Closure::<dyn Fn(String)>::new(move |room: String| {
        if let Some(room) = Token::parse(&room) {
            tell(OnlineEvent::Noticed(room));
        }
    });
    on_notice(listener.into_js_value());
}

pub fn subscribe(key: &str, may_ask: bool, tell: Tell<OnlineEvent>) {
    // Asked at once, since Safari allows it only within the tap.
    let asking = ask_browser(key, may_ask);
    spawn(async move {
        let answer = asking
            .await
            .map_err(|_| NoNotices::Failed)
            .and_then(|text| read(&text.as_string().unwrap_or_default()).ok_or(NoNotices::Refused));
        tell(OnlineEvent::Subscribed { answer, was_asked_for: may_ask });
    });
}

fn read(text: &str) -> Option<Subscription> {
    let mut parts = text.split(' ').map(String::from);
    Some(Subscription { endpoint: parts.next()?, p256dh: parts.next()?, auth: parts.next()? })
}

/// Leaves the service worker what it needs to word a notice, whenever that changes.
pub fn describe(words: &str) {
    if WORDS.with_borrow(|kept| kept != words) {
        WORDS.set(words.into());
        keep_words(words);
    }
}
