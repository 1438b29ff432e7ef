//! INT 15h: the sound ports.

use ws_hw::port;

use super::{call::Arguments, variables::WAVES};
use crate::machine::Machine;

const CHANNELS: u8 = 4;
const WAVE_SIZE: u16 = 16;
const WAVE_ALIGNMENT: u16 = 64;

#[derive(Clone, Copy, PartialEq, Eq, num_enum::TryFromPrimitive)]
#[repr(u8)]
pub enum Function {
    Init = 0x00,
    SetChannel = 0x01,
    GetChannel = 0x02,
    SetOutput = 0x03,
    GetOutput = 0x04,
    SetWave = 0x05,
    SetPitch = 0x06,
    GetPitch = 0x07,
    SetVolume = 0x08,
    GetVolume = 0x09,
    SetSweep = 0x0A,
    GetSweep = 0x0B,
    SetNoise = 0x0C,
    GetNoise = 0x0D,
    GetRandom = 0x0E,
}

impl Function {
    pub fn call(self, machine: &mut Machine, arguments: Arguments) {
        let Arguments { bl, bx, cl, .. } = arguments;
        let channel = arguments.al % CHANNELS;
        let (pitch, volume) = (port::PITCH + 2 * channel, port::VOLUME + channel);
        match self {
            Self::Init => init(machine),
            Self::SetChannel => machine.output(port::SOUND_CONTROL, bl),
            Self::GetChannel => machine.answer_from_port::<u8>(port::SOUND_CONTROL),
            Self::SetOutput => machine.output(port::SOUND_OUTPUT, bl),
            Self::GetOutput => machine.answer_from_port::<u8>(port::SOUND_OUTPUT),
            Self::SetWave => {
                let wave = WAVES.element(channel.into(), WAVE_SIZE);
                machine.copy(arguments.ds_dx, wave, WAVE_SIZE.into());
            }
            Self::SetPitch => machine.output(pitch, bx),
            Self::GetPitch => machine.answer_from_port::<u16>(pitch),
            Self::SetVolume => machine.output(volume, bl),
            Self::GetVolume => machine.answer_from_port::<u8>(volume),
            Self::SetSweep => machine.output(port::SWEEP_AMOUNT, u16::from_le_bytes([bl, cl])),
            Self::GetSweep => machine.answer_from_port::<u16>(port::SWEEP_AMOUNT),
            Self::SetNoise => machine.output(port::NOISE_CONTROL, bl),
            Self::GetNoise => machine.answer_from_port::<u8>(port::NOISE_CONTROL),
            Self::GetRandom => machine.answer_from_port::<u16>(port::NOISE_REGISTER),
        }
    }
}

pub fn init(machine: &mut Machine) {
    let switches = [port::SOUND_CONTROL, port::SOUND_OUTPUT, port::VOICE_LEVEL];
    for port in switches.into_iter().chain(port::PITCH..port::WAVE_BASE) {
        machine.output(port, 0_u8);
    }
    machine.output(port::WAVE_BASE, (WAVES.offset / WAVE_ALIGNMENT) as u8);
    machine.write_bytes(WAVES, &[0; WAVE_ALIGNMENT as usize]);
}
