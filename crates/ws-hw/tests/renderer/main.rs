//! The fast renderer against a naive one, on random RAM and registers.
//!
//! The display draws with AVX-512 where the host has it, and `Video::picture` always in portable Rust.

mod naive;

use std::ops::Range;

use naive::Naive;
use proptest::prelude::*;
use ws_hw::bits::DisplayControl;
use ws_hw::{Bus, Cartridge, Color, Hardware, Model, Picture, VBLANK_LINE, address, port};

const SETUPS: [(Model, u8); 6] = [
    (Model::Mono, 0x00),
    (Model::Color, 0x60),
    (Model::Color, 0x80),
    (Model::Color, 0xA0),
    (Model::Color, 0xC0),
    (Model::Color, 0xE0),
];

/// Noise with many zeros in it, so that transparency has its say.
fn sparse_noise(mut state: u64, length: u32, zero_mask: u8) -> Vec<u8> {
    let mut next = || {
        state = state
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        (state >> 56) as u8
    };
    (0..length)
        .map(|_| if next() & zero_mask == 0 { next() } else { 0 })
        .collect()
}

fn is_picture_port(port: u8) -> bool {
    !(port::PANEL_CONTROL..port::SHADES).contains(&port)
}

fn latched_ports() -> impl Strategy<Value = u8> {
    prop_oneof![
        Just(port::DISPLAY_CONTROL),
        port::MAP_BASE..=port::SCREEN_2_Y
    ]
}

/// Random RAM and registers.
#[derive(Debug)]
struct Setup {
    model: Model,
    system_mode: u8,
    ram: Vec<u8>,
    ports: [u8; 0x40],
}

prop_compose! {
    fn setups()(
        (model, system_mode) in prop::sample::select(&SETUPS),
        seed: u64,
        zero_mask in prop::sample::select(&[0_u8, 1]),
        // A narrow band of rows crowds the sprites past their limit.
        sprite_rows in prop::sample::select(&[0xFF_u8, 0x1F, 0x87]),
        mut ports in prop::array::uniform::<_, 0x40>(any::<u8>()),
        layers_on in prop::sample::select(&[0_u8, 4, 7, 7]),
    ) -> Setup {
        let is_color = system_mode & 0x80 != 0;
        let size = if is_color { address::COLOR_RAM_SIZE } else { address::MONO_RAM_SIZE };
        ports[usize::from(port::DISPLAY_CONTROL)] |= layers_on;
        let mut setup = Setup { model, system_mode, ram: sparse_noise(seed, size, zero_mask), ports };
        let table = setup.sprite_table();
        setup.ram[table].iter_mut().skip(2).step_by(4).for_each(|y| *y &= sprite_rows);
        setup
    }
}

impl Setup {
    fn sprite_table(&self) -> Range<usize> {
        let start = 512 * usize::from(self.ports[usize::from(port::SPRITE_BASE)] & 0x3F);
        start % self.ram.len()..start % self.ram.len() + 512
    }

    /// The hardware at the end of a picture, with the sprite table being copied.
    fn start(&self) -> Hardware {
        let mut hardware = Hardware::new(self.model, Cartridge::none());
        hardware.write_port(port::SYSTEM_MODE, self.system_mode);
        hardware.write(0, &self.ram);
        for (port, value) in (0..).zip(self.ports) {
            if is_picture_port(port) {
                hardware.write_port(port, value);
            }
        }
        hardware.wait_line(VBLANK_LINE);
        hardware
    }

    fn row(&self, y: u8) -> Vec<Color> {
        let naive = Naive {
            ram: &self.ram,
            ports: self.ports,
            system_mode: self.system_mode,
        };
        naive.row(y.into())
    }
}

fn assert_shows(picture: &Picture, rows: Vec<Vec<Color>>) {
    assert_eq!(rows.len(), Picture::HEIGHT);
    for (y, row) in rows.into_iter().enumerate() {
        for (x, expected) in row.into_iter().enumerate() {
            assert_eq!(picture.pixel(x, y), expected, "at {x}, {y}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..witch_tests::seeded(100) })]

    #[test]
    fn the_fast_renderer_draws_what_the_naive_one_does(
        mut setup in setups(),
        changes in prop::collection::btree_map(0_u8..143, (latched_ports(), any::<u8>()), 0..6),
    ) {
        let mut hardware = setup.start();
        let (foreseen, mut undisturbed) = (hardware.video().picture(DisplayControl::empty()), hardware.clone());
        undisturbed.wait_line(VBLANK_LINE);
        prop_assert_eq!(&foreseen, undisturbed.picture());
        assert_shows(&foreseen, (0..VBLANK_LINE).map(|line| setup.row(line)).collect());
        let mut rows = Vec::new();
        for line in 0..VBLANK_LINE {
            hardware.wait_line(line);
            rows.push(setup.row(line));
            if let Some(&(port, value)) = changes.get(&line) {
                hardware.write_port(port, value);
                setup.ports[usize::from(port)] = value;
            }
        }
        hardware.wait_line(VBLANK_LINE);
        assert_shows(hardware.picture(), rows);
    }

    #[test]
    fn a_write_to_a_map_or_a_tile_shows_from_its_line_on_whatever_was_drawn_before(
        mut setup in setups(),
        writes in prop::collection::vec((prop_oneof![Just(0), 0..VBLANK_LINE], 0..4, any::<usize>(), any::<[u8; 4]>()), 1..24),
    ) {
        let mut hardware = setup.start();
        hardware.wait_line(VBLANK_LINE);
        let mut rows = Vec::new();
        for line in 0..VBLANK_LINE {
            hardware.wait_line(line);
            for &(_, kind, place, bytes) in writes.iter().filter(|write| write.0 == line) {
                let map = usize::from(setup.ports[usize::from(port::MAP_BASE)] >> (place & 4) & 15);
                let sprite = setup.sprite_table().start + place % 128 * 4;
                let tile = usize::from(setup.ram[sprite]) + usize::from(setup.ram[sprite + 1] & 1) * 256;
                let place = match kind {
                    0 => map * 2048 + place / 8 % 2048,
                    1 => address::TILES_2BPP as usize + tile * 16 + place / 128 % 16,
                    2 => address::TILES_4BPP as usize + tile * 32 + place / 128 % 32,
                    _ => place,
                };
                let place = (place % setup.ram.len().min(address::COLOR_PALETTES as usize)) & !3;
                if !setup.sprite_table().contains(&place) {
                    hardware.write(place as u32, &bytes);
                    setup.ram[place..][..4].copy_from_slice(&bytes);
                }
            }
            rows.push(setup.row(line));
        }
        hardware.wait_line(VBLANK_LINE);
        assert_shows(hardware.picture(), rows);
    }
}
