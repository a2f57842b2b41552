//! A wrapper that keeps a value out of flash until it is first changed.
//!
//! The linker stores a `static` in flash, whole, if even one of its bytes is not zero. A game's
//! grids are large and all zero, so its few other fields must start as zero bytes too.

use core::ops::{Deref, DerefMut};

/// A type that has a constant value to start from.
pub(crate) trait InitialValue: Clone + 'static {
    /// What a [`ZeroInit`] of this type reads as until it is changed.
    const INITIAL: &Self;
}

/// A `T` that is stored as zero bytes while it still has its [initial value](InitialValue).
#[derive(Clone, Copy, Debug)]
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
        // This runs at most twice. Unlike `unreachable!`, a loop brings no panic into flash.
        loop {
            match self {
                Self::Initial => *self = Self::Changed(T::INITIAL.clone()),
                Self::Changed(value) => return value,
            }
        }
    }
}
