//! The cartridge's ports: which of its parts answers each.

use super::Cartridge;
use crate::bits::Interrupts;
use crate::port;

const WIDE_BANKS_END: u8 = port::WIDE_ROM_BANK_1 + 2;

enum Part {
    Banks,
    Eeprom,
    Clock,
    Karnak,
}

impl Cartridge {
    fn part_at(&self, port: u8) -> Option<Part> {
        match port {
            port::LINEAR_BANK..=port::ROM_BANK_1 => Some(Part::Banks),
            port::CARTRIDGE_EEPROM_DATA..=port::CARTRIDGE_EEPROM_CONTROL => {
                self.eeprom.is_some().then_some(Part::Eeprom)
            }
            port::CLOCK_CONTROL | port::CLOCK_DATA => self.rtc.is_some().then_some(Part::Clock),
            port::PIN_DIRECTIONS..WIDE_BANKS_END => {
                self.has_mapper_2003_ports.then_some(Part::Banks)
            }
            port::KARNAK_TIMER..=port::KARNAK_SAMPLE => self.karnak.map(|_| Part::Karnak),
            _ => None,
        }
    }

    pub(crate) fn has_port(&self, port: u8) -> bool {
        self.part_at(port).is_some()
    }

    pub(crate) fn read_port(&mut self, port: u8, now: u64) -> Option<u8> {
        Some(match self.part_at(port)? {
            Part::Banks => self.banks.read(port),
            Part::Eeprom => self.eeprom.as_ref()?.read(port, now),
            Part::Clock => self.rtc.as_mut()?.read(port, now),
            Part::Karnak => self.karnak?.read(port),
        })
    }

    pub(crate) fn write_port(&mut self, port: u8, value: u8, now: u64, times_writes: bool) {
        match (self.part_at(port), &mut self.eeprom, &mut self.rtc) {
            (Some(Part::Banks), ..) => {
                self.banks.write(port, value);
                self.map_windows();
            }
            (Some(Part::Eeprom), Some(eeprom), _) => eeprom.write(port, value, now, times_writes),
            (Some(Part::Clock), _, Some(rtc)) => rtc.write(port, value, now),
            (Some(Part::Karnak), ..) => self
                .karnak
                .iter_mut()
                .for_each(|it| it.write(port, value, now)),
            _ => {}
        }
    }

    /// The level interrupt that the clock or the timer asserts now, if any.
    #[inline]
    pub(crate) fn levels(&mut self, now: u64) -> Interrupts {
        if self.rtc.as_mut().is_some_and(|rtc| rtc.interrupts(now))
            || self.karnak.as_ref().is_some_and(|it| it.interrupts(now))
        {
            Interrupts::CARTRIDGE
        } else {
            Interrupts::empty()
        }
    }
}
