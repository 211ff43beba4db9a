//! `katakut-server`: sockets, files and stores around the `relay`'s rooms. See its `--help`.

mod allowance;
mod clock;
mod commands;
mod flags;
mod following;
mod health;
mod http;
mod hub;
mod inbox;
mod keepalive;
mod limiter;
mod locked;
mod log;
mod notices;
mod pacer;
mod routes;
mod session;
mod site;
mod socket;
mod store;
mod welcome;

use std::io::Write;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use clap::Parser;
use tokio::net::TcpListener;
use tokio::sync::watch;

use flags::Flags;
use health::Health;
use hub::Hub;
use limiter::Limiter;
use log::Log;
use notices::Notices;
use pacer::PageQueue;
use site::Site;
use store::Store;

/// How long sockets, downloads and posts get to finish once the server is told to stop.
const SHUTDOWN_GRACE: Duration = Duration::from_secs(2);

/// What every request shares.
struct Server {
    hub: Arc<Hub>,
    health: Arc<Health>,
    notices: Arc<Notices>,
    limiter: Arc<Limiter>,
    is_behind_proxy: bool,
    page_queue: PageQueue,
    /// Becomes true to stop. It closes when every connection and worker has dropped its receiver.
    stopping: watch::Sender<bool>,
}

fn main() -> ExitCode {
    let flags = Flags::parse();
    let outcome = match &flags.command {
        Some(command) => commands::run(command, &flags).map(|()| ExitCode::SUCCESS),
        None => {
            let _log = Log::start();
            serve(flags)
        }
    };
    outcome.unwrap_or_else(|error| {
        // Not through the log, which may drop it. Nobody is playing, so this can wait for a reader.
        _ = writeln!(std::io::stderr(), "katakut-server: {error:#}");
        ExitCode::FAILURE
    })
}

/// Gives an error only if it cannot start.
// One thread relays; the store, the files and the notices have their own. Handing each move
// between several costs more than it gains.
#[tokio::main(flavor = "current_thread")]
async fn serve(flags: Flags) -> anyhow::Result<ExitCode> {
    let public = site::address::parse(flags.address.as_deref().unwrap_or_default())?;
    let site = Site::open(flags.site, public.as_ref())?;
    let push = notices::Settings::new(&flags.push, public.as_ref())?;
    let listener = TcpListener::bind(flags.listen).await.with_context(|| {
        format!("cannot listen on {} (choose another with --listen)", flags.listen)
    })?;
    let (store, wakeups) = match &flags.store {
        Some(url) => Store::redis(url, flags.limits.max_rooms, flags.allow_lossy_store).await?,
        None => Store::sqlite(&flags.data, flags.limits.max_rooms)?,
    };
    let store = Arc::new(store);
    let health = Health::start(store.clone());
    let hub = Hub::start(store.clone(), health.clone(), wakeups);
    let stopping = watch::Sender::new(false);
    let server = Arc::new(Server {
        notices: Notices::start(push, hub.clone(), store.clone(), &stopping).await?,
        hub,
        health,
        limiter: Limiter::new(flags.limits),
        is_behind_proxy: flags.behind_proxy,
        page_queue: PageQueue::default(),
        stopping,
    });

    let stop = stop_signal()?;
    let address = listener.local_addr()?;
    let Limiter { max_sockets, max_sockets_per_address, .. } = *server.limiter;
    tracing::info!(%address, max_sockets, max_sockets_per_address, "listening");
    welcome::print(address);

    tokio::select! {
        () = http::accept_all(&server, listener, routes::router(server.clone(), site)) => {}
        () = stop => {}
    }
    server.stopping.send_replace(true);
    _ = tokio::time::timeout(SHUTDOWN_GRACE, server.stopping.closed()).await;
    if let Err(error) = store.close() {
        tracing::error!(error = format!("{error:#}"), "could not close the store");
        return Ok(ExitCode::FAILURE);
    }
    tracing::info!("stopped");
    Ok(ExitCode::SUCCESS)
}

/// Listens for Ctrl-C and SIGTERM from now on, and waits for either when awaited.
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}
