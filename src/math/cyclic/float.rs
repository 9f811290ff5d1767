//! What a floating-point number can and cannot hold. Both formats are carried in an `f64`.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Single,
    Double,
}

/// The three fields of a float, as they are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bits {
    pub negative: bool,
    pub exponent: u64,
    pub fraction: u64,
}

impl Format {
    pub fn fraction_bits(self) -> i32 {
        match self {
            Self::Single => 23,
            Self::Double => 52,
        }
    }

    pub fn exponent_bits(self) -> i32 {
        match self {
            Self::Single => 8,
            Self::Double => 11,
        }
    }

    /// What is added to the power of two before it is stored.
    fn bias(self) -> i32 {
        (1 << (self.exponent_bits() - 1)) - 1
    }

    pub fn round(self, value: f64) -> f64 {
        match self {
            Self::Single => f64::from(value as f32),
            Self::Double => value,
        }
    }

    pub fn add(self, a: f64, b: f64) -> f64 {
        match self {
            Self::Single => f64::from(a as f32 + b as f32),
            Self::Double => a + b,
        }
    }

    pub fn bits(self, value: f64) -> Bits {
        let all = match self {
            Self::Single => u64::from((value as f32).to_bits()),
            Self::Double => value.to_bits(),
        };
        let lowest = |count: i32, of: u64| of & ((1 << count) - 1);
        Bits {
            negative: value.is_sign_negative(),
            exponent: lowest(self.exponent_bits(), all >> self.fraction_bits()),
            fraction: lowest(self.fraction_bits(), all),
        }
    }

    /// The e with 2^e ≤ |value| < 2^(e + 1). Zero and the subnormals share the least one.
    pub fn power(self, value: f64) -> i32 {
        self.bits(value).exponent.max(1) as i32 - self.bias()
    }

    /// The distance from `value` to the next float away from zero.
    pub fn gap(self, value: f64) -> f64 {
        two_to(self.power(value)) * two_to(-self.fraction_bits())
    }

    /// The least number whose gap is at least `gap`.
    pub fn first_with_gap(self, gap: f64) -> f64 {
        let below = two_to(Self::Double.power(gap));
        let reached = if below < gap { 2.0 * below } else { below };
        reached * two_to(self.fraction_bits())
    }
}

/// Exact for −1022 to 1023, which `powi` does not promise.
pub fn two_to(power: i32) -> f64 {
    f64::from_bits(((power + 1023) as u64) << 52)
}

#[cfg(test)]
mod tests {
    use std::f64::consts::TAU;

    use super::*;

    #[test]
    fn the_gap_is_the_distance_to_the_next_float() {
        for value in [0.0_f32, 1e-40, 0.05, 1.0, 1e7, 16_777_215.0, 16_777_216.0] {
            let double = f64::from(value);
            assert_eq!(
                Format::Single.gap(double),
                f64::from(value.next_up() - value)
            );
            assert_eq!(Format::Double.gap(double), double.next_up() - double);
        }
    }

    #[test]
    fn fields_are_those_of_ieee_754() {
        // −6.5 = −1.101₂ × 2²
        let bits = Format::Single.bits(-6.5);
        assert_eq!(
            (bits.negative, bits.exponent, bits.fraction),
            (true, 129, 0b101 << 20)
        );
        let bits = Format::Double.bits(6.5);
        assert_eq!(
            (bits.negative, bits.exponent, bits.fraction),
            (false, 1025, 0b101 << 49)
        );
    }

    #[test]
    fn the_gap_reaches_a_512th_of_a_turn_later_in_smaller_units() {
        let turns = |turn: f64| (Format::Single.first_with_gap(turn / 512.0) / turn).round();
        assert_eq!([1.0, TAU, 360.0].map(turns), [16_384.0, 20_861.0, 23_302.0]);
    }
}
