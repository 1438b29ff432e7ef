//! INT 14h: the serial port.

use v30mz::Word;
use ws_hw::bits::SerialStatus;
use ws_hw::port;

use super::call::{Arguments, Outcome, Pause, Progress};
use super::hooks;
use super::variables::{
    CANCEL_KEYS, KEYS_HELD, RECEIVE_TIMEOUT, SEND_TIMEOUT, SERIAL_IS_FAST, TICKS,
};
use crate::machine::Machine;
use crate::memory::Far;

const SUCCESS: u16 = 0;
const TIMED_OUT: u16 = 0x8101;
const OVERRUN: u16 = 0x8102;
const CANCELLED: u16 = 0x8103;
const XMODEM_CANCELLED: u16 = 0x8105;
const FOR_EVER: u16 = u16::MAX;

#[derive(Clone, Copy, PartialEq, Eq, num_enum::TryFromPrimitive)]
#[repr(u8)]
pub enum Function {
    Open = 0x00,
    Close = 0x01,
    SendChar = 0x02,
    ReceiveChar = 0x03,
    ReceiveWithTimeout = 0x04,
    SendString = 0x05,
    SendBlock = 0x06,
    ReceiveBlock = 0x07,
    SetTimeout = 0x08,
    SetBaudrate = 0x09,
    GetBaudrate = 0x0A,
    SetCancelKey = 0x0B,
    GetCancelKey = 0x0C,
    Xmodem = 0x0D,
}

/// Why a byte has not been moved.
enum Stop {
    NotYet,
    Failed(u16),
}

impl Function {
    pub fn call(
        self,
        machine: &mut Machine,
        arguments: Arguments,
        progress: &mut Progress,
    ) -> Outcome {
        let Arguments { bx, cx, ds_dx, .. } = arguments;
        if !progress.is_resumed {
            progress.mark = machine.get(TICKS) as u16;
        }
        let transfer = match self {
            Self::SendChar => send(machine, arguments.bl, progress).map(|()| SUCCESS),
            Self::SendString => send_block(machine, ds_dx, None, progress),
            Self::SendBlock => send_block(machine, ds_dx, Some(cx), progress),
            Self::ReceiveChar => {
                let timeout = machine.get(RECEIVE_TIMEOUT);
                receive(machine, timeout, progress).map(u16::from)
            }
            Self::ReceiveWithTimeout => receive(machine, cx, progress).map(u16::from),
            Self::ReceiveBlock => receive_block(machine, ds_dx, cx, progress),
            _ => {
                self.configure(machine, bx, cx);
                return Ok(());
            }
        };
        match transfer {
            Ok(result) | Err(Stop::Failed(result)) => machine.answer(result),
            Err(Stop::NotYet) => return Err(Pause::Poll),
        }
        if self == Self::ReceiveBlock {
            machine.registers[Word::Dx] = progress.done;
        }
        Ok(())
    }

    fn configure(self, machine: &mut Machine, bx: u16, cx: u16) {
        match self {
            Self::Open => {
                let mut status = SerialStatus::ON | SerialStatus::CLEAR_OVERRUN;
                status.set(SerialStatus::FAST, machine.get(SERIAL_IS_FAST));
                machine.output(port::SERIAL_STATUS, status.bits());
            }
            Self::Close => machine.output(port::SERIAL_STATUS, 0_u8),
            Self::SetTimeout => {
                machine.set(RECEIVE_TIMEOUT, bx);
                machine.set(SEND_TIMEOUT, cx);
            }
            Self::SetBaudrate => machine.set(SERIAL_IS_FAST, bx != 0),
            Self::GetBaudrate => machine.answer_with(SERIAL_IS_FAST),
            Self::SetCancelKey => {
                machine.answer_with(CANCEL_KEYS);
                machine.set(CANCEL_KEYS, bx);
            }
            Self::GetCancelKey => machine.answer_with(CANCEL_KEYS),
            _ => machine.refuse("comm_xmodem", XMODEM_CANCELLED),
        }
    }
}

pub fn start(machine: &mut Machine) {
    machine.set(SERIAL_IS_FAST, true);
    machine.set(RECEIVE_TIMEOUT, FOR_EVER);
    machine.set(SEND_TIMEOUT, FOR_EVER);
}

/// With no length, the block ends before its first zero.
fn send_block(
    machine: &mut Machine,
    block: Far,
    length: Option<u16>,
    progress: &mut Progress,
) -> Result<u16, Stop> {
    while progress.done < length.unwrap_or(u16::MAX) {
        match machine.read(block.plus(progress.done)) {
            0 if length.is_none() => break,
            byte => send(machine, byte, progress)?,
        }
        progress.done += 1;
    }
    Ok(SUCCESS)
}

fn receive_block(
    machine: &mut Machine,
    block: Far,
    length: u16,
    progress: &mut Progress,
) -> Result<u16, Stop> {
    let timeout = machine.get(RECEIVE_TIMEOUT);
    while progress.done < length {
        let byte = receive(machine, timeout, progress)?;
        machine.write(block.plus(progress.done), byte);
        progress.done += 1;
    }
    Ok(SUCCESS)
}

fn send(machine: &mut Machine, byte: u8, progress: &mut Progress) -> Result<(), Stop> {
    let timeout = machine.get(SEND_TIMEOUT);
    wait_for(machine, SerialStatus::READY, timeout, progress)?;
    machine.output(port::SERIAL_DATA, byte);
    Ok(())
}

fn receive(machine: &mut Machine, timeout: u16, progress: &mut Progress) -> Result<u8, Stop> {
    let status = status(machine);
    if status.contains(SerialStatus::OVERRUN) {
        let cleared = status | SerialStatus::CLEAR_OVERRUN;
        machine.output(port::SERIAL_STATUS, cleared.bits());
        return Err(Stop::Failed(OVERRUN));
    }
    wait_for(machine, SerialStatus::RECEIVED, timeout, progress)?;
    Ok(machine.input(port::SERIAL_DATA))
}

/// Each byte has the whole timeout. `progress.mark` is the tick at which its wait began.
fn wait_for(
    machine: &mut Machine,
    wanted: SerialStatus,
    timeout: u16,
    progress: &mut Progress,
) -> Result<(), Stop> {
    let now = machine.get(TICKS) as u16;
    if status(machine).contains(wanted) {
        progress.mark = now;
        return Ok(());
    }
    let cancel_keys = machine.get(CANCEL_KEYS);
    Err(
        if cancel_keys != 0 && machine.get(KEYS_HELD) & cancel_keys == cancel_keys {
            Stop::Failed(CANCELLED)
        } else if timeout != FOR_EVER && now.wrapping_sub(progress.mark) >= timeout {
            Stop::Failed(TIMED_OUT)
        } else {
            hooks::keep_ticking(machine);
            Stop::NotYet
        },
    )
}

fn status(machine: &mut Machine) -> SerialStatus {
    SerialStatus::from_bits_retain(machine.input(port::SERIAL_STATUS))
}
