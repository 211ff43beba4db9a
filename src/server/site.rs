//! Serves the built site.

use std::path::PathBuf;

use axum::Router;
use axum::extract::{Request, State};
use axum::http::{HeaderValue, header};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::Response;
use tower_http::services::ServeDir;

/// The build writes the hashes of the page's inline script and style here, one a line.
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
        Router::new().fallback_service(files).layer(from_fn_with_state(self, Self::add_headers))
    }

    async fn add_headers(State(site): State<Self>, request: Request, files: Next) -> Response {
        let path = request.uri().path();
        let (is_hashed, is_page) = (path.starts_with("/app-"), matches!(path, "/" | "/index.html"));
        let mut response = files.run(request).await;
        let is_lasting = is_hashed && response.status().as_u16() < 400;
        let caching = if is_lasting { "public, max-age=31536000, immutable" } else { "no-cache" };
        let policy = site.policy(is_page).await;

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
        let hashes = match is_page {
            true => {
                tokio::fs::read_to_string(self.folder.join(INLINE_HASHES)).await.unwrap_or_default()
            }
            false => String::new(),
        };
        let mut hashes = hashes.lines().map(|hash| format!(" '{hash}'"));
        let (script, style) =
            (hashes.next().unwrap_or_default(), hashes.next().unwrap_or_default());
        format!(
            "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'{script}; style-src 'self'{style}; \
             img-src 'self' data:; connect-src 'self'; manifest-src 'self'; worker-src 'self'; \
             base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
        )
    }
}
