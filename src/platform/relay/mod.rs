//! Sockets to the relay, one a room. `model::online` decides when each opens, retries and closes.

mod address;
mod socket;

use std::cell::RefCell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;

use super::{Report, after, spawn};
use crate::model::{OnlineEvent, RelayStatus, SocketCommand, SocketEvent};
use relay::Token;
use socket::{Network, Socket};

pub struct Relay {
    report: Report,
    network: Rc<Network>,
    rooms: RefCell<Vec<Connection>>,
}

/// A room's socket and alarm. Dropping either silences it.
struct Connection {
    room: Token,
    socket: Option<Rc<Socket>>,
    alarm: Option<Timeout>,
}

impl Relay {
    pub fn new(report: Report) -> Self {
        Self { report, network: Rc::default(), rooms: RefCell::default() }
    }

    /// Reports whether the relay can be reached.
    pub fn check(&self) {
        let network = self.network.clone();
        let report = self.report.clone();
        spawn(async move {
            let status = network.address.check().await.err().unwrap_or(RelayStatus::Ready);
            report(OnlineEvent::RelayChecked(status).into());
        });
    }

    pub fn run(&self, room: Token, command: SocketCommand) {
        let mut rooms = self.rooms.borrow_mut();
        let index = rooms.iter().position(|connection| connection.room == room);
        let mut connection = match index {
            Some(index) => rooms.swap_remove(index),
            None => Connection { room, socket: None, alarm: None },
        };
        let report = self.report.clone();
        let report = move |event| report(OnlineEvent::Socket(room, event).into());
        match command {
            SocketCommand::Open | SocketCommand::OpenInBackground => {
                let network = self.network.clone();
                let can_wait = command != SocketCommand::Open;
                connection.socket = Some(Socket::open(network, can_wait, Rc::new(report)));
            }
            SocketCommand::Close => return,
            SocketCommand::Send(text) => {
                if let Some(socket) = &connection.socket {
                    socket.send(&text);
                }
            }
            SocketCommand::Alarm(millis) => {
                connection.alarm = Some(after(millis, move || report(SocketEvent::Alarm)));
            }
        }
        rooms.push(connection);
    }
}
