use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::*;

const REQUESTS: &str = include_str!("../../tests/fixtures/requests-v2.jsonl");
const REPLIES: &str = include_str!("../../tests/fixtures/replies-v2.jsonl");

fn samples() -> Vec<&'static str> {
    REQUESTS.lines().chain(REPLIES.lines()).collect()
}

#[test]
fn version_2_messages_are_read_and_written_unchanged() {
    for line in REQUESTS.lines() {
        assert_eq!(Request::decode(line.as_bytes()).unwrap().encode(), line);
    }
    for line in REPLIES.lines() {
        assert_eq!(Reply::decode(line).unwrap().encode(), line);
    }
}

#[test]
fn the_digest_is_fixed_and_covers_seats_and_order() {
    let end = |entries: &[(Side, &str)]| {
        entries.iter().fold(Cursor::default(), |end, &(side, body)| end.after(side, body))
    };
    assert_eq!(end(&[]), Cursor(0, 0));
    assert_eq!(end(&[(Side::Host, "move 0 0 0 4")]), Cursor(1, 1688053481));
    assert_eq!(end(&[(Side::Guest, "आशा")]), Cursor(1, 609763893));
    assert_ne!(end(&[(Side::Host, "a")]), end(&[(Side::Guest, "a")]));
    assert_ne!(
        end(&[(Side::Host, "a"), (Side::Host, "b")]),
        end(&[(Side::Host, "b"), (Side::Host, "a")])
    );
}

#[test]
fn a_classs_digest_is_fixed() {
    let line = REPLIES.lines().find(|line| line.starts_with(r#"{"class""#)).unwrap();
    let Some(Reply::Class(view)) = Reply::decode(line) else { panic!("{line}") };
    assert_eq!(view.entries.iter().fold(Cursor::default(), Cursor::after_class_entry), view.end);
    assert_eq!(view.present, Seats::from_iter([0, 1].map(SeatNumber)));
    assert_eq!(Reply::decode(&line.replace("आशा", "\\n2 away")), None);
}

#[test]
fn a_code_is_read_however_it_is_typed() {
    for typed in ["7K3M910Z", "7k3m-9l0z", " 7K3M 9IOZ\n", "7 k 3 m\u{a0}9 i o z"] {
        assert_eq!(Code::parse(typed).unwrap().to_string(), "7K3M910Z");
    }
    for typed in ["", "7K3M910", "7K3M910ZZ", "7K3M910U", "7K3M910é", "7K3M_910Z"] {
        assert_eq!(Code::parse(typed), None, "{typed}");
    }
    let mut numbers = 0..;
    let codes = [(); 4].map(|()| Code::from_fn(&mut || numbers.next().unwrap()));
    assert_eq!(codes.map(|code| code.to_string()).concat(), "0123456789ABCDEFGHJKMNPQRSTVWXYZ");
    assert_eq!(format!("{:?}", codes[1]), "8…");
}

#[test]
fn unknown_fields_and_reasons_are_passed_over() {
    let reply = Reply::decode(r#"{"refused":{"reason":"new_one","extra":[1,{"a":"b"}]}}"#);
    assert_eq!(reply, Some(Reply::Refused(Reason::Other.into())));
}

#[test]
fn a_hello_of_another_version_is_named_whatever_its_shape() {
    let earlier = REQUESTS.lines().next().unwrap().replace(r#""version":2"#, r#""version":1"#);
    for hello in [&earlier, r#"{"hello":{"room":["of another shape"],"version":3}}"#] {
        assert_eq!(Request::decode(hello.as_bytes()), Err(Reason::Version.at(2)));
    }
}

#[test]
fn the_largest_body_and_the_largest_subscription_fit_in_a_request() {
    let room = Some(Token::from_fn(&mut || 1));
    let [endpoint, p256dh, auth] = [1_800, 88, 24].map(|bytes| "x".repeat(bytes));
    for request in [
        Request::Append { room, seq: u32::MAX, body: "\"".repeat(MAX_BODY_BYTES) },
        Request::Notify { room, to: Some(Subscription { endpoint, p256dh, auth }) },
    ] {
        assert_eq!(request.check(), Ok(()));
        assert_eq!(Request::decode(request.encode().as_bytes()), Ok(request));
    }
}

#[test]
fn debug_shows_no_subscription_and_little_of_a_token() {
    let line = REQUESTS.lines().find(|line| line.contains("endpoint")).unwrap();
    let shown = format!("{:?}", Request::decode(line.as_bytes()).unwrap());
    assert_eq!(shown, "Notify { room: Some(0123…), to: Some(Subscription { .. }) }");
}

#[test]
fn a_token_is_read_in_either_case_and_shown_in_lower() {
    assert_eq!("aB".repeat(16).parse::<Token>().unwrap().to_string(), "ab".repeat(16));
    assert_eq!("ab".parse::<Token>(), Err(NotAToken));
}

/// Whatever is accepted must survive being sent on.
fn check(bytes: &[u8]) {
    if let Ok(request) = Request::decode(bytes) {
        assert_eq!(Request::decode(request.encode().as_bytes()), Ok(request));
    }
    if let Some(Reply::Room(view)) = Reply::decode(&String::from_utf8_lossy(bytes)) {
        assert!(view.entries.iter().all(|Entry(_, body)| !body.contains('\n')));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 5_000,
        rng_seed: RngSeed::Fixed(2026),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn arbitrary_bytes_are_refused_or_understood(bytes in prop::collection::vec(any::<u8>(), 0..600)) {
        check(&bytes);
    }

    #[test]
    fn damaged_messages_are_refused_or_understood(
        line in select(samples()),
        at in any::<Index>(),
        cut in 0..3_usize,
        junk in prop::collection::vec(prop_oneof![any::<u8>(), select(b"{}[]\",:\\\n-9")], 0..4),
    ) {
        let mut bytes = line.as_bytes().to_vec();
        let at = at.index(bytes.len() - cut);
        bytes.splice(at..at + cut, junk);
        check(&bytes);
    }
}
