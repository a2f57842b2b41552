//! State that is all zero bytes until it is first changed.
//!
//! A `static` with a single byte that is not zero is stored in flash whole, grids and all.

use core::ops::{Deref, DerefMut};

/// The value that a [`ZeroInit`] starts with.
pub(crate) trait Fresh: Clone + 'static {
    const FRESH: &Self;
}

#[derive(Clone, Copy)]
#[repr(u8)]
pub(crate) enum ZeroInit<T> {
    Fresh,
    Changed(T),
}

impl<T: Fresh> Deref for ZeroInit<T> {
    type Target = T;

    fn deref(&self) -> &T {
        match self {
            Self::Fresh => T::FRESH,
            Self::Changed(value) => value,
        }
    }
}

impl<T: Fresh> DerefMut for ZeroInit<T> {
    fn deref_mut(&mut self) -> &mut T {
        loop {
            match self {
                Self::Fresh => *self = Self::Changed(T::FRESH.clone()),
                Self::Changed(value) => return value,
            }
        }
    }
}
