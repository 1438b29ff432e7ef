//! Finding the code for an instruction, in one look-up of its first two bytes.
//!
//! Each handler is [`Executor::run_instruction`] compiled for one opcode, and for some known bits of
//! the byte after it. So it does not branch on those again.

use seq_macro::seq;

use super::Executor;
use super::opcodes::{has_operand_byte, is_group};
use crate::Bus;

const MODE: u8 = 0b11 << 6;
const MEMBER: u8 = 0b111 << 3;
/// One for each value of those five bits.
const FORMS: usize = 32;

type Handler<B> = fn(&mut Executor<B>, u64);

impl<B: Bus> Executor<B> {
    #[expect(clippy::large_stack_arrays, reason = "it is only borrowed")]
    const HANDLERS: [[Handler<B>; FORMS]; 256] =
        seq!(OPCODE in 0..=255 { [#(Self::handlers::<OPCODE>(),)*] });

    #[inline(always)]
    pub(super) fn run_instructions(&mut self) {
        self.run_next();
        while self.clock.has_budget() {
            self.run_next();
        }
    }

    #[inline(always)]
    fn run_next(&mut self) {
        match self.code_in_window() {
            Some(code) => self.dispatch(code),
            None => self.move_window_and_run(),
        }
    }

    #[cold]
    #[inline(never)]
    fn move_window_and_run(&mut self) {
        let code = self.open_window();
        self.dispatch(code);
    }

    #[inline(always)]
    fn dispatch(&mut self, code: u64) {
        let opcode_and_form = (code as u16).swap_bytes() >> 3;
        Self::HANDLERS.as_flattened()[usize::from(opcode_and_form)](self, code);
    }

    #[expect(clippy::identity_op, reason = "the first member is 0")]
    const fn handlers<const OPCODE: u8>() -> [Handler<B>; FORMS] {
        let by_mode: [Handler<B>; 4] =
            seq!(N in 0..4 { [#(Self::handle::<OPCODE, MODE, { N << 6 }>,)*] });
        let in_memory: [Handler<B>; 8] =
            seq!(N in 0..8 { [#(Self::handle::<OPCODE, MEMBER, { N << 3 }>,)*] });
        let in_register: [Handler<B>; 8] =
            seq!(N in 0..8 { [#(Self::handle::<OPCODE, { MODE | MEMBER }, { MODE | N << 3 }>,)*] });
        let mut handlers: [Handler<B>; FORMS] = [Self::handle::<OPCODE, 0, 0>; FORMS];
        let mut form = 0;
        while form < FORMS && has_operand_byte(OPCODE) {
            handlers[form] = match (is_group(OPCODE), form / 8) {
                (false, mode) => by_mode[mode],
                (true, 0..3) => in_memory[form % 8],
                (true, _) => in_register[form % 8],
            };
            form += 1;
        }
        handlers
    }

    /// The second byte has `BITS` under `MASK` already. Setting them again tells the compiler.
    fn handle<const OPCODE: u8, const MASK: u8, const BITS: u8>(&mut self, code: u64) {
        self.run_instruction::<OPCODE>(code & !(u64::from(MASK) << 8) | u64::from(BITS) << 8);
        // Optimised, this is a jump that the host predicts from this instruction. Otherwise it would fill the stack.
        if self.clock.has_budget() && !cfg!(debug_assertions) {
            self.run_next();
        }
    }
}
