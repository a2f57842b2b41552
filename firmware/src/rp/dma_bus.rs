//! An SPI interface for `mipidsi` that sends pixels by DMA. Meanwhile the processor computes the
//! next pixels, or sleeps.
//!
//! A display is drawn by setting a *window* (a range of columns and rows), and then streaming its
//! pixels. Commands are sent as 8-bit SPI frames, and pixels as 16-bit frames.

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

/// The size of each of the two pixel buffers, which is one row of the widest display.
const CHUNK_PIXELS: usize = 320;

// The display's commands that set a window, and the command that its pixels follow.
const SET_COLUMNS: u8 = 0x2a;
const SET_ROWS: u8 = 0x2b;
const WRITE_MEMORY: u8 = 0x2c;

/// An SPI bus to a display, with a DMA channel and the display's two control pins.
pub struct DmaBus<D> {
    spi: D,
    channel: Channel<CH0>,
    /// Two pixel buffers. DMA may be reading the first, while the processor fills the second.
    chunks: [&'static mut [u16; CHUNK_PIXELS]; 2],
    /// Whether `columns` and `rows` have yet to be sent. A new window is held back until its first
    /// pixels are ready, so that the previous transfer overlaps with computing them.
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
        // The HAL's type cannot change its frame width, so take the registers out of it. The pins
        // stay connected to SPI.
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

    /// Waits until the last bit has left the SPI block.
    fn drain(&self) {
        while self.spi.sspsr().read().bsy().bit_is_set() {}
    }

    /// Changes the width of a frame, on a bus that has been drained. As in Raspberry Pi's SDK, the
    /// bus is disabled during the change.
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

    /// Sends a command without DMA, since it is only a few bytes. The previous command must have
    /// been finished.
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

    /// Sends the pending window, and switches to 16-bit frames for its pixels. The bus pauses after
    /// each frame, so one frame for each pixel is faster than two.
    fn open_window(&mut self) {
        let Self { columns, rows, .. } = *self;
        self.finish();
        self.command(SET_COLUMNS, &columns);
        self.command(SET_ROWS, &rows);
        self.command(WRITE_MEMORY, &[]);
        self.set_frame_bits(16);
    }

    /// Starts sending the first `count` pixels of the second buffer. With `repeats`, it sends that
    /// buffer's first pixel `count` times instead.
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
        // The last chunk, which is usually the only one, takes the iterator by value. That lets the
        // compiler turn a row of pixels into a plain copy.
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

/// Copies pixels into `chunk` until either runs out, and returns how many it copied.
#[inline(never)]
fn fill<const N: usize>(chunk: &mut [u16], pixels: impl Iterator<Item = [u8; N]>) -> u32 {
    chunk.iter_mut().zip(pixels).fold(0, |count, (slot, pixel)| {
        *slot = frame(pixel);
        count + 1
    })
}

/// Joins the two bytes of a pixel into one SPI frame.
fn frame<const N: usize>(pixel: [u8; N]) -> u16 {
    const { assert!(N == 2, "a pixel is 16 bits") };
    u16::from_be_bytes([pixel[0], pixel[1]])
}

/// This interrupt exists only to wake the chip when a transfer ends.
#[interrupt]
fn DMA_IRQ_0() {
    // SAFETY: The write clears the flag of the bus's own channel, and touches nothing else.
    unsafe { pac::DMA::steal().ints0().write(|flags| flags.bits(1)) };
}
