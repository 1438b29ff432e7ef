//! A console whose CPU runs a cartridge or a WonderWitch program.

use ws_hw::{Footer, Hardware, Orientation, Variant, WrongSize};

use super::{Console, Driver};
use crate::core::hazards::Hazards;
use crate::core::machine::Machine;
use crate::core::software::{Saves, Software};

/// Why a program on the CPU will do nothing more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// A WonderWitch program has exited.
    Exit,
    /// It has switched the console off.
    PowerOff,
    /// It has halted, and no interrupt can wake it.
    Halt,
}

impl Software {
    /// Switches a console on with it. Fails if a save does not fit its memory.
    pub fn power_on(
        &self,
        variant: impl Into<Variant>,
        saves: &Saves,
    ) -> Result<Console, WrongSize> {
        let (hardware, notices) = self.hardware(variant.into(), saves)?;
        let mut console = Console::boot(hardware);
        console.software = Some(self.clone());
        if let Driver::Machine(machine) = &mut console.driver {
            machine.notices = notices;
        }
        Ok(console)
    }
}

impl Console {
    /// Switches on hardware that has not run yet, and has the CPU run the cartridge in its slot.
    pub fn boot(hardware: Hardware) -> Self {
        let machine = Box::new(Machine::after_boot(hardware.variant()));
        let footer = hardware.cartridge().footer();
        let held = match hardware.variant() {
            Variant::PocketChallenge => Orientation::Horizontal,
            _ => footer.map_or(Orientation::Vertical, Footer::orientation),
        };
        Self::new(hardware, Driver::Machine(machine), held)
    }

    /// A console that has just been switched on with a program, as it was in a save state.
    pub(crate) fn restored(
        mut self,
        hardware: ws_hw::HardwareState,
        cpu: v30mz::Cpu,
        orientation: Orientation,
    ) -> Result<Self, ws_hw::StateError> {
        self.hardware.restore(hardware)?;
        if let Driver::Machine(machine) = &mut self.driver {
            machine.restore(cpu);
        }
        self.orientation = orientation;
        Ok(self)
    }

    /// The program that [`Software::power_on`] put in it.
    pub fn software(&self) -> Option<&Software> {
        self.software.as_ref()
    }

    /// What that program would find again after the power had been off.
    pub fn saves(&self) -> Saves {
        let mut saves = Saves::default();
        self.update_saves(&mut saves);
        saves
    }

    /// Does as [`Console::saves`], in the memory of earlier ones.
    pub fn update_saves(&self, saves: &mut Saves) {
        match &self.software {
            Some(software) => software.update_saves(&self.hardware, saves),
            None => *saves = Saves::default(),
        }
    }

    /// The CPU, to look at. A hosted game and its films run without one.
    pub fn cpu(&self) -> Option<&v30mz::Cpu> {
        self.machine().map(Machine::cpu)
    }

    /// What a program on the CPU sent through the serial port in the last frame.
    pub fn serial_output(&self) -> &[u8] {
        self.machine().map_or(&[], |machine| machine.cable.sent())
    }

    /// What a WonderWitch program asked for in the last frame and did not get. Before the
    /// first frame, which files did not fit in `/ram0`.
    pub fn notices(&self) -> &[freya::Notice] {
        self.machine().map_or(&[], |machine| &machine.notices)
    }

    /// Whether a WonderWitch program has exited. Its last picture stays.
    pub fn has_ended(&self) -> bool {
        self.machine()
            .is_some_and(|machine| machine.has_ended(&self.hardware))
    }

    /// How a program on the CPU has ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        let is_stuck = self.cpu()?.is_halted() && !self.hardware.can_interrupt();
        if self.has_ended() {
            Some(Ending::Exit)
        } else if self.hardware.wants_power_off() {
            is_stuck.then_some(Ending::PowerOff)
        } else {
            is_stuck.then_some(Ending::Halt)
        }
    }

    fn machine(&self) -> Option<&Machine> {
        match &self.driver {
            Driver::Machine(machine) => Some(machine),
            Driver::Hosting(_) => None,
        }
    }

    pub(crate) fn parts(&mut self) -> (Option<&mut Machine>, &mut Hardware, &mut Hazards) {
        let machine = match &mut self.driver {
            Driver::Machine(machine) => Some(&mut **machine),
            Driver::Hosting(_) => None,
        };
        (machine, &mut self.hardware, &mut self.hazards)
    }
}
