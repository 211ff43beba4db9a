//! The site's public address, as people type or paste it.

use anyhow::{Context, Result, ensure};
use url::Url;

const EXPECTED: &str = "--address must look like https://katakut.example/games";

/// The site's folder, with a slash at its end. An empty text names none, as it does for the build.
pub fn parse(text: &str) -> Result<Option<Url>> {
    let text = text.trim();
    if text.is_empty() { Ok(None) } else { folder(text).map(Some).context(EXPECTED) }
}

fn folder(text: &str) -> Result<Url> {
    let scheme = text.split_once("://").map(|(scheme, _)| scheme.to_ascii_lowercase());
    ensure!(
        matches!(scheme.as_deref(), Some("http" | "https")),
        "it does not begin with http:// or https://"
    );
    let mut url = Url::parse(text)?;
    ensure!(
        url.username().is_empty() && url.password().is_none(),
        "it holds a user name or a password, which every visitor would see"
    );
    // A browser's address bar adds these.
    url.set_query(None);
    url.set_fragment(None);
    let path = url.path().strip_suffix("/index.html").unwrap_or(url.path());
    url.set_path(&format!("{}/", path.trim_end_matches('/')));
    Ok(url)
}
