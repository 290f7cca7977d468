//! Known bits, which tell the bank that an address is in.

use tensorc_dialects::Arith;

/// The low bits of an integer that are the same in every cycle.
#[derive(Clone, Copy, Default)]
pub struct LowBits {
    pub known: u32,
    pub value: i64,
}

impl LowBits {
    pub fn constant(self) -> Option<i64> {
        (self.known == 64).then_some(self.value)
    }

    fn zeros(self) -> u32 {
        self.value.trailing_zeros().min(self.known)
    }

    pub fn after(op: Arith, operands: &[Self]) -> Self {
        let both = |a: Self, b: Self, value: i64| Self { known: a.known.min(b.known), value };
        match (op, operands) {
            (Arith::AddI, &[a, b]) => both(a, b, a.value.wrapping_add(b.value)),
            (Arith::SubI, &[a, b]) => both(a, b, a.value.wrapping_sub(b.value)),
            (Arith::And, &[a, b]) => both(a, b, a.value & b.value),
            (Arith::MulI, &[a, b]) => Self {
                known: (a.known + b.zeros()).min(b.known + a.zeros()).min(64),
                value: a.value.wrapping_mul(b.value),
            },
            (Arith::IndexCast(_), &[a]) => a,
            _ => Self::default(),
        }
    }
}
