//! The teacher and the pupils of the class in `ROOM`. Each is named by a number, the teacher by 0.

use serde_json::{Value, json};

use crate::client::*;
use crate::process::Server;

/// The teacher's makes the class, if need be.
pub fn hello_of(person: usize) -> Value {
    let create = (person == 0).then_some("setup");
    json!({"hello": {"version": 2, "room": token(ROOM), "secret": id(person), "create": create, "class": true}})
}

/// Follows the class with `person`'s secret. Also gives the view that ends its log.
pub async fn enter(server: &Server, person: usize) -> (Client, Value) {
    let mut client = Client::connect(server).await;
    client.send(hello_of(person)).await;
    let view = client
        .until(|view| view["from"].as_u64().unwrap() + 64 >= view["end"][0].as_u64().unwrap())
        .await;
    (client, view)
}

pub async fn teacher(server: &Server) -> Client {
    enter(server, 0).await.0
}

pub async fn ask_to_join(server: &Server, person: usize) -> Client {
    let mut client = enter(server, person).await.0;
    client.send(json!({"join": {"secret": id(person)}})).await;
    client
}

/// Pupils who join in order have their own numbers as their seats.
pub async fn pupil(server: &Server, person: usize) -> Client {
    let mut client = ask_to_join(server, person).await;
    client.until(|view| view["seat"] == person).await;
    client
}

pub fn is_present(view: &Value, seat: usize) -> bool {
    u128::from_str_radix(view["present"].as_str().unwrap(), 16).unwrap() >> seat & 1 == 1
}
