use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use wasm_bindgen::prelude::*;
use web_sys::js_sys::Function;
use web_sys::{Event, MessageEvent, WebSocket};

use super::address::{Address, why_unreachable};
use crate::online::{RelayStatus, SocketEvent};
use crate::platform::spawn;

type Listener = Closure<dyn Fn(Event)>;

/// What one socket leaves for the next.
#[derive(Default)]
pub struct Network {
    pub address: Address,
    /// The latest socket failed without opening. Firefox makes each one after that wait longer, up
    /// to a minute, so none is opened until the relay answers over HTTP.
    has_failed: Cell<bool>,
}

/// One attempt to reach the relay. Once dropped it is closed, and reports nothing more.
pub struct Socket {
    network: Rc<Network>,
    /// Empty until it is time to connect.
    inner: OnceCell<(WebSocket, Listener)>,
}

impl Network {
    /// The relay's address, once a socket may be opened to it.
    async fn ready(&self) -> Result<&str, RelayStatus> {
        if self.has_failed.get() {
            self.address.check().await?;
        }
        self.address.find().await
    }
}

impl Socket {
    pub fn open(network: Rc<Network>, report: Rc<dyn Fn(SocketEvent)>) -> Rc<Self> {
        let socket = Rc::new(Self { network: network.clone(), inner: OnceCell::new() });
        let attempt = Rc::downgrade(&socket);
        spawn(async move {
            let relay = network.ready().await;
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
        let network = self.network.clone();
        let has_opened = Cell::new(false);
        let listener: Box<dyn Fn(Event)> = Box::new(move |event| {
            let event = translate(&event);
            has_opened.set(has_opened.get() || event == SocketEvent::Opened);
            network.has_failed.set(!has_opened.get());
            report(event);
        });
        let listener = Closure::wrap(listener);
        set_listener(&socket, Some(listener.as_ref().unchecked_ref()));
        _ = self.inner.set((socket, listener));
        Ok(())
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        let Some((socket, _)) = self.inner.get() else { return };
        set_listener(socket, None);
        _ = socket.close();
    }
}

fn set_listener(socket: &WebSocket, listener: Option<&Function>) {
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
