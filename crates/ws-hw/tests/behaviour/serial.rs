//! The serial port.

use ws_hw::bits::{Interrupts, SerialStatus};
use ws_hw::{Bus, port};

use crate::bench::Bench;

const IDLE: SerialStatus = SerialStatus::ON.union(SerialStatus::READY);

fn switched(switches: SerialStatus) -> Bench {
    let mut bench = Bench::mono();
    bench.write_port(port::SERIAL_STATUS, switches.bits());
    bench
}

fn status(bench: &mut Bench) -> SerialStatus {
    SerialStatus::from_bits_retain(bench.read_port(port::SERIAL_STATUS))
}

#[test]
fn a_byte_takes_ten_bit_times_to_send() {
    for (speed, cycles) in [(SerialStatus::empty(), 3200), (SerialStatus::FAST, 800)] {
        let mut bench = switched(SerialStatus::ON | speed);
        bench.spend(3);
        bench.write_port(port::SERIAL_DATA, 0x5A);
        bench.enable(Interrupts::SERIAL_READY);
        bench.spend(cycles - 1);
        assert_eq!(status(&mut bench), SerialStatus::ON | speed);
        assert_eq!(bench.take_interrupts(), Interrupts::empty());
        assert_eq!(bench.take_serial_output(), None);
        bench.spend(1);
        assert_eq!(status(&mut bench), IDLE | speed);
        assert_eq!(bench.take_interrupts(), Interrupts::SERIAL_READY);
        assert_eq!(
            [bench.take_serial_output(), bench.take_serial_output()],
            [Some(0x5A), None]
        );
    }
}

#[test]
fn a_received_byte_waits_until_it_is_read_and_sending_does_not_touch_it() {
    let mut bench = switched(SerialStatus::ON);
    bench.receive_serial(0x11);
    assert_eq!(status(&mut bench), IDLE | SerialStatus::RECEIVED);
    bench.write_port(port::SERIAL_DATA, 0x22);
    assert_eq!(bench.read_port(port::SERIAL_DATA), 0x11);
    assert_eq!(status(&mut bench), SerialStatus::ON);
}

#[test]
fn a_second_byte_overruns_until_the_flag_is_cleared() {
    let mut bench = switched(SerialStatus::ON);
    bench.receive_serial(0x11);
    bench.receive_serial(0x22);
    assert_eq!(bench.read_port(port::SERIAL_DATA), 0x11);
    bench.write_port(port::SERIAL_STATUS, SerialStatus::ON.bits());
    assert_eq!(status(&mut bench), IDLE | SerialStatus::OVERRUN);
    bench.write_port(
        port::SERIAL_STATUS,
        (SerialStatus::ON | SerialStatus::CLEAR_OVERRUN).bits(),
    );
    assert_eq!(status(&mut bench), IDLE);
}

#[test]
fn the_receive_interrupt_is_a_level() {
    let mut bench = switched(SerialStatus::ON);
    bench.enable(Interrupts::SERIAL_RECEIVED);
    bench.receive_serial(0x11);
    assert_eq!(bench.take_interrupts(), Interrupts::SERIAL_RECEIVED);
    bench.read_port(port::SERIAL_DATA);
    assert_eq!(
        bench.take_interrupts(),
        Interrupts::SERIAL_RECEIVED,
        "it was raised again"
    );
    assert_eq!(bench.take_interrupts(), Interrupts::empty());
}

#[test]
fn a_port_that_is_off_neither_sends_nor_receives() {
    let mut bench = switched(SerialStatus::empty());
    bench.receive_serial(0x11);
    bench.write_port(port::SERIAL_DATA, 0x22);
    bench.spend(4000);
    assert_eq!(status(&mut bench), SerialStatus::empty());
    assert_eq!(bench.take_serial_output(), None);
}

#[test]
fn peeking_at_the_ports_sees_a_waiting_byte_and_leaves_it_waiting() {
    let mut bench = Bench::color();
    bench.write_port(port::SERIAL_STATUS, SerialStatus::ON.bits());
    bench.receive_serial(0x5A);
    let ports = bench.peek_ports();
    let status = bench.read_port(port::SERIAL_STATUS);
    assert_ne!(status & SerialStatus::RECEIVED.bits(), 0);
    assert_eq!(ports[usize::from(port::SERIAL_STATUS)], Some(status));
    assert_eq!(ports[usize::from(port::SERIAL_DATA)], Some(0x5A));
    assert_eq!(ports[usize::from(port::NEXT_LINE)], None);
}

#[test]
fn a_byte_that_is_written_while_the_port_is_off_is_sent_if_it_comes_on_in_time() {
    for (delay, busy, sent) in [(100, SerialStatus::ON, Some(0x5A)), (3200, IDLE, None)] {
        let mut bench = switched(SerialStatus::empty());
        bench.write_port(port::SERIAL_DATA, 0x5A);
        bench.spend(delay);
        bench.write_port(port::SERIAL_STATUS, SerialStatus::ON.bits());
        assert_eq!(status(&mut bench), busy);
        bench.spend(3100);
        assert_eq!(
            (status(&mut bench), bench.take_serial_output()),
            (IDLE, sent)
        );
    }
}
