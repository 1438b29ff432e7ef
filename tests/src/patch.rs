//! Patches that turn one ROM into another, in the plainest way that each format has.

/// One record for each byte that differs, and the size to cut it to.
pub fn ips(rom: &[u8], result: &[u8]) -> Vec<u8> {
    let offset = |at: usize| (at as u32).to_be_bytes()[1..].to_vec();
    let changes = result
        .iter()
        .enumerate()
        .filter(|&(at, byte)| rom.get(at) != Some(byte));
    let records = changes.flat_map(|(at, &byte)| [offset(at), vec![0, 1, byte]].concat());
    [
        b"PATCH".into(),
        records.collect(),
        b"EOF".into(),
        offset(result.len()),
    ]
    .concat()
}

/// The whole result, as one action.
pub fn bps(rom: &[u8], result: &[u8]) -> Vec<u8> {
    let body = [number(0), number((result.len() - 1) * 4 + 1), result.into()].concat();
    sealed(*b"BPS1", rom, result, &body)
}

/// One record for each run of bytes that differ.
pub fn ups(rom: &[u8], result: &[u8]) -> Vec<u8> {
    let byte = |bytes: &[u8], at| bytes.get(at).copied().unwrap_or_default();
    let changes: Vec<u8> = (0..rom.len().max(result.len()))
        .map(|at| byte(rom, at) ^ byte(result, at))
        .collect();
    let (mut body, mut skipped) = (Vec::new(), 0);
    for run in changes.split(|&it| it == 0) {
        if run.is_empty() {
            skipped += 1;
        } else {
            body.extend([&number(std::mem::take(&mut skipped)), run, &[0]].concat());
        }
    }
    sealed(*b"UPS1", rom, result, &body)
}

/// The body of a BPS or a UPS, with the sizes before it and the checksums after.
pub fn sealed(magic: [u8; 4], rom: &[u8], result: &[u8], body: &[u8]) -> Vec<u8> {
    let sum = |bytes| crc32fast::hash(bytes).to_le_bytes();
    let patch = [
        &magic[..],
        &number(rom.len()),
        &number(result.len()),
        body,
        &sum(rom),
        &sum(result),
    ]
    .concat();
    [&patch[..], &sum(&patch)].concat()
}

/// As BPS and UPS write it.
pub fn number(value: usize) -> Vec<u8> {
    match value.checked_sub(128) {
        None => vec![0x80 | value as u8],
        Some(rest) => [vec![(rest % 128) as u8], number(rest / 128)].concat(),
    }
}
