//! A loop that only polls is not run round by round.

use v30mz::{Bus, Chip, Cpu};

const QUIET_CYCLES: u32 = 250;
const CYCLES_PER_ROUND: u32 = 11;
const STEADY_PORT: u8 = 2;

/// Any address holds `IN AL, port` and a jump back to it.
struct Poller {
    port: u8,
    cycles: u32,
    reads: u32,
}

impl Bus for &mut Poller {
    fn read(&mut self, address: u32) -> u8 {
        [0xE4, self.port, 0xEB, 0xFC][address as usize % 4]
    }

    fn write(&mut self, _: u32, _: u8) {}

    fn read_port(&mut self, _: u16) -> u8 {
        self.reads += 1;
        (self.cycles / QUIET_CYCLES) as u8
    }

    fn write_port(&mut self, _: u16, _: u8) {}

    fn spend(&mut self, cycles: u32) {
        self.cycles += cycles;
    }

    fn quiet_cycles(&self) -> Option<u32> {
        (self.cycles < 40 * QUIET_CYCLES).then_some(QUIET_CYCLES - self.cycles % QUIET_CYCLES)
    }

    fn allows_skipping(&self) -> bool {
        true
    }

    fn is_steady_port(&self, port: u16) -> bool {
        port == u16::from(STEADY_PORT)
    }
}

#[test]
fn only_a_steady_port_is_read_less_often_and_the_loop_ends_as_it_would_have() {
    let [(steady, steady_reads), (other, other_reads)] = [STEADY_PORT, 3].map(|port| {
        let mut poller = Poller {
            port,
            cycles: 0,
            reads: 0,
        };
        let mut cpu = Cpu::new(Chip::Sphinx);
        cpu.run(&mut poller);
        ((cpu, poller.cycles), poller.reads)
    });
    assert_eq!(steady, other);
    assert_eq!(other_reads, 40 * QUIET_CYCLES / CYCLES_PER_ROUND);
    assert!(steady_reads < other_reads / 3, "{steady_reads} reads");
}
