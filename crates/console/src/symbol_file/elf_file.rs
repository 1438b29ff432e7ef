//! The symbol table of an ELF file.

use elf::abi::{ET_REL, SHF_EXECINSTR, SHF_WRITE, SHN_ABS, SHN_UNDEF, SHT_SYMTAB, STT_FUNC};
use elf::endian::AnyEndian;
use elf::section::SectionHeader;
use elf::symbol::SymbolTable;
use elf::{ElfBytes, ParseError};
use ws_hw::address;

use super::layout::Layout;
use crate::core::symbols::Symbol;

const LONGEST_NAME: usize = 255;
/// No more sections than this are looked for in the ROM.
const MOST_SEARCHES: usize = 64;
/// The Wonderful toolchain has such twins of a symbol for its segment.
const SEGMENT_MARKS: [char; 3] = ['!', '&', '$'];

pub fn read(bytes: &[u8], layout: &Layout<'_>, most: usize) -> Result<Vec<Symbol>, ParseError> {
    let file = ElfBytes::<AnyEndian>::minimal_parse(bytes)?;
    let sections: Vec<_> = file.section_headers().into_iter().flatten().collect();
    let Some(table) = sections.iter().find(|it| it.sh_type == SHT_SYMTAB) else {
        return Ok(Vec::new());
    };
    let names = sections.get(table.sh_link as usize);
    let names = file
        .section_data(names.ok_or(ParseError::BadOffset(table.sh_link.into()))?)?
        .0;
    let table = SymbolTable::new(
        file.ehdr.endianness,
        file.ehdr.class,
        file.section_data(table)?.0,
    );
    let starts = starts(&file, &sections, layout);

    // The other types name files and sections.
    let symbols = table
        .iter()
        .filter(|it| it.st_symtype() <= STT_FUNC && it.st_shndx != SHN_UNDEF);
    let symbols = symbols.filter_map(|symbol| {
        let name = names.get(symbol.st_name as usize..)?;
        let length = name
            .iter()
            .take(LONGEST_NAME + 1)
            .position(|&byte| byte == 0)?;
        let name = String::from_utf8_lossy(&name[..length]).into_owned();
        let is_label = symbol.st_shndx != SHN_ABS;
        let mut address = symbol.st_value;
        if is_label {
            let index = usize::from(symbol.st_shndx);
            let section = sections.get(index)?;
            let inside = address
                .checked_sub(section.sh_addr)
                .filter(|&it| it <= section.sh_size);
            // Some linkers count from the section's start, as an object file does.
            let offset = inside
                .filter(|_| file.ehdr.e_type != ET_REL)
                .unwrap_or(address);
            address = offset.wrapping_add(starts[index].into());
        }
        let is_wanted = !name.is_empty() && !name.ends_with(SEGMENT_MARKS);
        is_wanted.then(|| Symbol {
            name,
            address: linear(address),
            is_label,
        })
    });
    Ok(symbols.take(most).collect())
}

/// Where each section is in memory. If no code is linked for the ROM's addresses, they are all
/// offsets in their segments, and the code is found by its bytes.
fn starts(
    file: &ElfBytes<'_, AnyEndian>,
    sections: &[SectionHeader],
    layout: &Layout<'_>,
) -> Vec<u32> {
    let has = |section: &SectionHeader, flag: u32| section.sh_flags & u64::from(flag) != 0;
    let is_in_rom =
        |it: &SectionHeader| has(it, SHF_EXECINSTR) && linear(it.sh_addr) >= address::ROM_0;
    let is_linear = sections.iter().any(is_in_rom);
    let start = |(index, section): (usize, &SectionHeader)| {
        let own = linear(section.sh_addr);
        if is_linear {
            return own;
        }
        let is_constant = has(section, SHF_EXECINSTR) || !has(section, SHF_WRITE);
        let bytes = file
            .section_data(section)
            .ok()
            .filter(|_| is_constant && index < MOST_SEARCHES);
        bytes
            .and_then(|(bytes, _)| layout.find(bytes))
            .unwrap_or(layout.variable(own))
    };
    sections.iter().enumerate().map(start).collect()
}

/// The bits above these may hold a bank.
fn linear(address: u64) -> u32 {
    address as u32 % address::END
}
