//! The first I2C bus, made to report every failed write and to get over it.
//!
//! rp2040-hal 0.12 and rp235x-hal 0.4 lose a NAK, and wait for ever on a line that is held low. So
//! they only set the bus up, and the writing is done here.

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

/// The most that either OLED controller takes.
const RATE: HertzU32 = HertzU32::kHz(400);
/// Three times what the longest write takes.
const TIMEOUT_MICROS: u64 = 10_000;
/// The chip sleeps while it has this many bytes queued, for less than they take.
const QUEUED_BYTES: u8 = 12;
const QUEUE_WAIT_MICROS: u32 = 200;

type Line<Id> = Pin<Id, FunctionI2C, PullUp>;
type Bus<Data, Clk> = I2C<I2C0, (Line<Data>, Line<Clk>)>;

/// The bus on these pins.
pub struct OledBus<Data: PinId, Clk: PinId> {
    /// It is taken only while it is started again.
    bus: Option<Bus<Data, Clk>>,
    resets: RESETS,
    clock: Clock,
}

impl<Data: PinId, Clk: PinId> OledBus<Data, Clk>
where
    Line<Data>: ValidPinSda<I2C0>,
    Line<Clk>: ValidPinScl<I2C0>,
{
    /// Starts the bus.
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

    /// Resets the chip's side. A device that was cut short may still hold the data line, and lets
    /// go of it within nine clocks, which is how Linux clears a bus.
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
    /// It only writes, and all at one go.
    fn transaction(
        &mut self,
        address: u8,
        operations: &mut [Operation<'_>],
    ) -> Result<(), ErrorKind> {
        let [Operation::Write(bytes)] = operations else { return Err(ErrorKind::Other) };
        // SAFETY: `self` owns the bus, whose driver is never asked to write.
        let bus = unsafe { I2C0::steal() };
        bus.ic_enable().write(|it| it.enable().disabled());
        // SAFETY: The field holds any address of seven bits.
        bus.ic_tar().write(|it| unsafe { it.ic_tar().bits(address.into()) });
        bus.ic_enable().write(|it| it.enable().enabled());
        bus.ic_clr_stop_det().read();

        let mut bytes = bytes.iter().copied().peekable();
        let deadline = self.clock.micros() + TIMEOUT_MICROS;
        while self.clock.micros() < deadline {
            let state = bus.ic_raw_intr_stat().read();
            match (state.tx_abrt().bit(), state.stop_det().bit()) {
                (false, true) if bytes.peek().is_none() => return Ok(()),
                (_, true) => break,
                _ if bus.ic_txflr().read().txflr().bits() > QUEUED_BYTES => {
                    self.clock.delay_us(QUEUE_WAIT_MICROS)
                }
                _ => {
                    let Some(byte) = bytes.next() else { continue };
                    let is_last = bytes.peek().is_none();
                    // SAFETY: Any byte may be sent. After an abort the queue drops it.
                    bus.ic_data_cmd()
                        .write(|it| unsafe { it.dat().bits(byte) }.stop().bit(is_last));
                }
            }
        }
        self.reset_bus();
        Err(ErrorKind::Bus)
    }
}
