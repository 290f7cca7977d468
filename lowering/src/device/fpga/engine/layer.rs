//! Shares a contraction among the cores, in *rounds* of one part for each.

use std::collections::HashMap;
use std::rc::Rc;

use super::array;
use super::datapath::Configuration;
use super::loops::Loops;
use super::task::{ROLES, Setting, Task};
use super::tiling::{LONGEST_RUN, Part, Shape, Tiling, count};
use crate::integers::ceil_div;

/// Runs are tried down to this share of the longest. A shorter one starts sooner, and loads the weights more often.
const RUN_DIVISORS: [i64; 4] = [1, 2, 4, 8];

/// How a core goes through a part, wherever that starts.
pub struct Job {
    pub tiling: Tiling,
    /// One for each mover.
    pub tasks: Vec<Task>,
}

impl Job {
    /// The cycles between its exposed transfers. The last run is drained after the array ends.
    pub fn span(&self, of: impl Fn(&Task) -> i64) -> i64 {
        let draining = of(&self.tasks[2]);
        let summing = self.tasks[..2].iter().map(of).fold(array::cycles(&self.tiling), i64::max);
        let last_run = (count(&self.tiling.run) * self.tiling.drain_words.size).min(summing / self.tiling.results());
        summing.max(draining) + last_run
    }

    pub fn exposed_bytes(&self) -> [i64; 2] {
        [0, 1].map(|end| self.tasks.iter().map(|task| task.exposed_bytes[end]).max().unwrap_or(0))
    }
}

pub type Round = Vec<(Part, Rc<Job>)>;

pub struct Layer {
    /// One for each mover.
    pub configurations: Vec<Configuration>,
    pub rounds: Vec<Round>,
}

/// What board memory and the host cost.
#[derive(Clone, Copy)]
pub struct Costs {
    pub bytes_a_cycle: f64,
    pub launch_cycles: i64,
}

impl Layer {
    /// Tries each loop to share, and each length of run. None if every way needs more steps than 32 bits count.
    pub fn new(loops: &Loops, configurations: Vec<Configuration>, shape: Shape, costs: Costs) -> Option<Self> {
        let whole = Part::whole(loops);
        let share = |&position: &usize| {
            let step = if position == loops.column_loop() { shape.columns } else { 1 };
            whole.cut(position, ceil_div(loops.sizes[position], shape.cores * step) * step)
        };
        let shared =
            [&loops.batch, &loops.m, &loops.n].into_iter().flatten().map(share).filter(|parts| parts.len() > 1);
        let runs = RUN_DIVISORS.map(|divisor| LONGEST_RUN / divisor);
        let mut jobs = HashMap::new();
        let mut best: Option<(i64, Vec<Round>)> = None;
        for parts in [vec![whole.clone()]].into_iter().chain(shared) {
            let bytes_a_cycle = costs.bytes_a_cycle / parts.len() as f64;
            // A limit that is far above all of m changes nothing.
            for longest_run in runs.into_iter().filter(|&run| run == LONGEST_RUN || run < parts[0].size(&loops.m)) {
                let mut all: Vec<Part> = parts.iter().flat_map(|part| part.peeled(loops, shape, longest_run)).collect();
                all.sort_by_key(|part| -part.sizes.iter().product::<i64>());
                let mut job = |part: &Part| {
                    let tiling = Tiling::new(loops, &part.sizes, shape, longest_run);
                    let key = (part.sizes.clone(), count(&tiling.run), parts.len());
                    let new = || {
                        let setting = Setting { shape, array_cycles: array::cycles(&tiling), bytes_a_cycle };
                        let tasks = ROLES
                            .iter()
                            .zip(&configurations)
                            .map(|(&role, it)| Task::choose(role, it, &tiling, setting));
                        let tasks = tasks.collect::<Option<_>>().filter(|_| setting.array_cycles <= i32::MAX.into())?;
                        Some(Rc::new(Job { tiling, tasks }))
                    };
                    Some((part.clone(), jobs.entry(key).or_insert_with(new).clone()?))
                };
                let rounds = all.chunks(shape.cores as usize).map(|round| round.iter().map(&mut job).collect());
                let Some(rounds) = rounds.collect::<Option<Vec<Round>>>() else { continue };
                let time = |(_, job): &(Part, Rc<Job>)| {
                    job.span(|task| task.steady_cycles)
                        + (job.exposed_bytes().iter().sum::<i64>() as f64 / bytes_a_cycle) as i64
                };
                let time =
                    rounds.iter().map(|round| round.iter().map(time).max().unwrap_or(0) + costs.launch_cycles).sum();
                if best.as_ref().is_none_or(|(least, _)| time < *least) {
                    best = Some((time, rounds));
                }
            }
        }
        best.map(|(_, rounds)| Self { configurations, rounds })
    }
}
