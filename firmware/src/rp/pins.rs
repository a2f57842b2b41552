//! Setting up plain pins, with their numbers taken out of their types.

use super::hal::gpio::{
    DynPinId, FunctionNull, FunctionSioInput, FunctionSioOutput, Pin, PinId, PinState, PullDown,
    PullUp, ValidFunction,
};

/// A pin with a key to ground.
pub type KeyPin = Pin<DynPinId, FunctionSioInput, PullUp>;

/// A pin that the firmware drives.
pub type Output = Pin<DynPinId, FunctionSioOutput, PullDown>;

/// Sets up a pin for a key.
pub fn key<I>(pin: Pin<I, FunctionNull, PullDown>) -> KeyPin
where
    I: PinId + ValidFunction<FunctionSioInput>,
{
    pin.into_pull_up_input().into_dyn_pin()
}

/// Drives a pin to `level`. It stays so even if the result is dropped.
pub fn output<I>(pin: Pin<I, FunctionNull, PullDown>, level: PinState) -> Output
where
    I: PinId + ValidFunction<FunctionSioOutput>,
{
    pin.into_push_pull_output_in_state(level).into_dyn_pin()
}
