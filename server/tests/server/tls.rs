//! `rediss://`, and passwords, against a real Valkey.

use std::fs;

use tempfile::TempDir;

use crate::client::*;
use crate::process::{Server, command, failure};
use crate::status;
use crate::valkey::{Valkey, free_port};

/// Makes a self-signed certificate for `host`. Gives its file, and its key's.
fn certify(folder: &TempDir, name: &str, host: &str) -> [String; 2] {
    let made = rcgen::generate_simple_self_signed([host.to_owned()]).unwrap();
    [("crt", made.cert.pem()), ("key", made.signing_key.serialize_pem())].map(|(kind, text)| {
        let file = format!("{}/{name}.{kind}", folder.path().display());
        fs::write(&file, text).unwrap();
        file
    })
}

/// The flags for a Valkey that speaks only TLS, and has a password.
fn secured<'a>(port: &'a str, [certificate, key]: &'a [String; 2]) -> Vec<&'a str> {
    let fixed = "--port 0 --tls-auth-clients no --requirepass hunter2/ --tls-port".split(' ');
    fixed.chain([port, "--tls-cert-file", certificate, "--tls-key-file", key]).collect()
}

#[tokio::test]
async fn a_match_is_played_over_tls_and_outlasts_a_restart() {
    let (folder, port) = (tempfile::tempdir().unwrap(), free_port().to_string());
    let files = certify(&folder, "store", "127.0.0.1");
    let mut valkey = Valkey::start(&secured(&port, &files));
    let trust = format!("SSL_CERT_FILE={}", files[0]);
    let store = format!("KATAKUT_STORE=rediss://default:hunter2%2F@127.0.0.1:{port}");
    let [first, second] = [(); 2].map(|()| Server::start_under(&["env", &trust, &store], &[]));
    let mut host = Client::host(&first, ROOM).await;
    Client::guest(&second, ROOM).await.play(0, "in private").await;
    host.sees("in private").await;

    valkey.restart(&[secured(&port, &files), vec!["--requirepass", "another"]].concat());
    assert_eq!(status(&first, "/healthz"), 503);
    valkey.restart(&secured(&port, &files));
    host.insist(0, "plays on").await;
    first.logs("WRONGPASS", 1).await;
    let log = first.log();
    assert!(log.contains("WRONGPASS") && !log.contains("hunter2"), "{log}");
}

#[test]
fn a_certificate_that_is_untrusted_or_for_another_host_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let [right, stranger, misnamed] =
        [("right", "127.0.0.1"), ("stranger", "127.0.0.1"), ("misnamed", "store.example")]
            .map(|(name, host)| certify(&folder, name, host));
    for (served, trusted) in [(&stranger, &right), (&misnamed, &misnamed)] {
        let port = free_port().to_string();
        let _valkey = Valkey::start(&secured(&port, served));
        let mut server = command(folder.path(), &[]);
        server.args(["--store", &format!("rediss://:hunter2%2F@127.0.0.1:{port}")]);
        let output = server.env("SSL_CERT_FILE", &trusted[0]).output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(message.contains("invalid peer certificate"), "{message}");
        assert!(!output.status.success() && !message.contains("hunter2"), "{message}");
    }
}

#[test]
fn a_store_that_quotes_the_password_back_is_not_repeated() {
    let valkey = Valkey::start(&["--rename-command", "HELLO", "UNKNOWN"]);
    let url = format!("redis://:hunter2@127.0.0.1:{}", valkey.port);
    let message = failure(tempfile::tempdir().unwrap().path(), &["--store", &url]);
    assert!(message.contains("unknown command") && !message.contains("hunter2"), "{message}");
}
