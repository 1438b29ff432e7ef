//! Names for addresses.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use files::printable;

/// An address further than this from the label before it has no name.
const REACH: u32 = 0x800;
/// Below the end of the usual vectors, a constant is more likely a count than an address.
const FIRST_VARIABLE: u32 = 0x100;

/// The names of a program's code and variables. Its clones share them.
#[derive(Clone, Debug, Default)]
pub struct Symbols(Arc<Table>);

#[derive(Clone, Debug, Default)]
struct Table {
    addresses: BTreeMap<String, u32>,
    /// By their names in lower case. It is `None` where two differ only in case.
    folded: HashMap<String, Option<u32>>,
    labels: BTreeMap<u32, String>,
    constants: HashMap<u32, String>,
}

pub struct Symbol {
    pub name: String,
    pub address: u32,
    /// Otherwise it is a constant, which may be no address at all.
    pub is_label: bool,
}

impl Symbols {
    /// Of two with one name or one address, the first counts.
    pub(crate) fn new(symbols: Vec<Symbol>) -> Self {
        let mut table = Table::default();
        for Symbol {
            name,
            address,
            is_label,
        } in symbols
        {
            let name = printable(name);
            table.addresses.entry(name.clone()).or_insert(address);
            let folded = table
                .folded
                .entry(name.to_lowercase())
                .or_insert(Some(address));
            folded.take_if(|other| *other != address);
            if is_label {
                table.labels.entry(address).or_insert(name);
            } else if address >= FIRST_VARIABLE {
                table.constants.entry(address).or_insert(name);
            }
        }
        Self(Arc::new(table))
    }

    /// These and the others, which count where the two differ.
    pub(crate) fn and(self, others: &Self) -> Self {
        let (mut table, others) = (Arc::unwrap_or_clone(self.0), Table::clone(&others.0));
        table.addresses.extend(others.addresses);
        table.folded.extend(others.folded);
        table.labels.extend(others.labels);
        table.constants.extend(others.constants);
        Self(Arc::new(table))
    }

    /// The linear address of a name. Its letter case matters only where it tells two apart.
    pub fn address_of(&self, name: &str) -> Option<u32> {
        let exact = self.0.addresses.get(name).copied();
        exact.or_else(|| *self.0.folded.get(&name.to_lowercase())?)
    }

    /// All of them, sorted.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.addresses.keys().map(String::as_str)
    }

    /// The name of just this address.
    pub fn name_at(&self, address: u32) -> Option<&str> {
        let label = self.0.labels.get(&address);
        label.or(self.0.constants.get(&address)).map(String::as_str)
    }

    /// The name that an address has or closely follows, and its distance from that.
    pub fn nearest(&self, address: u32) -> Option<(&str, u32)> {
        let exact = self.name_at(address).map(|name| (name, 0));
        exact.or_else(|| {
            let (start, name) = self.0.labels.range(..address).next_back()?;
            (address - start < REACH).then_some((name.as_str(), address - start))
        })
    }

    /// Such as `draw` or `draw+0x1C`.
    pub fn describe(&self, address: u32) -> Option<String> {
        self.nearest(address).map(|(name, offset)| match offset {
            0 => name.to_owned(),
            1..10 => format!("{name}+{offset}"),
            _ => format!("{name}+0x{offset:X}"),
        })
    }

    /// Such as `F000:0120 (draw+4)`.
    pub fn place(&self, segment: u16, offset: u16) -> String {
        let name = self.describe(v30mz::linear(segment, offset));
        let name = name.map_or_else(String::new, |name| format!(" ({name})"));
        format!("{segment:04X}:{offset:04X}{name}")
    }
}
