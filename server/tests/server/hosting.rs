use std::fs;

use futures_util::StreamExt;

use crate::client::*;
use crate::process::{Server, failure};
use crate::{get, request};

#[test]
fn files_are_precompressed_and_only_hashed_names_are_cached() {
    let server = Server::start(&[]);
    for (name, content) in [
        ("app-1.wasm", "plain"),
        ("app-1.wasm.br", "brotli"),
        ("app-1.wasm.gz", "gzipped"),
        ("worker.js", ""),
        ("inline-hashes.txt", "sha256-a\nsha256-b\n"),
    ] {
        fs::write(server.path("site").join(name), content).unwrap();
    }
    for (accepted, body) in [("gzip, br", "brotli"), ("gzip", "gzipped"), ("identity", "plain")] {
        let response = get(&server, "/app-1.wasm", &format!("accept-encoding: {accepted}\r\n"));
        assert!(
            response.ends_with(body)
                && response.contains("immutable")
                && response.contains("application/wasm"),
            "{response}"
        );
    }
    for path in ["/", "/?fbclid=1", "/worker.js", "/app-gone.js"] {
        assert!(get(&server, path, "").contains("cache-control: no-cache"), "{path}");
    }
    let page = get(&server, "/", "");
    assert!(page.contains(
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval' 'sha256-a' 'sha256-b'; \
         style-src 'self' 'sha256-a' 'sha256-b';"
    ));
    assert!(get(&server, "/../katakut-data/rooms.sqlite", "").starts_with("http/1.1 404"));
    assert!(get(&server, "/healthz", "").starts_with("http/1.1 200"));
}

#[test]
fn a_bent_link_is_sent_on_and_any_other_unknown_address_gets_the_sites_page() {
    let server = Server::start(&[]);
    fs::write(server.path("site").join("404.html"), "a way home").unwrap();
    for (path, location) in [
        ("/room/abc", "./../#/room/abc"),
        ("/%23/room/abc", "./../../#/%23/room/abc"),
        ("/index.html%23%2froom%2fabc", "./#%23%2froom%2fabc"),
    ] {
        assert!(get(&server, path, "").contains(&format!("location: {location}\r\n")), "{path}");
    }
    let unknown = get(&server, "/no/such/page", "");
    assert!(unknown.starts_with("http/1.1 404") && unknown.ends_with("a way home"), "{unknown}");
}

#[test]
fn any_path_that_cannot_be_served_gets_the_sites_page() {
    let server = Server::start(&[]);
    fs::write(server.path("site/404.html"), "a way home").unwrap();
    std::os::unix::fs::symlink("loop", server.path("site/loop")).unwrap();
    // The second is too long only with `.br`.
    let long = ["x".repeat(300), "x".repeat(254), "x/".repeat(3_000), "क".repeat(100)];
    let odd = ["%00", "a%00/b", "%ff", "%2f", "index.html/x", "loop"].map(String::from);
    for path in long.iter().chain(&odd).map(|path| format!("/{path}")) {
        for headers in ["", "accept-encoding: br\r\n", "range: bytes=2-3\r\n"] {
            let response = get(&server, &path, headers);
            assert!(response.starts_with("http/1.1 404"), "{path}: {response}");
            assert!(response.contains("text/html") && response.ends_with("a way home"), "{path}");
        }
        assert!(request(&server, "HEAD", &path, "").0.starts_with("HTTP/1.1 404"), "{path}");
    }
}

#[test]
fn doubled_slashes_are_redirected_within_the_site_wherever_a_proxy_puts_it() {
    let server = Server::start(&[]);
    for (path, clean) in [
        ("//", ""),
        ("////?lang=ne&next=//x", "?lang=ne&next=//x"),
        ("//index.html", "index.html"),
        ("//room//abc/", "room/abc/"),
        ("//elsewhere.example", "elsewhere.example"),
        ("//https://elsewhere.example", "https:/elsewhere.example"),
    ] {
        let response = get(&server, path, "");
        assert!(response.starts_with("http/1.1 307"), "{response}");
        let location = response.lines().find_map(|line| line.strip_prefix("location: ")).unwrap();
        for home in ["https://katakut.example", "https://katakut.example/games"] {
            let reached = url::Url::parse(&format!("{home}{path}")).unwrap().join(location);
            assert_eq!(reached.unwrap().as_str(), format!("{home}/{clean}"));
        }
    }
    assert!(get(&server, "/?next=//x", "").starts_with("http/1.1 200"));
}

#[test]
fn each_failure_to_start_names_its_cause() {
    let running = Server::start(&[]);
    let folder = tempfile::tempdir().unwrap();
    let store_with_password = format!(
        "redis://:hunter2@{}",
        std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap()
    );
    for (flags, words) in [
        (["--lisen", "x"], "unexpected argument '--lisen'"),
        (["--listen", "8080"], "invalid value '8080' for '--listen"),
        (["--listen", &running.address], "Address already in use"),
        (["--data", "site/index.html/data"], "cannot keep rooms in site/index.html/data"),
        (["--site", "nowhere"], "no index.html in nowhere"),
        (["--push-origin", "127.0.0.1:9000"], "--push-origin must look like"),
        (["--push-contact", "mailto:a@localhost"], "--push-contact must look like"),
        (["--store", "postgres://:hunter2@x"], "--store must look like redis://"),
        (["--store", "redis://127.0.0.1:1#hunter2@x"], "write / as %2F"),
        (["--store", &store_with_password], "cannot use the store at 127.0.0.1"),
    ] {
        let message = failure(folder.path(), &flags);
        assert!(message.contains(words) && !message.contains("hunter2"), "{message}");
    }
}

#[tokio::test]
async fn it_stops_cleanly_and_neither_logs_nor_stores_a_secret() {
    let mut server = Server::start(&[]);
    let mut host = Client::host(&server, ROOM).await;
    Client::hello(&server, '2', Some(HOST)).await.refused().await;
    assert!(server.stop().success());
    assert!(host.socket.next().await.unwrap().unwrap().is_close());

    assert_eq!(server.messages(), ["listening", "refused a hello", "stopped"]);
    let log = server.log();
    assert!(!log.contains(&token(HOST)) && !log.contains(&token(ROOM)));
    for file in fs::read_dir(server.path("katakut-data")).unwrap() {
        assert!(
            !String::from_utf8_lossy(&fs::read(file.unwrap().path()).unwrap())
                .contains(&token(HOST))
        );
    }
}
