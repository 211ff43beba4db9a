//! Sockets to the relay, one a room, and ways to pass on an invite.

use leptos::prelude::window;
use wasm_bindgen::prelude::*;

use crate::protocol::Token;
use crate::session::{Command, Event, Reach, Route, Signal};

#[wasm_bindgen(raw_module = "katakut:page")]
extern "C" {
    #[wasm_bindgen(js_name = onRelay)]
    fn on_relay(report: JsValue);
    #[wasm_bindgen(js_name = openSocket)]
    fn open_socket(room: &str);
    #[wasm_bindgen(js_name = closeSocket)]
    fn close_socket(room: &str);
    #[wasm_bindgen(js_name = sendText)]
    fn send_text(room: &str, text: &str);
    #[wasm_bindgen(js_name = setAlarm)]
    fn set_alarm(room: &str, millis: u32);

    /// Finds out whether the relay can be reached.
    pub fn probe();

    #[wasm_bindgen(js_name = canShare)]
    pub fn can_share() -> bool;
    /// Opens the share sheet, or else copies.
    pub fn share(text: &str, link: &str);
    /// Copies `text`, and shows `done` if that worked.
    pub fn copy(text: &str, done: &str);
    /// A QR code of `text`, as an image's address, once the script that draws it has arrived.
    #[wasm_bindgen(js_name = qrCode)]
    pub fn qr_code(text: &str) -> Option<String>;
}

/// Passes everything that comes of [`run`] and [`probe`] to `send`.
pub fn follow(send: fn(Event)) {
    let report = move |room: String, what: String, text: String| {
        let reach = match what.as_str() {
            "ready" => Reach::Ready,
            "offline" => Reach::Offline,
            "no relay" => Reach::NoRelay,
            _ => Reach::NoAnswer,
        };
        let signal = match what.as_str() {
            "opened" => Signal::Opened,
            "heard" => Signal::Heard(text),
            "alarm" => Signal::Alarm,
            _ => Signal::Lost(reach),
        };
        send(Token::parse(&room).map_or(Event::Probed(reach), |room| Event::Link(room, signal)));
    };
    on_relay(Closure::<dyn Fn(_, _, _)>::new(report).into_js_value());
}

pub fn run(room: Token, command: Command) {
    let room = room.as_str();
    match command {
        Command::Open => open_socket(room),
        Command::Close => close_socket(room),
        Command::Send(text) => send_text(room, &text),
        Command::Alarm(millis) => set_alarm(room, millis),
    }
}

/// The link to `room`, without whatever parameters this visit came with.
pub fn invite_link(room: Token) -> String {
    let location = window().location();
    location.origin().unwrap_or_default()
        + &location.pathname().unwrap_or_default()
        + &Route::Room(room).fragment()
}
