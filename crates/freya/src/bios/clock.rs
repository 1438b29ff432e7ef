//! INT 16h: the cartridge's clock and the console's two timers.

use ws_hw::bits::{Interrupts, TimerControl};
use ws_hw::{ClockState, port};

use super::{call::Arguments, hooks};
use crate::file::entry::DateTime;
use crate::machine::Machine;

const HOUR: usize = 4;
const NEW_YEAR_2000: DateTime = [0, 1, 1, 0, 0, 0, 0];

const AFTERNOON: u8 = 1 << 7;
const NOON: u8 = 12;
/// Bits of the chip's status.
const ALARM: u8 = 1 << 5;
const HOURS_24: u8 = 1 << 6;
/// The chip is on a slow wire: a command, and seven bytes.
const CYCLES_PER_TRANSFER: u32 = 8 * 64;

#[derive(Clone, Copy, PartialEq, Eq, num_enum::TryFromPrimitive)]
#[repr(u8)]
pub enum Function {
    Reset = 0x00,
    SetDatetime = 0x01,
    GetDatetime = 0x02,
    SetDatetimeStruct = 0x03,
    GetDatetimeStruct = 0x04,
    EnableAlarm = 0x05,
    DisableAlarm = 0x06,
    TimerEnable = 0x07,
    TimerDisable = 0x08,
    TimerGetCount = 0x09,
}

impl Function {
    pub fn call(self, machine: &mut Machine, arguments: Arguments) {
        let Arguments { bl, bh, ds_dx, .. } = arguments;
        let field = usize::from(arguments.bx);
        let timer = Timer(arguments.al & 1);
        match self {
            Self::Reset => {
                set_alarm(machine, None);
                set_time(machine, NEW_YEAR_2000);
            }
            Self::SetDatetime => {
                let mut time = now(machine);
                if let Some(value) = time.get_mut(field) {
                    *value = arguments.cl;
                    set_time(machine, time);
                }
            }
            Self::GetDatetime => {
                let time = now(machine);
                machine.answer(time.get(field).copied().unwrap_or(0));
            }
            Self::SetDatetimeStruct => {
                let time = machine.read_array(ds_dx);
                set_time(machine, time);
            }
            Self::GetDatetimeStruct => {
                let time = now(machine);
                machine.write_bytes(ds_dx, &time);
            }
            Self::EnableAlarm => set_alarm(machine, Some([bl, bh])),
            Self::DisableAlarm => set_alarm(machine, None),
            Self::TimerEnable => {
                timer.control(machine, TimerControl::empty());
                machine.output(port::TIMER_RELOADS + timer.offset(), arguments.cx);
                let mut control = TimerControl::LINE_RUNS;
                control.set(TimerControl::LINE_REPEATS, bl & 1 != 0);
                timer.control(machine, control);
                hooks::enable(machine, timer.source(), true);
            }
            Self::TimerDisable => {
                timer.control(machine, TimerControl::empty());
                hooks::enable(machine, timer.source(), false);
            }
            Self::TimerGetCount => {
                machine.answer_from_port::<u16>(port::TIMER_COUNTERS + timer.offset());
            }
        }
    }
}

/// 0 counts lines, and 1 frames.
#[derive(Clone, Copy)]
struct Timer(u8);

impl Timer {
    /// From the line timer's ports to its own, and from that one's control bits to its own.
    fn offset(self) -> u8 {
        2 * self.0
    }

    fn source(self) -> Interrupts {
        [Interrupts::LINE_TIMER, Interrupts::FRAME_TIMER][usize::from(self.0)]
    }

    fn control(self, machine: &mut Machine, as_for_lines: TimerControl) {
        let both = TimerControl::LINE_RUNS | TimerControl::LINE_REPEATS;
        let [mask, bits] = [both, as_for_lines].map(|control| control.bits() << self.offset());
        machine.output_bits(port::TIMER_CONTROL, mask, bits);
    }
}

pub fn start(machine: &mut Machine) {
    set_alarm(machine, None);
}

pub fn now(machine: &mut Machine) -> DateTime {
    let chip = chip(machine);
    let hour = chip.date_time[HOUR];
    let mut time = chip.date_time.map(from_bcd);
    time[HOUR] = from_bcd(hour & !AFTERNOON) % NOON + if hour & AFTERNOON == 0 { 0 } else { NOON };
    time
}

fn set_time(machine: &mut Machine, time: DateTime) {
    let mut chip = chip(machine);
    chip.status |= HOURS_24;
    chip.date_time = time.map(to_bcd);
    machine.hardware.set_real_time_clock(chip);
}

fn set_alarm(machine: &mut Machine, hour_and_minute: Option<[u8; 2]>) {
    let time = now(machine);
    machine.hardware.set_real_time_clock(ClockState {
        date_time: time.map(to_bcd),
        status: HOURS_24 | hour_and_minute.map_or(0, |_| ALARM),
        alarm: hour_and_minute.unwrap_or_default().map(to_bcd),
    });
}

fn chip(machine: &mut Machine) -> ClockState {
    machine.cycles += CYCLES_PER_TRANSFER;
    machine.hardware.real_time_clock().unwrap_or_default()
}

pub fn from_bcd(digits: u8) -> u8 {
    (digits >> 4) * 10 + (digits & 0xF)
}

fn to_bcd(value: u8) -> u8 {
    (value / 10 % 10) << 4 | (value % 10)
}
