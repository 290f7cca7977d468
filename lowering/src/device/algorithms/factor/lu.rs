//! Gaussian elimination of a [tall](super::tall) panel, with partial pivoting.
//!
//! A step updates only its own chunk of columns. The later ones then get all of that chunk's steps in one pass.

use tensorc_dialects::{Element, Value};

use super::PanelKernel;
use super::tall::Tall;
use super::team::{Array, Reducer};
use crate::complex::Complex;
use crate::device::Launch;
use crate::index::Index;
use crate::integers::ceil_div;
use crate::maths::Term;

pub fn emit<'a>(k: &'a PanelKernel<'a>) -> Launch {
    let tall = Tall::new(k);
    let (team, steps) = (&tall.team, tall.steps());
    let (published, pivots) =
        (team.array([tall.chunk + 1, tall.padded_columns()], k.parts()), team.array([1, steps], 1));
    let reducer = team.reducer(tall.reduced());
    tall.run(|matrix, panel| {
        let elimination = Elimination { k, tall: &tall, panel, published: &published };
        k.each(ceil_div(steps, tall.chunk), |chunk| {
            k.for_block(&chunk, tall.chunk, steps, |column, slot| {
                let number = elimination.largest_row(&reducer, &column);
                let best = k.at(number.to_signed(Element::I32), tall.rows);
                pivots.set_if(&0.into(), &column, number.into(), &[team.leader()]);
                k.write(k.parts(), &[matrix.clone(), column.clone()], k.integers(&best), &[team.leader()]);
                elimination.swap(&best, &(&tall.start + &column), &slot);
                elimination.eliminate(&chunk, &column, &slot);
            });
            if tall.columns > tall.chunk {
                elimination.update_later_chunks(&chunk);
            }
        });
        // Each row finds where it came from by undoing the swaps.
        team.each(&0.into(), tall.rows, |rows| {
            let origins = k.for_each(steps, &[k.integers(&rows)], |step, origins| {
                let (column, origins) = (Index::from(steps - 1) - step, Term::new(k.b, origins[0]));
                let top = origins.with(k.integers(&(&tall.start + &column)));
                let best = pivots.get(&0.into(), &column).re.to_signed(Element::I32);
                vec![origins.unless(origins.eq(top), best).unless(origins.eq(best), top).value]
            });
            k.write(k.parts() + 1, &[matrix.clone(), rows], origins[0], &[]);
        });
    })
}

struct Elimination<'a, 's> {
    k: &'a PanelKernel<'a>,
    tall: &'s Tall<'a>,
    panel: &'s Array<'a>,
    /// The pivot row of each step of a chunk, and then the row that the last of them displaced.
    published: &'s Array<'a>,
}

impl<'a> Elimination<'a, '_> {
    /// The first row, from the diagonal down, whose element has the largest `|re| + |im|`, as a float. A NaN counts as infinite.
    fn largest_row(&self, reducer: &Reducer, column: &Index) -> Term<'a> {
        let Self { k, tall, panel, .. } = self;
        let (top, term) = (&tall.start + column, |value: Value| Term::new(k.b, value));
        let better = |first: &[Value], second: &[Value]| {
            let (size, other) = (term(first[0]), term(second[0]));
            let wins = other.gt(size) | (other.eq(size) & term(second[1]).lt(term(first[1])));
            vec![k.b.select(wins.value, second[0], first[0]), k.b.select(wins.value, second[1], first[1])]
        };
        let none = k.b.spread(k.real(-1.0).value, tall.team.lanes);
        let partial = tall.team.each_carrying(&top, tall.rows, &[none, none], |rows, best| {
            let element = panel.get(column, &rows);
            let size = element.im.map_or(element.re.abs(), |im| element.re.abs() + im.abs());
            let size = size.unless(size.is_nan(), f64::INFINITY);
            let wins = tall.is_below(&rows, &top, 0) & size.gt(term(best[0]));
            let number = term(k.integers(&rows)).to_signed(k.part_element());
            vec![term(best[0]).unless(wins, size).value, term(best[1]).unless(wins, number).value]
        });
        term(reducer.all(partial, &better)[1])
    }

    /// Swaps two rows, and publishes the one that rises. Their owners hand them to each other.
    fn swap(&self, best: &Index, top: &Index, slot: &Index) {
        let Self { k, tall, panel, published } = self;
        if tall.team.threads == 1 {
            return k.each(tall.padded_columns(), |column| {
                let (rising, sinking) = (panel.get(&column, best), panel.get(&column, top));
                panel.set(&column, best, sinking);
                panel.set(&column, top, rising);
                published.set(slot, &column, rising);
            });
        }
        // A panel that spills has few columns, and far to load them from, so its loads all go at once.
        let together = if k.panel.spilled.is_some() { tall.padded_columns() } else { tall.chunk };
        let copy = |from: &dyn Fn(&Index) -> Complex<'a>, to: &dyn Fn(&Index, Complex)| {
            k.each(tall.padded_columns() / together, |number| {
                let columns: Vec<Index> = (0..together).map(|at| &number * together + at).collect();
                columns.iter().zip(Vec::from_iter(columns.iter().map(from))).for_each(|(column, z)| to(column, z));
            });
        };
        let displaced = &Index::from(tall.chunk);
        for (row, slot) in [(best, slot), (top, displaced)] {
            tall.team.as_owner(row, || copy(&|at| panel.get(at, row), &|at, z| published.set(slot, at, z)));
        }
        tall.team.barrier();
        for (row, slot) in [(best, displaced), (top, slot)] {
            tall.team.as_owner(row, || copy(&|at| published.get(slot, at), &|at, z| panel.set(at, row, z)));
        }
    }

    /// Makes a column's multipliers, and updates the rest of its chunk.
    fn eliminate(&self, chunk: &Index, column: &Index, slot: &Index) {
        let Self { k, tall, panel, published } = self;
        let (below, pivot) = (&tall.start + column + 1, published.get(slot, column));
        let pivot = pivot.unless(pivot.re.eq(0) & pivot.imaginary().eq(0), pivot.like(k.real(1.0)));
        let columns = tall.columns_of(chunk);
        let factors: Vec<Complex> = columns.iter().map(|later| published.get(slot, later)).collect();
        tall.team.each(&below, tall.rows, |rows| {
            let (old, is_below) = (panel.get(column, &rows), tall.is_below(&rows, &below, 0));
            // A CPU divides the rows above by one, which is exact for real numbers, and saves a masked store.
            let multipliers = match k.on_gpu() || k.panel.complex {
                true => old.unless(is_below, old / pivot),
                false => old / k.real(1.0).unless(is_below, pivot.re).into(),
            };
            tall.update((panel, &rows), (&columns, Some(column)), &[(multipliers, below.clone())], |_, at| factors[at]);
            panel.set(column, &rows, multipliers);
        });
    }

    /// The published rows take the chunk's steps first, which makes them rows of U.
    fn update_later_chunks(&self, chunk: &Index) {
        let Self { k, tall, panel, published } = self;
        let (own, team, length) = (tall.columns_of(chunk), &tall.team, tall.padded_columns());
        team.barrier();
        k.b.for_range(
            k.value(&((chunk + 1) * tall.chunk + &team.rank)),
            k.b.index(length),
            team.threads,
            &[],
            |later, _| {
                let (later, mut above) = (k.variable(later, length), Vec::new());
                for slot in (0..tall.chunk).map(Index::from) {
                    let take =
                        |rest: Complex<'a>, (column, &known)| rest.minus_product(published.get(&slot, column), known);
                    above.push(own.iter().zip(&above).fold(published.get(&slot, &later), take));
                }
                (0..).zip(above).for_each(|(slot, z)| published.set(&slot.into(), &later, z));
                Vec::new()
            },
        );
        team.barrier();
        team.each(&(&tall.start + &own[0]), tall.rows, |rows| {
            let vectors: Vec<_> =
                own.iter().map(|column| (panel.get(column, &rows), &tall.start + column + 1)).collect();
            tall.each_chunk(&(chunk + 1), |columns| {
                let factor = |slot: usize, at: usize| published.get(&(slot as i64).into(), &columns[at]);
                tall.update((panel, &rows), (columns, None), &vectors, factor);
            });
        });
    }
}
