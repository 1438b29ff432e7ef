//! The bytes of a replay. `docs/replays.md` describes them.

use std::io::{self, Read, Write};

use ws_hw::{Cartridge, Hardware, Keys, Memory, Orientation, Picture, Variant};

use crate::bytes;
use crate::core::console::Console;
use crate::core::hosted::{Game, Launch};
use crate::core::input::{FrameInput, RecordedInput, SerialBytes};
use crate::state::State;

pub const MAGIC: &[u8; 12] = b"WITCHREPLAY\0";
/// Each format only adds to the one before, so one reader serves all.
pub const VERSION: u16 = 3;
/// A chunk holds a second, near enough.
pub const FRAMES_PER_CHUNK: usize = 75;
pub const MAX_HOURS: u64 = 3;
pub const MAX_CHUNKS: u64 = MAX_HOURS * 60 * 60;
pub const MAX_FILE_SIZE: u64 = 64 << 20;
pub const MAX_UNPACKED_SIZE: u64 = 512 << 20;
/// A second in which the bus never rests takes up to 6 MiB.
const MAX_RECORD_SIZE: u32 = 8 << 20;

/// By their codes.
const VARIANTS: [Variant; 4] = [
    Variant::Mono,
    Variant::Color,
    Variant::Crystal,
    Variant::PocketChallenge,
];

const SPEAKER_BIT: u16 = 1 << 12;
const SERIAL_BIT: u16 = 1 << 13;
const SOUND_BUTTON_BIT: u16 = 1 << 14;
const ASSISTED_BIT: u16 = 1 << 15;

pub mod kind {
    /// Of the built-in game.
    pub const START: u8 = b'S';
    pub const NAMED_START: u8 = b'G';
    pub const PROGRAM: u8 = b'P';
    pub const CHUNK: u8 = b'R';
    pub const END: u8 = b'E';
}

/// Why a record could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadFault {
    CutOff,
    Damaged,
}

impl From<io::Error> for ReadFault {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::UnexpectedEof {
            Self::CutOff
        } else {
            Self::Damaged
        }
    }
}

/// A record is its kind, its length, its body, and the CRC-32 of the body.
pub fn write_record(output: &mut impl Write, kind: u8, body: &[u8]) -> io::Result<()> {
    files::check_size(body.len() as u64, MAX_RECORD_SIZE.into())?;
    output.write_all(&[kind])?;
    output.write_all(&(body.len() as u32).to_le_bytes())?;
    output.write_all(body)?;
    output.write_all(&crc32fast::hash(body).to_le_bytes())
}

/// Fills `body`, and returns the record's kind.
pub fn read_record(input: &mut impl Read, body: &mut Vec<u8>) -> Result<u8, ReadFault> {
    let (mut head, mut checksum) = ([0; 5], [0; 4]);
    input.read_exact(&mut head)?;
    let [kind, length @ ..] = head;
    let length = Some(u32::from_le_bytes(length)).filter(|&length| length <= MAX_RECORD_SIZE);
    body.resize(length.ok_or(ReadFault::Damaged)? as usize, 0);
    input.read_exact(body)?;
    input.read_exact(&mut checksum)?;
    (u32::from_le_bytes(checksum) == crc32fast::hash(body))
        .then_some(kind)
        .ok_or(ReadFault::Damaged)
}

/// What a replay's first record holds.
pub enum Header {
    Game(Start),
    Program(Box<State>),
}

impl Header {
    pub fn of(console: &Console) -> Self {
        if let Some(state) = State::of(console) {
            return Self::Program(Box::new(state));
        }
        let (hardware, hosting) = (console.hardware(), console.hosted());
        Self::Game(Start {
            name: hosting.map_or(Game::BUILT_IN, |it| it.game).name.into(),
            orientation: console.orientation(),
            variant: console.variant(),
            rules: hosting.map_or(0, |it| it.rules),
            launch: hosting.map(|it| it.launch).unwrap_or_default(),
            sram: hardware.memory(Memory::Sram).unwrap_or_default().into(),
            rom: hardware.cartridge().rom().to_vec(),
        })
    }

    /// Its record's kind and body.
    pub fn encode(&self) -> (u8, Vec<u8>) {
        match self {
            Self::Program(state) => (kind::PROGRAM, state.fields()),
            Self::Game(start) if start.name == Game::BUILT_IN.name => (kind::START, start.encode()),
            Self::Game(start) => {
                let mut body = vec![u8::from(start.orientation == Orientation::Vertical)];
                bytes::put_counted(&mut body, start.name.as_bytes());
                (kind::NAMED_START, [body, start.encode()].concat())
            }
        }
    }

    pub fn read(input: &mut impl Read) -> Result<Self, ReadFault> {
        let mut body = Vec::new();
        let header = match read_record(input, &mut body)? {
            kind::START => Start::decode(&body).map(Self::Game),
            kind::NAMED_START => Start::decode_named(&body).map(Self::Game),
            kind::PROGRAM => State::from_fields(&body)
                .map(Box::new)
                .map(Self::Program)
                .ok(),
            _ => None,
        };
        header.ok_or(ReadFault::Damaged)
    }
}

/// A game's console as it was switched on.
#[derive(Clone)]
pub struct Start {
    pub name: String,
    pub orientation: Orientation,
    pub variant: Variant,
    pub rules: u32,
    pub launch: Launch,
    pub sram: Vec<u8>,
    /// The film's DMA reads from it, and a later release's ROM may differ.
    pub rom: Vec<u8>,
}

impl Start {
    pub fn hardware(&self) -> Hardware {
        Hardware::new(self.variant, Cartridge::new(&self.rom, self.sram.clone()))
    }

    pub fn encode(&self) -> Vec<u8> {
        let mut body = Vec::from_iter(
            (0..)
                .zip(VARIANTS)
                .find(|&(_, it)| it == self.variant)
                .map(|(code, _)| code),
        );
        body.extend(self.rules.to_le_bytes());
        body.extend(self.launch);
        bytes::put_counted(&mut body, &self.sram);
        bytes::put_counted(&mut body, &self.rom);
        body
    }

    pub fn decode(mut body: &[u8]) -> Option<Self> {
        let body = &mut body;
        Some(Self {
            name: Game::BUILT_IN.name.into(),
            orientation: Game::BUILT_IN.orientation,
            variant: *VARIANTS.get(usize::from(bytes::u8(body)?))?,
            rules: bytes::u32(body)?,
            launch: bytes::array(body)?,
            sram: bytes::counted(body)?.to_vec(),
            rom: bytes::counted(body)?.to_vec(),
        })
    }

    fn decode_named(mut body: &[u8]) -> Option<Self> {
        let held = [Orientation::Horizontal, Orientation::Vertical];
        let orientation = *held.get(usize::from(bytes::u8(&mut body)?))?;
        let name = bytes::counted(&mut body).filter(|name| name.len() <= Game::LONGEST_NAME)?;
        Some(Self {
            name: str::from_utf8(name).ok()?.into(),
            orientation,
            ..Self::decode(body)?
        })
    }
}

/// Up to a second of play.
#[derive(Clone, Default)]
pub struct Chunk {
    pub keys: Vec<RecordedInput>,
    /// The two streams of the film.
    pub calls: Vec<u8>,
    pub sprites: Vec<u8>,
    /// Of the last picture.
    pub checksum: u32,
}

impl Chunk {
    pub fn clear(&mut self) {
        self.keys.clear();
        self.calls.clear();
        self.sprites.clear();
    }

    pub fn encode(&self, body: &mut Vec<u8>) {
        body.clear();
        body.push(self.keys.len() as u8);
        self.keys.iter().for_each(|input| encode_input(input, body));
        bytes::put_counted(body, &self.calls);
        bytes::put_counted(body, &self.sprites);
        body.extend(self.checksum.to_le_bytes());
    }

    pub fn decode(mut body: &[u8]) -> Option<Self> {
        let body = &mut body;
        let frames =
            bytes::u8(body).filter(|&frames| (1..=FRAMES_PER_CHUNK).contains(&frames.into()))?;
        Some(Self {
            keys: (0..frames)
                .map(|_| decode_input(body))
                .collect::<Option<_>>()?,
            calls: bytes::counted(body)?.to_vec(),
            sprites: bytes::counted(body)?.to_vec(),
            checksum: bytes::u32(body)?,
        })
    }
}

/// A word, and the number of any serial bytes and those.
fn encode_input(recorded: &RecordedInput, output: &mut Vec<u8>) {
    let input = &recorded.frame;
    let serial = input.serial.as_slice();
    let bits = input.keys.bits()
        | (u16::from(recorded.is_on_speaker) * SPEAKER_BIT)
        | (u16::from(input.is_assisted) * ASSISTED_BIT)
        | (u16::from(input.presses_sound_button) * SOUND_BUTTON_BIT)
        | (u16::from(!serial.is_empty()) * SERIAL_BIT);
    output.extend(bits.to_le_bytes());
    if !serial.is_empty() {
        output.push(serial.len() as u8);
        output.extend(serial);
    }
}

fn decode_input(input: &mut &[u8]) -> Option<RecordedInput> {
    let bits = bytes::u16(input)?;
    let length = match bits & SERIAL_BIT {
        0 => 0,
        _ => usize::from(bytes::u8(input)?),
    };
    let serial = input.split_off(..length);
    let frame = FrameInput {
        keys: Keys::from_bits(
            bits & !(ASSISTED_BIT | SOUND_BUTTON_BIT | SERIAL_BIT | SPEAKER_BIT),
        )?,
        is_assisted: bits & ASSISTED_BIT != 0,
        presses_sound_button: bits & SOUND_BUTTON_BIT != 0,
        serial: SerialBytes::first_of(serial.filter(|_| length <= SerialBytes::CAPACITY)?),
    };
    let is_on_speaker = bits & SPEAKER_BIT != 0;
    Some(RecordedInput {
        frame,
        is_on_speaker,
    })
}

/// The CRC-32 of the raw picture's palette words.
pub fn checksum(picture: &Picture) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    for y in 0..Picture::HEIGHT {
        let row: [_; Picture::WIDTH] =
            std::array::from_fn(|x| picture.pixel(x, y).word().to_le_bytes());
        hasher.update(row.as_flattened());
    }
    hasher.finalize()
}
