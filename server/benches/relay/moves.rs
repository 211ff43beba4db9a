//! What a move costs the server, beside another build if `AGAINST_SERVER` names one.

use std::time::Duration;

use tokio::task::JoinSet;

use crate::client::id;
use crate::players::{MATCH_MOVES, Match, open_matches};
use crate::process::Server;
use crate::push_service::PushService;
use crate::{LOOSE_LIMITS, cpu_time};

const MATCHES: usize = 500;
/// One run can be a fifth off.
const RUNS: usize = 7;
/// Nearly all that two seats may make.
const LONG_LOG: usize = 3_880;
/// An endpoint is about this much longer than its origin.
const PATH_BYTES: usize = 160;

#[derive(Clone, Copy, PartialEq)]
enum Rooms {
    New,
    Subscribed,
    Long,
}

/// Plays this many `moves` in every match, without pause.
async fn play_on(matches: Vec<Match>, moves: usize) -> Vec<Match> {
    let play = |mut one: Match| async move {
        for _ in 0..moves {
            one.play().await;
        }
        one
    };
    matches.into_iter().map(play).collect::<JoinSet<_>>().join_all().await
}

/// The CPU time for one move of the server at `program`, or else of this build.
async fn cost(program: Option<&str>, rooms: Rooms) -> Duration {
    let service = PushService::start();
    let push = ["--push-origin", &service.origin, "--push-contact=mailto:a@katakut.example"];
    // The shell passes over the name of this build's program.
    let wrapper = program.map(|program| vec!["sh", "-c", r#"shift; exec "$0" "$@""#, program]);
    let server =
        Server::start_under(&wrapper.unwrap_or_default(), &[&LOOSE_LIMITS[..], &push].concat());
    if rooms == Rooms::Long {
        let log = "hmove 0 0 0 4\ngmove 0 0 1 0\n".repeat(LONG_LOG / 2);
        (0..MATCHES).for_each(|number| server.plant_log(&id(number), Some(log.clone())));
    }
    let mut matches = open_matches(&server, MATCHES).await;
    if rooms == Rooms::Subscribed {
        let request = service.notify(&"x".repeat(PATH_BYTES)).to_string();
        for player in matches.iter_mut().flat_map(|one| &mut one.players) {
            player.send(request.clone()).await;
            player.until(|view| view.notified).await;
        }
    }
    // The first write to a planted room stores all of it afresh.
    let matches = play_on(matches, 2).await;
    let before = cpu_time(&server);
    let _still_open = play_on(matches, MATCH_MOVES).await;
    assert_eq!(service.unread(), 0, "a player who is present was sent a notice");
    (cpu_time(&server) - before) / (MATCHES * MATCH_MOVES) as u32
}

fn median_micros(mut costs: Vec<Duration>) -> u128 {
    costs.sort();
    costs[costs.len() / 2].as_micros()
}

pub async fn measure() {
    let other = std::env::var("AGAINST_SERVER").ok().filter(|path| !path.is_empty());
    for (rooms, runs, name) in [
        (Rooms::New, RUNS, "Server CPU a move, 1000 sockets playing without pause"),
        (Rooms::Subscribed, RUNS, "The same with both players subscribed and present"),
        (Rooms::Long, 3, "The same in rooms that have 3880 entries"),
    ] {
        let (mut own, mut others) = (Vec::new(), Vec::new());
        for _ in 0..runs {
            own.push(cost(None, rooms).await);
            if let Some(other) = &other {
                others.push(cost(Some(other), rooms).await);
            }
        }
        let beside = other.as_ref().map(|other| format!("; {other}: {} µs", median_micros(others)));
        println!(
            "  {name}, median of {runs}: {} µs{}",
            median_micros(own),
            beside.unwrap_or_default()
        );
    }
}
