//! What the server prints for the person who started it.

use std::io::Write;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use qrcode::{QrCode, render::unicode::Dense1x2};

/// Output that is stalled, or on a full disk, must not keep the server from serving.
pub fn print(listening: SocketAddr) {
    let message = message(listening);
    std::thread::spawn(move || std::io::stdout().write_all(message.as_bytes()));
}

fn message(listening: SocketAddr) -> String {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let mut usable: Vec<_> =
        interfaces.iter().filter(|found| !found.is_loopback() && !found.is_link_local()).collect();
    // The first gets the QR code, and a bridge for containers is rarely the one that phones reach.
    usable.sort_by_key(|found| (!found.is_oper_up(), found.ip().is_ipv6()));
    describe(listening, &usable.iter().map(|found| found.ip()).collect::<Vec<_>>())
}

fn describe(listening: SocketAddr, interfaces: &[IpAddr]) -> String {
    let url = |ip: IpAddr| format!("http://{}/", SocketAddr::new(ip, listening.port()));
    let (own, for_phones) = match listening.ip() {
        ip if ip.is_loopback() => (ip, Vec::new()),
        ip if ip.is_unspecified() => {
            let served = interfaces.iter().copied().filter(|other| other.is_ipv4() || ip.is_ipv6());
            (Ipv4Addr::LOCALHOST.into(), served.collect())
        }
        ip => (ip, vec![ip]),
    };
    let mut message = format!("Katakut is at {}\n", url(own));
    for (place, &ip) in for_phones.iter().enumerate() {
        message += &format!("On a phone on the same network, open {}\n", url(ip));
        if place == 0
            && let Ok(code) = QrCode::new(url(ip))
        {
            // Most terminals draw light on dark.
            let picture =
                code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
            message += &format!("{picture}\n");
        }
    }
    message
}

#[test]
fn only_a_server_beyond_loopback_prints_an_address_for_phones() {
    let interfaces = ["192.0.2.7".parse().unwrap(), "2001:db8::7".parse().unwrap()];
    let message = |listening: &str| describe(listening.parse().unwrap(), &interfaces);
    assert_eq!(message("127.0.0.1:8080"), "Katakut is at http://127.0.0.1:8080/\n");
    for listening in ["0.0.0.0:81", "192.0.2.7:81"] {
        let message = message(listening);
        assert!(message.contains("open http://192.0.2.7:81/\n███") && !message.contains("db8"));
    }
}
