//! The strip of fixed icons beside the picture.

use ws_hw::bits::{Icons, SystemIcons};
use ws_hw::{Color, Model};

use crate::emulation::Frame;

pub const STRIP_WIDTH: usize = 11;
const ICON_SIZE: usize = 7;
const MARGIN: usize = (STRIP_WIDTH - ICON_SIZE) / 2;
const PITCH: usize = 12;
const FIRST: usize = 8;
const GLASS: Color = Color::new(0x999);
/// A segment that is off can still be made out.
const UNLIT: Color = Color::new(0x888);
const LIT: Color = Color::new(0x111);

#[derive(Clone, Copy)]
enum Lamp {
    Power,
    Battery,
    System(SystemIcons),
    Program(Icons),
}

/// `A` and `B` are the waves of the volume.
#[rustfmt::skip]
const ICONS: [(Lamp, [&str; ICON_SIZE]); 11] = [
    (Lamp::Power, ["...#...", ".#.#.#.", "#..#..#", "#..#..#", "#.....#", ".#...#.", "..###.."]),
    (Lamp::System(SystemIcons::CARTRIDGE), ["#######", "#.....#", "#.....#", "#######", "#######", "#.#.#.#", "#.#.#.#"]),
    (Lamp::Program(Icons::SLEEP), ["...#...", "...#...", "#######", ".#####.", "..###..", ".##.##.", ".#...#."]),
    (Lamp::Battery, [".......", "######.", "#....##", "##...##", "#....##", "######.", "......."]),
    (Lamp::System(SystemIcons::SPEAKER), ["..#..B.", ".##...B", "###.A.B", "###.A.B", "###.A.B", ".##...B", "..#..B."]),
    (Lamp::System(SystemIcons::HEADPHONES), ["..###..", ".#...#.", "#.....#", "#.....#", "##...##", "##...##", "##...##"]),
    (Lamp::Program(Icons::HORIZONTAL), ["..###..", "..###..", "...#...", "#######", "...#...", "..#.#..", ".#...#."]),
    (Lamp::Program(Icons::VERTICAL), ["...#...", "#..#...", ".#.#.##", "..#####", ".#.#.##", "#..#...", "...#..."]),
    (Lamp::Program(Icons::SMALL_DOT), [".......", ".......", "...#...", "..###..", "...#...", ".......", "......."]),
    (Lamp::Program(Icons::MEDIUM_DOT), [".......", "..###..", ".#####.", ".#####.", ".#####.", "..###..", "......."]),
    (Lamp::Program(Icons::LARGE_DOT), ["..###..", ".#####.", "#######", "#######", "#######", ".#####.", "..###.."]),
];

/// The strip's pixel at this distance along it and across it, with the console held level.
pub fn color_at(frame: &Frame, along: usize, across: usize) -> Color {
    let segment = || {
        let (along, across) = (along.checked_sub(FIRST)?, across.checked_sub(MARGIN)?);
        let (lamp, rows) = ICONS.get(along / PITCH)?;
        let (x, y) = if frame.model == Model::Mono {
            (along % PITCH, across)
        } else {
            (across, along % PITCH)
        };
        match rows.get(y)?.as_bytes().get(x)? {
            b'#' => Some(*lamp),
            b'A' => Some(Lamp::System(SystemIcons::VOLUME_A)),
            b'B' => Some(Lamp::System(SystemIcons::VOLUME_B)),
            _ => None,
        }
    };
    let is_lit = |lamp| match lamp {
        Lamp::Power => true,
        Lamp::Battery => frame.is_battery_low,
        Lamp::System(icon) => frame.system_icons.contains(icon),
        Lamp::Program(icon) => frame.icons.contains(icon),
    };
    segment().map_or(GLASS, |lamp| if is_lit(lamp) { LIT } else { UNLIT })
}
