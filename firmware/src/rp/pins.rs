//! Configuring GPIO pins. The results have no pin number in their type, so they fit in an array.

use super::hal::gpio::{
    DynPinId, FunctionNull, FunctionSioInput, FunctionSioOutput, Pin, PinId, PinState, PullDown,
    PullUp, ValidFunction,
};

/// An input with a pull-up, for a key that connects it to ground.
pub type KeyPin = Pin<DynPinId, FunctionSioInput, PullUp>;

/// A push-pull output.
pub type Output = Pin<DynPinId, FunctionSioOutput, PullDown>;

/// Configures a pin as the input for a key.
pub fn key<I>(pin: Pin<I, FunctionNull, PullDown>) -> KeyPin
where
    I: PinId + ValidFunction<FunctionSioInput>,
{
    pin.into_pull_up_input().into_dyn_pin()
}

/// Configures a pin as an output at `level`. It keeps that level even if the result is dropped.
pub fn output<I>(pin: Pin<I, FunctionNull, PullDown>, level: PinState) -> Output
where
    I: PinId + ValidFunction<FunctionSioOutput>,
{
    pin.into_push_pull_output_in_state(level).into_dyn_pin()
}
