//! A stand-in for a push service on loopback, and for the one browser behind it.

use std::collections::VecDeque;
use std::convert::Infallible;
use std::io::Write;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant, SystemTime};

use axum::body::{Body, Bytes, to_bytes};
use base64::prelude::{BASE64_URL_SAFE_NO_PAD as BASE64, Engine};
use hyper::http::request::Parts;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Request, Response, body::Incoming};
use hyper_util::rt::TokioIo;
use p256::SecretKey;
use p256::ecdsa::{Signature, VerifyingKey, signature::Verifier};
use p256::elliptic_curve::{rand_core::OsRng, sec1::ToEncodedPoint};
use serde_json::{Value, json};
use tempfile::NamedTempFile;
use tokio::net::TcpListener;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio_rustls::TlsAcceptor;

use crate::process::Server;

const PATIENCE: Duration = Duration::from_secs(40);
const AUTH: [u8; 16] = *b"a browser's auth";

/// What the service does with a post.
#[derive(Clone)]
pub enum Answer {
    TakenAfter(Duration),
    Status(u16),
    WithHeader(u16, &'static str, String),
    Never,
}

#[derive(Default)]
struct Answers {
    next: VecDeque<Answer>,
    /// After those. With none, it takes each post at once.
    usual: Option<Answer>,
}

type Script = Arc<Mutex<Answers>>;
type Received = (Instant, Parts, Bytes);

pub struct PushService {
    pub origin: String,
    certificate: NamedTempFile,
    browser: SecretKey,
    browser_public: String,
    script: Script,
    received: UnboundedReceiver<Received>,
}

/// A post that was rightly signed and encrypted.
pub struct Post {
    pub at: Instant,
    pub head: Parts,
    /// The VAPID key that signed it, and what that signed.
    pub key: String,
    pub claims: Value,
    pub message: Value,
}

impl PushService {
    /// Speaks TLS, as the real ones do. It has its own thread, so it times posts truly.
    pub fn start() -> Self {
        let made = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
        let mut certificate = NamedTempFile::new().unwrap();
        certificate.write_all(made.cert.pem().as_bytes()).unwrap();
        #[expect(
            deprecated,
            reason = "ring is the only cryptography that the server is built with"
        )]
        let provider = Arc::new(rustls::crypto::ring::default_provider());
        let tls = rustls::ServerConfig::builder_with_provider(provider)
            .with_safe_default_protocol_versions()
            .unwrap()
            .with_no_client_auth()
            .with_single_cert(vec![made.cert.der().clone()], made.signing_key.into())
            .unwrap();

        let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        let origin = format!("https://{}", listener.local_addr().unwrap());
        let (script, (posts, received)) = (Script::default(), unbounded_channel());
        let answers = script.clone();
        std::thread::spawn(move || serve(listener, Arc::new(tls).into(), answers, posts));

        let browser = SecretKey::random(&mut OsRng);
        let browser_public = BASE64.encode(browser.public_key().to_encoded_point(false));
        Self { origin, certificate, browser, browser_public, script, received }
    }

    /// A server that may post here, and trusts no real authority.
    pub fn server(&self, flags: &[&str]) -> Server {
        let trust = format!("SSL_CERT_FILE={}", self.certificate.path().display());
        let flags = [&["--push-origin", &self.origin], flags].concat();
        Server::start_under(&["env", "-u", "SSL_CERT_DIR", &trust], &flags)
    }

    /// Has this service's servers trust `other`'s certificate too.
    pub fn vouch_for(&mut self, other: &Self) {
        self.certificate.write_all(&std::fs::read(&other.certificate).unwrap()).unwrap();
    }

    /// The request that subscribes a seat at `/<path>`.
    pub fn notify(&self, path: &str) -> Value {
        let endpoint = format!("{}/{path}", self.origin);
        let to = json!({"endpoint": endpoint, "p256dh": self.browser_public, "auth": BASE64.encode(AUTH)});
        json!({"notify": {"to": to}})
    }

    pub fn answer_next(&self, answer: Answer) {
        self.script.lock().unwrap().next.push_back(answer);
    }

    pub fn answer_all(&self, answer: Answer) {
        self.script.lock().unwrap().usual = Some(answer);
    }

    /// How many posts have come that `next` has not given.
    pub fn unread(&self) -> usize {
        self.received.len()
    }

    async fn receive(&mut self) -> Received {
        tokio::time::timeout(PATIENCE, self.received.recv()).await.expect("a post").unwrap()
    }

    /// Only where the next post went, which is far quicker than to check it.
    pub async fn next_path(&mut self) -> String {
        self.receive().await.1.uri.path().into()
    }

    pub async fn next(&mut self) -> Post {
        let (at, head, body) = self.receive().await;
        assert_eq!(head.method, "POST");
        assert_eq!(head.headers["content-encoding"], "aes128gcm");
        let (key, claims) = verify(head.headers["authorization"].to_str().unwrap());
        assert_eq!(claims["aud"], self.origin);
        let left =
            claims["exp"].as_u64().unwrap() - SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs();
        assert!((3_600..24 * 3_600).contains(&left), "the token lasts {left} s");

        let plain = web_push_native::decrypt(body.into(), &self.browser, &AUTH.into()).unwrap();
        Post { at, head, key, claims, message: serde_json::from_slice(&plain).unwrap() }
    }
}

/// Checks a VAPID header's signature. Gives its key and its claims.
fn verify(authorization: &str) -> (String, Value) {
    let decode = |text| BASE64.decode(text).unwrap();
    let (token, key) = authorization.strip_prefix("vapid t=").unwrap().split_once(", k=").unwrap();
    let (signed, signature) = token.rsplit_once('.').unwrap();
    let signature = Signature::from_slice(&decode(signature)).unwrap();
    VerifyingKey::from_sec1_bytes(&decode(key))
        .unwrap()
        .verify(signed.as_bytes(), &signature)
        .unwrap();
    let (header, claims) = signed.split_once('.').unwrap();
    let [header, claims]: [Value; 2] =
        [header, claims].map(|part| serde_json::from_slice(&decode(part)).unwrap());
    assert_eq!(header, json!({"typ": "JWT", "alg": "ES256"}));
    (key.into(), claims)
}

/// Ends when the service is dropped.
#[tokio::main(flavor = "current_thread")]
async fn serve(
    listener: std::net::TcpListener,
    tls: TlsAcceptor,
    script: Script,
    posts: UnboundedSender<Received>,
) {
    listener.set_nonblocking(true).unwrap();
    let listener = TcpListener::from_std(listener).unwrap();
    loop {
        let (stream, _) = tokio::select! {
            accepted = listener.accept() => accepted.unwrap(),
            () = posts.closed() => return,
        };
        let (tls, script, posts) = (tls.clone(), script.clone(), posts.clone());
        tokio::spawn(async move {
            let Ok(stream) = tls.accept(stream).await else { return };
            let service = service_fn(|request| answer(request, &script, &posts));
            _ = http1::Builder::new().serve_connection(TokioIo::new(stream), service).await;
        });
    }
}

async fn answer(
    request: Request<Incoming>,
    script: &Script,
    posts: &UnboundedSender<Received>,
) -> Result<Response<Body>, Infallible> {
    let (head, body) = request.into_parts();
    let body = to_bytes(Body::new(body), 4_096).await.unwrap();
    let answer = {
        let mut script = script.lock().unwrap();
        script.next.pop_front().or_else(|| script.usual.clone()).unwrap_or(Answer::Status(201))
    };
    _ = posts.send((Instant::now(), head, body));
    let response = match answer {
        Answer::TakenAfter(wait) => {
            tokio::time::sleep(wait).await;
            Response::builder().status(201)
        }
        Answer::Status(status) => Response::builder().status(status),
        Answer::WithHeader(status, name, value) => {
            Response::builder().status(status).header(name, value)
        }
        Answer::Never => std::future::pending().await,
    };
    Ok(response.body(Body::empty()).unwrap())
}
