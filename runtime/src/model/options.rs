//! What an application can set when it loads a model.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use crate::tuning::Advice;
use crate::{Message, Tensor, Tuning};

/// What the application's own code may fail with.
type Failure = Box<dyn std::error::Error + Send + Sync>;

pub(super) type HostFunction = Arc<dyn Fn(&str, &[Tensor]) -> Result<Vec<Tensor>, Failure> + Send + Sync>;
pub(super) type SendHandler = Arc<dyn Fn(Message) -> Result<(), Failure> + Send + Sync>;

/// How to load a model.
///
/// Host functions and send handlers run while their call holds the device, so they must not use that
/// [`crate::Runtime`] or its tensors.
#[derive(Clone, Default)]
#[must_use]
pub struct LoadOptions {
    pub(crate) weights: BTreeMap<String, Tensor>,
    pub(crate) features: Option<Vec<String>>,
    pub(super) tuning: Option<Arc<dyn Advice>>,
    pub(super) sync: bool,
    pub(super) keeps_mapped: bool,
    pub(super) functions: BTreeMap<String, HostFunction>,
    pub(super) handlers: BTreeMap<String, SendHandler>,
}

impl fmt::Debug for LoadOptions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("LoadOptions")
            .field("weights", &self.weights.keys())
            .field("features", &self.features)
            .field("host_functions", &self.functions.keys())
            .field("channels", &self.handlers.keys())
            .finish_non_exhaustive()
    }
}

impl LoadOptions {
    /// Supplies an external weight, or replaces one of the bundle's.
    pub fn weight(mut self, name: impl Into<String>, tensor: Tensor) -> Self {
        self.weights.insert(name.into(), tensor);
        self
    }

    /// Uses only variants that need no more than these features. An empty list forces the baseline.
    pub fn features(mut self, features: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.features = Some(features.into_iter().map(Into::into).collect());
        self
    }

    /// Uses the variants that were measured to be fastest on this device.
    pub fn tuning(mut self, tuning: Tuning) -> Self {
        self.tuning = Some(Arc::new(tuning));
        self
    }

    /// Lets a CPU read weights where they lie in the bundle's file, which saves memory and time. The file may then be
    /// removed or renamed over, but once it has been written to, calls fail.
    pub fn keep_mapped(mut self, keep: bool) -> Self {
        self.keeps_mapped = keep;
        self
    }

    /// Waits for each kernel and each send before starting the next, so that a failure names its step.
    pub fn sync(mut self, sync: bool) -> Self {
        self.sync = sync;
        self
    }

    /// Implements the host function `name`. It is given the custom call's configuration and operands.
    pub fn host_function(
        mut self,
        name: impl Into<String>,
        function: impl Fn(&str, &[Tensor]) -> Result<Vec<Tensor>, Failure> + Send + Sync + 'static,
    ) -> Self {
        self.functions.insert(name.into(), Arc::new(function));
        self
    }

    /// Receives what the model sends on `channel`, in program order, on another thread, before the call ends.
    /// A failure ends the call. Without a handler, `print` goes to standard error and other channels cost nothing.
    pub fn on_send(
        mut self,
        channel: impl Into<String>,
        handler: impl Fn(Message) -> Result<(), Failure> + Send + Sync + 'static,
    ) -> Self {
        self.handlers.insert(channel.into(), Arc::new(handler));
        self
    }
}
