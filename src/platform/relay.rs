//! Sockets to the relay, one a room.

use wasm_bindgen::prelude::*;

use crate::protocol::Token;
use crate::session::{Command, Event, Reach, Signal};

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
