//! The `com.microsoft` attention operators.

use tensorc_dialects::{DType, Error, Result, ensure};

use super::attention::{
    after_past, first_of, in_use, merge_heads, overflows, rotate, scores, soft_cap, split_heads, window,
};
use super::cache::Cache;
use super::convolution::with_bias;
use super::matrix::matmul;
use super::quantization::{integer_product, rescaled};
use super::shapes::pieces;
use crate::decompose::attention::Mask;
use crate::onnx::node::{Node, missing};
use crate::tensor::axes::Axes;
use crate::tensor::{Size, Tensor};

/// The default `mask_filter_value`. One as low as this is meant to mask a key, and a higher one is just a bias.
const MASKING_FILTER: f32 = -10_000.0;

/// What the operators with a padding mask share.
struct Padded<'a> {
    query: Tensor<'a>,
    key: Tensor<'a>,
    value: Tensor<'a>,
    mask: Option<Tensor<'a>>,
    bias: Option<Tensor<'a>>,
}

impl<'a> Padded<'a> {
    fn attend(&self, n: Node<'a>) -> Result<Tensor<'a>> {
        let scores = scores(n, self.query, self.key)?;
        let (mut mask, [batch, heads, queries, keys]) = (Mask::new(scores), scores.extents()?);
        self.value.shaped(&[batch, heads, keys, self.value.extent(3)?])?;
        if let Some(bias) = self.bias {
            mask.apply(bias)?;
        }
        if let Some(given) = self.mask {
            let before = |at: Size| -> Result<Tensor<'a>> {
                Ok(mask.keys()?.lt(mask.per_sample(given.narrow(0, at, batch)?.convert(DType::I32))?))
            };
            let open = match given.sizes()[..] {
                [length] if length == batch => before(Size::ZERO)?,
                [length] if length == batch * 2 => before(Size::ZERO)? & !before(batch)?,
                [_, _] => given.gt(0).unsqueeze(1)?.unsqueeze(1)?,
                [_, _, _] => given.gt(0).unsqueeze(1)?,
                _ => return Err(Error::unsupported(format!("a mask like {given} is not supported"))),
            };
            match n.float("mask_filter_value", MASKING_FILTER)? {
                f64::NEG_INFINITY => mask.apply(open)?,
                filter if filter <= MASKING_FILTER.into() => mask.pad(open, filter, [self.key, self.value])?,
                filter => mask.apply(open.select(0, n.w.scalar(scores.dtype(), filter)))?,
            }
        }
        if n.flag("unidirectional")? && queries.most() > 1 {
            mask.up_to(mask.queries()? + (keys - queries))?;
        }
        merge_heads(mask.attend(self.value, None)?.output)
    }
}

/// Attention over the three projections that lie side by side in `projected`. The past stacks keys and values.
fn self_attention<'a>(n: Node<'a>, projected: Tensor<'a>, inputs: [Option<Tensor<'a>>; 3]) -> Result<Vec<Tensor<'a>>> {
    let [mask, past, bias] = inputs;
    n.require("do_rotary", 0).and(n.require("past_present_share_buffer", 0))?;
    let widths = n.ints("qkv_hidden_sizes")?.unwrap_or(vec![projected.size(2)? / 3; 3]);
    ensure!(widths.len() == 3, "`qkv_hidden_sizes` should have 3 entries");
    let (parts, heads) = (pieces(projected, 2, &widths)?, n.count("num_heads", None)?);
    let [query, key, value] = [0, 1, 2].map(|at| split_heads(parts[at], heads));
    let (query, mut key, mut value, mut present) = (query?, key?, value?, None);
    if past.is_some() || n.wants(1) {
        // Joined as a whole, so that a donated past is appended to.
        let both = Tensor::concatenate(&Vec::from_iter(past.into_iter().chain([Tensor::stack(&[key, value], 0)?])), 3)?;
        (key, value, present) = (both.index(0, 0)?, both.index(0, 1)?, Some(both));
    }
    Ok([Padded { query, key, value, mask, bias }.attend(n)?].into_iter().chain(present).collect())
}

pub(super) fn attention(n: Node<'_>) -> Result<Vec<Tensor<'_>>> {
    let projected = with_bias(matmul(n.input(0), n.input(1))?, n.optional(2))?;
    self_attention(n, projected, [3, 4, 5].map(|at| n.optional(at)))
}

pub(super) fn quantized_attention(n: Node<'_>) -> Result<Vec<Tensor<'_>>> {
    let [x, weights, bias, x_scale, weight_scale] = n.operands();
    let product = rescaled(integer_product(x, weights, [n.optional(6), n.optional(7)])?, [x_scale, weight_scale])?;
    self_attention(n, with_bias(product.convert(bias.dtype()), Some(bias))?, [n.optional(5), n.optional(8), None])
}

pub(super) fn multi_head<'a>(n: Node<'a>) -> Result<Vec<Tensor<'a>>> {
    n.refuse_input(8, "past_sequence_length").and(n.refuse_input(9, "cache_indirection"))?;
    let heads = n.count("num_heads", None)?;
    // Packed inputs are `[batch, positions, heads, parts, features]`.
    let unpack = |packed: Tensor<'a>, at| packed.index(3, at)?.transpose(&[0, 2, 1, 3]);
    let mut parts = match (n.input(0), n.optional(1), n.optional(2)) {
        (all, None, None) => [unpack(all, 0)?, unpack(all, 1)?, unpack(all, 2)?],
        (query, Some(both), None) => [split_heads(query, heads)?, unpack(both, 0)?, unpack(both, 1)?],
        (query, Some(key), Some(value)) if key.rank() == 4 => [split_heads(query, heads)?, key, value],
        (query, Some(key), Some(value)) => {
            [split_heads(query, heads)?, split_heads(key, heads)?, split_heads(value, heads)?]
        }
        _ => return Err(missing("key")),
    };
    if let Some(bias) = n.optional(3) {
        let widths = parts.iter().map(|part| Ok(heads * part.size(3)?)).collect::<Result<Vec<_>>>()?;
        // Keys and values that come split into heads have had their bias.
        let unbiased = if n.optional(1).is_some_and(|key| key.rank() == 4) { 1 } else { 3 };
        for (part, bias) in parts.iter_mut().zip(pieces(bias, 0, &widths)?).take(unbiased) {
            *part = *part + bias.reshape(&[heads, part.size(3)?])?.broadcast(&part.sizes(), &[1, 3])?;
        }
    }
    let (key, value) = (after_past(n.optional(6), parts[1])?, after_past(n.optional(7), parts[2])?);
    if n.flag("unidirectional")? && ![Size::ONE, parts[1].extent(2)?].contains(&parts[0].extent(2)?) {
        return Err(Error::unsupported("a causal mask needs as many new keys as queries"));
    }
    Ok(vec![Padded { query: parts[0], key, value, mask: n.optional(4), bias: n.optional(5) }.attend(n)?, key, value])
}

/// Attention with a cache. If the past is as long as all the keys need, it is updated in place.
pub(super) fn group_query<'a>(n: Node<'a>) -> Result<Vec<Tensor<'a>>> {
    n.require("qk_output", 0)?;
    n.choice("k_quant_type", &["NONE"]).and(n.choice("v_quant_type", &["NONE"]))?;
    let (heads, kv_heads) = (n.count("num_heads", None)?, n.count("kv_num_heads", None)?);
    let parts = match (n.optional(1), n.optional(2)) {
        (Some(key), Some(value)) => {
            vec![split_heads(n.input(0), heads)?, split_heads(key, kv_heads)?, split_heads(value, kv_heads)?]
        }
        _ => pieces(split_heads(n.input(0), heads + 2 * kv_heads)?, 1, &[heads, kv_heads, kv_heads])?,
    };
    let [batch, _, queries, _] = parts[0].extents()?;
    let total = n.w.bounded(n.one_size(n.input(6))?, &n.size_name(1, 2))?;
    let lengths = n.input(5).convert(DType::I32).reshape(&[batch])? + 1;
    // The first prompt starts every sample at 0, and may be padded on the right.
    let is_prompt = total.equals(queries);
    let starts = n.w.size(is_prompt, DType::Bool).select(0, lengths - queries);

    let ([query, key], longest) = match n.flag("do_rotary")? {
        true => rotate_new(n, [parts[0], parts[1]], starts)?,
        false => ([parts[0], parts[1]], i64::MAX),
    };
    let (width, past) = (window(n, "local_window_size")?, [n.optional(3), n.optional(4)]);
    let cache = match n.flag("sliding_window_cache")? {
        true => {
            n.refuse_input(10, "attention_bias")?;
            let [past_key, past_value] = past.map(|past| past.ok_or_else(|| missing("past_key")));
            Cache::sliding([past_key?, past_value?], [key, parts[2]], [starts, lengths], width)?
        }
        false => Cache::whole(past, [key, parts[2]], starts, total)?,
    };
    // From here on, positions count from the cache's first row.
    let (capacity, starts, ends) = (cache.seen[0].extent(2)?, starts - cache.origins, lengths - cache.origins);

    // A sink adds a term to the softmax's denominator, as does one more key whose value is zero.
    let sinks = match n.optional(11) {
        None if n.int("smooth_softmax", 0)? == 1 => Some(n.zeros(&[heads], query.dtype())?),
        given => given,
    };
    let with_sink = |x: Tensor<'a>| x.pad_axis(2, 0, i64::from(sinks.is_some()), 0.0);
    let [used_key, used_value] = in_use(cache.seen, ends)?;
    let scores = soft_cap(n, scores(n, query, with_sink(used_key)?)?)?;
    let mut mask = Mask::new(scores);
    if let Some(bias) = n.optional(10) {
        let whole = capacity + i64::from(sinks.is_some());
        mask.apply(first_of(bias.pad_axis(3, 0, whole - bias.extent(3)?, 0.0)?, 3, scores.extent(3)?)?)?;
    }
    hide_keys(n, &mut mask, [starts, ends], [batch, queries], width.filter(|&width| width < capacity.most()))?;
    let failed = overflows(&mask, lengths, [is_prompt.choose(0, queries), cache.most_tokens.min(longest)])?;
    Ok(vec![
        merge_heads(failed.select(f64::NAN, mask.attend(with_sink(used_value)?, sinks)?.output))?,
        cache.present[0],
        cache.present[1],
    ])
}

/// The new queries and keys, rotated to their positions, and the most tokens that the table of angles allows.
fn rotate_new<'a>(n: Node<'a>, [query, key]: [Tensor<'a>; 2], starts: Tensor<'a>) -> Result<([Tensor<'a>; 2], i64)> {
    let longest = match (n.optional(7), n.optional(9)) {
        (Some(table), None) => table.size(0)?,
        _ => i64::MAX,
    };
    let counted = starts.unsqueeze(1)? + n.positions(query.extent(2)?, DType::I32)?;
    let angles = |at| n.optional(at).ok_or_else(|| missing("cos_cache"))?.take(0, n.optional(9).unwrap_or(counted));
    let turn = |x| rotate(x, angles(7)?, angles(8)?, n.flag("rotary_interleaved")?);
    Ok(([turn(query)?, turn(key)?], longest))
}

/// Hides the keys past each sample's end, those after a query, and those before its window.
fn hide_keys<'a>(
    n: Node<'a>,
    mask: &mut Mask<'a>,
    [starts, ends]: [Tensor<'a>; 2],
    [batch, queries]: [Size; 2],
    width: Option<i64>,
) -> Result<()> {
    let places = mask.queries()? + mask.per_sample(starts)?;
    // A single sample's keys end there already.
    if batch != 1 {
        mask.up_to(mask.per_sample(ends - 1)?)?;
    }
    // A single query is the last of its sample already.
    if n.int("causal", 1)? != 0 && queries.most() > 1 {
        mask.up_to(places)?;
    }
    if let Some(width) = width {
        mask.apply(mask.keys()?.gt(places - width))?;
    }
    Ok(())
}

pub(super) fn rotary_embedding(n: Node<'_>) -> Result<Tensor<'_>> {
    n.require("is_packed_batching", 0)?;
    ensure!(n.float("scale", 1.0)? == 1.0, "`scale` should be 1");
    let [input, given, cos, sin] = n.operands();
    let x = match (input.rank(), n.int("num_heads", 0)?) {
        (3, ..1) => split_heads(input, (input.size(2)? / (2 * cos.size(1)?).max(1)).max(1))?,
        (3, heads) => split_heads(input, heads)?,
        _ => input,
    };
    // A single position is where the sequence starts.
    let places = match given.total() == 1 {
        true => given.reshape(&[1, 1])? + n.positions(x.extent(2)?, given.dtype())?,
        false => given,
    };
    let pairs = Some(n.int("rotary_embedding_dim", 0)? / 2).filter(|&pairs| pairs != 0).unwrap_or(cos.size(1)?);
    let y = rotate(
        x,
        cos.narrow(1, 0, pairs)?.take(0, places)?,
        sin.narrow(1, 0, pairs)?.take(0, places)?,
        n.flag("interleaved")?,
    )?;
    if input.rank() == 3 { merge_heads(y) } else { Ok(y) }
}
