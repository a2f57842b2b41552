//! Counting what is left, by Catagolue's names.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet, HashMap},
    fmt,
    iter::zip,
    mem::swap,
};

use life_core::{
    Edges, Rule,
    grid::{CellBuffer, Kernel},
    world::Sight,
};

use super::{
    apgcode::apgcode,
    object::{Cell, Object, REACH, shifted},
    parts::parts,
    scout::Scout,
};
use crate::kernel::{Heap, Tiles};

/// For what only a dead edge holds together.
const BY_THE_EDGE: &str = "zz_edge";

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

    /// Of cells that are known to recur, unless they do so only on their own grid.
    pub fn of_cycle(sight: &Sight<'_>) -> Option<Self> {
        let (rows, columns) =
            (i64::from(sight.cells.size().height), i64::from(sight.cells.size().width));
        let mut left = BTreeSet::from_iter(
            envelope(sight)?.cells().live_cells().map(|(x, y)| (y.into(), x.into())),
        );
        let (mut cells, mut held) = (Vec::new(), 0);
        // Each group is lifted off whole, also across the seams of a torus.
        while let Some(seed) = left.pop_first() {
            let (mut group, mut done) = (vec![seed], 0);
            while let Some(&(y, x)) = group.get(done) {
                let near = (-REACH..=REACH)
                    .flat_map(|dy| (-REACH..=REACH).map(move |dx| (y + dy, x + dx)));
                group.extend(near.filter(|&(y, x): &Cell| match sight.edges {
                    Some(Edges::Wrapped) => {
                        left.remove(&(y.rem_euclid(rows), x.rem_euclid(columns)))
                    }
                    _ => left.remove(&(y, x)),
                }));
                done += 1;
            }
            group.sort_unstable();
            let is_at_edge = |&(y, x): &Cell| y.min(rows - 1 - y).min(x).min(columns - 1 - x) < 1;
            let touches_edge = sight.edges == Some(Edges::Dead) && group.iter().any(is_at_edge);
            group.retain(|&(y, x)| {
                sight.cells.get(x.rem_euclid(columns) as u32, y.rem_euclid(rows) as u32)
            });
            let is_held = touches_edge
                && Object::identify(group.clone(), sight.rule, sight.period? as usize).is_none();
            if is_held { held += 1 } else { cells.extend(group) }
        }
        let mut scout = Scout::new(cells, sight.rule);
        let patience = 1000 + 8 * sight.period?.max(rows.max(columns) as u64);
        while scout.generation().is_some_and(|it| it < patience) {
            scout.advance();
        }
        let mut census = scout.ash.filter(|ash| ash.generation == 0)?.census().clone();
        census.counts.extend((held > 0).then(|| (BY_THE_EDGE.into(), held)));
        Some(census)
    }
}

/// The live cells, and within dead edges those of every phase, since an oscillator may fall apart
/// in some. Elsewhere ships would leave tracks.
fn envelope(sight: &Sight<'_>) -> Option<CellBuffer<Heap>> {
    let (mut all, mut tiles) = (CellBuffer::<Heap>::EMPTY, Tiles::NEW);
    all.reset(sight.cells.size()).ok()?;
    all.copy_from(sight.cells);
    let [mut now, mut before] = [all.clone(), all.clone()];
    tiles.wake(sight.cells);
    for _ in 1..sight.period.filter(|_| sight.edges == Some(Edges::Dead)).unwrap_or(1) {
        tiles.sweep(now.cells(), before.words_mut(), sight.rule, Edges::Dead);
        swap(&mut now, &mut before);
        zip(all.words_mut(), now.words_mut()).for_each(|(all, now)| *all |= *now);
    }
    Some(all)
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
