//! The page with a full address for its picture, without which a chat app shows none.

use std::io::{self, Read};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use axum::body::Bytes;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use sha2::{Digest, Sha256};
use url::Url;

/// As `tools/site/pages.js` writes it, up to the address.
const TAG: &str = r#"<meta property="og:image" content=""#;
const PICTURE: &str = "preview.jpg";

pub struct Preview {
    file: PathBuf,
    picture: String,
    /// Kept, since compressing it takes far longer than sending it.
    latest: Mutex<Option<Arc<Page>>>,
}

pub struct Page {
    plain: Bytes,
    brotli: Bytes,
    gzip: Bytes,
    /// From the content, so it changes with the address too, and is the same on every server.
    etag: String,
}

impl Preview {
    pub fn new(file: PathBuf, address: &Url) -> Self {
        let picture = format!("{address}{PICTURE}");
        let picture = html_escape::encode_double_quoted_attribute(&picture).into_owned();
        Self { file, picture, latest: Mutex::default() }
    }

    /// The file is read each time, so that the site can be replaced under a running server.
    pub async fn page(self: Arc<Self>) -> io::Result<Arc<Page>> {
        tokio::task::spawn_blocking(move || {
            let html = self.with_picture(std::fs::read_to_string(&self.file)?);
            let mut latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner);
            match &*latest {
                Some(page) if page.plain == html => Ok(page.clone()),
                _ => Ok(latest.insert(Arc::new(Page::new(html.into())?)).clone()),
            }
        })
        .await?
    }

    fn with_picture(&self, mut html: String) -> String {
        if let Some(start) = html.find(TAG).map(|tag| tag + TAG.len())
            && let Some(length) = html[start..].find('"')
        {
            html.replace_range(start..start + length, &self.picture);
        }
        html
    }
}

impl Page {
    fn new(plain: Bytes) -> io::Result<Self> {
        // The build's settings: the best quality, and a window of 22 bits.
        let brotli = read_all(brotli::CompressorReader::new(&*plain, 4096, 11, 22))?;
        let gzip = read_all(flate2::read::GzEncoder::new(&*plain, flate2::Compression::best()))?;
        let hash: String =
            Sha256::digest(&plain)[..16].iter().map(|byte| format!("{byte:02x}")).collect();
        Ok(Self { plain, brotli, gzip, etag: format!("\"{hash}\"") })
    }

    pub fn respond(&self, request: &HeaderMap, encoding: Option<&HeaderValue>) -> Response {
        // Weak, since the three encodings share it.
        let etag = [(header::ETAG, format!("W/{}", self.etag))];
        let mut held = request.get_all(header::IF_NONE_MATCH).iter().flat_map(HeaderValue::to_str);
        if held.any(|tags| tags == "*" || tags.contains(&self.etag)) {
            return (StatusCode::NOT_MODIFIED, etag).into_response();
        }
        let (encoding, body) = match encoding.map(HeaderValue::as_bytes) {
            Some(b"br") => (Some("br"), &self.brotli),
            Some(b"gzip") => (Some("gzip"), &self.gzip),
            _ => (None, &self.plain),
        };
        let encoding = encoding.map(|name| [(header::CONTENT_ENCODING, name)]);
        (etag, encoding, [(header::CONTENT_TYPE, "text/html")], body.clone()).into_response()
    }
}

fn read_all(mut reader: impl Read) -> io::Result<Bytes> {
    let mut bytes = Vec::new();
    reader.read_to_end(&mut bytes)?;
    Ok(bytes.into())
}
