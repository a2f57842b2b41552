//! An I2C driver for the OLEDs, which reports every failed write and recovers from it.
//!
//! rp2040-hal 0.12 and rp235x-hal 0.4 can miss a NAK, and wait for ever on a line that is held low.
//! So the HAL only configures the bus, and this module does the writing.

use embedded_hal::{
    delay::DelayNs,
    i2c::{ErrorKind, ErrorType, I2c, Operation},
};

use super::{
    Chip, FREQUENCY,
    clock::Clock,
    hal::{
        I2C,
        fugit::HertzU32,
        gpio::{FunctionI2C, OutputEnableOverride, OutputOverride, Pin, PinId, PullUp},
        i2c::{ValidPinScl, ValidPinSda},
        pac::{I2C0, RESETS},
    },
};

/// The fastest clock that both OLED controllers allow.
const RATE: HertzU32 = HertzU32::kHz(400);
/// A write is abandoned after this time, which is three times what the longest one takes.
const TIMEOUT_MICROS: u64 = 10_000;
/// While more than this many bytes wait in the bus's queue, the processor sleeps.
const QUEUED_BYTES: u8 = 12;
/// The length of each such sleep. It is shorter than those bytes take, so the queue never empties.
const QUEUE_WAIT_MICROS: u32 = 200;

type Line<Id> = Pin<Id, FunctionI2C, PullUp>;
type Bus<Data, Clk> = I2C<I2C0, (Line<Data>, Line<Clk>)>;

/// The chip's first I2C bus, on a data pin and a clock pin. It can only write.
pub struct OledBus<Data: PinId, Clk: PinId> {
    /// `None` only in the middle of `reset_bus`.
    bus: Option<Bus<Data, Clk>>,
    resets: RESETS,
    clock: Clock,
}

impl<Data: PinId, Clk: PinId> OledBus<Data, Clk>
where
    Line<Data>: ValidPinSda<I2C0>,
    Line<Clk>: ValidPinScl<I2C0>,
{
    /// Configures the bus on these pins. It keeps `resets`, so that it can recover from a failure.
    pub fn new(
        chip: &Chip,
        i2c: I2C0,
        data: Line<Data>,
        clock: Line<Clk>,
        mut resets: RESETS,
    ) -> Self {
        let bus = Some(I2C::i2c0(i2c, data, clock, RATE, &mut resets, FREQUENCY));
        Self { bus, resets, clock: chip.clock }
    }

    /// Resets the I2C block, and sends nine clock pulses, as Linux does to clear a bus. A device
    /// that was cut short in a byte may still hold the data line low, and those make it let go.
    fn reset_bus(&mut self) {
        let Some(bus) = self.bus.take() else { return };
        let (i2c, (data, mut clock)) = bus.free(&mut self.resets);
        clock.set_output_override(OutputOverride::AlwaysLow);
        for drive in [const { [true, false] }; 9].as_flattened() {
            clock.set_output_enable_override(match drive {
                true => OutputEnableOverride::Enable,
                false => OutputEnableOverride::Disable,
            });
            self.clock.delay_us(5);
        }
        clock.set_output_override(OutputOverride::DontInvert);
        clock.set_output_enable_override(OutputEnableOverride::Normal);
        self.bus = Some(I2C::i2c0(i2c, data, clock, RATE, &mut self.resets, FREQUENCY));
    }
}

impl<Data: PinId, Clk: PinId> ErrorType for OledBus<Data, Clk> {
    type Error = ErrorKind;
}

impl<Data: PinId, Clk: PinId> I2c for OledBus<Data, Clk>
where
    Line<Data>: ValidPinSda<I2C0>,
    Line<Clk>: ValidPinScl<I2C0>,
{
    /// Supports only a transaction that consists of a single write.
    fn transaction(
        &mut self,
        address: u8,
        operations: &mut [Operation<'_>],
    ) -> Result<(), ErrorKind> {
        let [Operation::Write(bytes)] = operations else { return Err(ErrorKind::Other) };
        // SAFETY: `self` owns the bus, whose driver is never asked to write.
        let bus = unsafe { I2C0::steal() };
        bus.ic_enable().write(|w| w.enable().disabled());
        // SAFETY: The field holds any address of seven bits.
        bus.ic_tar().write(|w| unsafe { w.ic_tar().bits(address.into()) });
        bus.ic_enable().write(|w| w.enable().enabled());
        bus.ic_clr_stop_det().read();

        let mut bytes = bytes.iter().copied().peekable();
        let deadline = self.clock.micros() + TIMEOUT_MICROS;
        while self.clock.micros() < deadline {
            let status = bus.ic_raw_intr_stat().read();
            if status.stop_det().bit() {
                let is_complete = !status.tx_abrt().bit() && bytes.peek().is_none();
                if is_complete {
                    return Ok(());
                }
                break;
            }
            if bus.ic_txflr().read().txflr().bits() > QUEUED_BYTES {
                self.clock.delay_us(QUEUE_WAIT_MICROS);
            } else if let Some(byte) = bytes.next() {
                let is_last = bytes.peek().is_none();
                // SAFETY: Any byte may be sent. After an abort the queue drops it.
                bus.ic_data_cmd().write(|w| unsafe { w.dat().bits(byte) }.stop().bit(is_last));
            }
        }
        self.reset_bus();
        Err(ErrorKind::Bus)
    }
}
