//! Which console is emulated.

/// A model of the console.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Model {
    /// The first WonderSwan: 16 KiB of RAM, eight shades, no DMA.
    Mono,
    /// The WonderSwan Color. It starts in mono mode.
    Color,
}

/// A console that has the chip of one of the [`Model`]s.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Variant {
    /// The first WonderSwan.
    Mono,
    /// The WonderSwan Color.
    Color,
    /// The SwanCrystal: a Color with another panel.
    Crystal,
    /// Benesse's Pocket Challenge V2: the mono model with other keys, and with no EEPROM or icons.
    /// Its cartridges have the KARNAK mapper.
    PocketChallenge,
}

impl Variant {
    /// Whose programs it runs.
    pub fn model(self) -> Model {
        match self {
            Self::Mono | Self::PocketChallenge => Model::Mono,
            Self::Color | Self::Crystal => Model::Color,
        }
    }
}

impl From<Model> for Variant {
    fn from(model: Model) -> Self {
        match model {
            Model::Mono => Self::Mono,
            Model::Color => Self::Color,
        }
    }
}

/// To follow "the" in a sentence.
impl core::fmt::Display for Variant {
    fn fmt(&self, formatter: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        formatter.write_str(match self {
            Self::Mono => "mono model",
            Self::Color => "Color",
            Self::Crystal => "SwanCrystal",
            Self::PocketChallenge => "Pocket Challenge V2",
        })
    }
}
