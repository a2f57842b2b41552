//! Counting what is left, by Catagolue's names.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap},
    fmt,
};

use life_core::Rule;

use super::{
    apgcode::apgcode,
    object::{Object, shifted},
    parts::parts,
};

/// For what only a dead edge holds together.
pub(super) const BY_THE_EDGE: &str = "zz_edge";

/// In Conway's rule.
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

/// It prints as "8 blocks, 6 gliders, 1 xs9_4aar".
#[derive(Clone)]
pub struct Census {
    /// Each apgcode with its count, from the commonest.
    pub counts: Vec<(String, usize)>,
    rule: Rule,
}

impl Census {
    pub(super) fn of(objects: &[Object], rule: Rule) -> Self {
        let (mut codes, mut counts) = (HashMap::new(), BTreeMap::<_, usize>::new());
        for (cells, most) in
            objects.iter().flat_map(|it| parts(it, rule).map(|part| (part, it.phases.len())))
        {
            let shape = Vec::from_iter(shifted(&cells, (-cells[0].0, -cells[0].1)));
            let code =
                |shape: &Vec<_>| Object::identify(shape.clone(), rule, most).map(|it| apgcode(&it));
            *counts.entry(codes.entry(shape).or_insert_with_key(code).clone()).or_default() += 1;
        }
        let counts =
            counts.into_iter().map(|(code, count)| (code.unwrap_or("zz_other".into()), count));
        let mut counts = Vec::from_iter(counts);
        counts.sort_by_key(|&(_, count)| Reverse(count));
        Self { counts, rule }
    }
}

impl fmt::Display for Census {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = self.counts.iter().map(|(code, count)| {
            let name = NAMES.iter().find(|it| it.0 == code && self.rule == Rule::CONWAY);
            match (name.map(|it| it.1), count) {
                _ if code == BY_THE_EDGE => format!("{count} held by the edge"),
                (None, _) => format!("{count} {code}"),
                (Some(name), 1) => format!("1 {name}"),
                (Some("loaf"), _) => format!("{count} loaves"),
                (Some("half-bakery"), _) => format!("{count} half-bakeries"),
                (Some(name), _) => format!("{count} {name}s"),
            }
        });
        f.write_str(&Vec::from_iter(words).join(", "))
    }
}
