//! One WebSocket, from its opening to its end.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use futures_util::TryFutureExt;
use relay::{MAX_REQUEST_BYTES, Reason, Refusal, Reply, Request};
use tokio::sync::watch::Receiver;
use tokio::time::{sleep_until, timeout};

use super::following::Following;
use super::http::Peer;
use super::keepalive::{Keepalive, Step};
use super::session::LEASE;
use super::{Server, clock};

/// More than the largest reply: a page whose every byte JSON escapes.
const WRITE_BUFFER_BYTES: usize = 16 * 1024;
/// Enough for most requests. It grows for the rest.
const READ_BUFFER_BYTES: usize = 512;

/// Why a socket is being closed.
enum End {
    Gone,
    Refused(Refusal),
}

impl From<Refusal> for End {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

/// The library's defaults are 128 KiB of buffer a socket, and messages of 64 MiB.
pub fn configure(upgrade: WebSocketUpgrade) -> WebSocketUpgrade {
    upgrade
        .read_buffer_size(READ_BUFFER_BYTES)
        .max_frame_size(MAX_REQUEST_BYTES)
        .max_message_size(MAX_REQUEST_BYTES)
        .write_buffer_size(0)
        .max_write_buffer_size(WRITE_BUFFER_BYTES)
}

pub async fn serve(server: Arc<Server>, mut socket: WebSocket, peer: Peer) {
    let mut stopping = server.stopping.subscribe();
    let Err(end) = follow_rooms(&server, &mut socket, &peer, &mut stopping).await;
    if let End::Refused(refusal) = end {
        tracing::info!(reason = ?refusal.reason, limit = refusal.limit, "refused a socket");
        _ = send(&mut socket, &Reply::Refused(refusal)).await;
    }
    // Reading on to the client's own close keeps the system from discarding what was just sent.
    let goodbye = async {
        _ = socket.send(Message::Close(None)).await;
        while let Some(Ok(_)) = socket.recv().await {}
    };
    _ = timeout(Duration::from_secs(1), goodbye).await;
}

type Ended = Result<std::convert::Infallible, End>;

async fn follow_rooms(
    server: &Server,
    socket: &mut WebSocket,
    peer: &Peer,
    stopping: &mut Receiver<bool>,
) -> Ended {
    let permit = match &peer.admission.permit {
        Ok(Some(permit)) => permit,
        Ok(None) => &server.limiter.permit(peer.address)?,
        Err(refusal) => return Err(End::Refused(*refusal)),
    };
    let mut following = Following::new(server, permit, peer.contact.as_deref());
    let ended = tokio::select! {
        ended = exchange_messages(socket, &mut following) => ended,
        _ = stopping.wait_for(|&stopping| stopping) => Err(End::Gone),
    };
    let is_stopping = *stopping.borrow();
    // Boxed, like every trip to the store: a waiting socket should not hold room for one.
    Box::pin(following.end(is_stopping)).await;
    ended
}

async fn exchange_messages(socket: &mut WebSocket, following: &mut Following<'_>) -> Ended {
    let mut keepalive = Keepalive::new(clock::uptime());
    let mut alarm = std::pin::pin!(sleep_until(clock::instant(keepalive.due())));
    loop {
        let reply = tokio::select! {
            biased;
            () = &mut alarm => {
                let next = Box::pin(keep_time(socket, following, &mut keepalive)).await?;
                alarm.as_mut().reset(clock::instant(next));
                None
            }
            room = following.next_due() => Box::pin(following.show(room)).await,
            request = receive(socket, &mut keepalive) => Box::pin(following.handle(request?)).await,
        };
        if let Some(reply) = reply {
            send(socket, &reply).await?;
        }
    }
}

/// Does whatever is due, and gives when to look again.
async fn keep_time(
    socket: &mut WebSocket,
    following: &mut Following<'_>,
    keepalive: &mut Keepalive,
) -> Result<Duration, End> {
    let now = clock::uptime();
    match keepalive.step(now) {
        Step::Wait => {}
        Step::Ping => socket.send(Message::Ping(Vec::new().into())).await.map_err(|_| End::Gone)?,
        Step::Close => return Err(End::Gone),
    }
    following.end_lapsed_leases(now).await;
    // No lease that begins meanwhile can end sooner, so a message never has to set the alarm.
    Ok(keepalive.due().min(following.next_lapse().unwrap_or(now + LEASE)))
}

/// The next request, or why it could not be understood.
async fn receive(
    socket: &mut WebSocket,
    keepalive: &mut Keepalive,
) -> Result<Result<Request, Refusal>, End> {
    loop {
        let message = socket.recv().await.ok_or(End::Gone)?.map_err(end_of)?;
        keepalive.heard_frame(clock::uptime());
        let request = match message {
            Message::Ping(_) | Message::Pong(_) => continue,
            Message::Close(_) => return Err(End::Gone),
            message => Request::decode(&message.into_data()),
        };
        match request {
            Err(refusal) if refusal.reason == Reason::Version || keepalive.is_new() => {
                return Err(refusal.into());
            }
            Err(_) => {}
            Ok(_) => keepalive.heard_request(clock::uptime()),
        }
        return Ok(request);
    }
}

fn end_of(error: axum::Error) -> End {
    match error.into_inner().downcast_ref() {
        Some(tungstenite::Error::Capacity(_)) => {
            Reason::MessageBytes.at(MAX_REQUEST_BYTES as u32).into()
        }
        _ => End::Gone,
    }
}

/// Waits until the system has taken the reply, so nothing piles up here for a slow reader.
fn send(socket: &mut WebSocket, reply: &Reply) -> impl Future<Output = Result<(), End>> {
    socket.send(Message::text(reply.encode())).map_err(|_| End::Gone)
}
