//! Finding the relay. Every site has a `relay.txt`: the relay's address, or nothing.

use std::cell::OnceCell;

use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use web_sys::{AbortController, RequestCache, RequestInit, Response, Url};

use crate::model::RelayStatus;
use crate::platform::after;

const FETCH_MILLIS: u32 = 10_000;

#[derive(Default)]
pub struct Address {
    /// It ends with a slash.
    known: OnceCell<String>,
}

impl Address {
    pub async fn find(&self) -> Result<&str, RelayStatus> {
        if !window().navigator().on_line() {
            return Err(RelayStatus::Offline);
        }
        if let Some(known) = self.known.get() {
            return Ok(known);
        }
        let text = fetch_text("relay.txt").await.map_err(|_| why_unreachable())?;
        if text.trim().is_empty() {
            return Err(RelayStatus::NoRelay);
        }
        let page = window().location().href().unwrap_or_default();
        let url = Url::new_with_base(text.trim(), &page).map_err(|_| RelayStatus::NoAnswer)?;
        Ok(self.known.get_or_init(|| url.href()))
    }

    pub async fn check(&self) -> Result<(), RelayStatus> {
        let health = format!("{}healthz", self.find().await?);
        fetch_text(&health).await.map(drop).map_err(|_| why_unreachable())
    }
}

pub fn why_unreachable() -> RelayStatus {
    if window().navigator().on_line() { RelayStatus::NoAnswer } else { RelayStatus::Offline }
}

async fn fetch_text(url: &str) -> Result<String, JsValue> {
    let (options, controller) = (RequestInit::new(), AbortController::new()?);
    options.set_cache(RequestCache::NoStore);
    options.set_signal(Some(&controller.signal()));
    let _deadline = after(FETCH_MILLIS, move || controller.abort());
    let response: Response = window().fetch_with_str_and_init(url, &options).await?.into();
    if !response.ok() {
        return Err(response.into());
    }
    Ok(response.text()?.await?.as_string().unwrap_or_default())
}
