//! Rewrites `graph.scan` as scans of short blocks, a scan of their totals, and one combining step.
//!
//! The work is linear, every step is parallel, and elements are combined in order.

use tensorc_dialects::graph::Graph;
use tensorc_dialects::{Builder, Function, Module, Result, Value};

use crate::integers::ceil_div;
use crate::linalg::ops::accumulator;
use crate::linalg::reduction::simple_step;

const BLOCK: i64 = 16;

pub fn run(module: Module) -> Result<()> {
    let symbols = module.symbols();
    super::rewrite_each(module, "graph.scan", |b, graph, operands| {
        let Graph::Scan { axis, combiner } = graph else { return Ok(None) };
        let (inputs, identities) = operands.split_at(operands.len() / 2);
        let (combiner, element) = (symbols[&combiner.name], inputs[0].element());
        let (pair, wide) = (combiner.arguments(), accumulator(element));
        match simple_step(combiner.block(), pair[0]) {
            // Halves are rounded once, at the end.
            Some((op, term)) if term == pair[1] && wide != element => {
                let combiner = module.function(&module.combiner(op, wide)?.name).expect("it has just been made");
                let scan = Scan { b, combiner, identities: &[b.convert(identities[0], wide)] };
                Ok(Some(vec![b.convert(scan.along(&[b.convert(inputs[0], wide)], axis)?[0], element)]))
            }
            _ => Scan { b, combiner, identities }.along(inputs, axis).map(Some),
        }
    })
}

struct Scan<'a> {
    b: &'a Builder,
    combiner: Function,
    identities: &'a [Value],
}

fn each(values: &[Value], change: impl Fn(Value) -> Result<Value>) -> Result<Vec<Value>> {
    values.iter().map(|&value| change(value)).collect()
}

impl Scan<'_> {
    fn pad(&self, inputs: &[Value], axis: usize, low: i64, high: i64) -> Result<Vec<Value>> {
        let only =
            |amount: i64| (0..inputs[0].rank()).map(|own| if own == axis { amount } else { 0 }).collect::<Vec<_>>();
        inputs
            .iter()
            .zip(self.identities)
            .map(|(&x, &fill)| self.b.pad(x, fill, &only(low), &only(high), &only(0)))
            .collect()
    }

    fn along(&self, inputs: &[Value], axis: usize) -> Result<Vec<Value>> {
        let (b, shape) = (self.b, inputs[0].shape());
        let length = shape[axis];
        if length <= BLOCK {
            let ones = vec![1; shape.len()];
            let window = (0..shape.len()).map(|own| if own == axis { length } else { 1 }).collect();
            let reduce = Graph::ReduceWindow {
                window,
                strides: ones.clone(),
                dilations: ones,
                combiner: self.combiner.symbol(),
            };
            return b.graph(&reduce, &[&self.pad(inputs, axis, length - 1, 0)?, self.identities].concat());
        }
        let blocks = ceil_div(length, BLOCK);
        let resized = |sizes: &[i64]| [&shape[..axis], sizes, &shape[axis + 1..]].concat();
        let blocked =
            each(&self.pad(inputs, axis, 0, blocks * BLOCK - length)?, |x| b.reshape(x, &resized(&[blocks, BLOCK])))?;
        let within = self.along(&blocked, axis + 1)?;
        let totals = self.along(&each(&within, |x| b.slice_axis(x, axis + 1, BLOCK - 1, 1, 1))?, axis)?;
        let all_axes: Vec<usize> = (0..=shape.len()).collect();
        let before = each(&self.pad(&totals, axis, 1, -1)?, |x| b.broadcast(x, &resized(&[blocks, BLOCK]), &all_axes))?;
        let combined = b.call_elementwise(self.combiner, &[before, within].concat())?;
        each(&combined, |x| b.slice_axis(b.reshape(x, &resized(&[blocks * BLOCK]))?, axis, 0, length, 1))
    }
}
