//! What holds for any code at all.

use proptest::prelude::*;
use v30mz::linear;

use crate::bench::{Bench, CODE, HANDLERS};

proptest! {
    #![proptest_config(witch_tests::seeded(300))]

    #[test]
    fn running_equals_stepping(
        code in proptest::collection::vec(any::<u8>(), 1024),
        request in (any::<u8>(), 0..3000_u64),
        code_waits in 0..4_u32,
    ) {
        let mut run = Bench::new(&code);
        run.poke(linear(HANDLERS, 0), &[0xCF; 256]);
        run.cpu.registers.flags.interrupts = true;
        (run.board.request, run.board.code_waits) = (Some(request), code_waits);
        run.board.stop_at = 4000;
        let mut stepped = run.clone();
        run.cpu.run(&mut run.board);
        while stepped.board.cycles < stepped.board.stop_at {
            stepped.step();
        }
        prop_assert_eq!(&run.cpu, &stepped.cpu);
        prop_assert!(run.board == stepped.board);
    }
}

#[test]
fn a_segment_full_of_prefixes_still_lets_time_pass() {
    let mut bench = Bench::new(&[]);
    bench.poke(linear(CODE, 0), &vec![0x2E; 0x1_0000]);
    bench.board.stop_at = 100_000;
    bench.cpu.run(&mut bench.board);
    assert_eq!(bench.board.cycles, 100_000);
}
