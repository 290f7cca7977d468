//! Ways to a device tensor's value that never wait for the stream, for a caller who holds a lock that the stream's
//! callbacks may need.

use super::{Pending, Work, lending};
use crate::{DeviceTensor, Result, Tensor};

impl DeviceTensor {
    /// What [`Self::ready`] would give, if nothing is queued or running.
    #[doc(hidden)]
    pub fn try_ready(&self) -> Option<Result> {
        let outcome = || self.runtime.check_process().and_then(|()| self.contents().map(drop));
        self.runtime.stream().is_idle().then(outcome)
    }

    /// Does as [`Self::read_bytes`], in a host function of this runtime. It fails if the tensor is yet to be made.
    #[doc(hidden)]
    pub fn read_in_host_function(&self, data: &mut [u8]) -> Option<Result> {
        lending::borrow(&self.runtime, |device| {
            self.contents()?;
            self.check_size(data.len())?;
            self.read_on(device, data)
        })
    }

    /// Queues [`Self::read`], and returns at once.
    pub fn download(&self) -> Pending<Tensor> {
        self.runtime.stream().submit(Work::Download(self.clone()), |mut one| one.remove(0))
    }
}
