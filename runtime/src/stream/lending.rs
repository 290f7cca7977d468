//! Lends the device to a host function, so that it can read tensors though its own call holds the device.

#![allow(unsafe_code)]

use std::cell::Cell;
use std::ptr;

use crate::Runtime;
use crate::device::Device;

struct Loan<'a> {
    runtime: &'a Runtime,
    device: &'a mut dyn Device,
}

// Null, or a `Loan` in a frame of `lend` on this thread, which nothing else is using.
thread_local!(static LOAN: Cell<*mut ()> = const { Cell::new(ptr::null_mut()) });

/// Puts a loan back, even on a panic.
struct Restore(*mut ());

impl Drop for Restore {
    fn drop(&mut self) {
        LOAN.set(self.0);
    }
}

/// Runs `function`, within which this thread may [`borrow`] the runtime's device.
pub fn lend<T>(runtime: &Runtime, device: &mut dyn Device, function: impl FnOnce() -> T) -> T {
    let mut loan = Loan { runtime, device };
    let _outer = Restore(LOAN.replace((&raw mut loan).cast()));
    function()
}

/// Runs `function` on the runtime's device, if that is lent to this thread.
pub fn borrow<T>(runtime: &Runtime, function: impl FnOnce(&mut dyn Device) -> T) -> Option<T> {
    let taken = Restore(LOAN.replace(ptr::null_mut()));
    // SAFETY: the loan's frame is below this one, and no other borrower can find it until it is put back.
    let loan = unsafe { taken.0.cast::<Loan>().as_mut() }?;
    loan.runtime.is(runtime).then(|| function(loan.device))
}
