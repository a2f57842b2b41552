//! SPI to a display, with pixels sent by DMA while the next are computed or the chip sleeps.

use core::{
    convert::Infallible,
    sync::atomic::{Ordering, fence},
};

use embedded_hal::digital::OutputPin;
use mipidsi::interface::{Interface, InterfaceKind};

use super::{
    clock,
    hal::{
        Spi,
        dma::{CH0, Channel, SingleChannel},
        pac::{self, Interrupt, interrupt},
        spi::{Enabled, SpiDevice, ValidSpiPinout},
    },
    pins::Output,
};

/// The widest row: one goes out while the next is worked out.
const CHUNK_PIXELS: usize = 320;

/// The commands that set a window's columns and its rows, and the one that its pixels follow.
const SET_COLUMNS: u8 = 0x2a;
const SET_ROWS: u8 = 0x2b;
const WRITE_MEMORY: u8 = 0x2c;

pub struct DmaBus<D> {
    spi: D,
    channel: Channel<CH0>,
    /// DMA may be reading the first, but never the second.
    chunks: [&'static mut [u16; CHUNK_PIXELS]; 2],
    /// A window is held back until its first pixels are ready, so that the wire need not wait.
    is_window_pending: bool,
    columns: [u8; 4],
    rows: [u8; 4],
    select: Output,
    data_or_command: Output,
}

impl<D: SpiDevice> DmaBus<D> {
    pub fn new(
        bus: Spi<Enabled, D, impl ValidSpiPinout<D>>,
        mut channel: Channel<CH0>,
        select: Output,
        data_or_command: Output,
    ) -> Self {
        let buffers = cortex_m::singleton!(: [[u16; CHUNK_PIXELS]; 2] = [[0; CHUNK_PIXELS]; 2]);
        let chunks = buffers.expect("there is one bus").each_mut();
        channel.enable_irq0();
        clock::enable(Interrupt::DMA_IRQ_0);
        // The HAL's bus has one width of frame for life. The pins keep their function.
        let (spi, _) = bus.free();
        Self {
            spi,
            channel,
            chunks,
            is_window_pending: false,
            columns: [0; 4],
            rows: [0; 4],
            select,
            data_or_command,
        }
    }

    /// Ends the command under way, once its last bit has left. Some panels stay blank unless the
    /// select line rises between commands, and it also makes them forget a stray clock.
    fn finish(&mut self) {
        self.wait_for_dma();
        self.drain();
        let Ok(()) = self.select.set_high();
        self.set_frame_bits(8);
    }

    /// Sleeps until DMA has handed over its last pixel.
    fn wait_for_dma(&self) {
        clock::sleep_until(|_| self.channel.ch().ch_ctrl_trig().read().busy().bit_is_clear());
        fence(Ordering::SeqCst);
    }

    fn drain(&self) {
        while self.spi.sspsr().read().bsy().bit_is_set() {}
    }

    /// The bus must be drained. As in Raspberry Pi's SDK, it is off while its format changes.
    fn set_frame_bits(&self, bits: u8) {
        self.spi.sspcr1().modify(|_, control| control.sse().clear_bit());
        // SAFETY: The field holds any width from 4 to 16 bits, less one.
        self.spi.sspcr0().modify(|_, format| unsafe { format.dss().bits(bits - 1) });
        self.spi.sspcr1().modify(|_, control| control.sse().set_bit());
    }

    fn write(&self, byte: u8) {
        while self.spi.sspsr().read().tnf().bit_is_clear() {}
        // SAFETY: Any value is a frame.
        self.spi.sspdr().write(|frame| unsafe { frame.data().bits(byte.into()) });
    }

    /// Sends a command, which is too short for DMA to pay. The last one must be finished.
    fn command(&mut self, command: u8, arguments: &[u8]) {
        let Ok(()) = self.data_or_command.set_low();
        let Ok(()) = self.select.set_low();
        self.write(command);
        // The display reads this pin with each byte's last bit, so it must not change early.
        self.drain();
        let Ok(()) = self.data_or_command.set_high();
        arguments.iter().for_each(|&byte| self.write(byte));
        if command != WRITE_MEMORY {
            self.drain();
            let Ok(()) = self.select.set_high();
        }
    }

    /// Sends the window. The bus rests after each frame, so a pixel is then one frame and not two.
    fn open_window(&mut self) {
        let Self { columns, rows, .. } = *self;
        self.finish();
        self.command(SET_COLUMNS, &columns);
        self.command(SET_ROWS, &rows);
        self.command(WRITE_MEMORY, &[]);
        self.set_frame_bits(16);
    }

    /// Starts sending `count` pixels of the second chunk, or its first pixel so many times.
    fn send_chunk(&mut self, count: u32, repeats: bool) {
        if count == 0 {
            return;
        }
        if core::mem::take(&mut self.is_window_pending) {
            self.open_window();
        } else {
            self.wait_for_dma();
        }
        self.chunks.swap(0, 1);
        let channel = self.channel.ch();
        // SAFETY: The channel is idle. It reads within a static chunk, which is not written again
        // until this transfer has been waited for, and it writes only to the bus's own queue.
        unsafe {
            channel.ch_al1_ctrl().write(|control| {
                control.data_size().size_halfword().incr_read().bit(!repeats);
                control.treq_sel().bits(D::tx_dreq()).en().set_bit()
            });
            channel.ch_read_addr().write(|from| from.bits(self.chunks[0].as_ptr() as u32));
            channel.ch_trans_count().write(|length| length.bits(count));
            channel.ch_al2_write_addr_trig().write(|to| to.bits(self.spi.sspdr().as_ptr() as u32));
        }
    }
}

impl<D: SpiDevice> Interface for DmaBus<D> {
    type Word = u8;
    type Error = Infallible;

    const KIND: InterfaceKind = InterfaceKind::Serial4Line;

    fn send_command(&mut self, command: u8, arguments: &[u8]) -> Result<(), Infallible> {
        match (command, arguments.try_into()) {
            (SET_COLUMNS, Ok(columns)) => self.columns = columns,
            (SET_ROWS, Ok(rows)) => self.rows = rows,
            (WRITE_MEMORY, _) => self.is_window_pending = true,
            _ => {
                self.finish();
                self.command(command, arguments);
            }
        }
        Ok(())
    }

    fn send_pixels<const N: usize>(
        &mut self,
        pixels: impl IntoIterator<Item = [u8; N]>,
    ) -> Result<(), Infallible> {
        let mut pixels = pixels.into_iter();
        // The last chunk, which is usually the only one, gets the iterator itself. A row's pixels
        // are then a plain copy.
        while pixels.size_hint().1.is_none_or(|max| max > CHUNK_PIXELS) {
            match fill(self.chunks[1], &mut pixels) {
                0 => return Ok(()),
                count => self.send_chunk(count, false),
            }
        }
        let count = fill(self.chunks[1], pixels);
        self.send_chunk(count, false);
        Ok(())
    }

    fn send_repeated_pixel<const N: usize>(
        &mut self,
        pixel: [u8; N],
        count: u32,
    ) -> Result<(), Infallible> {
        self.chunks[1][0] = frame(pixel);
        self.send_chunk(count, true);
        Ok(())
    }
}

/// Takes as many pixels as there are or as fit, and counts them.
#[inline(never)]
fn fill<const N: usize>(chunk: &mut [u16], pixels: impl Iterator<Item = [u8; N]>) -> u32 {
    chunk.iter_mut().zip(pixels).fold(0, |count, (slot, pixel)| {
        *slot = frame(pixel);
        count + 1
    })
}

fn frame<const N: usize>(pixel: [u8; N]) -> u16 {
    const { assert!(N == 2, "a pixel is 16 bits") };
    u16::from_be_bytes([pixel[0], pixel[1]])
}

/// Only wakes the chip.
#[interrupt]
fn DMA_IRQ_0() {
    // SAFETY: The write clears the flag of the bus's own channel, and touches nothing else.
    unsafe { pac::DMA::steal().ints0().write(|flags| flags.bits(1)) };
}
