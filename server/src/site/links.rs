//! Where a bent link was meant to lead. Each answer is relative, since a proxy may serve the site
//! under a path, and begins with `./`, so that it can never name another host.

use axum::http::Uri;

pub fn mend(link: &Uri) -> Option<String> {
    without_doubled_slashes(link).or_else(|| with_fragment(link.path()))
}

/// The page finds its files from its own folder, which such a path mistakes. The browser carries
/// the fragment over.
fn without_doubled_slashes(link: &Uri) -> Option<String> {
    let path = link.path();
    path.contains("//").then(|| {
        let clean: String = path.split_inclusive('/').filter(|&part| part != "/").collect();
        let query = link.query().map(|query| format!("?{query}")).unwrap_or_default();
        format!("{}{clean}{query}", way_home(path))
    })
}

/// For a link whose `#` a chat app has escaped or dropped. The app reads what follows the `#`.
fn with_fragment(path: &str) -> Option<String> {
    let route = path.strip_prefix("/index.html").unwrap_or(path);
    let starts = ["/room/", "/%23", "%23", "/%2523"];
    let is_bent = starts.iter().any(|start| route.to_ascii_lowercase().starts_with(start));
    is_bent.then(|| format!("{}#{route}", way_home(path)))
}

fn way_home(path: &str) -> String {
    format!("./{}", "../".repeat(path.matches('/').count() - 1))
}
