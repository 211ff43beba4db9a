use std::cell::OnceCell;
use std::rc::Rc;

use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, WebSocket};

use super::address::{Address, why_unreachable};
use crate::model::{RelayStatus, SocketEvent};
use crate::platform::spawn;

type Listener = Closure<dyn Fn(Event)>;

/// One attempt to reach a room. Once dropped it is closed, and reports nothing more.
#[derive(Default)]
pub struct Socket {
    /// Empty until the relay's address is known.
    inner: OnceCell<(WebSocket, Listener)>,
}

impl Socket {
    pub fn open(address: Rc<Address>, report: Rc<dyn Fn(SocketEvent)>) -> Rc<Self> {
        let socket = Rc::new(Self::default());
        let attempt = Rc::downgrade(&socket);
        spawn(async move {
            let relay = address.find().await;
            let Some(socket) = attempt.upgrade() else { return };
            if let Err(status) = relay.and_then(|relay| socket.connect(relay, report.clone())) {
                report(SocketEvent::Lost(status));
            }
        });
        socket
    }

    pub fn send(&self, text: &str) {
        if let Some((socket, _)) = self.inner.get()
            && socket.ready_state() == WebSocket::OPEN
        {
            _ = socket.send_with_str(text);
        }
    }

    fn connect(&self, relay: &str, report: Rc<dyn Fn(SocketEvent)>) -> Result<(), RelayStatus> {
        let url = format!("ws{}ws", relay.strip_prefix("http").unwrap_or(relay));
        // A page on HTTPS may not open a relay on plain HTTP.
        let socket = WebSocket::new(&url).map_err(|_| RelayStatus::NoAnswer)?;
        let listener: Box<dyn Fn(Event)> = Box::new(move |event| report(translate(&event)));
        let listener = Closure::wrap(listener);
        set_listener(&socket, Some(&listener));
        _ = self.inner.set((socket, listener));
        Ok(())
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        if let Some((socket, _)) = self.inner.get() {
            set_listener(socket, None);
            _ = socket.close();
        }
    }
}

fn set_listener(socket: &WebSocket, listener: Option<&Listener>) {
    let listener = listener.map(|listener| listener.as_ref().unchecked_ref());
    socket.set_onopen(listener);
    socket.set_onmessage(listener);
    socket.set_onclose(listener);
}

fn translate(event: &Event) -> SocketEvent {
    match event.type_().as_str() {
        "open" => SocketEvent::Opened,
        "message" => {
            let data = event.unchecked_ref::<MessageEvent>().data();
            SocketEvent::Received(data.as_string().unwrap_or_default())
        }
        _ => SocketEvent::Lost(why_unreachable()),
    }
}
