//! Serves the built site.

use std::path::PathBuf;

use axum::Router;
use axum::extract::{Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Redirect, Response};
use tower_http::services::{ServeDir, ServeFile};

/// The build writes here the hash of each inline script and style, one a line.
const INLINE_HASHES: &str = "inline-hashes.txt";

#[derive(Clone)]
pub struct Site {
    folder: PathBuf,
}

impl Site {
    pub fn open(folder: Option<PathBuf>) -> anyhow::Result<Self> {
        let packaged = || {
            Some(std::env::current_exe().ok()?.with_file_name("site")).filter(|site| site.is_dir())
        };
        let folder = folder.or_else(packaged).unwrap_or_else(|| "dist".into());
        anyhow::ensure!(
            folder.join("index.html").is_file(),
            "there is no index.html in {} (build the site with `make build`, or name it with --site)",
            folder.display(),
        );
        Ok(Self { folder })
    }

    pub fn router(self) -> Router {
        let files = ServeDir::new(&self.folder).precompressed_br().precompressed_gzip();
        let files = files.not_found_service(ServeFile::new(self.folder.join("404.html")));
        Router::new().fallback_service(files).layer(from_fn_with_state(self, Self::add_headers))
    }

    async fn add_headers(State(site): State<Self>, request: Request, files: Next) -> Response {
        let path = request.uri().path();
        if let Some(address) = mended_address(path) {
            return Redirect::temporary(&address).into_response();
        }
        let is_hashed = path.starts_with("/app-");
        let is_page = matches!(path, "/" | "/index.html");
        let mut response = files.run(request).await;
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

/// Where a link leads whose `#` a chat app has escaped or dropped. The app reads what follows the
/// `#`, and the address is relative, since a proxy may serve the site under a path.
fn mended_address(path: &str) -> Option<String> {
    let route = path.strip_prefix("/index.html").unwrap_or(path);
    let starts = ["/room/", "/%23", "%23", "/%2523"];
    starts.iter().any(|start| route.to_ascii_lowercase().starts_with(start)).then(|| {
        let up = "../".repeat(path.matches('/').count() - 1);
        format!("./{up}#{route}")
    })
}
