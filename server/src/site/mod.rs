//! Serves the built site.

pub mod address;
mod links;
mod preview;

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use axum::Router;
use axum::extract::{Request, State};
use axum::http::{HeaderValue, Method, StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use rustix::io::Errno;
use tower_http::services::ServeDir;
use url::Url;

use preview::Preview;

/// The build writes here the hash of each inline script and style, one a line.
const INLINE_HASHES: &str = "inline-hashes.txt";

#[derive(Clone)]
pub struct Site {
    folder: PathBuf,
    /// With `--address`.
    preview: Option<Arc<Preview>>,
}

impl Site {
    pub fn open(folder: Option<PathBuf>, address: Option<&Url>) -> anyhow::Result<Self> {
        let packaged = || {
            Some(std::env::current_exe().ok()?.with_file_name("site")).filter(|site| site.is_dir())
        };
        let folder = folder.or_else(packaged).unwrap_or_else(|| "dist".into());
        anyhow::ensure!(
            folder.join("index.html").is_file(),
            "there is no index.html in {} (build the site with `make build`, or name it with --site)",
            folder.display(),
        );
        let preview =
            address.map(|address| Arc::new(Preview::new(folder.join("index.html"), address)));
        Ok(Self { folder, preview })
    }

    pub fn router(self) -> Router {
        Router::new().fallback(Self::answer).with_state(self)
    }

    async fn answer(State(site): State<Self>, request: Request) -> Response {
        if let Some(address) = links::mend(request.uri()) {
            return Redirect::temporary(&address).into_response();
        }
        let path = request.uri().path();
        let is_hashed = path.starts_with("/app-");
        let is_page = matches!(path, "/" | "/index.html");
        let is_read = matches!(*request.method(), Method::GET | Method::HEAD);
        let found = match &site.preview {
            Some(preview) if is_page && is_read => site.page(preview.clone(), request).await,
            _ => site.file(request).await,
        };
        let mut response = match found {
            Ok(response) if response.status() != StatusCode::NOT_FOUND => response,
            Err(error) if is_servers_fault(&error) => {
                tracing::error!(%error, "could not read the site");
                StatusCode::INTERNAL_SERVER_ERROR.into_response()
            }
            _ => site.not_found().await,
        };
        let is_lasting = is_hashed && response.status().as_u16() < 400;
        let caching = if is_lasting { "public, max-age=31536000, immutable" } else { "no-cache" };
        let policy = site.policy(is_page || response.status() == StatusCode::NOT_FOUND).await;

        let headers = response.headers_mut();
        headers.extend(
            HeaderValue::try_from(policy).map(|policy| (header::CONTENT_SECURITY_POLICY, policy)),
        );
        for (name, value) in [
            (header::CACHE_CONTROL, caching),
            (header::VARY, "accept-encoding"),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
            (header::REFERRER_POLICY, "no-referrer"),
        ] {
            headers.insert(name, HeaderValue::from_static(value));
        }
        response
    }

    async fn file(&self, request: Request) -> io::Result<Response> {
        let mut files = ServeDir::new(&self.folder).precompressed_br().precompressed_gzip();
        Ok(files.try_call(request).await?.into_response())
    }

    async fn page(&self, preview: Arc<Preview>, request: Request) -> io::Result<Response> {
        let headers = request.into_parts().0.headers;
        // The library chooses the encoding: the one in which it would send the page as built.
        let mut question = Request::default();
        *question.method_mut() = Method::HEAD;
        for accepted in headers.get_all(header::ACCEPT_ENCODING) {
            question.headers_mut().append(header::ACCEPT_ENCODING, accepted.clone());
        }
        let built = self.file(question).await?;
        let encoding = built.headers().get(header::CONTENT_ENCODING).cloned();
        Ok(preview.page().await?.respond(&headers, encoding.as_ref()))
    }

    async fn not_found(&self) -> Response {
        let page = tokio::fs::read(self.folder.join("404.html")).await.unwrap_or_default();
        (StatusCode::NOT_FOUND, [(header::CONTENT_TYPE, "text/html")], page).into_response()
    }

    /// The hashes are read for each page, so that the site can be replaced under a running server.
    async fn policy(&self, is_page: bool) -> String {
        let hashes = if is_page {
            tokio::fs::read_to_string(self.folder.join(INLINE_HASHES)).await.unwrap_or_default()
        } else {
            String::new()
        };
        let hashes: String = hashes.lines().map(|hash| format!(" '{hash}'")).collect();
        format!(
            "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'{hashes}; style-src 'self'{hashes}; \
             img-src 'self' data:; connect-src 'self'; manifest-src 'self'; worker-src 'self'; \
             base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
        )
    }
}

/// Whether the file may well be there. Any other failure is the path's, such as one too long.
fn is_servers_fault(error: &io::Error) -> bool {
    let faults = [Errno::IO, Errno::MFILE, Errno::NFILE, Errno::NOMEM];
    Errno::from_io_error(error).is_some_and(|errno| faults.contains(&errno))
}
