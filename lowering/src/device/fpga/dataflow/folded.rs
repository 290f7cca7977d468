//! The stream architecture for a network: each layer is folded to keep up with the others, and joined to them.

use tensorc_dialects::fpga::{Architecture, MOST_TOKEN_BYTES, WORD_BYTES};
use tensorc_dialects::netlist::Chip;
use tensorc_dialects::{Op, Result};

use super::super::plan::Plan;
use super::super::unit_builder::UnitBuilder;
use super::graph::{Graph, Node, Stream};
use super::layer::{Streamed, channels_last};
use super::memories::Token;
use super::nest::{Affine, Nest};
use super::network::{Activation, Network, Source, refuse};
use super::window::{Walk, Window};
use crate::integers::divisors;
use crate::linalg::ops::pick;

/// A transposing buffer reads a whole word for each element that it sends. With more bytes than this in a cycle, its RAMs
/// and multiplexers outgrow the layer before it.
const MOST_FETCHED_BYTES: i64 = 2048;

/// The cycles that plans may take, most first. Each is about half the one before.
pub fn targets(network: &Network, builder: &UnitBuilder) -> Result<Vec<i64>> {
    let layers = streamed(network)?;
    let period = |cycles: i64| layers.iter().map(|layer| layer.folded_to(cycles).iterations()).max().unwrap_or(1);
    let halves = std::iter::successors(Some(period(i64::MAX)), |&last| Some(period(last / 2)).filter(|&it| it < last));
    // The slowest plans of a large batch may take more steps than a kernel can. The fastest stays, to say so.
    let most = if builder.request.rtl { Chip::MOST_TRIPS as i64 } else { i32::MAX.into() };
    let mut targets: Vec<i64> = halves.collect();
    targets.drain(..targets.partition_point(|&it| it > most / 2).min(targets.len() - 1));
    Ok(targets)
}

fn streamed<'a>(network: &'a Network) -> Result<Vec<Streamed<'a>>> {
    let layers: Vec<Streamed> = network.layers.iter().map(Streamed::of).collect::<Result<_>>()?;
    let is_uneven =
        |layer: &&Streamed| layer.outputs.iter().any(|output| in_memory_order(&layer.nest, output).is_none());
    match layers.iter().find(is_uneven) {
        Some(layer) => Err(refuse("a layer writes with uneven strides", layer.layer.dispatch)),
        None => Ok(layers),
    }
}

/// The loops over an output in the order of memory, and where each element comes in the layer's own order.
fn in_memory_order(nest: &Nest, output: &Affine) -> Option<(Nest, Affine)> {
    let mut order: Vec<usize> = (0..nest.parallel).collect();
    order.sort_by_key(|&at| -output.strides[at]);
    let (sizes, made) = (pick(&nest.sizes, &order), Affine::row_major(&nest.sizes[..nest.parallel]));
    let is_dense = output.start == 0 && Affine::row_major(&sizes).strides == pick(&output.strides, &order);
    is_dense.then(|| (Nest { parallel: sizes.len(), sizes }, Affine { start: 0, strides: pick(&made.strides, &order) }))
}

/// The design in which no kernel takes more than these cycles, if it can help it.
pub fn plan(network: &Network, cycles: i64, builder: &UnitBuilder) -> Result<Plan> {
    let layers = streamed(network)?;
    let streams = vec![None; network.activations.len()];
    let mut design = Folder { graph: Graph::new(builder), network, layers: &layers, cycles, streams };
    layers.iter().for_each(|layer| design.add_layer(layer, builder));
    let last = network.layers[layers.len() - 1].dispatch;
    for &(buffer, activation) in &network.outputs {
        let stream = design.stream(activation, None, last);
        design.graph.store(stream, buffer, last);
    }
    design.graph.plan(Architecture::Stream, network, builder)
}

struct Folder<'a> {
    graph: Graph<'a>,
    network: &'a Network<'a>,
    layers: &'a [Streamed<'a>],
    cycles: i64,
    /// Of each activation that has been made or loaded.
    streams: Vec<Option<Stream>>,
}

fn token(Activation { element, range, .. }: Activation, lanes: i64) -> Token {
    Token { lanes, element, range }
}

impl<'a> Folder<'a> {
    /// An activation's stream. An input gets a loader, whose token is the word that its first reader wants, if it can be.
    fn stream(&mut self, number: usize, walk: Option<&Walk>, source: Op) -> Stream {
        if let Some(stream) = self.streams[number] {
            return stream;
        }
        let (network, activation) = (self.network, self.network.activations[number]);
        let (buffer, _) =
            *network.inputs.iter().find(|(_, own)| *own == number).expect("what no layer makes is an input");
        let widest = WORD_BYTES / activation.element.bytes() as i64;
        let enough =
            divisors(activation.count, widest).min_by_key(|it| ((activation.count / it).max(self.cycles), *it));
        let enough = enough.expect("1 divides every number");
        let lanes =
            walk.map(|walk| walk.best_word(token(activation, enough))).filter(|&word| word <= widest).unwrap_or(enough);
        let mut stream = self.graph.load(buffer, token(activation, lanes), source);
        let reads =
            self.layers.iter().flat_map(|layer| layer.operands().iter().map(|read| activation_of(layer, read.tensor)));
        if reads.chain(network.outputs.iter().map(|&(_, own)| own)).filter(|&own| own == number).count() > 1 {
            stream = self.graph.gather(stream, lanes, format!("fork_{}", buffer.position()), source);
        }
        *self.streams[number].insert(stream)
    }

    /// Puts between a stream and its reader what it takes to get the tokens of a walk.
    fn deliver(&mut self, mut stream: Stream, walk: Walk, name: &str, source: Op) -> Stream {
        let word = walk.best_word(stream.token);
        if word > stream.token.lanes {
            stream = self.graph.gather(stream, word, format!("gather_{name}"), source);
        }
        if walk.is_in_order() && walk.width() == word {
            return stream;
        }
        let (tokens, window) = (walk.tokens(), Window::new(walk, stream.token));
        let (period, delay, iterations, token) = (window.period, window.delay, window.iterations(), window.token());
        let (name, schedule) = (format!("window_{name}"), window.describe());
        let body = Box::new(move |b: &_, _: &[_], inputs: &[usize], outputs: &[Vec<usize>]| {
            window.emit(b, inputs[0], &outputs[0])
        });
        self.graph.add(Node { name, schedule, source, period, delay, iterations, body }, &[stream], &[(token, tokens)])
            [0]
    }

    /// The walk that goes through a nest, whose elements lie at `place` in a stream of such tokens.
    fn transposing(&self, nest: &Nest, place: &Affine, arriving: Token) -> Walk {
        let folding = nest.folded_to(self.cycles, &[place], |it| {
            it.results() * arriving.bytes() <= MOST_FETCHED_BYTES
                && Token { lanes: it.results(), ..arriving }.bytes() <= MOST_TOKEN_BYTES
        });
        Walk::new(place, &folding, nest.sizes.iter().product())
    }

    fn add_layer(&mut self, streamed: &'a Streamed<'a>, builder: &'a UnitBuilder) {
        let (layer, network, folding) = (streamed.layer, self.network, streamed.folded_to(self.cycles));
        let source = layer.dispatch;
        let mut operands = Vec::new();
        for (at, read) in streamed.operands().iter().enumerate() {
            let walk = Walk::new(read.arriving(), &folding, read.tensor.count());
            let (number, shape) = (activation_of(streamed, read.tensor), read.tensor.shape());
            let stream = match read.turned {
                None => self.stream(number, Some(&walk), source),
                Some(_) => {
                    let order = channels_last(shape.len());
                    let nest = Nest { sizes: pick(&shape, &order), parallel: shape.len() };
                    let place = Affine { start: 0, strides: pick(&Affine::row_major(&shape).strides, &order) };
                    let one = token(network.activations[number], 1);
                    let turning = self.transposing(&nest, &place, self.streams[number].map_or(one, |it| it.token));
                    let stream = self.stream(number, Some(&turning), source);
                    self.deliver(stream, turning, &format!("{at}_for_{}", layer.name), source)
                }
            };
            operands.push(self.deliver(stream, walk, &format!("{at}_of_{}", layer.name), source));
        }
        let (iterations, steps) = (folding.iterations(), folding.steps());
        let made = |&number: &usize| (token(network.activations[number], folding.results()), iterations / steps);
        let outputs: Vec<(Token, i64)> = layer.results.iter().map(made).collect();
        let schedule = format!("Folded {{ results: {}, terms: {} }}", folding.results(), folding.terms());
        let body = Box::new(move |b: &_, _: &[_], inputs: &[usize], outputs: &[Vec<usize>]| {
            streamed.emit(b, (network, &builder.request.board), &folding, (inputs, outputs))
        });
        let node = Node { delay: steps - 1, ..Node::steady(layer.name.clone(), &schedule, source, iterations, body) };
        for (at, stream) in self.graph.add(node, &operands, &outputs).into_iter().enumerate() {
            let (nest, order) = in_memory_order(&streamed.nest, &streamed.outputs[at]).expect("it has been checked");
            let stream = match order == Affine::row_major(&nest.sizes) {
                true => stream,
                false => {
                    let walk = self.transposing(&nest, &order, stream.token);
                    self.deliver(stream, walk, &format!("{at}_from_{}", layer.name), source)
                }
            };
            self.streams[layer.results[at]] = Some(stream);
        }
    }
}

fn activation_of(streamed: &Streamed, tensor: tensorc_dialects::Value) -> usize {
    match streamed.layer.arguments[tensor.position()] {
        Source::Activation(number) => number,
        Source::Constant(_) => unreachable!("a constant has no pipe"),
    }
}
