//! INT 18h: the banks of SRAM and flash.

use alloc::{vec, vec::Vec};

use ws_hw::port;

use super::call::Arguments;
use crate::machine::Machine;
use crate::machine::bank::{BANK_SIZE, Bank};
use crate::memory::Far;

const WINDOW_PORTS: [u8; 3] = [port::SRAM_BANK, port::ROM_BANK_0, port::ROM_BANK_1];
const SUCCESS: u16 = 0;

#[derive(Clone, Copy, PartialEq, Eq, num_enum::TryFromPrimitive)]
#[repr(u8)]
pub enum Function {
    SetMap = 0x00,
    GetMap = 0x01,
    ReadByte = 0x02,
    WriteByte = 0x03,
    ReadWord = 0x04,
    WriteWord = 0x05,
    ReadBlock = 0x06,
    WriteBlock = 0x07,
    FillBlock = 0x08,
    EraseFlash = 0x09,
}

impl Function {
    pub fn call(self, machine: &mut Machine, arguments: Arguments) {
        let Arguments { cl, cx, dx, .. } = arguments;
        let window = WINDOW_PORTS.get(usize::from(arguments.bl));
        let bank = Bank::numbered(arguments.bx);
        match (self, window) {
            (Self::SetMap, Some(&port)) => machine.output(port, cl),
            (Self::GetMap, Some(&port)) => machine.answer_from_port::<u8>(port),
            (Self::SetMap | Self::GetMap, None) => {}
            (Self::ReadByte, _) => {
                let byte: u8 = machine.with_bank(bank, |machine| machine.read(Far::sram(dx)));
                machine.answer(byte);
            }
            (Self::ReadWord, _) => {
                let word: u16 = machine.with_bank(bank, |machine| machine.read(Far::sram(dx)));
                machine.answer(word);
            }
            (Self::WriteByte, _) => machine.write_bank(bank, dx, &[cl]),
            (Self::WriteWord, _) => machine.write_bank(bank, dx, &cx.to_le_bytes()),
            (Self::ReadBlock, _) => {
                let bytes = machine.read_bank(bank, dx, cx.into());
                machine.write_bytes(arguments.ds_si, &bytes);
            }
            (Self::WriteBlock, _) => {
                let bytes: Vec<u8> = machine.read_bytes(arguments.ds_si, cx.into());
                machine.write_bank(bank, dx, &bytes);
                machine.answer(SUCCESS);
            }
            (Self::FillBlock, _) => {
                let length = if cx == 0 { BANK_SIZE } else { cx.into() };
                machine.write_bank(bank, dx, &vec![arguments.al; length]);
            }
            (Self::EraseFlash, _) => machine.erase_flash(Bank::Flash(arguments.bl)),
        }
    }
}
