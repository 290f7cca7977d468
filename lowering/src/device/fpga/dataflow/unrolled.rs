//! The unrolled architecture: the whole network is one pipeline, which takes a sample in every cycle.
//!
//! Every product has hardware of its own, and its weight is a constant in it, as in hls4ml's latency strategy.

use tensorc_dialects::fpga::{Architecture, MOST_TOKEN_BYTES};
use tensorc_dialects::{Builder, Error, Result, Value};

use super::super::hardware::Hardware;
use super::super::plan::Plan;
use super::super::unit_builder::UnitBuilder;
use super::evaluate::{Known, evaluate, lookup_table};
use super::graph::{Graph, Node};
use super::memories::Token;
use super::network::{Layer, Network, Source};
use crate::index::Index;

/// The operations for one sample. At a few dozen LUTs each, the largest chips hold no more.
const MOST_POSITIONS: i64 = 1 << 16;
const KERNEL: &str = "network_0";

pub fn plan(network: &Network, builder: &UnitBuilder) -> Result<Plan> {
    let samples = samples(network);
    let size: i64 = network.layers.iter().map(|layer| layer.work.sizes().iter().product::<i64>() / samples).sum();
    if size > MOST_POSITIONS {
        let message = format!("a sample takes {size} steps, and at most {MOST_POSITIONS} can be unrolled");
        return Err(Error::unsupported(message).help("use --architecture=stream"));
    }
    let token = move |&(_, number): &(Value, usize)| {
        let activation = network.activations[number];
        Token { lanes: activation.count / samples, element: activation.element, range: activation.range }
    };
    let widest = network.inputs.iter().chain(&network.outputs).map(|end| token(end).bytes()).max().unwrap_or(0);
    if widest > MOST_TOKEN_BYTES && !builder.request.rtl {
        let message = format!("a sample has {widest} bytes, and a pipe takes at most {MOST_TOKEN_BYTES} at once");
        return Err(Error::unsupported(message).help("use --architecture=stream"));
    }
    let (mut graph, source) = (Graph::new(builder), network.layers[network.layers.len() - 1].dispatch);
    let inputs: Vec<_> = network.inputs.iter().map(|input| graph.load(input.0, token(input), source)).collect();
    let body = Box::new(move |b: &Builder, _: &[Value], inputs: &[usize], outputs: &[Vec<usize>]| {
        let registers =
            |name: &str, ends: &[(Value, usize)]| ends.iter().map(|it| token(it).registers(b, name)).collect();
        let [sample, result]: [Vec<Value>; 2] =
            [registers("sample", &network.inputs), registers("result", &network.outputs)];
        let tables: Vec<_> = network.layers.iter().map(|layer| tables(b, layer)).collect();
        b.pipelined(b.index(samples), &[], |_| {
            let mut wires = vec![Vec::new(); network.activations.len()];
            for ((&pipe, &token), &(_, number)) in inputs.iter().zip(&sample).zip(&network.inputs) {
                b.receive(pipe, token);
                wires[number] = (0..token.count()).map(|at| b.load(token, b.index(at), 1)).collect();
            }
            for (layer, tables) in network.layers.iter().zip(&tables) {
                let known = layer.arguments.iter().zip(tables).map(|(source, &table)| match source {
                    Source::Constant(literal) => Known::Constant(literal, table),
                    Source::Activation(number) => Known::Wires(&wires[*number]),
                });
                b.set_location(layer.dispatch.location());
                let results = evaluate(b, layer.work, &known.collect::<Vec<_>>(), samples);
                layer.results.iter().zip(results).for_each(|(&number, elements)| wires[number] = elements);
            }
            for ((pipes, &token), &(_, number)) in outputs.iter().zip(&result).zip(&network.outputs) {
                (0..).zip(&wires[number]).for_each(|(at, &element)| b.store(token, b.index(at), element));
                pipes.iter().for_each(|&pipe| b.send(pipe, token));
            }
            Vec::new()
        });
    });
    let outputs: Vec<_> = network.outputs.iter().map(|output| (token(output), samples)).collect();
    let streams = graph.add(Node::steady(KERNEL.into(), "Unrolled", source, samples, body), &inputs, &outputs);
    streams.into_iter().zip(&network.outputs).for_each(|(stream, &(buffer, _))| graph.store(stream, buffer, source));
    let mut plan = graph.plan(Architecture::Unrolled, network, builder)?;
    plan.latency =
        plan.units.iter().find(|unit| unit.function.name() == KERNEL).and_then(|it| Some(it.summary?.latency));
    Ok(plan)
}

fn tables(b: &Builder, layer: &Layer) -> Vec<Option<Value>> {
    let table = |(tensor, source): (Value, &Source)| match source {
        Source::Constant(literal) => lookup_table(b, layer.work, tensor, literal),
        Source::Activation(_) => None,
    };
    layer.work.function.arguments().into_iter().zip(&layer.arguments).map(table).collect()
}

/// The length of the first input's first axis, if every layer treats each position along it alike and by itself.
/// Otherwise the whole call is one sample.
fn samples(network: &Network) -> i64 {
    let batch = network.entry.signature().and_then(|it| it.inputs.first()?.shape.first().copied()).unwrap_or(1);
    let divides = batch > 1 && network.activations.iter().all(|activation| activation.count % batch == 0);
    if divides && network.layers.iter().all(|layer| is_batched(layer, batch)) { batch } else { 1 }
}

/// Whether the sample is the slowest part of the first loop, moves each activation by one sample, and changes nothing else.
fn is_batched(layer: &Layer, batch: i64) -> bool {
    let (work, sizes) = (layer.work, layer.work.sizes());
    let Some(&first) = work.parallel_loops().first().filter(|&&first| sizes[first] % batch == 0) else { return false };
    let (mut loops, sample, inner) = (Index::variables(sizes), sizes.len(), sizes[first] / batch);
    loops[first] = Index::variable(sample, batch) * inner + Index::variable(first, inner);
    let moves_by = |index: &Index, stride: i64| index.substitute(&loops).stride(sample) == Some(stride);
    let keeps_step = |(tensor, offset): &(Value, Option<Index>)| {
        let is_constant =
            tensor.producer().is_none() && matches!(layer.arguments[tensor.position()], Source::Constant(_));
        offset.as_ref().is_none_or(|offset| moves_by(offset, if is_constant { 0 } else { tensor.count() / batch }))
    };
    // The place of a lookup may follow a loop, which the footprint does not show.
    let is_plain_table = |(tensor, offset): &(Value, Option<Index>)| offset.is_some() || tensor.rank() == 1;
    work.footprint.accesses.iter().all(|access| keeps_step(access) && is_plain_table(access))
        && work.footprint.positions.iter().all(|position| moves_by(position, 0))
}
