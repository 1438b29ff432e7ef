//! Time: the hardware jumps from one event to the next.

#![expect(clippy::inline_always, reason = "a call costs as much as most events")]

use super::Hardware;
use crate::bits::Interrupts;
use crate::cartridge::Karnak;
use crate::display::DRAW_CYCLE;
use crate::dma::SoundDma;
use crate::timing::CYCLES_PER_SAMPLE;
use crate::{CYCLES_PER_LINE, VBLANK_LINE};

impl Hardware {
    /// Lets this many of the CPU's cycles pass, and any more that sound DMA takes meanwhile.
    pub fn spend(&mut self, cycles: u32) {
        self.advance(cycles);
        self.catch_up_sound();
    }

    /// Does as [`Hardware::spend`], but faster: the sound may lag until [`Hardware::catch_up_sound`].
    #[inline]
    pub fn advance(&mut self, cycles: u32) {
        let end = self.clock.now + u64::from(cycles);
        if end < self.clock.next_event {
            self.clock.now = end;
        } else {
            self.run_events_until(end);
        }
    }

    /// Lets exactly this many cycles pass. No CPU works, so sound DMA holds nothing up.
    pub fn idle(&mut self, cycles: u64) {
        let end = self.clock.now + cycles;
        while end >= self.clock.next_event {
            self.run_next_event();
        }
        (self.clock.now, self.clock.stolen) = (end, 0);
        self.catch_up_sound();
    }

    /// Brings [`Hardware::samples`] up to this cycle.
    pub fn catch_up_sound(&mut self) {
        self.sound
            .run_until(self.clock.now, &self.ram, &mut self.samples);
    }

    /// The cycles that will pass before anything but a port write can raise an interrupt, finish
    /// a picture or take time from the CPU.
    #[inline]
    pub fn quiet_cycles(&self) -> u32 {
        (self.next_disturbance() - self.clock.now) as u32
    }

    #[inline]
    fn next_disturbance(&self) -> u64 {
        let period = if self.sound_dma.is_running() {
            CYCLES_PER_SAMPLE
        } else {
            CYCLES_PER_LINE
        };
        self.clock.next(0, period).min(self.clock.next_timeout)
    }

    /// Follows a change to sound DMA, the serial port or KARNAK's timer.
    pub(super) fn schedule(&mut self) {
        let tick = self.cartridge.karnak.as_ref().and_then(Karnak::next_tick);
        let timeouts = [self.serial.busy_until(), tick].into_iter().flatten();
        self.clock.next_timeout = timeouts.min().unwrap_or(u64::MAX);
        self.find_next_event();
    }

    #[inline]
    fn find_next_event(&mut self) {
        let draw = self.clock.next(DRAW_CYCLE, CYCLES_PER_LINE);
        self.clock.next_event = self.next_disturbance().min(draw);
    }

    #[cold]
    #[inline(never)]
    fn run_events_until(&mut self, mut end: u64) {
        while end >= self.clock.next_event {
            self.run_next_event();
            end += u64::from(core::mem::take(&mut self.clock.stolen));
        }
        self.clock.now = end;
    }

    /// Does as [`Bus::wait_line`](crate::Bus::wait_line), and then waits as a CPU must for any
    /// byte that sound DMA fetches on the line's first cycle. The sound may lag until
    /// [`Hardware::catch_up_sound`].
    pub fn sleep_until_line(&mut self, line: u8) {
        let stolen = self.run_to_line(line);
        self.advance(stolen);
    }

    /// Runs to cycle 0 of the line, and gives the cycles that sound DMA takes from there.
    pub(super) fn run_to_line(&mut self, line: u8) -> u32 {
        let mut lines = 0..u8::MAX;
        loop {
            self.run_next_event();
            let stolen = core::mem::take(&mut self.clock.stolen);
            if self.clock.cycle_of_line() == 0 && (self.line() == line || lines.next().is_none()) {
                return stolen;
            }
        }
    }

    #[inline(always)]
    fn run_next_event(&mut self) {
        self.clock.now = self.clock.next_event;
        if self.clock.now == self.clock.next_timeout {
            self.run_timeouts();
        }
        let cycle = self.clock.cycle_of_line();
        if cycle.is_multiple_of(CYCLES_PER_SAMPLE) && self.sound_dma.tick() {
            self.transfer_sound_byte();
        }
        // The regular events know the next one, which is quicker than finding it.
        const { assert!(CYCLES_PER_SAMPLE < DRAW_CYCLE && 2 * CYCLES_PER_SAMPLE == CYCLES_PER_LINE) };
        let gap = match cycle {
            0 => {
                self.start_line();
                if self.sound_dma.is_running() {
                    CYCLES_PER_SAMPLE
                } else {
                    DRAW_CYCLE
                }
            }
            CYCLES_PER_SAMPLE => DRAW_CYCLE - CYCLES_PER_SAMPLE,
            DRAW_CYCLE => {
                self.display.draw(&self.ram);
                CYCLES_PER_LINE - DRAW_CYCLE
            }
            _ => return self.find_next_event(),
        };
        self.clock.next_event = self.clock.next_timeout.min(self.clock.now + u64::from(gap));
    }

    #[cold]
    fn run_timeouts(&mut self) {
        if self.serial.busy_until() == Some(self.clock.now) {
            self.serial.finish_sending();
        }
        if let Some(karnak) = &mut self.cartridge.karnak
            && karnak.next_tick() == Some(self.clock.now)
        {
            karnak.tick(self.clock.now);
        }
        self.raise_levels();
        self.schedule();
    }

    #[inline(always)]
    fn start_line(&mut self) {
        self.display.next_line(self.system.mode, &self.ram);
        let mut edges = Interrupts::empty();
        edges.set(Interrupts::LINE_TIMER, self.timers.tick_line());
        edges.set(Interrupts::LINE_MATCH, self.display.is_at_match_line());
        if self.line() == VBLANK_LINE {
            edges.insert(Interrupts::VBLANK);
            edges.set(Interrupts::FRAME_TIMER, self.timers.tick_frame());
            edges.set(Interrupts::KEY, self.keypad.take_new_press(self.variant()));
            self.display.panel.count_frame();
        }
        let cartridge = self.cartridge.levels(self.clock.now);
        self.interrupts.raise(edges | cartridge);
    }

    /// The byte is in time for this cycle's sample.
    #[inline(always)]
    fn transfer_sound_byte(&mut self) {
        let source = self.sound_dma.next_address();
        let byte = source.map_or(0, |address| self.load(address));
        let target = self.sound_dma.target();
        self.sound
            .receive_from_dma(target, byte, self.clock.now, &self.ram, &mut self.samples);
        self.clock.stolen +=
            SoundDma::OVERHEAD_CYCLES + source.map_or(1, |at| self.access_cycles(at));
    }
}
