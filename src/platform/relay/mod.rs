//! Sockets to the relay, one a room. `online` decides when each opens, retries and closes.

mod address;
mod socket;

use std::cell::RefCell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;

use relay::Token;
use socket::{Network, Socket};

use super::{Tell, after, spawn};
use crate::context::Report;
use crate::online::{RelayStatus, SocketCommand, SocketEvent};

#[derive(Default)]
pub struct Relay {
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
    /// Reports whether the relay can be reached.
    pub fn check(&self, tell: Tell<Report>) {
        let network = self.network.clone();

        spawn(async move {
            let status = network.address.check().await.err().unwrap_or(RelayStatus::Ready);
            tell(Report::RelayChecked(status));
        });
    }

    pub fn run(&self, room: Token, command: SocketCommand, tell: Tell<SocketEvent>) {
        let mut rooms = self.rooms.borrow_mut();
        let index = rooms.iter().position(|connection| connection.room == room);
        let mut connection = match index {
            Some(index) => rooms.swap_remove(index),
            None => Connection { room, socket: None, alarm: None },
        };

        match command {
            SocketCommand::Open | SocketCommand::OpenInBackground => {
                let network = self.network.clone();
                let can_wait = command != SocketCommand::Open;
                connection.socket = Some(Socket::open(network, can_wait, tell));
            }
            SocketCommand::Close => return,
            SocketCommand::Send(text) => {
                if let Some(socket) = &connection.socket {
                    socket.send(&text);
                }
            }
            SocketCommand::Alarm(millis) => {
                connection.alarm = Some(after(millis, move || tell(SocketEvent::Alarm)));
            }
        }
        rooms.push(connection);
    }
}
