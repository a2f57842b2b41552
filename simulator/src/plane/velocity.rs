//! Puts a spaceship's speed and direction into words.

/// Describes a move of `[dx, dy]` cells every `period` generations, as in `c/4 diagonal`. In Life's
/// usual notation, `c` is one cell in each generation.
pub fn velocity([dx, dy]: [i64; 2], period: u64) -> String {
    let (dx, dy) = (dx.unsigned_abs(), dy.unsigned_abs());
    let (longer, shorter) = (dx.max(dy), dx.min(dy));
    let direction = match shorter {
        0 => "orthogonal",
        _ if shorter == longer => "diagonal",
        _ => return format!("({longer},{shorter})c/{period}"),
    };
    let divides_both =
        |&divisor: &u64| longer.is_multiple_of(divisor) && period.is_multiple_of(divisor);
    let divisor = (1..=longer).rfind(divides_both).unwrap_or(1);
    match (longer / divisor, period / divisor) {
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
