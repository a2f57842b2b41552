//! Rules and speeds.

use life_core::{Rule, RuleError, Speed};

#[test]
fn rules_are_read_in_the_standard_notations() {
    for spelling in ["B36/S23", "b36/s23", "23/36", "s23/b63", "b36s23", "B36/23"] {
        assert_eq!(spelling.parse(), Rule::new(&[3, 6], &[2, 3]), "{spelling}");
    }
    let errors = ["Life", "B03/S23", "B39/S23"].map(|text| text.parse::<Rule>().unwrap_err());
    assert_eq!(
        errors,
        [RuleError::Notation, RuleError::BirthFromNothing, RuleError::NineNeighbours]
    );
}

#[test]
fn rules_and_speeds_are_built_from_numbers_and_print() {
    assert_eq!(Rule::new(&[3], &[3, 2]), Ok(Rule::CONWAY));
    assert_eq!(Rule::new(&[1, 8], &[]).unwrap().to_string(), "B18/S");
    assert!(Rule::new(&[0], &[]).is_err() && Rule::new(&[3], &[200]).is_err());

    let slow = |thousandths| Speed::from_thousandths(thousandths).unwrap();
    let speeds = [Speed::per_second(20), slow(250), Speed::MAX, slow(1)];
    assert_eq!(speeds.map(|speed| speed.to_string()), ["20", "0.25", "max", "0.001"]);
    let extremes = [0, u32::MAX].map(|number| Speed::per_second(number).to_string());
    assert_eq!(extremes, ["0.001", "1000000"]);
}
