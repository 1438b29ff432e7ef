//! Small cartridges, put together from pieces of machine code.

type Code = &'static [u8];

const SIZE: usize = 128 << 10;
/// The code is in the last KiB, at FFC0:0000.
const CODE_SPACE: usize = 1024;
const SAVE_IN_FOOTER: usize = 11;
const CLOCK_IN_FOOTER: usize = 13;

/// The footer's flag for the usual ROM.
pub const FAST_AND_WIDE: u8 = 0x04;
/// The footer's code for 32 KiB of SRAM, which some emulators take for 8 KiB.
pub const SRAM: u8 = 0x01;
/// The footer's code for 128 bytes of EEPROM.
pub const EEPROM: u8 = 0x10;

/// A cartridge to make. Its size code and its checksum are left at zero.
#[derive(Clone, Copy)]
pub struct Cartridge {
    /// Run one after another.
    pub code: &'static [Code],
    /// The footer's code for the save memory.
    pub save: u8,
    /// What the footer says.
    pub uses_color: bool,
    /// What the footer says.
    pub is_vertical: bool,
    /// What the footer says.
    pub has_clock: bool,
}

/// Its picture and its sound depend on its SRAM, and on every key that it has been given.
pub const PROBE: Cartridge = Cartridge {
    code: &[START, PLAY],
    save: SRAM,
    uses_color: true,
    is_vertical: false,
    has_clock: false,
};

/// The same with a clock, which it depends on too.
pub const CLOCK_PROBE: Cartridge = Cartridge {
    code: &[START, READ_CLOCK, PLAY],
    has_clock: true,
    ..PROBE
};

impl Cartridge {
    /// The contents of its file.
    pub fn image(self) -> Vec<u8> {
        let mut image = vec![0xFF; SIZE - CODE_SPACE];
        image.extend(self.code.concat());
        image.resize(SIZE - 16, 0xFF);
        let flags = FAST_AND_WIDE | u8::from(self.is_vertical);
        let mut footer = footer((0xFFC0, 0), self.uses_color, flags);
        (footer[SAVE_IN_FOOTER], footer[CLOCK_IN_FOOTER]) = (self.save, self.has_clock.into());
        image.extend(footer);
        image
    }
}

/// That of a cartridge with no save memory and no clock, which starts at this segment and offset.
pub fn footer((segment, offset): (u16, u16), uses_color: bool, flags: u8) -> Vec<u8> {
    let jump = [&[0xEA][..], &offset.to_le_bytes(), &segment.to_le_bytes()].concat();
    [
        jump,
        vec![0, 0, uses_color.into(), 0, 0, 0, 0, flags, 0, 0, 0],
    ]
    .concat()
}

/// `mov al, value` and `out port, al`.
pub fn out(port: u8, value: u8) -> [u8; 4] {
    [0xB0, value, 0xE6, port]
}

/// Points ES at the SRAM, counts the boot in its first byte, and starts the sum in DX with that.
#[rustfmt::skip]
pub const START: Code = &[
    0x31, 0xC9,                         // xor cx, cx
    0x8E, 0xD9,                         // mov ds, cx
    0x68, 0x00, 0x10,                   // push 0x1000
    0x07,                               // pop es
    0x26, 0xFE, 0x06, 0x00, 0x00,       // inc byte [es:0]
    0x26, 0x8B, 0x16, 0x00, 0x00,       // mov dx, [es:0]
];

/// Adds one to the first word of a cartridge EEPROM of 128 bytes.
#[rustfmt::skip]
pub const COUNT_IN_EEPROM: Code = &[
    0xB8, 0x30, 0x01,                   // mov ax, 0x130
    0xE7, 0xC6,                         // out 0xC6, ax
    0xB0, 0x40,                         // mov al, 0x40
    0xE6, 0xC8,                         // out 0xC8, al
    0xB1, 0xFF,                         // mov cl, 255
    0xE2, 0xFE,                         // loop $
    0xB8, 0x80, 0x01,                   // mov ax, 0x180
    0xE7, 0xC6,                         // out 0xC6, ax
    0xB0, 0x10,                         // mov al, 0x10
    0xE6, 0xC8,                         // out 0xC8, al
    0xB1, 0xFF,                         // mov cl, 255
    0xE2, 0xFE,                         // loop $
    0xE5, 0xC4,                         // in ax, 0xC4
    0x40,                               // inc ax
    0xE7, 0xC4,                         // out 0xC4, ax
    0xB8, 0x40, 0x01,                   // mov ax, 0x140
    0xE7, 0xC6,                         // out 0xC6, ax
    0xB0, 0x20,                         // mov al, 0x20
    0xE6, 0xC8,                         // out 0xC8, al
];

/// Adds one to the first word of the console's EEPROM.
#[rustfmt::skip]
pub const COUNT_IN_CONSOLE: Code = &[
    0xB8, 0x30, 0x01,                   // mov ax, 0x130
    0xE7, 0xBC,                         // out 0xBC, ax
    0xB0, 0x40,                         // mov al, 0x40
    0xE6, 0xBE,                         // out 0xBE, al
    0xB1, 0xFF,                         // mov cl, 255
    0xE2, 0xFE,                         // loop $
    0xB8, 0x80, 0x01,                   // mov ax, 0x180
    0xE7, 0xBC,                         // out 0xBC, ax
    0xB0, 0x10,                         // mov al, 0x10
    0xE6, 0xBE,                         // out 0xBE, al
    0xB1, 0xFF,                         // mov cl, 255
    0xE2, 0xFE,                         // loop $
    0xE5, 0xBA,                         // in ax, 0xBA
    0x40,                               // inc ax
    0xE7, 0xBA,                         // out 0xBA, ax
    0xB8, 0x40, 0x01,                   // mov ax, 0x140
    0xE7, 0xBC,                         // out 0xBC, ax
    0xB0, 0x20,                         // mov al, 0x20
    0xE6, 0xBE,                         // out 0xBE, al
];

/// Copies the date and time to bytes 4 to 10 of the SRAM, and adds them to the sum.
#[rustfmt::skip]
pub const READ_CLOCK: Code = &[
    0xB0, 0x15,                         // mov al, 0x15
    0xE6, 0xCA,                         // out 0xCA, al
    0xBF, 0x04, 0x00,                   // mov di, 4
    0xB1, 0xFF,                         // mov cl, 255
    0xE2, 0xFE,                         // loop $
    0xE4, 0xCB,                         // in al, 0xCB
    0xAA,                               // stosb
    0x00, 0xC2,                         // add dl, al
    0x83, 0xFF, 0x0B,                   // cmp di, 11
    0x72, 0xF2,                         // jb $-12
];

/// Each frame, notes the keys in bytes 2 and 3 of the SRAM, adds them and one to the sum, and
/// makes that the backdrop and the pitch of a tone.
#[rustfmt::skip]
pub const PLAY: Code = &[
    0xB0, 0x80,                         // mov al, 0x80
    0xE6, 0x60,                         // out 0x60, al
    0xB0, 0x01,                         // mov al, 1
    0xE6, 0x14,                         // out 0x14, al
    0xE6, 0x90,                         // out 0x90, al
    0xC7, 0x06, 0x00, 0x00, 0xFF, 0xFF, // mov word [0], 0xFFFF
    0xB0, 0xFF,                         // mov al, 0xFF
    0xE6, 0x88,                         // out 0x88, al
    0xB0, 0x09,                         // mov al, 9
    0xE6, 0x91,                         // out 0x91, al
    0xB0, 0x40,                         // mov al, 0x40
    0xE6, 0xB2,                         // out 0xB2, al
    0xF4,                               // hlt
    0xB0, 0x40,                         // mov al, 0x40
    0xE6, 0xB6,                         // out 0xB6, al
    0xE6, 0xB5,                         // out 0xB5, al
    0xE4, 0xB5,                         // in al, 0xB5
    0x24, 0x0F,                         // and al, 0x0F
    0xD0, 0xE8,                         // shr al, 1
    0x88, 0xC7,                         // mov bh, al
    0xB0, 0x10,                         // mov al, 0x10
    0xE6, 0xB5,                         // out 0xB5, al
    0xE4, 0xB5,                         // in al, 0xB5
    0xC0, 0xE0, 0x04,                   // shl al, 4
    0x88, 0xC3,                         // mov bl, al
    0xB0, 0x20,                         // mov al, 0x20
    0xE6, 0xB5,                         // out 0xB5, al
    0xE4, 0xB5,                         // in al, 0xB5
    0x24, 0x0F,                         // and al, 0x0F
    0x08, 0xC3,                         // or bl, al
    0x26, 0x09, 0x1E, 0x02, 0x00,       // or [es:2], bx
    0xF9,                               // stc
    0x11, 0xDA,                         // adc dx, bx
    0x89, 0x16, 0x00, 0xFE,             // mov [0xFE00], dx
    0x89, 0xD0,                         // mov ax, dx
    0x80, 0xCC, 0x07,                   // or ah, 7
    0xE7, 0x80,                         // out 0x80, ax
    0xEB, 0xC7,                         // jmp $-55
];
