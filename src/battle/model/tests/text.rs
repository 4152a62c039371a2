//! Lines of the protocol, names and addresses.

use super::PUNCH;
use crate::battle::model::address::{Address, AddressError};
use crate::battle::model::name::Name;
use crate::battle::model::protocol::{CloseReason, Notice, Request, decode};
use crate::battle::model::rules::{Action, Choice};
use crate::battle::model::species::Species;
use crate::battle::model::view::Refusal;

#[test]
fn a_choice_goes_by_its_code_whatever_its_body() {
    let [poison, burn, paralysis, punch, heal, cure] = Action::ALL.map(Choice::Act);
    for (line, choice) in [
        ("301 ataque forte 1", poison),
        ("310", poison),
        ("311 item 1", burn),
        ("312", paralysis),
        (" 313  ", punch),
        ("320", heal),
        ("321", cure),
        ("330 pokemon 5", Choice::Pick(Species::Ponyta)),
        ("339", Choice::Pick(Species::Mankey)),
    ] {
        assert_eq!(
            line.parse(),
            Ok(Request::Choose {
                choice,
                round: None
            }),
            "{line}"
        );
    }
}

#[test]
fn anything_else_is_unknown() {
    for line in [
        "",
        "olá",
        "340",
        "3130",
        "+313",
        "350 1",
        "350 x 313",
        "110 other 1",
        "110 recreio 0",
    ] {
        assert_eq!(line.parse::<Request>(), Err(Refusal::Unknown), "{line}");
    }
}

#[test]
fn requests_are_written_as_they_are_read() {
    for line in [
        "110 recreio 1",
        "100 Azul",
        "313",
        "350 12 337",
        "700",
        "790",
    ] {
        assert_eq!(line.parse::<Request>().unwrap().to_string(), line);
    }
    assert_eq!(
        "350 4 313".parse(),
        Ok(Request::Choose {
            choice: PUNCH,
            round: Some(4)
        })
    );
}

#[test]
fn a_client_ignores_codes_and_fields_that_it_does_not_know() {
    assert_eq!(Notice::parse("888 anything"), Ok(None));
    let notice = Notice::parse(r#"791 {"reason":"new","more":1}"#);
    assert_eq!(notice, Ok(Some(Notice::Close(CloseReason::Dismissed))));
    assert!(Notice::parse("610 {").is_err());
    assert!(Notice::parse(r#"510 {"event":"entered","seat":"one","species":10}"#).is_err());
}

#[test]
fn a_line_is_utf_8_or_else_latin_1() {
    assert_eq!(decode("Limão".as_bytes()), "Limão");
    assert_eq!(decode(b"Lim\xe3o"), "Limão");
}

#[test]
fn a_name_is_trimmed_shortened_and_free_of_controls() {
    let clean = |text: &str| Name::new(text).unwrap().to_string();
    assert_eq!(clean("  <b>Azul</b> "), "<b>Azul</b>");
    assert_eq!(
        clean("a\x1b[2J\u{202e}b\nc"),
        "a\u{fffd}[2J\u{fffd}b\u{fffd}c"
    );
    assert_eq!(clean(&"é".repeat(99)), "é".repeat(24));
    assert_eq!("100  ".parse::<Request>(), Err(Refusal::NoName));
}

#[test]
fn addresses_are_read_as_people_type_them() {
    for (text, host, port) in [
        ("192.168.0.12", "192.168.0.12", 12345),
        (" 192.168.0.12 : 80 ", "192.168.0.12", 80),
        ("sala-3.local:4000", "sala-3.local", 4000),
        ("::1", "::1", 12345),
        ("[::1]", "::1", 12345),
        ("[::1]:4000", "::1", 4000),
        ("[fe80::1%eth0]:4000", "fe80::1%eth0", 4000),
    ] {
        let address: Address = text.parse().unwrap();
        assert_eq!((address.host.as_str(), address.port), (host, port));
        assert_eq!(address.to_string().parse(), Ok(address));
    }
}

#[test]
fn a_wrong_address_says_which_part_is_wrong() {
    assert_eq!(" ".parse::<Address>(), Err(AddressError::Empty));
    for text in [
        "192.168.7",
        "1.2.3.256",
        ":80",
        "[::1",
        "[a]:1",
        "a:b:c",
        "http://a",
        "a,b",
    ] {
        assert_eq!(text.parse::<Address>(), Err(AddressError::Host), "{text}");
    }
    for text in ["a:", "a:0", "a:65536", "[::1]:x"] {
        assert_eq!(text.parse::<Address>(), Err(AddressError::Port), "{text}");
    }
}
