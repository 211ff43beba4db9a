//! Web Push, by way of `web/notices.js`.

use leptos::prelude::window;
use relay::Subscription;
use serde::Deserialize;
use wasm_bindgen::prelude::*;
use web_sys::js_sys::Promise;

use super::{Tell, has, spawn};
use crate::online::{NoNotices, NoticeCommand, NoticeEvent};

#[wasm_bindgen(raw_module = "katakut:page")]
extern "C" {
    /// Gives an [`Answer`], as JSON.
    fn subscribe(key: Option<String>, may_ask: bool, afresh: bool) -> Promise;

    fn unsubscribe();

    #[wasm_bindgen(js_name = closeNotices)]
    fn close(room: &str);

    #[wasm_bindgen(js_name = keepNoticeWords)]
    pub fn keep_words(words: &str);
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Answer {
    Subscribed(Subscription),
    Granted,
    Denied,
    /// The browser's word for neither granted nor denied.
    Default,
    NoWorker,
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

pub fn run(command: NoticeCommand, tell: Tell<NoticeEvent>) {
    match command {
        NoticeCommand::Subscribe { key, may_ask, afresh } => {
            // Asked at once, since Safari allows it only within the tap.
            let asking = subscribe(key, may_ask, afresh);
            spawn(async move {
                let text = asking.await.ok().and_then(|text| text.as_string()).unwrap_or_default();
                tell(match serde_json::from_str(&text) {
                    Ok(Answer::Subscribed(to)) => NoticeEvent::Subscribed(to),
                    Ok(Answer::Granted) => NoticeEvent::Allowed,
                    Ok(Answer::Default) if may_ask => NoticeEvent::Failed(NoNotices::Dismissed),
                    Ok(Answer::Denied | Answer::Default) => NoticeEvent::Failed(NoNotices::Refused),
                    Ok(Answer::NoWorker) => NoticeEvent::Failed(NoNotices::NoWorker),
                    Err(_) => NoticeEvent::Failed(NoNotices::Failed),
                });
            });
        }
        NoticeCommand::Unsubscribe => unsubscribe(),
        NoticeCommand::Close(room) => close(room.as_str()),
    }
}
