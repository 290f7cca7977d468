//! A compiled program, loaded on the device.

use std::cell::Cell;
use std::sync::Arc;

use tensorc_runtime::bundle::Step;
use tensorc_runtime::{Bundle, LoadOptions, Model, Tensor, TensorSpec};

use crate::buffer::{Buffer, Shape};
use crate::client::{Client, framework};
use crate::element::Element;
use crate::error::{Code, Result};
use crate::event::Event;

pub struct Executable {
    pub name: String,
    /// The results that the framework expects. The model may have one more.
    pub results: Vec<Arc<Shape>>,
    /// The bytes of its kernels.
    pub code_size: usize,
    model: Model,
    /// The positions of the arguments that a result updates in place.
    donated: Vec<usize>,
}

impl Executable {
    pub fn compile(client: &Client, bytecode: &[u8]) -> Result<Self> {
        check_not_in_callback()?;
        let program = framework().read(bytecode).map_err(|why| Code::InvalidArgument.because(why))?;
        let source = tensorc::Model::from_bytes(&program.name, program.text);
        let tensorc::Compiled { bundle, warnings, .. } = client.compiler.compile(&source, &client.options)?;
        for warning in warnings {
            framework().warn(&warning).map_err(|why| Code::InvalidArgument.because(why))?;
        }

        let (narrow, options) = (bundle.narrow_types().map_err(tensorc_runtime::Error::from)?, callbacks(&bundle));
        let code_size = bundle.files.values().map(|file| file.len()).sum();
        let model = client.runtime.load(bundle, &options)?;
        let outputs = &model.signature().outputs;
        let shape = |(position, spec): (usize, &TensorSpec)| {
            let dimensions = spec.shape.iter().map(|&dimension| dimension as i64).collect();
            Shape::new(Element::of(spec.dtype, narrow.output(0, position))?, dimensions)
        };
        let expected = outputs.iter().take(program.results).map(|output| &output.spec);
        let results = expected.enumerate().map(shape).collect::<Result<_>>()?;
        let donated = outputs.iter().filter_map(|output| Some(output.updates? as usize)).collect();
        Ok(Self { name: program.name, results, code_size, model, donated })
    }

    /// Queues a run, and gives its results and its end. The arguments at the positions in `kept` are not donated.
    pub fn execute(&self, arguments: &[&Buffer], kept: &[i64]) -> Result<(Vec<Buffer>, Event)> {
        check_not_in_callback()?;
        let inputs = arguments.iter().map(|argument| argument.tensor()).collect::<Result<Vec<_>>>()?;
        let donated = self.donated.iter().filter(|&&position| !kept.contains(&(position as i64)));
        donated.filter_map(|&position| arguments.get(position)).for_each(|argument| argument.delete());
        let outputs = self.model.execute(inputs)?;
        let end = Event::when_made(&outputs[0]);
        let results = self.results.iter().zip(outputs);
        Ok((results.map(|(shape, tensor)| Buffer::new(shape.clone(), tensor, end.clone())).collect(), end))
    }
}

thread_local!(static IS_IN_CALLBACK: Cell<bool> = const { Cell::new(false) });

/// The device is held while a callback runs, so a callback that queued work for it would wait for ever.
pub fn check_not_in_callback() -> Result {
    if IS_IN_CALLBACK.get() {
        return Err(Code::FailedPrecondition.because(
            "tensorc's device is waiting for this callback, which can only read the arrays that earlier calls made; \
             pass the array to the callback as an argument",
        ));
    }
    Ok(())
}

/// Supplies the framework's function for each call that the program makes to the host.
fn callbacks(bundle: &Bundle) -> LoadOptions {
    let steps = bundle.manifest.entries.iter().flat_map(|entry| entry.program.walk());
    steps.fold(LoadOptions::default(), |options, step| {
        let Step::HostCall { name, outputs, .. } = step else { return options };
        let Some(callback) = framework().callback(name) else { return options };
        let specs: Vec<TensorSpec> = outputs.iter().map(|output| output.spec.clone()).collect();
        options.host_function(name, move |_, inputs| {
            IS_IN_CALLBACK.set(true);
            let results = callback(inputs);
            IS_IN_CALLBACK.set(false);
            let tensor = |(spec, data): (&TensorSpec, _)| Tensor::from_bytes(spec.dtype, spec.shape.clone(), data);
            Ok(specs.iter().zip(results?).map(tensor).collect::<tensorc_runtime::Result<_>>()?)
        })
    })
}
