//! Reads text in any encoding that editors and shells produce.

use std::borrow::Cow;

/// UTF-8 or UTF-16, with or without a byte-order mark. Binary data gives nothing.
pub fn decode_text(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units = bytes.as_chunks().0.iter().copied().map(unit);
        Cow::Owned(char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect())
    };
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] | rest @ [1..=127, 0, 1..=127, 0, ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] | rest @ [0, 1..=127, 0, 1..=127, ..] => utf16(rest, u16::from_be_bytes),
        // A path in a location may be in a legacy encoding.
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => {
            str::from_utf8(rest).map_or_else(|_| String::from_utf8_lossy(rest), Cow::Borrowed)
        }
    };
    (!text.contains('\0')).then_some(text)
}
