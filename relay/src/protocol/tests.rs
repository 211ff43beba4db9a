use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::*;

const REQUESTS_V1: &str = include_str!("../../tests/fixtures/requests-v1.jsonl");
const REPLIES_V1: &str = include_str!("../../tests/fixtures/replies-v1.jsonl");
const NOTICE_REQUESTS: &str = include_str!("../../tests/fixtures/requests-v1-notices.jsonl");
const NOTICE_REPLIES: &str = include_str!("../../tests/fixtures/replies-v1-notices.jsonl");

fn samples() -> Vec<&'static str> {
    let files = [REQUESTS_V1, REPLIES_V1, NOTICE_REQUESTS, NOTICE_REPLIES];
    files.into_iter().flat_map(str::lines).collect()
}

#[test]
fn version_1_messages_are_read_and_written_unchanged() {
    for line in REQUESTS_V1.lines().chain(NOTICE_REQUESTS.lines()) {
        assert_eq!(Request::decode(line.as_bytes()).unwrap().encode(), line);
    }
    for line in REPLIES_V1.lines().chain(NOTICE_REPLIES.lines()) {
        assert_eq!(Reply::decode(line).unwrap().encode(), line);
    }
}

#[test]
fn the_digest_is_fixed_and_covers_seats_and_order() {
    let end = |entries: &[(Side, &str)]| {
        let mut log = Log::default();
        entries.iter().for_each(|&(side, body)| log.push(side, body));
        log.end()
    };
    assert_eq!(end(&[]), Cursor(0, 0));
    assert_eq!(end(&[(Side::Host, "move 0 0 0 4")]), Cursor(1, 1688053481));
    assert_ne!(end(&[(Side::Host, "a")]), end(&[(Side::Guest, "a")]));
    assert_ne!(
        end(&[(Side::Host, "a"), (Side::Host, "b")]),
        end(&[(Side::Host, "b"), (Side::Host, "a")])
    );
}

#[test]
fn additions_from_a_later_release_are_passed_over() {
    let reply = Reply::decode(r#"{"refused":{"reason":"new_one","extra":[1,{"a":"b"}]}}"#);
    assert_eq!(reply, Some(Reply::Refused(Reason::Other.into())));
    let hello = Request::decode(br#"{"hello":{"room":["of another shape"],"version":2}}"#);
    assert_eq!(hello, Err(Reason::Version.at(1)));
}

#[test]
fn the_largest_reply_fits() {
    let body = "x".repeat(40);
    let most = u32::MAX;
    let reply = Reply::Room(View {
        setup: body.clone(),
        seat: Some(Side::Guest),
        joined: false,
        present: [false; 2],
        petition: Some(Petition { id: most, seat: Side::Guest, yours: false }),
        from: most,
        entries: vec![Entry(Side::Guest, body); PAGE_ENTRIES],
        end: Cursor(most, most),
        push_key: Some("k".repeat(87)),
        notified: true,
        ages: vec![most; AGED_ENTRIES],
    });
    assert_eq!(Reply::decode(&reply.encode()), Some(reply));
}

#[test]
fn an_app_from_before_notices_reads_past_what_they_add() {
    #[derive(Debug, PartialEq, serde::Deserialize)]
    #[serde(rename_all = "lowercase")]
    enum EarlierReply {
        Room {
            setup: String,
            seat: Option<Side>,
            joined: bool,
            present: [bool; 2],
            petition: Option<Petition>,
            from: u32,
            entries: Vec<Entry>,
            end: Cursor,
        },
    }

    let [plain, added_to] = [REPLIES_V1, NOTICE_REPLIES].map(|replies| {
        messages::decode::<EarlierReply>(replies.lines().next().unwrap().as_bytes()).unwrap()
    });
    assert_eq!(plain, added_to);
}

#[test]
fn the_largest_subscription_fits_and_no_other_is_read() {
    let round_trip = |endpoint: String| {
        let to = Subscription { endpoint, p256dh: "k".repeat(88), auth: "a".repeat(88) };
        Request::decode(Request::Notify { to: Some(to) }.encode().as_bytes()).map(drop)
    };
    assert_eq!(round_trip("x".repeat(1_800)), Ok(()));
    for endpoint in ["x".repeat(1_801), "back\\slash".into(), "é".into()] {
        assert_eq!(round_trip(endpoint), Err(Reason::PushService.into()));
    }
}

#[test]
fn a_subscription_is_not_shown_by_debug() {
    let request = Request::decode(NOTICE_REQUESTS.lines().next().unwrap().as_bytes()).unwrap();
    assert_eq!(format!("{request:?}"), "Notify { to: Some(Subscription { .. }) }");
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
