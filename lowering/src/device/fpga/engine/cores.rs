//! Builds the cores for one class of contractions, and the launches that run a layer on them.

use std::collections::BTreeMap;

use tensorc_dialects::device::Kernel;
use tensorc_dialects::fpga::{Pipe, Transfer};
use tensorc_dialects::{Builder, Error, Location, Op, Result};

use super::Class;
use super::array::{self, SystolicArray};
use super::descriptor::{self, TOKEN_WORDS};
use super::layer::{Costs, Layer, Round};
use super::loops::Loops;
use super::mover::{Mover, Pipes};
use super::task::ROLES;
use super::tiling::{Shape, count};
use crate::device::fpga::dma::{Cargo, Ports};
use crate::device::fpga::estimate::{bytes_a_cycle, launch_cycles};
use crate::device::fpga::plan::{Launch, Operand, Plan, Section};
use crate::device::fpga::unit_builder::UnitBuilder;
use crate::integers::ceil_div;

/// The three movers, and then the array. Their descriptors come in this order.
const KERNELS: [&str; 4] = ["feed_rows", "feed_weights", "drain", "array"];
const ARRAY: usize = 3;
/// The words between a feeder and the array, which hold a tile of weights.
const FEED_DEPTH: i64 = 64;

struct Core {
    /// Each of its kernels, with its initiation interval.
    kernels: Vec<(String, i64)>,
    /// Those of each mover.
    pipes: Vec<Pipes>,
}

pub struct Engine {
    movers: [Mover; 3],
    layers: BTreeMap<String, Layer>,
    cores: Vec<Core>,
    /// The tokens in each kernel's descriptor.
    descriptor_tokens: i64,
}

impl Engine {
    /// First teaches the movers every layer, since their hardware is the union of all. Then builds the kernels.
    pub fn build(class: &Class, shape: Shape, plan: &mut Plan, builder: &UnitBuilder) -> Result<Self> {
        let (mut movers, mut layers) = (ROLES.map(|role| Mover::new(role, class.operands, shape)), BTreeMap::new());
        let costs =
            Costs { bytes_a_cycle: bytes_a_cycle(&builder.request), launch_cycles: launch_cycles(&builder.request) };
        for (&name, candidate) in &class.layers {
            let (work, contraction) = (candidate.work, &candidate.contraction);
            let loops = Loops::of(work, contraction, shape.rows).expect("it is a candidate");
            let teach = |mover: &mut Mover| mover.add_layer(builder, (work, contraction, &loops), candidate.dispatch);
            let layer = Layer::new(&loops, movers.iter_mut().map(teach).collect::<Result<_>>()?, shape, costs)
                .ok_or_else(|| {
                    let error = Error::unsupported("this contraction needs more steps than a 32-bit counter holds");
                    error.help("use a larger --array, or a smaller batch").at(work.root.location())
                })?;
            for (_, job) in layer.rounds.iter().flatten() {
                movers.iter_mut().zip(&job.tasks).for_each(|(mover, task)| mover.add_task(task));
            }
            layers.insert(name.to_owned(), layer);
        }
        let words = movers.iter().map(|mover| mover.capacity.words() as i64).max().unwrap_or(1);
        let mut engine = Self { movers, layers, cores: Vec::new(), descriptor_tokens: ceil_div(words, TOKEN_WORDS) };
        engine.add_cores(class, shape, plan, builder)?;
        Ok(engine)
    }

    fn add_cores(&mut self, class: &Class, shape: Shape, plan: &mut Plan, builder: &UnitBuilder) -> Result<()> {
        let rounds = || self.layers.values().flat_map(|layer| &layer.rounds);
        let longest_run = rounds().flatten().map(|(_, job)| count(&job.tiling.run)).max().unwrap_or(1);
        let array = SystolicArray { rows: shape.rows, columns: shape.columns, longest_run };
        let first = plan.units.len() / KERNELS.len();
        let cores = first..first + rounds().map(Vec::len).max().unwrap_or(1);
        let names: Vec<_> = cores.map(|core| KERNELS.map(|stem| format!("{stem}_{core}"))).collect();
        // One loader deals out all the descriptors, so their pipes follow each other.
        let mut ports = Ports::default();
        let dealer = ports.next(Cargo::Weights);
        let descriptors: Vec<[usize; 4]> = names
            .iter()
            .map(|names| names.each_ref().map(|name| plan.add_port_pipe(dealer, name, 4 * TOKEN_WORDS)))
            .collect();

        let (operands, tokens) = (class.operands, self.descriptor_tokens);
        let location = Location::fused(&class.layers.values().map(|it| it.work.root.location()).collect::<Vec<_>>());
        for (names, descriptors) in names.into_iter().zip(descriptors) {
            let mut pipes = Vec::new();
            for (at, mover) in self.movers.iter().enumerate() {
                let (from, to, token_bytes, depth) = match at {
                    2 => (ARRAY, at, shape.columns * operands.sum.bytes() as i64, longest_run.max(2)),
                    _ => (at, ARRAY, shape.rows * operands.element(at).bytes() as i64, FEED_DEPTH),
                };
                let (from, to, array) = (names[from].clone(), names[to].clone(), plan.pipes.len());
                plan.pipes.push(Pipe { from, to, token_bytes: token_bytes as u64, depth: depth as u64 });
                let slots = mover.datapath.slots.iter().zip(&mover.demands).map(|(&(element, cargo), demands)| {
                    plan.add_port_pipe(ports.next(cargo), &names[at], demands.token_lanes() * element.bytes() as i64)
                });
                pipes.push(Pipes { descriptor: descriptors[at], array, ports: slots.collect() });
            }
            let mut kernels = Vec::new();
            for at in [0, 1, ARRAY, 2] {
                let body = |b: &Builder| match self.movers.get(at) {
                    Some(mover) => mover.emit(b, &pipes[at], tokens),
                    None => {
                        let words = descriptor::receive(b, descriptors[at], tokens);
                        array.emit(b, &words, (operands, &builder.request.board), [0, 1, 2].map(|it| pipes[it].array));
                    }
                };
                let function = builder.function(&names[at], &[], location, |b, _| (body(b), Vec::new()).1)?;
                let (schedule, details) = match self.movers.get(at) {
                    Some(mover) => (
                        mover.schedule(),
                        format!(
                            "{:?} {:?} {} {}",
                            mover.capacity,
                            mover.demands,
                            mover.datapath.signals.len(),
                            shape.columns
                        ),
                    ),
                    None => (format!("{array:?}"), String::new()),
                };
                let shapes = format!("for {} x {} -> {}", operands.element(0), operands.element(1), operands.sum);
                let key = format!("{schedule} {shapes} {details} {tokens}");
                let unit =
                    builder.unit_known_as(Some(key), function, Kernel { schedule, shapes, ..Kernel::default() })?;
                kernels.push((names[at].clone(), i64::from(unit.summary.unwrap_or_default().interval)));
                plan.units.push(unit);
            }
            kernels.swap(2, ARRAY);
            self.cores.push(Core { kernels, pipes });
        }
        Ok(())
    }

    /// A core that no layer has work for is left out.
    pub fn cores(&self) -> usize {
        self.cores.len()
    }

    pub fn runs(&self, name: &str) -> bool {
        self.layers.contains_key(name)
    }

    /// One for each round of a layer.
    pub fn sections(&self, plan: &Plan, name: &str, dispatch: Op) -> Vec<Section> {
        let layer = &self.layers[name];
        layer.rounds.iter().map(|round| self.section(plan, layer, round, dispatch)).collect()
    }

    fn section(&self, plan: &Plan, layer: &Layer, round: &Round, source: Op) -> Section {
        let (mut descriptors, [mut loads, mut kernels, mut stores]) =
            (Vec::new(), [Vec::new(), Vec::new(), Vec::new()]);
        let (length, mut section) = (self.descriptor_tokens * TOKEN_WORDS, Section::new(Vec::new(), 0));
        for (core, (part, job)) in self.cores.iter().zip(round) {
            for (at, (kernel, interval)) in core.kernels.iter().enumerate() {
                let (mut words, iterations) = match job.tasks.get(at) {
                    Some(task) => (
                        self.movers[at].descriptor(&layer.configurations[at], task, &part.start),
                        task.header.iterations,
                    ),
                    None => (array::descriptor(&job.tiling), array::cycles(&job.tiling)),
                };
                words.resize(length as usize, 0);
                descriptors.extend(words);
                let cycles = self.descriptor_tokens + iterations * interval;
                kernels.push(Launch { kernel: kernel.clone(), operands: Vec::new(), transfer: None, cycles, source });
            }
            for ((task, configuration), pipes) in job.tasks.iter().zip(&layer.configurations).zip(&core.pipes) {
                for (slot, block) in &task.blocks {
                    let access = &configuration.accesses[slot];
                    let transfer = block.transfer(access, &task.levels, &part.start).expect("the task was chosen so");
                    let launch = plan.transfer(
                        pipes.ports[*slot],
                        Operand::Buffer(source.operand(access.buffer)),
                        transfer,
                        source,
                    );
                    if access.stores { &mut stores } else { &mut loads }.push(launch);
                }
            }
            let slowest = core.kernels.iter().map(|(_, interval)| *interval).max().unwrap_or(1);
            section.span = section.span.max(slowest * job.span(|task| task.header.blocks * task.header.lengths[1]));
            // The cores' blocks of one buffer come from one bank.
            section.exposed_bytes.iter_mut().zip(job.exposed_bytes()).for_each(|(all, own)| *all += own);
        }
        let levels = vec![(kernels.len() as i64, 4 * length)];
        let dealt = Transfer { deals: true, length: 4 * length, levels, ..Transfer::default() };
        let dealing = plan.transfer(self.cores[0].pipes[0].descriptor, Operand::Descriptor(descriptors), dealt, source);
        Section { launches: [vec![dealing], loads, kernels, stores].concat(), cores: round.len() as i64, ..section }
    }
}
