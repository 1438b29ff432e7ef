//! The fields of a save state, as CBOR. `console::State` is its only user.
//!
//! Inside `console`, which is optimised for speed, this would be a third of that crate's build.

#![expect(missing_docs, reason = "`docs/cartridges.md` describes the fields")]

use serde::{Deserialize, Serialize};
use v30mz::Cpu;
use ws_hw::HardwareState;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct State {
    pub program: Program,
    pub cpu: Cpu,
    pub hardware: HardwareState,
    pub is_vertical: bool,
    pub sound_offset: [f32; 2],
}

/// A `console::Identity`, as it is stored.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Program {
    pub name: String,
    pub files: Vec<String>,
    #[serde(with = "serde_bytes")]
    pub md5: [u8; 16],
    pub is_forced_flash: bool,
    pub patches: Vec<String>,
    #[serde(with = "serde_bytes")]
    pub unpatched_md5: Option<[u8; 16]>,
}

impl State {
    #[expect(clippy::missing_panics_doc, reason = "it cannot fail")]
    pub fn to_cbor(&self) -> Vec<u8> {
        let mut cbor = Vec::new();
        ciborium::into_writer(self, &mut cbor).expect("plain data fits in memory");
        cbor
    }

    /// An error is the cause, in words.
    pub fn from_cbor(cbor: &[u8]) -> Result<Self, String> {
        ciborium::from_reader(cbor).map_err(|error| match error {
            ciborium::de::Error::Semantic(_, cause) => cause,
            _ => "it holds no whole CBOR map".into(),
        })
    }
}
