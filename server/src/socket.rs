//! One WebSocket, from its hello to its end.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use futures_util::TryFutureExt;
use relay::{Connection, MAX_REQUEST_BYTES, Reason, Refusal, Reply, Request};
use tokio::sync::watch::Receiver;
use tokio::time::{Instant, sleep, timeout};

use super::Server;
use super::clock;
use super::http::{PATIENCE, Peer};
use super::hub::Snapshot;
use super::limiter::Permit;
use super::pacer::Pacer;
use super::session::{LEASE, Session};

/// After its hello, a socket is dropped when it has missed six pings.
const LONGEST_SILENCE: Duration = Duration::from_secs(30);
/// Enough for any request but a subscription, for which it grows.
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
        .max_write_buffer_size(8 * 1024)
}

pub async fn serve(server: Arc<Server>, mut socket: WebSocket, peer: Peer) {
    let mut stopping = server.stopping.subscribe();
    let Err(end) = run_session(&server, &mut socket, &peer, &mut stopping).await;
    if let End::Refused(refusal) = end {
        // The store's failures are logged where they happen, and not once for each retry.
        if refusal.reason != Reason::StoreUnavailable {
            tracing::info!(reason = ?refusal.reason, limit = refusal.limit, "refused a socket");
        }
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

async fn run_session(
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
    let hello = timeout(PATIENCE, receive(socket)).await.map_err(|_| End::Gone)???;
    let connection = Connection::from_hello(&hello)?;
    let live = server.hub.enter(connection.room);
    let mut session = Session::new(connection, live, server.notices.clone());
    let ended = tokio::select! {
        ended = exchange_messages(server, socket, &mut session, permit, hello) => ended,
        _ = stopping.wait_for(|&stopping| stopping) => Err(End::Gone),
    };
    // Boxed, like every trip to the store: a waiting socket should not hold room for one.
    if *stopping.borrow() {
        // The player has not gone anywhere, so needs no notice.
        Box::pin(session.leave()).await;
    } else {
        Box::pin(session.go_away()).await;
    }
    ended
}

async fn exchange_messages(
    server: &Server,
    socket: &mut WebSocket,
    session: &mut Session,
    permit: &Permit,
    hello: Request,
) -> Ended {
    let mut changes = session.live.subscribe();
    Box::pin(session.handle(&hello, permit)).await?;
    session.spend_message(&changes.borrow())?;
    if let Some(key) = Box::pin(server.notices.public_key()).await {
        session.connection.offer_push_key(key);
    }
    changes.mark_changed();
    let mut pacer = Pacer::new(&server.page_queue);
    // It rings twice: when the lease lapses, and when the socket is given up.
    let mut silence = std::pin::pin!(sleep(LEASE));
    let mut has_lapsed = false;
    loop {
        tokio::select! {
            biased;
            _ = changes.changed() => {
                let is_behind = show_room(socket, &mut session.connection, &mut changes).await?;
                pacer.after_page(is_behind).await;
            }
            request = receive(socket) => {
                silence.as_mut().reset(Instant::now() + LEASE);
                has_lapsed = false;
                let allowed = session.spend_message(&changes.borrow());
                let outcome = match allowed.and(request?) {
                    Ok(Request::Hello { .. }) => Err(Reason::Malformed.into()),
                    Ok(request) => Box::pin(session.handle(&request, permit)).await,
                    Err(refusal) => Err(refusal),
                };
                match outcome {
                    Ok(()) => changes.mark_changed(),
                    Err(refusal) => send(socket, &Reply::Refused(refusal)).await?,
                }
            }
            () = &mut silence => {
                if std::mem::replace(&mut has_lapsed, true) {
                    return Err(End::Gone);
                }
                silence.as_mut().reset(Instant::now() + (LONGEST_SILENCE - LEASE));
                Box::pin(session.go_away()).await;
            }
        }
    }
}

/// Sends one page. Gives whether more are to follow.
async fn show_room(
    socket: &mut WebSocket,
    connection: &mut Connection,
    changes: &mut Receiver<Snapshot>,
) -> Result<bool, End> {
    let snapshot = changes.borrow_and_update().clone();
    let room = snapshot.room.ok_or(Refusal::from(Reason::UnknownRoom))?;
    let view = connection.view(&room, snapshot.present, clock::now());
    let is_behind = connection.is_behind(&view);
    send(socket, &Reply::Room(view)).await?;
    if is_behind {
        changes.mark_changed();
    }
    Ok(is_behind)
}

/// The next request, or why it could not be understood.
async fn receive(socket: &mut WebSocket) -> Result<Result<Request, Refusal>, End> {
    loop {
        return match socket.recv().await {
            Some(Ok(Message::Ping(_) | Message::Pong(_))) => continue,
            None | Some(Ok(Message::Close(_))) => Err(End::Gone),
            Some(Ok(message)) => Ok(Request::decode(&message.into_data())),
            Some(Err(error)) => Err(match error.into_inner().downcast_ref() {
                Some(tungstenite::Error::Capacity(_)) => {
                    Reason::MessageBytes.at(MAX_REQUEST_BYTES as u32).into()
                }
                _ => End::Gone,
            }),
        };
    }
}

/// Waits until the system has taken the reply, so nothing piles up here for a slow reader.
fn send(socket: &mut WebSocket, reply: &Reply) -> impl Future<Output = Result<(), End>> {
    socket.send(Message::text(reply.encode())).map_err(|_| End::Gone)
}
