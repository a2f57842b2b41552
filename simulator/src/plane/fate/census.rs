//! Counts the objects in a pattern that has settled.
//!
//! Objects are known by their apgcodes, which are the names that Catagolue gives them.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap},
    fmt,
};

use life_core::Rule;

use super::{apgcode::apgcode, cell_list::normalized, object::Object, parts::parts};

/// The code for an object that is stable only because it touches a dead edge.
pub(super) const HELD_BY_EDGE: &str = "zz_edge";
/// The code for a part that does not repeat by itself.
const UNIDENTIFIED: &str = "zz_other";

/// The apgcodes and the names of the commonest objects in Conway's rule.
const NAMES: [(&str, &str); 22] = [
    ("xs4_33", "block"),
    ("xp2_7", "blinker"),
    ("xs6_696", "beehive"),
    ("xq4_153", "glider"),
    ("xs7_2596", "loaf"),
    ("xs5_253", "boat"),
    ("xs6_356", "ship"),
    ("xs4_252", "tub"),
    ("xs8_6996", "pond"),
    ("xs7_25ac", "long boat"),
    ("xs12_g8o653z11", "ship-tie"),
    ("xp2_7e", "toad"),
    ("xp2_318c", "beacon"),
    ("xs6_25a4", "barge"),
    ("xs14_g88m952z121", "half-bakery"),
    ("xs8_69ic", "mango"),
    ("xs7_178c", "eater"),
    ("xq4_6frc", "lightweight spaceship"),
    ("xq4_27dee6", "middleweight spaceship"),
    ("xq4_27deee6", "heavyweight spaceship"),
    ("xp3_co9nas0san9oczgoldlo0oldlogz1047210127401", "pulsar"),
    ("xp15_4r4z4r4", "pentadecathlon"),
];

/// How many objects of each kind a pattern has. It prints as "8 blocks, 6 gliders, 1 xs9_4aar".
#[derive(Clone)]
pub struct Census {
    /// Each apgcode with its count, the commonest first.
    pub counts: Vec<(String, usize)>,
    rule: Rule,
}

impl Census {
    /// Splits each of `objects` into its separate parts, and counts those.
    pub(super) fn new(objects: &[Object], rule: Rule) -> Self {
        let mut codes_by_shape = HashMap::new();
        let mut counts = BTreeMap::<String, usize>::new();
        for object in objects {
            for cells in parts(object, rule) {
                let code = codes_by_shape.entry(normalized(&cells)).or_insert_with_key(|shape| {
                    let part = Object::identify(shape.clone(), rule, object.phases.len());
                    part.map_or(UNIDENTIFIED.into(), |part| apgcode(&part))
                });
                *counts.entry(code.clone()).or_default() += 1;
            }
        }
        let mut counts = Vec::from_iter(counts);
        counts.sort_by_key(|&(_, count)| Reverse(count));
        Self { counts, rule }
    }

    /// Says that these objects appear once in each `period`, as in "a glider every 30 generations".
    pub fn describe_rate(&self, period: u64) -> String {
        let objects = match &self.counts[..] {
            [(code, 1)] => self.name(code).map(|name| format!("a {name}")),
            _ => None,
        };
        let objects = objects.unwrap_or_else(|| self.to_string());
        match period {
            1 => format!("{objects} every generation"),
            _ => format!("{objects} every {period} generations"),
        }
    }

    /// Returns the common name of the object with this apgcode, if it has one in this rule.
    fn name(&self, code: &str) -> Option<&'static str> {
        let (_, name) = NAMES.iter().find(|(known, _)| *known == code)?;
        (self.rule == Rule::CONWAY).then_some(name)
    }
}

impl fmt::Display for Census {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let entries = self.counts.iter().map(|(code, count)| match (self.name(code), count) {
            _ if code == HELD_BY_EDGE => format!("{count} held by the edge"),
            (None, _) => format!("{count} {code}"),
            (Some(name), 1) => format!("1 {name}"),
            (Some("loaf"), _) => format!("{count} loaves"),
            (Some("half-bakery"), _) => format!("{count} half-bakeries"),
            (Some(name), _) => format!("{count} {name}s"),
        });
        f.write_str(&Vec::from_iter(entries).join(", "))
    }
}
