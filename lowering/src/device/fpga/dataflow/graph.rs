//! The kernels of a dataflow design and the pipes between them, with the small kernels that only move tokens.

use tensorc_dialects::device::Kernel;
use tensorc_dialects::fpga::{Architecture, Pipe, Transfer, WORD_BYTES};
use tensorc_dialects::{Builder, Error, Op, Result, Value};

use super::super::dma::{self, Cargo, MOST_BUFFER_BYTES, Ports};
use super::super::hardware::Hardware;
use super::super::plan::{Launch, Operand, Plan, Section};
use super::super::unit_builder::UnitBuilder;
use super::memories::Token;
use super::network::Network;
use super::timing::{Link, Pace, depths, span};
use crate::integers::{ceil_div, largest_divisor};

/// About the cycles that board memory loses when a token is a stretch of its own.
const STRETCH_CYCLES: i64 = 3;

/// A tensor on its way, in the order of memory unless its maker says otherwise.
#[derive(Clone, Copy)]
pub struct Stream {
    /// The kernel that sends it, and which of that kernel's outputs it is.
    node: usize,
    output: usize,
    pub token: Token,
    pub tokens: i64,
}

/// Writes a kernel, given its buffers, its input pipes, and the pipes of each of its outputs.
type Body<'a> = Box<dyn Fn(&Builder, &[Value], &[usize], &[Vec<usize>]) + 'a>;

/// A kernel that is yet to be built.
pub struct Node<'a> {
    pub name: String,
    pub schedule: String,
    /// The dispatch whose work it serves.
    pub source: Op,
    /// See [`Pace`].
    pub period: i64,
    pub delay: i64,
    pub iterations: i64,
    pub body: Body<'a>,
}

struct Joined<'a> {
    node: Node<'a>,
    /// What a loader or a storer moves.
    buffer: Option<(Value, Transfer)>,
    shapes: String,
    inputs: Vec<usize>,
    outputs: Vec<Vec<usize>>,
}

pub struct Graph<'a> {
    /// Whether its ports are pins, of any width, and not ports of board memory.
    has_pins: bool,
    nodes: Vec<Joined<'a>>,
    pipes: Vec<(Link, Token)>,
}

fn describe(streams: &[Stream]) -> String {
    let each = streams.iter().map(|it| format!("{} tokens of {}x{}", it.tokens, it.token.lanes, it.token.element));
    format!("({})", each.collect::<Vec<_>>().join(", "))
}

/// All of a buffer. Where the parts do not divide a token, each token is a stretch, whose last part is short.
fn transfer(buffer: Value, token: Token, part: Token) -> Transfer {
    let each = (buffer.count() / token.lanes, token.bytes());
    match token.lanes % part.lanes {
        0 => dma::whole(buffer),
        _ => Transfer { length: token.bytes(), levels: vec![each], ..Transfer::default() },
    }
}

impl<'a> Node<'a> {
    /// One that takes a token in each iteration.
    pub fn steady(name: String, schedule: &str, source: Op, iterations: i64, body: Body<'a>) -> Self {
        Self { name, schedule: schedule.into(), source, period: iterations, delay: 0, iterations, body }
    }

    /// A loader or a storer, which the plan names and builds.
    fn port(source: Op, tokens: i64) -> Self {
        Self::steady(String::new(), "", source, tokens, Box::new(|_, _, _, _| {}))
    }
}

impl<'a> Graph<'a> {
    pub fn new(builder: &UnitBuilder) -> Self {
        Self { has_pins: builder.request.rtl, nodes: Vec::new(), pipes: Vec::new() }
    }

    /// Adds a kernel, with a pipe from each of `inputs`. Each output is a token, and how many of them it sends.
    pub fn add(&mut self, node: Node<'a>, inputs: &[Stream], outputs: &[(Token, i64)]) -> Vec<Stream> {
        let (at, first_pipe) = (self.nodes.len(), self.pipes.len());
        for stream in inputs {
            self.nodes[stream.node].outputs[stream.output].push(self.pipes.len());
            self.pipes.push((Link { from: stream.node, to: at, tokens: stream.tokens }, stream.token));
        }
        let stream = |(output, &(token, tokens))| Stream { node: at, output, token, tokens };
        let streams: Vec<Stream> = outputs.iter().enumerate().map(stream).collect();
        let shapes = format!("{} -> {}", describe(inputs), describe(&streams));
        let (inputs, outputs) = ((first_pipe..self.pipes.len()).collect(), vec![Vec::new(); outputs.len()]);
        self.nodes.push(Joined { node, buffer: None, shapes, inputs, outputs });
        streams
    }

    /// A loader. Only one kernel may take its stream. A token of more than a word is gathered from several.
    pub fn load(&mut self, buffer: Value, token: Token, source: Op) -> Stream {
        let narrow = self.for_port(token);
        let tokens = buffer.count() / token.lanes * ceil_div(token.lanes, narrow.lanes);
        let stream = self.add(Node::port(source, tokens), &[], &[(narrow, tokens)])[0];
        self.nodes[stream.node].buffer = Some((buffer, transfer(buffer, token, narrow)));
        match token.lanes == narrow.lanes {
            true => stream,
            false => self.gather(stream, token.lanes, format!("gather_{}", buffer.position()), source),
        }
    }

    /// A storer.
    pub fn store(&mut self, mut stream: Stream, buffer: Value, source: Op) {
        let narrow = self.for_port(stream.token);
        let transfer = transfer(buffer, stream.token, narrow);
        if narrow.lanes < stream.token.lanes {
            stream = self.split(stream, narrow, format!("split_{}", buffer.position()), source);
        }
        // Pins are not wired straight to pins.
        if self.has_pins && self.nodes[stream.node].buffer.is_some() {
            stream = self.gather(stream, stream.token.lanes, format!("copy_{}", buffer.position()), source);
        }
        self.add(Node::port(source, stream.tokens), &[stream], &[]);
        self.nodes.last_mut().expect("it was just added").buffer = Some((buffer, transfer));
    }

    /// The part of a token that a port moves at once: one that divides it, unless that takes too many cycles.
    fn for_port(&self, token: Token) -> Token {
        let most = if self.has_pins { token.lanes } else { WORD_BYTES / token.element.bytes() as i64 };
        let (even, fewest) = (largest_divisor(token.lanes, most), ceil_div(token.lanes, most));
        let lanes = if token.lanes / even <= fewest + STRETCH_CYCLES { even } else { ceil_div(token.lanes, fewest) };
        Token { lanes, ..token }
    }

    /// Cuts each token into narrower ones, by a shift register. The last may be short.
    fn split(&mut self, stream: Stream, narrow: Token, name: String, source: Op) -> Stream {
        let (wide, count) = (stream.token, ceil_div(stream.token.lanes, narrow.lanes));
        let tokens = stream.tokens * count;
        let body: Body = Box::new(move |b, _, inputs, outputs| {
            let (arrived, part) = (wide.registers(b, "arrived"), narrow.registers(b, "token"));
            b.pipelined(b.index(tokens), &[b.index(0)], |sent| {
                b.only_when(b.equals(sent[0], 0), || b.receive(inputs[0], arrived));
                b.transfer(narrow.lanes, (arrived, b.index(0)), (part, b.index(0)));
                b.transfer(wide.lanes - narrow.lanes, (arrived, b.index(narrow.lanes)), (arrived, b.index(0)));
                outputs[0].iter().for_each(|&pipe| b.send(pipe, part));
                vec![b.select(b.equals(sent[0], count - 1), b.index(0), b.add(sent[0], b.index(1)))]
            });
        });
        self.add(Node::steady(name, "Split", source, tokens, body), &[stream], &[(narrow, tokens)])[0]
    }

    /// Makes tokens of so many lanes, by a shift register. The last part of each may be short.
    pub fn gather(&mut self, stream: Stream, lanes: i64, name: String, source: Op) -> Stream {
        let Stream { token: narrow, tokens, .. } = stream;
        let count = ceil_div(lanes, narrow.lanes);
        let [wide, sent] = [narrow.lanes * count, lanes].map(|lanes| Token { lanes, ..narrow });
        let body: Body = Box::new(move |b, _, inputs, outputs| {
            let (arrived, gathered) = (narrow.registers(b, "arrived"), wide.registers(b, "token"));
            let trimmed = (lanes < wide.lanes).then(|| sent.registers(b, "trimmed"));
            b.pipelined(b.index(tokens), &[b.index(0)], |held| {
                let (kept, is_full) = (wide.lanes - narrow.lanes, b.equals(held[0], count - 1));
                b.receive(inputs[0], arrived);
                b.transfer(kept, (gathered, b.index(narrow.lanes)), (gathered, b.index(0)));
                b.transfer(narrow.lanes, (arrived, b.index(0)), (gathered, b.index(kept)));
                b.only_when(is_full, || {
                    trimmed.iter().for_each(|&to| b.transfer(lanes, (gathered, b.index(0)), (to, b.index(0))));
                    outputs[0].iter().for_each(|&pipe| b.send(pipe, trimmed.unwrap_or(gathered)));
                });
                vec![b.select(is_full, b.index(0), b.add(held[0], b.index(1)))]
            });
        });
        let node = Node { delay: count - 1, ..Node::steady(name, "Gather", source, tokens, body) };
        self.add(node, &[stream], &[(sent, tokens / count)])[0]
    }

    /// Builds the kernels, and sizes the pipes by what they turn out to take.
    pub fn plan(self, architecture: Architecture, network: &Network, builder: &UnitBuilder) -> Result<Plan> {
        let (mut plan, mut launches, mut paces) = (Plan::new(architecture), Vec::new(), Vec::new());
        for Joined { node, buffer, shapes, inputs, outputs } in &self.nodes {
            let &Node { ref name, source, period, delay, iterations, .. } = node;
            if iterations > i32::MAX.into() {
                let error = Error::unsupported("this operation needs more steps than a 32-bit counter holds");
                return Err(error.help("use a smaller batch").at(source.location()));
            }
            if let Some((buffer, _)) = buffer {
                if buffer.ty().bytes() > MOST_BUFFER_BYTES {
                    return Err(
                        Error::unsupported("a loader or a storer moves less than 2 GiB").help("use a smaller batch")
                    );
                }
                paces.push(Pace { period, delay, iterations, interval: 1, latency: 1 });
                continue;
            }
            let function = builder.function(name, &[], source.location(), |b, buffers| {
                (node.body)(b, buffers, inputs, outputs);
                Vec::new()
            })?;
            let kernel = Kernel { schedule: node.schedule.clone(), shapes: shapes.clone(), ..Kernel::default() };
            let unit = builder.unit(function, kernel)?;
            let summary = unit.summary.unwrap_or_default();
            let interval = i64::from(summary.interval);
            paces.push(Pace { period, delay, iterations, interval, latency: summary.latency });
            let (kernel, cycles) = (name.clone(), iterations * interval);
            launches.push(Launch { kernel, operands: Vec::new(), transfer: None, cycles, source });
            plan.units.push(unit);
        }
        let links: Vec<Link> = self.pipes.iter().map(|&(link, _)| link).collect();
        let name = |at: usize| self.nodes[at].node.name.clone();
        for ((link, token), depth) in self.pipes.iter().zip(depths(&paces, &links)) {
            plan.pipes.push(Pipe {
                from: name(link.from),
                to: name(link.to),
                token_bytes: token.bytes() as u64,
                depth,
            });
        }
        let mut ports = Ports::default();
        for Joined { node, buffer, inputs, outputs, .. } in &self.nodes {
            let Some(((buffer, transfer), &pipe)) =
                buffer.clone().zip(inputs.iter().chain(outputs.iter().flatten()).next())
            else {
                continue;
            };
            plan.attach(ports.next(if inputs.is_empty() { Cargo::Data } else { Cargo::Results }), pipe);
            let launch = plan.transfer(pipe, Operand::Buffer(buffer), transfer, node.source);
            let loads = launches.iter().take_while(|it| it.transfer.is_some()).count();
            launches.insert(if inputs.is_empty() { loads } else { launches.len() }, launch);
        }
        plan.absorbed =
            network.steps.iter().copied().filter(|&it| launches.iter().all(|own| own.source != it)).collect();
        plan.sections.push(Section::new(launches, span(&paces, &links)));
        Ok(plan)
    }
}
