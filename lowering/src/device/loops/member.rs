//! The fused kernels that a loop kernel is made of: whether they are small enough, and how each runs in one workgroup.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use tensorc_dialects::{Builder, Family, Function, Mark, Module, Op, Result, Target, Value};

use super::LAUNCHES_IN_A_READ;
use super::step::{Kind, Step};
use crate::device::collapse::set_flat;
use crate::device::element::Elements;
use crate::device::gpu::cooperative_reduction::CooperativeReduction;
use crate::device::reduction::{self, Position, Sequential};
use crate::device::work::Work;
use crate::device::{Launch, Schedule, cpu, schedule};
use crate::index::Index;
use crate::integers::{ceil_div, next_power_of_two};

/// A kernel of up to this many steps is written out in full, as scalars, and so its tensors can stay in registers.
const MOST_UNROLLED_STEPS: i64 = 24;
const MOST_UNROLLED_INSTRUCTIONS: i64 = 256;
/// The lanes of the narrowest vector. A CPU gains nothing from vectors for fewer steps, and has no need to mask a multiple.
const FEWEST_LANES: i64 = 4;
/// The lanes that a member's instructions are counted in, on a CPU. The limits below are in that unit.
const ESTIMATED_LANES: i64 = 8;
/// One thread finishes a shorter reduction sooner than several could pass a barrier.
const SHORTEST_SHARED_REDUCTION: i64 = 16;
/// Each accumulator of a shared reduction takes workgroup memory, which the loop's tensors need too.
const MOST_SHARED_ACCUMULATORS: usize = 3;
/// The largest workgroup that every GPU has.
const MOST_THREADS: i64 = 256;
/// Estimates of a GPU's cycles: a turn of the threads waits for its loads, and then for each instruction in turn.
const TURN_CYCLES: i64 = 60;
const INSTRUCTION_CYCLES: i64 = 4;
/// A dispatch that waits for the one before takes about this share of a launch.
const DISPATCH_SHARE: f64 = 0.6;
/// A loop that stays with the host may be predicated, which spares it some reads. So only this share of them counts.
const READ_SHARE: f64 = 0.75;
/// The vector instructions of a CPU kernel that is worth a second task, and of the average one for which a dispatch counts.
const CPU_LARGEST_MEMBER: i64 = 48_000;
const CPU_AVERAGE_MEMBER: i64 = 2_000;
/// The most kernels and copies in one loop kernel, whose time to compile grows faster than its length.
const MOST_MEMBERS: usize = 800;
/// The most turns in a round on a GPU, which are a part of what [`fuel`](super::fuel) allows a dispatch.
const MOST_TURNS: i64 = 1 << 14;

/// What a thread does for one step: the rounds of its own loops, and the instructions in all.
#[derive(Clone, Copy)]
pub struct Effort {
    pub turns: i64,
    pub instructions: i64,
}

/// The fused kernels of a module.
pub struct Members {
    module: Module,
    pub target: Target,
    pub optimize: bool,
    symbols: HashMap<String, Function>,
    works: RefCell<HashMap<String, Option<Rc<Work>>>>,
}

fn results_and_length(work: &Work) -> (i64, i64) {
    let updates = work.scatter.as_ref().map_or(1, |scatter| scatter.steps(work));
    (work.size(&work.parallel_loops()), work.size(&work.reduced_loops()) * updates)
}

fn steps(work: &Work) -> i64 {
    let (results, length) = results_and_length(work);
    results * length
}

/// The threads that share each result of a reduction.
fn threads_per_result(work: &Work, threads: i64) -> i64 {
    let (results, length) = (work.size(&work.parallel_loops()), work.size(&work.reduced_loops()));
    let accumulators: usize = work.levels.iter().flatten().map(|generic| generic.outputs.len()).sum();
    let may_share =
        length >= SHORTEST_SHARED_REDUCTION && work.is_associative() && accumulators <= MOST_SHARED_ACCUMULATORS;
    if may_share {
        (threads / next_power_of_two(results)).clamp(1, next_power_of_two(length / FEWEST_LANES))
    } else {
        1
    }
}

impl Members {
    pub fn of(module: Module) -> Result<Self> {
        Ok(Self {
            module,
            target: module.target()?,
            optimize: crate::Options::of(module).optimize,
            symbols: module.symbols(),
            works: RefCell::default(),
        })
    }

    /// The kernel of that name, if any schedule of plain loops can run it.
    pub fn work(&self, name: &str) -> Option<Rc<Work>> {
        let analyse = || {
            let function = *self.symbols.get(name).filter(|function| function.kernel().is_none())?;
            // Analysing attention adds to its kernel, and so can be done only once.
            if function.block().body().iter().any(|op| op.name() == "graph.attention") {
                return None;
            }
            let work = Work::of(function, &self.symbols).ok()?;
            let is_plain = match work.root.name() {
                // The run of equal rows that a thread applies has no bound that fuel could count.
                "graph.scatter" => !work.root.has(Mark::Sorted),
                name => name == "graph.update_slice" || !name.starts_with("graph."),
            };
            is_plain.then(|| work.into())
        };
        self.works.borrow_mut().entry(name.to_owned()).or_insert_with(analyse).clone()
    }

    /// The kernel of a dispatch that is known to be a member.
    pub fn known(&self, name: &str) -> Rc<Work> {
        self.work(name).expect("only members are merged")
    }

    /// The kernels of all dispatches in a step, if they can all be members.
    pub fn works(&self, step: &Step) -> Option<Vec<Rc<Work>>> {
        let names = step.walk().into_iter().filter_map(|step| match &step.kind {
            Kind::Dispatch { kernel, .. } => Some(kernel),
            _ => None,
        });
        names.map(|name| self.work(name)).collect()
    }

    /// The buffers that a step writes itself.
    pub fn written(&self, step: &Step) -> Vec<Value> {
        match &step.kind {
            Kind::Dispatch { kernel, buffers } => match self.work(kernel) {
                Some(work) => work.outputs.iter().map(|output| buffers[output.buffer]).collect(),
                None => step.buffers(),
            },
            Kind::Copy { to, .. } => vec![*to],
            _ => Vec::new(),
        }
    }

    /// The workgroup for these kernels. One thread needs no barriers, and so is best for a few scalars.
    pub fn threads(&self, works: &[Rc<Work>]) -> i64 {
        let most = works.iter().map(|work| steps(work)).max().unwrap_or(1);
        if self.target.family == Family::Cpu || most <= FEWEST_LANES {
            return 1;
        }
        let limit = 1 << self.target.limits.threads.ilog2();
        next_power_of_two(most).max(self.target.gpu().subgroup_size()).min(MOST_THREADS).min(limit)
    }

    pub fn effort(&self, work: &Work, threads: i64) -> Effort {
        let (results, length) = results_and_length(work);
        let turns = match self.target.family {
            Family::Cpu => ceil_div(results * length, ESTIMATED_LANES),
            _ => {
                let sharing = threads_per_result(work, threads);
                ceil_div(results * sharing, threads) * ceil_div(length, sharing) + ceil_div(results * sharing, threads)
            }
        };
        let passes = (work.levels.len() as i64 + i64::from(work.revisits())).max(1);
        Effort { turns: turns * passes, instructions: turns * work.cost() }
    }

    pub fn copy_effort(&self, count: i64, threads: i64) -> Effort {
        let turns = ceil_div(count, if self.target.family == Family::Cpu { ESTIMATED_LANES } else { threads });
        Effort { turns, instructions: 2 * turns }
    }

    /// Whether one workgroup or task runs these kernels, and copies of these lengths, sooner than dispatches would,
    /// for which the host also has to read back `reads` values.
    pub fn are_small(&self, works: &[Rc<Work>], copies: &[i64], reads: usize) -> bool {
        let (threads, count) = (self.threads(works), works.len() + copies.len());
        let efforts = works.iter().map(|work| self.effort(work, threads));
        let efforts: Vec<Effort> =
            efforts.chain(copies.iter().map(|&count| self.copy_effort(count, threads))).collect();
        let total = |part: fn(&Effort) -> i64| efforts.iter().map(part).fold(0, i64::saturating_add);
        let (turns, instructions) = (total(|effort| effort.turns), total(|effort| effort.instructions));
        let pays = match self.target.family {
            Family::Cpu => {
                instructions <= CPU_AVERAGE_MEMBER * count as i64
                    && efforts.iter().all(|effort| effort.instructions <= CPU_LARGEST_MEMBER)
            }
            _ => {
                let launches = DISPATCH_SHARE * count as f64 + READ_SHARE * LAUNCHES_IN_A_READ * reads as f64;
                let cycles = || (TURN_CYCLES * turns) as f64 + INSTRUCTION_CYCLES as f64 * instructions as f64;
                turns <= MOST_TURNS && cycles() <= launches * self.target.gpu().launch_cycles
            }
        };
        pays && count <= MOST_MEMBERS && self.target.runs_loops()
    }

    /// Schedules a member as a function of its own, for the loop kernel to inline, and gives its groups too.
    pub fn build(&self, work: &Work, threads: i64, cpu: usize) -> Result<(Function, i64)> {
        let (steps, sharing) = (steps(work), threads_per_result(work, threads));
        let is_few = steps <= MOST_UNROLLED_STEPS && steps % FEWEST_LANES != 0;
        let is_scalar = steps <= FEWEST_LANES || (is_few && steps * work.cost() <= MOST_UNROLLED_INSTRUCTIONS);
        let chosen: Box<dyn Schedule> = match self.target.family {
            _ if threads == 1 && is_scalar => Box::new(InTurns { threads, unrolled: true }),
            Family::Cpu => cpu::candidates(work, &self.target.cpus[cpu]).remove(0),
            _ if sharing == 1 => Box::new(InTurns { threads, unrolled: false }),
            _ => Box::new(CooperativeReduction {
                results_per_workgroup: threads / sharing,
                threads_per_result: sharing,
                lanes: 1,
                is_row_reduction: true,
                uses_subgroups: false,
            }),
        };
        let name = format!("{}.member", work.function.name());
        let (function, kernel) = schedule::build(self.module, work, &name, &*chosen, self.target.family)?;
        // All threads of a result read the old value that one of them overwrites.
        let inputs = &function.arguments()[..work.function.arguments().len()];
        let overwrites =
            |op: &Op| op.walk().iter().any(|it| it.name() == "memref.store" && inputs.contains(&it.operand(1)));
        let first_store = function.block().body().into_iter().find(overwrites).filter(|_| sharing > 1);
        first_store.into_iter().for_each(|store| Builder::before(store).barrier());
        crate::legalize::lower_booleans(function).map(|function| (function, kernel.groups[0].into()))
    }
}

/// The threads of one workgroup take the results in turns, and each runs its own reduction.
struct InTurns {
    threads: i64,
    unrolled: bool,
}

impl std::fmt::Display for InTurns {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Turns")
    }
}

impl Schedule for InTurns {
    fn emit(&self, e: &Elements) -> Launch {
        /// The steps of a reduction whose loads are in flight together.
        const LOOP_UNROLLING: i64 = 8;
        let (work, loops) = (e.work, e.work.parallel_loops());
        let (count, turns) = (work.size(&loops), ceil_div(work.size(&loops), self.threads));
        let thread = if self.threads == 1 { Index::default() } else { e.variable(e.b.thread_id(), self.threads) };
        let most_steps = if self.unrolled { MOST_UNROLLED_STEPS } else { LOOP_UNROLLING };
        let sequential = Sequential { unrolled: (MOST_UNROLLED_INSTRUCTIONS / work.cost()).clamp(1, most_steps) };
        let take_turn = |turn: Index| {
            let flat = turn * self.threads + &thread;
            let compute = |flat: Index| {
                let mut position = Position::origin(work);
                set_flat(&mut position.loops, &loops, work.sizes(), &flat);
                reduction::reduce_and_store(e, &[position], &sequential);
            };
            if flat.is_within(count) {
                return compute(flat);
            }
            // Nothing leaves this block: an idle thread must not read what another is writing in place.
            let (has_work, at) = (e.test(&[(flat.clone(), count)]), e.value(&flat));
            let end = || e.b.emit("scf.yield", &[], &[], &[]);
            let (then, _) = e.b.isolated_block(&[], |_| (compute(e.variable(at, count)), end()));
            e.b.emit_with_blocks("scf.if", &[has_work], &[], &[], &[then, e.b.block(&[], |_| end()).0]);
        };
        match self.unrolled {
            true => (0..turns).map(Index::from).for_each(take_turn),
            false => drop(e.for_each(turns, &[], |turn, _| (take_turn(turn), Vec::new()).1)),
        }
        Launch { groups: 1, threads: self.threads }
    }
}
