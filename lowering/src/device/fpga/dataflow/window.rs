//! The line buffer, or as FINN says the sliding-window generator: takes a tensor in the order of memory, and sends a
//! layer its elements in the order of use.
//!
//! Its schedule is fixed. Words come in at an even pace and tokens go out at an even pace, a constant delay behind. So
//! its neighbours see no bursts, and the delay and the size of its ring follow from the strides alone.

use std::collections::BTreeSet;

use tensorc_dialects::fpga::MOST_TOKEN_BYTES;
use tensorc_dialects::{Arith, Builder, IntPredicate, Value};

use super::super::hardware::{Hardware, Odometer, jumps};
use super::memories::{Token, load_word, store_word};
use super::nest::{Affine, Folding};
use crate::integers::{divisors, gcd};

/// What a further copy of the ring takes, in lanes of a word.
const COPY_COST: i64 = 8;

/// The order in which a layer wants an operand.
#[derive(Clone, Debug)]
pub struct Walk {
    /// The counters, and how far each moves in the tensor.
    counts: Vec<i64>,
    strides: Vec<i64>,
    /// The offset of each lane of the first token.
    lanes: Vec<i64>,
    /// The elements of the tensor.
    total: i64,
}

impl Walk {
    pub fn new(operand: &Affine, folding: &Folding, total: i64) -> Self {
        let loops = if folding.needs_each_step(operand) { folding.counts.len() } else { folding.parallel };
        let counters = folding.counts[..loops].iter().copied().zip(operand.by(&folding.lanes).strides);
        let (counts, strides) = counters.filter(|&(count, _)| count > 1).unzip();
        let lanes = operand.distances(&operand.along(&folding.lanes)).iter().map(|it| operand.start + it).collect();
        Self { counts, strides, lanes, total }
    }

    pub fn tokens(&self) -> i64 {
        self.counts.iter().product()
    }

    pub fn width(&self) -> i64 {
        self.lanes.len() as i64
    }

    /// Whether it takes each element once, in the order of memory.
    pub fn is_in_order(&self) -> bool {
        let in_order = Affine::row_major(&[&self.counts[..], &[self.width()]].concat());
        self.tokens() * self.width() == self.total
            && self.lanes.iter().copied().eq(0..self.width())
            && in_order.strides.starts_with(&self.strides)
    }

    /// The *part* of a word that a port reads: the most elements by a multiple of which every counter moves.
    fn part(&self, word: i64) -> i64 {
        self.strides.iter().fold(word, |common, &stride| gcd(common, stride))
    }

    /// The parts that the first token takes from.
    fn ports(&self, word: i64) -> BTreeSet<i64> {
        let part = self.part(word);
        self.lanes.iter().map(|offset| offset.div_euclid(part)).collect()
    }

    /// What a token takes from one port, as runs of neighbours in the part. Each has its first lane, its first place in
    /// the part, its length, and the step between its lanes.
    fn runs(&self, part: i64, port: i64) -> Vec<[i64; 4]> {
        let mut runs: Vec<[i64; 4]> = Vec::new();
        for (lane, offset) in (0..).zip(&self.lanes).filter(|(_, it)| it.div_euclid(part) == port) {
            let place = offset.rem_euclid(part);
            match runs.last_mut() {
                Some([start, first, count, step])
                    if place == *first + *count && (*count == 1 || lane == *start + *count * *step) =>
                {
                    (*step, *count) = ((lane - *start) / *count, *count + 1);
                }
                _ => runs.push([lane, place, 1, 1]),
            }
        }
        runs
    }

    /// The multiple of the arriving lanes that makes the best word.
    pub fn best_word(&self, arriving: Token) -> i64 {
        let (most, arriving) = (MOST_TOKEN_BYTES / arriving.bytes(), arriving.lanes);
        if self.is_in_order() && self.width() % arriving == 0 {
            return self.width();
        }
        let words = divisors(self.total / arriving, most).map(|it| it * arriving);
        words.min_by_key(|&word| (self.ports(word).len() as i64 * (word + COPY_COST), word)).unwrap_or(arriving)
    }
}

#[derive(Clone, Debug)]
pub struct Window {
    walk: Walk,
    word: Token,
    /// The iterations over which the words come in, and those over which the tokens go out.
    pub period: i64,
    /// The iteration of the first token.
    pub delay: i64,
    /// The words in the ring: a power of two.
    ring: i64,
}

impl Window {
    /// Word `w` comes in iteration `⌊w × period / words⌋`, and token `t` goes in `delay + ⌊t × period / tokens⌋`. How far
    /// the place that a token reads runs ahead of that even pace, or behind it, is linear in the counters.
    pub fn new(walk: Walk, word: Token) -> Self {
        let (words, tokens, total) = (walk.total / word.lanes, walk.tokens(), i128::from(walk.total));
        let period = words.max(tokens);
        // In elements, times the tokens.
        let leads = Affine::row_major(&walk.counts).strides.into_iter().zip(&walk.strides).zip(&walk.counts).map(
            |((even, &stride), &count)| {
                (i128::from(stride) * i128::from(tokens) - i128::from(even) * total) * i128::from(count - 1)
            },
        );
        let (part, ports) = (walk.part(word.lanes), walk.ports(word.lanes));
        let scaled = |elements: i64| i128::from(elements) * i128::from(tokens);
        let (lowest, highest) = ports.first().zip(ports.last()).expect("a token has a lane");
        let ahead = scaled(highest * part) + leads.clone().map(|lead| lead.max(0)).sum::<i128>();
        let behind = scaled(word.lanes - part - lowest * part) - leads.map(|lead| lead.min(0)).sum::<i128>();
        let rounded_up = |a: i128, b: i128| (a.max(0) + b - 1) / b;
        let delay = rounded_up(ahead * i128::from(period), total * i128::from(tokens)).min(period.into()) + 1;
        let held = rounded_up((delay + 1) * i128::from(words), period.into()) + rounded_up(behind, scaled(word.lanes));
        let ring = (held.min(words.into()) as u64).next_power_of_two() as i64;
        Self { walk, word, period, delay: delay as i64, ring }
    }

    fn words(&self) -> i64 {
        self.walk.total / self.word.lanes
    }

    pub fn token(&self) -> Token {
        Token { lanes: self.walk.width(), ..self.word }
    }

    pub fn iterations(&self) -> i64 {
        let last = |count: i64| (i128::from(count - 1) * i128::from(self.period) / i128::from(count)) as i64;
        last(self.words()).max(self.delay + last(self.walk.tokens())) + 1
    }

    pub fn describe(&self) -> String {
        let (copies, Self { ring, word, delay, .. }) = (self.walk.ports(self.word.lanes).len(), self);
        format!("Window {{ copies: {copies}, words: {ring}, lanes: {}, delay: {delay} }}", word.lanes)
    }

    /// The loop carries the iteration, the pace of each side, the word to write, the place to read, and the counters.
    pub fn emit(&self, b: &Builder, input: usize, outputs: &[usize]) {
        let (walk, part) = (&self.walk, self.walk.part(self.word.lanes));
        let (arrived, fetched) = (self.word.registers(b, "arrived"), self.word.registers(b, "fetched"));
        let token = self.token().registers(b, "token");
        // A block of RAM has one read port, so each port has a copy of the ring.
        let copies: Vec<(i64, Value)> =
            walk.ports(self.word.lanes).into_iter().map(|port| (port, self.word.ram(b, "lines", self.ring))).collect();
        let places = Places { b, ring: self.ring, parts: self.word.lanes / part };
        let initial = vec![b.index(0); 6 + walk.counts.len()];
        b.pipelined(b.index(self.iterations()), &initial, |carried| {
            let (&[now, credit_in, credit_out, newest, word, phase], counters) =
                carried.split_first_chunk().expect("the loop carries them");
            let (takes, credit_in) = self.pace(b, credit_in, self.words(), b.is_below(now, b.index(self.period)));
            let has_begun = b.cmpi(IntPredicate::Uge, now, b.index(self.delay));
            let (sends, credit_out) = self.pace(b, credit_out, walk.tokens(), has_begun);
            b.only_when(takes, || {
                b.receive(input, arrived);
                store_word(b, arrived, &copies.iter().map(|&(_, ring)| ring).collect::<Vec<_>>(), newest);
            });
            b.only_when(sends, || {
                for &(port, ring) in &copies {
                    let [word, phase] = places.moved([word, phase], places.split(port).map(|it| b.index(it)));
                    load_word(b, ring, word, fetched);
                    for [lane, first, count, step] in walk.runs(part, port) {
                        b.lanes(count, |at| {
                            let from = |phase: i64| b.load(fetched, b.add(at, b.index(phase * part + first)), 1);
                            let element = multiplex(b, phase, &(0..places.parts).map(from).collect::<Vec<_>>());
                            b.store(token, b.cell(at, step, b.index(lane)), element);
                        });
                    }
                }
                outputs.iter().for_each(|&pipe| b.send(pipe, token));
            });
            let odometer =
                Odometer::new(b, counters, &walk.counts.iter().map(|it| b.index(it - 1)).collect::<Vec<_>>());
            let jumps: Vec<_> = jumps(&walk.strides, &walk.counts).iter().map(|it| places.split(it / part)).collect();
            let jump = [0, 1].map(|at| odometer.jump(b, &jumps.iter().map(|it| b.index(it[at])).collect::<Vec<_>>()));
            let moved = places.moved([word, phase], jump).into_iter().chain(odometer.next);
            let newest = b.select(takes, places.wrapped(b.add(newest, b.index(1))), newest);
            let place = moved.zip(&carried[4..]).map(|(new, &old)| b.select(sends, new, old));
            [b.add(now, b.index(1)), credit_in, credit_out, newest].into_iter().chain(place).collect()
        });
    }

    /// Bresenham's way to spread `events` evenly over the period. Gives whether one is due now, and the next credit.
    fn pace(&self, b: &Builder, credit: Value, events: i64, is_running: Value) -> (Value, Value) {
        let common = gcd(events, self.period);
        let (events, period) = (events / common, self.period / common);
        if events == period {
            return (is_running, credit);
        }
        let is_due = b.is_below(credit, b.index(events));
        let next = b.add(credit, b.select(is_due, b.index(period - events), b.index(-events)));
        (b.and(is_running, is_due), b.select(is_running, next, credit))
    }
}

/// Places in a ring, each as a word and a *phase*: which of the word's parts it is.
struct Places<'a> {
    b: &'a Builder,
    ring: i64,
    parts: i64,
}

impl Places<'_> {
    fn split(&self, parts: i64) -> [i64; 2] {
        [parts.div_euclid(self.parts).rem_euclid(self.ring), parts.rem_euclid(self.parts)]
    }

    fn wrapped(&self, word: Value) -> Value {
        self.b.and(word, self.b.index(self.ring - 1))
    }

    fn moved(&self, [word, phase]: [Value; 2], [words, phases]: [Value; 2]) -> [Value; 2] {
        let (b, parts) = (self.b, self.b.index(self.parts));
        if phases.as_number().is_some_and(|it| it.is_zero()) {
            return [self.wrapped(b.add(word, words)), phase];
        }
        let sum = b.add(phase, phases);
        let carries = b.cmpi(IntPredicate::Uge, sum, parts);
        let word = b.add(b.add(word, words), b.select(carries, b.index(1), b.index(0)));
        [self.wrapped(word), b.select(carries, b.sub(sum, parts), sum)]
    }
}

/// The choice at a position, by a tree of selects on that position's bits.
fn multiplex(b: &Builder, position: Value, choices: &[Value]) -> Value {
    if let [only] = choices {
        return *only;
    }
    let half = choices.len().next_power_of_two() / 2;
    let is_low = b.equals(b.apply(Arith::And, &[position, b.index(half as i64)]), 0);
    b.select(is_low, multiplex(b, position, &choices[..half]), multiplex(b, position, &choices[half..]))
}

#[cfg(test)]
mod tests {
    use tensorc_dialects::{Element, multi_index};

    use super::*;

    #[test]
    fn every_word_is_in_the_ring_when_it_is_read() {
        let mut state = 7u64;
        let mut pick = |count: i64| {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            (state >> 33) as i64 % count
        };
        for _ in 0..2000 {
            let (lanes, scale) = (1 + pick(4), 1 + pick(3));
            let counts: Vec<i64> = (0..pick(4)).map(|_| 2 + pick(5)).collect();
            let strides: Vec<i64> = counts.iter().map(|_| scale * (pick(14) - 3)).collect();
            let offsets = (0..1 + pick(3)).map(|_| pick(30) - 10).collect();
            let walk = Walk { counts, strides, lanes: offsets, total: lanes * (1 + pick(90)) };
            let window = Window::new(walk.clone(), Token { lanes, element: Element::I8, range: 0.into() });
            let comes = |word: i64| word * window.period / window.words();
            for token in 0..walk.tokens() {
                let now = window.delay + token * window.period / walk.tokens();
                let base: i64 = multi_index(token, &walk.counts).iter().zip(&walk.strides).map(|(a, b)| a * b).sum();
                for offset in walk.lanes.iter().map(|it| base + it).filter(|it| (0..walk.total).contains(it)) {
                    let (word, successor) = (offset / lanes, offset / lanes + window.ring);
                    assert!(comes(word) < now && now < window.iterations(), "{window:?}");
                    assert!(successor >= window.words() || comes(successor) > now, "{window:?}");
                }
            }
        }
    }

    #[test]
    fn a_convolution_keeps_a_few_lines() {
        // 3 × 3 taps over 100 images of 28 × 28 pixels, with a pixel's channels in one word.
        let (counts, strides) = (vec![100, 28, 28, 3, 3], [784, 28, 1, 28, 1].map(|it| it * 16).into());
        let walk = Walk { counts, strides, lanes: (-29 * 16..-28 * 16).collect(), total: 100 * 784 * 16 };
        let bytes = |lanes: i64| Token { lanes, element: Element::I8, range: 0.into() };
        assert_eq!(walk.best_word(bytes(4)), 16);
        assert_eq!(Window::new(walk, bytes(16)).ring, 64);
    }
}
