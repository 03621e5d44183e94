//! The values that fill the gaps of a message.

use super::numbers::grouped;
use fluent_bundle::FluentValue;

/// Text, which is never read as markup, or a whole number.
pub struct Argument(pub(super) FluentValue<'static>);

/// Fluent holds numbers as `f64`, which is exact only so far.
const LARGEST_EXACT: u128 = 1 << f64::MANTISSA_DIGITS;

impl From<u128> for Argument {
    fn from(number: u128) -> Self {
        if number <= LARGEST_EXACT { Self(number.into()) } else { grouped(number).into() }
    }
}

macro_rules! from_narrower_numbers {
    ($($number:ty),*) => {$(
        impl From<$number> for Argument {
            fn from(number: $number) -> Self {
                Self::from(number as u128)
            }
        }
    )*};
}

from_narrower_numbers!(u8, u16, u32, u64, usize);

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self(text.into())
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<&String> for Argument {
    fn from(text: &String) -> Self {
        text.clone().into()
    }
}

/// Fluent's hook for printing values. It would print a number ungrouped.
pub(super) fn print<Memoizer>(value: &FluentValue, _: &Memoizer) -> Option<String> {
    match value {
        FluentValue::Number(number) => Some(grouped(number.value as u64)),
        _ => None,
    }
}
