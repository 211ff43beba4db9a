use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::{State, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};

use super::{Server, http::Peer, notices, site::Site, socket};

type Shared = State<Arc<Server>>;

pub fn router(server: Arc<Server>, site: Site) -> Router {
    Router::new()
        .route("/healthz", get(health))
        // A static host serves the build's own file of this name, which is empty or names a relay.
        .route("/relay.txt", get(([(header::CACHE_CONTROL, "no-store")], "./")))
        .route("/ws", get(upgrade))
        .with_state(server)
        .fallback_service(site.router())
}

async fn health(State(server): Shared) -> Response {
    // A site on another origin asks this before it offers online play.
    let headers = [(header::CACHE_CONTROL, "no-store"), (header::ACCESS_CONTROL_ALLOW_ORIGIN, "*")];
    if server.health.check().await {
        (headers, "ok\n").into_response()
    } else {
        (StatusCode::SERVICE_UNAVAILABLE, headers, "the store cannot be used\n").into_response()
    }
}

async fn upgrade(
    State(server): Shared,
    Extension(mut peer): Extension<Peer>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    if server.is_behind_proxy {
        peer.address = forwarded_address(&headers).unwrap_or(peer.address);
    }
    let origin = headers.get(header::ORIGIN).and_then(|origin| origin.to_str().ok());
    peer.contact = origin.and_then(notices::contact_of_page);
    socket::configure(upgrade).on_upgrade(move |socket| socket::serve(server, socket, peer))
}

/// The last entry is the proxy's own word. A client can write any before it.
fn forwarded_address(headers: &HeaderMap) -> Option<IpAddr> {
    let list = headers.get_all("x-forwarded-for").iter().next_back()?.to_str().ok()?;
    list.rsplit(',').next()?.trim().parse().ok()
}
