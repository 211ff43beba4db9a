//! The socket to the relay. `online` decides when it opens, retries and closes.

mod address;
mod socket;

use std::cell::RefCell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use socket::{Network, Socket};

use super::{Tell, after, spawn};
use crate::context::Report;
use crate::online::{RelayStatus, SocketCommand, SocketEvent};

/// Dropping the socket or the alarm silences it.
#[derive(Default)]
pub struct Relay {
    network: Rc<Network>,
    socket: RefCell<Option<Rc<Socket>>>,
    alarm: RefCell<Option<Timeout>>,
}

impl Relay {
    /// Reports whether the relay can be reached.
    pub fn check(&self, tell: Tell<Report>) {
        let network = self.network.clone();
        spawn(async move {
            let status = network.address.check().await.err().unwrap_or(RelayStatus::Ready);
            tell(Report::RelayChecked(status));
        });
    }

    pub fn run(&self, command: SocketCommand, tell: Tell<SocketEvent>) {
        match command {
            SocketCommand::Open => {
                self.socket.replace(Some(Socket::open(self.network.clone(), tell)));
            }
            SocketCommand::Close => {
                self.socket.take();
                self.alarm.take();
            }
            SocketCommand::Send(text) => self.socket.borrow().iter().for_each(|it| it.send(&text)),
            SocketCommand::Alarm(millis) => {
                self.alarm.replace(Some(after(millis, move || tell(SocketEvent::Alarm))));
            }
        }
    }
}
