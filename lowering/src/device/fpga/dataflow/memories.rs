//! The memories of a dataflow design, each of which states the true range of what it holds.

use tensorc_dialects::fpga::Storage;
use tensorc_dialects::{Builder, Element, Number, Value};

use super::super::hardware::Hardware;
use crate::interval::Interval;

/// The elements that go through a pipe together.
#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub lanes: i64,
    pub element: Element,
    pub range: Interval,
}

impl Token {
    pub fn bytes(self) -> i64 {
        self.lanes * self.element.bytes() as i64
    }

    fn declare(self, b: &Builder, words: i64, storage: Storage) -> Value {
        let memory = b.shared(words * self.lanes, self.element);
        let range = (!self.element.is_float()).then_some([self.range.least, self.range.most]);
        memory.producer().expect("it was just declared").set_storage(&Storage { range, ..storage });
        memory
    }

    pub fn registers(self, b: &Builder, name: &str) -> Value {
        self.declare(b, 1, Storage { name: name.into(), ..Storage::default() })
    }

    /// A RAM with one token in each word.
    pub fn ram(self, b: &Builder, name: &str, words: i64) -> Value {
        self.declare(
            b,
            words,
            Storage { name: name.into(), banks: self.lanes as u32, wide: true, ..Storage::default() },
        )
    }
}

/// A ROM whose words have so many lanes, or else one that is read element by element.
pub fn table(b: &Builder, name: &str, element: Element, numbers: Vec<Number>, lanes: Option<i64>) -> Value {
    let (count, contents) = (numbers.len() as i64, numbers.into_iter().map(Number::signed).collect::<Vec<_>>());
    let range = contents.iter().map(|&value| Interval::from(value)).reduce(Interval::hull).unwrap_or(0.into());
    let (banks, wide) = match lanes {
        Some(lanes) if lanes == count => (0, false),
        Some(lanes) => (lanes as u32, true),
        None => (1, false),
    };
    Token { lanes: count, element, range }.declare(
        b,
        1,
        Storage { name: name.into(), banks, wide, contents, ..Storage::default() },
    )
}

/// Copies a token from registers to the same word of each RAM.
pub fn store_word(b: &Builder, token: Value, rams: &[Value], word: Value) {
    let start = b.mul(word, b.index(token.count()));
    b.lanes(token.count(), |lane| {
        let element = b.load(token, lane, 1);
        rams.iter().for_each(|&ram| b.store(ram, b.add(start, lane), element));
    });
}

pub fn load_word(b: &Builder, ram: Value, word: Value, token: Value) {
    b.transfer(token.count(), (ram, b.mul(word, b.index(token.count()))), (token, b.index(0)));
}
