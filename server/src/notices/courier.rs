//! Posts to push services from a thread of its own, so that no move waits for encryption or TLS.

use std::future::pending;
use std::io;
use std::sync::LazyLock;
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result};
use axum::body::Body;
use hyper::{Request, Response, header};
use hyper_rustls::{ConfigBuilderExt, HttpsConnector, HttpsConnectorBuilder};
use hyper_util::client::legacy::{Client, connect::HttpConnector};
use hyper_util::rt::{TokioExecutor, TokioTimer};
use rustls::{ClientConfig, RootCertStore, crypto::ring};
use tokio::runtime::{Builder, Handle};
use tokio::time::timeout;

/// To each service.
pub const POSTS_AT_ONCE: usize = 32;
const POST_PATIENCE: Duration = Duration::from_secs(5);

/// It follows no redirect and uses no proxy. Most servers never post, so it is made when needed.
static CLIENT: LazyLock<Client<HttpsConnector<HttpConnector>, Body>> = LazyLock::new(|| {
    #[expect(
        deprecated,
        reason = "ring lacks post-quantum key exchange, but `rediss://` uses it too"
    )]
    let provider = ring::default_provider();
    let tls = ClientConfig::builder_with_provider(provider.into())
        .with_safe_default_protocol_versions()
        .expect("ring has the default versions");
    let tls = tls.clone().with_native_roots().unwrap_or_else(|error| {
        tracing::error!(%error, "notices need the system's certificate authorities");
        tls.with_root_certificates(RootCertStore::empty())
    });
    let mut tcp = HttpConnector::new();
    tcp.enforce_http(false);
    tcp.set_nodelay(true);
    let connector = HttpsConnectorBuilder::new()
        .with_tls_config(tls.with_no_client_auth())
        .https_or_http()
        .enable_http1()
        .wrap_connector(tcp);
    // By default it would keep any number of idle connections, and without a timer, for ever.
    Client::builder(TokioExecutor::new())
        .pool_max_idle_per_host(POSTS_AT_ONCE)
        .pool_timer(TokioTimer::new())
        .build(connector)
});

/// What a service made of a post.
#[derive(Debug, PartialEq)]
pub enum Answer {
    Taken,
    /// The subscription has ended.
    Gone,
    /// It is busy or out of reach, and must be left alone for at least this many seconds.
    Later(u32),
    /// Trying again would not help.
    Refused,
}

pub struct Courier(Handle);

impl Courier {
    /// Nothing waits for the thread to end, so a look-up that hangs cannot hold up a stop.
    pub fn start() -> io::Result<Self> {
        let runtime = Builder::new_current_thread().enable_all().build()?;
        let courier = Self(runtime.handle().clone());
        let thread = std::thread::Builder::new().name("notices".into());
        thread.spawn(move || runtime.block_on(pending::<()>()))?;
        Ok(courier)
    }

    /// `seal` makes the request, on the courier's thread.
    pub async fn post(
        &self,
        service: &str,
        seal: impl FnOnce() -> Result<Request<Body>> + Send + 'static,
    ) -> Answer {
        let posting = async { self.0.spawn(async move { send(seal()?).await }).await? };
        let (answer, error) = match posting.await {
            Ok(response) => {
                (Answer::of(&response, SystemTime::now()), response.status().to_string())
            }
            Err(error) => (Answer::Later(0), format!("{error:#}")),
        };
        if !matches!(answer, Answer::Taken | Answer::Gone) {
            // The log counts repeats by their `reason`, so each service gets a line.
            tracing::warn!(reason = service, error, "a push service did not take a notice");
        }
        answer
    }
}

/// The answer's body is not read: it could be endless, or quote the address.
async fn send(request: Request<Body>) -> Result<Response<()>> {
    let response = timeout(POST_PATIENCE, CLIENT.request(request)).await.context("timed out")??;
    Ok(response.map(drop))
}

impl Answer {
    fn of(response: &Response<()>, now: SystemTime) -> Self {
        match response.status().as_u16() {
            200..300 => Self::Taken,
            404 | 410 => Self::Gone,
            // Windows throttles with 406.
            406 | 408 | 429 | 500..600 => {
                let wait = retry_after(response, now).unwrap_or_default();
                Self::Later(wait.as_secs().try_into().unwrap_or(u32::MAX))
            }
            _ => Self::Refused,
        }
    }
}

/// The header holds seconds or a date.
fn retry_after(response: &Response<()>, now: SystemTime) -> Option<Duration> {
    let text = response.headers().get(header::RETRY_AFTER)?.to_str().ok()?;
    let until_date = || httpdate::parse_http_date(text).ok()?.duration_since(now).ok();
    text.parse().ok().map(Duration::from_secs).or_else(until_date)
}

#[test]
fn a_busy_service_is_left_for_as_long_as_it_asks() {
    for (status, wait, seconds) in [
        (429, "120", 120),
        (429, "Thu, 01 Jan 1970 00:05:00 GMT", 300),
        (429, "18446744073709551615", u32::MAX),
        (429, "soon", 0),
        (406, "30", 30),
        (503, "30", 30),
    ] {
        let response = Response::builder().status(status).header("retry-after", wait).body(());
        let answer = Answer::of(&response.unwrap(), SystemTime::UNIX_EPOCH);
        assert_eq!(answer, Answer::Later(seconds), "{wait}");
    }
}
