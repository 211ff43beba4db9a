use proptest::prelude::*;
use proptest::string::string_regex;

use crate::online::find_invite;
use crate::tests::*;

const ID: &str = "0123456789abcdef0123456789abcdef";

#[test]
fn an_invite_survives_what_chat_apps_do_to_it() {
    let link = format!("https://katakut.example/games/#/room/{ID}");
    for text in [
        format!("  {link}\r\n"),
        format!("Come and play: {link}. Now!"),
        format!("आऊ खेलौं {link}।"),
        format!("\u{feff}<{link}?fbclid=IwAR0>"),
        format!("https://katakut.example/?fbclid=IwAR0#/room/{ID}"),
        format!("https://chat.example/l?u=https%3A%2F%2Fkatakut.example%2F%23%2Froom%2F{ID}&h=1"),
        format!("{}\n\u{200b}{}", &link[..50], &link[50..]),
        format!("{}… oops, here: {link}", &link[..50]),
        link.to_uppercase(),
        link.replace("#/", "#"),
        link.replace("/#", "//#"),
        link.replace('#', "%23"),
        link.replace("/#", ""),
        link.replace("#/room/", "%2523%252Froom%252F"),
    ] {
        assert_eq!(find_invite(&text), Ok(Token::parse(ID).unwrap()), "{text}");
    }
}

#[test]
fn a_line_break_anywhere_in_a_link_does_not_cut_it_off() {
    let link = format!("https://katakut.example/#/room/{ID}");
    for at in 0..link.len() {
        for gap in ["\r\n", " ", "%20"] {
            let text = format!("See {}{gap}{}. Bye", &link[..at], &link[at..]);
            assert_eq!(find_invite(&text), Ok(Token::parse(ID).unwrap()), "{text}");
        }
    }
    let cut = format!("{} before dinner", &link[..link.len() - 3]);
    assert_eq!(find_invite(&cut), Err(BadInvite::CutOff));
}

#[test]
fn the_words_after_a_cut_off_link_do_not_complete_it() {
    for (missing, words) in [(1, "a game?"), (2, "be quick"), (3, "Dad!"), (4, "a bad line")] {
        let text = format!("https://katakut.example/#/room/{} {words}", &ID[..ID.len() - missing]);
        assert_eq!(find_invite(&text), Err(BadInvite::CutOff), "{text}");
    }
}

#[test]
fn an_address_that_lacks_the_slash_before_its_room_is_read_all_the_same() {
    assert_eq!(Route::parse(&format!("#room/{ID}")), Route::Room(Token::parse(ID).unwrap()));
    assert_eq!(Route::parse("#room/0123"), Route::CutInvite);
}

#[test]
fn each_fault_is_named() {
    let fragment = format!("#/room/{ID}");
    for length in "#/r".len()..fragment.len() {
        assert_eq!(
            find_invite(&format!("see https://a.example/{} please", &fragment[..length])),
            Err(BadInvite::CutOff)
        );
        assert_eq!(Route::parse(&fragment[..length]), Route::CutInvite);
    }
    assert_eq!(find_invite("hello"), Err(BadInvite::NoLink));
    assert_eq!(find_invite(&fragment.repeat(1_000)), Err(BadInvite::TooLong));
}

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn any_text_is_read_without_harm_and_never_hides_a_link(
        // A bare pattern would be compiled again for each case.
        before in string_regex("(\\PC|/room/|#/|%2f|[0-9a-f]){0,20}").unwrap(),
        after in string_regex("\\PC{0,40}").unwrap(),
    ) {
        let route = Route::parse(&format!("{before}{after}"));
        prop_assert_eq!(Route::parse(&route.fragment()), route);
        prop_assert_eq!(find_invite(&format!("{before} #/room/{ID}{after}")), Ok(Token::parse(ID).unwrap()));
    }
}
