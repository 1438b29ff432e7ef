//! Goes through a frame again, a step at a time.
//!
//! It works on a copy of the console, so nothing that watches or stops it can change a run.

use v30mz::{Cpu, Step};
use ws_hw::{Bus, Hardware};

use super::access::{Accesses, Direction, MemoryAccess, Moment, PortAccess};
use super::console::Console;
use super::film::Call;
use super::hosted::HostedBus;
use super::machine::FrameEnd;

/// A console in the middle of a frame.
#[derive(Clone)]
pub struct Stepper {
    console: Console,
    end: FrameEnd,
    /// What a hosted program has yet to do.
    calls: std::vec::IntoIter<Call>,
    accesses: Accesses,
}

impl Stepper {
    /// Stands at the start of the frame that led from `earlier` to `later`.
    pub fn new(mut earlier: Console, later: &Console) -> Self {
        earlier.begin_frame(later.recorded_input());
        Self {
            end: FrameEnd::after(earlier.hardware()),
            console: earlier,
            calls: later.calls().to_vec().into_iter(),
            accesses: Accesses::default(),
        }
    }

    /// The console as it is now. It is only to be looked at: it cannot run frames from here.
    pub fn console(&self) -> &Console {
        &self.console
    }

    /// Those of the last step.
    pub fn port_accesses(&self) -> &[PortAccess] {
        &self.accesses.ports
    }

    /// Those of the last step. A WonderWitch's system calls make none.
    pub fn memory_accesses(&self) -> &[MemoryAccess] {
        &self.accesses.memory
    }

    /// Changes bytes now, and puts the console that results in the place of the frame's `later` one.
    /// A hosted game has made up its mind for this frame, and sees them in the next.
    pub fn poke(&mut self, address: u32, bytes: &[u8], later: &mut Console) {
        self.console.poke(address, bytes);
        let mut rest = self.clone();
        while rest.step().is_some() {}
        if rest.console.cpu().is_some() {
            rest.console.end_frame();
            *later = rest.console;
        } else {
            later.parts().1.clone_from(rest.console.hardware());
        }
    }

    /// Whether the CPU's next step is [`Step::Executed`].
    pub fn will_execute(&self) -> bool {
        let hardware = self.console.hardware();
        let is_running = |cpu: &Cpu| cpu.will_execute(hardware.interrupt_request());
        !self.end.has_come(hardware) && self.console.cpu().is_some_and(is_running)
    }

    /// Takes one step of the CPU, or one bus call of a hosted program, unless the frame is over.
    pub fn step(&mut self) -> Option<Step> {
        self.accesses.ports.clear();
        self.accesses.memory.clear();
        match self.console.parts() {
            (Some(_), hardware, _) if self.end.has_come(hardware) => {
                hardware.catch_up_sound();
                None
            }
            (Some(machine), hardware, hazards) => {
                Some(machine.step(hardware, self.end, hazards, Some(&mut self.accesses)))
            }
            (None, hardware, _) => {
                play(&self.calls.next()?, hardware, &mut self.accesses);
                hardware.catch_up_sound();
                Some(Step::Executed)
            }
        }
    }
}

fn play(call: &Call, hardware: &mut Hardware, accesses: &mut Accesses) {
    let moment = Moment::of(hardware);
    let access = |direction, port: u8, value| PortAccess {
        moment,
        direction,
        port: port.into(),
        value,
    };
    match *call {
        Call::ReadPort { port } => {
            let value = HostedBus::new(hardware).read_port(port);
            return accesses.add_port(access(Direction::Read, port, value), hardware);
        }
        Call::WritePort { port, value } => {
            accesses.add_port(access(Direction::Write, port, value), hardware);
        }
        Call::Read { address } => accesses.add_memory(Direction::Read, address, 1),
        Call::Write { address, ref bytes } => {
            accesses.add_memory(Direction::Write, address, bytes.len() as u32);
        }
        Call::WaitLine { .. } => {}
    }
    call.play(&mut HostedBus::new(hardware));
}
