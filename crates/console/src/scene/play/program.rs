//! A program that a scene can stop anywhere within a frame.

use std::collections::VecDeque;

use ws_hw::{CYCLES_PER_LINE, Keys};

use crate::core::console::Console;
use crate::core::film::Call;
use crate::core::hosted::{HostedBus, cost};
use crate::core::input::{FrameInput, RecordedInput, SerialBytes};
use crate::core::machine::FrameEnd;

#[derive(Clone)]
pub struct Running {
    pub console: Console,
    pub keys: Keys,
    /// What the serial cable has yet to bring.
    pub to_send: VecDeque<u8>,
    /// Of the CPU's frame that is under way.
    end: Option<FrameEnd>,
    /// What a hosted game has yet to do in its frame.
    calls: std::vec::IntoIter<Call>,
    /// The line that it sleeps until, and how many more lines it waits for that at most.
    sleep: Option<(u8, u8)>,
}

impl Running {
    pub fn new(console: Console) -> Self {
        Self {
            console,
            keys: Keys::empty(),
            to_send: VecDeque::new(),
            end: None,
            calls: Vec::new().into_iter(),
            sleep: None,
        }
    }

    /// Makes some progress towards a cycle, and stops when a picture is finished. With none, it
    /// takes the smallest step.
    pub fn advance(&mut self, until: Option<u64>) {
        if self.console.cpu().is_none() {
            return self.advance_game(until.unwrap_or(u64::MAX));
        }
        let end = match self.end {
            Some(end) if !end.has_come(self.console.hardware()) => end,
            _ => self.begin_frame(),
        };
        if let (Some(machine), hardware, hazards) = self.console.parts() {
            match until {
                Some(until) => machine.run(hardware, end, until, hazards),
                None => _ = machine.step(hardware, end, hazards, None),
            }
        }
    }

    fn begin_frame(&mut self) -> FrameEnd {
        if self.end.is_some() {
            self.console.end_frame();
            self.to_send
                .drain(..self.console.input().serial.as_slice().len());
        }
        let frame = FrameInput {
            serial: SerialBytes::first_of(self.to_send.make_contiguous()),
            ..self.keys.into()
        };
        self.console.begin_frame(RecordedInput {
            frame,
            ..self.console.recorded_input()
        });
        *self.end.insert(FrameEnd::after(self.console.hardware()))
    }

    /// Does one call as [`HostedBus`] does, but sleeps a line at a time.
    fn advance_game(&mut self, until: u64) {
        let hardware = self.console.parts().1;
        let now = hardware.cycles();
        let next_line = (now + 1).next_multiple_of(CYCLES_PER_LINE.into());
        match self.sleep {
            Some(_) if until < next_line => hardware.idle(until - now),
            Some((line, patience)) => {
                hardware.idle(next_line - 1 - now);
                hardware.spend(1);
                let patience = patience.checked_sub(1).filter(|_| hardware.line() != line);
                self.sleep = patience.map(|patience| (line, patience));
            }
            None => match self.calls.next() {
                Some(Call::WaitLine { line }) => {
                    hardware.advance(cost::WAIT_LINE);
                    self.sleep = Some((line, u8::MAX));
                }
                Some(call) => call.play(&mut HostedBus::new(hardware)),
                None => self.calls = self.console.plan_frame(self.keys).into_iter(),
            },
        }
    }
}
