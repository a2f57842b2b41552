//! State that is all zero bytes until it is first changed.
//!
//! A `static` with a single byte that is not zero is stored in flash whole, grids and all.

use core::ops::{Deref, DerefMut};

/// The value that a [`ZeroInit`] starts with.
pub(crate) trait InitialValue: Clone + 'static {
    const INITIAL: &Self;
}

#[derive(Clone, Copy)]
#[repr(u8)]
pub(crate) enum ZeroInit<T> {
    Initial,
    Changed(T),
}

impl<T: InitialValue> Deref for ZeroInit<T> {
    type Target = T;

    fn deref(&self) -> &T {
        match self {
            Self::Initial => T::INITIAL,
            Self::Changed(value) => value,
        }
    }
}

impl<T: InitialValue> DerefMut for ZeroInit<T> {
    fn deref_mut(&mut self) -> &mut T {
        loop {
            match self {
                Self::Initial => *self = Self::Changed(T::INITIAL.clone()),
                Self::Changed(value) => return value,
            }
        }
    }
}
