//! The spellings of rules and speeds, and what is refused.

use life_core::{Rule, Speed};

use crate::{
    support::load,
    table::{game_of, settings},
};

#[test]
fn rules_are_read_in_all_their_spellings() {
    let conway =
        ["B3/S23", "b3/s23", "23/3", "b3/S23", "s23/b3", "Life", "b3s23", "B3/23", "B3 / S32"];
    let others = [("3/23", "B23/S3"), ("B2/S", "B2/S"), ("/2", "B2/S"), ("B234", "B234/S")];
    for (spelling, rule) in conway.map(|text| (text, "B3/S23")).into_iter().chain(others) {
        assert_eq!(load(format!("!Rule: {spelling}\nO")).rule().to_string(), rule, "{spelling}");
    }
}

#[test]
fn other_families_are_refused_by_name() {
    for (spelling, name) in [
        ("B03/S23", "B0"),
        ("23/03", "B0"),
        ("B39/S23", "8 neighbours"),
        ("B2-a/S12", "isotropic"),
        ("B3_S23-a4ei6", "isotropic"),
        ("345/2/4", "Generations"),
        ("B2/S/3", "Generations"),
        ("B2/S34H", "hexagonal"),
        ("B13/S012V", "von Neumann"),
        ("R5,C0,M1,S34..58,B34..45,NM", "Larger than Life"),
        ("W110", "Wolfram"),
        ("WireWorld", "notation"),
        ("23", "notation"),
        ("B3/B3", "notation"),
        ("", "notation"),
    ] {
        let error =
            spelling.parse::<life_simulator::import::pattern::RuleSpec>().unwrap_err().to_string();
        assert!(error.contains(name), "{spelling}: {error}");
    }
}

#[test]
fn speeds_are_numbers_fractions_or_max() {
    for (text, printed, millis) in
        [("1", "1", 1000), ("0.25", "0.25", 4000), ("1/20", "0.05", 20_000), ("MAX", "max", 0)]
    {
        let speed: Speed = text.parse().unwrap();
        let game = game_of(load("O"), settings(|s| (s.speed, s.start) = (speed, true)));
        assert_eq!(
            (speed.to_string(), game.deadline().unwrap().as_millis()),
            (printed.into(), millis)
        );
    }
    for text in ["0", "-1", "nan", "inf", "1/0", "0.0001", "2000000", "fast", ""] {
        assert!(text.parse::<Speed>().is_err(), "{text}");
    }
}

#[test]
fn numbers_make_rules_and_speeds() {
    assert_eq!(Rule::new(&[3], &[3, 2]), Ok(Rule::CONWAY));
    assert_eq!(Rule::new(&[1, 8], &[]).unwrap().to_string(), "B18/S");
    assert!(Rule::new(&[0], &[]).is_err() && Rule::new(&[3], &[200]).is_err());

    let every = |millis| Speed::every(std::time::Duration::from_millis(millis));
    let speeds = [Speed::per_second(20), every(4000), every(0), every(u64::MAX)];
    assert_eq!(speeds.map(|speed| speed.to_string()), ["20", "0.25", "max", "0.001"]);
    let extremes = [0, u32::MAX].map(|number| Speed::per_second(number).to_string());
    assert_eq!(extremes, ["0.001", "1000000"]);
}
