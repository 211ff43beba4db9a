//! `--address`, which gives the page's picture a full address.

use std::fs;
use std::io::Read;

use crate::process::{Server, failure};
use crate::request;

const BUILD: &str = include_str!("../../../tools/site/pages.js");

/// A page with the tag that the build writes for `address`.
fn page(title: &str, address: &str) -> String {
    let tag = BUILD.split('`').find(|text| text.contains("og:image")).unwrap();
    format!("<title>{title}</title>{}<p>preview.jpg", tag.replace("${SITE_ADDRESS}", address))
}

fn publish(server: &Server, page: &str, hash: &str) {
    for (name, content) in [
        ("index.html", page),
        ("index.html.br", "as built"),
        ("index.html.gz", "as built"),
        ("inline-hashes.txt", hash),
    ] {
        fs::write(server.path("site").join(name), content).unwrap();
    }
}

/// The head, and the body as a browser would decode it.
fn fetch(server: &Server, path: &str, headers: &str) -> (String, String) {
    let (head, body) = request(server, "GET", path, headers);
    let mut decoder: Box<dyn Read> = match header(&head, "content-encoding") {
        Some("br") => Box::new(brotli::Decompressor::new(&body[..], 4096)),
        Some("gzip") => Box::new(flate2::read::GzDecoder::new(&body[..])),
        _ => Box::new(&body[..]),
    };
    (head, std::io::read_to_string(&mut decoder).unwrap())
}

fn header<'a>(head: &'a str, name: &str) -> Option<&'a str> {
    head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
}

#[test]
fn an_address_works_as_people_type_it_and_stays_text() {
    for (typed, written) in [
        ("https://katakut.example", "https://katakut.example/"),
        ("  HTTPS://Katakut.example/games \n", "https://katakut.example/games/"),
        ("http://192.0.2.7:8080/games//", "http://192.0.2.7:8080/games/"),
        ("https://katakut.example/a/index.html?lang=ne#/play", "https://katakut.example/a/"),
        (r#"https://a"b.example/"><b>&lt;$1"#, "https://a&quot;b.example/%22%3E%3Cb%3E&amp;lt;$1/"),
        (" ", ""),
    ] {
        let server = Server::start(&["--address", typed]);
        publish(&server, &page("one", ""), "");
        assert_eq!(fetch(&server, "/", "").1, page("one", written), "{typed}");
    }
}

#[test]
fn the_variable_works_too_and_overrules_the_builds_address() {
    let server = Server::start_under(&["env", "KATAKUT_ADDRESS=https://new.example"], &[]);
    assert_eq!(fetch(&server, "/", "").1, "the page");
    publish(&server, &page("one", "https://old.example/"), "");
    assert_eq!(fetch(&server, "/", "").1, page("one", "https://new.example/"));
}

#[test]
fn what_is_no_web_address_is_refused_with_its_cause() {
    let folder = tempfile::tempdir().unwrap();
    for (typed, cause) in [
        ("katakut.example", "does not begin with http:// or https://"),
        ("katakut.example:8080", "does not begin with http:// or https://"),
        ("ftp://katakut.example", "does not begin with http:// or https://"),
        ("https://", "empty host"),
        ("https://katakut.example:port", "invalid port"),
        ("https://me:hunter2@katakut.example", "a user name or a password"),
    ] {
        let message = failure(folder.path(), &["--address", typed]);
        assert!(message.contains("--address") && message.contains(cause), "{message}");
        assert!(!message.contains("hunter2"), "{message}");
    }
}

#[test]
fn the_page_is_still_compressed_guarded_revalidated_and_replaceable() {
    let server = Server::start(&["--address", "https://katakut.example"]);
    let mut held = String::new();
    for title in ["one", "two"] {
        publish(&server, &page(title, ""), &format!("sha256-{title}\n"));
        let has_its_headers = |head: &str| {
            header(head, "content-security-policy").unwrap().contains(&format!("'sha256-{title}'"))
                && header(head, "cache-control") == Some("no-cache")
                && header(head, "vary") == Some("accept-encoding")
        };
        for (path, accepted, encoding) in [
            ("/", "gzip, br", Some("br")),
            ("/index.html", "gzip, br;q=0", Some("gzip")),
            ("/?fbclid=1", "identity", None),
        ] {
            let (head, body) =
                fetch(&server, path, &format!("accept-encoding: {accepted}\r\n{held}"));
            assert_eq!(body, page(title, "https://katakut.example/"));
            assert_eq!(header(&head, "content-encoding"), encoding);
            assert_eq!(header(&head, "content-type"), Some("text/html"));
            assert!(has_its_headers(&head), "{head}");
        }

        let (head, body) = request(&server, "HEAD", "/", "");
        let length = page(title, "https://katakut.example/").len().to_string();
        assert_eq!((header(&head, "content-length"), body.len()), (Some(&*length), 0));
        held = format!("if-none-match: {}\r\n", header(&head, "etag").unwrap());
        let (head, _) = request(&server, "GET", "/", &held);
        assert!(head.starts_with("HTTP/1.1 304") && has_its_headers(&head), "{head}");
    }
}
