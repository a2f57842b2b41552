//! A spaceship's speed and direction.

/// As people say it, where c is a cell a generation.
pub fn velocity([dx, dy]: [i64; 2], period: u64) -> String {
    let (dx, dy) = (dx.unsigned_abs(), dy.unsigned_abs());
    let (far, near) = (dx.max(dy), dx.min(dy));
    let direction = match near {
        0 => "orthogonal",
        _ if near == far => "diagonal",
        _ => return format!("({far},{near})c/{period}"),
    };
    let common = (1..=far).rfind(|&it| far.is_multiple_of(it) && period.is_multiple_of(it));
    match (far / common.unwrap_or(1), period / common.unwrap_or(1)) {
        (1, 1) => format!("c {direction}"),
        (1, generations) => format!("c/{generations} {direction}"),
        (cells, generations) => format!("{cells}c/{generations} {direction}"),
    }
}

#[test]
fn velocities_are_in_lowest_terms_unless_oblique() {
    let ships = [([1, -1], 4), ([-2, 0], 4), ([0, 4], 10), ([0, 1], 1), ([-1, -2], 6)];
    let words = ["c/4 diagonal", "c/2 orthogonal", "2c/5 orthogonal", "c orthogonal", "(2,1)c/6"];
    assert_eq!(ships.map(|(drift, period)| velocity(drift, period)), words);
}
