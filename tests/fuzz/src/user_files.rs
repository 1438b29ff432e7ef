//! Archives, patches and other emulators' saves.

use std::io::Read;

use console::open::{Request, patch};
use flate2::read::ZlibEncoder;
use session::saves::foreign;
use witch_tests::patch::{ips, number, sealed};
use ws_hw::Memory;

use crate::{Target, files};

const ROM: &[u8] = b"The bytes that each patch is for.";

pub const ARCHIVE: Target = Target {
    name: "archive",
    run: |input| {
        let folder = tempfile::tempdir().unwrap();
        let files = [folder.path().join("a.7z")];
        std::fs::write(&files[0], input).unwrap();
        Request::new(&files, &drop).open().is_ok()
    },
    seeds: || {
        let mut seeds = files("tests/fixtures/7z", "7z");
        seeds.retain(|it| (ARCHIVE.run)(it));
        seeds
    },
};

/// An input is an IPS, or else a letter for the format and the body of a BPS or a UPS.
pub const PATCH: Target = Target {
    name: "patch",
    run: |input| {
        let patch = match input {
            [b'B', body @ ..] => sealed(*b"BPS1", ROM, &ROM.repeat(2), body),
            [b'U', body @ ..] => sealed(*b"UPS1", ROM, &ROM.repeat(2), body),
            _ => input.into(),
        };
        patch::apply(&patch, ROM).is_ok()
    },
    seeds: || {
        let whole = |kind| number((ROM.len() - 1) * 4 + kind);
        let copied = |kind| [b"B".into(), number(0), whole(0), whole(kind), number(0)].concat();
        let changed = [b"U", &number(ROM.len())[..], ROM, &[0]].concat();
        vec![ips(ROM, b"Other bytes"), copied(2), copied(3), changed]
    },
};

pub const SAVE: Target = Target {
    name: "save",
    run: |input| {
        let unpacked = foreign::unpack(input).ok().flatten();
        foreign::trim(
            unpacked.as_deref().unwrap_or(input),
            Memory::CartridgeEeprom,
            128,
        )
        .len()
            == 128
    },
    seeds: || {
        let mut chunk = Vec::new();
        ZlibEncoder::new(&[7; 64][..], <_>::default())
            .read_to_end(&mut chunk)
            .unwrap();
        let chunk = [&(chunk.len() as u32).to_le_bytes()[..], &chunk].concat();
        let header = [
            &b"#RZIPv\x01#"[..],
            &64_u32.to_le_bytes(),
            &128_u64.to_le_bytes(),
        ]
        .concat();
        vec![[header, chunk.repeat(2)].concat(), vec![7; 140]]
    },
};
