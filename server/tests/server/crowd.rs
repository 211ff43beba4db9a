//! Many rooms, each with a guest who has subscribed and gone.

use std::ops::Range;

use futures_util::future::join_all;
use serde_json::json;

use crate::client::*;
use crate::process::Server;
use crate::push_service::PushService;

/// Few enough for a socket's burst of messages.
const ROOMS_A_SOCKET: usize = 50;

/// The hosts' sockets, each with the numbers of its rooms.
pub struct Crowd(Vec<(Client, Vec<usize>)>);

impl Crowd {
    /// Each guest's subscription is at `/<the room's number>`.
    pub async fn gather(server: &Server, service: &PushService, rooms: Range<usize>) -> Self {
        let gather = async |numbers: &[usize]| {
            let mut client = Client::connect(server).await;
            for number in numbers {
                let room = id(*number);
                let as_host = json!({"hello": {"version": 2, "room": room, "secret": token(HOST), "create": "setup", "quiet": true}});
                let join = json!({"join": {"room": room, "secret": token(GUEST)}});
                let mut notify = service.notify(&number.to_string());
                notify["notify"]["room"] = json!(room);
                for request in [as_host.clone(), join, notify, as_host] {
                    client.send(request).await;
                }
                let is_ready = json!([room, "host", true]);
                client
                    .until(|view| json!([view["id"], view["seat"], view["joined"]]) == is_ready)
                    .await;
            }
            (client, numbers.to_vec())
        };
        Self(join_all(Vec::from_iter(rooms).chunks(ROOMS_A_SOCKET).map(gather)).await)
    }

    /// Every host appends, and waits until that is stored.
    pub async fn play(&mut self, seq: usize, body: &str) {
        let play = async |(client, numbers): &mut (Client, Vec<usize>)| {
            for room in numbers.iter().copied().map(id) {
                client.send(json!({"append": {"room": room, "seq": seq, "body": body}})).await;
                client.until(|view| view["id"] == room && view["end"][0] == seq + 1).await;
            }
        };
        join_all(self.0.iter_mut().map(play)).await;
    }
}
