//! Finding the relay. Every site has a `relay.txt`: the relay's address, or nothing.

use std::cell::OnceCell;

use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use web_sys::{AbortController, RequestCache, RequestInit, Response};

use crate::online::RelayStatus;
use crate::platform::{after, site_folder};

const FETCH_MILLIS: u32 = 10_000;

#[derive(Default)]
pub struct Address {
    /// It ends with a slash.
    known: OnceCell<String>,
}

impl Address {
    pub async fn find(&self) -> Result<&str, RelayStatus> {
        if let Some(known) = self.known.get() {
            return Ok(known);
        }
        let text = fetch_text("relay.txt").await.map_err(|_| why_unreachable())?;
        let address = match text.trim() {
            "" => return Err(RelayStatus::NoRelay),
            "./" => window().location().origin().unwrap_or_default() + &site_folder(),
            address if address.starts_with("http") && address.ends_with('/') => address.into(),
            // A Wi-Fi sign-in page answers in every file's place.
            _ => return Err(RelayStatus::NoAnswer),
        };
        Ok(self.known.get_or_init(|| address))
    }

    pub async fn check(&self) -> Result<(), RelayStatus> {
        match fetch_text(&format!("{}healthz", self.find().await?)).await {
            Ok(text) if text.trim() == "ok" => Ok(()),
            _ => Err(why_unreachable()),
        }
    }
}

/// A browser can think itself offline on a network that reaches the relay, so its opinion only
/// words a failure.
pub fn why_unreachable() -> RelayStatus {
    if window().navigator().on_line() { RelayStatus::NoAnswer } else { RelayStatus::Offline }
}

async fn fetch_text(url: &str) -> Result<String, JsValue> {
    let options = RequestInit::new();
    let controller = AbortController::new()?;
    options.set_cache(RequestCache::NoStore);
    options.set_signal(Some(&controller.signal()));
    let _deadline = after(FETCH_MILLIS, move || controller.abort());
    let response: Response = window().fetch_with_str_and_init(url, &options).await?.into();
    if !response.ok() {
        return Err(response.into());
    }
    Ok(response.text()?.await?.as_string().unwrap_or_default())
}
