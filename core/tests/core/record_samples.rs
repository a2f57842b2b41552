//! A record of each version, packed by another program from the format's specification. Boards
//! hold such records, so these must open in every release.

use life_core::board::{Record, RecordItem};

use crate::World;

pub const CELLS_V1: &str = "\
    4c494645010000002a0000000a00030048000c00c4090000030200000000000000000000020004020700bc216ea7";
pub const SOUP_V1: &str = "\
    4c49464501000000240000004000010048000c00ffffffff0401010087d6120000000000d1cfa024";
pub const CELLS_V2: &str = "\
    4c49464502000000250000000200010008000c00e803000018000046000000000000000001a908db56";
pub const SHOW_V3: &str = "\
    4c494645030000006700000020000800d00704060300020008000c00a00f000008010032000000000000000003\
    01dc050000ffffffff0000ff00ffffffff0500010048000c00a00f00000901003200000000000000000effffff\
    ff2800000000d7ff00800000004a66f7c9";
pub const EFFECTS_V4: &str = "\
    4c494645040000007b0000000000000000000000060800010008000c00a00f0000080300000000000000000000\
    020096000200000000000d01ffffffff000000000000ff00ffffffff0200010008000c00a00f00000803010087\
    d612000000000000000000010100000080ffffffff00000000ffffffffffffffffe3e35d12";

/// What release 0.2.0 wrote for `--text HI heart.cells --example glider --each 4 --theme age
/// --speed 2 --board pico-ws2812 --panel 8x8`, with a red heart.
pub const RELEASED_V3: &str = "\
    4c49464503000000a400000008000800000000000800080008000c00d007000000020000000000000000000000\
    00ea4a4e4aea00ffffffff04000000ffffffffffffffff0800080008000c00d007000000020000000000000000\
    0000006cfefe7c381000ffffffff040000000000ff00ffffffff0800080008000c00d007000001020000000000\
    00000000000000001020380000ffffffff04000000ffffffffffffffffe0ada07f";

pub fn bytes(hex: &str) -> Vec<u8> {
    (0..hex.len()).step_by(2).map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap()).collect()
}

pub fn worlds(record: &Record<'_>) -> Vec<(RecordItem, World)> {
    let open = |(item, cells): (RecordItem, &[u8])| {
        let mut world = World::EMPTY;
        world.set_up(item.size, item.plan, |first| item.draw(cells, first)).unwrap();
        (item, world)
    };
    record.items.iter().map(open).collect()
}
