//! A teacher and many pupils in one room, all behind one address.

use std::collections::HashSet;
use std::fs;

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::backups::run;
use crate::client::*;
use crate::members::*;
use crate::process::Server;
use crate::recovery::order;
use crate::valkey::{Valkey, on_both_stores};

const DAY_SECONDS: i64 = 24 * 60 * 60;

fn find(code: &str) -> Value {
    json!({"find": {"code": code}})
}

/// Makes the class, if need be.
async fn code_of(server: &Server) -> String {
    enter(server, 0).await.1["code"].as_str().unwrap().into()
}

#[tokio::test]
async fn a_class_keeps_its_code_and_is_found_by_it_however_it_is_typed() {
    on_both_stores(async |flags| {
        let mut server = Server::start(flags);
        let code = code_of(&server).await;
        server.crash();
        server.start_again();
        assert_eq!(code_of(&server).await, code);
        let mut phone = Client::connect(&server).await;
        let typed = format!("{} {}", &code[..4], &code[4..]).to_lowercase().replace('0', "O");
        let found = json!({"found": {"code": code, "room": token(ROOM)}});
        assert_eq!(phone.ask(find(&typed)).await, found);
        let unknown =
            json!({"reason": "unknown_code", "limit": null, "room": null, "code": "00000000"});
        assert_eq!(phone.ask(find("oooo-oooo")).await["refused"], unknown);
        assert_eq!(phone.ask(find("too long a code")).await["refused"]["reason"], "malformed");
        assert!(!server.log().contains(&code));
    })
    .await;
}

#[tokio::test]
async fn the_same_hello_gets_another_code_from_each_new_server() {
    let mut codes = HashSet::new();
    for _ in 0..3 {
        assert!(codes.insert(code_of(&Server::start(&[])).await));
    }
}

#[tokio::test]
async fn a_whole_class_can_mistype_and_a_guesser_is_stopped() {
    let server = Server::start(&["--behind-proxy"]);
    let code = code_of(&server).await;
    let mistype = async |_| {
        let mut phone = Client::connect(&server).await;
        for _ in 0..9 {
            assert_eq!(phone.ask(find("00000000")).await["refused"]["reason"], "unknown_code");
        }
        // Right ones are not counted.
        for _ in 0..9 {
            assert_eq!(phone.ask(find(&code)).await["found"]["room"], token(ROOM));
        }
    };
    join_all((0..60).map(mistype)).await;

    // A new socket is no new allowance. One more is earned each second, but not one for each pair.
    let mut is_stopped = false;
    for _ in 0..500 {
        let mut guesser = Client::connect(&server).await;
        guesser.ask(find("00000000")).await;
        let refusal = guesser.ask(find(&code)).await["refused"].take();
        is_stopped =
            refusal == json!({"reason": "wrong_codes", "limit": 600, "room": null, "code": code});
        if is_stopped {
            break;
        }
    }
    assert!(is_stopped);
    let mut elsewhere = Client::connect_for(&server, "192.0.2.2").await;
    assert_eq!(elsewhere.ask(find(&code)).await["found"]["room"], token(ROOM));
}

#[tokio::test]
async fn the_teacher_removes_a_pupil_and_closes_the_class_and_both_outlast_a_crash() {
    on_both_stores(async |flags| {
        let mut server = Server::start(flags);
        let mut teacher = teacher(&server).await;
        let (mut first, mut second) = (pupil(&server, 1).await, pupil(&server, 2).await);
        for request in [json!({"remove": {"seat": 2}}), json!({"close": {"closed": true}})] {
            first.send(request.clone()).await;
            assert_eq!(first.refused().await, refusal("not_teacher", None));
            teacher.send(request).await;
        }
        let view = second.until(|view| view["closed"] == true).await;
        assert!(view["removed"] == true && view["seat"].is_null() && !is_present(&view, 2));
        assert_eq!(json!(second.log), json!([[1, "joined"], [2, "joined"], [2, "removed"]]));
        second.append(0, "too late").await;
        assert_eq!(second.refused().await, refusal("removed", None));
        first.send(json!({"ask": {"seat": "host", "secret": id(9)}})).await;
        assert_eq!(first.refused().await, refusal("wrong_kind", None));

        server.crash();
        server.start_again();
        assert_eq!(ask_to_join(&server, 2).await.refused().await, refusal("removed", None));
        assert_eq!(ask_to_join(&server, 3).await.refused().await, refusal("class_closed", None));
        pupil(&server, 1).await.play(0, "back").await;
        let mut teacher = enter(&server, 0).await.0;
        teacher.send(json!({"close": {"closed": false}})).await;
        teacher.until(|view| view["closed"] == false).await;
        pupil(&server, 3).await;
    })
    .await;
}

/// 61 ask to join at once. Gives the 60 who get in, each with the number of their secret.
async fn fill(servers: &[Server]) -> Vec<(usize, Client)> {
    let join = async |person| {
        let mut client = ask_to_join(&servers[person % servers.len()], person).await;
        loop {
            let reply = client.next().await;
            if reply["refused"].is_object() {
                assert_eq!(reply["refused"]["reason"], "pupils_per_class");
                return None;
            } else if reply["class"]["seat"].is_number() {
                return Some((person, client));
            }
        }
    };
    let pupils = Vec::from_iter(join_all((1..=61).map(join)).await.into_iter().flatten());
    assert_eq!(pupils.len(), 60);
    pupils
}

/// Everybody moves at once, with the teacher gone. Then every server is killed as they do so again.
async fn a_full_class_plays_through_a_crash(mut servers: Vec<Server>) {
    let mut teacher = teacher(&servers[0]).await;
    let mut pupils = fill(&servers).await;
    teacher.until(|view| view["end"][0] == 60).await;
    drop(teacher);
    let body = |person, seq| format!("{person} {seq}");
    for seq in 0..2 {
        let play = async |(person, client): &mut (usize, Client)| {
            client.play(seq, &body(*person, seq)).await
        };
        join_all(pupils.iter_mut().map(play)).await;
    }
    for (person, client) in &mut pupils {
        client.append(2, &body(*person, 2)).await;
    }
    let (person, witness) = &mut pupils[20];
    witness.sees(&body(*person, 2)).await;
    servers.iter_mut().for_each(Server::crash);
    servers.iter_mut().for_each(Server::start_again);

    let play_again = async |(person, before): &(usize, Client)| {
        let mut client = enter(&servers[(person + 1) % servers.len()], *person).await.0;
        assert!(client.log.starts_with(&before.log), "an acknowledged move was lost");
        client.play(2, &body(*person, 2)).await;
        while client.log.len() < 60 * 4 {
            client.next().await;
        }
        client
    };
    let mut pupils = join_all(pupils.iter().map(play_again)).await;
    let mut teacher = enter(&servers[0], 0).await.0;
    assert_eq!(
        HashSet::<String>::from_iter(teacher.log.iter().map(Value::to_string)).len(),
        60 * 4
    );
    assert!(pupils.iter().all(|pupil| pupil.log == teacher.log));
    for member in pupils.iter_mut().chain([&mut teacher]) {
        member.send(json!({"ping": {"held": [0, 0]}})).await;
    }
    teacher.until(|view| view["present"] == "1fffffffffffffff").await;
}

#[tokio::test]
async fn a_full_class_plays_through_a_crash_on_sqlite() {
    a_full_class_plays_through_a_crash(vec![Server::start(&[])]).await;
}

#[tokio::test]
async fn a_full_class_plays_through_a_crash_of_two_servers_on_valkey() {
    let valkey = Valkey::start(&[]);
    let servers = [(); 2].map(|()| Server::start(&["--store", &valkey.url()]));
    a_full_class_plays_through_a_crash(servers.into()).await;
}

/// Enough that some are in runs.
async fn say_a_name(server: &Server) {
    let mut pupil = pupil(server, 1).await;
    for seq in 0..20 {
        pupil.play(seq, &format!("Asha {seq}")).await;
    }
}

#[tokio::test]
async fn a_day_after_its_last_change_no_file_of_sqlites_has_a_classs_names_or_code() {
    let mut server = Server::start(&[]);
    let code = code_of(&server).await;
    say_a_name(&server).await;
    Client::host(&server, '2').await.play(0, "another room").await;
    let sql = "SELECT expires / 1000 - unixepoch() FROM rooms JOIN codes USING (id)";
    let left: i64 = server.database().query_row(sql, [], |row| row.get(0)).unwrap();
    assert!((DAY_SECONDS - 600..=DAY_SECONDS).contains(&left), "{left}");
    let is_on_disk = |server: &Server, text: &str| {
        let files = fs::read_dir(server.path("katakut-data")).unwrap();
        let mut contents = files.map(|file| fs::read(file.unwrap().path()).unwrap());
        contents.any(|bytes| String::from_utf8_lossy(&bytes).contains(text))
    };
    assert!(is_on_disk(&server, "Asha") && is_on_disk(&server, &code));

    let a_day_later = "PRAGMA secure_delete = ON; UPDATE rooms SET expires = expires - 86400000";
    server.database().execute_batch(a_day_later).unwrap();
    let reply = Client::connect(&server).await.ask(find(&code)).await;
    assert_eq!(reply["refused"]["reason"], "unknown_code");
    // A server sweeps as it starts, as well as from time to time.
    server.crash();
    server.start_again();
    let kept = ["Asha", &code, "another room"].map(|text| is_on_disk(&server, text));
    assert_eq!(kept, [false, false, true]);
}

#[tokio::test]
async fn all_that_valkey_has_of_a_class_expires_a_day_after_its_last_change() {
    let valkey = Valkey::start(&[]);
    let server = Server::start(&["--store", &valkey.url()]);
    let keys = [
        format!("katakut:code:{}", code_of(&server).await),
        format!("katakut:room:{}", token(ROOM)),
    ];
    keys.iter().for_each(|key| order(&valkey, "EXPIRE", &[key, "1000"]));
    say_a_name(&server).await;
    for key in &keys {
        let left: i64 = redis::cmd("TTL").arg(key).query(&mut valkey.connect()).unwrap();
        assert!((DAY_SECONDS - 600..=DAY_SECONDS).contains(&left), "{key}: {left}");
    }
    let mut others: Vec<String> = redis::cmd("KEYS").arg("*").query(&mut valkey.connect()).unwrap();
    others.retain(|key| !keys.contains(key) && !key.starts_with("katakut:present:"));
    others.sort();
    assert_eq!(others, ["katakut:push-key", "katakut:rooms"]);
}

#[tokio::test]
async fn a_stored_class_opens_whole() {
    let mut server = Server::start(&[]);
    server.database().execute_batch(include_str!("../fixtures/class-v4.sql")).unwrap();
    run(&server, "backup copy.sqlite");
    server.crash();
    run(&server, "restore copy.sqlite");
    server.start_again();

    let (mut pupil, view) = enter(&server, 1).await;
    assert_eq!(json!([view["seat"], view["code"], view["closed"]]), json!([1, "7K3M9Q0Z", true]));
    let names = json!([[1, {"said": "Asha"}], [2, {"said": "Bina"}], [3, {"said": "Chet"}]]);
    assert_eq!(json!(pupil.log[3..6]), names);
    assert_eq!(json!(pupil.log[15..]), json!([[2, "removed"], [3, "away"]]));
    pupil.play(1, "plays on").await;
    assert_eq!(enter(&server, 2).await.1["removed"], true);
    let reply = Client::connect(&server).await.ask(find("7K3M9Q0Z")).await;
    assert_eq!(reply["found"]["room"], token(ROOM));
}
